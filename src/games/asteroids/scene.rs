//! A tick of asteroids, and what else every scene offers.

use super::game::{Asteroids, Phase, WAVES};
use super::{pilot, show};
use crate::frame::Frame;
use crate::input::Input;
use crate::scene::{Medal, Outcome, Scene, StateHasher};

impl Scene for Asteroids {
    fn step(&mut self, input: &Input) {
        if !input.ticks() {
            self.world.step(input);
            return;
        }
        self.player.steer(&mut self.world, input.held);
        self.spin();
        self.steer_foes();
        let hits = self.world.step(input);
        self.react(&hits);
        self.spawn_and_expire();
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.world);
        hasher.add(&self.phase);
        hasher.add(&self.score);
        hasher.add(&self.player);
        hasher.add(&self.wave);
        for foe in &self.foes_to_come {
            hasher.add(&(*foe as u32));
        }
        hasher.add(&self.next_foe_at);
    }

    fn frame(&self) -> Frame {
        let mut frame = self.world.frame();
        frame.hud = show::hud(self);
        frame.floor.setting = Some(show::setting(self));
        frame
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
            stage: self.wave,
            won: match self.phase {
                Phase::Won => Some(true),
                Phase::Lost => Some(false),
                Phase::Flying | Phase::BetweenWaves { .. } => None,
            },
        })
    }

    fn medals(&self) -> Vec<Medal> {
        let waves_cleared = match self.phase {
            Phase::BetweenWaves { .. } | Phase::Won => self.wave,
            Phase::Flying | Phase::Lost => self.wave.saturating_sub(1),
        };
        let mut medals = Vec::new();
        if waves_cleared >= WAVES / 2 {
            medals.push(Medal::Halfway);
        }
        if self.phase == Phase::Won {
            medals.push(Medal::Cleared);
            if self.player.lives_lost == 0 {
                medals.push(Medal::NoLifeLost);
            }
        }
        medals
    }
}
