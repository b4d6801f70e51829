use super::helpers::{
    assert_refused, assert_walls, boxes, import_files, import_map, level_of, map, one_tile,
};
use crate::geometry::{Shape, xy};
use crate::import::Request;
use crate::level::{Material, WallShape};

/// Tile 1 has a shape of 4 × 2 pixels in its top left corner, 2 is marked solid, and 3 is plain.
const TILESET: &str = r#"<tileset firstgid="1" tilewidth="10" tileheight="10">
  <tile id="0"><objectgroup><object x="0" y="0" width="4" height="2"/></objectgroup></tile>
  <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
</tileset>"#;

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const SWAP: u32 = 1 << 29;

fn objects(objects: &str) -> String {
    map(&format!(
        r#"{TILESET}<objectgroup name="Collision">{objects}</objectgroup>"#
    ))
}

#[test]
fn a_tiles_shape_is_flipped_as_the_tile_is() {
    let examples = [
        (0, [0.0, 3.8, 0.4, 0.2]),
        (FLIP_X, [0.6, 3.8, 0.4, 0.2]),
        (FLIP_Y, [0.0, 3.0, 0.4, 0.2]),
        (FLIP_X | FLIP_Y, [0.6, 3.0, 0.4, 0.2]),
        (SWAP, [0.0, 3.6, 0.2, 0.4]),
        (SWAP | FLIP_X, [0.8, 3.6, 0.2, 0.4]),
        (SWAP | FLIP_Y, [0.0, 3.0, 0.2, 0.4]),
        (SWAP | FLIP_X | FLIP_Y, [0.8, 3.0, 0.2, 0.4]),
    ];
    for (flips, expected) in examples {
        let text = map(&format!("{TILESET}{}", one_tile("Ground", flips | 1)));
        assert_eq!(boxes(&level_of(&text)), [expected], "{flips:x}");
    }
}

#[test]
fn names_and_properties_say_what_is_solid_unless_layers_are_given() {
    let whole_tile = [[0.0, 3.0, 1.0, 1.0]];
    for (name, gid) in [("Ground", 2), ("Inner WALLS", 3), ("colliders", 3)] {
        let text = map(&format!("{TILESET}{}", one_tile(name, gid)));
        assert_eq!(boxes(&level_of(&text)), whole_tile, "{name}");
    }
    let plain = one_tile("Ground", 3);
    assert_refused(
        import_map(&map(&format!("{TILESET}{plain}"))),
        "its layers are `Ground`",
    );

    let walls =
        r#"<objectgroup name="Walls"><object x="20" y="20" width="5" height="5"/></objectgroup>"#;
    let text = map(&format!(
        r#"{TILESET}<group name="All">{plain}</group>{walls}"#
    ));
    let only = |layer: &str| {
        let request = Request {
            wall_layers: vec![layer.to_owned()],
            ..Request::default()
        };
        import_files(&[("map.tmx", text.as_bytes())], request)
    };
    for layer in ["Ground", "All"] {
        let imported = only(layer).unwrap();
        assert_eq!(boxes(&imported.source.level), whole_tile);
        assert_eq!(
            imported.notes,
            ["skipped an object in the layer `Walls`, which is not solid"]
        );
    }
    assert_refused(
        only("Floor"),
        "no layer `Floor`; its layers are `All`, `Ground`, `Walls`",
    );
}

#[test]
fn offsets_add_up_and_a_large_tile_stands_on_its_cell() {
    let tileset = r#"<tileset firstgid="1" tilewidth="20" tileheight="15"><tileoffset x="1" y="0"/></tileset>"#;
    let layer = one_tile("Walls", 1).replace("<layer ", r#"<layer offsetx="2" "#);
    let text = map(&format!(
        r#"{tileset}<group offsetx="5"><group offsety="20">{layer}</group></group>"#
    ));
    assert_eq!(boxes(&level_of(&text)), [[0.8, 1.0, 2.0, 1.5]]);
}

#[test]
fn objects_are_turned_clockwise_about_their_own_corner() {
    let examples = [
        (
            r#"<object x="20" y="10" width="20" height="5" rotation="90"/>"#,
            [1.5, 1.0, 0.5, 2.0],
        ),
        (
            r#"<object x="10" y="10" rotation="90"><polygon points="0,0 20,0 0,5"/></object>"#,
            [0.5, 1.0, 0.5, 2.0],
        ),
        (
            r#"<object gid="3" x="10" y="30" width="20" height="5"/>"#,
            [1.0, 1.0, 2.0, 0.5],
        ),
        (
            r#"<object gid="3" x="10" y="10" width="20" height="5" rotation="90"/>"#,
            [1.0, 1.0, 0.5, 2.0],
        ),
        (
            r#"<object gid="2147483649" x="10" y="30" width="20" height="20"/>"#,
            [2.2, 2.6, 0.8, 0.4],
        ),
        (
            r#"<object x="10" y="10" width="20" height="10"><capsule/></object>"#,
            [1.0, 2.0, 2.0, 1.0],
        ),
    ];
    for (object, expected) in examples {
        assert_eq!(boxes(&level_of(&objects(object))), [expected], "{object}");
    }
    let centred =
        objects(examples[2].0).replace("<tileset ", r#"<tileset objectalignment="center" "#);
    assert_eq!(boxes(&level_of(&centred)), [[0.0, 0.75, 2.0, 0.5]]);
}

#[test]
fn ellipses_and_polylines_keep_their_shapes() {
    let level = level_of(&objects(
        r#"<object x="0" y="0" width="10" height="10"><ellipse/></object>
        <object x="10" y="20" width="30" height="10"><ellipse/></object>
        <object x="20" y="5"><polyline points="0,0 15,0 15,10"/>
          <properties><property name="glass" type="bool" value="true"/></properties></object>"#,
    ));
    assert_eq!(
        level.walls[0].shape,
        WallShape::Filled(Shape::disc(xy(0.5, 3.5), 0.5))
    );
    assert_walls(
        &level,
        &[[1.02, 1.5], [2.5, 1.98], [3.54, 1.84]],
        &[[0.98, 1.5], [3.58, 1.87]],
    );
    let points = vec![xy(2.0, 3.5), xy(3.5, 3.5), xy(3.5, 2.5)];
    assert_eq!(
        Some(&level.walls[2].shape),
        WallShape::line(points, 0.2).as_ref()
    );
    assert_eq!(level.walls[2].material, Material::Glass);
}

#[test]
fn an_infinite_map_is_the_box_round_its_tiles() {
    let text = map(
        r#"<layer name="Walls" width="4" height="4"><data encoding="csv">
        <chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>
        <chunk x="0" y="-2" width="2" height="2">0,0,1,0</chunk></data></layer>
        <layer name="Grass" width="4" height="4"><data encoding="csv">
        <chunk x="2" y="0" width="2" height="2">0,0,1,0</chunk></data></layer>
        <layer name="Empty" width="4" height="4"><data encoding="csv"/></layer>"#,
    );
    let level = level_of(&text.replace("<map ", r#"<map infinite="1" "#));
    assert_eq!(level.size, xy(4.0, 3.0));
    assert_eq!(boxes(&level), [[0.0, 2.0, 2.0, 1.0]]);
}

#[test]
fn tilesets_and_templates_are_found_from_the_file_that_names_them() {
    let text = map(r#"<tileset firstgid="1" source="parts\plain.tsj"/>
        <objectgroup name="Things">
          <object template="parts/crate.tx" x="10" y="30"/>
          <object template="parts/eye.tj" x="30" y="10">
            <properties><property name="fov" value="45"/></properties></object>
        </objectgroup>"#);
    let crate_template = r#"<template><tileset firstgid="1" source="../shaped.tsx"/>
        <object gid="1" width="20" height="20"/></template>"#;
    let eye_template = r#"{"object": {"type": "camera", "point": true,
        "properties": [{"name": "range", "value": 3}, {"name": "fov", "value": 90}]}}"#;
    let files = [
        ("map.tmx", text.as_str()),
        ("parts/plain.tsj", r#"{"tilewidth": 10, "tileheight": 10}"#),
        ("parts/crate.tx", crate_template),
        ("parts/eye.tj", eye_template),
        ("shaped.tsx", TILESET),
    ];
    let files = files.map(|(name, text)| (name, text.as_bytes()));
    let level = import_files(&files, Request::default())
        .unwrap()
        .source
        .level;
    assert_eq!(boxes(&level), [[1.0, 2.6, 0.8, 0.4]]);
    let lens = level.cameras[0].lens;
    assert_eq!((lens.range, lens.fov.degrees()), (3.0, 45.0));
}

#[test]
fn json_from_before_tiled_1_2_is_read() {
    let level = level_of(
        r#"{"orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 10, "tileheight": 20,
        "tilesets": [{"firstgid": 1, "tilewidth": 10, "tileheight": 20, "tiles": {"0": {}},
                      "tileproperties": {"1": {"solid": true}}}],
        "layers": [{"name": "a", "width": 3, "height": 1, "data": [2, 1, 1]}]}"#,
    );
    assert_eq!(boxes(&level), [[0.0, 0.0, 1.0, 2.0]]);
}
