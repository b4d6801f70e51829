//! The exports that have been asked for, which run one after another.

use crate::clip::Clip;
use crate::platform::files::{self, Draft};
use crate::platform::{Job, JobState, Progress};
use crate::replay::{ExportJob, Footage};
use anyhow::{Result, anyhow, ensure};
use std::collections::VecDeque;
use std::path::PathBuf;

/// Each holds a copy of the history until its turn comes.
const MOST_WAITING: usize = 4;

#[derive(Default)]
pub struct ExportQueue {
    waiting: VecDeque<WaitingExport>,
    running: Option<RunningExport>,
}

struct WaitingExport {
    file_name: String,
    work: ExportJob,
}

pub struct RunningExport {
    pub file_name: String,
    pub progress: Progress,
    job: Job<Result<PathBuf>>,
}

impl ExportQueue {
    /// Queues a file named after `title`. It never replaces an earlier one.
    pub fn add(&mut self, title: &str, extension: &str, work: ExportJob) -> Result<()> {
        ensure!(
            self.waiting.len() < MOST_WAITING,
            "Not saved: {MOST_WAITING} exports are already waiting"
        );
        let file_name = format!("conewatch-{}.{extension}", files::slug(title));
        self.waiting.push_back(WaitingExport { file_name, work });
        Ok(())
    }

    pub fn add_clip(&mut self, title: &str, clip: Clip, footage: Box<dyn Footage>) -> Result<()> {
        let extension = clip.format.extension();
        let work: ExportJob =
            Box::new(move |draft, progress| Box::pin(clip.export(footage, draft, progress)));
        self.add(title, extension, work)
    }

    pub fn add_text(&mut self, title: &str, text: String) -> Result<()> {
        let work: ExportJob =
            Box::new(move |draft, _progress| Box::pin(async move { draft.write(text.as_bytes()) }));
        self.add(title, "txt", work)
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some() || !self.waiting.is_empty()
    }

    pub fn running(&self) -> Option<&RunningExport> {
        self.running.as_ref()
    }

    /// Whether an export is running that has not been told to stop.
    pub fn can_cancel(&self) -> bool {
        self.running()
            .is_some_and(|export| !export.job.is_cancelled())
    }

    pub fn cancel(&mut self) {
        self.waiting.clear();
        if let Some(export) = &self.running {
            export.job.cancel();
        }
    }

    /// Call it every frame. When an export ends, it returns what to tell the user.
    pub fn update(&mut self) -> Option<Result<String>> {
        let Some(export) = &mut self.running else {
            self.running = self.waiting.pop_front().map(start);
            return None;
        };
        let cancelled = Ok("Export cancelled".to_owned());
        let news = match export.job.poll() {
            JobState::Running => return None,
            JobState::Done(Ok(path)) => Ok(format!("Saved {}", path.display())),
            JobState::Cancelled => cancelled,
            JobState::Done(Err(_)) if export.job.is_cancelled() => cancelled,
            JobState::Done(Err(error)) => Err(error),
            JobState::Failed => Err(anyhow!("the export failed")),
        };
        self.running = None;
        Some(news)
    }
}

fn start(export: WaitingExport) -> RunningExport {
    let path = files::output_folder().join(&export.file_name);
    let progress = Progress::default();
    RunningExport {
        file_name: export.file_name,
        job: Job::start(write_file(path, export.work, progress.clone())),
        progress,
    }
}

/// Returns the name that the file got.
async fn write_file(path: PathBuf, work: ExportJob, progress: Progress) -> Result<PathBuf> {
    let empty = Draft::beside(&path)?;
    let filled = work(empty, progress).await?;
    filled.add()
}
