//! Runs the commands in the README and the manual.
//!
//! A `console` block holds `$ conewatch ...` commands, each followed by what it prints. A block
//! whose fence names a file is first saved under that name. A command that opens a window must get
//! as far as finding that there is no display, which only Linux can be told.

#![cfg(target_os = "linux")]

use crate::program::{repository, run};
use std::fs;
use std::path::{Path, PathBuf};

fn pages() -> Vec<PathBuf> {
    let mut pages = vec![repository("README.md")];
    for entry in fs::read_dir(repository("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    pages
}

/// Splits a command at its spaces, but not within quotes, and drops any comment.
fn words(line: &str) -> Vec<&str> {
    let command = line.split(" #").next().unwrap();
    let mut words = Vec::new();
    for (index, part) in command.split('\'').enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            words.push(part);
        } else {
            words.extend(part.split_whitespace());
        }
    }
    words
}

/// Returns how many commands it ran.
fn run_examples(page: &Path) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let text = fs::read_to_string(page).unwrap();
    let mut commands = 0;
    for block in text.split("```").skip(1).step_by(2) {
        let Some((fence, body)) = block.split_once('\n') else {
            continue;
        };
        if let Some((_, file_name)) = fence.split_once(' ') {
            fs::write(folder.path().join(file_name), body).unwrap();
        }
        if fence != "console" {
            continue;
        }
        for example in body.split("$ conewatch").skip(1) {
            let (line, printed) = example.split_once('\n').unwrap();
            let ran = run(folder.path(), &words(line));
            if !ran.error.contains("no display") {
                assert_eq!(ran.done(), printed, "{}: conewatch{line}", page.display());
            }
            commands += 1;
        }
    }
    commands
}

#[test]
fn every_example_does_what_the_page_says() {
    let mut commands = 0;
    for page in pages() {
        commands += run_examples(&page);
    }
    assert!(commands >= 12, "only {commands} examples were found");
}
