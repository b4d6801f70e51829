//! The HUD of asteroids.

use super::bodies::{CLOAKED, Role};
use super::game::{Asteroids, Phase, WAVES};
use super::player::LIVES;
use crate::frame::{Banner, Hint, Hud, Ink, Meter, Palette, Setting, Stat, TipTime};
use crate::input::Button;

/// At this fraction of the hull, the meter turns to a warning.
const LOW_HULL: f64 = 0.4;

/// Each wave has its own sky.
pub(super) fn setting(game: &Asteroids) -> Setting {
    const SKIES: [Palette; WAVES as usize] = [
        Palette::Midnight,
        Palette::Jade,
        Palette::Dusk,
        Palette::Slate,
        Palette::Velvet,
        Palette::Moonlight,
        Palette::Brass,
        Palette::Ember,
    ];
    Setting {
        palette: SKIES[game.wave.saturating_sub(1) as usize % SKIES.len()],
        ..Setting::default()
    }
}

pub(super) fn hud(game: &Asteroids) -> Hud {
    let health = game.ship().map_or(0.0, |ship| ship.health);
    let (tip, tip_time) = tip(game);
    Hud {
        title: format!("Wave {} of {WAVES}", game.wave),
        tip: tip.to_owned(),
        tip_time,
        stats: vec![
            Stat::lives(game.player.lives, LIVES),
            Stat::new("score", game.score).headline(),
        ],
        meter: Some(Meter::of_health("hull", health, LOW_HULL)),
        hints: vec![
            Hint::directions("fly"),
            Hint::buttons(&[Button::Fire], "fire"),
            Hint::buttons(&[Button::AimLeft, Button::AimRight], "turn radar"),
            Hint::buttons(&[Button::Narrower, Button::Wider], "narrow or widen it"),
        ],
        banner: banner(game),
        ..Hud::default()
    }
}

/// One about a phantom or a pod stays for as long as that does.
fn tip(game: &Asteroids) -> (&'static str, TipTime) {
    if game.world.actors().any(|actor| actor.is_on(CLOAKED)) {
        let tip = "A phantom is out there. Shots pass through it until your radar finds it.";
        (tip, TipTime::Always)
    } else if game.has(Role::Pod) {
        ("Fly into the pod to win a drone.", TipTime::Always)
    } else {
        let tip = "Clear the rocks and raiders. Break the planet's station to win a drone.";
        (tip, TipTime::From(0))
    }
}

fn banner(game: &Asteroids) -> Option<Banner> {
    let score = format!("Score {}", game.score);
    Some(match game.phase {
        Phase::Flying => return None,
        Phase::BetweenWaves { .. } => wave_banner(game),
        Phase::Won => Banner::new("The belt is clear", Ink::Good, [score]),
        Phase::Lost => {
            let reached = format!("{score}  ·  wave {} of {WAVES}", game.wave);
            Banner::new("Lost in space", Ink::Alarm, [reached])
        }
    })
}

/// The ship flies on under it, so it keeps out of the middle.
fn wave_banner(game: &Asteroids) -> Banner {
    let reward = game.wave_gives_a_life().then(|| "One more life".to_owned());
    let mut banner = Banner::new("Wave cleared", Ink::Good, reward);
    banner.keep_clear = Some(game.world.floor.area.center());
    banner
}
