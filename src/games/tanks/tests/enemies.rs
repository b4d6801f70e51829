//! How each kind of enemy fights.

use super::range::{
    arena, duel, dummy, effects, health, play, remove_player, shoot, shown, shows_red_line,
};
use crate::frame::{EffectKind, Look, Mood};
use crate::games::tanks::bodies::{BOMB_TICKS, lob};
use crate::games::tanks::flight::is_clear;
use crate::games::tanks::game::Tanks;
use crate::geometry::{Angle, DVec2, xy};
use crate::input::Button;
use crate::time::TICK_RATE;

const START: DVec2 = xy(5.0, 5.0);
const MORTAR_BEHIND_A_WALL: &str =
    "tank = [{ at = [30, 5], model = 'mortar' }]\nwall = [{ rect = [15, 0, 1, 14] }]";

/// Returns how many ticks that took.
fn wait_until(game: &mut Tanks, is_done: impl Fn(&Tanks) -> bool) -> u32 {
    for ticks in 0..20 * TICK_RATE {
        if is_done(game) {
            return ticks;
        }
        play(game, None, 1);
    }
    panic!("it never happened");
}

fn has_fired(game: &Tanks) -> bool {
    !shown(game, Look::EnemyShot).is_empty()
}

fn has_lobbed(game: &Tanks) -> bool {
    !shown(game, Look::Landing).is_empty()
}

#[test]
fn an_enemy_hunts_where_it_last_saw_the_player() {
    let (mut game, enemy) = duel("heavy", "");
    play(&mut game, None, 3);
    remove_player(&mut game);
    wait_until(&mut game, |game| {
        game.world.position(enemy).unwrap().distance(START) < 0.5
    });
    let hunter = game.world.get(enemy).unwrap();
    assert_eq!(hunter.appearance.mood, Mood::Curious);
}

#[test]
fn a_red_line_shows_for_half_a_second_before_each_shot() {
    for model in ["scout", "gunner", "heavy"] {
        let (mut game, _) = duel(model, "");
        wait_until(&mut game, shows_red_line);
        assert!(wait_until(&mut game, has_fired) >= TICK_RATE / 2, "{model}");
    }
}

#[test]
fn a_scout_goes_round_the_player_and_a_heavy_comes_straight() {
    for (model, degrees) in [("scout", 60.0..120.0), ("heavy", 0.0..10.0)] {
        let (mut game, enemy) = duel(model, "");
        play(&mut game, None, 150);
        let bearing = Angle::of(game.world.position(enemy).unwrap() - START);
        let round = Angle::ZERO.turn_to(bearing).degrees().abs();
        assert!(degrees.contains(&round), "{model}: {round}");
    }
}

#[test]
fn a_gunner_reloads_behind_a_wall_and_comes_out_again() {
    let (mut game, enemy) = duel("gunner", "wall = [{ rect = [10, 6.5, 1, 4] }]");
    wait_until(&mut game, has_fired);
    play(&mut game, None, 100);
    let hideout = game.world.position(enemy).unwrap();
    assert!(!is_clear(&game.world, hideout, START));
    wait_until(&mut game, has_fired);
}

#[test]
fn a_bush_hides_the_player_only_until_a_shot_is_fired_from_it() {
    let bush = "wall = [{ circle = [5, 5, 1.24], material = 'bush' }]";
    let (mut game, _) = duel("heavy", bush);
    play(&mut game, None, 2 * TICK_RATE);
    assert!(effects(&game, EffectKind::Muzzle).is_empty());
    assert_eq!(game.player.hits_taken, 0);
    shoot(&mut game, 0);
    assert_eq!(shown(&game, Look::LastFlash)[0].at, START);
    wait_until(&mut game, |game| game.player.hits_taken > 0);
}

#[test]
fn a_mortar_answers_a_flash_once_and_is_otherwise_silent() {
    let mut game = arena(MORTAR_BEHIND_A_WALL);
    play(&mut game, None, 10 * TICK_RATE);
    assert_eq!(game.player.hits_taken, 0);
    shoot(&mut game, 15 * TICK_RATE);
    assert_eq!(game.player.hits_taken, 1);
}

#[test]
fn a_bomb_lands_on_the_flash_and_its_ring_can_be_left_a_second_late() {
    let mut game = arena(MORTAR_BEHIND_A_WALL);
    shoot(&mut game, 0);
    wait_until(&mut game, has_lobbed);
    assert_eq!(shown(&game, Look::Landing)[0].at, START);
    play(&mut game, None, TICK_RATE);
    play(&mut game, Some(Button::Up), 40);
    assert_eq!(effects(&game, EffectKind::Bombshell), [START]);
    assert_eq!(game.player.hits_taken, 0);
}

#[test]
fn a_bomb_breaks_the_bricks_and_the_enemies_in_its_ring() {
    let bricks = "wall = [{ rect = [13, 4.5, 3, 1], material = 'brick' }]";
    let (mut game, enemy) = dummy("gunner", 0.0, bricks);
    lob(&mut game.world, xy(30.0, 5.0), xy(11.5, 5.0));
    play(&mut game, None, BOMB_TICKS);
    assert_eq!(health(&game, enemy), 0.0);
    assert_eq!(shown(&game, Look::Brick).len(), 2);
}
