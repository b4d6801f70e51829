//! The hint: a setting that seals the puzzle, shown one camera at a time.
//!
//! The setting comes from a background search, as a command. A handle that is brought near to it
//! clicks into place, since a setting may leave less room for error than a hand needs.

use crate::drag::Part;
use crate::frame::{Frame, Ink, Note, Stroke};
use crate::geometry::Shape;
use crate::input::Command;
use crate::lens::{CameraSetting, Lens};
use crate::level::Camera;
use std::sync::Arc;

/// Each part in the order that it is asked for, and from how near it clicks into place: in units,
/// degrees, units and turns of the dial.
const PULLS: [(Part, f64); 4] = [
    (Part::Position, 0.6),
    (Part::Facing, 6.0),
    (Part::Range, 0.5),
    (Part::Phase, 0.06),
];
/// As a share of its pull. A part that is so near is in place.
const IN_PLACE: f64 = 0.01;
/// In world units.
const PLACE_RING: f64 = 0.55;
const KNOB_RING: f64 = 0.35;
const TRADE_RING: f64 = 0.9;

#[derive(Clone, Default)]
pub(super) struct Advice {
    is_on: bool,
    /// Empty if the search found none.
    answer: Option<Arc<[CameraSetting]>>,
    /// Whether a move has ever been on show.
    pub was_given: bool,
}

/// What to do next.
pub(super) struct Move {
    pub index: usize,

    wanted: Camera,
    pub part: Part,
}

impl Advice {
    pub fn obey(&mut self, commands: &[Command]) {
        for command in commands {
            match command {
                Command::ToggleHint => self.is_on = !self.is_on,
                Command::Sealed(settings) => self.answer = Some(settings.clone()),
                _ => {}
            }
        }
        self.was_given |= !self.settings().is_empty();
    }

    pub fn awaits_answer(&self) -> bool {
        self.is_on && self.answer.is_none()
    }

    /// None unless the hint is on.
    fn settings(&self) -> &[CameraSetting] {
        match &self.answer {
            Some(settings) if self.is_on => settings,
            _ => &[],
        }
    }

    /// For a drag: `wanted`, with each part in place that is near to it.
    pub fn pull(&self, index: usize, wanted: Camera) -> Camera {
        self.pull_if(index, wanted, |_, _| true)
    }

    /// For keys and the wheel, whose small steps could never get away otherwise.
    pub fn pull_if_nearing(&self, index: usize, before: &Camera, wanted: Camera) -> Camera {
        self.pull_if(index, wanted, |target, part| {
            gap(&wanted, target, part) < gap(before, target, part)
        })
    }

    fn pull_if(
        &self,
        index: usize,
        mut camera: Camera,
        may_pull: impl Fn(&Camera, Part) -> bool,
    ) -> Camera {
        let Some(setting) = self.settings().get(index) else {
            return camera;
        };
        let target = camera.set_to(setting);
        for (part, pull) in PULLS {
            if camera.may_change(part)
                && gap(&camera, &target, part) < pull
                && may_pull(&target, part)
            {
                match part {
                    Part::Position => camera.at = target.at,
                    Part::Facing => camera.lens.facing = target.lens.facing,
                    Part::Range => camera.lens.range = target.lens.range,
                    _ => camera.lens.phase = target.lens.phase,
                }
            }
        }
        camera
    }

    /// Moves that give money back come first, so that the rest can be afforded.
    pub fn next_move(&self, cameras: &[Camera]) -> Option<Move> {
        let mut moves = Vec::new();
        for (index, (&camera, setting)) in cameras.iter().zip(self.settings()).enumerate() {
            let wanted = camera.set_to(setting);
            if let Some(part) = first_difference(&camera, &wanted) {
                moves.push(Move {
                    index,
                    wanted,
                    part,
                });
            }
        }
        moves
            .into_iter()
            .min_by_key(|next| next.wanted.cost() >= cameras[next.index].cost())
    }

    /// What to say in place of the puzzle's tip.
    pub fn words(&self, cameras: &[Camera]) -> Option<&'static str> {
        if self.awaits_answer() {
            return Some("Thinking of a hint…");
        }
        if self.is_on && self.settings().is_empty() {
            return Some("No hint: the search found no way to shut the thief out.");
        }
        let next = self.next_move(cameras)?;
        Some(match next.part {
            Part::Price if next.wanted.pricing.is_for_sale() => {
                "Hint: sell the camera in the green ring."
            }
            Part::Price => "Hint: buy the camera in the green ring.",
            Part::Position => "Hint: slide the camera into the green ring.",
            Part::Facing => "Hint: turn the camera onto the green cone.",
            Part::Range => "Hint: make its range fit the green cone.",
            _ => "Hint: turn its dial to the green ring.",
        })
    }

    pub fn show(&self, frame: &mut Frame, cameras: &[Camera]) {
        let Some(Move {
            index,
            wanted,
            part,
        }) = self.next_move(cameras)
        else {
            return;
        };
        let camera = cameras[index];
        let ring = |at, radius| Note::Traced(Shape::disc(at, radius), Ink::Good);
        if part == Part::Price {
            frame.notes.push(ring(camera.at, TRADE_RING));
            return;
        }
        let cone = wanted.lens.swept(wanted.at);
        frame.notes.push(Note::Filled(cone.into(), Ink::Good));
        match part {
            Part::Position => {
                frame.notes.push(ring(wanted.at, PLACE_RING));
                frame
                    .notes
                    .push(Note::line(camera.at, wanted.at, Stroke::Arrow, Ink::Good));
            }
            Part::Facing => {
                let ahead =
                    wanted.lens.facing.direction() * camera.lens.range * Lens::ARROW_DISTANCE;
                frame.notes.push(ring(wanted.at + ahead, PLACE_RING));
            }
            Part::Phase => {
                frame
                    .notes
                    .push(ring(Lens::on_dial(wanted.at, wanted.lens.phase), KNOB_RING));
            }
            _ => {}
        }
    }
}

fn first_difference(camera: &Camera, wanted: &Camera) -> Option<Part> {
    if camera.pricing.is_for_sale() != wanted.pricing.is_for_sale() {
        return Some(Part::Price);
    }
    if wanted.pricing.is_for_sale() {
        return None;
    }
    let is_out_of_place = |&(part, pull): &(Part, f64)| gap(camera, wanted, part) > pull * IN_PLACE;
    PULLS
        .into_iter()
        .find(is_out_of_place)
        .map(|(part, _)| part)
}

/// How far apart one part of two cameras is.
fn gap(one: &Camera, other: &Camera, part: Part) -> f64 {
    match part {
        Part::Position => one.at.distance(other.at),
        Part::Facing => one.lens.facing.turn_to(other.lens.facing).degrees().abs(),
        Part::Range => (one.lens.range - other.lens.range).abs(),
        _ => {
            let turns = one.lens.phase - other.lens.phase;
            (turns - turns.round()).abs()
        }
    }
}
