//! Keeping the coverage and the route up with the level, in the background.

use crate::app::worker::Worker;
use crate::editor::{Editor, Findings, Measured, Searched};
use crate::survey::Warning;

/// Its workers' serials are the editor's revisions.
pub struct BackgroundSurvey {
    pub findings: Findings,
    is_arena: bool,
    coverage_worker: Worker<Measured>,
    route_worker: Worker<Searched>,
    arena_worker: Worker<Vec<Warning>>,
}

impl BackgroundSurvey {
    pub fn new() -> Self {
        Self {
            findings: Findings::default(),
            is_arena: false,
            coverage_worker: Worker::new(),
            route_worker: Worker::new(),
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
        if is_arena {
            if !is_about(&self.findings.arena, editor.revision()) {
                self.update_arena(editor);
            }
            return;
        }
        if !is_about(&self.findings.coverage, editor.revision()) {
            self.update_coverage(editor);
        }
        if !is_about(&self.findings.route, editor.revision()) {
            self.update_route(editor);
        }
    }

    fn update_coverage(&mut self, editor: &Editor) {
        let worker = &mut self.coverage_worker;
        if let Some(answer) = worker.poll(Some(editor.revision())) {
            self.findings.coverage = Some((answer.serial, answer.value));
        } else if worker.can_start(editor.revision()) {
            let level = editor.level().clone();
            worker.start(editor.revision(), async move { Measured::of(&level).await });
        }
    }

    fn update_arena(&mut self, editor: &Editor) {
        let worker = &mut self.arena_worker;
        if let Some(answer) = worker.poll(Some(editor.revision())) {
            self.findings.arena = Some((answer.serial, answer.value));
        } else if worker.can_start(editor.revision()) {
            let level = editor.level().clone();
            worker.start(editor.revision(), async move { Warning::of_arena(&level) });
        }
    }

    fn update_route(&mut self, editor: &Editor) {
        let worker = &mut self.route_worker;
        if let Some(answer) = worker.poll(Some(editor.revision())) {
            self.findings.route = Some((answer.serial, answer.value));
        } else if worker.can_start(editor.revision()) {
            let level = editor.level().clone();
            worker.start(editor.revision(), async move { Searched::of(&level).await });
        }
    }
}

fn is_about<T>(finding: &Option<(u32, T)>, revision: u32) -> bool {
    matches!(finding, Some((about, _)) if *about == revision)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::editor::preview::time_span;
    use crate::level::Source;
    use std::time::Duration;

    #[test]
    fn an_arena_gets_its_warnings_and_no_coverage_or_route() {
        let text = b"format = 2\ngame = 'tanks'\nsize = [20, 10]\nstart = [2, 2]";
        let editor = Editor::new(Source::parse(text).unwrap());
        let mut survey = BackgroundSurvey::new();
        for _ in 0..10_000 {
            survey.update(&editor);
            if !survey.findings.warnings().is_empty() {
                break;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        let findings = &survey.findings;
        assert!(findings.coverage.is_none() && findings.route.is_none());
        assert_eq!(findings.warnings().len(), 1);
        assert_eq!(time_span(editor.level(), findings), 10.0);
    }
}
