//! Showing the tether, and what it has done to a camera.

use super::hold::{HACK_TIME, LONGEST_HOLD, Tether, lens_after_hack};
use crate::collision::Tag;
use crate::drag::{Grip, Part};
use crate::frame::{Frame, Hint, Ink, KeyCap, Note, Stroke};
use crate::geometry::DVec2;
use crate::input::Button;
use crate::lens::Lens;
use crate::world::{OPAQUE, World};

pub const OUT_OF_REACH: &str = "Too far, or not in plain view";

impl<S> Tether<S> {
    /// Adds the bolt. The camera's progress is through the longest hold.
    pub fn show(&self, thief: DVec2, frame: &mut Frame) {
        let owner = self.target.tag;
        if let Some(camera) = frame.thing_mut(owner) {
            camera.progress = f64::from(self.ticks_held) / f64::from(LONGEST_HOLD);
            let bolt = Note::line(thief, camera.at, Stroke::Lightning, Ink::Player);
            frame.notes.push(bolt);
        }
        // So that the wheel goes to it.
        frame.input.grip = Some(Grip {
            owner,
            part: Part::Facing,
        });
    }
}

/// From 0 to 1, for a hack that lasts `until` a time.
pub fn hack_progress(until: f64, now: f64) -> f64 {
    1.0 - (until - now) / HACK_TIME
}

/// The outline that a narrowed or widened cone will spring back to.
pub fn add_cone_after_hack<R: Copy>(world: &World<R>, camera: Tag, own: Lens, frame: &mut Frame) {
    /// In world units.
    const CURVE_ERROR: f64 = 0.02;
    let Some(entity) = world.get(camera) else {
        return;
    };
    let Some(eye) = entity.eye else { return };
    let later = lens_after_hack(eye.lens, own);
    if later == eye.lens {
        return;
    }
    let cone = later.sector(entity.position(), world.time());
    let mut outline = world.bodies().lit(&cone, OPAQUE).outline(CURVE_ERROR);
    outline.extend(outline.first().copied());
    frame
        .notes
        .push(Note::Path(outline, Stroke::Dashed, Ink::Light));
}

pub fn hints() -> [Hint; 2] {
    [
        Hint {
            caps: vec![KeyCap::Named("Drag".into()), KeyCap::Button(Button::Fire)],
            does: "tether a camera".into(),
        },
        Hint {
            caps: vec![
                KeyCap::Named("Wheel".into()),
                KeyCap::Button(Button::Narrower),
                KeyCap::Button(Button::Wider),
            ],
            does: "narrow or widen it".into(),
        },
    ]
}
