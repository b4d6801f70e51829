//! An opened replay file, of any format. `docs/formats.md` describes them.

use super::footage::{ExportJob, Footage};
use super::format2::ReplayWriter;
use super::limits::MOST_FILE_MEGABYTES;
use super::recording::{
    Damage, Header, MAGIC, PREFIX_BYTES, RULES, Recording, Standing, StepLog, game_name, state_hash,
};
use super::session::Session;
use super::{format1, format2};
use crate::catalogue::{Group, SceneSetup};
use crate::frame::Frame;
use crate::platform::files::{self, Draft};
use crate::platform::{Progress, run_to_end, yield_now};
use anyhow::{Context, Result, bail, ensure};
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

pub struct Replay {
    pub format: u32,
    /// The version of the rules that it was recorded under.
    pub rules: u32,
    pub setup: SceneSetup,
    /// Such as `heist`. `None` if it cannot be told.
    pub game: Option<String>,
    recording: Box<dyn Recording>,
    marks: Arc<[u32]>,
}

/// Why a replay could not be simulated again.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error(
        "it was recorded under rules version {0}, and this release has version {RULES}; it can be \
         played and exported, but not verified or resumed"
    )]
    Rules(u32),
    #[error("tick {tick} (step {step}) is the first that differs from the recording")]
    Differs { tick: u32, step: u32 },
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self> {
        let bytes = files::read(path, "replay", MOST_FILE_MEGABYTES)?;
        Self::parse(bytes).with_context(|| path.display().to_string())
    }

    /// Whether a file is one or, being missing or damaged, is named as one.
    pub fn is_in(path: &Path) -> bool {
        let start = files::read_start(path, MAGIC.len() as u64);
        start.is_some_and(|start| start == MAGIC) || Self::is_named_as_one(path)
    }

    pub fn is_named_as_one(path: &Path) -> bool {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("replay"))
    }

    pub fn parse(bytes: Vec<u8>) -> Result<Self> {
        let format = format_of(&bytes)?;
        let (header, recording) = match format {
            format1::FORMAT => format1::open(bytes)?,
            format2::FORMAT => format2::open(bytes)?,
            _ => bail!(
                "this is replay format {format}, but this release reads formats up to {}; it is \
                 damaged or needs a newer conewatch",
                format2::FORMAT
            ),
        };
        Ok(Self {
            format,
            rules: header.rules,
            setup: header.setup,
            game: header.game,
            recording,
            marks: Arc::new([]),
        })
    }

    /// Which game it was when it was recorded, if this release has that game.
    pub fn group(&self) -> Option<Group> {
        let game = self.game.as_ref()?;
        Group::ALL
            .into_iter()
            .find(|group| game_name(*group) == *game)
    }

    pub fn last_step(&self) -> u32 {
        self.recording.last_step()
    }

    /// Reads every step, to mark the timeline.
    pub fn with_marks(mut self) -> Result<Self> {
        let mut marks = Vec::new();
        for step in self.steps() {
            if self.log(step)?.eventful {
                marks.push(step);
            }
        }
        self.marks = marks.into();
        Ok(self)
    }

    /// The standing when the first round ended or, if none did, at the last step.
    pub fn summary(&mut self) -> Result<Standing> {
        if let Some(stored) = self.recording.summary() {
            return Ok(stored);
        }
        let mut standing = Standing::default();
        for step in self.steps() {
            standing = self.log(step)?.standing;
            if standing.has_ended() {
                break;
            }
        }
        Ok(standing)
    }

    /// Simulates the run again up to `last`, checking the state after every step.
    pub fn resume(&mut self, last: u32) -> Result<Result<Session, Mismatch>> {
        run_to_end(self.simulate(last, &Progress::default()))
    }

    /// [`resume`](Self::resume) as long work, for which a mismatch is an error like any other.
    pub async fn into_session(mut self, last: u32, progress: Progress) -> Result<Session> {
        Ok(self.simulate(last, &progress).await??)
    }

    async fn simulate(
        &mut self,
        last: u32,
        progress: &Progress,
    ) -> Result<Result<Session, Mismatch>> {
        if self.rules != RULES {
            return Ok(Err(Mismatch::Rules(self.rules)));
        }
        let setup = self.setup.clone();
        let mut session = Session::new(setup).context("the replay's scene cannot be set up")?;
        for step in 0..=last {
            yield_now().await;
            let log = self.log(step)?;
            if step > 0 {
                session.play(log.input);
            }
            if log.hash != Some(state_hash(session.scene())) {
                let tick = self.frame(step)?.tick;
                return Ok(Err(Mismatch::Differs { tick, step }));
            }
            progress.set(f64::from(step) / f64::from(last + 1));
        }
        Ok(Ok(session))
    }

    async fn save(self, last: u32, draft: Draft, progress: Progress) -> Result<Draft> {
        let last = last.min(self.last_step());
        if self.rules != RULES {
            return self.copy_recording(last, draft, progress).await;
        }
        let session = self.into_session(last, Progress::default()).await?;
        let save_session = session.saver(last)?;
        save_session(draft, progress).await
    }

    /// A run under other rules cannot be simulated, so it is copied, and keeps its rules version.
    async fn copy_recording(
        mut self,
        last: u32,
        draft: Draft,
        progress: Progress,
    ) -> Result<Draft> {
        let header = Header {
            rules: self.rules,
            setup: self.setup.clone(),
            game: self.game.clone(),
        };
        let mut writer = ReplayWriter::begin(draft, &header)?;
        for step in 0..=last {
            yield_now().await;
            writer.add_recorded(&self.log(step)?, &self.frame(step)?)?;
            progress.set(f64::from(step) / f64::from(last + 1));
        }
        writer.finish()
    }

    pub(super) fn log(&mut self, step: u32) -> Result<StepLog> {
        self.recording.log(step).with_context(|| damaged_at(step))
    }
}

/// The clone shares the file's bytes.
impl Clone for Replay {
    fn clone(&self) -> Self {
        Self {
            format: self.format,
            rules: self.rules,
            setup: self.setup.clone(),
            game: self.game.clone(),
            recording: self.recording.boxed(),
            marks: self.marks.clone(),
        }
    }
}

fn format_of(bytes: &[u8]) -> Result<u32> {
    ensure!(
        bytes.starts_with(MAGIC) || MAGIC.starts_with(bytes),
        "this is not a conewatch replay, or its start is damaged"
    );
    let Some(number) = bytes.get(MAGIC.len()..PREFIX_BYTES) else {
        bail!(Damage::CutOff(bytes.len()));
    };
    Ok(u32::from_le_bytes(number.try_into()?))
}

fn damaged_at(step: u32) -> String {
    format!("the replay is damaged at step {step}; get a fresh copy")
}

impl Footage for Replay {
    fn steps(&self) -> RangeInclusive<u32> {
        0..=self.last_step()
    }

    fn frame(&mut self, step: u32) -> Result<Frame> {
        self.recording.frame(step).with_context(|| damaged_at(step))
    }

    fn hit_steps(&self) -> &[u32] {
        &self.marks
    }

    /// It writes the newest format.
    fn saver(&self, last: u32) -> Result<ExportJob> {
        let replay = self.clone();
        Ok(Box::new(move |draft, progress| {
            Box::pin(replay.save(last, draft, progress))
        }))
    }

    fn copy(&self) -> Box<dyn Footage> {
        Box::new(self.clone())
    }
}
