//! Annotations: what a scene draws besides its things.

use crate::collision::Tag;
use crate::geometry::{DVec2, Rect, Shape};
use std::sync::Arc;

/// A colour by its meaning. The theme says what each looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum Ink {
    #[default]
    Plain = 0,
    Faint = 1,
    Player = 2,
    Light = 3,
    Alarm = 4,
    Good = 5,
    Other = 6,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum Stroke {
    Solid = 0,
    Dashed = 1,
    Arrow = 2,
    /// A wide rail.
    Track = 3,
    /// Barely there.
    Hair = 4,
    /// The way that something drifts.
    Lane = 5,
    /// Power, along the floor.
    Cable = 6,
    /// The way that a shell will go.
    Aim = 7,
    /// The tether.
    Lightning = 8,
    /// The way that the player's own shell would go.
    Dotted = 10,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// Text on a plate, centred on a place.
    Label(DVec2, String, Ink),
    /// A number or a word, smaller than a label, which stays exactly at its place.
    Badge(DVec2, String, Ink),
    Path(Vec<DVec2>, Stroke, Ink),
    Filled(Shape, Ink),
    Traced(Shape, Ink),
    /// A named patch of floor.
    Room(Rect, String),
    /// Cells drawn on the floor, under everything.
    Shading(Arc<Raster>),
    /// Convex patches of floor that do not overlap, as four corners each.
    Wash(Arc<[DVec2]>, Paint),
    /// Cells drawn over the things.
    Picture(Arc<Raster>),
    /// The reach of a blast that has yet to happen.
    Danger(Shape),
    /// Why something is there, for a click on that place to show. It is not drawn.
    Reason(Tag, DVec2, String),
    /// Too many bodies to be things.
    Crowd(Arc<[CrowdBody]>),
}

impl Note {
    pub fn line(from: DVec2, to: DVec2, stroke: Stroke, ink: Ink) -> Self {
        Self::Path(vec![from, to], stroke, ink)
    }

    pub fn label(at: DVec2, text: impl Into<String>, ink: Ink) -> Self {
        Self::Label(at, text.into(), ink)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// An ink, and its strength out of 255.
    Wash(Ink, u8),
    Rgb([u8; 3]),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Raster {
    pub area: Rect,
    pub columns: u32,
    pub palette: Vec<Paint>,
    /// Rows from the bottom up. 0 is clear, and 1 is the palette's first.
    pub cells: Vec<u8>,
}

impl Raster {
    /// Fills `columns` by however many square cells fit, asking for each by its centre.
    pub fn sampled(
        area: Rect,
        columns: u32,
        palette: Vec<Paint>,
        mut cell: impl FnMut(DVec2) -> u8,
    ) -> Self {
        let exact_rows = f64::from(columns) * area.size().y / area.size().x;
        let rows = exact_rows.round().max(1.0) as u32;
        let cell_size = area.size() / DVec2::new(columns.into(), rows.into());
        let mut cells = Vec::new();
        for row in 0..rows {
            for column in 0..columns {
                let corner = DVec2::new(column.into(), row.into());
                cells.push(cell(area.min() + (corner + 0.5) * cell_size));
            }
        }
        Self {
            area,
            columns,
            palette,
            cells,
        }
    }

    pub fn cell_size(&self) -> DVec2 {
        let columns = f64::from(self.columns.max(1));
        self.area.size() / DVec2::new(columns, (self.cells.len() as f64 / columns).max(1.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CrowdBody {
    pub bounds: Rect,
    pub round: bool,
    pub ink: Ink,
}
