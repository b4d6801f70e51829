//! What follows a win or a loss: a moment to take it in, a win's best moment again, and the card.

use super::action::Action;
use super::highlight::Highlight;
use crate::app::context::AppContext;
use crate::app::reveal::Reveal;
use crate::app::ui::Focus;
use crate::platform::{Job, JobState, log};
use crate::replay::{Footage, Moment, Session, best_moment};
use crate::time::TICK_RATE;

/// The seconds for which the ending itself is left on show.
const SETTLING: f64 = 0.8;
/// A search for the best moment that takes more seconds than this is given up.
const LONGEST_SEARCH: f64 = 2.5;
/// The best moment is looked for among so many of the last steps.
const STEPS_SEARCHED: u32 = 60 * TICK_RATE;

pub struct Ending {
    /// The step at which the run ended.
    pub step: u32,
    pub phase: Phase,
}

pub enum Phase {
    Settling {
        seconds: f64,
        search: Option<Job<Option<Moment>>>,
    },
    Highlight(Box<Highlight>),
    Card(Focus<Action>),
}

impl Ending {
    pub fn new(session: &Session, step: u32) -> Self {
        let mut search = None;
        if session.has_won() == Some(true) {
            let mut footage = session.copy();
            let first = step
                .saturating_sub(STEPS_SEARCHED)
                .max(*footage.steps().start());
            search = Some(Job::start(async move {
                best_moment(&mut *footage, first..=step).await
            }));
        }
        let seconds = 0.0;
        Self {
            step,
            phase: Phase::Settling { seconds, search },
        }
    }

    pub fn update(&mut self, app: &mut AppContext, session: &Session, elapsed: f64) {
        match &mut self.phase {
            Phase::Settling { seconds, search } => {
                *seconds += elapsed;
                if *seconds < SETTLING {
                    return;
                }
                let highlight = match search.as_mut().map(Job::poll) {
                    Some(JobState::Running) if *seconds < LONGEST_SEARCH => return,
                    Some(JobState::Done(Some(moment))) => Highlight::new(session.copy(), moment),
                    _ => None,
                };
                match highlight {
                    Some(highlight) => {
                        self.phase = Phase::Highlight(Box::new(highlight));
                        app.reveal = Reveal::fade();
                    }
                    None => self.show_card(),
                }
            }
            Phase::Highlight(highlight) => {
                highlight.update(elapsed);
                if highlight.is_over() {
                    self.skip_highlight(app);
                }
            }
            Phase::Card(focus) => focus.age += elapsed,
        }
    }

    pub fn highlight(&self) -> Option<&Highlight> {
        match &self.phase {
            Phase::Highlight(highlight) => Some(highlight),
            Phase::Settling { .. } | Phase::Card(_) => None,
        }
    }

    pub fn skip_highlight(&mut self, app: &mut AppContext) {
        app.reveal = Reveal::fade();
        self.show_card();
    }

    fn show_card(&mut self) {
        self.phase = Phase::Card(Focus::on(Action::GoOn));
        log::line(format_args!("results"));
    }
}
