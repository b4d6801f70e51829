//! Lockdown, the game reversed: slide and turn the cameras until the thief finds no way in.

use crate::collision::Tag;
use crate::drag::{Grip, Part};
use crate::frame::{Banner, EffectKind, Frame, Hint, Hud, Ink, Look, Mood, Note, Stat, Stroke};
use crate::games::stealth::{Role, furnish, room_notes, tuned};
use crate::geometry::{Angle, DVec2, deg, xy};
use crate::input::{Command, Input};
use crate::lens::Lens;
use crate::level::Level;
use crate::route::{RouteAnswer, Verdict};
use crate::scene::{Outcome, Scene, ScriptAction, SearchJob, script_input};
use crate::time::TICK;
use crate::world::{Dragging, World};
use std::sync::Arc;

pub struct Puzzle {
    pub name: &'static str,
    pub text: &'static str,
    /// A place and a facing for each camera. The demo pilot plays it.
    pub solution: &'static [(DVec2, f64)],
}

macro_rules! puzzle {
    ($name:literal, $solution:expr) => {
        Puzzle {
            name: $name,
            text: include_str!(concat!("../../assets/lockdown/", $name, ".toml")),
            solution: &$solution,
        }
    };
}

pub const PUZZLES: [Puzzle; 4] = [
    puzzle!("two-doors", [(xy(14.5, 0.0), 85.0)]),
    puzzle!("island", [(xy(18.0, 0.0), 90.0), (xy(18.0, 16.0), 270.0)]),
    puzzle!(
        "glass-lanes",
        [
            (xy(19.5, 11.15), 270.0),
            (xy(13.0, 16.0), 270.0),
            (xy(18.0, 4.7), 270.0)
        ]
    ),
    puzzle!(
        "courtyard",
        [
            (xy(13.8, 5.8), 351.0),
            (xy(21.7, 17.2), 171.0),
            (xy(7.2, 13.2), 261.0),
            (xy(26.8, 9.3), 81.0)
        ]
    ),
];

#[derive(Clone)]
pub struct Lockdown {
    level: Arc<Level>,
    solution: &'static [(DVec2, f64)],
    world: World<Role>,
    cameras: Vec<Tag>,
    dragging: Dragging,
    route: Option<RouteAnswer>,
    /// How far into its route the ghost is, in seconds.
    walked: f64,
    secured: bool,
    /// Where the camera that was last dragged stands, for the banner to keep clear of.
    last_dragged: Option<DVec2>,
}

impl Lockdown {
    pub fn new(level: Arc<Level>, solution: &'static [(DVec2, f64)]) -> Self {
        let world = furnish(&level);
        let cameras = world.tags_where(|entity| entity.role == Role::Camera);
        Self {
            level,
            solution,
            world,
            cameras,
            dragging: Dragging::default(),
            route: None,
            walked: 0.0,
            secured: false,
            last_dragged: None,
        }
    }

    /// Puts each camera back on its rail, with the range and width that it was given.
    fn keep_to_mounts(&mut self) {
        for (camera, tag) in self.level.cameras.iter().zip(&self.cameras) {
            let Some(entity) = self.world.get_mut(*tag) else {
                continue;
            };
            entity.at = camera
                .mount
                .map_or(camera.at, |rail| rail.nearest(entity.at));
            entity.eye.iter_mut().for_each(|eye| {
                eye.lens = Lens {
                    facing: eye.lens.facing,
                    ..camera.lens
                }
            });
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        self.route
            .as_ref()
            .filter(|_| self.pending_search().is_none())
            .map(|route| route.verdict)
    }
}

impl Scene for Lockdown {
    fn step(&mut self, input: &Input) {
        for command in &input.commands {
            if let Command::Found(finding) = command {
                self.route = Some(finding.clone());
            }
        }
        self.dragging
            .obey(&mut self.world, &input.commands, |role| {
                role == Role::Camera
            });
        self.keep_to_mounts();
        self.world.step(input);
        let dragged = self
            .dragging
            .grip()
            .and_then(|grip| self.world.get(grip.owner));
        self.last_dragged = dragged.map(|camera| camera.at).or(self.last_dragged);
        let whole_walk = self
            .route
            .as_ref()
            .and_then(|route| route.path.last())
            .map_or(0.0, |last| last.time);
        self.walked = if self.walked > whole_walk + 0.5 {
            0.0
        } else {
            self.walked + if input.ticks() { TICK * 1.5 } else { 0.0 }
        };
        let secured =
            self.verdict().is_some_and(Verdict::is_secure) && self.dragging.grip().is_none();
        if secured && !self.secured {
            self.world.show(
                EffectKind::Won,
                self.level.loot.first().copied().unwrap_or(self.level.exit),
                Angle::ZERO,
                4.0,
            );
        }
        self.secured = secured;
    }

    fn frame(&self) -> Frame {
        let mut frame = self.world.frame();
        self.dragging
            .annotate(&self.world, &mut frame, |role| role == Role::Camera);
        frame
            .handles
            .retain(|handle| matches!(handle.grip.part, Part::Position | Part::Facing));
        frame
            .things
            .iter_mut()
            .filter(|thing| thing.look == Look::Camera)
            .for_each(|camera| camera.mood = Mood::Selected);
        frame.notes.extend(room_notes(&self.level));
        frame.notes.extend(
            self.level
                .cameras
                .iter()
                .filter_map(|camera| camera.mount)
                .map(|rail| Note::line(rail.start(), rail.end(), Stroke::Track, Ink::Light)),
        );
        if let Some(route) = &self.route {
            frame.show_route(
                &route.path,
                self.walked,
                self.level.thief.radius,
                if self.pending_search().is_none() {
                    crate::frame::RouteAge::Fresh
                } else {
                    crate::frame::RouteAge::Stale
                },
            );
        }

        let banner = Banner::new(
            "Locked down",
            Ink::Good,
            ["The thief finds no way in".to_owned()],
        );
        frame.hud = Hud {
            title: self.level.name.clone(),
            tip: self.level.tip.clone(),
            stats: vec![Stat::route(self.verdict())],
            hints: vec![
                Hint::named("Drag", "a camera or its arrow"),
                Hint::named("Wheel", "turn"),
                Hint::named("Ctrl+Z", "undo"),
            ],
            banner: self.secured.then_some(Banner {
                keep_clear: self.last_dragged.or(Some(self.level.size / 2.0)),
                ..banner
            }),
            ..Hud::default()
        };
        frame
    }

    fn pilot(&mut self) -> Input {
        let mut acts = vec![ScriptAction::Wait(0.8)];
        for ((&owner, camera), &(at, facing)) in self
            .cameras
            .iter()
            .zip(&self.level.cameras)
            .zip(self.solution)
        {
            let aim = at + deg(facing).direction() * camera.lens.range * 0.7;
            acts.extend([
                ScriptAction::Drag(
                    Grip {
                        owner,
                        part: Part::Position,
                    },
                    at,
                    1.6,
                ),
                ScriptAction::Drag(
                    Grip {
                        owner,
                        part: Part::Facing,
                    },
                    aim,
                    1.1,
                ),
                ScriptAction::Wait(0.5),
            ]);
        }
        acts.push(ScriptAction::Wait(3600.0));
        script_input(&acts, self.world.tick, &self.frame())
    }

    fn pending_search(&self) -> Option<u32> {
        Some(self.dragging.changes).filter(|serial| {
            self.route
                .as_ref()
                .is_none_or(|route| route.serial != *serial)
        })
    }

    fn search_job(&self) -> Option<SearchJob> {
        self.pending_search().map(|serial| SearchJob {
            serial,
            level: tuned(&self.level, &self.world),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.secured.then_some(Outcome::Secured)
    }
}
