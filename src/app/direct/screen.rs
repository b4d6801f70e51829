//! The screen's update and drawing.

use super::lanes::Lanes;
use super::marks::Marks;
use super::panel::{self, Panel, PanelState};
use super::picture_size::PictureSize;
use super::preview::{Preview, Stage};
use super::tools::{MarkTool, PictureTool, Tool};
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::playback::{PlaybackPosition, StepRange, Timeline};
use crate::app::project::Project;
use crate::app::screen::Screen;
use crate::app::transition::Transition;
use crate::clip::Format;
use crate::platform::window::{Event, Key, MouseButton};
use crate::platform::{Job, JobState, log};
use crate::script::{Action, Highlight, Presentation, Shot, Target, Topic};
use crate::time::{TICK, nearest_tick, seconds};
use crate::view::{
    self, Area, Canvas, DRAG_THRESHOLD, Pointer, Pos2, Subject, TextButton, TextMeasurer, theme,
    vec2,
};
use anyhow::{Result, anyhow};

/// In seconds. A long frame, such as that of an idle window, does not skip more of the clip.
const LONGEST_FRAME: f64 = 0.25;
/// How near a click must be to what it picks, in world units.
const CLICK_REACH: f64 = 0.5;

pub struct DirectScreen {
    name: String,
    pub(super) marks: Marks,
    presentation: Presentation,
    pub(super) size: PictureSize,
    is_playing: bool,
    is_typing: bool,
    preview: Preview,
    timeline: Timeline,
    drag: Option<LaneDrag>,
    /// For the best moment of the take at this index.
    search: Option<(usize, Job<Result<Highlight>>)>,
    /// The shots that may be left with no word: as they were opened, saved or warned of.
    expendable: Vec<Shot>,
}

#[derive(Clone, Copy)]
enum LaneDrag {
    Playhead,
    /// It was grabbed so many seconds after its start.
    Mark(f64),
}

/// How the window is shared out.
pub(super) struct Areas {
    stage: Area,
    transport: Area,
    timeline: Area,
    pub lanes: Area,
    panel: Area,
}

impl Areas {
    pub fn of(screen: Area) -> Self {
        let (main, panel) = screen.split_left_right_at_x(screen.right() - panel::WIDTH);
        let main = main.shrink2(vec2(theme::MARGIN, 10.0));
        let (above, lanes) = main.split_top_bottom_at_y(main.bottom() - Lanes::HEIGHT);
        let (above, timeline) = above.split_top_bottom_at_y(above.bottom() - 34.0);
        let (stage, transport) = above.split_top_bottom_at_y(above.bottom() - 36.0);
        Self {
            stage,
            transport: transport.with_min_y(transport.top() + 9.0),
            timeline: timeline.shrink2(vec2(0.0, 3.0)),
            lanes,
            panel,
        }
    }
}

impl Screen for DirectScreen {
    fn name(&self) -> String {
        "direct".to_owned()
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        let areas = Areas::of(frame.screen);
        app.is_typing = self.is_typing;
        let mut tools = Vec::new();
        for input in &frame.events {
            tools.extend(self.handle_event(input.event, app));
        }
        tools.extend(self.follow_pointer(frame, &areas));
        for tool in tools {
            if let Some(transition) = self.use_tool(tool, app) {
                return Some(transition);
            }
        }
        self.poll_search(app);
        if frame.pointer.held_from.is_none() && !self.is_typing {
            self.marks.finish_change();
        }
        if self.is_playing {
            self.marks.advance(frame.seconds.min(LONGEST_FRAME));
        }
        let stage = Stage {
            area: areas.stage,
            pixels_per_point: frame.pixels_per_point,
        };
        self.update_preview(app, stage);
        None
    }

    fn draw(&self, _app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        let areas = Areas::of(canvas.screen);
        self.preview.draw(canvas);
        for button in self.transport(areas.transport, canvas.measurer()) {
            button.draw(canvas, pointer);
        }
        let length = self.marks.reel.length();
        self.timeline
            .draw(canvas, areas.timeline, self.position(), pointer, length);
        Lanes::new(areas.lanes, self.marks.shot()).draw(canvas, pointer, &self.marks);
        self.panel(&areas).draw(canvas, pointer, self.is_typing);
    }

    fn is_still(&self) -> bool {
        !self.is_playing && self.search.is_none()
    }

    fn may_close(&mut self, app: &mut AppContext) -> bool {
        self.may_leave(app)
    }
}

impl DirectScreen {
    pub fn new(project: Project) -> Self {
        let marks = Marks::new(project.reel);
        Self {
            name: project.name,
            expendable: marks.shots(),
            marks,
            presentation: project.presentation,
            size: PictureSize::of(project.presentation.size),
            is_playing: true,
            is_typing: false,
            preview: Preview::new(),
            timeline: Timeline::default(),
            drag: None,
            search: None,
        }
    }

    fn position(&self) -> PlaybackPosition<'_> {
        let take = self.marks.take();
        PlaybackPosition {
            footage: &*take.footage,
            group: take.group,
            step: nearest_tick(self.marks.game_time()),
            title: &self.name,
        }
    }

    pub(super) fn panel(&self, areas: &Areas) -> Panel {
        let is_explaining = self.preview.still().is_some_and(|it| it.is_explaining());
        let is_stopped = self.preview.still().is_some_and(|it| it.is_stopped);
        let nothing = "There is nothing to explain here. Click a hit or a cone, or move the mark \
            past a red line.";
        let state = PanelState {
            marks: &self.marks,
            presentation: &self.presentation,
            size: self.size,
            is_typing: self.is_typing,
            warning: (is_stopped && !is_explaining).then_some(nothing),
        };
        Panel::new(areas.panel, &state)
    }

    fn transport(&self, row: Area, text: TextMeasurer) -> Vec<TextButton<Tool>> {
        let label = if self.is_playing {
            "Pause (Space)"
        } else {
            "▶ Play (Space)"
        };
        let play_area = Area::from_min_size(row.min, vec2(112.0, theme::ROW - 2.0));
        let play = TextButton::new(play_area, label, Tool::Play).lit_if(true);
        let label = match self.search {
            Some(_) => "Looking…",
            None => "Best moment (F7)",
        };
        let best = TextButton::fitted(play.next_in_row(), text, label, Tool::BestMoment);
        let mut corner = best.next_in_row() + vec2(14.0, 0.0);
        let mut buttons = vec![play, best];

        let count = self.marks.reel.takes.len();
        if count > 1 {
            let index = self.marks.take_index;
            let next = format!("Scene {} of {count}  ›", index + 1);
            for (label, shown) in [("‹", index + count - 1), (&next, index + 1)] {
                let button = TextButton::fitted(corner, text, label, Tool::ShowTake(shown % count));
                corner = button.next_in_row();
                buttons.push(button);
            }
        }
        buttons
    }

    fn handle_event(&mut self, event: Event, app: &mut AppContext) -> Option<Tool> {
        if self.is_typing && event.is_typing() {
            self.handle_typing(event, app);
            return None;
        }
        match event {
            Event::KeyDown(Key::Escape) if app.exports.can_cancel() => app.exports.cancel(),
            Event::KeyDown(Key::Escape) => return Some(Tool::Back),
            Event::KeyDown(Key::Space | Key::P) => return Some(Tool::Play),
            Event::KeyDown(Key::Delete | Key::Backspace) => {
                return Some(Tool::Mark(MarkTool::Delete));
            }
            Event::KeyDown(Key::H) => return Some(Tool::Picture(PictureTool::Hitboxes)),
            Event::KeyDown(Key::F5) => return Some(Tool::Export(Format::Png)),
            Event::KeyDown(Key::F6) => return Some(Tool::Export(Format::Gif)),
            Event::KeyDown(Key::F7) => return Some(Tool::BestMoment),
            Event::Shortcut(Key::S) => return Some(Tool::SaveScript),
            Event::KeyDown(Key::R | Key::Home) => self.marks.show_take(0),
            Event::KeyDown(key) | Event::KeyRepeat(key) => self.step_by_key(key),
            Event::Shortcut(Key::Z) => self.marks.undo(),
            Event::MouseDown(MouseButton::Left, at) => self.click_picture(at),
            _ => {}
        }
        None
    }

    fn step_by_key(&mut self, key: Key) {
        let seconds = match key {
            Key::Comma | Key::Left => -TICK,
            Key::Period | Key::Right => TICK,
            _ => return,
        };
        self.is_playing = false;
        self.marks.advance(seconds);
    }

    fn handle_typing(&mut self, event: Event, app: &AppContext) {
        match event {
            Event::Text(letter) => self.marks.type_words(&letter.to_string()),
            Event::Shortcut(Key::V) => self.marks.type_words(&app.clipboard.text()),
            Event::KeyDown(Key::Backspace) | Event::KeyRepeat(Key::Backspace) => {
                if let Some(words) = self.marks.selected_words() {
                    words.pop();
                }
            }
            Event::KeyDown(Key::Enter | Key::KpEnter | Key::Escape) => self.stop_typing(),
            _ => {}
        }
    }

    /// A caption with no words is not kept.
    fn stop_typing(&mut self) {
        let is_empty = |words: &mut String| words.trim().is_empty();
        if self.is_typing && self.marks.selected_words().is_some_and(is_empty) {
            self.marks.delete_selected();
        }
        self.is_typing = false;
    }

    /// It aims the selected zoom, or else asks why.
    fn click_picture(&mut self, point: Pos2) {
        let Some(place) = self.preview.place_under(point) else {
            return;
        };
        self.stop_typing();
        self.is_playing = false;
        if let Some(cue) = self.marks.selected_cue_mut()
            && let Action::Zoom(_, target) = &mut cue.action
        {
            *target = Some(Target::Place((place * 100.0).round() / 100.0));
        } else if let Some(still) = self.preview.still()
            && let Some(subject) = Subject::near(&still.frame, place, CLICK_REACH)
        {
            let topic = Topic::of_click(&still.frame, subject, place);
            self.marks.explain(topic);
        } else {
            self.marks.selected = None;
        }
    }

    /// Returns the tool whose button it clicks.
    fn follow_pointer(&mut self, frame: &FrameContext, areas: &Areas) -> Option<Tool> {
        let pointer = frame.pointer;
        let panel = self.panel(areas);
        if panel.field.is_some_and(|field| pointer.clicks(field)) {
            self.is_typing = true;
            self.is_playing = false;
        } else if pointer.just_pressed {
            self.stop_typing();
        }
        if let Some(length) = panel.length_asked(pointer)
            && let Some(index) = self.marks.selected
            && let Some(cue) = self.marks.selected_cue_mut()
        {
            cue.seconds = length;
            self.marks.select(index);
        }
        self.drag_timeline(pointer, areas.timeline);
        self.drag_in_lanes(pointer, areas.lanes);
        let transport = self.transport(areas.transport, frame.text);
        view::clicked(&panel.buttons, pointer).or(view::clicked(&transport, pointer))
    }

    fn drag_timeline(&mut self, pointer: Pointer, row: Area) {
        let shot = self.marks.shot();
        let mut timeline = self.timeline;
        timeline.choose(StepRange {
            first: nearest_tick(shot.from),
            last: nearest_tick(shot.end()),
        });
        let before = timeline.clip(self.position());
        if let Some(step) = timeline.update(row, self.position(), pointer) {
            let chosen = timeline.clip(self.position());
            if chosen != before {
                let shot = &mut self.marks.take_mut().shot;
                shot.from = seconds(chosen.first);
                shot.to = Some(seconds(chosen.last));
            }
            self.is_playing = false;
            self.marks.seek(seconds(step));
        }
        self.timeline = timeline;
    }

    fn drag_in_lanes(&mut self, pointer: Pointer, area: Area) {
        let lanes = Lanes::new(area, self.marks.shot());
        let (Some(pressed_at), Some(time)) = (pointer.held_from, lanes.time_under(pointer)) else {
            self.drag = None;
            return;
        };
        if pointer.clicks(lanes.track) {
            self.is_playing = false;
            self.marks.selected = None;
            self.drag = Some(LaneDrag::Playhead);
            if let Some(index) = lanes.mark_clicked(pointer) {
                self.marks.select(index);
                self.drag = Some(LaneDrag::Mark(time - self.marks.shot().cues[index].at));
            }
        } else if pointer.just_pressed {
            self.drag = None;
        }
        let has_moved = pointer
            .at
            .is_some_and(|at| at.distance(pressed_at) > DRAG_THRESHOLD);
        match self.drag {
            Some(LaneDrag::Playhead) => self.marks.seek(time),
            Some(LaneDrag::Mark(offset)) if has_moved => self.marks.move_selected(time - offset),
            _ => {}
        }
    }

    fn use_tool(&mut self, tool: Tool, app: &mut AppContext) -> Option<Transition> {
        match tool {
            Tool::Back => return self.may_leave(app).then_some(Transition::Back),
            Tool::Play => self.is_playing = !self.is_playing,
            Tool::BestMoment => self.start_search(),
            Tool::ShowTake(index) => self.marks.show_take(index),
            Tool::Mark(tool) => self.use_mark_tool(tool),
            Tool::Picture(tool) => self.use_picture_tool(tool),
            Tool::Export(format) => self.export(format, app),
            Tool::SaveScript => {
                self.expendable = self.marks.shots();
                self.project(self.size.in_script()).save_script(app);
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
        let overlays = &mut self.presentation.overlays;
        match tool {
            PictureTool::Shape(shape) => self.size.shape = shape,
            PictureTool::ShortSide(side) => self.size.short_side = side,
            PictureTool::Hud => self.presentation.bare = !self.presentation.bare,
            PictureTool::Hitboxes => overlays.hitboxes = !overlays.hitboxes,
            PictureTool::Keys => overlays.keys = !overlays.keys,
            PictureTool::Pointer => overlays.pointer = !overlays.pointer,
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
        } else {
            self.expendable = self.marks.shots();
        }
        project.export(clip, app);
    }

    /// The first time that it would lose marks, it says so instead.
    fn may_leave(&mut self, app: &mut AppContext) -> bool {
        let shots = self.marks.shots();
        let has_marks = shots.iter().any(|shot| !shot.cues.is_empty());
        if !has_marks || shots == self.expendable {
            return true;
        }
        self.expendable = shots;
        app.report(
            "These marks are not saved. Script keeps them; leaving again drops them.".to_owned(),
        );
        false
    }

    fn start_search(&mut self) {
        let mut footage = self.marks.take().footage.copy();
        let job = Job::start(async move {
            let steps = footage.steps();
            Highlight::find(&mut *footage, steps).await
        });
        self.search = Some((self.marks.take_index, job));
    }

    fn poll_search(&mut self, app: &mut AppContext) {
        let Some((take_index, mut job)) = self.search.take() else {
            return;
        };
        match job.poll() {
            JobState::Running => self.search = Some((take_index, job)),
            JobState::Done(Ok(highlight)) => {
                self.stop_typing();
                self.marks.show_take(take_index);
                self.marks.selected = None;
                highlight.direct(self.marks.take_mut());
                self.is_playing = true;
                log::line(format_args!("highlight at step {}", highlight.step));
            }
            JobState::Done(Err(error)) => app.report_error(&error),
            JobState::Cancelled | JobState::Failed => {
                app.report_error(&anyhow!("The search for the best moment stopped"));
            }
        }
    }

    fn update_preview(&mut self, app: &mut AppContext, stage: Stage) {
        let presentation = Presentation {
            size: Some(self.size.pixels(Format::Mp4)),
            ..self.presentation
        };
        let clip = app.clip(Format::Mp4, 0.0, &presentation);
        if let Err(error) = self.preview.update(&self.marks, presentation, &clip, stage) {
            self.is_playing = false;
            app.report_error(&error);
        }
        if let Some(still) = self.preview.still() {
            let is_paused = !self.is_playing || still.is_stopped;
            app.speaker
                .hear(still.group, &still.frame, &still.layout.viewport, is_paused);
        }
    }
}
