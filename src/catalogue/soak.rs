//! Long seeded runs of whole games.

use super::levels::built_in_arenas;
use crate::frame::{Frame, Ground, Look};
use crate::games::asteroids::Asteroids;
use crate::games::tanks::Tanks;
use crate::geometry::contact;
use crate::input::Input;
use crate::scene::{Outcome, Scene};
use crate::time::TICK_RATE;

const SEEDS: u64 = 50;

#[derive(Clone, Copy)]
enum Player {
    Pilot,
    Idle,
}

fn assert_sound(frame: &Frame) {
    assert!(frame.things.len() < 400, "things pile up");
    assert!(frame.effects.len() < 600, "effects pile up");
    let mut bounds = frame.floor.area;
    if frame.floor.ground == Ground::Space {
        // Orbiting things follow their parents over the edge.
        bounds = bounds.grown(8.0);
    }
    let is_wall = |look| matches!(look, Look::Brick | Look::Steel);
    for thing in &frame.things {
        let numbers = [thing.heading.degrees(), thing.aim.degrees(), thing.health];
        assert!(numbers.iter().all(|number| number.is_finite()), "{thing:?}");
        assert!(bounds.covers(thing.at), "{thing:?}");
        let is_mark = matches!(thing.look, Look::Landing | Look::Lock);
        if is_wall(thing.look) || is_mark || matches!(thing.look, Look::Bush | Look::Bomb) {
            continue;
        }
        for wall in frame.things.iter().filter(|wall| is_wall(wall.look)) {
            if let Some(contact) = contact(&wall.shape, &thing.shape) {
                assert!(contact.depth.unwrap() < 1e-5, "{thing:?} is in a wall");
            }
        }
    }
}

/// Plays until the game ends or gets past `stage`, and says whether it got past.
fn gets_past(mut game: impl Scene, stage: u32, player: Player) -> bool {
    for tick in 0..600 * TICK_RATE {
        let input = match player {
            Player::Pilot => game.pilot(),
            Player::Idle => Input::default(),
        };
        game.step(&input);
        if tick.is_multiple_of(20) {
            assert_sound(&game.frame());
        }
        match game.outcome() {
            Some(Outcome::Scored { won: Some(won), .. }) => return won,
            Some(Outcome::Scored { stage: reached, .. }) if reached > stage => return true,
            _ => {}
        }
    }
    panic!("ten minutes decided nothing");
}

fn soak<S: Scene>(new_game: impl Fn(u64) -> S) {
    let mut cleared = 0;
    for seed in 0..SEEDS {
        cleared += u32::from(gets_past(new_game(seed), 1, Player::Pilot));
        assert!(
            !gets_past(new_game(seed), 1, Player::Idle),
            "an idle player won"
        );
    }
    println!("the pilot cleared {cleared} of {SEEDS}");
    assert!(cleared >= 40);
}

#[test]
fn tanks_reward_the_pilot_and_punish_the_idle() {
    soak(|seed| Tanks::new(built_in_arenas(), 0, seed));
}

#[test]
fn asteroids_reward_the_pilot_and_punish_the_idle() {
    soak(Asteroids::new);
}

#[test]
fn every_arena_can_be_cleared() {
    for index in 0..built_in_arenas().len() {
        let number = index as u32 + 1;
        let game = |seed| Tanks::new(built_in_arenas(), index, seed);
        let clears = |seed| gets_past(game(seed), number, Player::Pilot);
        assert!((0..5).any(clears), "arena {number}");
    }
}

#[test]
fn every_wave_can_be_cleared() {
    assert!((0..10).any(|seed| gets_past(Asteroids::new(seed), u32::MAX, Player::Pilot)));
}
