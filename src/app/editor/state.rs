//! What the editor's screen holds.

use super::aim_page::AimPage;
use super::dialog::Dialog;
use super::history::RecentPast;
use super::importing::ImportDialog;
use super::mouse::EditorMouse;
use super::open_file::OpenFile;
use super::preview::Preview;
use super::survey::BackgroundSurvey;
use super::underlay::UnderlayControls;
use crate::app::playback::PlaybackControls;
use crate::app::transition::Transition;
use crate::editor::{Aimer, Document, GainHint};
use crate::frame::Frame;
use std::path::PathBuf;

pub struct EditorScreen {
    pub(super) file: OpenFile,
    pub(super) survey: BackgroundSurvey,
    pub(super) preview: Preview,
    pub(super) mouse: EditorMouse,
    pub(super) underlay: UnderlayControls,
    pub(super) aim_page: AimPage,
    pub(super) aimer: Aimer,
    pub(super) gain_hint: GainHint,
    pub(super) playback: PlaybackControls,
    /// It is shown while paused.
    pub(super) past: RecentPast,
    pub(super) shown: Frame,
    /// To be returned when this update ends.
    pub(super) transition: Option<Transition>,
    pub(super) has_agreed_to_quit: bool,
}

impl EditorScreen {
    pub fn importing(blank: Document, map_or_picture: PathBuf) -> Self {
        let mut screen = Self::new(blank);
        screen.file.dialog = Some(Dialog::Import(ImportDialog::open(map_or_picture)));
        screen
    }

    pub fn new(document: Document) -> Self {
        Self {
            underlay: UnderlayControls::for_document(&document),
            file: OpenFile::new(document),
            survey: BackgroundSurvey::new(),
            preview: Preview::default(),
            mouse: EditorMouse::default(),
            aim_page: AimPage::new(),
            aimer: Aimer::default(),
            gain_hint: GainHint::default(),
            playback: PlaybackControls::default(),
            past: RecentPast::default(),
            shown: Frame::default(),
            transition: None,
            has_agreed_to_quit: false,
        }
    }
}
