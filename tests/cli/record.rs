//! Making clips.

use crate::program::{conewatch, finish, gif_delays, run, run_line, scene_names};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

fn count_files(folder: &TempDir) -> usize {
    fs::read_dir(folder.path()).unwrap().count()
}

#[test]
fn fifteen_seconds_of_each_game_last_exactly_that_and_are_under_eight_megabytes() {
    let folder = tempfile::tempdir().unwrap();
    for game in ["stealth/vault", "tanks/5", "asteroids"] {
        run(folder.path(), &["record", game, "-o", "clip.gif"]).done();
        let bytes = fs::read(folder.path().join("clip.gif")).unwrap();
        let gif = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
        assert_eq!([gif.width(), gif.height()], [800, 450]);
        assert_eq!(gif_delays(&bytes), [4; 375]);
        println!("{game}: {} bytes", bytes.len());
        assert!(bytes.len() < 8_000_000);
    }
}

fn short_gif(options: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let line = "record tanks -o a.gif --from 2 --seconds 0.4 --size 320x180";
    finish(conewatch(folder.path()).args(line.split(' ')).args(options)).done();
    fs::read(folder.path().join("a.gif")).unwrap()
}

#[test]
fn the_same_arguments_give_the_same_file_and_each_option_another() {
    let plain = short_gif(&[]);
    assert!(short_gif(&[]) == plain);
    let options = [
        &["--hitboxes"][..],
        &["--caption", "-'$(x)' <b>"],
        &["--keys"],
        &["--pointer"],
        &["--bare"],
        &["--seed", "2"],
        &["--fps", "30"],
    ];
    for option in options {
        assert!(short_gif(option) != plain, "{option:?}");
    }
}

fn picture(scene: &str, seconds: u32) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let line = format!("record {scene} -o a.png --from {seconds} --size 480x270");
    run_line(folder.path(), &line).done();
    fs::read(folder.path().join("a.png")).unwrap()
}

#[test]
fn every_exhibit_has_a_demonstration_that_moves() {
    let mut exhibits = scene_names();
    exhibits.retain(|name| name.starts_with("lab/"));
    assert!(exhibits.len() >= 10);
    for name in exhibits {
        let first = picture(&name, 0);
        assert!(first.starts_with(b"\x89PNG"), "{name}");
        assert!(first != picture(&name, 5), "{name}");
    }
}

#[test]
fn a_refused_or_failed_export_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let refusals = [
        ("a.gif --fps 51", "50 frames a second"),
        ("a.gif --size 90000x90000", "limit"),
        ("a.gif --seconds 1e9", "limit"),
        ("a.gif --seconds nan", "number of seconds"),
        ("a.webm", ".gif, .mp4, .png or .replay"),
        ("a.replay --from 1", "takes no --from"),
        ("no/such/folder.gif", "cannot write"),
    ];
    for (arguments, reason) in refusals {
        run_line(folder.path(), &format!("record tanks -o {arguments}")).fails(2, &[reason]);
    }
    let mut without_ffmpeg = conewatch(folder.path());
    without_ffmpeg
        .args(["record", "tanks", "-o", "a.mp4"])
        .env("PATH", "");
    finish(&mut without_ffmpeg).fails(2, &["ffmpeg", "Install it"]);
    assert_eq!(count_files(&folder), 0);
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_mp4_lasts_as_long_as_was_asked() {
    let folder = tempfile::tempdir().unwrap();
    let mut record = conewatch(folder.path());
    record.args("record asteroids --seconds 2 --size 320x180".split(' '));
    finish(record.arg("--output=-my clip.mp4")).done();

    let probe = Command::new("ffprobe")
        .args("-v error -show_entries format=duration -of csv=p=0".split(' '))
        .arg(folder.path().join("-my clip.mp4"))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8(probe.stdout).unwrap().trim(), "2.000000");
}

#[test]
#[cfg(unix)]
fn an_interrupted_export_leaves_the_old_file_and_no_other() {
    for output in ["a.gif", "a.replay"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(output);
        fs::write(&path, "old").unwrap();
        let mut recorder = Command::new(env!("CARGO_BIN_EXE_conewatch"))
            .args(["record", "sandbox", "-o", output, "--seconds", "3000"])
            .current_dir(folder.path())
            .spawn()
            .unwrap();
        // The second file is the draft.
        while count_files(&folder) < 2 && recorder.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        let kill = format!("kill -INT {}", recorder.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();

        assert_eq!(recorder.wait().unwrap().code(), Some(2));
        assert_eq!(count_files(&folder), 1);
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }
}
