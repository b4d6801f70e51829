//! The alarm, the chase and the search.

use super::bare_floor::{camera, game, hold, press, shown, wait_until, walk};
use crate::frame::{Look, Mood};
use crate::games::stealth::Stealth;
use crate::games::stealth::guard::GuardAi;
use crate::geometry::xy;
use crate::input::Button;
use crate::scene::Outcome;

const BACKUP: &str = "[[backup]]\npath = [[1, 9]]\nfacing = 90\n";
/// With a way round its lower end.
const SCREEN: &str = "[[wall]]\nrect = [12, 2.5, 1, 7.5]\n";

/// The thief has stood in a camera's light until the alarm sounded.
fn alarmed(keys: &str, elements: &str) -> Stealth {
    let mut game = game(&format!("{keys}\n{}{elements}", camera(6)));
    wait_until(&mut game, |game| game.frame().has_siren());
    game
}

fn hide_behind_the_screen(game: &mut Stealth) {
    for corner in [xy(11.0, 1.5), xy(14.0, 1.5), xy(14.0, 9.0)] {
        walk(game, corner);
    }
}

fn why_caught(game: &mut Stealth) -> Vec<String> {
    wait_until(game, |game| game.outcome() == Some(Outcome::Caught));
    game.frame().hud.banner.unwrap().lines
}

#[test]
fn a_full_meter_brings_a_guard_from_the_hatch_whose_touch_is_capture() {
    let mut game = alarmed("", BACKUP);
    assert_eq!((game.outcome(), shown(&game, Look::Guard)), (None, vec![]));
    let why = why_caught(&mut game);
    assert_eq!(why[0], "Seen by camera 1, and run down by guard 1");
    assert!(shown(&game, Look::Guard)[0].at.distance(game.thief_at()) < 0.9);
}

#[test]
fn the_route_search_plays_only_until_the_alarm() {
    let real = alarmed("", BACKUP);
    let mut judged = Stealth::until_alarm(real.level.clone());
    wait_until(&mut judged, |game| game.outcome() == Some(Outcome::Caught));
    assert_eq!(judged.time(), real.time());
}

#[test]
fn a_thief_who_hides_is_searched_for_where_last_seen_and_then_gets_away() {
    let mut game = alarmed("", &format!("{BACKUP}{SCREEN}"));
    hide_behind_the_screen(&mut game);
    let last_seen = shown(&game, Look::LastSeen)[0].at;
    assert!(last_seen.x < 7.0, "{last_seen}");
    let guard = &shown(&game, Look::Guard)[0];
    assert_eq!(guard.mood, Mood::Curious);
    assert!(guard.at.distance(last_seen) < 4.5);

    wait_until(&mut game, |game| !game.frame().has_siren());
    wait_until(&mut game, |game| {
        shown(game, Look::Guard)[0].mood == Mood::Calm
    });
    assert!(shown(&game, Look::Guard)[0].at.distance(xy(1.0, 9.0)) < 0.2);
    walk(&mut game, xy(18.0, 5.0));
    assert_eq!(game.outcome().unwrap().won(), Some(true));
}

#[test]
fn a_guard_who_has_the_thief_in_sight_is_outrun_and_lost_round_a_corner() {
    let guard = "[[guard]]\npath = [[0.6, 9.4]]\nfacing = 290\n";
    let mut game = game(&format!("{guard}{SCREEN}"));
    wait_until(&mut game, |game| game.frame().has_siren());
    walk(&mut game, xy(6.0, 3.5));
    assert_eq!(shown(&game, Look::Guard)[0].mood, Mood::Alarmed);
    hide_behind_the_screen(&mut game);
    walk(&mut game, xy(19.5, 9.5));
    wait_until(&mut game, |game| !game.frame().has_siren());
    assert_eq!(game.outcome(), None);
}

#[test]
fn the_exit_is_shut_during_an_alarm_and_trying_it_tells_the_guards() {
    let mut game = alarmed("", BACKUP);
    walk(&mut game, xy(7.0, 1.0));
    walk(&mut game, xy(18.0, 5.0));
    assert_eq!(game.outcome(), None);
    assert!(why_caught(&mut game)[1].starts_with("Trying the exit"));
}

#[test]
fn loot_that_is_taken_during_an_alarm_moves_the_hunt_to_it() {
    let mut game = alarmed("loot = [[14, 9.5]]", &format!("{BACKUP}{SCREEN}"));
    hide_behind_the_screen(&mut game);
    assert!(shown(&game, Look::LastSeen)[0].at.distance(xy(14.0, 8.5)) < 0.1);
}

#[test]
fn a_coin_that_a_hunter_hears_moves_the_hunt_to_it() {
    let mut game = alarmed("", BACKUP);
    walk(&mut game, xy(12.0, 1.0));
    press(&mut game, xy(5.0, 1.0), 15);
    hold(&mut game, &[], 35);
    assert!(shown(&game, Look::LastSeen)[0].at.distance(xy(5.0, 1.0)) < 0.01);
}

#[test]
fn an_alarm_ends_even_if_no_guard_can_get_there() {
    let cage = "[[wall]]\nline = [[0, 7.8], [2.4, 7.8], [2.4, 10]]\n";
    let mut game = alarmed("", &format!("{BACKUP}{cage}"));
    hold(&mut game, &[Button::Down], 70);
    wait_until(&mut game, |game| !game.frame().has_siren());
}

#[test]
fn hunters_keep_off_each_other() {
    let backups = format!("{BACKUP}[[backup]]\npath = [[4, 9]]\n{SCREEN}");
    let mut game = alarmed("", &backups);
    hide_behind_the_screen(&mut game);
    let guards = shown(&game, Look::Guard);
    assert!(guards[0].at.distance(guards[1].at) > 0.8);
}

/// The first guard is the nearest, but behind glass. The other two are far off, on open floor.
fn alarmed_with_three_guards() -> Stealth {
    let mut elements = "[[wall]]\nrect = [0, 7, 12, 0.3]\nglass = true\n".to_owned();
    for place in ["[2, 8.5]", "[16, 1]", "[18, 1]"] {
        elements += &format!("[[guard]]\npath = [{place}]\nfacing = 0\nfov = 90\n");
    }
    let mut game = alarmed("", &elements);
    wait_until(&mut game, |game| game.squad.hatches_open == 1.0);
    game
}

fn who_hunts(game: &Stealth) -> Vec<bool> {
    game.squad.guards.iter().map(GuardAi::is_hunting).collect()
}

#[test]
fn an_alarm_calls_the_two_guards_with_the_shortest_walk() {
    let game = alarmed_with_three_guards();
    assert_eq!(who_hunts(&game), [false, true, true]);
    assert_eq!(shown(&game, Look::Guard)[0].at, xy(2.0, 8.5));
}

#[test]
fn a_guard_who_was_not_called_joins_the_hunt_on_seeing_the_thief() {
    let mut game = alarmed_with_three_guards();
    walk(&mut game, xy(5.0, 6.4));
    assert_eq!(who_hunts(&game), [true, true, true]);
}

#[test]
fn a_guard_who_raises_the_alarm_gives_the_thief_a_head_start() {
    let mut game = game("[[guard]]\npath = [[5, 5]]\nfacing = 180\n");
    wait_until(&mut game, |game| game.frame().has_siren());
    let stood_at = shown(&game, Look::Guard)[0].at;
    hold(&mut game, &[], 40);
    assert!(shown(&game, Look::Guard)[0].at.distance(stood_at) < 1e-9);
    assert_eq!(why_caught(&mut game)[0], "Seen and run down by guard 1");
}
