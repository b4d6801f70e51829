//! The picture's buttons, and the two clicks that scale it.

use super::loading::{Loader, Loading};
use crate::app::editor::importing::ImportDialog;
use crate::app::editor::style;
use crate::editor::{Document, Tool};
use crate::frame::{Frame, Ink, Note, Stroke};
use crate::geometry::{DVec2, Rect, Shape, xy};
use crate::level::Level;
use crate::platform::files;
use crate::platform::window::{Event, Key, MouseButton};
use crate::view::{Underlay, Viewport, theme};
use egui::Ui;
use std::path::Path;

/// These two are in points. Clicks that are nearer together are one double-click.
const SHORTEST_MEASURE: f64 = 8.0;
const MARK_RADIUS: f64 = 5.0;

#[derive(Default)]
pub struct UnderlayControls {
    loader: Loader,
    is_hidden: bool,
    /// While it is being scaled, the points that have been clicked.
    measured: Option<Vec<DVec2>>,
    /// A question that the screen is to ask.
    pub question: Option<ImportDialog>,
}

impl UnderlayControls {
    /// A picture that has only just been opened needs its scale first.
    pub fn for_document(document: &Document) -> Self {
        let level = document.editor.level();
        let is_fresh =
            level.underlay.is_some() && level.walls.is_empty() && document.path.is_none();
        Self {
            measured: is_fresh.then(Vec::new),
            ..Self::default()
        }
    }

    /// Call it every frame.
    pub fn update(&mut self, document: &Document, is_asking: bool) {
        self.loader.update(document.picture_path());
        let is_answered = !is_asking
            && self
                .measured
                .as_ref()
                .is_some_and(|points| points.len() == 2);
        let has_no_picture = matches!(self.loader.state, Loading::NoPicture | Loading::Failed(_));
        if is_answered || has_no_picture || document.editor.tool() != Tool::Select {
            self.measured = None;
        }
    }

    pub fn to_draw(&self, level: &Level) -> Option<Underlay> {
        if self.is_hidden {
            return None;
        }
        let loaded = self.loader.loaded()?;
        let width = level.underlay.as_ref()?.width;
        Some(Underlay {
            area: Rect::spanning(DVec2::ZERO, xy(width, width * loaded.aspect)),
            textures: loaded.textures.clone(),
        })
    }

    /// Takes the clicks that measure, and the Esc that stops. Says whether it took the event.
    pub fn handle_event(&mut self, event: Event, viewport: &Viewport) -> bool {
        let Some(points) = &mut self.measured else {
            return false;
        };
        match event {
            Event::KeyDown(Key::Escape) => self.measured = None,
            Event::MouseDown(MouseButton::Left, at) if viewport.area.contains(at) => {
                let at = viewport.world(at);
                match (&points[..], self.loader.loaded()) {
                    ([], _) => points.push(at),
                    (&[first], Some(loaded))
                        if first.distance(at) * viewport.zoom >= SHORTEST_MEASURE =>
                    {
                        points.push(at);
                        self.question =
                            Some(ImportDialog::distance(first.distance(at), loaded.aspect));
                    }
                    _ => {}
                }
            }
            _ => return false,
        }
        true
    }

    /// What to do next, while it is being scaled.
    pub fn prompt(&self) -> Option<&'static str> {
        match self.measured.as_deref()? {
            [] => Some(
                "To scale the picture, click two points whose distance you know  (Esc skips this)",
            ),
            [_] => Some("Click the second point"),
            _ => None,
        }
    }

    /// Adds the line that is being measured. `point_size` is in world units.
    pub fn annotate(&self, frame: &mut Frame, point_size: f64) {
        let Some(points) = &self.measured else {
            return;
        };
        // The route would pass for it.
        frame.notes.clear();
        frame.handles.clear();
        let ends: Vec<DVec2> = points
            .iter()
            .copied()
            .chain(frame.input.pointer)
            .take(2)
            .collect();
        for end in &ends {
            frame.notes.push(Note::Traced(
                Shape::disc(*end, MARK_RADIUS * point_size),
                Ink::Alarm,
            ));
        }
        if let [from, to] = ends[..] {
            frame
                .notes
                .push(Note::line(from, to, Stroke::Solid, Ink::Alarm));
        }
    }

    pub fn show_in_panel(&mut self, ui: &mut Ui, document: &mut Document) {
        let Some(path) = document.picture_path() else {
            if document.editor.selection().is_empty()
                && ui.button("Lay a picture under the floor…").clicked()
            {
                self.choose_picture(document);
            }
            ui.add_space(8.0);
            return;
        };
        style::section(ui, "Picture");
        ui.horizontal(|ui| {
            let mut is_shown = !self.is_hidden;
            style::switch(ui, &mut is_shown);
            self.is_hidden = !is_shown;
            ui.add(egui::Label::new(files::name_of(&path)).truncate());
        });
        if let Loading::Failed(reason) = &self.loader.state {
            ui.colored_label(theme::AMBER, format!("Not shown: {reason}."));
        }
        ui.horizontal(|ui| self.buttons(ui, document, &path));
        ui.add_space(8.0);
    }

    fn buttons(&mut self, ui: &mut Ui, document: &mut Document, path: &Path) {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 6.0;
        let mut button = |label, hint| ui.button(label).on_hover_text(hint).clicked();
        if let Some(underlay) = &document.editor.level().underlay
            && self.loader.loaded().is_some()
        {
            if button("Trace", "Makes walls of its dark, thick strokes") {
                self.measured = None;
                self.question = Some(ImportDialog::trace(path, underlay.width));
            }
            if button("Scale", "Click two points, and type their distance") {
                document.editor.choose_tool(Tool::Select);
                self.is_hidden = false;
                self.measured = Some(Vec::new());
            }
        }
        if button("Change…", "Another picture, at this one's scale") {
            self.choose_picture(document);
        }
        if button("Remove", "The picture's own file stays") {
            document.editor.remove_picture();
        }
    }

    fn choose_picture(&mut self, document: &Document) {
        self.question = Some(ImportDialog::choose_picture(document.folder()));
    }
}
