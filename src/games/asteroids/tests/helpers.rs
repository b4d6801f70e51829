use crate::collision::Tag;
use crate::frame::Mood;
use crate::games::asteroids::bodies;
use crate::games::asteroids::game::{Asteroids, MIDDLE};
use crate::games::asteroids::roles::{FoeKind, RockSize, Role};
use crate::geometry::{DVec2, xy};
use crate::input::{Button, Buttons, Input};
use crate::scene::Scene;

/// A wave with only the ship in it, in the middle, pointing up and with no shield.
pub fn empty_wave(number: u32) -> Asteroids {
    let mut game = Asteroids::new(1);
    game.begin_wave(number);
    for tag in game.world.actor_tags() {
        game.world.remove(tag);
    }
    game.player.launch(&mut game.world, MIDDLE);
    game.player.shielded_until = 0;
    game
}

pub fn ahead(distance: f64) -> DVec2 {
    MIDDLE + xy(0.0, distance)
}

pub fn add_rock(game: &mut Asteroids, size: RockSize, at: DVec2) -> Tag {
    let look = game.wave().look_of(size);
    game.world.spawn(bodies::rock(size, look, at, DVec2::ZERO))
}

pub fn add_foe(game: &mut Asteroids, kind: FoeKind, at: DVec2) -> Tag {
    game.world.spawn(bodies::foe(kind, at))
}

pub fn holding(buttons: &[Button]) -> Input {
    let mut held = Buttons::default();
    for &button in buttons {
        held = held.with(button, true);
    }
    Input {
        held,
        ..Input::default()
    }
}

/// Nothing new arrives meanwhile.
pub fn hold(game: &mut Asteroids, buttons: &[Button], ticks: u32) {
    for _ in 0..ticks {
        game.step(&holding(buttons));
        let is_arrival = |role| matches!(role, Role::Arrival { .. });
        for tag in game.world.tags_where(is_arrival) {
            game.world.remove(tag);
        }
    }
}

/// As [`hold`], while something is kept where it is.
pub fn hold_pinning(game: &mut Asteroids, tag: Tag, buttons: &[Button], ticks: u32) {
    let at = game.world.position(tag).unwrap();
    for _ in 0..ticks {
        hold(game, buttons, 1);
        if let Some(mut pinned) = game.world.get_mut(tag) {
            pinned.set_position(at);
        }
    }
}

/// Zero once it is gone.
pub fn health(game: &Asteroids, tag: Tag) -> f64 {
    game.world.get(tag).map_or(0.0, |entity| entity.health)
}

pub fn mood(game: &Asteroids, tag: Tag) -> Mood {
    game.frame().thing(tag).unwrap().mood
}

pub fn is_hurt(game: &Asteroids) -> bool {
    game.ship().is_none_or(|ship| ship.health < 1.0)
}
