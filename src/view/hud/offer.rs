//! Cards on offer, over stars that streak past. Sizes are in points.

use super::emblems;
use super::lettering::Lettering;
use crate::frame::{Card, Frame, Hint, KeyCap, Offer};
use crate::geometry::{Angle, DVec2, Rect, xy};
use crate::input::Button;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::keys::hint_row;
use crate::view::noise::noise;
use crate::view::options::{Motion, Options};
use crate::view::pen::Pen;
use crate::view::screen::{Area, Color32, Vec2, pos2, vec2};
use crate::view::theme::{self, fade, pale};
use crate::view::viewport::Viewport;

const PADDING: f32 = 16.0;
/// A narrower card has smaller type.
const ROOMY_WIDTH: f32 = 210.0;
/// The share of a card's height that its picture takes.
const PICTURE_SHARE: f32 = 0.65;
const STREAKS: u32 = 90;

// In world units.
const DEALT_FROM: f64 = 3.0;
const SELECTED_GROWTH: f64 = 0.35;

// In ticks.
const DEALING: f32 = 18.0;
const BETWEEN_CARDS: f32 = 5.0;

pub fn draw(canvas: &mut Canvas, view: &Viewport, frame: &Frame, offer: &Offer, options: &Options) {
    let age = frame.tick.saturating_sub(offer.opened) as f32;
    let floor = view.rect(&frame.floor.area);
    if options.motion == Motion::Full {
        draw_streaks(canvas, floor, age);
    }
    let mut row = Area::NOTHING;
    for (index, card) in offer.cards.iter().enumerate() {
        row = row.union(view.rect(&card.area));
        let mut area = card.area;
        if options.motion != Motion::Reduced {
            let to_come = (1.0 - (age - BETWEEN_CARDS * index as f32) / DEALING).clamp(0.0, 1.0);
            area = area.moved(xy(0.0, -DEALT_FROM * f64::from(to_come.powi(3))));
        }
        let mut shown = ShownCard {
            card,
            area,
            is_selected: index == offer.selected as usize,
        };
        if shown.is_selected {
            shown.area = area.grown(SELECTED_GROWTH);
        }
        shown.draw(canvas, view, f64::from(frame.tick));
    }
    if row.is_positive() {
        draw_words(canvas, row, offer, options);
    }
}

fn draw_words(canvas: &mut Canvas, row: Area, offer: &Offer, options: &Options) {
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
    area: Rect,
    is_selected: bool,
}

impl ShownCard<'_> {
    /// `now` is in ticks.
    fn draw(&self, canvas: &mut Canvas, view: &Viewport, now: f64) {
        let area = view.rect(&self.area);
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

        let (picture, words) = area.split_top_bottom_at_fraction(PICTURE_SHARE);
        let picture = picture.shrink(7.0);
        canvas.plate(picture, theme::NIGHT);
        canvas.glow(picture.center(), picture.height() * 0.6, fade(colour, 0.25));
        let mut pen = Pen::new(canvas, view, DVec2::ZERO, Angle::ZERO, 1.0);
        pen.at = picture.center() + vec2(0.0, 6.0);
        pen.radius = picture.width() * 0.45;
        emblems::draw(&mut pen, self.card.emblem, now);
        let family = self.card.family.to_uppercase();
        let corner = picture.min + vec2(PADDING - 7.0, 14.0);
        canvas.clipped(corner, picture.width(), &family, Font::Small, colour);

        self.draw_text(canvas, words.shrink2(vec2(PADDING, 0.0)), view);
        if !self.is_selected {
            canvas.plate(area, fade(theme::NIGHT, 0.18));
        }
    }

    fn draw_text(&self, canvas: &mut Canvas, area: Area, view: &Viewport) {
        // As dealt, so that selecting a card does not break its lines elsewhere.
        let dealt_width = view.rect(&self.card.area).width();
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
