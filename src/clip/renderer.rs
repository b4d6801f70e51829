//! From a reel to the images of a clip.

use super::image::Image;
use super::raster::Rasteriser;
use super::settings::Clip;
use crate::script::{Director, Reel};
use crate::view::MeshBuilder;
use anyhow::Result;

pub struct Renderer<'a> {
    clip: &'a Clip,
    director: Director,
    mesh_builder: MeshBuilder,
    rasteriser: Rasteriser,
}

impl<'a> Renderer<'a> {
    pub async fn new(clip: &'a Clip, reel: &Reel) -> Result<Self> {
        Ok(Self {
            clip,
            director: clip.director(reel).await?,
            mesh_builder: MeshBuilder::for_clips(clip.text_size),
            rasteriser: Rasteriser::new(clip.size),
        })
    }

    /// Draws one of the clip's frames. `index` must not go down from one call to the next.
    pub async fn render(&mut self, index: u32) -> Result<&Image> {
        let clip = self.clip;
        let time = clip.from + clip.time_of_frame(index);
        let still = self.director.still_at(time, clip.screen()).await?;
        let pixels = clip.size.map(|side| side as f32);
        let picture = self
            .mesh_builder
            .picture(pixels, true, |canvas| still.draw(canvas));
        Ok(self.rasteriser.draw(&picture))
    }
}
