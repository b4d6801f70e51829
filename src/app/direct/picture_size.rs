//! The shape and the size of the picture that a clip is to have.

use crate::clip::Format;

pub const SHAPES: [(&str, [u32; 2]); 3] =
    [("16:9", [16, 9]), ("Square", [1, 1]), ("9:16", [9, 16])];
/// In pixels.
pub const SHORT_SIDES: [u32; 3] = [450, 720, 1080];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureSize {
    /// A width and a height, in any unit.
    pub shape: [u32; 2],
    /// In pixels. With none it is the usual one for the format.
    pub short_side: Option<u32>,
}

impl PictureSize {
    pub fn of(pixels: Option<[u32; 2]>) -> Self {
        Self {
            shape: pixels.unwrap_or(SHAPES[0].1),
            short_side: pixels.map(|[width, height]| width.min(height)),
        }
    }

    pub fn has_shape(self, [width, height]: [u32; 2]) -> bool {
        self.shape[0] * height == self.shape[1] * width
    }

    pub fn pixels(self, format: Format) -> [u32; 2] {
        let short_side = self.short_side.unwrap_or(format.usual_size()[1]);
        let unit = self.shape[0].min(self.shape[1]);
        let pixels = self.shape.map(|side| side * short_side / unit);
        match format {
            Format::Mp4 => pixels.map(|side| side.next_multiple_of(2)),
            Format::Gif | Format::Png => pixels,
        }
    }

    /// What a script says of it: nothing, if it is the usual.
    pub fn in_script(self) -> Option<[u32; 2]> {
        let is_usual = self.short_side.is_none() && self.has_shape(SHAPES[0].1);
        (!is_usual).then(|| self.pixels(Format::Png))
    }
}
