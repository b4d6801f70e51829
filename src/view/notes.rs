//! A scene's annotations.

use super::theme::*;
use super::things::{fill, trace};
use super::{Align2, Area, Canvas, Font, Mesh, Vec2, Viewport, vec2};
use crate::frame::{CrowdBody, Frame, Ink, Look, Note, Raster, Stroke};
use crate::geometry::{DVec2, Rect};

/// What lies on the floor.
pub(super) fn under(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    let mut rooms = 0;
    for note in &frame.notes {
        match note {
            Note::Room(area, name) => {
                let area = view.rect(area);
                canvas.block(area, fade([OCEAN, VIOLET, LEAF][rooms % 3], 0.045));
                room_name(canvas, view, frame, area, name);
                rooms += 1;
            }
            Note::Shading(raster) => cells(canvas, view, raster),
            Note::Crowd(specks) => crowd(canvas, view, specks),
            Note::Path(points, Stroke::Hair, hue) => canvas.path(
                points.iter().map(|at| view.point(*at)).collect(),
                1.0,
                fade(ink(*hue), 0.16),
            ),
            _ => {}
        }
    }
}

/// Writes a room's name on the first patch of it that has no furniture.
fn room_name(canvas: &mut Canvas, view: &Viewport, frame: &Frame, room: Area, name: &str) {
    let spaced: String = name
        .to_uppercase()
        .chars()
        .flat_map(|letter| [letter, '\u{2009}'])
        .collect();
    let size = canvas.measure(&spaced, Font::Small, f32::MAX);
    let patches = [0.23, 0.77, 0.5, 0.1, 0.9, 0.36, 0.64]
        .map(|down| Area::from_center_size(room.lerp_inside(vec2(0.5, down)), size));
    let furniture = || {
        frame
            .things
            .iter()
            .filter(|thing| thing.look <= Look::Plant)
            .map(|thing| view.rect(&thing.shape.bounds()))
    };
    if size.x < room.width()
        && room.intersects(view.area)
        && let Some(patch) = patches
            .into_iter()
            .find(|patch| furniture().all(|piece| !piece.intersects(*patch)))
    {
        canvas.text(
            patch.center(),
            Align2::CENTER_CENTER,
            &spaced,
            Font::Small,
            dim(FAINT, 0.5),
        );
    }
}

/// Rails, routes and arrows, which go under the cameras.
pub(super) fn lines(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    for note in &frame.notes {
        match note {
            Note::Picture(raster) => cells(canvas, view, raster),
            Note::Filled(shape, hue) => {
                let small = view.length(shape.bounds().size().max_element()) < 24.0;
                fill(
                    canvas,
                    view,
                    shape,
                    fade(ink(*hue), if small { 1.0 } else { 0.3 }),
                );
                trace(canvas, view, shape, 1.0, ink(*hue));
            }
            Note::Traced(shape, hue) => trace(
                canvas,
                view,
                shape,
                LINE,
                fade(ink(*hue), if *hue == Ink::Faint { 0.5 } else { 1.0 }),
            ),
            Note::Path(points, stroke, hue) => {
                let (points, colour): (Vec<_>, _) =
                    (points.iter().map(|at| view.point(*at)).collect(), ink(*hue));
                match (stroke, &points[..]) {
                    (Stroke::Solid, _) => canvas.path(points, 2.2, fade(colour, 0.75)),
                    (Stroke::Dashed, _) => canvas.dashes(&points, LINE, fade(colour, 0.8)),
                    (Stroke::Arrow, &[from, .., to]) => canvas.arrow(from, to, 2.2, colour),
                    (Stroke::Track, &[from, .., to]) => {
                        canvas.line(from, to, 5.0, dim(colour, 0.6));
                        [from, to]
                            .into_iter()
                            .for_each(|end| canvas.disc(end, 3.5, colour));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

/// Each moves up or down a little if it would cover a camera or an earlier label.
pub(super) fn labels(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    let cameras = frame
        .things
        .iter()
        .filter(|thing| thing.look == Look::Camera);
    let mut taken: Vec<Area> = cameras
        .map(|camera| Area::from_center_size(view.point(camera.at), Vec2::splat(20.0)))
        .collect();
    for note in &frame.notes {
        if let Note::Label(at, text, hue) = note
            && view.area.expand(40.0).contains(view.point(*at))
        {
            let places = [0.0, -14.0, 14.0, -28.0, 28.0, -42.0, 42.0]
                .map(|down| view.point(*at) + vec2(0.0, down));
            let place = canvas.clear_place(places, Align2::CENTER_CENTER, view.area, text, &taken);
            taken.push(canvas.tag(
                place,
                Align2::CENTER_CENTER,
                view.area,
                text,
                Font::Body,
                ink(*hue),
            ));
        }
    }
}

/// Each run of like cells in a row is one rectangle.
fn cells(canvas: &mut Canvas, view: &Viewport, raster: &Raster) {
    let (mut mesh, size) = (Mesh::default(), raster.cell_size());
    for (row, cells) in raster
        .cells
        .chunks(raster.columns.max(1) as usize)
        .enumerate()
    {
        let mut column = 0;
        for run in cells.chunk_by(|a, b| a == b) {
            let corner = |column: usize, row: usize| {
                raster.area.min() + DVec2::new(column as f64, row as f64) * size
            };
            if let Some(colour) = usize::from(run[0])
                .checked_sub(1)
                .and_then(|place| raster.palette.get(place))
            {
                mesh.add_colored_rect(
                    view.rect(&Rect::spanning(
                        corner(column, row),
                        corner(column + run.len(), row + 1),
                    )),
                    paint(*colour),
                );
            }
            column += run.len();
        }
    }
    canvas.mesh(mesh);
}

fn crowd(canvas: &mut Canvas, view: &Viewport, specks: &[CrowdBody]) {
    let mut tiny = Mesh::default();
    for speck in specks {
        let (area, colour) = (
            view.rect(&speck.bounds),
            if speck.ink == Ink::Faint {
                dim(OCEAN, 0.7)
            } else {
                ink(speck.ink)
            },
        );
        // Below a few pixels nobody can tell a circle from a square, and triangles are the cost.
        if speck.round && area.width() > 3.5 {
            canvas.disc(area.center(), area.width() / 2.0, colour);
        } else {
            tiny.add_colored_rect(
                Area::from_center_size(area.center(), area.size().max(Vec2::splat(0.8))),
                colour,
            );
        }
    }
    canvas.mesh(tiny);
}
