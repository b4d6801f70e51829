//! Asteroids: eight waves of rocks and raiders in wrapping space, with a radar to aim.

mod bodies;
mod hits;
mod pilot;
mod steering;

use crate::collision::{Layers, Tag};
use crate::frame::{
    Banner, EffectKind, Floor, Frame, Ground, Hint, Hud, Ink, Meter, Mood, RadarScope, Stat,
};
use crate::geometry::{Angle, DVec2, deg, xy};
use crate::input::{Button, Buttons, Input};
use crate::lens::Lens;
use crate::scene::{Outcome, Rng, Scene};
use crate::time::{TICK, TICK_RATE};
use crate::world::{Entity, Hit, World};
use bodies::*;
use rand::RngExt;

pub const WAVES: u32 = 8;
const SIZE: DVec2 = xy(52.0, 28.0);
const LIVES: u32 = 3;

/// Degrees a tick.
const TURN: f64 = 4.0;
/// Units a second, each second.
const THRUST: f64 = 17.0;
/// The share of its speed that the ship keeps each tick.
const COASTING: f64 = 0.993;
const TOP_SPEED: f64 = 15.0;
/// In ticks.
const RELOAD: u32 = 13;
const SHIELD: u32 = 180;
const INTERVAL: u32 = 130;
/// How long a phantom stays solid after the radar leaves it.
const EXPOSED: u32 = 100;
const NARROWEST: f64 = 20.0;

/// The radar covers the same area at any width, so reach is traded for it.
fn radar_range(fov: Angle) -> f64 {
    112.0 / fov.degrees().sqrt()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Flying,
    Between { until: u32 },
    Over { won: bool },
}

#[derive(Clone)]
pub struct Asteroids {
    world: World<Role>,
    ship: Option<Tag>,
    /// The radar's direction from the ship's nose, and its width.
    radar: (Angle, Angle),
    wave: u32,
    /// Enemy ships still to come in this wave, the last first.
    visitors: Vec<Foe>,
    phase: Phase,
    lives: u32,
    score: u32,
    /// The ticks at which these things happen.
    reloaded_at: u32,
    shielded_until: u32,
    respawn_at: u32,
    visit_at: u32,
}

impl Asteroids {
    pub fn new(seed: u64) -> Self {
        let mut world = World::new(
            Floor::new(SIZE, Ground::Space),
            seed,
            Role::Planet,
            Layers::NONE,
        );
        world.spawn(planet(xy(6.0, 21.5)));
        let radar = (Angle::ZERO, deg(80.0));
        let mut game = Self {
            world,
            ship: None,
            radar,
            wave: 0,
            visitors: Vec::new(),
            phase: Phase::Flying,
            lives: LIVES,
            score: 0,
            reloaded_at: 0,
            shielded_until: 0,
            respawn_at: 0,
            visit_at: 0,
        };
        game.launch();
        game.next_wave();
        game
    }

    fn ship(&self) -> Option<&Entity<Role>> {
        self.world.get(self.ship?)
    }

    fn offset(&self, from: DVec2, to: DVec2) -> DVec2 {
        self.world.floor.space().offset(from, to)
    }

    /// How far a place is from the nearest thing on some layers.
    fn clearance(&self, at: DVec2, layers: Layers) -> f64 {
        let near = self
            .world
            .all()
            .filter(|entity| entity.body.layers().meets(layers));
        near.map(|entity| {
            self.offset(at, entity.position()).length() - entity.hull.bounds().max().x
        })
        .fold(f64::MAX, f64::min)
    }

    /// Puts the ship in the middle or, if that is dangerous, in the clearest place, with a shield.
    fn launch(&mut self) {
        let places = (0..15).map(|place| {
            SIZE * xy(f64::from(place % 5) + 0.5, f64::from(place / 5) + 0.5) / xy(5.0, 3.0)
        });
        let clearest = places.max_by(|a, b| {
            self.clearance(*a, HAZARDS)
                .total_cmp(&self.clearance(*b, HAZARDS))
        });
        let at = clearest
            .filter(|_| self.clearance(SIZE / 2.0, HAZARDS) < 7.0)
            .unwrap_or(SIZE / 2.0);
        self.ship = Some(self.world.spawn(ship(
            at,
            Lens::fixed(radar_range(self.radar.1), 90.0, self.radar.1.degrees()),
        )));
        self.shielded_until = self.world.tick + SHIELD;
    }

    /// A random place well clear of the ship and of other large things.
    fn clear_place(&mut self, mut place: impl FnMut(&mut Rng) -> DVec2) -> DVec2 {
        let tries: Vec<DVec2> = (0..12).map(|_| place(&mut self.world.rng)).collect();
        let room = |at: &DVec2| (self.clearance(*at, SHIP) - 7.0).min(self.clearance(*at, HAZARDS));
        tries
            .into_iter()
            .max_by(|a, b| room(a).total_cmp(&room(b)))
            .unwrap_or_default()
    }

    fn next_wave(&mut self) {
        self.wave += 1;
        for _ in 0..(4 + self.wave).min(9) {
            let at = self.clear_place(|rng| SIZE * xy(rng.random(), rng.random()));
            let velocity = deg(self.world.rng.random_range(0.0..360.0)).direction()
                * (1.5 + 0.2 * f64::from(self.wave));
            self.world.spawn(rock(Bulk::Large, at, velocity));
        }
        let bare_planet = self
            .world
            .all()
            .find(|entity| entity.role == Role::Planet)
            .map(|planet| planet.tag);
        if let Some(planet) =
            bare_planet.filter(|_| self.world.all().all(|entity| entity.role != Role::Station))
        {
            let station = self.world.spawn(station(planet));
            self.world.spawn(sentry(station));
        }
        self.visitors = (0..self.wave.min(6))
            .rev()
            .map(|place| {
                if place % 2 == 1 {
                    Foe::Phantom
                } else {
                    Foe::Raider
                }
            })
            .collect();
        (self.visit_at, self.phase) = (self.world.tick + 7 * TICK_RATE, Phase::Flying);
    }

    /// Brings in the next life, the next enemy ship and the next wave.
    fn advance(&mut self) {
        let tick = self.world.tick;
        for spent in self
            .world
            .tags_where(|entity| matches!(entity.role, Role::Shot { until, .. } if tick >= until))
        {
            self.world.remove(spent);
        }
        if self.ship.is_none() && self.lives > 0 && tick >= self.respawn_at {
            self.launch();
        }
        let cleared = self
            .world
            .all()
            .all(|entity| !matches!(entity.role, Role::Rock(_) | Role::Foe { .. }));
        match self.phase {
            Phase::Flying if tick >= self.visit_at || cleared => match self.visitors.pop() {
                Some(kind) => {
                    let at = self.clear_place(|rng| {
                        if rng.random() {
                            xy(0.0, SIZE.y * rng.random::<f64>())
                        } else {
                            xy(SIZE.x * rng.random::<f64>(), 0.0)
                        }
                    });
                    self.world.spawn(foe(kind, at));
                    self.visit_at = tick + 7 * TICK_RATE;
                }
                None if cleared => {
                    self.score += 250 * self.wave;
                    self.lives += u32::from(self.wave.is_multiple_of(2));
                    self.phase = if self.wave == WAVES {
                        Phase::Over { won: true }
                    } else {
                        Phase::Between {
                            until: tick + INTERVAL,
                        }
                    };
                    self.world
                        .show(EffectKind::Won, SIZE / 2.0, Angle::ZERO, 6.0);
                }
                // Dawdling draws another raider, once the last has gone.
                None if tick >= self.visit_at + 25 * TICK_RATE
                    && self
                        .world
                        .all()
                        .all(|entity| !matches!(entity.role, Role::Foe { .. })) =>
                {
                    self.visitors.push(Foe::Raider);
                }
                None => {}
            },
            Phase::Between { until } if tick >= until => self.next_wave(),
            _ => {}
        }
    }

    fn scope(&self) -> Option<RadarScope> {
        let ship = self.ship()?;
        let lens = ship.eye?.lens;
        let enemies = self
            .world
            .seen_by(ship.tag)
            .filter_map(|sighting| self.world.get(sighting.target));
        let blips = enemies
            .map(|enemy| {
                (self.offset(ship.at, enemy.position()) / lens.range).clamp_length_max(1.0)
            })
            .collect();
        Some(RadarScope {
            facing: lens.facing,
            fov: lens.fov,
            blips,
        })
    }

    fn tip(&self) -> &'static str {
        if self.world.all().any(|entity| entity.mood == Mood::Cloaked) {
            "A phantom is out there. Shots pass through it until your radar finds it."
        } else if self.world.all().any(|entity| entity.role == Role::Pod) {
            "Fly into the pod to win a drone."
        } else {
            "Clear the rocks and raiders. Break the planet's station to win a drone."
        }
    }
}

impl Scene for Asteroids {
    fn step(&mut self, input: &Input) {
        if input.ticks() {
            self.steer_ship(input);
            self.steer_the_rest();
        }
        let hits = self.world.step(input);
        if input.ticks() {
            self.react(&hits);
            self.advance();
        }
    }

    fn frame(&self) -> Frame {
        let mut frame = self.world.frame();
        let score = format!("Score {}", self.score);
        let hull = self.ship().map_or(0.0, |ship| ship.health);
        frame.hud = Hud {
            title: format!("Wave {} of {WAVES}", self.wave),
            tip: self.tip().to_owned(),
            stats: vec![
                Stat::new("lives", self.lives),
                Stat::new("score", self.score),
            ],
            meter: Some(Meter {
                label: "hull".into(),
                level: hull,
                ink: if hull > 0.4 { Ink::Player } else { Ink::Alarm },
            }),
            hints: vec![
                Hint::directions("fly"),
                Hint::buttons(&[Button::Fire], "fire"),
                Hint::buttons(&[Button::AimLeft, Button::AimRight], "turn radar"),
                Hint::buttons(&[Button::Narrower, Button::Wider], "its width"),
            ],
            banner: match self.phase {
                Phase::Flying => None,
                Phase::Between { .. } => Some(Banner::new(
                    "Wave cleared",
                    Ink::Good,
                    self.wave
                        .is_multiple_of(2)
                        .then(|| "One more life".to_owned()),
                )),
                Phase::Over { won: true } => {
                    Some(Banner::new("The belt is clear", Ink::Good, [score]))
                }
                Phase::Over { won: false } => Some(Banner::new(
                    "Lost in space",
                    Ink::Alarm,
                    [format!("{score}  ·  wave {} of {WAVES}", self.wave)],
                )),
            },
            scope: self.scope(),
        };
        frame
    }

    fn pilot(&mut self) -> Input {
        pilot::fly(self)
    }

    fn memory_bytes(&self) -> usize {
        self.world.memory_bytes()
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = if let Phase::Over { won } = self.phase {
            Some(won)
        } else {
            None
        };
        Some(Outcome::Scored {
            points: self.score,
            stage: self.wave,
            won,
        })
    }
}

#[cfg(test)]
mod tests;
