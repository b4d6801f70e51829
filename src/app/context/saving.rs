//! Saving settings and progress, while another copy of the game may be doing the same.

use super::state::AppContext;
use crate::platform::window;
use std::path::Path;

impl AppContext {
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

    pub(super) fn apply_settings(&mut self) {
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::saved::RunKind;
    use crate::platform::window::Key;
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
