//! The settings screen.

use super::events::{Event, Key};
use super::settings::{ACTIONS, Bindings, key_name};
use super::shell::{Go, Screen, Shell, Turn};
use crate::frame::EffectKind;
use crate::view::{Align2, Area, Font, pos2, theme, vec2};

const PITCH: f32 = 38.0;
const COLUMN: f32 = 340.0;

#[derive(Default)]
pub struct Preferences {
    /// The action that is waiting for its new key.
    rebinding: Option<usize>,
    /// What became of the last key pressed for one.
    remark: String,
}

impl Screen for Preferences {
    fn name(&self) -> String {
        "settings".to_owned()
    }

    fn update(&mut self, shell: &mut Shell, turn: &mut Turn) -> Option<Go> {
        let mut leaving = false;
        shell.typing = self.rebinding.is_some();
        for key in turn.events.iter().filter_map(|event| {
            if let Event::Key(key) = *event {
                Some(key)
            } else {
                None
            }
        }) {
            match (key, self.rebinding.take()) {
                (Key::Escape, waiting) => {
                    (leaving, self.remark) = (waiting.is_none(), String::new())
                }
                (_, Some(action)) => {
                    let before = shell.settings.keys.legend().0;
                    self.rebinding = (!shell.settings.keys.bind(action, key)).then_some(action);
                    self.remark = match before
                        .iter()
                        .position(|name| *name == key_name(key))
                        .filter(|other| *other != action)
                    {
                        _ if self.rebinding.is_some() => {
                            format!(
                                "{} is one of the game's fixed keys; press another",
                                key_name(key)
                            )
                        }
                        Some(other) => {
                            format!("Swapped: “{}” is now {}", ACTIONS[other].2, before[action])
                        }
                        None => String::new(),
                    };
                }
                _ => {}
            }
        }
        let card = Area::from_center_size(
            turn.canvas.screen.center(),
            vec2(COLUMN * 2.0 + 120.0, PITCH * 10.0 + 130.0),
        );
        let (mut ui, settings) = (turn.widgets(), &mut shell.settings);
        ui.canvas.plate(card, theme::PLATE);
        ui.canvas.text(
            card.min + vec2(36.0, 24.0),
            Align2::LEFT_TOP,
            "Settings",
            Font::Banner,
            theme::TEXT,
        );
        // Writes a row's label, and returns the place for its control.
        let row = |ui: &mut crate::view::Widgets, column: f32, place: usize, label: &str| {
            let left = card.min
                + vec2(
                    36.0 + column * (COLUMN + 48.0),
                    110.0 + place as f32 * PITCH,
                );
            ui.canvas
                .text(left, Align2::LEFT_CENTER, label, Font::Body, theme::TEXT);
            Area::from_min_size(
                pos2(left.x + COLUMN - 150.0, left.y - 15.0),
                vec2(150.0, 30.0),
            )
        };
        let track = row(
            &mut ui,
            0.0,
            0,
            &format!("Volume {:.0}%", settings.volume * 100.0),
        );
        if let Some(volume) = ui
            .slider(track, settings.volume)
            .map(|volume| (volume * 20.0).round() / 20.0)
            .filter(|volume| *volume != settings.volume)
        {
            settings.volume = volume;
            shell.speaker.play(EffectKind::Chime, 0.6);
        }
        let switches = [
            ("Mute (M)", &mut settings.muted),
            ("Full screen (F11)", &mut settings.full_screen),
            ("Anti-aliasing", &mut settings.smooth_edges),
            ("Reduced motion", &mut settings.reduced_motion),
        ];
        for (place, (label, on)) in (1..).zip(switches) {
            let area = row(&mut ui, 0.0, place, label);
            *on ^= ui.button(area, if *on { "On" } else { "Off" }, *on);
        }
        for (action, ((.., does), key)) in ACTIONS.iter().zip(settings.keys.legend().0).enumerate()
        {
            let (area, waiting) = (
                row(&mut ui, 1.0, action, does),
                self.rebinding == Some(action),
            );
            if ui.button(area, if waiting { "Press a key" } else { &key }, waiting) {
                self.rebinding = Some(action);
            }
        }
        let (remark, colour) = if self.remark.is_empty() {
            ("The arrow keys always work too", theme::FAINT)
        } else {
            (self.remark.as_str(), theme::AMBER)
        };
        ui.canvas.text(
            card.right_top() + vec2(-36.0, 66.0),
            Align2::RIGHT_CENTER,
            remark,
            Font::Body,
            colour,
        );
        let area = row(&mut ui, 1.0, ACTIONS.len(), "");
        if ui.button(area, "Reset the keys", false) {
            settings.keys = Bindings::default();
        }
        let back = row(&mut ui, 0.0, ACTIONS.len(), "").translate(vec2(150.0 - COLUMN, 0.0));
        (ui.button(back, "Back (Esc)", false) || leaving).then_some(Go::Back)
    }

    fn is_still(&self) -> bool {
        true
    }
}
