//! Keeping the coverage and the route up with the level, in the background.

use crate::app::worker::Worker;
use crate::editor::{Editor, Findings, Measured, Searched};

/// Its workers' serials are the editor's revisions.
pub struct BackgroundSurvey {
    pub findings: Findings,
    coverage_worker: Worker<Measured>,
    route_worker: Worker<Searched>,
}

impl BackgroundSurvey {
    pub fn new() -> Self {
        Self {
            findings: Findings::default(),
            coverage_worker: Worker::new(),
            route_worker: Worker::new(),
        }
    }

    pub fn update(&mut self, editor: &Editor) {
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
