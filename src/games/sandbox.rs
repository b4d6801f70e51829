//! The sandbox: everything in one room, all colliding, all watched and all draggable.

use crate::collision::{Layers, Response, Tag};
use crate::drag::{Grip, Part};
use crate::frame::{
    Control, EffectKind, Floor, Frame, Ground, Hint, Hud, Ink, Look, Mood, Panel, PanelLine, Stat,
};
use crate::geometry::{Angle, DVec2, Polygon, Rect, Shape, deg, xy};
use crate::input::{Button, Command, Input, InputPoint};
use crate::lens::Lens;
use crate::scene::{Scene, ScriptAction, script_input};
use crate::world::{Dragging, Entity, Hit, World};
use rand::RngExt;

const WALLS: Layers = Layers::bit(0);
const BODIES: Layers = Layers::bit(1);
const BULLETS: Layers = Layers::bit(2);
const SIZE: DVec2 = xy(32.0, 22.0);
/// More than this and the room is too full for anything to move.
const MOST: usize = 250;
const BULLET_SPEED: f64 = 11.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Edge,
    Player,
    Camera,
    Tank,
    Rock,
    Bullet,
    Wall,
}

const DROPS: [(Role, &str); 5] = [
    (Role::Camera, "1 Camera"),
    (Role::Tank, "2 Tank"),
    (Role::Rock, "3 Rock"),
    (Role::Bullet, "4 Bullets"),
    (Role::Wall, "5 Wall"),
];

#[derive(Clone)]
pub struct Sandbox {
    world: World<Role>,
    player: Tag,
    dragging: Dragging,
    reloaded_at: u32,
}

fn draggable(role: Role) -> bool {
    role != Role::Edge
}

impl Sandbox {
    pub fn new(seed: u64) -> Self {
        let mut world = World::new(Floor::new(SIZE, Ground::Room), seed, Role::Edge, WALLS);
        for (at, lens) in [
            (xy(6.0, 16.0), Lens::fixed(11.0, 320.0, 60.0)),
            (
                xy(27.0, 4.0),
                Lens {
                    sweep: deg(70.0),
                    ..Lens::fixed(12.0, 125.0, 40.0)
                },
            ),
        ] {
            world.spawn(Entity::camera(Role::Camera, at, lens, BODIES | BULLETS));
        }
        let player = Entity::round(Role::Player, Look::Thief, BODIES, 0.5, xy(4.0, 4.0));
        let player = world.spawn(player.with(Response::Slide, WALLS | BODIES));
        let notch = [
            xy(-2.0, -1.5),
            xy(2.0, -1.5),
            xy(2.0, 1.5),
            xy(0.0, 0.0),
            xy(-2.0, 1.5),
        ];
        let walls = [
            (Shape::disc(DVec2::ZERO, 1.1), xy(12.5, 11.5)),
            (
                Rect::around(DVec2::ZERO, xy(5.0, 1.0)).into(),
                xy(22.0, 10.0),
            ),
        ];
        for (shape, at) in walls
            .into_iter()
            .chain(Polygon::new(notch).map(|notch| (notch.into(), xy(14.0, 4.0))))
        {
            world.spawn(Entity::new(Role::Wall, Look::Wall, WALLS, shape, at));
        }
        let mut sandbox = Self {
            world,
            player,
            dragging: Dragging::default(),
            reloaded_at: 0,
        };
        for role in [
            Role::Tank,
            Role::Tank,
            Role::Tank,
            Role::Rock,
            Role::Rock,
            Role::Rock,
            Role::Rock,
        ] {
            sandbox.drop_in(role, None);
        }
        sandbox.step(&Input::still(Vec::new()));
        sandbox
    }

    /// Adds something at the pointer if that is over the floor, or else in a clear place.
    fn drop_in(&mut self, role: Role, pointer: Option<DVec2>) {
        let (world, inside) = (
            &mut self.world,
            Rect::spanning(DVec2::ZERO, SIZE).grown(-1.5),
        );
        let taken = world.obstacles(WALLS | BODIES);
        let tries: Vec<DVec2> = (0..20)
            .map(|_| inside.min() + inside.size() * xy(world.rng.random(), world.rng.random()))
            .collect();
        let clear = tries
            .iter()
            .find(|at| !taken.hit(&Shape::disc(**at, 1.5)))
            .unwrap_or(&tries[0]);
        let at = pointer
            .filter(|at| world.floor.area.covers(*at))
            .map_or(*clear, |at| inside.nearest(at));
        let heading = deg(world.rng.random_range(0.0..360.0));
        let entity = match role {
            Role::Camera => Entity::camera(
                role,
                at,
                Lens::fixed(
                    8.0,
                    Angle::of(SIZE / 2.0 - at).wrapped().degrees().round(),
                    60.0,
                ),
                BODIES | BULLETS,
            ),
            Role::Tank => {
                let hull = Rect::around(DVec2::ZERO, DVec2::splat(1.4));
                Entity::new(role, Look::ScoutTank, BODIES, hull, at)
                    .facing(deg((heading.degrees() / 90.0).round() * 90.0))
                    .with(Response::Slide, WALLS | BODIES)
            }
            Role::Rock => {
                let rock = Entity::round(
                    role,
                    Look::Rock,
                    BODIES,
                    world.rng.random_range(0.6..1.4),
                    at,
                );
                rock.moving(heading.direction() * 2.5)
                    .with(Response::Bounce, WALLS | BODIES)
            }
            Role::Bullet => {
                return (0..8).for_each(|eighth| {
                    self.fire(at, heading + deg(45.0 * f64::from(eighth)), 0.3)
                });
            }
            Role::Wall | Role::Edge | Role::Player => Entity::new(
                Role::Wall,
                Look::Crate,
                WALLS,
                Rect::around(DVec2::ZERO, xy(2.0, 2.0)),
                at,
            ),
        };
        if world.all().count() < MOST {
            world.spawn(entity);
        }
    }

    fn fire(&mut self, from: DVec2, aim: Angle, clear_of: f64) {
        let muzzle = from + aim.direction() * clear_of;
        if self.world.all().count() < MOST + 100 && self.world.floor.area.covers(muzzle) {
            let bullet = Entity::round(Role::Bullet, Look::EnemyShot, BULLETS, 0.1, muzzle)
                .facing(aim)
                .moving(aim.direction() * BULLET_SPEED);
            self.world
                .spawn(bullet.with(Response::Stop, WALLS | BODIES | BULLETS));
        }
    }

    fn steer(&mut self, input: &Input) {
        let (tick, held) = (self.world.tick, self.dragging.grip().map(|grip| grip.owner));
        let mut shots = Vec::new();
        for entity in self.world.all_mut() {
            let velocity = &mut entity.body.velocity;
            match entity.role {
                Role::Bullet if held == Some(entity.tag) => *velocity = DVec2::ZERO,
                Role::Bullet => *velocity = entity.heading.direction() * BULLET_SPEED,
                Role::Player => {
                    *velocity = input.steering() * 6.0;
                    entity.mood = if *velocity == DVec2::ZERO {
                        Mood::Calm
                    } else {
                        Mood::Moving
                    };
                    entity.aim = if entity.mood == Mood::Calm {
                        entity.aim
                    } else {
                        entity.aim.toward(Angle::of(*velocity), 15.0)
                    };
                    if input.held.has(Button::Fire) && tick >= self.reloaded_at {
                        self.reloaded_at = tick + 12;
                        shots.push((entity.at, entity.aim, 0.8));
                    }
                }
                Role::Tank => {
                    (*velocity, entity.mood) = (entity.heading.direction() * 2.4, Mood::Moving);
                    entity.aim += deg(0.8);
                    if (tick + entity.tag.0 * 53).is_multiple_of(110) {
                        shots.push((entity.at, entity.aim, 1.2));
                    }
                }
                Role::Rock => {
                    *velocity = velocity.normalize_or(DVec2::X) * velocity.length().clamp(1.2, 4.5);
                    entity.heading += deg(0.5);
                }
                Role::Edge | Role::Camera | Role::Wall => {}
            }
        }
        shots
            .into_iter()
            .for_each(|(from, aim, clear_of)| self.fire(from, aim, clear_of));
    }

    fn react(&mut self, hit: &Hit<Role>) {
        let swerve = deg(f64::from(self.world.rng.random_range(1..4_u8)) * 90.0);
        match (hit.role, self.world.get_mut(hit.tag)) {
            (Role::Bullet, Some(_)) => {
                self.world.remove(hit.tag);
                self.world
                    .show(EffectKind::Sparks, hit.point, Angle::of(-hit.normal), 0.8);
            }
            (Role::Tank, Some(tank))
                if hit.other_role != Role::Bullet
                    && hit.normal.dot(tank.heading.direction()) > 0.3 =>
            {
                tank.heading = (tank.heading + swerve).wrapped();
            }
            _ => {}
        }
    }
}

impl Scene for Sandbox {
    fn step(&mut self, input: &Input) {
        for command in &input.commands {
            match *command {
                Command::Set(0, drop) if (drop as usize) < DROPS.len() => {
                    self.drop_in(DROPS[drop as usize].0, input.pointer.map(InputPoint::at))
                }
                Command::Set(1, _) => {
                    let newest = self
                        .world
                        .tags_where(|entity| {
                            !matches!(entity.role, Role::Edge | Role::Player | Role::Bullet)
                        })
                        .pop();
                    newest.map(|tag| self.world.remove(tag));
                }
                _ => {}
            }
        }
        self.dragging
            .obey(&mut self.world, &input.commands, draggable);
        if input.ticks() {
            self.steer(input);
        }
        for hit in self.world.step(input).iter().filter(|_| input.ticks()) {
            self.react(hit);
        }
        // A dragged wall can squeeze a body over the edge.
        let floor = self.world.floor.area;
        self.world
            .all_mut()
            .filter(|entity| entity.role != Role::Edge)
            .for_each(|entity| entity.at = floor.nearest(entity.at));
    }

    fn frame(&self) -> Frame {
        let mut frame = self.world.frame();
        self.dragging.annotate(&self.world, &mut frame, draggable);
        let lines = (1..).zip(&frame.cones).take(8).map(|(number, cone)| {
            let mut names: Vec<&str> = cone
                .seen
                .iter()
                .filter_map(|seen| frame.thing(seen.target))
                .map(|thing| thing.look.name())
                .collect();
            names.sort_unstable();
            names.dedup();
            let (seen, ink) = if names.is_empty() {
                ("nothing".to_owned(), Ink::Faint)
            } else {
                (names.join(", "), Ink::Alarm)
            };
            PanelLine::new(format!("Camera {number} sees {seen}"), ink)
        });
        frame.panel = Some(Panel {
            advice: "Drag anything. A number key drops one more at the pointer.".into(),
            controls: vec![
                Control::actions("Add", &DROPS.map(|(_, name)| name)),
                Control::actions("", &["Remove the newest"]),
            ],
            lines: lines.collect(),
            plot: Vec::new(),
        });
        frame.hud = Hud {
            title: "Sandbox".into(),
            tip: "Pause, then click a hit or a cone to ask why.".into(),
            stats: vec![Stat::new("bodies", frame.things.len())],
            hints: vec![
                Hint::directions("walk"),
                Hint::buttons(&[Button::Fire], "fire"),
                Hint::named("Drag", "anything"),
            ],
            ..Hud::default()
        };
        frame
    }

    fn pilot(&mut self) -> Input {
        let frame = self.frame();
        let grip = |part| Grip {
            owner: frame.cones.first().map_or(self.player, |cone| cone.tag),
            part,
        };
        let acts = [
            ScriptAction::Wait(0.5),
            ScriptAction::Drag(grip(Part::Facing), xy(11.0, 16.0), 1.2),
            ScriptAction::Drag(grip(Part::Fov), xy(8.0, 10.0), 1.2),
            ScriptAction::Drag(grip(Part::Position), xy(9.0, 12.0), 1.4),
            ScriptAction::Wait(1.0),
            ScriptAction::Drag(grip(Part::Fov), xy(15.0, 15.5), 1.2),
            ScriptAction::Drag(grip(Part::Position), xy(6.0, 16.0), 1.4),
            ScriptAction::Drag(grip(Part::Facing), xy(10.0, 12.0), 1.2),
        ];
        let stroll =
            SIZE / 2.0 + deg(200.0 + f64::from(self.world.tick) * 0.3).direction() * xy(11.0, 6.0);
        let stick = self
            .world
            .get(self.player)
            .map(|player| ((stroll - player.at).clamp_length_max(0.7)).into());
        Input {
            stick,
            ..script_input(&acts, self.world.tick, &frame)
        }
    }

    fn memory_bytes(&self) -> usize {
        self.world.memory_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drag::Snap;

    #[test]
    fn anything_can_be_dropped_in_dragged_and_seen() {
        for (drop, look) in [(1, Look::ScoutTank), (2, Look::Rock), (3, Look::EnemyShot)] {
            let mut sandbox = Sandbox::new(1);
            sandbox.step(&Input {
                pointer: Some(xy(30.0, 20.0).into()),
                ..Input::still(vec![Command::Set(0, drop)])
            });
            let added = sandbox.frame().things.pop().unwrap();
            let grip = Grip {
                owner: added.tag,
                part: Part::Body,
            };
            sandbox.step(&Input::still(vec![
                Command::Grab(grip, added.at.into()),
                Command::DragTo(xy(7.5, 14.7).into(), Snap::Fine),
            ]));
            assert_eq!(added.look, look);
            assert!(
                sandbox.frame().cones[0]
                    .seen
                    .iter()
                    .any(|seen| seen.target == added.tag)
            );
        }
    }
}
