//! The start, the exit and the loot: bare places among the level's own fields, which the editor
//! handles as it does elements.

use super::elements::isometry::Isometry;
use super::elements::painter::ElementPainter;
use super::elements::tank::Tank;
use super::elements::template::{Gesture, Sketch, Template};
use super::elements::tidying::tidy;
use super::fields::limits::{Limits, MOST_PLACES};
use super::fields::sheet::PropertySheet;
use super::game::Game;
use super::list::List;
use super::model::{Level, REACH};
use crate::frame::{DrawLayer, Look};
use crate::geometry::{DVec2, Shape};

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

    fn transform(&self, level: &mut Level, index: usize, by: &Isometry) {
        let place = self.place_mut(level, index);
        *place = by.place(*place);
    }

    fn floor_places(&self, level: &Level, index: usize) -> Vec<DVec2> {
        vec![self.position(level, index)]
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
        vec![match self {
            Self::Start => Template::new("Start", Gesture::Place),
            Self::Exit => Template::new("Exit", Gesture::Place),
            Self::Loot => Template::new("Loot", Gesture::Place).key('L'),
        }]
    }

    /// The start and the exit are moved there.
    fn add(&self, level: &mut Level, _: usize, sketch: &Sketch, _: Option<usize>) -> bool {
        match self {
            Self::Start | Self::Exit => *self.place_mut(level, 0) = sketch.first(),
            Self::Loot => level.loot.push(sketch.first()),
        }
        true
    }

    fn copy(&self, from: &Level, index: usize, to: &mut Level) {
        if *self == Self::Loot {
            to.loot.push(from.loot[index]);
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
