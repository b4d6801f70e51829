//! The rules of a heist.

use super::alarm::{Alarm, Clue, Trail};
use super::cameras::drag_cameras;
use super::coin::{Coin, EARSHOT};
use super::gadgets::{Gadgets, Hand, coins_given};
use super::setup::{Role, spawn_thief, tuned_level, world_of};
use super::squad::Squad;
use super::suspicion::{CALMING, FILLING_FAR, Witness, best_witness};
use crate::collision::Tag;
use crate::frame::{EffectKind, Mood};
use crate::games::plan_pilot::{CameraPose, Seat};
use crate::games::tether::SLOW_SPEED;
use crate::geometry::{Angle, DVec2};
use crate::input::{Button, Command, Input, Pace};
use crate::level::Level;
use crate::route::{Waypoint, position_at};
use crate::scene::{HashState, Outcome, StateHasher};
use crate::time::TICK;
use crate::world::{Dragging, Hit, World};
use std::sync::Arc;

/// Degrees a tick.
const THIEF_TURN: f64 = 15.0;
/// Ticks between the rings round a thief who is being seen.
const WARNING_INTERVAL: u32 = 12;
/// Ticks between the siren's wails.
const SIREN_INTERVAL: u32 = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Escaped,
    /// The meter filled, where that raises no alarm.
    Seen(Witness),
    Grabbed(Witness),
}

/// What a full meter does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FullMeter {
    RaisesAlarm,
    EndsTheRun,
}

#[derive(Clone)]
pub struct Stealth {
    pub level: Arc<Level>,
    pub(super) world: World<Role>,
    pub(super) thief: Tag,
    pub(super) squad: Squad,
    pub(super) gadgets: Gadgets,
    /// There is some only in practice.
    pub(super) dragging: Option<Dragging>,
    /// From 0 to 1.
    pub(super) suspicion: f64,
    full_meter: FullMeter,
    pub(super) alarm: Option<Alarm>,
    pub(super) alarms_outlasted: u32,
    ever_seen: bool,
    pub(super) ending: Option<Ending>,
    /// The world stands still through these.
    pub(super) ticks_since_ending: u32,
}

impl Stealth {
    /// The meter is full once a thief has been seen for this long without a break.
    pub const MOST_SECONDS_SEEN: f64 = 1.0 / FILLING_FAR;
    /// After this long unseen, the meter is empty.
    pub const SECONDS_TO_CALM: f64 = 1.0 / CALMING;

    pub fn new(level: Arc<Level>) -> Self {
        let mut game = Self::until_alarm(level);
        if game.level.has_guards() {
            game.full_meter = FullMeter::RaisesAlarm;
        }
        game
    }

    /// The same game, but lost at the moment when an alarm would be raised.
    pub fn until_alarm(level: Arc<Level>) -> Self {
        let mut world = world_of(&level);
        let mut game = Self {
            thief: spawn_thief(&mut world, &level),
            squad: Squad::spawn(&level, &mut world),
            gadgets: Gadgets::new(&level, &world),
            level,
            world,
            dragging: None,
            suspicion: 0.0,
            full_meter: FullMeter::EndsTheRun,
            alarm: None,
            alarms_outlasted: 0,
            ever_seen: false,
            ending: None,
            ticks_since_ending: 0,
        };
        game.step(&Input::still(Vec::new()));
        game
    }

    pub fn step(&mut self, input: &Input) {
        self.practise(&input.commands);
        if self.ending.is_some() {
            self.ticks_since_ending += u32::from(input.ticks());
            self.world.step(&Input {
                pace: Pace::Still,
                ..input.clone()
            });
            return;
        }
        if !input.ticks() {
            let hits = self.world.step(input);
            self.react(&hits);
            return;
        }
        self.use_gadgets(input);
        let pace = if self.gadgets.is_tethering() {
            SLOW_SPEED
        } else {
            1.0
        };
        self.steer_thief(input);
        let trail = self.alarm.map(|alarm| alarm.trail);
        self.squad.steer(&self.level, &mut self.world, trail, pace);
        let hits = self.world.step_slowed(input, pace);
        let tripped = self.react(&hits);
        self.watch(tripped, TICK * pace);
        for coin in self.gadgets.advance(&mut self.world, TICK * pace) {
            self.land(coin);
        }
    }

    fn practise(&mut self, commands: &[Command]) {
        if self.ending.is_none() && commands.contains(&Command::Practise) {
            self.dragging.get_or_insert_default();
        }
        // While the tether is held, the wheel is its own.
        if let Some(dragging) = &mut self.dragging
            && !self.gadgets.is_tethering()
        {
            let world = &mut self.world;
            drag_cameras(dragging, world, &self.level, commands, |_, place| place);
        }
    }

    fn use_gadgets(&mut self, input: &Input) {
        let mut input = input.clone();
        if self.is_practice() {
            // The pointer drags cameras instead.
            input.held = input.held.with(Button::Click, false);
        }
        let Trail { at, heading } = self.true_trail();
        self.gadgets.obey(&input, &mut self.world, at, heading);
    }

    fn steer_thief(&mut self, input: &Input) {
        let steering = if self.gadgets.takes_the_directions() {
            DVec2::ZERO
        } else {
            input.steering()
        };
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

    /// Returns what the thief has touched that is wired to the alarm.
    fn react(&mut self, hits: &[Hit<Role>]) -> Option<Clue> {
        let mut tripped = None;
        for hit in hits {
            if hit.role == Role::Loot
                && let Some(at) = self.world.remove(hit.tag)
            {
                self.world
                    .add_effect(EffectKind::Chime, at, Angle::ZERO, 1.4);
                tripped = Some(Clue::Loot);
            }
        }
        for hit in hits {
            match (hit.role, hit.other_role) {
                (Role::ThiefCenter, Role::Exit) if self.alarm.is_some() => {
                    tripped = Some(Clue::Exit);
                }
                (Role::ThiefCenter, Role::Exit) if self.loot_left() == 0 => {
                    self.end(Ending::Escaped);
                }
                (Role::Thief, Role::Guard) => {
                    self.ever_seen = true;
                    self.end(Ending::Grabbed(Witness {
                        watcher: hit.other,
                        eye: self.world.position(hit.other).unwrap_or(hit.point),
                        point: hit.point,
                    }));
                }
                _ => {}
            }
        }
        tripped
    }

    /// Acts on what was seen or `tripped` in a step of so many seconds.
    fn watch(&mut self, tripped: Option<Clue>, seconds: f64) {
        let is_seen = !self.world.sightings().is_empty();
        self.ever_seen |= is_seen;
        if self.ending.is_some() {
            return;
        }
        if self.alarm.is_none() {
            self.update_suspicion(seconds);
        }
        let clue = tripped.or(is_seen.then_some(Clue::Sight));
        self.update_alarm(clue, seconds);
    }

    fn update_suspicion(&mut self, seconds: f64) {
        let Some((rate, witness)) = best_witness(&self.world) else {
            self.suspicion = (self.suspicion - CALMING * seconds).max(0.0);
            return;
        };
        if self.world.tick.is_multiple_of(WARNING_INTERVAL) || self.suspicion == 0.0 {
            self.add_effect_at_thief(EffectKind::Spotted, 1.2);
        }
        self.suspicion = (self.suspicion + rate * seconds).min(1.0);
        if self.suspicion < 1.0 {
            return;
        }
        match self.full_meter {
            FullMeter::EndsTheRun => self.end(Ending::Seen(witness)),
            FullMeter::RaisesAlarm => {
                self.alarm = Some(Alarm::raise(witness, self.true_trail(), self.world.tick));
                self.add_effect_at_thief(EffectKind::Hurt, 1.5);
            }
        }
    }

    fn update_alarm(&mut self, clue: Option<Clue>, seconds: f64) {
        let Some(mut alarm) = self.alarm.take() else {
            return;
        };
        match clue {
            Some(clue) => {
                if alarm.has_lost_thief() {
                    self.add_effect_at_thief(EffectKind::Spotted, 2.4);
                }
                alarm.find_thief(clue, self.true_trail());
            }
            None => alarm.go_cold(seconds, self.squad.is_searching(alarm.trail)),
        }
        let exit = self.level.exit;
        if alarm.is_over() {
            self.suspicion = 0.0;
            self.alarms_outlasted += 1;
            self.world
                .add_effect(EffectKind::AllClear, exit, Angle::ZERO, 4.0);
            return;
        }
        if (self.world.tick - alarm.began).is_multiple_of(SIREN_INTERVAL) {
            self.world
                .add_effect(EffectKind::Siren, exit, Angle::ZERO, 3.0);
        }
        self.alarm = Some(alarm);
    }

    fn land(&mut self, coin: Coin) {
        let heading = Angle::of(coin.to - coin.from);
        self.world
            .add_effect(EffectKind::Clink, coin.to, heading, EARSHOT);
        let Some(index) = self.squad.listener(&self.world, coin.to) else {
            return;
        };
        let at = coin.to;
        match &mut self.alarm {
            Some(alarm) => alarm.mislead(Trail { at, heading }),
            None => self.squad.guards[index].fetch(&self.world, at),
        }
    }

    fn end(&mut self, ending: Ending) {
        if self.ending.is_some() {
            return;
        }
        self.ending = Some(ending);
        let effect = match ending {
            Ending::Escaped => EffectKind::Won,
            Ending::Seen(_) | Ending::Grabbed(_) => EffectKind::Lost,
        };
        self.add_effect_at_thief(effect, 3.0);
        for tag in self.world.actor_tags() {
            if let Some(mut walker) = self.world.get_mut(tag)
                && walker.appearance.mood == Mood::Moving
            {
                walker.appearance.mood = Mood::Calm;
            }
        }
    }

    fn add_effect_at_thief(&mut self, kind: EffectKind, size: f64) {
        let at = self.thief_at();
        self.world.add_effect(kind, at, Angle::ZERO, size);
    }

    /// Where the thief really is, and faces.
    fn true_trail(&self) -> Trail {
        let thief = self.world.get(self.thief);
        Trail {
            at: self.thief_at(),
            heading: thief.map_or(Angle::ZERO, |thief| thief.aim),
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

    pub fn has_used_a_gadget(&self) -> bool {
        self.gadgets.charges_left < self.level.mission.charges
            || self.gadgets.coins_left < coins_given(&self.level)
    }

    /// Whether cameras can be dragged freely. Such a run counts for nothing.
    pub fn is_practice(&self) -> bool {
        self.dragging.is_some()
    }

    pub fn is_eventful(&self) -> bool {
        self.world.is_eventful()
    }

    /// Goes up each time that a camera is dragged.
    pub fn revision(&self) -> u32 {
        self.dragging.as_ref().map_or(0, Dragging::revision)
    }

    /// With its cameras as they have been dragged.
    pub fn tuned_level(&self) -> Level {
        if self.revision() == 0 {
            return Level::clone(&self.level);
        }
        tuned_level(&self.level, &self.world)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Some(match self.ending? {
            Ending::Escaped => Outcome::Escaped {
                ticks: (self.time() / TICK).round() as u32,
                unseen: !self.ever_seen && !self.has_used_a_gadget(),
                fair: !self.is_practice(),
            },
            Ending::Seen(_) | Ending::Grabbed(_) => Outcome::Caught,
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

    pub(in crate::games) fn seat(&self) -> Seat<'_> {
        let tags = self.gadgets.cameras.iter().map(|camera| camera.tag);
        Seat {
            level: &self.level,
            time: self.time(),
            thief_at: self.thief_at(),
            cameras: CameraPose::of_each(&self.world, tags),
            coin_aim: match self.gadgets.hand {
                Hand::Coin(aim) => Some(aim.target),
                Hand::Empty | Hand::Tether(_) => None,
            },
        }
    }
}

impl HashState for Stealth {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.world);
        hasher.add(&self.time());
        hasher.add(&self.squad);
        hasher.add(&self.gadgets);
        hasher.add(&self.suspicion);
        hasher.add(&self.alarm);
        hasher.add(&self.ever_seen);
        hasher.add(&self.dragging.as_ref().map(Dragging::revision));
        hasher.add(&self.ending.map(|ending| ending == Ending::Escaped));
    }
}
