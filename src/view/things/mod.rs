//! Drawing things: which go over which, and the pen that they are all drawn with.

mod people;
mod scenery;
mod shapes;
mod space;
mod tanks;

pub(super) use shapes::{fill, trace};

use super::theme::*;
use super::viewport::heading;
use super::{Align2, Canvas, Color32, Font, Pos2, Vec2, Viewport, vec2};
use crate::frame::{Frame, Look, Mood, Thing};
use crate::geometry::Angle;

/// Draws in a thing's own space: x is forward, and 1 is its radius.
struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    at: Pos2,
    forward: Vec2,
    radius: f32,
}

impl Pen<'_, '_> {
    fn face(&mut self, angle: Angle) {
        self.forward = heading(angle);
    }

    fn point(&self, [x, y]: [f32; 2]) -> Pos2 {
        self.at + (self.forward * x + self.forward.rot90() * y) * self.radius
    }

    fn points(&self, points: &[[f32; 2]]) -> Vec<Pos2> {
        points.iter().map(|point| self.point(*point)).collect()
    }

    fn patch(&mut self, points: &[[f32; 2]], colour: Color32) {
        self.canvas.convex(self.points(points), colour);
    }

    /// Any polygon, dark inside a bright edge.
    fn panel(&mut self, points: &[[f32; 2]], colour: Color32, body: f32) {
        let points = self.points(points);
        self.canvas.fill(&points, dim(colour, body));
        self.canvas.outline(points, LINE, colour);
    }

    fn slab(&mut self, [left, right]: [f32; 2], [bottom, top]: [f32; 2], colour: Color32) {
        self.patch(
            &[[left, bottom], [right, bottom], [right, top], [left, top]],
            colour,
        );
    }

    fn disc(&mut self, at: [f32; 2], radius: f32, colour: Color32) {
        self.canvas
            .disc(self.point(at), radius * self.radius, colour);
    }

    fn ring(&mut self, radius: f32, colour: Color32) {
        self.canvas
            .ring(self.at, radius * self.radius, LINE, colour);
    }

    /// A circle, dark inside a bright edge.
    fn button(&mut self, radius: f32, colour: Color32, body: f32) {
        self.disc([0.0; 2], radius, dim(colour, body));
        self.ring(radius, colour);
    }

    fn line(&mut self, from: [f32; 2], to: [f32; 2], width: f32, colour: Color32) {
        self.canvas
            .line(self.point(from), self.point(to), width, colour);
    }

    fn glow(&mut self, radius: f32, colour: Color32, strength: f64) {
        self.canvas
            .glow(self.at, radius * self.radius, fade(colour, strength));
    }
}

/// Slowly from -1 to 1 and back, `now` being in ticks.
fn pulse(now: f64, speed: f64) -> f32 {
    (now * speed).sin() as f32
}

pub(super) fn draw(canvas: &mut Canvas, view: &Viewport, frame: &Frame, now: f64) {
    let (space, visible) = (frame.floor.space(), view.visible().grown(2.0));
    let mut things: Vec<&Thing> = frame
        .things
        .iter()
        .filter(|thing| {
            space
                .copies(thing.shape.bounds())
                .any(|shift| thing.shape.bounds().moved(shift).meets(&visible))
        })
        .collect();
    things.sort_by_key(|thing| thing.look);
    // All edges go under all fills, so that walls which touch read as one.
    things
        .iter()
        .filter(|thing| thing.look == Look::Wall)
        .for_each(|wall| trace(canvas, view, &wall.shape, 3.0, WALL_EDGE));
    for thing in things {
        let bounds = thing.shape.bounds();
        for shift in space.copies(bounds.grown(0.5)) {
            let radius = view.length(bounds.size().min_element() / 2.0);
            let mut pen = Pen {
                canvas,
                at: view.point(thing.at + shift),
                forward: heading(thing.heading),
                radius,
            };
            match thing.look {
                Look::Edge | Look::Middle | Look::Hitbox | Look::Camera => {}
                Look::Wall
                | Look::Glass
                | Look::Crate
                | Look::Plant
                | Look::Brick
                | Look::Steel
                | Look::Bush
                | Look::Figure
                | Look::OtherFigure => {
                    scenery::solid(&mut pen, view, thing);
                }
                Look::Start
                | Look::Exit
                | Look::Loot
                | Look::Repair
                | Look::RapidFire
                | Look::ExtraLife
                | Look::DronePod => scenery::prize(&mut pen, thing, now),
                Look::Thief | Look::Ghost | Look::Guard => people::person(&mut pen, thing, now),
                Look::PlayerTank | Look::ScoutTank | Look::GunnerTank | Look::HeavyTank => {
                    tanks::tank(&mut pen, thing, now)
                }
                Look::Shot | Look::EnemyShot => tanks::shot(&mut pen, view, thing),
                Look::Planet
                | Look::Station
                | Look::Rock
                | Look::Raider
                | Look::Phantom
                | Look::Ship
                | Look::Drone
                | Look::EnemyDrone => space::body(&mut pen, view, thing, now),
            }
            status(&mut pen, thing, now);
        }
    }
}

/// Shields, damage, and what a watcher is thinking.
fn status(pen: &mut Pen, thing: &Thing, now: f64) {
    let above = pen.at - vec2(0.0, pen.radius + 9.0);
    if thing.health < 1.0
        && !matches!(thing.look, Look::Brick | Look::Ship)
        && thing.mood != Mood::Cloaked
    {
        let (left, width) = (pen.at + vec2(-14.0, pen.radius + 9.0), 28.0);
        pen.canvas.line(left, left + vec2(width, 0.0), 3.0, HOVER);
        pen.canvas.line(
            left,
            left + vec2(width * thing.health as f32, 0.0),
            3.0,
            if thing.health > 0.4 { GREEN } else { RED },
        );
    }
    match thing.mood {
        Mood::Shielded => pen.ring(1.75, fade(CYAN, 0.55 + 0.25 * f64::from(pulse(now, 0.25)))),
        Mood::Curious => {
            drop(
                pen.canvas
                    .text(above, Align2::CENTER_BOTTOM, "?", Font::Heading, GOLD),
            )
        }
        Mood::Alarmed => {
            drop(
                pen.canvas
                    .text(above, Align2::CENTER_BOTTOM, "!", Font::Heading, RED),
            )
        }
        _ => {}
    }
}

/// Cameras go on last, since many sit on the floor's very edge.
pub(super) fn cameras(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    for thing in frame
        .things
        .iter()
        .filter(|thing| thing.look == Look::Camera)
    {
        let sees = frame
            .cones
            .binary_search_by_key(&thing.tag, |cone| cone.tag)
            .is_ok_and(|cone| !frame.cones[cone].seen.is_empty());
        let radius = view
            .length(0.42)
            .clamp(if frame.cones.len() > 60 { 4.0 } else { 11.0 }, 16.0);
        people::camera(
            &mut Pen {
                canvas,
                at: view.point(thing.at),
                forward: heading(thing.aim),
                radius,
            },
            sees,
        );
    }
}
