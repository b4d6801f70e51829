//! The ground of the lab and the editor, which stay bright and flat, since people measure there.

use super::canvas::Canvas;
use super::moment::Moment;
use super::options::Underlay;
use super::screen::{Area, Color32};
use super::viewport::Viewport;
use super::{cones, notes, theme};
use crate::frame::Ground;
use crate::geometry::DVec2;

/// In points.
const LEAST_GRID_GAP: f64 = 14.0;
/// Enough to read, and less than the walls that are drawn over it.
const UNDERLAY_STRENGTH: f64 = 0.6;
/// Each way.
const MOST_GRID_LINES: u32 = 400;

/// The colours of a ground and of its grid.
const PLAN: [Color32; 2] = [theme::PLAN, theme::PLAN_GRID];
const PAPER: [Color32; 2] = [theme::FLOOR, theme::GRID];

/// All that lies under the things.
pub fn draw_ground(canvas: &mut Canvas, moment: &Moment, underlay: Option<&Underlay>) {
    let Moment { frame, view, .. } = moment;
    let floor = view.rect(&frame.floor.area).intersect(view.area);
    match frame.floor.ground {
        // An exhibit has a panel, and a plan has none.
        Ground::Room if frame.panel.is_none() => draw_grid(canvas, view, floor, PLAN),
        Ground::Room => draw_grid(canvas, view, floor, PAPER),
        Ground::Paper => draw_grid(canvas, view, view.area, PAPER),
        Ground::Space => canvas.block(floor, theme::SPACE),
    }
    if let Some(underlay) = underlay {
        let area = view.rect(&underlay.area);
        let texture = underlay.textures.for_width(area.width() * canvas.scale);
        canvas.image(area, texture, theme::fade(theme::TEXT, UNDERLAY_STRENGTH));
    }
    notes::tint_rooms(canvas, view, frame);
    notes::draw_on_floor(canvas, moment);
    cones::draw_flat(canvas, moment);
    notes::draw_room_names(canvas, moment, theme::fade(theme::TEXT, 0.85));
}

/// Hides whatever strays over the floor's edge, and draws that edge.
pub fn draw_edge(canvas: &mut Canvas, moment: &Moment) {
    let Moment { frame, view, .. } = moment;
    let (width, colour) = match frame.floor.ground {
        Ground::Room => (2.0, theme::WALL_EDGE),
        Ground::Space => (1.0, theme::RAISED),
        Ground::Paper => return,
    };
    let floor = view.rect(&frame.floor.area);
    canvas.mask_outside(floor);
    canvas.frame(floor.expand(width / 2.0), width, colour);
}

fn draw_grid(canvas: &mut Canvas, view: &Viewport, area: Area, [paper, ink]: [Color32; 2]) {
    canvas.block(area, paper);
    let spacing = grid_spacing(view.zoom);
    let first_line = (view.world(area.left_bottom()) / spacing).ceil();
    let pixel = 1.0 / canvas.scale;
    for index in 0..MOST_GRID_LINES {
        let at = view.point((first_line + DVec2::splat(index.into())) * spacing);
        if at.x < area.right() {
            canvas.block(area.with_min_x(at.x).with_max_x(at.x + pixel), ink);
        }
        if at.y > area.top() {
            canvas.block(area.with_min_y(at.y).with_max_y(at.y + pixel), ink);
        }
    }
}

/// The finest of 0.1, 1, 5, 10, 50… world units that leaves the lines well apart.
fn grid_spacing(zoom: f64) -> f64 {
    let power_of_ten = 10_f64.powf((LEAST_GRID_GAP / zoom).log10().ceil());
    let half = power_of_ten / 2.0;
    if power_of_ten > 1.0 && half * zoom >= LEAST_GRID_GAP {
        half
    } else {
        power_of_ten
    }
}
