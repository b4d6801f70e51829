//! The ways to fit a hitbox to the monster, and the pixels that each gets wrong.

use super::sprites::{MONSTER_SPRITE, SPRITE_SIDE, monster_pixels};
use crate::geometry::{Boxes, DVec2, Rect, Shape, hits};
use crate::lab::support::Choice;
use std::ops::Range;

/// The rows of pixels, from the bottom, that each of several boxes covers.
const BANDS: [Range<usize>; 4] = [2..11, 11..17, 17..27, 27..30];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Whole,
    Trimmed,
    Reduced,
    Circle,
    Several,
}

impl Choice for Fit {
    const ALL: &[Self] = &[
        Self::Whole,
        Self::Trimmed,
        Self::Reduced,
        Self::Circle,
        Self::Several,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Whole => "One box",
            Self::Trimmed => "Trimmed",
            Self::Reduced => "Reduced",
            Self::Circle => "Circle",
            Self::Several => "Several boxes",
        }
    }
}

impl Fit {
    /// The hitbox, about the monster's middle. `reduction` is what a reduced box is scaled by.
    pub fn hitbox(self, reduction: f64) -> Shape {
        let trimmed = box_round_rows(0..SPRITE_SIDE);
        match self {
            Self::Whole => MONSTER_SPRITE.area.into(),
            Self::Trimmed => trimmed.into(),
            Self::Reduced => trimmed.reduced(reduction).unwrap_or(trimmed).into(),
            Self::Circle => Shape::disc(trimmed.center(), trimmed.size().min_element() / 2.0),
            Self::Several => match Boxes::new(BANDS.map(box_round_rows)) {
                Ok(boxes) => boxes.into(),
                Err(_) => trimmed.into(),
            },
        }
    }
}

/// The smallest box round the opaque pixels of some rows.
fn box_round_rows(rows: Range<usize>) -> Rect {
    let mut corners = Vec::new();
    for pixel in monster_pixels() {
        if pixel.is_opaque && rows.contains(&pixel.row) {
            corners.push(pixel.area.min());
            corners.push(pixel.area.max());
        }
    }
    Rect::holding(corners)
}

/// How a hitbox does at one pixel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PixelVerdict {
    Right,
    /// The hitbox covers a clear pixel.
    FalseHit,
    /// It leaves out an opaque one.
    Miss,
}

impl PixelVerdict {
    pub fn count_in(self, verdicts: &[Self]) -> usize {
        verdicts.iter().filter(|&&verdict| verdict == self).count()
    }
}

/// A verdict for each pixel of a monster that stands at `monster_at`.
pub fn judge_pixels(hitbox: &Shape, monster_at: DVec2) -> Vec<PixelVerdict> {
    let mut verdicts = Vec::new();
    for pixel in monster_pixels() {
        let is_covered = hits(hitbox, &Shape::dot(pixel.area.center() + monster_at));
        verdicts.push(if is_covered == pixel.is_opaque {
            PixelVerdict::Right
        } else if is_covered {
            PixelVerdict::FalseHit
        } else {
            PixelVerdict::Miss
        });
    }
    verdicts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(fit: Fit, verdict: PixelVerdict) -> usize {
        verdict.count_in(&judge_pixels(&fit.hitbox(0.7), DVec2::ZERO))
    }

    fn false_hits(fit: Fit) -> usize {
        count(fit, PixelVerdict::FalseHit)
    }

    fn misses(fit: Fit) -> usize {
        count(fit, PixelVerdict::Miss)
    }

    #[test]
    fn tighter_boxes_have_fewer_false_hits_and_no_misses() {
        let clear_pixels = monster_pixels().filter(|pixel| !pixel.is_opaque).count();
        assert_eq!(false_hits(Fit::Whole), clear_pixels);
        assert!(false_hits(Fit::Trimmed) < false_hits(Fit::Whole));
        assert!(false_hits(Fit::Several) < false_hits(Fit::Trimmed));
        for fit in [Fit::Whole, Fit::Trimmed, Fit::Several] {
            assert_eq!(misses(fit), 0, "{fit:?}");
        }
    }

    #[test]
    fn a_reduced_box_trades_false_hits_for_misses() {
        assert!(false_hits(Fit::Reduced) < false_hits(Fit::Trimmed));
        assert!(misses(Fit::Reduced) > 0);
    }

    #[test]
    fn a_circle_errs_both_ways() {
        assert!(false_hits(Fit::Circle) > 0);
        assert!(misses(Fit::Circle) > 0);
    }
}
