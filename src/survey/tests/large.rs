//! Floors and ways that are far larger than usual still get real answers.

use super::levels::{parse, route, wall};
use crate::route::Verdict;
use crate::survey::maze;

#[test]
fn a_wide_maze_is_crossed_on_a_coarse_grid() {
    let route = route(&parse(&maze(512.0, 56, 8.0)));
    assert_eq!(route.verdict, Verdict::Found);
    assert!(route.grid > 0.5);
}

#[test]
fn a_large_floor_that_the_coarse_grid_cannot_cross_gets_the_fine_one() {
    for (corridor, verdict) in [(1.0, Verdict::Found), (0.5, Verdict::Blocked)] {
        let route = route(&parse(&maze(280.0, 10, corridor)));
        assert_eq!(route.verdict, verdict);
        assert!(route.coarsened.is_empty());
    }
}

#[test]
fn a_maze_a_twentieth_wider_than_the_thief_is_crossed_with_its_loot() {
    let loot = "format = 1\nloot = [[77.5, 2.5], [2.5, 147.5]]";
    let text = maze(150.0, 30, 0.84).replace("format = 1", loot);
    assert_eq!(route(&parse(&text)).verdict, Verdict::Found);
}

#[test]
fn one_door_at_the_end_of_a_long_way_decides_it() {
    for (door, verdict) in [(0.84, Verdict::Found), (0.72, Verdict::Blocked)] {
        let closet = [
            wall("rect = [145.7, 145.7, 5, 0.1]"),
            wall(&format!("rect = [145.7, 145.7, 0.1, {}]", 4.3 - door)),
        ];
        let text = maze(150.0, 15, 9.0).replace("exit = [145.0, 145.0]", "exit = [148, 148]");
        assert_eq!(route(&parse(&(text + &closet.join("\n")))).verdict, verdict);
    }
}
