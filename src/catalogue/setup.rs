//! All that it takes to set a scene up again.

use super::entries::Entry;
use super::group::Group;
use super::levels::built_in_arenas;
use crate::games::asteroids::Asteroids;
use crate::games::blind_spot::BlindSpot;
use crate::games::heist::Heist;
use crate::games::lockdown::Lockdown;
use crate::games::sandbox::Sandbox;
use crate::games::tanks::Tanks;
use crate::lab::{EXHIBITS, open_scenario};
use crate::level::{Game, Level, Source};
use crate::scene::{Medal, Scene};
use crate::text::quoted;
use anyhow::{Result, bail};
use std::sync::Arc;

/// What a level file is called in place of a scene's name. Replays store these.
const HEIST_FILE: &str = "level";
const LOCKDOWN_FILE: &str = "lockdown-level";
const BLIND_SPOT_FILE: &str = "blind-spot-level";
const TANKS_FILE: &str = "tanks-level";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneSetup {
    pub name: String,
    pub seed: u64,
    /// A level or, for the cones exhibit, a scenario.
    pub text: String,
}

impl Entry {
    pub fn setup(&self, seed: u64) -> SceneSetup {
        SceneSetup {
            name: self.name.clone(),
            seed,
            text: self.text.to_owned(),
        }
    }
}

impl SceneSetup {
    /// A level file's text, to be played as `game`.
    pub fn level(game: Game, text: String, seed: u64) -> Self {
        let name = match game {
            Game::Heist => HEIST_FILE,
            Game::Lockdown => LOCKDOWN_FILE,
            Game::Tanks => TANKS_FILE,
            Game::BlindSpot => BLIND_SPOT_FILE,
        };
        Self {
            name: name.to_owned(),
            seed,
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

    /// `None` for a level file.
    pub fn entry(&self) -> Option<&'static Entry> {
        Entry::find(&self.name)
    }

    /// Which game it is. `None` for a scene that this release does not have.
    pub fn group(&self) -> Option<Group> {
        match self.name.as_str() {
            HEIST_FILE => Some(Group::Stealth),
            LOCKDOWN_FILE => Some(Group::Lockdown),
            BLIND_SPOT_FILE => Some(Group::BlindSpot),
            TANKS_FILE => Some(Group::Tanks),
            _ => Some(self.entry()?.group),
        }
    }

    /// Whether its text is a level that the editor can open.
    pub fn has_level(&self) -> bool {
        let has_floor = matches!(
            self.group(),
            Some(Group::BlindSpot | Group::Stealth | Group::Lockdown | Group::Tanks)
        );
        has_floor && !self.text.is_empty()
    }

    /// Those that it offers, easiest first.
    pub fn medals(&self) -> Vec<Medal> {
        let Some(group) = self.group() else {
            return Vec::new();
        };
        let mut medals = group.medals().to_vec();
        if group == Group::BlindSpot
            && let Ok(level) = self.parse_level()
        {
            medals.push(level.mission.challenge.into());
        }
        medals
    }

    pub fn build(&self) -> Result<Box<dyn Scene>> {
        Ok(match (self.group(), self.entry()) {
            (Some(Group::BlindSpot), _) => Box::new(BlindSpot::new(Arc::new(self.parse_level()?))),
            (Some(Group::Stealth), _) => Box::new(Heist::new(Arc::new(self.parse_level()?))),
            (Some(Group::Lockdown), _) => Box::new(Lockdown::new(Arc::new(self.parse_level()?))),
            // A built-in arena leads on to the next, but a file stands alone.
            (Some(Group::Tanks), Some(entry)) => {
                Box::new(Tanks::new(built_in_arenas(), entry.index, self.seed))
            }
            (Some(Group::Tanks), None) => {
                Box::new(Tanks::new([self.parse_level()?].into(), 0, self.seed))
            }
            (Some(Group::Asteroids), _) => Box::new(Asteroids::new(self.seed)),
            (Some(Group::Sandbox), _) => Box::new(Sandbox::new(self.seed)),
            (Some(Group::Lab), Some(entry)) if self.text.is_empty() => {
                (EXHIBITS[entry.index].open)()
            }
            (Some(Group::Lab), _) => open_scenario(&self.text)?,
            (None, _) => bail!("there is no scene {}", quoted(&self.name)),
        })
    }

    fn parse_level(&self) -> Result<Level> {
        Ok(Source::parse(self.text.as_bytes())?.level)
    }
}
