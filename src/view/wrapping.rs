//! Showing a world whose opposite edges are joined. A view that has only part of it draws across
//! them.

use super::viewport::Viewport;
use crate::frame::{Floor, Ground};
use crate::geometry::{DVec2, Rect};

/// In world units. A view that is this much smaller than the floor has it all.
const ROUNDING: f64 = 0.01;

/// Where the floor is drawn. In space it moves with the view, along an axis on which the view has
/// only part of it.
pub fn field(view: &Viewport, floor: &Floor) -> Rect {
    if floor.ground != Ground::Space {
        return floor.area;
    }
    let visible = view.visible();
    let has_part = (visible.size() + ROUNDING).cmplt(floor.area.size());
    let shift = visible.center() - floor.area.center();
    floor
        .area
        .moved(DVec2::select(has_part, shift, DVec2::ZERO))
}

/// The shifts that bring a copy of `bounds` onto the field.
pub fn copies(view: &Viewport, floor: &Floor, bounds: Rect) -> impl Iterator<Item = DVec2> + use<> {
    floor.space().shifts(field(view, floor), bounds)
}

/// The copy of a place that is on the field.
pub fn on_field(view: &Viewport, floor: &Floor, place: DVec2) -> DVec2 {
    if floor.ground != Ground::Space {
        return place;
    }
    let middle = field(view, floor).center();
    floor.space().copy_near(middle, place)
}

/// A view for each copy of the floor that is in the picture.
pub fn views_of_floor(view: &Viewport, floor: &Floor) -> Vec<Viewport> {
    let mut views = Vec::new();
    for shift in copies(view, floor, floor.area.grown(-ROUNDING)) {
        views.push(view.moved(-shift));
    }
    views
}
