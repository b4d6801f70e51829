//! Building an exhibit's frame and panel.

use super::camera::Camera;
use super::disc::Disc;
use crate::collision::Tag;
use crate::drag::{Handle, Part};
use crate::frame::{
    Cone, ConeKind, DrawLayer, Floor, Frame, Hint, Ink, Look, Note, Opacity, Panel, PanelLine,
    Sighting, Stroke, Thing,
};
use crate::geometry::{DVec2, Shape};
use std::fmt::Display;

/// A frame in the making. Things must be added in the order of their tags.
pub struct Diagram {
    pub frame: Frame,
    pub panel: Panel,
}

impl Diagram {
    pub fn new(title: &str, advice: &str, floor: Floor) -> Self {
        let mut frame = Frame {
            floor,
            ..Frame::default()
        };
        frame.hud.title = title.to_owned();
        frame.hud.hints.push(Hint::named("Drag", "move anything"));
        let panel = Panel {
            advice: advice.to_owned(),
            ..Panel::default()
        };
        Self { frame, panel }
    }

    pub fn into_frame(self) -> Frame {
        Frame {
            panel: Some(self.panel),
            ..self.frame
        }
    }

    /// Adds something that can be dragged by its shape. In the lab, its layer says only what it is
    /// drawn over.
    pub fn thing(
        &mut self,
        tag: Tag,
        look: Look,
        layer: DrawLayer,
        shape: impl Into<Shape>,
    ) -> &mut Thing {
        let thing = clear_thing(tag, look, layer, shape.into());
        self.handle(tag, Part::Body, thing.at, 0.0);
        self.frame.things.push_mut(thing)
    }

    /// Adds a disc, with a handle for its radius unless it is a point.
    pub fn disc(&mut self, tag: Tag, look: Look, layer: DrawLayer, disc: Disc) {
        self.thing(tag, look, layer, disc.shape());
        if !disc.is_point() {
            let top = disc.center + DVec2::Y * disc.radius;
            self.handle(tag, Part::Radius, top, disc.radius);
        }
    }

    /// Adds a camera, with its cone and its handles.
    pub fn camera(&mut self, tag: Tag, camera: Camera, seen: Vec<Sighting>) {
        let Camera { at, lens } = camera;

        let mut thing = clear_thing(tag, Look::Camera, DrawLayer::Overhead, Shape::dot(at));
        thing.aim = lens.facing;
        self.frame.things.push(thing);

        let mut cone = Cone::of(tag, ConeKind::Camera, &lens, at, 0.0);
        cone.seen = seen;
        self.frame.cones.push(cone);

        let handles = lens.play_handles(tag, at, &self.frame.floor.area);
        self.frame.handles.extend(handles);
    }

    /// `value` is the degrees or length that it sets, to show beside the pointer.
    pub fn handle(&mut self, owner: Tag, part: Part, at: DVec2, value: f64) {
        self.frame.handles.push(Handle::new(owner, part, at, value));
    }

    pub fn note(&mut self, note: Note) {
        self.frame.notes.push(note);
    }

    pub fn line(&mut self, from: DVec2, to: DVec2, stroke: Stroke, ink: Ink) {
        self.note(Note::line(from, to, stroke, ink));
    }

    pub fn label(&mut self, at: DVec2, text: impl Into<String>, ink: Ink) {
        self.note(Note::label(at, text, ink));
    }

    pub fn fill(&mut self, shape: impl Into<Shape>, ink: Ink) {
        self.note(Note::Filled(shape.into(), ink));
    }

    pub fn trace(&mut self, shape: impl Into<Shape>, ink: Ink) {
        self.note(Note::Traced(shape.into(), ink));
    }

    pub fn panel_line(&mut self, text: impl Into<String>, ink: Ink) {
        self.panel.lines.push(PanelLine::new(text, ink));
    }

    /// Adds a test's outcome to the panel, in words as well as colour.
    pub fn verdict(&mut self, hit: bool, working: impl Display) {
        if hit {
            self.panel_line(format!("Hit: {working}"), Ink::Light);
        } else {
            self.panel_line(format!("Miss: {working}"), Ink::Faint);
        }
    }
}

/// Nothing in the lab blocks sight.
fn clear_thing(tag: Tag, look: Look, layer: DrawLayer, shape: Shape) -> Thing {
    Thing {
        layer,
        opacity: Opacity::Clear,
        ..Thing::new(tag, look, shape)
    }
}
