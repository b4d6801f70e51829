//! What each tool does.

use super::state::DirectScreen;
use super::tools::{MarkTool, PictureTool, Tool};
use crate::app::context::AppContext;
use crate::app::project::Project;
use crate::app::transition::Transition;
use crate::clip::Format;
use crate::platform::{Job, JobState, log};
use crate::script::{Action, Highlight, Presentation, Topic};
use anyhow::anyhow;

impl DirectScreen {
    pub(super) fn use_tool(&mut self, tool: Tool, app: &mut AppContext) -> Option<Transition> {
        match tool {
            Tool::Back => return self.may_leave(app).then_some(Transition::Back),
            Tool::Play => self.is_playing = !self.is_playing,
            Tool::BestMoment => self.start_search(),
            Tool::ShowTake(index) => self.marks.show_take(index),
            Tool::Mark(tool) => self.use_mark_tool(tool),
            Tool::Picture(tool) => self.use_picture_tool(tool),
            Tool::Export(format) => self.export(format, app),
            Tool::SaveScript => {
                self.saving = Some(self.project(self.size.in_script()).save_script(app));
            }
        }
        None
    }

    fn use_mark_tool(&mut self, tool: MarkTool) {
        self.is_playing = false;
        let action = self.marks.selected_cue_mut().map(|cue| &mut cue.action);
        match (tool, action) {
            (MarkTool::AddCaption, _) => {
                self.marks.add(Action::Caption(String::new()));
                self.is_typing = true;
            }
            (MarkTool::AddZoom, _) => self.marks.add_zoom(),
            (MarkTool::AddSlowMotion, _) => self.marks.add(Action::Speed(0.25)),
            (MarkTool::AddExplanation, _) => self.marks.explain(Topic::Latest),
            (MarkTool::Delete, _) => self.marks.delete_selected(),
            (MarkTool::Factor(factor), Some(Action::Zoom(own, _) | Action::Speed(own))) => {
                *own = factor;
            }
            (MarkTool::ZoomOn(target), Some(Action::Zoom(_, own))) => *own = Some(target),
            (MarkTool::Factor(_) | MarkTool::ZoomOn(_), _) => {}
        }
        if let Some(index) = self.marks.selected {
            self.marks.select(index);
        }
    }

    fn use_picture_tool(&mut self, tool: PictureTool) {
        let presentation = &mut self.presentation;
        match tool {
            PictureTool::Shape(shape) => self.size.shape = shape,
            PictureTool::ShortSide(side) => self.size.short_side = side,
            PictureTool::Hud => presentation.bare = !presentation.bare,
            PictureTool::Hitboxes => presentation.hitboxes = !presentation.hitboxes,
            PictureTool::Keys => presentation.keys = !presentation.keys,
            PictureTool::Pointer => {
                let take = self.marks.current_mut();
                take.shot.shows_pointer = Some(!take.shows_pointer());
            }
        }
    }

    fn project(&self, size: Option<[u32; 2]>) -> Project {
        Project {
            reel: self.marks.reel.clone(),
            presentation: Presentation {
                size,
                ..self.presentation
            },
            name: self.name.clone(),
        }
    }

    fn export(&mut self, format: Format, app: &mut AppContext) {
        let project = self.project(Some(self.size.pixels(format)));
        let mut clip = project.clip(format, app);
        if format == Format::Png {
            clip.from = self.marks.time_in_reel();
        }
        project.export(clip, app);
    }

    /// The first time that it would lose marks, it says so instead.
    pub(super) fn may_leave(&mut self, app: &mut AppContext) -> bool {
        if let Some(saved) = self.saving.as_ref().and_then(|it| it.try_recv().ok()) {
            self.kept_shots = saved;
        }
        let shots = self.marks.reel.shots();
        let has_marks = shots.iter().any(|shot| !shot.cues.is_empty());
        if !has_marks || shots == self.kept_shots {
            return true;
        }
        self.kept_shots = shots;
        app.report("These marks are not saved in a script. Leave again to drop them.".to_owned());
        false
    }

    fn start_search(&mut self) {
        let mut footage = self.marks.current().footage.copy();
        let job = Job::start(async move {
            let steps = footage.steps();
            Highlight::find(&mut *footage, steps).await
        });
        self.search = Some((self.marks.take_index, job));
    }

    pub(super) fn poll_search(&mut self, app: &mut AppContext) {
        let Some((take_index, mut job)) = self.search.take() else {
            return;
        };
        match job.poll() {
            JobState::Running => self.search = Some((take_index, job)),
            JobState::Done(Ok(highlight)) => {
                self.stop_typing();
                self.marks.show_take(take_index);
                self.marks.selected = None;
                highlight.direct(self.marks.current_mut());
                self.is_playing = true;
                log::line(format_args!("highlight at step {}", highlight.step));
            }
            JobState::Done(Err(error)) => app.report_error(&error.context("Not changed")),
            JobState::Cancelled | JobState::Failed => {
                app.report_error(&anyhow!("The search for the best moment stopped"));
            }
        }
    }
}
