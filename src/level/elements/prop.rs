//! `[[prop]]`

use super::element::{Element, Make, Origin, Template, tidy};
use super::painter::ElementPainter;
use crate::frame::{self, DrawLayer, Ink, Look, Note, PropKind};
use crate::geometry::{DVec2, Rect, Shape, Transform, xy};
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

    fn outline(&self) -> Shape {
        let area = self.shown.area;
        let about_origin = Shape::from(area.moved(-area.center()));
        match about_origin.transformed(&Transform::rotation(self.shown.turn)) {
            Ok(turned) => turned.moved(area.center()),
            Err(_) => area.into(),
        }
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
    const TEMPLATES: &'static [(Template, Make<Self>)] =
        &[(Template::new("Prop", xy(3.0, 3.0)), new_rug)];

    fn origin(&self) -> Origin {
        self.origin
    }

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    fn position(&self) -> DVec2 {
        self.shown.area.min()
    }

    fn shift(&mut self, by: DVec2) {
        let area = self.shown.area;
        self.shown.area = Rect::spanning(tidy(area.min() + by), tidy(area.max() + by));
    }

    /// Only a mark at its middle is picked, so that dragging the floor within it pans the view.
    fn show(&self, painter: &mut ElementPainter) {
        let middle = self.shown.area.center();
        let mark = Shape::from(Rect::around(middle, DVec2::splat(0.3)));
        painter.body(Look::PropMark, DrawLayer::Floor, mark, self.position());
        if painter.is_selected {
            painter.trace(self.outline());
            let name = name_of(self.shown.kind);
            painter.note(Note::label(middle + xy(0.0, 0.8), name, Ink::Player));
        }
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}

fn new_rug(at: DVec2) -> Option<Prop> {
    let mut prop = Prop::default();
    prop.shown.area = Rect::around(at, xy(3.0, 2.0));
    Some(prop)
}
