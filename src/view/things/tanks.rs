//! Tanks, and the shots that everything fires. Each model has its own silhouette, not just a colour.

use super::arena::armour;
use crate::frame::{EffectKind, Mood, Thing};
use crate::view::moment::Moment;
use crate::view::pen::{CENTER, Pen, chamfered, mirrored, rect};
use crate::view::screen::{Color32, direction, vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, hex, pale, shade};

const RUBBER: Color32 = hex(0x20222C);
const IRON: Color32 = hex(0x788094);
/// In ticks.
const RECOIL_TICKS: f64 = 14.0;

/// A round turret on a sloped hull.
pub fn player(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    let paint = hex(0x28A8CC);
    pen.glow(CENTER, 2.8, fade(theme::CYAN, 0.3));
    let recoil = rock_back(pen, thing, moment);
    tracks(pen, thing, [0.56, 0.98]);
    let hull = mirrored(&[[0.95, 0.36], [0.66, 0.66], [-0.86, 0.66]]);
    pen.bevelled(&hull, 0.12, paint);
    engine_deck(pen, paint);
    pen.path(
        &[[0.56, 0.34], [0.74, 0.0], [0.56, -0.34]],
        0.1,
        theme::TEXT,
    );

    pen.face(thing.aim);
    barrel(pen, 0.0, 1.5 - recoil, pale(paint, 0.6));
    pen.ball(CENTER, 0.5, theme::CYAN);
    pen.ball([-0.1, 0.08], 0.17, theme::TEXT);
    smoke_if_damaged(pen, thing, moment.now);
}

/// A light car on four wheels.
pub fn scout(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    let paint = hex(0x9068E0);
    let recoil = rock_back(pen, thing, moment);
    for x in [-0.56, 0.52] {
        pen.line([x, -0.8], [x, 0.8], 0.16, IRON);
        for y in [-0.76, 0.76] {
            let wheel = &mut pen.part([x, y], 0.4);
            track(wheel, thing.gait.distance * 2.0, [-0.52, 0.52], 3);
        }
    }
    let hull = mirrored(&[[1.0, 0.18], [0.3, 0.52], [-0.6, 0.52], [-0.9, 0.3]]);
    pen.bevelled(&hull, 0.11, paint);
    pen.line([0.58, -0.22], [0.58, 0.22], 0.14, theme::OUTLINE);

    pen.face(thing.aim);
    barrel(pen, 0.0, 1.15 - recoil, pale(paint, 0.6));
    pen.ball(CENTER, 0.36, pale(paint, 0.25));
    eye(pen, 0.14);
    armour(pen, thing, moment);
    smoke_if_damaged(pen, thing, moment.now);
}

/// A long gun in a wedge.
pub fn gunner(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    let paint = hex(0xC83458);
    let recoil = rock_back(pen, thing, moment);
    tracks(pen, thing, [0.56, 0.92]);
    pen.bevelled(&rect([-0.88, 0.84], [-0.6, 0.6]), 0.1, paint);
    engine_deck(pen, paint);

    pen.face(thing.aim);
    barrel(pen, 0.0, 2.0 - recoil * 1.4, pale(paint, 0.65));
    let turret = mirrored(&[[0.68, 0.17], [-0.2, 0.48], [-0.62, 0.3]]);
    pen.bevelled(&turret, 0.1, pale(paint, 0.2));
    eye(pen, -0.08);
    armour(pen, thing, moment);
    smoke_if_damaged(pen, thing, moment.now);
}

/// Twin guns in a block, with armour over its tracks.
pub fn heavy(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    let paint = hex(0xD06C28);
    let recoil = rock_back(pen, thing, moment);
    pen.radius *= 1.06;
    tracks(pen, thing, [0.42, 1.0]);
    pen.bevelled(&rect([-0.92, 0.92], [-0.5, 0.5]), 0.1, shade(paint, 0.8));
    for across in [[-1.02, -0.5], [0.5, 1.02]] {
        pen.bevelled(&chamfered([-0.6, 0.6], across, 0.1), 0.08, paint);
    }

    pen.face(thing.aim);
    for y in [-0.24, 0.24] {
        barrel(pen, y, 1.42 - recoil, pale(paint, 0.55));
    }
    let turret = chamfered([-0.66, 0.56], [-0.58, 0.58], 0.24);
    pen.bevelled(&turret, 0.12, pale(paint, 0.16));
    for x in [-0.42, -0.24] {
        pen.line([x, -0.3], [x, 0.3], 0.08, shade(paint, 0.4));
    }
    eye(pen, 0.14);
    armour(pen, thing, moment);
    smoke_if_damaged(pen, thing, moment.now);
}

/// A short, wide tube on a plate.
pub fn mortar(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    let paint = hex(0xB8A830);
    tracks(pen, thing, [0.6, 0.92]);
    pen.bevelled(&chamfered([-0.8, 0.8], [-0.72, 0.72], 0.3), 0.1, paint);

    pen.face(thing.aim);
    for y in [-0.5, 0.5] {
        pen.line([0.1, 0.0], [-0.55, y], 0.14, theme::OUTLINE);
    }
    pen.ball([-0.2, 0.0], 0.42, shade(IRON, 0.8));
    pen.outlined(&rect([-0.2, 0.25], [-0.42, 0.42]), IRON);
    pen.ball([0.25, 0.0], 0.48, pale(paint, 0.55));
    pen.disc([0.27, 0.0], 0.31, theme::OUTLINE);
    pen.glow([0.27, 0.0], 0.4, fade(theme::ORANGE, 0.7));
    armour(pen, thing, moment);
    smoke_if_damaged(pen, thing, moment.now);
}

/// It has an aerial where the others have an eye.
pub fn blind(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    let paint = blind_paint(thing);
    let recoil = rock_back(pen, thing, moment);
    pen.radius *= 0.9;
    tracks(pen, thing, [0.52, 0.92]);
    pen.bevelled(&chamfered([-0.9, 0.9], [-0.62, 0.62], 0.12), 0.1, paint);
    engine_deck(pen, paint);
    blind_gun(pen, thing, recoil);
}

/// The same gun, on a base that is bolted down.
pub fn turret(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    let base = hex(0x586078);
    pen.bevelled(&chamfered([-0.97, 0.97], [-0.97, 0.97], 0.56), 0.14, base);
    for corner in rect([-0.52, 0.52], [-0.52, 0.52]) {
        pen.disc(corner, 0.08, theme::GOLD);
    }
    let recoil = rock_back(pen, thing, moment);
    pen.radius *= 0.9;
    blind_gun(pen, thing, recoil);
}

/// A round deck on four tracks, inside a shield.
pub fn great(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    let paint = blind_paint(thing);
    let deck = pen.forward;
    pen.forward = vec2(1.0, 0.0);
    for corner in rect([-0.5, 0.5], [-0.66, 0.66]) {
        track(
            &mut pen.part(corner, 0.44),
            thing.gait.distance,
            [-0.5, 0.5],
            5,
        );
    }
    pen.forward = deck;
    pen.bevelled(
        &chamfered([-0.9, 0.9], [-0.9, 0.9], 0.52),
        0.09,
        shade(paint, 0.7),
    );
    pen.ring(0.68, 0.05, theme::GOLD);
    let shield = fade(theme::VIOLET, 0.45).additive();
    pen.sprite(Sprite::Wave, CENTER, [1.2; 2], shield);
    let recoil = rock_back(pen, thing, moment);
    pen.radius *= 0.85;
    blind_gun(pen, thing, recoil);
}

fn blind_paint(thing: &Thing) -> Color32 {
    match thing.mood {
        Mood::Asleep => hex(0x604858),
        _ => hex(0xC83450),
    }
}

/// Its muzzle brightens as it aims.
fn blind_gun(pen: &mut Pen, thing: &Thing, recoil: f32) {
    let paint = blind_paint(thing);
    pen.face(thing.aim);
    barrel(pen, 0.0, 1.7 - recoil * 1.3, pale(paint, 0.6));
    pen.bevelled(
        &chamfered([-0.55, 0.55], [-0.48, 0.48], 0.22),
        0.1,
        pale(paint, 0.2),
    );
    pen.line([-0.1, 0.0], [-0.85, 0.42], 0.05, theme::STEEL);
    pen.ball([-0.1, 0.0], 0.2, IRON);
    if thing.mood == Mood::Aiming {
        pen.glow([-0.85, 0.42], 0.5, theme::RED);
        let charge = thing.progress;
        pen.glow([1.7, 0.0], 0.5 + charge as f32, fade(theme::GOLD, charge));
    }
}

/// A shot may be a point, so it is given some size.
pub fn shot(pen: &mut Pen, colour: Color32) {
    pen.radius = pen.radius.max(pen.view.length(0.13)).max(2.4);
    pen.sprite(Sprite::Glow, [-3.5, 0.0], [9.0, 2.6], colour.additive());
    pen.convex(&[[0.0, 0.85], [-7.0, 0.0], [0.0, -0.85]], fade(colour, 0.7));
    pen.glow(CENTER, 4.5, colour);
    pen.disc(CENTER, 1.0, pale(colour, 0.8));
}

/// Moves the pen back from its latest shot, and returns how far the barrel has slid back too.
fn rock_back(pen: &mut Pen, thing: &Thing, moment: &Moment) -> f32 {
    let mut recoil = 0.0_f64;
    for effect in &moment.frame.effects {
        let age = moment.now - f64::from(effect.born);
        if effect.kind == EffectKind::Muzzle && age < RECOIL_TICKS {
            // A flash is at the end of its barrel, which points back to the tank that fired.
            let fired_from = effect.at - effect.heading.direction() * 1.15;
            if fired_from.distance(thing.at) < 0.5 + thing.shape.bounds().size().x / 2.0 {
                recoil = recoil.max((1.0 - age / RECOIL_TICKS).min(1.0).powi(2));
            }
        }
    }
    pen.at -= direction(thing.aim) * pen.view.length(recoil * 0.1);
    recoil as f32 * 0.34
}

/// `across` is the span of the left one.
fn tracks(pen: &mut Pen, thing: &Thing, [inner, outer]: [f32; 2]) {
    for across in [[inner, outer], [-outer, -inner]] {
        track(pen, thing.gait.distance, across, 7);
    }
}

/// `distance` is how far it has rolled, in world units.
fn track(pen: &mut Pen, distance: f64, [right, left]: [f32; 2], links: u32) {
    pen.outlined(&chamfered([-1.0, 1.0], [right, left], 0.08), RUBBER);
    let rolled = (distance * 2.4).fract() as f32;
    let pitch = 1.84 / links as f32;
    for link in 0..links {
        let x = -0.92 + (link as f32 + rolled) * pitch;
        pen.line([x, right + 0.04], [x, left - 0.04], pitch * 0.42, IRON);
    }
}

fn engine_deck(pen: &mut Pen, paint: Color32) {
    for x in [-0.68, -0.54] {
        pen.line([x, -0.38], [x, 0.38], 0.08, shade(paint, 0.35));
    }
}

fn barrel(pen: &mut Pen, y: f32, length: f32, colour: Color32) {
    pen.outlined(&rect([0.0, length], [y - 0.11, y + 0.11]), colour);
    let muzzle = rect([length - 0.24, length], [y - 0.17, y + 0.17]);
    pen.outlined(&muzzle, shade(colour, 0.75));
}

/// The lamp from which an enemy's cone shines.
fn eye(pen: &mut Pen, x: f32) {
    pen.disc([x, 0.0], 0.19, theme::OUTLINE);
    pen.disc([x, 0.0], 0.12, theme::GOLD);
    pen.glow([x, 0.0], 0.7, fade(theme::AMBER, 0.8));
}

/// `now` is in ticks.
fn smoke_if_damaged(pen: &mut Pen, thing: &Thing, now: f64) {
    const PUFFS: u32 = 3;
    if thing.health > 0.5 {
        return;
    }
    for puff in 0..PUFFS {
        let risen = (now / 50.0 + f64::from(puff) / f64::from(PUFFS)).fract();
        let at = pen.at + vec2(0.5, -1.7) * pen.radius * risen as f32;
        let radius = pen.radius * (0.4 + 0.6 * risen as f32);
        let smoke = fade(hex(0x28262C), 2.6 * risen * (1.0 - risen));
        pen.canvas.round_sprite(Sprite::Puff, at, radius, smoke);
    }
}
