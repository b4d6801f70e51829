//! Files near the limit of size: the bad ones are refused in bounded memory, and the good ones open.

use super::sample::{error, level_text, parse};
use crate::geometry::xy;

const MEGABYTE: u64 = 1 << 20;

#[test]
fn a_flood_of_values_is_refused_before_it_is_parsed() {
    for item in ["{a=1},", "[1,1],", "[[1]],", "{a.a.a=1},", "1,", ","] {
        let flood = item.repeat(16_000_000 / item.len());
        let text = level_text(1, &format!("loot = [{flood}]"));
        let allocated = allocation_counter::measure(|| {
            assert!(error(&text).starts_with("line 5: the file holds far more than a level can"));
        });
        assert!(allocated.bytes_max < 100 * MEGABYTE, "{item} {allocated:?}");
    }
}

#[test]
fn blank_lines_and_comments_take_little_memory_wherever_they_are() {
    for line in ["\n", " \n", "#\n"] {
        let blank = line.repeat(1_000_000 / line.len());
        let text = level_text(1, &format!("{blank}loot = [[1, 1],{blank}[2, 2]]{blank}"));
        let allocated =
            allocation_counter::measure(|| assert_eq!(parse(&text).level.loot.len(), 2));
        assert!(allocated.bytes_max < 40 * MEGABYTE, "{allocated:?}");
    }
}

/// Walls in one list, which cannot be read in batches. They have 400,000 corners in all.
fn many_corners() -> String {
    let mut corners = String::new();
    for x in 0..3998 {
        corners += &format!("[{x},{}],", x % 2);
    }
    let wall = format!("{{polygon=[{corners}[3997,9],[0,9]]}},\n");
    format!("wall = [\n{}]", wall.repeat(100))
}

#[test]
fn lists_of_places_take_little_memory_whether_the_file_opens_or_not() {
    let good = level_text(1, &many_corners());
    let bad = format!("{good}loot = [[1, 1], [30, 1]]");
    let allocated = allocation_counter::measure(|| {
        let walls = parse(&good).level.walls;
        assert_eq!(walls.len(), 100);
        assert_eq!(walls[99].pieces()[0].bounds().max(), xy(3997.0, 9.0));
        assert!(error(&bad).starts_with("line 107: `loot` at [30, 1] is off the floor"));
    });
    assert!(allocated.bytes_max < 50 * MEGABYTE, "{allocated:?}");
}

#[test]
fn a_large_file_gets_the_same_errors_as_a_small_one() {
    let padding = format!("\n#{}", " ".repeat(1_000_000));
    let too_many = format!("loot = [{}]", "[1, 1],".repeat(1001));
    for rest in [
        "loot = [[1, 1],\n[2]]",
        "loot = [[1, 1],\n[2, nan]]",
        "loot = [[1, 1] [2, 2]]",
        "wall = [[1, 1]]",
        "name = # none\n\n\n'late'",
        "\n\n# a bell: \u{7}\n\n",
        "reserves = [[1, 1]]",
        "[[wall]]\nrect = [[1, 1], [2, 2]]",
        &too_many,
    ] {
        let small = level_text(2, rest);
        assert_eq!(error(&format!("{small}{padding}")), error(&small));
    }
}

#[test]
fn a_level_at_every_limit_with_every_key_opens() {
    let place = "[1.5, 1.5,]";
    let places = format!("[{}]", format!("{place},").repeat(1000));
    let wall = "[[wall]]\nrect = [1.5, 1.5, 1.5, 1.5,]\nglass = false\nmaterial = 'solid'\nstyle = 'wall'\n";
    let camera = format!(
        "[[camera]]\nat = {place}\nrange = 1.5\nfacing = 1.5\nfov = 1.5\nsweep = 1.5\nperiod = 1.5\n\
         phase = 0.5\nmount = [{place}, {place}]\nsolution = {{ at = {place}, facing = 1.5 }}\n"
    ).replace("1.5, 1.5", "9.5, 9.5");
    let guard =
        format!("[[guard]]\npath = {places}\nspeed = 1.5\npause = 1.5\nrange = 1.5\nfov = 1.5\n");
    let room = "[[room]]\nname = 'a'\nrect = [1.5, 1.5, 1.5, 1.5,]\n";
    let tank = format!("[[tank]]\nat = {place}\nmodel = 'heavy'\n");
    let parts = [
        format!(
            "loot = {places}\nreserves = [{}]\n",
            "'scout',".repeat(1000)
        ),
        wall.repeat(20_000),
        camera.repeat(1000),
        guard.repeat(200),
        room.repeat(1000),
        tank.repeat(200),
    ];
    let level = parse(&level_text(2, &parts.concat())).level;
    assert_eq!(level.walls.len(), 20_000);
    assert_eq!(level.guards[199].path.len(), 1000);
}
