//! What a cone lights among walls.

use crate::strategies::{area, circle, cone, point, rect, sector, seeded, segment, solid, v};
use conewatch::collision::Walls;
use conewatch::geometry::{DVec2, Polygon, Sector, Shape, hits};
use proptest::collection::vec;
use proptest::prelude::{prop_assert, prop_assert_eq, prop_oneof, proptest};

/// A point of the body that the cone lights.
fn lit_point(walls: &[Shape], cone: Sector, body: &Shape) -> Option<DVec2> {
    Walls::new(walls.iter().cloned()).lit(&cone).sees(body)
}

fn sees(walls: &[Shape], cone: Sector, body: &Shape) -> bool {
    lit_point(walls, cone, body).is_some()
}

fn is_blocked(walls: &[Shape], from: DVec2, to: DVec2) -> bool {
    let line = segment(from, to);
    walls.iter().any(|wall| hits(wall, &line))
}

/// The slow, sure answer: in the cone, with no wall across the line from the eye.
fn in_plain_sight(walls: &[Shape], cone: Sector, at: DVec2) -> bool {
    hits(&cone.into(), &point(at.x, at.y)) && !is_blocked(walls, cone.apex(), at)
}

#[test]
fn walls_that_abut_or_meet_at_a_corner_leave_no_crack() {
    let abutting = [rect(1.0, 0.1, 1.0, 0.2), rect(1.0, 0.3, 1.0, 0.4)];
    let cornered = [rect(2.0, 1.0, 1.0, 1.0), rect(1.0, 2.0, 1.0, 1.0)];
    let pillars = [circle(3.0, 1.0, 1.0), circle(3.0, -1.0, 1.0)];
    for fov in [0.0, 10.0, 360.0] {
        let along_the_seam = sector(0.0, 0.3, 9.0, 0.0, fov);
        assert_hidden(&abutting, along_the_seam, &circle(5.0, 0.3, 0.1));
        let at_the_corner = sector(0.0, 0.0, 9.0, 45.0, fov);
        assert_hidden(&cornered, at_the_corner, &circle(4.0, 4.0, 0.1));
        let between_them = sector(0.0, 0.0, 9.0, 0.0, fov);
        assert_hidden(&pillars, between_them, &circle(6.0, 0.0, 0.1));
    }
}

/// The body is out of sight, and the walls are why.
#[track_caller]
fn assert_hidden(walls: &[Shape], cone: Sector, body: &Shape) {
    assert!(sees(&[], cone, body));
    assert!(!sees(walls, cone, body));
}

#[test]
fn sight_includes_its_boundary() {
    let wall = [rect(2.0, 0.0, 1.0, 1.0)];
    let ray = sector(0.0, 0.0, 9.0, 0.0, 0.0);
    let cone = sector(0.0, 0.0, 9.0, 0.0, 90.0);
    let in_line_with_a_face = point(5.0, 0.0);
    assert!(sees(&wall, ray, &in_line_with_a_face));
    assert!(sees(&wall, cone, &in_line_with_a_face));
    assert!(sees(&wall, cone, &point(2.0, 0.5)), "on the lit face");
    assert!(sees(&[], cone, &circle(10.0, 0.0, 1.0)), "touching the arc");
    let quadrant = sector(0.0, 0.0, 9.0, 45.0, 90.0);
    let touching_an_edge = circle(5.0, -1.0, 1.0);
    assert!(sees(&[], quadrant, &touching_an_edge));
}

#[test]
fn an_eye_on_a_face_or_corner_sees_out_but_not_in() {
    let wall = [rect(0.0, 0.0, 2.0, 2.0)];
    let on_a_face = sector(2.0, 1.0, 9.0, 0.0, 360.0);
    assert!(sees(&wall, on_a_face, &point(2.0, 5.0)));
    assert_hidden(&wall, on_a_face, &point(1.9, 5.0));
    let on_a_corner = sector(2.0, 2.0, 9.0, 0.0, 360.0);
    assert!(sees(&wall, on_a_corner, &point(-3.0, 2.1)));
    assert_hidden(&wall, on_a_corner, &point(-3.0, 1.9));
    let inside = sector(1.0, 1.0, 9.0, 0.0, 360.0);
    assert_hidden(&wall, inside, &circle(4.0, 1.0, 1.0));
}

#[test]
fn a_body_is_seen_through_a_slit_however_small_or_far() {
    let slit = [rect(1.0, 1e-7, 1.0, 5.0), rect(1.0, -5.0, 1.0, 5.0)];
    let cone = sector(0.0, 0.0, 1e5, 0.0, 90.0);
    assert!(sees(&slit, cone, &circle(9e4, 3.0, 4.0)));
    assert!(sees(&[], cone, &circle(9e4, 777.7, 1e-6)));
}

/// The point is in the cone, and the line to it goes into no wall. That line may graze one, so it
/// has three tries: straight, and a hair to either side.
fn assert_lit(walls: &[Shape], cone: Sector, at: DVec2) {
    assert!(hits(&cone.into(), &circle(at.x, at.y, 1e-6)));
    let eye = cone.apex();
    let nearly = eye.lerp(at, 1.0 - 1e-6);
    let hair = (at - eye).perp() * 1e-9;
    let ends = [nearly, nearly + hair, nearly - hair];
    let is_clear = ends.iter().any(|end| !is_blocked(walls, eye, *end));
    assert!(is_clear, "{at} is behind a wall");
}

/// Tries a grid of points over the body, set off from the lattice.
fn assert_wholly_unlit(walls: &[Shape], cone: Sector, body: &Shape) {
    let bounds = body.bounds();
    for row in 0..20 {
        for column in 0..20 {
            let cell = v(f64::from(column) + 0.513, f64::from(row) + 0.471);
            let at = bounds.min() + bounds.size() * cell / 20.0;
            if hits(body, &point(at.x, at.y)) {
                assert!(!in_plain_sight(walls, cone, at), "{at} is in plain sight");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn the_lit_region_agrees_with_lines_of_sight(
        walls in vec(prop_oneof![3 => area(), 1 => solid()], 0..7),
        cone in cone(),
        spots in vec((-9.0..9.0, -9.0..9.0), 60),
    ) {
        let lit = Walls::new(walls.iter().cloned()).lit(&cone);
        // An outline that pinches at the eye, or is empty, makes no polygon.
        let outline = Polygon::new(lit.outline(1e-4)).map(Shape::from);
        for (x, y) in spots {
            let expected = in_plain_sight(&walls, cone, v(x, y));
            prop_assert_eq!(lit.sees(&point(x, y)).is_some(), expected, "at {}, {}", x, y);
            if expected && let Ok(outline) = &outline {
                prop_assert!(hits(outline, &circle(x, y, 1e-3)));
            }
        }
    }

    #[test]
    fn a_body_is_seen_if_any_of_it_is_lit(
        walls in vec(area(), 0..5),
        cone in cone(),
        body in solid(),
    ) {
        if let Some(at) = lit_point(&walls, cone, &body) {
            prop_assert!(hits(&body, &circle(at.x, at.y, 1e-6)));
            assert_lit(&walls, cone, at);
        } else {
            assert_wholly_unlit(&walls, cone, &body);
        }
    }
}
