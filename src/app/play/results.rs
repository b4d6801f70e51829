//! How a run has gone: keeping its bests and medals, and what comes next.

use super::scorecard::Scorecard;
use crate::app::context::AppContext;
use crate::app::generated::{EndlessRun, GeneratedFloor};
use crate::app::saved::{Best, PlayerProgress, RunKind, progress_name};
use crate::app::transition::Origin;
use crate::app::ui::MedalState;
use crate::catalogue::{Group, SceneSetup};
use crate::platform::log;
use crate::replay::Session;
use crate::scene::{Medal, Outcome};

pub struct Results {
    pub kind: RunKind,
    /// A try from the editor does not.
    counts_as_progress: bool,
    /// As it was when this floor began. Its floors have no bests or medals of their own.
    endless: Option<EndlessRun>,
    last_recorded: Option<Outcome>,
    last_medals: Vec<Medal>,
    scorecard: Scorecard,
    /// As it was before this run.
    earlier_progress: PlayerProgress,
}

impl Results {
    pub fn new(setup: &SceneSetup, origin: &Origin, progress: &PlayerProgress) -> Self {
        let name = match origin {
            Origin::Generated(floor) => floor.progress_name(),
            _ => progress_name(setup),
        };
        Self {
            kind: match origin {
                Origin::Generated(GeneratedFloor::Endless(run)) => run.run_kind,
                Origin::Generated(GeneratedFloor::Daily { .. }) => RunKind::Straight,
                Origin::Menu | Origin::Named { .. } => RunKind::Straight,
                Origin::Editor | Origin::Replay => RunKind::Assisted,
            },
            counts_as_progress: *origin != Origin::Editor,
            endless: match origin {
                Origin::Generated(GeneratedFloor::Endless(run)) => Some(*run),
                _ => None,
            },
            last_recorded: None,
            last_medals: Vec::new(),
            scorecard: Scorecard::new(name),
            earlier_progress: progress.clone(),
        }
    }

    /// With this floor's assistance, if it has had any.
    pub fn endless_run(&self) -> Option<EndlessRun> {
        let mut run = self.endless?;
        run.run_kind = self.kind;
        Some(run)
    }

    /// Records the outcome if it is a [milestone](is_milestone), or the medals have changed.
    pub fn record_milestone(&mut self, app: &mut AppContext, session: &Session) {
        let Some(outcome) = session.scene().outcome() else {
            return;
        };
        let is_milestone = self
            .last_recorded
            .is_none_or(|last| is_milestone(last, outcome));
        if is_milestone || session.scene().medals() != self.last_medals {
            self.record(app, session);
        }
    }

    /// Records the outcome so far, if there is one.
    pub fn record(&mut self, app: &mut AppContext, session: &Session) {
        if let Some(outcome) = session.scene().outcome() {
            self.last_medals = session.scene().medals();
            self.record_outcome(app, outcome);
        }
    }

    fn record_outcome(&mut self, app: &mut AppContext, outcome: Outcome) {
        self.last_recorded = Some(outcome);
        self.scorecard.note(outcome);
        log::line(format_args!("outcome {outcome:?}"));
        if !self.counts_as_progress {
            return;
        }
        let before = app.progress.clone();
        if self.endless.is_some() {
            self.credit_run(&mut app.progress, outcome);
        } else {
            self.credit_scenes(&mut app.progress, outcome);
        }
        if app.progress != before {
            app.save_progress();
        }
    }

    fn credit_run(&mut self, progress: &mut PlayerProgress, outcome: Outcome) {
        if outcome.won() != Some(true) {
            return;
        }
        // A win that could set no best of its own, such as one in practice.
        if Best::of(outcome).is_none() {
            self.kind = RunKind::Assisted;
        }
        if let Some(run) = self.endless_run() {
            run.record_cleared_floor(progress);
        }
    }

    fn credit_scenes(&self, progress: &mut PlayerProgress, outcome: Outcome) {
        let credits = self.scorecard.credits(outcome);
        for credit in &credits {
            progress.add_outcome(&credit.scene, credit.outcome, self.kind);
        }
        for &medal in &self.last_medals {
            if let Some(on_show) = credits.last()
                && self.kind.can_earn(medal)
            {
                progress.add_medal(&on_show.scene, medal);
            }
        }
    }

    /// All that the level on show offers, and which this run has earned. It is empty until one has.
    pub fn medals(&self, session: &Session) -> Vec<(Medal, MedalState)> {
        let mut earned = session.scene().medals();
        // A try from the editor keeps nothing, so it may as well show what it would have won.
        earned.retain(|medal| self.kind.can_earn(*medal) || !self.counts_as_progress);
        let mut medals = Vec::new();
        if !earned.is_empty()
            && self.endless.is_none()
            && let Some(outcome) = session.scene().outcome()
            && let Some(credit) = self.scorecard.credits(outcome).pop()
        {
            for medal in session.setup.medals() {
                let state = if !earned.contains(&medal) {
                    MedalState::Missing
                } else if self.earlier_progress.has_medal(&credit.scene, medal) {
                    MedalState::Held
                } else {
                    MedalState::New
                };
                medals.push((medal, state));
            }
        }
        medals
    }

    /// What the results card says of the best.
    pub fn remark(&self, outcome: Outcome, progress: &PlayerProgress) -> Option<String> {
        if let Some(run) = self.endless_run() {
            let is_cleared = outcome.won() == Some(true);
            return Some(run.remark(is_cleared, &self.earlier_progress));
        }
        let is_practice = matches!(outcome, Outcome::Escaped { fair: false, .. });
        if !self.counts_as_progress || is_practice || outcome == Outcome::Caught {
            return None;
        }
        if self.kind == RunKind::Assisted {
            return Some("An assisted run sets no best, and earns only the win".to_owned());
        }
        self.describe_best(outcome, progress)
    }

    /// That of the scene on show, if it has one. It is called new only if this outcome set it.
    fn describe_best(&self, outcome: Outcome, progress: &PlayerProgress) -> Option<String> {
        let credit = self.scorecard.credits(outcome).pop()?;
        let best = progress.best(&credit.scene)?;
        let is_new = Best::of(credit.outcome) == Some(best)
            && self.earlier_progress.best(&credit.scene) != Some(best);
        if is_new && matches!(outcome, Outcome::Escaped { .. }) {
            // The banner has the time.
            return Some("New best".to_owned());
        }
        let label = if is_new { "New best" } else { "Best" };
        Some(match credit.later_arena {
            Some(number) => format!("{label} in arena {number} alone: {best}"),
            None => format!("{label}: {best}"),
        })
    }
}

/// Whether the run has ended, or reached another arena or wave. Once it has ended any change
/// counts, since shots that are still in flight may score.
fn is_milestone(last: Outcome, now: Outcome) -> bool {
    if now.won().is_some() {
        return now != last;
    }
    last.won().is_some() || stage(last) != stage(now)
}

/// The arena or wave reached, in a game that has them.
fn stage(outcome: Outcome) -> Option<u32> {
    match outcome {
        Outcome::Scored { stage, .. } => Some(stage),
        _ => None,
    }
}

/// The built-in level after one that has been won. A game with a score has none, since it goes
/// through its stages in one run.
pub fn next_level(session: &Session) -> Option<SceneSetup> {
    match session.scene().outcome()? {
        Outcome::Escaped { .. } | Outcome::Secured => Some(session.setup.entry()?.next()?.setup(0)),
        Outcome::Caught | Outcome::Scored { .. } => None,
    }
}

/// Whether the run is won, and has endless waves to follow.
pub fn can_play_on(session: &Session) -> bool {
    session.has_won() == Some(true) && session.setup.group() == Some(Group::Asteroids)
}

/// Whether it is the last room of Blind Spot.
pub fn leads_to_finale(session: &Session) -> bool {
    let entry = session.setup.entry();
    entry.is_some_and(|entry| entry.group == Group::BlindSpot && entry.next().is_none())
}

/// In a run of the built-in arenas, which goes on from one to the next, the number of the one on show.
pub fn arena_reached(session: &Session) -> Option<u32> {
    if session.setup.entry()?.group != Group::Tanks {
        return None;
    }
    stage(session.scene().outcome()?)
}

/// Whether the arena on show has been cleared, and another is to follow.
pub fn is_between_arenas(session: &Session) -> bool {
    session.has_won().is_none()
        && arena_reached(session).is_some()
        && session.scene().medals().contains(&Medal::Cleared)
}

/// The text of the level on show.
pub fn level_reached(session: &Session) -> String {
    if let Some(number) = arena_reached(session)
        && let Some(arena) = Group::Tanks.entries().take(number as usize).last()
    {
        return arena.text.to_owned();
    }
    session.setup.text.clone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Entry;

    fn start(scene: &str, app: &AppContext) -> Results {
        let setup = Entry::find(scene).unwrap().setup(0);
        Results::new(&setup, &Origin::Menu, &app.progress)
    }

    /// Plays a run with these milestones, and returns what its card says of the best.
    fn play(scene: &str, milestones: &[Outcome], app: &mut AppContext) -> String {
        let mut results = start(scene, app);
        for &outcome in milestones {
            results.record_outcome(app, outcome);
        }
        let last = *milestones.last().unwrap();
        results.describe_best(last, &app.progress).unwrap()
    }

    fn scored(points: u32, stage: u32, won: Option<bool>) -> Outcome {
        Outcome::Scored { points, stage, won }
    }

    fn arena_summaries(app: &AppContext) -> [String; 4] {
        [1, 2, 3, 4].map(|number| app.progress.summary(&format!("tanks/{number}")))
    }

    #[test]
    fn each_arena_is_credited_with_the_points_scored_in_it() {
        let mut app = AppContext::new(None);
        let run = [
            scored(0, 1, None),
            scored(700, 2, None),
            scored(2000, 3, None),
            scored(2200, 3, Some(false)),
        ];
        assert_eq!(
            play("tanks/1", &run, &mut app),
            "New best in arena 3 alone: 200"
        );
        assert_eq!(arena_summaries(&app), ["✓ 700", "✓ 1300", "200", ""]);

        let run = [scored(0, 3, None), scored(100, 3, Some(false))];
        assert_eq!(play("tanks/3", &run, &mut app), "Best: 200");
    }

    #[test]
    fn looking_back_at_an_earlier_arena_credits_nothing_more() {
        let mut app = AppContext::new(None);
        let run = [
            scored(0, 2, None),
            scored(900, 3, None),
            scored(400, 2, None),
        ];
        play("tanks/2", &run, &mut app);
        assert_eq!(arena_summaries(&app), ["", "✓ 900", "", ""]);
    }

    #[test]
    fn the_waves_of_asteroids_share_one_score() {
        let mut app = AppContext::new(None);
        let run = [
            scored(0, 1, None),
            scored(900, 2, None),
            scored(1000, 2, Some(false)),
        ];
        assert_eq!(play("asteroids", &run, &mut app), "New best: 1000");
    }

    #[test]
    fn a_slower_run_that_is_never_seen_is_no_new_best() {
        let mut app = AppContext::new(None);
        let escape = |ticks, unseen| {
            [Outcome::Escaped {
                ticks,
                unseen,
                fair: true,
            }]
        };
        assert_eq!(play("stealth", &escape(600, false), &mut app), "New best");
        assert_eq!(
            play("stealth", &escape(900, true), &mut app),
            "Best: 10.00 s"
        );
    }
}
