//! Text in other scripts, and larger text. Each run is told which folders hold fonts, which only
//! Linux allows.

#![cfg(target_os = "linux")]

use crate::program::{conewatch, finish, repository, run_line};
use std::fs;

const NO_FONTS: &str = "none";
const DEJAVU: &str = "/usr/share/fonts/truetype/dejavu";
const DROID: &str = "/usr/share/fonts/truetype/droid";
/// What follows it is drawn from the left, as it is typed.
const LEFT_TO_RIGHT: char = '\u{202D}';

struct Recorded {
    picture: Vec<u8>,
    warnings: String,
}

fn record(font_folder: &str, target: &str, options: &[&str]) -> Recorded {
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("fonts.conf");
    let listing = format!("<fontconfig><dir>{font_folder}</dir></fontconfig>");
    fs::write(&config, listing).unwrap();
    let mut command = conewatch(folder.path());
    command.env("FONTCONFIG_FILE", config);
    command.args(["record", target, "-o", "a.png", "--size", "480x270"]);
    let ran = finish(command.args(options));
    let warnings = ran.error.clone();
    ran.done();
    Recorded {
        picture: fs::read(folder.path().join("a.png")).unwrap(),
        warnings,
    }
}

/// The picture of a caption that raises no warning.
fn captioned(font_folder: &str, caption: &str) -> Vec<u8> {
    let recorded = record(font_folder, "lab/cones", &["--caption", caption]);
    assert_eq!(recorded.warnings, "");
    recorded.picture
}

#[test]
fn a_caption_that_no_font_has_is_recorded_with_one_warning() {
    let warnings = record(NO_FONTS, "lab/cones", &["--caption", "死角 死角"]).warnings;
    assert_eq!(
        warnings,
        "conewatch: warning: no installed font has 死 (U+6B7B), 角 (U+89D2), so a box is drawn \
         instead; install one that does, such as Noto Sans CJK\n"
    );
}

#[test]
fn a_level_name_that_no_font_has_is_warned_of() {
    let folder = tempfile::tempdir().unwrap();
    let level = folder.path().join("level.toml");
    let room = fs::read_to_string(repository("tests/formats/level-2-blind-spot.toml")).unwrap();
    fs::write(&level, format!("name = \"ห้อง\"\n{room}")).unwrap();
    let warnings = record(NO_FONTS, level.to_str().unwrap(), &[]).warnings;
    assert_eq!(warnings.matches("Noto Sans Thai").count(), 1, "{warnings}");
}

#[test]
fn common_emoji_need_no_installed_font() {
    assert!(captioned(NO_FONTS, "🐈") != captioned(NO_FONTS, "💎"));
}

#[test]
#[ignore = "needs fonts-droid-fallback"]
fn japanese_is_drawn() {
    assert!(captioned(DROID, "死角を探す") != captioned(DROID, "角死を探す"));
}

#[test]
#[ignore = "needs fonts-dejavu-core"]
fn arabic_is_joined_and_runs_from_the_right() {
    let last_to_first = format!("{LEFT_TO_RIGHT}12 \u{FEE1}\u{FEFC}\u{FEB3}");
    let typed = captioned(DEJAVU, "سلام 12");
    assert!(typed == captioned(DEJAVU, &last_to_first));
    assert!(typed != captioned(DEJAVU, "مالس 12"));
}

#[test]
#[ignore = "needs fonts-dejavu-core"]
fn hebrew_runs_from_the_right_within_english() {
    let as_seen = format!("{LEFT_TO_RIGHT}Say בא now");
    assert!(captioned(DEJAVU, "Say אב now") == captioned(DEJAVU, &as_seen));
}

#[test]
fn text_size_changes_the_picture_within_its_limits() {
    let at_size = |factor| record(NO_FONTS, "lab/cones", &["--text-size", factor]).picture;
    let usual = record(NO_FONTS, "lab/cones", &[]).picture;
    assert!(at_size("1") == usual);
    assert!(at_size("1.5") != usual);

    let folder = tempfile::tempdir().unwrap();
    for factor in ["0.9", "1.51", "-1", "nan", "big"] {
        let line = format!("record tanks -o a.png --text-size {factor}");
        run_line(folder.path(), &line).fails(2, &["--text-size", "limit of 1.5"]);
    }
}
