//! Long work, such as a route search or an export.
//!
//! It is written as an `async fn` that awaits [`yield_now`] every few milliseconds. That cuts it
//! into slices, between which it can be dropped or, where there are no threads, left until the next
//! frame. The work itself knows nothing of either.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::task::{Context, Poll, Waker};
use std::thread::JoinHandle;

/// Ends a slice of long work.
pub async fn yield_now() {
    let mut yielded = false;
    std::future::poll_fn(|_| {
        if yielded {
            return Poll::Ready(());
        }
        yielded = true;
        Poll::Pending
    })
    .await;
}

/// Runs all of the work here and now.
pub fn run_to_end<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    let mut context = Context::from_waker(Waker::noop());
    loop {
        if let Poll::Ready(answer) = work.as_mut().poll(&mut context) {
            return answer;
        }
    }
}

/// A switch that stops work at the end of its slice. Clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Runs the work here and now. `None` means that it was cancelled, and dropped.
    pub fn run<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let mut work = pin!(work);
        let mut context = Context::from_waker(Waker::noop());
        while !self.is_cancelled() {
            if let Poll::Ready(answer) = work.as_mut().poll(&mut context) {
                return Some(answer);
            }
        }
        None
    }
}

/// How much of some work is done. Clones share the figure.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    thousandths: Arc<AtomicU32>,
}

impl Progress {
    /// From 0 to 1.
    pub fn set(&self, fraction: f64) {
        let thousandths = (fraction.clamp(0.0, 1.0) * 1000.0) as u32;
        self.thousandths.store(thousandths, Ordering::Relaxed);
    }

    pub fn fraction(&self) -> f64 {
        f64::from(self.thousandths.load(Ordering::Relaxed)) / 1000.0
    }
}

/// Work in the background. Dropping it cancels it.
pub struct Job<T> {
    cancel: Cancel,
    thread: Option<JoinHandle<Option<T>>>,
}

pub enum JobState<T> {
    Running,
    Done(T),
    /// It has stopped, and dropped all that it held.
    Cancelled,
    /// It panicked.
    Failed,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        let cancel = Cancel::default();
        let switch = cancel.clone();
        let thread = std::thread::spawn(move || switch.run(work));
        Self {
            cancel,
            thread: Some(thread),
        }
    }
}

impl<T> Job<T> {
    pub fn cancel(&self) {
        self.cancel.cancel();
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Call it every frame until it says anything but `Running`. It never waits.
    pub fn poll(&mut self) -> JobState<T> {
        let Some(thread) = self.thread.take_if(|thread| thread.is_finished()) else {
            return JobState::Running;
        };
        match thread.join() {
            Ok(Some(answer)) => JobState::Done(answer),
            Ok(None) => JobState::Cancelled,
            Err(_) => JobState::Failed,
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cancelled_work_stops_at_the_end_of_its_slice() {
        let cancel = Cancel::default();
        let mut slices = 0;
        let answer = cancel.run(async {
            for _ in 0..10 {
                slices += 1;
                if slices == 3 {
                    cancel.cancel();
                }
                yield_now().await;
            }
        });
        assert_eq!(answer, None);
        assert_eq!(slices, 3);
    }
}
