use crate::strategies::*;
use conewatch::collision::Walls;
use conewatch::geometry::*;
use proptest::prelude::*;

fn sees(walls: &[Shape], cone: Sector, body: &Shape) -> bool {
    Walls::new(walls.iter().cloned())
        .lit(&cone)
        .sees(body)
        .is_some()
}

fn in_plain_sight(walls: &[Shape], cone: Sector, at: DVec2) -> bool {
    hits(&cone.into(), &point(at.x, at.y))
        && !walls
            .iter()
            .any(|wall| hits(wall, &segment(cone.apex(), at)))
}

#[test]
fn walls_that_abut_or_meet_at_a_corner_leave_no_crack() {
    let abutting = [rect(1.0, 0.1, 1.0, 0.2), rect(1.0, 0.3, 1.0, 0.4)];
    let cornered = [rect(2.0, 1.0, 1.0, 1.0), rect(1.0, 2.0, 1.0, 1.0)];
    let pillars = [circle(3.0, 1.0, 1.0), circle(3.0, -1.0, 1.0)];
    for fov in [0.0, 10.0, 360.0] {
        assert!(!sees(
            &abutting,
            sector(0.0, 0.3, 9.0, 0.0, fov),
            &circle(5.0, 0.3, 0.1)
        ));
        assert!(!sees(
            &cornered,
            sector(0.0, 0.0, 9.0, 45.0, fov),
            &circle(4.0, 4.0, 0.1)
        ));
        assert!(!sees(
            &pillars,
            sector(0.0, 0.0, 9.0, 0.0, fov),
            &circle(6.0, 0.0, 0.1)
        ));
    }
}

#[test]
fn sight_includes_its_boundary() {
    let wall = [rect(2.0, 0.0, 1.0, 1.0)];
    for fov in [0.0, 90.0] {
        assert!(
            sees(&wall, sector(0.0, 0.0, 9.0, 0.0, fov), &point(5.0, 0.0)),
            "along a face in line with the eye"
        );
    }
    assert!(
        sees(&wall, sector(0.0, 0.0, 9.0, 0.0, 90.0), &point(2.0, 0.5)),
        "on the lit face"
    );
    assert!(
        sees(
            &[],
            sector(0.0, 0.0, 9.0, 45.0, 90.0),
            &circle(5.0, -1.0, 1.0)
        ),
        "touching an edge"
    );
    assert!(
        sees(
            &[],
            sector(0.0, 0.0, 9.0, 0.0, 90.0),
            &circle(10.0, 0.0, 1.0)
        ),
        "touching the arc"
    );
}

#[test]
fn an_eye_on_a_face_or_corner_sees_out_but_not_in() {
    let wall = [rect(0.0, 0.0, 2.0, 2.0)];
    let (face, corner) = (
        sector(2.0, 1.0, 9.0, 0.0, 360.0),
        sector(2.0, 2.0, 9.0, 0.0, 360.0),
    );
    assert!(sees(&wall, face, &point(2.0, 5.0)) && !sees(&wall, face, &point(1.9, 5.0)));
    assert!(sees(&wall, corner, &point(-3.0, 2.1)) && !sees(&wall, corner, &point(-3.0, 1.9)));
    assert!(!sees(
        &wall,
        sector(1.0, 1.0, 9.0, 0.0, 360.0),
        &circle(4.0, 1.0, 1.0)
    ));
}

#[test]
fn a_body_is_seen_through_a_slit_however_small_or_far() {
    let slit = [rect(1.0, 1e-7, 1.0, 5.0), rect(1.0, -5.0, 1.0, 5.0)];
    assert!(sees(
        &slit,
        sector(0.0, 0.0, 1e5, 0.0, 90.0),
        &circle(9e4, 3.0, 4.0)
    ));
    assert!(sees(
        &[],
        sector(0.0, 0.0, 1e5, 0.0, 90.0),
        &circle(9e4, 777.7, 1e-6)
    ));
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn the_lit_region_agrees_with_lines_of_sight(
        walls in prop::collection::vec(prop_oneof![3 => area(), 1 => solid()], 0..7),
        cone in cone(),
        spots in prop::collection::vec((-9.0..9.0, -9.0..9.0), 60),
    ) {
        let lit = Walls::new(walls.iter().cloned()).lit(&cone);
        let outline = Polygon::new(lit.outline(1e-4)).map(Shape::from);
        for (x, y) in spots {
            let expected = in_plain_sight(&walls, cone, v(x, y));
            prop_assert_eq!(lit.sees(&point(x, y)).is_some(), expected, "at {}, {}", x, y);
            if let (Ok(outline), true) = (&outline, expected) {
                prop_assert!(hits(outline, &circle(x, y, 1e-3)));
            }
        }
    }

    #[test]
    fn a_body_is_seen_if_any_of_it_is_lit(
        walls in prop::collection::vec(area(), 0..5),
        cone in cone(),
        body in solid(),
    ) {
        let lit = Walls::new(walls.iter().cloned()).lit(&cone);
        if let Some(at) = lit.sees(&body) {
            prop_assert!(hits(&body, &circle(at.x, at.y, 1e-6)));
            let nearly = cone.apex().lerp(at, 1.0 - 1e-6);
            prop_assert!(
                walls
                    .iter()
                    .filter_map(|wall| contact(wall, &segment(cone.apex(), nearly)))
                    .all(|hit| hit.depth < Some(1e-6))
            );
        } else {
            let bounds = body.bounds();
            let spots = (0..400).map(|i| {
                bounds.min() + bounds.size() * v(f64::from(i % 20) + 0.513, f64::from(i / 20) + 0.471) / 20.0
            });
            prop_assert!(
                !spots
                    .filter(|at| hits(&body, &point(at.x, at.y)))
                    .any(|at| in_plain_sight(&walls, cone, at))
            );
        }
    }
}
