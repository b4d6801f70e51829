//! Whole numbers as bytes, with small ones and runs of zeros the shortest.
//!
//! Each is a zigzag varint: 0, -1, 1, -2 become 0, 1, 2, 3, which go seven bits to a byte. A zero
//! is followed by how many more zeros there are.

#[derive(Default)]
pub(super) struct VarintWriter {
    bytes: Vec<u8>,
    /// A run of zeros that is yet to be written.
    zeros: u64,
}

impl VarintWriter {
    /// All that has been written, up to the last number that is not zero.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn write(&mut self, number: i64) {
        if number == 0 {
            self.zeros += 1;
            return;
        }
        if self.zeros > 0 {
            self.write_unsigned(0);
            self.write_unsigned(self.zeros - 1);
            self.zeros = 0;
        }
        self.write_unsigned(((number << 1) ^ (number >> 63)) as u64);
    }

    fn write_unsigned(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }
}

#[derive(Clone)]
pub(super) struct VarintReader {
    bytes: Vec<u8>,
    bytes_read: usize,
    /// What is left of a run of zeros.
    zeros: u64,
}

impl VarintReader {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self {
            bytes,
            bytes_read: 0,
            zeros: 0,
        }
    }

    /// `None` if the bytes have run out, or are damaged.
    pub fn read(&mut self) -> Option<i64> {
        if self.zeros > 0 {
            self.zeros -= 1;
            return Some(0);
        }
        let zigzag = self.read_unsigned()?;
        if zigzag == 0 {
            self.zeros = self.read_unsigned()?;
        }
        Some((zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
    }

    fn read_unsigned(&mut self) -> Option<u64> {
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
