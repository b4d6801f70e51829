//! Where a view that fills the picture may go, and where it shows the most of the action.

use super::action::Action;
use crate::collision::Space;
use crate::frame::{Frame, Ground};
use crate::geometry::{DVec2, Rect, xy};
use crate::view::framing::{Margins, WORTHWHILE_GAIN};
use crate::view::screen::Area;
use crate::view::viewport::Viewport;
use std::ops::Range;

// In world units.
/// Filling the picture never leaves less than this across it.
const LEAST_SPAN: f64 = 10.0;
/// What is kept in view round the subject, and round anything else.
const SUBJECT_MARGIN: f64 = 2.0;
const MARGIN: f64 = 1.4;
/// A view that is this much smaller than the floor has it all.
const ROUNDING: f64 = 0.01;

/// Floors are made for pictures of these shapes, which show them whole as the window does.
const USUAL_ASPECTS: Range<f32> = 1.55..1.95;
/// In any other shape, the whole floor is given up for a picture this many times as large.
const LEAST_GAIN: f64 = 1.1;
/// To have room for a partner, the view may zoom out to this share of what fills the picture.
const WIDEST: f64 = 0.78;

#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// The place in the middle of what the HUD leaves clear. In space it may be any number of laps
    /// from the floor.
    pub middle: DVec2,
    pub zoom: f64,
}

pub struct Stage {
    area: Area,
    margins: Margins,
    floor: Rect,
    ground: Ground,
    pub space: Space,
    /// At which the floor fills the picture.
    pub zoom: f64,
}

impl Stage {
    /// `band` is the height, in points, that the HUD takes along the top.
    pub fn new(area: Area, band: f32, frame: &Frame) -> Self {
        let margins = Margins::new(area, band, frame);
        let floor = frame.floor.area.union(&frame.floor.focus);
        let filling = margins.zooms_to_fit(floor).max_element();
        Self {
            area,
            zoom: filling.min(margins.size.min_element() / LEAST_SPAN),
            margins,
            floor,
            ground: frame.floor.ground,
            space: frame.floor.space(),
        }
    }

    /// For a view that is free to move all the time. A large room is shown at a size that reads, and
    /// space just short of its whole height, so that the ship is followed across every edge.
    pub fn close_in(&mut self) {
        match self.ground {
            Ground::Room => self.zoom = self.zoom.max(self.margins.readable_zoom()),
            Ground::Space => self.zoom *= 1.02,
            Ground::Paper => {}
        }
    }

    pub fn is_worth_following(&self) -> bool {
        let gain = self.zoom / self.margins.zooms_to_fit(self.floor).min_element();
        if USUAL_ASPECTS.contains(&self.area.aspect_ratio()) {
            gain >= WORTHWHILE_GAIN
        } else {
            gain >= LEAST_GAIN
        }
    }

    pub fn viewport(&self, pose: Pose) -> Viewport {
        let center = self.stopped_at_edges(pose).middle + self.band_offset(pose.zoom);
        Viewport::new(self.area, self.space.wrap(center), pose.zoom)
    }

    /// Of what the HUD leaves clear, in world units.
    pub fn view_size(&self, zoom: f64) -> DVec2 {
        (self.margins.size - xy(0.0, self.margins.band)) / zoom
    }

    /// The zoom that has room for the subject and its partner, as far as it may go.
    pub fn zoom_for(&self, action: &Action) -> f64 {
        let Some(partner) = action.partner else {
            return self.zoom;
        };
        let span = self.space.offset(action.subject, partner).abs() + SUBJECT_MARGIN + MARGIN;
        let needed = self.view_size(1.0) / span.min(self.floor.size());
        let whole = self.margins.zooms_to_fit(self.floor).min_element();
        let widest = whole.max(self.zoom * WIDEST);
        needed.min_element().max(widest).min(self.zoom)
    }

    /// The pose that has the subject and as much else as it can, and within that looks `ahead`.
    pub fn best_pose(&self, subject: DVec2, ahead: DVec2, action: &Action, zoom: f64) -> Pose {
        let mut allowed = self.middles_showing(subject, SUBJECT_MARGIN, zoom);
        let mut wanted = subject + ahead;
        if let Some(partner) = action.partner {
            wanted = subject.midpoint(self.space.copy_near(subject, partner));
        }
        for &place in action.partner.iter().chain(&action.threats) {
            let showing = self.middles_showing(self.space.copy_near(subject, place), MARGIN, zoom);
            if let Some(both) = allowed.overlap(&showing) {
                allowed = both;
            }
        }
        let middle = allowed.nearest(wanted);
        self.stopped_at_edges(Pose { middle, zoom })
    }

    /// Whether a place is in view, and not at the very edge.
    pub fn shows(&self, pose: Pose, place: DVec2) -> bool {
        let place = self.space.copy_near(pose.middle, place);
        // The view cannot leave a margin past the floor's edge.
        let inner = Rect::around(self.floor.center(), self.floor.size() - 2.0 * MARGIN);
        let place = match self.space {
            Space::Open => inner.nearest(place),
            Space::Wrapping(_) => place,
        };
        let middles = self.middles_showing(place, MARGIN - ROUNDING, pose.zoom);
        middles.covers(pose.middle)
    }

    /// The middles from which a place is in view, with a margin round it.
    fn middles_showing(&self, place: DVec2, margin: f64, zoom: f64) -> Rect {
        let room = (self.view_size(zoom) - 2.0 * margin).max(DVec2::ZERO);
        // Along an axis on which the view has all of the floor, any will do.
        let anywhere = self.floor.size() * 4.0;
        let has_all = self.floor_in_view(zoom).cmpge(self.floor.size());
        Rect::around(place, DVec2::select(has_all, anywhere, room))
    }

    /// How much floor there is room for. Space goes on under the HUD.
    fn floor_in_view(&self, zoom: f64) -> DVec2 {
        match self.space {
            Space::Open => self.view_size(zoom) + ROUNDING,
            Space::Wrapping(_) => self.margins.size / zoom + ROUNDING,
        }
    }

    /// Space has no edges, along an axis on which the view has only part of it.
    fn stopped_at_edges(&self, pose: Pose) -> Pose {
        let Pose { middle, zoom } = pose;
        let offset = self.band_offset(zoom);
        let mut stopped = self.margins.center(self.floor, middle + offset, zoom) - offset;
        if self.space != Space::Open {
            let has_all = self.floor_in_view(zoom).cmpge(self.floor.size());
            stopped = DVec2::select(has_all, stopped, middle);
        }
        Pose {
            middle: stopped,
            zoom,
        }
    }

    /// From a pose's middle to the centre of the whole picture.
    fn band_offset(&self, zoom: f64) -> DVec2 {
        xy(0.0, self.margins.band / 2.0 / zoom)
    }
}
