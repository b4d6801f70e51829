//! A line of progress for long work. It shows after a second, if standard error is a terminal.

use crate::platform::clock::Stopwatch;
use indicatif::ProgressBar;
use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::pin;

/// Work that is done within so many seconds shows no progress.
const QUICK: f64 = 1.0;

/// Dropping it clears the line.
pub(super) struct Spinner {
    bar: ProgressBar,
    stopwatch: Stopwatch,
    doing: RefCell<String>,
}

impl Spinner {
    pub fn new(doing: &str) -> Self {
        Self {
            bar: ProgressBar::new_spinner(),
            stopwatch: Stopwatch::start(),
            doing: RefCell::new(doing.to_owned()),
        }
    }

    pub fn say(&self, doing: impl Into<String>) {
        self.doing.replace(doing.into());
    }

    /// Does the work, and brings the line up to date between its slices.
    pub async fn during<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        poll_fn(|context| {
            let seconds = self.stopwatch.seconds();
            if seconds >= QUICK {
                self.bar
                    .set_message(format!("{}: {} s", self.doing.borrow(), seconds.floor()));
                self.bar.tick();
            }
            work.as_mut().poll(context)
        })
        .await
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        if !self.bar.message().is_empty() {
            self.bar.finish_and_clear();
        }
    }
}
