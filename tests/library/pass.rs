use crate::strategies::*;
use conewatch::collision::*;
use conewatch::geometry::*;
use proptest::prelude::*;

/// How far short of a contact a body stops.
const GAP: f64 = 1e-6;
const SOLID: Layers = Layers::bit(0);
const LOOSE: Layers = Layers::bit(1);

fn loose(shape: Shape, velocity: DVec2, response: Response) -> Body {
    Body::new(shape)
        .on(LOOSE)
        .moving(velocity)
        .with(response, SOLID)
}

#[track_caller]
fn assert_near(actual: DVec2, expected: DVec2) {
    assert!(
        actual.distance(expected) < 10.0 * GAP,
        "{actual} is not {expected}"
    );
}

#[test]
fn a_bullet_hits_the_nearest_thing_at_any_speed() {
    for speed in [1e2, 1e4, 1e6, 1e8] {
        let bullet = loose(point(0.0, 0.0), v(speed, 0.0), Response::Stop);
        let mut bodies = [
            Body::new(circle(80.0, 0.0, 5.0)),
            Body::new(rect(40.0, -5.0, 1e-3, 10.0)),
            bullet,
        ];
        let mut pass = Pass::new();
        pass.step(&mut bodies, 1.0);
        assert_eq!(
            pass.strikes()
                .iter()
                .map(Strike::bodies)
                .collect::<Vec<_>>(),
            [(1, 2)]
        );
        assert_near(bodies[2].shape.bounds().center(), v(40.0, 0.0));
    }
}

#[test]
fn a_bullet_cannot_run_along_the_seam_of_two_tiles() {
    let bullet = loose(point(0.0, 1.0), v(100.0, 0.0), Response::Stop);
    let mut bodies = [
        Body::new(rect(5.0, 0.0, 1.0, 1.0)),
        Body::new(rect(5.0, 1.0, 1.0, 1.0)),
        bullet,
    ];
    Pass::new().step(&mut bodies, 1.0);
    assert_near(bodies[2].shape.bounds().center(), v(5.0, 1.0));
}

#[test]
fn a_box_does_not_snag_on_a_seam() {
    for tiles in [[0, 1, 2, 3], [3, 2, 1, 0], [1, 0, 3, 2]] {
        let mut bodies = vec![loose(
            rect(0.0, 1.0, 1.0, 1.0),
            v(2.0, -0.1),
            Response::Slide,
        )];
        bodies.extend(tiles.map(|x| Body::new(rect(x.into(), 0.0, 1.0, 1.0))));
        Pass::new().step(&mut bodies, 1.0);
        assert_near(bodies[0].shape.bounds().min(), v(2.0, 1.0));
    }
}

#[test]
fn a_ball_comes_straight_back_out_of_a_corner() {
    for steps in [1, 30] {
        let ball = loose(circle(2.0, 2.0, 1.0), v(-4.0, -4.0), Response::Bounce);
        let mut bodies = [
            ball,
            Body::new(rect(-1.0, -1.0, 1.0, 9.0)),
            Body::new(rect(-1.0, -1.0, 9.0, 1.0)),
        ];
        let mut pass = Pass::new();
        (0..steps).for_each(|_| pass.step(&mut bodies, 0.5 / f64::from(steps)));
        assert_near(bodies[0].shape.bounds().center(), v(2.0, 2.0));
        assert_near(bodies[0].velocity, v(4.0, 4.0));
    }
}

#[test]
fn a_ball_struck_by_the_side_of_a_bat_bounces_once_and_is_clear() {
    let bat = Body::new(rect(0.0, 0.0, 4.0, 2.0)).moving(v(20.0, 0.0));
    let mut bodies = [
        bat,
        loose(circle(6.0, 1.2, 0.5), v(0.0, -1.0), Response::Bounce),
    ];
    let (mut pass, mut strikes) = (Pass::new(), 0);
    for _ in 0..60 {
        pass.step(&mut bodies, 1.0 / 60.0);
        strikes += pass.strikes().len();
        assert!(!hits(&bodies[0].shape, &bodies[1].shape));
    }
    assert_eq!(strikes, 1);
    assert_near(bodies[1].velocity, v(40.0, -1.0));
}

#[test]
fn a_pinned_body_is_never_pushed_through_the_wall() {
    for response in [Response::Slide, Response::Bounce] {
        for shape in [circle(8.0, 0.0, 0.5), rect(7.5, -0.5, 1.0, 1.0)] {
            for speed in [3.0, 50.0, 900.0] {
                let ram = Body::new(rect(0.0, -5.0, 6.0, 10.0)).moving(v(speed, 0.0));
                let mut bodies = [
                    ram,
                    Body::new(rect(10.0, -99.0, 0.01, 198.0)),
                    loose(shape.clone(), DVec2::ZERO, response),
                ];
                let mut pass = Pass::new();
                for _ in 0..300 {
                    pass.step(&mut bodies, 1.0 / 60.0);
                    assert!(
                        bodies[2].shape.bounds().max().x <= 10.0 + GAP,
                        "{:?} by {response:?} at {speed}",
                        bodies[2].shape
                    );
                }
            }
        }
    }
}

#[test]
fn a_body_dropped_anywhere_in_a_concave_wall_is_pushed_clear() {
    let notched = Polygon::new([
        v(-2.0, -1.5),
        v(2.0, -1.5),
        v(2.0, 1.5),
        v(0.0, 0.0),
        v(-2.0, 1.5),
    ])
    .unwrap();
    for at in (0..400).map(|place| v(f64::from(place % 20), f64::from(place / 20)) * 0.2 - 2.0) {
        for shape in [
            rect(at.x - 0.7, at.y - 0.7, 1.4, 1.4),
            circle(at.x, at.y, 1.2),
        ] {
            let mut bodies = [
                Body::new(notched.clone()),
                loose(shape, DVec2::ZERO, Response::Slide),
            ];
            Pass::new().step(&mut bodies, 1.0 / 60.0);
            assert!(!hits(&bodies[0].shape, &bodies[1].shape), "from {at}");
        }
    }
}

#[test]
fn a_bullet_hits_a_rock_across_the_edge_of_a_wrapping_world() {
    let mut pass = Pass::wrapping(v(800.0, 600.0)).unwrap();
    let rock = Body::new(circle(795.0, 300.0, 10.0));
    assert_eq!(
        pass.sense(&[
            rock.clone(),
            loose(point(2.0, 300.0), DVec2::ZERO, Response::Sense)
        ])
        .len(),
        1
    );
    let mut bodies = [
        rock,
        loose(point(50.0, 300.0), v(-100.0, 0.0), Response::Stop),
    ];
    pass.step(&mut bodies, 1.0);
    assert_near(bodies[1].shape.bounds().center(), v(5.0, 300.0));
}

#[test]
fn a_sensor_reports_one_beginning_and_one_end() {
    let walker = loose(circle(0.0, 0.0, 0.5), v(1.0, 0.0), Response::Sense).tagged(Tag(7));
    let mut bodies = [walker, Body::new(rect(2.0, -1.0, 2.0, 2.0)).tagged(Tag(3))];
    let (mut pass, mut events) = (Pass::new(), Vec::new());
    for second in 1..8 {
        pass.step(&mut bodies, 1.0);
        events.extend(pass.events().iter().map(|event| (second, *event)));
    }
    assert_eq!(
        events,
        [
            (2, Event::Began(Tag(3), Tag(7))),
            (5, Event::Ended(Tag(3), Tag(7)))
        ]
    );
}

fn scattered() -> impl Strategy<Value = Body> {
    let scale = prop_oneof![10 => Just(1.0), 1 => Just(0.01), 1 => Just(12.0)];
    let spread = prop_oneof![30 => Just(5.0), 1 => Just(1e6)];
    (any_shape(), place(), scale, spread, 0..3_u32).prop_map(|(shape, at, scale, spread, layer)| {
        let placed = Transform::translation(at * spread) * Transform::scale(DVec2::splat(scale));
        Body::new(shape.transformed(&placed).unwrap()).on(Layers::bit(layer))
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_broad_phase_finds_exactly_what_all_pairs_finds(
        bodies in prop::collection::vec(scattered(), 0..160),
    ) {
        let bodies: Vec<Body> =
            bodies.into_iter().map(|body| body.with(Response::Sense, SOLID | LOOSE)).collect();
        let mut found: Vec<_> = Pass::new().sense(&bodies).iter().map(Overlap::bodies).collect();
        found.sort_unstable();
        let all = (0..bodies.len()).flat_map(|a| (a + 1..bodies.len()).map(move |b| (a, b)));
        let sensed = |body: usize| bodies[body].layers().meets(SOLID | LOOSE);
        let expected: Vec<_> = all
            .filter(|&(a, b)| (sensed(a) || sensed(b)) && hits(&bodies[a].shape, &bodies[b].shape))
            .collect();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn wrapping_finds_what_nine_copies_find(shapes in prop::collection::vec((solid(), place()), 0..40)) {
        let size = v(40.0, 30.0);
        let shift = |shape: &Shape, by| shape.transformed(&Transform::translation(by)).unwrap();
        let shapes: Vec<_> = shapes.iter().map(|(shape, at)| shift(shape, size / 2.0 + *at * 2.5)).collect();
        let bodies: Vec<_> =
            shapes.iter().map(|shape| Body::new(shape.clone()).with(Response::Sense, SOLID)).collect();
        let found: Vec<_> =
            Pass::wrapping(size).unwrap().sense(&bodies).iter().map(Overlap::bodies).collect();
        let all = (0..shapes.len()).flat_map(|a| (a + 1..shapes.len()).map(move |b| (a, b)));
        let copies =
            |b: usize| (0..9).map(move |i| (b, v(f64::from(i % 3 - 1), f64::from(i / 3 - 1)) * size));
        let expected: Vec<_> =
            all.filter(|&(a, b)| copies(b).any(|(b, by)| hits(&shapes[a], &shift(&shapes[b], by)))).collect();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn nothing_ends_a_step_inside_a_wall(
        walls in prop::collection::vec(area(), 1..6),
        movers in prop::collection::vec((mover(), place(), any::<bool>()), 1..6),
    ) {
        let mut bodies: Vec<Body> = walls.iter().cloned().map(Body::new).collect();
        for (place, (shape, velocity, bounces)) in (0..).zip(movers) {
            let start = Angle::from_degrees(f64::from(place) * 72.0).direction() * 30.0;
            let response = if bounces { Response::Bounce } else { Response::Slide };
            let shape = shape.transformed(&Transform::translation(start)).unwrap();
            bodies.push(loose(shape, velocity, response).with(response, SOLID | LOOSE));
        }
        let mut pass = Pass::new();
        for _ in 0..60 {
            for body in &mut bodies[walls.len()..] {
                body.velocity -= body.shape.bounds().center() * 0.4;
            }
            pass.step(&mut bodies, 0.1);
            for body in &bodies[walls.len()..] {
                prop_assert!(walls.iter().all(|wall| !hits(wall, &body.shape)), "{body:?}");
            }
        }
    }
}

/// Points, circles and rects on a lattice of tenths, where much only just touches, far from the origin.
fn nearly_touching(offset: f64) -> impl Strategy<Value = Body> {
    (0..3_u8, 0..60, 0..60, 1..6, 1..6).prop_map(
        move |(kind, x, y, width, height): (u8, i32, i32, i32, i32)| {
            let [x, y, width, height] =
                [x, y, width, height].map(|tenths| f64::from(tenths) / 10.0);
            let shape = [
                point(x + offset, y),
                circle(x + offset, y, width),
                rect(x + offset, y, width, height),
            ];
            Body::new(shape[usize::from(kind)].clone()).with(Response::Sense, SOLID)
        },
    )
}

fn assert_finds_what_all_pairs_finds(bodies: &[Body], may_hit: impl Fn(usize, usize) -> bool) {
    let mut found: Vec<_> = Pass::new()
        .sense(bodies)
        .iter()
        .map(Overlap::bodies)
        .collect();
    found.sort_unstable();
    let all = (0..bodies.len()).flat_map(|a| (a + 1..bodies.len()).map(move |b| (a, b)));
    assert_eq!(
        found,
        all.filter(|&(a, b)| may_hit(a, b) && hits(&bodies[a].shape, &bodies[b].shape))
            .collect::<Vec<_>>()
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_short_cut_in_f32_never_changes_an_answer(
        near in prop::collection::vec(nearly_touching(0.0), 0..150),
        far in prop_oneof![Just(1e3), Just(1e6), Just(1e9)]
            .prop_flat_map(|offset| prop::collection::vec(nearly_touching(offset), 0..150)),
    ) {
        assert_finds_what_all_pairs_finds(&[near, far].concat(), |_, _| true);
    }

    #[test]
    fn cones_find_exactly_the_points_in_them(
        points in prop::collection::vec(place(), 20..400),
        cones in prop::collection::vec(cone(), 1..30),
    ) {
        let cones =
            cones.into_iter().map(|cone| Body::new(cone).on(Layers::NONE).with(Response::Sense, SOLID));
        let bodies: Vec<Body> = points.iter().map(|at| Body::new(point(at.x, at.y))).chain(cones).collect();
        assert_finds_what_all_pairs_finds(&bodies, |a, b| a < points.len() && b >= points.len());
    }
}
