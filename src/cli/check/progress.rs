//! Running a survey with a line of progress, which shows only if standard error is a terminal.

use crate::level::Level;
use crate::platform::clock::Stopwatch;
use crate::platform::run_to_end;
use crate::survey::{Stage, Survey};
use indicatif::ProgressBar;
use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;

pub(super) fn survey(level: &Level) -> Survey {
    let spinner = ProgressBar::new_spinner();
    let stopwatch = Stopwatch::start();
    let stage = Cell::new(Stage::Coverage);
    let mut work = pin!(Survey::of(level, |begun| stage.set(begun)));
    let survey = run_to_end(poll_fn(|context| {
        if let Some(progress) = stage.get().progress_after(stopwatch.seconds()) {
            spinner.set_message(progress);
            spinner.tick();
        }
        work.as_mut().poll(context)
    }));
    if !spinner.message().is_empty() {
        spinner.finish_and_clear();
    }
    survey
}
