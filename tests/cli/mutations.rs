//! Valid files with seeded damage: an answer or an error, never a panic or a hang.

use crate::{repository, run};
use rand::{RngExt, SeedableRng};

const SPLINTERS: [&str; 16] = [
    "0", "-", "1e9", "1e-300", "999", ".", ",", " ", "\n", "[", "]", "\"", "#", "°", "nan", "e",
];

fn mutate(sample: &str, command: &[&str], rounds: u32) {
    let (folder, dice) = (
        tempfile::tempdir().unwrap(),
        &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(5),
    );
    let sample = std::fs::read(repository(sample)).unwrap();
    let answered = (0..rounds).filter(|_| {
        let mut bytes = sample.clone();
        // Half the damage falls on digits, where it is likeliest to get past the parser.
        let on_digit: bool = dice.random();
        let at = std::iter::repeat_with(|| dice.random_range(0..bytes.len()))
            .find(|at| !on_digit || bytes[*at].is_ascii_digit())
            .unwrap();
        match dice.random_range(0..8) {
            0 => bytes[at] = dice.random(),
            1 => bytes.truncate(at),
            _ => drop(bytes.splice(
                at..=at,
                SPLINTERS[dice.random_range(0..if on_digit { 5 } else { 16 })].bytes(),
            )),
        }
        std::fs::write(folder.path().join("mutant.toml"), &bytes).unwrap();
        let ran = run(folder.path(), &[command, &["mutant.toml"]].concat());
        assert!(
            ran.status == Some(0) || (ran.status == Some(2) && ran.error.contains("line")),
            "{}\n{}",
            ran.error,
            String::from_utf8_lossy(&bytes)
        );
        ran.status == Some(0)
    });
    assert!(
        (1..rounds as usize).contains(&answered.count()),
        "some should be answered, and some refused"
    );
}

#[test]
fn see_files() {
    mutate(
        "tests/cases/see-three-cameras.txt",
        &["see", "--explain"],
        200,
    );
}

#[test]
fn hit_files() {
    mutate("tests/cases/hit-edges.txt", &["hit", "--explain"], 300);
}

#[test]
fn level_files() {
    mutate(
        "tests/formats/level-1.toml",
        &["check", "--svg", "plan.svg"],
        120,
    );
}
