//! A clip's music and effects, in step with its pictures.

use super::settings::Clip;
use crate::platform::audio::{SAMPLE_RATE, Stereo};
use crate::script::{Director, Reel};
use crate::sound::{HeardFrame, Listener, Mixer, Volumes};
use crate::time::TICK_RATE;
use anyhow::Result;

/// The game is listened to once a tick, however few frames the clip has.
const SAMPLES_AT_ONCE: u64 = (SAMPLE_RATE / TICK_RATE) as u64;
/// The window's usual balance, but as loud as videos are.
const VOLUMES: Volumes = Volumes {
    music: 0.45,
    effects: 0.9,
};
/// Of the loudest sample. Compression can overshoot it by a tenth.
const PEAK: f32 = 0.85;
/// In samples. The sound dies away over so many at the end.
const FADE_OUT: f32 = 0.25 * SAMPLE_RATE as f32;

pub struct Soundtrack<'a> {
    clip: &'a Clip,
    director: Director,
    listener: Listener,
    mixer: Mixer,
    samples_made: u64,
}

impl<'a> Soundtrack<'a> {
    pub async fn new(clip: &'a Clip, reel: &Reel) -> Result<Self> {
        let mut mixer = Mixer::new();
        mixer.volumes = VOLUMES;
        Ok(Self {
            clip,
            director: clip.director(reel).await?,
            listener: Listener::default(),
            mixer,
            samples_made: 0,
        })
    }

    /// `None` once it has lasted as long as the clip's frames.
    pub async fn next_samples(&mut self) -> Result<Option<Vec<Stereo>>> {
        let clip = self.clip;
        let all = u64::from(clip.frame_count()) * u64::from(SAMPLE_RATE) / u64::from(clip.fps);
        let left = all - self.samples_made;
        if left == 0 {
            return Ok(None);
        }
        self.listen().await?;
        let mut samples = vec![Stereo::default(); left.min(SAMPLES_AT_ONCE) as usize];
        self.mixer.fill(&mut samples);
        for (index, sample) in samples.iter_mut().enumerate() {
            let fade = ((left - index as u64) as f32 / FADE_OUT).min(1.0);
            *sample = *sample * (PEAK * fade);
        }
        self.samples_made += samples.len() as u64;
        Ok(Some(samples))
    }

    async fn listen(&mut self) -> Result<()> {
        let time = self.clip.from + self.samples_made as f64 / f64::from(SAMPLE_RATE);
        let (screen, _) = self.clip.screen();
        let still = self.director.still_at(time, screen).await?;
        let (mut accompaniment, cues) = self.listener.hear(&HeardFrame {
            frame: &still.frame,
            group: still.group,
            visible: still.layout.viewport.visible(),
            // A stop may be on the very tick of a hit, which must still be heard.
            is_paused: false,
        });
        accompaniment.is_ducked |= still.is_stopped;
        self.mixer.accompany(accompaniment);
        for cue in cues {
            self.mixer.play(cue);
        }
        Ok(())
    }
}
