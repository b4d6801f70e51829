//! What the player's shells do.

use super::range::{
    arena, duel, dummy, effects, health, play, screen_of, shoot, shown, shows_red_line,
};
use crate::frame::{EffectKind, Look, Note};
use crate::games::tanks::bodies::fire;
use crate::games::tanks::game::Tanks;
use crate::games::tanks::model::Model;
use crate::geometry::{deg, xy};
use crate::input::{Button, Input};
use crate::level::{Tank, TankModel};
use crate::scene::Scene;
use crate::time::TICK_RATE;

fn health_of_bricks(game: &Tanks) -> Vec<f64> {
    let bricks = shown(game, Look::Brick);
    bricks.iter().map(|brick| brick.health).collect()
}

fn shells_in_hud(game: &Tanks) -> String {
    let mut stats = game.frame().hud.stats.into_iter();
    stats.find(|stat| stat.label == "shells").unwrap().value
}

#[test]
fn one_brick_of_a_wall_crumbles_at_the_second_shell() {
    let mut game = arena(&screen_of("brick"));
    play(&mut game, Some(Button::Fire), 20);
    assert_eq!(health_of_bricks(&game), [1.0, 1.0, 0.5, 1.0, 1.0]);
    play(&mut game, Some(Button::Fire), 25);
    assert_eq!(health_of_bricks(&game), [1.0; 4]);
}

#[test]
fn a_vast_wall_is_cut_into_a_bounded_number_of_bricks() {
    let game = arena("wall = [{ rect = [10, 0, 1e6, 1e6], material = 'brick' }]");
    assert!((10_000..=40_001).contains(&health_of_bricks(&game).len()));
}

#[test]
fn a_shell_from_outside_the_cone_does_ten_times_the_damage_and_the_sights_say_so() {
    // A heavy's cone is 70° wide, and the shell comes from 180°.
    for (aim, is_ambush) in [(180.0, false), (146.0, false), (144.0, true), (0.0, true)] {
        let (mut game, enemy) = dummy("heavy", aim, "");
        assert_eq!(shown(&game, Look::Lock).len(), usize::from(is_ambush));
        shoot(&mut game, 40);
        let damage = (1.0 - health(&game, enemy)) * 20.0;
        let (expected, effect) = if is_ambush {
            (10.0, EffectKind::Ambush)
        } else {
            (1.0, EffectKind::Glance)
        };
        assert!((damage - expected).abs() < 1e-9, "{aim}");
        assert_eq!(effects(&game, effect).len(), 1);
    }
}

#[test]
fn a_bank_shot_ambushes_a_tank_that_faces_the_player() {
    let ceiling = "wall = [{ rect = [0, 8.66, 20, 2], material = 'steel' }]";
    let (mut game, enemy) = dummy("scout", 180.0, ceiling);
    let player = game.player.tank.unwrap();
    game.world.get_mut(player).unwrap().aim = deg(45.0);
    assert_eq!(shown(&game, Look::Lock).len(), 1);
    fire(&mut game.world, player, Model::Player);
    play(&mut game, None, 50);
    assert_eq!(health(&game, enemy), 0.0);
    assert_eq!(game.score, 200);
}

#[test]
fn a_ricochet_hurts_the_tank_that_fired_it_after_a_red_line() {
    for ticks_driven in [0, 60] {
        let (mut game, _) = dummy("scout", 0.0, &screen_of("steel"));
        play(&mut game, Some(Button::Right), ticks_driven);
        assert!(shows_red_line(&game));
        shoot(&mut game, 40);
        assert_eq!(game.player.hits_taken, 1, "{ticks_driven}");
    }
}

#[test]
fn only_the_plate_of_a_heavy_throws_a_shell_back_and_the_sights_warn_of_it() {
    for (model, aim, hits) in [("heavy", 180.0, 1), ("heavy", 0.0, 0), ("gunner", 180.0, 0)] {
        let (mut game, _) = dummy(model, aim, "");
        assert_eq!(shows_red_line(&game), hits > 0, "{model}, {aim}");
        shoot(&mut game, TICK_RATE);
        assert_eq!(game.player.hits_taken, hits, "{model}, {aim}");
    }
}

#[test]
fn a_wreck_says_what_made_it() {
    let (mut game, _) = dummy("scout", 0.0, &screen_of("steel"));
    let player = game.player.tank.unwrap();
    game.world.get_mut(player).unwrap().health = 0.1;
    shoot(&mut game, 40);
    let is_cause =
        |note: &Note| matches!(note, Note::Label(_, words, _) if words == "Your own ricochet");
    assert!(game.frame().notes.iter().any(is_cause));
}

#[test]
fn the_banner_says_what_took_the_last_life() {
    let (mut game, _) = dummy("scout", 0.0, &screen_of("steel"));
    let player = game.player.tank.unwrap();
    game.world.get_mut(player).unwrap().health = 0.1;
    game.player.lives = 1;
    shoot(&mut game, 40);
    let banner = game.frame().hud.banner.unwrap();
    assert_eq!(banner.lines, ["by your own ricochet", "Score 0"]);
}

#[test]
fn a_fourth_shell_waits_for_one_of_three_to_land() {
    let mut game = arena("");
    assert_eq!(shells_in_hud(&game), "3/3");
    play(&mut game, Some(Button::Fire), 2 * TICK_RATE);
    assert_eq!(shown(&game, Look::Shot).len(), 3);
    assert_eq!(shells_in_hud(&game), "0/3");
    play(&mut game, Some(Button::Fire), 40);
    assert_eq!(effects(&game, EffectKind::Muzzle).len(), 1);
}

#[test]
fn a_bush_blocks_sight_but_not_shells() {
    let (mut open, _) = duel("heavy", "");
    open.step(&Input::still(Vec::new()));
    assert_eq!(open.world.sightings().len(), 1);
    let (mut game, enemy) = dummy("heavy", 180.0, &screen_of("bush"));
    shoot(&mut game, 40);
    assert!(game.world.sightings().is_empty());
    assert!(health(&game, enemy) < 1.0);
}

#[test]
fn shells_meet_shells_and_hulls_block_hulls() {
    let (mut game, enemy) = duel("scout", "");
    game.enemies.clear();
    fire(&mut game.world, enemy, Model::Enemy(TankModel::Scout));
    shoot(&mut game, 20);
    assert_eq!(shown(&game, Look::Shot), []);
    assert_eq!(shown(&game, Look::EnemyShot), []);
    assert!(game.world.actors().all(|tank| tank.health == 1.0));
    play(&mut game, Some(Button::Right), 120);
    assert!((game.player_position().unwrap().x - (12.0 - Tank::HULL)).abs() < 1e-4);
    assert_eq!(game.world.position(enemy), Some(xy(12.0, 5.0)));
}

#[test]
fn a_kill_leaves_a_wreck_that_stays_and_stops_nothing() {
    let (mut game, _) = duel("scout", "");
    game.world.get_mut(game.enemies[0].tag).unwrap().health = 0.1;
    game.enemies.clear();
    shoot(&mut game, 40);
    play(&mut game, Some(Button::Right), 20 * TICK_RATE);
    assert_eq!(effects(&game, EffectKind::Wreck), [xy(12.0, 5.0)]);
    assert!(game.player_position().unwrap().x > 17.0);
}
