use super::helpers::{assert_refused, import_map, level_of, map, one_tile};
use crate::geometry::xy;

fn things(objects: &str) -> String {
    let walls = one_tile("Walls", 1);
    map(&format!(
        r#"{walls}<objectgroup name="Wall things">{objects}</objectgroup>"#
    ))
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

#[test]
fn named_objects_become_what_they_name_and_not_walls() {
    let imported = import_map(&things(&format!(
        r#"<object name="Start" x="5" y="35"><point/></object>
        <object class="exit" name="Back door" x="30" y="0" width="10" height="10"/>
        <object type="loot" x="15" y="15" width="10" height="10"><ellipse/></object>
        <object name="loot" x="-50" y="0"/>
        <object name="camera" x="20" y="0" rotation="90">{}</object>
        <object name="guard" x="10" y="30"><polyline points="0,0 20,0"/>{}</object>"#,
        property("Sweep", "40"),
        property("hat", "red"),
    )))
    .unwrap();
    let level = imported.source.level;
    assert_eq!(level.walls.len(), 1);
    assert_eq!((level.start, level.exit), (xy(0.5, 0.5), xy(3.5, 3.5)));
    assert_eq!(level.loot, [xy(2.0, 2.0)]);
    let camera = level.cameras[0];
    assert_eq!(camera.at, xy(2.0, 4.0));
    assert_eq!(
        [camera.lens.facing.degrees(), camera.lens.sweep.degrees()],
        [270.0, 40.0]
    );
    assert_eq!(level.guards[0].path, [xy(1.0, 1.0), xy(3.0, 1.0)]);
    let notes = [
        "skipped an object that is off the floor: loot",
        "skipped a guard's property `hat`",
    ];
    assert_eq!(imported.notes, notes);
    assert!(imported.source.text.starts_with("format = 1\n"));
}

#[test]
fn a_guard_walks_the_object_that_it_names() {
    let level = level_of(&things(&format!(
        r#"<object id="7" x="10" y="30"><polygon points="0,0 20,0 20,-10"/></object>
        <object id="8" name="guard" x="10" y="30">{}</object>"#,
        property("path", "7")
    )));
    assert_eq!(
        level.guards[0].path,
        [xy(1.0, 1.0), xy(3.0, 1.0), xy(3.0, 2.0)]
    );
    assert_eq!(level.walls.len(), 1);
}

#[test]
fn a_bad_property_names_its_object() {
    for (value, reason) in [("400", "`fov` is 400"), ("wide", "`fov` needs a number")] {
        let camera = format!(
            r#"<object id="3" name="camera">{}</object>"#,
            property("fov", value)
        );
        assert_refused(
            import_map(&things(&camera)),
            &format!("the camera with id 3: {reason}"),
        );
    }
}

#[test]
fn a_missing_start_or_exit_is_put_where_the_other_can_be_reached() {
    let halved = r#"<object x="0" y="15" width="40" height="2"/>"#;
    let level = level_of(&things(halved));
    assert!(level.start.y < 2.3 && level.exit.y < 2.3);
    assert!(level.start.distance(level.exit) > 2.0);

    let level = level_of(&things(&format!(
        r#"{halved}<object name="exit" x="35" y="5"/>"#
    )));
    assert_eq!(level.exit, xy(3.5, 3.5));
    assert!(level.start.y > 2.5 && (1.4..2.5).contains(&level.start.x));

    let filled = things(r#"<object width="40" height="40"/>"#);
    assert_refused(import_map(&filled), "no room for the thief");
}
