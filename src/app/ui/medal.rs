//! How a medal looks: a coin with an emblem, or the empty socket for one.

use super::paint;
use crate::scene::Medal;
use crate::view::{Canvas, Color32, Pos2, Vec2, theme, vec2};

const RIM: Color32 = Color32::from_rgb(0xB8, 0x7A, 0x1E);
const ENGRAVING: Color32 = Color32::from_rgb(0x4A, 0x2C, 0x08);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MedalState {
    Missing,
    Held,
    /// Won for the first time, just now.
    New,
}

/// `radius` is in points.
pub fn draw_medal(canvas: &mut Canvas, center: Pos2, radius: f32, medal: Medal, state: MedalState) {
    if state == MedalState::Missing {
        canvas.disc(center, radius, paint::shade(0.7));
        canvas.ring(center, radius - 0.5, 1.0, theme::fade(theme::FAINT, 0.5));
        return;
    }
    if state == MedalState::New {
        canvas.glow(center, radius * 2.3, theme::fade(theme::AMBER, 0.55));
    }
    canvas.disc(center, radius, RIM);
    let face = center - vec2(0.0, 0.05 * radius);
    canvas.disc(face, radius * 0.93, theme::GOLD);
    canvas.disc(center, radius * 0.8, theme::AMBER);
    let shine = center - Vec2::splat(0.25 * radius);
    canvas.glow(shine, radius * 0.6, theme::fade(Color32::WHITE, 0.3));
    draw_emblem(canvas, center, radius * 0.54, medal);
}

fn draw_emblem(canvas: &mut Canvas, center: Pos2, size: f32, medal: Medal) {
    let width = (size * 0.2).max(1.2);
    for stroke in emblem(medal) {
        let points = stroke
            .iter()
            .map(|&point| center + Vec2::from(point) * size);
        canvas.path(points.collect(), width, ENGRAVING);
    }
    match medal {
        Medal::NeverSeen => canvas.disc(center, size * 0.26, ENGRAVING),
        Medal::WithinPar | Medal::WithinAMinute => {
            canvas.ring(
                center + vec2(0.0, 0.12 * size),
                size * 0.82,
                width,
                ENGRAVING,
            );
        }
        _ => {}
    }
}

/// Strokes within a square from -1 to 1, with y down.
#[rustfmt::skip]
fn emblem(medal: Medal) -> &'static [&'static [[f32; 2]]] {
    match medal {
        // A tick.
        Medal::Escaped | Medal::Cleared | Medal::Secured => &[
            &[[-0.75, 0.05], [-0.22, 0.58], [0.8, -0.55]],
        ],
        // An eye, struck out.
        Medal::NeverSeen | Medal::NeverMarked => &[
            &[[-1.05, 0.0], [-0.55, -0.45], [0.0, -0.6], [0.55, -0.45], [1.05, 0.0]],
            &[[-1.05, 0.0], [-0.55, 0.45], [0.0, 0.6], [0.55, 0.45], [1.05, 0.0]],
            &[[-0.8, 0.85], [0.8, -0.85]],
        ],
        // A stopwatch's hands and crown.
        Medal::WithinPar | Medal::WithinAMinute => &[
            &[[0.0, -0.4], [0.0, 0.15], [0.38, 0.35]],
            &[[-0.3, -1.0], [0.3, -1.0]],
        ],
        // A heart.
        Medal::NoLifeLost => &[&[
            [-0.45, 0.45], [0.0, 0.88], [0.78, 0.08], [0.9, -0.3], [0.72, -0.64], [0.36, -0.72],
            [0.0, -0.38], [-0.36, -0.72], [-0.72, -0.64], [-0.9, -0.3], [-0.78, 0.08], [-0.4, 0.5],
        ]],
        // A shield.
        Medal::NeverHit => &[&[
            [-0.75, -0.2], [-0.75, -0.62], [0.0, -0.9], [0.75, -0.62], [0.75, 0.1], [0.48, 0.6],
            [0.0, 0.95], [-0.48, 0.6], [-0.75, 0.1], [-0.75, -0.25],
        ]],
        // A flag.
        Medal::Halfway => &[
            &[[-0.5, 0.95], [-0.5, -0.85], [0.8, -0.35], [-0.5, 0.15]],
        ],
        // A bolt, struck out.
        Medal::NoTether => &[
            &[[0.35, -0.95], [-0.45, 0.1], [0.45, -0.1], [-0.35, 0.95]],
            &[[-0.8, -0.7], [0.8, 0.7]],
        ],
        // A tank.
        Medal::EveryTank => &[
            &[[0.0, 0.65], [-0.7, 0.65], [-0.95, 0.1], [0.95, 0.1], [0.7, 0.65], [-0.05, 0.65]],
            &[[-0.5, 0.1], [-0.35, -0.45], [0.3, -0.45], [0.45, 0.1]],
            &[[0.3, -0.35], [1.0, -0.6]],
        ],
        // A shell.
        Medal::NoShellWasted => &[&[
            [0.0, 0.85], [-0.42, 0.85], [-0.42, -0.2], [0.0, -0.95], [0.42, -0.2], [0.42, 0.85], [-0.05, 0.85],
        ]],
        // Ripples.
        Medal::EchoesToSpare => &[
            &[[-0.7, -0.3], [-0.58, 0.0], [-0.7, 0.3]],
            &[[-0.25, -0.6], [-0.05, -0.22], [-0.05, 0.22], [-0.25, 0.6]],
            &[[0.25, -0.9], [0.52, -0.45], [0.62, 0.0], [0.52, 0.45], [0.25, 0.9]],
        ],
        // A pointer.
        Medal::FewDrags => &[
            &[[-0.5, 0.0], [-0.5, -0.85], [0.68, 0.28], [0.0, 0.3], [-0.5, 0.75], [-0.5, -0.05]],
            &[[0.0, 0.3], [0.32, 0.95]],
        ],
    }
}
