//! The moment in which a new screen or level comes out of the dark. It delays no input.

use crate::view::{Canvas, Color32, Vec2, theme, vec2};
use std::f32::consts::FRAC_PI_2;

const CONE_SECONDS: f64 = 0.38;
const FADE_SECONDS: f64 = 0.18;
/// In seconds. The slow frame in which a level loads must not use the reveal up.
const LONGEST_FRAME: f64 = 0.1;
/// In radians: the soft edge of the cone.
const PENUMBRA: f32 = 0.16;

#[derive(Default)]
pub struct Reveal {
    style: Style,
    seconds_left: f64,
}

#[derive(Default)]
enum Style {
    Cone,
    #[default]
    Fade,
}

impl Reveal {
    /// For going somewhere else: a cone of light opens from the top of the window.
    pub fn opening_cone() -> Self {
        Self {
            style: Style::Cone,
            seconds_left: CONE_SECONDS,
        }
    }

    /// For a jump in time at the same place.
    pub fn fade() -> Self {
        Self {
            style: Style::Fade,
            seconds_left: FADE_SECONDS,
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        self.seconds_left -= seconds.min(LONGEST_FRAME);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.seconds_left <= 0.0 {
            return;
        }
        match self.style {
            Style::Cone => draw_cone(canvas, 1.0 - (self.seconds_left / CONE_SECONDS) as f32),
            Style::Fade => {
                let dark = theme::fade(theme::NIGHT, self.seconds_left / FADE_SECONDS);
                canvas.block(canvas.screen, dark);
            }
        }
    }
}

/// `opened` is from 0 to 1.
fn draw_cone(canvas: &mut Canvas, opened: f32) {
    let apex = canvas.screen.center_top() - vec2(0.0, 20.0);
    let reach = 2.0 * canvas.screen.size().length();
    let half_angle = FRAC_PI_2 * opened * opened.sqrt();
    for side in [-1.0, 1.0] {
        let ray = |from_down: f32| apex + Vec2::angled(FRAC_PI_2 + side * from_down) * reach;
        let edge = ray(half_angle);
        let dark = [half_angle, (half_angle + FRAC_PI_2) / 2.0, FRAC_PI_2];
        canvas.fan(
            (apex, theme::NIGHT),
            dark.map(|angle| (ray(angle), theme::NIGHT)),
        );
        let glow = theme::fade(theme::AMBER, 0.3).additive();
        let inner = ray((half_angle - PENUMBRA).max(0.0));
        canvas.fan((apex, glow), [(edge, glow), (inner, Color32::TRANSPARENT)]);
        canvas.line(apex, edge, 2.0, theme::fade(theme::AMBER, 0.8));
    }
}
