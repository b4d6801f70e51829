//! The pointer's part in a camera's move: the same presses and drags that a person would make.

use super::cameras::Pose;
use super::cue::CameraMove;
use crate::collision::Tag;
use crate::drag::{Grip, Part, Snap};
use crate::frame::Frame;
use crate::games::tether::{NOTCH, SHORTEST_HOLD};
use crate::geometry::{Angle, DVec2, short};
use crate::input::{Button, Command, Input};
use crate::time::smoothed;
use std::collections::VecDeque;

/// The share of a drag's time that the pointer takes to get to the handle.
const REACHING: f64 = 0.3;
/// How far from a tethered camera the pointer goes to turn it, in world units.
const TETHER_ARM: f64 = 3.0;

/// How a scene lets its cameras be moved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Means {
    Handles,
    Tether,
}

/// What the pointer does in one step.
pub struct Touch {
    pub at: DVec2,
    is_pressed: bool,
    commands: Vec<Command>,
}

impl Touch {
    fn hovering(at: DVec2) -> Self {
        Self {
            at,
            is_pressed: false,
            commands: Vec::new(),
        }
    }

    fn pressing(at: DVec2, commands: Vec<Command>) -> Self {
        Self {
            at,
            is_pressed: true,
            commands,
        }
    }

    /// Takes the pointer from whoever had it.
    pub fn apply_to(self, input: &mut Input) {
        input.commands.retain(|command| !command.is_drag());
        input.commands.extend(self.commands);
        input.pointer = Some(self.at.into());
        input.held = input.held.with(Button::Click, self.is_pressed);
    }
}

/// A move that is under way. Each drag is planned when its turn comes, from the camera as it then is.
pub struct Gesture {
    pub camera: Tag,
    pub wanted: CameraMove,
    means: Means,
    parts_left: VecDeque<Part>,
    steps_each: u32,
    planned: VecDeque<Touch>,
}

impl Gesture {
    pub fn new(camera: Tag, wanted: CameraMove, means: Means, steps: u32) -> Self {
        let parts = match means {
            Means::Handles => parts_changed_by(&wanted),
            Means::Tether => vec![Part::Position],
        };
        Self {
            camera,
            wanted,
            means,
            steps_each: steps / (parts.len() as u32).max(1),
            parts_left: parts.into(),
            planned: VecDeque::new(),
        }
    }

    /// `None` once it is over. `pointer` is where that was left.
    pub fn next_touch(&mut self, frame: &Frame, pointer: DVec2) -> Option<Touch> {
        while self.planned.is_empty() {
            let part = self.parts_left.pop_front()?;
            let pose = Pose::of(frame, self.camera)?;
            match self.means {
                Means::Handles => self.plan_drag(part, frame, pose, pointer),
                Means::Tether => self.plan_tether(pose, pointer),
            }
        }
        self.planned.pop_front()
    }

    /// Returns how many steps are left for the drag itself.
    fn plan_reach(&mut self, from: DVec2, to: DVec2) -> u32 {
        let steps = (f64::from(self.steps_each) * REACHING) as u32;
        for share in eased_shares(steps) {
            let at = from.lerp(to, share);
            self.planned.push_back(Touch::hovering(at));
        }
        // A step is kept for letting go.
        self.steps_each.saturating_sub(steps + 1).max(1)
    }

    /// It plans nothing if the camera has no such handle.
    fn plan_drag(&mut self, part: Part, frame: &Frame, pose: Pose, pointer: DVec2) {
        let grip = self.grip(part);
        let Some(handle) = frame.handles.iter().rfind(|handle| handle.grip == grip) else {
            return;
        };
        let steps = self.plan_reach(pointer, handle.at);
        let arm = handle.at.distance(pose.at);
        let grabbed = self.place_on_drag(part, pose, arm, 0.0);
        let mut commands = vec![Command::Grab(grip, grabbed.into())];
        let mut shown = handle.at;
        for share in eased_shares(steps) {
            let to = self.place_on_drag(part, pose, arm, share);
            commands.push(Command::DragTo(to.into(), Snap::Fine));
            // A long range's handle is kept on the floor, short of the cone's real end.
            shown = frame.floor.area.nearest(to);
            let touch = Touch::pressing(shown, std::mem::take(&mut commands));
            self.planned.push_back(touch);
        }
        let mut release = Touch::hovering(shown);
        release.commands.push(Command::Release);
        self.planned.push_back(release);
    }

    /// Where a handle is, a `share` of the way through its drag. `arm` is how far out it lies.
    fn place_on_drag(&self, part: Part, pose: Pose, arm: f64, share: f64) -> DVec2 {
        let wanted = &self.wanted;
        match part {
            Part::Facing => pose.at + self.facing_on_turn(pose, share).direction() * arm,
            Part::Fov => {
                let fov = pose.fov + (wanted.fov.unwrap_or(pose.fov) - pose.fov) * share;
                pose.at + (pose.facing + fov * 0.5).direction() * arm
            }
            Part::Range => {
                let range = pose.range + (wanted.range.unwrap_or(pose.range) - pose.range) * share;
                pose.at + pose.facing.direction() * range
            }
            _ => pose.at.lerp(wanted.to.unwrap_or(pose.at), share),
        }
    }

    fn facing_on_turn(&self, pose: Pose, share: f64) -> Angle {
        let facing = self.wanted.facing.unwrap_or(pose.facing);
        pose.facing + pose.facing.turn_to(facing) * share
    }

    /// One press, which slides the camera, turns it, and then works the wheel.
    fn plan_tether(&mut self, pose: Pose, pointer: DVec2) {
        let mut steps = self.plan_reach(pointer, pose.at).max(SHORTEST_HOLD + 1);
        let mut last = pose.at;
        self.planned.push_back(Touch::pressing(last, Vec::new()));
        let place = self.wanted.to.unwrap_or(pose.at);
        if self.wanted.to.is_some() {
            steps = steps.div_ceil(2);
            for share in eased_shares(steps) {
                last = pose.at.lerp(place, share);
                self.planned.push_back(Touch::pressing(last, Vec::new()));
            }
        }
        for share in eased_shares(steps) {
            if self.wanted.facing.is_some() {
                last = place + self.facing_on_turn(pose, share).direction() * TETHER_ARM;
            }
            self.planned.push_back(Touch::pressing(last, Vec::new()));
        }
        if let Some(fov) = self.wanted.fov {
            let notches = libm::log(pose.fov.degrees() / fov.degrees()) / libm::log(NOTCH);
            let turn = Command::Turn(self.grip(Part::Facing), notches.round() as i32, Snap::Fine);
            self.planned.push_back(Touch::pressing(last, vec![turn]));
        }
        self.planned.push_back(Touch::hovering(last));
    }

    fn grip(&self, part: Part) -> Grip {
        let owner = self.camera;
        Grip { owner, part }
    }

    /// How the camera differs from what was asked, once the move is over.
    pub fn shortfall(&self, frame: &Frame) -> Option<String> {
        /// In world units and in degrees: more than a drag's rounding, or a wall's face, explains.
        const NEAR: f64 = 0.25;
        const CLOSE: f64 = 1.0;
        let Some(pose) = Pose::of(frame, self.camera) else {
            return Some("has no cone by then".to_owned());
        };
        let wanted = &self.wanted;
        let is_off = |now: Angle, asked: Angle| now.turn_to(asked).degrees().abs() > CLOSE;
        if wanted.to.is_some_and(|to| to.distance(pose.at) > NEAR) {
            let [x, y] = pose.at.to_array().map(|value| short(value, 2));
            return Some(format!("ends at [{x}, {y}]"));
        }
        if wanted
            .facing
            .is_some_and(|asked| is_off(pose.facing, asked))
        {
            let facing = short(pose.facing.wrapped().degrees(), 1);
            return Some(format!("ends facing {facing}°"));
        }
        // The wheel widens a tethered cone only by whole notches.
        let leeway = match self.means {
            Means::Handles => CLOSE,
            Means::Tether => pose.fov.degrees() * (NOTCH - 1.0),
        };
        if wanted
            .fov
            .is_some_and(|fov| (fov - pose.fov).degrees().abs() > leeway)
        {
            return Some(format!("ends {}° wide", short(pose.fov.degrees(), 1)));
        }
        let is_short = wanted
            .range
            .is_some_and(|range| (range - pose.range).abs() > NEAR);
        is_short.then(|| format!("ends with a range of {}", short(pose.range, 2)))
    }
}

fn parts_changed_by(wanted: &CameraMove) -> Vec<Part> {
    let mut parts = Vec::new();
    for (part, is_changed) in [
        (Part::Position, wanted.to.is_some()),
        (Part::Facing, wanted.facing.is_some()),
        (Part::Fov, wanted.fov.is_some()),
        (Part::Range, wanted.range.is_some()),
    ] {
        if is_changed {
            parts.push(part);
        }
    }
    parts
}

/// How far a smooth move has got after each of its steps. The last is 1.
fn eased_shares(steps: u32) -> impl Iterator<Item = f64> {
    (1..=steps).map(move |step| smoothed(f64::from(step) / f64::from(steps)))
}
