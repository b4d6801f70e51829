//! The list of every kind of thing that a level holds, and what is done to all of them at once.

use super::elements::element::list_bytes;
use super::elements::tidying::tidy;
use super::fields::schema;
use super::list::{Elements, List, TableList};
use super::markers::Markers;
use super::model::Level;
use crate::geometry::DVec2;

/// The most room that the start and the exit keep from an edge that comes in, in world units.
const MARKER_MARGIN: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Kind {
    Camera,
    Wall,
    Guard,
    Backup,
    Tank,
    Rock,
    Generator,
    Door,
    Drum,
    Room,
    Prop,
    Start,
    Exit,
    Loot,
}

impl Kind {
    /// In the order of the variants.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn list(self) -> &'static dyn List {
        match self {
            Self::Camera => &Elements {
                of: |level| &level.cameras,
                of_mut: |level| &mut level.cameras,
            },
            Self::Wall => &Elements {
                of: |level| &level.walls,
                of_mut: |level| &mut level.walls,
            },
            Self::Guard => &Elements {
                of: |level| &level.guards,
                of_mut: |level| &mut level.guards,
            },
            Self::Backup => &Elements {
                of: |level| &level.backups,
                of_mut: |level| &mut level.backups,
            },
            Self::Tank => &Elements {
                of: |level| &level.tanks,
                of_mut: |level| &mut level.tanks,
            },
            Self::Rock => &Elements {
                of: |level| &level.rocks,
                of_mut: |level| &mut level.rocks,
            },
            Self::Generator => &Elements {
                of: |level| &level.generators,
                of_mut: |level| &mut level.generators,
            },
            Self::Door => &Elements {
                of: |level| &level.doors,
                of_mut: |level| &mut level.doors,
            },
            Self::Drum => &Elements {
                of: |level| &level.drums,
                of_mut: |level| &mut level.drums,
            },
            Self::Room => &Elements {
                of: |level| &level.rooms,
                of_mut: |level| &mut level.rooms,
            },
            Self::Prop => &Elements {
                of: |level| &level.props,
                of_mut: |level| &mut level.props,
            },
            Self::Start => &Markers::Start,
            Self::Exit => &Markers::Exit,
            Self::Loot => &Markers::Loot,
        }
    }
}

/// Each kind that is stored as `[[tables]]`.
pub fn table_lists() -> impl Iterator<Item = &'static dyn TableList> {
    Kind::ALL.iter().filter_map(|kind| kind.list().tables())
}

impl Level {
    /// Whether it has more of anything than a file may hold.
    pub fn is_overfull(&self) -> bool {
        Kind::ALL.iter().any(|kind| kind.list().is_overfull(self))
    }

    /// The keys of what it holds that its game has no use for.
    pub(super) fn unused_keys(&self) -> Vec<&'static str> {
        let mut keys = Vec::new();
        if !self.loot.is_empty() && !self.game.has_thief() {
            keys.push("loot");
        }
        if !self.reserves.is_empty() && self.game.has_thief() {
            keys.push("reserves");
        }
        for list in table_lists() {
            if list.count(self) > 0 && !list.is_for(self.game) {
                keys.push(list.key());
            }
        }
        keys
    }

    /// A file with a place off the floor is refused. So places stop at its edge. A floor that was
    /// `size_before` brings the start and the exit in with it, but shrinks past nothing else.
    pub fn keep_on_floor(&mut self, size_before: DVec2) {
        if self.size != size_before {
            let start = std::mem::take(&mut self.start);
            let exit = std::mem::take(&mut self.exit);
            let mut size = self.size;
            self.visit_floor_places(&mut |at| size = size.max(*at));
            self.size = size;
            self.start = brought_in(start, size_before, size);
            self.exit = brought_in(exit, size_before, size);
        }
        let floor = self.floor().area;
        self.visit_floor_places(&mut |at| *at = floor.nearest(*at));
        self.settle_exit();
    }

    pub(super) fn visit_floor_places(&mut self, visit: &mut dyn FnMut(&mut DVec2)) {
        schema::visit_floor_places(self, visit);
        for list in table_lists() {
            list.visit_floor_places(self, visit);
        }
    }

    /// All the memory that it takes.
    pub fn memory_bytes(&self) -> usize {
        let texts = self.name.capacity() + self.tip.capacity() + self.mission.alarm_tip.capacity();
        let own_lists =
            list_bytes(&self.loot) + list_bytes(&self.reserves) + list_bytes(&self.mission.plan);
        let elements: usize = table_lists().map(|list| list.heap_bytes(self)).sum();
        let underlay = self.underlay.as_ref().map_or(0, |it| it.picture.capacity());
        size_of::<Self>() + texts + underlay + own_lists + elements
    }
}

fn brought_in(at: DVec2, size_before: DVec2, size: DVec2) -> DVec2 {
    let margin = (size_before - at).min(DVec2::splat(MARKER_MARGIN));
    let furthest = tidy(size - margin.min(size / 4.0));
    DVec2::select(size.cmplt(size_before), at.min(furthest), at)
}
