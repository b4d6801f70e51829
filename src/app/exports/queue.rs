//! The exports that have been asked for, which run one after another.

use crate::platform::files::{self, Draft};
use crate::platform::{Job, JobState, Progress};
use crate::replay::ExportJob;
use anyhow::{Result, anyhow, ensure};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

/// Each holds a copy of the history until its turn comes.
const MOST_WAITING: usize = 4;

#[derive(Default)]
pub struct ExportQueue {
    waiting: VecDeque<WaitingExport>,
    running: Option<RunningExport>,
}

struct WaitingExport {
    /// It is numbered if that is taken.
    path: PathBuf,
    work: ExportJob,
}

pub struct RunningExport {
    pub file_name: String,
    pub progress: Progress,
    job: Job<Result<PathBuf>>,
}

impl ExportQueue {
    pub fn path_for(title: &str, extension: &str) -> PathBuf {
        files::output_folder().join(format!("conewatch-{}.{extension}", files::slug(title)))
    }

    /// Queues a file named after `title`. It never replaces an earlier one.
    pub fn add(&mut self, title: &str, extension: &str, work: ExportJob) -> Result<()> {
        ensure!(
            self.waiting.len() < MOST_WAITING,
            "Not saved: {MOST_WAITING} exports are already waiting"
        );
        let path = Self::path_for(title, extension);
        self.waiting.push_back(WaitingExport { path, work });
        Ok(())
    }

    pub fn add_text(&mut self, title: &str, extension: &str, text: String) -> Result<()> {
        let work: ExportJob =
            Box::new(move |draft, _progress| Box::pin(async move { draft.write(text.as_bytes()) }));
        self.add(title, extension, work)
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
            JobState::Done(Ok(path)) => Ok(format!("Saved {}", files::saved_as(&path))),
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
    let progress = Progress::default();
    RunningExport {
        file_name: first_free_name(&export.path),
        job: Job::start(write_file(export.path, export.work, progress.clone())),
        progress,
    }
}

fn first_free_name(path: &Path) -> String {
    let free = files::numbered(path).find(|path| !files::exists(path));
    files::name_of(free.as_deref().unwrap_or(path))
}

/// Returns the name that the file got.
async fn write_file(path: PathBuf, work: ExportJob, progress: Progress) -> Result<PathBuf> {
    let empty = Draft::beside(&path)?;
    let filled = work(empty, progress).await?;
    filled.add()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::clock::sleep;

    #[test]
    fn each_export_is_shown_under_the_name_that_it_gets() {
        let folder = tempfile::tempdir().unwrap();
        let mut queue = ExportQueue::default();
        for name in ["clip.txt", "clip-2.txt", "clip-3.txt"] {
            queue.waiting.push_back(WaitingExport {
                path: folder.path().join("clip.txt"),
                work: Box::new(|draft, _| Box::pin(async { Ok(draft) })),
            });
            queue.update();
            assert_eq!(queue.running().unwrap().file_name, name);
            while queue.update().is_none() {
                sleep(0.001);
            }
            assert!(folder.path().join(name).exists());
        }
    }
}
