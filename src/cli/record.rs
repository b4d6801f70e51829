//! `conewatch record`: a clip or a replay, made with no window.

use super::export::export;
use super::missing_fonts::warning_of_missing_fonts;
use super::shooting::{load_script, shoot_highlight};
use super::targets::scene_setup;
use crate::catalogue::SceneSetup;
use crate::clip::{Clip, Format};
use crate::file_kind::{is_replay, is_script};
use crate::geometry::in_full;
use crate::platform::files::{self, Draft};
use crate::platform::{Cancel, Progress, interrupt, yield_now};
use crate::replay::{Demo, ExportJob, Footage, Replay, ReplayWriter};
use crate::script::{
    LONGEST_SECONDS, Opened, Presentation, Reel, Shot, Source, Take, USUAL_SECONDS,
};
use crate::text;
use crate::time::{nearest_tick, seconds};
use crate::view::{Options, TextSize};
use anyhow::{Context, Result, bail, ensure};
use std::path::PathBuf;

const EXAMPLES: &str = "Examples:
  conewatch record tanks -o tanks.gif --caption 'Bank shots'
  conewatch record run.replay -o run.mp4 --from 12 --seconds 8 --hitboxes
  conewatch record run.replay -o best.mp4 --highlight --size 720x1280
  conewatch record demo.toml -o demo.mp4
  conewatch record lab/cones -o cones.png --from 3";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Record {
    /// A scene or level, which its demo pilot plays; a replay; or a demo script
    #[arg(value_name = "SCENE|LEVEL|REPLAY|SCRIPT")]
    target: PathBuf,
    /// A .gif, .mp4, .png or .replay file
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// When to begin, in seconds; a PNG shows this moment
    #[arg(long, value_name = "S", default_value = "0", value_parser = parse_seconds, allow_negative_numbers = true)]
    from: f64,
    /// How long [default: 15, or the rest of a replay or a script]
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
    /// Which game the pilot plays [default: 1, or a script's own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep only the best few seconds, close up and slowed
    #[arg(long)]
    highlight: bool,
    /// Leave the sound out of an MP4
    #[arg(long)]
    silent: bool,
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
    text::parse_size(text).ok_or(
        "it must be a width and a height in pixels, such as 800x450, within the limit of 4096 a \
         side",
    )
}

/// What is recorded.
enum Subject {
    /// A scene, for its pilot to play.
    Demo(SceneSetup),
    Replay(Replay),
    Script(Reel, Presentation),
}

impl Record {
    pub fn run(self) -> Result<()> {
        self.check_arguments()?;
        let subject = self.subject()?;
        let length = self.length_of(&subject)?;
        let mut captions = self.overlays.caption.clone().unwrap_or_default();
        if let Subject::Script(reel, _) = &subject {
            captions += &reel.words();
        }
        let interrupt = interrupt::catch()?;
        let job = match Format::of(&self.output) {
            Some(format) if self.highlight => {
                self.highlight_job(format, subject, length, &interrupt)?
            }
            Some(format) => self.clip_job(format, subject, length, &interrupt)?,
            None => replay_job(subject, length, &interrupt)?,
        };
        warning_of_missing_fonts(&captions, || export(job, &self.output, &interrupt))
    }

    fn check_arguments(&self) -> Result<()> {
        let writes_replay = Replay::is_named_as_one(&self.output);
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
        ensure!(
            !writes_replay || !self.highlight,
            "a replay holds a whole run, so it takes no --highlight; record a .gif or an .mp4"
        );
        files::ensure_distinct(&self.target, &self.output)
    }

    fn subject(&self) -> Result<Subject> {
        if is_replay(&self.target) {
            return Ok(Subject::Replay(Replay::load(&self.target)?));
        }
        if is_script(&self.target) {
            let (reel, presentation) = load_script(&self.target, self.seed)?;
            for take in &reel.takes {
                if let Source::File(directed) = &take.shot.source {
                    files::ensure_distinct(directed, &self.output)?;
                }
            }
            return Ok(Subject::Script(reel, presentation));
        }
        let setup = scene_setup(&self.target, self.seed.unwrap_or(1))?;
        Ok(Subject::Demo(setup))
    }

    /// How many seconds to record.
    fn length_of(&self, subject: &Subject) -> Result<f64> {
        let (what, whole) = match subject {
            Subject::Demo(_) => return Ok(self.seconds.unwrap_or(USUAL_SECONDS)),
            Subject::Replay(replay) => ("replay", seconds(replay.last_step())),
            Subject::Script(reel, _) => ("script's clip", reel.length()),
        };
        ensure!(
            self.from <= whole,
            "--from {} is past the end of the {what}, which lasts {whole:.2} s",
            in_full(self.from)
        );
        Ok(self.seconds.unwrap_or(whole - self.from))
    }

    fn highlight_job(
        &self,
        format: Format,
        subject: Subject,
        length: f64,
        interrupt: &Cancel,
    ) -> Result<ExportJob> {
        let opened = match subject {
            Subject::Demo(setup) => Opened::Scene(setup),
            Subject::Replay(replay) => Opened::Replay(replay.with_marks()?),
            Subject::Script(..) => bail!("a script says what to show, so it takes no --highlight"),
        };
        let mut searched = Shot::plain(self.from, self.from + length);
        searched.has_pilot = true;
        let found = interrupt.run(shoot_highlight(opened, searched));
        let (take, step) = found.context("interrupted")??;
        let from = match format {
            Format::Png => take.shot.schedule().clip_time_of(seconds(step)),
            Format::Gif | Format::Mp4 => 0.0,
        };
        let reel = Reel::from(take);
        let clip = self.clip(format, [from, reel.length()], &Presentation::default())?;
        Ok(clip.job(reel))
    }

    fn clip_job(
        &self,
        format: Format,
        subject: Subject,
        length: f64,
        interrupt: &Cancel,
    ) -> Result<ExportJob> {
        let shot = Shot::plain(0.0, self.from + length);
        let mut presentation = Presentation::default();
        let reel = match subject {
            Subject::Demo(setup) => {
                let demo = Demo::new(setup.build()?).until(interrupt);
                Take::new(shot, demo, setup.group()).into()
            }
            Subject::Replay(replay) => {
                let group = replay.group();
                Take::new(shot, replay, group).into()
            }
            Subject::Script(reel, its_own) => {
                presentation = its_own;
                reel
            }
        };
        let clip = self.clip(format, [self.from, length], &presentation)?;
        Ok(clip.job(reel))
    }

    /// The flags win over a script's `presentation`.
    fn clip(&self, format: Format, part: [f64; 2], presentation: &Presentation) -> Result<Clip> {
        let options = Options {
            caption: self.overlays.caption.clone().unwrap_or_default(),
            ..Options::default()
        };
        let [from, length] = part;
        let mut clip = Clip::new(format, from, length, options);
        clip.has_sound = !self.silent;
        clip.options.overlays.pointer = self.overlays.pointer;
        clip.present(presentation);
        clip.limit_fps();
        clip.present(&Presentation {
            size: self.size,
            fps: self.fps,
            text_size: self.text_size,
            hitboxes: self.overlays.hitboxes,
            keys: self.overlays.keys,
            bare: self.bare,
        });
        clip.check()?;
        Ok(clip)
    }
}

fn replay_job(subject: Subject, length: f64, interrupt: &Cancel) -> Result<ExportJob> {
    let steps = nearest_tick(length);
    let setup = match subject {
        Subject::Demo(setup) => setup,
        Subject::Replay(replay) => return replay.saver(steps),
        Subject::Script(reel, _) => return script_saver(&reel, length),
    };
    let demo = Demo::new(setup.build()?).until(interrupt);
    Ok(Box::new(move |draft, progress| {
        Box::pin(save_demo(demo, setup, steps, draft, progress))
    }))
}

/// It holds what is played in the first `length` seconds of the clip, and none of how that is shown.
fn script_saver(reel: &Reel, length: f64) -> Result<ExportJob> {
    let [take] = &reel.takes[..] else {
        bail!("a replay holds one scene, and this script has several; record a .gif or an .mp4");
    };
    let end = take.shot.schedule().position_at(length).game_time;
    take.footage.saver(nearest_tick(end))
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
