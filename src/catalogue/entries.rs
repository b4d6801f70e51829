//! Every built-in scene, by name.

use super::group::Group;
use super::levels::{ARENAS, HEISTS, LevelFile, PUZZLES, ROOMS};
use crate::lab::EXHIBITS;
use crate::text::nearest;
use anyhow::{Result, anyhow, ensure};
use std::sync::LazyLock;

pub struct Entry {
    /// Bests are kept under this name, so it must never change.
    pub name: String,
    pub title: String,
    pub group: Group,
    /// Its place in its group, from 0.
    pub(super) index: usize,
    /// Its level file. It is empty for a scene that has none.
    pub text: &'static str,
}

pub static CATALOGUE: LazyLock<Vec<Entry>> =
    LazyLock::new(|| Group::ALL.into_iter().flat_map(entries_of).collect());

fn entries_of(group: Group) -> Vec<Entry> {
    let files = match group {
        Group::BlindSpot => ROOMS,
        Group::Stealth => HEISTS,
        Group::Tanks => ARENAS,
        Group::Lockdown => PUZZLES,
        Group::Lab => return exhibit_entries(),
        Group::Asteroids | Group::Sandbox => {
            return vec![Entry {
                name: group.name().to_owned(),
                title: group.title().to_owned(),
                group,
                index: 0,
                text: "",
            }];
        }
    };
    let entry = |(index, file)| level_entry(group, index, file);
    files.iter().enumerate().map(entry).collect()
}

fn level_entry(group: Group, index: usize, file: &LevelFile) -> Entry {
    let name = match group {
        Group::Tanks => format!("{}/{}", group.name(), index + 1),
        _ => format!("{}/{}", group.name(), file.name),
    };
    Entry {
        name,
        title: file.level().name,
        group,
        index,
        text: file.text,
    }
}

fn exhibit_entries() -> Vec<Entry> {
    let mut entries = Vec::new();
    for (index, exhibit) in EXHIBITS.iter().enumerate() {
        entries.push(Entry {
            name: format!("{}/{}", Group::Lab.name(), exhibit.name),
            title: exhibit.title.to_owned(),
            group: Group::Lab,
            index,
            text: "",
        });
    }
    entries
}

impl Group {
    pub fn entries(self) -> impl Iterator<Item = &'static Entry> {
        CATALOGUE.iter().filter(move |entry| entry.group == self)
    }
}

impl Entry {
    /// By its full name, or a group's first by the group's name.
    pub fn find(name: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|entry| {
            entry.name.eq_ignore_ascii_case(name) || entry.group.name().eq_ignore_ascii_case(name)
        })
    }

    /// The error for a name that is neither a scene nor a file.
    pub fn unknown(name: &str) -> anyhow::Error {
        let groups = Group::ALL.iter().map(|group| group.name());
        let scenes = CATALOGUE.iter().map(|entry| entry.name.as_str());
        let suggestion = match nearest(name, groups.chain(scenes)) {
            Some(meant) => format!(" did you mean `{meant}`?"),
            None => String::new(),
        };
        anyhow!(
            "`{name}` is neither a scene nor a file;{suggestion} `conewatch list` shows the scenes"
        )
    }

    /// Its level file, or an error saying that it has none.
    pub fn level_to_edit(&self) -> Result<&'static str> {
        ensure!(
            !self.text.is_empty(),
            "`{}` has no level to edit; the blind-spot, stealth, tanks and lockdown scenes do",
            self.name
        );
        Ok(self.text)
    }

    /// Its level file, or an error that names the scenes which have a thief to search for.
    pub fn level_to_check(&self) -> Result<&'static str> {
        ensure!(
            !self.text.is_empty(),
            "`{}` has no level to check; the blind-spot, stealth and lockdown scenes do",
            self.name
        );
        Ok(self.text)
    }

    /// The one after it in its group.
    pub fn next(&self) -> Option<&'static Self> {
        self.group.entries().nth(self.index + 1)
    }
}
