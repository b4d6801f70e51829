use super::helpers::{add_foe, add_rock, ahead, empty_wave, health, hold, is_hurt};
use crate::frame::{Look, Note, Stroke};
use crate::games::asteroids::bodies::{self, WINGMAN_ORBIT};
use crate::games::asteroids::game::{Asteroids, MIDDLE, Phase};
use crate::games::asteroids::mines::FUSE_TICKS;
use crate::games::asteroids::roles::{FoeKind, RockSize, Role};
use crate::geometry::{DVec2, xy};
use crate::input::{Button, Input};
use crate::scene::Scene;

#[test]
fn a_shot_splits_a_rock_in_two_down_to_the_smallest() {
    for (size, pieces) in [
        (RockSize::Large, vec![RockSize::Medium; 2]),
        (RockSize::Medium, vec![RockSize::Small; 2]),
        (RockSize::Small, vec![]),
    ] {
        let mut game = empty_wave(1);
        add_rock(&mut game, size, ahead(5.0));
        hold(&mut game, &[Button::Fire], 10);
        let mut sizes = Vec::new();
        for actor in game.world.actors() {
            if let Role::Rock(size) = actor.role {
                sizes.push(size);
            }
        }
        assert_eq!(sizes, pieces);
    }
}

#[test]
fn a_shot_crosses_the_edge_to_hit_a_rock() {
    let mut game = empty_wave(1);
    add_rock(&mut game, RockSize::Small, xy(MIDDLE.x, 2.0));
    hold(&mut game, &[Button::Fire], 40);
    assert_eq!(game.score, 100);
}

#[test]
fn the_goal_ends_a_wave_and_the_shock_takes_what_is_left() {
    let mut game = empty_wave(1);
    game.tally = game.goal().count - 1;
    add_rock(&mut game, RockSize::Small, ahead(3.0));
    let leftover = add_rock(&mut game, RockSize::Small, xy(1.0, 1.0));
    hold(&mut game, &[Button::Fire], 10);
    assert_eq!(game.phase, Phase::Cleared);
    assert_eq!(health(&game, leftover), 1.0);
    hold(&mut game, &[], 60);
    assert_eq!(health(&game, leftover), 0.0);
}

#[test]
fn orbits_keep_their_distances_and_a_pod_gives_a_drone() {
    let position_of = |game: &Asteroids, role: Role| {
        let tag = game.world.tags_where(|other| other == role)[0];
        game.world.position(tag).unwrap()
    };
    let mut game = Asteroids::new(2);
    let at = position_of(&game, Role::Ship);
    game.world.spawn(bodies::pod(at, DVec2::ZERO));
    hold(&mut game, &[Button::Left], 100);
    for (parent, child, apart) in [
        (Role::Planet, Role::Station, 5.6),
        (Role::Station, Role::Sentry, 1.8),
        (Role::Ship, Role::Wingman { index: 0 }, WINGMAN_ORBIT),
    ] {
        let distance = position_of(&game, parent).distance(position_of(&game, child));
        assert!((distance - apart).abs() < 1e-9);
    }
}

#[test]
fn a_mine_hurts_a_ship_that_stays_and_not_one_that_is_slow_to_flee() {
    for (buttons, hurts) in [(&[][..], true), (&[Button::Up][..], false)] {
        let mut game = empty_wave(3);
        let mine = add_foe(&mut game, FoeKind::Mine, ahead(-3.0));
        hold(&mut game, &[], 24);
        hold(&mut game, buttons, FUSE_TICKS - 20);
        assert_eq!(health(&game, mine), 0.0);
        assert_eq!(is_hurt(&game), hurts);
    }
}

#[test]
fn a_mine_that_is_shot_sets_off_its_neighbour_and_spares_the_ship() {
    let mut game = empty_wave(3);
    add_foe(&mut game, FoeKind::Mine, ahead(3.4));
    add_foe(&mut game, FoeKind::Mine, ahead(5.0) + xy(3.0, 0.0));
    hold(&mut game, &[Button::Fire], 12);
    assert_eq!(game.tally, 2);
    assert!(!is_hurt(&game));
}

#[test]
fn a_comet_comes_down_the_lane_that_was_shown_over_a_second_before() {
    let mut game = empty_wave(2);
    let is_comet = |role| matches!(role, Role::Comet { .. });
    let mut warned_ticks = 0;
    while game.world.count(is_comet) == 0 {
        game.step(&Input::default());
        for rock in game.world.tags_where(|role| matches!(role, Role::Rock(_))) {
            game.world.remove(rock);
        }
        let is_lane = |note: &Note| matches!(note, Note::Path(ends, ..) if ends[0].y == MIDDLE.y);
        warned_ticks += u32::from(game.frame().notes.iter().any(is_lane));
    }
    assert!(warned_ticks > 60);
    hold(&mut game, &[], 60);
    assert_eq!(game.last_hurt_by, Some(Look::Comet));
}

#[test]
fn every_gunner_shows_its_aim_for_over_half_a_second_before_it_fires() {
    for kind in [FoeKind::Raider, FoeKind::Phantom, FoeKind::Wraith] {
        let mut game = empty_wave(1);
        add_foe(&mut game, kind, ahead(10.0));
        let mut aimed_ticks = 0;
        for _ in 0..600 {
            hold(&mut game, &[], 1);
            let frame = game.frame();
            if frame.things.iter().any(|it| it.look == Look::EnemyShot) {
                break;
            }
            let is_aim = |note: &Note| matches!(note, Note::Path(_, Stroke::Aim, _));
            aimed_ticks += u32::from(frame.notes.iter().any(is_aim));
        }
        assert!((31..60).contains(&aimed_ticks), "{kind:?}: {aimed_ticks}");
    }
}
