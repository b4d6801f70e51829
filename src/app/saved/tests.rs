//! Settings and progress, through their files.

use super::{PlayerProgress, Settings, Store};
use crate::input::Button;
use crate::platform::window::{Key, KeyboardLayout};
use crate::scene::{Medal, Rng};
use rand::{RngExt, SeedableRng};
use std::fs;
use tempfile::TempDir;

const SETTINGS: &str = include_str!("../../../tests/formats/settings-1.toml");
const PROGRESS: &str = include_str!("../../../tests/formats/progress-1.toml");

/// A store whose file, `file.toml`, is in a folder of its own.
struct Fixture {
    folder: TempDir,
    store: Store,
}

impl Fixture {
    fn holding(bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("file.toml"), bytes).unwrap();
        let store = Store::new(Some(folder.path()), "file.toml");
        Self { folder, store }
    }

    fn bytes_of(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.path().join(name)).unwrap()
    }

    fn text(&self) -> String {
        String::from_utf8(self.bytes_of("file.toml")).unwrap()
    }

    /// So that a save that writes nothing cannot pass for one that writes the same.
    fn remove_file(&self) {
        fs::remove_file(self.folder.path().join("file.toml")).unwrap();
    }

    fn settings_error(&mut self) -> String {
        self.store.load::<Settings>().unwrap_err().to_string()
    }
}

#[test]
fn settings_of_format_one_open_whole_and_are_saved_with_nothing_lost() {
    let mut fixture = Fixture::holding(SETTINGS);
    let mut settings: Settings = fixture.store.load().unwrap();
    settings.name_keys_by_position(&KeyboardLayout::default());
    assert_eq!(settings.volume, 0.25);
    assert!(settings.reduced_motion);
    assert_eq!(settings.keys.button(Key::J), Some(Button::Fire));
    fixture.remove_file();
    fixture.store.save(&settings).unwrap();
    let with_music = SETTINGS.replace("muted", "music_volume = 0.7\nmuted");
    let added = "text_size = 1.0\nkey_names = \"positions\"\n\n[keys]";
    assert_eq!(fixture.text(), with_music.replace("\n[keys]", added));
}

#[test]
fn keys_that_were_chosen_by_their_letters_stay_the_same_keys() {
    let mut french = KeyboardLayout::default();
    for (on_us, letter) in [('q', 'a'), ('a', 'q'), ('w', 'z'), ('z', 'w')] {
        french.set_as_on_us(on_us, letter);
    }
    let file = "format = 1\nkey_names = 'letters'\n[keys]\nup = 'Z'\nleft = 'Q'\nfire = 'J'\n";
    let mut settings: Settings = Fixture::holding(file).store.load().unwrap();
    for _ in 0..2 {
        settings.name_keys_by_position(&french);
        assert_eq!(settings.keys.button(Key::W), Some(Button::Up));
        assert_eq!(settings.keys.button(Key::A), Some(Button::Left));
        assert_eq!(settings.keys.button(Key::J), Some(Button::Fire));
    }
}

#[test]
fn any_text_size_in_the_file_is_brought_into_range() {
    for (typed, factor) in [("1.25", 1.25), ("9", 1.5), ("-2", 1.0), ("nan", 1.0)] {
        let mut fixture = Fixture::holding(format!("format = 1\ntext_size = {typed}\n"));
        let settings: Settings = fixture.store.load().unwrap();
        assert_eq!(settings.text_size.factor(), factor);
    }
}

#[test]
fn progress_of_format_one_opens_whole_and_is_saved_as_it_was() {
    let mut fixture = Fixture::holding(PROGRESS);
    let progress: PlayerProgress = fixture.store.load().unwrap();
    assert_eq!(progress.summary("stealth/lobby"), "★ 9.50 s");
    assert_eq!(progress.summary("tanks/1"), "✓ 4200");
    assert_eq!(progress.summary("lockdown/island"), "✓");
    fixture.remove_file();
    fixture.store.save(&progress).unwrap();
    assert_eq!(fixture.text(), PROGRESS);
}

#[test]
fn progress_with_no_list_of_medals_has_those_that_it_implies() {
    let progress: PlayerProgress = Fixture::holding(PROGRESS).store.load().unwrap();
    let heist = [Medal::Escaped, Medal::NeverSeen, Medal::WithinPar];
    let held = heist.map(|medal| progress.has_medal("stealth/lobby", medal));
    assert_eq!(held, [true, true, false]);
    assert!(progress.has_medal("tanks/1", Medal::Cleared));
    assert!(!progress.has_medal("tanks/2", Medal::Cleared));
}

#[test]
fn a_medal_is_saved_by_name_beside_those_of_a_later_release() {
    let mut fixture = Fixture::holding(format!("{PROGRESS}medals = [\"blindfold\"]\n"));
    let mut progress: PlayerProgress = fixture.store.load().unwrap();
    progress.add_medal("tanks/1", Medal::NeverHit);
    fixture.store.save(&progress).unwrap();
    let text = fixture.text();
    assert!(text.starts_with(PROGRESS), "{text}");
    assert!(text.contains("blindfold") && text.contains("never-hit"));
    let reloaded: PlayerProgress = fixture.store.load().unwrap();
    assert!(reloaded.has_medal("tanks/1", Medal::NeverHit));
}

#[test]
fn settings_typed_by_hand_load() {
    let mut fixture = Fixture::holding("\u{FEFF}format\u{A0}= 1\rvolume = .5\r");
    assert_eq!(fixture.store.load::<Settings>().unwrap().volume, 0.5);
}

#[test]
fn a_store_can_be_locked_before_its_folder_exists() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Some(&folder.path().join("not/yet")), "file.toml");
    assert!(store.lock().is_some());
}

#[test]
fn an_error_names_the_line_at_fault() {
    let error = Fixture::holding("format = 1\n\nvolume = \"loud\"\n").settings_error();
    assert!(error.contains("(line 3: invalid type"), "{error}");
}

#[test]
fn a_newer_file_is_left_untouched() {
    let newer = "format = 2\nvolume = [1, 2]\n";
    let mut fixture = Fixture::holding(newer);
    assert!(fixture.settings_error().contains("format 2"));
    fixture.store.save(&Settings::default()).unwrap();
    assert_eq!(fixture.text(), newer);
}

#[test]
fn a_mutated_file_loads_or_is_set_aside_whole() {
    let mut rng = Rng::seed_from_u64(3);
    let mut loaded = 0;
    let mut set_aside = 0;
    for _ in 0..300 {
        let mut bytes = SETTINGS.as_bytes().to_vec();
        // Past the line that gives the format.
        bytes[rng.random_range(12..SETTINGS.len())] = rng.random();
        let mut fixture = Fixture::holding(&bytes);
        if fixture.store.load::<Settings>().is_ok() {
            assert_eq!(fixture.bytes_of("file.toml"), bytes);
            loaded += 1;
        } else {
            assert_eq!(fixture.bytes_of("file.damaged"), bytes);
            set_aside += 1;
        }
    }
    assert!(loaded > 0 && set_aside > 0);
}
