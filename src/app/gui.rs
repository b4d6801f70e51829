//! egui, dressed in the game's theme. Its panels run in the update, and are painted in the draw.

use super::frame_context::FrameContext;
use super::gui_text;
use crate::platform::window::{self, Clipboard, Event, InputEvent, Key};
use crate::view::{MeshBuilder, theme};
use egui_macroquad::egui::{
    self, FontData, FontDefinitions, FontFamily, FontId, Modifiers, TextStyle,
};
use epaint_default_fonts::{EMOJI_ICON, NOTO_EMOJI_REGULAR};

#[derive(Default)]
pub struct Gui {
    /// It costs nothing until a screen first uses it.
    has_started: bool,
    has_run_this_frame: bool,
    /// Whether it had the keyboard when it last ran.
    had_keyboard: bool,
    /// What a text field has copied, on its way to the clipboard.
    pub copied: Option<String>,
}

/// The input that egui has used, and that the screen must leave alone.
#[derive(Clone, Copy, Default)]
pub struct GuiCapture {
    pub keyboard: bool,
    pub pointer: bool,
}

impl Gui {
    /// Runs this frame's panels.
    pub fn run(
        &mut self,
        frame: &FrameContext,
        mut panels: impl FnMut(&egui::Context),
    ) -> GuiCapture {
        if !self.has_started {
            self.has_started = true;
            egui_macroquad::cfg(apply_theme);
        }
        let mut keystrokes: Vec<egui::Event> = frame.events.iter().filter_map(keystroke).collect();
        let mut has_keyboard = false;
        let mut has_popup = false;
        egui_macroquad::ui(|context| {
            context.set_pixels_per_point(frame.pixels_per_point);
            context.input_mut(|input| {
                input.events.retain(|event| !is_keystroke(event));
                input.events.append(&mut keystrokes);
            });
            panels(context);
            gui_text::shape_all(context);
            if let Some(text) = copied_text(context) {
                self.copied = Some(text);
            }
            has_keyboard = context.wants_keyboard_input();
            has_popup = context.memory(egui::Memory::any_popup_open);
        });
        let capture = GuiCapture {
            // The Enter or Escape that ends typing is not also a shortcut.
            keyboard: has_keyboard || self.had_keyboard,
            pointer: has_popup,
        };
        self.had_keyboard = has_keyboard;
        self.has_run_this_frame = true;
        capture
    }

    /// Call it every frame. Once started, egui queues every event until it is run.
    pub fn finish_update(&mut self) {
        if self.has_started && !self.has_run_this_frame {
            egui_macroquad::ui(|_| {});
        }
        self.has_run_this_frame = false;
    }

    pub fn draw(&self) {
        if self.has_started {
            egui_macroquad::draw();
        }
    }
}

fn copied_text(context: &egui::Context) -> Option<String> {
    context.output(|output| {
        output.commands.iter().find_map(|command| match command {
            egui::OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        })
    })
}

fn is_keystroke(event: &egui::Event) -> bool {
    use egui::Event::{Copy, Cut, Key, Text};
    matches!(event, Copy | Cut | Key { .. } | Text(_))
}

/// egui gets our keys in place of its binding's. That learns of Ctrl one key late on X11, so it
/// types the S of Ctrl+S, and loses the letter after.
fn keystroke(input: &InputEvent) -> Option<egui::Event> {
    let control = Modifiers::COMMAND | Modifiers::CTRL;
    match input.event {
        Event::Text(letter) => Some(egui::Event::Text(letter.into())),
        Event::Shortcut(key) => shortcut(key, control),
        Event::ShiftShortcut(key) => shortcut(key, control | Modifiers::SHIFT),
        Event::KeyDown(key) | Event::KeyRepeat(key) if input.modifiers.shift => {
            key_press(key, Modifiers::SHIFT)
        }
        Event::KeyDown(key) | Event::KeyRepeat(key) => key_press(key, Modifiers::NONE),
        _ => None,
    }
}

fn shortcut(key: Key, modifiers: Modifiers) -> Option<egui::Event> {
    match key {
        Key::C => Some(egui::Event::Copy),
        Key::X => Some(egui::Event::Cut),
        Key::V => Some(egui::Event::Paste(Clipboard::system().text())),
        _ => key_press(key, modifiers),
    }
}

fn key_press(key: Key, modifiers: Modifiers) -> Option<egui::Event> {
    // The two libraries give keys the same names, except that egui has no keypad.
    let name = format!("{key:?}");
    Some(egui::Event::Key {
        key: egui::Key::from_name(name.trim_start_matches("Kp"))?,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    })
}

fn apply_theme(context: &egui::Context) {
    context.set_fonts(typefaces_with_icons());
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.line_scroll_speed *= window::EGUI_SCROLL_CORRECTION;
    });
    context.style_mut(|style| {
        set_sizes(style);
        set_colours(&mut style.visuals);
        style.interaction.selectable_labels = false;
    });
}

/// The file dialog's icons are letters of two more typefaces.
fn typefaces_with_icons() -> FontDefinitions {
    let mut typefaces = MeshBuilder::typefaces();
    for (name, bytes) in [("emoji", NOTO_EMOJI_REGULAR), ("icons", EMOJI_ICON)] {
        let data = FontData::from_static(bytes);
        typefaces.font_data.insert(name.to_owned(), data.into());
        for family in typefaces.families.values_mut() {
            family.push(name.to_owned());
        }
    }
    typefaces
}

fn set_sizes(style: &mut egui::Style) {
    let bold = FontFamily::Name("bold".into());
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(13.0)),
        (TextStyle::Button, FontId::proportional(13.0)),
        (TextStyle::Monospace, FontId::proportional(13.0)),
        (TextStyle::Heading, FontId::new(15.0, bold)),
    ]);
    style.spacing.item_spacing = egui::vec2(5.0, 5.0);
    style.spacing.button_padding = egui::vec2(7.0, 3.0);
    style.spacing.slider_width = 135.0;
}

fn set_colours(visuals: &mut egui::Visuals) {
    let selected = theme::dim(theme::CYAN, 0.5);
    visuals.panel_fill = theme::PLATE;
    visuals.window_fill = theme::PLATE;
    visuals.window_stroke.color = theme::WALL_EDGE;
    visuals.extreme_bg_color = theme::NIGHT;
    visuals.override_text_color = Some(theme::TEXT);
    visuals.selection.bg_fill = selected;
    visuals.slider_trailing_fill = true;

    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = theme::HOVER;
    set_fill(&mut widgets.inactive, theme::HOVER);
    set_fill(&mut widgets.hovered, theme::dim(theme::WALL_EDGE, 0.6));
    set_fill(&mut widgets.active, selected);
    set_fill(&mut widgets.open, theme::HOVER);
}

fn set_fill(widget: &mut egui::style::WidgetVisuals, fill: egui::Color32) {
    widget.bg_fill = fill;
    widget.weak_bg_fill = fill;
    widget.corner_radius = 4.into();
}
