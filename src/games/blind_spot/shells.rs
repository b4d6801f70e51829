//! The flight of a shell. It follows its mark while the camera still has the target in sight.

use super::bodies::{
    BREAKABLE, ROCKS, Role, SHELL_RADIUS, SHELL_SPEED, SOLID, STEEL, Shell, TANKS,
};
use super::cameras::{SecurityCamera, mark_of};
use crate::collision::Response;
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2, Shape};
use crate::world::{Hit, World};

/// In degrees a second.
const GUIDED_TURN: f64 = 220.0;
/// A mark that is more than this many degrees off its nose has been passed.
const WIDEST_GUIDANCE: f64 = 80.0;

/// Steers every shell for a step of so many seconds.
pub(super) fn guide(world: &mut World<Role>, cameras: &[SecurityCamera], seconds: f64) {
    for tag in world.tags_where(|role| matches!(role, Role::Shell(_))) {
        if let Some(mut body) = world.get_mut(tag)
            && let Role::Shell(shell) = body.role
            && !shell.has_ricocheted
            && let Some(mark) = mark_of(cameras, shell.order.camera)
            && mark.is_live
        {
            let wanted = Angle::of(mark.at - body.position());
            if body.heading.turn_to(wanted).degrees().abs() < WIDEST_GUIDANCE {
                let heading = body.heading.toward(wanted, GUIDED_TURN * seconds);
                body.heading = heading;
                body.set_velocity(heading.direction() * SHELL_SPEED);
            }
        }
    }
}

/// The step has bounced the shell already. The next steel will stop it.
pub(super) fn ricochet(world: &mut World<Role>, hit: &Hit<Role>, shell: Shell) {
    let Some(mut body) = world.get_mut(hit.tag) else {
        return;
    };
    body.role = Role::Shell(Shell {
        has_ricocheted: true,
        ..shell
    });
    body.heading = Angle::of(body.velocity());
    body.add_response(Response::Stop, STEEL);
    world.add_effect(EffectKind::Sparks, hit.point, Angle::of(-hit.normal), 1.0);
}

/// The way that an unguided shell would go, if all stood still and the thief stepped aside.
pub(super) struct Flight {
    pub corners: Vec<DVec2>,
    /// What it ends at, if that can break.
    pub breaks: Option<Shape>,
}

pub(super) fn flight_path(world: &World<Role>, from: DVec2, aim: Angle) -> Flight {
    let mut flight = Flight {
        corners: vec![from],
        breaks: None,
    };
    let mut start = from;
    let mut motion = aim.direction() * world.floor.area.size().length();
    for _ in 0..2 {
        let shell = Shape::disc(start, SHELL_RADIUS);
        let cast = world
            .bodies()
            .cast_shape(&shell, motion, SOLID | ROCKS | TANKS);
        let Ok(Some(hit)) = cast else { break };
        let Some(struck) = world.bodies().get(hit.body) else {
            break;
        };
        start += motion * hit.impact.time;
        flight.corners.push(start);
        if struck.layers().meets(BREAKABLE) {
            flight.breaks = Some(struck.shape.clone());
        }
        if !struck.layers().meets(STEEL) {
            break;
        }
        motion = motion.reflect(hit.impact.normal);
        start += motion.normalize_or_zero() * 1e-3;
    }
    flight
}
