//! The window's sound. Each screen says in its update what is to be heard.

use super::saved::Settings;
use crate::catalogue::Group;
use crate::frame::{EffectKind, Frame};
use crate::platform::audio::{AudioSource, Stereo};
use crate::sound::{Accompaniment, Cue, HeardFrame, Listener, MenuSound, Mixer, Tune, Volumes};
use crate::view::Viewport;
use std::sync::{Arc, Mutex};

pub struct Speaker {
    mixer: Arc<Mutex<Mixer>>,
    listener: Listener,
    accompaniment: Accompaniment,
    /// Those of this frame.
    cues: Vec<Cue>,
    menu_sound: Option<MenuSound>,
}

impl Speaker {
    pub fn new() -> Self {
        Self {
            mixer: Arc::new(Mutex::new(Mixer::new())),
            listener: Listener::default(),
            accompaniment: Accompaniment::default(),
            cues: Vec::new(),
            menu_sound: None,
        }
    }

    /// For the sound device to read.
    pub fn source(&self) -> impl AudioSource + Clone + use<> {
        self.mixer.clone()
    }

    /// For a screen with no game on it.
    pub fn play_music(&mut self, tune: Option<Tune>) {
        self.accompaniment = Accompaniment {
            tune,
            ..Accompaniment::default()
        };
    }

    /// Plays a scene's music, and the effects that are new in this frame.
    pub fn hear(&mut self, group: Option<Group>, frame: &Frame, view: &Viewport, is_paused: bool) {
        let (accompaniment, cues) = self.listener.hear(&HeardFrame {
            frame,
            group,
            visible: view.visible(),
            is_paused,
        });
        self.accompaniment = accompaniment;
        self.cues.extend(cues);
    }

    pub fn duck(&mut self) {
        self.accompaniment.is_ducked = true;
    }

    /// So that its volume can be judged, even from a paused game.
    pub fn stop_ducking(&mut self) {
        self.accompaniment.is_ducked = false;
    }

    pub fn chime(&mut self) {
        self.cues.push(Cue {
            kind: EffectKind::Chime,
            size: 1.0,
            pan: 0.0,
        });
    }

    /// Only the last of a frame is heard.
    pub fn play_menu_sound(&mut self, sound: MenuSound) {
        self.menu_sound = Some(sound);
    }

    /// Hands the frame's wishes to the mixer. It comes after the screen's update.
    pub fn update(&mut self, settings: &Settings) {
        let cues = std::mem::take(&mut self.cues);
        let Ok(mut mixer) = self.mixer.lock() else {
            return;
        };
        mixer.volumes = volumes(settings);
        mixer.accompany(self.accompaniment);
        for cue in cues {
            mixer.play(cue);
        }
        if let Some(sound) = self.menu_sound.take() {
            mixer.play_menu_sound(sound);
        }
    }
}

fn volumes(settings: &Settings) -> Volumes {
    if settings.muted {
        return Volumes::default();
    }
    // Hearing is closer to the square of a slider than to the slider.
    Volumes {
        music: (settings.volume * settings.music_volume).powi(2) as f32,
        effects: settings.volume.powi(2) as f32,
    }
}

impl AudioSource for Arc<Mutex<Mixer>> {
    fn fill(&mut self, samples: &mut [Stereo]) {
        match self.lock() {
            Ok(mut mixer) => mixer.fill(samples),
            Err(_) => samples.fill(Stereo::default()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_audible(speaker: &Speaker) -> bool {
        let mut samples = vec![Stereo::default(); 8000];
        speaker.source().fill(&mut samples);
        samples.iter().any(|sample| sample.left.abs() > 1e-4)
    }

    /// Whether anything is heard from the title's music, and from a chime in silence.
    fn heard(settings: &Settings) -> [bool; 2] {
        [Some(Tune::Title), None].map(|tune| {
            let mut speaker = Speaker::new();
            speaker.play_music(tune);
            if tune.is_none() {
                speaker.chime();
            }
            speaker.update(settings);
            is_audible(&speaker)
        })
    }

    #[test]
    fn a_menu_is_heard_unless_the_sound_is_muted() {
        for muted in [false, true] {
            let mut speaker = Speaker::new();
            speaker.play_menu_sound(MenuSound::Move);
            let settings = Settings {
                muted,
                ..Settings::default()
            };
            speaker.update(&settings);
            assert_eq!(is_audible(&speaker), !muted);
        }
    }

    #[test]
    fn the_music_has_its_own_volume_under_the_main_one_and_mute() {
        let changed = |change: fn(&mut Settings)| {
            let mut settings = Settings::default();
            change(&mut settings);
            heard(&settings)
        };
        assert_eq!(changed(|_| {}), [true, true]);
        assert_eq!(changed(|it| it.music_volume = 0.0), [false, true]);
        assert_eq!(changed(|it| it.volume = 0.0), [false, false]);
        assert_eq!(changed(|it| it.muted = true), [false, false]);
    }
}
