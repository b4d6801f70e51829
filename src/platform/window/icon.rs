//! The window's icon.

use macroquad::miniquad::conf::Icon;

const SMALL: &[u8] = include_bytes!("../../../assets/icon/16.png");
const MEDIUM: &[u8] = include_bytes!("../../../assets/icon/32.png");
const BIG: &[u8] = include_bytes!("../../../assets/icon/64.png");

pub fn for_window() -> Option<Icon> {
    Some(Icon {
        small: rgba(SMALL)?,
        medium: rgba(MEDIUM)?,
        big: rgba(BIG)?,
    })
}

fn rgba<const BYTES: usize>(file: &[u8]) -> Option<[u8; BYTES]> {
    let mut pixels = [0; BYTES];
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let frame = reader.next_frame(&mut pixels).ok()?;
    (frame.buffer_size() == BYTES).then_some(pixels)
}
