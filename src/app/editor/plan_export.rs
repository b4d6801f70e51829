//! Saving the plan that is handed to whoever mounts the cameras.

use crate::app::exports::ExportQueue;
use crate::level::Level;
use crate::platform::Progress;
use crate::platform::files::Draft;
use crate::replay::ExportJob;
use crate::survey::{Stage, Survey, plan};
use anyhow::Result;

/// It is the same as that of `check --svg`.
pub fn queue(level: &Level, exports: &mut ExportQueue) -> Result<()> {
    let title = format!("{} plan", level.name);
    let level = level.as_played();
    let work: ExportJob = Box::new(move |draft, progress| Box::pin(write(level, draft, progress)));
    exports.add(&title, "svg", work)
}

async fn write(level: Level, draft: Draft, progress: Progress) -> Result<Draft> {
    let survey = Survey::of(&level, |stage| progress.set(share_done_before(stage))).await;
    draft.write(plan(&level, &survey).as_bytes())
}

/// Roughly, since how long a route will take cannot be known.
fn share_done_before(stage: Stage) -> f64 {
    match stage {
        Stage::Coverage => 0.0,
        Stage::Route => 0.2,
        Stage::Rush => 0.7,
        Stage::Warnings => 0.9,
    }
}
