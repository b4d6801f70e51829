//! A picture as the editor shows it: its ink, with no paper.

use super::decode::Picture;
use super::ink::evenly_lit;
use super::raster::Raster;

/// These two are of its longer side, in pixels.
const LARGEST: usize = 2048;
const SMALLEST: usize = 256;
/// Anything paler, on paper of 255, is the paper's grain.
const PALEST_MARK: u32 = 238;

impl Picture {
    /// How much ink each pixel has, from 0 to 255, at one size and then at each half of that.
    pub async fn ink_at_each_size(&self) -> Vec<Raster> {
        let grey = self
            .grey
            .shrunk(self.grey.longer_side().div_ceil(LARGEST))
            .await;
        let ink = |value: u8| (PALEST_MARK.saturating_sub(value.into()) * 255 / PALEST_MARK) as u8;
        let mut sizes = vec![evenly_lit(&grey).await.mapped(ink)];
        while let Some(last) = sizes.last().filter(|last| last.longer_side() > SMALLEST) {
            sizes.push(last.shrunk(2).await);
        }
        sizes
    }
}
