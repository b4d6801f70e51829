use crate::{ask, conewatch, finish, repository, run};
use std::fs;

fn files_in(folder: &tempfile::TempDir) -> usize {
    fs::read_dir(folder.path()).unwrap().count()
}

#[test]
fn fifteen_seconds_of_each_game_last_exactly_that_and_are_under_five_megabytes() {
    let folder = tempfile::tempdir().unwrap();
    for game in ["stealth/vault", "tanks/6", "asteroids"] {
        run(folder.path(), &["record", game, "-o", "clip.gif"]).done();
        let bytes = fs::read(folder.path().join("clip.gif")).unwrap();
        let mut gif = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
        assert_eq!((gif.width(), gif.height()), (800, 450));
        let delays: Vec<u16> =
            std::iter::from_fn(|| gif.read_next_frame().unwrap().map(|frame| frame.delay))
                .collect();
        assert_eq!(delays, [4; 375]);
        println!("{game}: {} bytes", bytes.len());
        assert!(bytes.len() < 5_000_000);
    }
}

#[test]
fn the_same_arguments_give_the_same_file_and_each_option_another() {
    let folder = tempfile::tempdir().unwrap();
    let record = |options: &[&str]| {
        run(
            folder.path(),
            &[
                &[
                    "record",
                    "tanks",
                    "-o",
                    "a.gif",
                    "--from",
                    "2",
                    "--seconds",
                    "0.4",
                    "--size",
                    "320x180",
                ],
                options,
            ]
            .concat(),
        )
        .done();
        fs::read(folder.path().join("a.gif")).unwrap()
    };
    let plain = record(&[]);
    assert!(record(&[]) == plain);
    for option in [
        &["--hitboxes"][..],
        &["--caption", "-'$(x)' <b>"],
        &["--keys"],
        &["--pointer"],
        &["--bare"],
        &["--seed", "2"],
        &["--fps", "30"],
    ] {
        assert!(record(option) != plain, "{option:?}");
    }
}

#[test]
fn every_exhibit_has_a_demonstration_that_moves() {
    let folder = tempfile::tempdir().unwrap();
    for name in ask(&["list"], "")
        .done()
        .lines()
        .filter_map(|line| line.split(' ').next())
        .filter(|name| name.starts_with("lab/"))
    {
        let [early, late] = ["0", "5"].map(|from| {
            run(
                folder.path(),
                &[
                    "record", name, "-o", "a.png", "--from", from, "--size", "480x270",
                ],
            )
            .done();
            fs::read(folder.path().join("a.png")).unwrap()
        });
        assert!(early != late && early.starts_with(b"\x89PNG"), "{name}");
    }
}

#[test]
fn a_refused_or_failed_export_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let record = |arguments: &[&str]| {
        run(
            folder.path(),
            &[&["record", "tanks", "-o"], arguments].concat(),
        )
    };
    record(&["a.gif", "--fps", "51"]).fails(2, &["50 frames a second"]);
    record(&["a.gif", "--size", "90000x90000"]).fails(2, &["limit"]);
    record(&["a.gif", "--seconds", "1e9"]).fails(2, &["limit"]);
    record(&["a.gif", "--seconds", "nan"]).fails(2, &["number of seconds"]);
    record(&["a.webm"]).fails(2, &[".gif, .mp4, .png or .replay"]);
    record(&["no/such/folder.gif"]).fails(2, &["cannot write"]);
    finish(
        conewatch(folder.path())
            .args(["record", "tanks", "-o", "a.mp4"])
            .env("PATH", ""),
    )
    .fails(2, &["ffmpeg", "Install it"]);
    assert_eq!(files_in(&folder), 0);
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_mp4_lasts_as_long_as_was_asked() {
    let folder = tempfile::tempdir().unwrap();
    run(
        folder.path(),
        &[
            "record",
            "asteroids",
            "--output=-my clip.mp4",
            "--seconds",
            "2",
            "--size",
            "320x180",
        ],
    )
    .done();
    let probe = std::process::Command::new("ffprobe")
        .args([
            "-v",
            "error",
            "-show_entries",
            "format=duration",
            "-of",
            "csv=p=0",
        ])
        .arg(folder.path().join("-my clip.mp4"))
        .output();
    assert_eq!(
        String::from_utf8(probe.unwrap().stdout).unwrap().trim(),
        "2.000000"
    );
}

#[test]
#[cfg(unix)]
fn an_interrupted_export_leaves_the_old_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.gif"), "old").unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_conewatch"));
    let mut recorder = command
        .args(["record", "tanks", "-o", "a.gif", "--seconds", "3000"])
        .current_dir(folder.path())
        .spawn()
        .unwrap();
    while files_in(&folder) < 2 && recorder.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", recorder.id())])
        .status()
        .unwrap();
    assert_eq!(recorder.wait().unwrap().code(), Some(2));
    assert_eq!(
        (
            files_in(&folder),
            fs::read(folder.path().join("a.gif")).unwrap()
        ),
        (1, b"old".to_vec())
    );
}

#[test]
fn a_replay_verifies_and_a_cut_one_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    run(
        folder.path(),
        &["record", "sandbox", "-o", "a.replay", "--seconds", "5"],
    )
    .done();
    assert_eq!(
        run(folder.path(), &["replay", "a.replay", "--verify"]).done(),
        "a.replay: all 300 steps match\n"
    );
    let bytes = fs::read(folder.path().join("a.replay")).unwrap();
    fs::write(folder.path().join("cut.replay"), &bytes[..bytes.len() / 2]).unwrap();
    run(folder.path(), &["replay", "cut.replay", "--verify"]).fails(2, &["cut.replay", "cut off"]);
}

#[test]
fn replays_of_format_one_export_whole_under_any_rules() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["replay-1.replay", "replay-1-other-rules.replay"] {
        let path = repository("tests/formats").join(name);
        run(
            folder.path(),
            &[
                "record",
                path.to_str().unwrap(),
                "-o",
                "a.gif",
                "--size",
                "160x90",
            ],
        )
        .done();
        let mut gif = gif::DecodeOptions::new()
            .read_info(fs::File::open(folder.path().join("a.gif")).unwrap())
            .unwrap();
        assert_eq!(
            std::iter::from_fn(|| gif.read_next_frame().unwrap().map(drop)).count(),
            100
        );
    }
    ask(
        &[
            "replay",
            "tests/formats/replay-1-other-rules.replay",
            "--verify",
        ],
        "",
    )
    .fails(1, &["rules version 0"]);
}
