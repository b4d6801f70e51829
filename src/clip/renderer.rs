//! From footage to the images of a clip.

use super::image::Image;
use super::playhead::Playhead;
use super::raster::Rasteriser;
use super::settings::{Clip, Format};
use crate::replay::Footage;
use crate::view::{self, Follower, MeshBuilder, Panning, Pointer, Viewport};
use anyhow::Result;

pub struct Renderer<'a> {
    clip: &'a Clip,
    playhead: Playhead,
    follower: Follower,
    /// The time of the latest frame, in seconds of the footage.
    latest: f64,
    mesh_builder: MeshBuilder,
    rasteriser: Rasteriser,
}

impl<'a> Renderer<'a> {
    pub fn new(clip: &'a Clip, footage: Box<dyn Footage>) -> Self {
        let panning = match clip.format {
            Format::Gif => Panning::Seldom,
            Format::Mp4 | Format::Png => Panning::Smooth,
        };
        Self {
            clip,
            playhead: Playhead::new(footage),
            follower: Follower::new(panning),
            latest: clip.from,
            mesh_builder: MeshBuilder::for_clips(clip.text_size),
            rasteriser: Rasteriser::new(clip.size),
        }
    }

    /// Draws one of the clip's frames. `index` must not go down from one call to the next.
    pub async fn render(&mut self, index: u32) -> Result<&Image> {
        let clip = self.clip;
        let seconds = clip.from + clip.time_of_frame(index);
        let moment = self.playhead.moment_at(seconds).await?;

        let options = &clip.options;
        let elapsed = seconds - self.latest;
        self.latest = seconds;
        let follower = &mut self.follower;
        let pixels = clip.size.map(|side| side as f32);
        let picture = self.mesh_builder.picture(pixels, true, |canvas| {
            let frame = &moment.frame;
            let mut layout = follower.layout(canvas.screen, frame, options.bare, elapsed);
            if let Some(area) = clip.close_up {
                layout.viewport = Viewport::fitting(layout.viewport.area, area);
            }
            let pointer = Pointer::default();
            view::draw(canvas, frame, moment.lag, &layout, options, pointer);
        });
        Ok(self.rasteriser.draw(&picture))
    }
}
