//! Work in the background: on a thread or, in a browser, between frames.

use super::between_frames;
use super::slices::{Cancel, run_to_end};
use crate::platform::System;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

/// Dropping it cancels it.
pub struct Job<T> {
    cancel: Cancel,
    /// It gets `None` if the work was cancelled. `None` itself once that has been read.
    ending: Option<Receiver<Option<T>>>,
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
        Self::start_on(System::THIS, work)
    }

    pub(super) fn start_on(system: System, work: impl Future<Output = T> + Send + 'static) -> Self {
        let cancel = Cancel::default();
        let switch = cancel.clone();
        let (sender, receiver) = channel();
        let task = async move {
            // Nobody listens once the job has been dropped.
            let _ = sender.send(switch.until_cancelled(work).await);
        };
        if system == System::Web {
            between_frames::add(Box::pin(task));
        } else {
            std::thread::spawn(move || run_to_end(task));
        }
        Self {
            cancel,
            ending: Some(receiver),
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
        let state = match self.ending.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => return JobState::Running,
            Some(Ok(Some(answer))) => JobState::Done(answer),
            Some(Ok(None)) => JobState::Cancelled,
            Some(Err(TryRecvError::Disconnected)) => JobState::Failed,
        };
        self.ending = None;
        state
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
