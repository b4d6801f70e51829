//! Running an export in the terminal, with a progress bar, until it is done or interrupted.

use crate::platform::files::Draft;
use crate::platform::{Cancel, Progress};
use crate::replay::ExportJob;
use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use std::future::poll_fn;
use std::path::Path;

const BAR_STEPS: u64 = 1000;
const BAR_TEMPLATE: &str = "{wide_bar} {percent:>3}%  {eta} left";

/// `output` is written whole, or left as it was.
pub(super) fn export(job: ExportJob, output: &Path, interrupt: &Cancel) -> Result<()> {
    let bar = ProgressBar::new(BAR_STEPS).with_style(ProgressStyle::with_template(BAR_TEMPLATE)?);
    let progress = Progress::default();
    let mut work = job(Draft::new(output)?, progress.clone());
    let work_with_bar = poll_fn(|context| {
        let slice = work.as_mut().poll(context);
        bar.set_position((progress.fraction() * BAR_STEPS as f64) as u64);
        slice
    });
    let result = interrupt.run(work_with_bar);
    bar.finish_and_clear();

    // An interrupt during the last slice may have cut a search short, or killed ffmpeg.
    if let Some(draft) = result
        && !interrupt.is_cancelled()
    {
        draft?.replace()?;
        return Ok(());
    }
    bail!("interrupted; {} was not written", output.display())
}
