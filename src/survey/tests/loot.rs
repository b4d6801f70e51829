//! Levels with much loot.

use super::levels::{camera, room, route, wall};
use crate::level::Level;
use crate::route::Verdict;

/// The loot is scattered over the room's left half.
fn with_loot(count: u32, parts: &[&str]) -> Level {
    let mut loot = Vec::new();
    for item in 0..count {
        loot.push([1 + item * 3 % 8, 1 + item * 5 % 9]);
    }
    room(&[&format!("loot = {loot:?}"), &parts.join("\n")])
}

#[test]
fn eight_items_are_fetched_in_any_order() {
    let route = route(&with_loot(8, &[]));
    assert_eq!(route.verdict, Verdict::Found);
    assert!(route.coarsened.is_empty());
}

#[test]
fn a_corridor_that_is_swept_too_often_is_shut_however_much_loot_there_is() {
    let corridor = [
        &wall("rect = [10, 0, 10, 4]"),
        &wall("rect = [10, 6, 10, 4]"),
        &camera([20.0, 5.0], 9.0, 180.0, 20.0),
        "sweep = 120\nperiod = 2",
    ];
    for count in [8, 20] {
        let route = route(&with_loot(count, &corridor));
        assert_eq!(route.verdict, Verdict::None, "{count}");
        assert!(route.coarsened.is_empty());
    }
}
