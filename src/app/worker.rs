//! Slow work, off the drawing thread, of which only the newest matters.

use crate::platform::Cancel;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// Stale work younger than this may finish, so that answers keep coming during a long drag.
const PATIENCE: Duration = Duration::from_millis(250);

struct Job<T> {
    serial: u32,
    began: Instant,
    cancel: Cancel,
    thread: JoinHandle<Option<T>>,
}

pub struct Worker<T> {
    job: Option<Job<T>>,
    /// A search that failed is not tried again until the question changes.
    failed: Option<u32>,
}

impl<T> Default for Worker<T> {
    fn default() -> Self {
        Self {
            job: None,
            failed: None,
        }
    }
}

impl<T: Send + 'static> Worker<T> {
    /// Call every frame with the serial of the answer that is wanted. Returns an answer, which may
    /// be to an earlier serial, when one is ready. It never waits.
    pub fn poll<W: Future<Output = T> + Send + 'static>(
        &mut self,
        wanted: Option<u32>,
        work: impl FnOnce() -> Option<W>,
    ) -> Option<(u32, T)> {
        if let Some(job) = self.job.take_if(|job| job.thread.is_finished()) {
            let answer = job
                .thread
                .join()
                .inspect_err(|_| self.failed = Some(job.serial))
                .ok()
                .flatten();
            return answer
                .filter(|_| !job.cancel.is_cancelled())
                .map(|answer| (job.serial, answer));
        }
        match (&self.job, wanted) {
            (Some(job), _) if Some(job.serial) != wanted && job.began.elapsed() > PATIENCE => {
                job.cancel.cancel()
            }
            (None, Some(serial)) if self.failed != wanted => {
                let (work, cancel) = (work()?, Cancel::default());
                let told = cancel.clone();
                self.job = Some(Job {
                    serial,
                    began: Instant::now(),
                    cancel,
                    thread: std::thread::spawn(move || told.run(work)),
                });
            }
            _ => {}
        }
        None
    }
}

impl<T> Worker<T> {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Drops the answer to whatever is running.
    pub fn forget(&self) {
        self.job.iter().for_each(|job| job.cancel.cancel());
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.forget();
    }
}
