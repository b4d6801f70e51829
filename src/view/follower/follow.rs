//! From each frame of a clip to its layout.

use super::action::ActionTracker;
use super::crop::Crop;
use super::glide::Glide;
use super::pan::HoldAndPan;
use super::stage::Stage;
use crate::frame::{Frame, HudStyle, Note, Setting};
use crate::geometry::Rect;
use crate::view::framing;
use crate::view::layout::Layout;
use crate::view::screen::{Area, Proportions};
use crate::view::viewport::Viewport;

/// The most that is kept clear under a diagram, in points and as a share of its area's height.
const CAPTION_ROOM: f32 = 80.0;
const CAPTION_SHARE: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panning {
    /// It glides after the action.
    Smooth,
    /// It holds still until the action is about to leave. A GIF grows with the pixels that change.
    Seldom,
}

pub struct Follower {
    panning: Panning,
    has_captions: bool,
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
            has_captions: false,
            shot: None,
        }
    }

    /// For a clip that has a caption at any time. A diagram keeps clear of where it goes.
    pub fn with_room_for_captions(self) -> Self {
        Self {
            has_captions: true,
            ..self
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
            HudStyle::Bar if !is_upright_crowd(screen, frame) => {
                let mut room = area;
                if self.has_captions {
                    room.max.y -= (area.height() * CAPTION_SHARE).min(CAPTION_ROOM);
                }
                shot.crop.view(&layout, room, frame, seconds)
            }
            _ => shot.follow(&layout, frame, self.panning, seconds),
        };
        layout
    }
}

/// A diagram must be seen whole, but one part of a crowd is like any other.
fn is_upright_crowd(screen: Area, frame: &Frame) -> bool {
    let is_crowd = |note: &Note| matches!(note, Note::Crowd(_));
    Proportions::of(screen) != Proportions::Wide && frame.notes.iter().any(is_crowd)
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
        let band = layout.band();
        let mut stage = Stage::new(self.area, band, frame);
        if panning == Panning::Smooth && layout.style == HudStyle::Corners {
            stage.close_in();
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
