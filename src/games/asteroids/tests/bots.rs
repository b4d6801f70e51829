//! Ways to play a whole game, from the idle to the nearly human.

use crate::games::asteroids::dodging::Plan;
use crate::games::asteroids::game::{Asteroids, Phase};
use crate::games::asteroids::pilot;
use crate::games::asteroids::roles::FoeKind;
use crate::geometry::deg;
use crate::input::{Button, Buttons, Command, Input};
use crate::scene::{Outcome, Rng, Scene};
use crate::time::TICK_RATE;
use rand::{RngExt, SeedableRng};
use std::collections::VecDeque;

const REACTION_TICKS: usize = 15;
/// In degrees, each way.
const AIM_ERROR: f64 = 6.0;

pub trait Bot {
    fn fly(&mut self, game: &Asteroids) -> Buttons;
}

pub struct Pilot;

impl Bot for Pilot {
    fn fly(&mut self, game: &Asteroids) -> Buttons {
        pilot::input(game).held
    }
}

/// It holds these buttons from first to last.
pub struct Lazy(pub &'static [Button]);

impl Bot for Lazy {
    fn fly(&mut self, _: &Asteroids) -> Buttons {
        let with = |held: Buttons, button: &Button| held.with(*button, true);
        self.0.iter().fold(Buttons::default(), with)
    }
}

/// It steers as the pilot would have a quarter of a second ago, and less exactly. It never turns the
/// radar, and changes its width only as the bosses' tips say.
pub struct Slow {
    plans: VecDeque<Option<Plan>>,
    rng: Rng,
    error: f64,
}

impl Slow {
    pub fn new(seed: u64) -> Self {
        Self {
            plans: vec![None; REACTION_TICKS].into(),
            rng: Rng::seed_from_u64(seed),
            error: 0.0,
        }
    }
}

impl Bot for Slow {
    fn fly(&mut self, game: &Asteroids) -> Buttons {
        if game.world.tick.is_multiple_of(TICK_RATE / 2) {
            self.error = self.rng.random_range(-AIM_ERROR..AIM_ERROR);
        }
        self.plans.push_back(pilot::plan(game));
        let mut held = Buttons::default();
        if let Some(Some(mut plan)) = self.plans.pop_front()
            && let Some(ship) = game.ship()
        {
            plan.heading += deg(self.error);
            held = plan.buttons(ship.heading);
        }
        let wanted_fov = match game.goal().boss() {
            Some(FoeKind::Wraith) => 36.0,
            Some(_) => 200.0,
            None => 80.0,
        };
        let fov = game.player.radar.fov.degrees();
        held.with(Button::Fire, true)
            .with(Button::Narrower, fov > wanted_fov * 1.05)
            .with(Button::Wider, fov < wanted_fov * 0.95)
    }
}

/// Plays to a win or a loss, taking cards blindly. `watch` sees every tick.
pub fn play(
    mut game: Asteroids,
    bot: &mut dyn Bot,
    mut watch: impl FnMut(&Asteroids),
) -> Asteroids {
    while game.outcome().and_then(Outcome::won).is_none() {
        assert!(game.phase_age() < 600 * TICK_RATE, "a wave has no end");
        let mut input = Input::default();
        match game.phase {
            Phase::Choosing(_) => input
                .commands
                .push(Command::Choose(game.wave_number as u8 % 3)),
            _ => input.held = bot.fly(&game),
        }
        game.step(&input);
        watch(&game);
    }
    game
}
