//! The lines of Blind Spot and of tanks. Places are on the screen, and `now` is in ticks.

use super::canvas::Canvas;
use super::noise::noise;
use super::screen::{Color32, Pos2, Vec2};
use super::theme::{self, fade, pale, shade};

/// However long a line is, it has no more marks along it than this.
const MOST_MARKS: usize = 1500;

/// A track with arrowheads, which point the way that it goes. `unit` is points to the world unit.
pub fn lane(canvas: &mut Canvas, points: &[Pos2], unit: f32, colour: Color32) {
    let size = (unit * 0.13).max(2.0);
    canvas.path(points.to_vec(), unit * 0.7, theme::shadow(0.12));
    for (at, way) in along(points, (unit * 0.9).max(12.0), 0.0) {
        // It keeps to its right, so that a lane that goes there and back shows both ways.
        let tip = at - way.rot90() * size * 1.2 + way * size;
        let back = tip - way * size;
        let barbs = vec![back + way.rot90() * size, tip, back - way.rot90() * size];
        canvas.path(barbs, unit * 0.05, fade(colour, 0.5));
    }
}

/// With pulses that run along it, unless it is dead.
pub fn cable(canvas: &mut Canvas, points: &[Pos2], unit: f32, live: Option<Color32>, now: f64) {
    canvas.path(points.to_vec(), unit * 0.17, fade(theme::OUTLINE, 0.75));
    let Some(colour) = live else { return };
    canvas.path(points.to_vec(), unit * 0.06, shade(colour, 0.6));
    for (at, _) in along(points, unit * 2.5, (now / 50.0).fract() as f32) {
        canvas.glow(at, unit * 0.38, colour);
    }
}

/// Dashes that march to where the shell will land. They are edged in dark, since they mostly cross
/// a cone of their own colour.
pub fn aim(canvas: &mut Canvas, points: &[Pos2], unit: f32, colour: Color32, now: f64) {
    canvas.path(points.to_vec(), unit * 0.26, fade(colour, 0.3));
    canvas.path(points.to_vec(), unit * 0.16, fade(shade(colour, 0.25), 0.8));
    for (at, way) in along(points, unit * 0.55, (now / 8.0).fract() as f32) {
        canvas.line(at - way * unit * 0.3, at, unit * 0.08, pale(colour, 0.45));
    }
    if let Some(&end) = points.last() {
        canvas.glow(end, unit * 0.7, colour);
        canvas.disc(end, unit * 0.08, theme::TEXT);
    }
}

pub fn dotted(canvas: &mut Canvas, points: &[Pos2], unit: f32, colour: Color32) {
    for (at, _) in along(points, (unit * 0.4).max(6.0), 0.0) {
        canvas.disc(at, unit * 0.04, fade(pale(colour, 0.3), 0.6));
    }
}

pub fn lightning(canvas: &mut Canvas, [from, to]: [Pos2; 2], unit: f32, colour: Color32, now: f64) {
    const KINKS: u32 = 16;
    let across = (to - from).normalized().rot90() * unit * 0.5;
    let seed = (now / 3.0) as u32;
    let mut corners = Vec::new();
    for kink in 0..=KINKS {
        let share = kink as f32 / KINKS as f32;
        let slack = (share * (1.0 - share) * 4.0).sqrt();
        corners.push(from.lerp(to, share) + across * slack * (noise(seed, kink) - 0.5));
    }
    for &corner in &corners {
        canvas.glow(corner, unit * 0.8, fade(colour, 0.35));
    }
    canvas.path(corners.clone(), unit * 0.11, colour);
    canvas.path(corners, unit * 0.04, Color32::WHITE);
}

/// Places so many points apart on a line, each with the unit vector onward. The first is `phase` of
/// a gap from the start.
fn along(points: &[Pos2], gap: f32, phase: f32) -> Vec<(Pos2, Vec2)> {
    let mut places = Vec::new();
    let mut next = gap * phase;
    for ends in points.windows(2) {
        let length = ends[0].distance(ends[1]);
        let way = (ends[1] - ends[0]).normalized();
        while next < length && places.len() < MOST_MARKS {
            places.push((ends[0] + way * next, way));
            next += gap;
        }
        next = (next - length).max(0.0);
    }
    places
}
