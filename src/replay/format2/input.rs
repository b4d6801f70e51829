//! Inputs, as they are played and as they are shown. What is played must come back exactly.

use super::fields::{FieldWriter, Fields, Record, Value};
use super::values::LARGEST_REAL;
use crate::frame::ShownInput;
use crate::input::{Button, Buttons, Input, InputPoint, Pace, Stick};

impl Record for Input {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.pace);
        fields.put(2, &self.held);
        fields.put_optional(3, self.stick.as_ref());
        fields.put_optional(4, self.pointer.as_ref());
        fields.put_each(5, &self.commands);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            pace: fields.get(1).unwrap_or_default(),
            held: fields.get(2).unwrap_or_default(),
            stick: fields.get(3),
            pointer: fields.get(4),
            commands: fields.each(5),
        })
    }
}

impl Record for ShownInput {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.held);
        fields.put_optional(2, self.pointer.as_ref());
        fields.put_optional(3, self.grip.as_ref());
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            held: fields.get(1).unwrap_or_default(),
            pointer: fields.get(2),
            grip: fields.get(3),
        })
    }
}

impl Value for Pace {
    fn write(&self, words: &mut Vec<i64>) {
        words.push(match self {
            Self::Tick => 0,
            Self::Still => 1,
        });
    }

    fn read(words: &[i64]) -> Option<Self> {
        match words {
            [0] => Some(Self::Tick),
            [1] => Some(Self::Still),
            _ => None,
        }
    }
}

impl Value for Button {
    fn write(&self, words: &mut Vec<i64>) {
        words.push(*self as i64);
    }

    fn read(words: &[i64]) -> Option<Self> {
        let &[number] = words else { return None };
        Self::ALL
            .into_iter()
            .find(|button| *button as i64 == number)
    }
}

/// A bit for each button, by its number.
impl Value for Buttons {
    fn write(&self, words: &mut Vec<i64>) {
        let mut bits = 0;
        for button in Button::ALL {
            bits |= i64::from(self.has(button)) << button as u32;
        }
        words.push(bits);
    }

    fn read(words: &[i64]) -> Option<Self> {
        let &[bits] = words else { return None };
        let mut held = Self::default();
        for button in Button::ALL {
            held = held.with(button, bits & (1 << button as u32) != 0);
        }
        Some(held)
    }
}

impl Value for Stick {
    fn write(&self, words: &mut Vec<i64>) {
        words.extend(self.0.map(i64::from));
    }

    fn read(words: &[i64]) -> Option<Self> {
        let &[x, y] = words else { return None };
        Some(Self([x.try_into().ok()?, y.try_into().ok()?]))
    }
}

impl Value for InputPoint {
    fn write(&self, words: &mut Vec<i64>) {
        words.extend(self.0);
    }

    fn read(words: &[i64]) -> Option<Self> {
        let point = Self(words.try_into().ok()?);
        if point.at().abs().max_element() > LARGEST_REAL {
            return None;
        }
        Some(point)
    }
}
