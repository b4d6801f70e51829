//! Playing a scene as a shot's cues say.

use super::cameras::Cameras;
use super::cue::{Action, CameraMove, Cue};
use super::gesture::{Gesture, Means};
use super::shot::Shot;
use crate::catalogue::Group;
use crate::frame::{ControlKind, Frame};
use crate::geometry::DVec2;
use crate::input::{Button, Buttons, Command, Input};
use crate::level::Problem;
use crate::scene::Scene;
use crate::text::quoted;
use crate::time::{TICK_RATE, nearest_tick};
use std::collections::VecDeque;

/// In steps. After a drag the pointer stays on show for this long.
const POINTER_LINGERS: u32 = TICK_RATE * 3 / 4;
const DIRECTIONS: [Button; 4] = [Button::Up, Button::Down, Button::Left, Button::Right];

pub struct Performer<'a> {
    group: Option<Group>,
    /// Those that have not begun, in order.
    upcoming: VecDeque<&'a Cue>,
    /// Each with the step at which it is let go.
    holds: Vec<(Buttons, u32)>,
    /// There is one pointer, so a drag waits for the one before it.
    waiting_drags: VecDeque<(&'a Cue, CameraMove)>,
    drag: Option<(&'a Cue, Gesture)>,
    cameras: Cameras,
    /// Where the pointer was left, and in which step.
    pointer: Option<(DVec2, u32)>,
    warnings: Vec<Problem>,
}

impl<'a> Performer<'a> {
    pub fn new(shot: &'a Shot, group: Option<Group>, first: &Frame) -> Self {
        let mut upcoming = shot.cues_in_order();
        upcoming.retain(|cue| cue.action.is_played());
        Self {
            group,
            upcoming: upcoming.into(),
            holds: Vec::new(),
            waiting_drags: VecDeque::new(),
            drag: None,
            cameras: Cameras::of(first),
            pointer: None,
            warnings: Vec::new(),
        }
    }

    /// Lays the cues over what the pilot, if there is one, does after `step`.
    pub fn amend(
        &mut self,
        input: &mut Input,
        scene: &dyn Scene,
        step: u32,
    ) -> Result<(), Problem> {
        while let Some(cue) = self.upcoming.pop_front_if(|cue| cue.step() <= step) {
            let begun = self.begin(cue, input, scene);
            begun.map_err(|message| Problem::on(cue.line, message))?;
        }
        self.hold_keys(input, step);
        self.work_pointer(input, scene, step)
    }

    /// Checks what is left at the last step, and returns the warnings.
    pub fn finish(mut self, scene: &dyn Scene, step: u32) -> Result<Vec<Problem>, Problem> {
        self.amend(&mut Input::default(), scene, step)?;
        if let Some((cue, gesture)) = self.drag
            && gesture.shortfall(&scene.frame()).is_some()
        {
            self.waiting_drags.push_front((cue, gesture.wanted));
        }
        for (cue, _) in self.waiting_drags {
            let message = "the scene ends before this drag does; raise the scene's `seconds`";
            self.warnings.push(Problem::on(cue.line, message));
        }
        Ok(self.warnings)
    }

    fn begin(&mut self, cue: &'a Cue, input: &mut Input, scene: &dyn Scene) -> Result<(), String> {
        match &cue.action {
            Action::Hold(buttons) => {
                let until = nearest_tick(cue.at + cue.seconds).max(cue.step() + 1);
                self.holds.push((*buttons, until));
            }
            Action::Drag(wanted) => {
                if self.group == Some(Group::Stealth) && !scene.is_practice() {
                    input.commands.push(Command::Practise);
                }
                self.waiting_drags.push_back((cue, *wanted));
            }
            Action::Press(label) => input.commands.push(button_labelled(label, &scene.frame())?),
            Action::Hint => input.commands.push(Command::ToggleHint),
            _ => {}
        }
        Ok(())
    }

    fn hold_keys(&mut self, input: &mut Input, step: u32) {
        self.holds.retain(|(_, until)| step < *until);
        let mut held = Buttons::default();
        for (buttons, _) in &self.holds {
            held.0 |= buttons.0;
        }
        if DIRECTIONS.iter().any(|direction| held.has(*direction)) {
            input.stick = None;
            for direction in DIRECTIONS {
                input.held = input.held.with(direction, false);
            }
        }
        input.held.0 |= held.0;
    }

    fn work_pointer(
        &mut self,
        input: &mut Input,
        scene: &dyn Scene,
        step: u32,
    ) -> Result<(), Problem> {
        // A heist's cameras have no handles until the step after practice begins.
        let can_drag = !input.commands.contains(&Command::Practise);
        while can_drag && (self.drag.is_some() || !self.waiting_drags.is_empty()) {
            let frame = scene.frame();
            if self.drag.is_none() {
                self.begin_drag(&frame)?;
            }
            if self.continue_drag(input, &frame, step) {
                return Ok(());
            }
        }
        if let Some((at, left_at)) = self.pointer
            && step < left_at + POINTER_LINGERS
            && input.pointer.is_none()
        {
            input.pointer = Some(at.into());
        }
        Ok(())
    }

    fn begin_drag(&mut self, frame: &Frame) -> Result<(), Problem> {
        let Some((cue, wanted)) = self.waiting_drags.pop_front() else {
            return Ok(());
        };
        let camera = self.cameras.find(wanted.camera, frame, cue)?;
        let means = match self.group {
            Some(Group::BlindSpot) => Means::Tether,
            _ => Means::Handles,
        };
        let gesture = Gesture::new(camera, wanted, means, nearest_tick(cue.seconds));
        self.drag = Some((cue, gesture));
        Ok(())
    }

    /// Returns whether the drag had anything left to do.
    fn continue_drag(&mut self, input: &mut Input, frame: &Frame, step: u32) -> bool {
        let Some((cue, mut gesture)) = self.drag.take() else {
            return false;
        };
        let left_at = self.pointer.map(|(at, _)| at);
        let pointer = frame.input.pointer.or(left_at);
        let pointer = pointer.unwrap_or(frame.floor.focus.center());
        let Some(touch) = gesture.next_touch(frame, pointer) else {
            self.warn_of_shortfall(cue, &gesture, frame);
            return false;
        };
        self.pointer = Some((touch.at, step));
        touch.apply_to(input);
        self.drag = Some((cue, gesture));
        true
    }

    fn warn_of_shortfall(&mut self, cue: &Cue, gesture: &Gesture, frame: &Frame) {
        let Some(shortfall) = gesture.shortfall(frame) else {
            return;
        };
        let rule = match self.group {
            Some(Group::BlindSpot) => {
                "the tether needs a charge and a camera within its reach, and slides it only along \
                 its rail"
            }
            Some(Group::Lockdown) => {
                "a puzzle keeps to its rails, locks and budget, and ends once solved"
            }
            _ => "a camera stays on the floor and out of walls, and may be dragged only in play",
        };
        let number = gesture.wanted.camera.0;
        let message = format!("camera {number} {shortfall}; {rule}");
        self.warnings.push(Problem::on(cue.line, message));
    }
}

/// The error lists the buttons that there are.
fn button_labelled(label: &str, frame: &Frame) -> Result<Command, String> {
    let controls = frame.panel.iter().flat_map(|panel| &panel.controls);
    let mut labels = Vec::new();
    for (control_index, control) in controls.enumerate() {
        let (ControlKind::Choice(options, _) | ControlKind::Actions(options)) = &control.kind
        else {
            continue;
        };
        for (index, option) in options.iter().enumerate() {
            if option.to_lowercase() == label.trim().to_lowercase() {
                return Ok(Command::Set(control_index as u8, index as u32));
            }
            labels.push(format!("\"{option}\""));
        }
    }
    if labels.is_empty() {
        return Err("this scene has no buttons to press; for a key, write `hold`".to_owned());
    }
    let label = quoted(label);
    Err(format!(
        "no button says {label}; this scene has {}",
        labels.join(", ")
    ))
}
