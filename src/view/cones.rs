//! Cones: the light that they cast, the haze in them, and their rims.

use super::art::Art;
use super::canvas::Canvas;
use super::moment::{Beam, Moment};
use super::noise::noise;
use super::screen::{Color32, Mesh, Vertex, flip_y, pos2};
use super::theme::{self, fade, pale, shade};
use crate::frame::ConeKind;
use crate::geometry::{DVec2, Rect, Shape, xy};

const WARM_AMBER: Color32 = theme::hex(0xFFA040);
/// With more cones than this in view, none has dust.
const MOST_DUSTY_CONES: usize = 16;
/// In the whole circle round an eye. Only those that are lit show.
const MOTES: u32 = 70;

/// It brings out the floor's own colour.
pub fn draw_light(canvas: &mut Canvas, moment: &Moment) {
    for beam in &moment.beams {
        let light = shade(pale(warmed(beam.colour), 0.1), 0.52).additive();
        fill_with_rays(canvas, moment, beam, light);
    }
}

/// A wash over the lit floor, which keeps a cone's own colour on a floor of any other.
pub fn draw_haze(canvas: &mut Canvas, moment: &Moment) {
    for beam in &moment.beams {
        let opacity = match beam.cone.kind {
            ConeKind::Radar => 0.3,
            // They are many and overlap, and shells must show through them.
            ConeKind::Tank => 0.27,
            _ => 0.36,
        };
        let haze = fade(warmed(beam.colour), opacity);
        fill_with_rays(canvas, moment, beam, haze);
    }
    for beam in &moment.beams {
        if beam.cone.kind == ConeKind::Radar {
            draw_pulses(canvas, moment, beam);
        } else if moment.beams.len() <= MOST_DUSTY_CONES {
            draw_dust(canvas, moment, beam);
        }
    }
    draw_rims(canvas, moment, 0.1);
}

/// Amber light turns green on a green floor, unless it is a little redder than its rim.
fn warmed(colour: Color32) -> Color32 {
    if colour == theme::AMBER {
        WARM_AMBER
    } else {
        colour
    }
}

/// In one even colour, for a diagram.
pub fn draw_flat(canvas: &mut Canvas, moment: &Moment) {
    for beam in &moment.beams {
        let colour = fade(beam.colour, 0.3);
        for &shift in &beam.shifts {
            let corner = |at: DVec2| (moment.view.point(at + shift), colour);
            let rim = beam.outline.iter().chain(beam.outline.first());
            canvas.fan(corner(beam.cone.sector.apex()), rim.copied().map(corner));
        }
    }
    draw_rims(canvas, moment, 0.17);
}

/// A line from each eye to the lit point of what it sees.
pub fn draw_sightlines(canvas: &mut Canvas, moment: &Moment) {
    let view = &moment.view;
    let line_colour = fade(pale(theme::RED, 0.45), 0.8);
    for cone in &moment.frame.cones {
        // A hacked camera or a radar sees many things, and marks show those that count.
        if matches!(cone.kind, ConeKind::Hacked | ConeKind::Radar) {
            continue;
        }
        let eye = cone.sector.apex();
        for sighting in &cone.seen {
            for shift in moment.copies(Rect::spanning(eye, sighting.point)) {
                let point = view.point(sighting.point + shift);
                canvas.line(view.point(eye + shift), point, 1.3, line_colour);
                canvas.glow(point, 13.0, theme::RED);
                canvas.disc(point, 2.2, theme::TEXT);
            }
        }
    }
}

fn fill_with_rays(canvas: &mut Canvas, moment: &Moment, beam: &Beam, color: Color32) {
    let eye = beam.cone.sector.apex();
    // A little over the range, so that the rim never wraps round to the texture's far side.
    let width = beam.cone.sector.range() * 2.02;
    let mut mesh = Mesh::default();
    for &shift in &beam.shifts {
        let first = mesh.vertices.len() as u32;
        for &at in std::iter::once(&eye).chain(&beam.outline) {
            mesh.vertices.push(Vertex {
                pos: moment.view.point(at + shift),
                uv: pos2(0.5, 0.5) + flip_y((at - eye) / width),
                color,
            });
        }
        let corners = beam.outline.len() as u32;
        for index in 0..corners {
            mesh.add_triangle(first, first + 1 + index, first + 1 + (index + 1) % corners);
        }
    }
    canvas.textured(&Art::Beam.texture(f32::MAX), &mesh);
}

/// `sweep_opacity` is that of the line round all that a sweeping camera will see.
fn draw_rims(canvas: &mut Canvas, moment: &Moment, sweep_opacity: f64) {
    let view = &moment.view;
    for beam in &moment.unlit_beams {
        let sector = beam.cone.swept.unwrap_or(beam.cone.sector);
        let mut outline = view.points(&moment.outline_of(&moment.walls.lit(&sector)));
        outline.extend(outline.first().copied());
        let eye = (view.point(sector.apex()), fade(theme::AMBER, 0.2));
        let rim = outline.iter().map(|&at| (at, fade(theme::AMBER, 0.07)));
        canvas.fan(eye, rim);
        canvas.dashes(&outline, 1.8, fade(theme::AMBER, 0.85));
    }
    for beam in &moment.beams {
        if let Some(swept) = &beam.cone.swept {
            let colour = fade(theme::AMBER, sweep_opacity);
            for (from, to) in edges(&moment.outline_of(&moment.walls.lit(swept))) {
                canvas.line(view.point(from), view.point(to), 1.0, colour);
            }
        }
        for &shift in &beam.shifts {
            draw_rim(canvas, moment, beam, shift);
        }
    }
}

fn draw_rim(canvas: &mut Canvas, moment: &Moment, beam: &Beam, shift: DVec2) {
    let eye = beam.cone.sector.apex();
    let is_full_circle = beam.cone.sector.fov().degrees() == 360.0;
    let colour = match beam.cone.kind {
        ConeKind::Radar => shade(beam.colour, 0.75),
        _ => pale(beam.colour, 0.2),
    };
    for (from, to) in edges(&beam.outline) {
        // A full circle's two straight sides meet inside the light.
        if !is_full_circle || (from != eye && to != eye) {
            let start = moment.view.point(from + shift);
            canvas.line(start, moment.view.point(to + shift), 1.3, colour);
        }
    }
}

fn draw_dust(canvas: &mut Canvas, moment: &Moment, beam: &Beam) {
    let sector = &beam.cone.sector;
    let seed = beam.cone.tag.0;
    for mote in 0..MOTES {
        let random = |index| f64::from(noise(seed, mote * 4 + index));
        let phase = moment.backdrop_time() * 0.006 * (0.5 + random(2)) + random(3) * 60.0;
        let home = (xy(random(0), random(1)) * 2.0 - 1.0) * sector.range();
        let at = sector.apex() + home + xy(phase.sin(), (phase * 0.7).cos()) * 0.6;
        if beam.lit.sees(&Shape::dot(at)).is_some() {
            let glint = fade(pale(beam.colour, 0.6), 0.65 + 0.35 * (phase * 5.0).sin());
            let radius = moment.view.length(0.06 + 0.07 * random(2));
            canvas.glow(moment.view.point(at), radius, glint);
        }
    }
}

/// Arcs that run out along a radar's beam, and stop at its shadows.
fn draw_pulses(canvas: &mut Canvas, moment: &Moment, beam: &Beam) {
    const PULSES: u32 = 3;
    const CHORDS: u32 = 72;
    let sector = &beam.cone.sector;
    for pulse in 0..PULSES {
        let along = (moment.now / 150.0 + f64::from(pulse) / f64::from(PULSES)).fract();
        let colour = fade(beam.colour, 0.4 * (1.0 - along));
        let mut arc = Vec::new();
        for index in 0..=CHORDS {
            let across = f64::from(index) / f64::from(CHORDS) - 0.5;
            arc.push(sector.apex().lerp(sector.rim(sector.fov() * across), along));
        }
        for lit in arc.split(|at| beam.lit.sees(&Shape::dot(*at)).is_none()) {
            for &shift in &beam.shifts {
                let points = lit.iter().map(|&at| moment.view.point(at + shift));
                canvas.path(points.collect(), 1.2, colour);
            }
        }
    }
}

/// Each corner of a closed outline, with the next.
fn edges(corners: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    (0..corners.len()).map(|index| (corners[index], corners[(index + 1) % corners.len()]))
}
