//! What an enemy tank decides. It knows only what its cone has seen, and where the player has fired from.

use super::bodies::{Role, SOLID, TANKS, drive, fire, lob};
use super::flight::is_clear;
use super::gun::Gun;
use super::model::{Model, Tactic};
use super::places::{self, Attack};
use crate::collision::{Layers, Tag};
use crate::frame::Mood;
use crate::games::aiming::lead;
use crate::geometry::{Angle, DVec2, deg};
use crate::level::Tank;
use crate::navigation::{NavPath, Traveller};
use crate::scene::{HashState, StateHasher};
use crate::time::TICK;
use crate::world::World;
use rand::RngExt;

/// After so long getting nowhere, a tank tries something else.
const JAMMED_TICKS: u32 = 24;
/// Between tries at a place that it has stopped short of.
const RETRY_TICKS: u32 = 30;
/// Spent looking round where the player was.
const SEARCH_TICKS: u32 = 130;
/// Spent behind a wall, with the drive there.
const COVER_TICKS: u32 = 110;
/// For so long it shoots at a muzzle flash, though it sees nothing there.
pub(super) const FRESH_TICKS: u32 = 210;
/// It chooses a new place to fire from when the player is this far from where it thought, in world units.
const SAME_PLACE: f64 = 3.0;
/// Its gun is on target within this many degrees.
const GOOD_AIM: f64 = 8.0;

/// Where the player was at some tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clue {
    pub at: DVec2,
    pub tick: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    Patrol,
    /// Going to a place from which to fire at a target, or firing from it.
    Attack {
        target: DVec2,
        from: DVec2,
    },
    TakeCover {
        until: u32,
    },
    /// Going to where the player was.
    Hunt,
    Search {
        until: u32,
    },
}

#[derive(Clone, Debug)]
pub(super) struct EnemyAi {
    pub tag: Tag,
    pub model: Model,
    pub gun: Gun,
    task: Task,
    path: NavPath,
    /// The latest that it knows of the player. Its turret stays on that place.
    clue: Option<Clue>,
    /// A muzzle flash that it has yet to fire at.
    flash: Option<Clue>,
    last_position: DVec2,
    pub ticks_stuck: u32,
}

impl EnemyAi {
    pub fn new(tag: Tag, model: Model) -> Self {
        Self {
            tag,
            model,
            gun: Gun::default(),
            task: Task::Patrol,
            path: NavPath::default(),
            clue: None,
            flash: None,
            last_position: DVec2::ZERO,
            ticks_stuck: 0,
        }
    }

    pub fn notice(&mut self, flash: Clue) {
        self.flash = Some(flash);
        if self.clue.is_none_or(|clue| clue.tick < flash.tick) {
            self.clue = Some(flash);
        }
    }

    /// A hit sends all but a heavy behind the nearest wall.
    pub fn flinch(&mut self, world: &World<Role>, flash: Clue) {
        self.notice(flash);
        if self.model.spec().tactic != Tactic::Advance {
            self.take_cover(world, flash.at);
        }
    }

    /// The place that it has chosen to fire from.
    pub fn firing_place(&self) -> Option<DVec2> {
        match self.task {
            Task::Attack { from, .. } => Some(from),
            _ => None,
        }
    }

    /// Drives, aims and fires for one tick. Patrols drift toward `lure`, and attacks keep away from
    /// the places that are `taken`.
    pub fn steer(&mut self, world: &mut World<Role>, lure: DVec2, taken: &[DVec2]) {
        let Some(at) = world.position(self.tag) else {
            return;
        };
        let player = self.watch(world);
        let next = self.next_corner(world);
        self.note_progress(at, next);
        if (self.ticks_stuck + 1).is_multiple_of(JAMMED_TICKS) {
            self.give_way(world);
        } else if let Some(target) = self.new_target(world, next) {
            self.attack(world, target, taken);
        } else if next.is_none() {
            self.go_on_from_arrival(world, lure);
        }
        let velocity = match next {
            Some(next) => ((next - at) / TICK).clamp_length_max(self.model.spec().speed),
            None => DVec2::ZERO,
        };
        drive(world, self.tag, velocity);
        self.work_gun(world, at, player);
    }

    /// Returns the player, if that is in sight.
    fn watch(&mut self, world: &World<Role>) -> Option<Tag> {
        let player = world.seen_by(self.tag).next()?.target;
        self.clue = Some(Clue {
            at: world.position(player)?,
            tick: world.tick,
        });
        Some(player)
    }

    /// `None` if it has arrived.
    fn next_corner(&mut self, world: &World<Role>) -> Option<DVec2> {
        let traveller = Traveller::new(world.bodies(), world.get(self.tag)?, SOLID);
        self.path.next(&traveller)
    }

    fn note_progress(&mut self, at: DVec2, next: Option<DVec2>) {
        let is_crawling = at.distance(self.last_position) < self.model.spec().speed * TICK * 0.3;
        if next.is_some() && is_crawling {
            self.ticks_stuck += 1;
        } else {
            self.ticks_stuck = 0;
        }
        self.last_position = at;
    }

    /// Where the player is thought to be, if that calls for a new attack.
    fn new_target(&self, world: &World<Role>, next: Option<DVec2>) -> Option<DVec2> {
        let clue = self.clue?;
        let tactic = self.model.spec().tactic;
        let is_fresh = clue.is_fresh(world.tick);
        let is_called_for = match self.task {
            _ if tactic == Tactic::Bombard => false,
            Task::TakeCover { until } => world.tick >= until,
            Task::Attack { target, .. } if target.distance(clue.at) > SAME_PLACE => true,
            Task::Attack { .. } if next.is_some() || !is_fresh => false,
            Task::Attack { from, .. } => {
                // A flanker never fires twice from one place.
                let has_fired = !self.gun.is_loaded(world.tick);
                // As after giving way to another tank.
                let is_astray = from.distance(self.last_position) > Tank::HULL;
                (tactic == Tactic::Flank && has_fired)
                    || (is_astray && world.tick.is_multiple_of(RETRY_TICKS))
            }
            Task::Patrol | Task::Hunt | Task::Search { .. } => is_fresh,
        };
        is_called_for.then_some(clue.at)
    }

    fn attack(&mut self, world: &World<Role>, target: DVec2, taken: &[DVec2]) {
        let attack = Attack {
            spec: self.model.spec(),
            from: self.last_position,
            target,
            taken,
        };
        let from = attack.best_place(world);
        self.task = Task::Attack { target, from };
        self.head_for(world, from, SOLID);
    }

    fn take_cover(&mut self, world: &World<Role>, threat: DVec2) {
        if let Some(place) = places::cover(world, self.last_position, threat) {
            self.task = Task::TakeCover {
                until: world.tick + COVER_TICKS,
            };
            self.head_for(world, place, SOLID);
        }
    }

    fn go_on_from_arrival(&mut self, world: &mut World<Role>, lure: DVec2) {
        let tick = world.tick;
        match (self.task, self.clue) {
            _ if self.model.spec().tactic == Tactic::Bombard => {
                self.clue = self.clue.filter(|clue| clue.is_fresh(tick));
            }
            (Task::Attack { .. }, Some(clue)) if !clue.is_fresh(tick) => {
                self.task = Task::Hunt;
                self.head_for(world, clue.at, SOLID);
            }
            (Task::Hunt, _) => {
                self.clue = None;
                self.task = Task::Search {
                    until: tick + SEARCH_TICKS,
                };
            }
            (Task::Search { until }, _) if tick >= until => self.task = Task::Patrol,
            (Task::Patrol, _) => {
                let fractions = DVec2::new(world.rng.random(), world.rng.random());
                let mut goal = world.floor.area.max() * fractions;
                if world.rng.random_bool(0.4) {
                    goal = goal.lerp(lure, 0.85);
                }
                self.head_for(world, goal, SOLID);
            }
            _ => {}
        }
    }

    /// Makes for some place nearby, going round the other tanks as if they were walls.
    fn give_way(&mut self, world: &mut World<Role>) {
        let aside = deg(world.rng.random_range(0.0..360.0)).direction() * 4.0;
        self.head_for(world, self.last_position + aside, SOLID | TANKS);
    }

    fn head_for(&mut self, world: &World<Role>, goal: DVec2, obstacles: Layers) {
        if let Some(tank) = world.get(self.tag) {
            self.path = NavPath::find(&Traveller::new(world.bodies(), tank, obstacles), goal);
        }
    }

    fn work_gun(&mut self, world: &mut World<Role>, at: DVec2, player: Option<Tag>) {
        let spec = self.model.spec();
        let target = self.target(world, at, player);
        let wanted = self.wanted_aim(world, target);
        let Some(mut tank) = world.get_mut(self.tag) else {
            return;
        };
        let aim = tank.aim.toward(wanted, spec.turret_turn);
        tank.look_toward(aim);
        if player.is_some() {
            tank.appearance.mood = Mood::Alarmed;
        } else if self.clue.is_some() || matches!(self.task, Task::Search { .. }) {
            tank.appearance.mood = Mood::Curious;
        }
        let is_on_target = aim.turn_to(wanted).degrees().abs() < GOOD_AIM;
        match target {
            Some(target) if is_on_target || spec.tactic == Tactic::Bombard => {
                if self.gun.aim(world.tick) {
                    self.shoot(world, target);
                }
            }
            _ => self.gun.lose_target(),
        }
    }

    /// What it has to shoot at: the player in plain view, or else a fresh flash within its reach.
    fn target(&self, world: &World<Role>, at: DVec2, player: Option<Tag>) -> Option<DVec2> {
        let spec = self.model.spec();
        if let Some(player) = player.and_then(|tag| world.get(tag)) {
            let offset = player.position() - at;
            return Some(match spec.tactic {
                Tactic::Snipe => at + lead(offset, player.velocity(), spec.shell_speed),
                Tactic::Flank | Tactic::Advance | Tactic::Bombard => player.position(),
            });
        }
        let flash = self.flash?;
        if spec.tactic == Tactic::Bombard {
            return Some(flash.at);
        }
        let is_worth_a_shell = flash.is_fresh(world.tick)
            && self.clue == Some(flash)
            && at.distance(flash.at) < spec.range * 1.5
            && is_clear(world, at, flash.at);
        is_worth_a_shell.then_some(flash.at)
    }

    fn wanted_aim(&self, world: &World<Role>, target: Option<DVec2>) -> Angle {
        let Some(tank) = world.get(self.tag) else {
            return Angle::ZERO;
        };
        if let Some(place) = target.or(self.clue.map(|clue| clue.at)) {
            return Angle::of(place - tank.position());
        }
        if matches!(self.task, Task::Search { .. }) {
            return tank.aim + deg(90.0);
        }
        // It scans from side to side, out of step with the others.
        let cycle = deg(f64::from(world.tick + self.tag.0 * 40) * 1.5);
        tank.heading + deg(30.0) * cycle.direction().y
    }

    fn shoot(&mut self, world: &mut World<Role>, target: DVec2) {
        let spec = self.model.spec();
        self.gun.reload_until(world.tick + spec.reload);
        self.flash = None;
        match spec.tactic {
            Tactic::Bombard => lob(world, self.last_position, target),
            Tactic::Flank | Tactic::Advance => fire(world, self.tag, self.model),
            Tactic::Snipe => {
                fire(world, self.tag, self.model);
                self.take_cover(world, target);
            }
        }
    }
}

impl Clue {
    fn is_fresh(self, tick: u32) -> bool {
        tick < self.tick + FRESH_TICKS
    }
}

impl HashState for Clue {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.at);
        hasher.add(&self.tick);
    }
}

impl HashState for EnemyAi {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.path);
        hasher.add(&self.gun);
        hasher.add(&self.clue);
        hasher.add(&self.flash);
        hasher.add(&self.last_position);
        hasher.add(&self.ticks_stuck);
        match self.task {
            Task::Patrol => hasher.add(&0),
            Task::Attack { target, from } => hasher.add(&[target, from][..]),
            Task::TakeCover { until } => hasher.add(&[1, until][..]),
            Task::Hunt => hasher.add(&2),
            Task::Search { until } => hasher.add(&[3, until][..]),
        }
    }
}
