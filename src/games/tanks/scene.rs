//! A tick of tanks, and what else every scene offers.

use super::game::{Phase, Tanks};
use super::{pilot, show};
use crate::frame::Frame;
use crate::input::Input;
use crate::scene::{Medal, Outcome, Scene, StateHasher};

impl Tanks {
    fn steer(&mut self, input: &Input) {
        self.player.steer(&mut self.world, input);
        let lure = self.player_position().unwrap_or(self.arena().start);
        for enemy in &mut self.enemies {
            enemy.steer(&mut self.world, lure);
        }
    }
}

impl Scene for Tanks {
    fn step(&mut self, input: &Input) {
        if input.ticks() {
            self.steer(input);
        }
        let hits = self.world.step(input);
        self.react(&hits);
        if input.ticks() {
            self.spawn_and_expire();
        }
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.world);
        hasher.add(&self.arena_index);
        hasher.add(&self.phase);
        hasher.add(&self.score);
        hasher.add(&self.player);
        hasher.add(&self.enemies[..]);
        hasher.add(&self.reserves_used);
        hasher.add(&self.reinforce_at);
    }

    fn frame(&self) -> Frame {
        let mut frame = self.world.frame();
        frame.hud = show::hud(self);
        self.arena().decorate(&mut frame);
        frame
    }

    fn is_eventful(&self) -> bool {
        self.world.is_eventful()
    }

    fn pilot(&mut self) -> Input {
        let Some(tank) = self.player.tank.and_then(|tag| self.world.get(tag)) else {
            return Input::default();
        };
        pilot::input(&self.world, tank, &mut self.pilot_path)
    }

    fn memory_bytes(&self) -> usize {
        self.world.memory_bytes()
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::Scored {
            points: self.score,
            stage: self.arena_index as u32 + 1,
            won: match self.phase {
                Phase::Won => Some(true),
                Phase::Lost => Some(false),
                Phase::Fighting | Phase::Cleared { .. } => None,
            },
        })
    }

    fn medals(&self) -> Vec<Medal> {
        if !matches!(self.phase, Phase::Cleared { .. } | Phase::Won) {
            return Vec::new();
        }
        let mut medals = vec![Medal::Cleared];
        if self.player.lives_lost == 0 {
            medals.push(Medal::NoLifeLost);
        }
        if self.player.hits_taken == 0 {
            medals.push(Medal::NeverHit);
        }
        medals
    }
}
