//! What the player is told.

use super::bare_room::{TURRET, play, pressing, room, stand};
use super::built_in::{echo, fly, go, replanned, start, tether, wait};
use crate::frame::Note;
use crate::games::blind_spot::room::Room;
use crate::games::blind_spot::{advice, show};
use crate::geometry::{DVec2, xy};
use crate::input::{Button, Input};

fn says(room: &Room, words: &str) -> bool {
    let notes = show::frame(room).notes;
    let mut notes = notes.iter();
    notes.any(|note| matches!(note, Note::Label(_, text, _) if text.contains(words)))
}

#[test]
fn a_locked_airlock_says_why() {
    let mut room = room("loot = [[2, 2]]", &[]);
    assert!(!says(&room, "Take the core first"));
    let way = room.level.exit - room.level.start;
    play(
        &mut room,
        &Input::steered(way.normalize()),
        way.length() / 4.0,
    );
    assert!(says(&room, "Take the core first"));
}

#[test]
fn the_core_is_taken_in_passing_and_the_alarm_may_have_its_own_tip() {
    for (own_tip, shown) in [("", "In"), ("alarm_tip = 'Out'", "Out")] {
        let mut room = room(&format!("loot = [[15, 9.5]]\ntip = 'In'\n{own_tip}"), &[]);
        assert_eq!(advice::tip(&room), "In");
        play(&mut room, &Input::steered(DVec2::X), 2.0);
        assert_eq!((room.cores_left(), advice::tip(&room).as_str()), (0, shown));
    }
}

#[test]
fn asking_for_a_gadget_that_is_spent_names_the_ways_back() {
    let near = "[[camera]]\nat = [12, 13]\nrange = 2\nfacing = 90\nfov = 30\n";
    for (keys, button, words) in [
        ("charges = 1", Button::Fire, "No charge left. Backspace"),
        ("echoes = 1", Button::AimRight, "No echo left. Backspace"),
    ] {
        let mut room = room(keys, &[near]);
        play(&mut room, &pressing(button, None), 0.5);
        stand(&mut room, 7.0);
        assert!(!says(&room, "Backspace"));
        room.step(&pressing(button, None));
        assert!(says(&room, words), "{words}");
    }
}

#[test]
fn a_room_whose_gadgets_are_wasted_says_what_bars_the_way() {
    let one_charge = [go(5.9, 11.0), tether(1, 90.0)];
    let four_echoes = [echo(90.0), wait(2.0)].repeat(4);
    for (name, steps, words) in [
        (
            "last-charge",
            &one_charge[..],
            "No charge is left, and a door is still shut.",
        ),
        (
            "firing-squad",
            &four_echoes[..],
            "No echo is left, and the airlock is watched.",
        ),
    ] {
        let mut game = start(&replanned(name, 0, steps));
        fly(&mut game);
        assert_eq!(advice::tip(&game.room), words);
        assert!(says(&game.room, "Stuck? Backspace rewinds, R starts again"));
    }
}

#[test]
fn opening_the_vault_of_last_charge_with_the_wrong_camera_is_told_before_and_after_the_core() {
    let to_the_vault = [wait(2.0), go(20.5, 11.4), tether(2, 297.0), wait(6.0)];
    let to_the_core = [&to_the_vault[..], &[go(25.2, 13.6), go(28.6, 14.2)]].concat();
    for (steps, words) in [
        (&to_the_vault[..], "the alarm will light the airlock"),
        (&to_the_core[..], "the airlock is watched"),
    ] {
        let mut game = start(&replanned("last-charge", 11, steps));
        let log = fly(&mut game);
        assert!(advice::tip(&game.room).contains(words), "{words}\n{log}");
    }
}

#[test]
fn the_tether_speaks_of_brackets_only_while_there_are_some() {
    let near = "[[camera]]\nat = [12, 13]\nrange = 14\nfacing = 90\nfov = 30\n";
    let mut room = room("charges = 1", &[near, TURRET]);
    play(
        &mut room,
        &pressing(Button::Click, Some(xy(12.0, 14.0))),
        0.2,
    );
    assert!(room.tether.is_some() && !advice::tip(&room).contains("brackets"));
    play(&mut room, &pressing(Button::Click, Some(xy(2.0, 8.0))), 0.2);
    assert!(advice::tip(&room).contains("brackets"));
}

#[test]
fn a_mark_outlasts_its_target_for_one_more_shell_and_says_so() {
    let short = "[[camera]]\nat = [12, 16]\nrange = 3\nfacing = 270\nfov = 40\n";
    let mut room = room("echoes = 1", &[TURRET, short]);
    play(&mut room, &Input::steered(DVec2::Y * 0.1), 0.3);
    room.step(&pressing(Button::AimRight, None));
    while room.echo.is_some() {
        stand(&mut room, 0.1);
    }
    assert!(says(&room, "one more shell"));
    stand(&mut room, 6.0);
    assert!(!says(&room, "one more shell"));
    assert_eq!(room.stats.wasted_shells, 1);
}
