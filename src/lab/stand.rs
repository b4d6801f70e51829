//! What every exhibit stands on: dragging, undo, hit marks and its demonstration.

use crate::collision::Tag;
use crate::drag::{Grip, Handle, Part, Snap};
use crate::frame::{
    Cone, ConeKind, Counts, Floor, Frame, Ground, Hint, HitMark, HitMarks, Ink, Look, Note, Panel,
    PanelLine, ShownInput, Sighting, Thing,
};
use crate::geometry::{DVec2, Shape, hits, xy};
use crate::input::{Buttons, Command, Input};
use crate::lens::Lens;
use crate::scene::{Scene, ScriptAction, script_input};
use std::sync::Arc;

/// The paper that most exhibits are drawn on.
const PAPER: DVec2 = xy(24.0, 16.0);
/// Each step holds a whole exhibit.
const MOST_UNDO_STEPS: usize = 30;

pub trait Exhibit: Clone + Send + Sync + 'static {
    const TITLE: &str;
    /// Two sentences on what to try.
    const ADVICE: &str;

    fn show(&self, board: &mut Board);

    /// `before` is the exhibit as it was when the drag began.
    fn drag(&mut self, before: &Self, drag: &Drag);

    fn demonstration(&self) -> Vec<ScriptAction>;

    /// See [`Command::Set`].
    fn set(&mut self, _control: u8, _value: u32) {}

    fn turn(&mut self, _owner: usize, _notches: i32, _snap: Snap) {}

    /// Moves on a tick, and says whether anything changed.
    fn tick(&mut self, _input: &Input) -> bool {
        false
    }

    /// What the demonstration holds down.
    fn demonstration_buttons(&self) -> Buttons {
        Buttons::default()
    }

    fn memory_bytes(&self) -> usize {
        64 * 1024
    }

    fn scenario(&self) -> Option<String> {
        None
    }
}

pub fn grip(owner: usize, part: Part) -> Grip {
    Grip {
        owner: Tag(owner as u32),
        part,
    }
}

pub struct Drag {
    pub owner: usize,
    pub part: Part,
    pub grabbed: DVec2,
    pub to: DVec2,
    pub snap: Snap,
}

impl Drag {
    /// Where something that was at `at` has been dragged to.
    pub fn moved(&self, at: DVec2) -> DVec2 {
        self.snap.place(at + self.to - self.grabbed)
    }

    pub fn radius_from(&self, center: DVec2) -> f64 {
        self.snap.length(self.to.distance(center)).max(0.2)
    }

    pub fn camera(&self, (at, lens): (DVec2, Lens)) -> (DVec2, Lens) {
        crate::drag::Drag {
            grip: grip(self.owner, self.part),
            grabbed: self.grabbed,
            to: self.to,
            snap: self.snap,
        }
        .camera(at, lens)
    }
}

/// What an exhibit draws on.
#[derive(Clone, Default)]
pub struct Board {
    pub frame: Frame,
    pub panel: Panel,
    tested: Vec<([Tag; 2], [Shape; 2])>,
}

impl Board {
    /// Adds something that can be dragged by its shape. Owners must be added in rising order.
    pub fn thing(&mut self, owner: usize, look: Look, shape: impl Into<Shape>) -> &mut Thing {
        let thing = Thing {
            opacity: look.interim_opacity(),
            ..Thing::new(Tag(owner as u32), look, shape.into()).on(look.interim_layer())
        };
        self.handle(owner, Part::Body, thing.at, 0.0);
        self.frame.things.push_mut(thing)
    }

    pub fn camera(&mut self, owner: usize, (at, lens): (DVec2, Lens), seen: Vec<Sighting>) {
        let tag = Tag(owner as u32);
        self.frame.things.push(Thing {
            aim: lens.facing,
            ..Thing::new(tag, Look::Camera, Shape::dot(at)).on(crate::frame::DrawLayer::Overhead)
        });
        self.frame.cones.push(Cone {
            tag,
            kind: ConeKind::Camera,
            sector: lens.sector(at, 0.0),
            swept: None,
            seen,
        });
        self.frame
            .handles
            .extend(lens.play_handles(tag, at, &self.frame.floor.area));
    }

    pub fn handle(&mut self, owner: usize, part: Part, at: DVec2, value: f64) {
        self.frame.handles.push(Handle {
            grip: grip(owner, part),
            at,
            value,
        });
    }

    pub fn note(&mut self, note: Note) {
        self.frame.notes.push(note);
    }

    pub fn say(&mut self, ink: Ink, text: impl Into<String>) {
        self.panel.lines.push(PanelLine::new(text, ink));
    }

    /// Says the outcome of a test, in words as well as colour.
    pub fn verdict(&mut self, hit: bool, working: impl std::fmt::Display) {
        self.say(
            if hit { Ink::Light } else { Ink::Faint },
            format!("{}: {working}", if hit { "Hit" } else { "Miss" }),
        );
    }

    /// Runs the real test, and highlights a hit.
    pub fn test(&mut self, owners: [usize; 2], a: &Shape, b: &Shape) -> bool {
        let hit = hits(a, b);
        self.frame.counts = Counts {
            tests: self.frame.counts.tests + 1,
            hits: self.frame.counts.hits + u32::from(hit),
        };
        self.tested.push((
            owners.map(|owner| Tag(owner as u32)),
            [a.clone(), b.clone()],
        ));
        hit
    }

    pub fn of<E: Exhibit>(exhibit: &E) -> Self {
        let mut board = Self::default();
        (board.frame.floor, board.frame.hud.title, board.panel.advice) = (
            Floor::new(PAPER, Ground::Paper),
            E::TITLE.into(),
            E::ADVICE.into(),
        );
        board.frame.hud.hints.push(Hint::named("Drag", "anything"));
        exhibit.show(&mut board);
        board
    }
}

#[derive(Clone)]
pub struct Stand<E> {
    exhibit: E,
    board: Arc<Board>,
    tick: u32,
    input: ShownInput,
    /// The grip, where it was grabbed, and the exhibit then.
    held: Option<(Grip, DVec2, Arc<E>)>,
    undo: Vec<Arc<E>>,
    marks: HitMarks,
}

impl<E: Exhibit> Stand<E> {
    pub fn new(exhibit: E) -> Self {
        Self {
            board: Arc::new(Board::of(&exhibit)),
            exhibit,
            tick: 0,
            input: ShownInput::default(),
            held: None,
            undo: Vec::new(),
            marks: HitMarks::default(),
        }
    }

    fn remember(&mut self) -> Arc<E> {
        self.undo
            .drain(..self.undo.len().saturating_sub(MOST_UNDO_STEPS - 1));
        self.undo.push_mut(Arc::new(self.exhibit.clone())).clone()
    }

    fn obey(&mut self, command: &Command) {
        match *command {
            Command::Grab(grip, at) => self.held = Some((grip, at.at(), self.remember())),
            Command::DragTo(to, snap) => {
                let Some((grip, grabbed, before)) = &self.held else {
                    return;
                };
                let to = self.board.frame.floor.area.nearest(to.at());
                self.exhibit.drag(
                    before,
                    &Drag {
                        owner: grip.owner.0 as usize,
                        part: grip.part,
                        grabbed: *grabbed,
                        to,
                        snap,
                    },
                );
            }
            Command::Release => self.held = None,
            Command::Turn(grip, notches, snap) => {
                self.remember();
                self.exhibit.turn(grip.owner.0 as usize, notches, snap);
            }
            Command::Undo => {
                self.held = None;
                self.undo
                    .pop()
                    .into_iter()
                    .for_each(|earlier| self.exhibit = Arc::unwrap_or_clone(earlier));
            }
            Command::Set(control, value) => self.exhibit.set(control, value),
            Command::ToggleHint | Command::Found(_) => {}
        }
    }
}

impl<E: Exhibit> Scene for Stand<E> {
    fn step(&mut self, input: &Input) {
        input.commands.iter().for_each(|command| self.obey(command));
        self.tick += u32::from(input.ticks());
        self.input = ShownInput::of(input, self.held.as_ref().map(|(grip, ..)| *grip));
        if (input.ticks() && self.exhibit.tick(input)) || !input.commands.is_empty() {
            self.board = Arc::new(Board::of(&self.exhibit));
        }
        self.marks.drop_faded(self.tick);
        for (tags, [a, b]) in &self.board.tested {
            if let Some(mark) = HitMark::of_overlap(self.tick, *tags, [a.clone(), b.clone()]) {
                self.marks.add(mark);
            }
        }
    }

    fn frame(&self) -> Frame {
        Frame {
            tick: self.tick,
            input: self.input,
            hits: self.marks.all().to_vec(),
            panel: Some(self.board.panel.clone()),
            ..self.board.frame.clone()
        }
    }

    fn pilot(&mut self) -> Input {
        let input = script_input(&self.exhibit.demonstration(), self.tick, &self.frame());
        Input {
            held: Buttons(input.held.0 | self.exhibit.demonstration_buttons().0),
            ..input
        }
    }

    fn memory_bytes(&self) -> usize {
        self.exhibit.memory_bytes()
    }

    fn scenario(&self) -> Option<String> {
        self.exhibit.scenario()
    }
}
