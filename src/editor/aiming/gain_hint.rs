//! Noticing that one camera is being turned or moved, and working out what else it could add.
//!
//! It compares the level before and after each edit, so a drag, the wheel, a key and the panel all
//! count. The gains hold for as long as the same camera is handled in the same way.

use super::gain_picture::GainPainter;
use crate::aim::{Gain, gains_by_facing, gains_by_place};
use crate::editor::findings::Findings;
use crate::editor::state::Editor;
use crate::frame::Frame;
use crate::level::Level;
use crate::platform::{Job, JobState};
use std::sync::Arc;

/// How long it stays after the camera is let go, in seconds.
const LINGER: f64 = 2.0;

#[derive(Default)]
pub struct GainHint {
    /// The editor's, at the last update.
    level: Option<Arc<Level>>,
    subject: Option<Subject>,
    job: Option<Job<Vec<Gain>>>,
    gains: Vec<Gain>,
    seconds_left: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Subject {
    camera_index: usize,
    handling: Handling,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Handling {
    Turned,
    Moved,
}

impl GainHint {
    /// Call it every frame. It never waits.
    pub fn update(&mut self, editor: &Editor, seconds: f64) {
        let level = editor.level();
        if editor.grip().is_none() && self.job.is_none() {
            self.seconds_left -= seconds;
        }
        if let Some(before) = self.level.replace(level.clone())
            && !Arc::ptr_eq(&before, level)
        {
            self.follow(Subject::of_change(&before, level), level);
        }
        if let Some(job) = &mut self.job
            && let JobState::Done(gains) = job.poll()
        {
            self.gains = gains;
            self.job = None;
        }
    }

    fn follow(&mut self, subject: Option<Subject>, level: &Arc<Level>) {
        self.seconds_left = LINGER;
        if subject != self.subject {
            self.subject = subject;
            self.gains.clear();
            self.job = subject.map(|subject| Job::start(subject.gains(level.clone())));
        }
    }

    pub fn annotate(&self, frame: &mut Frame, editor: &Editor, findings: &Findings) {
        let (Some(subject), Some((_, measured))) = (self.subject, &findings.coverage) else {
            return;
        };
        let coverage = &measured.coverage;
        let Some(share) = coverage.watchers.get(subject.camera_index) else {
            return;
        };
        if self.seconds_left <= 0.0 || coverage.floor_area <= 0.0 {
            return;
        }
        let mut painter = GainPainter {
            frame,
            gains: &self.gains,
            camera: &editor.level().cameras[subject.camera_index],
            adds: share.adds,
            floor_area: coverage.floor_area,
            point_size: editor.point_size,
        };
        match subject.handling {
            Handling::Turned => painter.ring(),
            Handling::Moved => painter.places(),
        }
    }
}

impl Subject {
    /// `None` unless all that differs is one camera's facing, or one camera's place.
    fn of_change(before: &Level, after: &Level) -> Option<Self> {
        let mut pairs = before.cameras.iter().zip(&after.cameras);
        let camera_index = pairs.position(|(old, new)| old != new)?;
        let new = &after.cameras[camera_index];
        let mut expected = before.clone();
        let camera = &mut expected.cameras[camera_index];
        let handling = if camera.typed_at == new.typed_at {
            camera.lens.facing = new.lens.facing;
            Handling::Turned
        } else {
            camera.typed_at = new.typed_at;
            camera.at = new.at;
            Handling::Moved
        };
        (expected == *after && after.game.has_thief()).then_some(Self {
            camera_index,
            handling,
        })
    }

    async fn gains(self, level: Arc<Level>) -> Vec<Gain> {
        match self.handling {
            Handling::Turned => gains_by_facing(&level, self.camera_index).await,
            Handling::Moved => gains_by_place(&level, self.camera_index).await,
        }
    }
}
