//! Short ways to write the actions of a demonstration.

use super::choice::Choice;
use crate::collision::Tag;
use crate::drag::{Grip, Part};
use crate::geometry::DVec2;
use crate::scene::ScriptAction;

pub fn drag_body(owner: Tag, to: DVec2, seconds: f64) -> ScriptAction {
    drag_part(owner, Part::Body, to, seconds)
}

pub fn drag_part(owner: Tag, part: Part, to: DVec2, seconds: f64) -> ScriptAction {
    ScriptAction::Drag(Grip { owner, part }, to, seconds)
}

/// Presses one of a control's buttons.
pub fn choose(control: u8, option: impl Choice) -> ScriptAction {
    ScriptAction::Set(control, option.setting())
}
