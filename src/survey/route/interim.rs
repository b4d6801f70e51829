//! What a search can say before it has a verdict.

use crate::geometry::{DVec2, short};
use std::sync::{Arc, Mutex};

/// It never says that a level is secure, or that it is not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Headway {
    /// The nearest that the wary thief has come to finishing.
    GotAsFarAs(DVec2),
    /// Only the favoured thief gets past this place, and cells are being split.
    CloseCall(DVec2),
}

impl Headway {
    /// Work that is done within so many seconds shows only its verdict.
    pub const SHOWN_AFTER: f64 = 0.035;

    pub fn at(self) -> DVec2 {
        match self {
            Self::GotAsFarAs(at) | Self::CloseCall(at) => at,
        }
    }

    pub fn summary(self) -> String {
        let place = format!("({}, {})", short(self.at().x, 1), short(self.at().y, 1));
        match self {
            Self::GotAsFarAs(_) => format!("The thief gets as far as {place}: still searching"),
            Self::CloseCall(_) => format!("Close call at {place}: looking closer"),
        }
    }
}

/// The latest headway of one search. Clones share it.
#[derive(Clone, Default)]
pub struct Interim(Arc<Mutex<Option<Headway>>>);

impl Interim {
    pub fn headway(&self) -> Option<Headway> {
        *self.0.lock().ok()?
    }

    /// A close call is replaced only by another.
    pub(super) fn note(&self, headway: Headway) {
        let Ok(mut latest) = self.0.lock() else {
            return;
        };
        match (*latest, headway) {
            (Some(Headway::CloseCall(_)), Headway::GotAsFarAs(_)) => {}
            _ => *latest = Some(headway),
        }
    }
}
