use super::levels::{camera, room, wall};
use crate::geometry::{DVec2, Segment, xy};
use crate::platform::run_to_end;
use crate::survey::{Coverage, SeenRegions};

fn covering(corners: &[DVec2], at: DVec2) -> usize {
    let covers = |patch: &&[DVec2]| {
        let side = |index: usize| Segment::between(patch[index], patch[(index + 1) % 4]);
        (0..4).all(|index| side(index).vector().perp_dot(at - patch[index]) >= 0.0)
    };
    corners.chunks(4).filter(covers).count()
}

fn area(corners: &[DVec2]) -> f64 {
    let area_of = |patch: &[DVec2]| (patch[2] - patch[0]).perp_dot(patch[3] - patch[1]) / 2.0;
    corners.chunks(4).map(area_of).sum()
}

#[test]
fn each_kind_of_watcher_shades_what_it_sees_by_how_often() {
    let level = room(&[
        &camera([0.0, 8.0], 4.0, 0.0, 40.0),
        &wall("rect = [2, 8, 0.5, 2]"),
        &camera([8.0, 10.0], 4.0, 270.0, 40.0),
        "sweep = 30",
        "[[guard]]\npath = [[10, 2], [18, 2]]\nrange = 2",
    ]);
    let regions = run_to_end(SeenRegions::of(&level));
    let shade_at = |x, y| [&regions.sometimes, &regions.always].map(|it| covering(it, xy(x, y)));
    let [never, sometimes, always] = [[0, 0], [1, 0], [0, 1]];
    assert_eq!(shade_at(3.0, 7.501), always);
    assert_eq!(shade_at(3.0, 8.501), never);
    assert_eq!(shade_at(8.0, 7.001), always);
    assert_eq!(shade_at(9.0, 7.001), sometimes);

    // A ten-thousandth of a unit to each side of the sweep's edge.
    let edge = 8.0 + 2.999 * 35.0_f64.to_radians().tan();
    assert_eq!(shade_at(edge - 1e-4, 7.001), sometimes);
    assert_eq!(shade_at(edge + 1e-4, 7.001), never);

    // The side of the guard's walk is straight, at 2 + 2 sin 35°.
    for step in 0..40 {
        let x = 13.0 + f64::from(step) * 0.0501;
        assert_eq!(shade_at(x, 3.131), sometimes);
        assert_eq!(shade_at(x, 3.161), never);
    }

    // Coverage leaves the notches between a guard's poses unfilled.
    let coverage = run_to_end(Coverage::of(&level));
    let shaded = (area(&regions.sometimes) + area(&regions.always)) / coverage.floor_area * 100.0;
    assert!(
        (shaded - coverage.seen_ever).abs() < 0.5,
        "{shaded} {coverage:?}"
    );
}
