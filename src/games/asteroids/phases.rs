//! The way from one wave to the next: the goal, the shock wave, the choice and the jump.

use super::choice::Choice;
use super::game::{Asteroids, MIDDLE, Phase, SIZE};
use super::player::Player;
use super::roles::{Role, Side};
use super::upgrades::Upgrade;
use super::waves::WAVES;
use crate::frame::{EffectKind, Floor, Ground};
use crate::geometry::{Angle, xy};
use crate::input::{Command, Input};
use crate::world::World;

const CLEARED_TICKS: u32 = 120;
/// In world units, as its effect ends. It is more than the way from corner to corner.
const SHOCK_REACH: f64 = 60.0;
/// The points for clearing a wave are this many times its number.
const WAVE_POINTS: u32 = 250;

impl Asteroids {
    pub fn new(seed: u64) -> Self {
        let mut game = Self {
            world: World::new(Floor::new(SIZE, Ground::Space), seed),
            phase: Phase::Flying,
            phase_began: 0,
            score: 0,
            player: Player::new(),
            wave_number: 1,
            tally: 0,
            shock_center: MIDDLE,
            first_wreck_wave: None,
            last_hurt_by: None,
        };
        game.begin_wave(1);
        game
    }

    pub(super) fn advance_phase(&mut self, input: &Input) {
        match &mut self.phase {
            Phase::Flying => self.continue_wave(),
            Phase::Cleared => {
                self.spread_shock();
                if self.phase_age() >= CLEARED_TICKS {
                    self.offer_upgrades();
                }
            }
            Phase::Choosing(choice) => {
                let selected = choice.selected;
                if let Some(upgrade) = choice.update(input) {
                    self.fit(upgrade);
                    self.jump();
                } else if choice.selected != selected {
                    self.world
                        .add_effect(EffectKind::Select, MIDDLE, Angle::ZERO, 0.0);
                }
            }
            Phase::Won => {
                self.spread_shock();
                if input.commands.contains(&Command::GoOn) {
                    self.offer_upgrades();
                }
            }
            Phase::Lost => {}
        }
    }

    pub(super) fn begin_wave(&mut self, number: u32) {
        self.empty_space();
        self.wave_number = number;
        self.tally = 0;
        self.player.radar.bearing = Angle::ZERO;
        self.enter(Phase::Flying);
        self.fill_space();
    }

    pub(super) fn fit(&mut self, upgrade: Upgrade) {
        self.player.upgrades.add(upgrade);
        if upgrade == Upgrade::SpareShip {
            self.player.lives += 1;
        }
    }

    pub(super) fn wave_gives_a_life(&self) -> bool {
        self.wave_number.is_multiple_of(2) && self.lap() == 0
    }

    fn continue_wave(&mut self) {
        if self.tally >= self.goal().count {
            self.end_wave();
            return;
        }
        if self.player.ship.is_none() && self.world.tick >= self.player.respawn_at {
            self.launch_ship();
        }
        self.replenish();
    }

    fn end_wave(&mut self) {
        self.score += WAVE_POINTS * self.wave_number;
        if self.wave_gives_a_life() {
            self.player.lives += 1;
        }
        if self.wave_number == WAVES {
            self.enter(Phase::Won);
        } else {
            self.enter(Phase::Cleared);
        }
        let at = self.ship().map_or(MIDDLE, |ship| ship.position());
        self.shock_center = at;
        self.world.add_effect(EffectKind::Won, at, Angle::ZERO, 4.0);
        self.world
            .add_effect(EffectKind::Shock, at, Angle::ZERO, SHOCK_REACH);
    }

    fn spread_shock(&mut self) {
        let share = f64::from(self.phase_age()) / f64::from(EffectKind::Shock.lifetime());
        let is_swept_up = |role: Role| match role {
            Role::Rock(_) | Role::Foe(_) | Role::Comet { .. } | Role::Arrival { .. } => true,
            _ => role.is_shot_of(Side::Enemy),
        };
        for tag in self.world.tags_where(is_swept_up) {
            let Some(entity) = self.world.get(tag) else {
                continue;
            };
            let at = entity.position();
            let radius = entity.radius();
            let outward = at - self.shock_center;
            if outward.length() < SHOCK_REACH * share {
                self.world.remove(tag);
                self.world
                    .add_effect(EffectKind::Debris, at, Angle::of(outward), radius);
            }
        }
    }

    fn offer_upgrades(&mut self) {
        self.empty_space();
        let cards = self.player.upgrades.deal(&mut self.world.rng);
        let choice = Choice::new(cards, MIDDLE - xy(0.0, 1.0));
        self.enter(Phase::Choosing(choice));
    }

    fn jump(&mut self) {
        self.begin_wave(self.wave_number + 1);
        let at = self.ship().map_or(MIDDLE, |ship| ship.position());
        self.world
            .add_effect(EffectKind::Warp, at, Angle::ZERO, 7.0);
    }

    fn empty_space(&mut self) {
        for tag in self.world.actor_tags() {
            self.world.remove(tag);
        }
        self.player.ship = None;
    }
}
