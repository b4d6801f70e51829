//! A few pixels of a shape's edge, with and without anti-aliasing.

use crate::frame::{Ink, Paint, Raster};
use crate::geometry::{DVec2, Rect, Shape, hits, xy};

const PIXELS_A_SIDE: u32 = 12;
/// In world units.
const PIXEL_SIZE: f64 = 0.07;
/// The level of a pixel that is wholly covered. One that is not covered at all has 0.
const FULL_LEVEL: u32 = 16;

#[derive(Clone, Copy)]
pub enum AntiAliasing {
    Off,
    On,
}

impl AntiAliasing {
    fn samples_a_side(self) -> u32 {
        match self {
            Self::Off => 1,
            Self::On => 4,
        }
    }
}

/// The part of the world that the magnifier takes in.
pub fn magnifier_area(center: DVec2) -> Rect {
    Rect::around(center, DVec2::splat(f64::from(PIXELS_A_SIDE) * PIXEL_SIZE))
}

/// The pixels that a shape would light in the magnifier's `area`.
pub fn rasterize(shape: &Shape, area: Rect, anti_aliasing: AntiAliasing) -> Raster {
    let mut palette = Vec::new();
    for level in 1..=FULL_LEVEL {
        let strength = level * 255 / FULL_LEVEL;
        palette.push(Paint::Wash(Ink::Player, strength as u8));
    }
    Raster::sampled(area, PIXELS_A_SIDE, palette, |pixel_center| {
        pixel_level(shape, pixel_center, anti_aliasing.samples_a_side())
    })
}

/// A pixel is lit by the share of its samples that are inside the shape.
fn pixel_level(shape: &Shape, pixel_center: DVec2, samples_a_side: u32) -> u8 {
    let mut inside = 0;
    for row in 0..samples_a_side {
        for column in 0..samples_a_side {
            let fraction = (xy(column.into(), row.into()) + 0.5) / f64::from(samples_a_side);
            let sample = pixel_center + (fraction - 0.5) * PIXEL_SIZE;
            if hits(shape, &Shape::dot(sample)) {
                inside += 1;
            }
        }
    }
    (inside * FULL_LEVEL / (samples_a_side * samples_a_side)) as u8
}
