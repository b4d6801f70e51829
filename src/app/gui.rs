//! egui, dressed in the game's theme. Its panels run in the update, and are painted in the draw.

use super::frame_context::FrameContext;
use super::gui_input::GuiInput;
use super::gui_text;
use crate::platform::System;
use crate::platform::window::Clipboard;
use crate::view::{MeshBuilder, theme};
use egui::{
    ClippedPrimitive, CursorIcon, FontData, FontDefinitions, FontFamily, FontId, TextStyle,
    TexturesDelta,
};
use epaint_default_fonts::{EMOJI_ICON, NOTO_EMOJI_REGULAR};

#[derive(Default)]
pub struct Gui {
    /// It costs nothing until a screen first uses it.
    context: Option<egui::Context>,
    input: GuiInput,
    /// Whether it had the keyboard when it last ran.
    had_keyboard: bool,
    /// This frame's, once it has run.
    picture: Option<GuiPicture>,
}

/// The input that egui has used, and that the screen must leave alone.
#[derive(Clone, Copy, Default)]
pub struct GuiCapture {
    pub keyboard: bool,
    pub pointer: bool,
}

/// Its meshes are in points.
pub struct GuiPicture {
    pub meshes: Vec<ClippedPrimitive>,
    pub textures: TexturesDelta,
    pub pixels_per_point: f32,
    pub cursor: CursorIcon,
}

impl Gui {
    /// Runs this frame's panels.
    pub fn run(
        &mut self,
        frame: &FrameContext,
        clipboard: &mut Clipboard,
        mut panels: impl FnMut(&egui::Context),
    ) -> GuiCapture {
        let context = self.context.get_or_insert_with(themed_context);
        let input = self.input.read(frame, clipboard, System::THIS);
        let mut has_keyboard = false;
        let mut has_popup = false;
        let output = context.run(input, |context| {
            panels(context);
            gui_text::shape_all(context);
            has_keyboard = context.wants_keyboard_input();
            has_popup = context.memory(egui::Memory::any_popup_open);
        });
        for command in output.platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                clipboard.set_text(text);
            }
        }
        self.picture = Some(GuiPicture {
            meshes: context.tessellate(output.shapes, output.pixels_per_point),
            textures: output.textures_delta,
            pixels_per_point: output.pixels_per_point,
            cursor: output.platform_output.cursor_icon,
        });
        let capture = GuiCapture {
            // The Enter or Escape that ends typing is not also a shortcut.
            keyboard: has_keyboard || self.had_keyboard,
            pointer: has_popup,
        };
        self.had_keyboard = has_keyboard;
        capture
    }

    /// Call it every frame. Once started, egui must hear of each release, even on another screen.
    pub fn finish_update(&mut self, frame: &FrameContext, clipboard: &mut Clipboard) {
        if self.context.is_some() && self.picture.is_none() {
            self.run(frame, clipboard, |_| {});
        }
    }

    pub fn take_picture(&mut self) -> Option<GuiPicture> {
        self.picture.take()
    }
}

fn themed_context() -> egui::Context {
    let context = egui::Context::default();
    apply_theme(&context);
    context
}

fn apply_theme(context: &egui::Context) {
    context.set_fonts(typefaces_with_icons());
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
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
