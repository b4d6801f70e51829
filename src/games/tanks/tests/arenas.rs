//! The built-in arenas, played whole.

use super::bots::{Bot, Run, built_in_arenas, reversals};
use super::range::remove_player;
use crate::collision::Filter;
use crate::games::tanks::bodies::{SOLID, TANKS};
use crate::games::tanks::flight::Leg;
use crate::games::tanks::game::{Phase, Tanks};
use crate::input::Input;
use crate::level::Level;
use crate::navigation::{NavPath, Traveller};
use crate::scene::Scene;
use crate::time::{TICK_RATE, seconds};
use std::sync::Arc;

const SEEDS: u64 = 10;
const MOST_REVERSALS_A_SECOND: f64 = 1.2;

/// The third to the sixth.
fn later_arenas() -> Vec<Level> {
    built_in_arenas().split_off(2)
}

#[test]
fn a_turret_loses_the_later_arenas() {
    for arena in later_arenas() {
        for seed in 0..SEEDS {
            let run = Run::of(Bot::Turret, &arena, seed);
            assert_eq!(run.game.phase, Phase::Lost, "{}, seed {seed}", arena.name);
        }
    }
}

#[test]
fn the_pilot_wins_every_arena_without_jitter() {
    for arena in built_in_arenas() {
        let mut headings = Vec::new();
        let mut aims = Vec::new();
        for seed in 0..SEEDS {
            let run = Run::of(Bot::Pilot, &arena, seed);
            assert_eq!(run.game.phase, Phase::Won, "{}, seed {seed}", arena.name);
            headings.extend(run.headings);
            aims.extend(run.aims);
        }
        for angles in [headings, aims] {
            let rate = f64::from(reversals(&angles)) / seconds(angles.len() as u32);
            assert!(rate < MOST_REVERSALS_A_SECOND, "{}: {rate}", arena.name);
        }
    }
}

/// Of eight: two runs of each later arena.
fn wins_of(bot: Bot) -> u32 {
    let mut wins = 0;
    for arena in later_arenas() {
        for seed in 0..2 {
            wins += u32::from(Run::of(bot, &arena, seed).game.phase == Phase::Won);
        }
    }
    wins
}

#[test]
fn the_last_enemy_of_a_wave_finds_a_player_who_fires_from_a_corner() {
    let foundry = &later_arenas()[0];
    for seed in 0..SEEDS {
        let run = Run::of(Bot::InCorner, foundry, seed);
        assert_eq!(run.game.phase, Phase::Lost, "seed {seed}");
    }
}

#[test]
fn camping_never_wins_a_later_arena() {
    for bot in [Bot::InCorner, Bot::InBush, Bot::Lurker, Bot::AtPost] {
        assert_eq!(wins_of(bot), 0, "{bot:?}");
    }
}

#[test]
fn driving_blindly_with_fire_held_mostly_loses_the_later_arenas() {
    for bot in [Bot::Circling, Bot::Charging] {
        assert!(wins_of(bot) < 4, "{bot:?}");
    }
}

#[test]
fn lapping_with_fire_held_wins_no_later_arena_one_time_in_three() {
    for arena in later_arenas() {
        let mut wins = 0;
        for bot in [Bot::Lapping, Bot::LappingClockwise] {
            for seed in 0..SEEDS {
                wins += u64::from(Run::of(bot, &arena, seed).game.phase == Phase::Won);
            }
        }
        assert!(wins * 3 < 2 * SEEDS, "{}: {wins}", arena.name);
    }
}

#[test]
fn late_dodges_are_enough_for_every_arena() {
    for arena in built_in_arenas() {
        let wins = |seed| Run::of(Bot::SlowPilot, &arena, seed).game.phase == Phase::Won;
        assert!((0..2).any(wins), "{}", arena.name);
    }
}

#[test]
fn the_first_arenas_forgive_a_beginner_who_only_charges() {
    for arena in &built_in_arenas()[..2] {
        let run = Run::of(Bot::Charging, arena, 0);
        assert_eq!(run.game.phase, Phase::Won, "{}", arena.name);
    }
}

#[test]
fn no_arena_starts_with_the_gun_square_on_to_steel() {
    for arena in built_in_arenas() {
        let game = Tanks::new([arena.clone()].into(), 0, 0);
        let shot = Leg::from_gun(&game.world, game.player_tank().unwrap());
        let ricochet = shot.ricochet(&game.world, Filter::on(SOLID | TANKS));
        let struck = ricochet.and_then(|leg| leg.struck);
        assert_ne!(struck, game.player.tank, "{}", arena.name);
    }
}

#[test]
fn every_post_can_be_driven_to_without_breaking_a_wall() {
    let arenas: Arc<[Level]> = built_in_arenas().into();
    for (index, level) in arenas.iter().enumerate() {
        let game = Tanks::new(arenas.clone(), index, 0);
        let tank = game.world.get(game.player.tank.unwrap()).unwrap();
        for post in &level.tanks {
            let mut traveller = Traveller::new(game.world.bodies(), tank, SOLID);
            let mut path = NavPath::find(&traveller, post.at);
            while let Some(next) = path.next(&traveller) {
                traveller.at = next;
            }
            assert!(
                traveller.at.distance(post.at) < 0.5,
                "{} in {}",
                post.at,
                level.name
            );
        }
    }
}

#[test]
fn enemies_do_not_jam() {
    let arenas: Arc<[Level]> = built_in_arenas().into();
    for (index, level) in arenas.iter().enumerate() {
        let mut game = Tanks::new(arenas.clone(), index, 3);
        remove_player(&mut game);
        for _ in 0..60 * TICK_RATE {
            game.step(&Input::default());
            let longest = game.enemies.iter().map(|enemy| enemy.ticks_stuck).max();
            assert!(longest.unwrap() < 4 * TICK_RATE, "in {}", level.name);
        }
    }
}
