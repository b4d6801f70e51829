//! Answering a scene's route searches in the background.

use super::worker::Worker;
use crate::route::RouteAnswer;
use crate::scene::Scene;
use crate::survey::Route;

pub struct RouteSearch {
    worker: Worker<RouteAnswer>,
}

impl RouteSearch {
    pub fn new() -> Self {
        Self {
            worker: Worker::new(),
        }
    }

    /// Returns an answer that has come, or else starts the search that the scene is waiting for.
    /// The scene must be given an answer before the next call. It never waits.
    pub fn poll(&mut self, scene: &dyn Scene) -> Option<RouteAnswer> {
        let wanted = scene.pending_search();
        if let Some(answer) = self.worker.poll(wanted) {
            return Some(answer.value);
        }
        if let Some(serial) = wanted
            && self.worker.can_start(serial)
            && let Some(job) = scene.search_job()
        {
            self.worker.start(serial, Route::answer(job));
        }
        None
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    /// Whatever is running will give no answer.
    pub fn cancel(&self) {
        self.worker.cancel();
    }
}
