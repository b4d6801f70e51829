//! A layer's tiles, out of each of Tiled's encodings.

use super::model::{Data, Layer};
use crate::text::quoted;
use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use flate2::read::{GzDecoder, ZlibDecoder};
use glam::IVec2;
use ruzstd::decoding::StreamingDecoder;
use std::io::Read;

const BYTES_A_TILE: usize = 4;

/// A tile's number among all of a map's tilesets, with its flips in the top bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gid(pub u32);

impl Gid {
    /// 0 is no tile. The fourth flag is for hexagonal maps, but may be left on in any.
    pub fn number(self) -> u32 {
        self.0 & 0x0FFF_FFFF
    }

    pub fn flips_x(self) -> bool {
        self.0 & 0x8000_0000 != 0
    }

    pub fn flips_y(self) -> bool {
        self.0 & 0x4000_0000 != 0
    }

    /// This comes before the other two.
    pub fn swaps_axes(self) -> bool {
        self.0 & 0x2000_0000 != 0
    }
}

/// A rectangle of a layer's tiles, still packed: all of them, or one chunk.
pub struct Block<'a> {
    /// In tiles.
    pub corner: IVec2,
    pub width: usize,
    height: usize,
    data: &'a Data,
    layer: &'a Layer,
}

impl<'a> Block<'a> {
    pub fn all_of(layer: &'a Layer) -> Vec<Self> {
        let block = |corner, width: u32, height: u32, data| Self {
            corner,
            width: width as usize,
            height: height as usize,
            data,
            layer,
        };
        let mut blocks = Vec::new();
        for chunk in &layer.chunks {
            let corner = IVec2::new(chunk.x, chunk.y);
            blocks.push(block(corner, chunk.width, chunk.height, &chunk.data));
        }
        if let Some(data) = &layer.data {
            blocks.push(block(IVec2::ZERO, layer.width, layer.height, data));
        }
        blocks.retain(|block| block.tile_count() > 0);
        blocks
    }

    pub fn tile_count(&self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// An infinite map writes a layer with no tiles as data with nothing in it.
    pub fn is_blank(&self) -> bool {
        match self.data {
            Data::Numbers(numbers) => numbers.is_empty(),
            Data::Text(text) => text.trim().is_empty(),
        }
    }

    /// Row by row, from the top.
    pub fn unpack(&self) -> Result<Vec<Gid>> {
        let gids: Vec<Gid> = match (self.data, self.layer.encoding.as_str()) {
            (Data::Numbers(numbers), _) => numbers.iter().copied().map(Gid).collect(),
            (Data::Text(text), "csv") => from_csv(text)?,
            (Data::Text(text), "base64") => self.decode_base64(text)?,
            (Data::Text(_), other) => {
                bail!("its encoding, {}, is not csv or base64", quoted(other))
            }
        };
        let Self { width, height, .. } = self;
        ensure!(
            gids.len() == self.tile_count(),
            "it has {} tiles, where {width} × {height} are needed",
            gids.len()
        );
        Ok(gids)
    }

    fn decode_base64(&self, text: &str) -> Result<Vec<Gid>> {
        let letters: String = text.split_whitespace().collect();
        let packed = STANDARD_PAD_INDIFFERENT
            .decode(letters)
            .map_err(|error| anyhow!("its data is not Base64: {error}"))?;
        let compression = self.layer.compression.as_str();
        let damaged = || format!("its {compression} data is damaged");
        let reader: Box<dyn Read> = match compression {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(GzDecoder::new(&packed[..])),
            "zstd" => Box::new(StreamingDecoder::new(&packed[..]).with_context(damaged)?),
            other => bail!(
                "its compression, {}, is not zlib, gzip or zstd",
                quoted(other)
            ),
        };
        let most_bytes = self.tile_count() * BYTES_A_TILE;
        let mut bytes = Vec::new();
        let mut limited = reader.take(most_bytes as u64 + 1);
        limited.read_to_end(&mut bytes).with_context(damaged)?;
        let Self { width, height, .. } = self;
        ensure!(
            bytes.len() <= most_bytes,
            "its data unpacks past the limit of {most_bytes} bytes for {width} × {height} tiles"
        );
        let (words, _) = bytes.as_chunks::<BYTES_A_TILE>();
        Ok(words
            .iter()
            .map(|word| Gid(u32::from_le_bytes(*word)))
            .collect())
    }
}

fn from_csv(text: &str) -> Result<Vec<Gid>> {
    let fields = text.split(|letter: char| letter == ',' || letter.is_whitespace());
    let mut gids = Vec::new();
    for field in fields.filter(|field| !field.is_empty()) {
        let Ok(number) = field.parse() else {
            bail!("{} is not a tile's number", quoted(field));
        };
        gids.push(Gid(number));
    }
    Ok(gids)
}
