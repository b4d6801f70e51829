//! Seeded random clicks, drags and keys on every screen.

use crate::desk::Desk;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// No slash among them, so that a name typed into a dialog stays in the test's folder.
const KEYS: &str = "w a s d Up Down Left Right space q e z x r p p period comma t h g m n f c 1 2 3 4 5 F1 F1 F5 Return Delete Tab \
                    ctrl+z ctrl+y ctrl+d ctrl+s shift+Left";

fn action(dice: &mut Xoshiro256PlusPlus) -> String {
    let mut place = || {
        format!(
            "mousemove --window WINDOW {} {}",
            dice.random_range(0..1279),
            dice.random_range(0..719)
        )
    };
    let (from, to, keys) = (
        place(),
        place(),
        KEYS.split_whitespace().collect::<Vec<_>>(),
    );
    match dice.random_range(0..10) {
        0..3 => format!("{from} click --delay 0 1"),
        3..5 => format!("{from} mousedown 1 sleep .02 {to} sleep .02 mouseup 1"),
        5 => format!("{from} click --delay 0 {}", dice.random_range(2..6)),
        _ => format!("key {}", keys[dice.random_range(0..keys.len())]),
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_thousand_random_actions_reach_every_screen_and_break_nothing() {
    let (mut desk, dice) = (Desk::new(), &mut Xoshiro256PlusPlus::seed_from_u64(10));
    let replay = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/replay-1.replay");
    let lab = (0..10).map(|exhibit| format!("Up Up Up Up {}Return", "Right ".repeat(exhibit)));
    let games = (0..5).map(|game| format!("{}Return", "Down ".repeat(game)));
    // Each visit is the program's arguments, the keys that lead to a screen, and how many actions.
    let visits = games.chain(lab).map(|keys| (vec![], keys, 80)).chain([
        (vec![], String::new(), 60),
        (vec![], "Up Up Return".to_owned(), 60),
        (vec![], "Up Up Up Return".to_owned(), 250),
        (vec!["play", "stealth/vault"], "F2".to_owned(), 350),
        (vec!["replay", replay], String::new(), 100),
    ]);
    let mut actions = 0;
    for (arguments, keys, count) in visits {
        desk.start(&arguments);
        keys.split_whitespace()
            .for_each(|key| drop(desk.xdotool(&format!("key {key}"))));
        desk.xdotool("sleep .3");
        for _ in 0..count / 10 {
            desk.xdotool(
                &(0..10)
                    .map(|_| action(dice) + " sleep .01")
                    .collect::<Vec<_>>()
                    .join(" "),
            );
            actions += 10;
            // The monkey may press Quit, and the game then has no more to say.
            if !desk.is_running() {
                desk.start(&arguments);
            }
        }
        desk.xdotool("sleep .3");
        desk.is_running();
        assert!(
            desk.log.iter().all(|line| !line.contains("panicked")),
            "{:#?}",
            desk.log
        );
    }
    let games = ["stealth/", "tanks/", "asteroids", "lockdown/", "sandbox"]
        .map(|game| format!("play {game}"));
    let exhibits = [
        "cones",
        "boxes",
        "circles",
        "bullets",
        "hitboxes",
        "bat",
        "outlines",
        "transforms",
        "orbits",
        "swarm",
    ]
    .map(|name| format!("play lab/{name}"));
    for screen in ["menu", "settings", "editor", "replay"]
        .map(String::from)
        .into_iter()
        .chain(games)
        .chain(exhibits)
    {
        assert!(
            desk.log
                .iter()
                .any(|line| line.starts_with(&format!("screen {screen}"))),
            "it never reached {screen}"
        );
    }
    assert!(actions >= 2000 && desk.log.iter().any(|line| line.starts_with("paused")));
}
