//! Runs the commands in the README and the manual.

use crate::{conewatch, finish, repository};
use std::fs;

/// Splits a command at its spaces, but not within quotes.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split(" #").next().unwrap().split('\'').enumerate();
    parts
        .flat_map(|(place, part)| {
            if place % 2 == 1 {
                vec![part]
            } else {
                part.split_whitespace().collect()
            }
        })
        .collect()
}

/// A `console` block holds `$ conewatch ...` commands, each followed by what it prints. A block
/// whose fence names a file is first saved under that name. A command that opens a window must get
/// as far as finding that there is no display.
#[test]
#[cfg(target_os = "linux")]
fn every_example_does_what_the_page_says() {
    let pages = fs::read_dir(repository("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([repository("README.md")]);
    let mut commands = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let (folder, text) = (
            tempfile::tempdir().unwrap(),
            fs::read_to_string(&page).unwrap(),
        );
        for (fence, body) in text
            .split("```")
            .skip(1)
            .step_by(2)
            .filter_map(|block| block.split_once('\n'))
        {
            if let Some((_, name)) = fence.split_once(' ') {
                fs::write(folder.path().join(name), body).unwrap();
            }
            for (line, printed) in body
                .split("$ conewatch")
                .skip(1)
                .filter(|_| fence == "console")
                .filter_map(|example| example.split_once('\n'))
            {
                let ran = finish(conewatch(folder.path()).args(words(line)));
                if !ran.error.contains("no display") {
                    assert_eq!(ran.done(), printed, "{}: conewatch{line}", page.display());
                }
                commands += 1;
            }
        }
    }
    assert!(commands >= 12, "only {commands} examples were found");
}
