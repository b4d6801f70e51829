//! A step as a list of records. Each is its kind, and then its fields.

use super::delta_codec::{Encoder, RecordKey, StepTooLarge};
use super::fields::{FieldWriter, Fields, Record, Value};
use crate::frame::{Counts, Effect, Frame, HitMark};
use crate::replay::recording::{Standing, StepLog};

// The kinds of record.
pub(super) const LOG: i64 = 1;
const TICK: i64 = 2;
const FLOOR: i64 = 3;
pub(super) const THING: i64 = 4;
const CONE: i64 = 5;
const HIT: i64 = 6;
pub(super) const EFFECT: i64 = 7;
pub(super) const NOTE: i64 = 8;
const HANDLE: i64 = 9;
const HUD: i64 = 10;
const PANEL: i64 = 11;
const SHOWN_INPUT: i64 = 12;
const COUNTS: i64 = 13;
const PROP: i64 = 14;

/// Adds a step's records, and leaves the step for the caller to end.
pub(super) fn write_step(
    encoder: &mut Encoder,
    log: &StepLog,
    frame: &Frame,
) -> Result<(), StepTooLarge> {
    let mut records = RecordWriter {
        encoder,
        words: Vec::new(),
    };
    records.add(LOG, 0, log)?;
    records.add(TICK, 0, &Clock { tick: frame.tick })?;
    records.add(FLOOR, 0, &frame.floor)?;
    for (index, prop) in frame.props.iter().enumerate() {
        records.add(PROP, index as u64, prop)?;
    }
    for thing in &frame.things {
        records.add(THING, thing.tag.0.into(), thing)?;
    }
    for cone in &frame.cones {
        records.add(CONE, cone.tag.0.into(), cone)?;
    }
    for hit in &frame.hits {
        records.add(HIT, hit_id(hit), hit)?;
    }
    for effect in &frame.effects {
        records.add(EFFECT, effect_id(effect), effect)?;
    }
    for (index, note) in frame.notes.iter().enumerate() {
        records.add(NOTE, index as u64, note)?;
    }
    for (index, handle) in frame.handles.iter().enumerate() {
        records.add(HANDLE, index as u64, handle)?;
    }
    records.add(HUD, 0, &frame.hud)?;
    if let Some(panel) = &frame.panel {
        records.add(PANEL, 0, panel)?;
    }
    records.add(SHOWN_INPUT, 0, &frame.input)?;
    records.add(COUNTS, 0, &frame.counts)
}

fn hit_id(hit: &HitMark) -> u64 {
    let [first, second] = hit.tags;
    (u64::from(first.0) << 32) | u64::from(second.0)
}

/// Effects have no tags, but never move.
fn effect_id(effect: &Effect) -> u64 {
    let place_and_kind = (effect.at.x as f32).to_bits() ^ effect.kind as u32;
    (u64::from(effect.born) << 32) | u64::from(place_and_kind)
}

struct RecordWriter<'a> {
    encoder: &'a mut Encoder,
    /// Kept from record to record, to save allocating.
    words: Vec<i64>,
}

impl RecordWriter<'_> {
    /// `id` tells it from others of its kind, from one step to the next.
    fn add(&mut self, kind: i64, id: u64, record: &impl Record) -> Result<(), StepTooLarge> {
        self.words.clear();
        self.words.push(kind);
        record.write(&mut self.words);
        self.encoder.add_record(RecordKey { kind, id }, &self.words)
    }
}

/// `None` means damage.
pub(super) fn read_frame<'a>(records: impl Iterator<Item = &'a [i64]>) -> Option<Frame> {
    let mut frame = Frame::default();
    for record in records {
        let (&kind, words) = record.split_first()?;
        let fields = Fields::parse(words)?;
        match kind {
            TICK => frame.tick = read_or_default::<Clock>(fields).tick,
            FLOOR => frame.floor = read_or_default(fields),
            PROP => read_into(&mut frame.props, fields),
            THING => read_into(&mut frame.things, fields),
            CONE => read_into(&mut frame.cones, fields),
            HIT => read_into(&mut frame.hits, fields),
            EFFECT => read_into(&mut frame.effects, fields),
            NOTE => read_into(&mut frame.notes, fields),
            HANDLE => read_into(&mut frame.handles, fields),
            HUD => frame.hud = read_or_default(fields),
            PANEL => frame.panel = Record::read_fields(fields),
            SHOWN_INPUT => frame.input = read_or_default(fields),
            COUNTS => frame.counts = read_or_default(fields),
            _ => {}
        }
    }
    Some(frame)
}

/// `None` means damage.
pub(super) fn read_log<'a>(records: impl Iterator<Item = &'a [i64]>) -> Option<StepLog> {
    for record in records {
        if let [LOG, words @ ..] = record {
            return StepLog::read(words);
        }
    }
    Some(StepLog::default())
}

fn read_or_default<T: Record + Default>(fields: Fields) -> T {
    T::read_fields(fields).unwrap_or_default()
}

/// Leaves out what this release cannot show.
fn read_into<T: Record>(list: &mut Vec<T>, fields: Fields) {
    if let Some(item) = T::read_fields(fields) {
        list.push(item);
    }
}

impl Record for StepLog {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put_optional(1, self.hash.as_ref());
        fields.put(2, &self.eventful);
        fields.put_optional(3, self.standing.outcome.as_ref());
        fields.put_optional(4, self.standing.score.as_ref());
        fields.put(5, &self.input);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            hash: fields.get(1),
            eventful: fields.get(2).unwrap_or(false),
            standing: Standing {
                outcome: fields.get(3),
                score: fields.get(4),
            },
            input: fields.get(5).unwrap_or_default(),
        })
    }
}

#[derive(Default)]
struct Clock {
    tick: u32,
}

impl Record for Clock {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.tick);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        let tick = fields.get(1)?;
        Some(Self { tick })
    }
}

impl Record for Counts {
    fn write_fields(&self, fields: &mut FieldWriter) {
        fields.put(1, &self.tests);
        fields.put(2, &self.hits);
    }

    fn read_fields(fields: Fields) -> Option<Self> {
        Some(Self {
            tests: fields.get(1).unwrap_or(0),
            hits: fields.get(2).unwrap_or(0),
        })
    }
}
