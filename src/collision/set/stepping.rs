//! A set's step: move, find the overlaps, then say what began and ended.

use super::body_set::BodySet;
use super::report::{BodyOverlap, BodyStrike};
use crate::collision::body::{Body, Layers};
use crate::collision::events::Event;
use crate::collision::overlaps::sensing_proxy;
use crate::collision::step::StepBodies;

impl BodySet {
    /// Moves every body for `seconds`, which must be finite, resolving impacts in the order that
    /// they happen. Then finds the overlaps and the events.
    ///
    /// Solids that start overlapping are first pushed apart, though never through a third. Sectors
    /// and outlines have no impacts, and are only pushed apart.
    pub fn step(&mut self, seconds: f64) {
        self.advance(seconds);
        self.sense();
    }

    /// The last step's impacts, in the order that they happened.
    pub fn strikes(&self) -> &[BodyStrike] {
        &self.report.strikes
    }

    /// The sensed pairs that overlapped at the end of the last step, in an order that is the
    /// same on every run.
    pub fn overlaps(&self) -> &[BodyOverlap] {
        &self.report.overlaps
    }

    /// What began and ended in the last step.
    pub fn events(&self) -> &[Event] {
        self.report.log.events()
    }

    /// How many exact tests and sweeps the last step made.
    pub(crate) fn tests(&self) -> usize {
        self.report.tests
    }

    /// The first half of a step. Before the second, what rides on a body can be put in place.
    pub(crate) fn advance(&mut self, seconds: f64) {
        if self.is_worth_indexing() {
            self.index_still_bodies();
        }
        self.moving.drop_snapshot();
        let mut bodies = StepBodies {
            space: self.space,
            moving: &mut self.moving.bodies,
            still: &self.still.bodies,
            still_index: Some(&self.still.finder.index),
        };
        let solver = &mut self.scratch.solver;
        solver.advance(&mut bodies, seconds);

        let handle_of = |number: usize| match self.moving.handles.get(number) {
            Some(handle) => Some(*handle),
            None => self.still.handles[number - self.moving.handles.len()],
        };
        self.report.tests = solver.tests();
        self.report.strikes.clear();
        for strike in solver.strikes() {
            let (a, b) = strike.bodies();
            self.report.log.note_hit(bodies.get(a), bodies.get(b));
            if let Some(a) = handle_of(a)
                && let Some(b) = handle_of(b)
            {
                self.report.strikes.push(BodyStrike {
                    bodies: [a, b],
                    impact: strike.impact(),
                    closing_speed: strike.closing_speed(),
                });
            }
        }
    }

    /// The second half of a step.
    pub(crate) fn sense(&mut self) {
        self.report.overlaps.clear();
        let senses = |body: &Body| body.senses() != Layers::NONE;
        let any_moving_sensor = self.moving.bodies.iter().any(senses);
        if any_moving_sensor {
            self.sense_among_moving();
        }
        if any_moving_sensor || self.still.finder.index.has_seekers() {
            self.sense_between_moving_and_still();
            self.sense_among_still();
        }
        self.report.log.end_step();
    }

    /// A still body among the moving ones costs a little in every step, and indexing costs a little
    /// for every still body. So they wait until they have cost as much as indexing would. One that
    /// is dragged or driven among a great many then adds only a constant to each step.
    fn is_worth_indexing(&mut self) -> bool {
        let waiting = self.moving.bodies.iter().filter(|body| body.is_still());
        self.steps_waited += waiting.count();
        let indexed = self.still.bodies.len();
        self.steps_waited > indexed || self.still.gaps > indexed / 2
    }

    fn sense_among_moving(&mut self) {
        let finder = &mut self.scratch.finder;
        finder.find(self.space, &self.moving.bodies);
        self.report.tests += finder.tests;
        for pair in &finder.pairs {
            let [a, b] = pair.map(|index| self.moving.get(index as usize));
            self.report.add_overlap(a, b);
        }
    }

    fn sense_between_moving_and_still(&mut self) {
        let nearby = &mut self.scratch.nearby;
        for (&handle, body) in self.moving.handles.iter().zip(&self.moving.bodies) {
            let index = &self.still.finder.index;
            index.collect(&sensing_proxy(body), nearby);
            // Across a joined edge, one may be found twice.
            nearby.sort_unstable();
            nearby.dedup();
            self.report.tests += nearby.len();
            for &item in nearby.iter() {
                if let Some((other_handle, other)) = self.still.get(item as usize)
                    && self.space.hits(&body.shape, &other.shape)
                {
                    self.report
                        .add_overlap((handle, body), (other_handle, other));
                }
            }
        }
    }

    /// These were found when the still bodies were indexed.
    fn sense_among_still(&mut self) {
        for pair in &self.still.finder.pairs {
            if let [Some(a), Some(b)] = pair.map(|index| self.still.get(index as usize)) {
                self.report.add_overlap(a, b);
            }
        }
    }
}
