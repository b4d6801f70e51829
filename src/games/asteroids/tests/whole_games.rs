use super::bots::{Lazy, Pilot, Slow, play};
use crate::games::asteroids::game::{Asteroids, Phase};
use crate::games::asteroids::roles::Role;
use crate::input::Button;

#[test]
fn the_pilot_wins_the_eight_waves_and_space_never_empties() {
    for seed in 0..3 {
        let game = play(Asteroids::new(seed), &mut Pilot, |game| {
            let rocks = game.world.count(|role| matches!(role, Role::Rock(_)));
            let is_empty = game.phase == Phase::Flying && rocks < 4;
            assert!(!is_empty, "{rocks} rocks in wave {}", game.wave_number);
        });
        assert_eq!(game.phase, Phase::Won, "seed {seed}");
    }
}

#[test]
fn no_lazy_player_gets_past_the_first_boss() {
    let habits: [&[Button]; 4] = [
        &[Button::Fire, Button::Left],
        &[Button::Fire, Button::Up],
        &[Button::Fire, Button::Left, Button::Narrower],
        &[Button::Fire, Button::Left, Button::Up, Button::Wider],
    ];
    for buttons in habits {
        for seed in 0..4 {
            let game = play(Asteroids::new(seed), &mut Lazy(buttons), |_| {});
            assert!(game.wave_number <= 4, "{buttons:?}, seed {seed}");
        }
    }
}

#[test]
fn a_player_with_slow_reactions_gets_past_the_first_boss() {
    for seed in 0..3 {
        let game = play(Asteroids::new(seed), &mut Slow::new(seed), |_| {});
        assert!(game.wave_number > 4, "seed {seed}");
    }
}
