//! Where everything is: a card with sound and picture on the left, and keys on the right.

use crate::app::context::AppContext;
use crate::app::saved::{ACTIONS, Settings, key_label};
use crate::app::ui::{Button, ButtonStyle, paint};
use crate::view::{Align2, Area, Canvas, Font, Legend, Pointer, Pos2, Slider, theme, vec2};
use std::ops::Range;

// In points.
const ROW_PITCH: f32 = 36.0;
const ROW_HEIGHT: f32 = 32.0;
const COLUMN_WIDTH: f32 = 360.0;
const COLUMN_GAP: f32 = 40.0;
const PADDING: f32 = 22.0;
const HEADING_HEIGHT: f32 = 80.0;
const SLIDER_WIDTH: f32 = 160.0;
/// The labels of buttons start this far in.
const INDENT: f32 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Volume(Volume),
    Mute,
    FullScreen,
    AntiAliasing,
    ReducedMotion,
    TextSize,
    /// By the action's index.
    Rebind(usize),
    ResetKeys,
    Back,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Volume {
    Main,
    Music,
}

impl Volume {
    pub fn of(self, settings: &Settings) -> f64 {
        match self {
            Self::Main => settings.volume,
            Self::Music => settings.music_volume,
        }
    }
}

pub struct Form {
    card: Area,
    pub buttons: Vec<Button<Choice>>,
    pub sliders: Vec<(Volume, Slider)>,
    /// The top left of the next row.
    cursor: Pos2,
}

impl Form {
    pub fn new(screen: Area, settings: &Settings) -> Self {
        let size = vec2(
            COLUMN_WIDTH * 2.0 + COLUMN_GAP + PADDING * 2.0,
            HEADING_HEIGHT + ROW_PITCH * (ACTIONS.len() + 1) as f32 + PADDING,
        );
        let card = Area::from_center_size(screen.center(), size);
        let left_column = card.min + vec2(PADDING, HEADING_HEIGHT);
        let mut form = Self {
            card,
            buttons: Vec::new(),
            sliders: Vec::new(),
            cursor: left_column,
        };
        form.add_sound_and_picture(settings);
        form.cursor.y = left_column.y + ROW_PITCH * ACTIONS.len() as f32;
        form.add(ButtonStyle::Minor, "Back", "Esc", Choice::Back);

        form.cursor = left_column + vec2(COLUMN_WIDTH + COLUMN_GAP, 0.0);
        for (index, action) in ACTIONS.iter().enumerate() {
            form.add(ButtonStyle::Minor, action.label, "", Choice::Rebind(index));
        }
        form.add(ButtonStyle::Minor, "Reset the keys", "", Choice::ResetKeys);
        form
    }

    fn add_sound_and_picture(&mut self, settings: &Settings) {
        let switch = |is_on| ButtonStyle::Switch { is_on };
        self.add_slider("Volume", Volume::Main, settings);
        self.add_slider("Music", Volume::Music, settings);
        self.add(switch(settings.muted), "Mute", "M", Choice::Mute);
        self.cursor.y += ROW_PITCH;

        // The card grows about its middle, so only a row there stays under the pointer.
        self.add(ButtonStyle::Minor, "Text size", "", Choice::TextSize);
        let full_screen = switch(settings.is_full_screen());
        self.add(full_screen, "Full screen", "F11", Choice::FullScreen);
        let anti_aliasing = switch(settings.anti_aliasing);
        self.add(anti_aliasing, "Anti-aliasing", "", Choice::AntiAliasing);
        let reduced_motion = switch(settings.reduced_motion);
        self.add(reduced_motion, "Reduced motion", "", Choice::ReducedMotion);
    }

    fn add_slider(&mut self, label: &'static str, volume: Volume, settings: &Settings) {
        let row = self.add(ButtonStyle::Minor, label, "", Choice::Volume(volume));
        let right = row.right() - INDENT;
        let slider = Slider {
            area: row.with_min_x(right - SLIDER_WIDTH).with_max_x(right),
            fraction: volume.of(settings),
        };
        self.sliders.push((volume, slider));
    }

    fn add(
        &mut self,
        style: ButtonStyle,
        label: &'static str,
        key: &'static str,
        action: Choice,
    ) -> Area {
        let area = Area::from_min_size(self.cursor, vec2(COLUMN_WIDTH, ROW_HEIGHT));
        self.cursor.y += ROW_PITCH;
        self.buttons.push(Button {
            area,
            style,
            label,
            key,
            action,
        });
        area
    }

    pub fn draw_card(&self, canvas: &mut Canvas, remark: Option<&str>, legend: &Legend) {
        paint::card(canvas, self.card, theme::CYAN);
        let heading = self.card.with_max_y(self.card.top() + HEADING_HEIGHT);
        let heading = heading.shrink2(vec2(PADDING + INDENT, 0.0));
        let left = heading.left_center();
        canvas.text(
            left,
            Align2::LEFT_CENTER,
            "Settings",
            Font::Banner,
            theme::TEXT,
        );

        let (remark, colour) = match remark {
            Some(remark) => (remark, theme::AMBER),
            None if legend.is_keyboard() => ("The arrow keys always work too", theme::FAINT),
            None => (
                "These are the keyboard's keys. Pause a game to see the pad's.",
                theme::FAINT,
            ),
        };
        let right = heading.right_center();
        canvas.text(right, Align2::RIGHT_CENTER, remark, Font::Body, colour);
    }

    pub fn draw_sliders(&self, canvas: &mut Canvas, pointer: Pointer) {
        for (_, slider) in &self.sliders {
            slider.draw(canvas, pointer);
            let at = slider.area.left_center() - vec2(INDENT, 0.0);
            let percent = format!("{:.0}%", slider.fraction * 100.0);
            canvas.text(
                at,
                Align2::RIGHT_CENTER,
                &percent,
                Font::Small,
                theme::FAINT,
            );
        }
    }

    pub fn draw_text_size(&self, canvas: &mut Canvas, settings: &Settings) {
        for button in &self.buttons {
            if button.action == Choice::TextSize {
                let at = button.area.right_center() - vec2(INDENT, 0.0);
                let percent = format!("←  {:.0}%  →", settings.text_size.factor() * 100.0);
                canvas.text(at, Align2::RIGHT_CENTER, &percent, Font::Body, theme::CYAN);
            }
        }
    }

    /// Whether a click there is on the arrow that makes the text smaller.
    pub fn is_on_smaller(&self, at: Pos2) -> bool {
        /// In points from the row's right end: the left half of the value, and its arrow.
        const REACH: Range<f32> = 60.0..130.0;
        self.buttons.iter().any(|button| {
            button.action == Choice::TextSize && REACH.contains(&(button.area.right() - at.x))
        })
    }

    /// `rebinding` is the index of the action that is waiting for its new key.
    pub fn draw_keys(&self, canvas: &mut Canvas, app: &AppContext, rebinding: Option<usize>) {
        for button in &self.buttons {
            let Choice::Rebind(index) = button.action else {
                continue;
            };
            let at = button.area.right_center() - vec2(INDENT, 0.0);
            let anchor = Align2::RIGHT_CENTER;
            if rebinding == Some(index) {
                canvas.text(at, anchor, "Press a key", Font::Strong, theme::AMBER);
            } else {
                let label = key_label(app.settings.keys.key(index), &app.keyboard_layout);
                paint::key_cap(canvas, at, anchor, &label, 1.0);
            }
        }
    }
}
