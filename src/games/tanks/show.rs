//! The HUD of tanks.

use super::game::{Phase, Tanks};
use super::hits::RESPAWN_TICKS;
use super::player::LIVES;
use crate::frame::{Banner, Hint, Hud, Ink, KeyCap, Meter, PipShape, Stat, TipTime};
use crate::geometry::DVec2;
use crate::input::Button;
use crate::time::{TICK_RATE, smoothed};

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
        tip_time: TipTime::From(game.entered_at),
        stats: stats(game),
        meter: Some(armour(game)),
        hints: hints(),
        banner: banner(game),
        look_at: look_at(game),
        ..Hud::default()
    }
}

/// The view stays on the player's wreck, and then glides to where the next tank will come in.
fn look_at(game: &Tanks) -> Option<DVec2> {
    if game.player.tank.is_some() {
        return None;
    }
    let wreck = game.player.wreck?.at;
    if game.phase != Phase::Fighting {
        return Some(wreck);
    }
    let ticks_left = game.player.respawn_at.saturating_sub(game.world.tick);
    let glide = (1.0 - 2.0 * f64::from(ticks_left) / f64::from(RESPAWN_TICKS)).max(0.0);
    Some(wreck.lerp(game.respawn_place(), smoothed(glide)))
}

fn stats(game: &Tanks) -> Vec<Stat> {
    let mut stats = Vec::new();
    let rapid_ticks = game.player.rapid_fire_until.saturating_sub(game.world.tick);
    if rapid_ticks > 0 {
        stats.push(Stat::new("rapid fire", rapid_ticks / TICK_RATE + 1));
    }
    let ready = game.player.shells_ready(&game.world);
    let most = game.player.most_shells(game.world.tick);
    stats.push(Stat::pips("shells", PipShape::Shell, ready, most));
    stats.push(Stat::new("enemies", game.enemies_left()));
    stats.push(Stat::lives(game.player.lives, LIVES));
    stats.push(Stat::new("score", game.score).headline());
    stats
}

fn armour(game: &Tanks) -> Meter {
    let health = game.player_tank().map_or(0.0, |tank| tank.health);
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
        Phase::Lost => {
            let cause = format!("by {}", game.player.wreck?.cause().to_lowercase());
            let mut reached = score;
            if count > 1 {
                reached += &format!("  ·  arena {} of {count}", game.arena_index + 1);
            }
            Banner::new("Knocked out", Ink::Alarm, [cause, reached])
        }
    })
}
