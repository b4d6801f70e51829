//! What the context holds, and how it tells the player of things.

use crate::app::exports::ExportQueue;
use crate::app::frame_meter::Quality;
use crate::app::gui::Gui;
use crate::app::held_keys::HeldKeys;
use crate::app::input_mode::InputMode;
use crate::app::lesson::Lesson;
use crate::app::pad::Pad;
use crate::app::reveal::Reveal;
use crate::app::saved::{PlayerProgress, RecentLevels, Settings, Store};
use crate::app::speaker::Speaker;
use crate::app::toast::Toast;
use crate::level::level_as_line;
use crate::platform::window::{Clipboard, KeyboardLayout};
use crate::platform::{log, page};
use crate::view::{Area, Options};
use anyhow::{Error, Result, anyhow};
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};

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
    pub(super) applied_settings: Settings,
    /// As they were when this copy of the game last loaded or saved them.
    pub(super) saved_settings: Settings,
    pub(super) settings_store: Store,
    pub(super) progress_store: Store,
    pub(super) toast: Option<Toast>,
    pub(super) has_warned_of_fonts: bool,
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

    pub fn report_result(&mut self, result: Result<String>) {
        match result {
            Ok(news) => self.report(news),
            Err(error) => self.report_error(&error),
        }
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
