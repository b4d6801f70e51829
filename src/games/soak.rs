//! Long seeded runs of whole games.

use super::asteroids::Asteroids;
use super::tanks::{ARENA_COUNT, Tanks};
use crate::frame::{Frame, Ground, Look};
use crate::geometry::{Rect, contact};
use crate::input::Input;
use crate::scene::{Outcome, Scene};
use crate::time::TICK_RATE;

const SEEDS: u64 = 50;

fn check(frame: &Frame) {
    assert!(
        frame.things.len() < 400 && frame.effects.len() < 600,
        "the count of things is not bounded"
    );
    // Orbiting things follow their parents over the edge.
    let bounds: Rect = frame
        .floor
        .area
        .grown(if frame.floor.ground == Ground::Space {
            8.0
        } else {
            0.0
        });
    let is_wall = |look| matches!(look, Look::Brick | Look::Steel);
    for thing in &frame.things {
        let numbers = [thing.heading.degrees(), thing.aim.degrees(), thing.health];
        assert!(
            bounds.covers(thing.at) && numbers.iter().all(|number| number.is_finite()),
            "{thing:?}"
        );
        if !is_wall(thing.look) && thing.look != Look::Bush {
            let walls = frame.things.iter().filter(|wall| is_wall(wall.look));
            assert!(
                walls
                    .filter_map(|wall| contact(&wall.shape, &thing.shape))
                    .all(|hit| hit.depth < Some(1e-5)),
                "{thing:?} is in a wall"
            );
        }
    }
}

/// Plays until the game ends or gets past `stage`, and says whether it got past.
fn gets_past(mut game: impl Scene, stage: u32, piloted: bool) -> bool {
    for tick in 0..600 * TICK_RATE {
        let input = if piloted {
            game.pilot()
        } else {
            Input::default()
        };
        game.step(&input);
        if tick.is_multiple_of(20) {
            check(&game.frame());
        }
        match game.outcome() {
            Some(Outcome::Scored { won: Some(won), .. }) => return won,
            Some(Outcome::Scored { stage: reached, .. }) if reached > stage => return true,
            _ => {}
        }
    }
    panic!("ten minutes decided nothing");
}

fn soak<S: Scene>(new: impl Fn(u64) -> S) {
    let cleared = (0..SEEDS)
        .filter(|seed| gets_past(new(*seed), 1, true))
        .count();
    println!("the pilot cleared {cleared} of {SEEDS}");
    assert!(cleared >= 40);
    assert!(
        (0..SEEDS).all(|seed| !gets_past(new(seed), 1, false)),
        "an idle player won"
    );
}

#[test]
fn tanks_reward_the_pilot_and_punish_the_idle() {
    soak(|seed| Tanks::new(seed, 0));
}

#[test]
fn asteroids_reward_the_pilot_and_punish_the_idle() {
    soak(Asteroids::new);
}

#[test]
fn every_arena_can_be_cleared() {
    for arena in 0..ARENA_COUNT {
        assert!(
            (0..5).any(|seed| gets_past(Tanks::new(seed, arena), arena as u32 + 1, true)),
            "arena {}",
            arena + 1
        );
    }
}

#[test]
fn every_wave_can_be_cleared() {
    assert!((0..10).any(|seed| gets_past(Asteroids::new(seed), super::asteroids::WAVES, true)));
}
