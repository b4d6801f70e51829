//! The latest answer of the route search, which may be about cameras that have since moved.

use crate::frame::{Frame, RouteAge};
use crate::input::Command;
use crate::route::{RouteAnswer, Verdict, Waypoint};

/// A search's serial is the `revision` of the cameras that it was asked about.
#[derive(Clone, Default)]
pub(super) struct KnownRoute {
    answer: Option<RouteAnswer>,
}

impl KnownRoute {
    pub fn take_answers(&mut self, commands: &[Command]) {
        for command in commands {
            if let Command::Found(answer) = command {
                self.answer = Some(answer.clone());
            }
        }
    }

    /// `None` until the cameras as they are now have been searched.
    pub fn verdict(&self, revision: u32) -> Option<Verdict> {
        let answer = self.answer.as_ref()?;
        (answer.serial == revision).then_some(answer.verdict)
    }

    /// The serial of the search that is needed, if one is.
    pub fn pending_search(&self, revision: u32) -> Option<u32> {
        self.verdict(revision).is_none().then_some(revision)
    }

    /// Empty unless a route was found.
    pub fn path(&self) -> &[Waypoint] {
        self.answer.as_ref().map_or(&[], |answer| &answer.path)
    }

    /// How long the route takes, if there is one.
    pub fn seconds(&self) -> Option<f64> {
        Some(self.path().last()?.time)
    }

    /// Adds the route, with a ghost `time` seconds along it.
    pub fn show(&self, frame: &mut Frame, revision: u32, time: f64, radius: f64) {
        let age = match self.verdict(revision) {
            Some(_) => RouteAge::Fresh,
            None => RouteAge::Stale,
        };
        frame.show_route(self.path(), time, radius, age);
    }
}
