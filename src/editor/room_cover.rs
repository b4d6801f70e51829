//! How much of each room is seen, against what it asks for.

use super::item::Item;
use super::measures::clear_of_edges;
use super::state::Editor;
use crate::frame::{Frame, Ink, Note};
use crate::geometry::{short, xy};
use crate::level::{Kind, Level};
use crate::survey::{Coverage, falls_short, seen_text};

/// From a room's bottom edge to its badge, in points.
const BADGE_HEIGHT: f64 = 18.0;

pub struct RoomCover {
    pub item: Item,
    /// These two are percentages. A room that asks for nothing wants 0.
    seen: f64,
    wanted: f64,
}

impl RoomCover {
    /// It is empty if a room has been added or removed since `coverage` was measured.
    pub fn of_each(level: &Level, coverage: &Coverage) -> Vec<Self> {
        if level.rooms.len() != coverage.rooms.len() {
            return Vec::new();
        }
        let mut covers = Vec::new();
        for (index, (room, measured)) in level.rooms.iter().zip(&coverage.rooms).enumerate() {
            covers.push(Self {
                item: Item::new(Kind::Room, index),
                seen: measured.seen_ever,
                wanted: room.cover,
            });
        }
        covers
    }

    fn is_short(&self) -> bool {
        falls_short(self.seen, self.wanted)
    }

    pub fn seen_text(&self) -> String {
        seen_text(self.seen, self.wanted)
    }

    /// `None` if it asks for nothing.
    pub fn verdict(&self) -> Option<(String, Ink)> {
        let wanted = short(self.wanted, 3);
        if self.is_short() {
            return Some((format!("needs {wanted}%"), Ink::Alarm));
        }
        (self.wanted > 0.0).then(|| (format!("meets {wanted}%"), Ink::Good))
    }
}

impl Editor {
    /// In each room that asks for a cover or is selected.
    pub(super) fn add_room_covers(&self, frame: &mut Frame, coverage: &Coverage) {
        for cover in RoomCover::of_each(self.level(), coverage) {
            let (text, ink) = match cover.verdict() {
                Some((verdict, ink)) => (format!("{}, {verdict}", cover.seen_text()), ink),
                None if self.is_selected(cover.item) => (cover.seen_text() + " seen", Ink::Plain),
                None => continue,
            };
            let area = self.level().rooms[cover.item.index].area;
            let height = (BADGE_HEIGHT * self.point_size).min(area.size().y / 2.0);
            let at = xy(area.center().x, area.min().y + height);
            let at = clear_of_edges(at, frame, self.point_size);
            frame.notes.push(Note::Badge(at, text, ink));
        }
    }
}
