use super::helpers::{add_foe, add_rock, ahead, empty_wave, health, hold, hold_pinning, is_hurt};
use crate::games::asteroids::game::{Asteroids, Phase};
use crate::games::asteroids::roles::{FoeKind, RockSize};
use crate::geometry::deg;
use crate::input::{Button, Command, Input};
use crate::scene::{Medal, Outcome, Scene};

#[test]
fn only_a_narrow_beam_lets_shots_hurt_the_wraith_which_then_jumps_away() {
    let mut game = empty_wave(4);
    game.player.shielded_until = u32::MAX;
    let wraith = add_foe(&mut game, FoeKind::Wraith, ahead(7.0));
    hold_pinning(&mut game, wraith, &[Button::Fire], 100);
    assert_eq!(health(&game, wraith), 1.0);
    hold_pinning(&mut game, wraith, &[Button::Narrower, Button::Fire], 60);
    assert!(health(&game, wraith) < 1.0);
    assert_eq!(game.frame().hud.goal.unwrap().level, health(&game, wraith));

    game.world.get_mut(wraith).unwrap().health = 0.801;
    hold(&mut game, &[Button::Fire], 20);
    assert!(game.world.position(wraith).unwrap().distance(ahead(7.0)) > 4.0);
}

#[test]
fn the_warden_is_hurt_only_while_the_radar_is_turned_or_widened_on_to_its_relay() {
    for (buttons, is_hurt) in [
        (&[][..], false),
        (&[Button::AimLeft][..], true),
        (&[Button::Wider][..], true),
    ] {
        let mut game = empty_wave(8);
        let warden = add_foe(&mut game, FoeKind::Warden, ahead(11.0));
        add_foe(&mut game, FoeKind::Relay, ahead(11.0));
        hold_pinning(&mut game, warden, &[], 100);
        hold_pinning(&mut game, warden, buttons, 34);
        hold_pinning(&mut game, warden, &[Button::Fire], 40);
        assert_eq!(health(&game, warden) < 1.0, is_hurt, "{buttons:?}");
    }
}

#[test]
fn the_warden_shoots_what_its_eye_sees_and_a_rock_is_cover() {
    for has_cover in [false, true] {
        let mut game = empty_wave(8);
        let warden = add_foe(&mut game, FoeKind::Warden, ahead(11.0));
        game.world.get_mut(warden).unwrap().look_toward(deg(-90.0));
        if has_cover {
            add_rock(&mut game, RockSize::Large, ahead(4.0));
        }
        hold_pinning(&mut game, warden, &[], 120);
        assert_eq!(is_hurt(&game), !has_cover);
    }
}

#[test]
fn a_boss_that_is_killed_by_a_mine_still_ends_its_wave() {
    let mut game = empty_wave(4);
    hold(&mut game, &[Button::Narrower], 40);
    let wraith = add_foe(&mut game, FoeKind::Wraith, ahead(6.5));
    game.world.get_mut(wraith).unwrap().health = 0.02;
    add_foe(&mut game, FoeKind::Mine, ahead(3.0));
    hold_pinning(&mut game, wraith, &[], 70);
    assert_eq!(game.phase, Phase::Cleared);
}

fn go_on(game: &mut Asteroids) {
    game.step(&Input {
        commands: vec![Command::GoOn],
        ..Input::default()
    });
}

#[test]
fn the_wardens_end_wins_the_game_which_goes_on_only_if_asked_and_keeps_its_medals() {
    let mut game = empty_wave(8);
    let warden = add_foe(&mut game, FoeKind::Warden, ahead(6.0));
    game.world.get_mut(warden).unwrap().health = 0.011;
    hold(&mut game, &[Button::Fire], 600);
    assert_eq!(game.outcome().and_then(Outcome::won), Some(true));
    let all = [Medal::Halfway, Medal::Cleared, Medal::NoLifeLost];
    assert_eq!(game.medals(), all);

    let score = game.score;
    go_on(&mut game);
    go_on(&mut game);
    let ninth = Outcome::Scored {
        points: score,
        stage: 9,
        won: None,
    };
    assert_eq!(game.outcome(), Some(ninth));
    assert!(game.goal().count > Asteroids::new(1).goal().count);
    while game.phase != Phase::Lost {
        game.step(&Input::default());
    }
    assert_eq!(game.medals(), all);
}
