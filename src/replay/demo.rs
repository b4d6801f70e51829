//! A scene played by its demo pilot.

use super::footage::Footage;
use crate::frame::Frame;
use crate::input::{Command, Input};
use crate::platform::Cancel;
use crate::route::RouteAnswer;
use crate::scene::Scene;
use crate::survey::Route;
use anyhow::Result;
use std::ops::RangeInclusive;

/// In steps. Searches are answered this often, not when a thread happens to finish, so that a demo
/// is the same each time. It is about how long one really takes.
const ANSWER_EVERY: u32 = 6;

pub struct Demo {
    pub scene: Box<dyn Scene>,
    step: u32,
    cancel: Cancel,
    has_pilot: bool,
}

impl Demo {
    pub fn new(scene: Box<dyn Scene>) -> Self {
        Self {
            scene,
            step: 0,
            cancel: Cancel::default(),
            has_pilot: true,
        }
    }

    /// A scene that runs with nobody at the controls.
    pub fn idle(scene: Box<dyn Scene>) -> Self {
        Self {
            has_pilot: false,
            ..Self::new(scene)
        }
    }

    /// Lets `cancel` cut short any search that the demo is waiting for.
    pub fn until(mut self, cancel: &Cancel) -> Self {
        self.cancel = cancel.clone();
        self
    }

    /// Plays one step, and returns its input. It waits for any search that has fallen due.
    pub fn advance(&mut self) -> Input {
        let answer = self.cancel.run(self.answer_due()).flatten();
        self.advance_with(answer)
    }

    /// Plays one step for a caller that runs the scene's searches itself.
    pub fn advance_with(&mut self, answer: Option<RouteAnswer>) -> Input {
        let input = self.next_input(answer);
        self.play(&input);
        input
    }

    /// What the pilot would do in the next step, for a caller that will [`play`](Self::play) it.
    pub fn next_input(&mut self, answer: Option<RouteAnswer>) -> Input {
        // A thief must know the route before the clock starts.
        let mut input = if self.step == 0 && answer.is_some() {
            Input::still(Vec::new())
        } else if self.has_pilot {
            self.scene.pilot()
        } else {
            Input::default()
        };
        if let Some(answer) = answer {
            input.commands.insert(0, Command::Found(answer));
        }
        input
    }

    pub fn play(&mut self, input: &Input) {
        self.scene.step(input);
        self.step += 1;
    }

    /// That of any search which the next step is to hear of.
    pub async fn answer_due(&self) -> Option<RouteAnswer> {
        if !self.step.is_multiple_of(ANSWER_EVERY) {
            return None;
        }
        Some(Route::answer(self.scene.search_job()?).await)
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
            has_pilot: self.has_pilot,
        })
    }
}
