//! A room in play, and one tick of it.

use super::bodies::{Order, Role};
use super::cameras::{Power, SecurityCamera};
use super::echo::Echo;
use super::gadgets::Untethered;
use super::great_tank;
use super::rocks::Lane;
use super::setup::{spawn_thief, world_of};
use super::shells;
use super::tanks::BlindTank;
use crate::collision::Tag;
use crate::frame::{EffectKind, Mood};
use crate::games::tether::{SLOW_SPEED, Tether};
use crate::geometry::{Angle, DVec2};
use crate::input::{Buttons, Input};
use crate::level::{Awake, Chassis, Level};
use crate::time::TICK;
use crate::world::{Hit, World};
use std::sync::Arc;

/// The share of full speed left to a thief who is marked and still in sight.
pub(super) const DAZZLED_SPEED: f64 = 0.55;
/// Degrees a tick.
const THIEF_TURN: f64 = 15.0;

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

/// Why a press did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    NoCharge,
    OutOfReach,
    NoEcho,
}

/// What the medals and the route search ask about.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RunStats {
    pub was_marked: bool,
    pub touched_rock: bool,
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
    pub(super) cameras: Vec<SecurityCamera>,
    pub(super) tanks: Vec<BlindTank>,
    /// One for each of the level's rocks.
    pub(super) lanes: Vec<Lane>,
    pub(super) tether: Option<Tether<Untethered>>,
    /// The latest, with its tick. It is only shown.
    pub(super) refusal: Option<(u32, Refusal)>,
    pub(super) echo: Option<Echo>,
    /// In the tick before.
    pub(super) held: Buttons,
    pub(super) stats: RunStats,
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
            cameras.push(SecurityCamera::spawn(&mut world, camera));
        }
        let mut tanks = Vec::new();
        for tank in &level.tanks {
            let tank = tanks.push_mut(BlindTank::spawn(&mut world, tank));
            if tank.chassis == Chassis::Great {
                cameras.extend(great_tank::ring_of_cameras(&mut world, tank.tag));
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
            refusal: None,
            echo: None,
            held: Buttons::default(),
            stats: RunStats::default(),
            ending: None,
            alarm_at: None,
            ended_at: None,
        };
        great_tank::turn_rings(&mut room.world, &room.level, 0.0);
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
        great_tank::turn_rings(&mut self.world, &self.level, seconds);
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

    fn react(&mut self, hits: &[Hit<Role>]) {
        for hit in hits {
            match (hit.role, hit.other_role) {
                (Role::Shell(shell), Role::Steel) if !shell.has_ricocheted => {
                    shells::ricochet(&mut self.world, hit, shell);
                }
                (Role::Shell(shell), _) => self.burst(hit, shell),
                (Role::Thief, Role::Rock) => self.stats.touched_rock = true,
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
        self.stats.was_marked |= self.is_dazzled();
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

    /// Even if no camera has marked the thief yet.
    pub fn is_thief_in_sight(&self) -> bool {
        let mut locks = self.cameras.iter().filter_map(|camera| camera.lock);
        locks.any(|lock| lock.target == self.thief)
    }

    pub fn has_thief_touched_rock(&self) -> bool {
        self.stats.touched_rock
    }

    pub(super) fn is_thief_still(&self) -> bool {
        let thief = self.world.get(self.thief);
        thief.is_some_and(|thief| thief.appearance.mood == Mood::Calm)
    }

    pub(super) fn is_dazzled(&self) -> bool {
        let mut cameras = self.cameras.iter();
        cameras.any(|camera| camera.has_in_sight(self.thief))
    }

    pub(super) fn cores_left(&self) -> usize {
        self.world.count(|role| role == Role::Core)
    }

    pub(super) fn charges_left(&self) -> u32 {
        self.level.mission.charges - self.stats.tethers
    }

    pub(super) fn echoes_left(&self) -> u32 {
        self.level.mission.echoes - self.stats.echoes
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
