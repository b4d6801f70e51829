//! Handles, changes and checkpoints.

use crate::strategies::{circle, point, rect, v};
use conewatch::collision::{Body, BodyHandle, BodySet, Event, Layers, Response, SetError, Tag};
use conewatch::geometry::{Angle, DVec2};

const WALLS: Layers = Layers::bit(0);
const BALLS: Layers = Layers::bit(1);

/// Pegs on a lattice, and balls that bounce among them.
fn pinball() -> (BodySet, Vec<BodyHandle>) {
    let pegs_across = 12;
    let mut set = BodySet::new();
    let mut pegs = Vec::new();
    for index in 0..pegs_across * pegs_across {
        let at = v(
            f64::from(index % pegs_across),
            f64::from(index / pegs_across),
        ) * 2.0;
        pegs.push(set.insert(Body::new(rect(at.x, at.y, 1.0, 1.0)).on(WALLS)));
    }
    for index in 0..10 {
        let velocity = Angle::from_degrees(f64::from(index) * 37.0).direction() * 6.0;
        let ball = Body::new(circle(f64::from(index) + 5.5, 9.5, 0.3)).on(BALLS);
        set.insert(ball.moving(velocity).with(Response::Bounce, WALLS | BALLS));
    }
    (set, pegs)
}

fn play(set: &mut BodySet, steps: u32) -> Vec<(BodyHandle, Body)> {
    for _ in 0..steps {
        set.step(1.0 / 60.0);
    }
    let bodies = set.iter().map(|(handle, body)| (handle, body.clone()));
    bodies.collect()
}

#[test]
fn a_stale_handle_is_refused_even_when_its_slot_is_used_again() {
    for steps in [0, 1] {
        let mut set = BodySet::new();
        let body = Body::new(point(1.0, 2.0));
        let stale = set.insert(body.clone());
        play(&mut set, steps);
        assert_eq!(set.remove(stale), Some(body));
        assert!(set.is_empty());

        let fresh = set.insert(Body::new(point(3.0, 4.0)));
        assert_eq!(set.get(stale), None);
        assert_eq!(set.get_mut(stale), None);
        assert_eq!(set.remove(stale), None);
        assert!(set.translate(stale, DVec2::X).is_err());
        assert!(set.set_velocity(stale, DVec2::ZERO).is_err());
        assert_eq!(set.get(fresh).unwrap().shape, point(3.0, 4.0));
        assert_eq!(set.len(), 1);
    }
}

#[test]
fn a_wall_blocks_where_it_is_now() {
    let mut set = BodySet::new();
    let wall = set.insert(Body::new(rect(10.0, -1.0, 1.0, 2.0)));
    let shot_stops_at = |set: &mut BodySet| {
        let shot = Body::new(point(0.0, 0.0)).on(BALLS).moving(v(100.0, 0.0));
        let shot = set.insert(shot.with(Response::Stop, WALLS));
        set.step(1.0);
        set.remove(shot).unwrap().shape.bounds().min().x.round()
    };
    assert_eq!(shot_stops_at(&mut set), 10.0);
    set.translate(wall, v(20.0, 0.0)).unwrap();
    assert_eq!(shot_stops_at(&mut set), 30.0);
    set.get_mut(wall).unwrap().set_layers(BALLS);
    assert_eq!(shot_stops_at(&mut set), 100.0);
    set.get_mut(wall).unwrap().set_layers(WALLS);
    set.set_velocity(wall, v(50.0, 0.0)).unwrap();
    assert_eq!(shot_stops_at(&mut set), 60.0);
    set.remove(wall);
    assert_eq!(shot_stops_at(&mut set), 100.0);
}

#[test]
fn a_checkpoint_is_untouched_by_what_follows_and_plays_on_the_same() {
    let (mut set, pegs) = pinball();
    let at_checkpoint = play(&mut set, 30);
    let mut checkpoint = set.clone();
    let go_on = |set: &mut BodySet| {
        set.remove(pegs[50]);
        set.translate(pegs[51], v(0.3, 0.0)).unwrap();
        set.insert(Body::new(circle(7.5, 7.5, 0.2)));
        play(set, 200)
    };
    let first_run = go_on(&mut set);
    assert_eq!(play(&mut checkpoint, 0), at_checkpoint);
    assert_eq!(go_on(&mut checkpoint), first_run);
    assert_ne!(first_run, at_checkpoint);
}

#[test]
fn a_bad_number_is_refused_and_changes_nothing() {
    let mut set = BodySet::new();
    let body = Body::new(point(1.0, 2.0));
    let handle = set.insert(body.clone());
    for bad in [v(f64::NAN, 0.0), v(0.0, f64::INFINITY), v(1e16, 0.0)] {
        assert_eq!(set.translate(handle, bad), Err(SetError::BadNumber));
        assert_eq!(set.set_velocity(handle, bad), Err(SetError::BadNumber));
        let cast = set.cast_shape(&body.shape, bad, WALLS);
        assert_eq!(cast, Err(SetError::BadNumber));
    }
    assert_eq!(set.get(handle), Some(&body));
}

#[test]
fn a_still_sensor_goes_on_sensing_a_still_body_until_that_is_removed() {
    let mut set = BodySet::new();
    let zone = Body::new(rect(0.0, 0.0, 4.0, 4.0)).on(BALLS).tagged(Tag(1));
    let zone = set.insert(zone.with(Response::Sense, WALLS));
    let wall = set.insert(Body::new(circle(2.0, 2.0, 1.0)).tagged(Tag(2)));
    set.step(1.0);
    assert_eq!(set.events(), [Event::Began(Tag(1), Tag(2))]);
    set.step(1.0);
    assert_eq!(set.overlaps().len(), 1);
    assert_eq!(set.overlaps()[0].bodies, [zone, wall]);
    assert_eq!(set.events(), []);
    set.remove(wall);
    set.step(1.0);
    assert!(set.overlaps().is_empty());
    assert_eq!(set.events(), [Event::Ended(Tag(1), Tag(2))]);
}

#[test]
fn a_strike_names_its_bodies_in_the_order_of_its_normal() {
    let mut set = BodySet::new();
    let wall = set.insert(Body::new(rect(5.0, -1.0, 1.0, 2.0)));
    let ball = Body::new(circle(0.0, 0.0, 1.0)).moving(v(8.0, 0.0));
    let ball = set.insert(ball.with(Response::Bounce, WALLS));
    set.step(1.0);
    let [strike] = set.strikes() else {
        panic!("{:?}", set.strikes());
    };
    assert_eq!(strike.bodies, [ball, wall]);
    assert_eq!(strike.impact.normal, DVec2::X);
    assert_eq!(strike.impact.time, 0.5);
    assert_eq!(strike.closing_speed, 8.0);
}
