//! Small versioned files in the config folder.

use crate::platform::files::{self, Lock};
use crate::text::{Encoding, line_at, tidy_toml};
use anyhow::{Context, Result, anyhow, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const FORMAT: i64 = 1;
const MOST_MEGABYTES: u64 = 4;

pub struct Store {
    /// `None` if there is no folder, or the file there must be left alone.
    path: Option<PathBuf>,
}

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

enum Stored<T> {
    Readable(T),
    Newer { format: i64 },
}

impl Store {
    pub fn new(folder: Option<&Path>, name: &str) -> Self {
        Self {
            path: folder.map(|folder| folder.join(name)),
        }
    }

    /// A missing file gives the defaults.
    pub fn load<T: DeserializeOwned + Default>(&mut self) -> Result<T> {
        self.load_or(T::default())
    }

    /// A damaged file is set aside, and one from a newer release is left untouched. Either way the
    /// error says so, and the caller goes on without it.
    pub fn load_or<T: DeserializeOwned>(&mut self, if_missing: T) -> Result<T> {
        let path = match &self.path {
            Some(path) if files::exists(path) => path.clone(),
            _ => return Ok(if_missing),
        };
        let shown = path.display();
        match read(&path) {
            Ok(Stored::Readable(content)) => Ok(content),
            Ok(Stored::Newer { format }) => {
                self.path = None;
                bail!(
                    "{shown} is format {format}, from a newer conewatch, so it is neither used nor \
                     changed"
                )
            }
            Err(damage) => match files::set_aside(&path) {
                Ok(aside) => {
                    let aside = aside.display();
                    bail!("{shown} was damaged ({damage:#}), and has been set aside as {aside}")
                }
                Err(error) => {
                    self.path = None;
                    Err(error)
                }
            },
        }
    }

    pub fn save<T: Serialize>(&self, content: &T) -> Result<()> {
        let Some(path) = &self.path else {
            return Ok(());
        };
        if let Some(folder) = path.parent() {
            files::create_folder(folder)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let versioned = Versioned {
            format: FORMAT,
            content,
        };
        let text = toml_edit::ser::to_string_pretty(&versioned)?;
        files::save(path, text.as_bytes())
    }

    /// Keeps other copies of the game out of the file, where that can be done.
    pub fn lock(&self) -> Option<Lock> {
        let path = self.path.as_ref()?;
        // The lock lives in the folder, which the very first save has yet to make.
        files::create_folder(path.parent()?).ok()?;
        Lock::wait_for(path)
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<Stored<T>> {
    let bytes = files::read(path, "settings file", MOST_MEGABYTES)?;
    let (typed, _) = Encoding::decode(&bytes);
    let text = tidy_toml(&typed);
    let Version { format } = parse(&text)?;
    if format > FORMAT {
        return Ok(Stored::Newer { format });
    }
    Ok(Stored::Readable(parse(&text)?))
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    toml_edit::de::from_str(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        anyhow!("line {}: {}", line_at(text, offset), error.message())
    })
}
