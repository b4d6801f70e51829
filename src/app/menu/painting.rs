//! How the parts of the menu look. Sizes are in points.

use super::layout::THUMBNAIL;
use super::shelf::{Shelf, ShelfLevel};
use crate::app::saved::PlayerProgress;
use crate::app::ui::{MedalState, draw_medal, paint};
use crate::scene::Medal;
use crate::view::{Align2, Area, Canvas, Color32, Font, Pos2, Texture, Vec2, theme, vec2};
use std::sync::Arc;

/// In points: what a medal takes beside its name.
const MEDAL_ROOM: f32 = 44.0;

/// How a line or a card stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Hovered,
    Selected,
}

/// Darkens the backdrop to the left of the stage and below it, where the words are.
pub fn draw_shade(canvas: &mut Canvas, stage: Area) {
    let screen = canvas.screen;
    let clear = Color32::TRANSPARENT;
    if stage.left() > screen.left() {
        let list = screen.with_max_x(stage.left());
        let beside = screen
            .with_min_x(list.right())
            .with_max_x(list.right() + 260.0);
        paint::gradient_across(canvas, list, paint::shade(0.97), paint::shade(0.8));
        paint::gradient_across(canvas, beside, paint::shade(0.8), clear);
    }
    let below = screen.with_min_y(stage.bottom() - 56.0);
    let above = screen
        .with_min_y(below.top() - 110.0)
        .with_max_y(below.top());
    paint::gradient_down(canvas, above, clear, paint::shade(0.82));
    paint::gradient_down(canvas, below, paint::shade(0.82), paint::shade(0.98));
}

/// The game's name, in the light of a camera at `apex`. `sweep` is from -1 to 1.
pub fn draw_logo(canvas: &mut Canvas, apex: Pos2, sweep: f32) {
    const HALF_ANGLE: f32 = 0.17;
    const REACH: f32 = 400.0;
    const RIM_PIECES: u8 = 24;
    let facing = 0.05 * sweep;
    let ray = |across: f32| apex + Vec2::angled(facing + across * HALF_ANGLE) * REACH;
    let rim = (-6..=6).map(|step| (ray(step as f32 / 6.0), Color32::TRANSPARENT));
    canvas.fan((apex, theme::fade(theme::AMBER, 0.62)), rim);
    // A fan's edges are hard. These strokes smooth them, and give the beam its rim.
    for side in [-1.0, 1.0] {
        for piece in 0..RIM_PIECES {
            let along = |piece: u8| f32::from(piece) / f32::from(RIM_PIECES);
            let [from, to] = [piece, piece + 1].map(|end| apex.lerp(ray(side), along(end)));
            let opacity = 0.7 * (1.0 - along(piece + 1));
            canvas.line(from, to, 1.5, theme::fade(theme::AMBER, opacity.into()));
        }
    }
    canvas.glow(apex, 26.0, theme::AMBER);
    canvas.disc(apex, 4.5, theme::GOLD);

    let anchor = Align2::LEFT_CENTER;
    let at = apex + vec2(14.0, -3.0);
    canvas.text(
        at + vec2(3.0, 2.0),
        anchor,
        "conewatch",
        Font::Logo,
        paint::shade(0.6),
    );
    canvas.text(at, anchor, "conewatch", Font::Logo, Color32::WHITE);
}

pub fn draw_line(canvas: &mut Canvas, area: Area, label: &str, font: Font, emphasis: Emphasis) {
    match emphasis {
        Emphasis::Selected => paint::selection_bar(canvas, area),
        Emphasis::Hovered => {
            let light = theme::fade(theme::TEXT, 0.08);
            paint::gradient_across(canvas, area, light, Color32::TRANSPARENT);
        }
        Emphasis::None => {}
    }
    let colour = paint::label_colour(emphasis != Emphasis::None);
    let left = area.left_center() + vec2(16.0, 0.0);
    canvas.text(left, Align2::LEFT_CENTER, label, font, colour);
}

/// At the right of a shelf's line, once it has any.
pub fn draw_medal_count(canvas: &mut Canvas, line: Area, shelf: &Shelf, progress: &PlayerProgress) {
    let (held, total) = shelf.medal_count(progress);
    if held == 0 {
        return;
    }
    let right = line.right_center() - vec2(14.0, 0.0);
    draw_medal(canvas, right, 7.0, Medal::Cleared, MedalState::Held);
    let count = format!("{held} / {total}");
    let at = right - vec2(14.0, 0.0);
    canvas.text(at, Align2::RIGHT_CENTER, &count, Font::Small, theme::FAINT);
}

/// The selected level's name, and its medals with theirs.
pub fn draw_heading(
    canvas: &mut Canvas,
    area: Area,
    shelf: &Shelf,
    level: &ShelfLevel,
    progress: &PlayerProgress,
) {
    let mut right = area.right_top() + vec2(0.0, 40.0);
    let summary_at = area.left_top() + vec2(0.0, 6.0);
    // The level's card has its medals too, so here they give way to its name.
    let title_width = canvas.measure(&level.title, Font::Heading, f32::MAX).x;
    if title_width + medals_width(canvas, level) <= area.width() {
        for &medal in level.medals.iter().rev() {
            let state = medal_state(level, medal, progress);
            let colour = paint::label_colour(state == MedalState::Held);
            let name = canvas.text(
                right,
                Align2::RIGHT_CENTER,
                medal.title(),
                Font::Small,
                colour,
            );
            let center = name.left_center() - vec2(17.0, 0.0);
            draw_medal(canvas, center, 11.0, medal, state);
            right.x = name.left() - MEDAL_ROOM;
        }
    }
    canvas.clipped(
        summary_at,
        area.width(),
        level.whereabouts().as_deref().unwrap_or(shelf.summary),
        Font::Strong,
        theme::AMBER,
    );
    let width = right.x - area.left();
    let fits = canvas.measure(&level.title, Font::Banner, f32::MAX).x <= width;
    let font = if fits { Font::Banner } else { Font::Heading };
    let title_at = summary_at + vec2(0.0, 32.0);
    canvas.clipped(title_at, width, &level.title, font, Color32::WHITE);
}

fn medals_width(canvas: &Canvas, level: &ShelfLevel) -> f32 {
    let mut width = 0.0;
    for medal in &level.medals {
        width += canvas.measure(medal.title(), Font::Small, f32::MAX).x + MEDAL_ROOM;
    }
    width
}

pub struct LevelCard<'a> {
    pub area: Area,
    pub level: &'a ShelfLevel,
    pub thumbnail: Option<&'a Arc<Texture>>,
    pub emphasis: Emphasis,
}

impl LevelCard<'_> {
    pub fn draw(&self, canvas: &mut Canvas, progress: &PlayerProgress) {
        let (area, fill, brightness) = match self.emphasis {
            Emphasis::Selected => (self.area.translate(vec2(0.0, -4.0)), theme::RAISED, 255),
            Emphasis::Hovered => (self.area, theme::RAISED, 235),
            Emphasis::None => (self.area, theme::PLATE, 190),
        };
        if self.emphasis == Emphasis::Selected {
            canvas.plate(area.expand(5.0), theme::fade(theme::CYAN, 0.16));
            canvas.plate(area.expand(2.0), theme::CYAN);
        }
        canvas.plate(area, fill);
        let picture = Area::from_min_size(area.min, THUMBNAIL).shrink2(THUMBNAIL * 0.02);
        match self.thumbnail {
            Some(texture) => canvas.image(picture, texture, Color32::from_gray(brightness)),
            None => canvas.block(picture, theme::NIGHT),
        }

        let level = self.level;
        let best = level.best(progress);
        let has_one_line = level.medals.is_empty() && best.is_none();
        let down = if has_one_line { 29.0 } else { 15.0 };
        let left = area.left_top() + vec2(10.0, THUMBNAIL.y + down);
        let colour = paint::label_colour(self.emphasis != Emphasis::None);
        canvas.clipped(
            left,
            area.width() - 20.0,
            &level.title,
            Font::Strong,
            colour,
        );
        let mut at = left + vec2(10.0, 26.0);
        for &medal in &level.medals {
            draw_medal(canvas, at, 10.0, medal, medal_state(level, medal, progress));
            at.x += 25.0;
        }
        if let Some(best) = best {
            at.x = area.right() - 10.0;
            canvas.text(at, Align2::RIGHT_CENTER, &best, Font::Strong, theme::GOLD);
        }
    }
}

fn medal_state(level: &ShelfLevel, medal: Medal, progress: &PlayerProgress) -> MedalState {
    if progress.has_medal(&level.name, medal) {
        MedalState::Held
    } else {
        MedalState::Missing
    }
}

/// `side` is -1 for one that points left, or 1 for right.
pub fn draw_arrow(canvas: &mut Canvas, area: Area, side: f32, is_hovered: bool) {
    let center = area.center();
    canvas.disc(center, 17.0, paint::shade(0.92));
    canvas.ring(center, 17.0, 1.0, theme::fade(theme::FAINT, 0.6));
    let corners = [vec2(-3.0, -7.0), vec2(4.0, 0.0), vec2(-3.0, 7.0)];
    let points = corners.map(|corner| center + corner * side).to_vec();
    let colour = if is_hovered { theme::CYAN } else { theme::TEXT };
    canvas.path(points, 2.2, colour);
}
