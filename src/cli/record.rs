//! `conewatch record`: a clip or a replay, made with no window.

use super::export::export;
use super::file_kind::{is_named_as_replay, is_replay};
use super::missing_fonts::warning_of_missing_fonts;
use super::targets::scene_setup;
use crate::catalogue::{Group, SceneSetup};
use crate::clip::{Clip, Format, LONGEST_SECONDS};
use crate::geometry::in_full;
use crate::platform::files::{self, Draft};
use crate::platform::{Cancel, Progress, interrupt, yield_now};
use crate::replay::{Demo, ExportJob, Footage, Replay, ReplayWriter};
use crate::time::{TICK_RATE, seconds};
use crate::view::{Options, Overlays, TextSize};
use anyhow::{Result, ensure};
use std::path::PathBuf;

const DEFAULT_SECONDS: f64 = 15.0;
const EXAMPLES: &str = "Examples:
  conewatch record tanks -o tanks.gif --caption 'Bank shots'
  conewatch record run.replay -o run.mp4 --from 12 --seconds 8 --hitboxes
  conewatch record lab/cones -o cones.png --from 3";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Record {
    /// A scene or level, which its demo pilot plays, or a replay
    #[arg(value_name = "SCENE|LEVEL|REPLAY")]
    target: PathBuf,
    /// A .gif, .mp4, .png or .replay file
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// When to begin, in seconds; a PNG shows this moment
    #[arg(long, value_name = "S", default_value = "0", value_parser = parse_seconds, allow_negative_numbers = true)]
    from: f64,
    /// How long [default: 15, or the rest of a replay]
    #[arg(long, value_name = "S", value_parser = parse_seconds, allow_negative_numbers = true)]
    seconds: Option<f64>,
    /// Frames a second [default: 25 for a GIF, 60 for an MP4]
    #[arg(long, value_name = "N")]
    fps: Option<u32>,
    /// In pixels [default: 800x450 for a GIF, or else 1280x720]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<[u32; 2]>,
    /// Enlarge the text and its panels, by 1 to 1.5 times [default: 1]
    #[arg(long, value_name = "FACTOR", allow_negative_numbers = true)]
    text_size: Option<TextSize>,
    /// Which game the pilot plays
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    overlays: OverlayFlags,
    /// Leave out the title bar and the panel
    #[arg(long)]
    bare: bool,
}

// What is drawn over the scene. A doc comment here would replace the subcommand's own.
#[derive(clap::Args)]
struct OverlayFlags {
    /// Show every collider, and the count of tests
    #[arg(long)]
    hitboxes: bool,
    /// A line of text along the bottom
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
    /// Show the keys being pressed
    #[arg(long)]
    keys: bool,
    /// Show the pointer, with click rings; scenes played by dragging always do
    #[arg(long)]
    pointer: bool,
}

fn parse_seconds(text: &str) -> Result<f64, String> {
    match text.parse() {
        Ok(seconds) if (0.0..=LONGEST_SECONDS).contains(&seconds) => Ok(seconds),
        _ => Err(format!(
            "it must be a number of seconds, from 0 to the limit of {LONGEST_SECONDS}"
        )),
    }
}

fn parse_size(text: &str) -> Result<[u32; 2], &'static str> {
    if let Some((width, height)) = text.split_once(['x', 'X', '×'])
        && let Ok(width) = width.trim().parse()
        && let Ok(height) = height.trim().parse()
    {
        return Ok([width, height]);
    }
    Err(
        "it must be a width and a height in pixels, such as 800x450, within the limit of 4096 a \
         side",
    )
}

/// What is recorded.
enum Subject {
    /// A scene, for its pilot to play.
    Demo(SceneSetup),
    Replay(Replay),
}

impl Record {
    pub fn run(self) -> Result<()> {
        self.check_arguments()?;
        let subject = if is_replay(&self.target) {
            Subject::Replay(Replay::load(&self.target)?)
        } else {
            Subject::Demo(scene_setup(&self.target, self.seed)?)
        };
        let length = self.length_of(&subject)?;
        let interrupt = interrupt::catch()?;
        let job = match Format::of(&self.output) {
            Some(format) => {
                let clip = self.clip(format, length, &subject);
                clip.check()?;
                clip_job(clip, subject, &interrupt)?
            }
            None => replay_job(subject, length, &interrupt)?,
        };
        let caption = self.overlays.caption.as_deref().unwrap_or_default();
        warning_of_missing_fonts(caption, || export(job, &self.output, &interrupt))
    }

    fn check_arguments(&self) -> Result<()> {
        let writes_replay = is_named_as_replay(&self.output);
        ensure!(
            writes_replay || Format::of(&self.output).is_some(),
            "{} must end in .gif, .mp4, .png or .replay",
            self.output.display()
        );
        ensure!(self.seconds != Some(0.0), "--seconds must be above 0");
        ensure!(
            !writes_replay || self.from == 0.0,
            "a replay holds its run from the start, so it takes no --from; use --seconds to end it"
        );
        files::ensure_distinct(&self.target, &self.output)
    }

    /// How many seconds to record.
    fn length_of(&self, subject: &Subject) -> Result<f64> {
        let Subject::Replay(replay) = subject else {
            return Ok(self.seconds.unwrap_or(DEFAULT_SECONDS));
        };
        let whole = seconds(replay.last_step());
        ensure!(
            self.from <= whole,
            "--from {} is past the end of the replay, which lasts {whole:.2} s",
            in_full(self.from)
        );
        Ok(self.seconds.unwrap_or(whole - self.from))
    }

    fn clip(&self, format: Format, length: f64, subject: &Subject) -> Clip {
        let options = Options {
            overlays: Overlays {
                hitboxes: self.overlays.hitboxes,
                keys: self.overlays.keys,
                pointer: self.overlays.pointer || subject.is_played_by_dragging(),
            },
            bare: self.bare,
            caption: self.overlays.caption.clone().unwrap_or_default(),
            ..Options::default()
        };
        let mut clip = Clip::new(format, self.from, length, options);
        if let Some(fps) = self.fps {
            clip.fps = fps;
        }
        if let Some(size) = self.size {
            clip.size = size;
        }
        if let Some(text_size) = self.text_size {
            clip.text_size = text_size;
        }
        clip
    }
}

impl Subject {
    fn is_played_by_dragging(&self) -> bool {
        let group = match self {
            Self::Demo(setup) => setup.group(),
            Self::Replay(replay) => replay.group(),
        };
        matches!(
            group,
            Some(Group::BlindSpot | Group::Lockdown | Group::Sandbox | Group::Lab)
        )
    }
}

fn clip_job(clip: Clip, subject: Subject, interrupt: &Cancel) -> Result<ExportJob> {
    let footage: Box<dyn Footage> = match subject {
        Subject::Demo(setup) => Box::new(Demo::new(setup.build()?).until(interrupt)),
        Subject::Replay(replay) => Box::new(replay),
    };
    Ok(Box::new(move |draft, progress| {
        Box::pin(clip.export(footage, draft, progress))
    }))
}

fn replay_job(subject: Subject, length: f64, interrupt: &Cancel) -> Result<ExportJob> {
    let steps = (length * f64::from(TICK_RATE)).round() as u32;
    let setup = match subject {
        Subject::Demo(setup) => setup,
        Subject::Replay(replay) => return Ok(replay.saver(steps)),
    };
    let demo = Demo::new(setup.build()?).until(interrupt);
    Ok(Box::new(move |draft, progress| {
        Box::pin(save_demo(demo, setup, steps, draft, progress))
    }))
}

async fn save_demo(
    mut demo: Demo,
    setup: SceneSetup,
    steps: u32,
    draft: Draft,
    progress: Progress,
) -> Result<Draft> {
    let mut writer = ReplayWriter::new(draft, &setup, &*demo.scene)?;
    for step in 0..steps {
        yield_now().await;
        let input = demo.advance();
        writer.add(&input, &*demo.scene)?;
        progress.set(f64::from(step) / f64::from(steps));
    }
    writer.finish()
}
