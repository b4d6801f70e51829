//! The sandbox's rules, such as they are.

use super::bodies::{self, Addition, BODIES, BULLET_SPEED, Role, WALLS};
use crate::collision::Tag;
use crate::frame::{EffectKind, Floor, Ground, Mood, Setting};
use crate::geometry::{Angle, DVec2, Polygon, Rect, Shape, deg, xy};
use crate::input::{Button, Command, Input, InputPoint};
use crate::lens::Lens;
use crate::world::{Dragging, Hit, World};
use rand::RngExt;

pub(super) const SIZE: DVec2 = xy(32.0, 22.0);
/// More bodies than this and the room is too full for anything to move. Bullets may go over.
const MOST_BODIES: usize = 250;
const MOST_WITH_BULLETS: usize = 350;
/// The room that an addition is given, in world units.
const ROOM: f64 = 1.5;
const PLAYER_RELOAD_TICKS: u32 = 12;
const TANK_RELOAD_TICKS: u32 = 110;
/// The indices of the panel's controls.
const ADD: u8 = 0;
const REMOVE_NEWEST: u8 = 1;

#[derive(Clone)]
pub struct Sandbox {
    pub(super) world: World<Role>,
    pub(super) player: Tag,
    pub(super) dragging: Dragging,
    pub(super) reloaded_at: u32,
}

impl Sandbox {
    pub fn new(seed: u64) -> Self {
        let floor = Floor::new(SIZE, Ground::Room).dressed(Setting::default());
        let mut world = World::new(floor, seed);
        world.add_edges(Role::Wall, WALLS);
        let sweeping = Lens {
            sweep: deg(70.0),
            ..Lens::fixed(12.0, 125.0, 40.0)
        };
        world.spawn(bodies::camera(
            xy(6.0, 16.0),
            Lens::fixed(11.0, 320.0, 60.0),
        ));
        world.spawn(bodies::camera(xy(27.0, 4.0), sweeping));
        let player = world.spawn(bodies::player(xy(4.0, 4.0)));
        for shape in first_walls() {
            world.spawn(bodies::wall(shape));
        }
        let mut sandbox = Self {
            world,
            player,
            dragging: Dragging::default(),
            reloaded_at: 0,
        };
        for _ in 0..3 {
            sandbox.add(Addition::Tank, None);
        }
        for _ in 0..4 {
            sandbox.add(Addition::Rock, None);
        }
        sandbox.tick(&Input::still(Vec::new()));
        sandbox
    }

    pub(super) fn tick(&mut self, input: &Input) {
        self.obey_panel(input);
        self.dragging.obey(&mut self.world, &input.commands);
        if input.ticks() {
            self.steer(input);
        }
        let hits = self.world.step(input);
        if input.ticks() {
            self.react(&hits);
        }
        self.keep_on_floor();
    }

    fn obey_panel(&mut self, input: &Input) {
        for command in &input.commands {
            match *command {
                Command::Set(ADD, index) => {
                    if let Some(&addition) = Addition::ALL.get(index as usize) {
                        self.add(addition, input.pointer.map(InputPoint::at));
                    }
                }
                Command::Set(REMOVE_NEWEST, _) => {
                    let removable = |role| !matches!(role, Role::Player | Role::Bullet);
                    if let Some(newest) = self.world.tags_where(removable).pop() {
                        self.world.remove(newest);
                    }
                }
                _ => {}
            }
        }
    }

    /// Adds something at the pointer if that is over the floor, or else in a clear place.
    fn add(&mut self, addition: Addition, pointer: Option<DVec2>) {
        let floor = self.world.floor.area;
        let mut at = self.clear_place();
        if let Some(pointer) = pointer
            && floor.covers(pointer)
        {
            at = floor.grown(-ROOM).nearest(pointer);
        }
        let heading = deg(self.world.rng.random_range(0.0..360.0));
        let blueprint = match addition {
            Addition::Camera => {
                let inward = Angle::of(SIZE / 2.0 - at).wrapped();
                bodies::camera(at, Lens::fixed(8.0, inward.degrees().round(), 60.0))
            }
            Addition::Tank => bodies::tank(at, heading),
            Addition::Rock => bodies::rock(at, self.world.rng.random_range(0.6..1.4), heading),
            Addition::Crate => bodies::wooden_crate(at),
            Addition::Bullets => {
                for eighth in 0..8 {
                    self.fire(at, heading + deg(45.0 * f64::from(eighth)), 0.3);
                }
                return;
            }
        };
        if self.world.bodies().len() < MOST_BODIES {
            self.world.spawn(blueprint);
        }
    }

    /// The first clear one of twenty random places, or else the first.
    fn clear_place(&mut self) -> DVec2 {
        let inside = self.world.floor.area.grown(-ROOM);
        let rng = &mut self.world.rng;
        let places =
            [(); 20].map(|()| inside.min() + inside.size() * xy(rng.random(), rng.random()));
        let bodies = self.world.bodies();
        let is_clear = |at: &DVec2| !bodies.overlaps_any(&Shape::disc(*at, ROOM), WALLS | BODIES);
        places.into_iter().find(is_clear).unwrap_or(places[0])
    }

    /// The bullet starts `reach` from the shooter's middle.
    fn fire(&mut self, from: DVec2, aim: Angle, reach: f64) {
        let muzzle = from + aim.direction() * reach;
        if self.world.bodies().len() < MOST_WITH_BULLETS && self.world.floor.area.covers(muzzle) {
            self.world.spawn(bodies::bullet(muzzle, aim));
        }
    }

    fn steer(&mut self, input: &Input) {
        let held = self.dragging.grip().map(|grip| grip.owner);
        for tag in self.world.actor_tags() {
            let Some(mut entity) = self.world.get_mut(tag) else {
                continue;
            };
            match entity.role {
                Role::Player => self.steer_player(input),
                Role::Tank => self.steer_tank(tag),
                Role::Bullet if held == Some(tag) => entity.set_velocity(DVec2::ZERO),
                Role::Bullet => entity.set_velocity(entity.heading.direction() * BULLET_SPEED),
                Role::Rock => {
                    let velocity = entity.velocity();
                    let speed = velocity.length().clamp(1.2, 4.5);
                    entity.set_velocity(velocity.normalize_or(DVec2::X) * speed);
                    entity.heading += deg(0.5);
                }
                Role::Camera | Role::Wall => {}
            }
        }
    }

    fn steer_player(&mut self, input: &Input) {
        let Some(mut player) = self.world.get_mut(self.player) else {
            return;
        };
        let velocity = input.steering() * 6.0;
        player.set_velocity(velocity);
        if velocity == DVec2::ZERO {
            player.appearance.mood = Mood::Calm;
        } else {
            player.appearance.mood = Mood::Moving;
            player.aim = player.aim.toward(Angle::of(velocity), 15.0);
        }
        let at = player.position();
        let aim = player.aim;
        if input.held.has(Button::Fire) && self.world.tick >= self.reloaded_at {
            self.reloaded_at = self.world.tick + PLAYER_RELOAD_TICKS;
            self.fire(at, aim, 0.8);
        }
    }

    fn steer_tank(&mut self, tag: Tag) {
        let Some(mut tank) = self.world.get_mut(tag) else {
            return;
        };
        tank.set_velocity(tank.heading.direction() * 2.4);
        tank.appearance.mood = Mood::Moving;
        tank.aim += deg(0.8);
        let at = tank.position();
        let aim = tank.aim;
        if (self.world.tick + tag.0 * 53).is_multiple_of(TANK_RELOAD_TICKS) {
            self.fire(at, aim, 1.2);
        }
    }

    fn react(&mut self, hits: &[Hit<Role>]) {
        for hit in hits {
            let swerve = deg(f64::from(self.world.rng.random_range(1..4_u8)) * 90.0);
            match hit.role {
                Role::Bullet if self.world.remove(hit.tag).is_some() => {
                    let outward = Angle::of(-hit.normal);
                    self.world
                        .add_effect(EffectKind::Sparks, hit.point, outward, 0.8);
                }
                Role::Tank if hit.other_role != Role::Bullet => {
                    if let Some(mut tank) = self.world.get_mut(hit.tag)
                        && hit.normal.dot(tank.heading.direction()) > 0.3
                    {
                        tank.heading = (tank.heading + swerve).wrapped();
                    }
                }
                _ => {}
            }
        }
    }

    /// A dragged wall can squeeze a body over the edge.
    fn keep_on_floor(&mut self) {
        let floor = self.world.floor.area;
        for tag in self.world.actor_tags() {
            if let Some(mut entity) = self.world.get_mut(tag) {
                entity.set_position(floor.nearest(entity.position()));
            }
        }
    }
}

fn first_walls() -> [Shape; 3] {
    let corners = [
        xy(12.0, 2.5),
        xy(16.0, 2.5),
        xy(16.0, 5.5),
        xy(14.0, 4.0),
        xy(12.0, 5.5),
    ];
    let notched = Polygon::new(corners).expect("its edges do not cross");
    [
        Shape::disc(xy(12.5, 11.5), 1.1),
        Rect::around(xy(22.0, 10.0), xy(5.0, 1.0)).into(),
        notched.into(),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drag::{Grip, Part, Snap};
    use crate::frame::Look;
    use crate::scene::Scene;

    #[test]
    fn anything_can_be_added_dragged_and_seen() {
        for (index, look) in [(1, Look::ScoutTank), (2, Look::Rock), (3, Look::EnemyShot)] {
            let mut sandbox = Sandbox::new(1);
            sandbox.step(&Input {
                pointer: Some(xy(30.0, 20.0).into()),
                ..Input::still(vec![Command::Set(ADD, index)])
            });
            let added = sandbox.frame().things.pop().unwrap();
            assert_eq!(added.look, look);
            let grip = Grip {
                owner: added.tag,
                part: Part::Body,
            };
            sandbox.step(&Input::still(vec![
                Command::Grab(grip, added.at.into()),
                Command::DragTo(xy(7.5, 14.7).into(), Snap::Fine),
            ]));
            let seen = &sandbox.frame().cones[0].seen;
            assert!(seen.iter().any(|seen| seen.target == added.tag));
        }
    }
}
