//! Filling space as a wave begins, and keeping it full. Whatever comes later is announced first.

use super::bodies::{self, ARRIVALS, CLOAKED, COMET_SPEED, HAZARDS, SHIP};
use super::drift::RING_RADII;
use super::foes::in_full_view;
use super::game::{Asteroids, MIDDLE, SIZE};
use super::roles::{FoeKind, Newcomer, RockSize, Role};
use super::waves::Terrain;
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2, deg, xy};
use crate::time::TICK_RATE;
use rand::RngExt;

pub(super) const ARRIVAL_TICKS: u32 = 80;
const TICKS_BETWEEN_ROCKS: u32 = 30;
const TICKS_BETWEEN_MINES: u32 = 45;
const TICKS_BETWEEN_SHIPS: u32 = 200;
const TICKS_BETWEEN_COMETS: u32 = 210;
/// A wave that drags on gains a raider this often, so that nobody can farm it for points.
const DAWDLING_TICKS: u32 = 60 * TICK_RATE;
const MOST_EXTRA_RAIDERS: u32 = 12;
/// The room that the ship is given, in world units.
const SHIP_ROOM: f64 = 6.0;
/// Between the places where it may be launched, which are all well in from the edges.
const LAUNCH_SPACING: DVec2 = xy(9.5, 7.0);

/// Their places, and their headings in degrees.
const HULKS: [(DVec2, f64); 6] = [
    (xy(7.0, 21.0), 20.0),
    (xy(23.0, 24.0), 172.0),
    (xy(41.0, 21.0), -35.0),
    (xy(12.0, 7.0), 125.0),
    (xy(31.0, 5.0), 12.0),
    (xy(47.0, 8.0), 250.0),
];

impl Asteroids {
    pub(super) fn fill_space(&mut self) {
        self.place_fixtures();
        self.launch_ship();
        let wave = self.wave();
        for index in 0..wave.rocks.count {
            // Every third comes ready broken, for a mix of sizes.
            match wave.rocks.size.halves() {
                Some(half) if index % 3 == 2 && wave.terrain != Terrain::Rings => {
                    self.place_now(Newcomer::Rock(half));
                    self.place_now(Newcomer::Rock(half));
                }
                _ => self.place_now(Newcomer::Rock(wave.rocks.size)),
            }
        }
        for &(kind, count) in wave.foes {
            for _ in 0..count {
                self.place_now(Newcomer::Foe(kind));
            }
        }
        if let Some(boss) = wave.goal.boss() {
            self.announce(Newcomer::Foe(boss));
        }
    }

    fn place_fixtures(&mut self) {
        match self.wave().terrain {
            Terrain::Open | Terrain::Stream => {}
            Terrain::Planet => {
                let planet = self.world.spawn(bodies::planet(xy(8.0, 20.0)));
                let station = self.world.spawn(bodies::station(planet));
                self.world.spawn(bodies::sentry(station));
            }
            Terrain::Rings => {
                self.world.spawn(bodies::gas_giant(MIDDLE));
            }
            Terrain::BlackHole => {
                self.world.spawn(bodies::black_hole(MIDDLE));
            }
            Terrain::Hulks => {
                for (at, heading) in HULKS {
                    self.world.spawn(bodies::hulk(at, deg(heading)));
                }
            }
        }
    }

    /// In the middle or, if that is dangerous, in the clearest of fifteen places.
    pub(super) fn launch_ship(&mut self) {
        let dangers = HAZARDS | CLOAKED | ARRIVALS;
        let mut at = MIDDLE;
        if self.room_at(at, dangers) < SHIP_ROOM {
            for index in 0..15 {
                let cell = xy(f64::from(index % 5), f64::from(index / 5));
                let place = MIDDLE + (cell - xy(2.0, 1.0)) * LAUNCH_SPACING;
                if self.room_at(place, dangers) >= self.room_at(at, dangers) {
                    at = place;
                }
            }
        }
        self.player.launch(&mut self.world, at);
    }

    pub(super) fn replenish(&mut self) {
        let age = self.phase_age();
        let rocks = &self.wave().rocks;
        if age.is_multiple_of(TICKS_BETWEEN_ROCKS)
            && self.bulk_of_rocks() + rocks.size.bulk() <= rocks.count * rocks.size.bulk()
        {
            self.announce(Newcomer::Rock(rocks.size));
        }
        for (kind, interval) in [
            (FoeKind::Mine, TICKS_BETWEEN_MINES),
            (FoeKind::Phantom, TICKS_BETWEEN_SHIPS),
            (FoeKind::Raider, TICKS_BETWEEN_SHIPS / (1 + self.pressure())),
        ] {
            if age.is_multiple_of(interval) && self.is_short_of(kind) {
                self.announce(Newcomer::Foe(kind));
            }
        }
        if self.wave().terrain == Terrain::Stream && age.is_multiple_of(TICKS_BETWEEN_COMETS) {
            self.announce(Newcomer::Comet);
        }
    }

    /// Turns warnings into what they warned of, and removes what has had its time.
    pub(super) fn arrive_and_expire(&mut self) {
        let tick = self.world.tick;
        for tag in self.world.actor_tags() {
            match self.world.get(tag).map(|entity| entity.role) {
                Some(Role::Shot { until, .. } | Role::Comet { until }) if tick >= until => {
                    self.world.remove(tag);
                }
                Some(Role::Arrival { of, due }) if tick >= due => {
                    if let Some(at) = self.world.remove(tag) {
                        self.place(of, at);
                    }
                }
                _ => {}
            }
        }
    }

    /// How many raiders there are beyond the wave's own.
    fn pressure(&self) -> u32 {
        (2 * self.lap() + self.phase_age() / DAWDLING_TICKS).min(MOST_EXTRA_RAIDERS)
    }

    fn is_short_of(&self, kind: FoeKind) -> bool {
        let listed = self.wave().foes.iter().find(|(other, _)| *other == kind);
        let mut wanted = listed.map_or(0, |(_, count)| *count);
        match kind {
            FoeKind::Raider => wanted += self.pressure(),
            FoeKind::Phantom => wanted += self.lap(),
            _ => wanted += 2 * self.lap(),
        }
        let present = self.world.count(|role| match role {
            Role::Arrival { of, .. } => of == Newcomer::Foe(kind),
            _ => role.is_foe(kind),
        });
        present < wanted as usize
    }

    /// With those that are on their way.
    fn bulk_of_rocks(&self) -> u32 {
        let mut bulk = 0;
        for actor in self.world.actors() {
            if let Role::Rock(size)
            | Role::Arrival {
                of: Newcomer::Rock(size),
                ..
            } = actor.role
            {
                bulk += size.bulk();
            }
        }
        bulk
    }

    fn announce(&mut self, newcomer: Newcomer) {
        let at = self.place_for(newcomer);
        let due = self.world.tick + ARRIVAL_TICKS;
        self.world.spawn(bodies::arrival(newcomer, at, due));
        if newcomer == Newcomer::Comet {
            self.sound_warning(at);
        }
    }

    fn place_now(&mut self, newcomer: Newcomer) {
        let at = self.place_for(newcomer);
        self.place(newcomer, at);
    }

    fn place(&mut self, newcomer: Newcomer, at: DVec2) {
        match newcomer {
            Newcomer::Rock(size) => self.place_rock(size, at),
            Newcomer::Comet => {
                let crossing = SIZE.x / COMET_SPEED * f64::from(TICK_RATE);
                let until = self.world.tick + crossing as u32;
                self.world.spawn(bodies::comet(at, until));
            }
            Newcomer::Foe(FoeKind::Warden) => self.place_warden(at),
            Newcomer::Foe(kind) => {
                self.world.spawn(bodies::foe(kind, at));
            }
        }
        if newcomer.is_boss() {
            self.world
                .add_effect(EffectKind::Warp, at, Angle::ZERO, 7.0);
        }
    }

    fn place_rock(&mut self, size: RockSize, at: DVec2) {
        let heading = deg(self.world.rng.random_range(0.0..360.0));
        let adrift = heading.direction() * self.rock_speed();
        let velocity = self.current_at(at).unwrap_or(adrift);
        let look = self.wave().look_of(size);
        self.world.spawn(bodies::rock(size, look, at, velocity));
    }

    /// A comet comes down the ship's own lane. For all else it is the one of sixteen random places
    /// that is farthest from the ship and from other things.
    pub(super) fn place_for(&mut self, newcomer: Newcomer) -> DVec2 {
        if newcomer == Newcomer::Comet {
            return xy(0.0, self.ship().map_or(MIDDLE.y, |ship| ship.position().y));
        }
        let is_rock = matches!(newcomer, Newcomer::Rock(_));
        let mut clearest = DVec2::ZERO;
        let mut most_room = f64::NEG_INFINITY;
        for attempt in 0..16 {
            let rng = &mut self.world.rng;
            let mut at = SIZE * xy(rng.random(), rng.random());
            if is_rock && self.wave().terrain == Terrain::Rings {
                let spoke = deg(self.world.rng.random_range(0.0..360.0)).direction();
                at = MIDDLE + spoke * RING_RADII[attempt % RING_RADII.len()];
            }
            if newcomer.is_boss() {
                at = in_full_view(at);
            }
            let from_others = self.room_at(at, HAZARDS | CLOAKED | ARRIVALS);
            let room = from_others.min(self.room_at(at, SHIP) - SHIP_ROOM);
            if room >= most_room {
                clearest = at;
                most_room = room;
            }
        }
        clearest
    }
}
