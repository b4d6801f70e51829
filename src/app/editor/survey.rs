//! Keeping the coverage and the route up with the level, in the background.

use crate::app::worker::Worker;
use crate::editor::{Editor, Findings, Measured, Searched};
use crate::level::Level;
use crate::survey::{Headway, Interim, Stage, Warning};
use std::sync::Arc;

/// Its workers' serials are the editor's revisions.
pub struct BackgroundSurvey {
    pub findings: Findings,
    is_arena: bool,
    coverage_worker: Worker<Measured>,
    route_worker: Worker<Searched>,
    /// That of the search that was started last.
    interim: Interim,
    rush_worker: Worker<Option<Warning>>,
    arena_worker: Worker<Vec<Warning>>,
}

impl BackgroundSurvey {
    pub fn new() -> Self {
        Self {
            findings: Findings::default(),
            is_arena: false,
            coverage_worker: Worker::new(),
            route_worker: Worker::new(),
            interim: Interim::default(),
            rush_worker: Worker::new(),
            arena_worker: Worker::new(),
        }
    }

    pub fn update(&mut self, editor: &Editor) {
        // Reloading the file may have changed its game.
        let is_arena = !editor.level().game.has_thief();
        if is_arena != self.is_arena {
            *self = Self::new();
            self.is_arena = is_arena;
        }
        let findings = &mut self.findings;
        if is_arena {
            let work = |level: Arc<Level>| async move { Warning::of_arena(&level) };
            keep_up(&mut findings.arena, &mut self.arena_worker, editor, work);
            return;
        }
        let work = |level: Arc<Level>| async move { Measured::of(&level).await };
        keep_up(
            &mut findings.coverage,
            &mut self.coverage_worker,
            editor,
            work,
        );
        if editor.layers.thief {
            self.keep_route_up(editor);
        } else {
            self.route_worker.cancel();
            self.rush_worker.cancel();
            findings.route = None;
            findings.rush = None;
        }
        self.findings.progress = self.progress(editor.revision());
        self.findings.headway = self.headway(editor.revision());
    }

    fn keep_route_up(&mut self, editor: &Editor) {
        let findings = &mut self.findings;
        let work = |level: Arc<Level>| {
            self.interim = Interim::default();
            let interim = self.interim.clone();
            async move { Searched::of(&level, &interim).await }
        };
        keep_up(&mut findings.route, &mut self.route_worker, editor, work);

        if let Some((revision, searched)) = &findings.route
            && *revision == editor.revision()
        {
            let work = |level| searched.rush_warning(level);
            keep_up(&mut findings.rush, &mut self.rush_worker, editor, work);
        } else {
            self.rush_worker.cancel();
            findings.rush = None;
        }
    }

    fn headway(&self, revision: u32) -> Option<Headway> {
        let seconds = self.route_worker.seconds_on(revision)?;
        if seconds < Headway::SHOWN_AFTER {
            return None;
        }
        self.interim.headway()
    }

    fn progress(&self, revision: u32) -> Option<String> {
        let stages = [
            (Stage::Route, self.route_worker.seconds_on(revision)),
            (Stage::Coverage, self.coverage_worker.seconds_on(revision)),
            (Stage::Rush, self.rush_worker.seconds_on(revision)),
        ];
        let mut stages = stages.into_iter();
        stages.find_map(|(stage, seconds)| stage.progress_after(seconds?))
    }
}

/// Takes an answer that has come, and starts `work` on the level if the finding is still stale.
fn keep_up<T: Send + 'static, Work: Future<Output = T> + Send + 'static>(
    finding: &mut Option<(u32, T)>,
    worker: &mut Worker<T>,
    editor: &Editor,
    work: impl FnOnce(Arc<Level>) -> Work,
) {
    let revision = editor.revision();
    if let Some(answer) = worker.poll(Some(revision)) {
        *finding = Some((answer.serial, answer.value));
    }
    let is_fresh = matches!(finding, Some((about, _)) if *about == revision);
    if !is_fresh && worker.can_start(revision) {
        worker.start(revision, work(editor.level().clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::editor::preview::time_span;
    use crate::level::Source;
    use std::time::Duration;

    fn survey_until_it_warns(editor: &Editor) -> BackgroundSurvey {
        let mut survey = BackgroundSurvey::new();
        for _ in 0..10_000 {
            survey.update(editor);
            if !survey.findings.warnings().is_empty() {
                break;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        survey
    }

    #[test]
    fn the_warning_of_a_rush_follows_the_route() {
        let text = include_bytes!("../../../tests/cases/faults/rush-through-cone.toml");
        let findings = survey_until_it_warns(&Editor::new(Source::parse(text).unwrap())).findings;
        assert!(findings.route.is_some());
        assert!(findings.warnings()[0].1.text.contains("can be rushed"));
    }

    #[test]
    fn an_arena_gets_its_warnings_and_no_coverage_or_route() {
        let text = b"format = 2\ngame = 'tanks'\nsize = [20, 10]\nstart = [2, 2]";
        let editor = Editor::new(Source::parse(text).unwrap());
        let survey = survey_until_it_warns(&editor);
        let findings = &survey.findings;
        assert!(findings.coverage.is_none() && findings.route.is_none());
        assert_eq!(findings.warnings().len(), 1);
        assert_eq!(time_span(editor.level(), findings), 10.0);
    }
}
