//! What happens in every frame, whichever screen is on show.

use super::state::AppContext;
use crate::app::exports::ExportCard;
use crate::app::frame_context::FrameContext;
use crate::app::toast::Toast;
use crate::platform::window::{Event, Key};
use crate::view::{self, Canvas, Pointer};
use anyhow::anyhow;

/// In points from the bottom of the window.
const TOAST_HEIGHT: f32 = 112.0;
const TOAST_HEIGHT_OVER_EXPORT: f32 = 176.0;

impl AppContext {
    /// It comes after the screen's update.
    pub fn update(&mut self, frame: &FrameContext) {
        if !self.is_typing {
            for input in &frame.events {
                self.handle_global_key(input.event);
            }
        }
        self.is_typing = false;
        self.speaker.update(&self.settings);
        // A slider that is still held has not finished changing.
        if frame.pointer.held_from.is_none() {
            self.apply_settings();
        }
        self.update_exports(frame);
        self.age_toast(frame.seconds);
        self.warn_of_missing_fonts();
        self.reveal.advance(frame.seconds);
        self.gui.finish_update(frame, &mut self.clipboard);
    }

    fn handle_global_key(&mut self, event: Event) {
        let settings = &mut self.settings;
        match event {
            Event::KeyDown(Key::M) => {
                settings.muted = !settings.muted;
                let text = if settings.muted {
                    "Sound off"
                } else {
                    "Sound on"
                };
                self.toast = Some(Toast::brief(text));
            }
            Event::KeyDown(Key::F11) => settings.toggle_full_screen(),
            _ => {}
        }
    }

    fn update_exports(&mut self, frame: &FrameContext) {
        let area = self.notice_area.unwrap_or(frame.screen);
        if self.exports.is_busy() && ExportCard::new(area).is_cancel_clicked(frame.pointer) {
            self.exports.cancel();
        }
        if let Some(result) = self.exports.update() {
            self.report_result(result);
        }
    }

    /// It waits for any other toast to go, which may matter more.
    fn warn_of_missing_fonts(&mut self) {
        if self.has_warned_of_fonts || self.toast.is_some() {
            return;
        }
        if let Some(warning) = view::missing_characters_warning(&view::missing_characters_drawn()) {
            self.has_warned_of_fonts = true;
            self.report_error(&anyhow!("Warning: {warning}"));
        }
    }

    fn age_toast(&mut self, seconds: f64) {
        if let Some(toast) = &mut self.toast {
            toast.seconds_left -= seconds;
            if toast.seconds_left <= 0.0 {
                self.toast = None;
            }
        }
    }

    /// Draws what floats over any screen.
    pub fn draw(&self, canvas: &mut Canvas, pointer: Pointer) {
        if !self.settings.reduced_motion {
            self.reveal.draw(canvas);
        }
        let area = self.notice_area.unwrap_or(canvas.screen);
        if let Some(export) = self.exports.running() {
            ExportCard::new(area).draw(canvas, pointer, export);
        }
        if let Some(toast) = &self.toast {
            let height = if self.exports.is_busy() {
                TOAST_HEIGHT_OVER_EXPORT
            } else {
                TOAST_HEIGHT
            };
            toast.draw(canvas, area, height);
        }
    }
}
