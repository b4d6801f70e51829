//! What stands in a Blind Spot room besides its walls. A thief who is never seen has none of it shot
//! away, so doors stay shut and tanks stay put.

use crate::geometry::Shape;
use crate::level::{Chassis, Level, Material, Tank};

/// Its doors, generators and drums, which block bodies and sight.
pub fn fixtures(level: &Level) -> Vec<Shape> {
    let mut shapes = Vec::new();
    if level.game.is_blind_spot() {
        shapes.extend(level.doors.iter().map(|door| Shape::from(door.area)));
        shapes.extend(level.generators.iter().map(|generator| generator.shape()));
        shapes.extend(level.drums.iter().map(|drum| drum.shape()));
    }
    shapes
}

/// The hulls of those that do not patrol, which block only bodies.
pub fn standing_tanks(level: &Level) -> Vec<Shape> {
    let mut hulls = Vec::new();
    for tank in &level.tanks {
        if level.game.is_blind_spot() && stands_still(tank) {
            hulls.push(Shape::disc(tank.at, tank.chassis.radius()));
        }
    }
    hulls
}

pub fn stands_still(tank: &Tank) -> bool {
    tank.patrol.is_none() || tank.chassis == Chassis::Turret
}

/// With nothing left that shells could break, open or draw away.
pub fn with_everything_broken(mut level: Level) -> Level {
    level.walls.retain(|wall| wall.material != Material::Brick);
    level.doors.clear();
    level.generators.clear();
    level.drums.clear();
    level.tanks.clear();
    level
}
