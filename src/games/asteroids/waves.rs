//! What comes and goes with time: the next life, the next enemy ship and the next wave.

use super::bodies::{self, Foe, HAZARDS, RockSize, Role, SHIP};
use super::game::{Asteroids, Phase, SIZE, WAVES};
use super::player::Player;
use crate::frame::{EffectKind, Floor, Ground};
use crate::geometry::{Angle, DVec2, deg, xy};
use crate::scene::Rng;
use crate::time::TICK_RATE;
use crate::world::World;
use rand::RngExt;

const LAUNCH_SHIELD_TICKS: u32 = 180;
const TICKS_BETWEEN_WAVES: u32 = 130;
const TICKS_BETWEEN_FOES: u32 = 7 * TICK_RATE;
/// This long after a wave's last foe was due, dawdling draws another.
const DAWDLING_TICKS: u32 = 25 * TICK_RATE;
/// The room that the ship is given, in world units.
const SHIP_ROOM: f64 = 7.0;
/// The points for clearing a wave are this many times its number.
const WAVE_POINTS: u32 = 250;

impl Asteroids {
    pub fn new(seed: u64) -> Self {
        let mut game = Self {
            world: World::new(Floor::new(SIZE, Ground::Space), seed),
            phase: Phase::Flying,
            score: 0,
            player: Player::default(),
            wave: 0,
            foes_to_come: Vec::new(),
            next_foe_at: 0,
        };
        game.world.spawn(bodies::planet(xy(6.0, 21.5)));
        game.launch_ship();
        game.begin_wave();
        game
    }

    pub(super) fn spawn_and_expire(&mut self) {
        let tick = self.world.tick;
        let is_spent = |role| matches!(role, Role::Shot { until, .. } if tick >= until);
        for shot in self.world.tags_where(is_spent) {
            self.world.remove(shot);
        }
        if self.player.ship.is_none() && self.player.lives > 0 && tick >= self.player.respawn_at {
            self.launch_ship();
        }
        match self.phase {
            Phase::Flying => self.continue_wave(),
            Phase::BetweenWaves { until } if tick >= until => self.begin_wave(),
            Phase::BetweenWaves { .. } | Phase::Won | Phase::Lost => {}
        }
    }

    /// In the middle or, if that is dangerous, in the clearest of fifteen places.
    fn launch_ship(&mut self) {
        let mut at = SIZE / 2.0;
        if self.room_at(at, HAZARDS) < SHIP_ROOM {
            for index in 0..15 {
                let cell = xy(f64::from(index % 5), f64::from(index / 5));
                let place = SIZE * (cell + 0.5) / xy(5.0, 3.0);
                if self.room_at(place, HAZARDS) >= self.room_at(at, HAZARDS) {
                    at = place;
                }
            }
        }
        let ship = bodies::ship(at, self.player.radar.lens(deg(90.0)));
        self.player.ship = Some(self.world.spawn(ship));
        self.player.shielded_until = self.world.tick + LAUNCH_SHIELD_TICKS;
    }

    fn begin_wave(&mut self) {
        self.wave += 1;
        self.phase = Phase::Flying;
        let speed = 1.5 + 0.2 * f64::from(self.wave);
        for _ in 0..(4 + self.wave).min(9) {
            let at = self.clearest_of(anywhere);
            let direction = deg(self.world.rng.random_range(0.0..360.0)).direction();
            self.world
                .spawn(bodies::rock(RockSize::Large, at, direction * speed));
        }
        if !self.has(Role::Station) {
            for planet in self.world.tags_where(|role| role == Role::Planet) {
                let station = self.world.spawn(bodies::station(planet));
                self.world.spawn(bodies::sentry(station));
            }
        }
        let in_turn = [Foe::Raider, Foe::Phantom].into_iter().cycle();
        self.foes_to_come = in_turn.take(self.wave.min(6) as usize).collect();
        self.foes_to_come.reverse();
        self.next_foe_at = self.world.tick + TICKS_BETWEEN_FOES;
    }

    fn continue_wave(&mut self) {
        let tick = self.world.tick;
        let rocks = self.world.count(|role| matches!(role, Role::Rock(_)));
        let foes = self.world.count(|role| matches!(role, Role::Foe { .. }));
        let is_clear = rocks + foes == 0;
        if tick < self.next_foe_at && !is_clear {
            return;
        }
        if let Some(kind) = self.foes_to_come.pop() {
            let at = self.clearest_of(on_an_edge);
            self.world.spawn(bodies::foe(kind, at));
            self.next_foe_at = tick + TICKS_BETWEEN_FOES;
        } else if is_clear {
            self.end_wave();
        } else if foes == 0 && tick >= self.next_foe_at + DAWDLING_TICKS {
            self.foes_to_come.push(Foe::Raider);
        }
    }

    fn end_wave(&mut self) {
        self.score += WAVE_POINTS * self.wave;
        if self.wave_gives_a_life() {
            self.player.lives += 1;
        }
        self.phase = if self.wave == WAVES {
            Phase::Won
        } else {
            Phase::BetweenWaves {
                until: self.world.tick + TICKS_BETWEEN_WAVES,
            }
        };
        self.world
            .add_effect(EffectKind::Won, SIZE / 2.0, Angle::ZERO, 6.0);
    }

    pub(super) fn wave_gives_a_life(&self) -> bool {
        self.wave.is_multiple_of(2)
    }

    /// Of a dozen random places, the one farthest from the ship and from other large things.
    fn clearest_of(&mut self, random_place: fn(&mut Rng) -> DVec2) -> DVec2 {
        let mut clearest = DVec2::ZERO;
        let mut most_room = f64::NEG_INFINITY;
        for _ in 0..12 {
            let at = random_place(&mut self.world.rng);
            let room = (self.room_at(at, SHIP) - SHIP_ROOM).min(self.room_at(at, HAZARDS));
            if room >= most_room {
                clearest = at;
                most_room = room;
            }
        }
        clearest
    }
}

fn anywhere(rng: &mut Rng) -> DVec2 {
    SIZE * xy(rng.random(), rng.random())
}

fn on_an_edge(rng: &mut Rng) -> DVec2 {
    if rng.random() {
        xy(0.0, SIZE.y * rng.random::<f64>())
    } else {
        xy(SIZE.x * rng.random::<f64>(), 0.0)
    }
}
