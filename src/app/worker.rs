//! Background work of which only the newest matters. Each question has a serial number.

use crate::platform::clock::Stopwatch;
use crate::platform::{Job, JobState};

/// Stale work younger than so many seconds may finish, so that answers keep coming during a drag.
const PATIENCE: f64 = 0.1;

pub struct Worker<T> {
    running: Option<RunningJob<T>>,
    /// Work that panicked is not tried again until the question changes.
    failed_serial: Option<u32>,
}

struct RunningJob<T> {
    serial: u32,
    age: Stopwatch,
    job: Job<T>,
}

pub struct Answer<T> {
    pub serial: u32,
    pub value: T,
}

impl<T: Send + 'static> Worker<T> {
    pub fn new() -> Self {
        Self {
            running: None,
            failed_serial: None,
        }
    }

    /// Call it every frame, with the question that needs an answer. The answer that it returns may
    /// be to an earlier one. It never waits.
    pub fn poll(&mut self, wanted: Option<u32>) -> Option<Answer<T>> {
        let running = self.running.as_mut()?;
        let serial = running.serial;
        let answer = match running.job.poll() {
            JobState::Running => {
                if wanted != Some(serial) && running.age.seconds() > PATIENCE {
                    running.job.cancel();
                }
                return None;
            }
            JobState::Done(value) if !running.job.is_cancelled() => Some(Answer { serial, value }),
            JobState::Done(_) | JobState::Cancelled => None,
            JobState::Failed => {
                self.failed_serial = Some(serial);
                None
            }
        };
        self.running = None;
        answer
    }

    pub fn can_start(&self, serial: u32) -> bool {
        !self.is_busy() && self.failed_serial != Some(serial)
    }

    pub fn start(&mut self, serial: u32, work: impl Future<Output = T> + Send + 'static) {
        self.running = Some(RunningJob {
            serial,
            age: Stopwatch::start(),
            job: Job::start(work),
        });
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// How long the work on this question has been running, if it is.
    pub fn seconds_on(&self, serial: u32) -> Option<f64> {
        let running = self.running.as_ref()?;
        (running.serial == serial).then(|| running.age.seconds())
    }

    /// Whatever is running will give no answer.
    pub fn cancel(&self) {
        if let Some(running) = &self.running {
            running.job.cancel();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::clock::sleep;
    use crate::platform::yield_now;

    #[test]
    fn endless_work_is_cancelled_once_the_question_changes() {
        let mut worker: Worker<()> = Worker::new();
        worker.start(1, async {
            loop {
                sleep(0.001);
                yield_now().await;
            }
        });
        for _ in 0..10_000 {
            assert!(worker.poll(Some(2)).is_none());
            if worker.can_start(2) {
                break;
            }
            sleep(0.002);
        }
        assert!(worker.can_start(2));
    }
}
