//! Commands, and the handles that they drag.

use super::fields::{FieldWriter, Fields, FixedLength, Record, Value};
use super::values::reals;
use crate::drag::{Grip, Handle, Part, Snap};
use crate::geometry::{deg, xy};
use crate::input::Command;
use crate::lens::CameraSetting;
use crate::route::{RouteAnswer, Verdict, Waypoint};

/// The field that says which of the following a command is. Its other tags are its own.
const VARIANT: i64 = 1;
const GRAB: u16 = 1;
const DRAG_TO: u16 = 2;
const RELEASE: u16 = 3;
const TURN: u16 = 4;
const UNDO: u16 = 5;
const SET: u16 = 6;
const TOGGLE_HINT: u16 = 7;
const FOUND: u16 = 8;
const SEALED: u16 = 9;
const CHOOSE: u16 = 12;
const GO_ON: u16 = 13;
const PRACTISE: u16 = 25;

impl Record for Command {
    fn write_fields(&self, fields: &mut FieldWriter) {
        match self {
            Self::Grab(grip, at) => {
                fields.put(VARIANT, &GRAB);
                fields.put(2, grip);
                fields.put(3, at);
            }
            Self::DragTo(to, snap) => {
                fields.put(VARIANT, &DRAG_TO);
                fields.put(2, to);
                fields.put(3, snap);
            }
            Self::Release => fields.put(VARIANT, &RELEASE),
            Self::Turn(grip, notches, snap) => {
                fields.put(VARIANT, &TURN);
                fields.put(2, grip);
                fields.put(3, notches);
                fields.put(4, snap);
            }
            Self::Undo => fields.put(VARIANT, &UNDO),
            Self::Set(control, value) => {
                fields.put(VARIANT, &SET);
                fields.put(2, control);
                fields.put(3, value);
            }
            Self::ToggleHint => fields.put(VARIANT, &TOGGLE_HINT),
            Self::Practise => fields.put(VARIANT, &PRACTISE),
            Self::Found(answer) => {
                fields.put(VARIANT, &FOUND);
                fields.put(2, answer);
            }
            Self::Sealed(settings) => {
                fields.put(VARIANT, &SEALED);
                fields.put_list(2, settings.iter().copied());
            }
            Self::Choose(index) => {
                fields.put(VARIANT, &CHOOSE);
                fields.put(2, index);
            }
            Self::GoOn => fields.put(VARIANT, &GO_ON),
        }
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        let command = match fields.get(VARIANT)? {
            GRAB => Self::Grab(fields.get(2)?, fields.get(3)?),
            DRAG_TO => Self::DragTo(fields.get(2)?, fields.get(3).unwrap_or_default()),
            RELEASE => Self::Release,
            TURN => {
                let snap = fields.get(4).unwrap_or_default();
                Self::Turn(fields.get(2)?, fields.get(3)?, snap)
            }
            UNDO => Self::Undo,
            SET => Self::Set(fields.get(2)?, fields.get(3)?),
            TOGGLE_HINT => Self::ToggleHint,
            PRACTISE => Self::Practise,
            FOUND => Self::Found(fields.get(2)?),
            SEALED => Self::Sealed(fields.list(2).into()),
            CHOOSE => Self::Choose(fields.get(2)?),
            GO_ON => Self::GoOn,
            _ => return None,
        };
        Some(command)
    }
}

impl Record for Handle {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.at);
        fields.put(2, &self.value);
        fields.put(3, &self.grip);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            at: fields.get(1)?,
            value: fields.get(2).unwrap_or(0.0),
            grip: fields.get(3)?,
        })
    }
}

impl Record for Grip {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.owner);
        fields.put(2, &self.part);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            owner: fields.get(1)?,
            part: fields.get(2)?,
        })
    }
}

impl Value for Part {
    fn write(&self, words: &mut Vec<i64>) {
        match *self {
            Self::Body => words.push(0),
            Self::Position => words.push(1),
            Self::Facing => words.push(2),
            Self::Fov => words.push(3),
            Self::Range => words.push(4),
            Self::SweepFrom => words.push(5),
            Self::SweepTo => words.push(6),
            Self::Corner(index) => words.extend([7, i64::from(index)]),
            Self::Radius => words.push(8),
            Self::Phase => words.push(9),
            Self::Price => words.push(10),
        }
    }

    fn read(words: &[i64]) -> Option<Self> {
        match *words {
            [0] => Some(Self::Body),
            [1] => Some(Self::Position),
            [2] => Some(Self::Facing),
            [3] => Some(Self::Fov),
            [4] => Some(Self::Range),
            [5] => Some(Self::SweepFrom),
            [6] => Some(Self::SweepTo),
            [7, index] => Some(Self::Corner(index.try_into().ok()?)),
            [8] => Some(Self::Radius),
            [9] => Some(Self::Phase),
            [10] => Some(Self::Price),
            _ => None,
        }
    }
}

impl Value for Snap {
    fn write(&self, words: &mut Vec<i64>) {
        words.push(match self {
            Self::Fine => 0,
            Self::Coarse => 1,
        });
    }

    fn read(words: &[i64]) -> Option<Self> {
        match words {
            [0] => Some(Self::Fine),
            [1] => Some(Self::Coarse),
            _ => None,
        }
    }
}

impl Record for RouteAnswer {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.serial);
        fields.put(2, &self.verdict);
        fields.put_list(3, self.path.iter().copied());
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            serial: fields.get(1)?,
            verdict: fields.get(2).unwrap_or(Verdict::Unknown),
            path: fields.list(3).into(),
        })
    }
}

impl Value for Verdict {
    fn write(&self, words: &mut Vec<i64>) {
        words.push(match self {
            Self::Found => 0,
            Self::None => 1,
            Self::Blocked => 2,
            Self::Unknown => 3,
        });
    }

    fn read(words: &[i64]) -> Option<Self> {
        match words {
            [0] => Some(Self::Found),
            [1] => Some(Self::None),
            [2] => Some(Self::Blocked),
            [3] => Some(Self::Unknown),
            _ => None,
        }
    }
}

/// In millionths, to which the search rounds its routes, so that they come back exactly.
impl Value for Waypoint {
    fn write(&self, words: &mut Vec<i64>) {
        for number in [self.time, self.at.x, self.at.y] {
            words.push((number * 1e6).round() as i64);
        }
    }

    fn read(words: &[i64]) -> Option<Self> {
        let millionths: [i64; 3] = words.try_into().ok()?;
        let [time, x, y] = millionths.map(|number| number as f64 / 1e6);
        Some(Self { time, at: xy(x, y) })
    }
}

impl FixedLength for Waypoint {
    const WORDS: usize = 3;
}

impl Value for CameraSetting {
    fn write(&self, words: &mut Vec<i64>) {
        self.at.write(words);
        self.facing.write(words);
        self.phase.write(words);
        self.range.write(words);
        self.is_for_sale.write(words);
    }

    fn read(words: &[i64]) -> Option<Self> {
        let [x, y, facing, phase, range, for_sale] = reals(words)?;
        Some(Self {
            at: xy(x, y),
            facing: deg(facing),
            phase,
            range,
            is_for_sale: for_sale != 0.0,
        })
    }
}

impl FixedLength for CameraSetting {
    const WORDS: usize = 6;
}
