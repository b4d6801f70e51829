//! What an enemy tank decides. It knows only what its cone has seen and what has hit it.

use super::{Model, Role, SOLID, TANKS, drive};
use crate::collision::{Tag, Walls};
use crate::frame::Mood;
use crate::geometry::{Angle, DVec2, deg};
use crate::navigation::NavPath;
use crate::time::TICK;
use crate::world::World;
use rand::RngExt;

/// Ticks from first sight to the first shot: the player's chance to act.
const REACTION: u32 = 28;
/// Ticks of getting nowhere after which a tank tries something else.
const JAMMED: u32 = 24;
/// Ticks spent looking round where the player was last seen.
const SEARCH: u32 = 130;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    Patrol,
    Hunt(DVec2),
    Search { until: u32 },
}

#[derive(Clone, Debug)]
pub(super) struct Crew {
    pub tag: Tag,
    model: Model,
    order: Order,
    way: NavPath,
    ready_at: u32,
    was_at: DVec2,
    pub stuck: u32,
}

impl Crew {
    pub fn new(tag: Tag, model: Model) -> Self {
        Self {
            tag,
            model,
            order: Order::Patrol,
            way: NavPath::default(),
            ready_at: 0,
            was_at: DVec2::ZERO,
            stuck: 0,
        }
    }

    /// Sends it to where the player was.
    pub fn alert(&mut self, world: &World<Role>, walls: &Walls, at: DVec2) {
        if let Some(tank) = world
            .get(self.tag)
            .filter(|_| !matches!(self.order, Order::Hunt(known) if known.distance(at) < 1.5))
        {
            (self.order, self.way) = (
                Order::Hunt(at),
                NavPath::find(walls, &tank.hull, tank.at, at),
            );
        }
    }

    /// Drives and aims for one tick, and says whether to fire. Patrols drift toward `home`.
    pub fn steer(&mut self, world: &mut World<Role>, walls: &Walls, home: DVec2) -> bool {
        let (spec, tick) = (self.model.spec(), world.tick);
        let seen = world
            .seen_by(self.tag)
            .find_map(|sighting| world.get(sighting.target))
            .map(|player| player.at);
        match seen {
            Some(at) => self.alert(world, walls, at),
            None => self.ready_at = self.ready_at.max(tick + REACTION),
        }
        let Some(tank) = world.get(self.tag) else {
            return false;
        };
        let (at, aim, heading, hull) = (tank.at, tank.aim, tank.heading, tank.hull.clone());
        let in_range = seen.is_some_and(|player| player.distance(at) < spec.range * 0.7);
        let next = self.way.next(walls, &hull, at).filter(|_| !in_range);
        self.stuck = if next.is_some() && at.distance(self.was_at) < spec.speed * TICK * 0.3 {
            self.stuck + 1
        } else {
            0
        };
        self.was_at = at;
        match self.order {
            _ if self.stuck % JAMMED == JAMMED - 1 => self.give_way(world, at),
            Order::Hunt(_) if next.is_none() && seen.is_none() => {
                self.order = Order::Search {
                    until: tick + SEARCH,
                }
            }
            Order::Search { until } if tick >= until => self.order = Order::Patrol,
            Order::Patrol if next.is_none() => {
                let anywhere =
                    world.floor.area.max() * DVec2::new(world.rng.random(), world.rng.random());
                let goal = anywhere.lerp(
                    home,
                    if world.rng.random_bool(0.4) {
                        0.85
                    } else {
                        0.0
                    },
                );
                self.way = NavPath::find(walls, &hull, at, goal);
            }
            _ => {}
        }
        let wanted = match (seen, self.order) {
            (Some(place), _) | (None, Order::Hunt(place)) => Angle::of(place - at),
            (None, Order::Search { .. }) => aim + deg(90.0),
            (None, Order::Patrol) => {
                heading + deg(30.0) * deg(f64::from(tick + self.tag.0 * 40) * 1.5).direction().y
            }
        };
        drive(
            world,
            self.tag,
            next.map_or(DVec2::ZERO, |next| {
                ((next - at) / TICK).clamp_length_max(spec.speed)
            }),
        );
        if let Some(tank) = world.get_mut(self.tag) {
            tank.look_toward(aim.toward(wanted, spec.turret));
            tank.mood = match self.order {
                _ if seen.is_some() => Mood::Alarmed,
                Order::Hunt(_) | Order::Search { .. } => Mood::Curious,
                Order::Patrol => tank.mood,
            };
        }
        let fire =
            seen.is_some() && tick >= self.ready_at && aim.turn_to(wanted).degrees().abs() < 4.0;
        if fire {
            self.ready_at = tick + spec.reload;
        }
        fire
    }

    /// Makes for some place nearby, going round the other tanks as if they were walls.
    fn give_way(&mut self, world: &mut World<Role>, at: DVec2) {
        let aside = at + deg(world.rng.random_range(0.0..360.0)).direction() * 5.0;
        let others = world
            .all()
            .filter(|other| other.tag != self.tag && other.body.layers().meets(SOLID | TANKS));
        let obstacles = Walls::new(others.map(|other| other.body.shape.clone()));
        if let Some(tank) = world.get(self.tag) {
            (self.order, self.way) = (
                Order::Patrol,
                NavPath::find(&obstacles, &tank.hull, at, aside),
            );
        }
    }
}
