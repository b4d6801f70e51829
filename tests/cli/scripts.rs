//! Recording demo scripts and highlights.

use crate::program::{gif_delays, repository, run, run_line};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

const SCRIPT: &str = r#"format = 1
scene = "sandbox"
seconds = 2
size = "160x90"
cues = [
  { at = 0, caption = "Drag a camera", seconds = 2 },
  { at = 0, camera = 1, to = [12, 8], facing = 135, seconds = 1 },
  { at = 1, speed = 0.5, seconds = 0.4 },
  { at = 1.5, explain = "camera 1", seconds = 1 },
]
"#;

fn folder_with(name: &str, text: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("demos")).unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

/// In hundredths of a second.
fn gif_length(path: &Path) -> u16 {
    gif_delays(&fs::read(path).unwrap()).iter().sum()
}

#[test]
fn a_script_gives_the_same_clip_each_time_and_flags_win_over_it() {
    let folder = folder_with("demo.toml", SCRIPT);
    let folder = folder.path();
    for line in ["a.gif", "b.gif", "c.gif --from 3 --size 64x64"] {
        let ran = run_line(folder, &format!("record demo.toml -o {line}"));
        assert_eq!(ran.error, "");
        ran.done();
    }
    let [first, second, part] = ["a.gif", "b.gif", "c.gif"].map(|name| folder.join(name));
    assert_eq!(gif_length(&first), 340);
    assert!(fs::read(first).unwrap() == fs::read(second).unwrap());
    assert_eq!(gif_length(&part), 40);
    assert_eq!(fs::read(part).unwrap()[6..10], [64, 0, 64, 0]);
}

#[test]
fn what_a_script_plays_is_a_replay_that_verifies_and_can_be_directed() {
    let folder = folder_with("demo.toml", SCRIPT);
    let folder = folder.path();
    run_line(folder, "record demo.toml -o demos/run.replay").done();
    let verdict = run_line(folder, "replay demos/run.replay --verify").done();
    assert!(verdict.contains("all 120 steps match"), "{verdict}");

    let script = "format = 1\nscene = \"run.replay\"\ncues = [{ at = 1, speed = 0.5 }]";
    fs::write(folder.join("demos/slow"), script).unwrap();
    run_line(folder, "record demos/slow -o slow.gif --size 64x36").done();
    assert_eq!(gif_length(&folder.join("slow.gif")), 300);
    run_line(folder, "record demos/slow -o demos/run.replay --seconds 1").fails(2, &["run.replay"]);
}

#[test]
fn a_wrong_script_is_named_with_its_line_and_leaves_no_file() {
    let folder = folder_with("demo.toml", &SCRIPT.replace("camera = 1", "camera = 40"));
    for line in ["record demo.toml -o a.gif", "demo.toml"] {
        run_line(folder.path(), line).fails(2, &["demo.toml, line 7: there is no camera 40"]);
    }
    assert!(!folder.path().join("a.gif").exists());
    run_line(folder.path(), "check demo.toml").fails(2, &["a demo script", "conewatch play"]);
}

#[test]
fn every_shipped_script_plays_with_no_warning() {
    let folder = tempfile::tempdir().unwrap();
    let mut count = 0;
    for entry in fs::read_dir(repository("assets/scripts")).unwrap() {
        let path = entry.unwrap().path();
        let script = path.to_str().unwrap();
        let ran = run(
            folder.path(),
            &["record", script, "-o", "a.png", "--size", "64x36"],
        );
        assert_eq!((ran.status, ran.error.as_str()), (Some(0), ""), "{script}");
        count += 1;
    }
    assert!(count >= 16, "{count}");
}

#[test]
fn a_highlight_is_a_few_seconds_or_says_that_there_is_none() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    run_line(folder, "record tanks -o run.replay --seconds 20").done();
    run_line(
        folder,
        "record run.replay -o a.gif --highlight --size 64x36",
    )
    .done();
    assert!((400..800).contains(&gif_length(&folder.join("a.gif"))));
    run_line(folder, "record tanks -o b.gif --highlight --seconds 0.1").fails(2, &["no highlight"]);
}

const SAMPLE_RATE: usize = 8000;

/// In one channel. It is empty if the video has no sound.
fn samples_of(video: &Path) -> Vec<f32> {
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.args(["-v", "quiet", "-i"]).arg(video);
    ffmpeg.args(format!("-vn -ac 1 -ar {SAMPLE_RATE} -f f32le -").split(' '));
    let bytes = ffmpeg.output().expect("ffmpeg is installed").stdout;
    let (samples, _) = bytes.as_chunks();
    samples.iter().copied().map(f32::from_le_bytes).collect()
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_shot_is_heard_when_it_is_seen_however_time_has_been_bent() {
    let folder = tempfile::tempdir().unwrap();
    let samples_with = |cue: &str, flags: &str| {
        let script = format!(
            "format = 1\nscene = \"tanks\"\nseconds = 2\nsize = \"64x36\"\nfps = 5\n\
             cues = [{{ at = 0, speed = 0.5 }}, {{ at = 1, explain = true, seconds = 1 }}, {cue}]"
        );
        fs::write(folder.path().join("demo.toml"), script).unwrap();
        run_line(folder.path(), &format!("record demo.toml -o a.mp4{flags}")).done();
        samples_of(&folder.path().join("a.mp4"))
    };
    let music = samples_with("", "");
    assert!(music.len().abs_diff(4 * SAMPLE_RATE) < SAMPLE_RATE / 20);
    assert!(music.iter().any(|sample| sample.abs() > 0.01));

    // The first is fired in the very tick that the stop shows.
    for (at, heard_at) in [(0.983, 1.97..2.05), (1.5, 3.49..3.55)] {
        let cue = format!("{{ at = {at}, hold = \"fire\", seconds = 0.1 }}");
        let mut pairs = music.iter().zip(samples_with(&cue, ""));
        let onset = pairs.position(|(a, b)| (a - b).abs() > 0.03).unwrap();
        let seconds = onset as f64 / SAMPLE_RATE as f64;
        assert!(heard_at.contains(&seconds), "{seconds}");
    }
    assert!(samples_with("", " --silent").is_empty());
}
