//! The pilot's hands. It keeps to each choice for a while, so that it drives as a person does.

use super::dodge::Dangers;
use super::plan::{GOAL_REACH, Planner};
use crate::collision::{Filter, Tag};
use crate::games::aiming::lead;
use crate::games::tanks::bodies::{PLAYER, Role, SOLID, TANKS};
use crate::games::tanks::flight::Leg;
use crate::games::tanks::model::Model;
use crate::geometry::{Angle, DVec2};
use crate::input::{Button, Input};
use crate::navigation::{NavPath, Traveller};
use crate::world::{EntityRef, World};

const REPLAN_TICKS: u32 = 24;
/// The least time for which a dodge is held.
const DODGE_TICKS: u32 = 14;
/// How far the stick moves in a tick, out of 1.
const STICK_SPEED: f64 = 0.3;
/// It fires within this many degrees of its mark.
const GOOD_AIM: f64 = 4.0;
/// It takes no chance on a ricochet that would come straight back from within this, in world units.
const RICOCHET_RANGE: f64 = 7.0;

#[derive(Clone, Copy)]
struct Dodge {
    course: DVec2,
    until: u32,
}

#[derive(Clone, Default)]
pub(in crate::games::tanks) struct Pilot {
    target: Option<Tag>,
    goal: Option<DVec2>,
    path: NavPath,
    dodge: Option<Dodge>,
    stick: DVec2,
}

impl Pilot {
    /// `flash` is where it last fired from.
    pub fn input(
        &mut self,
        world: &World<Role>,
        tank: EntityRef<Role>,
        flash: Option<DVec2>,
    ) -> Input {
        let planner = Planner::new(world, tank.position(), flash);
        let traveller = Traveller::new(world.bodies(), tank, SOLID | TANKS);
        if world.tick.is_multiple_of(REPLAN_TICKS) {
            self.replan(&planner, &traveller);
        }
        let wanted = match self.path.next(&traveller) {
            Some(next) => (next - traveller.at).normalize_or_zero(),
            None => DVec2::ZERO,
        };
        let course = self.course(&Dangers::to(world, tank), wanted, world.tick);
        self.stick = self.stick.move_towards(course, STICK_SPEED);

        let mut input = Input::steered(self.stick);
        if let Some(enemy) = self.target.and_then(|tag| world.get(tag)) {
            let offset = enemy.position() - traveller.at;
            let velocity = enemy.appearance.gait.velocity;
            let aim = lead(offset, velocity, Model::Player.spec().shell_speed);
            let is_on_target = tank.aim.turn_to(Angle::of(aim)).degrees().abs() < GOOD_AIM;
            let fires = is_on_target && planner.is_worth_a_shell(&enemy) && !backfires(world, tank);
            input.pointer = Some((traveller.at + aim).into());
            input.held = input.held.with(Button::Fire, fires);
        }
        input
    }

    pub fn is_dodging(&self, tick: u32) -> bool {
        self.dodge.is_some_and(|dodge| tick < dodge.until)
    }

    fn replan(&mut self, planner: &Planner, traveller: &Traveller) {
        self.target = planner.target(self.target);
        self.goal = planner.goal(self.target, self.goal);
        self.path = match self.goal {
            Some(goal) if goal.distance(traveller.at) > GOAL_REACH => {
                NavPath::find(traveller, goal)
            }
            _ => NavPath::default(),
        };
    }

    /// The way that it wants to go, unless that is dangerous.
    fn course(&mut self, dangers: &Dangers, wanted: DVec2, tick: u32) -> DVec2 {
        if let Some(dodge) = self.dodge
            && self.is_dodging(tick)
        {
            return dodge.course;
        }
        if dangers.along(wanted) == 0.0 {
            return wanted;
        }
        let course = dangers.safest(self.stick.lerp(wanted, 0.3));
        self.dodge = Some(Dodge {
            course,
            until: tick + DODGE_TICKS,
        });
        course
    }
}

/// Whether a shell fired now would soon come back at the tank.
fn backfires(world: &World<Role>, tank: EntityRef<Role>) -> bool {
    let first = Leg::from_gun(world, tank);
    let second = first.ricochet(world, Filter::on(SOLID | PLAYER));
    first.length() < RICOCHET_RANGE && second.is_some_and(|leg| leg.struck == Some(tank.tag))
}
