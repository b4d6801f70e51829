//! Small versioned files in the config folder.

use crate::platform::files;
use crate::text::{Encoding, line_at, tidy_toml};
use anyhow::{Context, Result, anyhow, bail};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::path::{Path, PathBuf};

const FORMAT: i64 = 1;

#[derive(Serialize)]
struct Versioned<T> {
    format: i64,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Version {
    format: i64,
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    toml_edit::de::from_str(text).map_err(|error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        anyhow!("line {line}: {}", error.message())
    })
}

pub struct Store {
    /// `None` if there is no folder, or the file there must be left alone.
    path: Option<PathBuf>,
}

impl Store {
    pub fn new(folder: Option<&Path>, name: &str) -> Self {
        Self {
            path: folder.map(|folder| folder.join(name)),
        }
    }

    /// A missing file gives the defaults. A damaged one is set aside, and one from a newer release
    /// is left untouched; either way the error says so, and the caller goes on with the defaults.
    pub fn load<T: DeserializeOwned + Default>(&mut self) -> Result<T> {
        let Some(path) = self.path.clone().filter(|path| path.exists()) else {
            return Ok(T::default());
        };
        let loaded = files::read(&path, "settings file", 4).and_then(|bytes| {
            let text = tidy_toml(&Encoding::decode(&bytes).0);
            let Version { format } = parse(&text)?;
            if format > FORMAT {
                self.path = None;
                bail!(
                    "{} is format {format}, from a newer conewatch, so it is neither used nor changed",
                    path.display()
                );
            }
            parse(&text)
        });
        if self.path.is_none() {
            return loaded;
        }
        loaded.or_else(|cause| {
            let aside = files::set_aside(&path).inspect_err(|_| self.path = None)?;
            bail!(
                "{} was damaged ({cause:#}), and has been set aside as {}",
                path.display(),
                aside.display()
            )
        })
    }

    pub fn save<T: Serialize>(&self, content: &T) -> Result<()> {
        let Some(path) = &self.path else {
            return Ok(());
        };
        path.parent()
            .map(std::fs::create_dir_all)
            .transpose()
            .with_context(|| format!("cannot write {}", path.display()))?;
        files::save(
            path,
            toml_edit::ser::to_string_pretty(&Versioned {
                format: FORMAT,
                content,
            })?
            .as_bytes(),
        )
    }

    /// Keeps other copies of the game out of the file until it is dropped, where that can be done.
    pub fn lock(&self) -> Option<std::fs::File> {
        std::fs::File::create(self.path.as_ref()?.with_extension("lock"))
            .ok()
            .filter(|file| file.lock().is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::events::Key;
    use crate::app::progress::Progress;
    use crate::app::settings::Settings;
    use crate::input::Button;
    use crate::scene::Rng;
    use rand::{RngExt, SeedableRng};
    use std::fs;

    const SETTINGS: &str = include_str!("../../tests/formats/settings-1.toml");
    const PROGRESS: &str = include_str!("../../tests/formats/progress-1.toml");

    fn holding(bytes: &[u8]) -> (tempfile::TempDir, Store) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("file.toml"), bytes).unwrap();
        let store = Store::new(Some(folder.path()), "file.toml");
        (folder, store)
    }

    #[test]
    fn format_one_opens_whole_and_is_saved_as_it_was() {
        let (folder, mut store) = holding(SETTINGS.as_bytes());
        let settings: Settings = store.load().unwrap();
        assert_eq!(
            (
                settings.volume,
                settings.reduced_motion,
                settings.keys.button(Key::J)
            ),
            (0.25, true, Some(Button::Fire))
        );
        store.save(&settings).unwrap();
        assert_eq!(
            fs::read_to_string(folder.path().join("file.toml")).unwrap(),
            SETTINGS
        );

        let (folder, mut store) = holding(PROGRESS.as_bytes());
        let progress: Progress = store.load().unwrap();
        assert_eq!(
            ["stealth/lobby", "tanks/1", "lockdown/island"].map(|name| progress.summary(name)),
            ["★ 9.50 s", "✓ 4200", "✓"]
        );
        store.save(&progress).unwrap();
        assert_eq!(
            fs::read_to_string(folder.path().join("file.toml")).unwrap(),
            PROGRESS
        );
    }

    #[test]
    fn settings_typed_by_hand_load_or_name_the_line_at_fault() {
        let (_folder, mut store) = holding("\u{FEFF}format\u{A0}= 1\rvolume = .5\r".as_bytes());
        assert_eq!(store.load::<Settings>().unwrap().volume, 0.5);
        let (_folder, mut store) = holding(b"format = 1\n\nvolume = \"loud\"\n");
        assert!(
            store
                .load::<Settings>()
                .is_err_and(|error| error.to_string().contains("(line 3: invalid type"))
        );
    }

    #[test]
    fn a_newer_file_is_left_untouched() {
        let (folder, mut store) = holding(b"format = 2\nvolume = [1, 2]\n");
        assert!(
            store
                .load::<Settings>()
                .is_err_and(|error| error.to_string().contains("format 2"))
        );
        store.save(&Settings::default()).unwrap();
        assert_eq!(
            fs::read(folder.path().join("file.toml")).unwrap(),
            b"format = 2\nvolume = [1, 2]\n"
        );
    }

    #[test]
    fn a_mutated_file_loads_or_is_set_aside_whole() {
        let mut rng = Rng::seed_from_u64(3);
        let set_aside = (0..300).filter(|_| {
            let mut bytes = SETTINGS.as_bytes().to_vec();
            bytes[rng.random_range(12..SETTINGS.len())] = rng.random();
            let (folder, mut store) = holding(&bytes);
            let damaged = store.load::<Settings>().is_err();
            assert_eq!(
                fs::read(
                    folder
                        .path()
                        .join(if damaged { "file.damaged" } else { "file.toml" })
                )
                .unwrap(),
                bytes
            );
            damaged
        });
        assert!((1..300).contains(&set_aside.count()));
    }
}
