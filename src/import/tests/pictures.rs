use super::helpers::{assert_refused, assert_walls, boxes, import_files, is_wall};
use crate::geometry::{DVec2, Rect, Segment, Shape, deg, xy};
use crate::import::{Imported, Request};
use crate::level::{Level, WallShape};
use anyhow::Result;

/// A lettered plan, turned 7° and half in shadow, which is stored on its side.
const PHOTO: &[u8] = include_bytes!("../../../tests/cases/import/photo.jpg");

/// Drawings are 30 × 20 units.
const WIDTH: usize = 600;
const HEIGHT: usize = 400;
const PIXELS_A_UNIT: f64 = 20.0;

/// Two rooms, with a door between them.
const ROOMS: [[f64; 4]; 6] = [
    [4.0, 4.0, 22.0, 0.5],
    [4.0, 15.5, 22.0, 0.5],
    [4.0, 4.0, 0.5, 12.0],
    [25.5, 4.0, 0.5, 12.0],
    [15.0, 4.0, 0.25, 5.0],
    [15.0, 11.0, 0.25, 5.0],
];

fn is_in_rooms(at: DVec2) -> bool {
    let rect =
        |[x, y, width, height]: [f64; 4]| Rect::spanning(xy(x, y), xy(x + width, y + height));
    ROOMS.into_iter().any(|wall| rect(wall).covers(at))
}

fn greys(grey: impl Fn(DVec2) -> u8) -> Vec<u8> {
    let place = |index: usize| {
        xy(
            (index % WIDTH) as f64 + 0.5,
            (HEIGHT - index / WIDTH) as f64 - 0.5,
        )
    };
    (0..WIDTH * HEIGHT)
        .map(|index| grey(place(index) / PIXELS_A_UNIT))
        .collect()
}

fn drawing(is_ink: impl Fn(DVec2) -> bool) -> Vec<u8> {
    greys(|at| if is_ink(at) { 0 } else { 255 })
}

fn pgm(greys: &[u8]) -> Vec<u8> {
    [
        format!("P5\n# a plan\n{WIDTH} {HEIGHT}\n255\n").as_bytes(),
        greys,
    ]
    .concat()
}

fn png(colour: png::ColorType, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(colour);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(samples)
        .unwrap();
    bytes
}

fn import_picture(bytes: &[u8]) -> Result<Imported> {
    let request = Request {
        width: Some(30.0),
        ..Request::default()
    };
    import_files(&[("plan", bytes)], request)
}

fn traced(bytes: &[u8]) -> Level {
    import_picture(bytes).unwrap().source.level
}

#[track_caller]
fn assert_is_the_rooms(level: &Level) {
    let found = boxes(level);
    assert_eq!(found.len(), ROOMS.len(), "{found:?}");
    assert!(ROOMS.iter().all(|wall| found.contains(wall)), "{found:?}");
}

#[test]
fn every_kind_of_file_gives_the_rects_that_were_drawn() {
    let greys = drawing(is_in_rooms);
    let as_text: Vec<String> = greys.iter().map(|grey| (grey / 17).to_string()).collect();
    let doubled: Vec<u8> = greys.iter().flat_map(|grey| [*grey, *grey]).collect();
    let black_on_nothing: Vec<u8> = greys.iter().flat_map(|grey| [0, 0, 0, !grey]).collect();
    let blue: Vec<u8> = greys.iter().flat_map(|grey| [*grey, *grey, 255]).collect();
    for bytes in [
        pgm(&greys),
        format!("P2 {WIDTH} {HEIGHT} 15 {}", as_text.join(" ")).into_bytes(),
        [format!("P5 {WIDTH} {HEIGHT} 65535\n").as_bytes(), &doubled].concat(),
        png(png::ColorType::Grayscale, &greys),
        png(png::ColorType::Rgba, &black_on_nothing),
        png(png::ColorType::Rgb, &blue),
    ] {
        let level = traced(&bytes);
        assert_is_the_rooms(&level);
        assert_eq!(level.size, xy(30.0, 20.0));
        assert_eq!(level.underlay.unwrap().picture, "plan");
    }
}

#[test]
fn thin_lines_specks_and_shade_are_not_walls() {
    let level = traced(&pgm(&greys(|at| {
        let is_line = (at.y - 7.0).abs() < 0.05 || (at.x - at.y - 2.0).abs() < 0.06;
        let is_speck = at.distance(xy(20.0, 12.0)) < 0.12;
        let light = if at.x > 20.0 { 0.45 } else { 1.0 - at.y / 50.0 };
        let grey = if is_in_rooms(at) || is_line || is_speck {
            30.0
        } else {
            250.0
        };
        (grey * light) as u8
    })));
    assert_is_the_rooms(&level);
    let indoors = Rect::spanning(xy(4.0, 4.0), xy(26.0, 16.0));
    assert!(indoors.covers(level.start) && indoors.covers(level.exit));
}

#[test]
fn a_turned_plan_keeps_its_few_walls_and_leaves_no_crack() {
    let middle = xy(15.0, 10.0);
    for degrees in [1.0, 7.0, -12.0] {
        let turn = deg(degrees).direction();
        let back = deg(-degrees).direction();
        let level = traced(&pgm(&drawing(|at| {
            is_in_rooms(middle + back.rotate(at - middle))
        })));
        assert_eq!(level.walls.len(), ROOMS.len(), "{degrees}°");
        for step in 0..=100 {
            let along = f64::from(step) / 100.0;
            for at in [xy(4.2 + 21.6 * along, 4.25), xy(25.75, 4.2 + 11.6 * along)] {
                assert!(
                    is_wall(&level, middle + turn.rotate(at - middle)),
                    "{degrees}° {at}"
                );
            }
        }
    }
}

#[test]
fn slanting_walls_pillars_and_blocks_are_kept() {
    let slant = Segment::between(xy(4.2, 10.0), xy(10.0, 15.8));
    let block = Rect::spanning(xy(18.0, 6.0), xy(23.0, 10.0));
    let level = traced(&pgm(&drawing(|at| {
        is_in_rooms(at)
            || slant.distance(at) < 0.2
            || block.covers(at)
            || at.distance(xy(10.0, 8.0)) < 0.7
    })));
    assert!(level.walls.len() <= 7, "{:?}", boxes(&level));
    assert_walls(
        &level,
        &[[7.0, 12.8], [20.5, 8.0], [15.1, 6.0]],
        &[[5.5, 14.5], [15.1, 10.0], [8.0, 12.0]],
    );
    let pillar = level.walls.iter().find_map(|wall| match wall.shape {
        WallShape::Filled(Shape::Circle(circle)) => Some(circle),
        _ => None,
    });
    assert!(pillar.unwrap().center().distance(xy(10.0, 8.0)) < 0.02);
    assert!((pillar.unwrap().radius() - 0.7).abs() < 0.02);
}

#[test]
fn a_photo_is_turned_upright_and_its_lettering_left_out() {
    let level = traced(PHOTO);
    assert!(level.size.x > level.size.y);
    assert_eq!(level.walls.len(), 14, "{:?}", boxes(&level));
}

#[test]
fn what_a_robot_could_not_see_behind_its_walls_is_solid() {
    let shelf = Rect::spanning(xy(10.0, 5.0), xy(14.0, 7.0));
    let level = traced(&pgm(&greys(|at| match at {
        _ if shelf.grown(-0.05).covers(at) || at.distance(xy(20.0, 15.0)) < 1.0 => 205,
        _ if shelf.covers(at) => 0,
        _ => 254,
    })));
    assert_eq!(boxes(&level), [[10.0, 5.0, 4.0, 2.0]]);
}

#[test]
fn a_width_that_is_not_given_is_guessed_from_the_walls() {
    let imported =
        import_files(&[("plan", &pgm(&drawing(is_in_rooms)))], Request::default()).unwrap();
    assert_eq!(imported.source.level.size, xy(18.0, 12.0));
    assert!(imported.notes[0].contains("18 units wide"));
}

#[test]
fn a_picture_that_cannot_be_traced_is_refused_with_the_reason() {
    let whole = png(png::ColorType::Grayscale, &drawing(is_in_rooms));
    let examples: [(&[u8], &str); 8] = [
        (&pgm(&drawing(|_| false)), "no dark, thick strokes"),
        (
            &pgm(&drawing(|at| at.x % 2.0 < 0.05)),
            "no dark, thick strokes",
        ),
        (b"P5 1 1 255 \0", "no dark, thick strokes"),
        (b"P5 9000 9000 255 ", "over the limit of 64 million"),
        (b"P5 0 10 255 ", "no pixels"),
        (&pgm(&[0; 100]), "too few pixels"),
        (&whole[..whole.len() / 2], "the PNG is damaged"),
        (&PHOTO[..PHOTO.len() / 2], "the JPEG is damaged"),
    ];
    for (bytes, reason) in examples {
        assert_refused(import_picture(bytes), reason);
    }
}
