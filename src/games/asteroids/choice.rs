//! Choosing one card of a few, by the game's own keys, the pointer or a command.

use super::upgrades::Upgrade;
use crate::geometry::{DVec2, Rect, xy};
use crate::input::{Button, Buttons, Command, Input};
use crate::scene::{HashState, StateHasher};

/// Fire or a click takes a card only after this long with neither, so that holding or hammering
/// a button as a wave ends takes nothing.
const QUIET_TICKS: u32 = 30;

// In world units.
const CARD_SIZE: DVec2 = xy(12.0, 13.5);
const CARD_PITCH: f64 = 13.6;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Choice {
    pub cards: Vec<Upgrade>,
    pub selected: usize,
    /// Of the row of cards.
    center: DVec2,
    quiet_ticks: u32,
    last_held: Buttons,
    last_pointer: Option<DVec2>,
}

impl Choice {
    pub fn new(cards: Vec<Upgrade>, center: DVec2) -> Self {
        Self {
            selected: cards.len() / 2,
            cards,
            center,
            quiet_ticks: 0,
            // Whatever is held as the cards come up is no fresh press.
            last_held: Buttons(u16::MAX),
            last_pointer: None,
        }
    }

    pub fn area_of(&self, index: usize) -> Rect {
        let from_middle = index as f64 - (self.cards.len() - 1) as f64 / 2.0;
        let center = self.center + xy(from_middle * CARD_PITCH, 0.0);
        Rect::spanning(center - CARD_SIZE / 2.0, center + CARD_SIZE / 2.0)
    }

    /// Returns the card that this input takes, if it takes one.
    pub fn update(&mut self, input: &Input) -> Option<Upgrade> {
        let pressed = Buttons(input.held.0 & !self.last_held.0);
        let pointer = input.pointer.map(|pointer| pointer.at());
        let pointed_at = pointer.and_then(|at| self.card_at(at));
        if let Some(index) = pointed_at
            && (pointer != self.last_pointer || pressed.has(Button::Click))
        {
            self.selected = index;
        }
        if pressed.has(Button::Left) {
            self.selected = self.selected.saturating_sub(1);
        }
        if pressed.has(Button::Right) {
            self.selected = (self.selected + 1).min(self.cards.len() - 1);
        }
        let clicks = pressed.has(Button::Click) && pointed_at.is_some();
        let takes = (pressed.has(Button::Fire) || clicks) && self.quiet_ticks >= QUIET_TICKS;
        self.remember(input.held, pointer);

        for command in &input.commands {
            match *command {
                Command::Choose(index) => return self.cards.get(usize::from(index)).copied(),
                Command::GoOn => return Some(self.cards[self.selected]),
                _ => {}
            }
        }
        takes.then(|| self.cards[self.selected])
    }

    fn card_at(&self, at: DVec2) -> Option<usize> {
        (0..self.cards.len()).find(|&index| self.area_of(index).covers(at))
    }

    fn remember(&mut self, held: Buttons, pointer: Option<DVec2>) {
        self.last_held = held;
        self.last_pointer = pointer.or(self.last_pointer);
        if held.has(Button::Fire) || held.has(Button::Click) {
            self.quiet_ticks = 0;
        } else {
            self.quiet_ticks += 1;
        }
    }
}

impl HashState for Choice {
    fn hash_state(&self, hasher: &mut StateHasher) {
        for &card in &self.cards {
            hasher.add(&(card as u32));
        }
        hasher.add(&(self.selected as u32));
        hasher.add(&self.quiet_ticks);
        hasher.add(&u32::from(self.last_held.0));
        hasher.add(&self.last_pointer);
    }
}
