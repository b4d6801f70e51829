//! The bar along the top: the title and tip on the left, and the meter and stats on the right.

use crate::frame::{Hud, Meter, Stat};
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::screen::{Align2, Area, Pos2, pos2, vec2};
use crate::view::theme;

// In points. A row is measured from the top of the bar to its own middle.
const UPPER_ROW: f32 = 21.0;
const LOWER_ROW: f32 = 45.0;
const METER_WIDTH: f32 = 130.0;

pub fn draw(canvas: &mut Canvas, header: Area, hud: &Hud) {
    // Each stat, and the meter, takes its share from the right of this.
    let mut free = header.shrink2(vec2(theme::MARGIN, 0.0));
    for stat in hud.stats.iter().rev() {
        draw_stat(canvas, &mut free, stat);
    }
    let mut tip_overhang = 0.0;
    if let Some(meter) = &hud.meter {
        draw_meter(canvas, &mut free, meter);
        // The meter's label is shorter than the meter.
        tip_overhang = 60.0;
    }

    let title_at = pos2(free.left(), free.top() + UPPER_ROW);
    let title_width = free.width();
    canvas.clipped(
        title_at,
        title_width,
        &hud.title,
        Font::Heading,
        theme::TEXT,
    );

    if header.height() < LOWER_ROW {
        return;
    }
    let tip_at = pos2(free.left(), free.top() + LOWER_ROW);
    let tip_width = free.width() + tip_overhang;
    canvas.clipped(tip_at, tip_width, &hud.tip, Font::Body, theme::FAINT);
}

fn draw_stat(canvas: &mut Canvas, free: &mut Area, stat: &Stat) {
    let label = draw_label(canvas, *free, &stat.label);
    let value = canvas.text(
        right_end(*free, UPPER_ROW),
        Align2::RIGHT_CENTER,
        &stat.value,
        Font::Heading,
        theme::ink(stat.ink),
    );
    let width = label.width().max(value.width()).max(46.0);
    free.max.x -= width + 20.0;
}

fn draw_meter(canvas: &mut Canvas, free: &mut Area, meter: &Meter) {
    let top_left = right_end(*free, UPPER_ROW) - vec2(METER_WIDTH, 6.0);
    let track = Area::from_min_size(top_left, vec2(METER_WIDTH, 13.0));
    canvas.plate(track, theme::RAISED);
    if meter.level > 0.0 {
        let width = (track.width() * meter.level.min(1.0) as f32).max(6.0);
        let filled = track.with_max_x(track.left() + width);
        canvas.plate(filled, theme::ink(meter.ink));
    }
    draw_label(canvas, *free, &meter.label);
    free.max.x = track.left() - 12.0;
}

fn draw_label(canvas: &mut Canvas, free: Area, text: &str) -> Area {
    let at = right_end(free, LOWER_ROW);
    canvas.text(at, Align2::RIGHT_CENTER, text, Font::Small, theme::FAINT)
}

fn right_end(free: Area, row: f32) -> Pos2 {
    pos2(free.right(), free.top() + row)
}
