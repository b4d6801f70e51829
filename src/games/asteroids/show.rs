//! The HUD of asteroids.

use super::bodies::{CLOAKED, Role};
use super::game::{Asteroids, Phase, WAVES};
use crate::frame::{Banner, Hint, Hud, Ink, Meter, RadarScope, Stat};
use crate::input::Button;

/// At this fraction of the hull, the meter turns to a warning.
const LOW_HULL: f64 = 0.4;

pub(super) fn hud(game: &Asteroids) -> Hud {
    let health = game.ship().map_or(0.0, |ship| ship.health);
    Hud {
        title: format!("Wave {} of {WAVES}", game.wave),
        tip: tip(game).to_owned(),
        stats: vec![
            Stat::new("lives", game.player.lives),
            Stat::new("score", game.score),
        ],
        meter: Some(Meter::of_health("hull", health, LOW_HULL)),
        hints: vec![
            Hint::directions("fly"),
            Hint::buttons(&[Button::Fire], "fire"),
            Hint::buttons(&[Button::AimLeft, Button::AimRight], "turn radar"),
            Hint::buttons(&[Button::Narrower, Button::Wider], "its width"),
        ],
        banner: banner(game),
        scope: scope(game),
    }
}

fn tip(game: &Asteroids) -> &'static str {
    if game.world.actors().any(|actor| actor.is_on(CLOAKED)) {
        "A phantom is out there. Shots pass through it until your radar finds it."
    } else if game.has(Role::Pod) {
        "Fly into the pod to win a drone."
    } else {
        "Clear the rocks and raiders. Break the planet's station to win a drone."
    }
}

fn banner(game: &Asteroids) -> Option<Banner> {
    let score = format!("Score {}", game.score);
    Some(match game.phase {
        Phase::Flying => return None,
        Phase::BetweenWaves { .. } if game.wave_gives_a_life() => {
            Banner::new("Wave cleared", Ink::Good, ["One more life".to_owned()])
        }
        Phase::BetweenWaves { .. } => Banner::new("Wave cleared", Ink::Good, []),
        Phase::Won => Banner::new("The belt is clear", Ink::Good, [score]),
        Phase::Lost => {
            let reached = format!("{score}  ·  wave {} of {WAVES}", game.wave);
            Banner::new("Lost in space", Ink::Alarm, [reached])
        }
    })
}

fn scope(game: &Asteroids) -> Option<RadarScope> {
    let ship = game.ship()?;
    let lens = ship.eye?.lens;
    let mut blips = Vec::new();
    for sighting in game.world.seen_by(ship.tag) {
        if let Some(at) = game.world.position(sighting.target) {
            let blip = game.offset(ship.position(), at) / lens.range;
            blips.push(blip.clamp_length_max(1.0));
        }
    }
    Some(RadarScope {
        facing: lens.facing,
        fov: lens.fov,
        blips,
    })
}
