//! PGM, in which robots keep their maps: binary (P5) or text (P2).

use super::raster::Raster;
use anyhow::{Context, Result, ensure};

const CUT_SHORT: &str = "the PGM is damaged: it has too few pixels";

pub struct Header<'a> {
    pub width: usize,
    pub height: usize,
    white: usize,
    is_text: bool,
    /// All that follows its last number.
    rest: &'a [u8],
}

impl<'a> Header<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut rest = bytes.get(2..).unwrap_or_default();
        let mut number = |what| {
            next_number(&mut rest)
                .with_context(|| format!("the PGM is damaged: it gives no {what}"))
        };
        let width = number("width")?;
        let height = number("height")?;
        let white = number("value for white")?;
        ensure!(
            (1..=usize::from(u16::MAX)).contains(&white),
            "the PGM is damaged: its value for white is {white}"
        );
        Ok(Self {
            width,
            height,
            white,
            is_text: bytes.starts_with(b"P2"),
            rest,
        })
    }

    pub fn pixels(&self) -> Result<Raster> {
        let count = self.width * self.height;
        let grey = |sample: usize| (sample.min(self.white) * 255 / self.white) as u8;
        let mut pixels = Vec::new();
        if self.is_text {
            let mut rest = self.rest;
            for _ in 0..count {
                pixels.push(grey(next_number(&mut rest).context(CUT_SHORT)?));
            }
        } else if self.white <= usize::from(u8::MAX) {
            let samples = self.binary(count)?;
            pixels.extend(samples.iter().map(|sample| grey(usize::from(*sample))));
        } else {
            let (samples, _) = self.binary(2 * count)?.as_chunks();
            pixels.extend(
                samples
                    .iter()
                    .map(|pair| grey(u16::from_be_bytes(*pair).into())),
            );
        }
        Ok(Raster {
            width: self.width,
            height: self.height,
            pixels,
        })
    }

    /// One space follows the header, or else Windows' two bytes for a new line.
    fn binary(&self, length: usize) -> Result<&[u8]> {
        let has_crlf = self.rest.starts_with(b"\r\n") && self.rest.len() == length + 2;
        let start = if has_crlf { 2 } else { 1 };
        self.rest.get(start..start + length).context(CUT_SHORT)
    }
}

/// Takes a number from the front of `rest`, with any spaces and comments before it.
fn next_number(rest: &mut &[u8]) -> Option<usize> {
    *rest = rest.trim_ascii_start();
    while rest.starts_with(b"#") {
        let line_end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'))?;
        *rest = rest[line_end..].trim_ascii_start();
    }
    let length = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, after) = rest.split_at(length);
    *rest = after;
    str::from_utf8(digits).ok()?.parse().ok()
}
