//! Reading the picture in the background, and again whenever it changes.

use crate::import::Picture;
use crate::platform::files::{self, Stamp};
use crate::platform::{Job, JobState, log};
use crate::view::{Color32, Mipmap, Texture};
use anyhow::Result;
use std::path::PathBuf;
use std::sync::Arc;

pub struct Loaded {
    /// Its ink, in white.
    pub textures: Arc<Mipmap>,
    /// Its height over its width.
    pub aspect: f64,
}

#[derive(Default)]
pub enum Loading {
    #[default]
    NoPicture,
    Running(Job<Result<Loaded>>),
    Done(Loaded),
    /// With the reason.
    Failed(String),
}

#[derive(Default)]
pub struct Loader {
    /// What `state` is about.
    file: Option<(PathBuf, Option<Stamp>)>,
    pub state: Loading,
}

impl Loader {
    /// Call it every frame, with the picture that the level names.
    pub fn update(&mut self, path: Option<PathBuf>) {
        let stamp = path.as_deref().and_then(files::stamp);
        let file = path.map(|path| (path, stamp));
        if file != self.file {
            self.state = match &file {
                Some((path, _)) => Loading::Running(Job::start(load(path.clone()))),
                None => Loading::NoPicture,
            };
            self.file = file;
        }
        let Loading::Running(job) = &mut self.state else {
            return;
        };
        self.state = match job.poll() {
            JobState::Running => return,
            JobState::Done(Ok(loaded)) => Loading::Done(loaded),
            JobState::Done(Err(error)) => Loading::Failed(format!("{error:#}")),
            JobState::Cancelled | JobState::Failed => {
                Loading::Failed("it cannot be read".to_owned())
            }
        };
        let word = if self.loaded().is_some() {
            "shown"
        } else {
            "not shown"
        };
        log::line(format_args!("underlay {word}"));
    }

    pub fn loaded(&self) -> Option<&Loaded> {
        match &self.state {
            Loading::Done(loaded) => Some(loaded),
            _ => None,
        }
    }
}

async fn load(path: PathBuf) -> Result<Loaded> {
    let picture = Picture::load(&path).await?;
    let mut textures = Vec::new();
    for ink in picture.ink_at_each_size().await {
        textures.push(Texture {
            size: [ink.width, ink.height],
            pixels: ink
                .pixels
                .into_iter()
                .map(|ink| Color32::from_rgba_premultiplied(ink, ink, ink, ink))
                .collect(),
        });
    }
    Ok(Loaded {
        textures: Arc::new(Mipmap::of_sizes(textures)),
        aspect: picture.aspect(),
    })
}
