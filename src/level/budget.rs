//! What the cameras of a Lockdown puzzle cost. Money is in whole dollars.

use super::fields::choice::{Choice, Names};
use super::fields::limits::Limits;

pub(super) const MONEY: Limits = Limits {
    valid: 0.0..=1e6,
    rule: "from 0 to 1000000",
    typed: 0.0..=1e6,
    slider: 0.0..=200.0,
    unit: "",
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pricing {
    /// For the camera itself. At 0 it is the player's already.
    pub price: u32,
    /// For each unit of its range. At 0 the range cannot be changed.
    pub range_price: u32,
    /// It counts only if there is a price.
    pub purchase: Purchase,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purchase {
    #[default]
    ForSale,
    Bought,
}

impl Choice for Purchase {
    const NOUN: &'static str = "purchase";
    const NAMES: Names<Self> = &[("for-sale", Self::ForSale), ("bought", Self::Bought)];
}

impl Pricing {
    /// Until it is bought, a camera sees nothing and costs nothing.
    pub fn is_for_sale(self) -> bool {
        self.price > 0 && self.purchase == Purchase::ForSale
    }

    /// Of the camera with this range, whether or not it has been bought.
    pub fn cost_at(self, range: f64) -> u64 {
        let for_range = (f64::from(self.range_price) * range).round();
        u64::from(self.price) + for_range as u64
    }
}
