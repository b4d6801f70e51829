//! Telling letters and words from pillars and short stretches of wall.

use super::blob::Blob;
use super::raster::{Raster, quantile};
use crate::platform::yield_now;

/// As a share of the picture's longer side.
const TALLEST_LETTER: f64 = 0.07;
/// A larger mark, with none beside it, is a corner of wall.
const TALLEST_LONE_LETTER: f64 = 0.04;
/// In pixels. Anything smaller is a speck, whatever is near it.
const SMALLEST_LETTER: usize = 6;
/// Letters that have run together make a stroke so many times as long as its box is wide and high.
const WORD_WINDING: f64 = 1.7;
/// A stroke no more than so many times as long as its box is a bar or a block.
const BAR_WINDING: f64 = 1.15;
/// The widest space between the letters of a word, as a share of their height.
const LETTER_SPACING: f64 = 0.5;
/// The same, between words.
const WORD_SPACING: f64 = 0.85;
/// A stroke of this share of the walls' thickness, or more, may be one of them.
const WALL_LIKE: f64 = 0.8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// As `I` is, but as a pillar is too.
    Bar,
    Bent,
    /// Its rows cross it more than once, as those of `A` do.
    Forked,
    Word,
}

/// A blob that is small enough to be a letter or a word.
struct Mark<'a> {
    blob: &'a Blob,
    thickness: f64,
    form: Form,
}

impl<'a> Mark<'a> {
    fn of(blob: &'a Blob, thicknesses: &Raster) -> Option<Self> {
        let size = blob.bounds.size();
        let tallest = thicknesses.longer_side() as f64 * TALLEST_LETTER;
        if size.min_element() > tallest || blob.extent() < SMALLEST_LETTER {
            return None;
        }
        let thickness = quantile(&blob.histogram(thicknesses), 0.4)? as f64;
        let stroke_length = blob.area as f64 / thickness;
        let is_forked = blob.runs.len() as f64 > BAR_WINDING * size.y;
        let form = if stroke_length > WORD_WINDING * size.element_sum() {
            Form::Word
        } else if size.max_element() > tallest {
            return None;
        } else if is_forked {
            Form::Forked
        } else if stroke_length > BAR_WINDING * size.length() {
            Form::Bent
        } else {
            Form::Bar
        };
        Some(Self {
            blob,
            thickness,
            form,
        })
    }

    /// Whether the two could be letters of one line.
    fn is_beside(&self, other: &Self, spacing: f64) -> bool {
        let height = self.blob.extent().min(other.blob.extent()) as f64;
        let reach = self.blob.bounds.grown(spacing * height);
        let is_alike =
            self.thickness.max(other.thickness) <= 2.0 * self.thickness.min(other.thickness);
        is_alike && reach.meets(&other.blob.bounds) && !std::ptr::eq(self, other)
    }

    /// Whether it is lettering, even if no other mark proves to be.
    fn is_letter(&self, marks: &[Self], largest_lone: f64, wall_thickness: f64) -> bool {
        let mut neighbours = marks
            .iter()
            .filter(|other| self.is_beside(other, LETTER_SPACING));
        let extent = self.blob.extent() as f64;
        match self.form {
            Form::Word => true,
            Form::Bent if extent <= largest_lone && self.thickness < WALL_LIKE * wall_thickness => {
                true
            }
            Form::Forked if extent <= largest_lone => true,
            Form::Bent | Form::Forked => neighbours.next().is_some(),
            // Two stretches of wall are end to end, and two letters side by side.
            Form::Bar => neighbours.any(|other| {
                let apart = other
                    .blob
                    .bounds
                    .center()
                    .distance(self.blob.bounds.center());
                apart < 0.75 * extent.min(other.blob.extent() as f64)
            }),
        }
    }
}

/// The marks that are plainly letters, and whatever stands in a row with those.
pub async fn lettering<'a>(
    blobs: &'a [Blob],
    thicknesses: &Raster,
    wall_thickness: f64,
) -> Vec<&'a Blob> {
    let marks: Vec<Mark> = blobs
        .iter()
        .filter_map(|blob| Mark::of(blob, thicknesses))
        .collect();
    let largest_lone = thicknesses.longer_side() as f64 * TALLEST_LONE_LETTER;
    let mut letters = Vec::new();
    let mut others = Vec::new();
    for mark in &marks {
        if mark.is_letter(&marks, largest_lone, wall_thickness) {
            letters.push(mark);
        } else {
            others.push(mark);
        }
        yield_now().await;
    }
    let mut done = 0;
    while let Some(&letter) = letters.get(done) {
        letters.extend(others.extract_if(.., |other| other.is_beside(letter, WORD_SPACING)));
        done += 1;
    }
    letters.into_iter().map(|letter| letter.blob).collect()
}
