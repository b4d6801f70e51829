//! Runs a search for the editor. Its answers are only shown until the last, which is one undo step.

use super::search::{AimGoal, Proposal, Search};
use super::swing::Swing;
use crate::aim::{Extra, Task};
use crate::editor::state::Editor;
use crate::frame::Frame;
use crate::level::MOST_CAMERAS;
use anyhow::{Result, ensure};

#[derive(Default)]
pub struct Aimer {
    search: Option<Search>,
    /// It outlasts the search, until the cameras have reached the level's.
    swing: Option<Swing>,
    /// The last search's, which is now the level's.
    answer: Option<Proposal>,
    /// The editor's, that all these are about.
    revision: u32,
}

impl Aimer {
    pub fn start(&mut self, editor: &Editor, goal: AimGoal) -> Result<()> {
        let level = editor.level();
        match goal {
            AimGoal::See(Task::TURN) | AimGoal::Seal => ensure!(
                level.cameras.iter().any(|camera| !camera.locked),
                "There is no unlocked camera to turn. Add some first."
            ),
            AimGoal::See(Task {
                extra: Extra::Exactly { count, .. },
                ..
            }) => ensure!(
                level.cameras.len() + count <= MOST_CAMERAS,
                "A level can hold only {MOST_CAMERAS} cameras."
            ),
            AimGoal::See(_) => {}
        }
        *self = Self {
            search: Some(Search::start(level.as_played(), goal)),
            swing: Some(Swing {
                cameras: level.cameras.clone(),
            }),
            answer: None,
            revision: editor.revision(),
        };
        Ok(())
    }

    /// The cameras swing back.
    pub fn cancel(&mut self) {
        self.search = None;
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// What it is doing and for how long, if it is searching.
    pub fn activity(&self) -> Option<String> {
        self.search.as_ref().map(Search::activity)
    }

    /// Whether the level is still as the last search left it.
    pub fn has_answer(&self) -> bool {
        self.answer.is_some()
    }

    /// Call it every frame. When a search ends, it returns what to tell the user.
    pub fn update(&mut self, editor: &mut Editor, seconds: f64) -> Option<Result<String>> {
        if editor.revision() != self.revision {
            let was_searching = std::mem::take(self).search.is_some();
            return was_searching.then(|| Ok("Aiming stopped, since the level changed".to_owned()));
        }
        let ending = self.search.as_mut().and_then(|search| search.poll(seconds));
        let mut news = None;
        if let Some(ending) = ending {
            if let Some(answer) = &ending.answer {
                editor.step(|level| level.cameras.clone_from(&answer.cameras));
            }
            self.search = None;
            self.answer = ending.answer;
            self.revision = editor.revision();
            news = Some(ending.news);
        }
        self.advance_swing(editor, seconds);
        news
    }

    fn advance_swing(&mut self, editor: &Editor, seconds: f64) {
        let Some(swing) = &mut self.swing else {
            return;
        };
        let search = self.search.as_ref();
        let targets = match search.and_then(|search| search.latest.as_ref()) {
            Some(latest) => &latest.cameras,
            None => &editor.level().cameras,
        };
        swing.advance(targets, seconds);
        if self.search.is_none() && swing.has_reached(targets) {
            self.swing = None;
        }
    }

    /// What to show in place of the editor's own frame, while the cameras are on the move.
    pub fn frame(&self, editor: &Editor) -> Option<Frame> {
        let swing = self.swing.as_ref()?;
        let proposal = match &self.search {
            Some(search) => &search.latest,
            None => &self.answer,
        };
        let coverage = proposal.as_ref().and_then(|it| it.coverage.as_ref());
        let mut frame = editor.frame_with_cameras(&swing.cameras, coverage);
        if let Some(search) = &self.search {
            frame.hud.tip = search.progress();
        }
        Some(frame)
    }
}
