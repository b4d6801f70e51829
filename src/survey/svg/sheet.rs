//! An SVG page with a floor on it: its elements, and labels that keep clear of each other.
//!
//! `at` is in world units, with y up. `pixel` is on the page, with y down.

use crate::geometry::{DVec2, Rect, Shape, xy};
use crate::survey::coverage::wall_corners;

/// In pixels.
const WIDTH: f64 = 1100.0;
pub const MARGIN: f64 = 50.0;
const HEADER: f64 = 100.0;
const MARKER_RADIUS: f64 = 7.0;
/// The room that a letter of a label takes.
const LETTER: DVec2 = xy(7.6, 15.0);
/// From what a label names to the label's nearest edge.
const LABEL_GAP: f64 = 9.0;
/// From the middle of a label down to its baseline.
const BASELINE: f64 = 4.5;

/// Where a label may go, best first: above, below, right, left, and then the corners.
const LABEL_SIDES: [DVec2; 8] = [
    xy(0.0, -1.0),
    xy(0.0, 1.0),
    xy(1.0, 0.0),
    xy(-1.0, 0.0),
    xy(1.0, -1.0),
    xy(-1.0, -1.0),
    xy(1.0, 1.0),
    xy(-1.0, 1.0),
];
/// Past this many markers and labels, a plan is too crowded for it to be worth keeping them apart.
const MOST_KEPT_APART: usize = 1000;

pub struct Sheet {
    elements: String,
    /// Pixels to a world unit.
    scale: f64,
    /// In pixels.
    floor_size: DVec2,
    /// The markers and labels so far, in pixels.
    taken: Vec<Rect>,
}

impl Sheet {
    pub fn for_floor(size: DVec2) -> Self {
        let scale = (WIDTH - 2.0 * MARGIN) / size.max_element();
        Self {
            elements: String::new(),
            scale,
            floor_size: size * scale,
            taken: Vec::new(),
        }
    }

    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// The y of the floor's lower edge, in pixels.
    pub fn floor_bottom(&self) -> f64 {
        HEADER + self.floor_size.y
    }

    fn pixel_of(&self, at: DVec2) -> DVec2 {
        let x = MARGIN + at.x * self.scale;
        let y = self.floor_bottom() - at.y * self.scale;
        xy(x, y)
    }

    pub fn add(&mut self, element: &str) {
        self.elements.push_str(element);
        self.elements.push('\n');
    }

    pub fn polygon(&mut self, class: &str, corners: &[DVec2]) {
        let points = self.point_list(corners);
        self.add(&format!(r#"<polygon class="{class}" points="{points}"/>"#));
    }

    /// A circle, a rect or a polygon.
    pub fn shape(&mut self, class: &str, shape: &Shape) {
        match shape {
            Shape::Circle(circle) => {
                self.circle(class, circle.center(), circle.radius() * self.scale);
            }
            _ => self.polygon(class, &wall_corners(shape)),
        }
    }

    pub fn polyline(&mut self, class: &str, points: &[DVec2]) {
        let points = self.point_list(points);
        self.add(&format!(r#"<polyline class="{class}" points="{points}"/>"#));
    }

    /// Anticlockwise polygons as one shape, with no line where they overlap.
    pub fn merged_polygons(&mut self, class: &str, polygons: &[Vec<DVec2>]) {
        let mut path = String::new();
        for corners in polygons {
            path += &format!("M{}Z", self.point_list(corners));
        }
        // The fill is painted over the stroke, which leaves only the stroke's outer half.
        let outline = r#"paint-order="stroke" stroke-width="2" stroke-linejoin="round""#;
        self.add(&format!(r#"<path class="{class}" {outline} d="{path}"/>"#));
    }

    fn point_list(&self, points: &[DVec2]) -> String {
        let mut list = Vec::new();
        for &at in points {
            let DVec2 { x, y } = self.pixel_of(at);
            list.push(format!("{x:.1},{y:.1}"));
        }
        list.join(" ")
    }

    pub fn circle(&mut self, class: &str, at: DVec2, radius_in_pixels: f64) {
        let DVec2 { x, y } = self.pixel_of(at);
        self.add(&format!(
            r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="{radius_in_pixels:.1}"/>"#
        ));
    }

    pub fn text(&mut self, class: &str, pixel: DVec2, text: &str) {
        let DVec2 { x, y } = pixel;
        let text = escaped(text);
        self.add(&format!(
            r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{text}</text>"#
        ));
    }

    /// A dot that later labels keep clear of.
    pub fn marker(&mut self, class: &str, at: DVec2) {
        self.circle(class, at, MARKER_RADIUS);
        let size = DVec2::splat(2.0 * MARKER_RADIUS);
        self.taken.push(Rect::around(self.pixel_of(at), size));
    }

    /// Writes beside a place, on the first side that is free.
    pub fn label(&mut self, at: DVec2, text: &str) {
        let pixel = self.pixel_of(at);
        let size = xy(text.len() as f64, 1.0) * LETTER;
        let offset = size / 2.0 + LABEL_GAP;
        let choices = LABEL_SIDES.map(|side| Rect::around(pixel + side * offset, size));
        let free = choices.into_iter().find(|area| self.is_free(area));
        let area = free.unwrap_or(choices[0]);
        self.taken.push(area);
        self.text("tag", area.center() + xy(0.0, BASELINE), text);
    }

    fn is_free(&self, area: &Rect) -> bool {
        let top_left = xy(MARGIN, HEADER);
        let bottom_right = top_left + self.floor_size;
        let is_on_floor = area.min().cmpgt(top_left).all() && area.max().cmplt(bottom_right).all();
        is_on_floor
            && self.taken.len() < MOST_KEPT_APART
            && !self.taken.iter().any(|taken| taken.meets(area))
    }

    /// The whole file. It defines the pattern `blind` and the clip path `floor`.
    pub fn finish(self, title: &str, style: &str, height: f64) -> String {
        let title = escaped(title);
        let floor_width = self.floor_size.x;
        let floor_height = self.floor_size.y;
        let elements = self.elements;
        format!(
            r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height:.0}" viewBox="0 0 {WIDTH} {height:.0}">
<title>{title}</title>
<style>{style}</style>
<defs>
<pattern id="blind" width="8" height="8" patternUnits="userSpaceOnUse"><rect width="8" height="8" fill="#f3f1fb"/><path d="M0 8L8 0" stroke="#b9b0e0"/></pattern>
<clipPath id="floor"><rect x="{MARGIN}" y="{HEADER}" width="{floor_width:.1}" height="{floor_height:.1}"/></clipPath>
</defs>
<rect width="100%" height="100%" fill="#fff"/>
{elements}</svg>
"##
        )
    }
}

/// Text as XML character data. Characters that XML cannot hold become spaces.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\u{FFFE}' | '\u{FFFF}' => escaped.push(' '),
            _ if letter.is_control() => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}
