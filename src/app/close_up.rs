//! Framing part of a scene for show.

use crate::frame::Frame;
use crate::geometry::{DVec2, Rect, xy};
use crate::view::{Area, Layout, Viewport};

pub struct CloseUp {
    /// What to look at.
    pub at: DVec2,
    /// How much of the world the window shows, if the floor is large enough to fill it so.
    pub square_units: f64,
}

impl CloseUp {
    /// The world fills `screen`. The subject is as near the middle of `stage`, the part of the screen
    /// that nothing covers, as it can be while the floor fills that.
    pub fn layout(&self, screen: Area, stage: Area, frame: &Frame) -> Layout {
        let floor = frame.floor.area;
        let wanted_zoom = (size_of(screen).element_product() / self.square_units).sqrt();
        let least_zoom = (size_of(stage) / floor.size().max(DVec2::ONE)).max_element();
        let zoom = wanted_zoom.max(least_zoom);

        let room = (floor.size() - size_of(stage) / zoom).max(DVec2::ZERO);
        let on_stage = Rect::around(floor.center(), room).nearest(self.at);
        let shift = screen.center() - stage.center();
        let center = on_stage + xy(shift.x.into(), (-shift.y).into()) / zoom;
        Layout {
            viewport: Viewport::new(screen, center, zoom),
            ..Layout::bare(screen, frame)
        }
    }
}

fn size_of(area: Area) -> DVec2 {
    xy(area.width().into(), area.height().into()).max(DVec2::ONE)
}
