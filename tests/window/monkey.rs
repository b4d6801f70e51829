//! Seeded random clicks, drags and keys on every screen.

use crate::desktop::Desktop;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

/// No slash among them, so that a name typed into a dialog stays in the test's folder.
const KEYS: &str = "w a s d Up Down Left Right space q e z x r p p period comma t h g m n f c \
                    v v b o y i k l u j 1 2 3 4 5 F1 F1 F5 Return Delete BackSpace Tab \
                    ctrl+z ctrl+y ctrl+d ctrl+a ctrl+c ctrl+v ctrl+s shift+Left";
const ACTIONS_A_BATCH: u32 = 10;

const REPLAY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/replay-1.replay");
/// Each with its line on the menu.
const GAMES: [(&str, usize); 6] = [
    ("blind-spot/", 0),
    ("stealth/", 1),
    ("tanks/", 2),
    ("asteroids", 3),
    ("lockdown/", 4),
    ("sandbox", 6),
];
const EXHIBITS: [&str; 10] = [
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
];

/// One run of the program.
struct Visit {
    arguments: Vec<&'static str>,
    /// They lead from the first screen to the one to be tried.
    keys: String,
    actions: u32,
}

fn visit(arguments: &[&'static str], keys: &str, actions: u32) -> Visit {
    Visit {
        arguments: arguments.to_vec(),
        keys: keys.to_owned(),
        actions,
    }
}

fn visits() -> Vec<Visit> {
    let mut visits = Vec::new();
    for (_, line) in GAMES {
        let keys = format!("{}Return", "Down ".repeat(line));
        visits.push(visit(&[], &keys, 80));
        visits.push(visit(&[], &format!("{keys} Escape"), 20));
    }
    for index in 0..EXHIBITS.len() {
        let keys = format!("Up Up Up Up {}Return", "Right ".repeat(index));
        visits.push(visit(&[], &keys, 80));
    }
    let menu = visit(&[], "", 60);
    let settings = visit(&[], "Up Up Return", 60);
    let blank_editor = visit(&[], "Up Up Up Return", 250);
    let full_editor = visit(&["play", "stealth/vault"], "F2", 350);
    let replay = visit(&["replay", REPLAY], "", 100);
    let direct = visit(&["replay", REPLAY], "F8", 200);
    visits.extend([menu, settings, blank_editor, full_editor, replay, direct]);
    visits
}

fn random_move(rng: &mut Rng) -> String {
    let x = rng.random_range(0..1279);
    let y = rng.random_range(0..719);
    format!("mousemove --window WINDOW {x} {y}")
}

fn random_action(rng: &mut Rng) -> String {
    let from = random_move(rng);
    let to = random_move(rng);
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    match rng.random_range(0..10) {
        0..3 => format!("{from} click --delay 0 1"),
        3..5 => format!("{from} mousedown 1 sleep .02 {to} sleep .02 mouseup 1"),
        // The other buttons, and the wheel.
        5 => format!("{from} click --delay 0 {}", rng.random_range(2..6)),
        _ => format!("key {}", keys[rng.random_range(0..keys.len())]),
    }
}

fn random_batch(rng: &mut Rng) -> String {
    let mut script = String::new();
    for _ in 0..ACTIONS_A_BATCH {
        script += &random_action(rng);
        script += " sleep .01 ";
    }
    script
}

/// The monkey may press Quit on the menu. Any other end, and any panic, fails the test.
fn has_quit(desktop: &mut Desktop) -> bool {
    let status = desktop.exit_status();
    let log = &desktop.log;
    assert!(
        !log.iter().any(|line| line.contains("panicked")),
        "{log:#?}"
    );
    let Some(status) = status else {
        return false;
    };
    assert!(status.success(), "it ended with {status}: {log:#?}");
    let last_screen = log.iter().rfind(|line| line.starts_with("screen "));
    assert_eq!(last_screen.unwrap(), "screen menu", "{log:#?}");
    true
}

fn make_visit(desktop: &mut Desktop, visit: &Visit, rng: &mut Rng) {
    desktop.start(&visit.arguments);
    for key in visit.keys.split_whitespace() {
        desktop.xdotool(&format!("key {key}"));
        // A slow window would give the next key to the screen that is being left.
        if key == "Return" {
            desktop.wait_for("screen ");
        }
    }
    desktop.xdotool("sleep .3");
    for _ in 0..visit.actions / ACTIONS_A_BATCH {
        if let Err(complaint) = desktop.try_xdotool(&random_batch(rng)) {
            // The window may have gone in the middle of the batch.
            desktop.xdotool("mouseup 1 sleep 2");
            assert!(has_quit(desktop), "{complaint}");
        }
        if has_quit(desktop) {
            desktop.start(&visit.arguments);
        }
    }
    // The last actions may not have been dealt with yet.
    desktop.xdotool("sleep .3");
    has_quit(desktop);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_thousand_random_actions_reach_every_screen_and_break_nothing() {
    let mut desktop = Desktop::new();
    let mut rng = Rng::seed_from_u64(10);
    let mut actions = 0;
    for visit in visits() {
        make_visit(&mut desktop, &visit, &mut rng);
        actions += visit.actions;
    }
    assert!(actions >= 2000);
    assert!(desktop.has_logged("paused"));
    assert!(desktop.has_logged("pause menu"));

    let mut screens = ["menu", "settings", "editor", "replay", "direct"]
        .map(String::from)
        .to_vec();
    screens.extend(GAMES.map(|(game, _)| format!("play {game}")));
    screens.extend(EXHIBITS.map(|exhibit| format!("play lab/{exhibit}")));
    for screen in screens {
        let was_reached = desktop.has_logged(&format!("screen {screen}"));
        assert!(was_reached, "it never reached {screen}");
    }
}
