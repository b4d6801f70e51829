//! One drawn thing, and what it looks like.

use crate::collision::Tag;
use crate::geometry::{Angle, DVec2, Shape};

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub tag: Tag,
    pub look: Look,
    pub mood: Mood,
    pub layer: DrawLayer,
    pub opacity: Opacity,
    pub at: DVec2,
    /// Its collider, where it stands.
    pub shape: Shape,
    pub heading: Angle,
    /// Where its turret or lens points.
    pub aim: Angle,
    /// From 1, whole, down to 0.
    pub health: f64,
    /// From 0 to 1: how far it is through whatever its mood says that it is doing.
    pub progress: f64,
    pub gait: Gait,
}

/// How a steered thing has been moving, for its feet, its treads and the view that follows it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gait {
    /// All the way that it has come, in world units.
    pub distance: f64,
    /// In units a second. It trails the true velocity by about a quarter of a second.
    pub velocity: DVec2,
}

impl Thing {
    pub fn new(tag: Tag, look: Look, shape: Shape) -> Self {
        let at = shape.bounds().center();
        Self {
            tag,
            look,
            mood: Mood::Calm,
            layer: DrawLayer::Bodies,
            opacity: Opacity::Clear,
            at,
            shape,
            heading: Angle::ZERO,
            aim: Angle::ZERO,
            health: 1.0,
            progress: 0.0,
            gait: Gait::default(),
        }
    }

    pub fn on(self, layer: DrawLayer) -> Self {
        Self { layer, ..self }
    }
}

/// What is drawn over what: later layers over earlier ones and, within a layer, later tags.
/// The numbers leave room for layers in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
#[repr(u16)]
pub enum DrawLayer {
    /// Markings, such as the start and the exit.
    Floor = 10,
    Walls = 20,
    Furniture = 30,
    /// What can be picked up.
    Items = 40,
    Bodies = 50,
    /// Whatever is steered: people, tanks and ships.
    Actors = 60,
    Shots = 70,
    /// Cameras, which are drawn even over the floor's edge.
    Overhead = 80,
}

/// Whether a thing cuts the cones that reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum Opacity {
    Clear = 0,
    Opaque = 1,
}

/// What a thing is drawn as, and what it is called. No rule depends on it. Replays store these
/// numbers, so none may change or be used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[repr(u16)]
pub enum Look {
    /// The collider of something that a picture shows. It is not drawn.
    Hitbox = 2,
    Start = 3,
    Exit = 4,
    Wall = 5,
    Glass = 6,
    Crate = 7,
    Plant = 8,
    Brick = 9,
    Steel = 10,
    Bush = 11,
    Loot = 12,
    Repair = 13,
    RapidFire = 14,
    ExtraLife = 15,
    DronePod = 16,
    /// Plain shapes in the lab.
    OtherFigure = 17,
    Figure = 18,
    Planet = 19,
    Station = 20,
    Rock = 21,
    Ghost = 22,
    Thief = 23,
    Guard = 24,
    PlayerTank = 25,
    ScoutTank = 26,
    GunnerTank = 27,
    HeavyTank = 28,
    Raider = 29,
    Phantom = 30,
    Ship = 31,
    Drone = 32,
    EnemyDrone = 33,
    Shot = 34,
    EnemyShot = 35,
    Camera = 36,
    Desk = 37,
    Bench = 38,
    Shelf = 39,
    Case = 40,
    Machine = 41,
    Column = 42,
    Statue = 43,
    Barrel = 44,
    Cog = 45,
    /// What the editor picks a prop by.
    PropMark = 46,
    BlindTank = 47,
    Turret = 48,
    GreatTank = 49,
    Wreck = 50,
    Door = 51,
    Generator = 52,
    Drum = 53,
    Echo = 54,
    /// What a camera has told the tanks to shoot.
    Mark = 55,
    /// A camera's hold on what it is about to mark.
    Lock = 56,
    MortarTank = 60,
    /// A mortar's, in the air.
    Bomb = 61,
    /// The ring in which a bomb will burst.
    Landing = 62,
    /// Where the player last fired from.
    LastFlash = 63,
    /// Where an enemy is about to come in.
    Arrival = 64,
    Ice = 75,
    Sandstone = 76,
    Geode = 77,
    Magma = 78,
    Comet = 79,
    Mine = 80,
    Wraith = 81,
    Warden = 82,
    Relay = 83,
    /// Where something is about to appear in space.
    JumpPoint = 84,
    GasGiant = 85,
    BlackHole = 86,
    Hulk = 87,
    Crystal = 88,
    Chalk = 89,
    /// Where a guard in reserve comes out.
    Hatch = 90,
    Coin = 91,
    /// Where the guards think that the thief is.
    LastSeen = 92,
}

impl Look {
    /// What the inspector calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hitbox | Self::Figure | Self::OtherFigure => "shape",
            Self::Repair | Self::RapidFire | Self::ExtraLife | Self::DronePod => "pick-up",
            Self::GasGiant => "planet",
            Self::Ice | Self::Sandstone | Self::Geode | Self::Magma | Self::Chalk => "rock",
            Self::Wraith => "Wraith",
            Self::Warden => "Warden",
            Self::JumpPoint => "warning",
            Self::BlackHole => "black hole",
            Self::Ghost | Self::Thief => "player",
            Self::LastSeen => "last trace",
            Self::PlayerTank => "your tank",
            Self::ScoutTank | Self::GunnerTank | Self::HeavyTank => "tank",
            Self::MortarTank => "mortar",
            Self::Landing | Self::LastFlash | Self::Arrival => "mark",
            Self::Drone | Self::EnemyDrone => "drone",
            Self::Shot | Self::EnemyShot => "shot",
            Self::Case => "display case",
            Self::PropMark => "prop",
            Self::BlindTank => "tank",
            Self::GreatTank => "great tank",
            Self::Drum => "fuel drum",
            Self::Mark | Self::Lock => "mark",
            // The rest go by their own names.
            other => other.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum Mood {
    #[default]
    Calm = 0,
    /// Walking, driving or thrusting.
    Moving = 1,
    /// Looking for something that it saw.
    Curious = 2,
    Alarmed = 3,
    Shielded = 4,
    Cloaked = 5,
    Locked = 6,
    /// A camera whose handles show without being hovered.
    Selected = 7,
    /// It waits for the alarm, or has lost its power.
    Asleep = 8,
    /// On the player's side.
    Hacked = 9,
    /// A camera that the tether can take.
    InReach = 10,
    /// A blind tank that has a line of fire.
    Aiming = 11,
    /// A camera that the tether could take from nearer by.
    OutOfReach = 12,
    /// An exit or a hatch while the alarm sounds.
    Siren = 26,
    /// A guard who runs to where the thief was last seen.
    Chasing = 27,
    /// The radar lights it, or has just done so.
    Painted = 30,
    /// Something stands between it and the radar.
    InShadow = 31,
}
