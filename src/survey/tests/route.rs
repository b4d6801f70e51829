use super::levels::{camera, parse, room, route, survey, wall};
use crate::geometry::xy;
use crate::route::Verdict;

#[test]
fn an_open_floor_is_crossed_in_one_straight_line() {
    let path = route(&room(&[])).path;
    assert_eq!(path.len(), 2);
    assert!((3.75..3.85).contains(&path[1].time));
}

#[test]
fn a_bush_is_walked_through() {
    let level = room(&[&wall("rect = [10, 0, 2, 10]\nmaterial = \"bush\"")]);
    assert_eq!(route(&level).verdict, Verdict::Found);
}

#[test]
fn a_floor_that_is_all_watched_at_some_time_can_still_be_crossed() {
    let survey = survey(&room(&[
        &camera([10.0, 5.0], 30.0, 90.0, 30.0),
        "sweep = 360\nperiod = 30",
    ]));
    assert!(survey.coverage.seen_ever > 99.99);
    assert_eq!(survey.route.verdict, Verdict::Found);
    assert!(survey.shading.largest_blind_spot.is_none());
}

#[test]
fn a_coarsened_search_never_calls_a_level_secure() {
    let mut level = room(&[&wall("rect = [10, 0, 1, 9000]")]);
    assert_eq!(route(&level).verdict, Verdict::Blocked);
    level.size = xy(9000.0, 9000.0);
    let coarse = route(&level);
    assert_eq!(coarse.verdict, Verdict::Unknown);
    assert_eq!(coarse.coarsened.len(), 1);
}

#[test]
fn much_loot_is_still_all_fetched() {
    let mut loot = Vec::new();
    for item in 0..20 {
        loot.push([1 + item * 7 % 18, 1 + item * 5 % 9]);
    }
    let level = room(&[&format!("loot = {loot:?}")]);
    assert_eq!(route(&level).verdict, Verdict::Found);
}

#[test]
fn loot_that_can_only_just_be_reached_is_fetched() {
    let cases = [
        ("rect = [9.6, 6.6, 1, 1]", Verdict::Found),
        ("rect = [9.55, 6.55, 1.1, 1.1]", Verdict::Found),
        ("circle = [10.1, 7.1, 0.58]", Verdict::Found),
        ("circle = [10.1, 7.1, 0.7]", Verdict::Blocked),
    ];
    for (plinth, verdict) in cases {
        let level = room(&["loot = [[10.1, 7.1]]", &wall(plinth)]);
        assert_eq!(route(&level).verdict, verdict, "{plinth}");
    }
}

#[test]
fn loot_that_can_be_reached_but_not_left_with_is_ruled_out_on_a_busy_floor() {
    let mut level = parse(include_str!("../../../tests/cases/busy-floor.toml"));
    level.thief.speed = 1.0;
    let route = route(&level);
    assert_eq!(route.verdict, Verdict::None);
    assert!(route.coarsened.is_empty());
}

#[test]
fn the_horizon_grows_while_the_thief_is_still_getting_further() {
    let route = route(&parse(include_str!("../../../tests/cases/many-doors.toml")));
    assert_eq!(route.verdict, Verdict::Found);
    assert!(route.path.last().unwrap().time > 120.0);
}
