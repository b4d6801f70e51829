//! An SVG page with a floor on it: its elements, and labels that keep clear of each other.
//!
//! `at` is in world units, with y up. `pixel` is on the page, with y down.

use super::text::{escaped, width_in_letters};
use crate::geometry::{DVec2, Rect, Shape, xy};
use crate::survey::coverage::wall_corners;

const PIXELS_PER_MILLIMETRE: f64 = 4.0;
/// A4, in pixels, as are the rest.
pub const PAGE: DVec2 = xy(840.0, 1188.0);
pub const MARGIN: f64 = 60.0;
pub const HEADER: f64 = 150.0;
/// On each side of the floor, for a ruler and a dimension.
const GUTTER: f64 = 22.0;
const MARKER_RADIUS: f64 = 6.0;
/// The room that a letter of a label takes.
const LETTER: DVec2 = xy(7.0, 15.0);
/// From what a label names to the label's nearest edge.
const LABEL_GAP: f64 = 9.0;
/// From the middle of a label down to its baseline.
const BASELINE: f64 = 4.2;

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
    floor: Rect,
    /// The markers and labels so far, in pixels.
    taken: Vec<Rect>,
}

impl Sheet {
    /// The floor is as wide as the page allows, or else `tallest` pixels tall.
    pub fn for_floor(size: DVec2, tallest: f64) -> Self {
        let room = xy(PAGE.x - 2.0 * (MARGIN + GUTTER), tallest);
        let scale = (room / size).min_element();
        let corner = xy((PAGE.x - size.x * scale) / 2.0, HEADER);
        Self {
            elements: String::new(),
            scale,
            floor: Rect::spanning(corner, corner + size * scale),
            taken: Vec::new(),
        }
    }

    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// In pixels.
    pub fn floor(&self) -> Rect {
        self.floor
    }

    pub fn pixel_of(&self, at: DVec2) -> DVec2 {
        let x = self.floor.min().x + at.x * self.scale;
        let y = self.floor.max().y - at.y * self.scale;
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
        self.page_circle(class, self.pixel_of(at), radius_in_pixels);
    }

    pub fn page_circle(&mut self, class: &str, pixel: DVec2, radius: f64) {
        let DVec2 { x, y } = pixel;
        self.add(&format!(
            r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#
        ));
    }

    pub fn page_rect(&mut self, class: &str, pixels: Rect) {
        self.add(&format!(r#"<rect class="{class}" {}/>"#, place_of(pixels)));
    }

    pub fn page_line(&mut self, class: &str, from: DVec2, to: DVec2) {
        let path = format!("M{:.1} {:.1}L{:.1} {:.1}", from.x, from.y, to.x, to.y);
        self.add(&format!(r#"<path class="{class}" d="{path}"/>"#));
    }

    /// Its ends are in pixels.
    pub fn arrow(&mut self, from: DVec2, tip: DVec2) {
        let back = (from - tip).normalize_or_zero() * 8.0;
        self.page_line("aim", from, tip);
        for side in [-0.5, 0.5] {
            self.page_line("aim", tip, tip + back + back.perp() * side);
        }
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
        self.keep_clear(Rect::around(self.pixel_of(at), size));
    }

    pub fn keep_clear(&mut self, pixels: Rect) {
        self.taken.push(pixels);
    }

    /// Writes beside a place, on the first side that is free.
    pub fn label(&mut self, at: DVec2, text: &str) {
        let pixel = self.pixel_of(at);
        let offset = label_size(text) / 2.0 + LABEL_GAP;
        self.label_at_one_of(&LABEL_SIDES.map(|side| pixel + side * offset), text);
    }

    /// Writes within an area of the floor, in its middle if that is free.
    pub fn label_within(&mut self, area: Rect, text: &str) {
        let middle = self.pixel_of(area.center());
        let leeway = (area.size() * self.scale - label_size(text)).max(DVec2::ZERO) * 0.4;
        let mut pixels = vec![middle];
        pixels.extend(LABEL_SIDES.map(|side| middle + side * leeway));
        self.label_at_one_of(&pixels, text);
    }

    fn label_at_one_of(&mut self, pixels: &[DVec2], text: &str) {
        let size = label_size(text);
        let least = self.floor.min() + size / 2.0 + 2.0;
        let most = self.floor.max() - size / 2.0 - 2.0;
        let area_at = |pixel: &DVec2| Rect::around(pixel.min(most).max(least), size);
        let free = pixels.iter().map(area_at).find(|area| self.is_free(area));
        let area = free.unwrap_or(area_at(&pixels[0]));
        self.keep_clear(area);
        self.page_rect("backing", area);
        self.text("tag", area.center() + xy(0.0, BASELINE), text);
    }

    fn is_free(&self, area: &Rect) -> bool {
        self.taken.len() < MOST_KEPT_APART && !self.taken.iter().any(|taken| taken.meets(area))
    }

    /// The whole file, as many pages long as reach `bottom`. It defines the patterns `blind`,
    /// `glass` and `bush`, and the clip path `floor`.
    pub fn finish(self, title: &str, style: &str, bottom: f64) -> String {
        let title = escaped(title);
        let pixels = xy(PAGE.x, (bottom / PAGE.y).ceil() * PAGE.y);
        let paper = pixels / PIXELS_PER_MILLIMETRE;
        let size = format!(
            r#"width="{}mm" height="{}mm" viewBox="0 0 {} {}""#,
            paper.x, paper.y, pixels.x, pixels.y
        );
        let floor = place_of(self.floor);
        let elements = self.elements;
        format!(
            r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" {size}>
<title>{title}</title>
<style>@page{{size:A4;margin:0}}{style}</style>
<defs>
<pattern id="blind" width="7" height="7" patternUnits="userSpaceOnUse"><rect width="7" height="7" fill="#fff"/><path d="M0 7L7 0M-1 1L1 -1M6 8L8 6" stroke="#6a5fb0" stroke-width=".8"/></pattern>
<pattern id="glass" width="4" height="4" patternUnits="userSpaceOnUse"><rect width="4" height="4" fill="#eaf7fc"/><path d="M2 0V4M0 2H4" stroke="#2a7594" stroke-width=".6"/></pattern>
<pattern id="bush" width="5" height="5" patternUnits="userSpaceOnUse"><rect width="5" height="5" fill="#dcefd3"/><circle cx="2.5" cy="2.5" r="1.1" fill="#3b6a2b"/></pattern>
<clipPath id="floor"><rect {floor}/></clipPath>
</defs>
<rect width="100%" height="100%" fill="#fff"/>
{elements}</svg>
"##
        )
    }
}

fn label_size(text: &str) -> DVec2 {
    xy(width_in_letters(text) as f64 + 0.5, 1.0) * LETTER
}

/// A rect's attributes.
fn place_of(pixels: Rect) -> String {
    let DVec2 { x, y } = pixels.min();
    let size = pixels.size();
    format!(
        r#"x="{x:.1}" y="{y:.1}" width="{:.1}" height="{:.1}""#,
        size.x, size.y
    )
}
