//! What the pass allocates. This is a program of its own, since counting replaces the allocator.

use allocation_counter::measure;
use conewatch::collision::{Body, Layers, Pass, Response};
use conewatch::geometry::{Angle, Circle, DVec2, Rect};

/// Bouncing, sensing circles and boxes that cover about a fifth of their square.
fn swarm(count: u32) -> Vec<Body> {
    let across = f64::from(count).sqrt() as u32;
    let body = |index: u32| {
        let at = DVec2::new((index % across).into(), (index / across).into()) * 8.5;
        let body = if index % 10 < 7 {
            Body::new(Circle::new(at, 2.1).unwrap())
        } else {
            Body::new(Rect::new(at, DVec2::splat(4.0)).unwrap())
        };
        let response = if index.is_multiple_of(2) {
            Response::Bounce
        } else {
            Response::Sense
        };
        body.moving(Angle::from_degrees(f64::from(index) * 137.5).direction() * 40.0)
            .with(response, Layers::ALL)
    };
    (0..count).map(body).collect()
}

#[test]
fn once_warm_the_pass_allocates_nothing() {
    for mut pass in [Pass::new(), Pass::wrapping(DVec2::splat(380.0)).unwrap()] {
        let mut run = |mut bodies: Vec<Body>| {
            let allocated = measure(|| (0..30).for_each(|_| pass.step(&mut bodies, 1.0 / 60.0)));
            assert!(!pass.strikes().is_empty() && !pass.overlaps().is_empty());
            allocated.count_total
        };
        assert!(run(swarm(2000)) > 0);
        assert_eq!(run(swarm(2000)), 0);
    }
}

#[test]
fn a_hundred_thousand_bodies_take_under_a_hundred_megabytes() {
    let peak = measure(|| {
        let (mut bodies, mut pass) = (swarm(100_000), Pass::new());
        (0..8).for_each(|_| pass.step(&mut bodies, 1.0 / 60.0));
    });
    println!("peak, with the bodies: {} MB", peak.bytes_max / 1_000_000);
    assert!(peak.bytes_max < 100_000_000);
}
