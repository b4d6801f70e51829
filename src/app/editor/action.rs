//! What a button or a key can ask of the editor's screen, besides changing the level.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EditorAction {
    New,
    Open,
    Save,
    SaveAs,
    CopyAsText,
    Play,
    Leave,
}
