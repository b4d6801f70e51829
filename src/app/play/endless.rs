//! An endless run, from one floor to the next.

use super::state::PlayScreen;
use crate::app::context::AppContext;
use crate::app::generated::{EndlessRun, GeneratedFloor};
use crate::app::transition::{Destination, Origin, Transition};
use crate::platform::clock;

impl PlayScreen {
    /// Goes on from a floor that has been won. One that was lost or is given up costs a life.
    pub(super) fn leave_floor(&mut self, app: &mut AppContext) -> Option<Transition> {
        self.record_outcome(app);
        let run = self.runner.results.endless_run()?;
        if self.session().has_won() == Some(true) {
            return Some(generating(run.on_next_floor()));
        }
        let Some(run) = run.with_a_life_less() else {
            return Some(generating(EndlessRun::new(run.kind, clock::fresh_seed())));
        };
        self.origin = Origin::Generated(GeneratedFloor::Endless(run));
        self.start_run(self.session().setup.clone(), app);
        None
    }
}

fn generating(run: EndlessRun) -> Transition {
    Transition::Replace(Destination::Generating(GeneratedFloor::Endless(run)))
}
