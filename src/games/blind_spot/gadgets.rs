//! What a press does: taking hold with the tether, or sending an echo.

use super::cameras::{Lock, Power};
use super::echo::Echo;
use super::room::{Refusal, Room};
use crate::games::tether::{HACK_TIME, Hold, Target, Tether, camera_asked_for, is_in_reach};
use crate::geometry::DVec2;
use crate::input::{Button, Buttons, Input};
use crate::scene::{HashState, StateHasher};

/// As a camera was before the tether took it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Untethered {
    power: Power,
    /// It is put back too, or tapping would keep a camera from ever marking.
    lock: Option<Lock>,
}

impl Untethered {
    /// A camera that is still hacked can be taken again for nothing, but stays hacked no longer.
    fn charges_to_take(self) -> u32 {
        u32::from(!matches!(self.power, Power::Hacked { .. }))
    }
}

impl Room {
    pub(super) fn use_gadgets(&mut self, input: &Input) {
        let pressed = Buttons(input.held.0 & !self.held.0);
        self.held = input.held;
        if let Some(tether) = self.tether.take() {
            self.hold_tether(tether, input);
            return;
        }
        if pressed.has(Button::Fire) {
            self.try_tether(Button::Fire, None);
        } else if pressed.has(Button::Click)
            && let Some(pointer) = input.pointer
        {
            self.try_tether(Button::Click, Some(pointer.at()));
        }
        if pressed.has(Button::AimRight) {
            self.try_echo();
        }
    }

    /// A new one takes the place of one that has stopped.
    fn try_echo(&mut self) {
        if self.echoes_left() == 0 {
            self.refusal = Some((self.world.tick, Refusal::NoEcho));
            return;
        }
        if let Some(old) = self.echo {
            if !old.has_stopped(self.time()) {
                return;
            }
            old.fade(&mut self.world);
        }
        self.echo = Echo::send(&mut self.world, self.thief);
        self.stats.echoes += 1;
    }

    fn try_tether(&mut self, button: Button, pointer: Option<DVec2>) {
        let thief = self.thief_at();
        let cameras = self.cameras.iter().enumerate();
        let takeable = cameras
            .filter(|(_, camera)| camera.can_be_taken(&self.world))
            .map(|(index, camera)| (index, camera.tag));
        let Some(index) = camera_asked_for(&self.world, takeable, thief, pointer) else {
            return;
        };
        let charges_left = self.charges_left();
        let camera = &mut self.cameras[index];
        let before = Untethered {
            power: camera.power,
            lock: camera.lock,
        };
        if charges_left < before.charges_to_take() {
            self.refusal = Some((self.world.tick, Refusal::NoCharge));
        } else if is_in_reach(&self.world, camera.tag, thief) {
            let target = Target {
                index,
                tag: camera.tag,
                rail: camera.rail,
            };
            camera.set_power(&mut self.world, Power::Tethered);
            self.tether = Tether::attach(&mut self.world, target, button, before);
            self.stats.tethers += before.charges_to_take();
            self.refusal = None;
        } else {
            self.refusal = Some((self.world.tick, Refusal::OutOfReach));
        }
    }

    fn hold_tether(&mut self, mut tether: Tether<Untethered>, input: &Input) {
        let camera = &mut self.cameras[tether.target.index];
        if camera.power != Power::Tethered {
            return;
        }
        let before = tether.old_state;
        match tether.hold(&mut self.world, input) {
            Hold::GoesOn => self.tether = Some(tether),
            Hold::Ends => {
                let until = match before.power {
                    Power::Hacked { until } => until,
                    _ => self.world.time() + HACK_TIME,
                };
                camera.set_power(&mut self.world, Power::Hacked { until });
            }
            Hold::IsUndone => {
                camera.set_power(&mut self.world, before.power);
                camera.lock = before.lock;
                self.stats.tethers -= before.charges_to_take();
            }
        }
    }
}

impl HashState for Untethered {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.power);
        hasher.add(&self.lock);
    }
}
