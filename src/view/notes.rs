//! A scene's annotations.

use super::canvas::Canvas;
use super::font::Font;
use super::moment::Moment;
use super::screen::{Align2, Area, Color32, Mesh, Pos2, Vec2, is_narrow, vec2};
use super::shapes::{fill, trace};
use super::shaping::spaced_out;
use super::strokes;
use super::theme::{self, dim, fade};
use super::viewport::Viewport;
use super::wrapping;
use crate::frame::{CrowdBody, DrawLayer, Frame, Ink, Note, PropKind, Raster, Stroke};
use crate::geometry::{DVec2, Rect, Shape};

/// Rooms take these in turn.
const ROOM_TINTS: [Color32; 3] = [theme::OCEAN, theme::VIOLET, theme::LEAF];
/// The heights at which a room's name may go, as fractions from its top, best first.
const ROOM_NAME_HEIGHTS: [f32; 7] = [0.23, 0.77, 0.5, 0.1, 0.9, 0.36, 0.64];
/// How far down a label may be moved, in points, best first.
const LABEL_NUDGES: [f32; 7] = [0.0, -14.0, 14.0, -28.0, 28.0, -42.0, 42.0];

pub fn tint_rooms(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    let mut rooms_drawn = 0;
    for note in &frame.notes {
        if let Note::Room(bounds, _) = note {
            let tint = ROOM_TINTS[rooms_drawn % ROOM_TINTS.len()];
            canvas.block(view.rect(bounds), fade(tint, 0.045));
            canvas.frame(view.rect(bounds), 1.0, fade(tint, 0.3));
            rooms_drawn += 1;
        }
    }
}

pub fn draw_room_names(canvas: &mut Canvas, moment: &Moment, colour: Color32) {
    let Moment { frame, view, .. } = moment;
    let mut furniture = None;
    for note in &frame.notes {
        if let Note::Room(bounds, name) = note
            && view.rect(bounds).intersects(view.area)
        {
            let furniture = furniture.get_or_insert_with(|| furniture_areas(view, frame));
            draw_room_name(canvas, view.rect(bounds), name, furniture, colour);
        }
    }
}

/// What lies on the floor, under the things.
pub fn draw_on_floor(canvas: &mut Canvas, moment: &Moment) {
    let Moment { frame, view, .. } = moment;
    for note in &frame.notes {
        match note {
            Note::Wash(corners, paint) => draw_wash(canvas, view, corners, theme::wash(*paint)),
            Note::Shading(raster) => draw_raster(canvas, view, raster),
            Note::Crowd(bodies) => draw_crowd(canvas, view, bodies),
            Note::Danger(shape) => trace(canvas, view, shape, 1.2, fade(theme::ORANGE, 0.3)),
            Note::Path(places, stroke, ink) if is_on_floor(*stroke) => {
                draw_path(canvas, moment, view.points(places), *stroke, *ink);
            }
            _ => {}
        }
    }
}

/// Rails, routes, arrows and shapes, which go over all things but those overhead.
pub fn draw_over_things(canvas: &mut Canvas, moment: &Moment) {
    let frame = moment.frame;
    for view in &wrapping::views_of_floor(&moment.view, &frame.floor) {
        for note in &frame.notes {
            match note {
                Note::Picture(raster) => draw_raster(canvas, view, raster),
                Note::Filled(shape, ink) => draw_filled(canvas, view, shape, *ink),
                Note::Traced(shape, ink) => draw_traced(canvas, view, shape, *ink),
                Note::Path(places, stroke, ink) if !is_on_floor(*stroke) => {
                    draw_path(canvas, moment, view.points(places), *stroke, *ink);
                }
                _ => {}
            }
        }
    }
}

/// Each moves up or down a little if it would cover a thing overhead or an earlier label.
pub fn draw_labels(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    let mut taken = Vec::new();
    for thing in &frame.things {
        if thing.layer == DrawLayer::Overhead {
            let center = view.point(thing.at);
            taken.push(Area::from_center_size(center, Vec2::splat(20.0)));
        }
    }

    for note in &frame.notes {
        if let Note::Badge(at, text, ink) = note
            && view.area.contains(view.point(*at))
        {
            taken.push(draw_badge(
                canvas,
                view.point(*at),
                view.area,
                text,
                theme::ink(*ink),
            ));
        }
    }

    // A diagram has many labels, and on a narrow screen little room between them.
    let font = if frame.floor.setting.is_none() && is_narrow(canvas.screen) {
        Font::Small
    } else {
        Font::Body
    };
    let anchor = Align2::CENTER_CENTER;
    for note in &frame.notes {
        let Note::Label(at, text, ink) = note else {
            continue;
        };
        let wanted = view.point(*at);
        if !view.area.expand(40.0).contains(wanted) {
            continue;
        }
        let candidates = LABEL_NUDGES.map(|down| wanted + vec2(0.0, down));
        let at = canvas.free_spot_for_tag(candidates, anchor, view.area, text, font, &taken);
        taken.push(canvas.tag(at, anchor, view.area, text, font, theme::ink(*ink)));
    }
}

fn draw_badge(
    canvas: &mut Canvas,
    mut at: Pos2,
    within: Area,
    text: &str,
    colour: Color32,
) -> Area {
    let width = canvas.measure(text, Font::Small, f32::MAX).x + 10.0;
    at.x = at.x.min(within.right() - width / 2.0);
    at.x = at.x.max(within.left() + width / 2.0);
    let area = Area::from_center_size(at.round(), vec2(width.max(18.0), 18.0));
    canvas.plate(area, fade(theme::NIGHT, 0.8));
    canvas.text(
        area.center(),
        Align2::CENTER_CENTER,
        text,
        Font::Small,
        colour,
    );
    area
}

fn draw_wash(canvas: &mut Canvas, view: &Viewport, corners: &[DVec2], colour: Color32) {
    let mut mesh = Mesh::default();
    for patch in corners.chunks_exact(4) {
        let first = mesh.vertices.len() as u32;
        for corner in patch {
            mesh.colored_vertex(view.point(*corner), colour);
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first, first + 2, first + 3);
    }
    canvas.triangles(&mesh);
}

/// All that stays put, and so would hide a room's name for good.
fn furniture_areas(view: &Viewport, frame: &Frame) -> Vec<Area> {
    let mut areas = Vec::new();
    for thing in &frame.things {
        if thing.layer <= DrawLayer::Furniture {
            areas.push(view.rect(&thing.shape.bounds()));
        }
    }
    for prop in &frame.props {
        if matches!(prop.kind, PropKind::Medallion | PropKind::Ring) {
            areas.push(view.rect(&prop.area));
        }
    }
    areas
}

/// Writes a room's name on the first patch of it that has no furniture, if it fits.
fn draw_room_name(
    canvas: &mut Canvas,
    room: Area,
    name: &str,
    furniture: &[Area],
    colour: Color32,
) {
    let text = spaced_out(&name.to_uppercase());
    let size = canvas.measure(&text, Font::Small, f32::MAX);
    if size.x >= room.width() {
        return;
    }
    for height in ROOM_NAME_HEIGHTS {
        let patch = Area::from_center_size(room.lerp_inside(vec2(0.5, height)), size);
        if !furniture.iter().any(|piece| piece.intersects(patch)) {
            let at = patch.center();
            canvas.text(at, Align2::CENTER_CENTER, &text, Font::Small, colour);
            return;
        }
    }
}

fn draw_filled(canvas: &mut Canvas, view: &Viewport, shape: &Shape, ink: Ink) {
    let colour = theme::ink(ink);
    let is_small = view.length(shape.bounds().size().max_element()) < 24.0;
    let opacity = if is_small { 1.0 } else { 0.3 };
    fill(canvas, view, shape, fade(colour, opacity));
    trace(canvas, view, shape, 1.0, colour);
}

fn draw_traced(canvas: &mut Canvas, view: &Viewport, shape: &Shape, ink: Ink) {
    let opacity = if ink == Ink::Faint { 0.5 } else { 1.0 };
    let colour = fade(theme::ink(ink), opacity);
    trace(canvas, view, shape, theme::LINE, colour);
}

fn is_on_floor(stroke: Stroke) -> bool {
    matches!(stroke, Stroke::Hair | Stroke::Lane | Stroke::Cable)
}

fn draw_path(canvas: &mut Canvas, moment: &Moment, points: Vec<Pos2>, stroke: Stroke, ink: Ink) {
    let unit = moment.view.length(1.0);
    let [first, .., last] = points[..] else {
        return;
    };
    let colour = theme::ink(ink);
    match stroke {
        Stroke::Hair => canvas.path(points, 1.0, fade(colour, 0.16)),
        Stroke::Solid => canvas.path(points, 2.2, fade(colour, 0.75)),
        Stroke::Dashed => canvas.dashes(&points, theme::LINE, fade(colour, 0.8)),
        Stroke::Arrow => canvas.arrow(first, last, 2.2, colour),
        Stroke::Lane => strokes::lane(canvas, &points, unit, colour),
        Stroke::Cable => {
            let live = if ink == Ink::Faint {
                None
            } else {
                Some(colour)
            };
            strokes::cable(canvas, &points, unit, live, moment.backdrop_time());
        }
        Stroke::Aim => strokes::aim(canvas, &points, unit, colour, moment.now),
        Stroke::Dotted => strokes::dotted(canvas, &points, unit, colour),
        Stroke::Lightning => strokes::lightning(canvas, [first, last], unit, colour, moment.now),
        Stroke::Track => {
            canvas.line(first, last, 5.0, dim(colour, 0.6));
            canvas.disc(first, 3.5, colour);
            canvas.disc(last, 3.5, colour);
        }
    }
}

/// Each run of like cells in a row is one rectangle.
fn draw_raster(canvas: &mut Canvas, view: &Viewport, raster: &Raster) {
    let cell_size = raster.cell_size();
    let corner = |column: usize, row: usize| {
        raster.area.min() + DVec2::new(column as f64, row as f64) * cell_size
    };
    let rows = raster.cells.chunks(raster.columns.max(1) as usize);
    for (row, cells) in rows.enumerate() {
        let mut column = 0;
        for run in cells.chunk_by(|a, b| a == b) {
            let end = column + run.len();
            if let Some(colour) = cell_colour(raster, run[0]) {
                let bounds = Rect::spanning(corner(column, row), corner(end, row + 1));
                canvas.block(view.rect(&bounds), colour);
            }
            column = end;
        }
    }
}

/// A clear cell has none.
fn cell_colour(raster: &Raster, cell: u8) -> Option<Color32> {
    let index = usize::from(cell).checked_sub(1)?;
    let paint = raster.palette.get(index)?;
    Some(theme::paint(*paint))
}

fn draw_crowd(canvas: &mut Canvas, view: &Viewport, bodies: &[CrowdBody]) {
    let faint = dim(theme::OCEAN, 0.7);
    // Squares go over discs, so that a small body is not lost under a large one.
    let mut squares = Vec::with_capacity(bodies.len());
    for body in bodies {
        let area = view.rect(&body.bounds);
        let colour = match body.ink {
            Ink::Faint => faint,
            ink => theme::ink(ink),
        };
        // Below a few pixels nobody can tell a circle from a square, which has fewer triangles.
        if body.round && area.width() > 3.5 {
            canvas.disc(area.center(), area.width() / 2.0, colour);
        } else {
            let size = area.size().max(Vec2::splat(0.8));
            squares.push((Area::from_center_size(area.center(), size), colour));
        }
    }
    for (square, colour) in squares {
        canvas.block(square, colour);
    }
}
