//! An editor with its file: saving, reloading and recovering, with nothing lost.

use super::Editor;
use super::recovery::{Recovery, Slot};
use crate::level::{Level, MOST_MEGABYTES, Source};
use crate::platform::files::{self, Draft};
use anyhow::{Result, anyhow};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

const BLANK: &str =
    "format = 1\nname = \"Untitled\"\nsize = [32, 20]\nstart = [2, 2]\nexit = [30, 18]\n";

#[derive(Clone, Debug)]
pub enum Opening {
    Blank,
    /// It need not exist yet.
    File(PathBuf),
    /// A level with no file of its own, which is saved as a copy.
    Text(String),
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the file has been changed by something else since it was opened")]
    Conflict,
    #[error("{0:#}")]
    Failed(#[from] anyhow::Error),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Fine(String),
    Trouble(String),
}

pub struct Document {
    pub editor: Editor,
    pub path: Option<PathBuf>,
    /// The level and the bytes as last loaded or saved; no bytes if there was no file.
    saved: (Arc<Level>, Option<Vec<u8>>),
    /// The file's time and length when it was last looked at.
    stamp: Option<(SystemTime, u64)>,
    config: Option<PathBuf>,
    recovery: Option<Recovery>,
    /// The revision that is backed up, or that needs no backup.
    kept_revision: Option<u32>,
    /// The file has gone or been broken, so the editor has the only good copy.
    orphaned: bool,
    /// The latest thing to tell the user.
    pub notice: Option<Notice>,
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    std::fs::metadata(path)
        .and_then(|about| Ok((about.modified()?, about.len())))
        .ok()
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    path.exists()
        .then(|| files::read(path, "level", MOST_MEGABYTES))
        .transpose()
}

impl Document {
    /// `config` is the folder under which unsaved work is kept.
    pub fn open(opening: Opening, config: Option<PathBuf>) -> Result<Self> {
        let (path, text) = match &opening {
            Opening::Blank => (None, BLANK),
            Opening::File(path) => (Some(std::path::absolute(path)?), BLANK),
            Opening::Text(text) => (None, text.as_str()),
        };
        let (stamp, bytes) = path.as_deref().map_or(Ok((None, None)), |path| {
            read(path).map(|bytes| (stamp(path), bytes))
        })?;
        let editor = Editor::new(Source::named(
            bytes.as_deref().unwrap_or(text.as_bytes()),
            path.as_deref().unwrap_or(Path::new("the level")),
        )?);
        let saved = (editor.level().clone(), bytes);
        let mut document = Self {
            editor,
            path,
            saved,
            stamp,
            config,
            recovery: None,
            kept_revision: Some(0),
            orphaned: false,
            notice: None,
        };
        document.claim_recovery(Slot::Abandoned);
        if let Some((work, written)) = document
            .recovery
            .as_ref()
            .and_then(Recovery::left_behind)
            .filter(|(work, _)| work.level != *document.saved.0)
        {
            document.editor.load(work);
            document.notice = Some(Notice::Fine(
                "Recovered unsaved work. Ctrl+Z goes back to the saved level.".into(),
            ));
            // If the file is the newer, saving over it must be asked about.
            document
                .saved
                .1
                .take_if(|_| stamp.is_some_and(|(changed, _)| changed > written));
        }
        Ok(document)
    }

    fn claim_recovery(&mut self, slot: Slot) {
        self.recovery
            .take()
            .into_iter()
            .for_each(|old| old.forget());
        let key = self
            .path
            .as_ref()
            .map_or(self.saved.0.name.clone(), |path| {
                path.to_string_lossy().into_owned()
            });
        let claimed = self
            .config
            .as_deref()
            .ok_or_else(|| anyhow!("there is no config folder"))
            .and_then(|config| Recovery::claim(config, &key, slot));
        self.recovery = claimed
            .inspect_err(|error| {
                self.notice = Some(Notice::Trouble(format!(
                    "Unsaved work cannot be backed up: {error:#}"
                )))
            })
            .ok();
    }

    pub fn is_unsaved(&self) -> bool {
        self.orphaned || self.is_edited()
    }

    fn is_edited(&self) -> bool {
        !Arc::ptr_eq(self.editor.level(), &self.saved.0) && *self.editor.level() != self.saved.0
    }

    fn bytes(&self) -> Vec<u8> {
        self.editor.edition().source.bytes_for(self.editor.level())
    }

    /// Saves to its file or, if it has none, to a new one in `folder`.
    pub fn save(&mut self, folder: &Path) -> Result<(), SaveError> {
        match self.path.clone() {
            Some(path) if read(&path)?.is_some_and(|now| Some(now) != self.saved.1) => {
                Err(SaveError::Conflict)
            }
            Some(path) => Ok(self.save_as(&path)?),
            None => {
                let (bytes, name) = (self.bytes(), files::slug(&self.editor.level().name));
                let path = Draft::beside(&folder.join(name).with_extension("toml"))?
                    .write(&bytes)?
                    .add()?;
                self.saved_at(path, bytes);
                Ok(())
            }
        }
    }

    /// Saves over whatever is at `path`.
    pub fn save_as(&mut self, path: &Path) -> Result<()> {
        let bytes = self.bytes();
        files::save(path, &bytes)?;
        self.saved_at(std::path::absolute(path)?, bytes);
        Ok(())
    }

    fn saved_at(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.notice = Some(Notice::Fine(format!("Saved {}", path.display())));
        (self.saved, self.stamp) = ((self.editor.level().clone(), Some(bytes)), stamp(&path));
        self.orphaned = false;
        if self.path.replace(path.clone()) == Some(path) {
            self.discard();
        } else {
            self.claim_recovery(Slot::Empty);
        }
    }

    /// Drops the copy of unsaved work.
    pub fn discard(&mut self) {
        self.recovery.iter().for_each(Recovery::forget);
        self.kept_revision = Some(self.editor.revision);
    }

    /// Takes what is in the file, as a step that can be undone.
    pub fn reload(&mut self) -> Result<()> {
        let Some((path, bytes)) = self
            .path
            .as_deref()
            .map(|path| read(path).map(|bytes| bytes.map(|bytes| (path, bytes))))
            .transpose()?
            .flatten()
        else {
            return Ok(());
        };
        self.editor.load(Source::named(
            &bytes,
            Path::new(path.file_name().unwrap_or_default()),
        )?);
        (self.saved, self.orphaned) = ((self.editor.level().clone(), Some(bytes)), false);
        self.notice = Some(Notice::Fine("Reloaded from the file.".into()));
        Ok(())
    }

    /// Call a few times a second. It backs up new work, and notices the file changing.
    pub fn tend(&mut self) {
        self.watch_file();
        let is_new = self.kept_revision.replace(self.editor.revision) != Some(self.editor.revision);
        if is_new && !self.is_unsaved() {
            self.discard();
        } else if is_new
            && let Some(Err(error)) = self
                .recovery
                .as_ref()
                .map(|recovery| recovery.keep(&self.bytes()))
        {
            self.notice = Some(Notice::Trouble(format!(
                "Unsaved work cannot be backed up: {error:#}"
            )));
        }
    }

    fn watch_file(&mut self) {
        let Some(path) = self.path.clone().filter(|path| stamp(path) != self.stamp) else {
            return;
        };
        (self.stamp, self.orphaned, self.kept_revision) = (stamp(&path), false, None);
        let trouble = match read(&path) {
            Ok(now) if now == self.saved.1 => return self.notice = None,
            Ok(None) => {
                "The file has gone. The editor keeps the level; save to write it again.".to_owned()
            }
            Ok(Some(_)) if self.is_edited() => {
                "The file has changed, but there are unsaved edits here, so it was not reloaded."
                    .to_owned()
            }
            read => match read.and_then(|_| self.reload()) {
                Ok(()) => return,
                Err(error) => {
                    format!("The file is broken, so the editor keeps what it has. {error:#}")
                }
            },
        };
        (self.notice, self.orphaned) = (Some(Notice::Trouble(trouble)), true);
    }
}
