//! What every scene shares: the [`Input`] that goes into a tick, the [`World`] of entities that
//! the tick changes, and the [`Frame`] that comes out.

mod drag;
mod entity;
mod frame;
mod hud;
mod input;
mod lens;
mod marks;
mod note;
mod scene;
mod script;
mod state;
mod thing;
mod wayfinding;

pub use drag::Dragging;
pub use entity::Entity;
pub use frame::{
    Cone, ConeKind, Counts, Effect, EffectKind, Floor, Frame, Ground, Hand, HitMark, Sighting,
};
pub use hud::{Banner, Cap, Control, ControlKind, Hint, Hud, Line, Meter, Panel, Scope, Stat};
pub use input::{
    Button, Buttons, Command, Finding, Input, Pace, Spot, Stick, Verdict, Waypoint, position_at,
};
pub use lens::{Grip, Handle, Lens, LensDrag, Part, Snap, round_to};
pub use marks::Marks;
pub use note::{Ink, Note, Paint, Raster, Speck, Stroke};
pub use scene::{Cancel, Errand, Feat, Scene};
pub use script::{Act, perform};
pub use state::{Hit, LeanPass, World};
pub use thing::{Look, Mood, Thing};
pub use wayfinding::Way;

/// Ticks in a second. Replays count in ticks, so changing it changes their format.
pub const TICK_RATE: u32 = 60;
/// The length of a tick, in seconds.
pub const TICK: f64 = 1.0 / TICK_RATE as f64;

/// A count of ticks, in seconds.
pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICK_RATE)
}

/// The generator behind every game. Unlike `StdRng`, its numbers are the same in every release.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// Short for `DVec2::new`, which scenes say a great deal.
pub const fn xy(x: f64, y: f64) -> crate::geometry::DVec2 {
    crate::geometry::DVec2::new(x, y)
}

/// Short for `Angle::from_degrees`.
pub const fn deg(degrees: f64) -> crate::geometry::Angle {
    crate::geometry::Angle::from_degrees(degrees)
}
