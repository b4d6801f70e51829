//! The start, the exit and the loot: bare places among the level's own fields, which the editor
//! handles as it does elements.

use super::elements::element::{GridDrag, Template, tidy};
use super::elements::painter::ElementPainter;
use super::elements::tank::Tank;
use super::fields::limits::{Limits, MOST_PLACES};
use super::fields::sheet::PropertySheet;
use super::game::Game;
use super::list::List;
use super::model::{Level, REACH};
use crate::frame::{DrawLayer, Look};
use crate::geometry::{DVec2, Shape, xy};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Markers {
    Start,
    Exit,
    Loot,
}

impl Markers {
    fn place_mut(self, level: &mut Level, index: usize) -> &mut DVec2 {
        match self {
            Self::Start => &mut level.start,
            Self::Exit => &mut level.exit,
            Self::Loot => &mut level.loot[index],
        }
    }
}

impl List for Markers {
    fn title(&self, index: usize) -> String {
        match self {
            Self::Start => "Start".to_owned(),
            Self::Exit => "Exit".to_owned(),
            Self::Loot => format!("Loot {}", index + 1),
        }
    }

    fn count(&self, level: &Level) -> usize {
        match self {
            Self::Exit if !level.game.has_thief() => 0,
            Self::Start | Self::Exit => 1,
            Self::Loot => level.loot.len(),
        }
    }

    fn position(&self, level: &Level, index: usize) -> DVec2 {
        match self {
            Self::Start => level.start,
            Self::Exit => level.exit,
            Self::Loot => level.loot[index],
        }
    }

    fn shift(&self, level: &mut Level, index: usize, by: DVec2) {
        let place = self.place_mut(level, index);
        *place = tidy(*place + by);
    }

    fn drag(&self, level: &mut Level, start: &Level, index: usize, drag: &GridDrag) {
        let from = self.position(start, index);
        *self.place_mut(level, index) = tidy(from + drag.shift_from(from));
    }

    fn show(&self, level: &Level, index: usize, painter: &mut ElementPainter) {
        let at = self.position(level, index);
        match self {
            Self::Start if level.game.has_thief() => {
                let thief = Shape::disc(at, level.thief.radius);
                painter.body(Look::Thief, DrawLayer::Actors, thief, at)
            }
            Self::Start => painter.body(Look::PlayerTank, DrawLayer::Actors, Tank::hull_at(at), at),
            Self::Exit => painter.body(Look::Exit, DrawLayer::Floor, Shape::disc(at, REACH), at),
            Self::Loot => {
                let reach = Shape::disc(at, level.loot_reach());
                painter.body(Look::Loot, DrawLayer::Items, reach, at)
            }
        };
    }

    fn edit(&self, level: &mut Level, index: usize, sheet: &mut PropertySheet) {
        sheet.pair("At", self.place_mut(level, index), &Limits::COORDINATE);
    }

    fn is_single(&self) -> bool {
        *self != Self::Loot
    }

    fn is_for(&self, game: Game) -> bool {
        *self == Self::Start || game.has_thief()
    }

    fn templates(&self) -> Vec<Template> {
        match self {
            Self::Start | Self::Exit => Vec::new(),
            Self::Loot => vec![Template::new("Loot", xy(1.0, 1.0))],
        }
    }

    fn add(&self, level: &mut Level, _template: usize, at: DVec2) {
        if *self == Self::Loot {
            level.loot.push(at);
        }
    }

    fn duplicate(&self, level: &mut Level, index: usize) {
        if *self == Self::Loot {
            level.loot.push(level.loot[index]);
        }
    }

    fn remove(&self, level: &mut Level, index: usize) {
        if *self == Self::Loot {
            level.loot.remove(index);
        }
    }

    fn is_overfull(&self, level: &Level) -> bool {
        self.count(level) > MOST_PLACES
    }
}
