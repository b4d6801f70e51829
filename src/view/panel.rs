//! The column beside an exhibit: its advice, its controls and its working. Sizes are in points.

use super::canvas::Canvas;
use super::font::Font;
use super::measurer::TextMeasurer;
use super::screen::{Align2, Area, Color32, Pos2, pos2, vec2};
use super::theme::{self, ROW};
use super::widgets::{self, Pointer, Slider, TextButton};
use crate::frame::{Control, ControlKind, Ink, Panel, PanelLine, SLIDER_STEPS};
use crate::input::Command;

const LINE_GAP: f32 = 6.0;
const TIGHT_LINE_GAP: f32 = 2.0;
/// Enlarged text leaves a card that is shorter than this.
const ROOMY_HEIGHT: f32 = 400.0;
/// From the controls to the first line under them.
const RULE_GAP: f32 = 10.0;
const TALLEST_PLOT: f32 = 90.0;

pub struct PanelLayout<'a> {
    panel: &'a Panel,
    card: Area,
    /// The card, less its padding.
    inner: Area,
    controls: Vec<ControlLayout<'a>>,
    controls_bottom: f32,
}

struct ControlLayout<'a> {
    label: Label<'a>,
    widget: Widget<'a>,
    /// Where the next control begins.
    bottom: f32,
}

enum Widget<'a> {
    Slider {
        slider: Slider,
        value: Label<'a>,
    },
    /// Each one's action is its index.
    Buttons(Vec<TextButton<u32>>),
}

struct Label<'a> {
    area: Area,
    text: &'a str,
}

impl<'a> PanelLayout<'a> {
    pub fn new(area: Area, panel: &'a Panel, text: TextMeasurer) -> Self {
        let card = Area::from_min_max(area.min + vec2(4.0, 2.0), area.max - vec2(10.0, 4.0));
        Self::on_card(card, panel, text)
    }

    pub(super) fn below_diagram(area: Area, panel: &'a Panel, text: TextMeasurer) -> Self {
        Self::on_card(area.shrink(6.0), panel, text)
    }

    fn on_card(card: Area, panel: &'a Panel, text: TextMeasurer) -> Self {
        let inner = card.shrink(12.0);
        let advice_size = text.paragraph_size(&panel.advice, advice_font(card), inner.width());
        let mut y = inner.top() + advice_size.y + 10.0;
        if panel.advice.is_empty() && panel.controls.is_empty() {
            y = inner.top() - RULE_GAP;
        }
        let mut controls = Vec::new();
        for control in &panel.controls {
            let layout = ControlLayout::new(control, inner.with_min_y(y), text);
            y = layout.bottom;
            controls.push(layout);
        }
        Self {
            panel,
            card,
            inner,
            controls,
            controls_bottom: y,
        }
    }

    /// What the pointer does to the controls.
    pub fn command(&self, pointer: Pointer) -> Option<Command> {
        for (index, control) in self.controls.iter().enumerate() {
            if let Some(setting) = control.new_setting(pointer) {
                return Some(Command::Set(index as u8, setting));
            }
        }
        None
    }

    /// `timings` are the milliseconds of the latest ticks.
    pub(super) fn draw(&self, canvas: &mut Canvas, pointer: Pointer, timings: &[f64]) {
        let inner = self.inner;
        canvas.plate(self.card, theme::PLATE);
        canvas.paragraph(
            inner.min,
            inner.width(),
            &self.panel.advice,
            advice_font(self.card),
            theme::TEXT,
        );
        for control in &self.controls {
            control.draw(canvas, pointer);
        }
        let rule_y = self.controls_bottom + 2.0;
        if rule_y > inner.top() {
            let [left, right] = [inner.left(), inner.right()].map(|x| pos2(x, rule_y));
            canvas.line(left, right, 1.0, theme::HOVER);
        }
        let lines_bottom = self.draw_lines(canvas, self.controls_bottom + RULE_GAP);
        if !self.panel.plot.is_empty() {
            self.draw_plots(canvas, lines_bottom, timings);
        }
    }

    /// Lines for which there is no room are left out. Returns where the rest end.
    fn draw_lines(&self, canvas: &mut Canvas, top: f32) -> f32 {
        let width = self.inner.width();
        let mut body_height = 0.0;
        for line in &self.panel.lines {
            body_height += canvas.measure(&line.text, Font::Body, width).y + LINE_GAP;
        }
        let (font, gap) = if top + body_height > self.inner.bottom() {
            (Font::Small, TIGHT_LINE_GAP)
        } else {
            (Font::Body, LINE_GAP)
        };

        let mut y = top;
        for line in &self.panel.lines {
            if y + canvas.measure(&line.text, font, width).y <= self.card.bottom() {
                let top_left = pos2(self.inner.left(), y);
                let area =
                    canvas.paragraph(top_left, width, &line.text, font, theme::ink(line.ink));
                y = area.bottom() + gap;
            }
        }
        y
    }

    fn draw_plots(&self, canvas: &mut Canvas, top: f32, timings: &[f64]) {
        let count = if timings.is_empty() { 1.0 } else { 2.0 };
        let pitch = ((self.inner.bottom() - top) / count).min(TALLEST_PLOT);
        if pitch < ROW {
            return;
        }
        let size = vec2(self.inner.width(), pitch - 6.0);
        let upper = Area::from_min_size(pos2(self.inner.left(), top + 4.0), size);
        let lower = upper.translate(vec2(0.0, pitch));

        let tests: Vec<f64> = self.panel.plot.iter().copied().map(f64::from).collect();
        if let Some(last) = tests.last() {
            draw_plot(
                canvas,
                upper,
                &tests,
                &format!("{last:.0} tests a tick"),
                theme::AMBER,
            );
        }
        if let Some(last) = timings.last() {
            draw_plot(
                canvas,
                lower,
                timings,
                &format!("{last:.2} ms a tick"),
                theme::CYAN,
            );
        }
    }
}

/// It depends on the card alone, so that the controls keep still while the lines change.
fn advice_font(card: Area) -> Font {
    if card.height() < ROOMY_HEIGHT {
        Font::Small
    } else {
        Font::Body
    }
}

impl<'a> ControlLayout<'a> {
    /// It goes at the top of `room`.
    fn new(control: &'a Control, room: Area, text: TextMeasurer) -> Self {
        let label_at = pos2(room.left(), room.top() + ROW / 2.0 - 1.0);
        let label = Label::new(&control.label, label_at, Align2::LEFT_CENTER, text);
        match &control.kind {
            ControlKind::Slider(fraction, value) => {
                Self::slider(label, *fraction, value, room, text)
            }
            ControlKind::Choice(options, chosen) => {
                Self::buttons(label, options, Some(*chosen), room, text)
            }
            ControlKind::Actions(actions) => Self::buttons(label, actions, None, room, text),
        }
    }

    fn slider(
        label: Label<'a>,
        fraction: f64,
        value: &'a str,
        room: Area,
        text: TextMeasurer,
    ) -> Self {
        let value_at = pos2(room.right(), label.area.center().y);
        let value = Label::new(value, value_at, Align2::RIGHT_CENTER, text);
        // Labels and values get a least width, so that sliders line up and keep still.
        let value_width = if value.text.len() > 7 { 70.0 } else { 46.0 };
        let left = label.area.right().max(room.left() + 62.0) + 12.0;
        let right = value.area.left().min(room.right() - value_width) - 12.0;
        let area = Area::from_min_max(pos2(left, room.top()), pos2(right, room.top() + ROW - 2.0));
        let slider = Slider { area, fraction };
        Self {
            label,
            widget: Widget::Slider { slider, value },
            bottom: room.top() + (ROW + 2.0),
        }
    }

    /// They follow the label, and wrap onto more rows.
    fn buttons(
        label: Label<'a>,
        options: &[String],
        chosen: Option<u32>,
        room: Area,
        text: TextMeasurer,
    ) -> Self {
        let mut cursor = room.left_top();
        if !label.text.is_empty() {
            cursor.x = label.area.right() + 8.0;
        }
        let mut buttons = Vec::new();
        for (index, option) in (0..).zip(options) {
            let mut button = TextButton::fitted(cursor, text, option, index);
            if button.area.right() > room.right() + 8.0 {
                let next_row = pos2(room.left(), cursor.y + ROW + 2.0);
                button = TextButton::fitted(next_row, text, option, index);
            }
            cursor = button.next_in_row();
            buttons.push(button.lit_if(chosen == Some(index)));
        }
        Self {
            label,
            widget: Widget::Buttons(buttons),
            bottom: cursor.y + ROW + 6.0,
        }
    }

    fn new_setting(&self, pointer: Pointer) -> Option<u32> {
        match &self.widget {
            Widget::Buttons(buttons) => widgets::clicked(buttons, pointer),
            Widget::Slider { slider, .. } => {
                let fraction = slider.dragged_to(pointer)?;
                let steps = f64::from(SLIDER_STEPS);
                if (fraction - slider.fraction).abs() <= 1.0 / steps {
                    return None;
                }
                Some((fraction * steps).round() as u32)
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, pointer: Pointer) {
        self.label.draw(canvas, theme::FAINT);
        match &self.widget {
            Widget::Slider { slider, value } => {
                value.draw(canvas, theme::TEXT);
                slider.draw(canvas, pointer);
            }
            Widget::Buttons(buttons) => {
                for button in buttons {
                    button.draw(canvas, pointer);
                }
            }
        }
    }
}

impl<'a> Label<'a> {
    fn new(text: &'a str, at: Pos2, anchor: Align2, measurer: TextMeasurer) -> Self {
        let area = anchor.anchor_size(at, measurer.line_size(text, Font::Small));
        Self { area, text }
    }

    fn draw(&self, canvas: &mut Canvas, colour: Color32) {
        canvas.text(
            self.area.min,
            Align2::LEFT_TOP,
            self.text,
            Font::Small,
            colour,
        );
    }
}

/// A panel for where nobody can use its controls: their settings in a line, and then its working.
pub(super) fn summary(panel: &Panel, tip: &str) -> Panel {
    let mut settings = Vec::new();
    for control in &panel.controls {
        let value = match &control.kind {
            ControlKind::Slider(_, value) => Some(value),
            ControlKind::Choice(options, chosen) => options.get(*chosen as usize),
            ControlKind::Actions(_) => None,
        };
        if let Some(value) = value {
            let setting = match control.label.as_str() {
                "" => value.clone(),
                label => format!("{label}: {value}"),
            };
            settings.push(setting.replace(' ', "\u{A0}"));
        }
    }
    let mut lines = vec![PanelLine::new(settings.join("    "), Ink::Player)];
    lines.extend_from_slice(&panel.lines);
    lines.push(PanelLine::new(tip, Ink::Faint));
    lines.retain(|line| !line.text.is_empty());
    Panel {
        lines,
        plot: panel.plot.clone(),
        ..Panel::default()
    }
}

fn draw_plot(canvas: &mut Canvas, area: Area, values: &[f64], label: &str, colour: Color32) {
    canvas.plate(area, theme::NIGHT);
    let inner = area.shrink(4.0);
    // There is room above the highest value for the label.
    let top_value = values.iter().copied().fold(1e-9, f64::max) * 1.4;
    let last_index = (values.len().max(2) - 1) as f32;
    let mut points = Vec::new();
    for (index, value) in values.iter().enumerate() {
        let across = index as f32 / last_index;
        let down = 1.0 - (value / top_value) as f32;
        points.push(inner.lerp_inside(vec2(across, down)));
    }
    canvas.path(points, theme::LINE, colour);
    let label_at = inner.left_top() + vec2(4.0, 0.0);
    canvas.text(label_at, Align2::LEFT_TOP, label, Font::Small, colour);
}
