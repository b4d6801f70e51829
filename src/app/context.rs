//! What every screen shares.

use super::exports::{ExportCard, ExportQueue};
use super::frame_context::FrameContext;
use super::gui::Gui;
use super::held_keys::HeldKeys;
use super::saved::{PlayerProgress, Settings, Store};
use super::sound::Speaker;
use super::toast::Toast;
use crate::platform::log;
use crate::platform::window::{self, Event, Key};
use crate::view::{Canvas, Motion, Options, Pointer};
use anyhow::{Error, Result, anyhow};
use serde::de::DeserializeOwned;
use std::path::Path;

/// In points from the bottom of the window.
const TOAST_HEIGHT: f32 = 112.0;
const TOAST_HEIGHT_OVER_EXPORT: f32 = 176.0;

pub struct AppContext {
    pub settings: Settings,
    pub progress: PlayerProgress,
    /// How scenes are drawn, in the window and in its exports.
    pub options: Options,
    pub held_keys: HeldKeys,
    pub speaker: Speaker,
    pub exports: ExportQueue,
    pub gui: Gui,
    /// A screen sets it in each frame whose keys go into a text field, and so are not shortcuts.
    pub is_typing: bool,
    /// As they are on disk and in force.
    applied_settings: Settings,
    settings_store: Store,
    progress_store: Store,
    toast: Option<Toast>,
}

impl AppContext {
    /// It needs no window. With no folder, nothing is loaded or saved.
    pub fn new(config_folder: Option<&Path>) -> Self {
        let mut settings_store = Store::new(config_folder, "settings.toml");
        let mut progress_store = Store::new(config_folder, "progress.toml");
        let mut troubles = Vec::new();
        let settings: Settings = load_or_default(&mut settings_store, &mut troubles);
        let progress: PlayerProgress = load_or_default(&mut progress_store, &mut troubles);
        let mut options = Options::default();
        options.overlays.pointer = true;
        let mut app = Self {
            applied_settings: settings.clone(),
            settings,
            progress,
            options,
            held_keys: HeldKeys::default(),
            speaker: Speaker::default(),
            exports: ExportQueue::default(),
            gui: Gui::default(),
            is_typing: false,
            settings_store,
            progress_store,
            toast: None,
        };
        if !troubles.is_empty() {
            app.report_error(&anyhow!(troubles.join("\n")));
        }
        app
    }

    pub fn report(&mut self, news: String) {
        log::line(format_args!("said {news}"));
        self.toast = Some(Toast::news(news));
    }

    pub fn report_error(&mut self, error: &Error) {
        let text = format!("{error:#}");
        log::line(format_args!("said {text}"));
        self.toast = Some(Toast::error(text));
    }

    pub fn report_if_failed(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.report_error(&error);
        }
    }

    /// Takes down what was last reported, since it no longer holds.
    pub fn retract_report(&mut self) {
        self.toast = None;
    }

    /// The options for drawing in the window, where the system draws the pointer.
    pub fn window_options(&self) -> Options {
        let mut options = self.clip_options();
        options.overlays.pointer = false;
        options.caption.clear();
        options
    }

    pub fn clip_options(&self) -> Options {
        let mut options = self.options.clone();
        options.legend = self.settings.keys.legend();
        if self.settings.reduced_motion {
            options.motion = Motion::Reduced;
        }
        options
    }

    /// Saves the progress, along with whatever another copy of the game has saved meanwhile.
    pub fn save_progress(&mut self) {
        let _lock = self.progress_store.lock();
        match self.progress_store.load() {
            Ok(on_disk) => self.progress.merge(&on_disk),
            Err(error) => self.report_error(&error),
        }
        let saved = self.progress_store.save(&self.progress);
        self.report_if_failed(saved);
    }

    /// It comes after the screen's update.
    pub fn update(&mut self, frame: &FrameContext) {
        if !self.is_typing {
            for input in &frame.events {
                self.handle_global_key(input.event);
            }
        }
        self.is_typing = false;
        self.speaker.volume = self.settings.effective_volume();
        // A slider that is still held has not finished changing.
        if frame.pointer.held_from.is_none() {
            self.apply_settings();
        }
        self.update_exports(frame);
        self.age_toast(frame.seconds);
        self.gui.finish_update();
    }

    fn handle_global_key(&mut self, event: Event) {
        let settings = &mut self.settings;
        match event {
            Event::KeyDown(Key::M) => {
                settings.muted = !settings.muted;
                let text = if settings.muted {
                    "Sound off"
                } else {
                    "Sound on"
                };
                self.toast = Some(Toast::brief(text));
            }
            Event::KeyDown(Key::F11) => settings.toggle_full_screen(),
            _ => {}
        }
    }

    fn apply_settings(&mut self) {
        if self.settings == self.applied_settings {
            return;
        }
        if self.settings.window_mode != self.applied_settings.window_mode {
            window::set_full_screen(self.settings.is_full_screen());
        }
        self.applied_settings = self.settings.clone();
        let saved = self.settings_store.save(&self.settings);
        self.report_if_failed(saved);
    }

    fn update_exports(&mut self, frame: &FrameContext) {
        if self.exports.is_busy() && ExportCard::new(frame.screen).is_cancel_clicked(frame.pointer)
        {
            self.exports.cancel();
        }
        match self.exports.update() {
            Some(Ok(news)) => self.report(news),
            Some(Err(error)) => self.report_error(&error),
            None => {}
        }
    }

    fn age_toast(&mut self, seconds: f64) {
        if let Some(toast) = &mut self.toast {
            toast.seconds_left -= seconds;
            if toast.seconds_left <= 0.0 {
                self.toast = None;
            }
        }
    }

    /// Draws what floats over any screen.
    pub fn draw(&self, canvas: &mut Canvas, pointer: Pointer) {
        if let Some(export) = self.exports.running() {
            ExportCard::new(canvas.screen).draw(canvas, pointer, export);
        }
        if let Some(toast) = &self.toast {
            let height = if self.exports.is_busy() {
                TOAST_HEIGHT_OVER_EXPORT
            } else {
                TOAST_HEIGHT
            };
            toast.draw(canvas, height);
        }
    }
}

fn load_or_default<T: DeserializeOwned + Default>(
    store: &mut Store,
    troubles: &mut Vec<String>,
) -> T {
    match store.load() {
        Ok(content) => content,
        Err(error) => {
            troubles.push(format!("{error:#}"));
            T::default()
        }
    }
}
