//! An editor with its file: saving, reloading and recovering, with nothing lost.

use super::recovery::{Recovery, Slot};
use super::state::Editor;
use crate::level::{Level, MOST_MEGABYTES, Source};
use crate::platform::files::{self, Draft, Stamp};
use anyhow::{Result, anyhow};
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const BLANK: &str =
    "format = 1\nname = \"Untitled\"\nsize = [32, 20]\nstart = [2, 2]\nexit = [30, 18]\n";

const RECOVERED: &str = "Recovered unsaved work. Ctrl+Z undoes that.";
const FILE_GONE: &str = "The file has gone. The editor keeps the level; save to write it again.";
const NOT_RELOADED: &str =
    "The file has changed, but there are unsaved edits here, so it was not reloaded.";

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

/// What was last loaded or saved.
struct Saved {
    level: Arc<Level>,
    /// `None` if there was no file.
    bytes: Option<Vec<u8>>,
    /// The latest comparison with the editor's level, since that is asked for every frame.
    comparison: Cell<Comparison>,
}

#[derive(Clone, Copy)]
struct Comparison {
    revision: u32,
    differs: bool,
}

impl Saved {
    fn of(editor: &Editor, bytes: Option<Vec<u8>>) -> Self {
        Self {
            level: editor.level().clone(),
            bytes,
            comparison: Cell::new(Comparison {
                revision: editor.revision(),
                differs: false,
            }),
        }
    }

    fn differs_from(&self, editor: &Editor) -> bool {
        if self.comparison.get().revision != editor.revision() {
            self.comparison.set(Comparison {
                revision: editor.revision(),
                differs: self.level != *editor.level(),
            });
        }
        self.comparison.get().differs
    }
}

pub struct Document {
    pub editor: Editor,
    pub path: Option<PathBuf>,
    /// The latest thing to tell the user.
    pub notice: Option<Notice>,
    /// The file from whose folder the level in the editor names its picture. Saving elsewhere leaves
    /// that name alone, since earlier steps of undo have it too.
    links_from: Option<PathBuf>,
    saved: Saved,
    /// The file's, when it was last looked at.
    stamp: Option<Stamp>,
    /// The file has gone or been broken, so the editor has the only good copy.
    is_only_copy: bool,
    config_folder: Option<PathBuf>,
    recovery: Option<Recovery>,
    /// The revision that is backed up, or that needs no backup.
    backed_up: Option<u32>,
}

impl Document {
    /// Unsaved work is kept under `config_folder`.
    pub fn open(opening: Opening, config_folder: Option<PathBuf>) -> Result<Self> {
        let mut document = Self::load(opening, config_folder)?;
        document.claim_recovery(Slot::Abandoned);
        document.recover();
        Ok(document)
    }

    /// A blank floor that may be replaced without a question. So it takes up no unsaved work.
    pub fn placeholder(config_folder: Option<PathBuf>) -> Result<Self> {
        let mut document = Self::load(Opening::Blank, config_folder)?;
        document.claim_recovery(Slot::Empty);
        Ok(document)
    }

    fn load(opening: Opening, config_folder: Option<PathBuf>) -> Result<Self> {
        let mut text = BLANK;
        let mut path = None;
        let mut stamp = None;
        let mut bytes = None;
        match &opening {
            Opening::Blank => {}
            Opening::Text(given) => text = given,
            Opening::File(given) => {
                let absolute = files::absolute(given)?;
                stamp = files::stamp(&absolute);
                bytes = read_if_there(&absolute)?;
                path = Some(absolute);
            }
        }
        let name = path.as_deref().unwrap_or(Path::new("the level"));
        let source = Source::named(bytes.as_deref().unwrap_or(text.as_bytes()), name)?;
        let editor = Editor::new(source);
        Ok(Self {
            saved: Saved::of(&editor, bytes),
            backed_up: Some(editor.revision()),
            editor,
            links_from: path.clone(),
            path,
            notice: None,
            stamp,
            is_only_copy: false,
            config_folder,
            recovery: None,
        })
    }

    fn claim_recovery(&mut self, slot: Slot) {
        if let Some(old) = self.recovery.take() {
            old.forget();
        }
        let level = match &self.path {
            Some(path) => path.to_string_lossy().into_owned(),
            None => self.saved.level.name.clone(),
        };
        let claimed = match &self.config_folder {
            Some(folder) => Recovery::claim(folder, &level, slot),
            None => Err(anyhow!("there is no config folder")),
        };
        match claimed {
            Ok(recovery) => self.recovery = Some(recovery),
            Err(error) => self.notice = Some(cannot_back_up(&error)),
        }
    }

    /// Takes up any work that a dead editor left, as a step that can be undone.
    fn recover(&mut self) {
        let Some(work) = self.recovery.as_ref().and_then(Recovery::left_behind) else {
            return;
        };
        if work.source.level == *self.saved.level {
            return;
        }
        self.editor.load(work.source);
        self.notice = Some(Notice::Fine(RECOVERED.to_owned()));
        // If the file is the newer, saving over it must be asked about.
        if self
            .stamp
            .is_some_and(|file| file.is_newer_than(work.written))
        {
            self.saved.bytes = None;
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_only_copy || self.saved.differs_from(&self.editor)
    }

    /// As a file at `path` should hold it.
    fn bytes(&self, path: Option<&Path>) -> Vec<u8> {
        let source = &self.editor.edition().source;
        let has_moved = path != self.links_from.as_deref();
        if has_moved && let Some(picture) = self.picture_path() {
            let mut level = Level::clone(self.editor.level());
            if let Some(underlay) = &mut level.underlay {
                underlay.picture = files::link_to(&picture, path);
            }
            return source.bytes_for(&level);
        }
        source.bytes_for(self.editor.level())
    }

    /// That of the picture under the floor.
    pub fn picture_path(&self) -> Option<PathBuf> {
        let underlay = self.editor.level().underlay.as_ref()?;
        let holder = self.links_from.as_deref().unwrap_or(Path::new(""));
        Some(files::linked_from(holder, &underlay.picture))
    }

    pub fn lay_picture(&mut self, picture: &Path) {
        let link = files::link_to(picture, self.links_from.as_deref());
        self.editor.lay_picture(link);
    }

    /// Where a file browser starts.
    pub fn folder(&self) -> PathBuf {
        match self.path.as_deref().and_then(Path::parent) {
            Some(folder) => folder.to_owned(),
            None => files::level_folder(),
        }
    }

    /// Saves to its file or, if it has none, to a new one in `folder`.
    pub fn save(&mut self, folder: &Path) -> Result<(), SaveError> {
        let Some(path) = self.path.clone() else {
            return Ok(self.save_new(folder)?);
        };
        let on_disk = read_if_there(&path)?;
        if on_disk.is_some() && on_disk != self.saved.bytes {
            return Err(SaveError::Conflict);
        }
        Ok(self.save_as(&path)?)
    }

    /// Saves under a name that is not yet taken.
    fn save_new(&mut self, folder: &Path) -> Result<()> {
        let name = files::slug(&self.editor.level().name);
        let wanted = folder.join(name).with_extension("toml");
        let bytes = self.bytes(Some(&wanted));
        let path = Draft::beside(&wanted)?.write(&bytes)?.add()?;
        self.note_saved(path, bytes);
        Ok(())
    }

    /// Saves over whatever is at `path`.
    pub fn save_as(&mut self, path: &Path) -> Result<()> {
        let bytes = self.bytes(Some(path));
        files::save(path, &bytes)?;
        self.note_saved(files::absolute(path)?, bytes);
        Ok(())
    }

    fn note_saved(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.notice = Some(saved_notice(&self.editor, &path));
        self.saved = Saved::of(&self.editor, Some(bytes));
        self.stamp = files::stamp(&path);
        self.is_only_copy = false;
        if self.path.as_ref() == Some(&path) {
            self.discard();
        } else {
            self.path = Some(path);
            self.claim_recovery(Slot::Empty);
        }
    }

    /// Drops the copy of unsaved work.
    pub fn discard(&mut self) {
        if let Some(recovery) = &self.recovery {
            recovery.forget();
        }
        self.backed_up = Some(self.editor.revision());
    }

    /// Takes what is in the file, as a step that can be undone.
    pub fn reload(&mut self) -> Result<()> {
        let Some(path) = &self.path else {
            return Ok(());
        };
        let Some(bytes) = read_if_there(path)? else {
            return Ok(());
        };
        let name = Path::new(path.file_name().unwrap_or_default());
        self.editor.load(Source::named(&bytes, name)?);
        self.links_from = Some(path.clone());
        self.saved = Saved::of(&self.editor, Some(bytes));
        self.is_only_copy = false;
        self.notice = Some(Notice::Fine("Reloaded from the file.".to_owned()));
        Ok(())
    }

    /// Call a few times a second. It notices the file changing, and backs up new work.
    pub fn tend(&mut self) {
        self.watch_file();
        self.back_up();
    }

    fn back_up(&mut self) {
        if self.backed_up == Some(self.editor.revision()) {
            return;
        }
        self.backed_up = Some(self.editor.revision());
        if !self.is_unsaved() {
            self.discard();
        } else if let Some(recovery) = &self.recovery
            && let Err(error) = recovery.keep(&self.bytes(self.path.as_deref()))
        {
            self.notice = Some(cannot_back_up(&error));
        }
    }

    fn watch_file(&mut self) {
        let Some(path) = self.path.clone() else {
            return;
        };
        let stamp = files::stamp(&path);
        if stamp == self.stamp {
            return;
        }
        self.stamp = stamp;
        self.is_only_copy = false;
        self.backed_up = None;
        match read_if_there(&path) {
            Ok(on_disk) if on_disk == self.saved.bytes => self.notice = None,
            Ok(None) => self.keep_own_copy(FILE_GONE.to_owned()),
            Ok(Some(_)) if self.is_unsaved() => self.keep_own_copy(NOT_RELOADED.to_owned()),
            Ok(Some(_)) => {
                if let Err(error) = self.reload() {
                    self.keep_own_copy(file_broken(&error));
                }
            }
            Err(error) => self.keep_own_copy(file_broken(&error)),
        }
    }

    fn keep_own_copy(&mut self, reason: String) {
        self.notice = Some(Notice::Trouble(reason));
        self.is_only_copy = true;
    }
}

fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    if !files::exists(path) {
        return Ok(None);
    }
    files::read(path, "level", MOST_MEGABYTES).map(Some)
}

fn saved_notice(editor: &Editor, path: &Path) -> Notice {
    match editor.edition().source.format_obstacle(editor.level()) {
        None => Notice::Fine(format!("Saved {}", files::saved_as(path))),
        Some(problem) => Notice::Trouble(format!(
            "Saved, but still as format 1, so release 0.1 would misread it. \
             For format 2, mend {problem}."
        )),
    }
}

fn cannot_back_up(error: &anyhow::Error) -> Notice {
    Notice::Trouble(format!("Unsaved work cannot be backed up: {error:#}"))
}

fn file_broken(error: &anyhow::Error) -> String {
    format!("The file is broken, so the editor keeps what it has. {error:#}")
}
