//! Finding a camera by its number.

use super::cue::{CameraNumber, Cue};
use crate::collision::Tag;
use crate::frame::{Frame, Look};
use crate::geometry::{Angle, DVec2};
use crate::level::Problem;

/// A scene's cameras, in the level's order. One that is destroyed keeps its number.
pub struct Cameras {
    tags: Vec<Tag>,
}

impl Cameras {
    pub fn of(first: &Frame) -> Self {
        let mut cameras = Self { tags: Vec::new() };
        cameras.add_new(first);
        cameras
    }

    fn add_new(&mut self, frame: &Frame) {
        for thing in &frame.things {
            if thing.look == Look::Camera && !self.tags.contains(&thing.tag) {
                self.tags.push(thing.tag);
            }
        }
    }

    /// `frame` is that of the cue which names it. The error says which numbers there are.
    pub fn find(&mut self, camera: CameraNumber, frame: &Frame, cue: &Cue) -> Result<Tag, Problem> {
        self.add_new(frame);
        let CameraNumber(number) = camera;
        if let Some(tag) = self.tags.get(number.wrapping_sub(1)) {
            return Ok(*tag);
        }
        let message = match self.tags.len() {
            0 => "this scene has no camera; choose another scene, or remove the cue".to_owned(),
            1 => format!("there is no camera {number}; this scene has only camera 1"),
            count => format!("there is no camera {number}; this scene's are 1 to {count}"),
        };
        Err(Problem::on(cue.line, message))
    }
}

/// A camera as a frame shows it. A sweep faces its middle.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub at: DVec2,
    pub facing: Angle,
    pub fov: Angle,
    pub range: f64,
}

impl Pose {
    /// `None` if it is gone, or has no cone.
    pub fn of(frame: &Frame, camera: Tag) -> Option<Self> {
        let cone = frame.cone(camera)?;
        Some(Self {
            at: cone.sector.apex(),
            facing: cone.swept.unwrap_or(cone.sector).facing(),
            fov: cone.sector.fov(),
            range: cone.sector.range(),
        })
    }
}
