//! The end of a run: keeping its feat, and what comes next.

use super::*;

impl Stage {
    /// Leaves for a fresh run of a recipe.
    pub(super) fn start(&mut self, shell: &mut Shell, recipe: Recipe) {
        self.record(shell, true);
        let origin = if self.origin == Origin::Replay {
            Origin::Menu
        } else {
            self.origin.clone()
        };
        let seed = if matches!(origin, Origin::Command { seeded: true, .. }) {
            recipe.seed
        } else {
            crate::app::fresh_seed()
        };
        let hinting = self.hinting && recipe.name == self.session.recipe.name;
        match Session::new(Recipe { seed, ..recipe }) {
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

    pub(super) fn next(&self) -> Option<Recipe> {
        let won = self.session.scene().feat().and_then(Feat::won) == Some(true)
            && self.session.recipe.has_level();
        self.session
            .recipe
            .entry()
            .filter(|_| won)?
            .next()
            .map(|entry| entry.recipe(0))
    }

    /// Keeps the run's feat once it is over, or reaches a new stage, or is being left.
    pub(super) fn record(&mut self, shell: &mut Shell, leaving: bool) {
        let stage = |feat: Option<Feat>| {
            feat.map(|feat| {
                (
                    feat.won(),
                    if let Feat::Scored { stage, .. } = feat {
                        stage
                    } else {
                        0
                    },
                )
            })
        };
        let Some(feat) = self
            .session
            .scene()
            .feat()
            .filter(|feat| leaving || stage(Some(*feat)) != stage(self.noted))
        else {
            return;
        };
        self.noted = Some(feat);
        shell.log(format_args!("feat {feat:?}"));
        if self.origin != Origin::Editor {
            shell.achieve(|progress| progress.note(&self.session.recipe, feat, self.straight));
        }
    }

    pub(super) fn prompt(&self, shell: &Shell) -> String {
        let Some(won) = self.session.scene().feat().and_then(Feat::won) else {
            return String::new();
        };
        let best = shell.progress.summary(&name_of(&self.session.recipe));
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
