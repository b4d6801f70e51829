//! How handles look, and the pointer that drags them.

use super::canvas::Canvas;
use super::font::Font;
use super::picking::{is_selected, pick, wheel_target};
use super::screen::{Align2, Color32, Pos2, Vec2, vec2};
use super::shapes::trace;
use super::theme::{self, fade};
use super::viewport::Viewport;
use super::wrapping;
use crate::collision::Tag;
use crate::drag::{Handle, Part};
use crate::frame::Frame;
use crate::geometry::{DVec2, short, short_size};
use crate::input::Button;

/// The pointer's arrow, in points from its tip.
const POINTER_ARROW: [Vec2; 7] = [
    vec2(0.0, 0.0),
    vec2(0.0, 20.0),
    vec2(5.0, 15.5),
    vec2(8.5, 23.0),
    vec2(11.5, 21.5),
    vec2(8.2, 14.3),
    vec2(14.5, 14.0),
];

/// What the pointer is dragging, or else is over.
#[derive(Default)]
struct Focus<'a> {
    handle: Option<&'a Handle>,
    /// A camera shows its handles while the pointer is anywhere in its cone.
    owner: Option<Tag>,
}

impl<'a> Focus<'a> {
    fn of(frame: &'a Frame, view: &Viewport) -> Self {
        if let Some(grip) = frame.input.grip {
            return Self {
                handle: frame.handles.iter().find(|handle| handle.grip == grip),
                owner: Some(grip.owner),
            };
        }
        if let Some(at) = frame.input.pointer
            && view.area.contains(view.point(at))
        {
            let handle = pick(frame, view, at);
            let owner = wheel_target(frame, view, at, handle);
            return Self { handle, owner };
        }
        Self::default()
    }

    fn is_on(&self, handle: &Handle) -> bool {
        self.handle.is_some_and(|own| own.grip == handle.grip)
    }
}

pub fn draw(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    let focus = Focus::of(frame, view);
    for handles in frame.handles.chunk_by(|a, b| a.grip.owner == b.grip.owner) {
        let owner = handles[0].grip.owner;
        let is_camera = handles[0].grip.part == Part::Position;
        if !is_camera || focus.owner == Some(owner) || is_selected(frame, owner) {
            draw_handles_of_one_thing(canvas, view, frame, handles, &focus);
        }
    }

    let is_dragging = frame.input.grip.is_some();
    if let Some(handle) = focus.handle
        && let Some(pointer) = frame.input.pointer
        && (is_dragging || handle.grip.part != Part::Body)
    {
        draw_readout(canvas, view, handle, pointer);
    }
}

fn draw_handles_of_one_thing(
    canvas: &mut Canvas,
    view: &Viewport,
    frame: &Frame,
    handles: &[Handle],
    focus: &Focus,
) {
    let thing = frame.thing(handles[0].grip.owner);
    let origin = view.point(thing.map_or(handles[0].at, |thing| thing.at));
    // A plan has many paths, and an exhibit only what is there to be dragged.
    let is_idle = frame.panel.is_none() && !is_selected(frame, handles[0].grip.owner);
    for handle in handles {
        let at = view.point(handle.at);
        if !view.area.expand(theme::GRAB).contains(at) {
            continue;
        }
        let is_active = focus.is_on(handle);
        let knob = Knob {
            at,
            origin,
            is_active,
        };
        // Each part has its own shape, so that none is told by colour alone.
        match handle.grip.part {
            Part::Position => knob.ring(canvas),
            Part::Fov | Part::Radius => knob.dot(canvas),
            Part::Facing => knob.arrowhead(canvas),
            Part::SweepFrom | Part::SweepTo => knob.diamond(canvas),
            Part::Range => knob.bar(canvas),
            Part::Corner(_) if is_idle && !is_active => knob.speck(canvas),
            Part::Corner(_) => knob.square(canvas),
            Part::Phase => knob.clock(canvas),
            // Its tag is a label.
            Part::Price => {}
            Part::Body => {
                if is_active && let Some(thing) = thing {
                    let colour = fade(theme::TEXT, 0.8);
                    trace(canvas, view, &thing.shape, theme::LINE, colour);
                }
            }
        }
    }
}

/// A handle on the screen.
struct Knob {
    at: Pos2,
    /// Where its owner stands.
    origin: Pos2,
    is_active: bool,
}

impl Knob {
    fn ring(&self, canvas: &mut Canvas) {
        canvas.ring(self.at, self.size() + 11.0, 1.8, self.colour());
    }

    fn dot(&self, canvas: &mut Canvas) {
        canvas.disc(self.at, self.size() + 0.5, theme::NIGHT);
        canvas.disc(self.at, self.size() - 1.0, self.colour());
    }

    fn speck(&self, canvas: &mut Canvas) {
        canvas.disc(self.at, 3.0, fade(theme::TEXT, 0.8));
    }

    fn arrowhead(&self, canvas: &mut Canvas) {
        canvas.dashes(&[self.stem_start(), self.at], 1.0, fade(theme::TEXT, 0.6));
        let corners = self.pointing_outward(&[[1.4, 0.0], [-0.8, 1.1], [-0.8, -1.1]]);
        draw_polygon(canvas, corners, self.colour());
    }

    fn diamond(&self, canvas: &mut Canvas) {
        canvas.line(self.stem_start(), self.at, 1.0, fade(theme::VIOLET, 0.8));
        let corners =
            self.pointing_outward(&[[1.15, 0.0], [0.0, 1.15], [-1.15, 0.0], [0.0, -1.15]]);
        let colour = if self.is_active {
            self.colour()
        } else {
            theme::VIOLET
        };
        draw_polygon(canvas, corners, colour);
    }

    fn bar(&self, canvas: &mut Canvas) {
        let corners = self.pointing_outward(&[[0.6, 1.2], [-0.6, 1.2], [-0.6, -1.2], [0.6, -1.2]]);
        draw_polygon(canvas, corners, self.colour());
    }

    fn square(&self, canvas: &mut Canvas) {
        let half = self.size() * 0.75;
        let corners = vec![
            self.at + vec2(half, half),
            self.at + vec2(-half, half),
            self.at + vec2(-half, -half),
            self.at + vec2(half, -half),
        ];
        draw_polygon(canvas, corners, self.colour());
    }

    fn clock(&self, canvas: &mut Canvas) {
        let radius = self.size() + 2.5;
        canvas.disc(self.at, radius + 1.5, theme::NIGHT);
        canvas.disc(self.at, radius, self.colour());
        for hand in [vec2(0.0, -0.75), vec2(0.5, 0.25)] {
            canvas.line(self.at, self.at + hand * radius, 1.8, theme::NIGHT);
        }
    }

    fn size(&self) -> f32 {
        if self.is_active { 8.5 } else { 6.5 }
    }

    fn colour(&self) -> Color32 {
        if self.is_active {
            theme::CYAN
        } else {
            theme::TEXT
        }
    }

    /// Where a line from its owner begins, clear of the owner's own ring.
    fn stem_start(&self) -> Pos2 {
        self.origin + (self.at - self.origin).normalized() * 18.0
    }

    /// Places corners for which x is away from its owner, and 1 is its size.
    fn pointing_outward(&self, corners: &[[f32; 2]]) -> Vec<Pos2> {
        let mut outward = Vec2::X * self.size();
        if self.at != self.origin {
            outward = (self.at - self.origin).normalized() * self.size();
        }
        corners
            .iter()
            .map(|&[x, y]| self.at + outward * x + outward.rot90() * y)
            .collect()
    }
}

/// Its dark rim keeps it clear over a cone.
fn draw_polygon(canvas: &mut Canvas, corners: Vec<Pos2>, colour: Color32) {
    canvas.outline(corners.clone(), 2.5, theme::NIGHT);
    canvas.convex(corners, colour);
}

/// What a handle is set to, beside the pointer.
fn draw_readout(canvas: &mut Canvas, view: &Viewport, handle: &Handle, pointer: DVec2) {
    let value = handle.value;
    let text = match handle.grip.part {
        Part::Body | Part::Position | Part::Corner(_) => {
            format!("{}, {}", short(handle.at.x, 2), short(handle.at.y, 2))
        }
        Part::Facing => format!("facing {}°", short(value, 1)),
        Part::Fov => format!("field of view {}°", short_size(value, 1)),
        Part::Range => format!("range {}", short_size(value, 2)),
        Part::SweepFrom | Part::SweepTo => format!("sweep limit {}°", short(value, 1)),
        Part::Radius => format!("size {}", short_size(value, 2)),
        Part::Phase => format!("timing {} s ahead", short(value, 1)),
        Part::Price => "click to buy or sell".to_owned(),
    };
    canvas.tag(
        view.point(pointer) + vec2(18.0, 18.0),
        Align2::LEFT_TOP,
        view.area,
        &text,
        Font::Body,
        theme::TEXT,
    );
}

/// The pointer itself, for clips, with a ring while its button is down.
pub fn draw_pointer(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    let Some(pointer) = frame.input.pointer else {
        return;
    };
    let tip = view.point(wrapping::on_field(view, &frame.floor, pointer));
    if !view.area.contains(tip) {
        return;
    }
    if frame.input.held.has(Button::Click) {
        canvas.disc(tip, 17.0, fade(theme::CYAN, 0.2));
        canvas.ring(tip, 17.0, 2.0, theme::CYAN);
    }
    let arrow = POINTER_ARROW.map(|offset| tip + offset);
    canvas.fill(&arrow, theme::TEXT);
    canvas.outline(arrow.into(), 1.3, theme::NIGHT);
}
