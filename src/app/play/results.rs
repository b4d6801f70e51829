//! How a run has gone: keeping its bests, and what comes next.

use crate::app::context::AppContext;
use crate::app::saved::{PlayerProgress, RunKind, progress_name};
use crate::app::transition::Origin;
use crate::catalogue::{Group, SceneSetup};
use crate::platform::log;
use crate::replay::Session;
use crate::scene::Outcome;

pub struct Results {
    pub kind: RunKind,
    /// A try from the editor does not.
    counts_as_progress: bool,
    last_recorded: Option<Outcome>,
    /// The scene's summary before this run.
    earlier_best: String,
}

impl Results {
    pub fn new(setup: &SceneSetup, origin: &Origin, progress: &PlayerProgress) -> Self {
        Self {
            kind: match origin {
                Origin::Menu | Origin::CommandLine { .. } => RunKind::Straight,
                Origin::Editor | Origin::Replay => RunKind::Assisted,
            },
            counts_as_progress: *origin != Origin::Editor,
            last_recorded: None,
            earlier_best: progress.summary(&progress_name(setup)),
        }
    }

    /// Records the outcome if the run has just ended, or reached another arena or wave.
    pub fn record_milestone(&mut self, app: &mut AppContext, session: &Session) {
        let Some(outcome) = session.scene().outcome() else {
            return;
        };
        let is_milestone = self
            .last_recorded
            .is_none_or(|last| last.won() != outcome.won() || stage(last) != stage(outcome));
        if is_milestone {
            self.record(app, session);
        }
    }

    /// Records the outcome so far, if there is one.
    pub fn record(&mut self, app: &mut AppContext, session: &Session) {
        let Some(outcome) = session.scene().outcome() else {
            return;
        };
        self.last_recorded = Some(outcome);
        log::line(format_args!("feat {outcome:?}"));
        if self.counts_as_progress {
            let before = app.progress.clone();
            app.progress.add_outcome(&session.setup, outcome, self.kind);
            if app.progress != before {
                app.save_progress();
            }
        }
    }

    /// The line under the banner. It is empty until the run is over.
    pub fn prompt(&self, session: &Session, progress: &PlayerProgress) -> String {
        let keys = match has_won(session) {
            None => return String::new(),
            Some(false) => "R: try again   ·   P: rewind",
            Some(true) if next_level(session).is_some() => "Enter: next   ·   R: again",
            Some(true) => "Enter: done   ·   R: again",
        };
        let name = progress_name(&session.setup);
        if !progress.has_best(&name) {
            return keys.to_owned();
        }
        let best = progress.summary(&name);
        let label = if best == self.earlier_best {
            "Best"
        } else {
            "New best"
        };
        format!("{label}: {best}   ·   {keys}")
    }
}

/// The arena or wave reached, in a game that has them.
fn stage(outcome: Outcome) -> Option<u32> {
    match outcome {
        Outcome::Scored { stage, .. } => Some(stage),
        _ => None,
    }
}

/// `None` until the run is over.
pub fn has_won(session: &Session) -> Option<bool> {
    session.scene().outcome()?.won()
}

/// The built-in level after one that has been won. A game with a score has none, since it goes
/// through its stages in one run.
pub fn next_level(session: &Session) -> Option<SceneSetup> {
    match session.scene().outcome()? {
        Outcome::Escaped { .. } | Outcome::Secured => Some(session.setup.entry()?.next()?.setup(0)),
        Outcome::Caught | Outcome::Scored { .. } => None,
    }
}

/// The text of the level on show. A run of the built-in arenas goes on from one to the next.
pub fn level_reached(session: &Session) -> String {
    if let Some(first) = session.setup.entry()
        && first.group == Group::Tanks
        && let Some(Outcome::Scored { stage, .. }) = session.scene().outcome()
        && let Some(arena) = Group::Tanks.entries().take(stage as usize).last()
    {
        return arena.text.to_owned();
    }
    session.setup.text.clone()
}
