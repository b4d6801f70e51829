//! What a press does: taking hold with the tether, or aiming and throwing a coin.

use super::coin::{Coin, CoinAim};
use super::setup::{Role, THIEF};
use crate::collision::{Layers, Tag};
use crate::frame::{ConeKind, EffectKind, Mood};
use crate::games::tether::{
    HACK_TIME, Hold, Target, Tether, camera_asked_for, is_in_reach, lens_after_hack,
};
use crate::geometry::{Angle, DVec2};
use crate::input::{Button, Buttons, Input};
use crate::lens::Lens;
use crate::level::Level;
use crate::scene::{HashState, StateHasher};
use crate::world::World;

/// The time until which a camera is hacked, if it is.
type Hack = Option<f64>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Hand {
    Empty,
    Tether(Tether<Hack>),
    Coin(CoinAim),
}

/// Why a press did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    NoCharge,
    OutOfReach,
    NoCoin,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct HackableCamera {
    pub tag: Tag,
    /// As the tether found it. Its width and range come back when the hack ends.
    pub own_lens: Lens,
    pub hacked_until: Hack,
}

#[derive(Clone)]
pub(super) struct Gadgets {
    pub hand: Hand,
    pub charges_left: u32,
    pub coins_left: u32,
    /// In the level's order.
    pub cameras: Vec<HackableCamera>,
    pub thrown: Vec<Coin>,
    /// The latest, with its tick. It is only shown.
    pub refusal: Option<(u32, Refusal)>,
    /// In the tick before.
    held: Buttons,
}

/// None, if there is nobody to hear one.
pub(super) fn coins_given(level: &Level) -> u32 {
    if level.has_guards() {
        level.mission.coins
    } else {
        0
    }
}

impl Gadgets {
    pub fn new(level: &Level, world: &World<Role>) -> Self {
        let tags = world.tags_where(|role| role == Role::Camera);
        let mut cameras = Vec::new();
        for (tag, camera) in tags.into_iter().zip(&level.cameras) {
            cameras.push(HackableCamera {
                tag,
                own_lens: camera.lens,
                hacked_until: None,
            });
        }
        Self {
            hand: Hand::Empty,
            charges_left: level.mission.charges,
            coins_left: coins_given(level),
            cameras,
            thrown: Vec::new(),
            refusal: None,
            held: Buttons::default(),
        }
    }

    pub fn is_tethering(&self) -> bool {
        matches!(self.hand, Hand::Tether(_))
    }

    /// Whether the directions work a gadget, and so not the thief's feet.
    pub fn takes_the_directions(&self) -> bool {
        match self.hand {
            Hand::Empty => false,
            Hand::Tether(_) => true,
            Hand::Coin(aim) => aim.is_by_keys(),
        }
    }

    /// `facing` is the way that the `thief` faces.
    pub fn obey(&mut self, input: &Input, world: &mut World<Role>, thief: DVec2, facing: Angle) {
        let pressed = Buttons(input.held.0 & !self.held.0);
        self.held = input.held;
        match self.hand {
            Hand::Tether(tether) => self.hold_tether(tether, input, world),
            Hand::Coin(aim) => self.hold_coin(aim, input, world, thief),
            Hand::Empty if pressed.has(Button::Fire) => {
                if let Some(index) = self.camera_asked_for(world, thief, None) {
                    self.try_tether(index, Button::Fire, world, thief);
                }
            }
            Hand::Empty if pressed.has(Button::AimRight) => {
                self.try_coin(CoinAim::ahead(thief, facing), world);
            }
            Hand::Empty => {
                if pressed.has(Button::Click)
                    && let Some(pointer) = input.pointer
                {
                    self.press_on(pointer.at(), world, thief);
                }
            }
        }
    }

    /// A press on a camera or its cone is for the tether, unless only coins are left.
    fn press_on(&mut self, pointer: DVec2, world: &mut World<Role>, thief: DVec2) {
        match self.camera_asked_for(world, thief, Some(pointer)) {
            Some(index) if self.can_pay_for(index) || self.coins_left == 0 => {
                self.try_tether(index, Button::Click, world, thief);
            }
            _ if self.coins_left > 0 => self.hand = Hand::Coin(CoinAim::at_pointer(pointer)),
            _ => {}
        }
    }

    fn camera_asked_for(
        &self,
        world: &World<Role>,
        thief: DVec2,
        pointer: Option<DVec2>,
    ) -> Option<usize> {
        let tags = self.cameras.iter().map(|camera| camera.tag);
        camera_asked_for(world, tags.enumerate(), thief, pointer)
    }

    /// A camera that is still hacked can be taken again for nothing, but stays hacked no longer.
    fn can_pay_for(&self, index: usize) -> bool {
        self.charges_left > 0 || self.cameras[index].hacked_until.is_some()
    }

    fn try_tether(&mut self, index: usize, button: Button, world: &mut World<Role>, thief: DVec2) {
        let tag = self.cameras[index].tag;
        if !self.can_pay_for(index) {
            self.refusal = Some((world.tick, Refusal::NoCharge));
            return;
        }
        if !is_in_reach(world, tag, thief) {
            self.refusal = Some((world.tick, Refusal::OutOfReach));
            return;
        }
        let camera = &mut self.cameras[index];
        let hack = camera.hacked_until.take();
        if hack.is_none()
            && let Some(eye) = world.get(tag).and_then(|entity| entity.eye)
        {
            camera.own_lens = eye.lens;
            self.charges_left -= 1;
        }
        let rail = None;
        if let Some(tether) = Tether::attach(world, Target { index, tag, rail }, button, hack) {
            self.hand = Hand::Tether(tether);
            self.refusal = None;
            camera.blind(world);
        }
    }

    fn hold_tether(&mut self, mut tether: Tether<Hack>, input: &Input, world: &mut World<Role>) {
        let camera = &mut self.cameras[tether.target.index];
        self.hand = Hand::Empty;
        match (tether.hold(world, input), tether.old_state) {
            (Hold::GoesOn, _) => self.hand = Hand::Tether(tether),
            (_, Some(until)) => camera.hacked_until = Some(until),
            (Hold::Ends, None) => camera.hacked_until = Some(world.time() + HACK_TIME),
            (Hold::IsUndone, None) => {
                camera.recover(world);
                self.charges_left += 1;
            }
        }
    }

    fn try_coin(&mut self, aim: CoinAim, world: &World<Role>) {
        if self.coins_left == 0 {
            self.refusal = Some((world.tick, Refusal::NoCoin));
        } else {
            self.hand = Hand::Coin(aim);
        }
    }

    fn hold_coin(&mut self, mut aim: CoinAim, input: &Input, world: &mut World<Role>, from: DVec2) {
        if input.held.has(aim.button) {
            aim.follow(input, from);
            self.hand = Hand::Coin(aim);
            return;
        }
        self.hand = Hand::Empty;
        if let Some(to) = aim.landing(world, from) {
            self.coins_left -= 1;
            self.thrown.push(Coin { from, to, age: 0.0 });
            world.add_effect(EffectKind::Toss, from, Angle::of(to - from), 1.0);
        }
    }

    /// Lets some seconds go by. Returns the coins that have landed in them.
    pub fn advance(&mut self, world: &mut World<Role>, seconds: f64) -> Vec<Coin> {
        let now = world.time();
        for camera in &mut self.cameras {
            if camera.hacked_until.is_some_and(|until| now >= until) {
                camera.recover(world);
            }
        }
        let mut landed = Vec::new();
        for coin in &mut self.thrown {
            if coin.fly(seconds) {
                landed.push(*coin);
            }
        }
        landed
    }
}

impl HackableCamera {
    fn blind(&self, world: &mut World<Role>) {
        if let Some(mut camera) = world.get_mut(self.tag) {
            camera.appearance.mood = Mood::Hacked;
            if let Some(eye) = &mut camera.eye {
                eye.kind = ConeKind::Hacked;
                eye.watches = Layers::NONE;
            }
        }
    }

    fn recover(&mut self, world: &mut World<Role>) {
        self.hacked_until = None;
        if let Some(mut camera) = world.get_mut(self.tag) {
            camera.appearance.mood = Mood::Calm;
            if let Some(eye) = &mut camera.eye {
                eye.kind = ConeKind::Camera;
                eye.watches = THIEF;
                eye.lens = lens_after_hack(eye.lens, self.own_lens);
            }
        }
    }
}

impl HashState for Gadgets {
    fn hash_state(&self, hasher: &mut StateHasher) {
        match &self.hand {
            Hand::Empty => {}
            Hand::Tether(tether) => hasher.add(tether),
            Hand::Coin(aim) => hasher.add(aim),
        }
        hasher.add(&[self.charges_left, self.coins_left, u32::from(self.held.0)][..]);
        hasher.add(&self.thrown[..]);
        for camera in &self.cameras {
            hasher.add(&camera.hacked_until);
        }
    }
}
