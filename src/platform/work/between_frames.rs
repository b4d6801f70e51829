//! Where there are no threads, jobs take turns in the time that a frame leaves.

use crate::platform::clock::Stopwatch;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::Pin;
use std::task::{Context, Waker};

/// The seconds that jobs get in a frame: this share of what the last frame took without them, so
/// that they still finish where drawing is slow, within these bounds.
const SHARE_OF_FRAME: f64 = 0.75;
const LEAST_SECONDS: f64 = 0.008;
const MOST_SECONDS: f64 = 0.05;

type Task = Pin<Box<dyn Future<Output = ()>>>;

thread_local! {
    static WAITING: RefCell<VecDeque<Task>> = RefCell::default();
}

pub(super) fn add(task: Task) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(task));
}

/// Call it every frame, with the seconds that the last took without jobs. Returns the seconds that
/// it took, which are next to none where jobs have threads.
pub fn run_jobs(frame_seconds: f64) -> f64 {
    let budget = (frame_seconds * SHARE_OF_FRAME).clamp(LEAST_SECONDS, MOST_SECONDS);
    let stopwatch = Stopwatch::start();
    while stopwatch.seconds() < budget && run_one_slice() {}
    stopwatch.seconds()
}

/// Returns whether there was one.
fn run_one_slice() -> bool {
    let Some(mut task) = WAITING.with_borrow_mut(VecDeque::pop_front) else {
        return false;
    };
    let mut context = Context::from_waker(Waker::noop());
    if task.as_mut().poll(&mut context).is_pending() {
        add(task);
    }
    true
}

#[cfg(test)]
mod tests {
    use super::run_one_slice;
    use crate::platform::{Job, JobState, System, yield_now};

    fn job_of(slices: u32) -> Job<u32> {
        Job::start_on(System::Web, async move {
            for _ in 1..slices {
                yield_now().await;
            }
            slices
        })
    }

    #[test]
    fn a_short_job_does_not_wait_for_a_long_one() {
        let mut long = job_of(1000);
        let mut short = job_of(2);
        for _ in 0..4 {
            assert!(matches!(short.poll(), JobState::Running));
            assert!(run_one_slice());
        }
        assert!(matches!(short.poll(), JobState::Done(2)));
        assert!(matches!(long.poll(), JobState::Running));
    }

    #[test]
    fn a_job_that_is_cancelled_or_dropped_takes_one_more_turn() {
        let mut cancelled = job_of(1000);
        cancelled.cancel();
        drop(job_of(1000));
        assert!(run_one_slice() && run_one_slice());
        assert!(matches!(cancelled.poll(), JobState::Cancelled));
        assert!(!run_one_slice());
    }
}
