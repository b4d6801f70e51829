//! A set's queries, against asking every body, while bodies come, go and move.

use crate::strategies::{
    any_shape, circle, cone, moved, place, point, rect, sector, seeded, solid, sweepable, v,
};
use conewatch::collision::{Body, BodyHandle, BodySet, Filter, Layers, Response, Walls};
use conewatch::geometry::{Circle, DVec2, Segment, Shape, hits, sweep};
use proptest::prelude::{
    Just, Strategy, any, prop, prop_assert, prop_assert_eq, prop_oneof, proptest,
};
use proptest::sample::Index;

const ASKED: Layers = Layers::bit(0);
const OTHER: Layers = Layers::bit(1);
/// Bodies lie within about 30 units of the middle of a world of this size.
const SIZE: DVec2 = DVec2::new(64.0, 64.0);

#[derive(Clone, Debug)]
enum Change {
    Insert(Body),
    Remove(Index),
    Move(Index, DVec2),
    Push(Index, DVec2),
    Step,
    /// This makes the set index its moving bodies, so that later changes find an index to outdate.
    Ask,
}

fn spot() -> impl Strategy<Value = DVec2> {
    place().prop_map(|at| SIZE / 2.0 + at * 5.0)
}

fn body() -> impl Strategy<Value = Body> {
    let layers = prop_oneof![Just(ASKED), Just(OTHER)];
    let velocity = prop_oneof![Just(DVec2::ZERO), place()];
    let senses = prop_oneof![4 => Just(Layers::NONE), 1 => Just(ASKED)];
    let shape = prop_oneof![5 => solid(), 1 => any_shape()];
    (shape, spot(), layers, velocity, senses).prop_map(|(shape, at, layers, velocity, senses)| {
        let body = Body::new(moved(&shape, at)).on(layers);
        body.moving(velocity).with(Response::Sense, senses)
    })
}

fn change() -> impl Strategy<Value = Change> {
    prop_oneof![
        4 => body().prop_map(Change::Insert),
        3 => any::<Index>().prop_map(Change::Remove),
        4 => (any::<Index>(), place()).prop_map(|(index, by)| Change::Move(index, by)),
        2 => (any::<Index>(), place()).prop_map(|(index, push)| Change::Push(index, push)),
        1 => Just(Change::Step),
        1 => Just(Change::Ask),
    ]
}

fn apply(set: &mut BodySet, change: Change) {
    let handles: Vec<BodyHandle> = set.iter().map(|(handle, _)| handle).collect();
    match change {
        Change::Insert(body) => _ = set.insert(body),
        Change::Step => set.step(0.1),
        Change::Ask => _ = set.overlapping(&point(0.0, 0.0), ASKED),
        _ if handles.is_empty() => {}
        Change::Remove(index) => assert!(set.remove(*index.get(&handles)).is_some()),
        Change::Move(index, by) => set.translate(*index.get(&handles), by).unwrap(),
        Change::Push(index, velocity) => set.set_velocity(*index.get(&handles), velocity).unwrap(),
    }
}

/// A set with a history, and the shifts that give every copy of a body in it.
#[derive(Clone, Debug)]
struct Scene {
    set: BodySet,
    shifts: Vec<DVec2>,
}

impl Scene {
    fn new(wraps: bool, bodies: Vec<Body>, changes: Vec<Change>) -> Self {
        let mut set = BodySet::new();
        let mut shifts = vec![DVec2::ZERO];
        if wraps {
            set = BodySet::wrapping(SIZE).unwrap();
            let laps = (0..25).map(|copy| v(f64::from(copy % 5 - 2), f64::from(copy / 5 - 2)));
            shifts = laps.map(|laps| laps * SIZE).collect();
        }
        for change in bodies.into_iter().map(Change::Insert).chain(changes) {
            apply(&mut set, change);
        }
        Self { set, shifts }
    }

    /// Every copy of every body on some layers, in order of their handles.
    fn copies(&self, layers: Layers) -> Vec<(BodyHandle, Shape)> {
        let mut copies = Vec::new();
        for (handle, body) in self.set.iter() {
            if body.layers().meets(layers) {
                copies.extend(
                    self.shifts
                        .iter()
                        .map(|shift| (handle, moved(&body.shape, *shift))),
                );
            }
        }
        copies.sort_by_key(|(handle, _)| *handle);
        copies
    }

    fn those(&self, layers: Layers, wanted: impl Fn(&Shape) -> bool) -> Vec<BodyHandle> {
        let copies = self
            .copies(layers)
            .into_iter()
            .filter(|(_, shape)| wanted(shape));
        let mut handles: Vec<BodyHandle> = copies.map(|(handle, _)| handle).collect();
        handles.dedup();
        handles
    }

    fn first_impact(&self, shape: &Shape, motion: DVec2) -> Option<f64> {
        let mut times = Vec::new();
        for (_, target) in self.copies(ASKED) {
            if let Ok(Some(impact)) = sweep(shape, motion, &target, DVec2::ZERO) {
                times.push(impact.time);
            }
        }
        times.into_iter().reduce(f64::min)
    }
}

fn scene() -> impl Strategy<Value = Scene> {
    let bodies = prop::collection::vec(body(), 0..200);
    let changes = prop::collection::vec(change(), 0..60);
    (prop::bool::weighted(0.25), bodies, changes)
        .prop_map(|(wraps, bodies, changes)| Scene::new(wraps, bodies, changes))
}

fn are_near(a: Option<f64>, b: Option<f64>) -> bool {
    match (a, b) {
        (Some(a), Some(b)) => (a - b).abs() < 1e-8,
        _ => a == b,
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn overlapping_finds_all_that_is_hit(scene in scene(), shape in any_shape(), at in spot()) {
        let shape = moved(&shape, at);
        let expected = scene.those(ASKED, |other| hits(&shape, other));
        prop_assert_eq!(scene.set.overlapping(&shape, ASKED), expected);
    }

    #[test]
    fn a_cast_meets_the_first_body(
        scene in scene(), shape in sweepable(), from in spot(), to in spot(),
    ) {
        let shape = moved(&shape, from);
        let hit = scene.set.cast_shape(&shape, to - from, ASKED).unwrap();
        let time = hit.map(|hit| hit.impact.time);
        prop_assert!(are_near(time, scene.first_impact(&shape, to - from)));
    }

    #[test]
    fn a_ray_in_general_position_meets_what_a_point_does(
        scene in scene(), from in spot(), to in spot(),
    ) {
        let from = from + v(0.0123, 0.0456);
        let to = to + v(0.0789, 0.0135);
        let hit = scene.set.cast_ray(Segment::new(from, to).unwrap(), ASKED);
        let time = hit.map(|hit| hit.impact.time);
        prop_assert!(are_near(time, scene.first_impact(&point(from.x, from.y), to - from)));
    }

    #[test]
    fn no_body_is_nearer_than_the_nearest(scene in scene(), at in spot()) {
        let Some(nearest) = scene.set.nearest(at, ASKED) else {
            prop_assert!(scene.copies(ASKED).is_empty());
            return Ok(());
        };
        let touched = |center, radius| {
            let disc = Circle::new(center, radius).unwrap().into();
            scene.those(ASKED, |other| hits(&disc, other))
        };
        prop_assert!((nearest.point.distance(at) - nearest.distance).abs() < 1e-9);
        prop_assert!(touched(nearest.point, 1e-6).contains(&nearest.body));
        if nearest.distance > 1e-6 {
            prop_assert_eq!(touched(at, nearest.distance - 1e-6), []);
        }
    }

    #[test]
    fn a_cone_sees_what_walls_made_afresh_leave_lit(scene in scene(), cone in cone(), at in spot()) {
        let Shape::Sector(cone) = moved(&cone.into(), at + v(0.0123, 0.0456)) else {
            unreachable!("a moved sector is a sector");
        };
        let opaque = scene.copies(OTHER).into_iter().map(|(_, shape)| shape);
        let lit = Walls::new(opaque).lit(&cone);
        let expected = scene.those(ASKED, |target| lit.sees(target).is_some());
        let seen = scene.set.seen(&cone, OTHER, ASKED);
        prop_assert_eq!(seen.iter().map(|seen| seen.body).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_step_senses_every_pair_once(mut scene in scene()) {
        scene.set.step(0.1);
        let mut expected = Vec::new();
        for (handle, body) in scene.set.iter() {
            let sensed = Filter::on(body.responds_to(Response::Sense)).without(handle);
            for other in scene.set.overlapping(&body.shape, sensed) {
                expected.push([handle.min(other), handle.max(other)]);
            }
        }
        expected.sort_unstable();
        expected.dedup();
        let mut found: Vec<_> = scene.set.overlaps().iter().map(|pair| pair.bodies).collect();
        found.sort_unstable();
        prop_assert_eq!(found, expected);
    }
}

/// The x at which a ray among some boxes is stopped.
fn ray_stops_at(boxes: &[[f64; 4]], from: DVec2, to: DVec2) -> Option<f64> {
    let mut set = BodySet::new();
    for &[x, y, width, height] in boxes {
        set.insert(Body::new(rect(x, y, width, height)));
    }
    let hit = set.cast_ray(Segment::new(from, to).unwrap(), ASKED)?;
    let x = from.x + (to.x - from.x) * hit.impact.time;
    assert!((hit.impact.point.x - x).abs() < 1e-6);
    Some((x * 1e5).round() / 1e5)
}

#[test]
fn a_ray_grazes_boxes_but_cannot_slip_between_two_that_touch() {
    let below = [5.0, -1.0, 1.0, 1.0];
    let beside = |x| ray_stops_at(&[below, [x, 0.0, 1.0, 1.0]], DVec2::ZERO, v(30.0, 0.0));
    assert_eq!(beside(20.0), None);
    assert_eq!(beside(5.0), Some(5.0));
    assert_eq!(beside(5.5), Some(5.5));
    assert_eq!(beside(6.0), Some(6.0));
    let corner_to_corner = [[4.0, 5.0, 1.0, 1.0], [5.0, 4.0, 1.0, 1.0]];
    let diagonal = ray_stops_at(&corner_to_corner, DVec2::ZERO, v(9.0, 9.0));
    assert_eq!(diagonal, Some(5.0));
}

#[test]
fn a_ray_can_leave_a_corner_or_end_in_one() {
    let corner = [[-1.0, -1.0, 1.0, 11.0], [-1.0, -1.0, 11.0, 1.0]];
    assert_eq!(ray_stops_at(&corner, DVec2::ZERO, v(5.0, 5.0)), None);
    assert_eq!(ray_stops_at(&corner, v(5.0, 5.0), DVec2::ZERO), None);
    assert_eq!(ray_stops_at(&corner, v(5.0, 5.0), v(-5.0, -5.0)), Some(0.0));
}

#[test]
fn an_endless_ray_meets_a_near_box() {
    let near = [[5.0, -0.5, 1.0, 1.0]];
    assert_eq!(ray_stops_at(&near, DVec2::ZERO, v(1e15, 0.0)), Some(5.0));
}

#[test]
fn a_query_can_leave_out_the_body_that_asks() {
    let mut set = BodySet::new();
    let asker = set.insert(Body::new(circle(0.0, 0.0, 1.0)));
    let far = set.insert(Body::new(circle(1e9, 0.0, 1.0)));
    assert_eq!(set.nearest(DVec2::ZERO, ASKED).unwrap().body, asker);
    let nearest = set
        .nearest(DVec2::ZERO, Filter::on(ASKED).without(asker))
        .unwrap();
    assert_eq!((nearest.body, nearest.distance), (far, 1e9 - 1.0));
    assert_eq!(set.nearest(DVec2::ZERO, OTHER), None);
}

#[test]
fn a_rock_is_seen_by_its_near_side_and_hides_what_is_behind_it() {
    let mut set = BodySet::new();
    let rock = set.insert(Body::new(circle(5.0, 0.0, 1.0)).moving(v(0.0, 3.0)));
    let thief = set.insert(Body::new(circle(10.0, 0.0, 0.5)).on(OTHER));
    let seen = |set: &BodySet| {
        let seen = set.seen(&sector(0.0, 0.0, 20.0, 0.0, 90.0), ASKED, Layers::ALL);
        seen.iter().map(|seen| seen.body).collect::<Vec<_>>()
    };
    assert_eq!(seen(&set), [rock]);
    set.step(1.0);
    assert_eq!(seen(&set), [rock, thief]);
}

#[test]
fn a_sector_cannot_be_cast() {
    let cone = sector(0.0, 0.0, 1.0, 0.0, 90.0).into();
    assert!(BodySet::new().cast_shape(&cone, DVec2::X, ASKED).is_err());
}
