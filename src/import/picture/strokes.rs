//! Keeping the ink that is wall: not thin lines, lettering, specks or the table under the paper.
//!
//! Thick and thin are judged against the plan's own walls, so its scale does not matter.

use super::blob::{Blob, blobs};
use super::lettering::lettering;
use super::raster::{Raster, SET, quantile};

/// These five are shares of the picture's longer side. A blob this long has the walls' thickness.
const LONG_BLOB: f64 = 0.1;
/// Anything thicker is a solid block, not a stroke.
const THICKEST_STROKE: f64 = 0.05;
/// A line of dimensions or furniture is thinner than this.
const THIN_LINE: f64 = 0.003;
const LARGEST_SPECK: f64 = 0.008;
const TABLE_EXTENT: f64 = 0.5;

/// In pixels. Grain leaves such holes in a stroke.
const LARGEST_PINHOLE: usize = 8;

pub struct Strokes {
    pub mask: Raster,
    /// Of most of the walls, in pixels.
    pub usual_thickness: f64,
    /// Of any that was kept.
    pub least_thickness: usize,
}

pub async fn thick_strokes(mut ink: Raster) -> Strokes {
    for hole in blobs(&ink.mask(|value| value == 0)).await {
        if hole.area <= LARGEST_PINHOLE {
            hole.paint(&mut ink, SET);
        }
    }
    let side = ink.longer_side() as f64;
    let thicknesses = thickness_map(&ink);
    let all_ink = blobs(&ink).await;
    let usual_thickness = usual_thickness(&all_ink, &thicknesses);
    let least_thickness = least_thickness(usual_thickness, side);
    for blob in lettering(&all_ink, &thicknesses, usual_thickness).await {
        blob.paint(&mut ink, 0);
    }

    let mut mask = ink.opened(least_thickness).await;
    let thick = blobs(&mask).await;
    // Thin lines that joined these to the walls are gone now.
    for blob in lettering(&thick, &thicknesses, usual_thickness).await {
        blob.paint(&mut mask, 0);
    }
    for blob in &thick {
        if is_speck(blob, usual_thickness, side) || is_table(blob, &thicknesses, usual_thickness) {
            blob.paint(&mut mask, 0);
        }
    }
    Strokes {
        mask,
        usual_thickness,
        least_thickness,
    }
}

/// For each pixel of ink, the shorter of the row and the column of ink that it is in, up to 255.
fn thickness_map(ink: &Raster) -> Raster {
    let mut across = ink.clone();
    for row in across.pixels.chunks_mut(ink.width) {
        for run in row.chunk_by_mut(|left, right| left == right) {
            run.fill(run.len().min(usize::from(run[0])) as u8);
        }
    }
    // Each column's runs are counted going down, and their totals carried back up.
    let mut down = ink.mapped(|value| value.min(1));
    for index in ink.width..down.pixels.len() {
        if down.pixels[index] != 0 {
            down.pixels[index] = down.pixels[index - ink.width].saturating_add(1);
        }
    }
    for index in (0..down.pixels.len() - ink.width).rev() {
        if down.pixels[index] != 0 {
            down.pixels[index] = down.pixels[index].max(down.pixels[index + ink.width]);
        }
    }
    for (thickness, height) in across.pixels.iter_mut().zip(down.pixels) {
        *thickness = height.min(*thickness);
    }
    across
}

fn usual_thickness(blobs: &[Blob], thicknesses: &Raster) -> f64 {
    let side = thicknesses.longer_side() as f64;
    let thickest = ((side * THICKEST_STROKE) as usize).clamp(1, 255);
    let thinnest = (thin_line(side).ceil() as usize).min(thickest);
    let mut inner = vec![0; thickest + 1];
    let mut at_edge = inner.clone();
    for blob in blobs
        .iter()
        .filter(|blob| blob.extent() as f64 >= side * LONG_BLOB)
    {
        let counts = if blob.touches_edge_of(thicknesses) {
            &mut at_edge
        } else {
            &mut inner
        };
        for (count, added) in counts.iter_mut().zip(blob.histogram(thicknesses)) {
            *count += added;
        }
    }
    // What touches the edge may be the table, but may as well be a plan that is cropped to its walls.
    let thick_area = |counts: &[usize]| counts[thinnest..].iter().sum::<usize>();
    let is_cropped = thick_area(&inner) * 3 <= thick_area(&at_edge);
    let mut counts = inner;
    if is_cropped {
        for (count, added) in counts.iter_mut().zip(at_edge) {
            *count += added;
        }
    }
    // Hatching or a grid may use more ink than the walls.
    if thick_area(&counts) * 5 >= counts.iter().sum() {
        counts[..thinnest].fill(0);
    }
    quantile(&counts, 0.5).map_or(2.0 * thin_line(side), |thickness| thickness as f64)
}

/// In pixels.
fn thin_line(side: f64) -> f64 {
    (side * THIN_LINE).max(3.5)
}

/// Inner walls may be a fifth as thick as outer ones. In any case a slanting wall must be kept,
/// though the square that tests it is upright.
fn least_thickness(usual: f64, side: f64) -> usize {
    let most = (0.45 * usual).max((usual - 1.0).clamp(1.0, 3.0));
    thin_line(side).max(usual / 5.0).min(most).ceil() as usize
}

fn is_speck(blob: &Blob, usual_thickness: f64, side: f64) -> bool {
    (blob.extent() as f64) < (side * LARGEST_SPECK).max(0.8 * usual_thickness)
}

fn is_table(blob: &Blob, thicknesses: &Raster, usual_thickness: f64) -> bool {
    let is_long = blob.extent() as f64 >= thicknesses.longer_side() as f64 * TABLE_EXTENT;
    if !is_long || !blob.touches_edge_of(thicknesses) {
        return false;
    }
    let thinnest_part = quantile(&blob.histogram(thicknesses), 0.15).unwrap_or_default();
    thinnest_part as f64 > 2.0 * usual_thickness
}
