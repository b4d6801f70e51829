//! What is true of the pixels of a lit scene.

use super::image::Rgb;
use super::raster::Rasteriser;
use crate::catalogue::Entry;
use crate::frame::{ConeKind, DrawLayer, Frame, Hud};
use crate::geometry::{DVec2, Shape, deg, hits, xy};
use crate::replay::Demo;
use crate::view::{self, Layout, MeshBuilder, Options, Pointer, Pos2};

const SIZE: [u32; 2] = [1280, 720];

struct Shot {
    pixels: Vec<Rgb>,
    layout: Layout,
}

impl Shot {
    fn of(frame: &Frame) -> Self {
        let mut layout = None;
        let picture = MeshBuilder::new().picture([1280.0, 720.0], true, |canvas| {
            let bare = layout.insert(Layout::bare(canvas.screen, frame));
            view::draw(
                canvas,
                frame,
                0.0,
                bare,
                &Options::default(),
                Pointer::default(),
            );
        });
        Self {
            pixels: Rasteriser::new(SIZE).draw(&picture).pixels.clone(),
            layout: layout.unwrap(),
        }
    }

    fn red_at(&self, at: DVec2) -> u8 {
        let Pos2 { x, y } = self.layout.viewport.point(at);
        self.pixels[y as usize * SIZE[0] as usize + x as usize][0]
    }
}

fn frame_of(scene: &str, ticks: u32) -> Frame {
    let mut demo = Demo::new(Entry::find(scene).unwrap().setup(1).build().unwrap());
    for _ in 0..ticks {
        demo.advance();
    }
    demo.scene.frame()
}

/// Its walls and its cameras' cones, with nothing that glows or is written.
fn only_walls_and_cones(mut frame: Frame) -> Frame {
    frame.hud = Hud::default();
    frame.notes.clear();
    frame.effects.clear();
    frame.hits.clear();
    frame
        .things
        .retain(|thing| matches!(thing.layer, DrawLayer::Walls | DrawLayer::Furniture));
    frame.cones.retain(|cone| cone.kind == ConeKind::Camera);
    for cone in &mut frame.cones {
        cone.swept = None;
        cone.seen.clear();
    }
    frame
}

#[test]
fn the_floor_is_lit_where_a_cone_detects_and_nowhere_else() {
    /// In world units: a rim's stroke, and a mote's glow.
    const MARGIN: f64 = 0.16;
    for scene in ["stealth/storeroom", "stealth/colonnade"] {
        let frame = only_walls_and_cones(frame_of(scene, 100));
        let lit = Shot::of(&frame);
        let dark = Shot::of(&Frame {
            cones: Vec::new(),
            ..frame.clone()
        });
        let walls = frame.walls();
        let regions: Vec<_> = frame
            .cones
            .iter()
            .map(|cone| walls.lit(&cone.sector))
            .collect();
        let is_seen = |shape: &Shape| regions.iter().any(|region| region.sees(shape).is_some());

        let mut counts = [0, 0];
        for index in 0..120 * 64 {
            let at = (xy(f64::from(index % 120), f64::from(index / 120)) + 2.0) * 0.25;
            let spot = Shape::disc(at, MARGIN);
            let around = (0..8).map(|turn| at + deg(f64::from(turn) * 45.0).direction() * MARGIN);
            if frame.things.iter().any(|thing| hits(&thing.shape, &spot)) {
                continue;
            }
            if !is_seen(&spot) {
                assert_eq!(lit.red_at(at), dark.red_at(at), "{scene} at {at}");
                counts[0] += 1;
            } else if around.chain([at]).all(|near| is_seen(&Shape::dot(near))) {
                assert!(lit.red_at(at) > dark.red_at(at) + 30, "{scene} at {at}");
                counts[1] += 1;
            }
        }
        assert!(counts.iter().all(|count| *count > 500), "{counts:?}");
    }
}
