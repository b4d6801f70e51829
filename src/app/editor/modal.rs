//! The frame round a question.

use super::style;
use egui::{Align, Key, Layout, Ui};

/// In points.
const WIDTH: f32 = 420.0;

pub enum Answer<T> {
    NotYet,
    Cancelled,
    Chose(T),
}

/// `body` goes under the title, and returns the choice once there is one.
pub fn show_modal<T>(
    context: &egui::Context,
    title: &str,
    body: impl FnOnce(&mut Ui) -> Option<T>,
) -> Answer<T> {
    let modal = egui::Modal::new(egui::Id::new(title)).show(context, |ui| {
        ui.set_width(WIDTH);
        let is_cancelled = show_title_bar(ui, title);
        match body(ui) {
            _ if is_cancelled => Answer::Cancelled,
            Some(choice) => Answer::Chose(choice),
            None => Answer::NotYet,
        }
    });
    modal.inner
}

/// Returns whether Cancel was clicked.
fn show_title_bar(ui: &mut Ui, title: &str) -> bool {
    let mut is_cancelled = false;
    ui.horizontal(|ui| {
        ui.heading(title);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            is_cancelled = ui.button(style::legend(ui).label("Cancel (Esc)")).clicked();
        });
    });
    is_cancelled
}

/// Shows the button that Enter presses too.
pub fn is_agreed(ui: &mut Ui, label: &str, is_enabled: bool) -> bool {
    ui.add_space(6.0);
    let is_clicked = ui
        .add_enabled(
            is_enabled,
            egui::Button::new(style::legend(ui).label(label)),
        )
        .clicked();
    is_clicked || is_enabled && ui.input(|input| input.key_pressed(Key::Enter))
}
