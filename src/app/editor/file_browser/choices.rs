//! What can be chosen, on a disk or in a browser.

use crate::catalogue::{CATALOGUE, Entry, Group};
use crate::editor::Opening;
use crate::view::theme;
use egui::Ui;

pub const PICTURES: &[&str] = &["png", "jpg", "jpeg", "pgm"];

pub fn show_built_in_levels(ui: &mut Ui) -> Option<Opening> {
    ui.colored_label(theme::FAINT, "Or a copy of a built-in level");
    let mut chosen = None;
    egui::ScrollArea::vertical().show(ui, |ui| {
        for group in Group::ALL {
            let is_level = |entry: &&Entry| entry.group == group && !entry.text.is_empty();
            let levels: Vec<&Entry> = CATALOGUE.iter().filter(is_level).collect();
            if levels.is_empty() {
                continue;
            }
            ui.collapsing(group.title(), |ui| {
                for entry in levels {
                    if ui.selectable_label(false, &entry.title).clicked() {
                        chosen = Some(Opening::Text(entry.text.to_owned()));
                    }
                }
            });
        }
    });
    chosen
}
