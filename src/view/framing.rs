//! Which part of a game's world is on show. It depends only on the frame, so it rewinds.
//!
//! `band` is the height, in points, that the HUD takes along the top.

use super::screen::Area;
use super::viewport::Viewport;
use crate::frame::{Frame, Ground};
use crate::geometry::{DVec2, Rect, xy};

/// How much of the outer wall shows, in world units.
const WALL: f64 = 0.5;
/// A view that follows shows as much floor as a square of this side, in world units.
const USUAL_SPAN: f64 = 28.0;
/// Filling a narrow window never leaves less than this across it, in world units.
const LEAST_SPAN: f64 = 16.0;
/// Seeing all of the floor is given up only for a picture at least this many times as large.
pub const WORTHWHILE_GAIN: f64 = 1.35;
/// The view is centred on where the player will be in so many seconds.
const LOOK_AHEAD_SECONDS: f64 = 0.45;
/// But no farther ahead than this fraction of the view.
const MOST_LOOK_AHEAD: f64 = 0.15;

/// All of the frame's focus, as large as can be.
pub fn whole(area: Area, band: f32, frame: &Frame) -> Viewport {
    let focus = frame.floor.focus;
    let margins = Margins::new(area, band, frame);
    let zoom = margins.zooms_to_fit(focus).min_element();
    Viewport::new(area, margins.center(focus, focus.center(), zoom), zoom)
}

/// The whole, unless that is too small to read or leaves most of the area empty. Then it follows
/// the player, and stops at the floor's edges.
pub fn following(area: Area, band: f32, frame: &Frame) -> Viewport {
    let whole = whole(area, band, frame);
    let margins = Margins::new(area, band, frame);
    let zoom = margins.zoom_to_follow(frame.floor.area);
    if frame.floor.ground != Ground::Room || zoom < whole.zoom * WORTHWHILE_GAIN {
        return whole;
    }
    let Some(target) = target(frame, margins.size / zoom) else {
        return whole;
    };
    Viewport::new(area, margins.center(frame.floor.area, target, zoom), zoom)
}

/// What to centre on, in a view of some size in world units.
fn target(frame: &Frame, view_size: DVec2) -> Option<DVec2> {
    let Some(player) = frame.player() else {
        return frame.hud.look_at;
    };
    Some(player.at + look_ahead(player.gait.velocity, view_size))
}

/// From something that moves to the middle of a view that follows it, in world units.
pub fn look_ahead(velocity: DVec2, view_size: DVec2) -> DVec2 {
    let limit = view_size * MOST_LOOK_AHEAD;
    (velocity * LOOK_AHEAD_SECONDS).clamp(-limit, limit)
}

/// An area of the screen, and what is kept clear round a floor in it.
pub struct Margins {
    /// In points.
    pub size: DVec2,
    pub band: f64,
    /// In world units. Space has none, and makes room for the band only if it has room to spare.
    wall: f64,
}

impl Margins {
    pub fn new(area: Area, band: f32, frame: &Frame) -> Self {
        let size = xy(area.width().into(), area.height().into()).max(DVec2::ONE);
        Self {
            size,
            band: f64::from(band).min(size.y / 2.0),
            wall: match frame.floor.ground {
                Ground::Room => WALL,
                Ground::Space | Ground::Paper => 0.0,
            },
        }
    }

    /// The zoom at which a floor just fits across, and that at which it just fits down.
    pub fn zooms_to_fit(&self, floor: Rect) -> DVec2 {
        let floor_size = floor.size().max(DVec2::splat(1e-9));
        let mut zooms = self.size / (floor_size + 2.0 * self.wall);
        if self.wall > 0.0 {
            let under_band = (self.size.y - self.band) / (floor_size.y + self.wall);
            zooms.y = zooms.y.min(under_band);
        }
        zooms
    }

    pub fn readable_zoom(&self) -> f64 {
        self.size.element_product().sqrt() / USUAL_SPAN
    }

    fn zoom_to_follow(&self, floor: Rect) -> f64 {
        let usual = self.readable_zoom();
        let zooms = self.zooms_to_fit(floor);
        let is_mostly_empty = zooms.min_element() < zooms.max_element() / 2.0;
        if !is_mostly_empty {
            return usual;
        }
        let closest = self.size.min_element() / LEAST_SPAN;
        zooms.max_element().min(closest).max(usual)
    }

    /// The centre of a view that is as near `target` as the floor's edges allow.
    pub fn center(&self, floor: Rect, target: DVec2, zoom: f64) -> DVec2 {
        let half_view = self.size / zoom / 2.0;
        let band = self.band / zoom;
        let lowest = floor.min() - self.wall + half_view;
        let highest = floor.max() + xy(self.wall, self.wall.max(band)) - half_view;
        let middle = floor.center();
        let x = if lowest.x < highest.x {
            target.x.clamp(lowest.x, highest.x)
        } else {
            middle.x
        };
        let y = if lowest.y < highest.y && self.wall > 0.0 {
            target.y.clamp(lowest.y, highest.y)
        } else {
            // In the middle, but low enough to clear the band, as far as there is room.
            middle.y.max(highest.y).min(lowest.y)
        };
        xy(x, y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collision::Tag;
    use crate::frame::{Floor, Look, Thing};
    use crate::geometry::Shape;
    use crate::view::screen::{Pos2, vec2};

    const BAND: f32 = 40.0;

    fn screen(width: f32, height: f32) -> Area {
        Area::from_min_size(Pos2::ZERO, vec2(width, height))
    }

    fn room(size: DVec2, look: Look, at: DVec2) -> Frame {
        Frame {
            floor: Floor::new(size, Ground::Room),
            things: vec![Thing::new(Tag(1), look, Shape::disc(at, 0.4))],
            ..Frame::default()
        }
    }

    fn shows_all(view: &Viewport, frame: &Frame) -> bool {
        let floor = view.rect(&frame.floor.area);
        view.area.expand(0.01).contains_rect(floor)
    }

    #[test]
    fn a_floor_that_reads_is_whole_and_large_and_clear_of_the_band() {
        for size in [
            xy(32.0, 17.0),
            xy(38.0, 22.0),
            xy(40.0, 21.0),
            xy(8.0, 14.0),
        ] {
            for area in [screen(1280.0, 720.0), screen(1000.0, 562.0)] {
                let frame = room(size, Look::Thief, xy(1.0, 1.0));
                let view = following(area, BAND, &frame);
                let floor = view.rect(&frame.floor.area);
                assert!(shows_all(&view, &frame), "{size}");
                assert!(floor.top() > BAND - 0.01, "{size}");
                assert!((floor.size() / area.size()).max_elem() > 0.89, "{size}");
            }
        }
    }

    #[test]
    fn the_view_follows_over_a_large_floor_and_stops_at_its_edges() {
        let area = screen(1280.0, 720.0);
        let size = xy(100.0, 60.0);
        let view_at = |at| following(area, BAND, &room(size, Look::PlayerTank, at));
        let inside = xy(40.0, 25.0);
        assert_eq!(view_at(inside).point(inside), area.center());
        assert!(view_at(inside).zoom > 30.0);

        let bottom_left = view_at(xy(1.0, 1.0)).visible().min();
        assert!(bottom_left.distance(DVec2::splat(-WALL)) < 1e-3);
        assert!((view_at(size - 1.0).point(size).y - BAND).abs() < 0.01);
    }

    #[test]
    fn the_view_looks_ahead_but_never_loses_the_player() {
        let area = screen(1280.0, 720.0);
        let at = xy(40.0, 25.0);
        for speed in [4.0, 1e6] {
            let mut frame = room(xy(100.0, 60.0), Look::Thief, at);
            frame.things[0].gait.velocity = xy(speed, 0.0);
            let x = following(area, BAND, &frame).point(at).x;
            assert!((400.0..600.0).contains(&x), "{x}");
        }
    }

    #[test]
    fn a_tall_window_follows_a_player_but_not_a_ghost() {
        let area = screen(1028.0, 1828.0);
        for (look, is_whole) in [(Look::Thief, false), (Look::Ghost, true)] {
            let frame = room(xy(32.0, 17.0), look, xy(3.0, 3.0));
            assert_eq!(shows_all(&following(area, BAND, &frame), &frame), is_whole);
            assert!(shows_all(&whole(area, BAND, &frame), &frame));
        }
    }

    #[test]
    fn space_is_always_whole_with_no_border() {
        let mut frame = room(xy(52.0, 28.0), Look::Ship, xy(3.0, 3.0));
        frame.floor.ground = Ground::Space;
        for area in [
            screen(1280.0, 720.0),
            screen(720.0, 1280.0),
            screen(2000.0, 720.0),
        ] {
            let view = following(area, BAND, &frame);
            let filled = view.rect(&frame.floor.area).size() / area.size();
            assert!(shows_all(&view, &frame));
            assert!(filled.max_elem() > 0.999);
        }
    }
}
