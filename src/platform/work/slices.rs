//! Cutting work into slices, stopping it, and telling how far it has got.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::task::{Context, Poll, Waker};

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
        run_to_end(self.until_cancelled(work))
    }

    pub(super) async fn until_cancelled<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let mut work = pin!(work);
        let slices = std::future::poll_fn(|context| {
            if self.is_cancelled() {
                return Poll::Ready(None);
            }
            work.as_mut().poll(context).map(Some)
        });
        slices.await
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
