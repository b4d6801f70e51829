use super::levels::{room, survey, wall};
use crate::survey::plan;

fn plan_of(parts: &[&str]) -> String {
    let level = room(parts);
    plan(&level, &survey(&level))
}

#[test]
fn a_name_stays_text() {
    let plan = plan_of(&["name = \"<b>R&D</b>\""]);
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
