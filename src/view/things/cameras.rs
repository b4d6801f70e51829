//! Security cameras. The lens is at the eye, with the body behind it.

use super::status;
use crate::frame::{Mood, Thing};
use crate::view::moment::{Moment, cone_colour};
use crate::view::pen::{CENTER, LocalPoint, Pen, chamfered, pulse};
use crate::view::screen::Color32;
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, pale};

const HOOD: [LocalPoint; 4] = [[-0.3, 0.32], [0.22, 0.48], [0.22, -0.48], [-0.3, -0.32]];
const CASING: Color32 = hex(0xC8CEDC);
const IRON: Color32 = hex(0x444A5C);

/// With more cones than this, cameras may shrink so as not to hide the floor.
const MANY_CONES: usize = 60;

pub fn camera(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    let is_crowded = moment.frame.cones.len() > MANY_CONES;
    let least_radius = if is_crowded { 4.0 } else { 11.0 };
    pen.radius = pen.view.length(0.44).clamp(least_radius, 40.0);
    pen.face(thing.aim);

    let cone = moment.frame.cone(thing.tag);
    let light = cone.map_or(theme::AMBER, |cone| cone_colour(moment.frame, cone));
    pen.sprite(Sprite::Blob, [-0.6, 0.0], [1.5, 1.1], theme::shadow(0.55));
    pen.outlined(&HOOD, IRON);
    pen.bevelled(&chamfered([-1.45, -0.2], [-0.44, 0.44], 0.12), 0.1, CASING);
    pen.line([-0.48, -0.4], [-0.48, 0.4], 0.12, IRON);
    pen.disc([-1.05, 0.0], 0.14, theme::RED);
    if thing.mood == Mood::Asleep {
        match cone {
            Some(_) => standby_light(pen, moment.backdrop_time()),
            None => pen.convex(
                &chamfered([-1.45, 0.2], [-0.44, 0.44], 0.12),
                theme::shadow(0.5),
            ),
        }
        return;
    }
    pen.line([0.22, -0.4], [0.22, 0.4], 0.2, pale(light, 0.75));
    pen.glow([0.4, 0.0], 2.6, fade(light, 0.85));
    pen.glow([0.3, 0.0], 0.9, Color32::WHITE);
    match thing.mood {
        Mood::InReach => reach_ring(pen, moment.now),
        Mood::OutOfReach => pen.ring(2.1, 0.09, fade(theme::CYAN, 0.4)),
        Mood::Hacked => {
            pen.ring(2.0, 0.34, theme::shadow(0.5));
            pen.arc(2.0, 1.0 - thing.progress as f32, 0.22, theme::CYAN);
        }
        _ if cone.is_some_and(|cone| !cone.seen.is_empty()) => {
            status::badge_above(&mut pen.part(CENTER, 0.6), "!", theme::RED);
        }
        _ => {}
    }
}

/// It says that this camera will wake. `now` is in ticks.
fn standby_light(pen: &mut Pen, now: f64) {
    let strength = 0.55 + 0.25 * f64::from(pulse(now, 0.06));
    pen.glow([-1.05, 0.0], 2.2, fade(theme::RED, strength));
    pen.line([0.22, -0.4], [0.22, 0.4], 0.2, theme::AMBER);
}

/// It says that the tether can take this camera. `now` is in ticks.
fn reach_ring(pen: &mut Pen, now: f64) {
    let radius = 2.1 + 0.12 * pulse(now, 0.12);
    pen.sprite(
        Sprite::Wave,
        CENTER,
        [radius * 1.05; 2],
        fade(theme::CYAN, 0.6).additive(),
    );
    pen.ring(radius, 0.13, theme::CYAN);
    for _ in 0..4 {
        let tip = [
            [radius + 0.6, 0.0],
            [radius + 0.15, 0.32],
            [radius + 0.15, -0.32],
        ];
        pen.convex(&tip, theme::CYAN);
        pen.turn(std::f32::consts::TAU / 4.0);
    }
}
