use super::*;

/// Space with only the ship in it, in the middle and pointing up.
fn empty() -> Asteroids {
    let mut game = Asteroids::new(1);
    for tag in game.world.tags_where(|entity| entity.role != Role::Ship) {
        game.world.remove(tag);
    }
    game.phase = Phase::Between { until: u32::MAX };
    game
}

fn hold(game: &mut Asteroids, button: Button, ticks: u32) {
    (0..ticks).for_each(|_| {
        game.step(&Input {
            held: Buttons::default().with(button, true),
            ..Input::default()
        })
    });
}

fn roles(game: &Asteroids, wanted: fn(&Role) -> bool) -> Vec<Role> {
    game.world
        .all()
        .map(|entity| entity.role)
        .filter(wanted)
        .collect()
}

#[test]
fn rocks_split_twice() {
    let rocks = |game: &Asteroids| roles(game, |role| matches!(role, Role::Rock(_)));
    for (bulk, pieces) in [
        (Bulk::Large, vec![Role::Rock(Bulk::Medium); 2]),
        (Bulk::Medium, vec![Role::Rock(Bulk::Small); 2]),
        (Bulk::Small, vec![]),
    ] {
        let mut game = empty();
        game.world
            .spawn(rock(bulk, SIZE / 2.0 + xy(0.0, 5.0), DVec2::ZERO));
        hold(&mut game, Button::Fire, 10);
        assert_eq!(rocks(&game), pieces);
    }
}

#[test]
fn a_shot_crosses_the_edge_to_hit_a_rock() {
    let mut game = empty();
    game.world
        .spawn(rock(Bulk::Small, xy(SIZE.x / 2.0, 2.0), DVec2::ZERO));
    hold(&mut game, Button::Fire, 40);
    assert_eq!(game.score, 100);
}

#[test]
fn a_phantom_shows_only_on_the_radar_which_trades_width_for_reach() {
    let mut game = empty();
    let phantom = game
        .world
        .spawn(foe(Foe::Phantom, SIZE / 2.0 + xy(0.0, 13.9)));
    let held_still = |game: &mut Asteroids, button, ticks| {
        for _ in 0..ticks {
            game.world.put(phantom, SIZE / 2.0 + xy(0.0, 13.9));
            hold(game, button, 1);
        }
        (
            game.world.get(phantom).map(|phantom| phantom.mood),
            game.frame().hud.scope.unwrap().blips.len(),
        )
    };
    assert_eq!(
        held_still(&mut game, Button::Fire, 40),
        (Some(Mood::Cloaked), 0)
    );
    held_still(&mut game, Button::Down, 50);
    assert_eq!(
        held_still(&mut game, Button::Narrower, 20),
        (Some(Mood::Calm), 1)
    );
    assert_eq!(held_still(&mut game, Button::Fire, 60).0, None);
}

#[test]
fn orbits_keep_their_distances_and_a_pod_gives_a_drone() {
    let mut game = Asteroids::new(2);
    game.world.spawn(pod(SIZE / 2.0, DVec2::ZERO));
    let place = |game: &Asteroids, role| {
        game.world
            .all()
            .find(|entity| entity.role == role)
            .unwrap()
            .position()
    };
    let before = place(&game, Role::Station) - place(&game, Role::Planet);
    hold(&mut game, Button::Left, 100);
    for (parent, child, apart) in [
        (Role::Planet, Role::Station, 5.2),
        (Role::Station, Role::Sentry, 1.8),
        (Role::Ship, Role::Wingman, WINGMAN_ORBIT),
    ] {
        assert!((place(&game, parent).distance(place(&game, child)) - apart).abs() < 1e-9);
    }
    assert!(
        (before
            .angle_to(place(&game, Role::Station) - place(&game, Role::Planet))
            .to_degrees()
            - 35.0)
            .abs()
            < 1e-6
    );
}
