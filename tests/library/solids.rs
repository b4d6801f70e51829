use crate::strategies::*;
use conewatch::geometry::*;
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::shape::SharedShape;
use proptest::prelude::*;

fn moved(shape: &Shape, offset: DVec2) -> Shape {
    shape.transformed(&Transform::translation(offset)).unwrap()
}

/// The convex solids, as parry knows them.
fn in_parry(shape: &Shape) -> Option<(Pose, SharedShape)> {
    let vector = |at: DVec2| Vector::new(at.x, at.y);
    let at = |at: DVec2| Pose::translation(at.x, at.y);
    match shape {
        Shape::Circle(circle) => Some((at(circle.center()), SharedShape::ball(circle.radius()))),
        Shape::Rect(rect) => Some((
            at(rect.center()),
            SharedShape::cuboid(rect.size().x / 2.0, rect.size().y / 2.0),
        )),
        Shape::Segment(line) if line.start() != line.end() => Some((
            at(DVec2::ZERO),
            SharedShape::segment(vector(line.start()), vector(line.end())),
        )),
        Shape::Polygon(polygon) if polygon.is_convex() => Some((
            at(DVec2::ZERO),
            SharedShape::convex_hull(&polygon.corners().map(vector).collect::<Vec<_>>())?,
        )),
        _ => None,
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn order_does_not_matter(a in any_shape(), b in any_shape()) {
        prop_assert_eq!(hits(&a, &b), hits(&b, &a));
        prop_assert_eq!(hits(&a, &b), explain(&a, &b).is_hit());
        let depth = |a, b| contact(a, b).and_then(|contact| contact.depth).unwrap_or(-1.0);
        prop_assert!((depth(&a, &b) - depth(&b, &a)).abs() < 1e-9);
    }

    #[test]
    fn moving_or_turning_both_changes_nothing(
        a in any_shape(),
        b in any_shape(),
        to in place(),
        turn in 0.0..360.0,
    ) {
        let both = Transform::translation(to) * Transform::rotation(Angle::from_degrees(turn));
        prop_assert_eq!(hits(&a, &b), hits(&a.transformed(&both).unwrap(), &b.transformed(&both).unwrap()));
    }

    #[test]
    fn the_contact_point_is_in_both(a in any_shape(), b in any_shape()) {
        prop_assert_eq!(hits(&a, &b), contact(&a, &b).is_some());
        if let Some(contact) = contact(&a, &b) {
            let spot = circle(contact.point.x, contact.point.y, 1e-6);
            prop_assert!(hits(&a, &spot) && hits(&b, &spot), "{contact:?}");
            prop_assert!(contact.normal.is_normalized());
        }
    }

    #[test]
    fn shapes_that_share_a_point_hit(
        a in any_shape(),
        b in any_shape(),
        spots in prop::collection::vec(place(), 40),
    ) {
        let shared =
            spots.iter().any(|at| [&a, &b].iter().all(|shape| hits(shape, &point(at.x + 1e-3, at.y + 2e-3))));
        prop_assert!(!shared || hits(&a, &b));
    }

    #[test]
    fn separating_by_the_depth_ends_the_hit_and_less_does_not(a in solid(), b in solid()) {
        if let Some(Contact { normal, depth: Some(depth), .. }) = contact(&a, &b) {
            prop_assert!(!hits(&a, &moved(&b, normal * (depth + 1e-9))));
            prop_assert!(depth < 1e-6 || hits(&a, &moved(&b, normal * (depth - 1e-6))));
        }
    }

    #[test]
    fn solids_agree_with_parry(a in solid(), b in area(), jitter in 0.001..0.009_f64) {
        // Off the lattice, since parry counts touching as a hit.
        let b = moved(&b, v(jitter, jitter * 0.37));
        if let (Some((a_at, a_shape)), Some((b_at, b_shape))) = (in_parry(&a), in_parry(&b)) {
            let theirs = parry2d_f64::query::contact(&a_at, &*a_shape, &b_at, &*b_shape, 0.0).unwrap();
            let (ours, theirs) =
                (contact(&a, &b).and_then(|contact| contact.depth), theirs.map(|contact| -contact.dist));
            prop_assert_eq!(ours.is_some(), theirs.is_some());
            prop_assert!(
                (ours.unwrap_or(0.0) - theirs.unwrap_or(0.0)).abs() < 1e-6,
                "{ours:?} against {theirs:?}"
            );
        }
    }

    #[test]
    fn a_sweep_finds_the_first_overlap(a in mover(), b in area(), a_motion in place(), b_motion in place()) {
        let (a_motion, b_motion) = (a_motion * 2.0, b_motion);
        let hit_at = |time: f64| hits(&moved(&a, a_motion * time), &moved(&b, b_motion * time));
        let impact = sweep(&a, a_motion, &b, b_motion).unwrap();
        let until = impact.map_or(1.0, |impact| impact.time - 1e-9);
        prop_assert!(until < 0.0 || (0..=50).all(|step| !hit_at(until * f64::from(step) / 50.0)));
        if let Some(impact) = impact {
            prop_assert!(hit_at(impact.time + 1e-6) || hit_at(impact.time));
            let spot = circle(impact.point.x, impact.point.y, 1e-6);
            prop_assert!(
                hits(&moved(&a, a_motion * impact.time), &spot)
                    && hits(&moved(&b, b_motion * impact.time), &spot)
            );
        }
        let flipped = sweep(&b, b_motion, &a, a_motion).unwrap();
        prop_assert!(
            (flipped.map_or(2.0, |impact| impact.time) - impact.map_or(2.0, |impact| impact.time)).abs()
                < 1e-7
        );
    }
}
