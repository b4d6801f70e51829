//! Steering the player's tank, and moving any tank.

use super::*;

impl Tanks {
    pub(super) fn steer_player(&mut self, input: &Input) {
        let turn = input.held.axis(Button::AimRight, Button::AimLeft);
        if turn != 0.0 {
            self.aiming = Aiming::Keys;
        } else if input.held.has(Button::Click)
            || self
                .pointer
                .zip(input.pointer)
                .is_some_and(|(before, now)| before != now)
        {
            self.aiming = Aiming::Pointer;
        }
        self.pointer = input.pointer.or(self.pointer);
        let (spec, tick) = (Model::Player.spec(), self.world.tick);
        let Some(tag) = self.player else { return };
        drive(&mut self.world, tag, input.steering() * spec.speed);
        let Some(tank) = self.world.get_mut(tag) else {
            return;
        };
        let wanted = match (self.aiming, self.pointer) {
            (Aiming::Pointer, Some(pointer)) => Angle::of(pointer.at() - tank.at),
            (Aiming::Keys, _) => tank.aim + deg(turn * 3.0),
            _ => tank.heading,
        };
        tank.aim = tank.aim.toward(wanted, spec.turret);
        tank.mood = if tick < self.shielded_until {
            Mood::Shielded
        } else {
            tank.mood
        };
        if (input.held.has(Button::Fire) || input.held.has(Button::Click))
            && tick >= self.reloaded_at
        {
            self.reloaded_at = tick
                + if tick < self.rapid_until {
                    spec.reload / 2
                } else {
                    spec.reload
                };
            self.fire(tag, Model::Player);
        }
    }
}

/// Sets a tank's velocity, turns its treads that way, and leaves tracks.
pub(super) fn drive(world: &mut World<Role>, tag: Tag, velocity: DVec2) {
    let tick = world.tick;
    let Some(tank) = world.get_mut(tag) else {
        return;
    };
    let was_rolling = tank.body.velocity.length() > 0.5;
    tank.body.velocity = velocity;
    tank.mood = if velocity.length() > 0.5 {
        Mood::Moving
    } else {
        Mood::Calm
    };
    if tank.mood == Mood::Moving {
        tank.heading = tank.heading.toward(Angle::of(velocity), 12.0);
    }
    if was_rolling && (tick + tag.0).is_multiple_of(6) {
        let (at, heading) = (tank.at, tank.heading);
        world.show(EffectKind::Tread, at, heading, HULL);
    }
}
