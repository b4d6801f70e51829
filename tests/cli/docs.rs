//! Runs the commands in the README and the manual, and follows their links.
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

/// `[label](target)`, or a picture.
struct Link {
    label: String,
    target: String,
}

fn links_within_repository(page: &Path) -> Vec<Link> {
    let text = fs::read_to_string(page).unwrap();
    let mut links = Vec::new();
    for prose in text.split("```").step_by(2) {
        for (middle, _) in prose.match_indices("](") {
            let (_, label) = prose[..middle].rsplit_once('[').unwrap();
            let (target, _) = prose[middle + 2..].split_once(')').unwrap();
            if !target.contains("://") {
                links.push(Link {
                    label: label.to_owned(),
                    target: target.to_owned(),
                });
            }
        }
    }
    links
}

/// What a link calls a heading, after its `#`.
fn anchor_of(heading: &str) -> String {
    let mut anchor = heading.trim_start_matches('#').trim().to_lowercase();
    anchor.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
    anchor.replace(' ', "-")
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let text = fs::read_to_string(page).unwrap();
    let mut headings = text.lines().filter(|line| line.starts_with('#'));
    headings.any(|heading| anchor_of(heading) == anchor)
}

/// Whether a source file defines the last part of each `Type::name` in a link's label.
fn defines_what_is_named(source: &Path, label: &str) -> bool {
    let text = fs::read_to_string(source).unwrap();
    let words: Vec<&str> = text
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .collect();
    for code in label.split('`').skip(1).step_by(2) {
        let name = code.rsplit("::").next().unwrap();
        let is_file_name = code.contains(['.', '/']);
        let keywords = ["fn", "struct", "enum", "trait", "const", "static", "type"];
        let defines_it = |pair: &[&str]| keywords.contains(&pair[0]) && pair[1] == name;
        if !is_file_name && !words.windows(2).any(defines_it) {
            return false;
        }
    }
    true
}

fn leads_somewhere(page: &Path, link: &Link) -> bool {
    let (file, anchor) = link.target.split_once('#').unwrap_or((&link.target, ""));
    let path = if file.is_empty() {
        page.to_owned()
    } else {
        page.parent().unwrap().join(file)
    };
    if !path.exists() {
        return false;
    }
    let is_source = path.extension().is_some_and(|extension| extension == "rs");
    if is_source && link.label.starts_with('`') {
        return defines_what_is_named(&path, &link.label);
    }
    anchor.is_empty() || has_heading(&path, anchor)
}

#[test]
fn every_link_leads_to_the_file_heading_or_code_that_it_names() {
    let mut count = 0;
    let mut broken = Vec::new();
    for page in pages() {
        for link in links_within_repository(&page) {
            if !leads_somewhere(&page, &link) {
                let Link { label, target } = link;
                broken.push(format!("{}: [{label}]({target})", page.display()));
            }
            count += 1;
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
    assert!(count >= 50, "only {count} links were found");
}
