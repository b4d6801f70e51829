//! All that the view needs to know of a look, besides how to draw it. The match is exhaustive, so
//! that a new look cannot go without an answer.

use crate::frame::Look;
use crate::view::picture::Target;
use crate::view::screen::Color32;
use crate::view::theme;

#[derive(Clone, Copy)]
pub struct Properties {
    pub side: Side,
    pub collider: Collider,
    pub health: Health,
    pub structure: Structure,
    pub light: Option<Light>,
}

/// A cone that sees nothing is explained against the player, or else the nearest enemy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Player,
    Enemy,
    /// No cone is explained against it, unless the cone sees it.
    Bystander,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Collider {
    /// The thing is drawn over its shape, and carries a hit's flash along.
    Drawn,
    /// The shape is all that there is, so a hit's flash stays where the hit was.
    Invisible,
    /// The thing is only a marker, and the overlay of colliders leaves it out.
    Absent,
}

/// How damage shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Health {
    Bar,
    /// In the thing's own picture, or in the HUD.
    ShownElsewhere,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Structure {
    /// It is not part of the scenery.
    Loose,
    /// Those that touch are drawn as one.
    Wall,
    Furniture,
    Glass,
}

/// A soft pool that a thing casts on a lit floor.
#[derive(Clone, Copy)]
pub struct Light {
    pub colour: Color32,
    /// In world units.
    pub radius: f64,
    /// The shade, for a thing that stays put.
    pub target: Target,
}

const ORDINARY: Properties = Properties {
    side: Side::Bystander,
    collider: Collider::Drawn,
    health: Health::Bar,
    structure: Structure::Loose,
    light: None,
};

impl Properties {
    pub fn of(look: Look) -> Self {
        let mut properties = ORDINARY;
        properties.light = light_of(look);
        match look {
            Look::Thief | Look::PlayerTank => properties.side = Side::Player,
            Look::Ghost => {
                properties.side = Side::Player;
                properties.collider = Collider::Absent;
            }
            Look::Raider | Look::Phantom | Look::Station => properties.side = Side::Enemy,
            Look::Mine | Look::Relay => properties.side = Side::Enemy,
            Look::Wraith | Look::Warden => {
                properties.side = Side::Enemy;
                properties.health = Health::ShownElsewhere;
            }
            Look::JumpPoint => properties.collider = Collider::Absent,
            Look::Ice | Look::Sandstone | Look::Geode | Look::Magma | Look::Comet => {}
            Look::GasGiant | Look::BlackHole | Look::Hulk | Look::Crystal | Look::Chalk => {}
            Look::Start | Look::Camera | Look::PropMark | Look::Mark | Look::Lock => {
                properties.collider = Collider::Absent;
            }
            Look::Bomb | Look::Landing | Look::LastFlash | Look::Arrival => {
                properties.collider = Collider::Absent;
            }
            Look::Hatch | Look::Coin | Look::LastSeen => properties.collider = Collider::Absent,
            Look::Hitbox => properties.collider = Collider::Invisible,
            Look::Ship => properties.health = Health::ShownElsewhere,
            Look::BlindTank | Look::Turret | Look::GreatTank => {}
            Look::Wreck | Look::Door | Look::Generator | Look::Drum | Look::Echo => {}
            Look::Wall | Look::Column => properties.structure = Structure::Wall,
            Look::Glass => properties.structure = Structure::Glass,
            Look::Crate | Look::Plant | Look::Bush | Look::Brick | Look::Steel => {
                properties.structure = Structure::Furniture;
            }
            Look::Desk | Look::Bench | Look::Shelf | Look::Case | Look::Machine => {
                properties.structure = Structure::Furniture;
            }
            Look::Statue | Look::Barrel | Look::Cog => properties.structure = Structure::Furniture,
            Look::Figure | Look::OtherFigure | Look::Planet | Look::Rock => {}
            Look::Exit | Look::Loot | Look::Repair | Look::RapidFire | Look::ExtraLife => {}
            Look::Guard | Look::ScoutTank | Look::GunnerTank | Look::HeavyTank => {}
            Look::MortarTank => {}
            Look::Shot | Look::EnemyShot | Look::Drone | Look::EnemyDrone | Look::DronePod => {}
        }
        properties
    }
}

fn light_of(look: Look) -> Option<Light> {
    let (colour, radius) = match look {
        Look::Thief => (theme::hex(0x78B0C0), 4.6),
        Look::PlayerTank => (theme::hex(0x70A0B0), 5.5),
        Look::Loot => (theme::VIOLET, 4.4),
        Look::Exit => (theme::GREEN, 4.2),
        Look::Repair | Look::RapidFire | Look::ExtraLife => (theme::TEXT, 2.2),
        Look::Generator => (theme::hex(0x70C0A0), 3.6),
        Look::Echo => (theme::CYAN, 2.4),
        Look::Shot => (theme::CYAN, 2.0),
        Look::EnemyShot => (theme::RED, 2.0),
        _ => return None,
    };
    let target = match look {
        Look::Loot | Look::Exit | Look::Generator => Target::Shade,
        _ => Target::Lights,
    };
    Some(Light {
        colour,
        radius,
        target,
    })
}
