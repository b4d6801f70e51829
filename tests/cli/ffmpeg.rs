//! Recording an MP4 with an ffmpeg that misbehaves. A shell script stands in for it.

#![cfg(unix)]

use crate::program::run_line;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

const OLD_VIDEO: &str = "a good video";

/// A recording over an earlier `clip.mp4`.
struct Recording {
    /// Holds the script, and is first on the PATH.
    tools: TempDir,
    videos: TempDir,
    recorder: Child,
}

impl Recording {
    fn start(script: &str) -> Self {
        let tools = tempfile::tempdir().unwrap();
        let ffmpeg = tools.path().join("ffmpeg");
        fs::write(&ffmpeg, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(&ffmpeg, fs::Permissions::from_mode(0o755)).unwrap();
        let usual_path = std::env::var("PATH").unwrap();

        let videos = tempfile::tempdir().unwrap();
        fs::write(videos.path().join("clip.mp4"), OLD_VIDEO).unwrap();
        let recorder = Command::new(env!("CARGO_BIN_EXE_conewatch"))
            .args(["record", "tanks", "-o", "clip.mp4"])
            .args(["--seconds", "0.1", "--size", "320x180"])
            .current_dir(videos.path())
            .env("PATH", format!("{}:{usual_path}", tools.path().display()))
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        Self {
            tools,
            videos,
            recorder,
        }
    }

    /// Checks that it fails, and leaves the old video and no other file.
    #[track_caller]
    fn fails_saying(self, words: &str) {
        let output = self.recorder.wait_with_output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{error}");
        assert!(error.contains(words), "{error}");

        let video = fs::read_to_string(self.videos.path().join("clip.mp4")).unwrap();
        assert_eq!(video, OLD_VIDEO);
        assert_eq!(fs::read_dir(self.videos.path()).unwrap().count(), 1);
    }

    /// Waits for the script to put its process id beside itself.
    fn ffmpeg_id(&mut self) -> String {
        let path: PathBuf = self.tools.path().join("ffmpeg.id");
        loop {
            let id = fs::read_to_string(&path).unwrap_or_default();
            if id.ends_with('\n') {
                return id.trim().to_owned();
            }
            assert_eq!(self.recorder.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

/// Says whether there was such a process. Signal 0 only asks that.
fn send_signal(signal: &str, process_id: &str) -> bool {
    let kill = format!("kill -{signal} {process_id}");
    let output = Command::new("sh").args(["-c", &kill]).output().unwrap();
    output.status.success()
}

#[test]
fn an_ffmpeg_that_succeeds_but_writes_nothing_leaves_the_old_video() {
    Recording::start("cat > /dev/null").fails_saying("wrote no video");
}

#[test]
fn an_ffmpeg_that_stops_early_is_quoted() {
    Recording::start("echo 'Unknown encoder' >&2; exit 1").fails_saying("Unknown encoder");
}

#[test]
fn an_interrupt_stops_an_ffmpeg_that_hangs() {
    let mut recording = Recording::start(r#"cat > /dev/null; echo $$ > "$0.id"; exec sleep 120"#);
    let ffmpeg = recording.ffmpeg_id();
    assert!(send_signal("0", &ffmpeg));

    assert!(send_signal("INT", &recording.recorder.id().to_string()));
    recording.fails_saying("interrupted");
    assert!(!send_signal("0", &ffmpeg));
}

#[test]
fn a_draft_is_cleared_away_once_its_writer_has_been_killed() {
    let mut recording = Recording::start(r#"cat > /dev/null; echo $$ > "$0.id"; exec sleep 120"#);
    let ffmpeg = recording.ffmpeg_id();
    let folder = recording.videos.path();
    let files_after_another_export = || {
        run_line(folder, "record tanks -o still.png --size 64x36").done();
        fs::read_dir(folder).unwrap().count()
    };
    // The old video, the picture, and the drafts with and without sound.
    assert_eq!(files_after_another_export(), 4);

    recording.recorder.kill().unwrap();
    recording.recorder.wait().unwrap();
    assert!(send_signal("KILL", &ffmpeg));
    assert_eq!(files_after_another_export(), 2);
}
