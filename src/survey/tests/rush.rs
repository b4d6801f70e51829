//! Levels that have no unseen route, and are not safe for all that.

use super::levels::{camera, parse, room, route, survey, texts, wall};
use crate::geometry::xy;
use crate::route::Verdict;
use crate::survey::Rush;

#[test]
fn a_thin_cone_can_be_rushed_and_is_warned_of() {
    let text = include_str!("../../../tests/cases/faults/rush-through-cone.toml");
    let survey = survey(&parse(text));
    assert_eq!(survey.route.verdict, Verdict::None);
    let Some(Rush::Possible { seen_at }) = survey.route.rush else {
        panic!("{:?}", survey.route.rush);
    };
    assert!(seen_at.distance(xy(9.4, 3.0)) < 0.2, "{seen_at}");
    let warnings = texts(&survey.warnings);
    assert_eq!(warnings.len(), 1);
    assert!(warnings[0].contains("can be rushed"), "{warnings:?}");
    assert!(warnings[0].contains("in Lockdown a glimpse is enough"));
}

#[test]
fn a_cone_is_rushed_where_it_is_thin_and_not_only_by_the_shortest_way() {
    // It is 2.7 wide across the middle, and the thief has to cross it twice.
    let cone = camera([10.0, 0.0], 30.0, 90.0, 30.0);
    let level = room(&["loot = [[18, 6]]", &cone]);
    let mut there_and_back = level.clone();
    there_and_back.exit = xy(2.0, 7.0);
    for mut level in [level, there_and_back] {
        level.thief.speed = 5.0;
        let rush = survey(&level).route.rush;
        assert!(matches!(rush, Some(Rush::Possible { .. })), "{rush:?}");
    }
}

#[test]
fn deep_light_and_walls_cannot_be_rushed() {
    let deep = room(&[&camera([10.0, 5.0], 6.5, 0.0, 360.0)]);
    let walled = room(&[&wall("rect = [10, 0, 1, 10]")]);
    for level in [deep, walled] {
        assert_eq!(survey(&level).route.rush, Some(Rush::Impossible));
    }
}

#[test]
fn a_level_with_a_route_is_not_asked_about() {
    assert_eq!(survey(&room(&[])).route.rush, None);
}

#[test]
fn the_verdict_says_when_only_the_start_is_watched() {
    let over_start = camera([2.0, 7.0], 2.5, 270.0, 40.0);
    let only = route(&room(&[&over_start]));
    assert_eq!(only.verdict, Verdict::None);
    assert!(only.summary().contains("only because the start is watched"));

    let barring = camera([10.0, 0.0], 20.0, 90.0, 10.0);
    for level in [room(&[&over_start, &barring]), room(&[&barring])] {
        let route = route(&level);
        assert_eq!(route.verdict, Verdict::None);
        assert!(!route.summary().contains("start"));
    }
}
