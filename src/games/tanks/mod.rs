//! Tanks: clear six arenas of enemies that hunt by sight.

mod arena;
mod crew;
mod driving;
mod model;
mod pilot;
mod shells;

use crate::collision::{Layers, Response, Tag, Walls};
use crate::frame::{
    Banner, ConeKind, EffectKind, Floor, Frame, Ground, Hint, Hud, Ink, KeyCap, Look, Meter, Mood,
    Stat,
};
use crate::geometry::{Angle, DVec2, Rect, deg};
use crate::input::{Button, Input, InputPoint};
use crate::lens::Lens;
use crate::navigation::NavPath;
use crate::scene::{Outcome, Scene};
use crate::time::TICK_RATE;
use crate::world::{Entity, Hit, World};
use arena::{ARENAS, Arena, TILE, Tile};
use crew::Crew;
use driving::drive;
use model::Model;
use std::sync::Arc;

pub const ARENA_COUNT: usize = 6;

const EDGE: Layers = Layers::bit(0);
const BRICK: Layers = Layers::bit(1);
const STEEL: Layers = Layers::bit(2);
const PLAYER: Layers = Layers::bit(3);
const ENEMY: Layers = Layers::bit(4);
const PLAYER_SHELL: Layers = Layers::bit(5);
const ENEMY_SHELL: Layers = Layers::bit(6);
const PICKUP: Layers = Layers::bit(7);
const SOLID: Layers = EDGE.union(BRICK).union(STEEL);
const TANKS: Layers = PLAYER.union(ENEMY);

/// A hull is this wide, which leaves room to steer in a one-tile lane.
const HULL: f64 = 1.4;
const SHELL_RADIUS: f64 = 0.16;
const LIVES: u32 = 3;
/// In ticks.
const SHIELD: u32 = 150;
const RESPAWN: u32 = 80;
const INTERVAL: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Edge,
    Brick,
    Steel,
    Bush,
    Tank(Model),
    Shell {
        by: Model,
        ricochets: u8,
    },
    /// With the tick at which it vanishes.
    Pickup(Pickup, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pickup {
    Repair,
    RapidFire,
    ExtraLife,
}

/// What the turret follows: whichever the player used last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aiming {
    Hull,
    Keys,
    Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Fighting,
    Cleared { at: u32 },
    Over { won: bool },
}

#[derive(Clone)]
pub struct Tanks {
    seed: u64,
    arena: usize,
    world: World<Role>,
    /// What tanks have to drive round.
    walls: Arc<Walls>,
    player: Option<Tag>,
    crews: Vec<Crew>,
    reserves: Vec<Model>,
    phase: Phase,
    lives: u32,
    score: u32,
    aiming: Aiming,
    pointer: Option<InputPoint>,
    /// The ticks at which these things happen.
    reloaded_at: u32,
    rapid_until: u32,
    shielded_until: u32,
    respawn_at: u32,
    reinforce_at: u32,
    pilot_way: NavPath,
}

pub fn arena_name(arena: usize) -> &'static str {
    &ARENAS[arena].name
}

impl Tanks {
    /// Starts in an arena, counted from 0.
    pub fn new(seed: u64, arena: usize) -> Self {
        let plan = &ARENAS[arena];
        let mut world = World::new(
            Floor::new(plan.size(), Ground::Room),
            seed.wrapping_add((arena as u64) << 32),
            Role::Edge,
            EDGE,
        );
        let block = |size| Rect::around(DVec2::ZERO, DVec2::splat(size));
        for (tile, at) in plan.tiles() {
            match tile {
                Tile::Brick => block(TILE / 2.0).corners().into_iter().for_each(|quarter| {
                    world.spawn(Entity::new(
                        Role::Brick,
                        Look::Brick,
                        BRICK,
                        block(TILE / 2.0),
                        at + quarter,
                    ));
                }),
                Tile::Steel => {
                    world.spawn(Entity::new(
                        Role::Steel,
                        Look::Steel,
                        STEEL,
                        block(TILE),
                        at,
                    ));
                }
                Tile::Bush => {
                    world.spawn(Entity::round(
                        Role::Bush,
                        Look::Bush,
                        Layers::NONE,
                        TILE * 0.62,
                        at,
                    ));
                }
                Tile::Tank(_) => {}
            }
        }
        let mut game = Self {
            seed,
            arena,
            walls: Arc::new(world.obstacles(SOLID)),
            world,
            player: None,
            crews: Vec::new(),
            reserves: plan.reserves(),
            phase: Phase::Fighting,
            lives: LIVES,
            score: 0,
            aiming: Aiming::Hull,
            pointer: None,
            reloaded_at: 0,
            rapid_until: 0,
            shielded_until: 0,
            respawn_at: 0,
            reinforce_at: 0,
            pilot_way: NavPath::default(),
        };
        game.starts().for_each(|(model, at)| game.deploy(model, at));
        game
    }

    fn plan(&self) -> &'static Arena {
        &ARENAS[self.arena]
    }

    fn starts(&self) -> impl Iterator<Item = (Model, DVec2)> + use<> {
        self.plan().tiles().filter_map(|(tile, at)| {
            if let Tile::Tank(model) = tile {
                Some((model, at))
            } else {
                None
            }
        })
    }

    fn home(&self) -> DVec2 {
        self.starts()
            .find(|(model, _)| *model == Model::Player)
            .map_or(DVec2::ONE, |(_, at)| at)
    }

    fn deploy(&mut self, model: Model, at: DVec2) {
        let (spec, heading) = (model.spec(), Angle::of(self.world.floor.area.center() - at));
        let layer = if model == Model::Player {
            PLAYER
        } else {
            ENEMY
        };
        let tank = Entity::new(
            Role::Tank(model),
            spec.look,
            layer,
            Rect::around(DVec2::ZERO, DVec2::splat(HULL)),
            at,
        );
        let tank = tank
            .facing(deg((heading.degrees() / 90.0).round() * 90.0))
            .with(Response::Slide, SOLID | TANKS);
        if model == Model::Player {
            self.player = Some(self.world.spawn(tank.with(Response::Sense, PICKUP)));
            self.shielded_until = self.world.tick + SHIELD;
        } else {
            let lens = Lens::fixed(spec.range, tank.aim.degrees(), spec.fov);
            self.crews.push(Crew::new(
                self.world
                    .spawn(tank.seeing(ConeKind::Patrol, lens, PLAYER)),
                model,
            ));
        }
    }

    /// Brings in the player's next life, the reserves, and the next arena.
    fn advance(&mut self) {
        let tick = self.world.tick;
        let clearance = |world: &World<Role>, at: DVec2, layers: Layers| {
            world
                .all()
                .filter(|tank| tank.body.layers().meets(layers))
                .map(|tank| tank.at.distance(at))
                .fold(f64::MAX, f64::min)
        };
        match self.phase {
            Phase::Fighting if self.crews.is_empty() && self.reserves.is_empty() => {
                self.score += 500 * (self.arena as u32 + 1);
                self.phase = if self.arena + 1 == ARENA_COUNT {
                    Phase::Over { won: true }
                } else {
                    Phase::Cleared { at: tick }
                };
                self.world.show(
                    EffectKind::Won,
                    self.world.floor.area.center(),
                    Angle::ZERO,
                    6.0,
                );
            }
            Phase::Fighting => {
                if self.player.is_none() && tick >= self.respawn_at {
                    let safest = self.starts().map(|(_, at)| at).max_by(|a, b| {
                        clearance(&self.world, *a, TANKS).total_cmp(&clearance(
                            &self.world,
                            *b,
                            TANKS,
                        ))
                    });
                    let home =
                        Some(self.home()).filter(|home| clearance(&self.world, *home, TANKS) > 6.0);
                    self.deploy(Model::Player, home.or(safest).unwrap_or(self.home()));
                }
                let posts = || {
                    self.starts()
                        .filter(|(model, _)| *model != Model::Player)
                        .map(|(_, at)| at)
                };
                let free = |at: &DVec2| {
                    clearance(&self.world, *at, TANKS) > 2.5
                        && clearance(&self.world, *at, PLAYER) > 9.0
                };
                if tick >= self.reinforce_at
                    && self.crews.len() < posts().count()
                    && let Some(at) = posts().find(free)
                    && let Some(model) = self.reserves.pop()
                {
                    self.deploy(model, at);
                    self.world.show(EffectKind::Spotted, at, Angle::ZERO, 2.0);
                    self.reinforce_at = tick + INTERVAL;
                }
            }
            Phase::Cleared { at } if tick >= at + INTERVAL => {
                *self = Self {
                    lives: self.lives,
                    score: self.score,
                    aiming: self.aiming,
                    ..Self::new(self.seed, self.arena + 1)
                };
                (self.world.tick, self.shielded_until) = (tick, tick + SHIELD);
            }
            Phase::Cleared { .. } | Phase::Over { .. } => {}
        }
    }

    fn banner(&self) -> Option<Banner> {
        let score = format!("Score {}", self.score);
        match self.phase {
            Phase::Fighting => None,
            Phase::Cleared { .. } => Some(Banner::new(
                "Arena cleared",
                Ink::Good,
                [format!("Next: {}", arena_name(self.arena + 1))],
            )),
            Phase::Over { won: true } => {
                Some(Banner::new("The citadel is yours", Ink::Good, [score]))
            }
            Phase::Over { won: false } => Some(Banner::new(
                "Knocked out",
                Ink::Alarm,
                [format!(
                    "{score}  ·  arena {} of {ARENA_COUNT}",
                    self.arena + 1
                )],
            )),
        }
    }
}

impl Scene for Tanks {
    fn step(&mut self, input: &Input) {
        if input.ticks() {
            self.steer_player(input);
            let home = self
                .player
                .and_then(|tag| self.world.get(tag))
                .map_or_else(|| self.home(), |player| player.at);
            for crew in 0..self.crews.len() {
                if self.crews[crew].steer(&mut self.world, &self.walls, home)
                    && let Some(Role::Tank(model)) =
                        self.world.get(self.crews[crew].tag).map(|tank| tank.role)
                {
                    self.fire(self.crews[crew].tag, model);
                }
            }
        }
        let hits = self.world.step(input);
        self.react(&hits);
        if input.ticks() {
            self.advance();
        }
    }

    fn frame(&self) -> Frame {
        let mut frame = self.world.frame();
        let armour = self
            .player
            .and_then(|tag| self.world.get(tag))
            .map_or(0.0, |tank| tank.health);
        let rapid = self
            .rapid_until
            .checked_sub(self.world.tick)
            .filter(|left| *left > 0);
        let counts = [
            Stat::new("to beat", self.crews.len() + self.reserves.len()),
            Stat::new("lives", self.lives),
            Stat::new("score", self.score),
        ];
        frame.hud = Hud {
            title: format!("{}. {}", self.arena + 1, self.plan().name),
            tip: self.plan().tip.clone(),
            stats: rapid
                .map(|left| Stat::new("rapid fire", left / TICK_RATE + 1))
                .into_iter()
                .chain(counts)
                .collect(),
            meter: Some(Meter {
                label: "armour".into(),
                level: armour,
                ink: if armour > 0.35 {
                    Ink::Player
                } else {
                    Ink::Alarm
                },
            }),
            hints: vec![
                Hint::directions("drive"),
                Hint {
                    caps: vec![
                        KeyCap::Named("Mouse".into()),
                        KeyCap::Button(Button::AimLeft),
                        KeyCap::Button(Button::AimRight),
                    ],
                    does: "aim".into(),
                },
                Hint::buttons(&[Button::Click, Button::Fire], "fire"),
            ],
            banner: self.banner(),
            scope: None,
        };
        frame
    }

    fn pilot(&mut self) -> Input {
        let mut way = std::mem::take(&mut self.pilot_way);
        let input = pilot::fly(self, &mut way);
        self.pilot_way = way;
        input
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
            stage: self.arena as u32 + 1,
            won,
        })
    }
}

#[cfg(test)]
mod tests;
