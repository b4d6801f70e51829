//! How the window is shared out. Sizes are in points.

use super::lanes::Lanes;
use super::panel;
use crate::script::Shot;
use crate::view::{Area, theme, vec2};

pub struct Areas {
    pub stage: Area,
    pub transport: Area,
    pub timeline: Area,
    pub lanes: Lanes,
    pub panel: Area,
}

impl Areas {
    pub fn of(screen: Area, shot: &Shot) -> Self {
        let (main, panel) = screen.split_left_right_at_x(screen.right() - panel::WIDTH);
        let main = main.shrink2(vec2(theme::MARGIN, 10.0));
        let lanes = Lanes::new(main, shot);
        let above = main.with_max_y(lanes.track.top() - 10.0);
        let (above, timeline) = above.split_top_bottom_at_y(above.bottom() - 34.0);
        let (stage, transport) = above.split_top_bottom_at_y(above.bottom() - 36.0);
        Self {
            stage,
            transport: transport.with_min_y(transport.top() + 9.0),
            timeline: timeline.shrink2(vec2(0.0, 3.0)),
            lanes,
            panel,
        }
    }

    /// Notices leave room for a footer, so this puts them at the foot of the preview.
    pub fn for_notices(&self) -> Area {
        self.stage.with_max_y(self.stage.bottom() + 104.0)
    }
}
