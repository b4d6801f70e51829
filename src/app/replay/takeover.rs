//! Simulating a replay again in the background, so that it can be played on.

use crate::platform::{Job, JobState, Progress};
use crate::replay::{Replay, Session};
use crate::view::{Align2, Canvas, Font, theme, vec2};
use anyhow::{Result, anyhow};

/// In points from the top of the window, which keeps the notice clear of a banner.
const NOTICE_TOP: f32 = 110.0;

/// Dropping it cancels it.
pub struct Takeover {
    job: Job<Result<Session>>,
    progress: Progress,
}

impl Takeover {
    pub fn start(replay: &Replay, step: u32) -> Self {
        let progress = Progress::default();
        let job = Job::start(replay.clone().into_session(step, progress.clone()));
        Self { job, progress }
    }

    /// `None` until it is over. It fails if the file is damaged, or today's rules lead elsewhere.
    pub fn poll(&mut self) -> Option<Result<Session>> {
        match self.job.poll() {
            JobState::Running => None,
            JobState::Done(result) => Some(result),
            JobState::Cancelled | JobState::Failed => Some(Err(anyhow!("its simulation stopped"))),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let percent = (self.progress.fraction() * 100.0) as u32;
        let text = format!("Taking over: {percent}%   ·   Esc: cancel");
        let screen = canvas.screen;
        let at = screen.center_top() + vec2(0.0, NOTICE_TOP);
        let anchor = Align2::CENTER_TOP;
        canvas.tag(at, anchor, screen, &text, Font::Body, theme::TEXT);
    }
}
