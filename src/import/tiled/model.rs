//! What Tiled's files hold, under the names that its JSON uses. Lengths are in pixels, with y down.

use super::properties::Properties;
use crate::geometry::{DVec2, xy};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    /// Of the file: a map, a tileset or a template.
    pub r#type: String,
    pub orientation: Option<String>,
    /// In tiles.
    pub width: u32,
    pub height: u32,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub infinite: bool,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
    pub properties: Properties,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LayerKind {
    #[default]
    TileLayer,
    ObjectGroup,
    ImageLayer,
    Group,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    pub r#type: LayerKind,
    pub name: String,
    pub offsetx: f64,
    pub offsety: f64,
    /// In tiles.
    pub width: u32,
    pub height: u32,
    pub compression: String,
    pub encoding: String,
    /// A finite map's tiles.
    pub data: Option<Data>,
    /// An infinite map's tiles.
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
    pub properties: Properties,
}

/// Its place and size are in tiles.
#[derive(Deserialize)]
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "`data` must be a list of tile numbers, or Base64 text"
)]
pub enum Data {
    Numbers(Vec<u32>),
    Text(String),
}

/// What it leaves out may come from its template.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub id: u32,
    pub name: Option<String>,
    /// Tiled 1.9 calls it `class`, and the releases before and after, `type`.
    pub r#type: Option<String>,
    pub class: Option<String>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// Degrees clockwise, about `x` and `y`.
    pub rotation: Option<f64>,
    pub gid: Option<u32>,
    pub point: bool,
    pub ellipse: bool,
    pub capsule: bool,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
    pub text: Option<serde::de::IgnoredAny>,
    pub template: Option<String>,
    pub properties: Properties,
}

impl Object {
    pub fn size(&self) -> DVec2 {
        xy(self.width.unwrap_or(0.0), self.height.unwrap_or(0.0))
    }

    pub fn class(&self) -> Option<&str> {
        either_class(&self.r#type, &self.class)
    }

    /// Itself, with the template's value for whatever it does not set.
    pub fn over(self, template: &Self) -> Self {
        let template = template.clone();
        Self {
            name: self.name.or(template.name),
            r#type: self.r#type.or(self.class).or(template.r#type),
            class: template.class,
            width: self.width.or(template.width),
            height: self.height.or(template.height),
            rotation: self.rotation.or(template.rotation),
            point: self.point || template.point,
            ellipse: self.ellipse || template.ellipse,
            capsule: self.capsule || template.capsule,
            polygon: self.polygon.or(template.polygon),
            polyline: self.polyline.or(template.polyline),
            text: self.text.or(template.text),
            properties: self.properties.over(&template.properties),
            ..self
        }
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Point {
    x: f64,
    y: f64,
}

impl From<Point> for DVec2 {
    fn from(point: Point) -> Self {
        xy(point.x, point.y)
    }
}

#[derive(Deserialize)]
pub struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    /// The file that has all the rest.
    pub source: Option<String>,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub tileoffset: Point,
    pub objectalignment: String,
    pub tilerendersize: String,
    pub fillmode: String,
    pub tiles: Tiles,
    /// Before Tiled 1.2, JSON kept these apart from the tiles.
    pub tileproperties: BTreeMap<String, Properties>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "a tileset's `tiles` are not as Tiled writes them"
)]
pub enum Tiles {
    List(Vec<Tile>),
    /// As before Tiled 1.2.
    ById(BTreeMap<String, Tile>),
}

impl Default for Tiles {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: u32,
    pub r#type: Option<String>,
    pub class: Option<String>,
    /// A tile with a picture of its own has its size, or that of a part of it.
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// Its collision shapes.
    pub objectgroup: Layer,
    pub properties: Properties,
}

impl Tile {
    pub fn class(&self) -> Option<&str> {
        either_class(&self.r#type, &self.class)
    }
}

fn either_class<'a>(first: &'a Option<String>, second: &'a Option<String>) -> Option<&'a str> {
    let mut spellings = first.iter().chain(second);
    spellings
        .find(|class| !class.is_empty())
        .map(String::as_str)
}
