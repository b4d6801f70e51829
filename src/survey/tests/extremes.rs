//! Legal values that are far larger or smaller than usual cost no more than usual.

use super::levels::{assert_near, coverage, parse, room, route, survey};
use crate::route::Verdict;

#[test]
fn a_sliver_of_floor_is_surveyed() {
    let text = include_str!("../../../tests/cases/faults/sliver-floor.toml");
    let survey = survey(&parse(text));
    assert_eq!(survey.route.verdict, Verdict::Blocked);
}

#[test]
fn a_guard_who_sees_everything_and_pauses_for_years_is_answered_in_full() {
    let text = include_str!("../../../tests/cases/faults/long-pause.toml");
    let survey = survey(&parse(text));
    assert_near(survey.coverage.seen_ever, 100.0, 0.01);
    assert_eq!(survey.route.verdict, Verdict::None);
    assert!(survey.coarsened().is_empty());
}

#[test]
fn a_long_pause_hides_neither_the_rest_of_the_patrol_nor_a_route() {
    let guard = "[[guard]]\npath = [[6, 8], [14, 8]]\nrange = 3";
    let brief = room(&[guard, "pause = 1"]);
    let long = room(&[guard, "pause = 1e9"]);
    assert_near(coverage(&long).seen_ever, coverage(&brief).seen_ever, 0.1);
    let route = route(&long);
    assert_eq!(route.verdict, Verdict::Found);
    assert!(route.coarsened.is_empty());
}

#[test]
fn a_patrol_of_very_many_legs_does_not_hide_a_short_route() {
    let mut path = Vec::new();
    for leg in 0..100 {
        path.push([1 + leg * 7 % 18, 7 + leg % 3]);
    }
    let guard = format!("[[guard]]\npath = {path:?}\nrange = 1000\nfov = 20");
    let route = route(&room(&[&guard]));
    assert_eq!(route.verdict, Verdict::Found);
    assert!(route.coarsened.is_empty());
}
