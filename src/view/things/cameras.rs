//! Security cameras. The lens is at the eye, with the body behind it.

use super::status;
use crate::frame::Thing;
use crate::view::moment::{Moment, cone_colour};
use crate::view::pen::{CENTER, LocalPoint, Pen, chamfered};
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
    pen.line([0.22, -0.4], [0.22, 0.4], 0.2, pale(light, 0.75));
    pen.glow([0.4, 0.0], 2.6, fade(light, 0.85));
    pen.glow([0.3, 0.0], 0.9, Color32::WHITE);
    if cone.is_some_and(|cone| !cone.seen.is_empty()) {
        status::badge_above(&mut pen.part(CENTER, 0.6), "!", theme::RED);
    }
}
