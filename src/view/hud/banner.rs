//! The ribbon that says how a run ended.

use super::lettering::Lettering;
use crate::frame::{Banner, EffectKind, Frame};
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::layout::Layout;
use crate::view::measurer::TextMeasurer;
use crate::view::options::{Motion, Options};
use crate::view::screen::{Area, Color32, Pos2, Vec2, pos2, vec2};
use crate::view::theme::{self, fade};

// In points.
const LEAST_TEXT_WIDTH: f32 = 300.0;
const ROW_GAP: f32 = 5.0;
const PADDING: Vec2 = vec2(10.0, 14.0);
/// Each end of the ribbon fades out over this length.
const TAIL: f32 = 190.0;
/// The words slide in from this far to the left.
const SLIDE: f32 = 60.0;

const ENTRANCE_TICKS: f32 = 16.0;

struct Row {
    text: String,
    font: Font,
    colour: Color32,
    gap_above: f32,
}

impl Row {
    fn lettering(&self) -> Lettering<'_> {
        Lettering::new(&self.text, self.font, self.colour)
    }
}

/// Returns the ribbon's area.
pub fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    frame: &Frame,
    banner: &Banner,
    options: &Options,
) -> Area {
    let area = layout.viewport.area;
    let rows = rows(banner, area.width() - 4.0 * PADDING.x, canvas.measurer());
    let size = text_size(canvas, &rows).min(area.size()) + PADDING * 2.0;
    let ribbon = Area::from_center_size(center(layout, banner, size.y), size);
    let entrance = entrance(frame);
    let opacity = f64::from(entrance);
    let travel = match options.motion {
        Motion::Reduced => 0.0,
        Motion::Full | Motion::Steady => 1.0 - entrance,
    };
    let opening = ribbon.shrink2(vec2(size.x / 2.0 * travel, 0.0));
    draw_ribbon(canvas, opening, theme::ink(banner.ink), opacity);

    let mut top = ribbon.top() + PADDING.y;
    for row in rows {
        let row_size = row.lettering().size(canvas).min(size);
        top += row.gap_above;
        let left = ribbon.center().x - row_size.x / 2.0 - SLIDE * travel;
        let left = pos2(left, top + row_size.y / 2.0);
        row.lettering().draw(canvas, left, row_size.x, opacity);
        top += row_size.y;
    }
    ribbon
}

/// How far the banner has come in, from 0 to 1. It is timed from the effect that marks the ending.
fn entrance(frame: &Frame) -> f32 {
    let mut latest_first = frame.effects.iter().rev();
    let ending = latest_first.find(|it| matches!(it.kind, EffectKind::Won | EffectKind::Lost));
    let Some(ending) = ending else {
        return 1.0;
    };
    let age = frame.tick.saturating_sub(ending.born) as f32 + 1.0;
    let remaining = (1.0 - age / ENTRANCE_TICKS).max(0.0);
    1.0 - remaining.powi(3)
}

/// The title is as large as fits in `width`, and the lines wrap there.
fn rows(banner: &Banner, width: f32, measurer: TextMeasurer) -> Vec<Row> {
    let title = banner.title.to_uppercase();
    let mut fonts = [Font::Logo, Font::Banner, Font::Caption].into_iter();
    let font = fonts.find(|font| measurer.line_size(&title, *font).x <= width);
    let mut rows = vec![Row {
        text: title,
        font: font.unwrap_or(Font::Heading),
        colour: theme::ink(banner.ink),
        gap_above: -6.0,
    }];
    for line in &banner.lines {
        for text in measurer.wrapped_lines(line, Font::Strong, width) {
            rows.push(Row {
                text,
                font: Font::Strong,
                colour: theme::TEXT,
                gap_above: ROW_GAP,
            });
        }
    }
    rows
}

fn text_size(canvas: &Canvas, rows: &[Row]) -> Vec2 {
    let mut size = vec2(LEAST_TEXT_WIDTH, 0.0);
    for row in rows {
        let row_size = row.lettering().size(canvas);
        size.x = size.x.max(row_size.x);
        size.y += row.gap_above + row_size.y;
    }
    size
}

/// It goes to the half of the screen that is away from what it must not cover.
fn center(layout: &Layout, banner: &Banner, height: f32) -> Pos2 {
    let view = &layout.viewport;
    let area = view.area;
    let Some(keep_clear) = banner.keep_clear else {
        return area.lerp_inside(vec2(0.5, 0.45));
    };
    let from_edge = area.height() * 0.1 + height / 2.0;
    let is_above_middle = view.point(keep_clear).y < area.lerp_inside(Vec2::splat(0.49)).y;
    if is_above_middle {
        area.center_bottom() - vec2(0.0, from_edge)
    } else {
        let band = layout.band();
        area.center_top() + vec2(0.0, from_edge.max(band + height / 2.0))
    }
}

fn draw_ribbon(canvas: &mut Canvas, area: Area, colour: Color32, opacity: f64) {
    draw_strip(canvas, area, fade(theme::NIGHT, 0.86 * opacity));
    draw_strip(canvas, area, fade(colour, 0.07 * opacity));
    let rule = fade(colour, 0.9 * opacity);
    draw_strip(canvas, area.with_max_y(area.top() + 2.0), rule);
    draw_strip(canvas, area.with_min_y(area.bottom() - 2.0), rule);
}

/// A block of colour, with a tail on each side that fades to nothing.
fn draw_strip(canvas: &mut Canvas, area: Area, colour: Color32) {
    canvas.block(area, colour);
    for (x, tail) in [(area.left(), -TAIL), (area.right(), TAIL)] {
        let rim = [
            (pos2(x + tail, area.top()), Color32::TRANSPARENT),
            (pos2(x + tail, area.bottom()), Color32::TRANSPARENT),
            (pos2(x, area.bottom()), colour),
        ];
        canvas.fan((pos2(x, area.top()), colour), rim);
    }
}
