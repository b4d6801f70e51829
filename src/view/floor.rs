//! The ground, and the night round it.

use super::theme::*;
use super::viewport::noise;
use super::{Area, Canvas, Vec2, Viewport, pos2};
use crate::frame::{Frame, Ground};
use crate::geometry::DVec2;

pub(super) fn ground(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    let floor = view.rect(&frame.floor.area);
    let area = if frame.floor.ground == Ground::Paper {
        view.area
    } else {
        floor.intersect(view.area)
    };
    if frame.floor.ground == Ground::Space {
        canvas.block(area, SPACE);
        for star in 0..170 {
            let (at, brightness) = (
                floor.lerp_inside(Vec2::new(noise(star, 0), noise(star, 1))),
                noise(star, 2).powi(3),
            );
            canvas.disc(
                at,
                0.7 + brightness * 0.8,
                dim(TEXT, 0.2 + brightness * 0.5),
            );
        }
        return;
    }
    canvas.block(area, FLOOR);
    // The finest of 1, 5, 10, 50… units that leaves the lines well apart.
    let decade = 10_f64.powf((14.0 / view.zoom).log10().ceil());
    let step = if decade / 2.0 * view.zoom >= 14.0 && decade > 1.0 {
        decade / 2.0
    } else {
        decade
    };
    let (first, pixel) = (
        (view.world(area.left_bottom()) / step).ceil(),
        1.0 / canvas.scale,
    );
    for line in 0..400 {
        let at = view.point((first + DVec2::splat(line.into())) * step);
        if at.x < area.right() {
            canvas.block(
                Area::from_min_max(pos2(at.x, area.top()), pos2(at.x + pixel, area.bottom())),
                GRID,
            );
        }
        if at.y > area.top() {
            canvas.block(
                Area::from_min_max(pos2(area.left(), at.y), pos2(area.right(), at.y + pixel)),
                GRID,
            );
        }
    }
}

/// Hides whatever strays over the floor's edge, and draws that edge.
pub(super) fn surround(canvas: &mut Canvas, view: &Viewport, frame: &Frame) {
    let floor = view.rect(&frame.floor.area);
    let (width, colour) = match frame.floor.ground {
        Ground::Paper => return,
        Ground::Room => (2.0, WALL_EDGE),
        Ground::Space => (1.0, RAISED),
    };
    canvas.mask_outside(floor);
    let edge = floor.expand(width / 2.0);
    canvas.frame(edge, width, colour);
}
