//! The panel beside a scene.

use super::fields::{FieldWriter, Fields, Record};
use crate::frame::{Control, ControlKind, Panel, PanelLine};

impl Record for Panel {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.advice);
        fields.put_each(2, &self.controls);
        fields.put_list(3, self.plot.iter().copied());
        fields.put_each(4, &self.lines);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            advice: fields.get(1).unwrap_or_default(),
            controls: fields.each(2),
            plot: fields.list(3),
            lines: fields.each(4),
        })
    }
}

impl Record for PanelLine {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.ink);
        fields.put(2, &self.text);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            ink: fields.get(1).unwrap_or_default(),
            text: fields.get(2)?,
        })
    }
}

impl Record for Control {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.label);
        fields.put(2, &self.kind);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            label: fields.get(1).unwrap_or_default(),
            kind: fields.get(2)?,
        })
    }
}

/// The field that says which of the following a control is. Its other tags are its own.
const VARIANT: i64 = 1;
const SLIDER: u16 = 1;
const CHOICE: u16 = 2;
const ACTIONS: u16 = 3;

impl Record for ControlKind {
    fn write_fields(&self, fields: &mut FieldWriter) {
        match self {
            Self::Slider(fraction, shown) => {
                fields.put(VARIANT, &SLIDER);
                fields.put(2, fraction);
                fields.put(3, shown);
            }
            Self::Choice(options, chosen) => {
                fields.put(VARIANT, &CHOICE);
                fields.put_each(2, options);
                fields.put(3, chosen);
            }
            Self::Actions(actions) => {
                fields.put(VARIANT, &ACTIONS);
                fields.put_each(2, actions);
            }
        }
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        let kind = match fields.get(VARIANT)? {
            SLIDER => Self::Slider(fields.get(2)?, fields.get(3).unwrap_or_default()),
            CHOICE => Self::Choice(fields.each(2), fields.get(3).unwrap_or(0)),
            ACTIONS => Self::Actions(fields.each(2)),
            _ => return None,
        };
        Some(kind)
    }
}
