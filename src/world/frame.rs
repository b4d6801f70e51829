//! One moment of a scene as plain data: all that the view needs, and none of the rules.

use super::{
    Buttons, Grip, Handle, Hud, Ink, Look, Note, Panel, Stroke, Thing, Waypoint, position_at, xy,
};
use crate::collision::{Space, Tag, Walls};
use crate::geometry::{Angle, DVec2, Rect, Sector, Shape};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub tick: u32,
    pub floor: Floor,
    /// In order of their tags.
    pub things: Vec<Thing>,
    /// In order of their tags. The view cuts them by the opaque things, as the tick does.
    pub cones: Vec<Cone>,
    pub hits: Vec<HitMark>,
    pub effects: Vec<Effect>,
    pub notes: Vec<Note>,
    pub handles: Vec<Handle>,
    pub hud: Hud,
    pub panel: Option<Panel>,
    pub hand: Hand,
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Floor {
    pub area: Rect,
    pub ground: Ground,
    /// The part of the world to show.
    pub focus: Rect,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    /// A walled floor.
    #[default]
    Room,
    /// Stars, with opposite edges joined.
    Space,
    /// Squared paper with no edge.
    Paper,
}

impl Floor {
    pub fn new(size: DVec2, ground: Ground) -> Self {
        let area = Rect::spanning(DVec2::ZERO, size);
        Self {
            area,
            ground,
            focus: area,
        }
    }

    pub fn space(&self) -> Space {
        if self.ground == Ground::Space {
            Space::Wrapping(self.area.max().max(DVec2::ONE))
        } else {
            Space::Open
        }
    }

    /// The four walls just outside a room.
    pub fn edges(&self) -> Vec<Shape> {
        let (inner, outer) = (self.area, self.area.grown(1.0));
        let sides = [
            (outer.min(), xy(outer.max().x, inner.min().y)),
            (outer.min(), xy(inner.min().x, outer.max().y)),
            (outer.max(), xy(outer.min().x, inner.max().y)),
            (outer.max(), xy(inner.max().x, outer.min().y)),
        ];
        sides
            .into_iter()
            .filter(|_| self.ground == Ground::Room)
            .map(|(a, b)| Rect::spanning(a, b).into())
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cone {
    /// The thing that it belongs to.
    pub tag: Tag,
    pub kind: ConeKind,
    pub sector: Sector,
    /// For a sweeping camera, all that the sector passes over.
    pub swept: Option<Sector>,
    pub seen: Vec<Sighting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConeKind {
    Camera,
    /// A guard's or tank's own eyes.
    Patrol,
    Radar,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub target: Tag,
    /// The lit point that gave it away.
    pub point: DVec2,
}

/// A hit, kept for a moment after it ends so that it can be seen.
#[derive(Clone, Debug, PartialEq)]
pub struct HitMark {
    pub tags: [Tag; 2],
    pub shapes: [Shape; 2],
    pub point: DVec2,
    pub normal: DVec2,
    /// The first and the latest tick in which they hit.
    pub began: u32,
    pub latest: u32,
    pub why: String,
}

impl HitMark {
    /// How long a mark outlives its hit, in ticks: ten frames of a GIF.
    pub const LINGERS: u32 = 24;
}

/// Something to show and hear. The view makes its sparks from its age, so it rewinds for free.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub kind: EffectKind,
    pub at: DVec2,
    pub heading: Angle,
    /// In world units; for a score, the points.
    pub size: f64,
    pub born: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    Blast,
    Debris,
    Sparks,
    Muzzle,
    Tread,
    Hurt,
    Chime,
    Spotted,
    Score,
    Won,
    Lost,
}

impl EffectKind {
    /// In ticks.
    pub fn lifetime(self) -> u32 {
        match self {
            Self::Muzzle => 6,
            Self::Sparks => 18,
            Self::Hurt | Self::Spotted => 26,
            Self::Blast | Self::Debris | Self::Chime => 40,
            Self::Score | Self::Won | Self::Lost => 60,
            Self::Tread => 200,
        }
    }
}

/// What the player's hands are doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hand {
    pub pointer: Option<DVec2>,
    pub held: Buttons,
    pub grip: Option<Grip>,
}

impl Hand {
    pub fn of(input: &super::Input, grip: Option<Grip>) -> Self {
        Self {
            pointer: input.pointer.map(super::Spot::at),
            held: input.held,
            grip,
        }
    }
}

/// What the last collision pass did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub tests: u32,
    pub hits: u32,
}

/// A jump longer than this, in world units, is a respawn or a restart, and is not smoothed.
const LONGEST_SMOOTHED_MOVE: f64 = 3.0;

impl Frame {
    pub fn thing(&self, tag: Tag) -> Option<&Thing> {
        self.things
            .binary_search_by_key(&tag, |thing| thing.tag)
            .ok()
            .map(|place| &self.things[place])
    }

    /// Draws a route, with a ghost `time` seconds along it. A stale route is dashed and grey.
    pub fn show_route(&mut self, path: &[Waypoint], time: f64, radius: f64, fresh: bool) {
        let (stroke, ink) = if fresh {
            (Stroke::Solid, Ink::Player)
        } else {
            (Stroke::Dashed, Ink::Plain)
        };
        self.notes.push(Note::Path(
            path.iter().map(|waypoint| waypoint.at).collect(),
            stroke,
            ink,
        ));
        if let Some((at, ahead)) = position_at(path, time).zip(position_at(path, time + 0.1)) {
            self.things.push(Thing {
                aim: Angle::of(ahead - at),
                ..Thing::new(Tag(u32::MAX), Look::Ghost, Shape::disc(at, radius))
            });
        }
    }

    /// What blocks sight here.
    pub fn walls(&self) -> Walls {
        let opaque = self
            .things
            .iter()
            .filter(|thing| thing.look.blocks_sight())
            .map(|thing| thing.shape.clone());
        Walls::new(opaque.chain(self.floor.edges()))
    }

    /// This frame, drawn back toward the one before it: `lag` is 0 for this one and 1 for that.
    pub fn eased_from(&self, earlier: &Self, lag: f64) -> Self {
        let mut frame = self.clone();
        let space = self.floor.space();
        let back = |now: DVec2, then: DVec2| {
            Some(space.way(now, then))
                .filter(|way| way.length() < LONGEST_SMOOTHED_MOVE)
                .map(|way| way * lag)
        };
        let turned = |now: Angle, then: Angle| now + now.turn_to(then) * lag;
        for thing in &mut frame.things {
            let Some(then) = earlier
                .thing(thing.tag)
                .filter(|then| then.look == thing.look)
            else {
                continue;
            };
            let Some(offset) = back(thing.at, then.at) else {
                continue;
            };
            thing.at += offset;
            thing.shape.translate(offset);
            (thing.heading, thing.aim) = (
                turned(thing.heading, then.heading),
                turned(thing.aim, then.aim),
            );
        }
        for cone in &mut frame.cones {
            let Ok(place) = earlier
                .cones
                .binary_search_by_key(&cone.tag, |cone| cone.tag)
            else {
                continue;
            };
            let (now, then) = (cone.sector, earlier.cones[place].sector);
            let Some(offset) = back(now.apex(), then.apex()) else {
                continue;
            };
            cone.sector = Sector::clamped(
                now.apex() + offset,
                now.range(),
                turned(now.facing(), then.facing()),
                now.fov(),
            );
        }
        if let Some(offset) = back(self.floor.focus.center(), earlier.floor.focus.center()) {
            frame.floor.focus = frame.floor.focus.moved(offset);
        }
        frame
    }
}
