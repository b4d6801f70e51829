//! A room in play, and one tick of it.

use super::bodies::{Order, Role};
use super::cameras::{Power, Watcher};
use super::echo::Echo;
use super::rocks::Lane;
use super::setup::{spawn_thief, world_of};
use super::shells;
use super::tanks::BlindTank;
use super::tether::{SLOW_SPEED, Tether};
use crate::collision::Tag;
use crate::frame::{EffectKind, Mood};
use crate::geometry::{Angle, DVec2, deg};
use crate::input::{Button, Buttons, Input};
use crate::lens::Lens;
use crate::level::{Awake, Chassis, Level};
use crate::time::TICK;
use crate::world::{Hit, World};
use std::sync::Arc;

/// The share of full speed left to a thief who is marked and still in sight.
pub(super) const DAZZLED_SPEED: f64 = 0.55;
/// Degrees a tick.
const THIEF_TURN: f64 = 15.0;

const RING_CAMERAS: u32 = 3;
const RING_LENS: Lens = Lens::fixed(7.5, 0.0, 46.0);
/// In degrees a second. It turns this much faster for each generator that is lost.
const RING_TURN: f64 = 14.0;
const RING_TURN_GAIN: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Escaped,
    Killed(Death),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Death {
    pub order: Order,
    pub at: DVec2,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Shell,
    Ricochet,
    Drum,
}

/// What the medals ask about.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Record {
    pub was_marked: bool,
    pub tethers: u32,
    pub echoes: u32,
    pub wasted_shells: u32,
}

#[derive(Clone)]
pub struct Room {
    pub(super) level: Arc<Level>,
    pub(super) world: World<Role>,
    pub(super) thief: Tag,
    /// The level's own come first, in its order.
    pub(super) cameras: Vec<Watcher>,
    pub(super) tanks: Vec<BlindTank>,
    /// One for each of the level's rocks.
    pub(super) lanes: Vec<Lane>,
    pub(super) tether: Option<Tether>,
    pub(super) echo: Option<Echo>,
    /// In the tick before.
    pub(super) held: Buttons,
    pub(super) record: Record,
    pub(super) ending: Option<Ending>,
    /// The world's time at which the alarm sounded, and at which the run ended.
    pub(super) alarm_at: Option<f64>,
    pub(super) ended_at: Option<f64>,
}

impl Room {
    pub fn new(level: Arc<Level>) -> Self {
        let mut world = world_of(&level);
        let mut cameras = Vec::new();
        for camera in &level.cameras {
            cameras.push(Watcher::spawn(&mut world, camera));
        }
        let mut tanks = Vec::new();
        for tank in &level.tanks {
            let tank = tanks.push_mut(BlindTank::spawn(&mut world, tank));
            if tank.chassis == Chassis::Great {
                cameras.extend(ring_of_cameras(&mut world, tank.tag));
            }
        }
        let mut lanes = Vec::new();
        for rock in &level.rocks {
            lanes.push(Lane::spawn(&mut world, rock));
        }
        let mut room = Self {
            thief: spawn_thief(&mut world, &level),
            level,
            world,
            cameras,
            tanks,
            lanes,
            tether: None,
            echo: None,
            held: Buttons::default(),
            record: Record::default(),
            ending: None,
            alarm_at: None,
            ended_at: None,
        };
        room.turn_rings(0.0);
        room.step(&Input::still(Vec::new()));
        room
    }

    pub fn step(&mut self, input: &Input) {
        if !input.ticks() || self.ending.is_some() {
            // After the ending no time passes, but effects play out.
            self.world.step_slowed(input, 0.0);
            return;
        }
        self.use_gadgets(input);
        let speed = if self.tether.is_some() {
            SLOW_SPEED
        } else {
            1.0
        };
        self.steer(input, TICK * speed);
        let hits = self.world.step_slowed(input, speed);
        self.react(&hits);
        self.watch(TICK * speed);
    }

    fn use_gadgets(&mut self, input: &Input) {
        let pressed = Buttons(input.held.0 & !self.held.0);
        self.held = input.held;
        if let Some(tether) = self.tether {
            self.tether = tether.hold(&mut self.world, &mut self.cameras, input);
            return;
        }
        if self.charges_left() > 0 {
            let thief = self.thief_at();
            self.tether = Tether::attach(&mut self.world, &mut self.cameras, thief, input, pressed);
            self.record.tethers += u32::from(self.tether.is_some());
        }
        if pressed.has(Button::AimRight) && self.echoes_left() > 0 && self.echo.is_none() {
            self.echo = Echo::send(&mut self.world, self.thief);
            self.record.echoes += 1;
        }
    }

    /// Sets every velocity for a step of so many seconds.
    fn steer(&mut self, input: &Input, seconds: f64) {
        self.steer_thief(input);
        self.echo = self.echo.and_then(|echo| echo.steer(&mut self.world));
        for (lane, rock) in self.lanes.iter_mut().zip(&self.level.rocks) {
            lane.steer(&mut self.world, rock, seconds);
        }
        shells::guide(&mut self.world, &self.cameras, seconds);
        for tank in &mut self.tanks {
            tank.steer(&mut self.world, &self.cameras, seconds);
        }
        self.turn_rings(seconds);
    }

    /// A thief who holds the tether stands still.
    fn steer_thief(&mut self, input: &Input) {
        let steering = match self.tether {
            Some(_) => DVec2::ZERO,
            None => input.steering(),
        };
        let mut speed = self.level.thief.speed;
        if self.is_dazzled() {
            speed *= DAZZLED_SPEED;
        }
        let Some(mut thief) = self.world.get_mut(self.thief) else {
            return;
        };
        thief.set_velocity(steering * speed);
        if steering.length() > 0.05 {
            thief.aim = thief.aim.toward(Angle::of(steering), THIEF_TURN);
            thief.appearance.mood = Mood::Moving;
        } else {
            thief.appearance.mood = Mood::Calm;
        }
    }

    /// Turns each great tank's deck, with the cameras on it looking outward.
    fn turn_rings(&mut self, seconds: f64) {
        let standing = self.world.count(|role| matches!(role, Role::Generator(_)));
        let lost = self.level.generators.len() - standing;
        let turn = deg((RING_TURN + RING_TURN_GAIN * lost as f64) * seconds);
        for tank in &self.tanks {
            if tank.chassis == Chassis::Great
                && let Some(mut deck) = self.world.get_mut(tank.tag)
            {
                deck.heading += turn;
            }
        }
        for camera in &self.cameras {
            if let Some(mount) = self.world.get(camera.tag).and_then(|eye| eye.attachment)
                && let Some(heading) = self.world.get(mount.parent).map(|deck| deck.heading)
                && let Some(mut eye) = self.world.get_mut(camera.tag)
            {
                eye.look_toward(heading + Angle::of(mount.offset));
            }
        }
    }

    fn react(&mut self, hits: &[Hit<Role>]) {
        for hit in hits {
            match (hit.role, hit.other_role) {
                (Role::Shell(shell), Role::Steel) if !shell.has_ricocheted => {
                    shells::ricochet(&mut self.world, hit, shell);
                }
                (Role::Shell(shell), _) => self.burst(hit, shell),
                (Role::ThiefCenter, Role::Core) => self.take_core(hit.other),
                (Role::ThiefCenter, Role::Airlock) if self.cores_left() == 0 => {
                    self.end(Ending::Escaped);
                }
                _ => {}
            }
        }
    }

    fn watch(&mut self, seconds: f64) {
        for camera in &mut self.cameras {
            camera.watch(&mut self.world, seconds);
        }
        self.record.was_marked |= self.is_dazzled();
    }

    fn take_core(&mut self, core: Tag) {
        let Some(at) = self.world.remove(core) else {
            return;
        };
        self.world
            .add_effect(EffectKind::Chime, at, Angle::ZERO, 1.4);
        if self.alarm_at.is_none() {
            self.sound_alarm();
        }
        if self.cores_left() == 0 {
            for tag in self.world.tags_where(|role| role == Role::Airlock) {
                if let Some(mut airlock) = self.world.get_mut(tag) {
                    airlock.appearance.mood = Mood::Calm;
                }
            }
        }
    }

    fn sound_alarm(&mut self) {
        self.alarm_at = Some(self.world.time());
        let mut woken = Vec::new();
        for camera in &mut self.cameras {
            if camera.power == Power::Asleep {
                camera.set_power(&mut self.world, Power::Hostile);
                woken.push(camera.tag);
            }
        }
        for tank in &mut self.tanks {
            if tank.awake == Awake::OnAlarm {
                tank.awake = Awake::Always;
                woken.push(tank.tag);
            }
        }
        for tag in woken {
            if let Some(at) = self.world.position(tag) {
                self.world
                    .add_effect(EffectKind::Spotted, at, Angle::ZERO, 3.0);
            }
        }
    }

    pub fn thief_at(&self) -> DVec2 {
        match self.ending {
            Some(Ending::Killed(death)) => death.at,
            _ => self.world.position(self.thief).unwrap_or(self.level.start),
        }
    }

    pub fn time(&self) -> f64 {
        self.ended_at.unwrap_or(self.world.time())
    }

    pub(super) fn is_dazzled(&self) -> bool {
        let mut cameras = self.cameras.iter();
        cameras.any(|camera| camera.has_in_sight(self.thief))
    }

    pub(super) fn cores_left(&self) -> usize {
        self.world.count(|role| role == Role::Core)
    }

    pub(super) fn charges_left(&self) -> u32 {
        self.level.mission.charges - self.record.tethers
    }

    pub(super) fn echoes_left(&self) -> u32 {
        self.level.mission.echoes - self.record.echoes
    }

    pub(super) fn end(&mut self, ending: Ending) {
        if self.ending.is_some() {
            return;
        }
        let at = self.thief_at();
        self.ending = Some(ending);
        self.ended_at = Some(self.world.time());
        let effect = match ending {
            Ending::Escaped => EffectKind::Won,
            Ending::Killed(_) => EffectKind::Lost,
        };
        self.world.add_effect(effect, at, Angle::ZERO, 3.0);
        if let Some(mut thief) = self.world.get_mut(self.thief) {
            thief.appearance.mood = Mood::Calm;
        }
    }
}

fn ring_of_cameras(world: &mut World<Role>, tank: Tag) -> Vec<Watcher> {
    let mut ring = Vec::new();
    for index in 0..RING_CAMERAS {
        let outward = deg(360.0 * f64::from(index) / f64::from(RING_CAMERAS)).direction();
        let offset = outward * Chassis::Great.radius() * 0.95;
        ring.push(Watcher::mounted(world, tank, offset, RING_LENS));
    }
    ring
}
