//! Finding the pairs whose bounds meet, within one grid and between two.

use super::approximate::ApproximateSector;
use super::entry::Entry;
use super::grid::Grid;
use super::members::count_lanes;
use super::pair_filter::{Batch, ExactTest, PairFilter};

/// A member looks only ahead, at the rest of its cell, the next one, and the three above. So each
/// pair is seen once.
#[inline(never)]
pub(super) fn within(grid: &Grid, filter: &mut PairFilter<impl ExactTest>) {
    let columns = grid.members.columns();
    let entries = &grid.members.entries[..];
    let starts = &grid.starts[..];
    let mut batch = Batch::new();
    let mut count = 0;
    for (index, (entry, placement)) in entries.iter().zip(&grid.placements).enumerate() {
        let mut scan = |members| {
            columns.scan(entry.sides, members, &mut |first, lanes| {
                if batch.add(&mut count, index, first, lanes) {
                    filter.test(entries, grid, batch.take(&mut count));
                }
            });
        };
        let slot = placement.slot as usize;
        let above = slot + grid.layout.columns;
        if above + 2 < starts.len() {
            scan(index + 1..starts[slot + 2] as usize);
            scan(starts[above - 1] as usize..starts[above + 2] as usize);
        } else {
            let [beside, beside_folded] = grid.members_of_slots(slot, 2);
            let [above, above_folded] = grid.members_of_slots(above - 1, 3);
            for members in [index + 1..beside.end, beside_folded, above, above_folded] {
                scan(members);
            }
        }
    }
    filter.test(entries, grid, batch.take(&mut count));
}

/// Each of `seekers` looks up the members of `grid` by its area.
#[inline(never)]
pub(super) fn between(seekers: &[Entry], grid: &Grid, filter: &mut PairFilter<impl ExactTest>) {
    let columns = grid.members.columns();
    let mut doubtful = Batch::new();
    let mut doubtful_count = 0;
    let mut certain = Batch::new();
    let mut certain_count = 0;
    for (index, seeker) in seekers.iter().enumerate() {
        let sector = sector_among_points(seeker, grid, filter);
        let mut tests = 0;
        grid.scan_area(seeker.sides, |first, mut lanes| {
            if let Some(sector) = &sector {
                let settled = sector.holds(&columns.lanes(first));
                if certain.add(&mut certain_count, index, first, lanes & settled.hits) {
                    filter.accept(seekers, grid, certain.take(&mut certain_count));
                }
                tests += count_lanes(lanes & settled.either());
                lanes &= !settled.either();
            }
            if doubtful.add(&mut doubtful_count, index, first, lanes) {
                filter.test(seekers, grid, doubtful.take(&mut doubtful_count));
            }
        });
        filter.tests += tests;
    }
    filter.accept(seekers, grid, certain.take(&mut certain_count));
    filter.test(seekers, grid, doubtful.take(&mut doubtful_count));
}

/// The seeker's sector, if it has one and the grid holds nothing but points that it wants.
#[inline]
fn sector_among_points(
    seeker: &Entry,
    grid: &Grid,
    filter: &PairFilter<impl ExactTest>,
) -> Option<ApproximateSector> {
    if !grid.members.only_points || !seeker.wants.meets(grid.members.shared_layers) {
        return None;
    }
    let sector = filter.exact.sector(seeker)?;
    Some(ApproximateSector::new(
        sector,
        filter.origin,
        filter.tolerance,
    ))
}
