//! Cameras, guards and rocks as they are at any moment. They keep their timetables, whatever they see.

use super::cameras::tag_of;
use crate::collision::{Tag, Walls};
use crate::frame::{Cone, ConeKind, DrawLayer, Frame, Look, Mood, Opacity, Sighting, Thing};
use crate::geometry::{DVec2, Sector, Shape, deg, hits};
use crate::level::{Camera, Guard, Level, Patrol};
use crate::route::{Waypoint, position_at};
use crate::time::TICK;
use std::cell::OnceCell;

/// None of these is in the world, and their tags come after the cameras'.
const FIRST_GUARD_TAG: u32 = 1 << 24;
const FIRST_ROCK_TAG: u32 = 1 << 25;
/// In degrees a second.
const ROCK_SPIN: f64 = 15.0;

pub struct Watchers<'a> {
    level: &'a Level,
    cameras: &'a [Camera],
    patrols: Vec<Patrol>,
    /// Without the rocks. Most questions never need them.
    still_walls: OnceCell<Walls>,
}

impl<'a> Watchers<'a> {
    /// `cameras` take the place of the level's own.
    pub fn new(level: &'a Level, cameras: &'a [Camera]) -> Self {
        Self {
            level,
            cameras,
            patrols: level.guards.iter().map(Patrol::of).collect(),
            still_walls: OnceCell::new(),
        }
    }

    /// The time at which a thief who keeps to `path` is first seen.
    pub fn first_glimpse(&self, path: &[Waypoint]) -> Option<f64> {
        let last_tick = (path.last()?.time / TICK) as u32;
        for tick in 1..=last_tick {
            let time = f64::from(tick) * TICK;
            if self.see_thief(position_at(path, time)?, time) {
                return Some(time);
            }
        }
        None
    }

    pub fn see_thief(&self, at: DVec2, time: f64) -> bool {
        let thief = Shape::disc(at, self.level.thief.radius);
        for camera in self.cameras {
            let cone = camera.lens.sector(camera.at, time);
            if !camera.pricing.is_for_sale()
                && self.is_in_view(cone, &thief)
                && !self.is_behind_rocks(cone, &thief, time)
            {
                return true;
            }
        }
        for (guard, patrol) in self.level.guards.iter().zip(&self.patrols) {
            let (eye, facing) = patrol.pose(time);
            if self.is_in_view(guard.lens(facing).sector(eye, 0.0), &thief) {
                return true;
            }
        }
        false
    }

    pub fn rock_touches_thief(&self, at: DVec2, time: f64) -> bool {
        let thief = Shape::disc(at, self.level.thief.radius);
        self.rocks_at(time).any(|rock| hits(&rock, &thief))
    }

    /// The seconds that each thing which moves takes to come round again.
    pub fn periods(&self) -> Vec<f64> {
        let sweeping = self.cameras.iter().filter(|camera| camera.lens.sweeps());
        let mut periods: Vec<f64> = sweeping.map(|camera| camera.lens.period).collect();
        periods.extend(self.patrols.iter().map(Patrol::period));
        periods.extend(
            self.level
                .rocks
                .iter()
                .filter_map(|rock| rock.lap_seconds()),
        );
        periods.retain(|period| *period > 0.0);
        periods
    }

    fn is_in_view(&self, cone: Sector, body: &Shape) -> bool {
        // Most cones miss it, and then their shadows need not be worked out.
        if !hits(&cone.into(), body) {
            return false;
        }
        let walls = self
            .still_walls
            .get_or_init(|| Walls::new(self.opaque_walls()));
        walls.lit(&cone).sees(body).is_some()
    }

    fn is_behind_rocks(&self, cone: Sector, body: &Shape, time: f64) -> bool {
        if !self.rocks_at(time).any(|rock| hits(&cone.into(), &rock)) {
            return false;
        }
        let walls = Walls::new(self.opaque_walls().into_iter().chain(self.rocks_at(time)));
        walls.lit(&cone).sees(body).is_none()
    }

    fn opaque_walls(&self) -> Vec<Shape> {
        let mut shapes = self.level.floor().edges();
        for wall in &self.level.walls {
            if wall.material.blocks_sight() {
                shapes.extend_from_slice(wall.pieces());
            }
        }
        shapes
    }

    fn rocks_at(&self, time: f64) -> impl Iterator<Item = Shape> {
        let rocks = self.level.rocks.iter();
        rocks.map(move |rock| Shape::disc(rock.position_at(time), rock.radius))
    }

    /// Adds them all to a frame, with their cones.
    pub fn show(&self, frame: &mut Frame, time: f64) {
        self.show_cameras(frame, time);
        self.show_guards(frame, time);
        for (index, shape) in self.rocks_at(time).enumerate() {
            let mut rock = Thing::new(Tag(FIRST_ROCK_TAG + index as u32), Look::Rock, shape);
            rock.opacity = Opacity::Opaque;
            rock.heading = deg(ROCK_SPIN * f64::from(frame.tick) * TICK);
            frame.things.push(rock.on(DrawLayer::Shots));
        }
    }

    fn show_cameras(&self, frame: &mut Frame, time: f64) {
        for (index, camera) in self.cameras.iter().enumerate() {
            let tag = tag_of(index);
            let mut thing = Thing::new(tag, Look::Camera, Shape::dot(camera.at));
            let mut cone = Cone::of(tag, ConeKind::Camera, &camera.lens, camera.at, time);
            thing.aim = camera.lens.facing_at(time);
            thing.mood = Mood::Selected;
            if camera.pricing.is_for_sale() {
                thing.mood = Mood::Asleep;
                cone.kind = ConeKind::Asleep;
            }
            frame.things.push(thing.on(DrawLayer::Overhead));
            frame.cones.push(cone);
        }
    }

    fn show_guards(&self, frame: &mut Frame, time: f64) {
        for (index, guard) in self.level.guards.iter().enumerate() {
            let tag = Tag(FIRST_GUARD_TAG + index as u32);
            let (at, facing) = self.patrols[index].pose(time);
            let (next_at, _) = self.patrols[index].pose(time + TICK);
            let mut thing = Thing::new(tag, Look::Guard, Shape::disc(at, Guard::RADIUS));
            thing.heading = facing;
            thing.aim = facing;
            if next_at != at {
                thing.mood = Mood::Moving;
            }
            frame.things.push(thing.on(DrawLayer::Actors));
            let cone = Cone::of(tag, ConeKind::Patrol, &guard.lens(facing), at, 0.0);
            frame.cones.push(cone);
        }
    }
}

/// Tells each of a frame's cones whether it sees the thief.
pub(super) fn show_sightings(frame: &mut Frame, thief: &Thing) {
    let walls = frame.walls();
    for cone in &mut frame.cones {
        if cone.kind.is_hostile()
            && let Some(point) = walls.lit(&cone.sector).sees(&thief.shape)
        {
            let target = thief.tag;
            cone.seen.push(Sighting { target, point });
        }
    }
}
