//! The column beside an exhibit: its advice, its controls and its working.

use super::theme::*;
use super::{Align2, Area, Canvas, Color32, Font, Widgets, pos2, vec2};
use crate::frame::{Control, ControlKind, Panel};
use crate::input::Command;

pub(super) fn draw(ui: &mut Widgets, area: Area, panel: &Panel, timings: &[f64]) -> Vec<Command> {
    let card = Area::from_min_max(area.min + vec2(4.0, 2.0), area.max - vec2(10.0, 4.0));
    ui.canvas.plate(card, PLATE);
    let (inner, mut commands) = (card.shrink(12.0), Vec::new());
    let mut y = ui
        .canvas
        .paragraph(inner.min, inner.width(), &panel.advice, Font::Body, TEXT)
        .bottom()
        + 10.0;
    for (place, control) in (0..).zip(&panel.controls) {
        commands.extend(
            draw_control(ui, inner, &mut y, control).map(|value| Command::Set(place, value)),
        );
    }
    ui.canvas.line(
        pos2(inner.left(), y + 2.0),
        pos2(inner.right(), y + 2.0),
        1.0,
        HOVER,
    );
    y += 10.0;
    let needs = |canvas: &Canvas, font| {
        panel
            .lines
            .iter()
            .map(|line| canvas.measure(&line.text, font, inner.width()).y + 6.0)
            .sum::<f32>()
    };
    let font = if y + needs(ui.canvas, Font::Body) > inner.bottom() {
        Font::Small
    } else {
        Font::Body
    };
    for line in &panel.lines {
        if y + ui.canvas.measure(&line.text, font, inner.width()).y <= card.bottom() {
            y = ui
                .canvas
                .paragraph(
                    pos2(inner.left(), y),
                    inner.width(),
                    &line.text,
                    font,
                    ink(line.ink),
                )
                .bottom()
                + 6.0;
        }
    }
    if !panel.plot.is_empty() {
        let tests: Vec<f64> = panel.plot.iter().copied().map(f64::from).collect();
        let height = ((inner.bottom() - y) / 2.0).min(90.0);
        for (row, (values, places, unit, colour)) in
            [(&tests[..], 0, "tests", AMBER), (timings, 2, "ms", CYAN)]
                .into_iter()
                .enumerate()
        {
            let area = Area::from_min_size(
                pos2(inner.left(), y + row as f32 * height + 4.0),
                vec2(inner.width(), height - 6.0),
            );
            values.last().into_iter().for_each(|last| {
                plot(
                    ui.canvas,
                    area,
                    values,
                    &format!("{last:.places$} {unit} a tick"),
                    colour,
                )
            });
        }
    }
    commands
}

/// Draws a control at `y`, moves `y` past it, and returns its new setting.
fn draw_control(ui: &mut Widgets, inner: Area, y: &mut f32, control: &Control) -> Option<u32> {
    let label = ui.canvas.text(
        pos2(inner.left(), *y + ROW / 2.0 - 1.0),
        Align2::LEFT_CENTER,
        &control.label,
        Font::Small,
        FAINT,
    );
    let (options, chosen) = match &control.kind {
        ControlKind::Slider(place, shown) => {
            let value = ui.canvas.text(
                pos2(inner.right(), label.center().y),
                Align2::RIGHT_CENTER,
                shown,
                Font::Small,
                TEXT,
            );
            let (left, right) = (
                label.right().max(inner.left() + 62.0) + 12.0,
                value
                    .left()
                    .min(inner.right() - if shown.len() > 7 { 70.0 } else { 46.0 })
                    - 12.0,
            );
            let slider_value = ui.slider(
                Area::from_min_max(pos2(left, *y), pos2(right, *y + ROW - 2.0)),
                *place,
            );
            *y += ROW + 2.0;
            return slider_value
                .filter(|slider_value| (slider_value - place).abs() > 1e-3)
                .map(|slider_value| (slider_value * 1000.0).round() as u32);
        }
        ControlKind::Choice(options, chosen) => (options, Some(*chosen)),
        ControlKind::Actions(actions) => (actions, None),
    };
    let (mut cursor, mut pressed) = (
        pos2(
            if control.label.is_empty() {
                inner.left()
            } else {
                label.right() + 8.0
            },
            *y,
        ),
        None,
    );
    for (place, option) in (0..).zip(options) {
        if cursor.x + ui.chip_width(option) > inner.right() + 8.0 {
            cursor = pos2(inner.left(), cursor.y + ROW + 2.0);
        }
        pressed = ui
            .chip(&mut cursor, option, chosen == Some(place))
            .then_some(place)
            .or(pressed);
    }
    *y = cursor.y + ROW + 6.0;
    pressed
}

fn plot(canvas: &mut Canvas, area: Area, values: &[f64], label: &str, colour: Color32) {
    canvas.plate(area, NIGHT);
    let (top, inner) = (
        values.iter().copied().fold(1e-9, f64::max) * 1.4,
        area.shrink(4.0),
    );
    let point = |(place, value): (usize, &f64)| {
        inner.lerp_inside(vec2(
            place as f32 / (values.len().max(2) - 1) as f32,
            1.0 - (value / top) as f32,
        ))
    };
    canvas.path(values.iter().enumerate().map(point).collect(), LINE, colour);
    canvas.text(
        inner.left_top() + vec2(4.0, 0.0),
        Align2::LEFT_TOP,
        label,
        Font::Small,
        colour,
    );
}
