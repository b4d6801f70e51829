//! Cards on offer, over stars that streak past. Sizes are in points.

use super::emblems;
use super::lettering::Lettering;
use crate::frame::{Card, Frame, Hint, KeyCap, Offer};
use crate::geometry::{Angle, DVec2, Rect};
use crate::input::Button;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::keys::hint_row;
use crate::view::layout::Layout;
use crate::view::noise::noise;
use crate::view::options::{Motion, Options};
use crate::view::pen::Pen;
use crate::view::screen::{Align2, Area, Color32, Vec2, pos2, vec2};
use crate::view::theme::{self, fade, pale};
use crate::view::viewport::Viewport;
use crate::view::wrapping;

const PADDING: f32 = 16.0;
/// A narrower card has smaller type.
const ROOMY_WIDTH: f32 = 210.0;
/// A shorter one has no room to name its family.
const ROOMY_HEIGHT: f32 = 110.0;
/// The share of a card's height that its picture takes.
const PICTURE_SHARE: f32 = 0.65;
const WIDEST_COLUMN: f32 = 520.0;
const COLUMN_GAP: f32 = 22.0;
/// A column leaves this share of the view's height under it, for a caption.
const CAPTION_SHARE: f32 = 0.16;
/// Of the selected card, on each side.
const MOST_GROWTH: f32 = 9.0;
const STREAKS: u32 = 90;

// In world units.
const DEALT_FROM: f64 = 3.0;
const SELECTED_GROWTH: f64 = 0.35;

// In ticks.
const DEALING: f32 = 18.0;
const BETWEEN_CARDS: f32 = 5.0;

/// Returns how far down the screen it reaches.
pub fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    frame: &Frame,
    offer: &Offer,
    options: &Options,
) -> f32 {
    let view = &layout.viewport;
    let age = frame.tick.saturating_sub(offer.opened) as f32;
    if options.motion == Motion::Full {
        draw_streaks(canvas, view.rect(&wrapping::field(view, &frame.floor)), age);
    }
    let corners = offer.cards.iter().flat_map(|card| card.area.corners());
    let row = view.rect(&Rect::holding(corners));
    let (areas, bottom) = if row.width() <= view.area.width() {
        let areas = offer.cards.iter().map(|card| view.rect(&card.area));
        (areas.collect(), draw_words(canvas, row, offer, options))
    } else {
        let column = draw_heading(canvas, layout, offer);
        (areas_in_column(column, offer.cards.len()), column.bottom())
    };
    for (index, (card, dealt)) in offer.cards.iter().zip(areas).enumerate() {
        let mut shown = ShownCard {
            card,
            dealt,
            area: dealt,
            is_selected: index == offer.selected as usize,
        };
        if options.motion != Motion::Reduced {
            let to_come = (1.0 - (age - BETWEEN_CARDS * index as f32) / DEALING).clamp(0.0, 1.0);
            shown.area = dealt.translate(vec2(0.0, view.length(DEALT_FROM) * to_come.powi(3)));
        }
        if shown.is_selected {
            shown.area = shown
                .area
                .expand(view.length(SELECTED_GROWTH).min(MOST_GROWTH));
        }
        shown.draw(canvas, view, f64::from(frame.tick));
    }
    bottom
}

/// The words over a column of cards, for a view too narrow for their row. Returns the column.
fn draw_heading(canvas: &mut Canvas, layout: &Layout, offer: &Offer) -> Area {
    let area = layout.viewport.area;
    let band = layout.band();
    let width = (area.width() - 3.0 * PADDING).min(WIDEST_COLUMN);
    let mut at = area.center_top() + vec2(0.0, band + area.height() * 0.02);
    let capitals = offer.title.to_uppercase();
    Lettering::new(&capitals, Font::Caption, theme::TEXT).draw_centered(canvas, at, width, 1.0);
    at.y += 30.0;
    let measurer = canvas.measurer();
    for line in measurer.wrapped_lines(&offer.subtitle, Font::Body, width) {
        let line = Lettering::new(&line, Font::Body, theme::GOLD);
        line.draw_centered(canvas, at, width, 1.0);
        at.y += line.size(canvas).y;
    }
    let bottom = area.bottom() - area.height() * CAPTION_SHARE;
    Align2::CENTER_TOP.anchor_size(at, vec2(width, bottom - at.y))
}

fn areas_in_column(column: Area, count: usize) -> Vec<Area> {
    let pitch = column.height() / count as f32;
    let size = vec2(column.width(), pitch - COLUMN_GAP);
    let mut areas = Vec::new();
    for index in 0..count {
        let middle = column.center_top() + vec2(0.0, pitch * (index as f32 + 0.5));
        areas.push(Area::from_center_size(middle, size));
    }
    areas
}

/// Those above and below a row of cards. Returns their bottom.
fn draw_words(canvas: &mut Canvas, row: Area, offer: &Offer, options: &Options) -> f32 {
    let width = canvas.screen.width() - 2.0 * PADDING;
    let capitals = offer.title.to_uppercase();
    let title = Lettering::new(&capitals, Font::Banner, theme::TEXT);
    title.draw_centered(canvas, row.center_top() - vec2(0.0, 82.0), width, 1.0);
    let subtitle = Lettering::new(&offer.subtitle, Font::Body, theme::GOLD);
    subtitle.draw_centered(canvas, row.center_top() - vec2(0.0, 44.0), width, 1.0);

    let take = Hint {
        caps: vec![
            KeyCap::Button(Button::Fire),
            KeyCap::Named("Enter".into()),
            KeyCap::Button(Button::Click),
        ],
        does: "take".into(),
    };
    let hints = [
        Hint::buttons(&[Button::Left, Button::Right], "select"),
        take,
    ];
    let below = Area::from_center_size(row.center_bottom() + vec2(0.0, 50.0), vec2(width, 30.0));
    hint_row(canvas, below, &hints, &options.legend);
    below.bottom()
}

fn draw_streaks(canvas: &mut Canvas, floor: Area, age: f32) {
    let strength = (age / DEALING).min(1.0);
    for streak in 0..STREAKS {
        let random = |index| noise(7, streak * 3 + index);
        let along = (random(0) + age * (0.006 + 0.008 * random(1))).fract();
        let way = Vec2::angled(std::f32::consts::TAU * random(2));
        let reach = floor.size().length() / 2.0 * (0.45 + 0.55 * along * along);
        let head = floor.center() + way * reach;
        if floor.contains(head) {
            let tail = head - way * reach * 0.3 * strength;
            let light = fade(pale(theme::OCEAN, 0.6), f64::from(along * strength)).additive();
            let sides = [1.3, -1.3].map(|side| (head + way.rot90() * side, light));
            canvas.fan((tail, Color32::TRANSPARENT), sides);
        }
    }
}

struct ShownCard<'a> {
    card: &'a Card,
    /// Where it lies once it is dealt, unless it is selected.
    dealt: Area,
    area: Area,
    is_selected: bool,
}

impl ShownCard<'_> {
    /// `now` is in ticks.
    fn draw(&self, canvas: &mut Canvas, view: &Viewport, now: f64) {
        let area = self.area;
        let colour = theme::ink(self.card.ink);
        if self.is_selected {
            for spread in [15.0, 12.0, 9.0, 7.0, 5.0] {
                canvas.plate(area.expand(spread), fade(colour, 0.06).additive());
            }
            canvas.plate(area.expand(3.0), colour);
        } else {
            canvas.plate(area.expand(1.0), theme::dim(colour, 0.4));
        }
        canvas.plate(area, theme::PLATE);

        let (picture, words) = if self.is_sideways() {
            area.split_left_right_at_x(area.left() + self.sideways_picture_width())
        } else {
            area.split_top_bottom_at_fraction(PICTURE_SHARE)
        };
        let picture = picture.shrink(7.0);
        canvas.plate(picture, theme::NIGHT);
        canvas.glow(picture.center(), picture.height() * 0.6, fade(colour, 0.25));
        let mut pen = Pen::new(canvas, view, DVec2::ZERO, Angle::ZERO, 1.0);
        pen.at = picture.center() + vec2(0.0, 6.0);
        pen.radius = picture.width().min(picture.height() * 1.4) * 0.45;
        emblems::draw(&mut pen, self.card.emblem, now);
        if self.dealt.height() >= ROOMY_HEIGHT {
            let family = self.card.family.to_uppercase();
            let corner = picture.min + vec2(PADDING - 7.0, 14.0);
            canvas.clipped(corner, picture.width(), &family, Font::Small, colour);
        }

        self.draw_text(canvas, words.shrink2(vec2(PADDING, 0.0)));
        if !self.is_selected {
            canvas.plate(area, fade(theme::NIGHT, 0.18));
        }
    }

    /// In a column, a card has its picture beside its words.
    fn is_sideways(&self) -> bool {
        self.dealt.width() > self.dealt.height()
    }

    fn sideways_picture_width(&self) -> f32 {
        (self.dealt.height() * 1.2).min(self.dealt.width() * 0.38)
    }

    fn draw_text(&self, canvas: &mut Canvas, area: Area) {
        // As dealt, so that selecting a card does not break its lines elsewhere.
        let mut dealt_width = self.dealt.width();
        if self.is_sideways() {
            dealt_width -= self.sideways_picture_width();
        }
        let (name_font, text_font) = if dealt_width < ROOMY_WIDTH {
            (Font::Strong, Font::Small)
        } else {
            (Font::Heading, Font::Body)
        };
        let width = dealt_width - 2.0 * PADDING;
        let left = pos2(area.left(), area.top() + area.height() * 0.19);
        let name = canvas.clipped(left, width, &self.card.name, name_font, theme::TEXT);
        let top_left = name.left_bottom() + vec2(0.0, area.height() * 0.05);
        let text = &self.card.text;
        if top_left.y + canvas.measure(text, text_font, width).y < area.bottom() {
            canvas.paragraph(top_left, width, text, text_font, pale(theme::FAINT, 0.5));
        }
    }
}
