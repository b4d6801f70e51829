//! A map's layers, out of their groups, and how much of each is solid.

use super::model::{Layer, LayerKind, Map};
use super::properties::Properties;
use crate::geometry::{DVec2, xy};
use crate::text::quoted;
use anyhow::{Result, ensure};

/// A layer with one of these in its name is all solid.
const SOLID_WORDS: [&str; 2] = ["wall", "colli"];
/// In one message.
const MOST_NAMES_LISTED: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Solidity {
    Everything,
    /// Tiles that have collision shapes, or a property that says so.
    MarkedTiles,
    Nothing,
}

/// A layer, with what its groups pass down to it.
pub struct FlatLayer<'a> {
    pub layer: &'a Layer,
    /// In pixels.
    pub offset: DVec2,
    pub solidity: Solidity,
    pub properties: Properties,
}

impl FlatLayer<'_> {
    /// Where an error is.
    pub fn in_messages(&self) -> String {
        format!("in the layer {}", quoted(&self.layer.name))
    }
}

/// Groups are listed too, each before its layers.
pub fn flatten<'a>(map: &'a Map, wall_layers: &[String]) -> Result<Vec<FlatLayer<'a>>> {
    let mut flat = Vec::new();
    for layer in &map.layers {
        add(&mut flat, layer, None, wall_layers);
    }
    for wanted in wall_layers {
        ensure!(
            flat.iter().any(|it| it.layer.name == *wanted),
            "it has no layer {}; {}",
            quoted(wanted),
            listing(&names(&flat))
        );
    }
    Ok(flat)
}

/// `group` is an index in `flat`.
fn add<'a>(
    flat: &mut Vec<FlatLayer<'a>>,
    layer: &'a Layer,
    group: Option<usize>,
    wall_layers: &[String],
) {
    let mut added = FlatLayer {
        layer,
        offset: xy(layer.offsetx, layer.offsety),
        solidity: solidity(&layer.name, wall_layers),
        properties: layer.properties.clone(),
    };
    if let Some(group) = group.map(|index| &flat[index]) {
        added.offset += group.offset;
        added.properties = added.properties.over(&group.properties);
        if group.solidity == Solidity::Everything {
            added.solidity = Solidity::Everything;
        }
    }
    let index = flat.len();
    flat.push(added);
    for child in &layer.layers {
        add(flat, child, Some(index), wall_layers);
    }
}

fn solidity(name: &str, wall_layers: &[String]) -> Solidity {
    if wall_layers.iter().any(|wanted| wanted == name) {
        return Solidity::Everything;
    }
    if !wall_layers.is_empty() {
        return Solidity::Nothing;
    }
    let name = name.to_lowercase();
    if SOLID_WORDS.iter().any(|word| name.contains(word)) {
        Solidity::Everything
    } else {
        Solidity::MarkedTiles
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "nothing in it is solid; name the layers that are with --walls; {}",
    listing(layers)
)]
pub struct NothingSolid {
    /// Those that could be named.
    pub layers: Vec<String>,
}

/// Of the layers that could be solid.
pub fn names(layers: &[FlatLayer]) -> Vec<String> {
    let mut names = Vec::new();
    for FlatLayer { layer, .. } in layers {
        if layer.r#type != LayerKind::ImageLayer {
            names.push(layer.name.clone());
        }
    }
    names
}

/// The end of a message.
fn listing(names: &[String]) -> String {
    if names.is_empty() {
        return "it has no layers of tiles or objects".to_owned();
    }
    let mut listed: Vec<String> = names
        .iter()
        .take(MOST_NAMES_LISTED)
        .map(|name| quoted(name))
        .collect();
    if names.len() > MOST_NAMES_LISTED {
        listed.push("…".to_owned());
    }
    format!("its layers are {}", listed.join(", "))
}
