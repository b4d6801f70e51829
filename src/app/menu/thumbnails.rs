//! The pictures on the level cards, made one at a time in the background.

use super::shelf::{LevelSource, ShelfLevel};
use crate::clip::Thumbnailer;
use crate::frame::Ground;
use crate::geometry::{Rect, xy};
use crate::platform::{Job, JobState, yield_now};
use crate::replay::Demo;
use crate::time::TICK_RATE;
use crate::view::Texture;
use std::collections::BTreeMap;
use std::sync::Arc;

/// In pixels: half as many again as a card has in a window of the usual size.
const SIZE: [u32; 2] = [288, 162];
/// A scene that is not a level is played for so many ticks first, so that it has something to show.
const WARM_UP_TICKS: u32 = 3 * TICK_RATE / 2;

#[derive(Default)]
pub struct Thumbnails {
    /// By the level's name. `None` if it could not be made.
    made: BTreeMap<String, Option<Arc<Texture>>>,
    running: Option<RunningJob>,
}

struct RunningJob {
    name: String,
    job: Job<Option<Arc<Texture>>>,
}

impl Thumbnails {
    pub fn get(&self, level: &ShelfLevel) -> Option<&Arc<Texture>> {
        self.made.get(&level.name)?.as_ref()
    }

    /// Works toward having all of these, in this order.
    pub fn update<'a>(&mut self, mut wanted: impl Iterator<Item = &'a ShelfLevel>) {
        if let Some(running) = &mut self.running {
            let picture = match running.job.poll() {
                JobState::Running => return,
                JobState::Done(picture) => picture,
                JobState::Cancelled | JobState::Failed => None,
            };
            self.made.insert(running.name.clone(), picture);
        }
        let next = wanted.find(|level| !self.made.contains_key(&level.name));
        self.running = next.map(|level| RunningJob {
            name: level.name.clone(),
            job: Job::start(render(level.source.clone())),
        });
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }
}

async fn render(source: LevelSource) -> Option<Arc<Texture>> {
    let setup = source.setup().await?;
    let mut demo = Demo::new(setup.build().ok()?);
    if !setup.has_level() {
        for _ in 0..WARM_UP_TICKS {
            demo.advance_with(None);
            yield_now().await;
        }
    }
    let mut frame = demo.scene.frame();
    frame.handles.clear();
    if frame.floor.ground != Ground::Paper {
        frame.floor.focus = cropped_to_fill(frame.floor.focus);
    }
    Some(Thumbnailer::new().render(&frame, SIZE))
}

/// The middle of a floor, in the shape of a thumbnail and clear of its outer walls.
fn cropped_to_fill(floor: Rect) -> Rect {
    let shape = xy(SIZE[0].into(), SIZE[1].into());
    let scale = (floor.size() / shape).min_element();
    Rect::around(floor.center(), shape * scale * 0.92)
}
