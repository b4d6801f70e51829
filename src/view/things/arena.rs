//! What tells the player how an arena's fight stands: armour, bombs, and marks on the ground.

use crate::frame::{ConeKind, Look, Thing};
use crate::view::moment::Moment;
use crate::view::pen::{CENTER, Pen, chamfered, rect};
use crate::view::screen::{Vec2, vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, pale};
use std::f32::consts::TAU;

/// A curved plate across a tank's cone, which is the side that shells glance off. The pen faces
/// the way that the turret does.
pub fn armour(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    const CHORDS: u32 = 8;
    let cone = moment.frame.cone(thing.tag);
    let Some(cone) = cone.filter(|cone| cone.kind == ConeKind::Tank) else {
        return;
    };
    let width = cone.sector.fov().degrees().to_radians() as f32;
    let mut plate = Vec::new();
    for index in 0..=CHORDS {
        let angle = width * (index as f32 / CHORDS as f32 - 0.5);
        plate.push((Vec2::angled(angle) * 1.42).into());
    }
    // A heavy's throws shells back.
    let (thickness, colour) = match thing.look {
        Look::HeavyTank => (0.32, theme::GOLD),
        _ => (0.17, theme::STEEL),
    };
    pen.path(&plate, thickness + 0.11, theme::OUTLINE);
    pen.path(&plate, thickness, colour);
    pen.path(&plate, thickness / 3.0, pale(colour, 0.7));
}

/// It rises from its shadow, and grows as it nears the eye.
pub fn bomb(pen: &mut Pen, thing: &Thing) {
    let progress = thing.progress.clamp(0.0, 1.0) as f32;
    let height = 4.0 * progress * (1.0 - progress);
    pen.sprite(Sprite::Blob, CENTER, [2.0; 2], theme::shadow(0.55));
    pen.at -= vec2(0.0, pen.view.length(3.0) * height);
    pen.radius *= 1.0 + 0.9 * height;
    pen.glow(CENTER, 3.4, theme::ORANGE);
    pen.ball(CENTER, 1.0, hex(0x585060));
    pen.disc(CENTER, 0.4, theme::GOLD);
}

/// The ring is all that the blast will reach. It fills as the bomb falls.
pub fn landing(pen: &mut Pen, thing: &Thing) {
    let progress = thing.progress.clamp(0.0, 1.0);
    pen.disc(
        CENTER,
        progress as f32,
        fade(theme::RED, 0.16 + 0.2 * progress),
    );
    pen.ring(progress as f32, 0.02, fade(theme::GOLD, 0.9));
    pen.ring(1.0, 0.085, theme::shadow(0.55));
    pen.ring(1.0, 0.045, theme::RED);
    for _ in 0..4 {
        pen.convex(&[[1.0, 0.1], [0.78, 0.0], [1.0, -0.1]], theme::RED);
        pen.turn(TAU / 4.0);
    }
}

/// The outline of a tank round a flash. It fades as the enemy loses interest.
pub fn last_flash(pen: &mut Pen, thing: &Thing) {
    let opacity = (2.0 - 2.0 * thing.progress).min(1.0);
    let colour = fade(theme::GOLD, 0.8 * opacity);
    let hull = chamfered([-0.85, 0.85], [-0.85, 0.85], 0.3);
    pen.convex(&hull, theme::shadow(0.22 * opacity));
    pen.trace(&hull, 0.06, colour);
    for ray in 0..8 {
        let length = if ray % 2 == 0 { 0.58 } else { 0.38 };
        pen.convex(&[[0.0, 0.11], [length, 0.0], [0.0, -0.11]], colour);
        pen.turn(TAU / 8.0);
    }
}

/// Arrowheads that close on a square.
pub fn arrival(pen: &mut Pen, thing: &Thing) {
    let progress = thing.progress.clamp(0.0, 1.0);
    let square = rect([-1.0, 1.0], [-1.0, 1.0]);
    pen.convex(&square, fade(theme::AMBER, 0.4 * progress));
    pen.trace(&square, 0.08, theme::AMBER);
    let tip = 1.7 - 1.3 * progress as f32;
    for _ in 0..4 {
        let arrowhead = [[tip + 0.4, 0.4], [tip, 0.0], [tip + 0.4, -0.4]];
        pen.path(&arrowhead, 0.13, theme::AMBER);
        pen.turn(TAU / 4.0);
    }
}
