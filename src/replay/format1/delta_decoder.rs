//! From a block's bytes to each step's words.
//!
//! A step is cut into parts. Each part is predicted to go on changing as it last did, and the bytes
//! hold only the errors.

/// In one step.
const MOST_WORDS: usize = 4 << 20;

// A part begins with one of these, or else with twice how far its earlier self is from the one
// expected.
const END_OF_STEP: i64 = 1;
const NEW_PART: i64 = -1;

#[derive(Clone, Default)]
struct Step {
    words: Vec<i64>,
    /// How each word last changed.
    trends: Vec<i64>,
    part_ends: Vec<usize>,
}

#[derive(Default)]
struct Part<'a> {
    words: &'a [i64],
    trends: &'a [i64],
}

impl Step {
    fn part(&self, index: usize) -> Option<Part<'_>> {
        let end = *self.part_ends.get(index)?;
        let start = match index {
            0 => 0,
            _ => self.part_ends[index - 1],
        };
        Some(Part {
            words: &self.words[start..end],
            trends: &self.trends[start..end],
        })
    }
}

#[derive(Clone, Default)]
pub(super) struct Decoder {
    bytes: Vec<u8>,
    bytes_read: usize,
    /// What is left of a run of zeros.
    zeros: u64,
    step: Step,
}

impl Decoder {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self {
            bytes,
            ..Self::default()
        }
    }

    /// Those of the step that was last read.
    pub fn words(&self) -> &[i64] {
        &self.step.words
    }

    /// Reads the next step. `None` means damage.
    pub fn advance(&mut self) -> Option<()> {
        let previous = std::mem::take(&mut self.step);
        let mut expected_index = 0_usize;
        loop {
            let earlier = match self.number()? {
                END_OF_STEP => return Some(()),
                NEW_PART => Part::default(),
                twice_offset => {
                    let offset = isize::try_from(twice_offset / 2).ok()?;
                    let index = expected_index.checked_add_signed(offset)?;
                    expected_index = index.checked_add(1)?;
                    previous.part(index)?
                }
            };
            self.read_part(&earlier)?;
        }
    }

    fn read_part(&mut self, earlier: &Part) -> Option<()> {
        let growth = isize::try_from(self.number()?).ok()?;
        let length = earlier.words.len().checked_add_signed(growth)?;
        if length == 0 || length > MOST_WORDS - self.step.words.len() {
            return None;
        }
        for index in 0..length {
            let error = self.number()?;
            if let Some(earlier_word) = earlier.words.get(index) {
                let trend = earlier.trends[index].wrapping_add(error);
                self.step.words.push(earlier_word.wrapping_add(trend));
                self.step.trends.push(trend);
            } else {
                self.step.words.push(error);
                self.step.trends.push(0);
            }
        }
        self.step.part_ends.push(self.step.words.len());
        Some(())
    }

    /// A zigzag varint. A zero is followed by how many more there are.
    fn number(&mut self) -> Option<i64> {
        if self.zeros > 0 {
            self.zeros -= 1;
            return Some(0);
        }
        let zigzag = self.varint()?;
        if zigzag == 0 {
            self.zeros = self.varint()?;
        }
        Some((zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
    }

    fn varint(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = *self.bytes.get(self.bytes_read)?;
            self.bytes_read += 1;
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }
}
