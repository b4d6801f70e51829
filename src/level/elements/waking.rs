//! When a camera or a tank of Blind Spot is awake.

use crate::level::fields::choice::{Choice, Names};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Awake {
    #[default]
    Always,
    /// From when the first core is taken.
    OnAlarm,
}

impl Choice for Awake {
    const NOUN: &'static str = "time to wake";
    const NAMES: Names<Self> = &[("always", Self::Always), ("on-alarm", Self::OnAlarm)];
}
