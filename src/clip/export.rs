//! Writing a whole clip, as long work that can be cancelled.

use super::gif::GifWriter;
use super::palette::{Histogram, Palette};
use super::png::write_png;
use super::renderer::Renderer;
use super::settings::{Clip, Format};
use super::soundtrack::Soundtrack;
use crate::platform::audio::Stereo;
use crate::platform::files::Draft;
use crate::platform::{Ffmpeg, Progress, yield_now};
use crate::replay::ExportJob;
use crate::script::Reel;
use anyhow::{Context, Result, anyhow};
use std::collections::BTreeSet;

/// At most this many frames, from at most this many seconds at the start, choose a GIF's colours.
const SAMPLE_FRAMES: usize = 12;
const SAMPLE_SECONDS: u32 = 60;

impl Clip {
    pub fn job(self, reel: Reel) -> ExportJob {
        Box::new(move |draft, progress| Box::pin(self.export(reel, draft, progress)))
    }

    /// Writes the clip into `draft`. Memory does not grow with its length.
    ///
    /// It yields after each frame. Dropping it stops any encoder, and then deletes the draft.
    pub async fn export(self, reel: Reel, mut draft: Draft, progress: Progress) -> Result<Draft> {
        match self.format {
            Format::Gif => export_gif(&self, &reel, &mut draft, &progress).await?,
            Format::Mp4 => export_mp4(&self, &reel, &draft, &progress).await?,
            Format::Png => export_png(&self, &reel, &mut draft, &progress).await?,
        }
        Ok(draft)
    }
}

async fn export_png(
    clip: &Clip,
    reel: &Reel,
    draft: &mut Draft,
    progress: &Progress,
) -> Result<()> {
    let mut renderer = Renderer::new(clip, reel).await?;
    let image = renderer.render(0).await?;
    write_png(image, draft.writer()).with_context(|| draft.failed())?;
    end_frame(clip, 0, progress).await;
    Ok(())
}

async fn export_mp4(clip: &Clip, reel: &Reel, draft: &Draft, progress: &Progress) -> Result<()> {
    if !clip.has_sound {
        return encode_video(clip, reel, draft, progress).await;
    }
    let silent = draft.scratch()?;
    encode_video(clip, reel, &silent, progress).await?;
    let mut ffmpeg = Ffmpeg::for_sound(silent.temporary_path(), draft.temporary_path())?;
    let mut soundtrack = Soundtrack::new(clip, reel).await?;
    while let Some(samples) = soundtrack.next_samples().await? {
        ffmpeg.feed(&as_bytes(&samples)).await?;
        yield_now().await;
    }
    ffmpeg.finish().await
}

async fn encode_video(clip: &Clip, reel: &Reel, draft: &Draft, progress: &Progress) -> Result<()> {
    let mut ffmpeg = Ffmpeg::for_video(draft.temporary_path(), clip.size, clip.fps)?;
    let mut renderer = Renderer::new(clip, reel).await?;
    for index in 0..clip.frame_count() {
        let image = renderer.render(index).await?;
        ffmpeg.feed(image.bytes()).await?;
        end_frame(clip, index, progress).await;
    }
    ffmpeg.finish().await
}

fn as_bytes(samples: &[Stereo]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for sample in samples {
        bytes.extend(sample.left.to_le_bytes());
        bytes.extend(sample.right.to_le_bytes());
    }
    bytes
}

async fn export_gif(
    clip: &Clip,
    reel: &Reel,
    draft: &mut Draft,
    progress: &Progress,
) -> Result<()> {
    // The encoder's errors repeat their causes, so only their own words are kept.
    let cannot_write = draft.failed();
    let failed = |error: gif::EncodingError| anyhow!("{cannot_write}: {error}");

    let palette = choose_palette(clip, reel).await?;
    let mut gif = GifWriter::new(clip, palette, draft.writer()).map_err(failed)?;
    let mut renderer = Renderer::new(clip, reel).await?;
    for index in 0..clip.frame_count() {
        let image = renderer.render(index).await?;
        gif.add_frame(index, image).map_err(failed)?;
        end_frame(clip, index, progress).await;
    }
    gif.finish().map_err(failed)
}

async fn choose_palette(clip: &Clip, reel: &Reel) -> Result<Palette> {
    let mut renderer = Renderer::new(clip, reel).await?;
    let mut histogram = Histogram::default();
    for index in frames_to_sample(clip, reel) {
        histogram.add(renderer.render(index).await?);
        yield_now().await;
    }
    Ok(Palette::fitting(histogram))
}

/// In order. Each take of a reel that has several gets one, since each has its own colours.
fn frames_to_sample(clip: &Clip, reel: &Reel) -> BTreeSet<u32> {
    let frames = clip.frame_count().min(SAMPLE_SECONDS * clip.fps);
    let stride = frames as usize / SAMPLE_FRAMES + 1;
    let mut indices: BTreeSet<u32> = (0..frames).step_by(stride).collect();
    if reel.takes.len() == 1 {
        return indices;
    }
    let mut start = -clip.from;
    for take in &reel.takes {
        let length = take.shot.schedule().length();
        let middle = (start + length / 2.0) * f64::from(clip.fps);
        indices.insert((middle as u32).min(clip.frame_count() - 1));
        start += length;
    }
    indices
}

async fn end_frame(clip: &Clip, index: u32, progress: &Progress) {
    progress.set(f64::from(index + 1) / f64::from(clip.frame_count()));
    yield_now().await;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::{Floor, Frame, Ground};
    use crate::geometry::xy;
    use crate::platform::run_to_end;
    use crate::replay::Footage;
    use crate::script::{Shot, Take};
    use crate::view::Options;
    use std::ops::RangeInclusive;
    use std::path::Path;
    use std::pin::Pin;
    use std::sync::{Arc, Mutex};
    use std::task::{self, Waker};

    /// An empty room for ever, which notes each step that is read.
    #[derive(Clone, Default)]
    struct EmptyRoom {
        steps_read: Arc<Mutex<Vec<u32>>>,
    }

    impl EmptyRoom {
        fn steps_read(&self) -> Vec<u32> {
            self.steps_read.lock().unwrap().clone()
        }
    }

    impl Footage for EmptyRoom {
        fn steps(&self) -> RangeInclusive<u32> {
            0..=u32::MAX
        }

        fn frame(&mut self, step: u32) -> Result<Frame> {
            self.steps_read.lock().unwrap().push(step);
            Ok(Frame {
                floor: Floor::new(xy(16.0, 9.0), Ground::Room),
                ..Frame::default()
            })
        }

        fn copy(&self) -> Box<dyn Footage> {
            Box::new(self.clone())
        }
    }

    type Export = Pin<Box<dyn Future<Output = Result<Draft>>>>;

    fn small_clip(format: Format, from: f64, seconds: f64) -> Clip {
        let mut clip = Clip::new(format, from, seconds, Options::default());
        clip.size = [64, 36];
        clip
    }

    fn start(clip: Clip, footage: &EmptyRoom, folder: &Path, progress: &Progress) -> Export {
        let draft = Draft::new(&folder.join("clip")).unwrap();
        let shot = Shot::plain(0.0, clip.from + clip.seconds);
        let reel = Take::new(shot, footage.clone(), None).into();
        Box::pin(clip.export(reel, draft, progress.clone()))
    }

    fn run_one_slice(export: &mut Export) {
        let mut context = task::Context::from_waker(Waker::noop());
        assert!(export.as_mut().poll(&mut context).is_pending());
    }

    #[test]
    fn an_export_goes_a_frame_at_a_time_and_leaves_no_file_if_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let progress = Progress::default();
        let four_frames = small_clip(Format::Gif, 0.0, 0.16);
        let mut export = start(four_frames, &EmptyRoom::default(), folder.path(), &progress);
        while progress.fraction() == 0.0 {
            run_one_slice(&mut export);
        }
        assert_eq!(progress.fraction(), 0.25);
        run_one_slice(&mut export);
        assert_eq!(progress.fraction(), 0.5);

        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        drop(export);
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }

    #[test]
    fn a_far_seek_yields_on_the_way() {
        let folder = tempfile::tempdir().unwrap();
        let footage = EmptyRoom::default();
        let clip = small_clip(Format::Png, 3000.0, 1.0);
        let mut export = start(clip, &footage, folder.path(), &Progress::default());
        run_one_slice(&mut export);
        run_one_slice(&mut export);
        assert_eq!(footage.steps_read(), [600, 1200]);
    }

    #[test]
    fn each_pass_reads_each_step_once_and_in_order() {
        let folder = tempfile::tempdir().unwrap();
        let footage = EmptyRoom::default();
        // Its frames fall at steps 0, 1.2, 2.4 and 3.6.
        let mut clip = small_clip(Format::Gif, 0.0, 0.08);
        clip.fps = 50;
        run_to_end(start(clip, &footage, folder.path(), &Progress::default())).unwrap();
        // Once for the palette, and once for the frames.
        assert_eq!(footage.steps_read(), [0, 1, 2, 3, 4].repeat(2));
    }
}
