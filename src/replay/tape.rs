//! Squeezing a run of frames. Each part of a frame is predicted to go on changing as it last did,
//! and only the errors, nearly all zero, are written.

use super::schema::Parts;
use super::wire::Wire;
use rustc_hash::FxHashMap;

/// In one step. The largest scene, 100,000 bodies, needs under a million.
const MOST_WORDS: usize = 4 << 20;

/// One step's words, cut into parts, with how each word last changed.
#[derive(Clone, Default)]
pub(super) struct Step {
    pub words: Vec<i64>,
    trends: Vec<i64>,
    ends: Vec<usize>,
}

impl Step {
    /// A part's words and trends; none for a part that is not there.
    fn part(&self, place: usize) -> (&[i64], &[i64]) {
        let range = self.ends.get(place).map_or(0..0, |&end| {
            place.checked_sub(1).map_or(0, |before| self.ends[before])..end
        });
        (&self.words[range.clone()], &self.trends[range])
    }

    fn push(&mut self, word: i64, before: Option<&i64>) {
        self.words.push(word);
        self.trends
            .push(before.map_or(0, |before| word.wrapping_sub(*before)));
    }
}

fn predicted((words, trends): (&[i64], &[i64]), place: usize) -> i64 {
    words
        .get(place)
        .map_or(0, |word| word.wrapping_add(trends[place]))
}

#[derive(Default)]
pub(super) struct Encoder {
    pub bytes: Vec<u8>,
    zeros: u64,
    steps: [Step; 2],
    keys: [FxHashMap<[u32; 3], usize>; 2],
    expected_source: usize,
    scratch: Vec<i64>,
}

impl Encoder {
    fn varint(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    /// A run of zeros is a zero and then how many more.
    fn write(&mut self, number: i64) {
        if number == 0 {
            self.zeros += 1;
        } else {
            self.flush_zeros();
            self.varint(((number << 1) ^ (number >> 63)) as u64);
        }
    }

    fn flush_zeros(&mut self) {
        if let Some(more) = std::mem::take(&mut self.zeros).checked_sub(1) {
            self.varint(0);
            self.varint(more);
        }
    }

    pub fn end_step(&mut self) {
        self.write(END);
        self.steps = [std::mem::take(&mut self.steps[1]), Step::default()];
        self.keys.swap(0, 1);
        self.keys[1].clear();
        self.expected_source = 0;
    }
}

/// What begins a part: the end of the step, a new part, or else twice how far its earlier self is
/// from the one expected.
const END: i64 = 1;
const NEW: i64 = -1;

impl Parts for Encoder {
    fn part(&mut self, key: [u32; 3], value: &impl Wire) {
        let (mut words, before) = (
            std::mem::take(&mut self.scratch),
            std::mem::take(&mut self.steps[0]),
        );
        value.put(&mut words);
        let source = self.keys[0].get(&key).copied();
        self.write(source.map_or(NEW, |source| {
            (source as i64 - self.expected_source as i64) * 2
        }));
        self.expected_source = source.map_or(self.expected_source, |source| source + 1);
        let earlier = before.part(source.unwrap_or(usize::MAX));
        self.write(words.len() as i64 - earlier.0.len() as i64);
        for (place, word) in words.drain(..).enumerate() {
            self.write(word.wrapping_sub(predicted(earlier, place)));
            self.steps[1].push(word, earlier.0.get(place));
        }
        self.keys[1].insert(key, self.steps[1].ends.len());
        let end = self.steps[1].words.len();
        self.steps[1].ends.push(end);
        (self.scratch, self.steps[0]) = (words, before);
    }
}

#[derive(Clone, Default)]
pub(super) struct Decoder {
    bytes: Vec<u8>,
    read: usize,
    zeros: u64,
    pub step: Step,
}

impl Decoder {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self {
            bytes,
            ..Self::default()
        }
    }

    fn varint(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = *self.bytes.get(self.read)?;
            self.read += 1;
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn number(&mut self) -> Option<i64> {
        if self.zeros > 0 {
            self.zeros -= 1;
            return Some(0);
        }
        let number = self.varint()?;
        if number == 0 {
            self.zeros = self.varint()?;
        }
        Some((number >> 1) as i64 ^ -((number & 1) as i64))
    }

    /// Reads the next step into `self.step`. `None` means damage.
    pub fn advance(&mut self) -> Option<()> {
        let (before, mut expected_source) = (std::mem::take(&mut self.step), 0_usize);
        loop {
            let source = match self.number()? {
                END => return Some(()),
                NEW => usize::MAX,
                away => {
                    expected_source = expected_source
                        .checked_add_signed(isize::try_from(away / 2).ok()?)?
                        .checked_add(1)?;
                    expected_source - 1
                }
            };
            let earlier = before.part(source);
            let length = earlier
                .0
                .len()
                .checked_add_signed(isize::try_from(self.number()?).ok()?)?;
            if length == 0 || length > MOST_WORDS - self.step.words.len() {
                return None;
            }
            for place in 0..length {
                let word = self.number()?.wrapping_add(predicted(earlier, place));
                self.step.push(word, earlier.0.get(place));
            }
            self.step.ends.push(self.step.words.len());
        }
    }
}
