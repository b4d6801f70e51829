//! egui, dressed in the game's theme.

use crate::app::events::Event;
use crate::app::shell::Turn;
use crate::view::{MeshBuilder, theme};
use egui_macroquad::egui::{self, FontId, TextStyle};

#[derive(Default)]
pub struct Panels {
    started: bool,
    shown: bool,
    /// Whether egui had the keyboard when the last frame ended.
    typing: bool,
}

impl Panels {
    /// Lays out this frame's panels. Returns whether they have the keyboard, and the pointer.
    pub fn show(&mut self, turn: &Turn, mut lay_out: impl FnMut(&egui::Context)) -> (bool, bool) {
        if !std::mem::replace(&mut self.started, true) {
            egui_macroquad::cfg(dress);
        }
        let (was_typing, mut over) = (self.typing, false);
        let mut typed = keystrokes(turn);
        egui_macroquad::ui(|context| {
            context.set_pixels_per_point(turn.canvas.scale);
            context.input_mut(|input| {
                use egui::Event::{Copy, Cut, Key, Text};
                input
                    .events
                    .retain(|event| !matches!(event, Copy | Cut | Key { .. } | Text(_)));
                input.events.append(&mut typed);
            });
            lay_out(context);
            (self.typing, over) = (
                context.wants_keyboard_input(),
                context.memory(|memory| memory.any_popup_open()),
            );
        });
        self.shown = true;
        // The Enter or Escape that ends typing is not also a shortcut.
        (self.typing || was_typing, over)
    }

    /// Call every frame. Once started, egui queues every event until it is run.
    pub fn draw(&mut self) {
        if self.started {
            if !std::mem::take(&mut self.shown) {
                egui_macroquad::ui(|_| {});
            }
            egui_macroquad::draw();
        }
    }
}

/// The frame's keys, for egui. Its binding learns of Ctrl one key late on X11, so left to itself
/// it types the S of Ctrl+S, and loses the letter after.
fn keystrokes(turn: &Turn) -> Vec<egui::Event> {
    use crate::app::events::Key;
    let mut held = turn.modifiers;
    let press = |key: Key, modifiers: egui::Modifiers, shift| {
        let key = egui::Key::from_name(format!("{key:?}").trim_start_matches("Kp"))?;
        let modifiers = egui::Modifiers { shift, ..modifiers };
        Some(egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        })
    };
    let translate = |event: &Event| {
        held.follow(event);
        match *event {
            Event::Text(letter) => Some(egui::Event::Text(letter.into())),
            Event::Chord(Key::C, _) => Some(egui::Event::Copy),
            Event::Chord(Key::X, _) => Some(egui::Event::Cut),
            Event::Chord(Key::V, _) => {
                macroquad::miniquad::window::clipboard_get().map(egui::Event::Paste)
            }
            Event::Chord(key, shift) => {
                press(key, egui::Modifiers::COMMAND | egui::Modifiers::CTRL, shift)
            }
            Event::Key(key) | Event::Repeat(key) => press(key, egui::Modifiers::NONE, held.shift),
            _ => None,
        }
    };
    turn.events.iter().filter_map(translate).collect()
}

fn dress(context: &egui::Context) {
    context.set_fonts(MeshBuilder::typefaces());
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // The binding divides the wheel by 90, which suits only Windows' notch of 120.
        options.line_scroll_speed *= if cfg!(windows) { 1.0 } else { 90.0 };
    });
    context.style_mut(|style| {
        let sizes = [
            (TextStyle::Small, 12.0),
            (TextStyle::Body, 13.0),
            (TextStyle::Button, 13.0),
            (TextStyle::Monospace, 13.0),
        ];
        style
            .text_styles
            .extend(sizes.map(|(text, size)| (text, FontId::proportional(size))));
        style.text_styles.insert(
            TextStyle::Heading,
            FontId::new(15.0, egui::FontFamily::Name("bold".into())),
        );
        (
            style.spacing.item_spacing,
            style.spacing.button_padding,
            style.spacing.slider_width,
        ) = (egui::vec2(5.0, 5.0), egui::vec2(7.0, 3.0), 135.0);
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        (
            visuals.panel_fill,
            visuals.window_fill,
            visuals.extreme_bg_color,
        ) = (theme::PLATE, theme::PLATE, theme::NIGHT);
        (
            visuals.override_text_color,
            visuals.selection.bg_fill,
            visuals.slider_trailing_fill,
        ) = (Some(theme::TEXT), theme::dim(theme::CYAN, 0.5), true);
        (
            visuals.window_stroke.color,
            visuals.widgets.noninteractive.bg_stroke.color,
        ) = (theme::WALL_EDGE, theme::HOVER);
        let widgets = &mut visuals.widgets;
        for (state, fill) in [
            (&mut widgets.inactive, theme::HOVER),
            (&mut widgets.hovered, theme::dim(theme::WALL_EDGE, 0.6)),
            (&mut widgets.active, theme::dim(theme::CYAN, 0.5)),
        ] {
            (state.bg_fill, state.weak_bg_fill, state.corner_radius) = (fill, fill, 4.into());
        }
    });
}
