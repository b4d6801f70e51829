//! The HUD.

use super::fields::{FieldWriter, Fields, Record};
use crate::frame::{Banner, Hint, Hud, KeyCap, Meter, Pips, Stat, StatStyle, TipTime};

impl Record for Hud {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.title);
        fields.put(2, &self.tip);
        fields.put_each(3, &self.hints);
        fields.put_optional(4, self.meter.as_ref());
        fields.put_each(5, &self.stats);
        fields.put_optional(6, self.banner.as_ref());
        // 7 held a radar's dial, and is not to be used again.
        fields.put(8, &self.style);
        fields.put(9, &self.tip_time);
        fields.put_optional(10, self.look_at.as_ref());
        fields.put_optional(11, self.goal.as_ref());
        fields.put_optional(12, self.offer.as_ref());
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            title: fields.get(1).unwrap_or_default(),
            tip: fields.get(2).unwrap_or_default(),
            hints: fields.each(3),
            meter: fields.get(4),
            stats: fields.each(5),
            banner: fields.get(6),
            style: fields.get(8).unwrap_or_default(),
            tip_time: fields.get(9).unwrap_or_default(),
            look_at: fields.get(10),
            goal: fields.get(11),
            offer: fields.get(12),
        })
    }
}

impl Record for TipTime {
    fn write_fields(&self, fields: &mut FieldWriter) {
        if let Self::From(tick) = self {
            fields.put(1, tick);
        }
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(fields.get(1).map_or(Self::Always, Self::From))
    }
}

impl Record for Hint {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put_each(1, &self.caps);
        fields.put(2, &self.does);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            caps: fields.each(1),
            does: fields.get(2)?,
        })
    }
}

impl Record for KeyCap {
    fn write_fields(&self, fields: &mut FieldWriter) {
        match self {
            Self::Button(button) => fields.put(1, button),
            Self::Directions => fields.put(2, &true),
            Self::Named(name) => fields.put(3, name),
        }
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        if let Some(button) = fields.get(1) {
            return Some(Self::Button(button));
        }
        if fields.get(2) == Some(true) {
            return Some(Self::Directions);
        }
        fields.get(3).map(Self::Named)
    }
}

impl Record for Meter {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.level);
        fields.put(2, &self.ink);
        fields.put(3, &self.label);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            level: fields.get(1)?,
            ink: fields.get(2).unwrap_or_default(),
            label: fields.get(3).unwrap_or_default(),
        })
    }
}

impl Record for Stat {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.ink);
        fields.put(2, &self.label);
        fields.put(3, &self.value);
        fields.put(4, &self.style);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            ink: fields.get(1).unwrap_or_default(),
            label: fields.get(2).unwrap_or_default(),
            value: fields.get(3)?,
            style: fields.get(4).unwrap_or_default(),
        })
    }
}

impl Record for Banner {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.ink);
        fields.put(2, &self.title);
        fields.put_each(3, &self.lines);
        fields.put_optional(4, self.keep_clear.as_ref());
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            ink: fields.get(1).unwrap_or_default(),
            title: fields.get(2)?,
            lines: fields.each(3),
            keep_clear: fields.get(4),
        })
    }
}

impl Record for StatStyle {
    fn write_fields(&self, fields: &mut FieldWriter) {
        match self {
            Self::Labelled => {}
            Self::Headline => fields.put(1, &true),
            Self::Pips(pips) => fields.put(2, pips),
        }
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        if fields.get(1) == Some(true) {
            return Some(Self::Headline);
        }
        Some(fields.get(2).map_or(Self::Labelled, Self::Pips))
    }
}

impl Record for Pips {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.shape);
        fields.put(2, &self.filled);
        fields.put(3, &self.total);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            shape: fields.get(1)?,
            filled: fields.get(2)?,
            total: fields.get(3)?,
        })
    }
}
