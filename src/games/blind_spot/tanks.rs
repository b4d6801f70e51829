//! What a blind tank decides. All that it knows is where the marks are.

use super::bodies::{self, COVER, Order, Role, SHELL_RADIUS, SOLID, TANKS};
use super::cameras::{Mark, SecurityCamera};
use crate::collision::Tag;
use crate::frame::{EffectKind, Mood};
use crate::geometry::{Angle, DVec2, Shape};
use crate::level::{Awake, Chassis, Circuit, Tank};
use crate::navigation::{NavPath, Traveller};
use crate::scene::{HashState, StateHasher};
use crate::time::TICK;
use crate::world::World;

// In seconds.
pub(super) const AIM_TIME: f64 = 0.6;
const RELOAD_TIME: f64 = 1.1;
// In degrees a second.
const TURRET_TURN: f64 = 300.0;
const HULL_TURN: f64 = 300.0;
// In units a second.
const CHASE_SPEED: f64 = 3.2;
const PATROL_SPEED: f64 = 1.6;
/// It is on target when its turret is within this many degrees of the mark.
const GOOD_AIM: f64 = 3.0;
/// A mark that has moved less than this, in world units, needs no new path.
const SAME_PLACE: f64 = 1.5;
/// Walls fall, and wrecks and other tanks get in the way.
const TICKS_BETWEEN_PATHS: u32 = 45;
const TICKS_BETWEEN_TRACKS: u32 = 18;

#[derive(Clone, Debug)]
pub(super) struct BlindTank {
    pub tag: Tag,
    pub chassis: Chassis,
    pub circuit: Circuit,
    pub awake: Awake,
    /// The camera whose mark it has a line of fire on.
    pub ordered_by: Option<Tag>,
    /// For how many seconds it has been on target and loaded.
    pub aimed_for: f64,
    /// The time of its last shot.
    fired_at: f64,
    /// The end of its patrol that it is making for, and the other one.
    patrol: Option<[DVec2; 2]>,
    goal: Option<DVec2>,
    path: NavPath,
}

impl BlindTank {
    pub fn spawn(world: &mut World<Role>, tank: &Tank) -> Self {
        Self {
            tag: world.spawn(bodies::tank(tank)),
            chassis: tank.chassis,
            circuit: tank.circuit,
            awake: tank.awake,
            ordered_by: None,
            aimed_for: 0.0,
            fired_at: -RELOAD_TIME,
            patrol: tank.patrol.map(|to| [to, tank.at]),
            goal: None,
            path: NavPath::default(),
        }
    }

    /// Drives, aims and fires for a step of so many seconds.
    pub fn steer(&mut self, world: &mut World<Role>, cameras: &[SecurityCamera], seconds: f64) {
        if self.awake == Awake::OnAlarm {
            return;
        }
        let marks = self.marks_to_shoot(cameras);
        let target = self.choose_target(world, &marks);
        if self.ordered_by.is_none() {
            self.aimed_for = 0.0;
        }
        self.ordered_by = target.map(|(camera, _)| camera);

        // A great tank keeps to its patrol whatever it shoots at, so that it stays in the open.
        let goal = match (self.chassis, target, marks.first()) {
            (Chassis::Turret, ..) | (Chassis::Tracked, Some(_), _) => None,
            (Chassis::Tracked, None, Some((_, mark))) => Some((mark.at, CHASE_SPEED)),
            _ => self.patrol_goal(world).map(|to| (to, PATROL_SPEED)),
        };
        self.drive(world, goal, seconds);
        if let Some((camera, mark)) = target {
            self.aim_and_fire(world, camera, mark, seconds);
        }
    }

    /// Each with its camera, the freshest first.
    fn marks_to_shoot(&self, cameras: &[SecurityCamera]) -> Vec<(Tag, Mark)> {
        let mut marks = Vec::new();
        for camera in cameras {
            if let Some(mark) = camera.mark
                && self.would_shoot(mark)
            {
                marks.push((camera.tag, mark));
            }
        }
        marks.sort_by(|(_, a), (_, b)| b.seen_at.total_cmp(&a.seen_at));
        marks
    }

    /// One that has stopped moving is worth only one shell.
    fn would_shoot(&self, mark: Mark) -> bool {
        mark.target != self.tag && (mark.is_live || mark.seen_at > self.fired_at)
    }

    /// A tank that is asleep has none.
    pub fn has_line_of_fire(&self, world: &World<Role>, to: DVec2) -> bool {
        let Some(at) = world.position(self.tag) else {
            return false;
        };
        let shell = Shape::disc(at, SHELL_RADIUS);
        self.awake == Awake::Always && !world.bodies().is_blocked(&shell, to - at, COVER)
    }

    /// Whether it can shoot a mark, or will drive to.
    pub fn is_after(&self, world: &World<Role>, mark: Mark) -> bool {
        let can_chase = self.chassis == Chassis::Tracked && self.awake == Awake::Always;
        self.would_shoot(mark) && (can_chase || self.has_line_of_fire(world, mark.at))
    }

    /// The freshest that it has a line of fire on. Of two as fresh, it stays with the one it has.
    fn choose_target(&self, world: &World<Role>, marks: &[(Tag, Mark)]) -> Option<(Tag, Mark)> {
        let mut chosen: Option<(Tag, Mark)> = None;
        for &(camera, mark) in marks {
            let is_better = match chosen {
                None => true,
                Some((_, best)) => mark.seen_at == best.seen_at && self.ordered_by == Some(camera),
            };
            if is_better && self.has_line_of_fire(world, mark.at) {
                chosen = Some((camera, mark));
            }
        }
        chosen
    }

    fn patrol_goal(&mut self, world: &World<Role>) -> Option<DVec2> {
        let ends = self.patrol.as_mut()?;
        if world.position(self.tag)?.distance(ends[0]) < 0.3 {
            ends.swap(0, 1);
        }
        Some(ends[0])
    }

    /// `goal` is a place and a speed.
    fn drive(&mut self, world: &mut World<Role>, goal: Option<(DVec2, f64)>, seconds: f64) {
        let mut velocity = DVec2::ZERO;
        if let Some((place, speed)) = goal
            && let Some(tank) = world.get(self.tag)
        {
            let traveller = Traveller::new(world.bodies(), tank, SOLID | TANKS);
            // Out of step with the others, so that no tick searches for them all.
            let is_due = (world.tick + self.tag.0 * 7).is_multiple_of(TICKS_BETWEEN_PATHS);
            if is_due || self.goal.is_none_or(|old| old.distance(place) > SAME_PLACE) {
                self.goal = Some(place);
                self.path = NavPath::find(&traveller, place);
            }
            if let Some(next) = self.path.next(&traveller) {
                velocity = ((next - traveller.at) / TICK).clamp_length_max(speed);
            }
        } else {
            self.goal = None;
        }

        let is_time_for_tracks = world.tick.is_multiple_of(TICKS_BETWEEN_TRACKS);
        let Some(mut tank) = world.get_mut(self.tag) else {
            return;
        };
        tank.set_velocity(velocity);
        if velocity == DVec2::ZERO {
            return;
        }
        let heading = tank
            .heading
            .toward(Angle::of(velocity), HULL_TURN * seconds);
        // A great tank's heading carries its ring of cameras round instead.
        if self.chassis == Chassis::Tracked {
            tank.heading = heading;
            if self.ordered_by.is_none() {
                tank.aim = tank.aim.toward(heading, TURRET_TURN * seconds);
            }
        }
        let at = tank.position();
        if is_time_for_tracks && self.chassis == Chassis::Tracked {
            world.add_effect(EffectKind::Tread, at, heading, 2.0 * self.chassis.radius());
        }
    }

    fn aim_and_fire(&mut self, world: &mut World<Role>, camera: Tag, mark: Mark, seconds: f64) {
        let now = world.time();
        let Some(mut tank) = world.get_mut(self.tag) else {
            return;
        };
        let at = tank.position();
        let wanted = Angle::of(mark.at - at);
        let aim = tank.aim.toward(wanted, TURRET_TURN * seconds);
        tank.aim = aim;
        let is_on_target = aim.turn_to(wanted).degrees().abs() < GOOD_AIM;
        if !is_on_target || now < self.fired_at + RELOAD_TIME {
            self.aimed_for = 0.0;
            return;
        }
        self.aimed_for += seconds;
        if self.aimed_for >= AIM_TIME {
            self.aimed_for = 0.0;
            self.fired_at = now;
            let order = Order {
                tank: self.tag,
                camera,
                target: mark.target,
            };
            world.spawn(bodies::shell(order, self.muzzle(at, aim), aim));
            let barrel_end = at + aim.direction() * self.chassis.radius() * 1.6;
            world.add_effect(EffectKind::Muzzle, barrel_end, aim, 1.1);
        }
    }

    /// Where a shell starts: just clear of the hull.
    pub fn muzzle(&self, at: DVec2, aim: Angle) -> DVec2 {
        at + aim.direction() * (self.chassis.radius() + SHELL_RADIUS + 0.05)
    }

    pub fn mood(&self) -> Mood {
        if self.awake == Awake::OnAlarm {
            Mood::Asleep
        } else if self.ordered_by.is_some() {
            Mood::Aiming
        } else if self.goal.is_some() && self.patrol.is_none() {
            Mood::Curious
        } else {
            Mood::Calm
        }
    }
}

impl HashState for BlindTank {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&(self.awake == Awake::Always));
        hasher.add(&self.ordered_by);
        hasher.add(&self.aimed_for);
        hasher.add(&self.fired_at);
        hasher.add(&self.patrol.map(|[next, _]| next));
        hasher.add(&self.goal);
        hasher.add(&self.path);
    }
}
