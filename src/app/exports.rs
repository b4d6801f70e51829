//! Writing clips and replays in the background, one after another.

use crate::clip::Clip;
use crate::platform::Cancel;
use crate::platform::files::{self, Draft};
use crate::replay::{ExportJob, Footage};
use crate::view::{Align2, Area, Font, Widgets, pos2, theme, vec2};
use anyhow::{Result, anyhow, ensure};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::thread::JoinHandle;

/// Each holds a copy of the history until its turn comes.
const MOST_WAITING: usize = 4;

struct Running {
    name: String,
    cancel: Cancel,
    thousandths: crate::platform::Progress,
    thread: JoinHandle<Result<PathBuf>>,
}

#[derive(Default)]
pub struct Exports {
    waiting: VecDeque<(String, ExportJob)>,
    running: Option<Running>,
}

impl Exports {
    /// Queues a file named after `title`. It never replaces an earlier one.
    pub fn add(&mut self, title: &str, extension: &str, work: ExportJob) -> Result<()> {
        ensure!(
            self.waiting.len() < MOST_WAITING,
            "Not saved: {MOST_WAITING} exports are already waiting"
        );
        self.waiting.push_back((
            format!("conewatch-{}.{extension}", files::slug(title)),
            work,
        ));
        Ok(())
    }

    pub fn add_clip(&mut self, title: &str, clip: Clip, footage: Box<dyn Footage>) -> Result<()> {
        self.add(
            title,
            clip.format.extension(),
            Box::new(move |draft, progress| Box::pin(clip.export(footage, draft, progress))),
        )
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some() || !self.waiting.is_empty()
    }

    /// Says whether there was anything to cancel.
    pub fn cancel(&mut self) -> bool {
        self.waiting.clear();
        self.running
            .as_ref()
            .filter(|running| !running.cancel.is_cancelled())
            .inspect(|running| running.cancel.cancel())
            .is_some()
    }

    /// Draws the progress, and returns how an export went once it has ended.
    pub fn update(&mut self, ui: &mut Widgets) -> Option<Result<String>> {
        if let Some(running) = self.running.take_if(|running| running.thread.is_finished()) {
            return Some(
                match running
                    .thread
                    .join()
                    .unwrap_or_else(|_| Err(anyhow!("the export failed")))
                {
                    Err(_) if running.cancel.is_cancelled() => Ok("Export cancelled".to_owned()),
                    outcome => outcome.map(|path| format!("Saved {}", path.display())),
                },
            );
        }
        if self.running.is_none() {
            let ((name, work), cancel, thousandths) = (
                self.waiting.pop_front()?,
                Cancel::default(),
                crate::platform::Progress::default(),
            );
            let (told, done, path) = (
                cancel.clone(),
                thousandths.clone(),
                files::output_folder().join(&name),
            );
            let thread = std::thread::spawn(move || {
                told.run(work(Draft::beside(&path)?, done))
                    .ok_or_else(|| anyhow!("cancelled"))??
                    .add()
            });
            self.running = Some(Running {
                name,
                cancel,
                thousandths,
                thread,
            });
        }
        let running = self.running.as_ref()?;
        let card = Area::from_center_size(
            ui.canvas.screen.center_bottom() - vec2(0.0, 142.0),
            vec2(440.0, 54.0),
        );
        ui.canvas.plate(card, theme::PLATE);
        ui.canvas.border(card, theme::HOVER);
        let (track, done) = (
            Area::from_min_size(card.min + vec2(14.0, 35.0), vec2(310.0, 6.0)),
            (running.thousandths.fraction() * 1000.0) as u32,
        );
        ui.canvas.clipped(
            card.min + vec2(14.0, 18.0),
            265.0,
            &running.name,
            Font::Small,
            theme::TEXT,
        );
        ui.canvas.text(
            pos2(track.right(), card.top() + 18.0),
            Align2::RIGHT_CENTER,
            &format!("{}%", done / 10),
            Font::Small,
            theme::FAINT,
        );
        ui.canvas.plate(track, theme::RAISED);
        ui.canvas.plate(
            track.with_max_x(track.left() + track.width() * done as f32 / 1000.0),
            theme::CYAN,
        );
        if ui.button(
            Area::from_min_size(card.min + vec2(338.0, 13.0), vec2(90.0, 28.0)),
            "Cancel (Esc)",
            false,
        ) {
            self.cancel();
        }
        None
    }
}
