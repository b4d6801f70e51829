use crate::catalogue::{Group, SceneSetup};
use crate::clip::{Clip, Format, LONGEST_SECONDS};
use crate::platform::Cancel;
use crate::platform::files::{self, Draft};
use crate::replay::{Demo, Footage, Replay, ReplayWriter};
use crate::time::{TICK_RATE, seconds};
use crate::view::{Options, Overlays};
use anyhow::{Result, anyhow, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use std::path::PathBuf;

const USUAL_SECONDS: f64 = 15.0;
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
    #[arg(long, value_name = "S", default_value = "0", value_parser = time, allow_negative_numbers = true)]
    from: f64,
    /// How long [default: 15, or the rest of a replay]
    #[arg(long, value_name = "S", value_parser = time, allow_negative_numbers = true)]
    seconds: Option<f64>,
    /// Frames a second [default: 25 for a GIF, 60 for an MP4]
    #[arg(long, value_name = "N")]
    fps: Option<u32>,
    /// In pixels [default: 800x450 for a GIF, or else 1280x720]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[u32; 2]>,
    /// Which game the pilot plays
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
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
    /// Leave out the title bar and the panel
    #[arg(long)]
    bare: bool,
}

fn time(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|seconds| (0.0..=LONGEST_SECONDS).contains(seconds))
        .ok_or(format!(
            "it must be a number of seconds, from 0 to the limit of {LONGEST_SECONDS}"
        ))
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| {
            Some([width.trim().parse().ok()?, height.trim().parse().ok()?])
        });
    sides.ok_or(
        "it must be a width and a height in pixels, such as 800x450, within the limit of 4096 a side"
            .to_owned(),
    )
}

impl Record {
    pub fn run(self) -> Result<()> {
        let format = Format::of(&self.output);
        let wants_replay = self
            .output
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("replay"));
        ensure!(
            format.is_some() || wants_replay,
            "{} must end in .gif, .mp4, .png or .replay",
            self.output.display()
        );
        ensure!(self.seconds != Some(0.0), "--seconds must be above 0");
        ensure!(
            !wants_replay || self.from == 0.0,
            "a replay holds its run from the start, so it takes no --from; use --seconds to end it"
        );
        files::ensure_distinct(&self.target, &self.output)?;
        let replay = Replay::is_at(&self.target)
            .then(|| Replay::load(&self.target))
            .transpose()?;
        let setup = replay.as_ref().map_or_else(
            || super::setup(&self.target, self.seed),
            |replay| Ok(replay.setup.clone()),
        )?;
        let length = match replay.as_ref().map(|replay| seconds(*replay.steps().end())) {
            Some(whole) if self.from > whole => {
                bail!(
                    "--from {} is past the end of the replay, which lasts {whole:.2} s",
                    self.from
                )
            }
            whole => self
                .seconds
                .or(whole.map(|whole| whole - self.from))
                .unwrap_or(USUAL_SECONDS),
        };
        let clip = format.map(|format| self.clip(format, length, &setup));
        clip.iter().try_for_each(Clip::check)?;

        let (cancel, bar) = (
            Cancel::default(),
            ProgressBar::new(1000).with_style(ProgressStyle::with_template(
                "{wide_bar} {percent:>3}%  {eta} left",
            )?),
        );
        let interrupt = cancel.clone();
        ctrlc::set_handler(move || interrupt.cancel())?;
        let (draft, progress) = (Draft::new(&self.output)?, |done: f64| {
            bar.set_position((done * 1000.0) as u64)
        });
        let steps = (length * f64::from(TICK_RATE)).round() as u32;
        let draft = match (clip, replay) {
            (Some(clip), Some(replay)) => export(clip, Box::new(replay), draft, &cancel, &progress),
            (Some(clip), None) => {
                let demo = Demo::new(setup.build()?).until(&cancel);
                export(clip, Box::new(demo), draft, &cancel, &progress)
            }
            (None, Some(mut replay)) => cancel
                .run(replay.resume(steps.min(*replay.steps().end()))??.saver()?(
                    draft,
                    crate::platform::Progress::default(),
                ))
                .unwrap_or_else(|| Err(anyhow!("cancelled"))),
            (None, None) => record_demo(&setup, steps, draft, &cancel, &progress),
        };
        bar.finish_and_clear();
        if cancel.is_cancelled() {
            return Err(anyhow!(
                "interrupted; {} was not written",
                self.output.display()
            ));
        }
        draft?.replace().map(drop)
    }

    fn clip(&self, format: Format, seconds: f64, setup: &SceneSetup) -> Clip {
        let by_dragging = setup.entry().is_some_and(|entry| {
            matches!(entry.group, Group::Lockdown | Group::Sandbox | Group::Lab)
        });
        let (caption, show_pointer) = (
            self.caption.clone().unwrap_or_default(),
            self.pointer || by_dragging,
        );
        let usual = Clip::new(
            format,
            self.from,
            seconds,
            Options {
                overlays: Overlays {
                    hitboxes: self.hitboxes,
                    keys: self.keys,
                    pointer: show_pointer,
                },
                bare: self.bare,
                caption,
                ..Options::default()
            },
        );
        Clip {
            fps: self.fps.unwrap_or(usual.fps),
            size: self.size.unwrap_or(usual.size),
            ..usual
        }
    }
}

fn export(
    clip: Clip,
    footage: Box<dyn Footage>,
    draft: Draft,
    cancel: &Cancel,
    show_progress: &dyn Fn(f64),
) -> Result<Draft> {
    let progress = crate::platform::Progress::default();
    let mut work = std::pin::pin!(clip.export(footage, draft, progress.clone()));
    let watched = std::future::poll_fn(|context| {
        show_progress(progress.fraction());
        work.as_mut().poll(context)
    });
    cancel
        .run(watched)
        .unwrap_or_else(|| Err(anyhow!("cancelled")))
}

fn record_demo(
    setup: &SceneSetup,
    steps: u32,
    draft: Draft,
    cancel: &Cancel,
    progress: &dyn Fn(f64),
) -> Result<Draft> {
    let mut demo = Demo::new(setup.build()?).until(cancel);
    let mut writer = ReplayWriter::new(draft, setup, &*demo.scene)?;
    for step in (0..steps).take_while(|_| !cancel.is_cancelled()) {
        writer.add(&demo.advance(), &*demo.scene)?;
        progress(f64::from(step) / f64::from(steps));
    }
    writer.finish()
}
