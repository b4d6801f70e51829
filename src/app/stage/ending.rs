//! The end of a run: keeping its feat, and what comes next.

use super::*;

impl Stage {
    /// Leaves for a fresh run of a recipe.
    pub(super) fn start(&mut self, shell: &mut Shell, setup: SceneSetup) {
        self.record(shell, true);
        let origin = if self.origin == Origin::Replay {
            Origin::Menu
        } else {
            self.origin.clone()
        };
        let seed = if matches!(origin, Origin::Command { seeded: true, .. }) {
            setup.seed
        } else {
            crate::app::fresh_seed()
        };
        let hinting = self.hinting && setup.name == self.session.setup.name;
        match Session::new(SceneSetup { seed, ..setup }) {
            Ok(session) => {
                *self = Self {
                    hinting,
                    commands: hinting.then_some(Command::ToggleHint).into_iter().collect(),
                    ..Self::new(session, origin)
                }
            }
            Err(error) => shell.report(Err(error)),
        }
        shell.log(format_args!("screen {}", self.name()));
    }

    pub(super) fn next(&self) -> Option<SceneSetup> {
        let won = self.session.scene().outcome().and_then(Outcome::won) == Some(true)
            && self.session.setup.has_level();
        self.session
            .setup
            .entry()
            .filter(|_| won)?
            .next()
            .map(|entry| entry.setup(0))
    }

    /// Keeps the run's feat once it is over, or reaches a new stage, or is being left.
    pub(super) fn record(&mut self, shell: &mut Shell, leaving: bool) {
        let stage = |outcome: Option<Outcome>| {
            outcome.map(|outcome| {
                (
                    outcome.won(),
                    if let Outcome::Scored { stage, .. } = outcome {
                        stage
                    } else {
                        0
                    },
                )
            })
        };
        let Some(outcome) = self
            .session
            .scene()
            .outcome()
            .filter(|outcome| leaving || stage(Some(*outcome)) != stage(self.noted))
        else {
            return;
        };
        self.noted = Some(outcome);
        shell.log(format_args!("outcome {outcome:?}"));
        if self.origin != Origin::Editor {
            shell.achieve(|progress| progress.note(&self.session.setup, outcome, self.straight));
        }
    }

    pub(super) fn prompt(&self, shell: &Shell) -> String {
        let Some(won) = self.session.scene().outcome().and_then(Outcome::won) else {
            return String::new();
        };
        let best = shell.progress.summary(&name_of(&self.session.setup));
        let new = if self.old_best.as_ref() == Some(&best) {
            "Best"
        } else {
            "New best"
        };
        let best = if best.contains(|letter: char| letter.is_ascii_digit()) {
            format!("{new}: {best}   ·   ")
        } else {
            String::new()
        };
        let onward = match (won, self.next()) {
            (true, Some(_)) => "Enter: next   ·   R: again",
            (true, None) => "Enter: done   ·   R: again",
            (false, _) => "R: try again   ·   P: rewind",
        };
        format!("{best}{onward}")
    }
}
