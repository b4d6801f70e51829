//! Gains, drawn as a ring of bars round a camera, or as dots along the walls.

use crate::aim::Gain;
use crate::editor::measures::clear_of_edges;
use crate::frame::{Frame, Ink, Note, Stroke};
use crate::geometry::{DVec2, Shape, short};
use crate::level::Camera;

// In points.
const RING_RADIUS: f64 = 40.0;
const LONGEST_BAR: f64 = 44.0;
const LARGEST_DOT: f64 = 4.0;
const SMALLEST_DOT: f64 = 1.2;
const MARK_RADIUS: f64 = 9.0;
const ARROW_LENGTH: f64 = 30.0;
/// From an arrow's tip to the middle of its badge, across and up.
const BADGE_GAP: DVec2 = DVec2::new(52.0, 24.0);

const DEGREES_A_BAR: usize = 6;
/// What adds this share of the most is drawn in the colour of the best.
const NEARLY_BEST: f64 = 0.95;
/// As a share of the camera's whole cone. A smaller difference is only noise.
const LEAST_GAIN: f64 = 0.001;

pub struct GainPainter<'a> {
    pub frame: &'a mut Frame,
    pub gains: &'a [Gain],
    /// As it is now.
    pub camera: &'a Camera,
    /// The percentage of the floor that it adds now, as the panel gives it.
    pub adds: f64,
    pub floor_area: f64,
    /// Of a point on the screen, in world units.
    pub point_size: f64,
}

impl GainPainter<'_> {
    /// There must be a gain for each degree, or none yet.
    pub fn ring(&mut self) {
        let Some(best) = self.best() else {
            return;
        };
        let ring = Shape::disc(best.at, RING_RADIUS * self.point_size);
        self.frame.notes.push(Note::Traced(ring, Ink::Faint));
        for &gain in self.gains.iter().step_by(DEGREES_A_BAR) {
            let share = gain.area / best.area;
            let length = share * LONGEST_BAR;
            if length >= 1.0 {
                self.ray(gain, RING_RADIUS, length, Stroke::Solid, ink_for(share));
            }
        }

        let degrees = self.camera.lens.facing.wrapped().degrees().round();
        let own = self.gains[degrees as usize % self.gains.len()];
        let now = format!("This way it adds {}", percent(self.adds));
        if best.area - own.area < self.least_area() {
            self.mark(own, RING_RADIUS + LONGEST_BAR, "best".to_owned());
            self.frame.hud.tip = format!("{now}, and no facing adds more");
        } else {
            let most = self.percent_of(best);
            let facing = short(best.facing.degrees(), 0);
            self.mark(best, RING_RADIUS + LONGEST_BAR, format!("best: {most}"));
            self.frame.hud.tip = format!("{now}. Facing {facing}°, it would add {most}");
        }
    }

    pub fn places(&mut self) {
        let Some(best) = self.best() else {
            return;
        };
        for gain in self.gains {
            let share = gain.area / best.area;
            // Most places add something, so the differences are stretched.
            let radius = LARGEST_DOT * share.powi(3);
            if radius >= SMALLEST_DOT {
                let dot = Shape::disc(gain.at, radius * self.point_size);
                self.frame.notes.push(Note::Filled(dot, ink_for(share)));
            }
        }
        let mark = Shape::disc(best.at, MARK_RADIUS * self.point_size);
        self.frame.notes.push(Note::Traced(mark, Ink::Good));
        let most = self.percent_of(best);
        self.mark(best, MARK_RADIUS, format!("best: {most}"));
        self.frame.hud.tip = format!(
            "Here it adds {}. At ({}, {}), facing {}°, it would add {most}",
            percent(self.adds),
            short(best.at.x, 1),
            short(best.at.y, 1),
            short(best.facing.degrees(), 0)
        );
    }

    /// `None` if nothing would add anything, and then it says so.
    fn best(&mut self) -> Option<Gain> {
        let best = Gain::best_of(self.gains)?;
        if best.area < self.least_area() {
            self.frame.hud.tip = "All that it could see is seen already".to_owned();
            return None;
        }
        Some(best)
    }

    fn least_area(&self) -> f64 {
        let lens = self.camera.lens;
        let cone_area = lens.range * lens.range * lens.fov.radians() / 2.0;
        cone_area.min(self.floor_area) * LEAST_GAIN
    }

    fn percent_of(&self, gain: Gain) -> String {
        percent(gain.area / self.floor_area * 100.0)
    }

    /// An arrow that begins so many points out. Its badge is to one side, since the camera's
    /// handles lie along the arrow once it faces that way.
    fn mark(&mut self, best: Gain, start: f64, text: String) {
        self.ray(best, start, ARROW_LENGTH, Stroke::Arrow, Ink::Good);
        let ahead = best.facing.direction();
        let to_middle = self.frame.floor.area.center() - best.at;
        let side = ahead.perp() * ahead.perp_dot(to_middle).signum();
        let offset = ahead * (start + ARROW_LENGTH) + side * BADGE_GAP;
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
        Ink::Plain
    }
}

/// On a large floor, all that one camera adds is a fraction of a point.
fn percent(percentage: f64) -> String {
    let decimals = if percentage < 1.0 { 2 } else { 1 };
    format!("{percentage:.decimals$}%")
}
