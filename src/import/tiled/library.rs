//! A map's tilesets and templates, wherever they are kept, and how Tiled places a tile.

use super::data::Gid;
use super::document;
use super::figure::{Figure, placement};
use super::model::{self, Map, Object, Template, Tiles, Tileset};
use super::properties::Properties;
use crate::geometry::{DVec2, xy};
use crate::platform::files;
use anyhow::Result;
use glam::DAffine2;
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How the name of a tileset that is built into Tiled begins.
const BUILT_IN_PREFIX: &str = ":/";

/// One tile of a tileset. Its own space is in pixels, from its top left corner.
#[derive(Clone, Default)]
pub struct Tile {
    pub size: DVec2,
    pub class: Option<String>,
    pub properties: Properties,
    pub collision_shapes: Vec<Figure>,
    layout: Layout,
}

/// How a tileset has its tiles drawn.
#[derive(Clone, Copy, Default)]
struct Layout {
    offset: DVec2,
    /// The point of a tile object that its place gives, in widths and heights from its top left.
    anchor: DVec2,
    is_grid_sized: bool,
    keeps_aspect: bool,
}

impl Tile {
    pub fn is_marked_solid(&self) -> bool {
        !self.collision_shapes.is_empty() || says_solid(&self.properties)
    }

    /// From its own space to that of a cell. It stands on the cell's bottom left corner.
    pub fn in_cell(&self, gid: Gid, cell_size: DVec2) -> DAffine2 {
        let mut drawn_size = if self.layout.is_grid_sized {
            cell_size
        } else {
            self.size
        };
        let fitting = self.fitting(gid, drawn_size);
        if gid.swaps_axes() {
            drawn_size = xy(drawn_size.y, drawn_size.x);
        }
        DAffine2::from_translation(xy(0.0, cell_size.y - drawn_size.y)) * fitting
    }

    /// From its own space to that of the layer of an object that shows it.
    pub fn as_object(&self, gid: Gid, object: &Object) -> DAffine2 {
        let has_size = object.size().min_element() > 0.0;
        let drawn_size = if has_size { object.size() } else { self.size };
        let anchoring = DAffine2::from_translation(-self.layout.anchor * drawn_size);
        placement(object) * anchoring * self.fitting(gid, drawn_size)
    }

    /// Scales it to a box at the origin, and flips it there.
    fn fitting(&self, gid: Gid, drawn_size: DVec2) -> DAffine2 {
        let mut scale = drawn_size / self.size;
        if self.layout.keeps_aspect {
            scale = DVec2::splat(scale.min_element());
        }
        let mut about_middle =
            DAffine2::from_scale(scale) * DAffine2::from_translation(-self.size / 2.0);
        let mut middle = drawn_size / 2.0;
        if gid.swaps_axes() {
            about_middle = DAffine2::from_cols(DVec2::Y, DVec2::X, DVec2::ZERO) * about_middle;
            middle = xy(middle.y, middle.x);
        }
        let sign = |is_flipped| if is_flipped { -1.0 } else { 1.0 };
        let flip = DAffine2::from_scale(xy(sign(gid.flips_x()), sign(gid.flips_y())));
        DAffine2::from_translation(middle + self.layout.offset * scale) * flip * about_middle
    }
}

pub fn says_solid(properties: &Properties) -> bool {
    properties.is_true("collides") || properties.is_true("solid")
}

/// A tileset, ready for use.
struct TileTable {
    first_gid: u32,
    /// Those that the file says anything of.
    described: FxHashMap<u32, Arc<Tile>>,
    plain: Arc<Tile>,
}

impl TileTable {
    fn tile(&self, gid: Gid) -> Arc<Tile> {
        let id = gid.number().saturating_sub(self.first_gid);
        Arc::clone(self.described.get(&id).unwrap_or(&self.plain))
    }
}

/// An object, with all that it takes from its template and its tile.
#[derive(Clone)]
pub struct WholeObject {
    pub object: Object,
    pub tile: Option<(Gid, Arc<Tile>)>,
}

impl WholeObject {
    /// Its outline in its layer.
    pub fn figure(&self) -> Figure {
        match &self.tile {
            Some((gid, tile)) => {
                Figure::rect(tile.size).transformed(tile.as_object(*gid, &self.object))
            }
            None => Figure::of(&self.object),
        }
    }
}

pub struct Library {
    map_path: PathBuf,
    cell_size: DVec2,
    /// In order of their first numbers.
    tables: Vec<TileTable>,
    templates: FxHashMap<PathBuf, WholeObject>,
}

impl Library {
    /// It takes the map's tilesets.
    pub fn of(map: &mut Map, map_path: &Path) -> Result<Self> {
        let mut library = Self {
            map_path: map_path.to_owned(),
            cell_size: xy(map.tilewidth, map.tileheight),
            tables: Vec::new(),
            templates: FxHashMap::default(),
        };
        // For numbers that no tileset has.
        let mut tables = vec![library.table(Tileset::default(), map_path)?];
        for tileset in std::mem::take(&mut map.tilesets) {
            tables.push(library.table(tileset, map_path)?);
        }
        tables.sort_by_key(|table| table.first_gid);
        library.tables = tables;
        Ok(library)
    }

    pub fn tile(&self, gid: Gid) -> Arc<Tile> {
        let after = self
            .tables
            .partition_point(|table| table.first_gid <= gid.number());
        self.tables[after - 1].tile(gid)
    }

    pub fn whole(&mut self, object: &Object) -> Result<WholeObject> {
        let mut object = object.clone();
        let mut tile = object.gid.map(|gid| (Gid(gid), self.tile(Gid(gid))));
        if let Some(name) = &object.template {
            let template = self.template(files::linked_from(&self.map_path, name))?;
            object = object.over(&template.object);
            tile = tile.or(template.tile.clone());
        }
        if let Some((_, tile)) = &tile {
            object.properties = object.properties.over(&tile.properties);
            if object.class().is_none() {
                object.class = tile.class.clone();
            }
        }
        Ok(WholeObject { object, tile })
    }

    fn template(&mut self, path: PathBuf) -> Result<&WholeObject> {
        if !self.templates.contains_key(&path) {
            let Template { tileset, object } = document::load(&path, "template")?;
            let table = self.table(tileset.unwrap_or_default(), &path)?;
            let tile = object.gid.map(|gid| (Gid(gid), table.tile(Gid(gid))));
            self.templates
                .insert(path.clone(), WholeObject { object, tile });
        }
        Ok(&self.templates[&path])
    }

    /// `named_in` is the file that has the tileset, or its name.
    fn table(&self, mut tileset: Tileset, named_in: &Path) -> Result<TileTable> {
        let first_gid = tileset.firstgid;
        let mut path = named_in.to_owned();
        if let Some(source) = tileset
            .source
            .take_if(|name| !name.starts_with(BUILT_IN_PREFIX))
        {
            path = files::linked_from(named_in, &source);
            tileset = document::load(&path, "tileset")?;
        }
        let size = xy(tileset.tilewidth, tileset.tileheight);
        let plain = Tile {
            size: if size.min_element() > 0.0 {
                size
            } else {
                self.cell_size
            },
            layout: layout_of(&tileset),
            ..Tile::default()
        };
        let mut described = FxHashMap::default();
        for (id, tile) in described_tiles(tileset) {
            described.insert(id, Arc::new(tile_from(tile, &plain, &path)?));
        }
        Ok(TileTable {
            first_gid,
            described,
            plain: Arc::new(plain),
        })
    }
}

fn layout_of(tileset: &Tileset) -> Layout {
    let anchor = match tileset.objectalignment.as_str() {
        "topleft" => xy(0.0, 0.0),
        "top" => xy(0.5, 0.0),
        "topright" => xy(1.0, 0.0),
        "left" => xy(0.0, 0.5),
        "center" => xy(0.5, 0.5),
        "right" => xy(1.0, 0.5),
        "bottom" => xy(0.5, 1.0),
        "bottomright" => xy(1.0, 1.0),
        _ => xy(0.0, 1.0),
    };
    Layout {
        offset: tileset.tileoffset.into(),
        anchor,
        is_grid_sized: tileset.tilerendersize == "grid",
        keeps_aspect: tileset.fillmode == "preserve-aspect-fit",
    }
}

fn described_tiles(tileset: Tileset) -> FxHashMap<u32, model::Tile> {
    let mut tiles = FxHashMap::default();
    match tileset.tiles {
        Tiles::List(list) => tiles.extend(list.into_iter().map(|tile| (tile.id, tile))),
        Tiles::ById(by_id) => {
            for (id, tile) in by_id {
                tiles.extend(id.parse::<u32>().ok().map(|id| (id, tile)));
            }
        }
    }
    for (id, properties) in tileset.tileproperties {
        if let Ok(id) = id.parse() {
            tiles.entry(id).or_default().properties = properties;
        }
    }
    tiles
}

fn tile_from(tile: model::Tile, plain: &Tile, tileset_path: &Path) -> Result<Tile> {
    let group = &tile.objectgroup;
    let group_offset = DAffine2::from_translation(xy(group.offsetx, group.offsety));
    let mut collision_shapes = Vec::new();
    for object in &group.objects {
        let mut object = object.clone();
        if let Some(name) = &object.template {
            let path = files::linked_from(tileset_path, name);
            let template: Template = document::load(&path, "template")?;
            object = object.over(&template.object);
        }
        let figure = Figure::of(&object).transformed(group_offset);
        if !matches!(figure, Figure::Point(_)) {
            collision_shapes.push(figure);
        }
    }
    let width = tile.width.or(tile.imagewidth).filter(|width| *width > 0.0);
    let height = tile
        .height
        .or(tile.imageheight)
        .filter(|height| *height > 0.0);
    Ok(Tile {
        size: xy(
            width.unwrap_or(plain.size.x),
            height.unwrap_or(plain.size.y),
        ),
        class: tile.class().map(str::to_owned),
        properties: tile.properties,
        collision_shapes,
        layout: plain.layout,
    })
}
