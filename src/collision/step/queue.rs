//! The impacts that are expected, soonest first.

use crate::geometry::Impact;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// An impact that will happen unless either body has another first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forecast {
    /// The bodies' numbers, the lower first.
    pub pair: [u32; 2],
    /// How many impacts each had had when this was foreseen.
    pub impacts_then: [u8; 2],
    pub impact: Impact,
}

/// The pair settles ties, so that the order in which the grid finds things changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// The bits of a positive float sort as it does.
    time_bits: u64,
    pair: [u32; 2],
    forecast: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct ImpactQueue {
    keys: BinaryHeap<Reverse<Key>>,
    forecasts: Vec<Forecast>,
}

impl ImpactQueue {
    #[inline]
    pub fn push(&mut self, forecast: Forecast) {
        self.keys.push(Reverse(Key {
            time_bits: forecast.impact.order().to_bits(),
            pair: forecast.pair,
            forecast: self.forecasts.len() as u32,
        }));
        self.forecasts.push(forecast);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Forecast> {
        let Some(Reverse(key)) = self.keys.pop() else {
            self.forecasts.clear();
            return None;
        };
        Some(self.forecasts[key.forecast as usize])
    }
}
