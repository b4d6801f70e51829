//! The shape of a `line` wall.

use crate::collision::{Body, BodySet, Layers};
use crate::geometry::{DVec2, Sector, Shape, deg, xy};
use crate::level::elements::line::Line;

fn walls(points: &[DVec2], thickness: f64) -> BodySet {
    let line = Line::new(points.to_vec(), thickness).unwrap();
    let mut set = BodySet::new();
    for piece in line.pieces() {
        set.insert(Body::new(piece.clone()));
    }
    set
}

fn covers(walls: &BodySet, at: DVec2) -> bool {
    walls.overlaps_any(&Shape::disc(at, 1e-4), Layers::ALL)
}

#[test]
fn ends_are_flat() {
    let wall = walls(&[xy(0.0, 0.0), xy(4.0, 0.0)], 1.0);
    assert!(covers(&wall, xy(0.01, 0.49)));
    assert!(covers(&wall, xy(3.99, -0.49)));
    for outside in [xy(-0.01, 0.0), xy(4.01, 0.0), xy(2.0, 0.51)] {
        assert!(!covers(&wall, outside));
    }
}

#[test]
fn a_corner_is_mitred_unless_it_is_very_sharp() {
    for turn in [
        -170.0, -150.0, -90.0, -20.0, 1.0, 60.0, 90.0, 91.0, 135.0, 152.0,
    ] {
        let onward = deg(turn).direction();
        let wall = walls(&[xy(-20.0, 0.0), DVec2::ZERO, onward * 20.0], 2.0);
        let outward = (DVec2::X - onward).normalize();
        let half_cosine = deg(turn / 2.0).direction().x;
        let reach = if f64::abs(turn) < 151.0 {
            1.0 / half_cosine
        } else {
            half_cosine
        };
        assert!(covers(&wall, outward * (reach - 0.01)), "{turn}");
        assert!(!covers(&wall, outward * (reach + 0.01)), "{turn}");
    }
}

#[test]
fn a_line_may_repeat_a_point_or_turn_right_back() {
    let wall = walls(
        &[xy(0.0, 0.0), xy(4.0, 3.0), xy(4.0, 3.0), xy(2.0, 1.5)],
        0.2,
    );
    assert!(covers(&wall, xy(3.96, 2.97)));
    assert!(!covers(&wall, xy(4.04, 3.03)));
}

#[test]
fn nothing_is_seen_or_slips_out_of_a_closed_line() {
    // It has straight, blunt, sharp and bevelled corners, and it closes at a sharp one.
    let points = [
        xy(-4.0, -3.0),
        xy(0.0, -3.0),
        xy(3.0, -3.0),
        xy(3.0, -1.0),
        xy(12.0, 0.0),
        xy(3.0, 1.0),
        xy(1.0, 3.0),
        xy(-1.0, 5.0),
        xy(-4.0, -3.0),
    ];
    let wall = walls(&points, 0.2);
    let all_round = Sector::new(DVec2::ZERO, 50.0, deg(0.0), deg(360.0)).unwrap();
    let lit = wall.lit(&all_round, Layers::ALL);
    assert!(lit.sees(&Shape::dot(xy(1.0, 1.0))).is_some());
    for corner in points {
        assert!(
            lit.sees(&Shape::disc(corner * 2.0, 1.0)).is_none(),
            "{corner}"
        );
        assert!(
            wall.is_blocked(&Shape::disc(DVec2::ZERO, 0.001), corner * 2.0, Layers::ALL),
            "{corner}"
        );
    }
}
