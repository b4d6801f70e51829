use super::bodies::{Foe, RockSize, Role, WINGMAN_ORBIT, foe, pod, rock};
use super::game::{Asteroids, Phase, SIZE};
use crate::collision::Tag;
use crate::frame::Mood;
use crate::geometry::{DVec2, xy};
use crate::input::{Button, Buttons, Input};
use crate::scene::Scene;

/// Space with only the ship in it, in the middle and pointing up.
fn empty() -> Asteroids {
    let mut game = Asteroids::new(1);
    for tag in game.world.tags_where(|role| role != Role::Ship) {
        game.world.remove(tag);
    }
    game.phase = Phase::BetweenWaves { until: u32::MAX };
    game
}

fn hold(game: &mut Asteroids, button: Button, ticks: u32) {
    let input = Input {
        held: Buttons::default().with(button, true),
        ..Input::default()
    };
    for _ in 0..ticks {
        game.step(&input);
    }
}

fn position_of(game: &Asteroids, role: Role) -> DVec2 {
    let tag = game.world.tags_where(|other| other == role)[0];
    game.world.position(tag).unwrap()
}

#[test]
fn rocks_split_twice() {
    for (size, pieces) in [
        (RockSize::Large, vec![RockSize::Medium; 2]),
        (RockSize::Medium, vec![RockSize::Small; 2]),
        (RockSize::Small, vec![]),
    ] {
        let mut game = empty();
        game.world
            .spawn(rock(size, SIZE / 2.0 + xy(0.0, 5.0), DVec2::ZERO));
        hold(&mut game, Button::Fire, 10);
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
    let mut game = empty();
    game.world
        .spawn(rock(RockSize::Small, xy(SIZE.x / 2.0, 2.0), DVec2::ZERO));
    hold(&mut game, Button::Fire, 40);
    assert_eq!(game.score, 100);
}

/// Just out of the radar's first reach.
const AHEAD: DVec2 = xy(SIZE.x / 2.0, SIZE.y / 2.0 + 13.9);

/// Holds a button while the phantom is kept ahead. Returns its mood, and how many the radar sees.
fn hold_with_phantom(
    game: &mut Asteroids,
    phantom: Tag,
    button: Button,
    ticks: u32,
) -> (Option<Mood>, usize) {
    for _ in 0..ticks {
        if let Some(mut phantom) = game.world.get_mut(phantom) {
            phantom.set_position(AHEAD);
        }
        hold(game, button, 1);
    }
    let mood = game.world.get(phantom).map(|foe| foe.appearance.mood);
    (mood, game.world.seen_by(game.player.ship.unwrap()).count())
}

#[test]
fn a_phantom_shows_only_on_the_radar_which_trades_width_for_reach() {
    let mut game = empty();
    let phantom = game.world.spawn(foe(Foe::Phantom, AHEAD));
    let mut hold = |button, ticks| hold_with_phantom(&mut game, phantom, button, ticks);
    assert_eq!(hold(Button::Fire, 40), (Some(Mood::Cloaked), 0));
    hold(Button::Down, 50);
    assert_eq!(hold(Button::Narrower, 20), (Some(Mood::Calm), 1));
    assert_eq!(hold(Button::Fire, 60), (None, 0));
}

#[test]
fn orbits_keep_their_distances_and_a_pod_gives_a_drone() {
    let mut game = Asteroids::new(2);
    game.world.spawn(pod(SIZE / 2.0, DVec2::ZERO));
    let spoke =
        |game: &Asteroids| position_of(game, Role::Station) - position_of(game, Role::Planet);
    let before = spoke(&game);
    hold(&mut game, Button::Left, 100);
    for (parent, child, apart) in [
        (Role::Planet, Role::Station, 5.2),
        (Role::Station, Role::Sentry, 1.8),
        (Role::Ship, Role::Wingman, WINGMAN_ORBIT),
    ] {
        let distance = position_of(&game, parent).distance(position_of(&game, child));
        assert!((distance - apart).abs() < 1e-9);
    }
    assert!((before.angle_to(spoke(&game)).to_degrees() - 35.0).abs() < 1e-6);
}
