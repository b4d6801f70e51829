//! All that the parts of the view share while they draw one frame's world.

use super::options::Motion;
use super::screen::Color32;
use super::theme;
use super::viewport::Viewport;
use super::wrapping;
use crate::collision::{Lit, Walls};
use crate::frame::{Cone, ConeKind, Frame, HitMark, Look, Mood, Sighting};
use crate::geometry::{DVec2, Rect};

/// How far a drawn curve may stray from the true one, in points.
const CURVE_ERROR: f64 = 0.15;
/// Deeper than the theme's red, which would turn pink over a blue floor.
const SEEING: Color32 = theme::hex(0xFF3430);
/// Of a cone that follows an echo, and so is safe for now.
const FOOLED: Color32 = theme::hex(0xA070FF);

pub struct Moment<'a> {
    pub frame: &'a Frame,
    pub view: Viewport,
    /// In ticks. It may fall between two.
    pub now: f64,
    pub motion: Motion,
    pub walls: Walls,
    /// Of the cones that are in view.
    pub beams: Vec<Beam<'a>>,
    /// Of those that give no light yet.
    pub unlit_beams: Vec<Beam<'a>>,
}

/// The lit part of a cone, cut by the same code that decides who is seen.
pub struct Beam<'a> {
    pub cone: &'a Cone,
    pub lit: Lit,
    pub outline: Vec<DVec2>,
    pub colour: Color32,
    /// In a world that wraps it is drawn several times, moved by each of these.
    pub shifts: Vec<DVec2>,
}

/// How strongly a hit shows. Both parts run from 1 down to 0.
#[derive(Clone, Copy)]
pub struct Highlight {
    /// Fades from the tick in which the hit began.
    pub flash: f64,
    /// Fades only once the hit is over.
    pub hold: f64,
}

impl<'a> Moment<'a> {
    pub fn new(frame: &'a Frame, view: Viewport, now: f64, motion: Motion) -> Self {
        // Only cones need them.
        let walls = if frame.cones.is_empty() {
            Walls::default()
        } else {
            frame.walls()
        };
        let mut moment = Self {
            frame,
            view,
            now,
            motion,
            walls,
            beams: Vec::new(),
            unlit_beams: Vec::new(),
        };
        for cone in &frame.cones {
            match moment.beam_of(cone) {
                Some(beam) if cone.kind == ConeKind::Asleep => moment.unlit_beams.push(beam),
                Some(beam) => moment.beams.push(beam),
                None => {}
            }
        }
        moment
    }

    /// In ticks, for what moves only as a backdrop. It stands still unless motion is full.
    pub fn backdrop_time(&self) -> f64 {
        if self.motion == Motion::Full {
            self.now
        } else {
            0.0
        }
    }

    pub fn highlight(&self, mark: &HitMark) -> Highlight {
        let fading_since = |tick: u32| {
            let age = self.now - f64::from(tick);
            (1.0 - age / f64::from(HitMark::LINGERS)).clamp(0.0, 1.0)
        };
        let most_flash = match self.motion {
            Motion::Reduced => 0.5,
            Motion::Full | Motion::Steady => 1.0,
        };
        Highlight {
            flash: fading_since(mark.began) * most_flash,
            hold: fading_since(mark.latest),
        }
    }

    /// The shifts at which something is drawn: one, unless the world wraps.
    pub fn copies(&self, bounds: Rect) -> impl Iterator<Item = DVec2> + use<> {
        wrapping::copies(&self.view, &self.frame.floor, bounds)
    }

    /// Where a place is drawn, in a world that may wrap.
    pub fn on_field(&self, place: DVec2) -> DVec2 {
        wrapping::on_field(&self.view, &self.frame.floor, place)
    }

    pub fn outline_of(&self, lit: &Lit) -> Vec<DVec2> {
        lit.outline(CURVE_ERROR / self.view.zoom)
    }

    fn beam_of(&self, cone: &'a Cone) -> Option<Beam<'a>> {
        let visible = self.view.visible();
        let bounds = cone.swept.unwrap_or(cone.sector).bounds();
        let mut shifts: Vec<DVec2> = self.copies(bounds).collect();
        shifts.retain(|shift| bounds.moved(*shift).meets(&visible));
        if shifts.is_empty() {
            return None;
        }
        let lit = self.walls.lit(&cone.sector);
        Some(Beam {
            cone,
            outline: self.outline_of(&lit),
            lit,
            colour: cone_colour(self.frame, cone),
            shifts,
        })
    }
}

pub fn cone_colour(frame: &Frame, cone: &Cone) -> Color32 {
    let owner = frame.thing(cone.tag);
    let is_echo = |sighting: &Sighting| {
        let target = frame.thing(sighting.target);
        target.is_some_and(|target| target.look == Look::Echo)
    };
    if cone.kind == ConeKind::Radar {
        theme::GREEN
    } else if cone.kind == ConeKind::Hacked {
        // It warms in its last second, as a warning.
        let progress = owner.map_or(0.0, |owner| owner.progress as f32);
        theme::CYAN.lerp_to_gamma(theme::AMBER, (progress * 4.0 - 3.0).clamp(0.0, 1.0))
    } else if cone.seen.iter().any(is_echo) {
        FOOLED
    } else if !cone.seen.is_empty() {
        SEEING
    } else if owner.is_some_and(|owner| matches!(owner.mood, Mood::Curious | Mood::Chasing)) {
        theme::ORANGE
    } else {
        theme::AMBER
    }
}
