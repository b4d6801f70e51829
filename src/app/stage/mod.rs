//! Playing a scene: events become inputs, inputs become ticks, and ticks become frames.

mod ending;
mod gestures;

use super::deck::{Deck, Reading, Request};
use super::editor::Workshop;
use super::events::{Event, Key};
use super::progress::name_of;
use super::shell::{Go, Screen, Shell, Turn};
use super::worker::Worker;
use crate::catalogue::SceneSetup;
use crate::drag::{Grip, Part};
use crate::editor::{Document, Opening};
use crate::frame::{Control, ControlKind, Hint};
use crate::input::{Button, Buttons, Command, Input, InputPoint, Pace};
use crate::replay::Session;
use crate::route::RouteAnswer;
use crate::scene::Outcome;
use crate::time::TICK_RATE;
use crate::view::{self, Layout, Options};
use macroquad::input::MouseButton;
use std::path::PathBuf;
use std::time::Instant;

/// A scene too slow for its frame runs slowly, and leaves the window time to answer. In seconds.
const TICK_BUDGET: f64 = 0.012;

/// A pointer left alone for this many seconds is not recorded, so that it does not sit in clips.
const POINTER_RESTS: f64 = 1.5;

/// Steps played after a run has ended. Then time stops, so that the last 15 seconds hold the ending.
const AFTERMATH: u32 = 3 * TICK_RATE;

/// How the scene came to be played.
#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    Menu,
    /// `file` is the level's, if it has one. Unless `seeded`, each restart is a new game.
    Command {
        file: Option<PathBuf>,
        seeded: bool,
    },
    Editor,
    Replay,
}

pub struct Stage {
    session: Session,
    origin: Origin,
    deck: Deck,
    /// For the next step.
    commands: Vec<Command>,
    /// What the pointer went down on. It is not grabbed until it moves, so a click changes nothing.
    pressed: Option<(Grip, InputPoint)>,
    dragging: bool,
    /// The pointer's button: whether it is down in the scene, and whether it has been since the last tick.
    click: [bool; 2],
    /// Seconds since the pointer last moved.
    pointer_idle: f64,
    searcher: Worker<RouteAnswer>,
    hinting: bool,
    /// Steps since the run was won or lost.
    since_ending: u32,
    /// It has been neither rewound nor slowed.
    straight: bool,
    /// The latest feat that was recorded, and the best as it stood before this run.
    noted: Option<Outcome>,
    old_best: Option<String>,
    timings: Vec<f64>,
}

impl Stage {
    pub fn new(session: Session, origin: Origin) -> Self {
        let (mut deck, commands, pressed, searcher, noted, old_best, timings): (
            Deck,
            _,
            _,
            _,
            _,
            _,
            _,
        ) = Default::default();
        let straight = !matches!(origin, Origin::Editor | Origin::Replay);
        deck.paused = origin == Origin::Replay;
        Self {
            session,
            origin,
            deck,
            commands,
            pressed,
            dragging: false,
            click: [false; 2],
            pointer_idle: POINTER_RESTS,
            searcher,
            hinting: false,
            since_ending: 0,
            straight,
            noted,
            old_best,
            timings,
        }
    }

    fn save_replay(&self, shell: &mut Shell) {
        let queued = self
            .session
            .saver()
            .and_then(|saver| shell.exports.add(&self.session.setup.name, "replay", saver));
        shell.report_failure(queued);
    }

    /// Plays one step.
    fn play(&mut self, shell: &mut Shell, pace: Pace, pointer: Option<InputPoint>) {
        let keys = if pace == Pace::Tick {
            shell.controls.take(&shell.settings.keys)
        } else {
            Buttons::default()
        };
        let held = keys.with(
            Button::Click,
            self.click[0] | std::mem::take(&mut self.click[1]),
        );
        let (commands, began) = (std::mem::take(&mut self.commands), Instant::now());
        let tuned = commands.iter().any(|command| {
            matches!(
                command,
                Command::Release | Command::Turn(..) | Command::Undo
            )
        });
        let pointer = pointer.filter(|_| {
            self.pointer_idle < POINTER_RESTS || held.has(Button::Click) || !commands.is_empty()
        });
        self.session.play(Input {
            pace,
            held,
            stick: None,
            pointer,
            commands,
        });
        self.timings.drain(..self.timings.len().saturating_sub(119));
        self.timings.push(began.elapsed().as_secs_f64() * 1000.0);
        self.straight &= !self.deck.slow;
        let has_ended = self
            .session
            .scene()
            .outcome()
            .and_then(Outcome::won)
            .is_some();
        self.since_ending = if has_ended { self.since_ending + 1 } else { 0 };
        shell.speaker.play_between(
            self.session.before().unwrap_or(self.session.now()),
            self.session.now(),
        );
        self.record(shell, false);
        for cone in self.session.now().cones.iter().filter(|_| tuned) {
            let (eye, range, facing, fov) = (
                cone.sector.apex(),
                cone.sector.range(),
                cone.sector.facing().degrees(),
                cone.sector.fov().degrees(),
            );
            shell.log(format_args!(
                "cone {} at {} {} range {range} facing {facing} fov {fov} sees {}",
                cone.tag.0,
                eye.x,
                eye.y,
                cone.seen.len()
            ));
        }
    }

    fn obey(&mut self, request: Request, shell: &mut Shell, pointer: Option<InputPoint>) {
        match request {
            Request::Forward if !self.session.is_in_the_past() => {
                self.play(shell, Pace::Tick, pointer)
            }
            Request::Forward => self.session.seek(self.session.step() + 1),
            Request::Seek(step) => self.session.seek(step),
            Request::Extra => return self.save_replay(shell),
        }
        self.searcher.forget();
        shell.log(format_args!("tick {}", self.session.now().tick));
    }

    fn advance(&mut self, shell: &mut Shell, seconds: f64, pointer: Option<InputPoint>) {
        let (scene, browsing) = (
            self.session.scene(),
            self.deck.paused && self.session.is_in_the_past(),
        );
        if !browsing
            && !self
                .commands
                .iter()
                .any(|command| matches!(command, Command::Found(_)))
        {
            let answer = self.searcher.poll(scene.pending_search(), || {
                scene.search_job().map(crate::survey::Route::answer)
            });
            self.commands
                .splice(..0, answer.map(|(_, finding)| Command::Found(finding)));
        }
        self.pointer_idle += seconds;
        if self.since_ending >= AFTERMATH
            && self.commands.is_empty()
            && !self.session.is_in_the_past()
        {
            return;
        }
        let began = Instant::now();
        for _ in (0..self.deck.ticks(seconds))
            .take_while(|_| began.elapsed().as_secs_f64() < TICK_BUDGET)
        {
            if !self.deck.paused || !self.commands.is_empty() {
                self.straight &= !self.session.is_in_the_past();
                // Going back into the middle of a drag leaves a hand that is no longer there.
                if self.session.now().input.grip.is_some()
                    && !self.dragging
                    && self.commands.is_empty()
                {
                    self.commands.push(Command::Release);
                }
                self.play(
                    shell,
                    if self.deck.paused {
                        Pace::Still
                    } else {
                        Pace::Tick
                    },
                    pointer,
                );
            }
        }
    }
}

impl Screen for Stage {
    fn name(&self) -> String {
        format!("play {}", self.session.setup.name)
    }

    fn update(&mut self, shell: &mut Shell, turn: &mut Turn) -> Option<Go> {
        let layout = Layout::new(
            turn.canvas.screen,
            self.session.now(),
            shell.options.bare,
            2,
        );
        let (pointer, title) = (
            turn.pointer
                .at
                .map(|at| InputPoint::from(layout.viewport.world(at))),
            self.session.setup.name.clone(),
        );
        let (mut requests, mut go) = (Vec::new(), None);
        for event in turn.events {
            turn.modifiers.follow(event);
            if !self.deck.takes(
                event,
                shell,
                &Reading {
                    footage: &self.session,
                    step: self.session.step(),
                    title: &title,
                },
                &mut requests,
            ) {
                go = go.or_else(|| self.react(event, shell, turn, &layout));
            }
        }
        self.old_best
            .get_or_insert_with(|| shell.progress.summary(&name_of(&self.session.setup)));
        requests
            .into_iter()
            .for_each(|request| self.obey(request, shell, pointer));
        self.advance(shell, turn.seconds, pointer);

        let mut frame = self.session.now().eased_from(
            self.session.before().unwrap_or(self.session.now()),
            self.deck.lag(),
        );
        frame.input.pointer = pointer.map(InputPoint::at);
        // It would cover what the player has paused to look at.
        frame.hud.banner.take_if(|_| self.deck.paused);
        let layout = Layout::new(turn.canvas.screen, &frame, shell.options.bare, 2);
        let options = Options {
            prompt: self.prompt(shell),
            timings: self.timings.clone(),
            ..shell.live_options()
        };
        for command in self.deck.draw(shell, turn, &frame, &layout, options) {
            // A slider's latest place is all that matters.
            self.commands
                .pop_if(|last| !turn.pointer.just_pressed && matches!(last, Command::Set(..)));
            self.commands.push(command);
        }
        let reading = Reading {
            footage: &self.session,
            step: self.session.step(),
            title: &title,
        };
        if let Some(request) = self.deck.footer(
            shell,
            turn,
            layout.footer,
            [&frame.hud.hints, &self.hints()],
            &reading,
            Some("Replay file"),
        ) {
            self.obey(request, shell, pointer);
        }
        go.inspect(|_| self.record(shell, true))
    }

    fn is_still(&self) -> bool {
        self.deck.paused
            && self.commands.is_empty()
            && (self.session.is_in_the_past() || !self.searcher.is_busy())
    }

    fn may_close(&mut self, shell: &mut Shell) -> bool {
        self.record(shell, true);
        true
    }
}
