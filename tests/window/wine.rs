//! The Windows archive's two programs, under Wine.

use crate::desktop::{Desktop, PROGRAM};
use crate::keyboards::{KEY_CTRL, KEY_W, KEY_Y, drag_out_of_the_window, with_level};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FOLDER: &str = concat!(
    "dist/conewatch-",
    env!("CARGO_PKG_VERSION"),
    "-windows-x86_64"
);
const FOR_TYPING: &str = "conewatch.com";
const FOR_CLICKING: &str = "conewatch.exe";

/// Its server does not outlive the test, nor so the display.
struct Wine {
    prefix: PathBuf,
}

impl Wine {
    fn on(desktop: &Desktop) -> Self {
        let prefix = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine");
        let wine = Self { prefix };
        let library = wine
            .prefix
            .join("drive_c/windows/system32/bcryptprimitives.dll");
        if !library.exists() {
            succeed(wine.command(desktop, "wineboot").arg("--init"));
            let source = Path::new(ROOT).join("tests/window/process_prng.c");
            let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
            succeed(compiler.arg("-shared").arg(source).arg("-o").arg(library));
        }
        wine
    }

    fn command(&self, desktop: &Desktop, program: &str) -> Command {
        let mut command = desktop.command(program);
        command
            .current_dir(desktop.file(""))
            .env("WINEPREFIX", &self.prefix)
            .env("WINEDEBUG", "-all")
            .env("WINEDLLOVERRIDES", "mscoree,mshtml=;winemenubuilder.exe=d");
        command
    }

    fn game(&self, desktop: &Desktop, name: &str) -> Command {
        let mut command = self.command(desktop, "wine");
        command.arg(program(name));
        command
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for flag in ["--kill", "--wait"] {
            let _ = Command::new("wineserver")
                .arg(flag)
                .env("WINEPREFIX", &self.prefix)
                .status();
        }
    }
}

fn program(name: &str) -> PathBuf {
    let path = Path::new(ROOT).join(FOLDER).join(name);
    assert!(path.exists(), "run `tools/package windows` first");
    path
}

#[track_caller]
fn succeed(command: &mut Command) -> Output {
    let output = command.output().expect("Wine and MinGW-w64 are installed");
    assert!(output.status.success(), "{command:?}: {output:?}");
    output
}

#[test]
#[ignore = "needs Wine and the Windows archive"]
fn both_programs_answer_in_a_terminal_and_only_one_opens_a_console() {
    const WINDOWS: u8 = 2;
    const CONSOLE: u8 = 3;
    let desktop = Desktop::new();
    let wine = Wine::on(&desktop);
    let questions = desktop.file("questions.txt");
    fs::write(
        &questions,
        "circle 0 0 1 vs circle 1 0 1\ncircle 0 0 1 vs circle 5 0 1\n",
    )
    .unwrap();
    let on_linux = succeed(Command::new(PROGRAM).arg("hit").arg(questions));
    for (name, subsystem) in [(FOR_TYPING, CONSOLE), (FOR_CLICKING, WINDOWS)] {
        let answers = succeed(wine.game(&desktop, name).args(["hit", "questions.txt"]));
        assert_eq!(answers.stdout, on_linux.stdout, "{name}");

        let bytes = fs::read(program(name)).unwrap();
        let header = usize::from(u16::from_le_bytes([bytes[60], bytes[61]]));
        assert_eq!(bytes[header + 92], subsystem, "{name}");
        let icon = include_bytes!("../../assets/icon/32.png");
        assert!(bytes.windows(icon.len()).any(|part| part == icon), "{name}");
    }
}

#[test]
#[ignore = "needs Wine and the Windows archive"]
fn a_reader_that_stops_early_is_no_error() {
    let desktop = Desktop::new();
    let wine = Wine::on(&desktop);
    let questions = "circle 0 0 1 vs circle 1 0 1\n".repeat(100_000);
    fs::write(desktop.file("questions.txt"), questions).unwrap();
    let mut hit = wine.game(&desktop, FOR_TYPING);
    hit.args(["hit", "questions.txt"]);
    let mut running = hit.stdout(Stdio::piped()).spawn().unwrap();
    running.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    assert!(running.wait().unwrap().success());
}

#[test]
#[ignore = "needs Wine and the Windows archive"]
fn recordings_are_those_of_linux_byte_for_byte() {
    let desktop = Desktop::new();
    let wine = Wine::on(&desktop);
    for (scene, file, options) in [
        (
            "blind-spot/friendly-fire",
            "room.gif",
            "--from 3 --seconds 0.5 --size 480x270",
        ),
        ("tanks", "tanks.png", "--from 4 --size 640x360"),
        ("asteroids", "asteroids.replay", "--seconds 10"),
    ] {
        let arguments = format!("record {scene} --seed 1 -o {file} {options}");
        let mut on_linux = Command::new(PROGRAM);
        succeed(
            on_linux
                .args(arguments.split(' '))
                .current_dir(desktop.file("")),
        );
        let expected = fs::read(desktop.file(file)).unwrap();
        fs::remove_file(desktop.file(file)).unwrap();
        succeed(wine.game(&desktop, FOR_TYPING).args(arguments.split(' ')));
        assert!(
            fs::read(desktop.file(file)).unwrap() == expected,
            "{file} differs"
        );
    }
}

#[test]
#[ignore = "needs Wine and the Windows archive"]
fn the_window_plays_on_a_german_layout() {
    let mut desktop = with_level("de");
    let wine = Wine::on(&desktop);
    desktop.start_with(wine.game(&desktop, FOR_CLICKING), &["play", "level.toml"]);
    desktop.xdotool("windowfocus --sync WINDOW sleep 1");
    assert!(!drag_out_of_the_window(&mut desktop).contains("at 10 5 "));
    desktop.xdotool(&format!(
        "keydown {KEY_CTRL} sleep .2 key {KEY_Y} sleep .2 keyup {KEY_CTRL}"
    ));
    assert!(desktop.wait_for("cone ").contains("at 10 5 "));

    for size in ["1500x900", "1280x720"] {
        desktop.keys("F11 sleep 3");
        assert_eq!(desktop.window_size(), size);
    }
    desktop.keys("r");
    desktop.xdotool(&format!("keydown {KEY_W}"));
    assert!(desktop.wait_for("outcome ").contains("unseen: true"));
}
