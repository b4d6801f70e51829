//! What every screen shares.

use super::controls::Controls;
use super::editor::Panels;
use super::events::{Event, Key, Modifiers};
use super::exports::Exports;
use super::progress::Progress;
use super::settings::Settings;
use super::sound::Speaker;
use super::store::Store;
use crate::platform::files::config_folder;
use crate::view::{Align2, Canvas, Color32, Font, Options, Pointer, Widgets, theme, vec2};
use anyhow::Result;
use std::io::Write;

/// One drawn frame: what happened since the last, and where to draw.
pub struct Turn<'a, 'b> {
    pub events: &'a [Event],
    pub seconds: f64,
    pub canvas: &'a mut Canvas<'b>,
    pub pointer: Pointer,
    /// As they were before the events, until a screen [follows](Modifiers::follow) those.
    pub modifiers: Modifiers,
}

impl<'b> Turn<'_, 'b> {
    pub fn widgets(&mut self) -> Widgets<'_, 'b> {
        Widgets {
            canvas: self.canvas,
            pointer: self.pointer,
        }
    }
}

pub enum Go {
    Stay,
    Open(Box<dyn Screen>),
    Swap(Box<dyn Screen>),
    Back,
    Quit,
}

pub trait Screen {
    fn name(&self) -> String;

    /// Takes the frame's events, moves on, and draws.
    fn update(&mut self, shell: &mut Shell, turn: &mut Turn) -> Option<Go>;

    /// Whether nothing will move until the user does something.
    fn is_still(&self) -> bool {
        false
    }

    /// The window is closing. A screen with unsaved work says no, and asks.
    fn may_close(&mut self, _shell: &mut Shell) -> bool {
        true
    }
}

pub struct Shell {
    pub settings: Settings,
    pub progress: Progress,
    /// How scenes are drawn, in the window and in its exports.
    pub options: Options,
    pub controls: Controls,
    pub speaker: Speaker,
    pub exports: Exports,
    pub panels: Panels,
    /// Whether keys are going into a text field, and so are not shortcuts.
    pub typing: bool,
    /// As they are on disk and in force.
    applied: Settings,
    stores: [Store; 2],
    /// Words, their colour, and the seconds left to show them.
    toast: Option<(String, Color32, f64)>,
    logging: bool,
}

impl Shell {
    pub fn new() -> Self {
        let folder = config_folder();
        let mut stores =
            ["settings.toml", "progress.toml"].map(|name| Store::new(folder.as_deref(), name));
        let (settings, progress) = (stores[0].load::<Settings>(), stores[1].load::<Progress>());
        let troubles: Vec<String> = [settings.as_ref().err(), progress.as_ref().err()]
            .into_iter()
            .flatten()
            .map(|error| format!("{error:#}"))
            .collect();
        let settings = settings.unwrap_or_default();
        let mut shell = Self {
            applied: settings.clone(),
            settings,
            progress: progress.unwrap_or_default(),
            options: Options {
                show_pointer: true,
                ..Options::default()
            },
            controls: Controls::default(),
            speaker: Speaker::new(),
            exports: Exports::default(),
            panels: Panels::default(),
            typing: false,
            stores,
            toast: None,
            logging: std::env::var_os("CONEWATCH_LOG").is_some(),
        };
        if shell.settings.full_screen {
            macroquad::window::set_fullscreen(true);
        }
        if !troubles.is_empty() {
            shell.report(Err(anyhow::anyhow!(troubles.join("\n"))));
        }
        shell
    }

    /// With `CONEWATCH_LOG` set, says on standard error what the window is doing.
    pub fn log(&self, line: std::fmt::Arguments) {
        if self.logging {
            let _ = writeln!(std::io::stderr(), "{line}");
        }
    }

    /// Shows how something went.
    pub fn report(&mut self, outcome: Result<String>) {
        let (words, colour, seconds) = outcome.map_or_else(
            |error| (format!("{error:#}"), theme::RED, 10.0),
            |words| (words, theme::TEXT, 5.0),
        );
        self.log(format_args!("said {words}"));
        self.toast = Some((words, colour, seconds));
    }

    /// Takes down what was last reported, since it no longer holds.
    pub fn retract(&mut self) {
        self.toast = None;
    }

    pub fn report_failure(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.report(Err(error));
        }
    }

    /// The options for drawing in the window, where the system draws the pointer.
    pub fn live_options(&self) -> Options {
        Options {
            show_pointer: false,
            caption: String::new(),
            ..self.clip_options()
        }
    }

    pub fn clip_options(&self) -> Options {
        Options {
            reduced_motion: self.settings.reduced_motion,
            legend: self.settings.keys.legend(),
            ..self.options.clone()
        }
    }

    /// Changes the progress and saves it, along with whatever another copy of the game has saved.
    pub fn achieve(&mut self, change: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        change(&mut self.progress);
        if self.progress != before {
            let _lock = self.stores[1].lock();
            let theirs = self.stores[1]
                .load()
                .inspect(|theirs| self.progress.merge(theirs));
            let saved = self.stores[1].save(&self.progress).and(theirs.map(drop));
            self.report_failure(saved);
        }
    }

    pub fn is_still(&self) -> bool {
        !self.exports.is_busy()
    }

    /// The keys that work everywhere, settings that have changed, and what floats over any screen.
    pub fn update(&mut self, turn: &mut Turn) {
        for event in turn.events.iter().filter(|_| !self.typing) {
            match event {
                Event::Key(Key::M) => {
                    self.settings.muted = !self.settings.muted;
                    self.toast = Some((
                        if self.settings.muted {
                            "Sound off"
                        } else {
                            "Sound on"
                        }
                        .into(),
                        theme::TEXT,
                        1.2,
                    ));
                }
                Event::Key(Key::F11) => self.settings.full_screen = !self.settings.full_screen,
                _ => {}
            }
        }
        self.typing = false;
        self.speaker.volume = if self.settings.muted {
            0.0
        } else {
            self.settings.volume.clamp(0.0, 1.0) as f32
        };
        if self.settings != self.applied && turn.pointer.held_from.is_none() {
            if self.settings.full_screen != self.applied.full_screen {
                macroquad::window::set_fullscreen(self.settings.full_screen);
            }
            self.applied = self.settings.clone();
            let saved = self.stores[0].save(&self.settings);
            self.report_failure(saved);
        }
        if let Some(outcome) = self.exports.update(&mut turn.widgets()) {
            self.report(outcome);
        }
        self.toast = self
            .toast
            .take()
            .map(|(words, colour, left)| (words, colour, left - turn.seconds))
            .filter(|(.., left)| *left > 0.0);
        if let Some((words, colour, _)) = &self.toast {
            let screen = turn.canvas.screen;
            // Above the export's card, when there is one.
            let height = if self.exports.is_busy() { 176.0 } else { 112.0 };
            turn.canvas.tag(
                screen.center_bottom() - vec2(0.0, height),
                Align2::CENTER_BOTTOM,
                screen,
                words,
                Font::Body,
                *colour,
            );
        }
    }
}
