//! Notes.

use super::fields::{FieldWriter, Fields, Record};
use crate::frame::{CrowdBody, Ink, Note, Paint, Raster, Stroke};
use crate::geometry::Rect;
use std::sync::Arc;

/// The field that says which of the following a note is. Its other tags are its own.
const VARIANT: i64 = 1;
const LABEL: u16 = 1;
const PATH: u16 = 2;
const FILLED: u16 = 3;
const TRACED: u16 = 4;
const ROOM: u16 = 5;
const SHADING: u16 = 6;
const PICTURE: u16 = 7;
const CROWD: u16 = 8;
const REASON: u16 = 9;
const DANGER: u16 = 10;
const BADGE: u16 = 20;
const WASH: u16 = 21;

impl Record for Note {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(VARIANT, &variant_of(self));
        match self {
            Self::Label(at, text, ink) | Self::Badge(at, text, ink) => {
                fields.put(2, ink);
                fields.put(3, at);
                fields.put(4, text);
            }
            Self::Path(points, stroke, ink) => {
                fields.put(2, ink);
                fields.put(3, stroke);
                fields.put_list(4, points.iter().copied());
            }
            Self::Filled(shape, ink) | Self::Traced(shape, ink) => {
                fields.put(2, ink);
                fields.put(3, shape);
            }
            Self::Room(area, name) => {
                fields.put(2, area);
                fields.put(3, name);
            }
            Self::Shading(raster) | Self::Picture(raster) => fields.put(2, &**raster),
            Self::Reason(tag, at, text) => {
                fields.put(2, tag);
                fields.put(3, at);
                fields.put(4, text);
            }
            Self::Wash(corners, paint) => {
                fields.put(2, paint);
                fields.put_list(3, corners.iter().copied());
            }
            Self::Danger(shape) => fields.put(2, shape),
            Self::Crowd(bodies) => write_crowd(bodies, fields),
        }
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        let note = match fields.get(VARIANT)? {
            LABEL => Self::Label(fields.get(3)?, fields.get(4)?, ink(fields)),
            BADGE => Self::Badge(fields.get(3)?, fields.get(4)?, ink(fields)),
            WASH => Self::Wash(fields.list(3).into(), fields.get(2)?),
            PATH => {
                let stroke = fields.get(3).unwrap_or(Stroke::Solid);
                Self::Path(fields.list(4), stroke, ink(fields))
            }
            FILLED => Self::Filled(fields.get(3)?, ink(fields)),
            TRACED => Self::Traced(fields.get(3)?, ink(fields)),
            ROOM => Self::Room(fields.get(2)?, fields.get(3).unwrap_or_default()),
            SHADING => Self::Shading(Arc::new(fields.get(2)?)),
            PICTURE => Self::Picture(Arc::new(fields.get(2)?)),
            CROWD => Self::Crowd(read_crowd(fields).into()),
            REASON => Self::Reason(fields.get(2)?, fields.get(3)?, fields.get(4)?),
            DANGER => Self::Danger(fields.get(2)?),
            _ => return None,
        };
        Some(note)
    }
}

fn variant_of(note: &Note) -> u16 {
    match note {
        Note::Label(..) => LABEL,
        Note::Badge(..) => BADGE,
        Note::Wash(..) => WASH,
        Note::Path(..) => PATH,
        Note::Filled(..) => FILLED,
        Note::Traced(..) => TRACED,
        Note::Room(..) => ROOM,
        Note::Shading(_) => SHADING,
        Note::Picture(_) => PICTURE,
        Note::Crowd(_) => CROWD,
        Note::Danger(_) => DANGER,
        Note::Reason(..) => REASON,
    }
}

fn ink(fields: Fields) -> Ink {
    fields.get(2).unwrap_or_default()
}

/// A list for each property, since tags on each of 100,000 bodies would double the work.
fn write_crowd(bodies: &[CrowdBody], fields: &mut FieldWriter) {
    fields.put_list(2, bodies.iter().map(|body| body.bounds));
    fields.put_list(3, bodies.iter().map(|body| body.round));
    fields.put_list(4, bodies.iter().map(|body| body.ink as u16));
}

fn read_crowd(fields: Fields) -> Vec<CrowdBody> {
    let all_bounds: Vec<Rect> = fields.list(2);
    let round: Vec<bool> = fields.list(3);
    let ink_numbers: Vec<u16> = fields.list(4);
    let mut bodies = Vec::with_capacity(all_bounds.len());
    for (index, bounds) in all_bounds.into_iter().enumerate() {
        let ink = ink_numbers.get(index).copied().and_then(Ink::from_repr);
        bodies.push(CrowdBody {
            bounds,
            round: round.get(index) == Some(&true),
            ink: ink.unwrap_or_default(),
        });
    }
    bodies
}

impl Record for Raster {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.area);
        fields.put(2, &self.columns);
        fields.put_each(3, &self.palette);
        fields.put_list(4, self.cells.iter().copied());
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            area: fields.get(1)?,
            columns: fields.get(2)?,
            palette: fields.each(3),
            cells: fields.list(4),
        })
    }
}

impl Record for Paint {
    fn write_fields(&self, fields: &mut FieldWriter) {
        match self {
            Self::Wash(ink, strength) => {
                fields.put(1, ink);
                fields.put(2, strength);
            }
            Self::Rgb(rgb) => fields.put_list(3, *rgb),
        }
    }

    /// An unknown paint is clear, not left out, since cells name paints by their index.
    fn read_fields(fields: Fields) -> Option<Self> {
        if let [red, green, blue] = fields.list(3)[..] {
            return Some(Self::Rgb([red, green, blue]));
        }
        let ink = fields.get(1).unwrap_or_default();
        let strength = fields.get(2).unwrap_or(0);
        Some(Self::Wash(ink, strength))
    }
}
