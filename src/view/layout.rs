//! How the screen is shared out.

use super::screen::Area;
use super::theme::{FOOTER, HEADER, PANEL};
use super::viewport::Viewport;
use crate::frame::Frame;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub header: Option<Area>,
    pub panel: Option<Area>,
    /// It may have no height.
    pub footer: Area,
    pub viewport: Viewport,
}

impl Layout {
    /// `footer_rows` is how many rows of text to leave room for at the bottom.
    pub fn new(screen: Area, frame: &Frame, bare: bool, footer_rows: u8) -> Self {
        if bare {
            return Self::bare(screen, frame);
        }
        let footer_top = screen.bottom() - FOOTER * f32::from(footer_rows);
        let (above_footer, footer) = screen.split_top_bottom_at_y(footer_top);
        let (header, mut scene) = above_footer.split_top_bottom_at_y(screen.top() + HEADER);
        let mut panel = None;
        if frame.panel.is_some() {
            let (left, right) = scene.split_left_right_at_x(scene.right() - PANEL);
            scene = left;
            panel = Some(right);
        }
        Self {
            header: Some(header),
            panel,
            footer,
            viewport: Viewport::fitting(scene, frame.floor.focus),
        }
    }

    /// The scene has all of the screen.
    pub fn bare(screen: Area, frame: &Frame) -> Self {
        Self {
            header: None,
            panel: None,
            footer: screen.with_min_y(screen.bottom()),
            viewport: Viewport::fitting(screen, frame.floor.focus),
        }
    }
}
