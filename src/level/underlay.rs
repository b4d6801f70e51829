//! `[underlay]`: a picture of a plan, which the editor shows under the floor.

use super::fields::field::{Field, FieldValue};
use super::fields::limits::Limits;
use super::fields::reader::Reader;
use super::fields::schema::{self, Schema};
use super::syntax::problem::Problem;
use super::syntax::table::TableEntry;
use super::syntax::written::Written;

/// Its bottom left corner is the floor's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Underlay {
    /// The picture's path, from the folder of the level's file.
    pub picture: String,
    /// Of the whole picture, in world units.
    pub width: f64,
}

impl Schema for Underlay {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("picture", |underlay| &mut underlay.picture).required("\"plan.png\""),
        Field::<Self>::new("width", |underlay| &mut underlay.width)
            .limits(Limits::positive(1.0..=200.0))
            .required("40"),
    ];
}

impl FieldValue for Underlay {
    fn read(&mut self, entry: &TableEntry, _: &Limits, reader: &mut Reader) -> Result<(), Problem> {
        *self = schema::read(&entry.table("[underlay]", "[underlay]")?, reader)?;
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        Some(Written::Table(schema::written(self, Self::default())))
    }
}
