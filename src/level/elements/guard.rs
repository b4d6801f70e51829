//! `[[guard]]`, and where an undisturbed guard is at any time.

use super::element::{Element, GridDrag, Origin, list_bytes};
use super::isometry::Isometry;
use super::painter::ElementPainter;
use super::template::{Gesture, Make, Template};
use crate::drag::Part;
use crate::frame::{Cone, ConeKind, DrawLayer, Ink, Look, Note, Stroke};
use crate::geometry::{Angle, DVec2, Shape, deg};
use crate::lens::Lens;
use crate::level::fields::field::Field;
use crate::level::fields::limits::Limits;
use crate::level::fields::schema::Schema;
use crate::level::game::Game;
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::Table;
use std::ops::Range;

/// Degrees a second.
const TURN_RATE: f64 = 180.0;

const PAUSE: Limits = Limits {
    valid: 0.0..=f64::MAX,
    rule: "0 or more",
    typed: 0.0..=3600.0,
    slider: 0.0..=5.0,
    unit: " s",
};

#[derive(Clone, Debug, PartialEq)]
pub struct Guard {
    /// Walked as a loop. With one place, the guard stands there.
    pub path: Vec<DVec2>,
    pub speed: f64,
    /// Seconds spent at each corner before turning.
    pub pause: f64,
    pub range: f64,
    pub fov: Angle,
    /// Which way a standing guard looks.
    pub facing: Angle,
    pub origin: Origin,
}

impl Default for Guard {
    fn default() -> Self {
        Self::walking(Vec::new())
    }
}

impl Guard {
    pub const RADIUS: f64 = 0.45;

    pub fn walking(path: Vec<DVec2>) -> Self {
        Self {
            path,
            speed: 2.0,
            pause: 0.5,
            range: 6.0,
            fov: deg(70.0),
            facing: Angle::ZERO,
            origin: Origin::default(),
        }
    }

    /// The ends of each stretch of its loop, the last one back to the start.
    pub fn legs(&self) -> impl Iterator<Item = (DVec2, DVec2)> + '_ {
        let count = self.path.len();
        (0..count).map(move |index| (self.path[index], self.path[(index + 1) % count]))
    }

    /// Its path as a line to draw, closed if it is a loop.
    pub fn round(&self) -> Vec<DVec2> {
        let mut round = self.path.clone();
        if round.len() > 2 {
            round.push(round[0]);
        }
        round
    }

    pub fn lens(&self, facing: Angle) -> Lens {
        Lens::fixed(self.range, facing.degrees(), self.fov.degrees())
    }
}

impl Schema for Guard {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("path", |guard| &mut guard.path)
            .label("Point")
            .on_floor()
            .required("[[4, 4], [12, 4]]"),
        Field::<Self>::new("speed", |guard| &mut guard.speed)
            .label("Speed")
            .limits(Limits::positive(0.5..=6.0))
            .spelled_out(),
        Field::<Self>::new("pause", |guard| &mut guard.pause)
            .label("Pause")
            .limits(PAUSE)
            .spelled_out(),
        Field::<Self>::new("range", |guard| &mut guard.range)
            .label("Range")
            .limits(Limits::positive(0.5..=20.0))
            .spelled_out(),
        Field::<Self>::new("fov", |guard| &mut guard.fov)
            .label("View")
            .limits(Limits::FIELD_OF_VIEW)
            .spelled_out(),
        Field::<Self>::new("facing", |guard| &mut guard.facing)
            .label("Facing")
            .limits(Limits::DIRECTION)
            .matters_if(|guard| guard.path.len() == 1),
    ];

    fn check(&self, table: &Table) -> Result<(), Problem> {
        if self.path.is_empty() {
            return Err(table.problem_with("path", "`path` needs at least one place"));
        }
        Ok(())
    }
}

impl Element for Guard {
    const KEY: &'static str = "guard";
    const TITLE: &'static str = "Guard";
    const MOST: usize = 200;
    const IS_FOR: fn(Game) -> bool = |game| matches!(game, Game::Heist | Game::Lockdown);
    const TEMPLATES: &'static [(Template, Make<Self>)] = &[(
        Template::new("Guard", Gesture::Round).key('G'),
        |like, sketch| {
            Some(Self {
                path: sketch.points.clone(),
                ..like
            })
        },
    )];

    fn origin(&self) -> Origin {
        self.origin
    }

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    fn position(&self) -> DVec2 {
        self.path.first().copied().unwrap_or_default()
    }

    fn transform(&mut self, by: &Isometry) {
        self.path = by.places(&self.path);
        if self.path.len() == 1 {
            self.facing = by.facing(self.facing);
        }
    }

    fn show(&self, painter: &mut ElementPainter) {
        let (at, aim) = Patrol::of(self).pose(painter.time);
        let shape = Shape::disc(at, Self::RADIUS);
        painter.body(Look::Guard, DrawLayer::Actors, shape, at).aim = aim;
        let cone = Cone::of(painter.tag, ConeKind::Patrol, &self.lens(aim), at, 0.0);
        painter.frame.cones.push(cone);
        painter.corner_handles(&self.path);
        painter.note(Note::Path(self.round(), Stroke::Dashed, Ink::Light));
    }

    fn heap_bytes(&self) -> usize {
        list_bytes(&self.path)
    }

    fn dragged(&self, drag: &GridDrag) -> Option<Self> {
        let Part::Corner(index) = drag.drag.grip.part else {
            return None;
        };
        let mut guard = self.clone();
        *guard.path.get_mut(usize::from(index))? = drag.target();
        Some(guard)
    }

    /// One who walks faces the way that they go.
    fn facing_mut(&mut self) -> Option<&mut Angle> {
        (self.path.len() == 1).then_some(&mut self.facing)
    }
}

/// A guard's round against time. The game, the editor and the route search all ask this.
#[derive(Clone, Debug)]
pub struct Patrol {
    /// At least one. The place and the facing change evenly between them.
    keyframes: Vec<Keyframe>,
}

#[derive(Clone, Copy, Debug)]
struct Keyframe {
    time: f64,
    at: DVec2,
    facing: Angle,
}

impl Patrol {
    pub fn of(guard: &Guard) -> Self {
        let mut legs: Vec<(DVec2, DVec2)> = guard.legs().collect();
        legs.retain(|(from, to)| from != to);
        let headings: Vec<Angle> = legs.iter().map(|(from, to)| Angle::of(to - from)).collect();

        let mut now = Keyframe {
            time: 0.0,
            at: guard.position(),
            facing: headings.first().copied().unwrap_or(guard.facing),
        };
        let mut keyframes = vec![now];
        for (index, &(from, to)) in legs.iter().enumerate() {
            now.time += from.distance(to) / guard.speed;
            now.at = to;
            keyframes.push(now);

            now.time += guard.pause;
            keyframes.push(now);

            let turn = now.facing.turn_to(headings[(index + 1) % headings.len()]);
            now.time += turn.degrees().abs() / TURN_RATE;
            now.facing += turn;
            keyframes.push(now);
        }
        Self { keyframes }
    }

    /// Seconds for one round; zero for a guard who stands still.
    pub fn period(&self) -> f64 {
        self.keyframes[self.keyframes.len() - 1].time
    }

    /// The times of each walk, pause and turn, in order. Some may be empty.
    pub fn stretches(&self) -> impl Iterator<Item = Range<f64>> + '_ {
        let pairs = self.keyframes.windows(2);
        pairs.map(|pair| pair[0].time..pair[1].time)
    }

    /// The guard's place and facing.
    pub fn pose(&self, time: f64) -> (DVec2, Angle) {
        let period = self.period();
        let time = if period > 0.0 {
            time.rem_euclid(period)
        } else {
            0.0
        };
        let next = self.keyframes.partition_point(|key| key.time <= time);
        let from = self.keyframes[next.saturating_sub(1)];
        let Some(to) = self.keyframes.get(next) else {
            return (from.at, from.facing);
        };
        let fraction = (time - from.time) / (to.time - from.time);
        let facing = from.facing + (to.facing - from.facing) * fraction;
        (from.at.lerp(to.at, fraction), facing)
    }
}
