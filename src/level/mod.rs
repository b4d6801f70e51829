//! Levels: what they hold, how their files are read and written, and how each part is edited.
//!
//! Each kind of element, such as a wall or a camera, has one file in `elements` that gives its
//! fields, limits, handles and picture. `kind.rs` lists them. All else works on any element.

mod budget;
mod doorway;
mod elements;
mod faces;
mod fields;
mod game;
mod kind;
mod list;
mod markers;
mod mission;
mod model;
mod paste;
mod puzzle;
mod read;
mod scaling;
mod sharing;
mod single_key;
mod source;
mod syntax;
mod underlay;
mod write;

pub use budget::Purchase;
pub use doorway::Doorway;
pub use elements::backup::Backup;
pub use elements::camera::{Camera, MOST_CAMERAS};
pub use elements::drum::Drum;
pub use elements::element::GridDrag;
pub use elements::guard::{Guard, Patrol};
pub use elements::isometry::Isometry;
pub use elements::material::{Material, Style};
pub use elements::painter::ElementPainter;
pub use elements::power::Circuit;
pub use elements::prop::Prop;
pub use elements::rock::Rock;
pub use elements::room::Room;
pub use elements::tank::{Chassis, Tank, TankModel};
pub use elements::template::{Gesture, Sketch, Template};
pub use elements::tidying::tidy;
pub use elements::waking::Awake;
pub use elements::wall::{MOST_WALLS, Wall};
pub use elements::wall_shape::WallShape;
pub use faces::Faces;
pub use fields::limits::{LONGEST_SIDE, Limits, MOST_PLACES};
pub use fields::schema::Schema;
pub use fields::sheet::{Property, PropertySheet, Widget, insert_point};
pub use game::Game;
pub use kind::Kind;
pub use mission::{Challenge, PlanStep};
pub use model::{Level, REACH};
pub use puzzle::{RAIL_TOLERANCE, cost_of};
pub use read::with_table;
pub use sharing::{has_level_line, level_as_line, level_from_line};
pub use single_key::set_key;
pub use source::{MOST_MEGABYTES, Source};
pub use syntax::problem::Problem;
pub use syntax::table::{Table, TableEntry};
pub use underlay::Underlay;

#[cfg(test)]
mod tests;
