use crate::program::{repository, run_line};
use std::fs;
use tempfile::TempDir;

fn folder_of_inputs() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in ["store.tmx", "photo.jpg"] {
        let source = repository("tests/cases/import").join(name);
        fs::copy(source, folder.path().join(name)).unwrap();
    }
    folder
}

#[test]
fn an_imported_level_passes_check() {
    let folder = folder_of_inputs();
    for input in ["store.tmx", "photo.jpg --width 40"] {
        run_line(
            folder.path(),
            &format!("import {input} -o floor.toml --force"),
        )
        .done();
        let report = run_line(folder.path(), "check floor.toml --json").done();
        let report: serde_json::Value = serde_json::from_str(&report).unwrap();
        assert_eq!(report["route"], "found");
        assert_eq!(report["warnings"], serde_json::json!([]));
    }
    fs::remove_file(folder.path().join("photo.jpg")).unwrap();
    run_line(folder.path(), "check floor.toml").done();
}

#[test]
fn it_says_what_it_wrote_and_what_it_skipped() {
    let folder = folder_of_inputs();
    let ran = run_line(folder.path(), "import store.tmx -o floor.toml");
    assert!(
        ran.error
            .contains("skipped an object in the layer `Things`")
    );
    assert_eq!(ran.done(), "wrote floor.toml: 12 × 7, 7 walls, 1 camera\n");
}

#[test]
fn a_level_is_replaced_only_by_force_and_the_input_never() {
    let folder = folder_of_inputs();
    let path = folder.path().join("floor.toml");
    let line = "import store.tmx -o floor.toml";
    run_line(folder.path(), line).done();
    let imported = fs::read_to_string(&path).unwrap();
    fs::write(&path, "# mine\n").unwrap();

    run_line(folder.path(), line).fails(2, &["floor.toml", "--force"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), "# mine\n");
    run_line(folder.path(), &format!("{line} --force")).done();
    assert_eq!(fs::read_to_string(&path).unwrap(), imported);
    run_line(folder.path(), "import store.tmx -o store.tmx --force").fails(2, &["is the input"]);
}

#[test]
fn a_flag_or_a_command_for_another_kind_of_file_is_refused() {
    let folder = folder_of_inputs();
    for (line, reason) in [
        (
            "import store.tmx -o a.toml --width 9",
            "--width is for pictures",
        ),
        (
            "import photo.jpg -o a.toml --walls x",
            "--walls is for maps",
        ),
        ("import photo.jpg -o a.toml --width -3", "from 1 to 10000"),
        ("import photo.jpg -o a.toml --width nan", "from 1 to 10000"),
        ("check store.tmx", "`conewatch import store.tmx -o LEVEL`"),
    ] {
        run_line(folder.path(), line).fails(2, &[reason]);
    }
    assert!(!folder.path().join("a.toml").exists());
}
