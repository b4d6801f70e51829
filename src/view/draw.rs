//! The order in which a frame is drawn.

use super::canvas::Canvas;
use super::layout::Layout;
use super::moment::Moment;
use super::options::{Motion, Options};
use super::panel::PanelLayout;
use super::toolbar::Toolbar;
use super::widgets::Pointer;
use super::{cones, diagram, effects, handles, hits, hud, inspector, notes, room, sky, things};
use crate::frame::{Frame, Ground};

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
        Motion::Steady | Motion::Reduced => layout.viewport,
    };
    let moment = Moment::new(frame, view, now, options.motion);
    draw_world(canvas, &moment, options);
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
    if let Some(area) = layout.toolbar
        && let Some(panel) = &frame.panel
    {
        Toolbar::new(area, panel, canvas.measurer()).draw(canvas, pointer);
    }
    handles::draw(canvas, &view, frame);
    if let Some(subject) = options.inspected {
        inspector::draw(canvas, &view, frame, &moment.walls, subject);
    }
    hud::draw_caption(canvas, &options.caption);
    if options.overlays.pointer {
        handles::draw_pointer(canvas, &view, frame);
    }
}

/// From the floor up.
fn draw_world(canvas: &mut Canvas, moment: &Moment, options: &Options) {
    let Moment { frame, view, .. } = moment;
    match (frame.floor.setting, frame.floor.ground) {
        (None, _) => diagram::draw_ground(canvas, moment, options.underlay.as_ref()),
        (Some(setting), Ground::Space) => sky::draw(canvas, moment, setting.palette),
        (Some(setting), Ground::Room | Ground::Paper) => room::draw(canvas, moment, setting),
    }
    things::draw(canvas, moment);
    cones::draw_sightlines(canvas, moment);
    hits::draw_flashes(canvas, moment);
    effects::draw_bursts(canvas, moment);
    match (frame.floor.setting, frame.floor.ground) {
        (None, _) => diagram::draw_edge(canvas, moment),
        (Some(setting), Ground::Space) => sky::draw_edge(canvas, moment, setting.palette),
        (Some(_), Ground::Room | Ground::Paper) => {}
    }
    notes::draw_over_things(canvas, moment);
    things::draw_overhead(canvas, moment);
    notes::draw_labels(canvas, view, frame);
}
