use super::helpers::{empty_wave, hold, holding};
use crate::frame::Offer;
use crate::games::asteroids::game::{Asteroids, Phase};
use crate::games::asteroids::upgrades::{Family, Upgrade, Upgrades};
use crate::geometry::xy;
use crate::input::{Button, Command, Input};
use crate::scene::{Rng, Scene};
use rand::SeedableRng;
use strum::VariantArray;

/// The first tick of the first offer, reached with some buttons held.
fn choosing(buttons: &[Button]) -> (Asteroids, Offer) {
    let mut game = empty_wave(1);
    game.tally = game.goal().count;
    while !matches!(game.phase, Phase::Choosing(_)) {
        hold(&mut game, buttons, 1);
    }
    let offer = game.frame().hud.offer.unwrap();
    (game, offer)
}

/// The index of the card that has been taken, if one has.
fn taken(game: &Asteroids, offer: &Offer) -> Option<usize> {
    let mut upgrades = Upgrade::VARIANTS.iter();
    let upgrade = upgrades.find(|upgrade| game.player.upgrades.has(**upgrade))?;
    assert_eq!(game.wave_number, 2);
    let mut cards = offer.cards.iter();
    cards.position(|card| card.name == upgrade.name())
}

#[test]
fn holding_or_hammering_a_button_takes_no_card() {
    for button in [Button::Fire, Button::Click] {
        let (mut game, offer) = choosing(&[button]);
        let mut press = holding(&[button]);
        press.pointer = Some(offer.cards[0].area.center().into());
        for _ in 0..200 {
            game.step(&press);
        }
        for _ in 0..20 {
            hold(&mut game, &[], 20);
            game.step(&press);
        }
        assert_eq!(taken(&game, &offer), None);
    }
}

#[test]
fn the_keys_select_a_card_and_take_it() {
    for (button, index) in [(Button::Left, 0), (Button::Up, 1), (Button::Right, 2)] {
        let (mut game, offer) = choosing(&[]);
        hold(&mut game, &[], 30);
        hold(&mut game, &[button], 10);
        hold(&mut game, &[Button::Fire], 1);
        assert_eq!(taken(&game, &offer), Some(index));
    }
}

#[test]
fn a_click_takes_the_card_under_it_and_none_from_beside_them() {
    let (mut game, offer) = choosing(&[]);
    for (at, index) in [
        (xy(1.0, 1.0), None),
        (offer.cards[2].area.center(), Some(2)),
    ] {
        hold(&mut game, &[], 30);
        let mut click = holding(&[Button::Click]);
        click.pointer = Some(at.into());
        game.step(&click);
        assert_eq!(taken(&game, &offer), index);
    }
}

#[test]
fn a_command_takes_a_card_only_if_there_is_such_a_card() {
    let (mut game, offer) = choosing(&[]);
    for (asked, index) in [(3, None), (255, None), (0, Some(0))] {
        game.step(&Input {
            commands: vec![Command::Choose(asked)],
            ..Input::default()
        });
        assert_eq!(taken(&game, &offer), index);
    }
}

#[test]
fn a_hand_is_mixed_for_eight_waves_and_never_empty_after() {
    for seed in 0..50 {
        let mut rng = Rng::seed_from_u64(seed);
        let mut upgrades = Upgrades::default();
        for wave in 1..40 {
            let hand = upgrades.deal(&mut rng);
            assert!(hand.iter().all(|card| upgrades.can_take(*card)));
            if wave < 8 {
                assert_eq!(hand.len(), 3);
                let radars = hand.iter().filter(|card| card.family() == Family::Radar);
                assert!((1..=2).contains(&radars.count()));
            }
            upgrades.add(hand[0]);
        }
    }
}
