//! The editor's screen: the floor on the left, and its panel on the right.

mod dialog;
mod gestures;
mod panel;
mod panels;
mod values;

pub use panels::Panels;

use super::deck::{Deck, Reading, Request};
use super::events::{Event, Key};
use super::shell::{Go, Screen, Shell, Turn};
use super::stage::{Origin, Stage};
use super::worker::Worker;
use crate::catalogue::SceneSetup;
use crate::editor::{Document, Findings, Item, Measured, Notice, SaveError, Searched};
use crate::geometry::DVec2;
use crate::replay::{Footage, FrameHistory, Session};

use crate::drag::{Grip, Part};
use crate::frame::{Frame, Hint};
use crate::input::Button;
use crate::view::{self, Align2, Font, Layout, Pos2, Viewport, theme};
use dialog::{Dialog, SearchJob};
use macroquad::input::MouseButton;

/// Seconds between looks at the file, and between backups.
const TENDING: f64 = 0.3;

/// A button's label, and what it does.
type Action<T> = (&'static str, fn(&mut T));

fn buttons<T>(ui: &mut egui_macroquad::egui::Ui, target: &mut T, actions: &[Action<T>]) {
    actions
        .iter()
        .filter(|(label, _)| ui.button(*label).clicked())
        .for_each(|(_, action)| action(target));
}

pub struct Workshop {
    document: Document,
    findings: Findings,
    measurer: Worker<Measured>,
    searcher: Worker<Searched>,
    shaded: bool,
    /// Whether sweeps and patrols are playing.
    live: bool,
    dialog: Option<Dialog>,
    /// Where the pointer went down on a handle; it drags once it has moved.
    pressed: Option<Pos2>,
    /// Where the pointer last was in a pan.
    panning: Option<Pos2>,
    since_tended: f64,
    /// The recent past, which is shown while the deck is paused, and the step shown.
    reel: FrameHistory,
    step: u32,
    deck: Deck,
    /// The frame that the pointer is over.
    shown: Frame,
    go: Option<Go>,
}

impl Workshop {
    pub fn new(document: Document) -> Self {
        let (findings, measurer, searcher, dialog, pressed, panning, reel, deck, shown, go) =
            Default::default();
        Self {
            document,
            findings,
            measurer,
            searcher,
            shaded: true,
            live: true,
            dialog,
            pressed,
            panning,
            since_tended: 0.0,
            reel,
            step: 0,
            deck,
            shown,
            go,
        }
    }

    /// Saves, and says whether that worked. If not, the user has been told or is being asked.
    /// Somebody who is `leaving` would never see where a new file went, and so chooses.
    fn save(&mut self, leaving: bool) -> bool {
        if self.document.path.is_none()
            && (self.document.editor.level().name == "Untitled" || leaving)
        {
            self.browse_to_save();
            return false;
        }
        match self.document.save(&crate::platform::files::output_folder()) {
            Ok(()) => return true,
            Err(SaveError::Conflict) => self.dialog = Some(Dialog::Conflict),
            Err(error) => {
                self.document.notice = Some(Notice::Trouble(format!(
                    "Not saved: {error}. Your work is still here; try Save As."
                )))
            }
        }
        false
    }

    fn play(&mut self) {
        self.document.editor.release();
        self.document.tend();
        match Session::new(SceneSetup::level(self.document.editor.edition().text())) {
            Ok(session) => self.go = Some(Go::Open(Box::new(Stage::new(session, Origin::Editor)))),
            Err(error) => self.document.notice = Some(Notice::Trouble(format!("{error:#}"))),
        }
    }

    /// The seconds that the time slider covers: the whole route, and the slowest rhythm.
    fn time_span(&self) -> f64 {
        let level = self.document.editor.level();
        let periods = level
            .cameras
            .iter()
            .filter(|camera| camera.lens.sweeps())
            .map(|camera| camera.lens.period);
        let slowest = periods
            .chain(
                level
                    .guards
                    .iter()
                    .map(|guard| crate::level::Patrol::of(guard).period()),
            )
            .fold(1.0, f64::max);
        let walk = self
            .findings
            .route
            .as_ref()
            .and_then(|(_, searched)| searched.route.path.last())
            .map_or(10.0, |last| last.time + 1.0);
        (walk / slowest).ceil() * slowest
    }

    /// Keeps the coverage and the route coming, off this thread.
    fn survey(&mut self) {
        let (revision, level) = (self.document.editor.revision, self.document.editor.level());
        let stale = |answered: Option<u32>| Some(revision).filter(|_| answered != Some(revision));
        let measure = || {
            let level = level.clone();
            Some(async move { Measured::of(&level).await })
        };
        let search = || {
            let level = level.clone();
            Some(async move { Searched::of(&level).await })
        };
        let findings = &mut self.findings;
        findings.coverage = self
            .measurer
            .poll(
                stale(findings.coverage.as_ref().map(|found| found.0)),
                measure,
            )
            .or(findings.coverage.take());
        findings.route = self
            .searcher
            .poll(stale(findings.route.as_ref().map(|found| found.0)), search)
            .or(findings.route.take());
    }

    /// Good news passes, and trouble stays until it is mended or dismissed. `before` was last frame's.
    fn show_notice(
        &mut self,
        shell: &mut Shell,
        turn: &mut Turn,
        layout: &Layout,
        before: Option<Notice>,
    ) {
        match &self.document.notice {
            Some(Notice::Trouble(words)) => {
                if self.document.notice != before {
                    shell.retract();
                    shell.log(format_args!("said {words}"));
                }
                let (area, words) = (layout.viewport.area, format!("{words}  (Esc hides this)"));
                turn.canvas.tag(
                    area.center_top(),
                    Align2::CENTER_TOP,
                    area,
                    &words,
                    Font::Body,
                    theme::RED,
                );
            }
            Some(Notice::Fine(words)) => {
                shell.report(Ok(words.clone()));
                self.document.notice = None;
            }
            None => {}
        }
    }

    fn advance(&mut self, turn: &Turn, view: &Viewport) {
        self.since_tended += turn.seconds;
        if self.since_tended > TENDING && self.document.editor.grip().is_none() {
            self.since_tended = 0.0;
            self.document.tend();
        }
        self.survey();
        let steps = self.deck.ticks(turn.seconds);
        if self.deck.paused {
            self.shown = self.reel.frame(self.step).unwrap_or_default();
            return;
        }
        if self.live {
            self.document.editor.time = (self.document.editor.time
                + turn.seconds.min(0.1) * if self.deck.slow { 0.25 } else { 1.0 })
                % self.time_span();
        }
        self.shown = self.document.editor.frame(&self.findings, self.shaded);
        self.shown.input.pointer = turn
            .pointer
            .at
            .filter(|_| self.dialog.is_none())
            .map(|at| view.world(at));
        self.shown.input.held = self
            .shown
            .input
            .held
            .with(Button::Click, turn.pointer.held_from.is_some());
        (0..steps).for_each(|_| self.reel.push(self.shown.clone()));
        self.step = *self.reel.steps().end();
    }
}

impl Screen for Workshop {
    fn name(&self) -> String {
        "editor".to_owned()
    }

    fn update(&mut self, shell: &mut Shell, turn: &mut Turn) -> Option<Go> {
        let (bare, notice, asking) = (
            shell.options.bare,
            self.document.notice.clone(),
            self.dialog.is_some(),
        );
        let area = turn
            .canvas
            .screen
            .with_max_x(turn.canvas.screen.right() - if bare { 0.0 } else { panel::WIDTH });
        let (layout, title) = (
            Layout::new(area, &self.shown, bare, 2),
            self.document.editor.level().name.clone(),
        );
        let (typing, over_panel) = shell.panels.show(turn, |context| {
            if !bare {
                self.panel(context);
            }
            self.dialog(context);
        });
        shell.typing = typing || asking;
        if !typing && turn.pointer.held_from.is_none() {
            self.document.editor.seal();
        }
        let mut requests = Vec::new();
        for &event in turn.events.iter().filter(|_| !asking) {
            turn.modifiers.follow(&event);
            match event {
                Event::Chord(Key::S, false) => _ = self.save(false),
                Event::Key(_) | Event::Repeat(_) | Event::Chord(..) | Event::Text(_) if typing => {}
                _ if self.deck.takes(
                    &event,
                    shell,
                    &Reading {
                        footage: &self.reel,
                        step: self.step,
                        title: &title,
                    },
                    &mut requests,
                ) => {}
                Event::Press(MouseButton::Left, at)
                    if self.deck.paused && layout.viewport.area.contains(at) =>
                {
                    self.deck.inspect(shell, &self.shown, &layout, at)
                }
                Event::Key(Key::Escape) if self.deck.paused => self.deck.toggle(shell, self.step),
                Event::Release(_) | Event::FocusLost => self.mouse(event, turn, &layout.viewport),
                _ if self.deck.paused => {}
                Event::Press(..) | Event::Wheel(_) if over_panel => {}
                Event::Press(..) | Event::Move(_) | Event::Wheel(_) => self.mouse(
                    event,
                    turn,
                    &Viewport::fitting(layout.viewport.area, self.document.editor.focus),
                ),
                _ => self.key(event, turn),
            }
        }
        self.advance(turn, &layout.viewport);

        let layout = Layout::new(area, &self.shown, bare, 2);
        self.deck
            .draw(shell, turn, &self.shown, &layout, shell.live_options());
        let hints = |keys: &[(&str, &str)]| {
            keys.iter()
                .map(|(key, does)| Hint::named(key, does))
                .collect::<Vec<_>>()
        };
        let upper = hints(&[
            ("N", "next camera"),
            ("Q E", "turn"),
            ("← ↑ ↓ →", "nudge"),
            ("Del", "delete"),
            ("Ctrl+D", "duplicate"),
            ("Shift", "coarse"),
        ]);
        let lower = hints(&[
            ("Enter", "play"),
            ("Wheel", "zoom"),
            ("Drag", "pan"),
            ("F", "fit"),
            ("P", "rewind"),
            ("F6", "GIF"),
            ("Esc", "back"),
        ]);
        let reading = Reading {
            footage: &self.reel,
            step: self.step,
            title: &title,
        };
        requests.extend(self.deck.footer(
            shell,
            turn,
            layout.footer,
            [&upper, &lower],
            &reading,
            None,
        ));
        for request in requests {
            let step = if let Request::Seek(step) = request {
                step
            } else {
                self.step + 1
            };
            self.step = step.clamp(*self.reel.steps().start(), *self.reel.steps().end());
        }
        self.show_notice(shell, turn, &layout, notice);
        self.dialog
            .iter()
            .filter(|_| !asking)
            .for_each(|dialog| shell.log(format_args!("dialog {}", dialog.title())));
        self.go.take()
    }

    fn is_still(&self) -> bool {
        self.deck.paused
    }

    fn may_close(&mut self, shell: &mut Shell) -> bool {
        self.document.tend();
        let agreed = matches!(self.dialog, Some(Dialog::Closing));
        if self.document.is_unsaved() && !agreed {
            self.ask_then(SearchJob::Quit);
            self.dialog
                .iter()
                .for_each(|dialog| shell.log(format_args!("dialog {}", dialog.title())));
        }
        agreed || !self.document.is_unsaved()
    }
}
