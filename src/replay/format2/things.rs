//! The floor, and what is on it: things, cones, hits and effects.

use super::fields::{FieldWriter, Fields, Record};
use crate::frame::{
    Cone, ConeKind, DrawLayer, Effect, Floor, Gait, HitCause, HitMark, Look, Opacity, Prop,
    Setting, Sighting, Thing,
};
use crate::geometry::{Angle, DVec2, Shape};

/// In world units: the disc that stands in for a thing's shape, if that is of an unknown kind.
const STAND_IN_RADIUS: f64 = 0.5;

/// A gait is stored in steps this many times the usual, which is fine enough and far smaller.
const GAIT_COARSENESS: f64 = 20.0;

impl Record for Floor {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.area);
        fields.put(2, &self.ground);
        fields.put(3, &self.focus);
        fields.put_optional(4, self.setting.as_ref());
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        let area = fields.get(1)?;
        Some(Self {
            area,
            ground: fields.get(2).unwrap_or_default(),
            focus: fields.get(3).unwrap_or(area),
            setting: fields.get(4),
        })
    }
}

impl Record for Setting {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.surface);
        fields.put(2, &self.palette);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            surface: fields.get(1).unwrap_or_default(),
            palette: fields.get(2).unwrap_or_default(),
        })
    }
}

impl Record for Prop {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.kind);
        fields.put(2, &self.area);
        fields.put(3, &self.turn);
        fields.put(4, &self.hue);
        fields.put(5, &self.surface);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            kind: fields.get(1)?,
            area: fields.get(2)?,
            turn: fields.get(3).unwrap_or(Angle::ZERO),
            hue: fields.get(4).unwrap_or_default(),
            surface: fields.get(5).unwrap_or_default(),
        })
    }
}

impl Record for Thing {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.tag);
        fields.put(2, &self.at);
        fields.put(3, &self.look);
        fields.put(4, &self.mood);
        fields.put(5, &self.layer);
        fields.put(6, &self.opacity);
        fields.put(7, &self.heading);
        fields.put(8, &self.aim);
        fields.put(9, &self.health);
        fields.put(10, &self.shape);
        if self.progress != 0.0 {
            fields.put(13, &self.progress);
        }
        if self.gait != Gait::default() {
            fields.put(11, &(self.gait.distance / GAIT_COARSENESS));
            fields.put(12, &(self.gait.velocity / GAIT_COARSENESS));
        }
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        let at = fields.get(2).unwrap_or_default();
        Some(Self {
            tag: fields.get(1)?,
            at,
            look: fields.get(3).unwrap_or(Look::Figure),
            mood: fields.get(4).unwrap_or_default(),
            layer: fields.get(5).unwrap_or(DrawLayer::Bodies),
            opacity: fields.get(6).unwrap_or(Opacity::Clear),
            heading: fields.get(7).unwrap_or(Angle::ZERO),
            aim: fields.get(8).unwrap_or(Angle::ZERO),
            health: fields.get(9).unwrap_or(1.0),
            shape: fields.get(10).unwrap_or(Shape::disc(at, STAND_IN_RADIUS)),
            progress: fields.get(13).unwrap_or(0.0),
            gait: Gait {
                distance: fields.get(11).unwrap_or(0.0) * GAIT_COARSENESS,
                velocity: fields.get(12).unwrap_or(DVec2::ZERO) * GAIT_COARSENESS,
            },
        })
    }
}

impl Record for Cone {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.tag);
        fields.put(2, &self.kind);
        fields.put(3, &self.sector);
        fields.put_optional(4, self.swept.as_ref());
        fields.put_each(5, &self.seen);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            tag: fields.get(1)?,
            kind: fields.get(2).unwrap_or(ConeKind::Camera),
            sector: fields.get(3)?,
            swept: fields.get(4),
            seen: fields.each(5),
        })
    }
}

impl Record for Sighting {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.target);
        fields.put(2, &self.point);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            target: fields.get(1)?,
            point: fields.get(2)?,
        })
    }
}

/// The explanation is stored as words, since the rounded shapes might not even hit.
impl Record for HitMark {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.tags[0]);
        fields.put(2, &self.tags[1]);
        fields.put(3, &self.began);
        fields.put(4, &self.latest);
        fields.put(5, &self.point);
        fields.put(6, &self.normal);
        fields.put(7, &self.shapes[0]);
        fields.put(8, &self.shapes[1]);
        fields.put(9, &self.explain());
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        let began = fields.get(3)?;
        let point = fields.get(5)?;
        Some(Self {
            tags: [fields.get(1)?, fields.get(2)?],
            began,
            latest: fields.get(4).unwrap_or(began),
            point,
            normal: fields.get(6).unwrap_or(DVec2::X),
            shapes: [
                fields.get(7).unwrap_or(Shape::dot(point)),
                fields.get(8).unwrap_or(Shape::dot(point)),
            ],
            cause: HitCause::Recorded(fields.get(9).unwrap_or_default()),
            looks: None,
        })
    }
}

impl Record for Effect {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.kind);
        fields.put(2, &self.born);
        fields.put(3, &self.at);
        fields.put(4, &self.heading);
        fields.put(5, &self.size);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            kind: fields.get(1)?,
            born: fields.get(2)?,
            at: fields.get(3)?,
            heading: fields.get(4).unwrap_or(Angle::ZERO),
            size: fields.get(5).unwrap_or(1.0),
        })
    }
}
