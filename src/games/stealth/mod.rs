//! Stealth: take all the loot and reach the exit before the suspicion meter fills.

mod guard;

use crate::collision::{Layers, Response, Tag};
use crate::frame::{
    Banner, EffectKind, Frame, Hint, Hud, Ink, Look, Meter, Mood, Note, Stat, Stroke,
};
use crate::geometry::{Angle, DVec2, Rect, Shape, xy};
use crate::input::{Input, Pace};
use crate::level::{Level, REACH};
use crate::route::{Waypoint, position_at};
use crate::scene::Outcome;
use crate::time::TICK;
use crate::world::{Dragging, Entity, Hit, World};
use guard::Watchman;
use std::sync::Arc;

const WALLS: Layers = Layers::bit(0);
const THIEF: Layers = Layers::bit(1);
const GUARDS: Layers = Layers::bit(2);
const PRIZES: Layers = Layers::bit(3);

/// How much of the meter fills in a second, at the end of a cone and right under its eye.
const SUSPICION_FAR: f64 = 2.0;
const SUSPICION_NEAR: f64 = 4.5;
const CALMING: f64 = 0.3;
/// On a floor larger than this, the view follows the thief.
const WIDEST_VIEW: DVec2 = xy(72.0, 44.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Thief,
    /// The thief's centre, which is what has to come near the loot.
    Reach,
    Guard,
    Camera,
    Loot,
    Exit,
    Start,
}

#[derive(Clone, Debug, PartialEq)]
enum Ending {
    Escaped,
    Caught {
        by: String,
        eye: DVec2,
        point: DVec2,
    },
}

#[derive(Clone)]
pub struct Stealth {
    pub level: Arc<Level>,
    world: World<Role>,
    thief: Tag,
    guards: Vec<Watchman>,
    dragging: Dragging,
    suspicion: f64,
    ever_seen: bool,
    ending: Option<Ending>,
    /// Ticks since the ending, during which the world stands still.
    afterwards: u32,
}

/// A level's walls and cameras, which Lockdown sets out too.
pub fn furnish(level: &Level) -> World<Role> {
    let mut world = World::new(level.floor(), 0, Role::Wall, WALLS);
    for camera in &level.cameras {
        world.spawn(Entity::camera(Role::Camera, camera.at, camera.lens, THIEF));
    }
    for wall in &level.walls {
        for piece in wall.pieces() {
            world.spawn(Entity::new(
                Role::Wall,
                wall.look(),
                WALLS,
                piece.clone(),
                DVec2::ZERO,
            ));
        }
    }
    world.spawn(Entity::round(
        Role::Start,
        Look::Start,
        Layers::NONE,
        level.thief.radius,
        level.start,
    ));
    let exit = Entity::round(Role::Exit, Look::Exit, PRIZES, REACH, level.exit);
    world.spawn(exit.in_mood(if level.loot.is_empty() {
        Mood::Calm
    } else {
        Mood::Locked
    }));
    for &at in &level.loot {
        world.spawn(Entity::round(Role::Loot, Look::Loot, PRIZES, REACH, at));
    }
    world
}

/// A level with its cameras as they have been dragged in its world.
pub fn tuned(level: &Level, world: &World<Role>) -> Level {
    let mut level = level.clone();
    for (camera, entity) in level
        .cameras
        .iter_mut()
        .zip(world.all().filter(|entity| entity.role == Role::Camera))
    {
        (camera.at, camera.lens) = (entity.at, entity.eye.map_or(camera.lens, |eye| eye.lens));
    }
    level
}

pub fn room_notes(level: &Level) -> impl Iterator<Item = Note> + '_ {
    level
        .rooms
        .iter()
        .map(|room| Note::Room(room.area, room.name.clone()))
}

impl Stealth {
    pub fn new(level: Arc<Level>) -> Self {
        let mut world = furnish(&level);
        let thief = Entity::round(
            Role::Thief,
            Look::Thief,
            THIEF,
            level.thief.radius,
            level.start,
        );
        let thief = world.spawn(
            thief
                .with(Response::Slide, WALLS)
                .with(Response::Sense, GUARDS),
        );
        let reach = Entity::new(
            Role::Reach,
            Look::Middle,
            Layers::NONE,
            Shape::dot(DVec2::ZERO),
            DVec2::ZERO,
        );
        world.spawn(reach.with(Response::Sense, PRIZES).child_of(thief));
        let solids = Arc::new(level.solids());
        let guards = level
            .guards
            .iter()
            .map(|guard| Watchman::post(guard, &mut world, solids.clone()))
            .collect();
        let mut game = Self {
            level,
            world,
            thief,
            guards,
            dragging: Dragging::default(),
            suspicion: 0.0,
            ever_seen: false,
            ending: None,
            afterwards: 0,
        };
        game.step(&Input::still(Vec::new()));
        game
    }

    pub fn thief_at(&self) -> DVec2 {
        self.world
            .get(self.thief)
            .map_or(self.level.start, |thief| thief.at)
    }

    pub fn time(&self) -> f64 {
        self.world.time()
    }

    pub fn was_seen(&self) -> bool {
        self.ever_seen
    }

    /// Goes up each time a camera is changed.
    pub fn tunings(&self) -> u32 {
        self.dragging.changes
    }

    pub fn tuned_level(&self) -> Level {
        tuned(&self.level, &self.world)
    }

    /// Straight at the next loot, or else at the exit.
    pub fn dash(&self) -> DVec2 {
        let goal = self
            .world
            .all()
            .find(|entity| entity.role == Role::Loot)
            .map_or(self.level.exit, |loot| loot.at);
        (goal - self.thief_at()).normalize_or_zero()
    }

    /// The input that keeps the thief on a timed path.
    pub fn follow(&self, path: &[Waypoint]) -> Input {
        let to = position_at(path, self.time() + TICK).unwrap_or(self.thief_at());
        Input {
            stick: Some(((to - self.thief_at()) / (self.level.thief.speed * TICK)).into()),
            ..Input::default()
        }
    }

    pub fn step(&mut self, input: &Input) {
        self.dragging
            .obey(&mut self.world, &input.commands, |role| {
                role == Role::Camera
            });
        if self.ending.is_some() {
            self.afterwards += u32::from(input.ticks());
            self.world.step(&Input {
                pace: Pace::Still,
                ..input.clone()
            });
            return;
        }
        if input.ticks() {
            self.steer(input.steering());
        }
        let hits = self.world.step(input);
        self.react(&hits);
        self.ever_seen |= !self.world.sightings().is_empty() && input.ticks();
        if input.ticks() && self.ending.is_none() {
            self.weigh_suspicion();
        }
    }

    fn steer(&mut self, way: DVec2) {
        if let Some(thief) = self.world.get_mut(self.thief) {
            thief.body.velocity = way * self.level.thief.speed;
            thief.mood = if way.length() > 0.05 {
                Mood::Moving
            } else {
                Mood::Calm
            };
            if thief.mood == Mood::Moving {
                thief.aim = thief.aim.toward(Angle::of(way), 15.0);
            }
        }
        for guard in &mut self.guards {
            guard.steer(&mut self.world);
        }
    }

    fn react(&mut self, hits: &[Hit<Role>]) {
        for hit in hits
            .iter()
            .filter(|hit| (hit.role, hit.other_role) == (Role::Reach, Role::Loot))
        {
            if let Some(loot) = self.world.remove(hit.other) {
                self.world
                    .show(EffectKind::Chime, loot.at, Angle::ZERO, 1.4);
            }
        }
        let all_taken = self.loot_left() == 0;
        self.world
            .all_mut()
            .filter(|exit| exit.role == Role::Exit && all_taken)
            .for_each(|exit| exit.mood = Mood::Calm);
        for hit in hits {
            match (hit.role, hit.other_role) {
                (Role::Reach, Role::Exit) if all_taken => self.end(Ending::Escaped),
                (Role::Thief, Role::Guard) => self.catch(hit.other, hit.point),
                _ => {}
            }
        }
    }

    fn weigh_suspicion(&mut self) {
        let alarms = self
            .world
            .sightings()
            .iter()
            .filter_map(|&(tag, sighting)| {
                let watcher = self.world.get(tag)?;
                let nearness = 1.0 - watcher.at.distance(sighting.point) / watcher.eye?.lens.range;
                Some((
                    SUSPICION_FAR + (SUSPICION_NEAR - SUSPICION_FAR) * nearness,
                    tag,
                    sighting.point,
                ))
            });
        let Some((rate, watcher, point)) = alarms.max_by(|a, b| a.0.total_cmp(&b.0)) else {
            self.suspicion = (self.suspicion - CALMING * TICK).max(0.0);
            return;
        };
        if self.world.tick.is_multiple_of(12) || self.suspicion == 0.0 {
            self.world
                .show(EffectKind::Spotted, self.thief_at(), Angle::ZERO, 1.2);
        }
        self.suspicion = (self.suspicion + rate * TICK).min(1.0);
        if self.suspicion == 1.0 {
            self.catch(watcher, point);
        }
    }

    fn catch(&mut self, watcher: Tag, point: DVec2) {
        let Some(entity) = self.world.get(watcher) else {
            return;
        };
        let number = self
            .world
            .all()
            .filter(|other| other.role == entity.role && other.tag <= watcher)
            .count();
        self.ever_seen = true;
        self.end(Ending::Caught {
            by: format!("{} {number}", entity.look.name()),
            eye: entity.at,
            point,
        });
    }

    fn end(&mut self, ending: Ending) {
        if self.ending.is_none() {
            let kind = if ending == Ending::Escaped {
                EffectKind::Won
            } else {
                EffectKind::Lost
            };
            self.world.show(kind, self.thief_at(), Angle::ZERO, 3.0);
            self.world
                .all_mut()
                .filter(|entity| entity.mood == Mood::Moving)
                .for_each(|entity| entity.mood = Mood::Calm);
            self.ending = Some(ending);
        }
    }

    fn loot_left(&self) -> usize {
        self.world
            .all()
            .filter(|entity| entity.role == Role::Loot)
            .count()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.as_ref().map(|ending| match ending {
            Ending::Escaped => Outcome::Escaped {
                ticks: self.world.tick,
                unseen: !self.ever_seen,
                fair: self.tunings() == 0,
            },
            Ending::Caught { .. } => Outcome::Caught,
        })
    }

    pub fn memory_bytes(&self) -> usize {
        self.world.memory_bytes()
    }

    pub fn frame(&self) -> Frame {
        let mut frame = self.world.frame();
        frame.tick += self.afterwards;
        self.dragging
            .annotate(&self.world, &mut frame, |role| role == Role::Camera);
        let view = WIDEST_VIEW.min(self.level.size);
        frame.floor.focus = Rect::around(
            Rect::spanning(view / 2.0, self.level.size - view / 2.0).nearest(self.thief_at()),
            view,
        );
        frame.notes.extend(room_notes(&self.level));
        let loot = self.level.loot.len();
        let taken =
            (loot > 0).then(|| Stat::new("loot", format!("{}/{loot}", loot - self.loot_left())));
        frame.hud = Hud {
            title: self.level.name.clone(),
            tip: self.level.tip.clone(),
            stats: taken
                .into_iter()
                .chain([Stat::new("time", format!("{:.1}", self.time()))])
                .collect(),
            meter: Some(Meter {
                label: "suspicion".into(),
                level: self.suspicion,
                ink: Ink::Alarm,
            }),
            hints: vec![Hint::directions("sneak"), Hint::named("Drag", "a camera")],
            banner: self.banner(),
            scope: None,
        };
        if let Some(Ending::Caught { by, eye, point }) = &self.ending {
            let along = (*point - *eye).normalize_or(DVec2::Y);
            let aside = along.perp() * along.perp().dot(self.level.size / 2.0 - *eye).signum();
            let label = Note::label(
                frame
                    .floor
                    .area
                    .grown(-0.6)
                    .nearest(*eye + aside * xy(2.2, 1.2)),
                by.clone(),
                Ink::Alarm,
            );
            frame
                .notes
                .extend([Note::line(*eye, *point, Stroke::Arrow, Ink::Alarm), label]);
        }
        frame
    }

    fn banner(&self) -> Option<Banner> {
        let banner = match self.ending.as_ref()? {
            Ending::Escaped => {
                let mark = if self.ever_seen {
                    "Seen on the way"
                } else {
                    "★ Never seen"
                };
                let unfair = (self.tunings() > 0)
                    .then(|| "A camera was moved, so this sets no best".to_owned());
                Banner::new(
                    "Clean getaway",
                    Ink::Good,
                    [format!("{:.2} s  ·  {mark}", self.time())]
                        .into_iter()
                        .chain(unfair),
                )
            }
            Ending::Caught { by, eye, point } => Banner::new(
                "Caught",
                Ink::Alarm,
                [format!(
                    "Seen by {by} from {:.1} away",
                    eye.distance(*point)
                )],
            ),
        };
        let watcher = if let Some(Ending::Caught { eye, .. }) = self.ending {
            eye
        } else {
            self.thief_at()
        };
        Some(Banner {
            keep_clear: Some(self.thief_at().lerp(watcher, 0.4)),
            ..banner
        })
    }
}

#[cfg(test)]
mod tests;
