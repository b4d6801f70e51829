//! From each frame of a clip to its layout.

use super::action::ActionTracker;
use super::crop::Crop;
use super::glide::Glide;
use super::pan::HoldAndPan;
use super::stage::Stage;
use crate::frame::{Frame, HudStyle, Setting};
use crate::geometry::Rect;
use crate::view::framing;
use crate::view::layout::Layout;
use crate::view::screen::Area;
use crate::view::viewport::Viewport;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panning {
    /// It glides after the action.
    Smooth,
    /// It holds still until the action is about to leave. A GIF grows with the pixels that change.
    Seldom,
}

pub struct Follower {
    panning: Panning,
    /// `None` until the first frame.
    shot: Option<Shot>,
}

/// What is remembered from one cut to the next.
struct Shot {
    area: Area,
    floor: Rect,
    setting: Option<Setting>,
    latest_tick: u32,
    tracker: ActionTracker,
    glide: Glide,
    hold_and_pan: HoldAndPan,
    crop: Crop,
}

impl Follower {
    pub fn new(panning: Panning) -> Self {
        Self {
            panning,
            shot: None,
        }
    }

    /// `seconds` have passed in the clip since the last call. The view cuts straight to the action
    /// at the first call, on another floor or screen, and whenever time goes back.
    pub fn layout(&mut self, screen: Area, frame: &Frame, bare: bool, seconds: f64) -> Layout {
        let mut layout = Layout::new(screen, frame, bare, 0);
        let area = layout.viewport.area;
        self.shot
            .take_if(|shot| seconds < 0.0 || !shot.goes_on_with(area, frame));
        let shot = self.shot.get_or_insert_with(|| Shot::new(area, frame));
        shot.latest_tick = frame.tick;
        let seconds = seconds.max(0.0);
        layout.viewport = match layout.style {
            HudStyle::Corners => shot.follow(&layout, frame, self.panning, seconds),
            HudStyle::Bar => shot.crop.view(&layout, frame, seconds),
        };
        layout
    }
}

impl Shot {
    fn new(area: Area, frame: &Frame) -> Self {
        Self {
            area,
            floor: frame.floor.area,
            setting: frame.floor.setting,
            latest_tick: frame.tick,
            tracker: ActionTracker::default(),
            glide: Glide::default(),
            hold_and_pan: HoldAndPan::default(),
            crop: Crop::default(),
        }
    }

    fn goes_on_with(&self, area: Area, frame: &Frame) -> bool {
        self.area == area
            && self.floor == frame.floor.area
            && self.setting == frame.floor.setting
            && self.latest_tick <= frame.tick
    }

    fn follow(
        &mut self,
        layout: &Layout,
        frame: &Frame,
        panning: Panning,
        seconds: f64,
    ) -> Viewport {
        let band = layout.header.map_or(0.0, |header| header.height());
        let mut stage = Stage::new(self.area, band, frame);
        if panning == Panning::Smooth {
            stage.zoom_in_to_read();
        }
        if !stage.is_worth_following() {
            return framing::whole(self.area, band, frame);
        }
        let action = self.tracker.action_in(frame, seconds);
        let pose = match panning {
            Panning::Smooth => self.glide.advance(&stage, &action, seconds),
            Panning::Seldom => self.hold_and_pan.advance(&stage, &action, seconds),
        };
        stage.viewport(pose)
    }
}
