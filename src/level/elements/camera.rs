//! `[[camera]]`

use super::element::{Element, GridDrag, Make, Origin, Template, tidy};
use super::painter::ElementPainter;
use super::power::Circuit;
use super::waking::Awake;
use crate::drag::Part;
use crate::frame::{Cone, ConeKind, DrawLayer, Ink, Look, Mood, Note, Stroke};
use crate::geometry::{Angle, DVec2, Segment, Shape, xy};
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
            .on_floor(),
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
    const TEMPLATES: &'static [(Template, Make<Self>)] =
        &[(Template::new("Camera", xy(1.0, 1.0)), |at| {
            Some(Self {
                typed_at: at,
                ..Self::default()
            })
        })];

    fn origin(&self) -> Origin {
        self.origin
    }

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    fn position(&self) -> DVec2 {
        self.typed_at
    }

    fn shift(&mut self, by: DVec2) {
        self.typed_at = tidy(self.typed_at + by);
    }

    fn show(&self, painter: &mut ElementPainter) {
        let ElementPainter {
            tag,
            time,
            is_selected,
            ..
        } = *painter;
        let thing = painter.thing(Look::Camera, DrawLayer::Overhead, Shape::dot(self.at));
        thing.aim = self.lens.facing_at(time);
        if is_selected {
            thing.mood = Mood::Selected;
        }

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
        }
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    /// It snaps to walls, not to the grid.
    fn dragged(&self, drag: &GridDrag) -> Option<Self> {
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
        let has_moved = self.typed_at != before.typed_at || self.mount != before.mount;
        if has_moved && let Some(rail) = self.mount {
            self.typed_at = tidy(rail.nearest(self.typed_at));
        }
    }

    fn facing_mut(&mut self) -> Option<&mut Angle> {
        Some(&mut self.lens.facing)
    }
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
