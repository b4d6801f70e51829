//! Objects that stand for the start, the exit, loot, a camera or a guard.

use super::figure::Figure;
use super::model::Object;
use super::skipped::Skipped;
use super::walls::PRECISION;
use crate::geometry::{Angle, DVec2, Rect, deg};
use crate::import::unfinished::Unfinished;
use crate::level::{Camera, Guard, Schema};
use crate::text::quoted;
use anyhow::{Result, anyhow};
use strum::{Display, EnumString};

/// A marker this far off the floor, in world units, was meant to be on its edge.
const EDGE_SLACK: f64 = 0.25;

const THIEF_KEYS: &[&str] = &["radius", "speed"];
const CAMERA_KEYS: &[&str] = &[
    "range", "facing", "fov", "sweep", "period", "phase", "mount",
];
const GUARD_KEYS: &[&str] = &["speed", "pause", "range", "fov", "facing"];

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(ascii_case_insensitive, serialize_all = "lowercase")]
pub enum Role {
    Start,
    Exit,
    Loot,
    Camera,
    Guard,
}

impl Role {
    pub fn of(object: &Object) -> Option<Self> {
        let mut words = object.class().into_iter().chain(object.name.as_deref());
        words.find_map(|word| word.trim().parse().ok())
    }
}

pub struct Marker<'a> {
    pub role: Role,
    pub object: &'a Object,
    /// In world units. A guard's is that of the object that it names as its path, if it names one.
    pub figure: Figure,
}

impl Marker<'_> {
    pub fn add_to(&self, unfinished: &mut Unfinished, skipped: &mut Skipped) -> Result<()> {
        let role = self.role;
        let level = &mut unfinished.level;
        let floor = level.size;
        let Some(places) = self.places_on(floor) else {
            skipped.add(format!("an object that is off the floor: {role}"));
            return Ok(());
        };
        let at = places[0];
        match role {
            Role::Start if unfinished.start.is_none() => {
                unfinished.start = Some(at);
                self.apply(THIEF_KEYS, &mut level.thief, floor, skipped)?;
            }
            Role::Exit if unfinished.exit.is_none() => unfinished.exit = Some(at),
            Role::Start | Role::Exit => skipped.add(format!("another {role}")),
            Role::Loot => level.loot.push(at),
            Role::Camera => {
                let mut camera = Camera {
                    typed_at: at,
                    at,
                    ..Camera::defaults()
                };
                camera.lens.facing = self.facing();
                self.apply(CAMERA_KEYS, &mut camera, floor, skipped)?;
                level.cameras.push(camera);
            }
            Role::Guard => {
                let mut guard = Guard::walking(places);
                guard.facing = self.facing();
                self.apply(GUARD_KEYS, &mut guard, floor, skipped)?;
                level.guards.push(guard);
            }
        }
        Ok(())
    }

    /// The corners of a guard's path, or else its one middle. `None` if any is off the floor.
    fn places_on(&self, floor_size: DVec2) -> Option<Vec<DVec2>> {
        let is_guard = self.role == Role::Guard;
        // Any other polygon is the box of a rectangle or a tile.
        let is_path = self.object.polygon.is_some() || path_object(self.object).is_some();
        let mut places = match &self.figure {
            Figure::Line(points) if is_guard => points.clone(),
            Figure::Polygon(corners) if is_guard && is_path => corners.clone(),
            figure => vec![figure.bounds().center()],
        };
        if places.len() > 1 && places.first() == places.last() {
            places.pop();
        }
        let floor = Rect::spanning(DVec2::ZERO, floor_size);
        let is_on_floor = places.iter().all(|at| floor.grown(EDGE_SLACK).covers(*at));
        let places = PRECISION.places(places.into_iter().map(|at| floor.nearest(at)));
        (is_on_floor && !places.is_empty()).then_some(places)
    }

    /// Tiled turns things clockwise.
    fn facing(&self) -> Angle {
        deg((360.0 - self.object.rotation.unwrap_or(0.0)).rem_euclid(360.0))
    }

    fn apply<R: Schema>(
        &self,
        keys: &[&str],
        record: &mut R,
        floor: DVec2,
        skipped: &mut Skipped,
    ) -> Result<()> {
        let Self { role, object, .. } = self;
        for name in object.properties.names() {
            if keys.contains(&name) {
                let applied = object.properties.apply(name, record, floor);
                applied.map_err(|reason| anyhow!("the {role} with id {}: {reason}", object.id))?;
            } else if name != "path" || path_object(object).is_none() {
                skipped.add(format!("a {role}'s property {}", quoted(name)));
            }
        }
        Ok(())
    }
}

/// The id of the object that a guard's `path` refers to.
pub fn path_object(guard: &Object) -> Option<u32> {
    let id = guard.properties.get("path")?.parse().ok()?;
    // Tiled writes 0 for no object.
    (id > 0).then_some(id)
}
