//! A game's HUD: the name at the top left, the gauges at the top right, and a tip between them.

use super::goal::GOAL_DEPTH;
use super::lettering::Lettering;
use super::pips;
use crate::frame::{Frame, Ground, Hud, Meter, Stat, StatStyle, TipTime};
use crate::time::TICK;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::layout::{HudRows, Layout};
use crate::view::screen::{Align2, Area, Color32, Pos2, pos2, vec2};
use crate::view::theme::{self, fade};
use crate::view::viewport::Viewport;

// In points.
const ROW_HEIGHT: f32 = 24.0;
const ROW_TOP: f32 = 7.0;
const LABEL_GAP: f32 = 7.0;
const METER_WIDTH: f32 = 96.0;
const LEAST_METER_WIDTH: f32 = 40.0;
const METER_HEIGHT: f32 = 6.0;
/// A mark begins to fade when the player is this near it.
const FADING_DISTANCE: f32 = 18.0;

const LEAST_OPACITY: f64 = 0.2;
const BACKING_OPACITY: f64 = 0.82;
const TIP_SECONDS: f64 = 7.0;
const TIP_FADE_SECONDS: f64 = 0.5;
const LABEL: Color32 = Color32::from_rgb(0xC3, 0xCF, 0xEA);

struct Sizes {
    headline: Font,
    value: Font,
    label: Font,
    tip: Font,
    /// Of pips, the meter and the rows.
    scale: f32,
    side_margin: f32,
    /// Between one mark and the next.
    gap: f32,
}

const USUAL: Sizes = Sizes {
    headline: Font::Heading,
    value: Font::Strong,
    label: Font::Small,
    tip: Font::Body,
    scale: 1.0,
    side_margin: 22.0,
    gap: 20.0,
};

/// For a tall window.
const LARGE: Sizes = Sizes {
    headline: Font::Banner,
    value: Font::Heading,
    label: Font::Heading,
    tip: Font::Heading,
    scale: 1.7,
    ..USUAL
};

/// For a clip on a phone, whose points are large already.
const NARROW: Sizes = Sizes {
    label: Font::Body,
    side_margin: 14.0,
    gap: 12.0,
    ..USUAL
};

/// Returns how far down the screen it reaches.
pub fn draw(canvas: &mut Canvas, band: Area, layout: &Layout, frame: &Frame) -> f32 {
    let view = &layout.viewport;
    draw_backing(canvas, band, view, frame);
    let hud = &frame.hud;
    let rows = HudRows::of(layout.screen);
    let sizes = match rows {
        HudRows::One => &USUAL,
        HudRows::TwoLarge => &LARGE,
        HudRows::TwoNarrow => &NARROW,
    };
    let top_left = band.min + vec2(sizes.side_margin, ROW_TOP * sizes.scale);
    let width = band.width() - 2.0 * sizes.side_margin;
    let first_row = Area::from_min_size(top_left, vec2(width, ROW_HEIGHT * sizes.scale));
    let mut row = Row {
        free: first_row,
        sizes,
        player: frame.player().map(|it| view.rect(&it.shape.bounds())),
    };
    let from_the_right = hud.stats.iter().rev();
    let (mut headlines, mut others): (Vec<&Stat>, Vec<&Stat>) =
        from_the_right.partition(|stat| stat.style == StatStyle::Headline);
    if rows == HudRows::TwoNarrow && headlines.len() > 1 {
        others.splice(..0, headlines.drain(1..));
    }
    row.draw_stats(canvas, &headlines);
    if rows != HudRows::One {
        row.draw_title(canvas, &hud.title);
        row.free = first_row.translate(vec2(0.0, first_row.height() + ROW_TOP));
    }
    row.draw_stats(canvas, &others);
    if let Some(meter) = &hud.meter {
        row.draw_meter(canvas, meter);
    }
    if rows == HudRows::One {
        row.draw_title(canvas, &hud.title);
    }
    row.draw_tip(canvas, band, frame)
}

/// Only where a room's floor has scrolled under the band. The outer wall is backing enough.
fn draw_backing(canvas: &mut Canvas, band: Area, view: &Viewport, frame: &Frame) {
    let overlap = band.bottom() - view.rect(&frame.floor.area).top();
    if frame.floor.ground == Ground::Room && overlap > 1.0 {
        let strength = f64::from(overlap / FADING_DISTANCE).min(1.0);
        // It goes on under a toolbar.
        let whole_band = band.with_max_x(view.area.right());
        canvas.block(whole_band, fade(theme::NIGHT, BACKING_OPACITY * strength));
    }
}

fn tip_opacity(hud: &Hud, tick: u32) -> f64 {
    if hud.tip.is_empty() {
        return 0.0;
    }
    match hud.tip_time {
        TipTime::Always => 1.0,
        TipTime::From(start) => {
            let age = f64::from(tick.saturating_sub(start)) * TICK;
            ((TIP_SECONDS - age) / TIP_FADE_SECONDS).clamp(0.0, 1.0)
        }
    }
}

/// The gauges take their room from the right, and the title from the left.
struct Row {
    free: Area,
    sizes: &'static Sizes,
    player: Option<Area>,
}

impl Row {
    fn leave(&mut self, width: f32) {
        self.free.max.x -= width;
    }

    fn take(&mut self, width: f32) -> Area {
        let taken = self.free.with_min_x(self.free.right() - width);
        self.leave(width);
        taken
    }

    fn opacity_over(&self, area: Area) -> f64 {
        let Some(player) = self.player else {
            return 1.0;
        };
        let distance = area.distance_to_pos(player.center()) - player.width() / 4.0;
        f64::from(distance / FADING_DISTANCE).clamp(LEAST_OPACITY, 1.0)
    }

    fn draw_stats(&mut self, canvas: &mut Canvas, stats: &[&Stat]) {
        for stat in stats {
            if self.width_of(canvas, stat) <= self.free.width() {
                self.draw_stat(canvas, stat);
                self.leave(self.sizes.gap * self.sizes.scale);
            }
        }
    }

    /// Without its label, which is left out if there is no room.
    fn width_of(&self, canvas: &Canvas, stat: &Stat) -> f32 {
        if let StatStyle::Pips(count) = stat.style
            && let Some(width) = pips::width(count)
        {
            return width * self.sizes.scale;
        }
        canvas.measurer().line_size(&stat.value, self.sizes.value).x
    }

    fn draw_stat(&mut self, canvas: &mut Canvas, stat: &Stat) {
        if let StatStyle::Pips(count) = stat.style
            && let Some(width) = pips::width(count)
        {
            let scale = self.sizes.scale;
            let area = self.take(width * scale);
            pips::draw(
                canvas,
                area.left_center(),
                count,
                scale,
                self.opacity_over(area),
            );
        } else if stat.style == StatStyle::Headline {
            // It leaves room for the title.
            let font = self.headline_font(canvas, &stat.value, self.free.width() / 2.0);
            self.draw_value(canvas, stat, font);
        } else {
            self.draw_value(canvas, stat, self.sizes.value);
            self.draw_label(canvas, &stat.label);
        }
    }

    fn headline_font(&self, canvas: &Canvas, text: &str, width: f32) -> Font {
        if canvas.measurer().line_size(text, self.sizes.headline).x <= width {
            self.sizes.headline
        } else {
            self.sizes.value
        }
    }

    fn draw_value(&mut self, canvas: &mut Canvas, stat: &Stat, font: Font) {
        // Digits differ in width, and a running clock must not shake the row.
        let widest = stat.value.replace(|it: char| it.is_ascii_digit(), "4");
        let area = self.take(canvas.measurer().line_size(&widest, font).x);
        let value = Lettering::new(&stat.value, font, theme::ink(stat.ink));
        let opacity = self.opacity_over(area);
        value.draw(canvas, area.left_center(), f32::MAX, opacity);
    }

    fn draw_label(&mut self, canvas: &mut Canvas, text: &str) {
        let label = Lettering::new(text, self.sizes.label, LABEL);
        let width = label.size(canvas).x;
        if width + LABEL_GAP > self.free.width() {
            return;
        }
        self.leave(LABEL_GAP);
        let area = self.take(width);
        let opacity = self.opacity_over(area);
        label.draw(canvas, area.left_center(), area.width(), opacity);
    }

    fn draw_meter(&mut self, canvas: &mut Canvas, meter: &Meter) {
        let mut size = vec2(METER_WIDTH, METER_HEIGHT) * self.sizes.scale;
        let label = canvas.measurer().line_size(&meter.label, self.sizes.label);
        let beside_label = self.free.width() - label.x - 2.0 * LABEL_GAP;
        size.x = size.x.min(beside_label).max(LEAST_METER_WIDTH);
        if size.x > self.free.width() {
            return;
        }
        let area = self.take(size.x);
        let opacity = self.opacity_over(area);
        let track = Area::from_center_size(area.center(), size);
        canvas.plate(track.expand(2.0), fade(theme::NIGHT, 0.7 * opacity));
        canvas.plate(track, fade(theme::TEXT, 0.2 * opacity));
        if meter.level > 0.0 {
            let width = (size.x * meter.level.min(1.0) as f32).max(size.y);
            let filled = track.with_max_x(track.left() + width);
            canvas.plate(filled, fade(theme::ink(meter.ink), opacity));
        }
        self.leave(2.0);
        self.draw_label(canvas, &meter.label);
        self.leave(self.sizes.gap);
    }

    fn draw_title(&mut self, canvas: &mut Canvas, text: &str) {
        let capitals = text.to_uppercase();
        let font = self.headline_font(canvas, &capitals, self.free.width());
        let title = Lettering::new(&capitals, font, theme::TEXT);
        let width = title.size(canvas).x.min(self.free.width());
        let area = self.free.with_max_x(self.free.left() + width);
        title.draw(canvas, area.left_center(), width, self.opacity_over(area));
        self.free.min.x += width + self.sizes.gap;
    }

    /// In what is left of the row, where it covers nothing, or else on a plate under it. Returns
    /// how far down the HUD then reaches.
    fn draw_tip(&self, canvas: &mut Canvas, band: Area, frame: &Frame) -> f32 {
        let text = &frame.hud.tip;
        let opacity = tip_opacity(&frame.hud, frame.tick);
        if opacity <= 0.0 {
            return band.bottom();
        }
        for font in [self.sizes.tip, self.sizes.label] {
            let tip = Lettering::new(text, font, theme::TEXT);
            let width = tip.size(canvas).x;
            if width <= self.free.width() {
                let area = self.free.with_max_x(self.free.left() + width);
                let opacity = opacity * self.opacity_over(area);
                tip.draw(canvas, area.left_center(), width, opacity);
                return band.bottom();
            }
        }
        // A banner may need this room.
        if frame.hud.banner.is_some() {
            return band.bottom();
        }
        let mut top_left = pos2(band.left() + self.sizes.side_margin, band.bottom() + 6.0);
        if frame.hud.goal.is_some() {
            top_left.y += GOAL_DEPTH + 4.0;
        }
        let width = band.width() - 2.0 * self.sizes.side_margin;
        self.draw_tip_on_plate(canvas, top_left, width, text, opacity)
    }

    /// Returns the bottom of the plate.
    fn draw_tip_on_plate(
        &self,
        canvas: &mut Canvas,
        top_left: Pos2,
        width: f32,
        text: &str,
        opacity: f64,
    ) -> f32 {
        let area =
            Align2::LEFT_TOP.anchor_size(top_left, canvas.measure(text, self.sizes.tip, width));
        let opacity = opacity * self.opacity_over(area);
        let plate = area.expand2(vec2(8.0, 4.0));
        canvas.plate(plate, fade(theme::NIGHT, 0.7 * opacity));
        let colour = fade(theme::TEXT, opacity);
        canvas.paragraph(top_left, width, text, self.sizes.tip, colour);
        plate.bottom()
    }
}
