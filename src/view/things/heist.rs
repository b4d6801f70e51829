//! What only a heist has: hatches, coins, and where the thief was last seen. `now` is in ticks.

use crate::frame::{Mood, Thing};
use crate::view::pen::{CENTER, Pen, chamfered, pulse};
use crate::view::screen::Color32;
use crate::view::theme::{self, fade, hex, shade};

const IRON: Color32 = hex(0x566078);

/// Its two leaves slide apart with its progress, and show the stairs that a guard comes up.
pub fn hatch(pen: &mut Pen, thing: &Thing, now: f64) {
    pen.bevelled(&chamfered([-1.1, 1.1], [-1.1, 1.1], 0.2), 0.12, IRON);
    pen.rect([-0.88, 0.88], [-0.88, 0.88], theme::OUTLINE);
    for step in 0..4 {
        let top = 0.84 - step as f32 * 0.42;
        let tread = shade(theme::ORANGE, 0.6 - step as f32 * 0.14);
        pen.rect([-0.8, 0.8], [top - 0.3, top], tread);
    }
    let gap = 0.03 + 0.8 * thing.progress as f32;
    pen.rect([-0.86, -gap], [-0.86, 0.86], shade(IRON, 0.75));
    pen.rect([gap, 0.86], [-0.86, 0.86], shade(IRON, 0.75));
    if thing.progress == 0.0 {
        guard_badge(pen);
    }
    if thing.mood == Mood::Siren {
        let strength = 0.6 + 0.3 * f64::from(pulse(now, 0.2));
        pen.glow(CENTER, 2.6, fade(theme::RED, strength));
    }
    for corner in [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]] {
        pen.disc(corner, 0.13, theme::RED);
    }
}

/// A shield in the colours of a guard's uniform.
fn guard_badge(pen: &mut Pen) {
    let shield = [
        [-0.42, 0.5],
        [-0.42, -0.12],
        [0.0, -0.58],
        [0.42, -0.12],
        [0.42, 0.5],
    ];
    pen.outlined(&shield, shade(theme::ORANGE, 0.85));
    pen.disc([0.0, 0.08], 0.16, theme::GOLD);
}
