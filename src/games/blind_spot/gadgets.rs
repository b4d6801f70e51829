//! What a press does: taking hold with the tether, or sending an echo.

use super::cameras::Power;
use super::echo::Echo;
use super::room::{Refusal, Room};
use super::tether::{Hold, Tether, camera_asked_for, is_in_reach};
use crate::geometry::DVec2;
use crate::input::{Button, Buttons, Input};

impl Room {
    pub(super) fn use_gadgets(&mut self, input: &Input) {
        let pressed = Buttons(input.held.0 & !self.held.0);
        self.held = input.held;
        if let Some(tether) = self.tether.take() {
            match tether.hold(&mut self.world, &mut self.cameras, input) {
                Hold::GoesOn(tether) => self.tether = Some(tether),
                Hold::IsUndone if !tether.is_free() => self.stats.tethers -= 1,
                Hold::IsUndone | Hold::Ends => {}
            }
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
        let Some(index) = camera_asked_for(&self.world, &self.cameras, thief, pointer) else {
            return;
        };
        let is_free = matches!(self.cameras[index].power, Power::Hacked { .. });
        if self.charges_left() == 0 && !is_free {
            self.refusal = Some((self.world.tick, Refusal::NoCharge));
        } else if is_in_reach(&self.world, &self.cameras[index], thief) {
            self.tether = Tether::attach(&mut self.world, &mut self.cameras, index, button);
            self.stats.tethers += u32::from(!is_free);
            self.refusal = None;
        } else {
            self.refusal = Some((self.world.tick, Refusal::OutOfReach));
        }
    }
}
