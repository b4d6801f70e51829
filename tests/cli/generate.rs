use crate::program::run_line;
use std::fs;

#[test]
fn a_generated_level_passes_check() {
    let folder = tempfile::tempdir().unwrap();
    for game in ["heist", "blind-spot"] {
        let line = format!("generate {game} --seed 7 --difficulty 2 -o floor.toml");
        assert_eq!(run_line(folder.path(), &line).done(), "wrote floor.toml\n");
        let report = run_line(folder.path(), "check floor.toml --json").done();
        let report: serde_json::Value = serde_json::from_str(&report).unwrap();
        assert_eq!(report["route"], "found");
        assert_eq!(report["warnings"], serde_json::json!([]));
    }
}

#[test]
fn a_file_that_somebody_has_changed_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("floor.toml");
    let line = "generate heist --difficulty 1 -o floor.toml";
    run_line(folder.path(), line).done();
    let generated = fs::read_to_string(&path).unwrap();
    let changed = format!("{generated}# mine\n");
    fs::write(&path, &changed).unwrap();

    run_line(folder.path(), line).fails(2, &["floor.toml", "--force"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), changed);
    run_line(folder.path(), &format!("{line} --force")).done();
    assert_eq!(fs::read_to_string(&path).unwrap(), generated);
}

#[test]
fn a_wrong_game_or_difficulty_is_a_usage_error() {
    let folder = tempfile::tempdir().unwrap();
    run_line(folder.path(), "generate tanks -o a.toml").fails(2, &["heist", "blind-spot"]);
    run_line(folder.path(), "generate heist --difficulty 11 -o a.toml").fails(2, &["1..=10"]);
    assert!(!folder.path().join("a.toml").exists());
}
