//! The bar along the editor's top: the file, undo, the game, and playing it.

use super::action::EditorAction;
use super::aim_page::AimPage;
use super::style;
use crate::editor::Document;
use crate::level::Game;
use crate::platform::System;
use crate::view::{left_to_right, theme};
use egui::{Align, Button, Layout, RichText, Ui};
use std::path::Path;

/// In points.
pub const HEIGHT: f32 = 42.0;

const FILE_BUTTONS: &[(&str, &str, EditorAction)] = &[
    ("New", "Ctrl+N", EditorAction::New),
    ("Open", "Ctrl+O", EditorAction::Open),
    ("Save", "Ctrl+S", EditorAction::Save),
    ("Save As", "Ctrl+Shift+S", EditorAction::SaveAs),
];

const SHARING_BUTTONS: &[(&str, &str, EditorAction)] = if System::is_web() {
    &[
        ("Download", "As a level file", EditorAction::Download),
        (
            "Share",
            "Copy a link that holds the level: Ctrl+Shift+C",
            EditorAction::CopyAsText,
        ),
    ]
} else {
    &[(
        "Share",
        "Copy the level as one line of text: Ctrl+Shift+C",
        EditorAction::CopyAsText,
    )]
};

const GAMES: [(&str, Game); 4] = [
    ("Blind Spot", Game::BlindSpot),
    ("Heist", Game::Heist),
    ("Lockdown", Game::Lockdown),
    ("Tanks", Game::Tanks),
];

/// Returns what a button asks of the screen.
pub fn show(ui: &mut Ui, document: &mut Document, aim_page: &AimPage) -> Option<EditorAction> {
    let mut pressed = None;
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding = egui::vec2(9.0, 4.0);
        for &(label, keys, action) in FILE_BUTTONS.iter().chain(SHARING_BUTTONS) {
            if style::quiet_button(ui, label).on_hover_text(keys).clicked() {
                pressed = Some(action);
            }
        }
        ui.separator();
        if style::quiet_button(ui, "Undo")
            .on_hover_text("Ctrl+Z")
            .clicked()
        {
            document.editor.undo();
        }
        if style::quiet_button(ui, "Redo")
            .on_hover_text("Ctrl+Y")
            .clicked()
        {
            document.editor.redo();
        }
        ui.add_space(24.0);
        let mut game = document.editor.level().game;
        style::segments(ui, &mut game, &GAMES);
        if game != document.editor.level().game {
            document.editor.set_game(game);
        }
        if game.has_thief() {
            ui.add_space(16.0);
            pressed = planning_buttons(ui, aim_page).or(pressed);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let label = RichText::new("▶  Play").color(theme::NIGHT);
            let play = Button::new(label)
                .fill(theme::CYAN)
                .min_size(egui::vec2(84.0, 26.0));
            if ui.add(play).on_hover_text("Enter").clicked() {
                pressed = Some(EditorAction::Play);
            }
            ui.add_space(12.0);
            file_name(ui, document);
        });
    });
    pressed
}

fn planning_buttons(ui: &mut Ui, aim_page: &AimPage) -> Option<EditorAction> {
    let aim = ui
        .selectable_label(aim_page.is_open, "Aim")
        .on_hover_text("Let the cameras aim themselves: A");
    let plan = style::quiet_button(ui, "Save plan")
        .on_hover_text("A sheet to print for whoever mounts the cameras, as an SVG");
    if aim.clicked() {
        return Some(EditorAction::ToggleAimPage);
    }
    plan.clicked().then_some(EditorAction::SavePlan)
}

fn file_name(ui: &mut Ui, document: &Document) {
    let mut text = match document.path.as_deref().and_then(Path::file_name) {
        Some(name) => left_to_right(&name.to_string_lossy()),
        None => "Not saved yet".to_owned(),
    };
    if document.is_unsaved() {
        text += "  ● edited";
    }
    ui.add(egui::Label::new(RichText::new(text).color(theme::FAINT)).truncate());
}
