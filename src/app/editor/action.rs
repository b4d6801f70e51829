//! What a button or a key can ask of the editor's screen, besides changing the level.

use crate::editor::AimGoal;

#[derive(Clone, Copy, PartialEq)]
pub enum EditorAction {
    New,
    Open,
    Save,
    SaveAs,
    /// On the web, where saving only keeps it in the browser.
    Download,
    CopyAsText,
    SavePlan,
    ToggleAimPage,
    StartAiming(AimGoal),
    CancelAiming,
    Play,
    Leave,
}
