//! Queueing a project's clips, and its script.

use super::context::AppContext;
use super::exports::ExportQueue;
use super::project::Project;
use crate::clip::{Clip, Format};
use crate::platform::Progress;
use crate::platform::files::{self, Draft};
use crate::replay::ExportJob;
use crate::script::{Highlight, Script, Shot, Source};
use crate::time::nearest_tick;
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

impl Project {
    /// All of it.
    pub fn clip(&self, format: Format, app: &AppContext) -> Clip {
        app.clip(format, self.reel.length(), &self.presentation)
    }

    pub fn export_whole(self, format: Format, app: &mut AppContext) {
        let clip = self.clip(format, app);
        self.export(clip, app);
    }

    pub fn export(self, clip: Clip, app: &mut AppContext) {
        let queued = self.queue(clip, &mut app.exports);
        app.report_if_failed(queued);
    }

    fn queue(self, clip: Clip, exports: &mut ExportQueue) -> Result<()> {
        ensure!(
            clip.format == Format::Png || clip.seconds > 0.0,
            "There is no history here to make a clip of"
        );
        clip.check()?;
        exports.add(&self.name, clip.format.extension(), clip.job(self.reel))
    }

    /// A GIF of the best few seconds in all of its footage.
    pub fn export_highlight(self, app: &mut AppContext) {
        let clip = self.clip(Format::Gif, app);
        let name = format!("{} highlight", self.name);
        let work: ExportJob =
            Box::new(move |draft, progress| Box::pin(self.write_highlight(clip, draft, progress)));
        let queued = app.exports.add(&name, "gif", work);
        app.report_if_failed(queued);
    }

    async fn write_highlight(
        mut self,
        mut clip: Clip,
        draft: Draft,
        done: Progress,
    ) -> Result<Draft> {
        for take in &mut self.reel.takes {
            let steps = take.footage.steps();
            let highlight = Highlight::find(&mut *take.footage, steps).await;
            highlight.context("Not saved")?.direct(take);
        }
        clip.seconds = self.reel.length();
        clip.export(self.reel, draft, done).await
    }

    /// A run that has no file yet is saved beside it, as a replay. The receiver gets the shots once
    /// they have been written.
    pub fn save_script(self, app: &mut AppContext) -> Receiver<Vec<Shot>> {
        let name = format!("{} script", self.name);
        let shots = self.reel.shots();
        let (sender, receiver) = channel();
        let work: ExportJob = Box::new(move |draft, progress| {
            Box::pin(async move {
                let written = self.write_script(draft, progress).await?;
                // Nobody listens once the screen has been left.
                let _ = sender.send(shots);
                Ok(written)
            })
        });
        let queued = app.exports.add(&name, "toml", work);
        app.report_if_failed(queued);
        receiver
    }

    async fn write_script(self, draft: Draft, progress: Progress) -> Result<Draft> {
        let mut script = Script {
            shots: Vec::new(),
            presentation: self.presentation,
            warnings: Vec::new(),
        };
        let beside = ExportQueue::path_for(&self.name, "replay");
        for take in self.reel.takes {
            let mut shot = take.shot;
            shot.drop_cues_never_shown();
            if shot.source == Source::Unsaved {
                let saver = take.footage.saver(nearest_tick(shot.end()))?;
                let replay = saver(Draft::beside(&beside)?, progress.clone()).await?;
                shot.source = Source::File(replay.add()?);
            }
            if let Source::File(path) = &mut shot.source {
                *path = PathBuf::from(files::link_to(path, Some(&beside)));
            }
            script.shots.push(shot);
        }
        let text = script.to_text();
        Script::parse(text.as_bytes(), &beside).context("The script would be past a limit")?;
        draft.write(text.as_bytes())
    }
}
