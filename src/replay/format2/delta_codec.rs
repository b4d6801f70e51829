//! Compressing a run of steps, each a list of records of whole numbers ("words").
//!
//! Each word is predicted, and only the errors, nearly all zero, are written. A record that was in
//! the previous step is predicted to go on changing as it last did. A new one is predicted to be
//! like the record before it, which is mostly of the same kind.
//!
//! A record is written as where its prediction comes from, the error in its length, and the error
//! in each word.

use super::varints::{VarintReader, VarintWriter};
use rustc_hash::FxHashMap;
use std::ops::Range;

// In one step. The largest scenes have 100,000 bodies in one record, or 20,000 walls in a record
// each, and need under a million words.
const MOST_WORDS: usize = 4 << 20;
const MOST_RECORDS: usize = 1 << 18;

// A record begins with one of these, or else with twice how far its earlier self is from the one
// expected.
const END_OF_STEP: i64 = 1;
const NEW_RECORD: i64 = -1;

#[derive(Clone, Default)]
struct Step {
    words: Vec<i64>,
    /// How each word last changed.
    trends: Vec<i64>,
    /// Where each record is among the words.
    records: Vec<Range<usize>>,
}

/// The record from which another is predicted, by where its words are.
enum Basis {
    InPreviousStep(Range<usize>),
    InThisStep(Range<usize>),
}

impl Basis {
    fn len(&self) -> usize {
        let (Self::InPreviousStep(words) | Self::InThisStep(words)) = self;
        words.len()
    }
}

/// What the encoder and the decoder both know, so that they predict alike.
#[derive(Clone, Default)]
struct Predictor {
    previous: Step,
    current: Step,
    /// The record of the previous step that is likeliest to come next.
    expected_index: usize,
}

impl Predictor {
    fn begin_step(&mut self) {
        std::mem::swap(&mut self.previous, &mut self.current);
        self.current.words.clear();
        self.current.trends.clear();
        self.current.records.clear();
        self.expected_index = 0;
    }

    fn basis_for_new_record(&self) -> Basis {
        let neighbour = self.current.records.last();
        Basis::InThisStep(neighbour.cloned().unwrap_or_default())
    }

    /// For the record that had `index` in the previous step.
    fn basis_for_old_record(&mut self, index: usize) -> Option<Basis> {
        let words = self.previous.records.get(index)?.clone();
        self.expected_index = index + 1;
        Some(Basis::InPreviousStep(words))
    }

    fn has_room_for(&self, length: usize) -> bool {
        self.current.records.len() < MOST_RECORDS && length <= MOST_WORDS - self.current.words.len()
    }

    fn predict(&self, basis: &Basis, offset: usize) -> i64 {
        match basis {
            Basis::InPreviousStep(words) if offset < words.len() => {
                let index = words.start + offset;
                self.previous.words[index].wrapping_add(self.previous.trends[index])
            }
            Basis::InThisStep(words) if offset < words.len() => {
                self.current.words[words.start + offset]
            }
            _ => 0,
        }
    }

    fn push_word(&mut self, basis: &Basis, offset: usize, word: i64) {
        let trend = match basis {
            Basis::InPreviousStep(words) if offset < words.len() => {
                word.wrapping_sub(self.previous.words[words.start + offset])
            }
            _ => 0,
        };
        self.current.words.push(word);
        self.current.trends.push(trend);
    }

    fn end_record(&mut self, length: usize) {
        let end = self.current.words.len();
        self.current.records.push(end - length..end);
    }
}

/// What a record is known by from step to step. It is not stored: a poor key only costs bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct RecordKey {
    pub kind: i64,
    pub id: u64,
}

#[derive(Debug, thiserror::Error)]
#[error("the scene shows more at once than a replay can hold")]
pub(super) struct StepTooLarge;

#[derive(Default)]
pub(super) struct Encoder {
    output: VarintWriter,
    predictor: Predictor,
    /// Each record's index in its step.
    previous_indices: FxHashMap<RecordKey, usize>,
    current_indices: FxHashMap<RecordKey, usize>,
}

impl Encoder {
    /// They are whole once a step has ended.
    pub fn bytes(&self) -> &[u8] {
        self.output.bytes()
    }

    pub fn add_record(&mut self, key: RecordKey, words: &[i64]) -> Result<(), StepTooLarge> {
        if !self.predictor.has_room_for(words.len()) {
            return Err(StepTooLarge);
        }
        let basis = self.write_basis(key);
        self.output.write(words.len() as i64 - basis.len() as i64);
        for (offset, &word) in words.iter().enumerate() {
            let predicted = self.predictor.predict(&basis, offset);
            self.output.write(word.wrapping_sub(predicted));
            self.predictor.push_word(&basis, offset, word);
        }
        let index = self.predictor.current.records.len();
        self.current_indices.insert(key, index);
        self.predictor.end_record(words.len());
        Ok(())
    }

    fn write_basis(&mut self, key: RecordKey) -> Basis {
        let expected_index = self.predictor.expected_index;
        if let Some(&index) = self.previous_indices.get(&key)
            && let Some(basis) = self.predictor.basis_for_old_record(index)
        {
            let distance = index as i64 - expected_index as i64;
            self.output.write(distance * 2);
            return basis;
        }
        self.output.write(NEW_RECORD);
        self.predictor.basis_for_new_record()
    }

    pub fn end_step(&mut self) {
        self.output.write(END_OF_STEP);
        self.predictor.begin_step();
        std::mem::swap(&mut self.previous_indices, &mut self.current_indices);
        self.current_indices.clear();
    }
}

#[derive(Clone)]
pub(super) struct Decoder {
    input: VarintReader,
    predictor: Predictor,
}

impl Decoder {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self {
            input: VarintReader::new(bytes),
            predictor: Predictor::default(),
        }
    }

    /// Those of the step that was last read.
    pub fn records(&self) -> impl Iterator<Item = &[i64]> {
        let step = &self.predictor.current;
        step.records.iter().map(|words| &step.words[words.clone()])
    }

    /// Reads the next step. `None` means damage.
    pub fn advance(&mut self) -> Option<()> {
        self.predictor.begin_step();
        loop {
            let basis = match self.input.read()? {
                END_OF_STEP => return Some(()),
                NEW_RECORD => self.predictor.basis_for_new_record(),
                twice_distance => {
                    let distance = isize::try_from(twice_distance / 2).ok()?;
                    let index = self.predictor.expected_index.checked_add_signed(distance)?;
                    self.predictor.basis_for_old_record(index)?
                }
            };
            self.read_record(&basis)?;
        }
    }

    fn read_record(&mut self, basis: &Basis) -> Option<()> {
        let growth = isize::try_from(self.input.read()?).ok()?;
        let length = basis.len().checked_add_signed(growth)?;
        if !self.predictor.has_room_for(length) {
            return None;
        }
        for offset in 0..length {
            let predicted = self.predictor.predict(basis, offset);
            let word = predicted.wrapping_add(self.input.read()?);
            self.predictor.push_word(basis, offset, word);
        }
        self.predictor.end_record(length);
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: RecordKey = RecordKey { kind: 1, id: 0 };

    #[test]
    fn steady_motion_costs_three_bytes_a_step() {
        let mut encoder = Encoder::default();
        let position = |step: i64| [1_000_000 + 250 * step, -40 * step, i64::MIN];
        let mut sizes = Vec::new();
        for step in 0..5 {
            encoder.add_record(KEY, &position(step)).unwrap();
            encoder.end_step();
            sizes.push(encoder.bytes().len());
        }
        assert_eq!(sizes[4] - sizes[3], 3);

        let mut decoder = Decoder::new(encoder.bytes().to_vec());
        for step in 0..5 {
            decoder.advance().unwrap();
            assert_eq!(decoder.records().collect::<Vec<_>>(), [position(step)]);
        }
        assert_eq!(decoder.advance(), None);
    }

    #[test]
    fn neither_side_takes_a_step_that_is_over_the_limits() {
        let too_long = vec![0; MOST_WORDS + 1];
        assert!(Encoder::default().add_record(KEY, &too_long).is_err());

        let mut forged = VarintWriter::default();
        forged.write(NEW_RECORD);
        forged.write(too_long.len() as i64);
        for word in too_long {
            forged.write(word);
        }
        forged.write(END_OF_STEP);
        assert_eq!(Decoder::new(forged.bytes().to_vec()).advance(), None);

        let mut forged = VarintWriter::default();
        for _ in 0..=MOST_RECORDS {
            forged.write(NEW_RECORD);
            forged.write(0);
        }
        forged.write(END_OF_STEP);
        assert_eq!(Decoder::new(forged.bytes().to_vec()).advance(), None);
    }
}
