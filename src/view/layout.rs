//! How the screen is shared out.

use super::framing;
use super::screen::{Area, Proportions, is_narrow};
use super::theme::{FOOTER, HEADER, PANEL, ROW};
use super::viewport::Viewport;
use crate::frame::{Frame, HudStyle};

/// In points: the strip of outer wall along the top, on which a game's HUD sits.
const HUD_BAND: f32 = 40.0;
/// A tall screen has room to spare there, for two rows of larger marks.
const TALL_HUD_BAND: f32 = 116.0;
/// A narrow one needs two rows.
const NARROW_HUD_BAND: f32 = 68.0;
const TOOLBAR_WIDTH: f32 = 514.0;
/// Over a diagram that has its panel below it: room for the title alone.
const SHORT_HEADER: f32 = 42.0;
/// The most that such a panel takes, in points and as a share of the screen's height.
const LOW_PANEL: f32 = 240.0;
const LOW_PANEL_SHARE: f32 = 0.32;

/// How a game's HUD is arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HudRows {
    One,
    TwoLarge,
    TwoNarrow,
}

impl HudRows {
    pub fn of(screen: Area) -> Self {
        if is_narrow(screen) {
            Self::TwoNarrow
        } else if Proportions::of(screen) == Proportions::Tall {
            Self::TwoLarge
        } else {
            Self::One
        }
    }

    fn band(self) -> f32 {
        match self {
            Self::One => HUD_BAND,
            Self::TwoLarge => TALL_HUD_BAND,
            Self::TwoNarrow => NARROW_HUD_BAND,
        }
    }
}

/// In a game the world has all of the screen, and the header and footer lie over it. The lab and
/// the editor have bars, with the world between them.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub screen: Area,
    pub style: HudStyle,
    pub header: Option<Area>,
    /// A column beside a diagram, or a strip below it.
    pub panel: Option<Area>,
    /// A row over a game, for its panel's buttons.
    pub toolbar: Option<Area>,
    /// It may have no height.
    pub footer: Area,
    pub viewport: Viewport,
}

impl Layout {
    /// `footer_rows` is how many rows of text the footer holds.
    pub fn new(screen: Area, frame: &Frame, bare: bool, footer_rows: u8) -> Self {
        if bare {
            return Self::bare(screen, frame);
        }
        let footer = screen.with_min_y(screen.bottom() - FOOTER * f32::from(footer_rows));
        match frame.hud_style() {
            HudStyle::Corners => Self::with_corners(screen, frame, footer),
            HudStyle::Bar => Self::with_bars(screen, frame, footer),
        }
    }

    /// With no HUD, panel or footer.
    pub fn bare(screen: Area, frame: &Frame) -> Self {
        let style = frame.hud_style();
        Self {
            screen,
            style,
            header: None,
            panel: None,
            toolbar: None,
            footer: screen.with_min_y(screen.bottom()),
            viewport: match style {
                HudStyle::Corners => framing::following(screen, 0.0, frame),
                HudStyle::Bar => Viewport::fitting(screen, frame.floor.focus),
            },
        }
    }

    /// The world ends at the footer, for one that stays on show, such as a timeline.
    pub fn above_footer(self, frame: &Frame) -> Self {
        self.reframed(frame, framing::following)
    }

    /// All of the focus, held still above the footer, for reaching things while paused.
    pub fn overview(self, frame: &Frame) -> Self {
        self.reframed(frame, framing::whole)
    }

    /// How far the header reaches over the view, in points.
    pub fn band(&self) -> f32 {
        let top = self.viewport.area.top();
        self.header.map_or(0.0, |header| header.bottom() - top)
    }

    /// Whether the panel is below the diagram, where there is no room for its controls.
    pub fn is_stacked(&self) -> bool {
        self.panel
            .is_some_and(|panel| panel.top() >= self.viewport.area.bottom())
    }

    fn reframed(mut self, frame: &Frame, framing: fn(Area, f32, &Frame) -> Viewport) -> Self {
        if self.style == HudStyle::Corners {
            let area = self.viewport.area.with_max_y(self.footer.top());
            self.viewport = framing(area, self.band(), frame);
        }
        self
    }

    fn with_corners(screen: Area, frame: &Frame, footer: Area) -> Self {
        let rows = HudRows::of(screen);
        let band = rows.band();
        let mut header = screen.with_max_y(screen.top() + band);
        let mut toolbar = None;
        if frame.panel.is_some() && rows != HudRows::TwoNarrow {
            let mut row = header.with_min_x(header.right() - TOOLBAR_WIDTH);
            row.min.y = header.bottom() - (HUD_BAND + ROW) / 2.0;
            if rows == HudRows::One {
                header.max.x = row.left();
            }
            toolbar = Some(row);
        }
        Self {
            screen,
            style: HudStyle::Corners,
            header: Some(header),
            panel: None,
            toolbar,
            footer,
            viewport: framing::following(screen, band, frame),
        }
    }

    fn with_bars(screen: Area, frame: &Frame, footer: Area) -> Self {
        let above_footer = screen.with_max_y(footer.top());
        let (mut header, mut scene) = above_footer.split_top_bottom_at_y(screen.top() + HEADER);
        let mut panel = None;
        let is_upright = is_narrow(screen) && Proportions::of(screen) != Proportions::Wide;
        if frame.panel.is_some() && is_upright {
            header.max.y = header.top() + SHORT_HEADER;
            scene.min.y = header.bottom();
            let height = LOW_PANEL.min(screen.height() * LOW_PANEL_SHARE);
            let (above, below) = scene.split_top_bottom_at_y(scene.bottom() - height);
            scene = above;
            panel = Some(below);
        } else if frame.panel.is_some() {
            let (left, right) = scene.split_left_right_at_x(scene.right() - PANEL);
            scene = left;
            panel = Some(right);
        }
        Self {
            screen,
            style: HudStyle::Bar,
            header: Some(header),
            panel,
            toolbar: None,
            footer,
            viewport: Viewport::fitting(scene, frame.floor.focus),
        }
    }
}
