//! Drawing in a thing's own space.

use super::canvas::Canvas;
use super::screen::{Color32, Pos2, Vec2, direction, vec2};
use super::sprites::Sprite;
use super::theme::{self, fade, pale, shade};
use super::viewport::Viewport;
use crate::geometry::{Angle, DVec2};
use std::f32::consts::TAU;

/// A place in a thing's own space: x is forward, y is to its left, and 1 is the pen's radius.
pub type LocalPoint = [f32; 2];

pub const CENTER: LocalPoint = [0.0, 0.0];
/// Things are lit from the upper left of the screen.
pub const TOWARD_LIGHT: Vec2 = vec2(-0.6, -0.8);

/// Places, radii and widths given to a pen are in the thing's own space.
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
    /// `radius` is in world units.
    pub fn new(
        canvas: &'a mut Canvas<'fonts>,
        view: &'a Viewport,
        at: DVec2,
        heading: Angle,
        radius: f64,
    ) -> Self {
        Self {
            canvas,
            view,
            at: view.point(at),
            forward: direction(heading),
            radius: view.length(radius),
        }
    }

    /// Another pen, with its middle at a place of this one's and its radius `scale` times as long.
    pub fn part(&mut self, center: LocalPoint, scale: f32) -> Pen<'_, 'fonts> {
        Pen {
            at: self.point(center),
            forward: self.forward,
            radius: self.radius * scale,
            canvas: self.canvas,
            view: self.view,
        }
    }

    pub fn face(&mut self, heading: Angle) {
        self.forward = direction(heading);
    }

    /// Anticlockwise.
    pub fn turn(&mut self, radians: f32) {
        self.forward = self.forward * radians.cos() + self.forward.rot90() * radians.sin();
    }

    pub fn point(&self, [x, y]: LocalPoint) -> Pos2 {
        self.at + (self.forward * x + self.forward.rot90() * y) * self.radius
    }

    pub fn points(&self, points: &[LocalPoint]) -> Vec<Pos2> {
        points.iter().map(|point| self.point(*point)).collect()
    }

    /// A vector on the screen, in the thing's own axes.
    pub fn local(&self, on_screen: Vec2) -> Vec2 {
        vec2(
            on_screen.dot(self.forward),
            on_screen.dot(self.forward.rot90()),
        )
    }

    pub fn convex(&mut self, corners: &[LocalPoint], colour: Color32) {
        self.canvas.convex(self.points(corners), colour);
    }

    /// A triangle with hard edges, which meets others with no seam.
    pub fn facet(&mut self, corners: [LocalPoint; 3], colour: Color32) {
        let [first, second, third] = corners.map(|corner| (self.point(corner), colour));
        self.canvas.fan(first, [second, third]);
    }

    /// Any simple polygon, with a dark line round it.
    pub fn outlined(&mut self, corners: &[LocalPoint], colour: Color32) {
        let corners = self.points(corners);
        self.canvas.fill(&corners, colour);
        self.canvas
            .outline(corners, self.outline_width(), theme::OUTLINE);
    }

    /// An outlined convex polygon with a raised top, whose slopes catch the light.
    pub fn bevelled(&mut self, corners: &[LocalPoint], bevel: f32, colour: Color32) {
        let outer = self.points(corners);
        let inner = inset(&outer, bevel * self.radius);
        // The slopes have hard edges, and the top a soft one, which must not show what is under it.
        self.canvas.fill(&inner, colour);
        for index in 0..outer.len() {
            let next = (index + 1) % outer.len();
            let outward = (outer[index] - inner[index] + (outer[next] - inner[next])).normalized();
            let slope = lit_by(colour, outward.dot(TOWARD_LIGHT));
            let rim = [outer[next], inner[next], inner[index]].map(|at| (at, slope));
            self.canvas.fan((outer[index], slope), rim);
        }
        self.canvas.convex(inner, colour);
        self.canvas
            .outline(outer, self.outline_width(), theme::OUTLINE);
    }

    /// From its span along x and its span along y.
    pub fn rect(&mut self, along: [f32; 2], across: [f32; 2], colour: Color32) {
        self.convex(&rect(along, across), colour);
    }

    pub fn disc(&mut self, center: LocalPoint, radius: f32, colour: Color32) {
        let center = self.point(center);
        self.canvas.disc(center, radius * self.radius, colour);
    }

    /// An outlined disc, shaded as a dome.
    pub fn ball(&mut self, center: LocalPoint, radius: f32, colour: Color32) {
        let center = self.point(center);
        let radius = radius * self.radius;
        let outline = radius + self.outline_width() * 0.8;
        self.canvas.disc(center, outline, theme::OUTLINE);
        self.canvas.disc(center, radius, shade(colour, 0.68));
        let crown = center + TOWARD_LIGHT * radius * 0.17;
        self.canvas.disc(crown, radius * 0.82, colour);
        let glint = center + TOWARD_LIGHT * radius * 0.42;
        let sheen = fade(pale(colour, 0.75), 0.7);
        self.canvas
            .round_sprite(Sprite::Blob, glint, radius * 0.5, sheen);
    }

    pub fn ring(&mut self, radius: f32, width: f32, colour: Color32) {
        let radius = radius * self.radius;
        self.canvas
            .ring(self.at, radius, width * self.radius, colour);
    }

    /// A share of a ring, clockwise from the top of the screen.
    pub fn arc(&mut self, radius: f32, share: f32, width: f32, colour: Color32) {
        const CHORDS: u32 = 28;
        let mut points = Vec::new();
        for index in 0..=CHORDS {
            let angle = TAU * (share * index as f32 / CHORDS as f32 - 0.25);
            points.push(self.at + Vec2::angled(angle) * radius * self.radius);
        }
        self.canvas.path(points, width * self.radius, colour);
    }

    pub fn line(&mut self, from: LocalPoint, to: LocalPoint, width: f32, colour: Color32) {
        let from = self.point(from);
        let to = self.point(to);
        self.canvas.line(from, to, width * self.radius, colour);
    }

    pub fn path(&mut self, points: &[LocalPoint], width: f32, colour: Color32) {
        self.canvas
            .path(self.points(points), width * self.radius, colour);
    }

    pub fn trace(&mut self, corners: &[LocalPoint], width: f32, colour: Color32) {
        self.canvas
            .outline(self.points(corners), width * self.radius, colour);
    }

    pub fn sprite(&mut self, sprite: Sprite, center: LocalPoint, radii: [f32; 2], colour: Color32) {
        let [along, across] = radii.map(|radius| radius * self.radius);
        let axes = [self.forward * along, -self.forward.rot90() * across];
        self.canvas.sprite(sprite, self.point(center), axes, colour);
    }

    pub fn glow(&mut self, center: LocalPoint, radius: f32, colour: Color32) {
        self.canvas
            .glow(self.point(center), radius * self.radius, colour);
    }

    /// In points.
    pub fn outline_width(&self) -> f32 {
        self.view.length(0.036).min(3.0)
    }
}

/// From its span along x and its span along y.
pub fn rect([back, front]: [f32; 2], [right, left]: [f32; 2]) -> [LocalPoint; 4] {
    [[back, right], [front, right], [front, left], [back, left]]
}

/// A rectangle about the middle, from half of its length and half of its width.
pub fn centered(half: Vec2) -> [LocalPoint; 4] {
    rect([-half.x, half.x], [-half.y, half.y])
}

/// A rectangle with its corners cut off.
pub fn chamfered([back, front]: [f32; 2], [right, left]: [f32; 2], cut: f32) -> [LocalPoint; 8] {
    [
        [back + cut, right],
        [front - cut, right],
        [front, right + cut],
        [front, left - cut],
        [front - cut, left],
        [back + cut, left],
        [back, left - cut],
        [back, right + cut],
    ]
}

pub fn ellipse([x, y]: LocalPoint, [along, across]: [f32; 2]) -> [LocalPoint; 18] {
    std::array::from_fn(|index| {
        let spoke = Vec2::angled(TAU * index as f32 / 18.0);
        [x + spoke.x * along, y + spoke.y * across]
    })
}

/// A polygon from its left half, which runs from the front to the back.
pub fn mirrored(left: &[LocalPoint]) -> Vec<LocalPoint> {
    let mut corners = left.to_vec();
    for &[x, y] in left.iter().rev() {
        if y != 0.0 {
            corners.push([x, -y]);
        }
    }
    corners
}

/// A cog's outline, whose teeth run from `root` out to 1.
pub fn toothed(teeth: u32, root: f32) -> Vec<LocalPoint> {
    let mut corners = Vec::new();
    for tooth in 0..teeth {
        for (along, radius) in [(0.0, root), (0.14, 1.0), (0.42, 1.0), (0.56, root)] {
            let spoke = Vec2::angled(TAU * (tooth as f32 + along) / teeth as f32);
            corners.push((spoke * radius).into());
        }
    }
    corners
}

/// The middles of equal parts of the span from `-half` to `half`, each about `spacing` long. There
/// are never so many that a huge thing is slow to draw.
pub fn spaced(half: f32, spacing: f32) -> impl ExactSizeIterator<Item = f32> + Clone {
    let count = (2.0 * half / spacing).round().clamp(1.0, 64.0) as u32;
    (0..count).map(move |index| half * ((2 * index + 1) as f32 / count as f32 - 1.0))
}

/// `facing` runs from -1, away from the light, to 1.
pub fn lit_by(colour: Color32, facing: f32) -> Color32 {
    if facing > 0.0 {
        pale(colour, 0.38 * facing)
    } else {
        shade(colour, 1.0 + 0.5 * facing)
    }
}

/// Swings between -1 and 1. `now` is in ticks, and `speed` in radians a tick.
pub fn pulse(now: f64, speed: f64) -> f32 {
    (now * speed).sin() as f32
}

/// A convex polygon with each side moved inward.
fn inset(corners: &[Pos2], distance: f32) -> Vec<Pos2> {
    let count = corners.len();
    let mut moved = Vec::with_capacity(count);
    for (index, &corner) in corners.iter().enumerate() {
        let back = (corners[(index + count - 1) % count] - corner).normalized();
        let onward = (corners[(index + 1) % count] - corner).normalized();
        let sine = back.rot90().dot(onward).abs().max(0.2);
        moved.push(corner + (back + onward) * distance / sine);
    }
    moved
}
