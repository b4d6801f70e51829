//! The words of asteroids: the gauges, the tips, the banners and the cards.

use super::choice::Choice;
use super::game::{Asteroids, Phase};
use super::player::LIVES;
use super::roles::{FoeKind, Role};
use super::upgrades::{Family, Upgrade};
use super::waves::{self, Quarry};
use crate::frame::{Banner, Card, Hint, Hud, Ink, Meter, Offer, Stat, TipTime};
use crate::input::Button;

/// At this fraction of the hull, the meter turns to a warning.
const LOW_HULL: f64 = 0.4;

pub(super) fn hud(game: &Asteroids) -> Hud {
    let mut hud = Hud {
        title: format!("{}  {}", game.wave_number, game.wave().name),
        stats: vec![
            Stat::lives(game.player.lives, LIVES),
            Stat::new("score", game.score).headline(),
        ],
        hints: vec![
            Hint::directions("fly"),
            Hint::buttons(&[Button::Down], "brake"),
            Hint::buttons(&[Button::Fire], "fire"),
            Hint::buttons(
                &[Button::AimLeft, Button::AimRight, Button::Click],
                "turn radar",
            )
            .or_right_stick(),
            Hint::buttons(&[Button::Narrower, Button::Wider], "narrow or widen it"),
        ],
        banner: banner(game),
        ..Hud::default()
    };
    if let Phase::Choosing(choice) = &game.phase {
        hud.offer = Some(offer(game, choice));
        return hud;
    }
    let health = game.ship().map_or(0.0, |ship| ship.health);
    hud.meter = Some(Meter::of_health("hull", health, LOW_HULL));
    if game.phase == Phase::Flying {
        hud.goal = Some(goal(game));
        let (tip, tip_time) = tip(game);
        hud.tip = tip.to_owned();
        hud.tip_time = tip_time;
    }
    hud
}

/// A boss's health, or else the count so far.
fn goal(game: &Asteroids) -> Meter {
    let goal = game.goal();
    if let Some(boss) = goal.boss() {
        return Meter {
            label: game.wave().name.to_owned(),
            level: game.first_foe(boss).map_or(1.0, |boss| boss.health),
            ink: Ink::Alarm,
        };
    }
    let quarry = match goal.quarry {
        Quarry::Rocks => "Rocks",
        Quarry::Crystals => "Crystals",
        Quarry::Foes(FoeKind::Phantom) => "Phantoms",
        Quarry::Foes(FoeKind::Mine) => "Mines",
        Quarry::Foes(_) => "Raiders",
    };
    Meter {
        label: format!("{quarry}  {} / {}", game.tally, goal.count),
        level: f64::from(game.tally) / f64::from(goal.count),
        ink: Ink::Good,
    }
}

/// The wave's own stays until the player has shown that they have understood it.
fn tip(game: &Asteroids) -> (&'static str, TipTime) {
    if game.has(Role::Pod) {
        return ("Catch the pod to win a drone.", TipTime::Always);
    }
    let has_made_headway = match game.goal().boss() {
        Some(boss) => game.first_foe(boss).is_some_and(|boss| boss.health < 0.8),
        None => game.tally >= 2,
    };
    if has_made_headway {
        (game.wave().tip, TipTime::From(game.phase_began))
    } else {
        (game.wave().tip, TipTime::Always)
    }
}

fn banner(game: &Asteroids) -> Option<Banner> {
    let score = format!("Score {}", game.score);
    Some(match game.phase {
        Phase::Flying | Phase::Choosing(_) => return None,
        Phase::Cleared => {
            let reward = game.wave_gives_a_life().then(|| "One more life".to_owned());
            let mut banner = Banner::new("Wave cleared", Ink::Good, reward);
            banner.keep_clear = Some(game.world.floor.area.center());
            banner
        }
        Phase::Won => {
            let onward = "The Warden has fallen. Beyond it, the waves never end.".to_owned();
            Banner::new("The belt is clear", Ink::Good, [onward, score])
        }
        Phase::Lost => {
            let mut lines = vec![format!("{score}  ·  wave {}", game.wave_number)];
            if let Some(cause) = game.last_hurt_by {
                lines.push(format!("The last hit: {}", cause.name()));
            }
            Banner::new("Lost in space", Ink::Alarm, lines)
        }
    })
}

fn offer(game: &Asteroids, choice: &Choice) -> Offer {
    let number = game.wave_number + 1;
    let next = waves::wave(number);
    let mut cards = Vec::new();
    for (index, &upgrade) in choice.cards.iter().enumerate() {
        let (family, ink) = match upgrade.family() {
            Family::Radar => ("Radar", Ink::Good),
            Family::Guns => ("Guns", Ink::Light),
            Family::Hull => ("Hull", Ink::Player),
        };
        cards.push(Card {
            area: choice.area_of(index),
            emblem: upgrade.emblem(),
            ink,
            family: family.to_owned(),
            name: card_name(game, upgrade),
            text: upgrade.description().to_owned(),
        });
    }
    Offer {
        title: "Choose an upgrade".to_owned(),
        subtitle: format!("Next is wave {number}, {}. {}", next.name, next.tip),
        cards,
        selected: choice.selected as u32,
        opened: game.phase_began,
    }
}

fn card_name(game: &Asteroids, upgrade: Upgrade) -> String {
    match game.player.upgrades.level(upgrade) {
        level if level == 0 || upgrade == Upgrade::SpareShip => upgrade.name().to_owned(),
        level => format!("{} {}", upgrade.name(), level + 1),
    }
}
