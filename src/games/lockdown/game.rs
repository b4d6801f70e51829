//! The rules of a Lockdown puzzle.

use super::cameras::Cameras;
use super::controls::{Controls, Trade};
use super::ghosts::Ghosts;
use super::last_try::LastTry;
use super::watchers::Watchers;
use crate::drag::Part;
use crate::frame::EffectKind;
use crate::games::known_route::KnownRoute;
use crate::games::stealth::{Role, world_of};
use crate::geometry::Angle;
use crate::input::Input;
use crate::level::Level;
use crate::route::{Verdict, Waypoint};
use crate::world::World;
use std::sync::Arc;

/// For a medal.
pub(super) const PAR_SECONDS: f64 = 60.0;

#[derive(Clone)]
pub struct Lockdown {
    pub(super) level: Arc<Level>,
    /// The floor and the effects. All that watches is apart from it.
    pub(super) world: World<Role>,
    pub(super) cameras: Cameras,
    pub(super) controls: Controls,
    pub(super) route: KnownRoute,
    pub(super) ghosts: Ghosts,
    pub(super) stage: Stage,
    /// The seconds spent planning.
    pub(super) seconds: f64,
    /// The latest route that was found, even if it has since been closed.
    pub(super) last_path: Arc<[Waypoint]>,
}

#[derive(Clone)]
pub(super) enum Stage {
    Planning,
    /// There is no route, and the cameras can no longer be changed.
    LastTry(LastTry),
    /// It has no last try if the thief never had a route.
    Secured(Option<LastTry>),
}

impl Lockdown {
    pub fn new(level: Arc<Level>) -> Self {
        let mut floor = Level::clone(&level);
        floor.cameras.clear();
        Self {
            world: world_of(&floor),
            cameras: Cameras::new(level.clone()),
            controls: Controls::new(),
            route: KnownRoute::default(),
            ghosts: Ghosts::new(&Watchers::new(&level, &level.cameras).periods()),
            stage: Stage::Planning,
            seconds: 0.0,
            last_path: Arc::new([]),
            level,
        }
    }

    pub(super) fn play(&mut self, input: &Input) {
        self.world.step(input);
        self.route.take_answers(&input.commands);
        self.cameras.advice.obey(&input.commands);
        match &mut self.stage {
            Stage::Planning => self.plan(input),
            Stage::LastTry(last_try) if input.ticks() => {
                last_try.tick();
                if last_try.is_just_caught() {
                    let at = last_try.caught_at();
                    self.world
                        .add_effect(EffectKind::Caught, at, Angle::ZERO, 1.0);
                }
                if last_try.is_over() {
                    let last_try = last_try.clone();
                    self.secure(Some(last_try));
                }
            }
            Stage::LastTry(_) | Stage::Secured(_) => {}
        }
    }

    fn plan(&mut self, input: &Input) {
        if let Some(trade) = self.controls.obey(&mut self.cameras, input) {
            let (kind, index) = match trade {
                Trade::Made(index) => (EffectKind::Paid, index),
                Trade::Refused(index) => (EffectKind::Refused, index),
            };
            let at = self.cameras.all[index].at;
            self.world.add_effect(kind, at, Angle::ZERO, 1.6);
        }
        let path = self.route.path();
        if !path.is_empty() && *path != *self.last_path {
            self.last_path = path.into();
        }
        // While a sweep is being shifted, it is all that moves.
        if input.ticks() && !self.controls.is_timing() {
            self.ghosts.tick(path);
        }
        self.seconds = self.world.time();
        self.judge();
    }

    /// It is won only once the camera is let go.
    fn judge(&mut self) {
        let is_shut = self.verdict().is_some_and(Verdict::is_secure);
        if !is_shut || self.controls.is_busy() || !self.cameras.are_allowed() {
            return;
        }
        match LastTry::new(self.last_path.clone(), &self.watchers()) {
            Some(last_try) => self.stage = Stage::LastTry(last_try),
            None => self.secure(None),
        }
    }

    fn secure(&mut self, last_try: Option<LastTry>) {
        self.stage = Stage::Secured(last_try);
        let prize = *self.level.loot.first().unwrap_or(&self.level.exit);
        self.world
            .add_effect(EffectKind::Won, prize, Angle::ZERO, 4.0);
    }

    pub(super) fn is_secured(&self) -> bool {
        matches!(self.stage, Stage::Secured(_))
    }

    pub(super) fn last_try(&self) -> Option<&LastTry> {
        match &self.stage {
            Stage::Planning => None,
            Stage::LastTry(last_try) => Some(last_try),
            Stage::Secured(last_try) => last_try.as_ref(),
        }
    }

    pub(super) fn level_as_set(&self) -> Level {
        Level {
            cameras: self.cameras.all.clone(),
            ..Level::clone(&self.level)
        }
    }

    pub(super) fn watchers(&self) -> Watchers<'_> {
        Watchers::new(&self.level, &self.cameras.all)
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.route.verdict(self.controls.revision())
    }

    /// For a medal: one move for each handle of each camera, but for those that the stored
    /// solution leaves unbought.
    pub(super) fn par_moves(&self) -> u32 {
        let has_solution = self
            .level
            .cameras
            .iter()
            .any(|camera| camera.solution.is_some());
        let mut par = 0;
        for camera in &self.level.cameras {
            if has_solution && camera.solved().pricing.is_for_sale() {
                continue;
            }
            for part in [
                Part::Price,
                Part::Position,
                Part::Facing,
                Part::Range,
                Part::Phase,
            ] {
                par += u32::from(camera.may_change(part));
            }
        }
        par
    }
}
