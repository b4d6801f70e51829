//! Drawing in a thing's own space.

use crate::geometry::{Angle, DVec2};
use crate::view::canvas::Canvas;
use crate::view::screen::{Color32, Pos2, Vec2, direction};
use crate::view::theme;
use crate::view::viewport::Viewport;

/// A place in a thing's own space: x is forward, y is to its left, and 1 is its radius.
pub type LocalPoint = [f32; 2];

pub const CENTER: LocalPoint = [0.0, 0.0];

/// Places and radii given to a pen are in the thing's own space. Widths of lines are in points.
pub struct Pen<'a, 'fonts> {
    pub canvas: &'a mut Canvas<'fonts>,
    pub view: &'a Viewport,
    /// Where the thing is on the screen.
    pub at: Pos2,
    /// A unit vector on the screen.
    pub forward: Vec2,
    /// In points.
    pub radius: f32,
}

impl<'a, 'fonts> Pen<'a, 'fonts> {
    pub fn new(
        canvas: &'a mut Canvas<'fonts>,
        view: &'a Viewport,
        at: DVec2,
        heading: Angle,
        radius: f32,
    ) -> Self {
        Self {
            canvas,
            view,
            at: view.point(at),
            forward: direction(heading),
            radius,
        }
    }

    pub fn face(&mut self, heading: Angle) {
        self.forward = direction(heading);
    }

    pub fn point(&self, [x, y]: LocalPoint) -> Pos2 {
        self.at + (self.forward * x + self.forward.rot90() * y) * self.radius
    }

    pub fn points(&self, points: &[LocalPoint]) -> Vec<Pos2> {
        points.iter().map(|point| self.point(*point)).collect()
    }

    pub fn convex(&mut self, corners: &[LocalPoint], colour: Color32) {
        self.canvas.convex(self.points(corners), colour);
    }

    /// A filled rectangle, from its span along x and its span along y.
    pub fn rect(&mut self, [back, front]: [f32; 2], [right, left]: [f32; 2], colour: Color32) {
        let corners = [[back, right], [front, right], [front, left], [back, left]];
        self.convex(&corners, colour);
    }

    pub fn disc(&mut self, center: LocalPoint, radius: f32, colour: Color32) {
        let center = self.point(center);
        self.canvas.disc(center, radius * self.radius, colour);
    }

    pub fn ring(&mut self, radius: f32, colour: Color32) {
        let radius = radius * self.radius;
        self.canvas.ring(self.at, radius, theme::LINE, colour);
    }

    /// Any polygon. Its inside is its edge's colour, dimmed to `brightness`.
    pub fn outlined_polygon(&mut self, corners: &[LocalPoint], colour: Color32, brightness: f32) {
        let corners = self.points(corners);
        self.canvas.fill(&corners, theme::dim(colour, brightness));
        self.canvas.outline(corners, theme::LINE, colour);
    }

    /// Its inside is its edge's colour, dimmed to `brightness`.
    pub fn outlined_disc(&mut self, radius: f32, colour: Color32, brightness: f32) {
        self.disc(CENTER, radius, theme::dim(colour, brightness));
        self.ring(radius, colour);
    }

    pub fn line(&mut self, from: LocalPoint, to: LocalPoint, width: f32, colour: Color32) {
        let from = self.point(from);
        let to = self.point(to);
        self.canvas.line(from, to, width, colour);
    }

    pub fn glow(&mut self, radius: f32, colour: Color32, strength: f64) {
        let colour = theme::fade(colour, strength);
        self.canvas.glow(self.at, radius * self.radius, colour);
    }
}

/// Swings between -1 and 1. `now` is in ticks, and `speed` in radians a tick.
pub fn pulse(now: f64, speed: f64) -> f32 {
    (now * speed).sin() as f32
}
