//! The order in which a frame is drawn.

use super::canvas::Canvas;
use super::hud::Caption;
use super::layout::{HudRows, Layout};
use super::moment::Moment;
use super::options::{Motion, Options};
use super::panel::{self, PanelLayout};
use super::screen::vec2;
use super::theme::MARGIN;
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
    let mut clear = hud::draw(canvas, frame, layout, options);
    if options.overlays.hitboxes {
        let mut within = view.area.shrink2(vec2(MARGIN, 2.0 * MARGIN));
        if HudRows::of(layout.screen) != HudRows::One {
            within.min.y = clear.top() + 4.0;
        }
        hits::draw_counts(canvas, within, frame);
    }
    draw_panel(canvas, frame, layout, options, pointer);
    handles::draw(canvas, &view, frame);
    let caption = Caption::new(&options.caption, layout.screen, clear, canvas.measurer());
    if let Some(caption) = &caption {
        clear.max.y = caption.plate.top();
    }
    if let Some(subject) = options.inspected {
        inspector::draw(canvas, &moment, subject, clear, options);
    }
    if let Some(title) = &options.title {
        title.draw(canvas);
    }
    if let Some(caption) = &caption {
        caption.draw(canvas, &moment);
    }
    if options.overlays.pointer {
        handles::draw_pointer(canvas, &view, frame);
    }
}

fn draw_panel(
    canvas: &mut Canvas,
    frame: &Frame,
    layout: &Layout,
    options: &Options,
    pointer: Pointer,
) {
    let Some(panel) = &frame.panel else {
        return;
    };
    if let Some(area) = layout.toolbar {
        Toolbar::new(area, panel, canvas.measurer()).draw(canvas, pointer);
    }
    let Some(area) = layout.panel else {
        return;
    };
    if layout.is_stacked() {
        let summary = panel::summary(panel, &frame.hud.tip);
        PanelLayout::below_diagram(area, &summary, canvas.measurer()).draw(canvas, pointer, &[]);
    } else {
        PanelLayout::new(area, panel, canvas.measurer()).draw(canvas, pointer, &options.timings);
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
