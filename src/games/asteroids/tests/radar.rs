use super::helpers::{
    add_foe, add_rock, ahead, empty_wave, health, hold, hold_pinning, holding, mood,
};
use crate::frame::{Look, Mood};
use crate::games::asteroids::bodies;
use crate::games::asteroids::game::{Asteroids, MIDDLE};
use crate::games::asteroids::roles::{FoeKind, RockSize, Side};
use crate::games::asteroids::upgrades::Upgrade;
use crate::geometry::{DVec2, hits, xy};
use crate::input::{Button, Input};
use crate::scene::Scene;

fn ship_with(upgrades: &[Upgrade]) -> Asteroids {
    let mut game = empty_wave(1);
    for &upgrade in upgrades {
        game.fit(upgrade);
    }
    game.world.remove(game.player.ship.unwrap());
    game.player.launch(&mut game.world, MIDDLE);
    game
}

/// What a trial gives without an upgrade, and then with it.
fn compare<T>(upgrade: Upgrade, trial: impl Fn(&mut Asteroids) -> T) -> [T; 2] {
    [ship_with(&[]), ship_with(&[upgrade])].map(|mut game| trial(&mut game))
}

fn phantom_mood_at(game: &mut Asteroids, at: DVec2) -> Mood {
    let phantom = add_foe(game, FoeKind::Phantom, at);
    hold(game, &[], 1);
    mood(game, phantom)
}

#[test]
fn shots_pass_through_a_phantom_until_a_narrower_radar_reaches_it() {
    let mut game = empty_wave(1);
    let phantom = add_foe(&mut game, FoeKind::Phantom, ahead(13.9));
    hold_pinning(&mut game, phantom, &[Button::Fire], 40);
    assert_eq!(health(&game, phantom), 1.0);
    hold_pinning(&mut game, phantom, &[Button::Narrower, Button::Fire], 80);
    assert_eq!(health(&game, phantom), 0.0);
}

#[test]
fn a_rock_hides_a_phantom_from_the_radar() {
    let mut game = empty_wave(1);
    let rock = add_rock(&mut game, RockSize::Large, ahead(5.0));
    assert_eq!(phantom_mood_at(&mut game, ahead(9.0)), Mood::Cloaked);
    game.world.remove(rock);
    assert_eq!(phantom_mood_at(&mut game, ahead(11.0)), Mood::Painted);
}

#[test]
fn what_is_drawn_lit_is_what_is_detected_even_across_the_edges() {
    let mut shadowed_across_an_edge = 0;
    for wave in [3, 5, 6] {
        let mut game = Asteroids::new(3);
        game.begin_wave(wave);
        for _ in 0..1500 {
            let input = game.pilot();
            game.step(&input);
            // The rules break and bring things after the radar has looked.
            let mut sensed = game.clone();
            sensed.world.step(&Input::still(Vec::new()));
            shadowed_across_an_edge += check_drawn_light(&sensed);
        }
    }
    assert!(shadowed_across_an_edge > 20, "{shadowed_across_an_edge}");
}

/// Returns how many foes were in a cone, over an edge, and in a shadow.
fn check_drawn_light(game: &Asteroids) -> u32 {
    let frame = game.frame();
    let walls = frame.walls();
    let mut shadowed = 0;
    for cone in &frame.cones {
        let lit = walls.lit(&cone.sector);
        for thing in &frame.things {
            if !matches!(thing.look, Look::Raider | Look::Phantom | Look::Mine) {
                continue;
            }
            let mut is_lit = false;
            let space = frame.floor.space();
            for shift in space.shifts(cone.sector.bounds(), thing.shape.bounds()) {
                let copy = thing.shape.moved(shift);
                if lit.sees(&copy).is_some() {
                    is_lit = true;
                } else if shift != DVec2::ZERO && hits(&cone.sector.into(), &copy) {
                    shadowed += 1;
                }
            }
            let is_detected = cone.seen.iter().any(|seen| seen.target == thing.tag);
            assert_eq!(is_lit, is_detected, "tick {}: {thing:?}", frame.tick);
        }
    }
    shadowed
}

#[test]
fn a_raider_reloads_in_a_shadow_and_comes_out_to_fire() {
    let mut game = empty_wave(1);
    add_rock(&mut game, RockSize::Large, ahead(8.0));
    let raider = add_foe(&mut game, FoeKind::Raider, ahead(9.0) + xy(7.0, 0.0));
    hold(&mut game, &[], 150);
    assert_eq!(mood(&game, raider), Mood::InShadow);
    hold(&mut game, &[], 330);
    assert_eq!(game.last_hurt_by, Some(Look::EnemyShot));
}

#[test]
fn a_lit_raider_takes_double_damage() {
    let damage_after = |turning: &[Button]| {
        let mut game = empty_wave(1);
        hold(&mut game, turning, 40);
        let raider = add_foe(&mut game, FoeKind::Raider, ahead(4.0));
        hold_pinning(&mut game, raider, &[Button::Fire], 10);
        1.0 - health(&game, raider)
    };
    assert_eq!(damage_after(&[Button::AimLeft]), 0.25);
    assert_eq!(damage_after(&[]), 0.5);
}

#[test]
fn the_radar_swings_to_a_held_click() {
    let mut game = empty_wave(1);
    let behind = ahead(-6.0);
    let mut input = holding(&[Button::Click]);
    input.pointer = Some(behind.into());
    for _ in 0..25 {
        game.step(&input);
    }
    assert_eq!(phantom_mood_at(&mut game, behind), Mood::Painted);
}

#[test]
fn each_dish_finds_what_the_plain_radar_misses() {
    for (upgrade, distance) in [(Upgrade::BigDish, 13.9), (Upgrade::RearDish, -6.0)] {
        let moods = compare(upgrade, |game| phantom_mood_at(game, ahead(distance)));
        assert_eq!(moods, [Mood::Cloaked, Mood::Painted], "{upgrade:?}");
    }
}

#[test]
fn afterglow_keeps_a_phantom_solid_after_the_radar_has_left() {
    let moods = compare(Upgrade::Afterglow, |game| {
        let phantom = add_foe(game, FoeKind::Phantom, ahead(8.0));
        hold_pinning(game, phantom, &[Button::AimLeft], 40);
        hold_pinning(game, phantom, &[], 120);
        mood(game, phantom)
    });
    assert_eq!(moods, [Mood::Cloaked, Mood::Painted]);
}

#[test]
fn a_hot_beam_and_seekers_hurt_what_is_lit_but_off_the_line_of_fire() {
    for upgrade in [Upgrade::HotBeam, Upgrade::Seekers] {
        let is_hurt = compare(upgrade, |game| {
            let raider = add_foe(game, FoeKind::Raider, ahead(10.0) + xy(2.5, 0.0));
            hold_pinning(game, raider, &[Button::Fire], 40);
            health(game, raider) < 1.0
        });
        assert_eq!(is_hurt, [false, true], "{upgrade:?}");
    }
}

#[test]
fn a_drag_field_slows_an_enemy_shot() {
    let [plain, dragged] = compare(Upgrade::DragField, |game| {
        let shot = bodies::shot(Side::Enemy, ahead(11.0), xy(0.0, -12.0), u32::MAX);
        let shot = game.world.spawn(shot);
        hold(game, &[], 40);
        ahead(11.0).distance(game.world.position(shot).unwrap())
    });
    assert!(dragged < plain / 2.0);
}
