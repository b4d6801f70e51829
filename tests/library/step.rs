//! Moving bodies through a step. Every case runs on a `Pass` and on a `BodySet`.

use crate::strategies::{
    area, circle, moved, mover, place, point, polygon_of, rect, seeded, straight_edged, v,
};
use conewatch::collision::{Body, BodyHandle, BodySet, Event, Layers, Pass, Response, Strike, Tag};
use conewatch::geometry::{Angle, DVec2, Shape, hits, sweep};
use proptest::prelude::{any, prop, prop_assert, prop_assume, proptest};

/// How far short of a contact a body stops.
const GAP: f64 = 1e-6;
const SOLID: Layers = Layers::bit(0);
const LOOSE: Layers = Layers::bit(1);

/// The same bodies, stepped in either of the two ways.
enum Stepper {
    Slice(Box<Pass>, Vec<Body>),
    Set(Box<BodySet>, Vec<BodyHandle>),
}

impl Stepper {
    fn both(bodies: &[Body]) -> [Self; 2] {
        Self::both_with(Pass::new(), BodySet::new(), bodies)
    }

    fn both_with(pass: Pass, mut set: BodySet, bodies: &[Body]) -> [Self; 2] {
        let handles = bodies.iter().map(|body| set.insert(body.clone())).collect();
        [
            Self::Slice(Box::new(pass), bodies.to_vec()),
            Self::Set(Box::new(set), handles),
        ]
    }

    fn step(&mut self, seconds: f64) {
        match self {
            Self::Slice(pass, bodies) => pass.step(bodies, seconds),
            Self::Set(set, _) => set.step(seconds),
        }
    }

    fn body(&self, index: usize) -> &Body {
        match self {
            Self::Slice(_, bodies) => &bodies[index],
            Self::Set(set, handles) => set.get(handles[index]).unwrap(),
        }
    }

    fn accelerate(&mut self, index: usize, change: DVec2) {
        match self {
            Self::Slice(_, bodies) => bodies[index].velocity += change,
            Self::Set(set, handles) => set.get_mut(handles[index]).unwrap().velocity += change,
        }
    }

    fn center(&self, index: usize) -> DVec2 {
        self.body(index).shape.bounds().center()
    }

    /// The indices of each pair that struck, the lower first.
    fn strikes(&self) -> Vec<(usize, usize)> {
        match self {
            Self::Slice(pass, _) => pass.strikes().iter().map(Strike::bodies).collect(),
            Self::Set(set, handles) => {
                let mut pairs = Vec::new();
                for strike in set.strikes() {
                    let [a, b] = strike
                        .bodies
                        .map(|body| handles.binary_search(&body).unwrap());
                    pairs.push((a.min(b), a.max(b)));
                }
                pairs
            }
        }
    }

    fn events(&self) -> &[Event] {
        match self {
            Self::Slice(pass, _) => pass.events(),
            Self::Set(set, _) => set.events(),
        }
    }
}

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
        for mut world in Stepper::both(&[
            Body::new(circle(80.0, 0.0, 5.0)),
            Body::new(rect(40.0, -5.0, 1e-3, 10.0)),
            loose(point(0.0, 0.0), v(speed, 0.0), Response::Stop),
        ]) {
            world.step(1.0);
            assert_eq!(world.strikes(), [(1, 2)]);
            assert_near(world.center(2), v(40.0, 0.0));
        }
    }
}

#[test]
fn a_bullet_cannot_run_along_the_seam_of_two_tiles() {
    for mut world in Stepper::both(&[
        Body::new(rect(5.0, 0.0, 1.0, 1.0)),
        Body::new(rect(5.0, 1.0, 1.0, 1.0)),
        loose(point(0.0, 1.0), v(100.0, 0.0), Response::Stop),
    ]) {
        world.step(1.0);
        assert_near(world.center(2), v(5.0, 1.0));
    }
}

#[test]
fn a_polygon_stops_in_the_notch_of_a_polygon_wall() {
    let arrowhead = polygon_of(&[[0, -1], [3, 0], [0, 1], [1, 0]]);
    let notched = polygon_of(&[[20, -4], [26, -4], [26, 4], [20, 4], [24, 0]]);
    for mut world in Stepper::both(&[
        Body::new(notched),
        loose(arrowhead, v(500.0, 0.0), Response::Stop),
    ]) {
        world.step(1.0);
        assert_eq!(world.strikes(), [(0, 1)]);
        assert_near(world.body(1).shape.bounds().max(), v(24.0, 1.0));
    }
}

#[test]
fn neither_a_box_nor_a_polygon_snags_on_a_seam() {
    let square = polygon_of(&[[0, 1], [1, 1], [1, 2], [0, 2]]);
    for shape in [rect(0.0, 1.0, 1.0, 1.0), square] {
        for tiles in [[0, 1, 2, 3], [3, 2, 1, 0], [1, 0, 3, 2]] {
            let mut bodies = vec![loose(shape.clone(), v(2.0, -0.1), Response::Slide)];
            bodies.extend(tiles.map(|x| Body::new(rect(x.into(), 0.0, 1.0, 1.0))));
            for mut world in Stepper::both(&bodies) {
                world.step(1.0);
                assert_near(world.center(0), v(2.5, 1.5));
            }
        }
    }
}

#[test]
fn a_ball_comes_straight_back_out_of_a_corner() {
    for steps in [1, 30] {
        for mut world in Stepper::both(&[
            loose(circle(2.0, 2.0, 1.0), v(-4.0, -4.0), Response::Bounce),
            Body::new(rect(-1.0, -1.0, 1.0, 9.0)),
            Body::new(rect(-1.0, -1.0, 9.0, 1.0)),
        ]) {
            for _ in 0..steps {
                world.step(0.5 / f64::from(steps));
            }
            assert_near(world.center(0), v(2.0, 2.0));
            assert_near(world.body(0).velocity, v(4.0, 4.0));
        }
    }
}

#[test]
fn a_ball_struck_by_the_side_of_a_bat_bounces_once_and_is_clear() {
    for mut world in Stepper::both(&[
        Body::new(rect(0.0, 0.0, 4.0, 2.0)).moving(v(20.0, 0.0)),
        loose(circle(6.0, 1.2, 0.5), v(0.0, -1.0), Response::Bounce),
    ]) {
        let mut strikes = 0;
        for _ in 0..60 {
            world.step(1.0 / 60.0);
            strikes += world.strikes().len();
            assert!(!hits(&world.body(0).shape, &world.body(1).shape));
        }
        assert_eq!(strikes, 1);
        assert_near(world.body(1).velocity, v(40.0, -1.0));
    }
}

fn assert_is_never_rammed_through_a_wall(body: &Body, ram_speed: f64) {
    for mut world in Stepper::both(&[
        Body::new(rect(0.0, -5.0, 6.0, 10.0)).moving(v(ram_speed, 0.0)),
        Body::new(rect(10.0, -99.0, 0.01, 198.0)),
        body.clone(),
    ]) {
        for _ in 0..300 {
            world.step(1.0 / 60.0);
            let right = world.body(2).shape.bounds().max().x;
            assert!(right <= 10.0 + GAP, "{body:?} rammed at {ram_speed}");
        }
    }
}

#[test]
fn a_pinned_body_is_never_pushed_through_the_wall() {
    let triangle = polygon_of(&[[7, -1], [9, 0], [7, 1]]);
    for shape in [circle(8.0, 0.0, 0.5), rect(7.5, -0.5, 1.0, 1.0), triangle] {
        for response in [Response::Slide, Response::Bounce] {
            let body = loose(shape.clone(), DVec2::ZERO, response);
            for ram_speed in [3.0, 50.0, 900.0] {
                assert_is_never_rammed_through_a_wall(&body, ram_speed);
            }
        }
    }
}

#[test]
fn a_body_dropped_anywhere_in_a_concave_wall_is_pushed_clear() {
    let notched = polygon_of(&[[-4, -3], [4, -3], [4, 3], [0, 0], [-4, 3]]);
    for index in 0..400 {
        let at = v(f64::from(index % 20), f64::from(index / 20)) * 0.4 - 4.0;
        for shape in [
            rect(at.x - 1.4, at.y - 1.4, 2.8, 2.8),
            circle(at.x, at.y, 2.4),
        ] {
            let dropped = loose(shape, DVec2::ZERO, Response::Slide);
            for mut world in Stepper::both(&[Body::new(notched.clone()), dropped]) {
                world.step(1.0 / 60.0);
                assert!(!hits(&notched, &world.body(1).shape), "from {at}");
            }
        }
    }
}

#[test]
fn a_bullet_hits_a_rock_across_the_edge_of_a_wrapping_world() {
    let size = v(800.0, 600.0);
    let bodies = [
        Body::new(circle(795.0, 300.0, 10.0)),
        loose(point(50.0, 300.0), v(-100.0, 0.0), Response::Stop),
    ];
    let pass = Pass::wrapping(size).unwrap();
    for mut world in Stepper::both_with(pass, BodySet::wrapping(size).unwrap(), &bodies) {
        world.step(1.0);
        assert_near(world.center(1), v(5.0, 300.0));
    }
}

#[test]
fn a_sensor_reports_one_beginning_and_one_end_whichever_of_the_two_moves() {
    let walker = Body::new(circle(0.0, 0.0, 0.5))
        .moving(v(1.0, 0.0))
        .tagged(Tag(7));
    let zone = Body::new(rect(2.0, -1.0, 2.0, 2.0)).tagged(Tag(3));
    for sensor in 0..2 {
        let mut bodies = [walker.clone(), zone.clone()];
        bodies[sensor].set_response(Response::Sense, SOLID);
        for mut world in Stepper::both(&bodies) {
            let mut events = Vec::new();
            for second in 1..8 {
                world.step(1.0);
                events.extend(world.events().iter().map(|event| (second, *event)));
            }
            let began = Event::Began(Tag(3), Tag(7));
            assert_eq!(events, [(2, began), (5, Event::Ended(Tag(3), Tag(7)))]);
        }
    }
}

#[test]
fn two_balls_that_were_at_rest_meet_after_both_are_struck() {
    let ball = |at: DVec2, velocity| {
        let body = Body::new(circle(at.x, at.y, 0.5)).moving(velocity);
        body.with(Response::Bounce, SOLID)
    };
    for onlookers in [0, 100] {
        let mut bodies = vec![
            ball(v(-10.0, 0.0), v(100.0, 0.0)),
            ball(v(0.0, -10.0), v(0.0, 100.0)),
            ball(v(-8.0, 0.0), DVec2::ZERO),
            ball(v(0.0, -8.0), DVec2::ZERO),
        ];
        for index in 0..onlookers {
            bodies.push(ball(v(f64::from(index) * 2.0, 50.0), DVec2::ZERO));
        }
        for mut world in Stepper::both(&bodies) {
            world.step(0.2);
            assert_eq!(world.strikes(), [(0, 2), (1, 3), (2, 3)]);
        }
    }
}

#[test]
fn a_dense_gas_keeps_its_energy_and_its_balls() {
    let mut bodies = vec![
        Body::new(rect(-1.0, -1.0, 22.0, 1.0)),
        Body::new(rect(-1.0, 20.0, 22.0, 1.0)),
        Body::new(rect(-1.0, 0.0, 1.0, 20.0)),
        Body::new(rect(20.0, 0.0, 1.0, 20.0)),
    ];
    for index in 0..400 {
        let ball = circle(
            f64::from(index % 20) + 0.5,
            f64::from(index / 20) + 0.5,
            0.4,
        );
        let velocity = Angle::from_degrees(f64::from(index) * 137.5).direction() * 8.0;
        bodies.push(
            Body::new(ball)
                .moving(velocity)
                .with(Response::Bounce, SOLID),
        );
    }
    for mut world in Stepper::both(&bodies) {
        let mut strikes = 0;
        for _ in 0..120 {
            world.step(1.0 / 60.0);
            strikes += world.strikes().len();
        }
        assert!(strikes > 10_000);
        let mut energy = 0.0;
        for ball in 4..bodies.len() {
            assert!((world.center(ball) - 10.0).abs().max_element() < 9.6);
            energy += world.body(ball).velocity.length_squared();
        }
        assert!((energy / (400.0 * 64.0) - 1.0).abs() < 1e-3, "{energy}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nothing_ends_a_step_inside_a_wall(
        walls in prop::collection::vec(area(), 1..6),
        movers in prop::collection::vec((mover(), place(), any::<bool>()), 1..6),
    ) {
        let mut bodies: Vec<Body> = walls.iter().cloned().map(Body::new).collect();
        for (index, (shape, velocity, bounces)) in (0..).zip(movers) {
            let start = Angle::from_degrees(f64::from(index) * 72.0).direction() * 30.0;
            let response = if bounces { Response::Bounce } else { Response::Slide };
            bodies.push(loose(moved(&shape, start), velocity, response).with(response, LOOSE));
        }
        for mut world in Stepper::both(&bodies) {
            for _ in 0..60 {
                for index in walls.len()..bodies.len() {
                    world.accelerate(index, world.center(index) * -0.4);
                }
                world.step(0.1);
                for index in walls.len()..bodies.len() {
                    let body = world.body(index);
                    prop_assert!(walls.iter().all(|wall| !hits(wall, &body.shape)), "{body:?}");
                }
            }
        }
    }

    #[test]
    fn a_polygon_stops_where_its_sweep_says(shape in straight_edged(), wall in area(), aim in place()) {
        let shape = moved(&shape, v(-40.0, 0.0));
        let motion = v(80.0, 0.0) + aim;
        let impact = sweep(&shape, motion, &wall, DVec2::ZERO).unwrap();
        prop_assume!(impact.is_some());
        let expected = shape.bounds().center() + motion * impact.unwrap().time;
        let bodies = [Body::new(wall.clone()), loose(shape, motion, Response::Stop)];
        for mut world in Stepper::both(&bodies) {
            world.step(1.0);
            prop_assert!(world.center(1).distance(expected) < 1e-2);
            prop_assert!(!hits(&wall, &world.body(1).shape));
        }
    }
}
