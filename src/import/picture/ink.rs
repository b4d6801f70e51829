//! Telling ink from paper, however the paper is lit.

use super::blob::{Blob, blobs};
use super::raster::{Raster, quantile};
use glam::IVec2;

/// Anything dark that is wider than this share of the picture is taken for shade, unless it is black.
const WIDEST_STROKE: f64 = 0.1;
/// Paper is never darker than this share of the brightest paper.
const DEEPEST_SHADE: f64 = 0.3;
/// Ink is darker than this, on paper of 255.
const PALEST_INK: usize = 185;
/// How far from the ink's grey to the paper's a pixel stops being ink.
const EDGE: f64 = 0.55;
/// Paper is at least so many times as bright as ink.
const LEAST_CONTRAST: f64 = 1.25;
/// In pixels. The edge of a stroke is no softer than this.
const BLUR: i32 = 6;

pub async fn find_ink(grey: &Raster) -> Raster {
    let evened = evenly_lit(grey).await;
    let Some(ink) = quantile(&evened.histogram()[..PALEST_INK], 0.3) else {
        return evened.mask(|_| false);
    };
    let edge = ink as f64 + EDGE * (255 - ink) as f64;
    let mut mask = evened.mask(|value| f64::from(value) < edge);
    for blob in blobs(&mask).await {
        if blob.touches_edge_of(&mask) && is_tip_of_shadow(&blob, grey, &mask) {
            blob.paint(&mut mask, 0);
        }
    }
    mask
}

/// Where a shadow meets the picture's edge, it may come to a point as narrow as a stroke. But much
/// of the paper beside that is as dark as it is.
fn is_tip_of_shadow(blob: &Blob, grey: &Raster, ink: &Raster) -> bool {
    let own_grey = quantile(&blob.histogram(grey), 0.5).unwrap_or_default() as f64;
    let mut beside = 0;
    let mut as_dark = 0;
    for pixel in blob.pixels() {
        for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            let near = pixel + step * BLUR;
            if let Some(paper) = grey.get(near)
                && !ink.is_set(near)
            {
                beside += 1;
                as_dark += usize::from(f64::from(paper) < own_grey * LEAST_CONTRAST);
            }
        }
    }
    as_dark * 5 > beside
}

/// Each pixel as a share of the paper round it.
pub async fn evenly_lit(grey: &Raster) -> Raster {
    let window = (grey.longer_side() as f64 * WIDEST_STROKE) as usize + 1;
    let brightest = quantile(&grey.histogram(), 0.95).unwrap_or(255);
    let darkest_paper = (brightest as f64 * DEEPEST_SHADE) as u32 + 1;
    let mut evened = grey.clone().closed(window).await;
    for (pixel, value) in evened.pixels.iter_mut().zip(&grey.pixels) {
        let paper = u32::from(*pixel).max(darkest_paper);
        *pixel = (u32::from(*value) * 255 / paper) as u8;
    }
    evened
}
