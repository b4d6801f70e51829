//! The moment in which a floor is being generated.

use super::context::AppContext;
use super::frame_context::FrameContext;
use super::generated::GeneratedFloor;
use super::screen::Screen;
use super::transition::{Destination, Origin, Transition};
use super::ui::{MenuAction, paint};
use crate::catalogue::SceneSetup;
use crate::platform::{Job, JobState};
use crate::replay::Session;
use crate::view::{Align2, Canvas, Color32, Font, Pointer, Vec2, theme, vec2};
use anyhow::{Result, anyhow};
use std::f32::consts::FRAC_PI_2;

/// In seconds: long enough to read which floor it is.
const LEAST_STAY: f64 = 0.7;

pub struct GeneratingScreen {
    floor: GeneratedFloor,
    job: Job<Result<SceneSetup>>,
    /// In seconds.
    age: f64,
}

impl GeneratingScreen {
    pub fn new(floor: GeneratedFloor) -> Self {
        Self {
            floor,
            job: Job::start(floor.setup()),
            age: 0.0,
        }
    }

    /// `None` while it is still being made.
    fn poll(&mut self) -> Option<Result<Session>> {
        match self.job.poll() {
            JobState::Running => None,
            JobState::Done(setup) => Some(setup.and_then(Session::new)),
            JobState::Cancelled | JobState::Failed => {
                Some(Err(anyhow!("the floor could not be generated")))
            }
        }
    }
}

impl Screen for GeneratingScreen {
    fn name(&self) -> String {
        format!("generating {}", self.floor.progress_name())
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        self.age += frame.seconds;
        // Later in a run, a slip of this key would throw it away.
        let may_leave = !matches!(self.floor, GeneratedFloor::Endless(run) if run.floor > 1);
        for input in &frame.events {
            let action = MenuAction::of(input.event, &app.settings.keys);
            if may_leave && action == Some(MenuAction::Back) {
                return Some(Transition::Back);
            }
        }
        if self.age < LEAST_STAY {
            return None;
        }
        match self.poll()? {
            Ok(session) => {
                let origin = Origin::Generated(self.floor);
                let play = Destination::Play(Box::new(session), origin);
                Some(Transition::Replace(play))
            }
            Err(error) => {
                app.report_error(&error);
                Some(Transition::Back)
            }
        }
    }

    fn draw(&self, app: &AppContext, canvas: &mut Canvas, _: Pointer) {
        canvas.block(canvas.screen, paint::shade(1.0));
        let sweep = if app.settings.reduced_motion {
            0.0
        } else {
            (self.age * 2.4).sin() as f32
        };
        draw_searchlight(canvas, sweep);
        let (title, remark) = match self.floor {
            GeneratedFloor::Daily { .. } => {
                ("Floor of the day".to_owned(), "The same for everybody")
            }
            GeneratedFloor::Endless(run) => {
                (format!("Floor {}", run.floor), "Laying out the rooms")
            }
        };
        let center = canvas.screen.center();
        let anchor = Align2::CENTER_CENTER;
        canvas.text(center, anchor, &title, Font::Logo, Color32::WHITE);
        let below = center + vec2(0.0, 52.0);
        canvas.text(below, anchor, remark, Font::Body, theme::TEXT);
    }
}

/// From above the middle of the window. `sweep` is from -1 to 1.
fn draw_searchlight(canvas: &mut Canvas, sweep: f32) {
    const HALF_ANGLE: f32 = 0.55;
    const REACH: f32 = 520.0;
    let apex = canvas.screen.center() - vec2(0.0, 230.0);
    let facing = FRAC_PI_2 + 0.22 * sweep;
    let ray = |step: i8| apex + Vec2::angled(facing + HALF_ANGLE * f32::from(step) / 8.0) * REACH;
    let rim = (-8..=8).map(|step| (ray(step), Color32::TRANSPARENT));
    canvas.fan((apex, theme::fade(theme::AMBER, 0.55)), rim);
    canvas.glow(apex, 26.0, theme::AMBER);
    canvas.disc(apex, 4.5, theme::GOLD);
}
