//! One moment of a scene as plain data: all that the view needs, and none of the rules.
//!
//! A frame is made when somebody looks. No tick needs one, and no file stores one as it is.
//!
//! Where an enum's variants have numbers, replays store those. Give a new variant a new number, and
//! never change one or use it again.

mod cone;
mod decor;
mod easing;
mod effect;
mod floor;
mod hit;
mod hud;
mod note;
mod offer;
mod panel;
mod thing;

pub use cone::{Cone, ConeKind, Sighting};
pub use decor::{Hue, Palette, Prop, PropKind, Setting, Surface};
pub use effect::{Effect, EffectKind};
pub use floor::{Floor, Ground};
pub use hit::{Counts, HitCause, HitMark, HitMarks};
pub use hud::{
    Banner, Hint, Hud, HudStyle, KeyCap, Meter, PipShape, Pips, Stat, StatStyle, TipTime,
};
pub use note::{CrowdBody, Ink, Note, Paint, Raster, Stroke};
pub use offer::{Card, Emblem, Offer};
pub use panel::{Control, ControlKind, Panel, PanelLine, SLIDER_STEPS};
pub use thing::{DrawLayer, Gait, Look, Mood, Opacity, Thing};

use crate::collision::{Tag, Walls};
use crate::drag::{Grip, Handle};
use crate::geometry::{Angle, DVec2, Rect, Shape};
use crate::input::{Buttons, Input, InputPoint};
use crate::route::{Waypoint, position_at};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub tick: u32,
    pub floor: Floor,
    /// Later ones lie over earlier ones.
    pub props: Vec<Prop>,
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
    pub input: ShownInput,
    pub counts: Counts,
}

/// What the player is pressing and dragging.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShownInput {
    pub pointer: Option<DVec2>,
    pub held: Buttons,
    pub grip: Option<Grip>,
}

impl ShownInput {
    pub fn of(input: &Input, grip: Option<Grip>) -> Self {
        Self {
            pointer: input.pointer.map(InputPoint::at),
            held: input.held,
            grip,
        }
    }
}

/// Whether a route answers the level as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteAge {
    Fresh,
    Stale,
}

/// The last of all tags, so that the ghost can be added to any frame.
const GHOST: Tag = Tag(u32::MAX);

impl Frame {
    pub fn thing(&self, tag: Tag) -> Option<&Thing> {
        let index = self.things.binary_search_by_key(&tag, |thing| thing.tag);
        self.things.get(index.ok()?)
    }

    pub fn thing_mut(&mut self, tag: Tag) -> Option<&mut Thing> {
        let index = self.things.binary_search_by_key(&tag, |thing| thing.tag);
        self.things.get_mut(index.ok()?)
    }

    pub fn cone(&self, tag: Tag) -> Option<&Cone> {
        let index = self.cones.binary_search_by_key(&tag, |cone| cone.tag);
        self.cones.get(index.ok()?)
    }

    /// What the player steers, if that is on the floor.
    pub fn player(&self) -> Option<&Thing> {
        let mut things = self.things.iter();
        things.find(|thing| matches!(thing.look, Look::Thief | Look::PlayerTank | Look::Ship))
    }

    /// What is being dragged, or is tethered.
    pub fn held(&self) -> Option<&Thing> {
        self.thing(self.input.grip?.owner)
    }

    /// Whether a heist's alarm is sounding.
    pub fn has_siren(&self) -> bool {
        self.things.iter().any(|thing| thing.mood == Mood::Siren)
    }

    /// A diagram's panel always has a bar over it.
    pub fn hud_style(&self) -> HudStyle {
        if self.panel.is_some() && self.floor.setting.is_none() {
            HudStyle::Bar
        } else {
            self.hud.style
        }
    }

    /// Adds a route, with a ghost `time` seconds along it. A stale route is dashed and grey.
    pub fn show_route(&mut self, path: &[Waypoint], time: f64, radius: f64, age: RouteAge) {
        let points = path.iter().map(|waypoint| waypoint.at).collect();
        self.notes.push(match age {
            RouteAge::Fresh => Note::Path(points, Stroke::Solid, Ink::Player),
            RouteAge::Stale => Note::Path(points, Stroke::Dashed, Ink::Plain),
        });
        if let Some(at) = position_at(path, time)
            && let Some(ahead) = position_at(path, time + 0.1)
        {
            let mut ghost = Thing::new(GHOST, Look::Ghost, Shape::disc(at, radius));
            ghost.aim = Angle::of(ahead - at);
            self.things.push(ghost);
        }
    }

    /// What blocks sight here.
    pub fn walls(&self) -> Walls {
        // Where edges are joined, a cone that crosses one meets copies of what is on the far side.
        let mut reach = self.floor.area;
        for cone in &self.cones {
            let bounds = cone.sector.bounds();
            reach = Rect::spanning(reach.min().min(bounds.min()), reach.max().max(bounds.max()));
        }
        let mut shapes = Vec::new();
        for thing in &self.things {
            if thing.opacity == Opacity::Opaque {
                for shift in self.floor.space().shifts(reach, thing.shape.bounds()) {
                    shapes.push(thing.shape.moved(shift));
                }
            }
        }
        shapes.extend(self.floor.edges());
        Walls::new(shapes)
    }
}
