//! The list of all scenes, and what joins a game to the survey.

use crate::games::asteroids::Asteroids;
use crate::games::heist::Heist;
use crate::games::lockdown::{Lockdown, PUZZLES};
use crate::games::sandbox::Sandbox;
use crate::games::tanks::{ARENA_COUNT, Tanks, arena_name};
use crate::lab;
use crate::level::Source;
use crate::scene::Scene;
use crate::text::{nearest, quoted};
use anyhow::{Result, anyhow, ensure};
use std::sync::{Arc, LazyLock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Stealth,
    Tanks,
    Asteroids,
    Lockdown,
    Sandbox,
    Lab,
}

impl Group {
    pub const ALL: [Self; 6] = [
        Self::Stealth,
        Self::Tanks,
        Self::Asteroids,
        Self::Lockdown,
        Self::Sandbox,
        Self::Lab,
    ];

    /// Its name on the command line, its title, and what it is.
    pub fn words(self) -> [&'static str; 3] {
        match self {
            Self::Stealth => ["stealth", "Stealth", "Slip past cameras and guards"],
            Self::Tanks => ["tanks", "Tanks", "Hunt, and be hunted, by sight"],
            Self::Asteroids => ["asteroids", "Asteroids", "Rocks, raiders and a radar"],
            Self::Lockdown => ["lockdown", "Lockdown", "Aim cameras to keep a thief out"],
            Self::Sandbox => ["sandbox", "Sandbox", "Everything at once, all draggable"],
            Self::Lab => ["lab", "Lab", "How each collision test works"],
        }
    }

    pub fn entries(self) -> impl Iterator<Item = &'static Entry> {
        CATALOGUE.iter().filter(move |entry| entry.group == self)
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Heist,
    Puzzle(usize),
    Arena(usize),
    Asteroids,
    Sandbox,
    Exhibit(fn() -> Box<dyn Scene>),
}

pub struct Entry {
    /// Bests are kept under this name, so it must never change.
    pub name: String,
    pub title: String,
    pub group: Group,
    /// Its level file, if it has one.
    pub text: &'static str,
    kind: Kind,
}

macro_rules! levels {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../assets/levels/", $name, ".toml")))),*] };
}

const HEISTS: [(&str, &str); 8] = levels!(
    "lobby",
    "storeroom",
    "gallery",
    "jewel-room",
    "colonnade",
    "night-watch",
    "clockworks",
    "vault"
);

pub static CATALOGUE: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry = |group: Group, name: &str, title: &str, text, kind| {
        let name = if name.is_empty() {
            group.words()[0].to_owned()
        } else {
            format!("{}/{name}", group.words()[0])
        };
        Entry {
            name,
            title: title.to_owned(),
            group,
            text,
            kind,
        }
    };
    let level = |group, name, text: &'static str, kind| {
        entry(
            group,
            name,
            &Source::parse(text.as_bytes())
                .map(|source| source.level.name)
                .unwrap_or_default(),
            text,
            kind,
        )
    };
    let mut all: Vec<Entry> = HEISTS
        .iter()
        .map(|(name, text)| level(Group::Stealth, *name, text, Kind::Heist))
        .collect();
    all.extend((0..ARENA_COUNT).map(|arena| {
        entry(
            Group::Tanks,
            &(arena + 1).to_string(),
            arena_name(arena),
            "",
            Kind::Arena(arena),
        )
    }));
    all.push(entry(
        Group::Asteroids,
        "",
        "Asteroids",
        "",
        Kind::Asteroids,
    ));
    all.extend(PUZZLES.iter().enumerate().map(|(place, puzzle)| {
        level(
            Group::Lockdown,
            puzzle.name,
            puzzle.text,
            Kind::Puzzle(place),
        )
    }));
    all.push(entry(Group::Sandbox, "", "Sandbox", "", Kind::Sandbox));
    all.extend(lab::EXHIBITS.iter().map(|exhibit| {
        entry(
            Group::Lab,
            exhibit.name,
            exhibit.title,
            "",
            Kind::Exhibit(exhibit.open),
        )
    }));
    all
});

impl Entry {
    /// By its full name, or a group's first by the group's name.
    pub fn find(name: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|entry| {
            entry.name.eq_ignore_ascii_case(name)
                || entry.group.words()[0].eq_ignore_ascii_case(name)
        })
    }

    /// The error for a name that is neither a scene nor a file.
    pub fn unknown(name: &str) -> anyhow::Error {
        let names = Group::ALL
            .iter()
            .map(|group| group.words()[0])
            .chain(CATALOGUE.iter().map(|entry| entry.name.as_str()));
        let meant = nearest(name, names)
            .map(|meant| format!(" did you mean `{meant}`?"))
            .unwrap_or_default();
        anyhow!("`{name}` is neither a scene nor a file;{meant} `conewatch list` shows the scenes")
    }

    /// Its level file, or an error saying that there is none to `verb`.
    pub fn level_to(&self, verb: &str) -> Result<&'static str> {
        ensure!(
            !self.text.is_empty(),
            "`{}` has no level to {verb}; the stealth and lockdown scenes do",
            self.name
        );
        Ok(self.text)
    }

    pub fn next(&self) -> Option<&'static Self> {
        self.group
            .entries()
            .skip_while(|entry| entry.name != self.name)
            .nth(1)
    }

    pub fn setup(&self, seed: u64) -> SceneSetup {
        SceneSetup {
            name: self.name.clone(),
            seed,
            text: self.text.to_owned(),
        }
    }
}

/// All that it takes to set a scene up again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneSetup {
    pub name: String,
    pub seed: u64,
    /// A level or, for the cones exhibit, a scenario.
    pub text: String,
}

impl SceneSetup {
    const LEVEL: &str = "level";

    pub fn level(text: String) -> Self {
        Self {
            name: Self::LEVEL.to_owned(),
            seed: 0,
            text,
        }
    }

    pub fn scenario(text: String) -> Self {
        Self {
            name: "lab/cones".to_owned(),
            seed: 0,
            text,
        }
    }

    pub fn entry(&self) -> Option<&'static Entry> {
        Entry::find(&self.name)
    }

    /// Which game it is.
    pub fn group(&self) -> Option<Group> {
        if self.name == Self::LEVEL {
            Some(Group::Stealth)
        } else {
            self.entry().map(|entry| entry.group)
        }
    }

    /// Whether its text is a level that the editor can open.
    pub fn has_level(&self) -> bool {
        matches!(self.kind(), Some(Kind::Heist | Kind::Puzzle(_)))
    }

    fn kind(&self) -> Option<Kind> {
        if self.name == Self::LEVEL {
            Some(Kind::Heist)
        } else {
            self.entry().map(|entry| entry.kind)
        }
    }

    pub fn build(&self) -> Result<Box<dyn Scene>> {
        let level = || Source::parse(self.text.as_bytes()).map(|source| Arc::new(source.level));
        Ok(
            match self
                .kind()
                .ok_or_else(|| anyhow!("there is no scene {}", quoted(&self.name)))?
            {
                Kind::Heist => Box::new(Heist::new(level()?)),
                Kind::Puzzle(place) => Box::new(Lockdown::new(level()?, PUZZLES[place].solution)),
                Kind::Arena(arena) => Box::new(Tanks::new(self.seed, arena)),
                Kind::Asteroids => Box::new(Asteroids::new(self.seed)),
                Kind::Sandbox => Box::new(Sandbox::new(self.seed)),
                Kind::Exhibit(open) if self.text.is_empty() => open(),
                Kind::Exhibit(_) => lab::open_scenario(&self.text)?,
            },
        )
    }
}

#[cfg(test)]
mod tests;
