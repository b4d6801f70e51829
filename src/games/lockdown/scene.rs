//! Lockdown as a scene.

use super::controls::MOST_UNDO_BYTES;
use super::game::{Lockdown, PAR_SECONDS, Stage};
use super::pilot::solution_script;
use crate::frame::Frame;
use crate::input::Input;
use crate::level::Level;
use crate::scene::{Medal, Outcome, Scene, SearchJob, StateHasher, script_input};

impl Scene for Lockdown {
    fn step(&mut self, input: &Input) {
        self.play(input);
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.world);
        hasher.add(&self.cameras);
        hasher.add(&self.last_try().is_some());
        hasher.add(&self.is_secured());
    }

    fn frame(&self) -> Frame {
        self.show()
    }

    fn is_eventful(&self) -> bool {
        self.last_try()
            .is_some_and(|last_try| last_try.is_just_caught())
    }

    fn pilot(&mut self) -> Input {
        let script = solution_script(&self.level.cameras);
        script_input(&script, self.world.tick, &self.show())
    }

    fn memory_bytes(&self) -> usize {
        self.world.memory_bytes() + size_of_val(&self.cameras.all[..]) + MOST_UNDO_BYTES
    }

    fn pending_search(&self) -> Option<u32> {
        self.route.pending_search(self.controls.revision())
    }

    fn search_job(&self) -> Option<SearchJob> {
        Some(SearchJob {
            serial: self.pending_search()?,
            level: self.level_as_set(),
        })
    }

    fn seal_job(&self) -> Option<Level> {
        let is_planning = matches!(self.stage, Stage::Planning);
        (is_planning && self.cameras.advice.awaits_answer()).then(|| self.level_as_set())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_secured().then_some(Outcome::Secured)
    }

    fn medals(&self) -> Vec<Medal> {
        if !self.is_secured() {
            return Vec::new();
        }
        let mut medals = vec![Medal::Secured];
        if self.cameras.advice.was_given {
            return medals;
        }
        if self.controls.moves <= self.par_moves() {
            medals.push(Medal::FewDrags);
        }
        if self.seconds <= PAR_SECONDS {
            medals.push(Medal::WithinAMinute);
        }
        medals
    }
}
