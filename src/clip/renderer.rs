//! From footage to the images of a clip.

use super::image::Image;
use super::playhead::Playhead;
use super::raster::Rasteriser;
use super::settings::{Clip, Format};
use crate::replay::Footage;
use crate::view::{self, Layout, MeshBuilder, Pointer, Viewport};
use anyhow::Result;

pub struct Renderer<'a> {
    clip: &'a Clip,
    playhead: Playhead,
    mesh_builder: MeshBuilder,
    rasteriser: Rasteriser,
}

impl<'a> Renderer<'a> {
    pub fn new(clip: &'a Clip, footage: Box<dyn Footage>) -> Self {
        Self {
            clip,
            playhead: Playhead::new(footage),
            mesh_builder: MeshBuilder::with_text_size(clip.text_size),
            rasteriser: Rasteriser::new(clip.size),
        }
    }

    /// Draws one of the clip's frames. `index` must not go down from one call to the next.
    pub async fn render(&mut self, index: u32) -> Result<&Image> {
        let clip = self.clip;
        let seconds = clip.from + clip.time_of_frame(index);
        let moment = self.playhead.moment_at(seconds).await?;

        let options = &clip.options;
        let footer_rows = if options.caption.is_empty() { 0 } else { 1 };
        let pixels = clip.size.map(|side| side as f32);
        let picture = self.mesh_builder.picture(pixels, true, |canvas| {
            let frame = &moment.frame;
            let layout = Layout::new(canvas.screen, frame, options.bare, footer_rows);
            // A GIF grows with the pixels that change.
            let mut layout = match clip.format {
                Format::Gif => layout.overview(frame),
                Format::Mp4 | Format::Png => layout.above_footer(frame),
            };
            if let Some(area) = clip.close_up {
                layout.viewport = Viewport::fitting(layout.viewport.area, area);
            }
            let pointer = Pointer::default();
            view::draw(canvas, frame, moment.lag, &layout, options, pointer);
        });
        Ok(self.rasteriser.draw(&picture))
    }
}
