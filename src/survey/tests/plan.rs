use super::levels::{room, survey, wall};
use crate::survey::plan;

fn plan_of(parts: &[&str]) -> String {
    let level = room(parts);
    plan(&level, &survey(&level))
}

#[test]
fn a_name_stays_text() {
    let room = "[[room]]\nname = \"<b>\"\nrect = [0, 0, 4, 4]";
    let plan = plan_of(&["name = \"<b>R&D</b>\"\nunit = \"<b>\"", room]);
    assert!(plan.contains("&lt;b&gt;R&amp;D&lt;/b&gt;"));
    assert!(!plan.contains("<b>"));
}

#[test]
fn a_line_wall_is_one_shape_with_no_strokes_across_its_joints() {
    let plan = plan_of(&[&wall("line = [[6, 2], [12, 2], [8, 4]]\nglass = true")]);
    let is_glass_wall = |line: &&str| line.contains("class=\"glass\"") && !line.contains("<rect");
    let shapes: Vec<&str> = plan.lines().filter(is_glass_wall).collect();
    assert_eq!(shapes.len(), 1);
    assert!(shapes[0].contains("paint-order=\"stroke\""));
    // Two stretches, and the wedge at their corner.
    assert_eq!(shapes[0].matches('Z').count(), 3);
}

#[test]
fn a_bush_has_its_own_look_and_a_place_in_the_legend() {
    let plan = plan_of(&[&wall("circle = [10, 8, 1]\nmaterial = \"bush\"")]);
    assert!(plan.contains("<circle class=\"bush\""));
    assert!(plan.contains(".bush{"));
    assert!(plan.contains(">Bush</text>"));
    assert!(!plan_of(&[]).contains("Bush"));
}

/// In the order in which they are written.
fn words_of(plan: &str) -> String {
    let mut words = Vec::new();
    for line in plan.lines().filter(|line| line.starts_with("<text")) {
        let (_, rest) = line.split_once('>').unwrap();
        words.push(rest.trim_end_matches("</text>"));
    }
    words.join("|")
}

#[test]
fn the_tables_give_each_camera_and_room_in_the_levels_unit() {
    let plan = plan_of(&[
        "unit = \"m\"",
        "[[camera]]\nat = [4, 0]\nfacing = -270\nfov = 360\nrange = 5\nsweep = 40\nperiod = 8",
        "[[room]]\nname = \"Till\"\nrect = [3, 0, 2, 2]\ncover = 100",
        "[[room]]\nname = \"Store\"\nrect = [14, 0, 2, 3]\ncover = 50",
    ]);
    let words = words_of(&plan);
    for expected in [
        "|20 m|",
        "|x, m|",
        "|Camera 1|Till|4|0|90°|360°|5|±20°, 8 s|",
        "|Till: 100.0%|",
        "|Till|2 × 2|100.0%|100%, met|",
        "|Store|2 × 3|0.0%|50%, NOT MET",
    ] {
        assert!(words.contains(expected), "{expected} is not in {words}");
    }
    assert!(plan.contains(r#"width="210mm" height="297mm""#));
}

#[test]
fn a_plan_speaks_of_time_only_if_the_light_changes() {
    let camera = "[[camera]]\nat = [0, 0]\nfacing = 45\nfov = 90\nrange = 4";
    let still = words_of(&plan_of(&["unit = \"m\"", camera, camera]));
    assert!(
        still.contains(" m², ") && still.contains("% is seen.|"),
        "{still}"
    );
    assert!(
        still.contains("|Seen|Seen by two or more|Blind spot"),
        "{still}"
    );

    let sweeping = words_of(&plan_of(&[camera, "sweep = 40"]));
    assert!(sweeping.contains(" square units, "), "{sweeping}");
    assert!(
        sweeping.contains("|Seen at the start|Seen at some time|"),
        "{sweeping}"
    );
}

#[test]
fn a_long_table_runs_on_to_a_whole_page_with_its_headings_again() {
    let camera = "[[camera]]\nat = [4, 0]\nfacing = 90\nfov = 30\nrange = 2";
    let plan = plan_of(&[camera; 50]);
    assert!(plan.contains(r#"height="594mm""#));
    assert_eq!(plan.matches(">Facing<").count(), 2);
    assert!(plan.contains(">Camera 50<"));
}
