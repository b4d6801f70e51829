//! From a pad's events to those of the keys and the pointer.

use super::mapping::{Effect, effect_of};
use super::sticks::Sticks;
use crate::app::input_mode::InputMode;
use crate::app::saved::Bindings;
use crate::platform::gamepad::{PadButton, PadEvent};
use crate::platform::window::{Event, Key, MouseButton};
use crate::view::{Area, Pos2, vec2};

// In seconds.
const FIRST_REPEAT: f64 = 0.4;
const NEXT_REPEAT: f64 = 0.11;
/// A fires too, and is often still being pressed as a game ends.
const CONFIRM_DELAY: f64 = 0.35;
/// The long frame of an idle window must not throw the pointer.
const LONGEST_MOVE: f64 = 0.05;

/// In points a second, at full tilt.
const POINTER_SPEED: f64 = 800.0;

#[derive(Default)]
pub struct Pad {
    pub sticks: Sticks,
    /// Whether it was touched since the keyboard and the mouse last were.
    pub is_in_use: bool,
    held: Vec<HeldButton>,
    stick_direction: Option<PadButton>,
    seconds_to_repeat: f64,
    seconds_to_confirm: f64,
}

#[derive(Clone, Copy)]
struct HeldButton {
    source: Source,
    /// What it did on going down, which it undoes even if the mode has changed since.
    effect: Effect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Button(PadButton),
    LeftStick,
}

/// What a frame's events depend on.
pub struct PadContext<'a> {
    pub mode: InputMode,
    pub bindings: &'a Bindings,
    pub seconds: f64,
    pub pointer: Option<Pos2>,
    pub screen: Area,
}

impl PadContext<'_> {
    fn pointer_or_middle(&self) -> Pos2 {
        self.pointer.unwrap_or(self.screen.center())
    }

    fn key_of(&self, effect: Effect) -> Option<Key> {
        match effect {
            Effect::Key(key) => Some(key),
            Effect::Game(button) => self.bindings.key_of(button),
            Effect::Shortcut(_) | Effect::Click | Effect::Wheel(_) => None,
        }
    }
}

impl Pad {
    /// Call it every frame.
    pub fn translate(&mut self, reported: &[PadEvent], context: &PadContext) -> Vec<Event> {
        self.seconds_to_confirm -= context.seconds;
        if context.mode.is_playing() && self.is_down(Source::Button(PadButton::A)) {
            self.seconds_to_confirm = CONFIRM_DELAY;
        }
        let mut events = self.repeat(context);
        for event in reported {
            events.extend(match *event {
                PadEvent::Down(button) => self.press(Source::Button(button), button, context),
                PadEvent::Up(button) => self.release(Source::Button(button), context),
                PadEvent::Moved(axis, tilt) => {
                    self.sticks.set(axis, tilt);
                    self.is_in_use |= !self.sticks.are_at_rest();
                    self.follow_left_stick(context)
                }
                PadEvent::Unplugged => self.let_go(context),
            });
        }
        events.extend(self.move_pointer(context));
        events
    }

    /// Of everything. A game that it was playing pauses.
    pub fn let_go(&mut self, context: &PadContext) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(held) = self.held.last() {
            events.extend(self.release(held.source, context));
        }
        if self.is_in_use {
            events.push(Event::FocusLost);
        }
        *self = Self::default();
        events
    }

    fn is_down(&self, source: Source) -> bool {
        self.held.iter().any(|held| held.source == source)
    }

    fn press(&mut self, source: Source, button: PadButton, context: &PadContext) -> Vec<Event> {
        if self.is_down(source) {
            return Vec::new();
        }
        self.is_in_use = true;
        let Some(effect) = effect_of(button, context.mode) else {
            return Vec::new();
        };
        if effect == Effect::Key(Key::Enter) && self.seconds_to_confirm > 0.0 {
            // So it does nothing for as long as it is being hammered.
            self.seconds_to_confirm = CONFIRM_DELAY;
            return Vec::new();
        }
        let is_doubled = self.is_held(effect);
        self.held.push(HeldButton { source, effect });
        self.seconds_to_repeat = FIRST_REPEAT;
        match effect {
            _ if is_doubled => Vec::new(),
            Effect::Shortcut(key) => vec![Event::Shortcut(key)],
            Effect::Click => vec![Event::MouseDown(
                MouseButton::Left,
                context.pointer_or_middle(),
            )],
            Effect::Wheel(notches) => turn_wheel(notches),
            Effect::Key(_) | Effect::Game(_) => {
                Vec::from_iter(context.key_of(effect).map(Event::KeyDown))
            }
        }
    }

    fn release(&mut self, source: Source, context: &PadContext) -> Vec<Event> {
        let Some(index) = self.held.iter().position(|held| held.source == source) else {
            return Vec::new();
        };
        match self.held.remove(index).effect {
            effect if self.is_held(effect) => Vec::new(),
            Effect::Click => vec![Event::MouseUp(MouseButton::Left)],
            effect => Vec::from_iter(context.key_of(effect).map(Event::KeyUp)),
        }
    }

    fn is_held(&self, effect: Effect) -> bool {
        self.held.iter().any(|held| held.effect == effect)
    }

    /// Only the latest press repeats, as on a keyboard.
    fn repeat(&mut self, context: &PadContext) -> Vec<Event> {
        self.seconds_to_repeat -= context.seconds;
        if self.seconds_to_repeat > 0.0 {
            return Vec::new();
        }
        self.seconds_to_repeat = NEXT_REPEAT;
        match self.held.last().map(|held| held.effect) {
            Some(Effect::Wheel(notches)) => turn_wheel(notches),
            Some(effect) => Vec::from_iter(context.key_of(effect).map(Event::KeyRepeat)),
            None => Vec::new(),
        }
    }

    /// It presses the arrows, except where it moves the pointer.
    fn follow_left_stick(&mut self, context: &PadContext) -> Vec<Event> {
        let direction = self.sticks.direction(self.stick_direction);
        if direction == self.stick_direction {
            return Vec::new();
        }
        self.stick_direction = direction;
        let mut events = self.release(Source::LeftStick, context);
        if let Some(button) = direction
            && context.mode != InputMode::Tools
        {
            events.extend(self.press(Source::LeftStick, button, context));
        }
        events
    }

    fn move_pointer(&self, context: &PadContext) -> Option<Event> {
        let tilt = match context.mode {
            InputMode::PlayingWithPointer => self.sticks.right(),
            InputMode::Tools => (self.sticks.left() + self.sticks.right()).clamp_length_max(1.0),
            _ => return None,
        };
        // The square of the tilt leaves a slight one slow enough for fine work.
        let step = tilt * tilt.length() * POINTER_SPEED * context.seconds.min(LONGEST_MOVE);
        let moved = context.pointer_or_middle() + vec2(step.x as f32, -step.y as f32);
        (tilt.length() > 0.0).then_some(Event::MouseMove(context.screen.clamp(moved)))
    }
}

fn turn_wheel(notches: i32) -> Vec<Event> {
    vec![Event::Scroll(notches as f32), Event::Wheel(notches)]
}
