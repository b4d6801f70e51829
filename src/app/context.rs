//! What every screen shares.

use super::exports::{ExportCard, ExportQueue};
use super::frame_context::FrameContext;
use super::frame_meter::Quality;
use super::gui::Gui;
use super::held_keys::HeldKeys;
use super::input_mode::InputMode;
use super::lesson::Lesson;
use super::pad::{Pad, pad_legend};
use super::reveal::Reveal;
use super::saved::{PlayerProgress, RecentLevels, Settings, Store};
use super::speaker::Speaker;
use super::toast::Toast;
use crate::clip::{Clip, Format};
use crate::level::level_as_line;
use crate::platform::window::{self, Clipboard, Event, Key, KeyboardLayout};
use crate::platform::{log, page};
use crate::script::Presentation;
use crate::view::{self, Area, Canvas, Legend, Motion, Options, Overlays, Pointer, TextSize};
use anyhow::{Error, Result, anyhow};
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};

/// In points from the bottom of the window.
const TOAST_HEIGHT: f32 = 112.0;
const TOAST_HEIGHT_OVER_EXPORT: f32 = 176.0;

pub struct AppContext {
    pub settings: Settings,
    pub progress: PlayerProgress,
    pub recent_levels: RecentLevels,
    pub clipboard: Clipboard,
    /// How scenes are drawn, in the window and in its exports.
    pub options: Options,
    pub quality: Quality,
    pub held_keys: HeldKeys,
    pub keyboard_layout: KeyboardLayout,
    pub pad: Pad,
    /// That of the screen on show.
    pub input_mode: InputMode,
    /// From the browser. Unless the screen takes it in this frame, it is opened on a new one.
    pub chosen_file: Option<PathBuf>,
    pub speaker: Speaker,
    pub exports: ExportQueue,
    pub gui: Gui,
    /// Their hints are not shown again until the program is restarted.
    pub lessons_learnt: Vec<Lesson>,
    pub reveal: Reveal,
    /// A screen sets it in each frame whose keys go into a text field, and so are not shortcuts.
    pub is_typing: bool,
    /// Where notices float, for a screen that has controls in their usual place.
    pub notice_area: Option<Area>,
    /// As they are in force.
    applied_settings: Settings,
    /// As they were when this copy of the game last loaded or saved them.
    saved_settings: Settings,
    settings_store: Store,
    progress_store: Store,
    toast: Option<Toast>,
    has_warned_of_fonts: bool,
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
            saved_settings: settings.clone(),
            settings,
            progress,
            recent_levels: RecentLevels::new(config_folder),
            clipboard: Clipboard::Private(String::new()),
            options,
            quality: Quality::default(),
            held_keys: HeldKeys::default(),
            keyboard_layout: KeyboardLayout::default(),
            pad: Pad::default(),
            input_mode: InputMode::default(),
            chosen_file: None,
            speaker: Speaker::new(),
            exports: ExportQueue::default(),
            gui: Gui::default(),
            lessons_learnt: Vec::new(),
            reveal: Reveal::default(),
            is_typing: false,
            notice_area: None,
            settings_store,
            progress_store,
            toast: None,
            has_warned_of_fonts: false,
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

    /// For the keyboard or the pad, whichever was touched last.
    pub fn legend(&self) -> Legend {
        self.legend_in(self.input_mode)
    }

    pub fn legend_in(&self, mode: InputMode) -> Legend {
        if self.pad.is_in_use {
            return pad_legend(mode);
        }
        self.settings.keys.legend(&self.keyboard_layout)
    }

    /// The options for drawing in the window, where the system draws the pointer.
    pub fn window_options(&self) -> Options {
        let mut options = self.player_options();
        options.overlays.pointer = false;
        if self.quality != Quality::Full && options.motion == Motion::Full {
            options.motion = Motion::Steady;
        }
        options
    }

    /// A clip of so many seconds, with the player's keys and their wish for less motion.
    pub fn clip(&self, format: Format, seconds: f64, presentation: &Presentation) -> Clip {
        let options = Options {
            bare: false,
            overlays: Overlays::default(),
            ..self.player_options()
        };
        let mut clip = Clip::new(format, 0.0, seconds, options);
        clip.present(presentation);
        clip.limit_fps();
        clip
    }

    /// That of a clip which is to look as the window does.
    pub fn presentation(&self) -> Presentation {
        let text_size = self.settings.text_size;
        Presentation {
            hitboxes: self.options.overlays.hitboxes,
            keys: self.options.overlays.keys,
            bare: self.options.bare,
            text_size: (text_size != TextSize::USUAL).then_some(text_size),
            ..Presentation::default()
        }
    }

    fn player_options(&self) -> Options {
        let mut options = self.options.clone();
        options.legend = self.legend();
        if self.settings.reduced_motion {
            options.motion = Motion::Reduced;
        }
        options
    }

    /// How far something that takes `duration` to move into place has got at `age`, from 0 to 1.
    pub fn arrival(&self, age: f64, duration: f64) -> f32 {
        if self.settings.reduced_motion {
            return 1.0;
        }
        let left = 1.0 - (age / duration).clamp(0.0, 1.0) as f32;
        1.0 - left * left * left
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

    /// Puts it first on the menu's shelf.
    pub fn remember_level(&mut self, file: &Path) {
        let remembered = self.recent_levels.remember(file);
        self.report_if_failed(remembered);
    }

    /// Copies a level's file as one line of text or, on the web, as a link.
    pub fn copy_level(&mut self, text: &str) {
        let line = match level_as_line(text) {
            Ok(line) => line,
            Err(error) => return self.report_error(&error),
        };
        if let Some(address) = page::address() {
            self.clipboard.set_text(format!("{address}#{line}"));
            return self.report("Copied a link that holds the level.".to_owned());
        }
        let length = line.len();
        self.clipboard.set_text(line);
        self.report(format!(
            "Copied, as a line of {length} characters. A friend opens it with Ctrl+V on the menu."
        ));
    }

    /// It comes after the screen's update.
    pub fn update(&mut self, frame: &FrameContext) {
        if !self.is_typing {
            for input in &frame.events {
                self.handle_global_key(input.event);
            }
        }
        self.is_typing = false;
        self.speaker.update(&self.settings);
        // A slider that is still held has not finished changing.
        if frame.pointer.held_from.is_none() {
            self.apply_settings();
        }
        self.update_exports(frame);
        self.age_toast(frame.seconds);
        self.warn_of_missing_fonts();
        self.reveal.advance(frame.seconds);
        self.gui.finish_update(frame, &mut self.clipboard);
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
        self.save_settings();
    }

    /// Saves only what has been changed here, so as not to undo another copy of the game's changes.
    fn save_settings(&mut self) {
        let _lock = self.settings_store.lock();
        let mut on_disk = match self.settings_store.load_or(self.settings.clone()) {
            Ok(on_disk) => on_disk,
            Err(error) => {
                self.report_error(&error);
                self.settings.clone()
            }
        };
        on_disk.apply_changes(&self.saved_settings, &self.settings);
        match self.settings_store.save(&on_disk) {
            Ok(()) => self.saved_settings = self.settings.clone(),
            Err(error) => self.report_error(&error),
        }
    }

    fn update_exports(&mut self, frame: &FrameContext) {
        let area = self.notice_area.unwrap_or(frame.screen);
        if self.exports.is_busy() && ExportCard::new(area).is_cancel_clicked(frame.pointer) {
            self.exports.cancel();
        }
        match self.exports.update() {
            Some(Ok(news)) => self.report(news),
            Some(Err(error)) => self.report_error(&error),
            None => {}
        }
    }

    /// It waits for any other toast to go, which may matter more.
    fn warn_of_missing_fonts(&mut self) {
        if self.has_warned_of_fonts || self.toast.is_some() {
            return;
        }
        if let Some(warning) = view::missing_characters_warning(&view::missing_characters_drawn()) {
            self.has_warned_of_fonts = true;
            self.report_error(&anyhow!("Warning: {warning}"));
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
        if !self.settings.reduced_motion {
            self.reveal.draw(canvas);
        }
        let area = self.notice_area.unwrap_or(canvas.screen);
        if let Some(export) = self.exports.running() {
            ExportCard::new(area).draw(canvas, pointer, export);
        }
        if let Some(toast) = &self.toast {
            let height = if self.exports.is_busy() {
                TOAST_HEIGHT_OVER_EXPORT
            } else {
                TOAST_HEIGHT
            };
            toast.draw(canvas, area, height);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::saved::RunKind;
    use crate::scene::Outcome;
    use std::sync::Barrier;
    use std::{fs, thread};

    #[test]
    fn two_copies_keep_each_others_settings() {
        let folder = tempfile::tempdir().unwrap();
        let mut first = AppContext::new(Some(folder.path()));
        let mut second = AppContext::new(Some(folder.path()));
        first.settings.volume = 0.25;
        first.settings.keys.bind(0, Key::I);
        first.apply_settings();
        second.settings.muted = true;
        second.settings.keys.bind(1, Key::K);
        second.apply_settings();
        first.settings.reduced_motion = true;
        first.apply_settings();

        let mut expected = first.settings.clone();
        expected.muted = true;
        expected.keys.bind(1, Key::K);
        assert_eq!(AppContext::new(Some(folder.path())).settings, expected);
    }

    #[test]
    fn any_volume_in_the_file_is_brought_into_range_and_not_written_back() {
        for (typed, volume) in [("nan", 0.7), ("inf", 1.0), ("-3", 0.0)] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("settings.toml");
            let text =
                format!("format = 1\nvolume = {typed}\nmusic_volume = {typed}\nmuted = true\n");
            fs::write(&path, &text).unwrap();
            let mut app = AppContext::new(Some(folder.path()));
            app.apply_settings();
            assert_eq!(app.settings.volume, volume);
            assert_eq!(app.settings.music_volume, volume);
            assert!(app.settings.muted);
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }

    fn win_at_the_same_moment(config: &Path, scene: &str, start: &Barrier) {
        let mut app = AppContext::new(Some(config));
        app.progress
            .add_outcome(scene, Outcome::Secured, RunKind::Straight);
        start.wait();
        app.save_progress();
    }

    #[test]
    fn two_copies_with_no_config_folder_yet_keep_each_others_wins() {
        let scenes = ["first", "second"];
        for _ in 0..30 {
            let folder = tempfile::tempdir().unwrap();
            let config = folder.path().join("not/yet");
            let start = Barrier::new(scenes.len());
            thread::scope(|scope| {
                for scene in &scenes {
                    scope.spawn(|| win_at_the_same_moment(&config, scene, &start));
                }
            });
            let progress = AppContext::new(Some(&config)).progress;
            assert_eq!(scenes.map(|scene| progress.summary(scene)), ["✓", "✓"]);
        }
    }
}
