//! The versions of the format, and how a file goes from one to the next.

use super::sample::{edited, error, level_text, parse, warnings};
use crate::frame::{Hue, Palette, PropKind, Surface};
use crate::geometry::hits;
use crate::geometry::{Shape, deg, xy};
use crate::level::elements::camera::CameraSolution;
use crate::level::elements::material::Material;
use crate::level::elements::tank::Tank;
use crate::level::elements::wall::Wall;
use crate::level::elements::wall_shape::WallShape;
use crate::level::{Game, Level, TankModel};

const FORMAT_1: &str = include_str!("../../../tests/formats/level-1.toml");
const FORMAT_2: &str = include_str!("../../../tests/formats/level-2.toml");
const ROOM: &str = include_str!("../../../tests/formats/level-2-blind-spot.toml");
const HEIST: &str = include_str!("../../../tests/formats/level-2-heist.toml");
const ARENA: &str = include_str!("../../../tests/formats/level-2-tanks.toml");

#[test]
fn each_sample_opens_with_no_warning_and_saves_unchanged() {
    for sample in [FORMAT_1, FORMAT_2, ARENA, ROOM, HEIST] {
        assert_eq!(parse(sample).warnings, []);
        assert_eq!(edited(sample, |_| {}), sample);
    }
}

#[test]
fn the_keys_of_format_2_are_read() {
    let level = parse(FORMAT_2).level;
    assert_eq!(level.game, Game::Lockdown);
    let corner = vec![xy(1.0, 3.0), xy(3.0, 3.0), xy(3.0, 5.0)];
    assert_eq!(level.walls[3].shape, WallShape::line(corner, 0.2).unwrap());
    let triangle = vec![xy(13.0, 2.0), xy(15.0, 2.0), xy(13.0, 3.0), xy(13.0, 2.0)];
    assert_eq!(
        level.walls[4].shape,
        WallShape::line(triangle, 0.25).unwrap()
    );
    let solution = CameraSolution {
        at: xy(0.0, 7.0),
        facing: deg(15.0),
        phase: Some(0.5),
        range: Some(4.0),
    };
    assert_eq!((level.budget, level.cameras[1].cost()), (90, 55));
    assert_eq!(level.cameras[1].solution, Some(solution));
    assert_eq!(level.setting.surface, Surface::Marble);
    assert_eq!(level.setting.palette, Palette::Jade);
    let [rug, paving] = [0, 1].map(|index| level.props[index].shown);
    assert_eq!((rug.kind, rug.turn), (PropKind::Rug, deg(15.0)));
    assert_eq!((rug.hue, paving.surface), (Hue::Red, Surface::Parquet));

    let arena = parse(ARENA).level;
    assert_eq!(arena.game, Game::Tanks);
    assert_eq!(arena.reserves, [TankModel::Heavy, TankModel::Scout]);
    assert_eq!(arena.tanks[0].at, xy(17.0, 3.0));
    assert_eq!(arena.tanks[0].model, TankModel::Gunner);
    assert_eq!(arena.tanks[1].model, TankModel::Scout);
    assert_eq!([arena.tanks[0].wave, arena.tanks[1].wave], [1, 2]);
    let materials: Vec<Material> = arena.walls.iter().map(|wall| wall.material).collect();
    assert_eq!(
        materials,
        [Material::Brick, Material::Steel, Material::Bush]
    );
}

#[test]
fn a_bush_stops_only_sight_and_glass_only_bodies() {
    let arena = parse(ARENA).level;
    let museum = parse(FORMAT_2).level;
    let stops_at = |level: &Level, at| {
        let covers = |wall: &&Wall| hits(&wall.pieces()[0], &Shape::dot(at));
        let material = level.walls.iter().find(covers).unwrap().material;
        (material.blocks_sight(), material.blocks_bodies())
    };
    assert_eq!(stops_at(&arena, xy(7.0, 9.0)), (true, false));
    assert_eq!(stops_at(&museum, xy(4.5, 5.0)), (false, true));
}

#[test]
fn a_mount_means_lockdown_unless_a_game_is_named() {
    assert_eq!(parse(FORMAT_1).level.game, Game::Lockdown);
    assert_eq!(parse(&level_text(1, "")).level.game, Game::Heist);
    let heist = FORMAT_2.replace("\"lockdown\"", "\"heist\"");
    assert_eq!(parse(&heist).level.game, Game::Heist);
}

#[test]
fn saving_raises_the_format_only_for_something_new() {
    let needing_2: [fn(&mut Level); 7] = [
        |level| level.game = Game::Heist,
        // With no mount left, only `game` can say that it is a puzzle.
        |level| level.cameras.truncate(1),
        |level| level.walls[0].material = Material::Brick,
        |level| level.walls[0].shape = parse(FORMAT_2).level.walls[4].shape.clone(),
        |level| level.cameras[1].solution = Some(CameraSolution::default()),
        |level| level.tanks.push(Tank::default()),
        |level| level.reserves.push(TankModel::Heavy),
    ];
    for edit in needing_2 {
        let saved = edited(FORMAT_1, edit);
        assert!(saved.contains("\nformat = 2\n"), "{saved}");
        let mut warnings = warnings(&saved);
        warnings.retain(|warning| !warning.contains("it is only for"));
        assert!(warnings.is_empty(), "{warnings:?}");
    }
    let saved = edited(FORMAT_1, |level| level.walls[1].material = Material::Glass);
    assert!(saved.contains("\nformat = 1\n"));
    assert!(edited(&level_text(2, ""), |level| level.name.push('!')).starts_with("format = 2\n"));
}

#[test]
fn a_new_key_in_an_old_file_is_read_with_one_warning() {
    for sample in [FORMAT_2, ARENA] {
        let old = sample.replace("format = 2", "format = 1");
        assert_eq!(parse(&old).level, parse(sample).level);
        let warning = "line 3: `game` belongs to level format 2; write `format = 2`";
        assert_eq!(warnings(&old), [warning]);
        assert_eq!(edited(&old, |_| {}), sample);
    }
}

#[test]
fn a_bad_new_key_in_an_old_file_is_ignored_and_stays_so_after_saving() {
    let camera = "[[camera]]\nat = [1, 1]\nrange = 1\nfacing = 0\nfov = 9";
    let wall = "[[wall]]\nrect = [1, 1, 1, 1]";
    for (table, key) in [
        ("", "game = 'chess'"),
        ("", "tank = 5"),
        ("", "[[tank]]\nlitres = 40"),
        ("", "reserves = ['scout', 'cash']"),
        (wall, "material = 'wood'"),
        (wall, "thickness = 0.3"),
        (wall, "line = [[1, 1], [2, 2]]"),
        (camera, "solution = 'turn it'"),
    ] {
        let text = level_text(1, &format!("{table}\n{key}"));
        assert_eq!(parse(&text).level, parse(&level_text(1, table)).level);
        assert!(warnings(&text).concat().contains("` is ignored: "), "{key}");
        assert_eq!(edited(&text, |_| {}), text);
        let line = parse(FORMAT_2).level.walls[3].shape.clone();
        assert!(edited(&text, |level| level.walls.push(Wall::new(line))).contains(key));
    }
    let only_shape = level_text(1, "[[wall]]\nline = [[1, 1]]");
    assert!(error(&only_shape).contains("at least two different points"));
}

#[test]
fn a_newer_format_is_refused() {
    assert_eq!(
        error(&level_text(3, "")),
        "line 1: this is level format 3, but this release reads formats 1 to 2; \
         it needs a newer conewatch"
    );
}

#[test]
fn an_arena_that_does_not_name_its_game_is_told_so() {
    let unnamed = ARENA.replace("game = \"tanks\"", "");
    assert_eq!(
        error(&unnamed),
        "line 9: `tank` is for an arena, but the level names no game; \
         add `game = \"tanks\"` above the first [table]"
    );
    let only_reserves = unnamed.split("[[tank]]").next().unwrap();
    assert!(error(only_reserves).starts_with("line 7: `reserves` is for an arena"));
    let mistyped = ARENA
        .replace("format = 2", "format = 1")
        .replace("\"tanks\"", "'tank'");
    assert!(error(&mistyped).starts_with("line 3: unknown game `tank`"));
}

#[test]
fn what_the_game_does_not_use_is_warned_of() {
    let walls = "[[wall]]\nrect = [1, 1, 1, 1]\n".repeat(100);
    let reason = "is ignored: it is only for `game = \"tanks\"";
    assert_eq!(
        warnings(&level_text(
            2,
            &format!("reserves = ['scout']\n{walls}[[tank]]\nat = [3, 3]")
        )),
        [
            format!("line 5: `reserves` {reason}`"),
            format!("line 206: `tank` {reason} or \"blind-spot\"`")
        ]
    );
    let arena = FORMAT_2.replace("\"lockdown\"", "'tanks'");
    assert_eq!(
        parse(&arena).level.unused_keys(),
        ["loot", "camera", "guard", "room"]
    );
    // The budget and a camera's three keys for it are warned of too.
    assert_eq!(warnings(&arena).len(), 8);
}

#[test]
fn a_rooms_cover_is_a_percentage_and_needs_format_2() {
    let room = |cover| format!("[[room]]\nrect = [0, 0, 2, 2]\ncover = {cover}");
    assert_eq!(parse(&level_text(2, &room(95))).level.rooms[0].cover, 95.0);
    assert!(error(&level_text(2, &room(101))).contains("must be from 0 to 100"));
    assert!(warnings(&level_text(1, &room(95)))[0].contains("`cover` belongs to level format 2"));
    let plain = level_text(1, "[[room]]\nrect = [0, 0, 2, 2]");
    assert!(edited(&plain, |level| level.rooms[0].cover = 50.0).starts_with("format = 2"));
}

#[test]
fn a_stray_value_holds_the_format_down_only_while_it_is_there() {
    let source = parse(&level_text(
        1,
        "[[wall]]\nrect = [1, 1, 1, 1]\nmaterial = 'wood'",
    ));
    let mut level = source.level.clone();
    assert_eq!(source.format_obstacle(&level), None);
    level.game = Game::Lockdown;
    assert_eq!(source.format_obstacle(&level).unwrap().line, 8);
    level.walls.clear();
    assert_eq!(source.format_obstacle(&level), None);
    assert!(source.text_for(&level).starts_with("format = 2"));
}

#[test]
fn rocks_keep_to_their_paths_and_orbits() {
    let level = parse(ROOM).level;
    let [drifting, orbiting] = &level.rocks[..] else {
        panic!("{:?}", level.rocks);
    };
    for (rock, time, expected) in [
        (drifting, 0.0, xy(4.0, 3.0)),
        (drifting, 12.0, xy(18.0, 3.0)),
        (drifting, 22.0, xy(5.0, 3.0)),
        (orbiting, 4.0, xy(1.0, 2.0)),
        (orbiting, 16.0, xy(3.0, 2.0)),
    ] {
        assert!(rock.position_at(time).distance(expected) < 1e-9, "{time}");
    }
}

#[test]
fn a_room_keeps_its_plan_and_its_gadgets_through_an_edit() {
    let saved = edited(ROOM, |level| level.mission.charges = 3);
    assert_eq!(saved, ROOM.replace("charges = 1", "charges = 3"));
    let mission = parse(&saved).level.mission;
    assert_eq!((mission.echoes, mission.plan.len()), (2, 5));
}

#[test]
fn a_rock_or_a_step_that_cannot_be_meant_is_refused_with_the_reason() {
    for (rest, reason) in [
        ("[[rock]]\nradius = 1", "`path`"),
        ("[[rock]]\nradius = 1\norbit = [1, 1]", "`at`"),
        (
            "[[rock]]\nradius = 1\nat = [1, 1]\npath = [[2, 2]]",
            "keep one",
        ),
        (
            "[[rock]]\nradius = 1\nat = [1, 1]\norbit = [2, 2]\nperiod = 0",
            "too short",
        ),
        ("plan = [{ wait = 1, by = 2 }]", "needs a `go`"),
        ("charges = 1.5", "a whole number"),
        ("plan = [{ go = [1, 1], wait = 2 }]", "just one of"),
    ] {
        let refusal = error(&level_text(2, &format!("game = 'blind-spot'\n{rest}")));
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn what_cannot_work_in_a_room_gets_a_warning() {
    for (rest, words) in [
        (
            "echoes = 2",
            "`echoes` is ignored: it is only for `game = \"blind-spot\"`",
        ),
        (
            "[[drum]]\nat = [1, 1]",
            "`drum` is ignored: it is only for `game = \"blind-spot\"`",
        ),
        (
            "game = 'blind-spot'\nplan = [{ tether = 7 }]",
            "no such camera",
        ),
        (
            "game = 'blind-spot'\n[[tank]]\nat = [1, 1]\nchassis = 'great'",
            "nothing can wreck",
        ),
    ] {
        let warnings = warnings(&level_text(2, rest));
        assert!(
            warnings.len() == 1 && warnings[0].contains(words),
            "{warnings:?}"
        );
    }
}
