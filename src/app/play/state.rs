//! What the play screen holds, and what it can tell of its run.

use super::ending::Ending;
use super::hints::Hints;
use super::pause_menu::{PauseMenu, PauseOptions};
use super::question::{Question, Stake};
use super::results::Results;
use super::results_card::ResultsCard;
use super::rewind::Rewind;
use super::scene_runner::SceneRunner;
use crate::app::context::AppContext;
use crate::app::generated::EndlessRun;
use crate::app::input_mode::InputMode;
use crate::app::playback::{FOOTER_ROWS, PlaybackControls, PlaybackPosition};
use crate::app::transition::Origin;
use crate::catalogue::Group;
use crate::frame::Frame;
use crate::replay::{Footage, Session};
use crate::time::TICK_RATE;
use crate::view::{Area, Layout};

/// In steps. A run that is longer is not thrown away without a question.
const LONG_RUN: u32 = 15 * TICK_RATE;

/// The screen on which any game or exhibit is played.
pub struct PlayScreen {
    pub(super) runner: SceneRunner,
    /// It is paused while the timeline is open.
    pub(super) playback: PlaybackControls,
    pub(super) origin: Origin,
    /// Whether the route is on show. It stays so through a restart.
    pub(super) shows_the_way: bool,
    pub(super) hints: Hints,
    pub(super) ending: Option<Ending>,
    pub(super) overlay: Option<Overlay>,
    /// It lies over any overlay, and stops time as one does.
    pub(super) question: Option<Question>,
}

/// While there is one, the game stands still and hears no events.
pub(super) enum Overlay {
    Menu(PauseMenu),
    Rewind(Rewind),
}

impl PlayScreen {
    pub fn new(session: Session, origin: Origin, app: &AppContext) -> Self {
        let results = Results::new(&session.setup, &origin, &app.progress);
        let mut playback = PlaybackControls::with_extra_button("Replay file");
        playback.is_paused = origin == Origin::Replay;
        Self {
            hints: Hints::new(session.setup.group(), &origin),
            runner: SceneRunner::new(session, results),
            playback,
            origin,
            shows_the_way: false,
            ending: None,
            overlay: None,
            question: None,
        }
    }

    pub(super) fn session(&self) -> &Session {
        &self.runner.session
    }

    /// An exhibit has no run to lose, and no pause menu.
    pub(super) fn is_exhibit(&self) -> bool {
        self.session().setup.group() == Some(Group::Lab)
    }

    /// While it is being played.
    pub(super) fn mode_of_scene(&self) -> InputMode {
        if self.is_exhibit() || !self.session().now().handles.is_empty() {
            InputMode::PlayingWithPointer
        } else {
            InputMode::Playing
        }
    }

    pub(super) fn run_steps(&self) -> u32 {
        *self.session().steps().end()
    }

    pub(super) fn has_much_to_lose(&self) -> bool {
        let is_long = self.session().has_won().is_none() && self.run_steps() > LONG_RUN;
        (is_long && !self.is_exhibit()) || self.run_at_stake().is_some()
    }

    pub(super) fn stake(&self) -> Stake {
        match self.run_at_stake() {
            Some(run) => Stake::Endless(run),
            None => Stake::Steps(self.run_steps()),
        }
    }

    /// The endless run that is under way, unless its last life has been lost.
    pub(super) fn run_at_stake(&self) -> Option<EndlessRun> {
        let run = self.runner.results.endless_run()?;
        let is_over = run.lives == 1 && self.session().has_won() == Some(false);
        (!is_over).then_some(run)
    }

    /// Of an endless run.
    pub(super) fn has_cleared_floor(&self) -> bool {
        self.run_at_stake().is_some() && self.session().has_won() == Some(true)
    }

    /// Not in an endless run, where a floor that is won leads on to the next.
    pub(super) fn can_practise(&self) -> bool {
        self.runner.results.endless_run().is_none()
            && self.session().setup.group() == Some(Group::Stealth)
            && self.session().has_won().is_none()
    }

    pub(super) fn layout(&self, app: &AppContext, screen: Area, shown: &Frame) -> Layout {
        let layout = Layout::new(screen, shown, app.options.bare, FOOTER_ROWS);
        if self.playback.is_paused {
            return layout.overview(shown);
        }
        layout
    }

    pub(super) fn pause_options(&self) -> PauseOptions {
        let setup = &self.session().setup;
        let is_a_try = self.origin == Origin::Editor;
        let has_a_way = matches!(
            setup.group(),
            Some(Group::BlindSpot | Group::Stealth | Group::Lockdown)
        );
        PauseOptions {
            mode: self.mode_of_scene(),
            is_slow: self.playback.is_slow,
            shows_the_way: has_a_way.then_some(self.shows_the_way),
            is_practice: self
                .can_practise()
                .then(|| self.session().scene().is_practice()),
            can_edit: setup.has_level() && !is_a_try,
            leave_label: if is_a_try {
                "Back to the editor"
            } else {
                "Quit to the menu"
            },
        }
    }

    /// `None` until the run is over.
    pub(super) fn results_card(
        &self,
        app: &AppContext,
        layout: &Layout,
    ) -> Option<ResultsCard<'_>> {
        let threats = &self.ending.as_ref()?.threats;
        let results = &self.runner.results;
        ResultsCard::new(app, self.session(), results, threats, &layout.viewport)
    }
}

pub(super) fn position(session: &Session) -> PlaybackPosition<'_> {
    PlaybackPosition {
        footage: session,
        group: session.setup.group(),
        step: session.step(),
        title: &session.setup.name,
    }
}
