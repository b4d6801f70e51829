//! Which of a menu's buttons is selected, by the keys or by the pointer.

use super::button::Button;
use super::menu_action::{MenuAction, wrapped};
use crate::app::saved::Bindings;
use crate::app::speaker::Speaker;
use crate::platform::window::{Event, Key, MouseButton};
use crate::sound::MenuSound;
use crate::view::{Canvas, Legend, Pos2};

/// A menu heeds no pointer for so many seconds, since the player may still be aiming and firing.
const POINTER_DELAY: f64 = 0.35;
/// A card heeds no arrow key for so many seconds, since the player may still be steering.
const ARROW_DELAY: f64 = 0.6;

pub struct Focus<Action> {
    pub selected: Action,
    /// Seconds since the menu opened.
    pub age: f64,
    /// Only a key that went down in this menu may repeat, and not one still held from the game.
    last_pressed: Option<Key>,
}

impl<Action: Copy + PartialEq> Focus<Action> {
    pub fn on(selected: Action) -> Self {
        Self {
            selected,
            age: 0.0,
            last_pressed: None,
        }
    }

    /// Returns the action of a button that the event presses.
    pub fn handle_event(
        &mut self,
        event: Event,
        bindings: &Bindings,
        speaker: &mut Speaker,
        buttons: &[Button<Action>],
    ) -> Option<Action> {
        let before = self.selected;
        let pressed = self.select_or_press(event, bindings, buttons);
        if pressed.is_some() {
            speaker.play_menu_sound(MenuSound::Choose);
        } else if self.selected != before {
            speaker.play_menu_sound(MenuSound::Move);
        }
        pressed
    }

    fn select_or_press(
        &mut self,
        event: Event,
        bindings: &Bindings,
        buttons: &[Button<Action>],
    ) -> Option<Action> {
        match event {
            Event::MouseMove(at) => {
                self.select_at(at, buttons);
                return None;
            }
            Event::MouseDown(MouseButton::Left, at) => return self.select_at(at, buttons),
            Event::KeyDown(key) => self.last_pressed = Some(key),
            Event::KeyRepeat(key) if self.last_pressed != Some(key) => return None,
            _ => {}
        }
        match MenuAction::of(event, bindings)? {
            MenuAction::Confirm => return Some(self.selected),
            MenuAction::Back => {}
            MenuAction::Up => self.move_in_column(-1, buttons),
            MenuAction::Down => self.move_in_column(1, buttons),
            MenuAction::Left => self.move_across(-1.0, buttons),
            MenuAction::Right => self.move_across(1.0, buttons),
        }
        None
    }

    /// The same for a card, which comes up in the midst of play: the keys for moving do not steer it.
    pub fn handle_card_event(
        &mut self,
        event: Event,
        bindings: &Bindings,
        speaker: &mut Speaker,
        buttons: &[Button<Action>],
    ) -> Option<Action> {
        if let Event::KeyDown(key) | Event::KeyRepeat(key) = event
            && bindings.button(key).is_some()
        {
            let is_arrow = matches!(key, Key::Up | Key::Down | Key::Left | Key::Right);
            if !is_arrow || self.age < ARROW_DELAY {
                return None;
            }
        }
        self.handle_event(event, bindings, speaker, buttons)
    }

    fn select_at(&mut self, at: Pos2, buttons: &[Button<Action>]) -> Option<Action> {
        if self.age < POINTER_DELAY {
            return None;
        }
        let button = buttons.iter().find(|button| button.area.contains(at))?;
        self.selected = button.action;
        Some(button.action)
    }

    fn selected_center(&self, buttons: &[Button<Action>]) -> Pos2 {
        let selected = buttons.iter().find(|button| button.action == self.selected);
        selected.map_or(Pos2::ZERO, |button| button.area.center())
    }

    /// It goes round from one end to the other.
    fn move_in_column(&mut self, offset: isize, buttons: &[Button<Action>]) {
        let x = self.selected_center(buttons).x;
        let in_line = buttons
            .iter()
            .filter(|button| button.area.x_range().contains(x));
        let column: Vec<Action> = in_line.map(|button| button.action).collect();
        if let Some(index) = column.iter().position(|action| *action == self.selected) {
            self.selected = column[wrapped(index, offset, column.len())];
        }
    }

    /// To the nearest button on one side: -1 for the left, or 1 for the right.
    fn move_across(&mut self, side: f32, buttons: &[Button<Action>]) {
        let from = self.selected_center(buttons);
        let mut nearest = f32::INFINITY;
        for button in buttons {
            let offset = button.area.center() - from;
            if offset.x * side > 1.0 && offset.length() < nearest {
                nearest = offset.length();
                self.selected = button.action;
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, buttons: &[Button<Action>], legend: &Legend) {
        for button in buttons {
            button.draw(canvas, button.action == self.selected, legend);
        }
    }
}
