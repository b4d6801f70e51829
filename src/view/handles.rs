//! Handles: which one is under the pointer, and how each looks.

use super::theme::*;
use super::things::trace;
use super::{Align2, Canvas, Font, Pos2, Vec2, Viewport, vec2};
use crate::collision::Tag;
use crate::drag::{Grip, Handle, Part};
use crate::frame::{Frame, Mood};
use crate::geometry::{DVec2, Shape, hits, short};
use crate::input::Button;

/// The nearest handle to a place, or else the smallest body there that can be dragged.
pub fn pick<'a>(frame: &'a Frame, view: &Viewport, at: DVec2) -> Option<&'a Handle> {
    let reach = f64::from(GRAB) / view.zoom;
    let (bodies, points): (Vec<&Handle>, Vec<&Handle>) = frame
        .handles
        .iter()
        .partition(|handle| handle.grip.part == Part::Body);
    // Of two in one place, the selected camera's wins, or else the newer.
    let is_selected = |handle: &Handle| {
        frame
            .thing(handle.grip.owner)
            .is_some_and(|thing| thing.mood == Mood::Selected)
    };
    let distance = |handle: &Handle| {
        handle.at.distance(at)
            * if handle.grip.part == Part::Position {
                0.75
            } else {
                1.0
            }
    };
    let nearest = points
        .into_iter()
        .rev()
        .filter(|handle| distance(handle) <= reach)
        .min_by(|a, b| {
            distance(a)
                .total_cmp(&distance(b))
                .then(is_selected(b).cmp(&is_selected(a)))
        });
    nearest.or_else(|| {
        let under = bodies
            .into_iter()
            .rev()
            .filter_map(|handle| Some((handle, &frame.thing(handle.grip.owner)?.shape)));
        let size = |shape: &Shape| shape.bounds().size().element_product();
        under
            .filter(|(_, shape)| hits(shape, &Shape::disc(at, reach * 0.7)))
            .min_by(|a, b| size(a.1).total_cmp(&size(b.1)))
            .map(|(handle, _)| handle)
    })
}

/// Whatever the wheel would turn at a place: a handle's owner, or the nearest camera that covers it.
pub fn camera_under(frame: &Frame, view: &Viewport, at: DVec2) -> Option<Tag> {
    let has_cone = |tag: &Tag| frame.cones.iter().any(|cone| cone.tag == *tag);
    let picked = pick(frame, view, at).map(|handle| handle.grip.owner);
    let covering = frame.cones.iter().filter(|cone| {
        hits(
            &cone.swept.unwrap_or(cone.sector).into(),
            &Shape::disc(at, f64::from(GRAB) * 2.0 / view.zoom),
        )
    });
    let draggable = covering.filter(|cone| {
        frame.handles.iter().any(|handle| {
            handle.grip
                == Grip {
                    owner: cone.tag,
                    part: Part::Position,
                }
        })
    });
    let nearest = draggable.min_by(|a, b| {
        a.sector
            .apex()
            .distance(at)
            .total_cmp(&b.sector.apex().distance(at))
    });
    picked
        .filter(has_cone)
        .or(nearest.map(|cone| cone.tag))
        .or(picked)
}

fn readout(handle: &Handle) -> String {
    let value = |places| short(handle.value, places);
    match handle.grip.part {
        Part::Body | Part::Position | Part::Corner(_) => {
            format!("{}, {}", short(handle.at.x, 2), short(handle.at.y, 2))
        }
        Part::Facing => format!("facing {}°", value(1)),
        Part::Fov => format!("field of view {}°", value(1)),
        Part::Range => format!("range {}", value(2)),
        Part::SweepFrom | Part::SweepTo => format!("sweep limit {}°", value(1)),
        Part::Radius => format!("size {}", value(2)),
    }
}

pub(super) fn draw(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    let pointer = frame
        .input
        .pointer
        .filter(|at| frame.input.grip.is_some() || view.area.contains(view.point(*at)));
    let active = match frame.input.grip {
        Some(grip) => frame.handles.iter().find(|handle| handle.grip == grip),
        None => pointer.and_then(|at| pick(frame, view, at)),
    };
    let hovered = frame
        .input
        .grip
        .map(|grip| grip.owner)
        .or_else(|| camera_under(frame, view, pointer?));
    for handles in frame.handles.chunk_by(|a, b| a.grip.owner == b.grip.owner) {
        let (owner, thing) = (handles[0].grip.owner, frame.thing(handles[0].grip.owner));
        let is_camera = handles[0].grip.part == Part::Position;
        if is_camera
            && hovered != Some(owner)
            && thing.is_none_or(|thing| thing.mood != Mood::Selected)
        {
            continue;
        }
        let origin = view.point(thing.map_or(handles[0].at, |thing| thing.at));
        for handle in handles
            .iter()
            .filter(|handle| view.area.expand(GRAB).contains(view.point(handle.at)))
        {
            let is_active = active.is_some_and(|active| active.grip == handle.grip);
            match (handle.grip.part, thing) {
                (Part::Body, Some(thing)) if is_active => {
                    trace(canvas, view, &thing.shape, LINE, fade(TEXT, 0.8))
                }
                (part, _) => knob(canvas, part, origin, view.point(handle.at), is_active),
            }
        }
    }
    if let Some((handle, at)) = active
        .zip(pointer)
        .filter(|(handle, _)| handle.grip.part != Part::Body || frame.input.grip.is_some())
    {
        canvas.tag(
            view.point(at) + vec2(18.0, 18.0),
            Align2::LEFT_TOP,
            view.area,
            &readout(handle),
            Font::Body,
            TEXT,
        );
    }
}

/// Each kind has its own shape, so none is told by colour alone.
fn knob(canvas: &mut Canvas, part: Part, origin: Pos2, at: Pos2, active: bool) {
    let (size, colour) = if active { (8.5, CYAN) } else { (6.5, TEXT) };
    let out = if at == origin {
        Vec2::X
    } else {
        (at - origin).normalized()
    } * size;
    let side = out.rot90();
    let corners = match part {
        Part::Body => return,
        Part::Position => return canvas.ring(at, size + 11.0, 1.8, colour),
        Part::Fov | Part::Radius => {
            canvas.disc(at, size + 0.5, NIGHT);
            return canvas.disc(at, size - 1.0, colour);
        }
        Part::Facing => {
            canvas.dashes(
                &[origin + (at - origin).normalized() * 18.0, at],
                1.0,
                fade(TEXT, 0.6),
            );
            vec![
                at + out * 1.4,
                at - out * 0.8 + side * 1.1,
                at - out * 0.8 - side * 1.1,
            ]
        }
        Part::SweepFrom | Part::SweepTo => {
            canvas.line(
                origin + (at - origin).normalized() * 18.0,
                at,
                1.0,
                fade(VIOLET, 0.8),
            );
            vec![
                at + out * 1.15,
                at + side * 1.15,
                at - out * 1.15,
                at - side * 1.15,
            ]
        }
        Part::Range => [(0.6, 1.2), (-0.6, 1.2), (-0.6, -1.2), (0.6, -1.2)]
            .map(|(x, y)| at + out * x + side * y)
            .into(),
        Part::Corner(_) => [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)]
            .map(|(x, y)| at + vec2(x, y) * size * 0.75)
            .into(),
    };
    canvas.outline(corners.clone(), 2.5, NIGHT);
    canvas.convex(
        corners,
        if matches!(part, Part::SweepFrom | Part::SweepTo) && !active {
            VIOLET
        } else {
            colour
        },
    );
}

/// The pointer itself, for clips, with a ring while its button is down.
pub(super) fn pointer(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    let Some(at) = frame.input.pointer.map(|at| view.point(at)) else {
        return;
    };
    if frame.input.held.has(Button::Click) {
        canvas.disc(at, 17.0, fade(CYAN, 0.2));
        canvas.ring(at, 17.0, 2.0, CYAN);
    }
    let arrow = [
        (0.0, 0.0),
        (0.0, 20.0),
        (5.0, 15.5),
        (8.5, 23.0),
        (11.5, 21.5),
        (8.2, 14.3),
        (14.5, 14.0),
    ]
    .map(|(x, y)| at + vec2(x, y));
    canvas.fill(&arrow, TEXT);
    canvas.outline(arrow.into(), 1.3, NIGHT);
}
