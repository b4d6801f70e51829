//! What a step allocates. This is a program of its own, since counting replaces the allocator.

use allocation_counter::measure;
use conewatch::collision::{Body, BodySet, Layers, Pass, Response};
use conewatch::geometry::{Angle, Circle, DVec2, Polygon, Rect, Shape};

const TICK: f64 = 1.0 / 60.0;

/// The place of one of `count` bodies on a square lattice.
fn lattice_point(index: u32, count: u32) -> DVec2 {
    let across = count.isqrt();
    DVec2::new((index % across).into(), (index / across).into()) * 8.5
}

fn shape(index: u32, at: DVec2) -> Shape {
    match index % 10 {
        0..7 => Circle::new(at, 2.1).unwrap().into(),
        7 | 9 => Rect::new(at, DVec2::splat(4.0)).unwrap().into(),
        _ => {
            let corners = [at, at + DVec2::X * 4.0, at + DVec2::Y * 4.0];
            Polygon::new(corners).unwrap().into()
        }
    }
}

/// Bouncing and sensing bodies that cover about a fifth of their square.
fn swarm(count: u32) -> Vec<Body> {
    let mut bodies = Vec::new();
    for index in 0..count {
        let response = if index.is_multiple_of(2) {
            Response::Bounce
        } else {
            Response::Sense
        };
        let velocity = Angle::from_degrees(f64::from(index) * 137.5).direction() * 40.0;
        let body = Body::new(shape(index, lattice_point(index, count)));
        bodies.push(body.moving(velocity).with(response, Layers::ALL));
    }
    bodies
}

/// A set with so many posts, each between four of a swarm's first places.
fn set_with_posts(mut set: BodySet, count: u32) -> BodySet {
    for index in 0..count {
        let at = lattice_point(index, count) + 5.5;
        set.insert(Body::new(Rect::new(at, DVec2::ONE).unwrap()));
    }
    set
}

#[test]
fn once_warm_a_pass_allocates_nothing() {
    for mut pass in [Pass::new(), Pass::wrapping(DVec2::splat(380.0)).unwrap()] {
        let mut allocations = |mut bodies: Vec<Body>| {
            let allocated = measure(|| {
                for _ in 0..30 {
                    pass.step(&mut bodies, TICK);
                }
            });
            assert!(!pass.strikes().is_empty() && !pass.overlaps().is_empty());
            allocated.count_total
        };
        assert!(allocations(swarm(2000)) > 0);
        assert_eq!(allocations(swarm(2000)), 0);
    }
}

#[test]
fn once_warm_a_set_allocates_nothing() {
    for set in [
        BodySet::new(),
        BodySet::wrapping(DVec2::splat(380.0)).unwrap(),
    ] {
        let mut set = set_with_posts(set, 2000);
        let handles: Vec<_> = swarm(2000)
            .into_iter()
            .map(|body| set.insert(body))
            .collect();
        let mut allocations = || {
            for (handle, body) in handles.iter().zip(swarm(2000)) {
                *set.get_mut(*handle).unwrap() = body;
            }
            let allocated = measure(|| {
                for _ in 0..30 {
                    set.step(TICK);
                }
            });
            assert!(!set.strikes().is_empty() && !set.overlaps().is_empty());
            allocated.count_total
        };
        assert!(allocations() > 0);
        assert_eq!(allocations(), 0);
    }
}

#[test]
fn neither_a_checkpoint_nor_the_steps_after_it_copy_or_index_the_still_bodies() {
    let mut set = set_with_posts(BodySet::new(), 100_000);
    for body in swarm(20) {
        set.insert(body);
    }
    set.step(TICK);
    let copied = measure(|| {
        let mut checkpoint = set.clone();
        for body in swarm(60) {
            let passing = checkpoint.insert(body);
            checkpoint.step(TICK);
            checkpoint.remove(passing);
        }
        assert_eq!(checkpoint.len(), 100_020);
    });
    assert!(copied.bytes_total < 50_000, "{} bytes", copied.bytes_total);
}

#[test]
fn a_hundred_thousand_bodies_take_under_a_hundred_megabytes() {
    let peak = measure(|| {
        let mut set = BodySet::new();
        for body in swarm(100_000) {
            set.insert(body);
        }
        for _ in 0..8 {
            set.step(TICK);
        }
    });
    println!("peak, with the bodies: {} MB", peak.bytes_max / 1_000_000);
    assert!(peak.bytes_max < 100_000_000);
}
