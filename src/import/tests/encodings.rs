use super::helpers::{assert_refused, boxes, import_files, import_map, level_of, map};
use crate::import::Request;
use crate::text::Encoding;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use std::io::Read;

const GIDS: [u32; 16] = [1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1];
const WALLS: [[f64; 4]; 2] = [[0.0, 3.0, 3.0, 1.0], [3.0, 0.0, 1.0, 2.0]];

fn packed(gids: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut reader: Box<dyn Read> = match compression {
        "zlib" => Box::new(ZlibEncoder::new(&bytes[..], Compression::fast())),
        "gzip" => Box::new(GzEncoder::new(&bytes[..], Compression::fast())),
        "zstd" => return STANDARD.encode(compress_to_vec(&bytes[..], CompressionLevel::Fastest)),
        _ => Box::new(&bytes[..]),
    };
    let mut packed = Vec::new();
    reader.read_to_end(&mut packed).unwrap();
    STANDARD.encode(packed)
}

fn xml(attributes: &str, data: &str) -> String {
    map(&format!(
        r#"<layer name="Walls" width="4" height="4"><data {attributes}>{data}</data></layer>"#
    ))
}

fn packed_xml(compression: &str, data: &str) -> String {
    xml(
        &format!(r#"encoding="base64" compression="{compression}""#),
        &format!("\n  {data}\n"),
    )
}

fn json(data: &str) -> String {
    format!(
        r#"{{"orientation": "orthogonal", "width": 4, "height": 4, "tilewidth": 10, "tileheight": 10,
        "layers": [{{"type": "tilelayer", "name": "Walls", "width": 4, "height": 4, {data}}}]}}"#
    )
}

#[test]
fn every_encoding_gives_the_same_walls() {
    let csv = GIDS.map(|gid| gid.to_string()).join(",\n");
    let elements = GIDS.map(|gid| format!(r#"<tile gid="{gid}"/>"#)).concat();
    let mut maps = vec![
        xml(r#"encoding="csv""#, &csv),
        xml("", &elements.replace(r#" gid="0""#, "")),
        json(&format!(r#""data": [{csv}]"#)),
    ];
    for compression in ["", "zlib", "gzip", "zstd"] {
        let data = packed(&GIDS, compression);
        maps.push(packed_xml(compression, &data));
        maps.push(json(&format!(
            r#""encoding": "base64", "compression": "{compression}", "data": "{data}""#
        )));
    }
    for text in maps {
        assert_eq!(boxes(&level_of(&text)), WALLS, "{text}");
    }
}

#[test]
fn a_map_may_be_saved_as_windows_saves_text() {
    let text = format!(
        "\r\n<?xml version=\"1.0\"?>\r\n{}",
        packed_xml("", &packed(&GIDS, ""))
    );
    for encoding in [Encoding::Utf8WithMark, Encoding::Utf16Little] {
        let imported = import_files(&[("map.tmx", &encoding.encode(&text))], Request::default());
        assert_eq!(boxes(&imported.unwrap().source.level), WALLS);
    }
}

#[test]
fn data_of_the_wrong_size_is_refused() {
    for compression in ["zlib", "gzip", "zstd"] {
        let too_much = packed_xml(compression, &packed(&[1; 5000], compression));
        assert_refused(import_map(&too_much), "unpacks past the limit of 64 bytes");
        let too_little = packed_xml(compression, &packed(&[1; 15], compression));
        assert_refused(import_map(&too_little), "15 tiles, where 4 × 4");
        assert_refused(
            import_map(&packed_xml(compression, "AAAAAAAAAAAAAAAA")),
            "damaged",
        );
    }
    let vast = packed_xml("", "").replace(r#""4""#, r#""5000""#);
    assert_refused(import_map(&vast), "over the limit of 16000000");
}

#[test]
fn what_is_not_an_orthogonal_map_is_refused_with_the_reason() {
    let nested = map(&("<group>".repeat(500) + &"</group>".repeat(500)));
    let examples = [
        (map("").replace("orthogonal", "isometric"), "`isometric`"),
        (map("").replace("orthogonal", "hexagonal"), "`hexagonal`"),
        (
            map(r#"<tileset firstgid="1" source="gone.tsx"/>"#),
            "gone.tsx is missing",
        ),
        (
            map("\n<objectgroup><object x=\"1,5\"/></objectgroup>"),
            "line 2: `x` has `1,5`",
        ),
        (map("<layer>"), "not valid XML"),
        (nested, "elements deep"),
        (
            xml(r#"encoding="csv""#, "1,x"),
            "layer `Walls`: `x` is not a tile",
        ),
        ("<tileset/>".to_owned(), "it is a tileset"),
        (r#"{"name": "a package"}"#.to_owned(), "not a Tiled map"),
        ("format = 1".to_owned(), "neither a Tiled map"),
        (String::new(), "it is empty"),
    ];
    for (text, reason) in examples {
        assert_refused(import_map(&text), reason);
    }
}
