//! Going from one screen to another, as plain data.

use super::generated::GeneratedFloor;
use super::project::Project;
use crate::catalogue::SceneSetup;
use crate::editor::Document;
use crate::replay::{Replay, Session};
use anyhow::Result;
use std::path::PathBuf;

/// What a screen asks for when it is done.
pub enum Transition {
    /// Opens a screen over this one.
    Push(Destination),
    /// Opens a screen in place of this one.
    Replace(Destination),
    Back,
    Quit,
}

/// A screen to open, with all that it needs.
pub enum Destination {
    Settings,
    Finale,
    Generating(GeneratedFloor),
    Play(Box<Session>, Origin),
    Editor(Box<Document>),
    /// The editor, as it starts to import a map or a picture.
    Import(Box<Document>, PathBuf),
    Replay(Box<Replay>),
    Direct(Box<Project>),
}

impl Destination {
    pub fn play(setup: SceneSetup, origin: Origin) -> Result<Self> {
        Ok(Self::Play(Box::new(Session::new(setup)?), origin))
    }
}

/// How a scene came to be played.
#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    Menu,
    /// On the command line, or by its file on the menu. Unless `seeded`, each restart is a new game.
    Named {
        file: Option<PathBuf>,
        seeded: bool,
    },
    Generated(GeneratedFloor),
    Editor,
    Replay,
}

impl Origin {
    pub fn unseeded(file: Option<PathBuf>) -> Self {
        Self::Named {
            file,
            seeded: false,
        }
    }
}

/// What the window opens on.
pub enum Start {
    Menu,
    /// `file` is the level's, if it has one. Unless `seeded`, each restart is a new game.
    Play {
        session: Box<Session>,
        file: Option<PathBuf>,
        seeded: bool,
    },
    Edit(Box<Document>),
    Watch(Box<Replay>),
    Direct(Box<Project>),
}

impl Start {
    /// The screen to open over the menu, if any.
    pub(super) fn destination(self) -> Option<Destination> {
        match self {
            Self::Menu => None,
            Self::Play {
                session,
                file,
                seeded,
            } => {
                let origin = Origin::Named { file, seeded };
                Some(Destination::Play(session, origin))
            }
            Self::Edit(document) => Some(Destination::Editor(document)),
            Self::Watch(replay) => Some(Destination::Replay(replay)),
            Self::Direct(project) => Some(Destination::Direct(project)),
        }
    }
}
