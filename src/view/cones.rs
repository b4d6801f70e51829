//! Cones as light, cut by the same code that decides who is seen.

use super::theme::*;
use super::{Canvas, Viewport};
use crate::collision::Walls;
use crate::frame::{ConeKind, Frame, Mood};
use crate::geometry::DVec2;

/// How far a drawn curve may stray from the true one, in points.
const SMOOTHNESS: f64 = 0.15;

pub(super) fn light(canvas: &mut Canvas, view: &Viewport, frame: &Frame, walls: &Walls) {
    let (space, visible) = (frame.floor.space(), view.visible());
    for cone in &frame.cones {
        let (eye, range) = (cone.sector.apex(), cone.sector.range());
        let bounds = cone.swept.unwrap_or(cone.sector).bounds();
        let shifts: Vec<DVec2> = space
            .copies(bounds)
            .filter(|shift| bounds.moved(*shift).meets(&visible))
            .collect();
        if shifts.is_empty() {
            continue;
        }
        let (colour, strength) = match cone.kind {
            ConeKind::Radar => (GREEN, 0.36),
            _ if !cone.seen.is_empty() => (RED, 1.1),
            ConeKind::Patrol
                if frame
                    .thing(cone.tag)
                    .is_some_and(|thing| thing.mood == Mood::Curious) =>
            {
                (ORANGE, 0.9)
            }
            ConeKind::Patrol => (AMBER, 0.75),
            ConeKind::Camera => (AMBER, 1.0),
        };
        let shade = |at: DVec2| {
            // A radar is not light, and does not fade.
            let out = if cone.kind == ConeKind::Radar {
                0.7
            } else {
                at.distance(eye) / range
            };
            let light = fade(colour, strength * (0.52 - 0.36 * out));
            // Part of it adds to the floor, which keeps it warm over navy.
            light.lerp_to_gamma(light.additive(), 0.15)
        };
        let outline = walls.lit(&cone.sector).outline(SMOOTHNESS / view.zoom);
        let edges = || outline.iter().zip(outline.iter().cycle().skip(1));
        for shift in shifts {
            // Long walls are cut up so that the light fades with true distance along them.
            let rim = edges().flat_map(|(from, to)| {
                let cuts = (from.distance(*to) / range * 8.0) as u32 + 1;
                (0..=cuts).map(move |cut| from.lerp(*to, f64::from(cut) / f64::from(cuts)))
            });
            canvas.fan(
                (view.point(eye + shift), shade(eye)),
                rim.map(|at| (view.point(at + shift), shade(at))),
            );
            let is_seam = |from: &DVec2, to: &DVec2| {
                cone.sector.fov().degrees() == 360.0 && (*from == eye || *to == eye)
            };
            for (from, to) in edges().filter(|(from, to)| !is_seam(from, to)) {
                canvas.line(
                    view.point(*from + shift),
                    view.point(*to + shift),
                    1.2,
                    dim(colour, (0.25 + 0.6 * strength as f32).min(1.0)),
                );
            }
        }
        if let Some(swept) = cone.swept {
            let limits: Vec<_> = walls
                .lit(&swept)
                .outline(SMOOTHNESS / view.zoom)
                .iter()
                .map(|at| view.point(*at))
                .collect();
            for (from, to) in limits.iter().zip(limits.iter().cycle().skip(1)) {
                canvas.line(*from, *to, 1.0, fade(AMBER, 0.17));
            }
        }
    }
}

/// A line from each eye to the lit point of what it sees.
pub(super) fn sightlines(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    for cone in &frame.cones {
        for sighting in &cone.seen {
            let point = view.point(frame.floor.space().wrap(sighting.point));
            if cone.kind != ConeKind::Radar {
                canvas.line(
                    view.point(cone.sector.apex()),
                    point,
                    1.6,
                    RED.lerp_to_gamma(TEXT, 0.35),
                );
            }
            canvas.disc(point, 4.0, RED);
            canvas.disc(point, 1.8, TEXT);
        }
    }
}
