use crate::geometry::{DVec2, Rect, Shape, hits, xy};
use crate::import::{Imported, Request, import};
use crate::level::Level;
use crate::platform::run_to_end;
use anyhow::Result;
use std::fs;

/// Imports the first of some files, which are given by name and content.
pub fn import_files(files: &[(&str, &[u8])], request: Request) -> Result<Imported> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    run_to_end(import(Request {
        input: folder.path().join(files[0].0),
        output: Some(folder.path().join("level.toml")),
        ..request
    }))
}

pub fn import_map(text: &str) -> Result<Imported> {
    import_files(&[("map.tmx", text.as_bytes())], Request::default())
}

pub fn level_of(text: &str) -> Level {
    import_map(text).unwrap().source.level
}

#[track_caller]
pub fn assert_refused(result: Result<Imported>, saying: &str) {
    let message = format!("{:#}", result.unwrap_err());
    assert!(message.contains(saying), "{message}");
}

/// A map of 4 × 4 tiles, each of 10 pixels.
pub fn map(body: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="4" height="4" tilewidth="10" tileheight="10">{body}</map>"#
    )
}

/// A layer of such a map, which is empty but for its top left cell.
pub fn one_tile(name: &str, gid: u32) -> String {
    let rest = ",0".repeat(15);
    format!(
        r#"<layer name="{name}" width="4" height="4"><data encoding="csv">{gid}{rest}</data></layer>"#
    )
}

/// Each wall's bounds as x, y, width and height.
pub fn boxes(level: &Level) -> Vec<[f64; 4]> {
    let mut boxes = Vec::new();
    for wall in &level.walls {
        let corners = wall
            .pieces()
            .iter()
            .flat_map(|piece| piece.bounds().corners());
        let bounds = Rect::holding(corners);
        let numbers = [
            bounds.min().x,
            bounds.min().y,
            bounds.size().x,
            bounds.size().y,
        ];
        boxes.push(numbers.map(|number| (number * 1e6).round() / 1e6));
    }
    boxes
}

pub fn is_wall(level: &Level, at: DVec2) -> bool {
    let mut pieces = level.walls.iter().flat_map(|wall| wall.pieces());
    pieces.any(|piece| hits(piece, &Shape::dot(at)))
}

#[track_caller]
pub fn assert_walls(level: &Level, solid: &[[f64; 2]], open: &[[f64; 2]]) {
    for &[x, y] in solid {
        assert!(is_wall(level, xy(x, y)), "no wall at {x}, {y}");
    }
    for &[x, y] in open {
        assert!(!is_wall(level, xy(x, y)), "a wall at {x}, {y}");
    }
}
