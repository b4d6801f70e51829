//! How things are drawn for this player, in the window and in clips.

use super::state::AppContext;
use crate::app::frame_meter::Quality;
use crate::app::input_mode::InputMode;
use crate::app::pad::pad_legend;
use crate::clip::{Clip, Format};
use crate::script::Presentation;
use crate::view::{Legend, Motion, Options, Overlays, TextSize};

impl AppContext {
    /// For the keyboard or the pad, whichever was touched last.
    pub fn legend(&self) -> Legend {
        self.legend_in(self.input_mode)
    }

    pub fn legend_in(&self, mode: InputMode) -> Legend {
        if self.pad.is_in_use {
            return pad_legend(mode);
        }
        self.settings.keys.legend(&self.keyboard_layout)
    }

    /// The options for drawing in the window, where the system draws the pointer.
    pub fn window_options(&self) -> Options {
        let mut options = self.player_options();
        options.overlays.pointer = false;
        if self.quality != Quality::Full && options.motion == Motion::Full {
            options.motion = Motion::Steady;
        }
        options
    }

    /// A clip of so many seconds, with the player's keys and their wish for less motion.
    pub fn clip(&self, format: Format, seconds: f64, presentation: &Presentation) -> Clip {
        let options = Options {
            bare: false,
            overlays: Overlays::default(),
            ..self.player_options()
        };
        let mut clip = Clip::new(format, 0.0, seconds, options);
        clip.present(presentation);
        clip.limit_fps();
        clip
    }

    /// That of a clip which is to look as the window does.
    pub fn presentation(&self) -> Presentation {
        let text_size = self.settings.text_size;
        Presentation {
            hitboxes: self.options.overlays.hitboxes,
            keys: self.options.overlays.keys,
            bare: self.options.bare,
            text_size: (text_size != TextSize::USUAL).then_some(text_size),
            ..Presentation::default()
        }
    }

    fn player_options(&self) -> Options {
        let mut options = self.options.clone();
        options.legend = self.legend();
        if self.settings.reduced_motion {
            options.motion = Motion::Reduced;
        }
        options
    }

    /// How far something that takes `duration` to move into place has got at `age`, from 0 to 1.
    pub fn arrival(&self, age: f64, duration: f64) -> f32 {
        if self.settings.reduced_motion {
            return 1.0;
        }
        let left = 1.0 - (age / duration).clamp(0.0, 1.0) as f32;
        1.0 - left * left * left
    }
}
