//! The replay file: a header, then checked and compressed blocks. `docs/formats.md` describes it.

use super::limits::MOST_STEPS;
use super::schema::{Parts, fingerprint};
use super::tape::{Decoder, Encoder};
use super::wire::Wire;
use super::{Footage, RULES, Session, is_eventful};
use crate::catalogue::SceneSetup;
use crate::frame::Frame;
use crate::input::Input;
use crate::platform::files::{self, Draft, checksum};
use crate::scene::Scene;
use anyhow::{Context, Result, anyhow, bail, ensure};
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use std::io::{Read, Write};
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::sync::Arc;

const MAGIC: &[u8] = b"conewatch replay\n";
const FORMAT: u32 = 1;
const MOST_MEGABYTES: u64 = 512;
/// A block is read from its start, so a longer one makes seeking slower and the file smaller.
const BLOCK_STEPS: u32 = 240;
/// A block ends once it is this large, and is refused at eight times that.
const BLOCK_BYTES: usize = 4 << 20;

pub struct ReplayWriter {
    draft: Draft,
    encoder: Encoder,
    in_block: u32,
    steps: u32,
    written: u64,
}

impl ReplayWriter {
    pub fn new(draft: Draft, setup: &SceneSetup, first: &dyn Scene) -> Result<Self> {
        let draft = draft.write(&[MAGIC, &FORMAT.to_le_bytes()].concat())?;
        let mut writer = Self {
            draft,
            encoder: Encoder::default(),
            in_block: 0,
            steps: 0,
            written: 0,
        };
        let header = [
            &RULES.to_le_bytes()[..],
            &setup.seed.to_le_bytes(),
            setup.name.as_bytes(),
            b"\n",
            setup.text.as_bytes(),
        ]
        .concat();
        writer.block(0, &header)?;
        writer.add(&Input::default(), first)?;
        Ok(writer)
    }

    /// Adds a step: its input, and the frame that it led to.
    pub fn add(&mut self, input: &Input, scene: &dyn Scene) -> Result<()> {
        let frame = &scene.frame();
        ensure!(
            self.steps <= MOST_STEPS,
            "the run is over the limit of four hours for a replay"
        );
        self.encoder.frame(frame);
        self.encoder.part([8, 0, 0], input);
        self.encoder.part([8, 1, self.steps], &fingerprint(frame));
        self.encoder.end_step();
        (self.in_block, self.steps) = (self.in_block + 1, self.steps + 1);
        if self.in_block == BLOCK_STEPS || self.encoder.bytes.len() > BLOCK_BYTES {
            self.flush()
        } else {
            Ok(())
        }
    }

    fn flush(&mut self) -> Result<()> {
        let (steps, encoder) = (
            std::mem::take(&mut self.in_block),
            std::mem::take(&mut self.encoder),
        );
        if steps > 0 {
            self.block(steps, &encoder.bytes)
        } else {
            Ok(())
        }
    }

    fn block(&mut self, steps: u32, bytes: &[u8]) -> Result<()> {
        let mut squeezer =
            DeflateEncoder::new(steps.to_le_bytes().to_vec(), flate2::Compression::default());
        squeezer.write_all(bytes)?;
        let body = squeezer.finish()?;
        self.written += body.len() as u64 + 8;
        ensure!(
            self.written < (MOST_MEGABYTES << 20) - 64,
            "the replay is over the limit of {MOST_MEGABYTES} MB; record less"
        );
        let block = [
            &(body.len() as u32).to_le_bytes()[..],
            &checksum(&body).to_le_bytes(),
            &body,
        ]
        .concat();
        self.draft
            .file
            .as_file_mut()
            .write_all(&block)
            .with_context(|| self.draft.failed())
    }

    /// Ends with a block of no steps, by which a whole file is told from a cut one.
    pub fn finish(mut self) -> Result<Draft> {
        self.flush()?;
        self.block(0, &[])?;
        Ok(self.draft)
    }
}

fn number_at(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

#[derive(Clone)]
pub struct Replay {
    pub setup: SceneSetup,
    pub rules: u32,
    bytes: Arc<[u8]>,
    /// Each block's steps, and where its compressed bytes are.
    blocks: Arc<[(Range<u32>, Range<usize>)]>,
    /// The decoder, and the step that it has just read.
    cursor: Option<(Decoder, u32)>,
    marks: Arc<[u32]>,
}

/// Why a replay could not be simulated again.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error(
        "it was recorded under rules version {0}, and this release has version {RULES}; it can be played \
         and exported, but not verified or resumed"
    )]
    Rules(u32),
    #[error("tick {tick} (step {step}) is the first that differs from the recording")]
    Differs { tick: u32, step: u32 },
}

impl Replay {
    /// Whether a file begins as a replay does.
    pub fn is_at(path: &Path) -> bool {
        let mut start = [0; MAGIC.len()];
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("replay"))
            || (path.is_file()
                && std::fs::File::open(path)
                    .and_then(|mut file| file.read_exact(&mut start))
                    .is_ok()
                && start == MAGIC)
    }

    pub fn load(path: &Path) -> Result<Self> {
        Self::parse(files::read(path, "replay", MOST_MEGABYTES)?)
            .with_context(|| path.display().to_string())
    }

    pub fn parse(bytes: Vec<u8>) -> Result<Self> {
        let cut_off = || {
            anyhow!(
                "the replay is cut off or damaged: it ends early, at byte {}; get a whole copy",
                bytes.len()
            )
        };
        ensure!(
            bytes.starts_with(MAGIC) || MAGIC.starts_with(&bytes),
            "this is not a conewatch replay, or its start is damaged"
        );
        match number_at(&bytes, MAGIC.len()).ok_or_else(cut_off)? {
            FORMAT => {}
            format => bail!(
                "this is replay format {format}, but this release reads format {FORMAT}; it is damaged or \
                 needs a newer conewatch"
            ),
        }
        let (mut blocks, mut at, mut steps) = (Vec::new(), MAGIC.len() + 4, 0_u32);
        while blocks.len() < 2
            || blocks
                .last()
                .is_some_and(|(steps, _): &(Range<u32>, _)| !steps.is_empty())
        {
            let (length, sum) = number_at(&bytes, at)
                .zip(number_at(&bytes, at + 4))
                .ok_or_else(cut_off)?;
            let body = bytes[at + 8..].get(..length as usize).ok_or_else(cut_off)?;
            let count = number_at(body, 0).filter(|count| {
                checksum(body) == sum && *count <= BLOCK_STEPS && steps <= MOST_STEPS + 1
            });
            let count = count
                .ok_or_else(|| anyhow!("the replay is damaged near byte {at}; get a fresh copy"))?;
            blocks.push((steps..steps + count, at + 12..at + 8 + body.len()));
            (at, steps) = (at + 8 + body.len(), steps + count);
        }
        ensure!(
            at == bytes.len() && steps > 0 && blocks[0].0.is_empty(),
            "the replay is damaged near byte {at}; get a fresh copy"
        );
        let header = inflate(&bytes[blocks[0].1.clone()]).and_then(|header| {
            let (rules, rest) = header.split_first_chunk()?;
            let (seed, rest) = rest.split_first_chunk()?;
            let (name, text) = str::from_utf8(rest).ok()?.split_once('\n')?;
            Some((
                u32::from_le_bytes(*rules),
                SceneSetup {
                    name: name.into(),
                    seed: u64::from_le_bytes(*seed),
                    text: text.into(),
                },
            ))
        });
        let (rules, setup) = header.context("the replay's header is damaged; get a fresh copy")?;
        Ok(Self {
            setup,
            rules,
            bytes: bytes.into(),
            blocks: blocks.into(),
            cursor: None,
            marks: Arc::new([]),
        })
    }

    /// Reads every frame, to mark the timeline.
    pub fn with_marks(mut self) -> Result<Self> {
        let (mut marks, mut before) = (Vec::new(), Frame::default());
        for step in self.steps() {
            let frame = self.frame(step)?;
            marks.extend(is_eventful(&before, &frame).then_some(step));
            before = frame;
        }
        Ok(Self {
            marks: marks.into(),
            ..self
        })
    }

    /// A step's frame, its input and the hash of the frame before rounding.
    pub fn read(&mut self, step: u32) -> Result<(Frame, Input, u32)> {
        self.decode(step)
            .with_context(|| format!("the replay is damaged at step {step}; get a fresh copy"))
    }

    fn decode(&mut self, step: u32) -> Option<(Frame, Input, u32)> {
        let (steps, bytes) = self
            .blocks
            .get(self.blocks.partition_point(|(steps, _)| steps.end <= step))?;
        let (mut decoder, next) = match self
            .cursor
            .take()
            .filter(|(_, at)| (steps.start..=step).contains(at))
        {
            Some((decoder, at)) => (decoder, at + 1),
            None => (
                Decoder::new(inflate(&self.bytes[bytes.clone()])?),
                steps.start,
            ),
        };
        (next..=step).try_for_each(|_| decoder.advance())?;
        let words = &mut self.cursor.insert((decoder, step)).0.step.words.iter();
        Some((Wire::take(words)?, Wire::take(words)?, Wire::take(words)?))
    }

    /// Simulates the run again up to `last`, checking every step against the recording.
    pub fn resume(&mut self, last: u32) -> Result<Result<Session, Mismatch>> {
        if self.rules != RULES {
            return Ok(Err(Mismatch::Rules(self.rules)));
        }
        let mut session =
            Session::new(self.setup.clone()).context("the replay's scene cannot be set up")?;
        for step in 0..=last {
            let (shown, input, hash) = self.read(step)?;
            if step > 0 {
                session.play(input);
            }
            let mut words = Vec::new();
            session.now().put(&mut words);
            if fingerprint(session.now()) != hash
                || Frame::take(&mut words.iter()).is_none_or(|frame| frame != shown)
            {
                return Ok(Err(Mismatch::Differs {
                    tick: shown.tick,
                    step,
                }));
            }
        }
        Ok(Ok(session))
    }
}

fn inflate(squeezed: &[u8]) -> Option<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), BLOCK_BYTES * 8);
    DeflateDecoder::new(squeezed)
        .take(most as u64)
        .read_to_end(&mut bytes)
        .ok()
        .filter(|length| *length < most)
        .map(|_| bytes)
}

impl Footage for Replay {
    fn steps(&self) -> RangeInclusive<u32> {
        0..=self.blocks.last().map_or(0, |(steps, _)| steps.end - 1)
    }

    fn frame(&mut self, step: u32) -> Result<Frame> {
        Ok(self.read(step)?.0)
    }

    fn marks(&self) -> &[u32] {
        &self.marks
    }

    fn copy(&self) -> Box<dyn Footage> {
        Box::new(self.clone())
    }
}
