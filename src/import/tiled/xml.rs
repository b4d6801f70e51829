//! Tiled's XML, turned into the JSON that it would write for the same map.

use crate::text::quoted;
use anyhow::{Context, Error, Result, anyhow};
use roxmltree::{Document, Node, ParsingOptions};
use serde_json::{Value, json};

/// Elements within elements. JSON has a like limit.
const DEEPEST: usize = 64;

const TEXT_ATTRIBUTES: &[&str] = &[
    "class",
    "compression",
    "encoding",
    "fillmode",
    "name",
    "objectalignment",
    "orientation",
    "source",
    "template",
    "tilerendersize",
    "type",
];

const NUMBER_ATTRIBUTES: &[&str] = &[
    "firstgid",
    "gid",
    "height",
    "id",
    "offsetx",
    "offsety",
    "rotation",
    "tileheight",
    "tilewidth",
    "width",
    "x",
    "y",
];

pub fn as_json(text: &str) -> Result<Value> {
    let options = ParsingOptions {
        // Early releases of Tiled wrote one.
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(text, options).context("it is not valid XML")?;
    element(document.root_element())
}

fn element(node: Node) -> Result<Value> {
    if node.ancestors().count() > DEEPEST {
        return Err(fault(node, format!("it is over {DEEPEST} elements deep")));
    }
    let mut json = attributes(node)?;
    match node.tag_name().name() {
        "layer" => json["type"] = json!("tilelayer"),
        "object" | "tile" => {}
        tag => json["type"] = json!(tag),
    }
    for child in node.children().filter(Node::is_element) {
        add_child(&mut json, node.tag_name().name(), child)?;
    }
    Ok(json)
}

fn add_child(json: &mut Value, parent: &str, child: Node) -> Result<()> {
    let tag = child.tag_name().name();
    match (parent, tag) {
        ("tile", "objectgroup") | ("template", "tileset" | "object") => json[tag] = element(child)?,
        (_, "layer" | "objectgroup" | "imagelayer" | "group") => {
            push(json, "layers", element(child)?);
        }
        (_, "tileset") => push(json, "tilesets", element(child)?),
        (_, "tile") => push(json, "tiles", element(child)?),
        (_, "object") => push(json, "objects", element(child)?),
        (_, "ellipse" | "point" | "capsule" | "text") => json[tag] = json!(true),
        (_, "polygon" | "polyline") => json[tag] = points(child)?,
        (_, "tileoffset") => json[tag] = attributes(child)?,
        (_, "properties") => json[tag] = properties(child),
        (_, "data") => add_data(json, child)?,
        ("tile", "image") => {
            let mut image = attributes(child)?;
            json["imagewidth"] = image["width"].take();
            json["imageheight"] = image["height"].take();
        }
        _ => {}
    }
    Ok(())
}

fn push(json: &mut Value, key: &str, item: Value) {
    match json[key].as_array_mut() {
        Some(list) => list.push(item),
        None => json[key] = Value::Array(vec![item]),
    }
}

fn attributes(node: Node) -> Result<Value> {
    let mut json = json!({});
    for attribute in node.attributes() {
        let name = attribute.name();
        let value = attribute.value();
        if TEXT_ATTRIBUTES.contains(&name) {
            json[name] = json!(value);
        } else if NUMBER_ATTRIBUTES.contains(&name) {
            json[name] = number(node, name, value)?;
        } else if name == "infinite" {
            json[name] = json!(matches!(value.trim(), "1" | "true"));
        }
    }
    Ok(json)
}

fn number(node: Node, name: &str, text: &str) -> Result<Value> {
    match text.trim().parse::<f64>() {
        Ok(number) if number == f64::from(number as u32) => Ok(json!(number as u32)),
        Ok(number) if number == f64::from(number as i32) => Ok(json!(number as i32)),
        Ok(number) if number.is_finite() => Ok(json!(number)),
        _ => Err(fault(
            node,
            format!("`{name}` has {}, which is not a number", quoted(text)),
        )),
    }
}

fn points(node: Node) -> Result<Value> {
    let mut points = Vec::new();
    for pair in node
        .attribute("points")
        .unwrap_or_default()
        .split_whitespace()
    {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        points.push(json!({"x": number(node, "points", x)?, "y": number(node, "points", y)?}));
    }
    Ok(Value::Array(points))
}

fn properties(node: Node) -> Value {
    let mut list = Vec::new();
    for property in children_named(node, "property") {
        // Text of several lines is not kept in an attribute.
        let value = property.attribute("value").or(property.text());
        let name = property.attribute("name").unwrap_or_default();
        list.push(json!({"name": name, "value": value.unwrap_or_default()}));
    }
    Value::Array(list)
}

fn add_data(layer: &mut Value, data: Node) -> Result<()> {
    for name in ["encoding", "compression"] {
        layer[name] = json!(data.attribute(name).unwrap_or_default());
    }
    for chunk in children_named(data, "chunk") {
        let mut json = attributes(chunk)?;
        json["data"] = tiles(chunk, data)?;
        push(layer, "chunks", json);
    }
    if layer.get("chunks").is_none() {
        layer["data"] = tiles(data, data)?;
    }
    Ok(())
}

/// Those of `holder`, which is `data` or one of its chunks.
fn tiles(holder: Node, data: Node) -> Result<Value> {
    if data.has_attribute("encoding") {
        let texts = holder.children().filter(Node::is_text);
        return Ok(Value::String(
            texts.filter_map(|text| text.text()).collect(),
        ));
    }
    children_named(holder, "tile")
        .map(|tile| number(tile, "gid", tile.attribute("gid").unwrap_or("0")))
        .collect()
}

fn children_named<'a, 'input>(
    node: Node<'a, 'input>,
    tag: &'static str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

fn fault(node: Node, message: String) -> Error {
    let line = node.document().text_pos_at(node.range().start).row;
    anyhow!("line {line}: {message}")
}
