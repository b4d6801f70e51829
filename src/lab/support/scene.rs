//! Running an exhibit as a scene: dragging with undo, hit marks, and its demonstration.

use super::diagram::Diagram;
use super::exhibit::Exhibit;
use crate::collision::Tag;
use crate::drag::{Drag, Draggable, Dragger, Edit, Snap};
use crate::frame::{Frame, HitMark, HitMarks, ShownInput};
use crate::input::{Button, Command, Input};
use crate::scene::{Scene, StateHasher, script_input};
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

/// An undo step is a whole exhibit. This holds 64 small ones, or only the latest of a large swarm.
const MOST_UNDO_BYTES: usize = 4 << 20;

#[derive(Clone)]
pub struct ExhibitScene<E> {
    exhibit: E,
    tick: u32,
    /// Its snapshots are shared, so that a checkpoint does not copy them.
    dragger: Dragger<Arc<E>>,
    shown_input: ShownInput,
    marks: HitMarks,
    /// The pairs that hit, or of which one sees the other.
    meetings: BTreeSet<[Tag; 2]>,
    /// Whether the latest step added to them.
    meeting_began: bool,
    /// The exhibit's own part of the frame. It is made at the first look, and kept until the
    /// exhibit changes, since shading a floor takes milliseconds.
    picture: OnceLock<Arc<Frame>>,
}

impl<E: Exhibit> ExhibitScene<E> {
    pub fn new(exhibit: E) -> Self {
        Self {
            meetings: meetings_in(&exhibit),
            exhibit,
            tick: 0,
            dragger: Dragger::new(MOST_UNDO_BYTES),
            shown_input: ShownInput::default(),
            marks: HitMarks::default(),
            meeting_began: false,
            picture: OnceLock::new(),
        }
    }

    fn apply_commands(&mut self, commands: &[Command]) {
        for command in commands {
            if let Command::Set(control, setting) = *command {
                self.exhibit.set(control, setting);
            } else {
                let mut target = DragTarget {
                    exhibit: &mut self.exhibit,
                };
                command.apply_drag(&mut self.dragger, &mut target);
            }
            self.forget_picture();
        }
    }

    fn advance(&mut self, input: &Input) {
        self.tick += 1;
        if self.exhibit.tick(input) == Edit::Changed {
            self.forget_picture();
        }
    }

    fn mark_hits(&mut self) {
        self.marks.drop_faded(self.tick);
        for pair in self.exhibit.tested_pairs() {
            if let Some(mark) = HitMark::of_overlap(self.tick, pair.tags, pair.shapes) {
                self.marks.add(mark);
            }
        }
    }

    fn update_meetings(&mut self) {
        let meetings = meetings_in(&self.exhibit);
        self.meeting_began = !meetings.is_subset(&self.meetings);
        self.meetings = meetings;
    }

    fn forget_picture(&mut self) {
        self.picture = OnceLock::new();
    }

    fn make_picture(&self) -> Frame {
        let mut diagram = Diagram::new(E::TITLE, E::ADVICE, self.exhibit.floor());
        self.exhibit.show(&mut diagram);
        diagram.panel.controls = self.exhibit.controls();
        diagram.frame.counts = self.exhibit.counts();
        diagram.into_frame()
    }
}

fn meetings_in(exhibit: &impl Exhibit) -> BTreeSet<[Tag; 2]> {
    let mut meetings = BTreeSet::new();
    for pair in exhibit.tested_pairs() {
        if pair.is_hit() {
            meetings.insert(pair.tags);
        }
    }
    for pair in exhibit.seen_pairs() {
        meetings.insert([pair.viewer, pair.target]);
    }
    meetings
}

impl<E: Exhibit> Scene for ExhibitScene<E> {
    fn step(&mut self, input: &Input) {
        self.apply_commands(&input.commands);
        if input.ticks() {
            self.advance(input);
        } else if !input.commands.is_empty() {
            self.exhibit.sense();
        }
        self.mark_hits();
        self.update_meetings();
        self.shown_input = ShownInput::of(input, self.dragger.grip());
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.tick);
        self.exhibit.hash_state(hasher);
    }

    fn frame(&self) -> Frame {
        let picture = self.picture.get_or_init(|| Arc::new(self.make_picture()));
        let mut frame = Frame::clone(picture);
        frame.tick = self.tick;
        frame.input = self.shown_input;
        frame.hits = self.marks.all().to_vec();
        frame
    }

    fn is_eventful(&self) -> bool {
        self.meeting_began
    }

    fn pilot(&mut self) -> Input {
        let mut input = script_input(&self.exhibit.demonstration(), self.tick, &self.frame());
        let clicking = input.held.has(Button::Click);
        let buttons = self.exhibit.demonstration_buttons();
        input.held = buttons.with(Button::Click, clicking);
        input
    }

    fn memory_bytes(&self) -> usize {
        self.exhibit.memory_bytes()
    }

    fn scenario(&self) -> Option<String> {
        self.exhibit.scenario()
    }
}

/// An exhibit as the dragger sees it. Whatever is dragged, undo puts the whole exhibit back.
struct DragTarget<'a, E> {
    exhibit: &'a mut E,
}

impl<E: Exhibit> Draggable for DragTarget<'_, E> {
    type Snapshot = Arc<E>;

    fn snapshot(&self, _owner: Tag) -> Option<Arc<E>> {
        Some(Arc::new(self.exhibit.clone()))
    }

    fn restore(&mut self, _owner: Tag, snapshot: Arc<E>) {
        *self.exhibit = Arc::unwrap_or_clone(snapshot);
    }

    fn snapshot_bytes(snapshot: &Arc<E>) -> usize {
        snapshot.memory_bytes()
    }

    fn drag(&mut self, start: &Arc<E>, drag: &Drag) -> Edit {
        let to = self.exhibit.floor().area.nearest(drag.to);
        self.exhibit.drag(start, &Drag { to, ..*drag });
        Edit::Changed
    }

    fn turn(&mut self, owner: Tag, notches: i32, snap: Snap) -> Edit {
        self.exhibit.turn(owner, notches, snap)
    }
}
