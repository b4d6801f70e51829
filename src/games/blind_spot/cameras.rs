//! Cameras, and the marks that they put on what they see.

use super::bodies::{BREAKABLE, INTRUDERS, Role};
use crate::collision::{Layers, Tag};
use crate::frame::{ConeKind, EffectKind, Mood};
use crate::games::tether::lens_after_hack;
use crate::geometry::{Angle, DVec2, Segment};
use crate::lens::Lens;
use crate::level::{Awake, Camera, Circuit};
use crate::scene::{HashState, StateHasher};
use crate::world::{Blueprint, World};

// In seconds.
pub(super) const LOCK_TIME: f64 = 0.3;
pub(super) const MARK_LIFE: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Power {
    /// Until the alarm.
    Asleep,
    Hostile,
    /// The tether holds it. It marks nothing.
    Tethered,
    Hacked {
        until: f64,
    },
    Off,
}

/// Where a camera last saw its target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mark {
    pub target: Tag,
    pub at: DVec2,
    /// The time of that sighting.
    pub seen_at: f64,
    /// The target is still in sight, so the mark moves with it and guides shells.
    pub is_live: bool,
    pub is_players: bool,
}

/// A camera's hold on something that it has not yet marked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lock {
    pub target: Tag,
    /// Of sight so far.
    pub seconds: f64,
}

#[derive(Clone, Debug)]
pub(super) struct SecurityCamera {
    pub tag: Tag,
    pub power: Power,
    pub circuit: Circuit,
    pub rail: Option<Segment>,
    /// As it was built. The tether changes its width and range only until the hack ends.
    pub own_lens: Lens,
    pub lock: Option<Lock>,
    pub mark: Option<Mark>,
}

impl SecurityCamera {
    pub fn spawn(world: &mut World<Role>, camera: &Camera) -> Self {
        let blueprint = Blueprint::camera(Role::Camera, camera.at, camera.lens, INTRUDERS);
        let mut spawned = Self::new(world.spawn(blueprint), camera.circuit, camera.lens);
        spawned.rail = camera.mount;
        if camera.awake == Awake::OnAlarm {
            spawned.set_power(world, Power::Asleep);
        }
        spawned
    }

    /// One of a great tank's ring. `offset` is in the tank's own space.
    pub fn mounted(world: &mut World<Role>, tank: Tag, offset: DVec2, lens: Lens) -> Self {
        let blueprint = Blueprint::camera(Role::Camera, DVec2::ZERO, lens, INTRUDERS);
        Self::new(
            world.spawn(blueprint.attached_to(tank, offset)),
            Circuit::Mains,
            lens,
        )
    }

    fn new(tag: Tag, circuit: Circuit, own_lens: Lens) -> Self {
        Self {
            tag,
            power: Power::Hostile,
            circuit,
            rail: None,
            own_lens,
            lock: None,
            mark: None,
        }
    }

    /// It lets go of whatever it is following. Its mark stays, and fades.
    pub fn set_power(&mut self, world: &mut World<Role>, power: Power) {
        self.power = power;
        self.lock = None;
        if let Some(mark) = &mut self.mark {
            mark.is_live = false;
        }
        let Some(mut camera) = world.get_mut(self.tag) else {
            return;
        };
        let (kind, watches, mood) = match power {
            Power::Hostile => (ConeKind::Camera, INTRUDERS, Mood::Calm),
            Power::Tethered | Power::Hacked { .. } => (ConeKind::Hacked, BREAKABLE, Mood::Hacked),
            Power::Asleep | Power::Off => (ConeKind::Asleep, Layers::NONE, Mood::Asleep),
        };
        camera.appearance.mood = mood;
        if let Some(eye) = &mut camera.eye {
            eye.kind = kind;
            eye.watches = watches;
        }
    }

    /// Acts on what it saw in a step of so many seconds.
    pub fn watch(&mut self, world: &mut World<Role>, seconds: f64) {
        let now = world.time();
        if let Power::Hacked { until } = self.power
            && now >= until
        {
            self.end_hack(world);
            return;
        }
        self.mark = self.mark.filter(|mark| now - mark.seen_at < MARK_LIFE);
        if let Some(mark) = &mut self.mark {
            mark.is_live = false;
        }
        let Some(target) = self.choose_target(world) else {
            self.lock = None;
            return;
        };
        let held = self.lock.filter(|lock| lock.target == target);
        let mut seconds_held = held.map_or(0.0, |lock| lock.seconds);
        if self.power != Power::Tethered {
            seconds_held += seconds;
        }
        self.lock = Some(Lock {
            target,
            seconds: seconds_held,
        });
        // What it has marked lately it knows at once, so darting in and out gains nothing.
        let is_known = self.mark.is_some_and(|mark| mark.target == target);
        if self.power != Power::Tethered && (is_known || seconds_held >= LOCK_TIME) {
            self.put_mark_on(world, target);
        }
    }

    fn end_hack(&mut self, world: &mut World<Role>) {
        self.set_power(world, Power::Hostile);
        if let Some(mut camera) = world.get_mut(self.tag)
            && let Some(eye) = &mut camera.eye
        {
            eye.lens = lens_after_hack(eye.lens, self.own_lens);
        }
    }

    /// Whether it is working or waiting, and not on a tank.
    pub fn can_be_taken(&self, world: &World<Role>) -> bool {
        let entity = world.get(self.tag);
        self.power != Power::Off && entity.is_some_and(|entity| entity.attachment.is_none())
    }

    /// It follows one thing at a time, and stays with an intruder for as long as it sees it.
    fn choose_target(&self, world: &World<Role>) -> Option<Tag> {
        let eye = world.position(self.tag)?;
        let mut nearest = None;
        let mut nearest_distance = f64::INFINITY;
        for sighting in world.seen_by(self.tag) {
            let is_followed = self.lock.is_some_and(|lock| lock.target == sighting.target);
            if world.get(sighting.target).is_none() {
                continue;
            }
            if is_followed && self.power == Power::Hostile {
                return Some(sighting.target);
            }
            if eye.distance(sighting.point) < nearest_distance {
                nearest = Some(sighting.target);
                nearest_distance = eye.distance(sighting.point);
            }
        }
        nearest
    }

    fn put_mark_on(&mut self, world: &mut World<Role>, target: Tag) {
        let Some(at) = world.position(target) else {
            return;
        };
        let is_players = self.power != Power::Hostile;
        if !is_players && self.mark.is_none_or(|mark| mark.target != target) {
            world.add_effect(EffectKind::Spotted, at, Angle::ZERO, 1.6);
        }
        self.mark = Some(Mark {
            target,
            at,
            seen_at: world.time(),
            is_live: true,
            is_players,
        });
    }

    pub fn has_in_sight(&self, target: Tag) -> bool {
        self.mark
            .is_some_and(|mark| mark.is_live && mark.target == target)
    }
}

/// The mark of the camera with this tag.
pub(super) fn mark_of(cameras: &[SecurityCamera], tag: Tag) -> Option<Mark> {
    cameras.iter().find(|camera| camera.tag == tag)?.mark
}

impl HashState for Power {
    fn hash_state(&self, hasher: &mut StateHasher) {
        match *self {
            Power::Asleep => hasher.add(&0_u32),
            Power::Hostile => hasher.add(&1_u32),
            Power::Tethered => hasher.add(&2_u32),
            Power::Off => hasher.add(&3_u32),
            Power::Hacked { until } => hasher.add(&until),
        }
    }
}

impl HashState for SecurityCamera {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.power);
        hasher.add(&self.lock);
        hasher.add(&self.mark);
    }
}

impl HashState for Lock {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.target);
        hasher.add(&self.seconds);
    }
}

impl HashState for Mark {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.target);
        hasher.add(&self.at);
        hasher.add(&self.seen_at);
        hasher.add(&self.is_live);
    }
}
