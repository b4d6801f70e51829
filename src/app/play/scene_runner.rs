//! Stepping a scene as real time passes.

use super::pacing::Pacing;
use super::results::{Results, arena_reached};
use super::scene_input::SceneInput;
use super::stick_input::StickInput;
use crate::app::context::AppContext;
use crate::app::playback::PlaybackControls;
use crate::app::reveal::Reveal;
use crate::app::route_search::RouteSearch;
use crate::app::saved::RunKind;
use crate::app::seal_search::SealSearch;
use crate::frame::Frame;
use crate::input::{Buttons, Command, Pace};
use crate::platform::clock::Stopwatch;
use crate::platform::log;
use crate::replay::Session;
use crate::time::TICK_RATE;

/// The seconds that one frame's ticks may take. A scene too slow for that runs slowly, and leaves
/// the window time to answer.
const TICK_BUDGET: f64 = 0.012;
/// Played after a run has ended. Then time stops, so that the last 15 seconds hold the ending.
const STEPS_AFTER_ENDING: u32 = 3 * TICK_RATE;
const TIMINGS_KEPT: usize = 120;

pub struct SceneRunner {
    pub session: Session,
    pub input: SceneInput,
    pub sticks: StickInput,
    pub results: Results,
    pub pacing: Pacing,
    /// Milliseconds for each of the latest steps.
    pub timings: Vec<f64>,
    /// In seconds.
    pub tick_budget: f64,
    /// The step at which the run last went on to another arena.
    pub arena_began: u32,
    route_search: RouteSearch,
    seal_search: SealSearch,
    steps_since_ending: u32,
}

impl SceneRunner {
    pub fn new(session: Session, results: Results) -> Self {
        Self {
            session,
            input: SceneInput::new(),
            sticks: StickInput::default(),
            results,
            pacing: Pacing::default(),
            timings: Vec::new(),
            tick_budget: TICK_BUDGET,
            arena_began: 0,
            route_search: RouteSearch::new(),
            seal_search: SealSearch::new(),
            steps_since_ending: 0,
        }
    }

    /// Whether a step would be played even while paused.
    pub fn has_work(&self) -> bool {
        let is_searching = self.route_search.is_busy() || self.seal_search.is_busy();
        let awaits_answer = is_searching && !self.session.is_in_the_past();
        awaits_answer || !self.input.commands.is_empty()
    }

    /// Plays the steps that fall due in so many seconds.
    pub fn advance(&mut self, app: &mut AppContext, playback: &mut PlaybackControls, seconds: f64) {
        // An answer is a step, and a step in the past would throw away all that came after.
        let is_looking_back = playback.is_paused && self.session.is_in_the_past();
        if !is_looking_back {
            self.update_searches();
        }
        if self.has_run_out() {
            return;
        }
        let steps_due = playback.advance(self.pacing.take(seconds));
        let is_idle = playback.is_paused && self.input.commands.is_empty();
        if steps_due == 0 || is_idle {
            return;
        }
        if playback.is_slow || self.session.is_in_the_past() {
            self.results.kind = RunKind::Assisted;
        }
        if playback.is_paused {
            self.play_steps(app, Pace::Still, 1);
        } else {
            self.release_stale_grip();
            self.play_steps(app, Pace::Tick, steps_due);
        }
    }

    /// Goes one step on through history or, at its end, plays a tick.
    pub fn step_forward(&mut self, app: &mut AppContext, playback: &PlaybackControls) {
        if self.session.is_in_the_past() {
            self.seek(self.session.step() + 1);
            return;
        }
        if playback.is_slow {
            self.results.kind = RunKind::Assisted;
        }
        self.play_steps(app, Pace::Tick, 1);
        self.after_jump();
    }

    pub fn seek(&mut self, step: u32) {
        self.session.seek(step);
        self.after_jump();
    }

    /// After a jump in time, a search's serial may mean another question.
    fn after_jump(&self) {
        self.route_search.cancel();
        log::line(format_args!("tick {}", self.session.now().tick));
    }

    pub fn has_run_out(&self) -> bool {
        self.steps_since_ending >= STEPS_AFTER_ENDING
            && self.input.commands.is_empty()
            && !self.session.is_in_the_past()
    }

    fn update_searches(&mut self) {
        let commands = &mut self.input.commands;
        let is_answered = commands
            .iter()
            .any(|command| matches!(command, Command::Found(_) | Command::Sealed(_)));
        if is_answered {
            return;
        }
        if let Some(answer) = self.route_search.poll(self.session.scene()) {
            commands.insert(0, Command::Found(answer));
        }
        if let Some(settings) = self.seal_search.poll(self.session.scene()) {
            commands.insert(0, Command::Sealed(settings));
        }
    }

    /// Going back into the middle of a drag leaves a handle held by nobody.
    fn release_stale_grip(&mut self) {
        let is_held = self.session.now().input.grip.is_some();
        if is_held && !self.input.is_dragging() && self.input.commands.is_empty() {
            self.input.commands.push(Command::Release);
        }
    }

    /// Of these steps' frames, only the last two are built: those that are drawn between.
    fn play_steps(&mut self, app: &mut AppContext, pace: Pace, count: u32) {
        let before = self.session.now().effects.clone();
        let arena = arena_reached(&self.session);
        let stopwatch = Stopwatch::start();
        for step in 1..=count {
            if step == count {
                // Looking at it makes the session keep it as the frame before.
                self.session.now();
            }
            self.play_step(app, pace);
            if stopwatch.seconds() > self.tick_budget {
                break;
            }
        }
        if !app.settings.reduced_motion {
            self.pacing
                .freeze_on_kill(&before, &self.session.now().effects);
        }
        if arena_reached(&self.session) != arena {
            self.arena_began = self.session.step();
            app.reveal = Reveal::opening_cone();
        }
    }

    fn play_step(&mut self, app: &mut AppContext, pace: Pace) {
        let keys = match pace {
            Pace::Tick => app.held_keys.take_buttons(&app.settings.keys),
            Pace::Still => Buttons::default(),
        };
        let mut input = self.input.take(pace, keys);
        if pace == Pace::Tick {
            self.sticks.apply(&app.pad, &self.session, &mut input);
        }
        let ends_an_edit = input.commands.iter().any(ends_an_edit);

        let stopwatch = Stopwatch::start();
        self.session.play(input);
        if self.timings.len() == TIMINGS_KEPT {
            self.timings.remove(0);
        }
        self.timings.push(stopwatch.seconds() * 1000.0);

        if self.session.has_won().is_some() {
            self.steps_since_ending += 1;
        } else {
            self.steps_since_ending = 0;
        }
        self.results.record_milestone(app, &self.session);
        if ends_an_edit && log::is_on() {
            log_cones(self.session.now());
        }
    }
}

fn ends_an_edit(command: &Command) -> bool {
    matches!(
        command,
        Command::Release | Command::Turn(..) | Command::Undo
    )
}

fn log_cones(frame: &Frame) {
    for cone in &frame.cones {
        let sector = cone.sector;
        log::line(format_args!(
            "cone {} at {} {} range {} facing {} fov {} sees {}",
            cone.tag.0,
            sector.apex().x,
            sector.apex().y,
            sector.range(),
            sector.facing().degrees(),
            sector.fov().degrees(),
            cone.seen.len()
        ));
    }
}
