//! What the keys and the pointer do.

use super::areas::Areas;
use super::lanes::Lanes;
use super::state::{DirectScreen, LaneDrag};
use super::tools::{MarkTool, PictureTool, Tool};
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::playback::StepRange;
use crate::clip::Format;
use crate::platform::window::{Event, Key, MouseButton};
use crate::script::{Action, Target, Topic};
use crate::time::{TICK, nearest_tick, seconds};
use crate::view::{self, Area, DRAG_THRESHOLD, Legend, Pointer, Pos2};

impl DirectScreen {
    pub(super) fn handle_event(&mut self, event: Event, app: &mut AppContext) -> Option<Tool> {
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
            && let Some(topic) = Topic::at(&still.frame, place)
        {
            self.marks.explain(topic);
        } else {
            self.marks.selected = None;
        }
    }

    /// Returns the tool whose button it clicks.
    pub(super) fn follow_pointer(
        &mut self,
        frame: &FrameContext,
        areas: &Areas,
        legend: &Legend,
    ) -> Option<Tool> {
        let pointer = frame.pointer;
        let panel = self.panel(areas, legend);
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
        self.drag_in_lanes(pointer, &areas.lanes);
        let transport = self.transport(areas.transport, frame.text, legend);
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
                let shot = &mut self.marks.current_mut().shot;
                shot.from = seconds(chosen.first);
                shot.to = Some(seconds(chosen.last));
            }
            self.is_playing = false;
            self.marks.seek(seconds(step));
        }
        self.timeline = timeline;
    }

    fn drag_in_lanes(&mut self, pointer: Pointer, lanes: &Lanes) {
        let (Some(pressed_at), Some(time)) = (pointer.held_from, lanes.time_under(pointer)) else {
            self.drag = None;
            return;
        };
        if pointer.clicks(lanes.track) || lanes.mark_clicked(pointer).is_some() {
            self.is_playing = false;
            self.marks.selected = None;
            self.drag = Some(LaneDrag::Playhead);
            if let Some(index) = lanes.mark_clicked(pointer)
                && let Some(at) = self.marks.shot().cues.get(index).map(|cue| cue.at)
            {
                self.marks.select(index);
                self.drag = Some(LaneDrag::Mark(time - at));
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
}
