//! Adding something new, where there is room for it.

use super::state::Editor;
use crate::frame::{Frame, Note, Stroke};
use crate::geometry::{DVec2, Rect, Shape, deg, hits};
use crate::level::{Game, Kind, Template};
use crate::survey::Obstacles;

const PLACES_TRIED: u32 = 40;
/// In degrees. Turning by it spreads places evenly, like the seeds of a sunflower.
const GOLDEN_ANGLE: f64 = 137.5;
/// Nearer than this to another thing's middle, a new one would hide it.
const CLEARANCE: f64 = 1.5;
/// The search starts at least this far inside the floor.
const MARGIN: f64 = 4.0;

/// Something that a button adds.
#[derive(Clone, Copy, Debug)]
pub struct NewItem {
    kind: Kind,
    /// Which of its kind's templates it is.
    index: usize,
    template: Template,
}

impl NewItem {
    pub fn all_for(game: Game) -> Vec<Self> {
        let mut all = Vec::new();
        for &kind in Kind::ALL {
            if !kind.list().is_for(game) {
                continue;
            }
            for (index, template) in kind.list().templates().into_iter().enumerate() {
                all.push(Self {
                    kind,
                    index,
                    template,
                });
            }
        }
        all
    }

    pub fn label(self) -> &'static str {
        self.template.label
    }
}

impl Editor {
    /// Adds something near the middle of the view, and selects it.
    pub fn add(&mut self, new: NewItem) {
        let at = self.free_place(new.template.footprint);
        self.append(new.kind, |level, _| {
            new.kind.list().add(level, new.index, at);
        });
    }

    /// A place that is clear of walls and patrols or, failing that, one that hides nothing.
    fn free_place(&self, footprint: DVec2) -> DVec2 {
        let level = self.level();
        let frame = self.level_frame();
        let solids = Obstacles::of(level);
        let patrols = patrol_legs(&frame);
        let inside = Rect::around(
            level.size / 2.0,
            (level.size - 2.0 * MARGIN).max(DVec2::ZERO),
        );
        let middle = inside.nearest(self.focus.center());

        let mut second_best = None;
        for step in 0..PLACES_TRIED {
            let step = f64::from(step);
            let outward = deg(step * GOLDEN_ANGLE).direction() * step.sqrt() * 2.0;
            let at = level.floor().area.nearest((middle + outward).round());
            if frame
                .things
                .iter()
                .any(|thing| thing.at.distance(at) <= CLEARANCE)
            {
                continue;
            }
            let room = Rect::around(at, footprint).into();
            if !solids.touches_any(&room) && !patrols.iter().any(|leg| hits(leg, &room)) {
                return at;
            }
            second_best = second_best.or(Some(at));
        }
        second_best.unwrap_or(inside.center().round())
    }
}

/// The stretches of every dashed path.
fn patrol_legs(frame: &Frame) -> Vec<Shape> {
    let mut legs = Vec::new();
    for note in &frame.notes {
        if let Note::Path(points, Stroke::Dashed, _) = note {
            legs.extend(points.windows(2).map(|ends| Shape::line(ends[0], ends[1])));
        }
    }
    legs
}
