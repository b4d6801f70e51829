//! Files as people type them, and what is said of those that are wrong.

use super::sample::{COMMENTED, edited, error, level_text, parse, warnings};
use crate::geometry::{deg, xy};
use crate::level::{Guard, Patrol, Source};
use crate::text::Encoding;

#[test]
fn files_as_people_type_them_give_the_same_level() {
    let clean = parse(COMMENTED).level;
    let with_crlf = COMMENTED.replace('\n', "\r\n");
    let typed = with_crlf
        .replace(" = ", "\u{A0}=\u{3000}\t")
        .replace("0.1", ".1")
        .replace("[2, 2]", "[+2, 2.]");
    for encoding in [
        Encoding::Utf8,
        Encoding::Utf8WithMark,
        Encoding::Utf16Little,
        Encoding::Utf16Big,
    ] {
        let source = Source::parse(&encoding.encode(typed.trim_end())).unwrap();
        assert_eq!(source.level, clean);
        let bytes = encoding.encode(&with_crlf);
        assert_eq!(Source::parse(&bytes).unwrap().bytes_for(&clean), bytes);
    }
}

#[test]
fn problems_name_the_line_and_the_mend() {
    let problem = |from, to| error(&COMMENTED.replace(from, to));
    assert_eq!(
        problem("fov = 45", "fov = 400"),
        "line 29: `fov` is 400, but must be from 0 to 360"
    );
    assert_eq!(
        problem("range = 5", "rnage = 5"),
        "line 27: this camera has no `range`; did you mean it by `rnage`?"
    );
    assert!(problem("range = 5", "range = 5,5").contains("decimal comma"));
    assert!(problem("range = 5", "range = nan").contains("NaN"));
    assert!(problem("[40.0, 24]", "[10001, 24]").contains("limit of 10000"));
    assert_eq!(
        warnings(&format!("{COMMENTED}swep = 30\n")).last().unwrap(),
        "line 30: unknown key `swep` in this camera is ignored; did you mean `sweep`?"
    );
}

#[test]
fn bad_values_of_format_2_are_refused() {
    for (rest, expected) in [
        (
            "game = 'chess'",
            "line 5: unknown game `chess`; there are heist, lockdown, tanks and blind-spot",
        ),
        ("reserves = ['scout', 'ace']", "unknown tank model `ace`"),
        ("reserves = 'ss'", "must be a list of names"),
        (
            "[[tank]]\nat = [30, 1]",
            "line 6: `at` at [30, 1] is off the floor",
        ),
        (
            "[[wall]]\nline = [[1, 1], [1, 1]]",
            "at least two different points",
        ),
        ("[[wall]]\nline = []", "at least two different points"),
        (
            "[[wall]]\nline = [[1, 1], [2, 1]]\nthickness = 0",
            "line 7: `thickness` is 0, but must be from 0.001 to 1000",
        ),
        (
            "[[wall]]\nlien = [[1, 1], [2, 1]]\nthickness = 1",
            "has no `line`",
        ),
        (
            "[[wall]]\ncircle = [1, 1, 1]\nthickness = 1",
            "only a `line`",
        ),
        (
            "[[wall]]\ncircle = [1, 1, 1]\nline = [[1, 1], [2, 1]]",
            "two shapes",
        ),
        (
            "[[wall]]\ncircle = [1, 1, 1]\nmaterial = 'wood'",
            "unknown material",
        ),
        (
            "[[wall]]\ncircle = [1, 1, 1]\nmaterial = 'bush'\nglass = true",
            "keep one",
        ),
    ] {
        let error = error(&level_text(2, rest));
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn each_piece_of_a_line_counts_as_a_wall() {
    let points: Vec<String> = (0..1000).map(|x| format!("[{x}, 0]")).collect();
    let wall = format!("[[wall]]\nline = [{}]\n", points.join(", "));
    assert_eq!(
        parse(&level_text(2, &wall.repeat(20))).level.walls.len(),
        20
    );
    assert_eq!(
        error(&level_text(2, &wall.repeat(21))),
        "line 45: the walls so far have 20979 pieces, over the limit of 20000"
    );
}

/// Enough walls to be read in several batches. Each is at its own x.
fn many_walls() -> String {
    let walls = (0..200).map(|x| format!("[[wall]]\nrect = [{x}, 0, 1, 1] # at {x}\n"));
    walls.collect()
}

#[test]
fn a_long_file_keeps_its_order_its_comments_and_its_line_numbers() {
    let text = level_text(1, &many_walls());
    let saved = edited(&text, |level| {
        level.walls.remove(150);
    });
    assert_eq!(
        saved,
        text.replace("[[wall]]\nrect = [150, 0, 1, 1] # at 150\n", "")
    );
    assert!(error(&text.replace("[150, 0,", "[150,")).starts_with("line 306: "));
    assert!(warnings(&text.replace(" # at 150", "\nx = 1"))[0].starts_with("line 307: "));
}

#[test]
fn a_long_file_is_still_one_toml_document() {
    let walls = many_walls();
    let in_a_string = parse(&level_text(1, &format!("tip = '''\n{walls}'''"))).level;
    assert_eq!(in_a_string.tip, walls);
    assert_eq!(in_a_string.walls, []);
    let thief_last = parse(&level_text(1, &format!("{walls}[thief]\nspeed = 9"))).level;
    assert_eq!(thief_last.thief.speed, 9.0);
    let defined_twice = level_text(1, &format!("wall = []\n{walls}"));
    assert!(error(&defined_twice).contains("not valid TOML"));
}

#[test]
fn reading_takes_little_more_memory_than_the_level() {
    let text = level_text(1, &many_walls().repeat(50));
    let mut kept = 0;
    let allocated = allocation_counter::measure(|| kept = parse(&text).memory_bytes());
    assert!(
        allocated.bytes_max < 3 * kept as u64,
        "{allocated:?} for {kept}"
    );
}

#[test]
fn a_guard_walks_pauses_and_turns() {
    let patrol = Patrol::of(&Guard::walking(vec![xy(0.0, 0.0), xy(4.0, 0.0)]));
    assert_eq!(patrol.period(), 7.0);
    assert_eq!(patrol.pose(8.0), (xy(2.0, 0.0), deg(0.0)));
    let (at, facing) = patrol.pose(4.5);
    assert_eq!(at, xy(2.0, 0.0));
    assert_eq!(facing.wrapped(), deg(180.0));
}
