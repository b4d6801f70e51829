//! How far the row of level cards has been scrolled.

use super::layout::MenuLayout;
use crate::view::{Area, Pos2};
use std::ops::Range;

pub struct Strip {
    card_count: usize,
    /// The card at the left, and how near to there the cards have slid.
    first: usize,
    scroll: f32,
}

impl Strip {
    pub fn new(card_count: usize) -> Self {
        Self {
            card_count,
            first: 0,
            scroll: 0.0,
        }
    }

    /// The places that are wholly on the strip. The last may be empty.
    pub fn on_show(&self, layout: &MenuLayout) -> Range<usize> {
        self.first..self.first + layout.cards_on_show()
    }

    fn furthest(&self, layout: &MenuLayout) -> usize {
        self.card_count.saturating_sub(layout.cards_on_show())
    }

    pub fn scroll_by(&mut self, cards: isize, layout: &MenuLayout) {
        let first = self.first.saturating_add_signed(cards);
        self.first = first.min(self.furthest(layout));
    }

    /// Scrolls no further than it takes to show a card, and slides a share of the way there.
    pub fn slide_to_show(&mut self, index: usize, share: f32, layout: &MenuLayout) {
        let earliest = (index + 1).saturating_sub(layout.cards_on_show());
        self.first = self.first.clamp(earliest, index.min(self.furthest(layout)));
        self.scroll += (self.first as f32 - self.scroll) * share;
    }

    /// Each with its index. The last ones run off the window.
    pub fn cards(&self, layout: &MenuLayout) -> Vec<(usize, Area)> {
        let leftmost = self.scroll.round() as usize;
        let mut cards = Vec::new();
        for index in (leftmost..self.card_count).take(layout.cards_on_show() + 2) {
            cards.push((index, layout.card(index, self.scroll)));
        }
        cards
    }

    pub fn card_at(&self, at: Pos2, layout: &MenuLayout) -> Option<usize> {
        let mut cards = self.cards(layout).into_iter();
        let (index, _) = cards.find(|(_, area)| area.contains(at))?;
        Some(index)
    }

    /// Those that lead to more cards, each with its side: -1 for the left, or 1 for the right.
    pub fn arrows(&self, layout: &MenuLayout) -> Vec<(isize, Area)> {
        let [back, on] = layout.arrows();
        let mut arrows = Vec::new();
        if self.first > 0 {
            arrows.push((-1, back));
        }
        if self.first < self.furthest(layout) {
            arrows.push((1, on));
        }
        arrows
    }
}
