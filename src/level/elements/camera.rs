//! `[[camera]]`

use super::element::{Element, GridDrag, Origin};
use super::isometry::Isometry;
use super::painter::ElementPainter;
use super::power::Circuit;
use super::template::{Gesture, Make, Sketch, Template};
use super::tidying::tidy;
use super::waking::Awake;
use crate::drag::{Part, Snap};
use crate::frame::{Cone, ConeKind, DrawLayer, Ink, Look, Note, Stroke};
use crate::geometry::{Angle, DVec2, Segment, Shape, round_to};
use crate::lens::Lens;
use crate::level::budget::{MONEY, Pricing};
use crate::level::fields::field::{Field, FieldValue};
use crate::level::fields::limits::Limits;
use crate::level::fields::reader::{Format, Reader};
use crate::level::fields::schema::{self, Schema};
use crate::level::game::Game;
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::TableEntry;
use crate::level::syntax::written::Written;

pub const MOST_CAMERAS: usize = 1_000;

/// How far each way a rail runs when it is switched on, in world units.
const NEW_RAIL_REACH: f64 = 2.0;

const SWEEP: Limits = Limits {
    typed: 0.0..=360.0,
    ..Limits::DIRECTION
};

const PHASE: Limits = Limits {
    typed: 0.0..=1.0,
    slider: 0.0..=1.0,
    ..Limits::COORDINATE
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Its place in the file, which is what the editor changes.
    pub typed_at: DVec2,
    /// Where it stands: there, or on a wall's face just beside it. `Level::place_cameras` sets it.
    pub at: DVec2,
    pub lens: Lens,
    /// In Lockdown and Blind Spot, the rail that it slides along.
    pub mount: Option<Segment>,
    /// `aim` leaves it as it is.
    pub locked: bool,
    /// These two count only in Lockdown.
    pub pricing: Pricing,
    pub solution: Option<CameraSolution>,
    /// These two count only in Blind Spot.
    pub circuit: Circuit,
    pub awake: Awake,
    pub origin: Origin,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            typed_at: DVec2::ZERO,
            at: DVec2::ZERO,
            lens: Lens::fixed(8.0, 0.0, 60.0),
            mount: None,
            locked: false,
            pricing: Pricing::default(),
            solution: None,
            circuit: Circuit::Mains,
            awake: Awake::Always,
            origin: Origin::default(),
        }
    }
}

impl Schema for Camera {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("at", |camera| &mut camera.typed_at)
            .label("At")
            .on_floor()
            .required("[2, 2]"),
        Field::<Self>::new("range", |camera| &mut camera.lens.range)
            .label("Range")
            .limits(Limits::positive(0.5..=40.0))
            .required("12"),
        Field::<Self>::new("facing", |camera| &mut camera.lens.facing)
            .label("Facing")
            .limits(Limits::DIRECTION)
            .required("90"),
        Field::<Self>::new("fov", |camera| &mut camera.lens.fov)
            .label("View")
            .limits(Limits::FIELD_OF_VIEW)
            .required("60"),
        Field::<Self>::new("sweep", |camera| &mut camera.lens.sweep)
            .label("Sweep")
            .limits(SWEEP),
        Field::<Self>::new("period", |camera| &mut camera.lens.period)
            .label("Period")
            .limits(Limits::positive(1.0..=20.0).in_seconds())
            .matters_if(|camera| camera.lens.sweeps())
            .spelled_out(),
        Field::<Self>::new("phase", |camera| &mut camera.lens.phase)
            .label("Phase")
            .limits(PHASE)
            .matters_if(|camera| camera.lens.sweeps()),
        Field::<Self>::new("mount", |camera| &mut camera.mount)
            .label("Rail")
            .switched_in(Game::has_rails)
            .on_floor(),
        Field::<Self>::new("locked", |camera| &mut camera.locked)
            .label("Locked")
            .since(Format::Two),
        Field::<Self>::new("price", |camera| &mut camera.pricing.price)
            .label("Price")
            .limits(MONEY)
            .only_in(Game::Lockdown)
            .since(Format::Two),
        Field::<Self>::new("purchase", |camera| &mut camera.pricing.purchase)
            .label("Purchase")
            .matters_if(|camera| camera.pricing.price > 0)
            .only_in(Game::Lockdown)
            .since(Format::Two),
        Field::<Self>::new("range_price", |camera| &mut camera.pricing.range_price)
            .label("Range price")
            .limits(MONEY)
            .only_in(Game::Lockdown)
            .since(Format::Two),
        Field::<Self>::new("solution", |camera| &mut camera.solution)
            .on_floor()
            .since(Format::Two),
        Field::<Self>::new("circuit", |camera| &mut camera.circuit)
            .label("Circuit")
            .only_in(Game::BlindSpot)
            .since(Format::Two),
        Field::<Self>::new("awake", |camera| &mut camera.awake)
            .label("Awake")
            .only_in(Game::BlindSpot)
            .since(Format::Two),
    ];
}

impl Element for Camera {
    const KEY: &'static str = "camera";
    const TITLE: &'static str = "Camera";
    const MOST: usize = MOST_CAMERAS;
    const IS_FOR: fn(Game) -> bool = Game::has_thief;
    const NUDGE: Option<f64> = Some(0.1);
    const TEMPLATES: &'static [(Template, Make<Self>)] = &[
        (Template::new("Camera", Gesture::Aim).key('C'), new_aimed),
        (
            Template::new("Rail", Gesture::Span)
                .key('K')
                .only_for(Game::has_rails),
            new_on_rail,
        ),
    ];

    fn origin(&self) -> Origin {
        self.origin
    }

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    fn position(&self) -> DVec2 {
        self.typed_at
    }

    fn transform(&mut self, by: &Isometry) {
        self.typed_at = by.place(self.typed_at);
        self.lens.facing = by.facing(self.lens.facing);
        let is_reversed = by.is_mirror() && self.lens.sweeps();
        if is_reversed {
            self.lens.phase = opposite_phase(self.lens.phase);
        }
        if let Some(rail) = &mut self.mount {
            *rail = Segment::between(by.place(rail.start()), by.place(rail.end()));
        }
        if let Some(solution) = &mut self.solution {
            solution.at = by.place(solution.at);
            solution.facing = by.facing(solution.facing);
            if is_reversed {
                solution.phase = solution.phase.map(opposite_phase);
            }
        }
    }

    /// Its rail stays where it is.
    fn shift(&mut self, by: DVec2) {
        self.typed_at = tidy(self.typed_at + by);
    }

    fn show(&self, painter: &mut ElementPainter) {
        let ElementPainter { tag, time, .. } = *painter;
        let thing = painter.thing(Look::Camera, DrawLayer::Overhead, Shape::dot(self.at));
        thing.aim = self.lens.facing_at(time);

        let cone = Cone::of(tag, ConeKind::Camera, &self.lens, self.at, time);
        painter.frame.cones.push(cone);
        let handles = self.lens.handles(tag, self.at, &painter.frame.floor.area);
        painter.frame.handles.extend(handles);
        if let Some(rail) = self.mount {
            painter.note(Note::line(
                rail.start(),
                rail.end(),
                Stroke::Track,
                Ink::Light,
            ));
            if painter.is_selected {
                painter.corner_handles(&[rail.start(), rail.end()]);
            }
        }
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    /// It snaps to walls, not to the grid.
    fn dragged(&self, drag: &GridDrag) -> Option<Self> {
        if let Part::Corner(end) = drag.drag.grip.part {
            let to = (drag.snap_to_wall)(drag.drag.to).unwrap_or(drag.target());
            let rail = match end {
                0 => Segment::between(to, self.mount?.end()),
                _ => Segment::between(self.mount?.start(), to),
            };
            return Some(Self {
                mount: Some(rail),
                ..*self
            });
        }
        let (mut at, lens) = drag.drag.camera(self.typed_at, self.lens);
        if drag.drag.grip.part == Part::Position
            && let Some(on_wall) = (drag.snap_to_wall)(drag.carried(self.typed_at))
        {
            at = on_wall;
        }
        Some(Self {
            typed_at: at,
            lens,
            ..*self
        })
    }

    /// One that is only turned is left as its file has it, even off its rail.
    fn settle(&mut self, before: &Self) {
        if before.mount.is_none() && self.mount.is_some() {
            let sideways = (self.lens.facing.direction().perp() * NEW_RAIL_REACH).round();
            let rail = Segment::between(
                tidy(self.typed_at - sideways),
                tidy(self.typed_at + sideways),
            );
            self.mount = Some(rail);
        }
        let has_moved = self.typed_at != before.typed_at || self.mount != before.mount;
        if has_moved && let Some(rail) = self.mount {
            self.typed_at = tidy(rail.nearest(self.typed_at));
        }
    }

    fn facing_mut(&mut self) -> Option<&mut Angle> {
        Some(&mut self.lens.facing)
    }
}

/// Half a period on, a sweep swings the other way.
fn opposite_phase(phase: f64) -> f64 {
    round_to((phase + 0.5).rem_euclid(1.0), 1e9)
}

fn new_aimed(like: Camera, sketch: &Sketch) -> Option<Camera> {
    let mut camera = Camera {
        typed_at: sketch.first(),
        mount: None,
        solution: None,
        ..like
    };
    if let Some(stroke) = sketch.stroke() {
        camera.lens.facing = Snap::Fine.direction(Angle::of(stroke));
        camera.lens.range = round_to(stroke.length(), 10.0).max(0.5);
    }
    Some(camera)
}

fn new_on_rail(like: Camera, sketch: &Sketch) -> Option<Camera> {
    Some(Camera {
        typed_at: tidy(sketch.first() + sketch.stroke()? / 2.0),
        mount: Some(Segment::between(sketch.first(), sketch.last())),
        solution: None,
        ..like
    })
}

/// How a camera is set when its Lockdown puzzle is solved. The pilot plays it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraSolution {
    pub at: DVec2,
    pub facing: Angle,
    pub phase: Option<f64>,
    pub range: Option<f64>,
}

impl Schema for CameraSolution {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("at", |solution| &mut solution.at)
            .on_floor()
            .required("[2, 2]"),
        Field::<Self>::new("facing", |solution| &mut solution.facing).required("90"),
        Field::<Self>::new("phase", |solution| &mut solution.phase).limits(PHASE),
        Field::<Self>::new("range", |solution| &mut solution.range)
            .limits(Limits::positive(0.5..=40.0)),
    ];
}

impl FieldValue for CameraSolution {
    fn read(&mut self, entry: &TableEntry, _: &Limits, reader: &mut Reader) -> Result<(), Problem> {
        let table = entry.table("this solution", "{ at = [x, y], facing = 90 }")?;
        *self = schema::read(&table, reader)?;
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        Some(Written::InlineTable(schema::written(self, Self::default())))
    }

    fn visit_places(&mut self, visit: &mut dyn FnMut(&mut DVec2)) {
        schema::visit_floor_places(self, visit);
    }
}
