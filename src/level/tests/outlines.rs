//! Polygons that touch or cross themselves.

use super::sample::{edited, error, level_text, parse, warnings};
use crate::geometry::{DVec2, Shape, deg, hits, xy};
use crate::level::elements::element::Element;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const PINCHED: &str = include_str!("../../../tests/cases/pinched-outline.toml");

fn with_outline(corners: &[DVec2]) -> String {
    let corners: Vec<[f64; 2]> = corners.iter().map(DVec2::to_array).collect();
    level_text(1, &format!("[[wall]]\npolygon = {corners:?}"))
}

/// By adding up the angles that its edges span.
fn winds_round(corners: &[DVec2], point: DVec2) -> bool {
    let mut radians = 0.0;
    for (index, corner) in corners.iter().enumerate() {
        let from = *corner - point;
        let to = corners[(index + 1) % corners.len()] - point;
        radians += from.perp_dot(to).atan2(from.dot(to));
    }
    f64::abs(radians) > 1.0
}

#[test]
fn the_warning_names_the_corner_and_saving_keeps_the_outline() {
    assert_eq!(
        warnings(PINCHED),
        [
            "line 8: this polygon touches or crosses itself near corner 3, [6, 4]; \
          it is filled as drawn"
        ]
    );
    assert_eq!(edited(PINCHED, |_| {}), PINCHED);
    let moved = edited(PINCHED, |level| level.walls[0].shift(xy(0.0, 1.0)));
    assert!(moved.contains("[[4, 3], [6, 3], [6, 5], [8, 5], [8, 7], [6, 7], [6, 5], [4, 5]]"));
}

#[test]
fn any_outline_is_filled_where_it_winds() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut crossed = 0;
    for round in 0..1000 {
        // A coarse grid makes corners and edges coincide, and tenths make them do so inexactly.
        let step = [1.0, 0.1, 0.7][round % 3];
        let lines = [5, 5, 1000][round / 3 % 3];
        let mut coordinate = || 3.0 + f64::from(rng.random_range(0..lines)) * step;
        let corners: Vec<DVec2> = (0..7 + round % 9)
            .map(|_| xy(coordinate(), coordinate()))
            .collect();
        let source = parse(&with_outline(&corners));
        crossed += source.warnings.len();
        for _ in 0..50 {
            let point = 3.0 + xy(rng.random(), rng.random()) * f64::from(lines) * step;
            let pieces = source.level.walls[0].pieces().iter();
            let covering = pieces
                .filter(|piece| hits(piece, &Shape::dot(point)))
                .count();
            assert_eq!(
                covering,
                usize::from(winds_round(&corners, point)),
                "{corners:?} at {point}"
            );
        }
    }
    assert!(crossed > 900);
}

#[test]
fn a_traced_outline_with_one_slip_is_a_few_pieces() {
    let on_circle = |step| 10.0 + deg(f64::from(step) * 360.0 / 4096.0).direction() * 5.0;
    let mut corners: Vec<DVec2> = (0..4096).map(on_circle).collect();
    corners.swap(500, 501);
    let source = parse(&with_outline(&corners));
    assert!(source.warnings[0].message.contains("near corner 50"));
    assert!(source.level.walls[0].pieces().len() <= 8);
}

#[test]
fn an_outline_with_no_area_or_in_a_tangle_is_refused() {
    let flat = [xy(1.0, 1.0), xy(2.0, 2.0), xy(3.0, 3.0)];
    assert!(error(&with_outline(&flat)).contains("has no area"));
    let star: Vec<DVec2> = (0..101)
        .map(|step| deg(f64::from(step) * 178.2).direction())
        .collect();
    assert!(error(&with_outline(&star)).contains("crosses itself too much"));
}
