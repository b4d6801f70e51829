//! From a reel to the images of a clip.

use super::image::Image;
use super::raster::Rasteriser;
use super::settings::Clip;
use crate::script::{Director, Reel};
use crate::view::MeshBuilder;
use anyhow::Result;

/// The view follows the action for so many steps of so many seconds before the clip begins. It is
/// then where it would be in a longer clip.
const LEAD_IN_STEPS: u32 = 30;
const LEAD_IN_STEP: f64 = 0.1;

pub struct Renderer<'a> {
    clip: &'a Clip,
    director: Director,
    mesh_builder: MeshBuilder,
    rasteriser: Rasteriser,
}

impl<'a> Renderer<'a> {
    pub async fn new(clip: &'a Clip, reel: &Reel) -> Result<Self> {
        let mut director = clip.director(reel).await?;
        let (screen, _) = clip.screen();
        for steps_left in (1..=LEAD_IN_STEPS).rev() {
            let time = clip.from - LEAD_IN_STEP * f64::from(steps_left);
            if time >= 0.0 {
                director.still_at(time, screen).await?;
            }
        }
        Ok(Self {
            clip,
            director,
            mesh_builder: MeshBuilder::with_text_size(clip.text_size),
            rasteriser: Rasteriser::new(clip.size),
        })
    }

    /// Draws one of the clip's frames. `index` must not go down from one call to the next.
    pub async fn render(&mut self, index: u32) -> Result<&Image> {
        let clip = self.clip;
        let time = clip.from + clip.time_of_frame(index);
        let (screen, scale) = clip.screen();
        let still = self.director.still_at(time, screen).await?;
        let picture = self
            .mesh_builder
            .picture_of(screen, scale, true, |canvas| still.draw(canvas));
        Ok(self.rasteriser.draw(&picture))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Entry;
    use crate::clip::settings::Format;
    use crate::geometry::Rect;
    use crate::platform::run_to_end;
    use crate::replay::Demo;
    use crate::script::{Shot, Take};
    use crate::view::Options;

    /// At a time when the sandbox's pilot is between two drags, in a clip that began at `from`.
    async fn part_shown_at_four_seconds(format: Format, from: f64) -> Rect {
        let scene = Entry::find("sandbox").unwrap().setup(1).build().unwrap();
        let take = Take::new(Shot::plain(0.0, 5.0), Demo::new(scene), None);
        let mut clip = Clip::new(format, from, 5.0 - from, Options::default());
        clip.size = [180, 320];
        let mut director = Renderer::new(&clip, &take.into()).await.unwrap().director;
        let mut shown = Rect::default();
        for index in (from * 60.0) as u32..=240 {
            let still = director.still_at(f64::from(index) / 60.0, clip.screen().0);
            shown = still.await.unwrap().layout.viewport.visible();
        }
        shown
    }

    #[test]
    fn a_png_is_framed_as_that_moment_of_a_longer_clip() {
        let in_png = run_to_end(part_shown_at_four_seconds(Format::Png, 4.0));
        let in_clip = run_to_end(part_shown_at_four_seconds(Format::Mp4, 0.0));
        assert!(in_png.min().distance(in_clip.min()) < 0.5);
        assert!(in_png.max().distance(in_clip.max()) < 0.5);
    }
}
