//! What stands in a Blind Spot room besides its walls. A thief who is never seen has none of it shot
//! away, so doors stay shut and tanks stay put.

use crate::geometry::{DVec2, Rect, Segment, Shape};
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

/// A tank whose patrol is shorter than it is wide always covers a line across the middle of it.
/// `is_clear` says whether a hull can drive straight there, and so has no need to swerve.
pub fn always_under_tanks(level: &Level, is_clear: impl Fn(&Tank, DVec2) -> bool) -> Vec<Shape> {
    let mut lines = Vec::new();
    for (index, tank) in level.tanks.iter().enumerate() {
        if let Some(to) = tank.patrol
            && level.game.is_blind_spot()
            && !stands_still(tank)
            && tank.at.distance(to) < tank.chassis.radius() * 2.0
            && is_alone(index, &level.tanks)
            && is_clear(tank, to)
        {
            let middle = tank.at.midpoint(to);
            let half_length = (tank.chassis.radius().powi(2) - middle.distance_squared(to)).sqrt();
            let across = (to - tank.at).normalize_or(DVec2::X).perp() * half_length;
            lines.push(Segment::between(middle - across, middle + across).into());
        }
    }
    lines
}

/// Whether no other tank's patrol comes near this one's.
fn is_alone(index: usize, tanks: &[Tank]) -> bool {
    let ground = |tank: &Tank| {
        let lane = Rect::spanning(tank.at, tank.patrol.unwrap_or(tank.at));
        lane.grown(tank.chassis.radius())
    };
    let own = ground(&tanks[index]);
    tanks.iter().filter(|tank| ground(tank).meets(&own)).count() == 1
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
