//! Running the program, and judging what it did.

use assert_cmd::Command;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Only a guard against a hang.
const TIMEOUT: Duration = Duration::from_secs(300);

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub error: String,
}

impl Ran {
    /// Asserts that it succeeded, and gives what it printed.
    #[track_caller]
    pub fn done(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.error);
        self.out
    }

    #[track_caller]
    pub fn fails(self, status: i32, saying: &[&str]) {
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.error);
        for words in saying {
            assert!(
                self.error.contains(words),
                "{words:?} is not in: {}",
                self.error
            );
        }
    }
}

/// The program with no display, working and keeping its settings in `folder`.
pub fn conewatch(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_conewatch"));
    command
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env("CONEWATCH_CONFIG_DIR", folder.join("config"))
        .timeout(TIMEOUT);
    command
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    Ran {
        status: output.status.code(),
        out: String::from_utf8_lossy(&output.stdout).into_owned(),
        error: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

pub fn run(folder: &Path, arguments: &[&str]) -> Ran {
    finish(conewatch(folder).args(arguments))
}

/// Runs arguments that are separated by spaces, and have none of their own.
pub fn run_line(folder: &Path, line: &str) -> Ran {
    finish(conewatch(folder).args(line.split(' ')))
}

/// Runs it in the repository, with this standard input.
pub fn ask(arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    let mut command = conewatch(&repository(""));
    finish(command.args(arguments).write_stdin(input))
}

/// The first word of each line of `conewatch list`.
pub fn scene_names() -> Vec<String> {
    let list = ask(&["list"], "").done();
    let names = list.lines().filter_map(|line| line.split(' ').next());
    names.map(str::to_owned).collect()
}

/// How long each frame of a GIF lasts, in hundredths of a second.
pub fn gif_delays(bytes: &[u8]) -> Vec<u16> {
    let mut gif = gif::DecodeOptions::new().read_info(bytes).unwrap();
    let mut delays = Vec::new();
    while let Some(frame) = gif.read_next_frame().unwrap() {
        delays.push(frame.delay);
    }
    delays
}
