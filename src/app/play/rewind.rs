//! Running back to before a mistake, and waiting there until the player is ready.

use super::scene_runner::SceneRunner;
use crate::app::context::AppContext;
use crate::app::ui::paint;
use crate::frame::Hint;
use crate::platform::log;
use crate::replay::{Footage, Session, mistake};
use crate::time::TICK_RATE;
use crate::view::{Align2, Area, Canvas, Font, theme, vec2};

/// How long before the mistake play goes on.
const LEAD_STEPS: u32 = 3 * TICK_RATE;
/// How long it takes to run back.
const SECONDS: f64 = 0.6;

pub struct Rewind {
    /// The step that was on show before any rewinding.
    pub left_at: u32,
    from: u32,
    to: u32,
    age: f64,
}

impl Rewind {
    /// To before the mistake of a run that is lost, and otherwise to before now.
    pub fn of(session: &Session) -> Self {
        let moment = match session.ended_at() {
            Some(ending) if session.has_won() == Some(false) => {
                mistake(&mut *session.copy(), ending)
            }
            Some(ending) => ending,
            None => session.step(),
        };
        Self {
            left_at: session.step(),
            from: session.step(),
            to: lead_before(moment, session),
            age: 0.0,
        }
    }

    pub fn go_further(&mut self, session: &Session) {
        self.from = session.step();
        self.to = lead_before(self.to, session);
        self.age = 0.0;
    }

    pub fn has_arrived(&self, session: &Session) -> bool {
        session.step() == self.to
    }

    pub fn update(&mut self, app: &AppContext, runner: &mut SceneRunner, seconds: f64) {
        if self.has_arrived(&runner.session) {
            return;
        }
        self.age += seconds;
        let steps = self.from.saturating_sub(self.to);
        let steps_left = steps as f32 * (1.0 - app.arrival(self.age, SECONDS));
        runner.seek(self.to + steps_left as u32);
        if self.has_arrived(&runner.session) {
            log::line(format_args!("ready at step {}", self.to));
        }
    }

    pub fn draw(&self, app: &AppContext, canvas: &mut Canvas, session: &Session, notice: Area) {
        if !self.has_arrived(session) {
            canvas.block(canvas.screen, theme::fade(theme::CYAN, 0.08));
            return;
        }
        paint::card(canvas, notice, theme::CYAN);
        let top = notice.center_top();
        let anchor = Align2::CENTER_CENTER;
        let title = "Move when you are ready";
        canvas.text(
            top + vec2(0.0, 32.0),
            anchor,
            title,
            Font::Heading,
            theme::TEXT,
        );
        let hints = [
            Hint::named("Enter", "Go"),
            Hint::named("Backspace", "Further back"),
            Hint::named("Esc", "Cancel"),
        ];
        let legend = app.legend();
        paint::hints_around(canvas, top + vec2(0.0, 68.0), &hints, &legend);
    }
}

fn lead_before(step: u32, session: &Session) -> u32 {
    step.saturating_sub(LEAD_STEPS)
        .max(*session.steps().start())
}
