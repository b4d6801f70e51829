//! Cones as light, cut by the same code that decides who is seen.

use super::canvas::Canvas;
use super::screen::Color32;
use super::theme::{self, dim, fade};
use super::viewport::Viewport;
use crate::collision::Walls;
use crate::frame::{Cone, ConeKind, Frame, Mood};
use crate::geometry::{DVec2, Sector};

/// How far a drawn curve may stray from the true one, in points.
const CURVE_ERROR: f64 = 0.15;
/// A wall as long as a cone's range is cut into this many pieces, so that the light along it
/// fades with true distance.
const PIECES_PER_RANGE: f64 = 8.0;

pub fn draw_light(canvas: &mut Canvas, view: &Viewport, frame: &Frame, walls: &Walls) {
    let space = frame.floor.space();
    let visible = view.visible();
    for cone in &frame.cones {
        let bounds = cone.swept.unwrap_or(cone.sector).bounds();
        let shifts: Vec<DVec2> = space
            .copies(bounds)
            .filter(|shift| bounds.moved(*shift).meets(&visible))
            .collect();
        if shifts.is_empty() {
            continue;
        }
        let light = Light {
            cone,
            tint: Tint::of(frame, cone),
            outline: lit_outline(view, walls, &cone.sector),
        };
        for shift in shifts {
            light.fill(canvas, view, shift);
            light.trace(canvas, view, shift);
        }
        if let Some(swept) = &cone.swept {
            draw_sweep_limits(canvas, view, walls, swept);
        }
    }
}

/// A line from each eye to the lit point of what it sees.
pub fn draw_sightlines(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    let space = frame.floor.space();
    let line_colour = theme::RED.lerp_to_gamma(theme::TEXT, 0.35);
    for cone in &frame.cones {
        for sighting in &cone.seen {
            let point = view.point(space.wrap(sighting.point));
            if cone.kind != ConeKind::Radar {
                canvas.line(view.point(cone.sector.apex()), point, 1.6, line_colour);
            }
            canvas.disc(point, 4.0, theme::RED);
            canvas.disc(point, 1.8, theme::TEXT);
        }
    }
}

struct Tint {
    colour: Color32,
    /// A camera's is 1.
    strength: f64,
}

impl Tint {
    fn of(frame: &Frame, cone: &Cone) -> Self {
        let (colour, strength) = match cone.kind {
            ConeKind::Radar => (theme::GREEN, 0.36),
            _ if !cone.seen.is_empty() => (theme::RED, 1.1),
            ConeKind::Patrol if owner_is_curious(frame, cone) => (theme::ORANGE, 0.9),
            ConeKind::Patrol => (theme::AMBER, 0.75),
            ConeKind::Camera => (theme::AMBER, 1.0),
        };
        Self { colour, strength }
    }
}

fn owner_is_curious(frame: &Frame, cone: &Cone) -> bool {
    let owner = frame.thing(cone.tag);
    owner.is_some_and(|owner| owner.mood == Mood::Curious)
}

/// The lit part of one cone. In a world that wraps it is drawn several times, each with a `shift`.
struct Light<'a> {
    cone: &'a Cone,
    tint: Tint,
    outline: Vec<DVec2>,
}

impl Light<'_> {
    fn fill(&self, canvas: &mut Canvas, view: &Viewport, shift: DVec2) {
        let range = self.cone.sector.range();
        let mut rim = Vec::with_capacity(self.outline.len() * 3);
        for (from, to) in edges(&self.outline) {
            let pieces = (from.distance(to) / range * PIECES_PER_RANGE) as u32 + 1;
            for index in 0..=pieces {
                let at = from.lerp(to, f64::from(index) / f64::from(pieces));
                rim.push((view.point(at + shift), self.colour_at(at)));
            }
        }
        let eye = self.cone.sector.apex();
        canvas.fan((view.point(eye + shift), self.colour_at(eye)), rim);
    }

    fn trace(&self, canvas: &mut Canvas, view: &Viewport, shift: DVec2) {
        let eye = self.cone.sector.apex();
        let is_full_circle = self.cone.sector.fov().degrees() == 360.0;
        let brightness = (0.25 + 0.6 * self.tint.strength as f32).min(1.0);
        let colour = dim(self.tint.colour, brightness);
        for (from, to) in edges(&self.outline) {
            // A full circle's two straight sides meet inside the light.
            if is_full_circle && (from == eye || to == eye) {
                continue;
            }
            let start = view.point(from + shift);
            canvas.line(start, view.point(to + shift), 1.2, colour);
        }
    }

    fn colour_at(&self, at: DVec2) -> Color32 {
        let sector = &self.cone.sector;
        // A radar is not light, and does not fade.
        let falloff = if self.cone.kind == ConeKind::Radar {
            0.7
        } else {
            at.distance(sector.apex()) / sector.range()
        };
        let opacity = self.tint.strength * (0.52 - 0.36 * falloff);
        let colour = fade(self.tint.colour, opacity);
        // Part of it adds to the floor, which keeps it warm over navy.
        colour.lerp_to_gamma(colour.additive(), 0.15)
    }
}

/// A faint line round all that a sweeping camera will see.
fn draw_sweep_limits(canvas: &mut Canvas, view: &Viewport, walls: &Walls, swept: &Sector) {
    let colour = fade(theme::AMBER, 0.17);
    for (from, to) in edges(&lit_outline(view, walls, swept)) {
        canvas.line(view.point(from), view.point(to), 1.0, colour);
    }
}

fn lit_outline(view: &Viewport, walls: &Walls, sector: &Sector) -> Vec<DVec2> {
    walls.lit(sector).outline(CURVE_ERROR / view.zoom)
}

/// Each corner of a closed outline, with the next.
fn edges(corners: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    (0..corners.len()).map(|index| (corners[index], corners[(index + 1) % corners.len()]))
}
