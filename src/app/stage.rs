//! Playing a scene: events become inputs, inputs become ticks, and ticks become frames.

use super::deck::{Deck, Reading, Request};
use super::events::{Event, Key};
use super::progress::name_of;
use super::shell::{Go, Screen, Shell, Turn};
use super::worker::Worker;
use super::workshop::Workshop;
use crate::editor::{Document, Opening};
use crate::replay::Session;
use crate::scenes::Recipe;
use crate::view::{self, Layout, Options};
use crate::world::*;
use macroquad::input::MouseButton;
use std::path::PathBuf;
use std::time::Instant;

/// A scene too slow for its frame runs slowly, and leaves the window time to answer. In seconds.
const TICK_BUDGET: f64 = 0.012;

/// A pointer left alone for this many seconds is not recorded, so that it does not sit in clips.
const POINTER_RESTS: f64 = 1.5;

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
    pressed: Option<(Grip, Spot)>,
    dragging: bool,
    /// The pointer's button: whether it is down in the scene, and whether it has been since the last tick.
    click: [bool; 2],
    /// Seconds since the pointer last moved.
    pointer_idle: f64,
    searcher: Worker<Finding>,
    hinting: bool,
    /// It has been neither rewound nor slowed.
    straight: bool,
    /// The latest feat that was recorded, and the best as it stood before this run.
    noted: Option<Feat>,
    old_best: Option<String>,
    timings: Vec<f64>,
}

impl Stage {
    pub fn new(session: Session, origin: Origin) -> Self {
        let (mut deck, commands, pressed, searcher, noted, old_best, timings): (Deck, _, _, _, _, _, _) =
            Default::default();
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
            straight,
            noted,
            old_best,
            timings,
        }
    }

    /// Leaves for a fresh run of a recipe.
    fn start(&mut self, shell: &mut Shell, recipe: Recipe) {
        self.record(shell, true);
        let origin = if self.origin == Origin::Replay { Origin::Menu } else { self.origin.clone() };
        let seed = if matches!(origin, Origin::Command { seeded: true, .. }) {
            recipe.seed
        } else {
            super::fresh_seed()
        };
        let hinting = self.hinting && recipe.name == self.session.recipe.name;
        match Session::new(Recipe { seed, ..recipe }) {
            Ok(session) => {
                *self = Self {
                    hinting,
                    commands: hinting.then_some(Command::ToggleHint).into_iter().collect(),
                    ..Self::new(session, origin)
                }
            }
            Err(error) => shell.report(Err(error)),
        }
        shell.log(format_args!("screen {}", self.name()));
    }

    fn next(&self) -> Option<Recipe> {
        let won =
            self.session.scene().feat().and_then(Feat::won) == Some(true) && self.session.recipe.has_level();
        self.session.recipe.entry().filter(|_| won)?.next().map(|entry| entry.recipe(0))
    }

    /// Keeps the run's feat once it is over, or reaches a new stage, or is being left.
    fn record(&mut self, shell: &mut Shell, leaving: bool) {
        let stage = |feat: Option<Feat>| {
            feat.map(|feat| (feat.won(), if let Feat::Scored { stage, .. } = feat { stage } else { 0 }))
        };
        let Some(feat) =
            self.session.scene().feat().filter(|feat| leaving || stage(Some(*feat)) != stage(self.noted))
        else {
            return;
        };
        self.noted = Some(feat);
        shell.log(format_args!("feat {feat:?}"));
        if self.origin != Origin::Editor {
            shell.achieve(|progress| progress.note(&self.session.recipe, feat, self.straight));
        }
    }

    fn react(&mut self, event: &Event, shell: &mut Shell, turn: &Turn, layout: &Layout) -> Option<Go> {
        let (frame, view, snap) = (self.session.now(), &layout.viewport, turn.modifiers.snap());
        shell.controls.note(event);
        match *event {
            Event::Key(Key::Escape) => return Some(Go::Back),
            Event::Key(Key::F2) if self.origin == Origin::Editor => return Some(Go::Back),
            Event::Key(Key::F2) if self.session.recipe.has_level() => return self.edit(shell),
            Event::Key(Key::R) => self.start(shell, self.session.recipe.clone()),
            Event::Key(Key::Enter) if self.session.scene().feat().and_then(Feat::won).is_some() => {
                match self.next() {
                    Some(next) => self.start(shell, next),
                    None if self.session.scene().feat().and_then(Feat::won) == Some(true) => {
                        return Some(Go::Back);
                    }
                    None => self.start(shell, self.session.recipe.clone()),
                }
            }
            Event::Key(Key::G) => {
                self.hinting = !self.hinting;
                self.commands.push(Command::ToggleHint);
            }
            Event::Key(key)
                if matches!(
                    frame.panel.iter().flat_map(|panel| &panel.controls).next(),
                    Some(Control { kind: ControlKind::Actions(_) | ControlKind::Choice(..), .. })
                ) =>
            {
                let digit = [Key::Key1, Key::Key2, Key::Key3, Key::Key4, Key::Key5]
                    .iter()
                    .position(|digit| *digit == key);
                self.commands.extend(digit.map(|digit| Command::Set(0, digit as u32)));
            }
            Event::Chord(Key::Z, _) => self.commands.push(Command::Undo),
            Event::Chord(Key::S, _) => match self.session.scene().scenario() {
                Some(text) => {
                    shell.exports.add("cones", "txt", move |draft, _, _| draft.write(text.as_bytes()))
                }
                None => self.save_replay(shell),
            },
            Event::Press(MouseButton::Left, at) if view.area.contains(at) => {
                self.pressed = view::pick(frame, view, view.world(at))
                    .map(|handle| (handle.grip, view.world(at).into()));
                self.click = [!self.deck.paused; 2];
                self.deck.inspect(shell, frame, layout, at);
            }
            Event::Move(at) => {
                self.pointer_idle = 0.0;
                if let Some((grip, from)) =
                    self.pressed.take_if(|(_, from)| view.point(from.at()).distance(at) > 2.0)
                {
                    (self.dragging, self.click) = (true, [true; 2]);
                    self.commands.push(Command::Grab(grip, from));
                }
                if self.dragging {
                    self.commands.pop_if(|last| matches!(last, Command::DragTo(..)));
                    self.commands.push(Command::DragTo(view.world(at).into(), snap));
                }
            }
            Event::Release(MouseButton::Left) | Event::FocusLost => {
                (self.pressed, self.click[0]) = (None, false);
                self.commands.extend(std::mem::take(&mut self.dragging).then_some(Command::Release));
            }
            Event::Wheel(notches) => {
                let under = turn
                    .pointer
                    .at
                    .filter(|at| view.area.contains(*at))
                    .and_then(|at| view::camera_under(frame, view, view.world(at)));
                self.commands.extend(
                    frame
                        .hand
                        .grip
                        .map(|grip| grip.owner)
                        .or(under)
                        .map(|owner| Command::Turn(Grip { owner, part: Part::Facing }, notches, snap)),
                );
            }
            _ => {}
        }
        None
    }

    fn edit(&self, shell: &mut Shell) -> Option<Go> {
        let opening = match &self.origin {
            Origin::Command { file: Some(file), .. } => Opening::File(file.clone()),
            _ => Opening::Text(self.session.recipe.text.clone()),
        };
        let document = Document::open(opening, crate::storage::config_folder());
        document
            .map_err(|error| shell.report(Err(error)))
            .ok()
            .map(|document| Go::Swap(Box::new(Workshop::new(document))))
    }

    fn save_replay(&self, shell: &mut Shell) {
        match self.session.saver() {
            Ok(saver) => shell.exports.add(&self.session.recipe.name, "replay", saver),
            Err(error) => shell.report(Err(error)),
        }
    }

    /// Plays one step.
    fn play(&mut self, shell: &mut Shell, pace: Pace, pointer: Option<Spot>) {
        let keys =
            if pace == Pace::Tick { shell.controls.take(&shell.settings.keys) } else { Buttons::default() };
        let held = keys.with(Button::Click, self.click[0] | std::mem::take(&mut self.click[1]));
        let (commands, began) = (std::mem::take(&mut self.commands), Instant::now());
        let tuned = commands
            .iter()
            .any(|command| matches!(command, Command::Release | Command::Turn(..) | Command::Undo));
        let pointer = pointer
            .filter(|_| self.pointer_idle < POINTER_RESTS || held.has(Button::Click) || !commands.is_empty());
        self.session.play(Input { pace, held, stick: None, pointer, commands });
        self.timings.drain(..self.timings.len().saturating_sub(119));
        self.timings.push(began.elapsed().as_secs_f64() * 1000.0);
        self.straight &= !self.deck.slow;
        shell.speaker.play_between(self.session.before(), self.session.now());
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

    fn obey(&mut self, request: Request, shell: &mut Shell, pointer: Option<Spot>) {
        match request {
            Request::Forward if !self.session.is_in_the_past() => self.play(shell, Pace::Tick, pointer),
            Request::Forward => self.session.seek(self.session.step() + 1),
            Request::Seek(step) => self.session.seek(step),
            Request::Extra => return self.save_replay(shell),
        }
        self.searcher.forget();
        shell.log(format_args!("tick {}", self.session.now().tick));
    }

    fn advance(&mut self, shell: &mut Shell, seconds: f64, pointer: Option<Spot>) {
        let (scene, browsing) = (self.session.scene(), self.deck.paused && self.session.is_in_the_past());
        if !browsing && !self.commands.iter().any(|command| matches!(command, Command::Found(_))) {
            let answer = self.searcher.poll(scene.wanted(), || scene.errand());
            self.commands.splice(..0, answer.map(|(_, finding)| Command::Found(finding)));
        }
        self.pointer_idle += seconds;
        let began = Instant::now();
        for _ in (0..self.deck.ticks(seconds)).take_while(|_| began.elapsed().as_secs_f64() < TICK_BUDGET) {
            if !self.deck.paused || !self.commands.is_empty() {
                self.straight &= !self.session.is_in_the_past();
                // Going back into the middle of a drag leaves a hand that is no longer there.
                if self.session.now().hand.grip.is_some() && !self.dragging && self.commands.is_empty() {
                    self.commands.push(Command::Release);
                }
                self.play(shell, if self.deck.paused { Pace::Still } else { Pace::Tick }, pointer);
            }
        }
    }

    fn prompt(&self, shell: &Shell) -> String {
        let Some(won) = self.session.scene().feat().and_then(Feat::won) else { return String::new() };
        let best = shell.progress.summary(&name_of(&self.session.recipe));
        let new = if self.old_best.as_ref() == Some(&best) { "Best" } else { "New best" };
        let best = if best.contains(|letter: char| letter.is_ascii_digit()) {
            format!("{new}: {best}   ·   ")
        } else {
            String::new()
        };
        let onward = match (won, self.next()) {
            (true, Some(_)) => "Enter: next   ·   R: again",
            (true, None) => "Enter: done   ·   R: again",
            (false, _) => "R: try again   ·   P: rewind",
        };
        format!("{best}{onward}")
    }

    fn hints(&self) -> Vec<Hint> {
        let editor = self
            .session
            .recipe
            .has_level()
            .then_some(("F2", if self.origin == Origin::Editor { "back to the editor" } else { "edit" }));
        let keys = [
            ("Esc", "back"),
            ("R", "restart"),
            ("P", "pause, rewind"),
            ("H", "hitboxes"),
            ("T", "slow"),
            ("F5", "PNG"),
            ("F6", "GIF"),
        ];
        keys.into_iter()
            .chain(editor)
            .chain([("F1", "hide panels"), ("M", "mute")])
            .map(|(key, does)| Hint::named(key, does))
            .collect()
    }
}

impl Screen for Stage {
    fn name(&self) -> String {
        format!("play {}", self.session.recipe.name)
    }

    fn update(&mut self, shell: &mut Shell, turn: &mut Turn) -> Option<Go> {
        let layout = Layout::new(turn.canvas.screen, self.session.now(), shell.options.bare, 2);
        let (pointer, title) = (
            turn.pointer.at.map(|at| Spot::from(layout.viewport.world(at))),
            self.session.recipe.name.clone(),
        );
        let (mut requests, mut go) = (Vec::new(), None);
        for event in turn.events {
            if !self.deck.takes(
                event,
                shell,
                &Reading { footage: &self.session, step: self.session.step(), title: &title },
                &mut requests,
            ) {
                go = go.or_else(|| self.react(event, shell, turn, &layout));
            }
        }
        self.old_best.get_or_insert_with(|| shell.progress.summary(&name_of(&self.session.recipe)));
        requests.into_iter().for_each(|request| self.obey(request, shell, pointer));
        self.advance(shell, turn.seconds, pointer);

        let mut frame = self.session.now().eased_from(self.session.before(), self.deck.lag());
        frame.hand.pointer = pointer.map(Spot::at);
        let layout = Layout::new(turn.canvas.screen, &frame, shell.options.bare, 2);
        let options =
            Options { prompt: self.prompt(shell), timings: self.timings.clone(), ..shell.live_options() };
        for command in self.deck.draw(shell, turn, &frame, &layout, options) {
            // A slider's latest place is all that matters.
            self.commands.pop_if(|last| !turn.pointer.just_pressed && matches!(last, Command::Set(..)));
            self.commands.push(command);
        }
        let reading = Reading { footage: &self.session, step: self.session.step(), title: &title };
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
