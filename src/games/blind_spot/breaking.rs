//! What a shell, or a drum's blast, does to each thing.

use super::bodies::{self, BREAKABLE, INTRUDERS, Order, Role, Shell};
use super::cameras::Power;
use super::room::{Cause, Death, Ending, Room};
use crate::collision::Tag;
use crate::frame::EffectKind;
use crate::geometry::{Angle, DVec2, Shape};
use crate::level::{Chassis, Circuit, Drum};
use crate::world::Hit;

/// What strikes something.
#[derive(Clone, Copy)]
struct Blow {
    order: Order,
    cause: Cause,
    direction: DVec2,
}

impl Room {
    pub(super) fn burst(&mut self, hit: &Hit<Role>, shell: Shell) {
        let Some(heading) = self.world.get(hit.tag).map(|body| body.heading) else {
            return;
        };
        self.world.remove(hit.tag);
        self.effect(EffectKind::Blast, hit.point, 0.7);
        self.effect(EffectKind::Scorch, hit.point, 0.6);
        let is_wasted = matches!(
            hit.other_role,
            Role::Wall | Role::Steel | Role::Door(_) | Role::Wreck | Role::Tank(Chassis::Great)
        );
        self.stats.wasted_shells += u32::from(is_wasted);
        let blow = Blow {
            order: shell.order,
            cause: if shell.has_ricocheted {
                Cause::Ricochet
            } else {
                Cause::Shell
            },
            direction: heading.direction(),
        };
        self.strike(hit.other, blow);
    }

    fn strike(&mut self, tag: Tag, blow: Blow) {
        let Some(struck) = self.world.get(tag) else {
            return;
        };
        let at = struck.position();
        match struck.role {
            Role::Thief => self.kill_thief(at, blow),
            Role::Echo => {
                self.world.remove(tag);
                self.effect(EffectKind::Zap, at, 1.6);
            }
            Role::Tank(Chassis::Tracked | Chassis::Turret) => self.wreck(tag),
            Role::CrackedWall => self.break_wall(tag),
            Role::Drum => self.burst_drum(tag, at, blow.order),
            Role::Generator(circuit) => self.destroy_generator(tag, at, circuit),
            Role::Rock => {
                for (lane, rock) in self.lanes.iter_mut().zip(&self.level.rocks) {
                    lane.smash(&mut self.world, rock, tag, blow.direction);
                }
            }
            _ => {}
        }
    }

    fn kill_thief(&mut self, at: DVec2, blow: Blow) {
        if self.ending.is_some() {
            return;
        }
        self.end(Ending::Killed(Death {
            order: blow.order,
            at,
            cause: blow.cause,
        }));
        self.effect(EffectKind::Hurt, at, 1.0);
        self.effect(EffectKind::Blast, at, 1.6);
    }

    fn wreck(&mut self, tag: Tag) {
        let Some(index) = self.tanks.iter().position(|tank| tank.tag == tag) else {
            return;
        };
        let chassis = self.tanks.remove(index).chassis;
        let heading = self.world.get(tag).map_or(Angle::ZERO, |tank| tank.heading);
        if let Some(at) = self.world.remove(tag) {
            self.world.spawn(bodies::wreck(at, heading, chassis));
            self.effect(EffectKind::Blast, at, chassis.radius() * 3.0);
            self.effect(EffectKind::Scorch, at, chassis.radius() * 1.7);
        }
    }

    fn break_wall(&mut self, tag: Tag) {
        /// In world units, between the heaps that a long wall leaves.
        const HEAP_SPACING: f64 = 1.0;
        const MOST_HEAPS: f64 = 6.0;
        let Some(area) = self.world.get(tag).map(|wall| wall.body.shape.bounds()) else {
            return;
        };
        self.world.remove(tag);
        let size = area.size();
        let along = if size.x > size.y { DVec2::X } else { DVec2::Y } * size;
        let heaps = (size.max_element() / HEAP_SPACING).clamp(1.0, MOST_HEAPS) as u32;
        for heap in 0..heaps {
            let share = (f64::from(heap) + 0.5) / f64::from(heaps) - 0.5;
            let at = area.center() + along * share;
            self.effect(EffectKind::Debris, at, 1.2);
            self.effect(EffectKind::Rubble, at, 0.7);
        }
    }

    /// Walls do not stop its blast.
    fn burst_drum(&mut self, tag: Tag, at: DVec2, order: Order) {
        self.world.remove(tag);
        self.effect(EffectKind::Blast, at, Drum::BLAST_RADIUS * 1.2);
        self.effect(EffectKind::Scorch, at, Drum::BLAST_RADIUS * 0.7);
        let blast = Shape::disc(at, Drum::BLAST_RADIUS);
        let bodies = self.world.bodies();
        let mut caught = Vec::new();
        for handle in bodies.overlapping(&blast, BREAKABLE | INTRUDERS) {
            caught.extend(bodies.get(handle).and_then(|body| body.tag()));
        }
        caught.sort();
        for tag in caught {
            if let Some(place) = self.world.position(tag) {
                let blow = Blow {
                    order,
                    cause: Cause::Drum,
                    direction: place - at,
                };
                self.strike(tag, blow);
            }
        }
    }

    fn destroy_generator(&mut self, tag: Tag, at: DVec2, circuit: Circuit) {
        self.world.remove(tag);
        self.effect(EffectKind::Blast, at, 2.6);
        self.effect(EffectKind::Zap, at, 2.6);
        self.effect(EffectKind::Scorch, at, 1.6);
        if !self.is_live(circuit) {
            self.cut_power(circuit);
        }
    }

    /// Whether a circuit has power. One that never had a generator has it from elsewhere.
    pub(super) fn is_live(&self, circuit: Circuit) -> bool {
        let mut generators = self.level.generators.iter();
        let has_own = generators.any(|generator| generator.circuit == circuit);
        let standing = self.world.count(|role| role == Role::Generator(circuit));
        circuit == Circuit::Mains || !has_own || standing > 0
    }

    fn cut_power(&mut self, circuit: Circuit) {
        for camera in &mut self.cameras {
            if camera.circuit == circuit {
                camera.set_power(&mut self.world, Power::Off);
            }
        }
        for door in self.world.tags_where(|role| role == Role::Door(circuit)) {
            if let Some(at) = self.world.remove(door) {
                self.effect(EffectKind::Zap, at, 1.8);
            }
        }
        let mut unshielded = Vec::new();
        for tank in &self.tanks {
            if tank.chassis == Chassis::Great && tank.circuit == circuit {
                unshielded.push(tank.tag);
            }
        }
        for tag in unshielded {
            self.wreck(tag);
        }
    }

    fn effect(&mut self, kind: EffectKind, at: DVec2, size: f64) {
        self.world.add_effect(kind, at, Angle::ZERO, size);
    }
}
