//! What must hold of `hits` and `contact` for any two shapes.

use crate::strategies::{any_shape, area, circle, moved, place, point, seeded, solid, v};
use conewatch::geometry::{Angle, DVec2, Shape, Transform, contact, explain, hits};
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query;
use parry2d_f64::shape::SharedShape;
use proptest::collection::vec;
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

fn depth(a: &Shape, b: &Shape) -> Option<f64> {
    contact(a, b)?.depth
}

fn are_within(tolerance: f64, a: Option<f64>, b: Option<f64>) -> bool {
    match (a, b) {
        (Some(a), Some(b)) => (a - b).abs() < tolerance,
        _ => a == b,
    }
}

/// A convex solid, as parry knows it.
struct ParryBody {
    center: DVec2,
    shape: SharedShape,
}

impl ParryBody {
    fn of(shape: &Shape) -> Option<Self> {
        let vector = |at: DVec2| Vector::new(at.x, at.y);
        let (center, shape) = match shape {
            Shape::Circle(circle) => (circle.center(), SharedShape::ball(circle.radius())),
            Shape::Rect(rect) => {
                let half = rect.size() / 2.0;
                (rect.center(), SharedShape::cuboid(half.x, half.y))
            }
            Shape::Segment(line) if line.start() != line.end() => {
                let shape = SharedShape::segment(vector(line.start()), vector(line.end()));
                (DVec2::ZERO, shape)
            }
            Shape::Polygon(polygon) if polygon.is_convex() => {
                let corners: Vec<Vector> = polygon.corners().map(vector).collect();
                (DVec2::ZERO, SharedShape::convex_hull(&corners)?)
            }
            _ => return None,
        };
        Some(Self { center, shape })
    }

    fn contact(&self, other: &Self) -> Option<query::Contact> {
        let pose = Pose::translation(self.center.x, self.center.y);
        let other_pose = Pose::translation(other.center.x, other.center.y);
        query::contact(&pose, &*self.shape, &other_pose, &*other.shape, 0.0).unwrap()
    }
}

fn assert_agrees_with_parry(a: &Shape, b: &Shape) {
    let (Some(parry_a), Some(mut parry_b)) = (ParryBody::of(a), ParryBody::of(b)) else {
        return;
    };
    let ours = depth(a, b);
    let Some(theirs) = parry_a.contact(&parry_b) else {
        assert_eq!(ours, None);
        return;
    };
    let ours = ours.expect("parry finds an overlap");
    // Where corners nearly coincide, parry can give a depth that its own test finds too small.
    parry_b.center += v(theirs.normal1.x, theirs.normal1.y) * (1e-5 - theirs.dist);
    if parry_a.contact(&parry_b).is_some() {
        assert!(ours > -theirs.dist, "{ours} against {theirs:?}");
    } else {
        assert!(
            (ours + theirs.dist).abs() < 1e-6,
            "{ours} against {theirs:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn order_does_not_matter(a in any_shape(), b in any_shape()) {
        prop_assert_eq!(hits(&a, &b), hits(&b, &a));
        prop_assert_eq!(hits(&a, &b), explain(&a, &b).is_hit());
        prop_assert!(are_within(1e-9, depth(&a, &b), depth(&b, &a)));
    }

    #[test]
    fn moving_or_turning_both_changes_nothing(
        a in any_shape(),
        b in any_shape(),
        offset in place(),
        degrees in 0.0..360.0,
    ) {
        let turn = Transform::rotation(Angle::from_degrees(degrees));
        let transform = Transform::translation(offset) * turn;
        let placed_a = a.transformed(&transform).unwrap();
        let placed_b = b.transformed(&transform).unwrap();
        prop_assert_eq!(hits(&a, &b), hits(&placed_a, &placed_b));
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
        spots in vec(place(), 40),
    ) {
        for at in spots {
            let spot = point(at.x + 1e-3, at.y + 2e-3);
            if hits(&a, &spot) && hits(&b, &spot) {
                prop_assert!(hits(&a, &b), "both hold {spot:?}");
            }
        }
    }

    #[test]
    fn separating_by_the_depth_ends_the_hit_and_less_does_not(a in solid(), b in solid()) {
        if let Some(contact) = contact(&a, &b)
            && let Some(depth) = contact.depth
        {
            prop_assert!(!hits(&a, &moved(&b, contact.normal * (depth + 1e-9))));
            prop_assert!(depth < 1e-6 || hits(&a, &moved(&b, contact.normal * (depth - 1e-6))));
        }
    }

    #[test]
    fn solids_agree_with_parry(a in solid(), b in area(), jitter in 0.001..0.009_f64) {
        // Off the lattice, since parry counts touching as a hit.
        assert_agrees_with_parry(&a, &moved(&b, v(jitter, jitter * 0.37)));
    }
}
