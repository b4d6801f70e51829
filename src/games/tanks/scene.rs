//! A tick of tanks, and what else every scene offers.

use super::enemy::{Clue, EnemyAi};
use super::game::{Phase, Tanks};
use super::{marks, show};
use crate::frame::Frame;
use crate::input::Input;
use crate::scene::{Medal, Outcome, Scene, StateHasher};

/// From a muzzle flash until the enemy turns to it. A shell flies ten units in that time.
const NOTICE_TICKS: u32 = 46;

impl Tanks {
    fn steer_player(&mut self, input: &Input) {
        self.player.steer(&mut self.world, input);
        if let Some(at) = self.player.work_gun(&mut self.world, input) {
            let tick = self.world.tick;
            self.flash = Some(Clue { at, tick });
            self.flash_noticed_at.get_or_insert(tick + NOTICE_TICKS);
        }
    }

    fn notice_flash(&mut self) {
        if let Some(flash) = self.flash
            && self.flash_noticed_at == Some(self.world.tick)
        {
            self.flash_noticed_at = None;
            for enemy in &mut self.enemies {
                enemy.notice(flash);
            }
        }
    }

    fn steer_enemies(&mut self) {
        let lure = self.player_position().unwrap_or(self.arena().start);
        for index in 0..self.enemies.len() {
            let places = self.enemies.iter().filter_map(EnemyAi::firing_place);
            let taken: Vec<_> = places.collect();
            self.enemies[index].steer(&mut self.world, lure, &taken);
        }
    }
}

impl Scene for Tanks {
    fn step(&mut self, input: &Input) {
        if input.ticks() {
            self.steer_player(input);
            self.notice_flash();
            self.steer_enemies();
        }
        let hits = self.world.step(input);
        self.react(&hits);
        if input.ticks() {
            self.land_bombs();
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
        hasher.add(&self.wave);
        hasher.add(&self.flash);
        hasher.add(&self.flash_noticed_at);
    }

    fn frame(&self) -> Frame {
        let mut frame = self.world.frame();
        frame.hud = show::hud(self);
        marks::add(self, &mut frame);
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
        let flash = self.flash.map(|flash| flash.at);
        self.pilot.input(&self.world, tank, flash)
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
