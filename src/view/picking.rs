//! What is under the pointer. Places are in the world.

use super::theme;
use super::viewport::Viewport;
use crate::collision::Tag;
use crate::drag::{Handle, Part};
use crate::frame::{Frame, Mood};
use crate::geometry::{DVec2, Rect, Shape, hits};

/// How near the pointer must come to something, in world units.
pub fn reach(view: &Viewport) -> f64 {
    f64::from(theme::GRAB) / view.zoom
}

/// What a press there would drag: what is selected wins, and then what is nearest.
pub fn pick<'a>(frame: &'a Frame, view: &Viewport, at: DVec2) -> Option<&'a Handle> {
    let reach = reach(view);
    let is_chosen = |handle: &Handle| is_selected(frame, handle.grip.owner);
    if let Some(knob) = nearest_knob(frame, at, reach, is_chosen) {
        return Some(knob);
    }
    let body = smallest_body(frame, at, reach, |_| true);
    let Some(selected) = smallest_body(frame, at, reach, is_chosen) else {
        return nearest(frame, at, [nearest_knob(frame, at, reach, |_| true), body]);
    };
    // A camera or a guard that stands by a selected wall can still be picked.
    let camera = nearest_knob(frame, at, reach, |knob| knob.grip.part == Part::Position);
    let small = body.filter(|body| area_of(frame, body) < area_of(frame, selected) / 4.0);
    nearest(frame, at, [Some(selected), camera, small])
}

/// Whatever the wheel would turn at a place: a handle's owner, or the nearest camera that covers it.
pub fn camera_under(frame: &Frame, view: &Viewport, at: DVec2) -> Option<Tag> {
    wheel_target(frame, view, at, pick(frame, view, at))
}

/// [`camera_under`], for a caller that already has what [`pick`] found there.
pub fn wheel_target(
    frame: &Frame,
    view: &Viewport,
    at: DVec2,
    picked: Option<&Handle>,
) -> Option<Tag> {
    let owner = picked.map(|handle| handle.grip.owner);
    if owner.is_some_and(|owner| frame.cone(owner).is_some()) {
        return owner;
    }
    nearest_camera_covering(frame, at, reach(view) * 2.0).or(owner)
}

/// Of two in one place, the newer wins.
fn nearest_knob(
    frame: &Frame,
    at: DVec2,
    reach: f64,
    is_wanted: impl Fn(&Handle) -> bool,
) -> Option<&Handle> {
    let newest_first = frame.handles.iter().rev();
    let in_reach = newest_first.filter(|handle| {
        handle.grip.part != Part::Body && distance(frame, handle, at) <= reach && is_wanted(handle)
    });
    nearest(frame, at, in_reach.map(Some))
}

/// Of two as near, the first wins.
fn nearest<'a>(
    frame: &Frame,
    at: DVec2,
    handles: impl IntoIterator<Item = Option<&'a Handle>>,
) -> Option<&'a Handle> {
    let handles = handles.into_iter().flatten();
    handles.min_by(|a, b| distance(frame, a, at).total_cmp(&distance(frame, b, at)))
}

/// A camera is larger than its knobs, so it counts as nearer than it is. A body is as far as its
/// middle.
fn distance(frame: &Frame, handle: &Handle, at: DVec2) -> f64 {
    match handle.grip.part {
        Part::Position => handle.at.distance(at) * 0.75,
        Part::Body => bounds_of(frame, handle).center().distance(at),
        _ => handle.at.distance(at),
    }
}

fn bounds_of(frame: &Frame, body: &Handle) -> Rect {
    let thing = frame.thing(body.grip.owner);
    thing.map(|thing| thing.shape.bounds()).unwrap_or_default()
}

fn area_of(frame: &Frame, body: &Handle) -> f64 {
    bounds_of(frame, body).size().element_product()
}

pub fn is_selected(frame: &Frame, tag: Tag) -> bool {
    let thing = frame.thing(tag);
    thing.is_some_and(|thing| thing.mood == Mood::Selected)
}

/// Of two of one size, the newer wins.
fn smallest_body(
    frame: &Frame,
    at: DVec2,
    reach: f64,
    is_wanted: impl Fn(&Handle) -> bool,
) -> Option<&Handle> {
    let pointer = Shape::disc(at, reach * 0.7);
    let mut smallest = None;
    let mut smallest_area = f64::INFINITY;
    for handle in &frame.handles {
        if handle.grip.part == Part::Body
            && let Some(thing) = frame.thing(handle.grip.owner)
            && hits(&thing.shape, &pointer)
            && is_wanted(handle)
        {
            let area = thing.shape.bounds().size().element_product();
            if area <= smallest_area {
                smallest = Some(handle);
                smallest_area = area;
            }
        }
    }
    smallest
}

/// Only cameras that can be dragged count.
fn nearest_camera_covering(frame: &Frame, at: DVec2, reach: f64) -> Option<Tag> {
    let pointer = Shape::disc(at, reach);
    let mut nearest = None;
    let mut nearest_distance = f64::INFINITY;
    for handle in &frame.handles {
        if handle.grip.part == Part::Position
            && let Some(cone) = frame.cone(handle.grip.owner)
        {
            let distance = cone.sector.apex().distance(at);
            let covered = cone.swept.unwrap_or(cone.sector);
            if distance < nearest_distance && hits(&covered.into(), &pointer) {
                nearest = Some(cone.tag);
                nearest_distance = distance;
            }
        }
    }
    nearest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::{Cone, ConeKind, Look, Thing};
    use crate::geometry::xy;
    use crate::lens::Lens;
    use crate::view::screen::{Area, Pos2, vec2};

    /// About 20 points to the world unit.
    fn view() -> Viewport {
        let area = Area::from_min_size(Pos2::ZERO, vec2(440.0, 440.0));
        Viewport::fitting(area, Rect::spanning(DVec2::ZERO, xy(20.0, 20.0)))
    }

    fn add_body(frame: &mut Frame, tag: Tag, at: DVec2, radius: f64) {
        let thing = Thing::new(tag, Look::Crate, Shape::disc(at, radius));
        frame.things.push(thing);
        frame.handles.push(Handle::new(tag, Part::Body, at, 0.0));
    }

    /// It looks along +x.
    fn add_camera(frame: &mut Frame, tag: Tag, at: DVec2) {
        let lens = Lens::fixed(10.0, 0.0, 60.0);
        let cone = Cone::of(tag, ConeKind::Camera, &lens, at, 0.0);
        let thing = Thing::new(tag, Look::Camera, Shape::dot(at));
        let handle = Handle::new(tag, Part::Position, at, 0.0);
        frame.cones.push(cone);
        frame.things.push(thing);
        frame.handles.push(handle);
    }

    fn picked_owner(frame: &Frame, at: DVec2) -> Option<Tag> {
        pick(frame, &view(), at).map(|handle| handle.grip.owner)
    }

    #[test]
    fn a_knob_beats_a_body_and_a_small_body_beats_a_large_one() {
        let mut frame = Frame::default();
        add_camera(&mut frame, Tag(1), xy(5.0, 5.0));
        add_body(&mut frame, Tag(2), xy(6.0, 5.0), 2.0);
        add_body(&mut frame, Tag(3), xy(6.0, 5.0), 5.0);
        assert_eq!(picked_owner(&frame, xy(5.0, 5.0)), Some(Tag(1)));
        assert_eq!(picked_owner(&frame, xy(7.0, 5.0)), Some(Tag(2)));
        assert_eq!(picked_owner(&frame, xy(10.0, 5.0)), Some(Tag(3)));
        assert_eq!(picked_owner(&frame, xy(15.0, 5.0)), None);
    }

    #[test]
    fn of_two_cameras_in_one_place_the_selected_wins_or_else_the_newer() {
        let at = xy(5.0, 5.0);
        let mut frame = Frame::default();
        add_camera(&mut frame, Tag(1), at);
        add_camera(&mut frame, Tag(2), at);
        assert_eq!(picked_owner(&frame, at), Some(Tag(2)));
        frame.things[0].mood = Mood::Selected;
        assert_eq!(picked_owner(&frame, at), Some(Tag(1)));
    }

    #[test]
    fn the_wheel_turns_the_nearest_camera_that_covers_the_pointer() {
        let mut frame = Frame::default();
        add_camera(&mut frame, Tag(1), xy(1.0, 5.0));
        add_camera(&mut frame, Tag(2), xy(4.0, 5.0));
        add_camera(&mut frame, Tag(3), xy(10.0, 5.0));
        add_body(&mut frame, Tag(4), xy(8.0, 5.0), 1.0);
        assert_eq!(camera_under(&frame, &view(), xy(8.0, 5.0)), Some(Tag(2)));
        assert_eq!(camera_under(&frame, &view(), xy(8.0, 18.0)), None);
    }
}
