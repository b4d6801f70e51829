//! From a file to the text of a level.

use super::open_floor::place_start_and_exit;
use super::picture::{self, MOST_MEGABYTES, Picture};
use super::tiled;
use crate::level::{Level, MOST_WALLS, Source, Underlay};
use crate::platform::{files, yield_now};
use crate::text::Encoding;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::path::{Path, PathBuf};

/// Enough to get past the blank lines at the top of a text.
const BYTES_EXAMINED: usize = 1024;

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub input: PathBuf,
    /// Where the level will be kept, so that it can name its underlay from there.
    pub output: Option<PathBuf>,
    /// A map's solid layers. With none, they are worked out.
    pub wall_layers: Vec<String>,
    /// Of a picture, in world units. With none, it is guessed.
    pub width: Option<f64>,
    pub tracing: Tracing,
}

/// Whether a picture's strokes become walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tracing {
    #[default]
    On,
    Off,
}

#[derive(Debug)]
pub struct Imported {
    pub source: Source,
    /// What was skipped or guessed.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    Map,
    Picture,
}

impl InputKind {
    pub fn of_file(path: &Path) -> Option<Self> {
        Self::of(&files::read_start(path, BYTES_EXAMINED as u64)?)
    }

    /// By how a file begins, whatever it is called.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        if Picture::is_one(bytes) {
            return Some(Self::Picture);
        }
        let (start, _) = Encoding::decode(&bytes[..bytes.len().min(BYTES_EXAMINED)]);
        let is_markup = start.trim_start().starts_with(['<', '{']);
        is_markup.then_some(Self::Map)
    }
}

pub async fn import(request: Request) -> Result<Imported> {
    let bytes = files::read(&request.input, "map or picture", MOST_MEGABYTES)?;
    let imported = import_bytes(&bytes, &request).await;
    imported.with_context(|| format!("cannot import {}", request.input.display()))
}

pub async fn import_bytes(bytes: &[u8], request: &Request) -> Result<Imported> {
    let mut unfinished = match InputKind::of(bytes) {
        Some(InputKind::Map) => {
            ensure!(
                request.width.is_none(),
                "--width is for pictures; in a map, a tile is one unit wide"
            );
            tiled::convert(bytes, &request.input, &request.wall_layers).await?
        }
        Some(InputKind::Picture) => {
            ensure!(
                request.wall_layers.is_empty(),
                "--walls is for maps; a picture has no layers"
            );
            let picture = Picture::decode(bytes).await?;
            let mut traced = match request.tracing {
                Tracing::On => picture::convert(&picture, request.width).await?,
                Tracing::Off => picture::bare_floor(&picture)?,
            };
            traced.level.underlay = Some(Underlay {
                picture: files::link_to(&request.input, request.output.as_deref()),
                width: traced.level.size.x,
            });
            traced
        }
        None if bytes.is_empty() => bail!("it is empty"),
        None => bail!("it is neither a Tiled map, in XML or JSON, nor a PNG, JPEG or PGM"),
    };
    if unfinished.level.name.is_empty() {
        unfinished.level.name = name_from(&request.input);
    }
    check_wall_count(&unfinished.level)?;
    place_start_and_exit(&mut unfinished).await?;
    yield_now().await;
    let source = Source::of(&unfinished.level)
        .map_err(|problem| anyhow!("it makes no valid level: {}", problem.message))?;
    Ok(Imported {
        source,
        notes: unfinished.notes,
    })
}

fn check_wall_count(level: &Level) -> Result<()> {
    let count: usize = level.walls.iter().map(|wall| wall.pieces().len()).sum();
    ensure!(
        count <= MOST_WALLS,
        "it makes {count} walls, over a level's limit of {MOST_WALLS}"
    );
    Ok(())
}

fn name_from(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}
