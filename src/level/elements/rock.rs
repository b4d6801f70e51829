//! `[[rock]]`, and where an unbroken rock is at any time.

use super::element::{Element, GridDrag, Origin, list_bytes};
use super::isometry::Isometry;
use super::painter::ElementPainter;
use super::template::{Gesture, Make, Sketch, Template};
use crate::drag::Part;
use crate::frame::{DrawLayer, Ink, Look, Note, Opacity, Stroke};
use crate::geometry::{DVec2, Shape, deg};
use crate::level::fields::field::Field;
use crate::level::fields::limits::Limits;
use crate::level::fields::reader::Format;
use crate::level::fields::schema::Schema;
use crate::level::game::Game;
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::Table;

/// In units a second. A faster rock would cross a thief between two ticks.
const TOP_SPEED: f64 = 40.0;
const ORBIT_CORNERS: u32 = 64;

const RADIUS: Limits = Limits {
    valid: 1e-3..=1000.0,
    rule: "from 0.001 to 1000",
    ..Limits::positive(0.3..=3.0)
};

const SPEED: Limits = Limits {
    valid: 0.0..=TOP_SPEED,
    rule: "from 0 to 40",
    typed: 0.0..=TOP_SPEED,
    slider: 0.0..=4.0,
    unit: "",
};

const PERIOD: Limits = Limits {
    typed: -3600.0..=3600.0,
    slider: -40.0..=40.0,
    unit: " s",
    ..Limits::COORDINATE
};

/// It is round to sight and to bodies, and drifts over walls.
#[derive(Clone, Debug, PartialEq)]
pub struct Rock {
    pub radius: f64,
    /// A loop, begun at its first place. It is empty for a rock that has `at`.
    pub path: Vec<DVec2>,
    /// Along the path, in units a second.
    pub speed: f64,
    /// Where it is at first.
    pub at: Option<DVec2>,
    /// The centre that it goes round.
    pub orbit: Option<DVec2>,
    /// Seconds for a turn, anticlockwise if positive.
    pub period: f64,
    pub origin: Origin,
}

impl Default for Rock {
    fn default() -> Self {
        Self {
            radius: 1.0,
            path: Vec::new(),
            speed: 1.5,
            at: None,
            orbit: None,
            period: 16.0,
            origin: Origin::default(),
        }
    }
}

impl Rock {
    /// Where its centre is after so many seconds.
    pub fn position_at(&self, time: f64) -> DVec2 {
        match (self.at, self.orbit) {
            (Some(at), Some(center)) => {
                let turned = deg(360.0 * time / self.period).direction();
                center + turned.rotate(at - center)
            }
            (Some(at), None) => at,
            (None, _) => self.along_path(self.speed * time),
        }
    }

    /// In units a second.
    pub fn drift_speed(&self) -> f64 {
        match (self.at, self.orbit) {
            (Some(at), Some(center)) => {
                std::f64::consts::TAU * at.distance(center) / self.period.abs()
            }
            (None, _) if self.path_length() > 0.0 => self.speed,
            _ => 0.0,
        }
    }

    /// The closed line that its centre follows, in the way that it goes. It is empty if it is still.
    pub fn lane(&self) -> Vec<DVec2> {
        if self.drift_speed() == 0.0 {
            return Vec::new();
        }
        if self.at.is_none() {
            return [&self.path[..], &self.path[..1]].concat();
        }
        let time_of = |corner| self.period.abs() * f64::from(corner) / f64::from(ORBIT_CORNERS);
        let times = (0..=ORBIT_CORNERS).map(time_of);
        times.map(|time| self.position_at(time)).collect()
    }

    /// How long it takes to come round again. `None` if it is still.
    pub fn lap_seconds(&self) -> Option<f64> {
        if self.drift_speed() == 0.0 {
            return None;
        }
        match self.at {
            Some(_) => Some(self.period.abs()),
            None => Some(self.path_length() / self.speed),
        }
    }

    /// Of its path, in order.
    pub fn legs(&self) -> impl Iterator<Item = (DVec2, DVec2)> + '_ {
        let count = self.path.len();
        (0..count).map(move |index| (self.path[index], self.path[(index + 1) % count]))
    }

    fn path_length(&self) -> f64 {
        self.legs().map(|(from, to)| from.distance(to)).sum()
    }

    fn along_path(&self, distance: f64) -> DVec2 {
        let length = self.path_length();
        if length > 0.0 {
            let mut left = distance.rem_euclid(length);
            for (from, to) in self.legs() {
                let leg = from.distance(to);
                if left < leg {
                    return from.lerp(to, left / leg);
                }
                left -= leg;
            }
        }
        self.position()
    }

    fn places_mut(&mut self) -> impl Iterator<Item = &mut DVec2> {
        let own = self.at.iter_mut().chain(&mut self.orbit);
        self.path.iter_mut().chain(own)
    }
}

impl Schema for Rock {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("radius", |rock| &mut rock.radius)
            .label("Radius")
            .limits(RADIUS)
            .required("1.2"),
        Field::<Self>::new("at", |rock| &mut rock.at)
            .label("At")
            .switched_in(|_| false),
        Field::<Self>::new("orbit", |rock| &mut rock.orbit)
            .label("Orbit")
            .switched_in(|_| false),
        Field::<Self>::new("period", |rock| &mut rock.period)
            .label("Period")
            .limits(PERIOD)
            .matters_if(|rock| rock.orbit.is_some())
            .spelled_out(),
        Field::<Self>::new("path", |rock| &mut rock.path)
            .label("Point")
            .matters_if(|rock| rock.at.is_none()),
        Field::<Self>::new("speed", |rock| &mut rock.speed)
            .label("Speed")
            .limits(SPEED)
            .matters_if(|rock| rock.at.is_none())
            .spelled_out(),
    ];

    fn check(&self, table: &Table) -> Result<(), Problem> {
        match (self.at, self.orbit, self.path.is_empty()) {
            (Some(_), _, false) => {
                Err(table.problem_with("path", "this rock has both `at` and a `path`; keep one"))
            }
            (None, Some(_), _) => Err(table.missing("at", "[12.5, 10]")),
            (None, None, true) => Err(table.missing("path", "[[4, 3], [20, 3]]")),
            (_, Some(_), _) if self.period == 0.0 || self.drift_speed() > TOP_SPEED => {
                let message = "`period` is too short: a rock's limit is 40 units a second";
                Err(table.problem_with("period", message))
            }
            _ => Ok(()),
        }
    }
}

impl Element for Rock {
    const KEY: &'static str = "rock";
    const TITLE: &'static str = "Rock";
    const MOST: usize = 200;
    const FORMAT: Format = Format::Two;
    const IS_FOR: fn(Game) -> bool = Game::has_rocks;
    const TEMPLATES: &'static [(Template, Make<Self>)] = &[
        (Template::new("Rock", Gesture::Round), new_drifting),
        (Template::new("Orbit", Gesture::Circle), new_orbiting),
    ];

    fn origin(&self) -> Origin {
        self.origin
    }

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    fn position(&self) -> DVec2 {
        self.at.or(self.path.first().copied()).unwrap_or_default()
    }

    fn transform(&mut self, by: &Isometry) {
        for place in self.places_mut() {
            *place = by.place(*place);
        }
        if by.is_mirror() && self.orbit.is_some() {
            self.period = -self.period;
        }
    }

    fn show(&self, painter: &mut ElementPainter) {
        let at = self.position_at(painter.time);
        let shape = Shape::disc(at, self.radius);
        painter
            .body(Look::Rock, DrawLayer::Bodies, shape, at)
            .opacity = Opacity::Opaque;
        let places: Vec<DVec2> = self.clone().places_mut().map(|place| *place).collect();
        if places.len() > 1 {
            painter.corner_handles(&places);
        }
        painter.note(Note::Path(self.lane(), Stroke::Lane, Ink::Plain));
    }

    fn heap_bytes(&self) -> usize {
        list_bytes(&self.path)
    }

    fn dragged(&self, drag: &GridDrag) -> Option<Self> {
        let Part::Corner(index) = drag.drag.grip.part else {
            return None;
        };
        let mut rock = self.clone();
        *rock.places_mut().nth(usize::from(index))? = drag.target();
        Some(rock)
    }

    /// An orbit that would be too fast is slowed to the limit, so that the file still opens.
    fn settle(&mut self, _: &Self) {
        if let Some(at) = self.at
            && let Some(center) = self.orbit
        {
            let shortest = (std::f64::consts::TAU * at.distance(center) / TOP_SPEED).floor() + 1.0;
            self.period = self.period.abs().max(shortest).copysign(self.period);
        }
    }

    fn weight(&self) -> usize {
        1 + self.path.len() / 50
    }
}

fn new_drifting(like: Rock, sketch: &Sketch) -> Option<Rock> {
    Some(Rock {
        path: sketch.points.clone(),
        radius: like.radius,
        speed: like.speed,
        ..Rock::default()
    })
}

fn new_orbiting(like: Rock, sketch: &Sketch) -> Option<Rock> {
    sketch.stroke()?;
    let mut rock = Rock {
        at: Some(sketch.last()),
        orbit: Some(sketch.first()),
        radius: like.radius,
        period: like.period,
        ..Rock::default()
    };
    rock.settle(&like);
    Some(rock)
}
