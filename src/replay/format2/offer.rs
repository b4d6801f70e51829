//! Cards on offer.

use super::fields::{FieldWriter, Fields, Record};
use crate::frame::{Card, Offer};

impl Record for Offer {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.selected);
        fields.put(2, &self.opened);
        fields.put(3, &self.title);
        fields.put(4, &self.subtitle);
        fields.put_each(5, &self.cards);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            selected: fields.get(1).unwrap_or_default(),
            opened: fields.get(2).unwrap_or_default(),
            title: fields.get(3).unwrap_or_default(),
            subtitle: fields.get(4).unwrap_or_default(),
            cards: fields.each(5),
        })
    }
}

impl Record for Card {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.area);
        fields.put(2, &self.emblem);
        fields.put(3, &self.ink);
        fields.put(4, &self.family);
        fields.put(5, &self.name);
        fields.put(6, &self.text);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            area: fields.get(1)?,
            emblem: fields.get(2)?,
            ink: fields.get(3).unwrap_or_default(),
            family: fields.get(4).unwrap_or_default(),
            name: fields.get(5).unwrap_or_default(),
            text: fields.get(6).unwrap_or_default(),
        })
    }
}
