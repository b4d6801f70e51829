//! Cutting doorways.

use super::sample::{EMPTY, editing, reopened, stroke, take_up};
use crate::geometry::{DVec2, deg, xy};
use crate::level::Level;
use crate::survey::Obstacles;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

fn level_of(walls: &[&str]) -> String {
    let mut text = EMPTY.to_owned();
    for wall in walls {
        text += &format!("\n[[wall]]\n{wall}\n");
    }
    text
}

#[track_caller]
fn assert_cut(before: &[&str], drag: [[f64; 2]; 2], after: &[&str]) {
    let mut editor = editing(&level_of(before));
    take_up(&mut editor, "Doorway");
    stroke(&mut editor, &drag);
    assert_eq!(editor.edition().text(), level_of(after));
    editor.undo();
    assert_eq!(editor.edition().text(), level_of(before));
}

#[test]
fn a_drag_along_a_wall_gives_both_jambs_and_one_across_it_the_middle() {
    let wall = ["rect = [2, 4, 10, 1]"];
    assert_cut(
        &wall,
        [[4.1, 4.4], [7.4, 4.7]],
        &["rect = [2, 4, 2, 1]", "rect = [7.5, 4, 4.5, 1]"],
    );
    let halves = ["rect = [2, 4, 3, 1]", "rect = [7, 4, 5, 1]"];
    assert_cut(&wall, [[6.0, 2.0], [6.1, 7.0]], &halves);
    assert_cut(&wall, [[6.0, 4.5], [6.0, 4.5]], &halves);
    assert_cut(&wall, [[2.1, 4.5], [2.1, 4.5]], &["rect = [4, 4, 8, 1]"]);
    assert_cut(&wall, [[1.0, 4.5], [13.0, 4.5]], &[]);
}

#[test]
fn a_closed_line_opens_and_an_open_one_parts() {
    assert_cut(
        &["line = [[2, 2], [8, 2], [8, 8], [2, 2]]"],
        [[7.0, 5.0], [9.0, 5.0]],
        &["line = [[8, 6], [8, 8], [2, 2], [8, 2], [8, 4]]"],
    );
    assert_cut(
        &["line = [[2, 2], [8, 2], [8, 8]]\nglass = true"],
        [[3.0, 2.0], [6.0, 2.0]],
        &[
            "line = [[2, 2], [3, 2]]\nglass = true",
            "line = [[6, 2], [8, 2], [8, 8]]\nglass = true",
        ],
    );
}

#[test]
fn walls_back_to_back_are_both_cut_but_one_beyond_or_beside_is_not() {
    assert_cut(
        &[
            "rect = [2, 4, 10, 0.5]",
            "rect = [2, 4.5, 10, 0.5]",
            "rect = [2, 6, 10, 0.5]",
            "rect = [6, 0, 0.5, 4]",
        ],
        [[4.0, 4.2], [9.0, 4.2]],
        &[
            "rect = [2, 4, 2, 0.5]",
            "rect = [2, 4.5, 2, 0.5]",
            "rect = [2, 6, 10, 0.5]",
            "rect = [6, 0, 0.5, 4]",
            "rect = [9, 4, 3, 0.5]",
            "rect = [9, 4.5, 3, 0.5]",
        ],
    );
}

#[test]
fn a_drag_over_bare_floor_cuts_nothing_and_says_so() {
    let mut editor = editing(&level_of(&["rect = [2, 4, 10, 1]"]));
    take_up(&mut editor, "Doorway");
    stroke(&mut editor, &[[3.0, 7.0], [9.0, 8.0]]);
    assert_eq!(editor.revision(), 0);
    assert!(editor.remark.unwrap().contains("no wall"));
}

/// Cuts across a wall through `middle`, and checks that a thief gets through and the rest stands.
fn assert_opens(wall: &str, middle: DVec2, across: DVec2) {
    let mut editor = editing(&level_of(&[wall]));
    let before = Obstacles::of(&Level::clone(editor.level()));
    take_up(&mut editor, "Doorway");
    stroke(
        &mut editor,
        &[(middle - across).into(), (middle + across).into()],
    );
    let after = Obstacles::of(&reopened(&editor));
    assert!(
        !before.can_walk(middle - across, middle + across, 0.4),
        "{wall}"
    );
    assert!(
        after.can_walk(middle - across, middle + across, 0.4),
        "{wall} {middle}"
    );
    for cell in 0..200 * 100 / 7 {
        let at = xy(
            f64::from(cell * 7 % 200) + 0.37,
            f64::from(cell * 7 / 200) + 0.53,
        ) / 10.0;
        let is_far = at.distance(middle) > across.length() + 1.5;
        if before.has_room_for(at, 0.01) || (is_far && after.has_room_for(at, 0.01)) {
            assert!(
                before.has_room_for(at, 0.0) && after.has_room_for(at, 0.0),
                "{wall} {middle} {at}"
            );
        }
    }
}

#[test]
fn any_wall_at_any_slant_can_be_cut() {
    assert_opens("circle = [10, 5, 2]", xy(10.0, 5.0), xy(2.6, 0.0));
    let horseshoe =
        "polygon = [[4, 1], [16, 1], [16, 9], [15, 9], [15, 2], [5, 2], [5, 9], [4, 9]]";
    assert_opens(horseshoe, xy(10.0, 1.5), xy(0.0, 1.0));
    assert_opens(horseshoe, xy(4.5, 6.0), xy(1.5, 0.0));

    let mut rng = Rng::seed_from_u64(19);
    for _ in 0..20 {
        let along = deg(rng.random_range(0.0..360.0)).direction();
        let place = |x: f64, y: f64| (xy(10.0, 5.0) + along.rotate(xy(x, y))).to_array();
        let half = rng.random_range(0.1..0.7);
        let slab = [
            place(-4.0, -half),
            place(4.0, -half),
            place(4.0, half),
            place(-4.0, half),
        ];
        let middle = place(rng.random_range(-2.0..2.0), 0.0).into();
        assert_opens(&format!("polygon = {slab:?}"), middle, along.perp() * 1.3);
        assert_opens(
            &format!("line = {:?}", [place(-4.0, 0.0), place(4.0, 0.0)]),
            middle,
            along.perp(),
        );
    }
}
