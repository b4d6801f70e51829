//! Closing in on something, and following it.

use crate::collision::Tag;
use crate::frame::{Frame, Ground};
use crate::geometry::{DVec2, Rect};
use crate::time::smoothed;
use crate::view::Viewport;

/// How much of the outer wall a close-up may show, in world units.
const WALL: f64 = 0.5;

/// A zoom cue, with its target found.
pub struct Zoom {
    /// When it begins to close in, and when it has, in seconds of the clip.
    times: [f64; 2],
    factor: f64,
    pub follows: Followed,
    /// Where its target last was. The view stays there once that is gone.
    last_place: Option<DVec2>,
}

#[derive(Clone, Copy)]
pub enum Followed {
    /// Or, in a scene with none, the pointer.
    Player,
    Thing(Tag),
    Place(DVec2),
}

/// The usual view, as the zooms have changed it by a time in the clip. They are in order.
pub fn zoomed(usual: Viewport, zooms: &mut [Zoom], frame: &Frame, time: f64) -> Viewport {
    let begun = zooms.partition_point(|zoom| zoom.times[0] <= time);
    if begun == 0 {
        return usual;
    }
    // One that has arrived hides all before it.
    let arrived = zooms[..begun]
        .iter()
        .rposition(|zoom| zoom.times[1] <= time);
    let whole = usual.visible();
    let mut shown = whole;
    for zoom in &mut zooms[arrived.unwrap_or(0)..begun] {
        let goal = zoom.part_shown(whole, frame);
        let share = zoom.share_done(time);
        let center = shown.center().lerp(goal.center(), share);
        shown = Rect::around(center, shown.size().lerp(goal.size(), share));
    }
    let factor = whole.size().x / shown.size().x;
    Viewport::new(usual.area, shown.center(), usual.zoom * factor)
}

/// Moves a view that has only part of the floor until a place is in its middle, or a `share` of
/// that way.
pub fn brought_into_view(view: Viewport, place: DVec2, frame: &Frame, share: f64) -> Viewport {
    let visible = view.visible();
    let floor = frame.floor.area.grown(-WALL);
    if visible.covers(floor.min()) && visible.covers(floor.max()) {
        return view;
    }
    let place = frame.floor.space().copy_near(visible.center(), place);
    let on_floor = center_on_floor(place, visible, visible.size(), frame);
    // At the floor's edge it looks past that, or the place would be under the HUD.
    let center = Rect::around(place, visible.size() * 0.3).nearest(on_floor);
    view.moved((center - visible.center()) * share)
}

/// The centre nearest to `wanted` from which a view of some `size` does not look past the floor.
fn center_on_floor(wanted: DVec2, usual: Rect, size: DVec2, frame: &Frame) -> DVec2 {
    let bounds = match frame.floor.ground {
        Ground::Room => frame.floor.area.grown(WALL),
        Ground::Space | Ground::Paper => frame.floor.area,
    };
    // What the usual view shows is never past it.
    let bounds = bounds.union(&usual);
    let room = (bounds.size() - size).max(DVec2::ZERO);
    Rect::around(bounds.center(), room).nearest(wanted)
}

impl Zoom {
    pub fn new(times: [f64; 2], factor: f64, follows: Followed) -> Self {
        Self {
            times,
            factor,
            follows,
            last_place: None,
        }
    }

    /// From 0 to 1, with a smooth start and stop.
    fn share_done(&self, time: f64) -> f64 {
        let [start, end] = self.times;
        if time >= end {
            return 1.0;
        }
        smoothed((time - start) / (end - start))
    }

    fn part_shown(&mut self, whole: Rect, frame: &Frame) -> Rect {
        let place = match self.follows {
            Followed::Player => frame.player().map(|it| it.at).or(frame.input.pointer),
            Followed::Thing(tag) => frame.thing(tag).map(|thing| thing.at),
            Followed::Place(at) => Some(at),
        };
        self.last_place = place.or(self.last_place);
        // It is the way back to the usual view.
        if self.factor == 1.0 {
            return whole;
        }
        let size = whole.size() / self.factor;
        let place = self.last_place.unwrap_or(whole.center());
        let target = frame.floor.space().copy_near(whole.center(), place);
        Rect::around(center_on_floor(target, whole, size, frame), size)
    }
}
