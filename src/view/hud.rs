//! The title bar, the banner, the radar's scope, the key hints and the caption.

use super::theme::*;
use super::viewport::heading;
use super::{Align2, Area, Canvas, Font, Layout, Options, Pos2, pos2, vec2};
use crate::frame::{Banner, Frame, Hint, Hud, KeyCap, RadarScope};
use crate::input::Button;

/// What is written on each button's key, in the order of [`Button::ALL`].
#[derive(Clone, Debug)]
pub struct Legend(pub [String; 10]);

impl Default for Legend {
    fn default() -> Self {
        Self(["W", "S", "A", "D", "Space", "Q", "E", "Z", "X", "Click"].map(String::from))
    }
}

impl Legend {
    fn of(&self, button: Button) -> &str {
        &self.0[button as usize]
    }

    fn caps(&self, cap: &KeyCap) -> Vec<String> {
        match cap {
            KeyCap::Button(button) => vec![self.of(*button).to_owned()],
            KeyCap::Directions => vec![
                [Button::Up, Button::Left, Button::Down, Button::Right]
                    .map(|button| self.of(button))
                    .join(" "),
                "← ↑ ↓ →".to_owned(),
            ],
            KeyCap::Named(name) => vec![name.clone()],
        }
    }
}

fn key_cap(canvas: &mut Canvas, left: Pos2, name: &str, pressed: bool) -> f32 {
    let area = Area::from_min_size(
        left - vec2(0.0, 11.0),
        vec2(
            (canvas.measure(name, Font::Small, f32::MAX).x + 12.0).max(22.0),
            22.0,
        ),
    );
    canvas.plate(area, if pressed { CYAN } else { RAISED });
    canvas.text(
        area.center(),
        Align2::CENTER_CENTER,
        name,
        Font::Small,
        if pressed { NIGHT } else { TEXT },
    );
    area.right() + 3.0
}

/// A centred row of hints. Those that do not fit are left off the end.
pub fn hint_row(canvas: &mut Canvas, row: Area, hints: &[Hint], legend: &Legend) {
    const GAP: f32 = 18.0;
    let caps = |hint: &Hint| {
        hint.caps
            .iter()
            .flat_map(|cap| legend.caps(cap))
            .collect::<Vec<_>>()
    };
    let width = |text: &str| canvas.measure(text, Font::Small, f32::MAX).x;
    let widths = hints.iter().map(|hint| {
        caps(hint)
            .iter()
            .map(|cap| (width(cap) + 12.0).max(22.0) + 3.0)
            .sum::<f32>()
            + 3.0
            + width(&hint.does)
            + GAP
    });
    let ends: Vec<f32> = widths
        .scan(0.0, |end, width| {
            Some(*end + width).inspect(|next| *end = *next)
        })
        .take_while(|end| *end < row.width())
        .collect();
    let mut x = row.center().x - (ends.last().unwrap_or(&0.0) - GAP) / 2.0;
    for hint in &hints[..ends.len()] {
        x = caps(hint).iter().fold(x, |x, cap| {
            key_cap(canvas, pos2(x, row.center().y), cap, false)
        });
        x = canvas
            .text(
                pos2(x + 3.0, row.center().y),
                Align2::LEFT_CENTER,
                &hint.does,
                Font::Small,
                FAINT,
            )
            .right()
            + GAP;
    }
}

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, layout: &Layout, options: &Options) {
    let scene = layout
        .viewport
        .rect(&frame.floor.area)
        .intersect(layout.viewport.area);
    if let Some(header) = layout.header {
        title_bar(canvas, header.shrink2(vec2(MARGIN, 0.0)), &frame.hud);
    }
    if let Some(radar) = frame.hud.scope.as_ref() {
        scope(canvas, scene.right_bottom() - vec2(66.0, 66.0), radar);
    }
    if let Some(words) = &frame.hud.banner {
        // It goes to the far side from what it must not cover.
        let away = words
            .keep_clear
            .map(|at| (scene.center() - layout.viewport.point(at)) / scene.size());
        let across = |away: f32| {
            if away.abs() < 0.01 {
                0.5
            } else {
                0.5 + 0.22 * away.signum()
            }
        };
        let place = away.map_or(vec2(0.5, 0.45), |away| {
            vec2(across(away.x), if away.y > 0.01 { 0.8 } else { 0.18 })
        });
        banner(
            canvas,
            layout.viewport.area.lerp_inside(place),
            words,
            &options.prompt,
        );
    }
    if options.show_keys {
        let mut x = scene.left() + 12.0;
        for button in Button::ALL.into_iter().filter(|button| {
            *button as usize <= Button::Fire as usize || frame.input.held.has(*button)
        }) {
            x = key_cap(
                canvas,
                pos2(x, scene.bottom() - 22.0),
                options.legend.of(button),
                frame.input.held.has(button),
            );
        }
    }
}

pub(super) fn caption(canvas: &mut Canvas, words: &str) {
    if !words.is_empty() {
        let screen = canvas.screen;
        canvas.tag(
            screen.center_bottom(),
            Align2::CENTER_BOTTOM,
            screen.shrink(5.0),
            words,
            Font::Heading,
            TEXT,
        );
    }
}

fn title_bar(canvas: &mut Canvas, bar: Area, hud: &Hud) {
    let (upper, lower, mut right) = (bar.top() + 21.0, bar.top() + 45.0, bar.right());
    for stat in hud.stats.iter().rev() {
        let label = canvas.text(
            pos2(right, lower),
            Align2::RIGHT_CENTER,
            &stat.label,
            Font::Small,
            FAINT,
        );
        let value = canvas.text(
            pos2(right, upper),
            Align2::RIGHT_CENTER,
            &stat.value,
            Font::Heading,
            ink(stat.ink),
        );
        right -= label.width().max(value.width()).max(46.0) + 20.0;
    }
    if let Some(meter) = &hud.meter {
        let track = Area::from_min_size(pos2(right - 130.0, upper - 6.0), vec2(130.0, 13.0));
        canvas.plate(track, RAISED);
        if meter.level > 0.0 {
            canvas.plate(
                track.with_max_x(
                    track.left() + (track.width() * meter.level.min(1.0) as f32).max(6.0),
                ),
                ink(meter.ink),
            );
        }
        canvas.text(
            pos2(right, lower),
            Align2::RIGHT_CENTER,
            &meter.label,
            Font::Small,
            FAINT,
        );
        right = track.left() - 12.0;
    }
    canvas.clipped(
        pos2(bar.left(), upper),
        right - bar.left(),
        &hud.title,
        Font::Heading,
        TEXT,
    );
    canvas.clipped(
        pos2(bar.left(), lower),
        right - bar.left() + if hud.meter.is_some() { 60.0 } else { 0.0 },
        &hud.tip,
        Font::Body,
        FAINT,
    );
}

fn scope(canvas: &mut Canvas, center: Pos2, scope: &RadarScope) {
    const RADIUS: f32 = 54.0;
    canvas.disc(center, RADIUS, fade(NIGHT, 0.8));
    let arc = (0..=32).map(|step| {
        (
            center + heading(scope.facing + scope.fov * (f64::from(step) / 32.0 - 0.5)) * RADIUS,
            fade(GREEN, 0.16),
        )
    });
    canvas.fan((center, fade(GREEN, 0.5)), arc);
    [0.5, 1.0].into_iter().for_each(|ring| {
        canvas.ring(
            center,
            RADIUS * ring,
            1.0,
            fade(GREEN, 0.6 * f64::from(ring)),
        )
    });
    canvas.disc(center, 2.5, CYAN);
    for at in scope
        .blips
        .iter()
        .map(|blip| center + vec2(blip.x as f32, -blip.y as f32) * RADIUS)
    {
        canvas.glow(at, 11.0, RED);
        canvas.disc(at, 3.8, RED);
    }
}

fn banner(canvas: &mut Canvas, center: Pos2, banner: &Banner, prompt: &str) {
    let lines = banner
        .lines
        .iter()
        .map(|line| (line.as_str(), Font::Body, TEXT))
        .chain((!prompt.is_empty()).then_some((prompt, Font::Strong, CYAN)));
    let rows: Vec<_> = std::iter::once((banner.title.as_str(), Font::Banner, ink(banner.ink)))
        .chain(lines)
        .collect();
    let size = rows
        .iter()
        .map(|(text, font, _)| canvas.measure(text, *font, f32::MAX))
        .fold(vec2(240.0, 0.0), |all, row| {
            vec2(all.x.max(row.x), all.y + row.y + 5.0)
        });
    let card = Area::from_center_size(center, size + vec2(56.0, 26.0));
    canvas.plate(card, fade(NIGHT, 0.93));
    canvas.border(card, ink(banner.ink));
    rows.into_iter()
        .fold(card.top() + 14.0, |y, (text, font, colour)| {
            canvas
                .text(pos2(center.x, y), Align2::CENTER_TOP, text, font, colour)
                .bottom()
                + 5.0
        });
}
