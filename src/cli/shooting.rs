//! Playing a script's scenes, or a highlight's, with progress and warnings in the terminal.

use super::spinner::Spinner;
use super::status::complain;
use crate::level::Problem;
use crate::platform::run_to_end;
use crate::script::{Director, Highlight, Opened, Presentation, Reel, Script, Shot, Take};
use crate::time::nearest_tick;
use crate::view::{Options, Panning};
use anyhow::{Result, anyhow};
use std::path::Path;

/// A `seed` is used in place of the script's own.
pub(super) fn load_script(path: &Path, seed: Option<u64>) -> Result<(Reel, Presentation)> {
    let mut script = Script::load(path)?;
    for shot in &mut script.shots {
        shot.seed = seed.unwrap_or(shot.seed);
    }
    let shooting = shoot(&script.shots, &mut script.warnings);
    let reel = run_to_end(Spinner::new("Playing the script").during(shooting));
    script.warnings.sort_by_key(|warning| warning.line);
    for warning in &script.warnings {
        complain(format_args!("warning: {}, {warning}", path.display()));
    }
    let reel = reel.map_err(|error| anyhow!("{}, {error:#}", path.display()))?;
    Ok((reel, script.presentation))
}

/// It finds what the cues name too, so that a wrong one is known of before anything is drawn.
async fn shoot(shots: &[Shot], warnings: &mut Vec<Problem>) -> Result<Reel> {
    let reel = Reel::shoot(shots, warnings).await?;
    let director = Director::new(&reel, Options::default(), Panning::Seldom).await?;
    warnings.extend(director.warnings().cloned());
    Ok(reel)
}

/// The best few seconds of a shot, and the step that they are about.
pub(super) async fn shoot_highlight(opened: Opened, searched: Shot) -> Result<(Take, u32)> {
    let spinner = Spinner::new("Looking for the best moment");
    let search = async {
        let played = opened.into_take(searched, &mut Vec::new()).await;
        // There is no file for a line to be in.
        let mut take = played.map_err(|error| match error.downcast::<Problem>() {
            Ok(problem) => anyhow!(problem.message),
            Err(other) => other,
        })?;
        let last = nearest_tick(take.shot.end()).min(*take.footage.steps().end());
        let steps = nearest_tick(take.shot.from)..=last;
        let highlight = Highlight::find(&mut *take.footage, steps).await?;
        highlight.direct(&mut take);
        Ok((take, highlight.step))
    };
    spinner.during(search).await
}
