//! The order in which a frame is drawn.

use super::canvas::Canvas;
use super::layout::Layout;
use super::options::{Motion, Options};
use super::panel::PanelLayout;
use super::viewport::Viewport;
use super::widgets::Pointer;
use super::{cones, effects, floor, handles, hits, hud, inspector, notes, things};
use crate::collision::Walls;
use crate::frame::Frame;

/// Draws a frame as it was `lag` of a tick ago. The pointer lights the control that it is over.
pub fn draw(
    canvas: &mut Canvas,
    frame: &Frame,
    lag: f64,
    layout: &Layout,
    options: &Options,
    pointer: Pointer,
) {
    let now = f64::from(frame.tick) - lag;
    let view = match options.motion {
        Motion::Full => layout.viewport.shaken(effects::shake(frame, now)),
        Motion::NoShake | Motion::Reduced => layout.viewport,
    };
    // Only cones need them.
    let walls = if frame.cones.is_empty() {
        Walls::default()
    } else {
        frame.walls()
    };

    draw_world(canvas, &view, frame, &walls, now, options.motion);
    if options.overlays.hitboxes {
        hits::draw_hitboxes(canvas, &view, frame);
    }
    canvas.mask_outside(layout.viewport.area);
    hud::draw(canvas, frame, layout, options);
    if let Some(area) = layout.panel
        && let Some(panel) = &frame.panel
    {
        PanelLayout::new(area, panel, canvas.measurer()).draw(canvas, pointer, &options.timings);
    }
    handles::draw(canvas, &view, frame);
    if let Some(subject) = options.inspected {
        inspector::draw(canvas, &view, frame, &walls, subject);
    }
    hud::draw_caption(canvas, &options.caption);
    if options.overlays.pointer {
        handles::draw_pointer(canvas, &view, frame);
    }
}

/// From the floor up. `now` is in ticks.
fn draw_world(
    canvas: &mut Canvas,
    view: &Viewport,
    frame: &Frame,
    walls: &Walls,
    now: f64,
    motion: Motion,
) {
    floor::draw_ground(canvas, view, frame);
    notes::draw_on_floor(canvas, view, frame);
    effects::draw_tracks(canvas, view, frame, now);
    cones::draw_light(canvas, view, frame, walls);
    things::draw(canvas, view, frame, now);
    cones::draw_sightlines(canvas, view, frame);
    hits::draw_flashes(canvas, view, frame, now);
    effects::draw_bursts(canvas, view, frame, now, motion == Motion::Reduced);
    floor::draw_edge(canvas, view, frame);
    notes::draw_over_things(canvas, view, frame);
    things::draw_overhead(canvas, view, frame, now);
    notes::draw_labels(canvas, view, frame);
}
