//! How near counts as touching.

use glam::DVec2;

/// Two things touch when they are apart, or overlap, by no more than this fraction of the largest
/// coordinate in the question.
///
/// It is about 90 roundings of an `f64`: enough that decimals which lie exactly on a boundary count
/// as on it, as (0.3, 0.4) does on a circle of radius 0.5. Lower it and those cases flicker; raise
/// it and real gaps close far from the origin (at 1e9 it already spans 2e-5).
pub const TOLERANCE: f64 = 2e-14;

/// The touching distance, in world units, among coordinates as large as these.
#[inline]
pub(crate) fn slack(size: f64, other_size: f64) -> f64 {
    // Not `f64::max`, whose care over NaN costs time in every test of two shapes.
    let larger = if size > other_size { size } else { other_size };
    TOLERANCE * larger
}

/// The larger of a point's coordinates, for [`slack`].
#[inline]
pub(crate) fn size_of_point(point: DVec2) -> f64 {
    point.abs().max_element()
}

/// Whether `vector` points to the left of `line`: laid from one point, the shorter of them ends
/// more than `slack` off the line of the longer.
pub(super) fn points_left_of(vector: DVec2, line: DVec2, slack: f64) -> bool {
    let longer = vector.length_squared().max(line.length_squared()).sqrt();
    line.perp_dot(vector) > slack * longer
}

/// Whether two vectors point the same way or opposite ways.
pub(super) fn are_parallel(a: DVec2, b: DVec2, slack: f64) -> bool {
    !points_left_of(a, b, slack) && !points_left_of(b, a, slack)
}
