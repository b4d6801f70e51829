//! The level file: read, validate, write.

mod fields;
mod line;
mod patrol;
mod read;
mod source;
mod write;

pub use line::Line;
pub use patrol::Patrol;
pub use source::Source;

use crate::collision::Walls;
use crate::frame::{DrawLayer, Floor, Ground, Look, Opacity};
use crate::geometry::{Angle, DVec2, Rect, Segment, Shape};
use crate::lens::Lens;

/// The newest format that this release reads.
pub const FORMAT: i64 = 2;
pub const MOST_MEGABYTES: u64 = 16;
pub const MOST_WALLS: usize = 20_000;
pub const MOST_CAMERAS: usize = 1_000;
pub const MOST_GUARDS: usize = 200;
/// For loot, rooms, and the corners of a guard's path.
pub const MOST_PLACES: usize = 1_000;
pub const LONGEST_SIDE: f64 = 10_000.0;
/// Loot is taken, and the exit reached, when the thief's centre comes this near.
pub const REACH: f64 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub game: Game,
    pub name: String,
    /// A line of advice, shown while it is played.
    pub tip: String,
    pub size: DVec2,
    pub start: DVec2,
    /// An arena has none, and this is its start.
    pub exit: DVec2,
    pub loot: Vec<DVec2>,
    pub thief: Thief,
    pub walls: Vec<Wall>,
    pub cameras: Vec<Camera>,
    pub guards: Vec<Guard>,
    pub rooms: Vec<Room>,
    pub tanks: Vec<Tank>,
    /// The tanks that come in as others are destroyed, in order of arrival.
    pub reserves: Vec<TankModel>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Heist,
    Lockdown,
    Tanks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TankModel {
    Scout,
    Gunner,
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tank {
    pub at: DVec2,
    pub model: TankModel,
    pub origin: Origin,
}

/// Where a camera stands and faces when its puzzle is solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraSolution {
    pub at: DVec2,
    pub facing: Angle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thief {
    pub radius: f64,
    pub speed: f64,
}

impl Default for Thief {
    fn default() -> Self {
        Self {
            radius: 0.4,
            speed: 4.0,
        }
    }
}

/// Which table of its kind in the source text an item came from, so that saving keeps that
/// table's comments. New items have none. It takes no part in comparisons.
#[derive(Clone, Copy, Debug, Default)]
pub struct Origin(pub Option<usize>);

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    /// A rect, circle or polygon.
    pub shape: Shape,
    pub line: Option<Line>,
    pub material: Material,
    pub glass: bool,
    pub style: Style,
    pub origin: Origin,
}

/// What a wall is drawn as. It changes nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Wall,
    Crate,
    Plant,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::Wall, Self::Crate, Self::Plant];

    pub fn name(self) -> &'static str {
        self.look().name()
    }

    fn look(self) -> Look {
        match self {
            Self::Wall => Look::Wall,
            Self::Crate => Look::Crate,
            Self::Plant => Look::Plant,
        }
    }
}

/// What a wall stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Solid,
    Glass,
    Brick,
    Steel,
    Bush,
}

impl Material {
    pub fn blocks_sight(self) -> bool {
        self != Self::Glass
    }

    pub fn blocks_bodies(self) -> bool {
        self != Self::Bush
    }
}

impl Wall {
    /// The rects, circles and polygons that it is made of. They may overlap.
    pub fn pieces(&self) -> &[Shape] {
        match &self.line {
            Some(line) => line.pieces(),
            None => std::slice::from_ref(&self.shape),
        }
    }

    pub fn material(&self) -> Material {
        if self.glass {
            Material::Glass
        } else {
            self.material
        }
    }

    pub fn look(&self) -> Look {
        match self.material() {
            Material::Solid => self.style.look(),
            Material::Glass => Look::Glass,
            Material::Brick => Look::Brick,
            Material::Steel => Look::Steel,
            Material::Bush => Look::Bush,
        }
    }

    pub fn layer(&self) -> DrawLayer {
        if self.look() == Look::Wall {
            DrawLayer::Walls
        } else {
            DrawLayer::Furniture
        }
    }

    pub fn opacity(&self) -> Opacity {
        if self.material().blocks_sight() {
            Opacity::Opaque
        } else {
            Opacity::Clear
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub at: DVec2,
    pub lens: Lens,
    /// In a Lockdown puzzle, the rail that it slides along.
    pub mount: Option<Segment>,
    pub solution: Option<CameraSolution>,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guard {
    /// Walked as a loop. With one place, the guard stands there.
    pub path: Vec<DVec2>,
    pub speed: f64,
    /// Seconds spent at each corner before turning.
    pub pause: f64,
    pub range: f64,
    pub fov: Angle,
    /// Which way a standing guard looks.
    pub facing: Angle,
    pub origin: Origin,
}

impl Guard {
    pub const RADIUS: f64 = 0.45;

    pub fn walking(path: Vec<DVec2>) -> Self {
        Self {
            path,
            speed: 2.0,
            pause: 0.5,
            range: 6.0,
            fov: Angle::from_degrees(70.0),
            facing: Angle::ZERO,
            origin: Origin(None),
        }
    }

    /// Each stretch of its loop, the last one back to the start.
    pub fn legs(&self) -> impl Iterator<Item = (DVec2, DVec2)> + '_ {
        self.path
            .iter()
            .copied()
            .zip(self.path.iter().copied().cycle().skip(1))
    }

    pub fn lens(&self, facing: Angle) -> Lens {
        Lens::fixed(self.range, facing.degrees(), self.fov.degrees())
    }
}

/// A named patch of floor. It is only scenery.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub area: Rect,
    pub name: String,
}

impl Level {
    pub fn floor(&self) -> Floor {
        Floor::new(self.size, Ground::Room)
    }

    /// What stops bodies.
    pub fn solids(&self) -> Walls {
        Walls::new(
            self.walls
                .iter()
                .filter(|wall| wall.material().blocks_bodies())
                .flat_map(|wall| wall.pieces().iter().cloned())
                .chain(self.floor().edges()),
        )
    }

    /// What stops sight.
    pub fn opaque(&self) -> Walls {
        Walls::new(
            self.walls
                .iter()
                .filter(|wall| wall.material().blocks_sight())
                .flat_map(|wall| wall.pieces().iter().cloned())
                .chain(self.floor().edges()),
        )
    }
}

/// An error or a warning about one line of a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Problem {
    pub line: usize,
    pub message: String,
}

#[cfg(test)]
mod tests;
