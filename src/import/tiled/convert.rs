//! From a map to a level: its floor, and then each layer in turn.

use super::cells::{TileBlock, floor_in_pixels, unpack_tiles};
use super::data::Gid;
use super::document;
use super::figure::Figure;
use super::layers::{FlatLayer, NothingSolid, Solidity, flatten, names};
use super::library::{Library, Tile, WholeObject, says_solid};
use super::markers::{Marker, Role, path_object};
use super::model::{LayerKind, Map};
use super::skipped::Skipped;
use super::walls::{DrawnAs, Finish, PRECISION, Walls};
use crate::geometry::{DVec2, Rect, short, xy};
use crate::import::unfinished::Unfinished;
use crate::level::LONGEST_SIDE;
use crate::platform::yield_now;
use crate::text::quoted;
use anyhow::{Context, Result, bail, ensure};
use glam::DAffine2;
use rustc_hash::FxHashMap;
use std::path::Path;

const MAP_KEYS: [&str; 4] = ["name", "tip", "floor", "palette"];

pub async fn convert(bytes: &[u8], path: &Path, wall_layers: &[String]) -> Result<Unfinished> {
    let mut map: Map = document::parse(bytes)?;
    check_kind(&map)?;
    let library = Library::of(&mut map, path)?;
    let layers = flatten(&map, wall_layers)?;
    let tiles = unpack_tiles(&map, &layers).await?;
    let mut conversion = Conversion::new(&map, library, floor_in_pixels(&map, &layers, &tiles))?;
    conversion.read_map_properties(&map);
    conversion.find_paths(&layers)?;
    for (layer, blocks) in layers.iter().zip(&tiles) {
        let added = conversion.add_layer(layer, blocks).await;
        added.with_context(|| layer.in_messages())?;
    }

    let mut unfinished = conversion.unfinished;
    unfinished.level.walls = conversion.walls.finish();
    unfinished.notes = conversion.skipped.notes();
    ensure!(
        !unfinished.level.walls.is_empty(),
        NothingSolid {
            layers: names(&layers)
        }
    );
    Ok(unfinished)
}

fn check_kind(map: &Map) -> Result<()> {
    if let kind @ ("tileset" | "template") = map.r#type.as_str() {
        bail!("it is a {kind}; import a map that uses it");
    }
    match map.orientation.as_deref() {
        Some("orthogonal") => {}
        Some(other) => bail!(
            "it is {}, and only orthogonal maps can be imported",
            quoted(other)
        ),
        None => bail!("it is not a Tiled map: it has no `orientation`"),
    }
    ensure!(
        map.tilewidth >= 1.0 && map.tileheight >= 1.0,
        "its `tilewidth` and `tileheight` must be at least 1"
    );
    Ok(())
}

/// What is solid of one tile, in the space of its cell.
struct SolidTile {
    figures: Vec<Figure>,
    finish: Finish,
}

struct Conversion {
    library: Library,
    cell_size: DVec2,
    pixels_to_world: DAffine2,
    /// The objects that guards name as their paths, by id, in world units.
    paths: FxHashMap<u32, Figure>,
    walls: Walls,
    unfinished: Unfinished,
    skipped: Skipped,
}

impl Conversion {
    fn new(map: &Map, library: Library, floor: Rect) -> Result<Self> {
        let size = PRECISION.place(floor.size() / map.tilewidth);
        ensure!(
            size.min_element() > 0.0 && size.max_element() <= LONGEST_SIDE,
            "it is {} × {} units, but a side must be above 0 and within the limit of {LONGEST_SIDE}",
            short(size.x, 2),
            short(size.y, 2)
        );
        let bottom_left = xy(floor.min().x, floor.max().y);
        let scale = DAffine2::from_scale(xy(1.0, -1.0) / map.tilewidth);
        Ok(Self {
            library,
            cell_size: xy(map.tilewidth, map.tileheight),
            pixels_to_world: scale * DAffine2::from_translation(-bottom_left),
            paths: FxHashMap::default(),
            walls: Walls::on(size),
            unfinished: Unfinished::empty(size),
            skipped: Skipped::default(),
        })
    }

    fn read_map_properties(&mut self, map: &Map) {
        let level = &mut self.unfinished.level;
        for key in MAP_KEYS {
            if let Err(reason) = map.properties.apply(key, level, DVec2::ZERO) {
                self.skipped.add(format!("a property of the map: {reason}"));
            }
        }
    }

    fn to_world(&self, layer: &FlatLayer) -> DAffine2 {
        self.pixels_to_world * DAffine2::from_translation(layer.offset)
    }

    fn find_paths(&mut self, layers: &[FlatLayer]) -> Result<()> {
        let mut figures = FxHashMap::default();
        let mut wanted = Vec::new();
        for layer in layers {
            for object in &layer.layer.objects {
                let whole = self.library.whole(object)?;
                figures.insert(object.id, whole.figure().transformed(self.to_world(layer)));
                if Role::of(&whole.object) == Some(Role::Guard) {
                    wanted.extend(path_object(&whole.object));
                }
            }
        }
        for id in wanted {
            let figure = figures.get(&id);
            let figure = figure
                .with_context(|| format!("a guard's `path` is object {id}, which is missing"))?;
            self.paths.insert(id, figure.clone());
        }
        Ok(())
    }

    async fn add_layer(&mut self, layer: &FlatLayer<'_>, blocks: &[TileBlock]) -> Result<()> {
        let name = quoted(&layer.layer.name);
        match layer.layer.r#type {
            LayerKind::Group => {}
            LayerKind::ImageLayer => self.skipped.add(format!("the image layer {name}")),
            LayerKind::TileLayer => self.add_tiles(layer, blocks).await?,
            LayerKind::ObjectGroup => {
                for object in &layer.layer.objects {
                    let whole = self.library.whole(object)?;
                    self.add_object(layer, &whole)?;
                    yield_now().await;
                }
            }
        }
        Ok(())
    }

    async fn add_tiles(&mut self, layer: &FlatLayer<'_>, blocks: &[TileBlock]) -> Result<()> {
        let to_world = self.to_world(layer);
        let mut solids: FxHashMap<Gid, Option<SolidTile>> = FxHashMap::default();
        for block in blocks {
            for row in 0..block.height() {
                for (cell, gid) in block.row(row) {
                    let solid = solids
                        .entry(gid)
                        .or_insert_with(|| self.solid_tile(layer, gid));
                    let Some(solid) = solid else {
                        continue;
                    };
                    let from_cell = to_world * DAffine2::from_translation(cell * self.cell_size);
                    for figure in &solid.figures {
                        let figure = figure.transformed(from_cell);
                        self.walls
                            .add(&figure, solid.finish, DrawnAs::Tile, &mut self.skipped)?;
                    }
                }
                yield_now().await;
            }
        }
        if solids.values().all(Option::is_none) {
            let name = quoted(&layer.layer.name);
            self.skipped
                .add(format!("the layer {name}, which has no solid tiles"));
        }
        Ok(())
    }

    fn solid_tile(&mut self, layer: &FlatLayer, gid: Gid) -> Option<SolidTile> {
        let tile = self.library.tile(gid);
        let is_solid = match layer.solidity {
            Solidity::Everything => true,
            Solidity::MarkedTiles => tile.is_marked_solid(),
            Solidity::Nothing => false,
        };
        is_solid.then(|| SolidTile {
            figures: solid_figures(&tile, tile.in_cell(gid, self.cell_size)),
            finish: Finish::of(&tile.properties.over(&layer.properties), &mut self.skipped),
        })
    }

    fn add_object(&mut self, layer: &FlatLayer, whole: &WholeObject) -> Result<()> {
        let WholeObject { object, tile } = whole;
        let to_world = self.to_world(layer);
        if let Some(role) = Role::of(object) {
            let path = if role == Role::Guard {
                path_object(object)
            } else {
                None
            };
            let figure = match path.and_then(|id| self.paths.get(&id)) {
                Some(path) => path.clone(),
                None => whole.figure().transformed(to_world),
            };
            let marker = Marker {
                role,
                object,
                figure,
            };
            return marker.add_to(&mut self.unfinished, &mut self.skipped);
        }
        if self.paths.contains_key(&object.id) {
            return Ok(());
        }
        if object.text.is_some() {
            self.skipped.add("a text");
            return Ok(());
        }
        if !is_solid(whole, layer.solidity) {
            let name = quoted(&layer.layer.name);
            self.skipped
                .add(format!("an object in the layer {name}, which is not solid"));
            return Ok(());
        }
        let figures = match tile {
            Some((gid, tile)) => solid_figures(tile, to_world * tile.as_object(*gid, object)),
            None => vec![whole.figure().transformed(to_world)],
        };
        let finish = Finish::of(
            &object.properties.over(&layer.properties),
            &mut self.skipped,
        );
        for figure in figures {
            self.walls
                .add(&figure, finish, DrawnAs::Object, &mut self.skipped)?;
        }
        Ok(())
    }
}

fn is_solid(whole: &WholeObject, solidity: Solidity) -> bool {
    match (solidity, &whole.tile) {
        (Solidity::Everything, _) => true,
        (Solidity::MarkedTiles, Some((_, tile))) => {
            !tile.collision_shapes.is_empty() || says_solid(&whole.object.properties)
        }
        _ => false,
    }
}

/// A solid tile is its collision shapes, or else all of it.
fn solid_figures(tile: &Tile, transform: DAffine2) -> Vec<Figure> {
    if tile.collision_shapes.is_empty() {
        return vec![Figure::rect(tile.size).transformed(transform)];
    }
    let shapes = tile.collision_shapes.iter();
    shapes.map(|shape| shape.transformed(transform)).collect()
}
