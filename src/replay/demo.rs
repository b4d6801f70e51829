//! A scene played by its demo pilot.

use super::Footage;
use crate::frame::Frame;
use crate::input::{Command, Input};
use crate::platform::Cancel;
use crate::scene::Scene;
use anyhow::Result;
use std::ops::RangeInclusive;

/// Searches are answered on every so-manyth step, not when a thread happens to finish, so that a
/// demo is the same each time. This is about how long one really takes.
const ANSWER_EVERY: u32 = 6;

pub struct Demo {
    pub scene: Box<dyn Scene>,
    step: u32,
    /// Cuts short any search that it is waiting for.
    cancel: Cancel,
}

impl Demo {
    pub fn new(scene: Box<dyn Scene>) -> Self {
        Self {
            scene,
            step: 0,
            cancel: Cancel::default(),
        }
    }

    pub fn until(self, cancel: &Cancel) -> Self {
        Self {
            cancel: cancel.clone(),
            ..self
        }
    }

    /// Plays one step, and returns its input.
    pub fn advance(&mut self) -> Input {
        let errand = self
            .step
            .is_multiple_of(ANSWER_EVERY)
            .then(|| self.scene.search_job())
            .flatten();
        let answer = errand
            .and_then(|job| self.cancel.run(crate::survey::Route::answer(job)))
            .map(Command::Found);
        // A thief must know the route before the clock starts.
        let mut input = if self.step == 0 && answer.is_some() {
            Input::still(Vec::new())
        } else {
            self.scene.pilot()
        };
        input.commands.splice(..0, answer);
        self.scene.step(&input);
        self.step += 1;
        input
    }
}

/// It only goes forward, and so keeps nothing.
impl Footage for Demo {
    fn steps(&self) -> RangeInclusive<u32> {
        self.step..=u32::MAX
    }

    fn frame(&mut self, step: u32) -> Result<Frame> {
        while self.step < step {
            self.advance();
        }
        Ok(self.scene.frame())
    }

    fn copy(&self) -> Box<dyn Footage> {
        Box::new(Self {
            scene: self.scene.boxed(),
            step: self.step,
            cancel: self.cancel.clone(),
        })
    }
}
