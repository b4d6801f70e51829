use super::*;
use crate::geometry::{deg, xy};
use crate::text::Encoding;

const COMMENTED: &str = r#"# My museum
format = 1
name = "Musée"   # working title
size = [40.0, 24]
start = [2, 2]
exit = [38, 22]
loot = [
  [20, 12], # the vase
  [30, 5],  # the mask
]
author = "me"

# By the door
[[camera]]
fov = 60      # wide enough
at = [11,8]
range = 1.2e1
facing = 0
colour = "grey"

[[wall]]
polygon = [[0.1, 5], [0.3, 9], [4, 5]]  # clockwise

# At the back
[[camera]]
at = [30, 20]
range = 5
facing = 270
fov = 45
"#;

fn parse(text: &str) -> Result<Source, Problem> {
    Source::parse(text.as_bytes())
}

fn edited(text: &str, edit: impl FnOnce(&mut Level)) -> String {
    let source = parse(text).unwrap();
    let mut level = source.level.clone();
    edit(&mut level);
    let saved = source.text_for(&level);
    assert_eq!(parse(&saved).unwrap().level, level, "{saved}");
    saved
}

#[test]
fn saving_changes_only_the_edited_values() {
    assert_eq!(edited(COMMENTED, |_| {}), COMMENTED);
    let saved = edited(COMMENTED, |level| {
        level.cameras[0].lens.fov = deg(72.5);
        level.cameras[0].at.y = 9.0;
        level.loot[1].x = 31.0;
    });
    assert_eq!(
        saved,
        COMMENTED
            .replace("fov = 60 ", "fov = 72.5 ")
            .replace("[11,8]", "[11,9]")
            .replace("[30, 5]", "[31, 5]")
    );
}

#[test]
fn a_deleted_camera_takes_only_its_own_comments() {
    let saved = edited(COMMENTED, |level| drop(level.cameras.drain(..1)));
    assert!(
        !saved.contains("By the door")
            && saved.contains("# At the back\n[[camera]]\nat = [30, 20]"),
        "{saved}"
    );
}

#[test]
fn a_heading_above_a_deleted_camera_is_kept() {
    let headed = COMMENTED.replace("# By the door", "# --- Cameras ---\n\n# By the door");
    for deleted in [1, 2] {
        assert!(
            edited(&headed, |level| drop(level.cameras.drain(..deleted)))
                .contains("# --- Cameras ---")
        );
    }
}

#[test]
fn new_things_are_written_with_short_numbers() {
    let saved = edited(COMMENTED, |level| {
        level.cameras.push(Camera {
            at: xy(0.3, 1.0),
            lens: Lens::fixed(7.0, 45.0, 30.0),
            mount: None,
            solution: None,
            origin: Origin(None),
        });
        level
            .guards
            .push(Guard::walking(vec![xy(1.0, 1.0), xy(5.5, 1.0)]));
        level.walls.push(Wall {
            shape: Shape::disc(xy(3.0, 3.0), 1.0),
            glass: true,
            line: None,
            material: Material::Solid,
            style: Style::Wall,
            origin: Origin(None),
        });
        level.loot.push(xy(1.0, 2.0));
        level.thief.speed = 3.0;
    });
    assert!(
        saved.contains("[[camera]]\nat = [0.3, 1]\nrange = 7\nfacing = 45\nfov = 30\n"),
        "{saved}"
    );
    assert!(saved.contains("# the vase") && saved.contains("colour = \"grey\""));
}

#[test]
fn inline_tables_are_read_and_kept() {
    let text = "format = 1\nsize = [9, 9]\nstart = [1, 1]\nexit = [8, 8]\nwall = [{ rect = [0.1, 2, 0.2, 4] }]\n";
    assert_eq!(
        edited(text, |level| level.walls[0].glass = true),
        text.replace("4] }", "4] , glass = true }")
    );
}

#[test]
fn files_as_people_type_them_give_the_same_level() {
    let clean = parse(COMMENTED).unwrap().level;
    let typed = COMMENTED
        .replace(" = ", "\u{A0}=\u{3000}\t")
        .replace("0.1", ".1")
        .replace("[2, 2]", "[+2, 2.]")
        .replace('\n', "\r\n");
    for encoding in [
        Encoding::Utf8,
        Encoding::Utf8WithMark,
        Encoding::Utf16Little,
        Encoding::Utf16Big,
    ] {
        assert_eq!(
            Source::parse(&encoding.encode(typed.trim_end()))
                .unwrap()
                .level,
            clean
        );
        let windows = encoding.encode(&COMMENTED.replace('\n', "\r\n"));
        assert_eq!(Source::parse(&windows).unwrap().bytes_for(&clean), windows);
    }
}

#[test]
fn problems_name_the_line_and_the_mend() {
    let problem = |from, to| parse(&COMMENTED.replace(from, to)).unwrap_err().to_string();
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
    assert!(problem("format = 1", "format = 3").contains("format 3"));
    let warnings = parse(&format!("{COMMENTED}swep = 30\n")).unwrap().warnings;
    assert_eq!(
        warnings.last().unwrap().to_string(),
        "line 30: unknown key `swep` in this camera is ignored; did you mean `sweep`?"
    );
}

#[test]
fn a_guard_walks_pauses_and_turns() {
    let patrol = Patrol::of(&Guard::walking(vec![xy(0.0, 0.0), xy(4.0, 0.0)]));
    assert_eq!(patrol.period(), 7.0);
    assert_eq!(patrol.pose(8.0), (xy(2.0, 0.0), deg(0.0)));
    assert_eq!(patrol.pose(4.5).0, xy(2.0, 0.0));
    assert_eq!(patrol.pose(4.5).1.wrapped(), deg(180.0));
}
