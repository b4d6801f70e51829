//! How much danger lies along each way that the pilot might drive.

use crate::collision::Filter;
use crate::games::tanks::bodies::{BLAST_RADIUS, Role, SOLID, TANKS};
use crate::games::tanks::flight::Leg;
use crate::games::tanks::model::Model;
use crate::geometry::{DVec2, deg};
use crate::time::seconds;
use crate::world::{EntityRef, World};

/// The future is sampled so many times, so many seconds apart.
const SAMPLES: u32 = 14;
const INTERVAL: f64 = 0.05;
/// From the middle of a hull, along each axis, to what counts as a hit, in world units.
const SHELL_MARGIN: f64 = 1.25;
const BLAST_MARGIN: f64 = 1.3;
/// A ring may be crossed if its bomb is farther off than this, in seconds.
const BLAST_WARNING: f64 = 1.1;
const COURSES: u32 = 12;

struct Shell {
    speed: f64,
    first: Leg,
    ricochet: Option<Leg>,
    /// The pilot's own shell is harmless until it bounces.
    is_own: bool,
}

impl Shell {
    /// Where it will be in so many seconds, if it can do harm then.
    fn place_in(&self, time: f64) -> Option<DVec2> {
        let distance = self.speed * time;
        match self.first.place_at(distance) {
            Some(_) if self.is_own => None,
            Some(place) => Some(place),
            None => self.ricochet?.place_at(distance - self.first.length()),
        }
    }
}

pub(super) struct Dangers<'a> {
    world: &'a World<Role>,
    tank: EntityRef<'a, Role>,
    shells: Vec<Shell>,
    /// The middles of the rings in which bombs are about to land.
    blasts: Vec<DVec2>,
}

impl<'a> Dangers<'a> {
    pub fn to(world: &'a World<Role>, tank: EntityRef<'a, Role>) -> Self {
        let walls = Filter::on(SOLID);
        let mut shells = Vec::new();
        let mut blasts = Vec::new();
        for actor in world.actors() {
            match actor.role {
                Role::Shell { by, ricochets_left } => {
                    let first = Leg::trace(world, actor.position(), actor.heading, walls);
                    let ricochet = if ricochets_left > 0 {
                        first.ricochet(world, walls)
                    } else {
                        None
                    };
                    shells.push(Shell {
                        speed: by.spec().shell_speed,
                        first,
                        ricochet,
                        is_own: by == Model::Player && ricochets_left > 0,
                    });
                }
                Role::Landing { lands_at }
                    if seconds(lands_at.saturating_sub(world.tick)) < BLAST_WARNING =>
                {
                    blasts.push(actor.position());
                }
                _ => {}
            }
        }
        Self {
            world,
            tank,
            shells,
            blasts,
        }
    }

    /// Zero if a course is safe to hold. The sooner and the longer the harm, the more it counts.
    pub fn along(&self, course: DVec2) -> f64 {
        if self.shells.is_empty() && self.blasts.is_empty() {
            return 0.0;
        }
        let velocity = course * Model::Player.spec().speed;
        let stops_in = self.seconds_to_obstacle(velocity);
        let mut danger = 0.0;
        for sample in 1..=SAMPLES {
            let time = f64::from(sample) * INTERVAL;
            let at = self.tank.position() + velocity * time.min(stops_in);
            for shell in &self.shells {
                if let Some(place) = shell.place_in(time) {
                    let depth = SHELL_MARGIN - (place - at).abs().max_element();
                    danger += depth.max(0.0) * (2.0 - time);
                }
            }
            for blast in &self.blasts {
                danger += (BLAST_RADIUS + BLAST_MARGIN - blast.distance(at)).max(0.0) * time;
            }
        }
        danger
    }

    /// The safest course, standing still included. Of those as safe, the nearest to `preferred`.
    pub fn safest(&self, preferred: DVec2) -> DVec2 {
        let cost_of = |course: DVec2| 20.0 * self.along(course) + course.distance(preferred);
        let mut best = DVec2::ZERO;
        let mut least_cost = cost_of(best);
        for index in 0..COURSES {
            let course = deg(360.0 * f64::from(index) / f64::from(COURSES)).direction();
            let cost = cost_of(course);
            if cost < least_cost {
                best = course;
                least_cost = cost;
            }
        }
        best
    }

    /// At most one.
    fn seconds_to_obstacle(&self, velocity: DVec2) -> f64 {
        let obstacles = Filter::on(SOLID | TANKS).without(self.tank.handle);
        let hull = &self.tank.body.shape;
        match self.world.bodies().cast_shape(hull, velocity, obstacles) {
            Ok(Some(hit)) => hit.impact.time,
            _ => 1.0,
        }
    }
}
