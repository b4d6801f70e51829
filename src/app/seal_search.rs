//! Finding a scene's hint in the background.

use super::worker::Worker;
use crate::aim::seal_for_hint;
use crate::lens::CameraSetting;
use crate::scene::Scene;
use std::sync::Arc;

/// Any way of sealing a puzzle stays good however the cameras are moved, so the question never changes.
const SERIAL: u32 = 0;

pub struct SealSearch {
    worker: Worker<Arc<[CameraSetting]>>,
}

impl SealSearch {
    pub fn new() -> Self {
        Self {
            worker: Worker::new(),
        }
    }

    /// Returns an answer that has come, or else starts the search that the scene is waiting for.
    /// The scene must be given an answer before the next call. It never waits.
    pub fn poll(&mut self, scene: &dyn Scene) -> Option<Arc<[CameraSetting]>> {
        if let Some(answer) = self.worker.poll(Some(SERIAL)) {
            return Some(answer.value);
        }
        if self.worker.can_start(SERIAL)
            && let Some(level) = scene.seal_job()
        {
            self.worker.start(SERIAL, seal_for_hint(level));
        }
        None
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }
}
