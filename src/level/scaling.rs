//! Making a whole floor larger or smaller.

use super::elements::wall_shape::WallShape;
use super::model::Level;
use crate::geometry::{DVec2, Rect, Shape, round_to};

/// Places are rounded to so many steps a unit. Those that were the same stay the same.
const PRECISION: f64 = 1000.0;

impl Level {
    /// Scales the floor and its walls about the origin, and moves all else with them. Bodies, ranges
    /// and speeds stay as they are.
    pub fn scale(&mut self, factor: f64) {
        let scale = Scale(factor);
        self.size = scale.place(self.size);
        self.visit_floor_places(&mut |at| *at = scale.place(*at));
        for wall in &mut self.walls {
            if let Some(shape) = scale.wall(&wall.shape) {
                wall.shape = shape;
            }
        }
        for room in &mut self.rooms {
            room.area = scale.area(room.area);
        }
        for door in &mut self.doors {
            door.area = scale.area(door.area);
        }
        for prop in &mut self.props {
            prop.shown.area = scale.area(prop.shown.area);
        }
        for rock in &mut self.rocks {
            rock.path = scale.places(&rock.path);
            rock.at = rock.at.map(|at| scale.place(at));
            rock.orbit = rock.orbit.map(|at| scale.place(at));
        }
    }
}

#[derive(Clone, Copy)]
struct Scale(f64);

impl Scale {
    fn length(self, length: f64) -> f64 {
        round_to(length * self.0, PRECISION).max(1.0 / PRECISION)
    }

    fn place(self, at: DVec2) -> DVec2 {
        at.map(|value| round_to(value * self.0, PRECISION))
    }

    fn places(self, places: &[DVec2]) -> Vec<DVec2> {
        places.iter().map(|at| self.place(*at)).collect()
    }

    /// It never shrinks to nothing.
    fn area(self, area: Rect) -> Rect {
        let min = self.place(area.min());
        Rect::spanning(min, self.place(area.max()).max(min + 1.0 / PRECISION))
    }

    fn wall(self, shape: &WallShape) -> Option<WallShape> {
        match shape {
            WallShape::Filled(Shape::Circle(circle)) => {
                let disc = Shape::disc(self.place(circle.center()), self.length(circle.radius()));
                Some(WallShape::Filled(disc))
            }
            WallShape::Filled(Shape::Polygon(polygon)) => {
                WallShape::outline(self.places(&polygon.corners_as_given())).ok()
            }
            WallShape::Filled(rect) => Some(WallShape::Filled(self.area(rect.bounds()).into())),
            WallShape::Crossed(outline) => WallShape::outline(self.places(outline.corners())).ok(),
            WallShape::Line(line) => {
                WallShape::line(self.places(line.points()), self.length(line.thickness()))
            }
        }
    }
}
