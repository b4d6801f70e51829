//! Gains, drawn as a ring of bars round a camera, or as dots along the walls.

use crate::aim::Gain;
use crate::editor::measures::clear_of_edges;
use crate::frame::{Frame, Ink, Note, Stroke};
use crate::geometry::{Angle, DVec2, Shape, short};

// In points.
const RING_RADIUS: f64 = 40.0;
const LONGEST_BAR: f64 = 34.0;
const LARGEST_DOT: f64 = 3.2;
const SMALLEST_DOT: f64 = 0.7;
const MARK_RADIUS: f64 = 9.0;
const ARROW_LENGTH: f64 = 30.0;
/// From an arrow's tip to the middle of its badge, across and up.
const BADGE_GAP: DVec2 = DVec2::new(44.0, 15.0);

const DEGREES_A_BAR: usize = 6;
/// What adds this share of the most is drawn in the colour of the best.
const NEARLY_BEST: f64 = 0.95;
/// In points of the floor's percentage. A smaller difference is only noise.
const LEAST_GAIN: f64 = 0.03;

pub struct GainPainter<'a> {
    pub frame: &'a mut Frame,
    pub gains: &'a [Gain],
    pub floor_area: f64,
    /// Of a point on the screen, in world units.
    pub point_size: f64,
}

impl GainPainter<'_> {
    /// There must be a gain for each degree, or none yet. `facing` is the camera's own.
    pub fn ring(&mut self, facing: Angle) {
        let Some(mut best) = self.best() else {
            return;
        };
        let own = self.gains[facing.wrapped().degrees().round() as usize % self.gains.len()];
        if self.percentage(best) - self.percentage(own) < LEAST_GAIN {
            best = own;
        }
        let ring = Shape::disc(best.at, RING_RADIUS * self.point_size);
        self.frame.notes.push(Note::Traced(ring, Ink::Faint));
        for &gain in self.gains.iter().step_by(DEGREES_A_BAR) {
            let share = gain.area / best.area;
            if share * LONGEST_BAR >= 1.0 {
                self.ray(
                    gain,
                    RING_RADIUS,
                    share * LONGEST_BAR,
                    Stroke::Solid,
                    ink_for(share),
                );
            }
        }
        self.mark(best, RING_RADIUS + LONGEST_BAR);
        self.frame.hud.tip = format!("This way it adds {:.1}%", self.percentage(own));
        if best == own {
            self.frame.hud.tip += ", and no facing adds more";
        } else {
            self.frame.hud.tip += &format!(". {}", self.advice("Facing", best));
        }
    }

    pub fn places(&mut self) {
        let Some(best) = self.best() else {
            return;
        };
        for gain in self.gains {
            let share = gain.area / best.area;
            // Most places add something, so the differences are stretched.
            let radius = LARGEST_DOT * share.powi(4);
            if radius >= SMALLEST_DOT {
                let dot = Shape::disc(gain.at, radius * self.point_size);
                self.frame.notes.push(Note::Filled(dot, ink_for(share)));
            }
        }
        let mark = Shape::disc(best.at, MARK_RADIUS * self.point_size);
        self.frame.notes.push(Note::Traced(mark, Ink::Good));
        self.mark(best, MARK_RADIUS);
        let place = format!(
            "At ({}, {}), facing",
            short(best.at.x, 1),
            short(best.at.y, 1)
        );
        self.frame.hud.tip = self.advice(&place, best);
    }

    /// `None` if nothing would add anything, and then it says so.
    fn best(&mut self) -> Option<Gain> {
        let best = Gain::best_of(self.gains)?;
        if self.percentage(best) < LEAST_GAIN {
            self.frame.hud.tip = "All that it could see is seen already".to_owned();
            return None;
        }
        Some(best)
    }

    fn percentage(&self, gain: Gain) -> f64 {
        gain.area / self.floor_area * 100.0
    }

    fn advice(&self, opening: &str, best: Gain) -> String {
        let facing = short(best.facing.degrees(), 0);
        format!(
            "{opening} {facing}°, it would add {:.1}%",
            self.percentage(best)
        )
    }

    /// An arrow that begins so many points out, and its badge.
    fn mark(&mut self, best: Gain, start: f64) {
        self.ray(best, start, ARROW_LENGTH, Stroke::Arrow, Ink::Good);
        let offset = best.facing.direction() * (BADGE_GAP + start + ARROW_LENGTH);
        let text = format!("best +{:.1}%", self.percentage(best));
        let at = best.at + offset * self.point_size;
        let at = clear_of_edges(at, self.frame, self.point_size);
        self.frame.notes.push(Note::Badge(at, text, Ink::Good));
    }

    /// `start` and `length` are in points.
    fn ray(&mut self, gain: Gain, start: f64, length: f64, stroke: Stroke, ink: Ink) {
        let step = gain.facing.direction() * self.point_size;
        let from = gain.at + step * start;
        let line = Note::line(from, from + step * length, stroke, ink);
        self.frame.notes.push(line);
    }
}

fn ink_for(share_of_best: f64) -> Ink {
    if share_of_best >= NEARLY_BEST {
        Ink::Good
    } else {
        Ink::Faint
    }
}
