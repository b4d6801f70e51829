//! Taking an upright box out of a polygon, after Weiler and Atherton.
//!
//! The parts of the polygon's boundary that are outside the box are kept. Where one ends on the
//! box, the new boundary follows the box clockwise to where the next begins.

use crate::geometry::{DVec2, Rect, Segment};
use std::ops::Range;

/// What is left of an anticlockwise polygon. A box that is wholly inside it takes nothing.
pub fn subtract(corners: &[DVec2], cut: Rect) -> Vec<Vec<DVec2>> {
    let mut chains = chains_outside(corners, cut);
    let mut outlines = Vec::new();
    while let Some(mut outline) = chains.pop() {
        while let Some(&end) = outline.last() {
            let distance_to = |at: DVec2| {
                (round_from_corner(cut, end) - round_from_corner(cut, at)).rem_euclid(4.0)
            };
            let own_start = distance_to(outline[0]);
            let starts = chains.iter().map(|chain| distance_to(chain[0])).enumerate();
            let next = starts
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .filter(|(_, distance)| *distance < own_start);

            let mut passed = cut.corners().to_vec();
            passed.retain(|corner| {
                distance_to(*corner) < next.map_or(own_start, |(_, distance)| distance)
            });
            passed.sort_by(|a, b| distance_to(*a).total_cmp(&distance_to(*b)));
            outline.extend(passed);
            let Some((index, _)) = next else {
                break;
            };
            outline.extend(chains.swap_remove(index));
        }
        outlines.push(outline);
    }
    if outlines.is_empty() && !corners.iter().all(|corner| cut.covers(*corner)) {
        outlines.push(corners.to_vec());
    }
    outlines
}

/// Each stretch of the boundary from where it leaves the box to where it next enters.
fn chains_outside(corners: &[DVec2], cut: Rect) -> Vec<Vec<DVec2>> {
    let Some(first) = corners.iter().position(|corner| !cut.covers(*corner)) else {
        return Vec::new();
    };
    let mut chains = Vec::new();
    let mut chain = vec![corners[first]];
    for step in 0..corners.len() {
        let corner = |offset| corners[(first + step + offset) % corners.len()];
        let edge = Segment::between(corner(0), corner(1));
        let Some(inside) = inside_part(edge, cut) else {
            chain.push(edge.end());
            continue;
        };
        if !chain.is_empty() {
            chain.push(edge.at(inside.start));
            chains.push(std::mem::take(&mut chain));
        }
        if inside.end < 1.0 {
            chain = vec![edge.at(inside.end), edge.end()];
        }
    }
    // The walk began in the middle of a chain.
    if let Some(opening) = chains.first_mut() {
        *opening = [&chain, &opening[1..]].concat();
    }
    chains
}

/// The fractions of a segment between which it is in a box.
pub fn inside_part(segment: Segment, area: Rect) -> Option<Range<f64>> {
    let mut inside: Range<f64> = 0.0..1.0;
    for axis in 0..2 {
        let from = segment.start()[axis];
        let change = segment.vector()[axis];
        if change != 0.0 {
            let low = (area.min()[axis] - from) / change;
            let high = (area.max()[axis] - from) / change;
            inside = inside.start.max(low.min(high))..inside.end.min(low.max(high));
        } else if from < area.min()[axis] || from > area.max()[axis] {
            return None;
        }
    }
    Some(inside).filter(|inside| !inside.is_empty())
}

/// How far anticlockwise round a box a place on its boundary is, in sides.
fn round_from_corner(area: Rect, at: DVec2) -> f64 {
    let corners = area.corners();
    let mut nearest = f64::INFINITY;
    let mut round = 0.0;
    for index in 0..4 {
        let side = Segment::between(corners[index], corners[(index + 1) % 4]);
        if side.distance(at) < nearest {
            nearest = side.distance(at);
            round = index as f64 + side.fraction_of(at);
        }
    }
    round
}
