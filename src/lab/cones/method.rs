//! Six ways to ask whether a point is in a cone. Only the first is right.

use super::angles::{Angles, WRONG_FORMULA};
use crate::geometry::{DVec2, Polygon, Sector, Shape, Silent, Wedge, explain, hits, short};
use crate::lab::support::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Exact,
    /// Fails past 180°, where the bearing jumps to -180°.
    Atan2,
    /// Gives NaN at the apex, and dead ahead if rounding takes the cosine over 1.
    Acos,
    /// Fails on a cone wider than 180°.
    HalfPlanes,
    /// Misses the arc.
    Triangle,
    /// Subtracts two angles, which fails across the seam at 0°/360°.
    Difference,
}

impl Choice for Method {
    const ALL: &[Self] = &[
        Self::Exact,
        Self::Atan2,
        Self::Acos,
        Self::HalfPlanes,
        Self::Triangle,
        Self::Difference,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Exact => "Exact",
            Self::Atan2 => "atan2",
            Self::Acos => "acos",
            Self::HalfPlanes => "Half-planes",
            Self::Triangle => "Triangle",
            Self::Difference => "|a − b|",
        }
    }
}

impl Method {
    pub fn formula(self) -> &'static str {
        match self {
            Self::Exact => "|d| ≤ range, and d is on the inner side of the nearer edge",
            Self::Atan2 => "facing − fov/2 ≤ atan2(dy, dx) ≤ facing + fov/2",
            Self::Acos => "acos(d · axis / |d|) ≤ fov/2",
            Self::HalfPlanes => "right edge × d ≥ 0 and d × left edge ≥ 0",
            Self::Triangle => "inside the apex and the two edges' ends",
            Self::Difference => WRONG_FORMULA,
        }
    }
}

/// A cone with what the methods need worked out, since shading the floor asks thousands of times.
pub struct PreparedCone {
    sector: Sector,
    wedge: Wedge,
    /// A unit vector down its middle.
    axis: DVec2,
    /// From the apex to the end of each edge.
    right_edge: DVec2,
    left_edge: DVec2,
    /// `None` if the apex and those ends are in a line.
    triangle: Option<Shape>,
}

impl PreparedCone {
    pub fn new(sector: Sector) -> Self {
        let apex = sector.apex();
        let [right_end, left_end] = sector.edges().map(|edge| edge.end());
        let triangle = Polygon::new([apex, right_end, left_end]).ok();
        Self {
            sector,
            wedge: Wedge::new(&sector),
            axis: sector.facing().direction(),
            right_edge: right_end - apex,
            left_edge: left_end - apex,
            triangle: triangle.map(Shape::from),
        }
    }

    pub fn sees(&self, method: Method, point: DVec2) -> bool {
        match method {
            Method::Exact => self.wedge.holds(point, &mut Silent),
            Method::Atan2 => self.in_range(point) && self.within_by_atan2(point),
            Method::Acos => self.in_range(point) && self.within_by_acos(point),
            Method::HalfPlanes => self.in_range(point) && self.within_half_planes(point),
            Method::Triangle => self.in_range(point) && self.within_triangle(point),
            Method::Difference => self.in_range(point) && self.angles(point).within_by_difference(),
        }
    }

    pub fn is_wrong(&self, method: Method, point: DVec2) -> bool {
        self.sees(method, point) != self.sees(Method::Exact, point)
    }

    fn in_range(&self, point: DVec2) -> bool {
        self.offset(point).length() <= self.sector.range()
    }

    fn within_by_atan2(&self, point: DVec2) -> bool {
        let bearing = self.bearing(point);
        self.right_bearing() <= bearing && bearing <= self.left_bearing()
    }

    fn within_by_acos(&self, point: DVec2) -> bool {
        libm::acos(self.cosine(point)).to_degrees() <= self.half_fov()
    }

    fn within_half_planes(&self, point: DVec2) -> bool {
        self.inside_right_edge(point) >= 0.0 && self.inside_left_edge(point) >= 0.0
    }

    fn within_triangle(&self, point: DVec2) -> bool {
        match &self.triangle {
            Some(triangle) => hits(triangle, &Shape::dot(point)),
            None => false,
        }
    }

    fn angles(&self, point: DVec2) -> Angles {
        Angles::of(&self.sector, point)
    }

    fn offset(&self, point: DVec2) -> DVec2 {
        point - self.sector.apex()
    }

    /// In degrees, as the three bearings are.
    fn half_fov(&self) -> f64 {
        self.sector.fov().degrees() / 2.0
    }

    fn right_bearing(&self) -> f64 {
        self.sector.facing().degrees() - self.half_fov()
    }

    fn left_bearing(&self) -> f64 {
        self.sector.facing().degrees() + self.half_fov()
    }

    fn bearing(&self, point: DVec2) -> f64 {
        let offset = self.offset(point);
        libm::atan2(offset.y, offset.x).to_degrees()
    }

    /// Of the angle between the cone's axis and the point.
    pub fn cosine(&self, point: DVec2) -> f64 {
        let offset = self.offset(point);
        offset.dot(self.axis) / offset.length()
    }

    /// A cross product, which is positive on the edge's inner side.
    fn inside_right_edge(&self, point: DVec2) -> f64 {
        self.right_edge.perp_dot(self.offset(point))
    }

    fn inside_left_edge(&self, point: DVec2) -> f64 {
        self.offset(point).perp_dot(self.left_edge)
    }

    /// A method's figures for a point, in words.
    pub fn working(&self, method: Method, point: DVec2) -> String {
        let range = short(self.sector.range(), 2);
        let distance = format!("distance {:.1} of {range}", self.offset(point).length());
        match method {
            Method::Exact => explain(&self.sector.into(), &Shape::dot(point)).to_string(),
            Method::Atan2 => format!(
                "{distance}; is {:.0}° within {:.0}° to {:.0}°?",
                self.bearing(point),
                self.right_bearing(),
                self.left_bearing()
            ),
            Method::Acos => format!(
                "{distance}; acos({}) = {:.0}°, at most {:.0}°?",
                cosine_text(self.cosine(point)),
                libm::acos(self.cosine(point)).to_degrees(),
                self.half_fov()
            ),
            Method::HalfPlanes => format!(
                "{distance}; are {:.1} and {:.1} both ≥ 0?",
                self.inside_right_edge(point),
                self.inside_left_edge(point)
            ),
            Method::Triangle => match &self.triangle {
                Some(triangle) => explain(triangle, &Shape::dot(point)).to_string(),
                None => "there is no triangle".to_owned(),
            },
            Method::Difference => format!("{distance}; {}", self.angles(point).wrong_working()),
        }
    }
}

/// It takes every digit to show that a cosine is over 1.
fn cosine_text(cosine: f64) -> String {
    if cosine > 1.0 {
        cosine.to_string()
    } else {
        short(cosine, 3)
    }
}
