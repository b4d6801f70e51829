//! `[[prop]]`

use super::element::{Element, GridDrag, Origin};
use super::isometry::Isometry;
use super::painter::ElementPainter;
use super::template::{Gesture, Make, Template};
use super::tidying::area_between;
use crate::drag::Part;
use crate::frame::{self, Ink, Note, PropKind, Stroke};
use crate::geometry::{Angle, DVec2, deg, round_to, xy};
use crate::level::fields::choice::name_of;
use crate::level::fields::field::Field;
use crate::level::fields::limits::Limits;
use crate::level::fields::reader::Format;
use crate::level::fields::schema::Schema;

/// A decoration, which stops neither bodies nor sight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prop {
    pub shown: frame::Prop,
    pub origin: Origin,
}

impl Prop {
    fn has_surface(&self) -> bool {
        matches!(self.shown.kind, PropKind::Paving | PropKind::Drift)
    }

    fn corners(&self) -> [DVec2; 4] {
        let area = self.shown.area;
        let turn = Isometry::turn(self.shown.turn, area.center());
        area.corners().map(|corner| turn.place(corner))
    }
}

impl Schema for Prop {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("kind", |prop| &mut prop.shown.kind)
            .label("Kind")
            .required("\"rug\""),
        Field::<Self>::new("rect", |prop| &mut prop.shown.area)
            .label("Area")
            .required("[2, 2, 4, 3]"),
        Field::<Self>::new("turn", |prop| &mut prop.shown.turn)
            .label("Turn")
            .limits(Limits::DIRECTION),
        Field::<Self>::new("colour", |prop| &mut prop.shown.hue)
            .label("Colour")
            .matters_if(|prop| !prop.has_surface()),
        Field::<Self>::new("floor", |prop| &mut prop.shown.surface)
            .label("Floor")
            .matters_if(Self::has_surface),
    ];
}

impl Element for Prop {
    const KEY: &'static str = "prop";
    const TITLE: &'static str = "Prop";
    const MOST: usize = 500;
    const FORMAT: Format = Format::Two;
    const TEMPLATES: &'static [(Template, Make<Self>)] = &[(
        Template::new("Prop", Gesture::Box).key('U'),
        |mut prop, sketch| {
            prop.shown.area = sketch.area()?;
            prop.shown.turn = Angle::ZERO;
            Some(prop)
        },
    )];

    fn origin(&self) -> Origin {
        self.origin
    }

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    fn position(&self) -> DVec2 {
        self.shown.area.min()
    }

    fn transform(&mut self, by: &Isometry) {
        self.shown.area = by.carried(self.shown.area);
        // Its art has a top, which a mirror from left to right leaves where it is.
        let top = by.facing(self.shown.turn + deg(90.0));
        self.shown.turn = deg(round_to((top - deg(90.0)).wrapped().degrees(), 1e6));
    }

    fn show(&self, painter: &mut ElementPainter) {
        let middle = self.shown.area.center();
        painter.frame.props.push(self.shown);
        painter.mark(middle, self.position());
        let mut corners = self.corners().to_vec();
        let mut stroke = Stroke::Hair;
        if painter.is_selected {
            stroke = Stroke::Solid;
            painter.corner_handles(&corners);
            let name = name_of(self.shown.kind).to_owned();
            painter.note(Note::Badge(middle + xy(0.0, 0.7), name, Ink::Player));
        }
        corners.push(corners[0]);
        painter.note(Note::Path(corners, stroke, Ink::Player));
    }

    fn dragged(&self, drag: &GridDrag) -> Option<Self> {
        let Part::Corner(index) = drag.drag.grip.part else {
            return None;
        };
        let kept = self.corners()[(usize::from(index) + 2) % 4];
        let middle = kept.midpoint(drag.target());
        let upright = Isometry::turn(Angle::ZERO - self.shown.turn, middle);
        let mut prop = *self;
        prop.shown.area = area_between(upright.place(kept), upright.place(drag.target()))?;
        Some(prop)
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}
