//! What the buttons of the screen stand for.

use crate::clip::Format;
use crate::script::Target;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Back,
    Play,
    BestMoment,
    ShowTake(usize),
    Mark(MarkTool),
    Picture(PictureTool),
    Export(Format),
    SaveScript,
}

/// One that adds a mark, or changes the selected one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkTool {
    AddCaption,
    AddZoom,
    AddSlowMotion,
    AddExplanation,
    Delete,
    /// Of a zoom or of a speed.
    Factor(f64),
    ZoomOn(Target),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PictureTool {
    Shape([u32; 2]),
    ShortSide(Option<u32>),
    Hud,
    Hitboxes,
    Keys,
    Pointer,
}
