//! Joining rects that together make a larger one.

use crate::geometry::Rect;
use std::cmp::Ordering;

const X: usize = 0;
const Y: usize = 1;

/// Fewer rects that cover exactly the same ground. Those that meet must share their numbers exactly.
pub fn merged(rects: Vec<Rect>) -> Vec<Rect> {
    let rows_first = merged_along(merged_along(rects.clone(), X), Y);
    let columns_first = merged_along(merged_along(rects, Y), X);
    if columns_first.len() < rows_first.len() {
        columns_first
    } else {
        rows_first
    }
}

fn merged_along(mut rects: Vec<Rect>, along: usize) -> Vec<Rect> {
    let across = 1 - along;
    let lane = |rect: &Rect| (rect.min()[across], rect.max()[across]);
    let order = |rect: &Rect| (lane(rect), rect.min()[along]);
    rects.sort_by(|a, b| order(a).partial_cmp(&order(b)).unwrap_or(Ordering::Equal));
    let mut merged: Vec<Rect> = Vec::new();
    for rect in rects {
        match merged.last_mut() {
            Some(last) if lane(last) == lane(&rect) && rect.min()[along] <= last.max()[along] => {
                *last = last.union(&rect);
            }
            _ => merged.push(rect),
        }
    }
    merged
}
