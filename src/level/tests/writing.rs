//! Saving keeps all that was not edited.

use super::sample::{COMMENTED, edited, level_text};
use crate::geometry::{Shape, deg, xy};
use crate::lens::Lens;
use crate::level::elements::material::Material;
use crate::level::elements::wall::Wall;
use crate::level::elements::wall_shape::WallShape;
use crate::level::{Camera, Guard};

#[test]
fn saving_changes_only_the_edited_values() {
    assert_eq!(edited(COMMENTED, |_| {}), COMMENTED);
    let saved = edited(COMMENTED, |level| {
        level.cameras[0].lens.fov = deg(72.5);
        level.cameras[0].typed_at.y = 9.0;
        level.loot[1].x = 31.0;
    });
    let expected = COMMENTED
        .replace("fov = 60 ", "fov = 72.5 ")
        .replace("[11,8]", "[11,9]")
        .replace("[30, 5]", "[31, 5]");
    assert_eq!(saved, expected);
}

#[test]
fn a_deleted_camera_takes_only_its_own_comments() {
    let saved = edited(COMMENTED, |level| {
        level.cameras.remove(0);
    });
    assert!(!saved.contains("By the door"), "{saved}");
    assert!(
        saved.contains("# At the back\n[[camera]]\nat = [30, 20]"),
        "{saved}"
    );
}

#[test]
fn a_heading_above_a_deleted_camera_is_kept() {
    let headed = COMMENTED.replace("# By the door", "# --- Cameras ---\n\n# By the door");
    for deleted in [1, 2] {
        let saved = edited(&headed, |level| {
            level.cameras.drain(..deleted);
        });
        assert!(saved.contains("# --- Cameras ---"), "{saved}");
    }
}

#[test]
fn new_things_are_written_with_short_numbers() {
    let saved = edited(COMMENTED, |level| {
        level.cameras.push(Camera {
            typed_at: xy(0.3, 1.0),
            lens: Lens::fixed(7.0, 45.0, 30.0),
            ..Camera::default()
        });
        level
            .guards
            .push(Guard::walking(vec![xy(1.0, 1.0), xy(5.5, 1.0)]));
        level.walls.push(Wall {
            material: Material::Glass,
            ..Wall::new(WallShape::Filled(Shape::disc(xy(3.0, 3.0), 1.0)))
        });
        level.loot.push(xy(1.0, 2.0));
        level.thief.speed = 3.0;
    });
    for expected in [
        "format = 1\n",
        "[[camera]]\nat = [0.3, 1]\nrange = 7\nfacing = 45\nfov = 30\n",
        "[[guard]]\npath = [[1, 1], [5.5, 1]]\nspeed = 2\npause = 0.5\nrange = 6\nfov = 70\n",
        "[[wall]]\ncircle = [3, 3, 1]\nglass = true\n",
        "[thief]\nspeed = 3\n",
        "# the vase",
        "colour = \"grey\"",
    ] {
        assert!(saved.contains(expected), "{expected} is not in {saved}");
    }
}

#[test]
fn inline_tables_are_read_and_kept() {
    let text = level_text(1, "wall = [{ rect = [0.1, 2, 0.2, 4] }]");
    let saved = edited(&text, |level| level.walls[0].material = Material::Glass);
    assert_eq!(saved, text.replace("4] }", "4], glass = true }"));
}

#[test]
fn a_deleted_inline_table_takes_only_its_own_line() {
    let rows = [
        "  { rect = [1, 1, 1, 1] }, # first\n",
        "  { rect = [2, 2, 1, 1] }, # second\n",
        "  { rect = [3, 3, 1, 1] }, # third\n",
    ];
    let text = level_text(1, &format!("wall = [ # all\n{}]", rows.concat()));
    for (index, row) in rows.into_iter().enumerate() {
        let saved = edited(&text, |level| {
            level.walls.remove(index);
        });
        assert_eq!(saved, text.replace(row, ""));
    }
}

#[test]
fn a_wall_can_go_from_any_material_to_any_other() {
    for written in [
        "",
        "glass = true",
        "material = \"glass\"",
        "material = \"bush\"",
    ] {
        let text = level_text(2, &format!("[[wall]]\nrect = [1, 1, 1, 1]\n{written}"));
        for material in [Material::Solid, Material::Glass, Material::Steel] {
            edited(&text, |level| level.walls[0].material = material);
        }
    }
}
