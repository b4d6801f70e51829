//! Keeping the row of hints off what the player has to see.

use crate::drag::Part;
use crate::frame::{Frame, Look, Thing};
use crate::view::{Align2, Area, Vec2, Viewport, vec2};

// In points.
const HEIGHT: f32 = 30.0;
const PRICE_TAG: Vec2 = vec2(72.0, 24.0);
/// From the view's edges. It is small, so that the row lies mostly on the outer wall.
const MARGIN: f32 = 3.0;
/// A hint begins to fade when something that matters is this near it.
const FADING_DISTANCE: f32 = 14.0;

/// Of a hint that lies over the player, and over anything else that matters.
const OPACITY_OVER_PLAYER: f64 = 0.15;
const OPACITY_OVER_OTHERS: f64 = 0.5;
/// How many places are tried to each side of the middle.
const PLACES_A_SIDE: u8 = 8;

/// Along the bottom, as near the middle as covers the fewest fixtures.
pub fn row(width: f32, frame: &Frame, view: &Viewport) -> Area {
    let bottom = view.area.center_bottom() - vec2(0.0, MARGIN);
    let middle = Align2::CENTER_BOTTOM.anchor_size(bottom, vec2(width, HEIGHT));
    // In a view that scrolls it would jump about.
    if !view
        .area
        .expand(1.0)
        .contains_rect(view.rect(&frame.floor.area))
    {
        return middle;
    }
    let mut fixtures = Vec::new();
    for thing in &frame.things {
        if is_fixture(thing.look) {
            fixtures.push(area_of(thing, view));
        }
    }
    for handle in &frame.handles {
        if handle.grip.part == Part::Price {
            fixtures.push(Area::from_center_size(view.point(handle.at), PRICE_TAG));
        }
    }
    let covered = |row: Area| {
        let near = row.expand(FADING_DISTANCE);
        fixtures.iter().filter(|area| area.intersects(near)).count()
    };
    let stride = (middle.left() - view.area.left() - MARGIN).max(0.0) / f32::from(PLACES_A_SIDE);
    let mut best = middle;
    for strides in 1..=PLACES_A_SIDE {
        for side in [-1.0, 1.0] {
            let row = middle.translate(vec2(side * stride * f32::from(strides), 0.0));
            if covered(row) < covered(best) {
                best = row;
            }
        }
    }
    best
}

/// A hint lets what is under it show through.
pub fn opacity_over(hint: Area, frame: &Frame, view: &Viewport) -> f64 {
    let fading = |thing: &Thing, least: f64| {
        let area = area_of(thing, view);
        let distance = hint
            .expand2(area.size() / 4.0)
            .distance_to_pos(area.center());
        least + (1.0 - least) * f64::from(distance / FADING_DISTANCE).min(1.0)
    };
    let player = frame.player();
    let mut opacity = player.map_or(1.0, |player| fading(player, OPACITY_OVER_PLAYER));
    for thing in &frame.things {
        if is_fixture(thing.look)
            || matches!(thing.look, Look::BlindTank | Look::Guard | Look::Echo)
            || frame.cone(thing.tag).is_some()
        {
            opacity = opacity.min(fading(thing, OPACITY_OVER_OTHERS));
        }
    }
    opacity
}

/// Whether it matters to the player, and mostly stays put.
fn is_fixture(look: Look) -> bool {
    matches!(
        look,
        Look::Camera
            | Look::Turret
            | Look::Generator
            | Look::Drum
            | Look::Door
            | Look::Loot
            | Look::Exit
    )
}

/// A camera is drawn larger than its shape.
fn area_of(thing: &Thing, view: &Viewport) -> Area {
    let least = Area::from_center_size(view.point(thing.at), vec2(1.0, 1.0) * view.length(1.0));
    view.rect(&thing.shape.bounds()).union(least)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collision::Tag;
    use crate::frame::{Floor, Ground};
    use crate::geometry::{Shape, xy};
    use crate::view::{Layout, Pos2};

    /// With one thing by the middle of its bottom wall.
    fn room_with(look: Look) -> (Frame, Viewport) {
        let frame = Frame {
            floor: Floor::new(xy(32.0, 17.0), Ground::Room),
            things: vec![Thing::new(Tag(1), look, Shape::disc(xy(16.0, 0.4), 0.4))],
            ..Frame::default()
        };
        let screen = Area::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0));
        let view = Layout::new(screen, &frame, false, 0).viewport;
        (frame, view)
    }

    #[test]
    fn the_row_steps_aside_for_a_camera_and_fades_if_it_is_too_wide_to() {
        let (frame, view) = room_with(Look::Camera);
        let narrow = row(300.0, &frame, &view);
        assert!(view.area.contains_rect(narrow));
        assert_eq!(opacity_over(narrow, &frame, &view), 1.0);
        let wide = row(1000.0, &frame, &view);
        assert_eq!(opacity_over(wide, &frame, &view), OPACITY_OVER_OTHERS);
    }

    #[test]
    fn the_row_stays_put_and_fades_over_the_player() {
        let (frame, view) = room_with(Look::Thief);
        let row = row(300.0, &frame, &view);
        assert_eq!(row.center().x, view.area.center().x);
        assert_eq!(opacity_over(row, &frame, &view), OPACITY_OVER_PLAYER);
    }
}
