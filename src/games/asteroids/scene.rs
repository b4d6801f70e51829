//! A tick of asteroids, and what else every scene offers.

use super::game::{Asteroids, Phase};
use super::roles::FoeKind;
use super::waves::WAVES;
use super::{pilot, show};
use crate::frame::Frame;
use crate::geometry::DVec2;
use crate::input::Input;
use crate::scene::{Medal, Outcome, Scene, StateHasher};

impl Asteroids {
    fn steer_foes(&mut self) {
        let ship = self.ship().map(|ship| ship.position());
        for tag in self.world.actor_tags() {
            let Some(foe) = self.foe(tag) else { continue };
            match (foe.kind, ship) {
                (FoeKind::Mine, _) => self.steer_mine(tag, foe, ship),
                (FoeKind::Warden, Some(ship)) => self.steer_warden(tag, foe, ship),
                (FoeKind::Relay, Some(ship)) => self.steer_relay(tag, ship),
                (_, Some(ship)) => self.skirmish(tag, foe, ship),
                (_, None) => {
                    self.accelerate(tag, DVec2::ZERO, 0.02);
                    self.change_foe(tag, |foe| foe.fires_at = None);
                }
            }
        }
    }

    fn waves_cleared(&self) -> u32 {
        match self.phase {
            Phase::Cleared | Phase::Choosing(_) | Phase::Won => self.wave_number,
            Phase::Flying | Phase::Lost => self.wave_number - 1,
        }
    }
}

impl Scene for Asteroids {
    fn step(&mut self, input: &Input) {
        if !input.ticks() {
            self.world.step(input);
            return;
        }
        self.player.steer(&mut self.world, input);
        self.drift();
        self.steer_foes();
        let hits = self.world.step(input);
        self.react(&hits);
        self.apply_radar();
        self.arrive_and_expire();
        self.advance_phase(input);
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.world);
        hasher.add(&self.phase);
        hasher.add(&self.phase_began);
        hasher.add(&self.score);
        hasher.add(&self.player);
        hasher.add(&self.wave_number);
        hasher.add(&self.tally);
        hasher.add(&self.shock_center);
    }

    fn frame(&self) -> Frame {
        show::frame(self)
    }

    fn is_eventful(&self) -> bool {
        self.world.is_eventful()
    }

    fn pilot(&mut self) -> Input {
        pilot::input(self)
    }

    fn memory_bytes(&self) -> usize {
        self.world.memory_bytes()
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::Scored {
            points: self.score,
            stage: self.wave_number,
            won: match self.phase {
                Phase::Won => Some(true),
                Phase::Lost => Some(false),
                Phase::Flying | Phase::Cleared | Phase::Choosing(_) => None,
            },
        })
    }

    fn medals(&self) -> Vec<Medal> {
        let mut medals = Vec::new();
        if self.waves_cleared() >= WAVES / 2 {
            medals.push(Medal::Halfway);
        }
        if self.waves_cleared() >= WAVES {
            medals.push(Medal::Cleared);
            if self.first_wreck_wave.is_none_or(|wave| wave > WAVES) {
                medals.push(Medal::NoLifeLost);
            }
        }
        medals
    }
}
