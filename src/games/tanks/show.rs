//! The HUD of tanks.

use super::game::{Phase, Tanks};
use crate::frame::{Banner, Hint, Hud, Ink, KeyCap, Meter, Stat};
use crate::input::Button;
use crate::time::TICK_RATE;

/// At this fraction of armour, the meter turns to a warning.
const LOW_ARMOUR: f64 = 0.35;

pub(super) fn hud(game: &Tanks) -> Hud {
    let arena = game.arena();
    let title = if game.arenas.len() > 1 {
        format!("{}. {}", game.arena_index + 1, arena.name)
    } else {
        arena.name.clone()
    };
    Hud {
        title,
        tip: arena.tip.clone(),
        stats: stats(game),
        meter: Some(armour(game)),
        hints: hints(),
        banner: banner(game),
        scope: None,
    }
}

fn stats(game: &Tanks) -> Vec<Stat> {
    let mut stats = Vec::new();
    let rapid_ticks = game.player.rapid_fire_until.saturating_sub(game.world.tick);
    if rapid_ticks > 0 {
        stats.push(Stat::new("rapid fire", rapid_ticks / TICK_RATE + 1));
    }
    stats.push(Stat::new("to beat", game.enemies_left()));
    stats.push(Stat::new("lives", game.player.lives));
    stats.push(Stat::new("score", game.score));
    stats
}

fn armour(game: &Tanks) -> Meter {
    let tank = game.player.tank.and_then(|tag| game.world.get(tag));
    let health = tank.map_or(0.0, |tank| tank.health);
    Meter::of_health("armour", health, LOW_ARMOUR)
}

fn hints() -> Vec<Hint> {
    let aim = Hint {
        caps: vec![
            KeyCap::Named("Mouse".into()),
            KeyCap::Button(Button::AimLeft),
            KeyCap::Button(Button::AimRight),
        ],
        does: "aim".into(),
    };
    vec![
        Hint::directions("drive"),
        aim,
        Hint::buttons(&[Button::Click, Button::Fire], "fire"),
    ]
}

fn banner(game: &Tanks) -> Option<Banner> {
    let count = game.arenas.len();
    let score = format!("Score {}", game.score);
    Some(match game.phase {
        Phase::Fighting => return None,
        Phase::Cleared { .. } => {
            let next = game.arenas.get(game.arena_index + 1)?;
            Banner::new("Arena cleared", Ink::Good, [format!("Next: {}", next.name)])
        }
        Phase::Won if count == 1 => Banner::new("Arena cleared", Ink::Good, [score]),
        Phase::Won => Banner::new("The citadel is yours", Ink::Good, [score]),
        Phase::Lost if count == 1 => Banner::new("Knocked out", Ink::Alarm, [score]),
        Phase::Lost => {
            let reached = format!("{score}  ·  arena {} of {count}", game.arena_index + 1);
            Banner::new("Knocked out", Ink::Alarm, [reached])
        }
    })
}
