//! Valid files with seeded damage: an answer or an error, never a panic or a hang.

use crate::program::{repository, run_line};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::fs;

/// What a byte may be replaced with. The first few suit a digit.
const REPLACEMENTS: [&str; 16] = [
    "0", "-", "1e9", "1e-300", "999", ".", ",", " ", "\n", "[", "]", "\"", "#", "°", "nan", "e",
];
const DIGIT_REPLACEMENTS: usize = 5;

fn damaged(sample: &[u8], rng: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    // Half the damage falls on digits, where it is likeliest to get past the parser.
    let on_digit: bool = rng.random();
    let mut index = rng.random_range(0..sample.len());
    while on_digit && !sample[index].is_ascii_digit() {
        index = rng.random_range(0..sample.len());
    }
    let before = &sample[..index];
    let after = &sample[index + 1..];
    match rng.random_range(0..8) {
        0 => [before, &[rng.random()], after].concat(),
        1 => before.to_vec(),
        _ => {
            let choices = if on_digit {
                DIGIT_REPLACEMENTS
            } else {
                REPLACEMENTS.len()
            };
            let replacement = REPLACEMENTS[rng.random_range(0..choices)];
            [before, replacement.as_bytes(), after].concat()
        }
    }
}

fn run_on_mutants(sample: &str, command: &str, rounds: u32) {
    let folder = tempfile::tempdir().unwrap();
    let sample = fs::read(repository(sample)).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut answered = 0;
    for _ in 0..rounds {
        let mutant = damaged(&sample, &mut rng);
        fs::write(folder.path().join("mutant.toml"), &mutant).unwrap();
        let ran = run_line(folder.path(), &format!("{command} mutant.toml"));
        if ran.status == Some(0) {
            answered += 1;
            continue;
        }
        let names_a_line = ran.status == Some(2) && ran.error.contains("line");
        let text = String::from_utf8_lossy(&mutant);
        assert!(names_a_line, "{}\n{text}", ran.error);
    }
    assert!(
        (1..rounds).contains(&answered),
        "some should be answered, and some refused"
    );
}

#[test]
fn see_files() {
    run_on_mutants("tests/cases/see-three-cameras.txt", "see --explain", 200);
}

#[test]
fn hit_files() {
    run_on_mutants("tests/cases/hit-edges.txt", "hit --explain", 300);
}

#[test]
fn level_files() {
    run_on_mutants("tests/formats/level-1.toml", "check --svg plan.svg", 120);
}

#[test]
fn level_files_of_format_2() {
    run_on_mutants("tests/formats/level-2.toml", "check --svg plan.svg", 80);
}

#[test]
fn puzzles_and_arenas_that_are_played() {
    let record = "record -o x.png --size 160x90 --from 1";
    run_on_mutants("tests/formats/level-2.toml", record, 30);
    run_on_mutants("tests/formats/level-2-tanks.toml", record, 60);
}
