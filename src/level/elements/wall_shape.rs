//! A wall's rect, circle, polygon or line: its keys, its handles and its rows in the panel.

use super::crossed_outline::CrossedOutline;
use super::element::GridDrag;
use super::isometry::Isometry;
use super::line::Line;
use super::painter::ElementPainter;
use crate::drag::Part;
use crate::geometry::{Circle, DVec2, Polygon, Rect, Shape, ShapeError, xy};
use crate::level::fields::field::FieldValue;
use crate::level::fields::limits::{Limits, MOST_PLACES};
use crate::level::fields::reader::Reader;
use crate::level::fields::sheet::PropertySheet;
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::TableEntry;
use crate::level::syntax::written::Written;

pub const RECT: &str = "rect";
pub const CIRCLE: &str = "circle";
pub const POLYGON: &str = "polygon";
pub const LINE: &str = "line";
pub const THICKNESS: &str = "thickness";

const THICKNESS_LIMITS: Limits = Limits {
    valid: 0.001..=1000.0,
    rule: "from 0.001 to 1000",
    typed: 0.01..=1000.0,
    slider: 0.05..=2.0,
    unit: "",
};

/// What a polygon takes besides its corners, rounded up.
const POLYGON_BYTES: usize = 96;

#[derive(Clone, Debug, PartialEq)]
pub enum WallShape {
    /// A rect, circle or polygon.
    Filled(Shape),
    Line(Line),
    /// A `polygon` that touches or crosses itself.
    Crossed(CrossedOutline),
}

/// Nothing at all, as before a shape has been read.
impl Default for WallShape {
    fn default() -> Self {
        Self::Line(Line::default())
    }
}

impl WallShape {
    pub const DEFAULT_THICKNESS: f64 = Line::DEFAULT_THICKNESS;

    /// `None` if it would cross itself or lose a corner.
    pub fn polygon(corners: Vec<DVec2>) -> Option<Self> {
        let count = corners.len();
        let polygon = Polygon::new(corners).ok()?;
        if polygon.corner_count() != count {
            return None;
        }
        Some(Self::Filled(polygon.into()))
    }

    /// A polygon as a file may have it, even touching or crossing itself.
    pub fn outline(corners: Vec<DVec2>) -> Result<Self, String> {
        match Polygon::new(corners.iter().copied()) {
            Ok(polygon) => Ok(Self::Filled(polygon.into())),
            Err(ShapeError::SelfCrossing) => match CrossedOutline::new(corners) {
                Ok(outline) => Ok(Self::Crossed(outline)),
                Err(error) => Err(error.to_string()),
            },
            Err(error) => Err(error.to_string()),
        }
    }

    /// `None` if a file could not hold it.
    pub fn line(points: Vec<DVec2>, thickness: f64) -> Option<Self> {
        if points.len() > MOST_PLACES {
            return None;
        }
        Line::new(points, thickness).ok().map(Self::Line)
    }

    pub fn pieces(&self) -> &[Shape] {
        match self {
            Self::Filled(shape) => std::slice::from_ref(shape),
            Self::Line(line) => line.pieces(),
            Self::Crossed(outline) => outline.pieces(),
        }
    }

    pub fn position(&self) -> DVec2 {
        match self {
            Self::Filled(Shape::Circle(circle)) => circle.center(),
            Self::Filled(shape) => shape.bounds().min(),
            Self::Line(line) => line.points().first().copied().unwrap_or_default(),
            Self::Crossed(outline) => Rect::holding(outline.corners().iter().copied()).min(),
        }
    }

    /// `None` if a file could not hold it.
    pub fn transformed(&self, by: &Isometry) -> Option<Self> {
        match self {
            Self::Filled(Shape::Circle(circle)) => Some(Self::Filled(Shape::disc(
                by.place(circle.center()),
                circle.radius(),
            ))),
            Self::Filled(Shape::Polygon(polygon)) => {
                Self::outline(by.places(&polygon.corners_as_given())).ok()
            }
            Self::Filled(rect) if by.keeps_axes() => {
                Some(Self::Filled(by.area(rect.bounds()).into()))
            }
            Self::Filled(rect) => Self::polygon(by.places(&rect.bounds().corners())),
            Self::Crossed(outline) => Self::outline(by.places(outline.corners())).ok(),
            Self::Line(line) => Self::line(by.places(line.points()), line.thickness()),
        }
    }

    pub fn add_handles(&self, painter: &mut ElementPainter) {
        match self {
            Self::Filled(Shape::Circle(circle)) => {
                let rim = circle.center() + xy(circle.radius(), 0.0);
                painter.handle(Part::Radius, rim, circle.radius());
            }
            Self::Filled(Shape::Polygon(polygon)) => {
                painter.corner_handles(&polygon.corners_as_given());
            }
            Self::Filled(rect) => painter.corner_handles(&rect.bounds().corners()),
            Self::Line(line) => painter.corner_handles(line.corners()),
            Self::Crossed(outline) => painter.corner_handles(outline.corners()),
        }
    }

    pub fn dragged(&self, drag: &GridDrag) -> Option<Self> {
        let Part::Corner(index) = drag.drag.grip.part else {
            let center = self.position();
            return Some(Self::Filled(Shape::disc(center, drag.radius_from(center))));
        };
        let index = usize::from(index);
        let at = drag.target();
        match self {
            Self::Filled(Shape::Polygon(polygon)) => {
                let mut corners = polygon.corners_as_given();
                *corners.get_mut(index)? = at;
                Self::polygon(corners)
            }
            Self::Filled(rect) => Some(Self::Filled(drag.resized(rect.bounds())?.into())),
            Self::Line(line) => line.with_corner_at(index, at).map(Self::Line),
            Self::Crossed(outline) => {
                let mut corners = outline.corners().to_vec();
                *corners.get_mut(index)? = at;
                Self::outline(corners).ok()
            }
        }
    }

    /// Copies of a polygon share their corners, but each is counted as if it had its own.
    pub fn heap_bytes(&self) -> usize {
        let mut bytes = match self {
            Self::Filled(_) => 0,
            Self::Line(line) => line.heap_bytes(),
            Self::Crossed(outline) => outline.heap_bytes(),
        };
        for piece in self.pieces() {
            if let Shape::Polygon(polygon) = piece {
                bytes += POLYGON_BYTES + polygon.corner_count() * size_of::<DVec2>();
            }
        }
        bytes
    }

    fn read_thickness(&mut self, entry: &TableEntry, reader: &mut Reader) -> Result<(), Problem> {
        let Self::Line(line) = self else {
            return Err(entry.problem("only a `line` wall has a `thickness`"));
        };
        let mut thickness = 0.0;
        thickness.read(entry, &THICKNESS_LIMITS, reader)?;
        // With no line at all, the wall as a whole is refused.
        if !line.points().is_empty() {
            let thickened = Line::new(line.points().to_vec(), thickness);
            *line = thickened.map_err(|error| entry.refused(error))?;
        }
        Ok(())
    }
}

fn read_shape(entry: &TableEntry, reader: &mut Reader) -> Result<WallShape, Problem> {
    let filled = match entry.key {
        LINE => {
            let line = Line::new(entry.places(MOST_PLACES)?, Line::DEFAULT_THICKNESS);
            return Ok(WallShape::Line(line.map_err(|error| entry.refused(error))?));
        }
        CIRCLE => {
            let [x, y, radius] = entry.numbers("[x, y, radius]")?;
            Circle::new(xy(x, y), radius).map(Shape::from)
        }
        POLYGON => {
            let outline = WallShape::outline(entry.places(Polygon::MOST_CORNERS)?);
            return outline.map_err(|error| entry.refused(error));
        }
        _ => {
            let mut rect = Rect::default();
            rect.read(entry, &Limits::COORDINATE, reader)?;
            Ok(rect.into())
        }
    };
    Ok(WallShape::Filled(
        filled.map_err(|error| entry.refused(error))?,
    ))
}

/// Any one of four keys sets it, and then `thickness` may change a line.
impl FieldValue for WallShape {
    fn read(&mut self, entry: &TableEntry, _: &Limits, reader: &mut Reader) -> Result<(), Problem> {
        if entry.key == THICKNESS {
            return self.read_thickness(entry, reader);
        }
        let shape = read_shape(entry, reader)?;
        if !self.pieces().is_empty() {
            let message = "this wall has two shapes; give each its own [[wall]]";
            return Err(entry.table.problem(message));
        }
        if let Self::Crossed(outline) = &shape {
            reader.warn(entry.problem(outline.warning()));
        }
        *self = shape;
        Ok(())
    }

    fn written(&self, key: &str) -> Option<Written> {
        match (key, self) {
            (RECT, Self::Filled(Shape::Rect(rect))) => rect.written(key),
            (CIRCLE, Self::Filled(Shape::Circle(circle))) => {
                let center = circle.center();
                Some(Written::numbers(&[center.x, center.y, circle.radius()]))
            }
            (POLYGON, Self::Filled(Shape::Polygon(polygon))) => {
                Some(Written::places(&polygon.corners_as_given()))
            }
            (POLYGON, Self::Crossed(outline)) => Some(Written::places(outline.corners())),
            (LINE, Self::Line(line)) => Some(Written::places(line.points())),
            (THICKNESS, Self::Line(line)) => Some(Written::number(line.thickness())),
            _ => None,
        }
    }

    fn edit(&mut self, label: &str, limits: &Limits, sheet: &mut PropertySheet) {
        let edited = match self {
            Self::Filled(Shape::Rect(rect)) => return rect.edit(label, limits, sheet),
            Self::Filled(Shape::Circle(circle)) => Some(edit_circle(circle, sheet)),
            Self::Filled(Shape::Polygon(polygon)) => {
                let corners = sheet.points("Point", &polygon.corners_as_given(), true);
                corners.and_then(Self::polygon)
            }
            Self::Filled(_) => None,
            Self::Crossed(outline) => {
                let corners = sheet.points("Point", outline.corners(), true);
                corners.and_then(|corners| Self::outline(corners).ok())
            }
            Self::Line(line) => edit_line(line, sheet),
        };
        if let Some(edited) = edited {
            *self = edited;
        }
    }
}

fn edit_circle(circle: &Circle, sheet: &mut PropertySheet) -> WallShape {
    let mut center = circle.center();
    let mut radius = circle.radius();
    sheet.pair("Centre", &mut center, &Limits::COORDINATE);
    sheet.number("Radius", &mut radius, &Limits::positive(0.1..=8.0));
    WallShape::Filled(Shape::disc(center, radius))
}

fn edit_line(line: &Line, sheet: &mut PropertySheet) -> Option<WallShape> {
    let mut thickness = line.thickness();
    sheet.number("Thickness", &mut thickness, &THICKNESS_LIMITS);
    let points = sheet.points("Point", line.points(), false);
    WallShape::line(points.unwrap_or_else(|| line.points().to_vec()), thickness)
}
