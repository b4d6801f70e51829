//! The rules of a heist.

use super::cameras::drag_cameras;
use super::guard::GuardAi;
use super::setup::{Role, spawn_thief, tuned_level, world_of};
use crate::collision::Tag;
use crate::frame::{EffectKind, Mood};
use crate::geometry::{Angle, DVec2};
use crate::input::{Input, Pace};
use crate::level::Level;
use crate::route::{Waypoint, position_at};
use crate::scene::{HashState, Outcome, StateHasher};
use crate::time::TICK;
use crate::world::{Dragging, Hit, World};
use std::sync::Arc;

/// How much of the meter fills in a second, at the end of a cone and right under its eye.
const SUSPICION_FAR: f64 = 2.0;
const SUSPICION_NEAR: f64 = 4.5;
/// How much of it empties in a second.
const CALMING: f64 = 0.3;
/// Degrees a tick.
const THIEF_TURN: f64 = 15.0;
/// Ticks between the rings round a thief who is being seen.
const WARNING_INTERVAL: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Escaped,
    Caught(Capture),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Capture {
    pub watcher: Tag,
    /// Where the watcher stood, and the point of the thief that it saw or touched.
    pub eye: DVec2,
    pub point: DVec2,
}

#[derive(Clone)]
pub struct Stealth {
    pub level: Arc<Level>,
    pub(super) world: World<Role>,
    pub(super) thief: Tag,
    guards: Vec<GuardAi>,
    pub(super) dragging: Dragging,
    /// From 0 to 1, at which the thief is caught.
    pub(super) suspicion: f64,
    ever_seen: bool,
    pub(super) ending: Option<Ending>,
    /// The world stands still through these.
    pub(super) ticks_since_ending: u32,
}

impl Stealth {
    /// A thief who is seen for this long without a break is caught.
    pub const MOST_SECONDS_SEEN: f64 = 1.0 / SUSPICION_FAR;
    /// After this long unseen, the meter is empty.
    pub const SECONDS_TO_CALM: f64 = 1.0 / CALMING;

    pub fn new(level: Arc<Level>) -> Self {
        let mut world = world_of(&level);
        let thief = spawn_thief(&mut world, &level);
        let mut guards = Vec::new();
        for guard in &level.guards {
            guards.push(GuardAi::spawn(guard, &mut world));
        }
        let mut game = Self {
            level,
            world,
            thief,
            guards,
            dragging: Dragging::default(),
            suspicion: 0.0,
            ever_seen: false,
            ending: None,
            ticks_since_ending: 0,
        };
        game.step(&Input::still(Vec::new()));
        game
    }

    pub fn step(&mut self, input: &Input) {
        drag_cameras(
            &mut self.dragging,
            &mut self.world,
            &self.level,
            &input.commands,
            |_, anywhere| anywhere,
        );
        if self.ending.is_some() {
            self.ticks_since_ending += u32::from(input.ticks());
            self.world.step(&Input {
                pace: Pace::Still,
                ..input.clone()
            });
            return;
        }
        if input.ticks() {
            self.steer_thief(input.steering());
            for guard in &mut self.guards {
                guard.steer(&mut self.world);
            }
        }
        let hits = self.world.step(input);
        self.take_loot(&hits);
        self.escape_or_be_grabbed(&hits);
        if input.ticks() {
            self.update_suspicion();
        }
    }

    fn steer_thief(&mut self, steering: DVec2) {
        let Some(mut thief) = self.world.get_mut(self.thief) else {
            return;
        };
        thief.set_velocity(steering * self.level.thief.speed);
        if steering.length() > 0.05 {
            thief.aim = thief.aim.toward(Angle::of(steering), THIEF_TURN);
            thief.appearance.mood = Mood::Moving;
        } else {
            thief.appearance.mood = Mood::Calm;
        }
    }

    fn take_loot(&mut self, hits: &[Hit<Role>]) {
        for hit in hits {
            if hit.role == Role::Loot
                && let Some(at) = self.world.remove(hit.tag)
            {
                self.world
                    .add_effect(EffectKind::Chime, at, Angle::ZERO, 1.4);
                if self.loot_left() == 0 {
                    self.calm_down(|role| role == Role::Exit, Mood::Locked);
                }
            }
        }
    }

    fn escape_or_be_grabbed(&mut self, hits: &[Hit<Role>]) {
        for hit in hits {
            match (hit.role, hit.other_role) {
                (Role::ThiefCenter, Role::Exit) if self.loot_left() == 0 => {
                    self.end(Ending::Escaped);
                }
                (Role::Thief, Role::Guard) => {
                    self.ever_seen = true;
                    self.end(Ending::Caught(Capture {
                        watcher: hit.other,
                        eye: self.world.position(hit.other).unwrap_or(hit.point),
                        point: hit.point,
                    }));
                }
                _ => {}
            }
        }
    }

    fn update_suspicion(&mut self) {
        self.ever_seen |= !self.world.sightings().is_empty();
        if self.ending.is_some() {
            return;
        }
        let Some((rate, capture)) = self.clearest_sighting() else {
            self.suspicion = (self.suspicion - CALMING * TICK).max(0.0);
            return;
        };
        if self.world.tick.is_multiple_of(WARNING_INTERVAL) || self.suspicion == 0.0 {
            let at = self.thief_at();
            self.world
                .add_effect(EffectKind::Spotted, at, Angle::ZERO, 1.2);
        }
        self.suspicion = (self.suspicion + rate * TICK).min(1.0);
        if self.suspicion == 1.0 {
            self.end(Ending::Caught(capture));
        }
    }

    /// The sighting that fills the meter fastest, with how much of it that fills in a second.
    fn clearest_sighting(&self) -> Option<(f64, Capture)> {
        let mut clearest: Option<(f64, Capture)> = None;
        for seen in self.world.sightings() {
            let watcher = self.world.get(seen.watcher)?;
            let capture = Capture {
                watcher: seen.watcher,
                eye: watcher.position(),
                point: seen.sighting.point,
            };
            let nearness = 1.0 - capture.eye.distance(capture.point) / watcher.eye?.lens.range;
            let rate = SUSPICION_FAR + (SUSPICION_NEAR - SUSPICION_FAR) * nearness;
            if clearest.is_none_or(|(fastest, _)| rate >= fastest) {
                clearest = Some((rate, capture));
            }
        }
        clearest
    }

    fn end(&mut self, ending: Ending) {
        if self.ending.is_some() {
            return;
        }
        self.ending = Some(ending);
        let effect = match ending {
            Ending::Escaped => EffectKind::Won,
            Ending::Caught(_) => EffectKind::Lost,
        };
        let at = self.thief_at();
        self.world.add_effect(effect, at, Angle::ZERO, 3.0);
        self.calm_down(
            |role| matches!(role, Role::Thief | Role::Guard),
            Mood::Moving,
        );
    }

    /// Shows as calm those of some roles that are in a `mood`.
    fn calm_down(&mut self, roles: impl Fn(Role) -> bool, mood: Mood) {
        for tag in self.world.tags_where(roles) {
            if let Some(mut entity) = self.world.get_mut(tag)
                && entity.appearance.mood == mood
            {
                entity.appearance.mood = Mood::Calm;
            }
        }
    }

    pub(super) fn loot_left(&self) -> usize {
        self.world.count(|role| role == Role::Loot)
    }

    pub fn thief_at(&self) -> DVec2 {
        self.world.position(self.thief).unwrap_or(self.level.start)
    }

    pub fn time(&self) -> f64 {
        self.world.time()
    }

    pub fn was_seen(&self) -> bool {
        self.ever_seen
    }

    pub fn is_eventful(&self) -> bool {
        self.world.is_eventful()
    }

    /// Goes up each time that a camera is changed.
    pub fn revision(&self) -> u32 {
        self.dragging.revision()
    }

    pub fn tuned_level(&self) -> Level {
        tuned_level(&self.level, &self.world)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Some(match self.ending? {
            Ending::Escaped => Outcome::Escaped {
                ticks: self.world.tick,
                unseen: !self.ever_seen,
                fair: self.revision() == 0,
            },
            Ending::Caught(_) => Outcome::Caught,
        })
    }

    pub fn memory_bytes(&self) -> usize {
        self.world.memory_bytes()
    }

    /// The input that heads straight for the next loot, or else for the exit.
    pub fn dash(&self) -> Input {
        let loot = self.world.actors().find(|actor| actor.role == Role::Loot);
        let goal = loot.map_or(self.level.exit, |loot| loot.position());
        Input::steered((goal - self.thief_at()).normalize_or_zero())
    }

    /// The input that keeps the thief on a timed path.
    pub fn follow(&self, path: &[Waypoint]) -> Input {
        let at = self.thief_at();
        let to = position_at(path, self.time() + TICK).unwrap_or(at);
        Input::steered((to - at) / (self.level.thief.speed * TICK))
    }
}

impl HashState for Stealth {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.world);
        hasher.add(&self.guards[..]);
        hasher.add(&self.suspicion);
        hasher.add(&self.ever_seen);
        hasher.add(&self.revision());
        hasher.add(&self.ending.map(|ending| ending == Ending::Escaped));
    }
}
