//! The rules of a Lockdown puzzle.

use super::watchers::{pose_cameras, show_guards};
use crate::collision::Tag;
use crate::drag::{Grip, Part};
use crate::frame::{Banner, EffectKind, Frame, Hint, Hud, Ink, Mood, Note, Stat, Stroke};
use crate::games::known_route::KnownRoute;
use crate::games::stealth::{Role, drag_cameras, tuned_level, world_of};
use crate::geometry::{Angle, DVec2};
use crate::input::{Command, Input};
use crate::lens::Lens;
use crate::level::{Camera, Faces, Level};
use crate::route::Verdict;
use crate::scene::{Medal, Outcome, Scene, ScriptAction, SearchJob, StateHasher, script_input};
use crate::time::TICK;
use crate::world::{Dragging, World};
use std::sync::Arc;

/// How much faster than a real thief the ghost walks its route.
const GHOST_PACE: f64 = 1.5;
/// Seconds of its own time that it waits at the end, before it starts again.
const GHOST_REST: f64 = 0.5;
/// For the medals: one drag to slide each camera and one to turn it, and the seconds for all.
const PAR_DRAGS_A_CAMERA: usize = 2;
const PAR_SECONDS: f64 = 60.0;
/// Unlike a heist, which goes on until the meter fills.
const RULE: &str = "A glimpse is enough.";

#[derive(Clone)]
pub struct Lockdown {
    level: Arc<Level>,
    world: World<Role>,
    /// In the level's order.
    cameras: Vec<Tag>,
    dragging: Dragging,
    route: KnownRoute,
    secured: bool,
    /// They decide only medals. The time is in seconds.
    drags: usize,
    secured_at: f64,
    /// How far into its route the ghost is, in seconds.
    ghost_time: f64,
    /// Where the camera that was last dragged stands, for the banner to keep clear of.
    last_dragged: Option<DVec2>,
}

impl Lockdown {
    pub fn new(level: Arc<Level>) -> Self {
        let mut world = world_of(&level);
        let cameras = world.tags_where(|role| role == Role::Camera);
        let faces = Faces::of(&level);
        for (camera, &tag) in level.cameras.iter().zip(&cameras) {
            if let Some(mut entity) = world.get_mut(tag) {
                entity.appearance.mood = Mood::Selected;
                entity.set_position(faces.camera_place(on_rail(camera, camera.at)));
            }
        }
        Self {
            level,
            world,
            cameras,
            dragging: Dragging::default(),
            route: KnownRoute::default(),
            secured: false,
            drags: 0,
            secured_at: 0.0,
            ghost_time: 0.0,
            last_dragged: None,
        }
    }

    /// A camera may be turned, but keeps the range and width that it was given.
    fn keep_lenses(&mut self) {
        for (camera, &tag) in self.level.cameras.iter().zip(&self.cameras) {
            let Some(mut entity) = self.world.get_mut(tag) else {
                continue;
            };
            if let Some(eye) = &mut entity.eye {
                eye.lens = Lens {
                    facing: eye.lens.facing,
                    ..camera.lens
                };
            }
        }
    }

    fn move_ghost(&mut self, input: &Input) {
        if self.ghost_time > self.route.seconds().unwrap_or(0.0) + GHOST_REST {
            self.ghost_time = 0.0;
        } else if input.ticks() {
            self.ghost_time += TICK * GHOST_PACE;
        }
    }

    /// The moment at which sweeps and patrols are shown. While there is a ghost it is the ghost's,
    /// since its route is unseen only on that timetable.
    fn shown_time(&self) -> f64 {
        match self.route.seconds() {
            Some(seconds) => self.ghost_time.min(seconds),
            None => self.world.time(),
        }
    }

    /// It is won only once the camera is let go.
    fn judge(&mut self) {
        let was_secured = self.secured;
        let is_shut = self.verdict().is_some_and(Verdict::is_secure);
        self.secured = is_shut && self.dragging.grip().is_none();
        if self.secured && !was_secured {
            self.secured_at = self.world.time();
            let prize = self.level.loot.first().unwrap_or(&self.level.exit);
            self.world
                .add_effect(EffectKind::Won, *prize, Angle::ZERO, 4.0);
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        self.route.verdict(self.dragging.revision())
    }

    fn hud(&self) -> Hud {
        let mut hud = Hud {
            title: self.level.name.clone(),
            tip: format!("{} {RULE}", self.level.tip).trim().to_owned(),
            stats: vec![Stat::route(self.verdict())],
            hints: vec![
                Hint::named("Drag", "slide or turn a camera"),
                Hint::named("Wheel", "turn"),
                Hint::named("Ctrl+Z", "undo"),
            ],
            ..Hud::default()
        };
        if self.secured {
            let words = "The thief cannot avoid being glimpsed".to_owned();
            let mut banner = Banner::new("Locked down", Ink::Good, [words]);
            banner.keep_clear = Some(self.last_dragged.unwrap_or(self.level.size / 2.0));
            hud.banner = Some(banner);
        }
        hud
    }

    /// Drags each camera that has a solution to it, once.
    fn solution_script(&self) -> Vec<ScriptAction> {
        let mut script = vec![ScriptAction::Wait(0.8)];
        for (camera, &owner) in self.level.cameras.iter().zip(&self.cameras) {
            let Some(solution) = camera.solution else {
                continue;
            };
            let grip = |part| Grip { owner, part };
            let ahead = solution.at + solution.facing.direction() * camera.lens.range * 0.7;
            script.push(ScriptAction::Drag(grip(Part::Position), solution.at, 1.6));
            script.push(ScriptAction::Drag(grip(Part::Facing), ahead, 1.1));
            script.push(ScriptAction::Wait(0.5));
        }
        script.push(ScriptAction::Wait(3600.0));
        script
    }
}

/// The nearest place that a camera can slide to. One with no rail cannot move.
fn on_rail(camera: &Camera, wanted: DVec2) -> DVec2 {
    match camera.mount {
        Some(rail) => rail.nearest(wanted),
        None => camera.at,
    }
}

impl Scene for Lockdown {
    fn step(&mut self, input: &Input) {
        self.route.take_answers(&input.commands);
        drag_cameras(
            &mut self.dragging,
            &mut self.world,
            &self.level,
            &input.commands,
            on_rail,
        );
        let is_grab = |command: &&Command| matches!(command, Command::Grab(..));
        self.drags += input.commands.iter().filter(is_grab).count();
        self.keep_lenses();
        self.world.step(input);
        if let Some(grip) = self.dragging.grip() {
            self.last_dragged = self.world.position(grip.owner);
        }
        self.move_ghost(input);
        self.judge();
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.world);
        hasher.add(&self.secured);
    }

    fn frame(&self) -> Frame {
        let mut frame = self.world.frame();
        pose_cameras(&mut frame, &self.world, self.shown_time());
        show_guards(&mut frame, &self.level.guards, self.shown_time());
        frame.hud = self.hud();
        self.dragging.add_handles(&self.world, &mut frame);
        frame
            .handles
            .retain(|handle| matches!(handle.grip.part, Part::Position | Part::Facing));
        self.level.decorate(&mut frame);
        for rail in self.level.cameras.iter().filter_map(|camera| camera.mount) {
            let note = Note::line(rail.start(), rail.end(), Stroke::Track, Ink::Light);
            frame.notes.push(note);
        }
        let revision = self.dragging.revision();
        let radius = self.level.thief.radius;
        self.route
            .show(&mut frame, revision, self.ghost_time, radius);
        frame
    }

    fn is_eventful(&self) -> bool {
        self.world.is_eventful()
    }

    fn pilot(&mut self) -> Input {
        script_input(&self.solution_script(), self.world.tick, &self.frame())
    }

    fn memory_bytes(&self) -> usize {
        self.world.memory_bytes()
    }

    fn pending_search(&self) -> Option<u32> {
        self.route.pending_search(self.dragging.revision())
    }

    fn search_job(&self) -> Option<SearchJob> {
        Some(SearchJob {
            serial: self.pending_search()?,
            level: tuned_level(&self.level, &self.world),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.secured.then_some(Outcome::Secured)
    }

    fn medals(&self) -> Vec<Medal> {
        if !self.secured {
            return Vec::new();
        }
        let mut medals = vec![Medal::Secured];
        if self.drags <= PAR_DRAGS_A_CAMERA * self.cameras.len() {
            medals.push(Medal::FewDrags);
        }
        if self.secured_at <= PAR_SECONDS {
            medals.push(Medal::WithinAMinute);
        }
        medals
    }
}
