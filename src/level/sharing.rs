//! A level as one line of text, to paste into a chat.
//!
//! Between its two marks is the level's file, packed with zlib, in base 64. That alphabet has no
//! character that Markdown would take for emphasis.

use super::source::Source;
use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use std::io::{Read, Write};

/// The format's number and a hyphen follow it.
const OPENING: &str = "conewatch-level-";
const FORMAT: u32 = 1;
const CLOSING: &str = "-end";
const MOST_LINE_KILOBYTES: usize = 256;
const MOST_UNPACKED_MEGABYTES: usize = 4;
const DAMAGED: &str = "this level's line is damaged; copy all of it again";

pub fn level_as_line(text: &str) -> Result<String> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    packer.write_all(text.as_bytes())?;
    let packed = STANDARD_NO_PAD.encode(packer.finish()?);
    ensure!(
        text.len() <= MOST_UNPACKED_MEGABYTES << 20 && packed.len() <= MOST_LINE_KILOBYTES << 10,
        "this level is too large for a line of text; send its file"
    );
    Ok(format!("{OPENING}{FORMAT}-{packed}{CLOSING}"))
}

/// Whether it has at least the start of one.
pub fn has_level_line(pasted: &str) -> bool {
    pasted.contains(OPENING)
}

/// The text of a level that is known to open. Words round the line do no harm, and nor do breaks in it.
pub fn level_from_line(pasted: &str) -> Result<String> {
    let Some((_, line)) = pasted.split_once(OPENING) else {
        bail!("there is no level to paste: copy a line that begins with {OPENING}");
    };
    let (format, rest) = line.split_once('-').context(DAMAGED)?;
    let format: u32 = format.parse().ok().context(DAMAGED)?;
    ensure!(
        format == FORMAT,
        "this level's line is format {format}, from a newer conewatch"
    );
    let Some((body, _)) = rest.split_once(CLOSING) else {
        bail!("this level's line has been cut short: it should finish with {CLOSING}");
    };
    let text = unpack(body)?;
    Source::parse(text.as_bytes()).context("the pasted level cannot be opened")?;
    Ok(text)
}

fn unpack(body: &str) -> Result<String> {
    let mut digits = String::new();
    // A quoted reply begins each of its lines with a mark.
    for digit in body.chars().filter(|c| !c.is_whitespace() && *c != '>') {
        digits.push(digit);
        ensure!(
            digits.len() <= MOST_LINE_KILOBYTES << 10,
            "this level's line is over the limit of {MOST_LINE_KILOBYTES} KB"
        );
    }
    let packed = STANDARD_NO_PAD.decode(digits).ok().context(DAMAGED)?;
    let most_bytes = MOST_UNPACKED_MEGABYTES << 20;
    let mut bytes = Vec::new();
    let mut unpacker = ZlibDecoder::new(&packed[..]).take(most_bytes as u64 + 1);
    unpacker.read_to_end(&mut bytes).ok().context(DAMAGED)?;
    ensure!(
        bytes.len() <= most_bytes,
        "this level's line unpacks to over the limit of {MOST_UNPACKED_MEGABYTES} MB"
    );
    String::from_utf8(bytes).ok().context(DAMAGED)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &str = include_str!("../../tests/formats/level-1.toml");
    const STORED_LINE: &str = include_str!("../../tests/formats/level-line-1.txt");

    fn refusal(pasted: &str) -> String {
        format!("{:#}", level_from_line(pasted).unwrap_err())
    }

    /// With no check of its size.
    fn line_of(bytes: &[u8]) -> String {
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(bytes).unwrap();
        let packed = STANDARD_NO_PAD.encode(packer.finish().unwrap());
        format!("conewatch-level-1-{packed}-end")
    }

    #[test]
    fn a_line_gives_back_the_very_file() {
        let line = level_as_line(LEVEL).unwrap();
        assert!(!line.contains(char::is_whitespace));
        assert_eq!(level_from_line(&line).unwrap(), LEVEL);
        assert_eq!(level_from_line(STORED_LINE).unwrap(), LEVEL);
    }

    #[test]
    fn a_line_survives_a_chat_and_a_mail() {
        let (start, rest) = STORED_LINE.trim().split_at(60);
        let pasted = format!("try this one: `{start}\r\n> {rest}` - good luck");
        assert_eq!(level_from_line(&pasted).unwrap(), LEVEL);
    }

    #[test]
    fn no_lost_or_changed_letter_gives_another_level() {
        let line = STORED_LINE.trim();
        for index in 0..line.len() {
            let before = &line[..index];
            let after = &line[index + 1..];
            for damaged in [
                format!("{before}{after}"),
                format!("{before}é{after}"),
                format!("{before}A{after}"),
            ] {
                if let Ok(text) = level_from_line(&damaged) {
                    assert_eq!(text, LEVEL, "at {index}");
                }
            }
        }
    }

    #[test]
    fn each_refusal_says_why() {
        assert!(refusal("hello").contains("no level to paste"));
        assert!(refusal(&STORED_LINE[..80]).contains("cut short"));
        assert!(refusal("conewatch-level-1-AAAA-end").contains("damaged"));
        assert!(refusal("conewatch-level-2-AAAA-end").contains("newer"));
        assert!(refusal(&line_of(b"size = 3")).contains("cannot be opened"));
        assert!(refusal(&line_of(&vec![b' '; 5 << 20])).contains("limit of 4 MB"));
        let long = format!("conewatch-level-1-{}-end", "A".repeat(300 << 10));
        assert!(refusal(&long).contains("limit of 256 KB"));
        assert!(level_as_line(&" ".repeat(5 << 20)).is_err());
    }
}
