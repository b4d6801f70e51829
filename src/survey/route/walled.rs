//! Do walls alone cut a goal off? The answer errs only toward "no", so "blocked" is never false.

use crate::collision::Walls;
use crate::geometry::{DVec2, Shape};
use crate::level::{Level, REACH};
use crate::platform::Cancel;
use glam::IVec2;

/// The finer look is not taken past this many places.
const MOST_PLACES: f64 = 3e6;

/// The loot that surely cannot be reached, by its place; the exit counts as one past the last.
/// It looks at `spacing` and then, if that cuts nothing off, four times as finely.
pub(super) fn cut_off(
    level: &Level,
    solids: &Walls,
    start: DVec2,
    spacing: f64,
    cancel: &Cancel,
) -> Vec<usize> {
    let finest = (spacing / 4.0).max((level.size.element_product() / MOST_PLACES).sqrt());
    let spacings = [spacing]
        .into_iter()
        .chain((finest < spacing * 0.7).then_some(finest));
    spacings
        .map(|spacing| flood(level, solids, start, spacing, cancel))
        .find(|goals| !goals.is_empty())
        .unwrap_or_default()
}

/// Wherever the thief can stand, the nearest place of the grid is within `stray`. So a thief
/// thinner by that much, on the grid, can go wherever the real one can.
fn flood(level: &Level, solids: &Walls, start: DVec2, spacing: f64, cancel: &Cancel) -> Vec<usize> {
    let (stray, size) = (
        spacing * std::f64::consts::FRAC_1_SQRT_2,
        (level.size / spacing).ceil().as_ivec2() + 1,
    );
    let index = |cell: IVec2| {
        (cell.min_element() >= 0 && cell.cmplt(size).all())
            .then(|| (cell.y * size.x + cell.x) as usize)
    };
    let (mut tried, mut reached) = (
        vec![false; size.element_product() as usize],
        vec![false; size.element_product() as usize],
    );
    let mut frontier = vec![(start / spacing).round().as_ivec2()];
    while let Some(cell) = frontier.pop().filter(|_| !cancel.is_cancelled()) {
        let Some(place) = index(cell).filter(|place| !std::mem::replace(&mut tried[*place], true))
        else {
            continue;
        };
        if !solids.hit(&Shape::disc(
            cell.as_dvec2() * spacing,
            (level.thief.radius - stray).max(0.0),
        )) {
            reached[place] = true;
            frontier
                .extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step));
        }
    }
    let is_reached = |goal: &DVec2| {
        let (middle, span) = (
            (*goal / spacing).round().as_ivec2(),
            ((REACH + stray) / spacing) as i32 + 1,
        );
        let mut cells =
            (-span..=span).flat_map(|y| (-span..=span).map(move |x| middle + IVec2::new(x, y)));
        cells.any(|cell| {
            (cell.as_dvec2() * spacing).distance(*goal) <= REACH + stray
                && index(cell).is_some_and(|place| reached[place])
        })
    };
    level
        .loot
        .iter()
        .chain([&level.exit])
        .enumerate()
        .filter(|(_, goal)| !is_reached(goal))
        .map(|(place, _)| place)
        .collect()
}
