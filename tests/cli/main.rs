//! The commands that need no display, run as a script would run them.

mod check;
mod docs;
mod ffmpeg;
mod mutations;
mod questions;
mod record;

use assert_cmd::Command;
use std::path::{Path, PathBuf};

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

struct Ran {
    status: Option<i32>,
    out: String,
    error: String,
}

/// The program with no display, working and keeping its settings in `folder`.
fn conewatch(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_conewatch"));
    command
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env("CONEWATCH_CONFIG_DIR", folder.join("config"));
    // Only a guard against a hang.
    command.timeout(std::time::Duration::from_secs(300));
    command
}

fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran {
        status: output.status.code(),
        out: text(&output.stdout),
        error: text(&output.stderr),
    }
}

fn run(folder: &Path, arguments: &[&str]) -> Ran {
    finish(conewatch(folder).args(arguments))
}

fn ask(arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    finish(
        conewatch(&repository(""))
            .args(arguments)
            .write_stdin(input),
    )
}

impl Ran {
    #[track_caller]
    fn done(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.error);
        self.out
    }

    #[track_caller]
    fn fails(self, status: i32, saying: &[&str]) {
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.error);
        assert!(
            saying.iter().all(|words| self.error.contains(words)),
            "{saying:?} are not all in: {}",
            self.error
        );
    }
}

#[test]
fn list_names_every_scene_first() {
    let list = ask(&["list"], "").done();
    let names: Vec<&str> = list
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert!(
        [
            "stealth",
            "tanks",
            "asteroids",
            "sandbox",
            "lockdown",
            "lab/cones",
            "lab/swarm"
        ]
        .iter()
        .all(|name| names.contains(name))
    );
    ask(&["play", "tnaks"], "").fails(2, &["did you mean `tanks`"]);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so_in_one_line() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in [&[][..], &["play", "tanks"], &["edit"]] {
        let ran = run(folder.path(), arguments);
        assert_eq!(ran.error.lines().count(), 1);
        ran.fails(2, &["no display"]);
    }
}

#[test]
fn there_are_examples_a_version_and_completions() {
    assert!(ask(&["--help"], "").done().contains("conewatch play tanks"));
    assert_eq!(
        ask(&["--version"], "").done().trim(),
        concat!("conewatch ", env!("CARGO_PKG_VERSION"))
    );
    assert!(
        ask(&["completions", "bash"], "")
            .done()
            .contains("--hitboxes")
    );
}
