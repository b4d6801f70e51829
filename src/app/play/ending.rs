//! What follows a win or a loss: a moment to take it in, a win's best moment again, and the card.
//! An arena that leads on to another has no card.

use super::action::Action;
use super::highlight::Highlight;
use crate::app::context::AppContext;
use crate::app::reveal::Reveal;
use crate::app::ui::Focus;
use crate::frame::{Frame, Look};
use crate::geometry::DVec2;
use crate::platform::{Job, JobState, log};
use crate::replay::{BestMoment, Footage, Session, best_moment};
use crate::time::TICK_RATE;

/// The seconds for which the ending itself is left on show.
const SETTLING: f64 = 0.8;
/// A search for the best moment that takes more seconds than this is given up.
const LONGEST_SEARCH: f64 = 2.5;
/// The best moment is looked for among so many of the last steps.
const STEPS_SEARCHED: u32 = 60 * TICK_RATE;

pub struct Ending {
    /// The step at which the run ended, or the arena was cleared.
    pub step: u32,
    pub phase: Phase,
    /// Where they stood at that step, so that a card which keeps clear of them stays still.
    pub threats: Vec<DVec2>,
    has_card: bool,
}

pub enum Phase {
    Settling {
        seconds: f64,
        search: Option<Job<Option<BestMoment>>>,
    },
    Highlight(Box<Highlight>),
    Card(Focus<Action>),
    /// The run goes on.
    Over,
}

impl Ending {
    /// `level_began` is a step. A best moment is not looked for before it.
    pub fn new(session: &Session, level_began: u32, step: u32) -> Self {
        let mut search = None;
        if session.has_won() != Some(false) {
            let mut footage = session.copy();
            let earliest = level_began.max(*footage.steps().start());
            let first = step.saturating_sub(STEPS_SEARCHED).max(earliest);
            search = Some(Job::start(async move {
                best_moment(&mut *footage, first..=step).await
            }));
        }
        let seconds = 0.0;
        Self {
            step,
            phase: Phase::Settling { seconds, search },
            threats: threats(session.now()),
            has_card: session.has_won().is_some(),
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
                    None => self.finish(),
                }
            }
            Phase::Highlight(highlight) => {
                highlight.update(elapsed);
                if highlight.is_over() {
                    self.skip_highlight(app);
                }
            }
            Phase::Card(focus) => focus.age += elapsed,
            Phase::Over => {}
        }
    }

    /// Whether it has stopped the game: between arenas, the player drives on.
    pub fn is_on_show(&self) -> bool {
        self.has_card || self.highlight().is_some()
    }

    pub fn highlight(&self) -> Option<&Highlight> {
        match &self.phase {
            Phase::Highlight(highlight) => Some(highlight),
            Phase::Settling { .. } | Phase::Card(_) | Phase::Over => None,
        }
    }

    pub fn skip_highlight(&mut self, app: &mut AppContext) {
        app.reveal = Reveal::fade();
        self.finish();
    }

    fn finish(&mut self) {
        if !self.has_card {
            self.phase = Phase::Over;
            return;
        }
        self.phase = Phase::Card(Focus::on(Action::GoOn));
        log::line(format_args!("results"));
    }
}

/// The places of all that has a cone, and of the tanks that have none.
fn threats(frame: &Frame) -> Vec<DVec2> {
    let mut places = Vec::new();
    for thing in &frame.things {
        let is_tank = matches!(thing.look, Look::BlindTank | Look::Turret | Look::GreatTank);
        if is_tank || frame.cones.iter().any(|cone| cone.tag == thing.tag) {
            places.push(thing.at);
        }
    }
    places
}
