//! All that the view needs to know of a look, besides how to draw it. The match is exhaustive, so
//! that a new look cannot go without an answer.

use crate::frame::Look;

#[derive(Clone, Copy)]
pub struct Properties {
    pub side: Side,
    pub collider: Collider,
    pub health: Health,
    pub edge: Edge,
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
pub enum Edge {
    /// It is drawn with the rest of the thing.
    Own,
    /// It goes under every thing's fill, so that those which touch read as one.
    Merged,
}

const ORDINARY: Properties = Properties {
    side: Side::Bystander,
    collider: Collider::Drawn,
    health: Health::Bar,
    edge: Edge::Own,
};

impl Properties {
    pub fn of(look: Look) -> Self {
        let mut properties = ORDINARY;
        match look {
            Look::Thief | Look::PlayerTank => properties.side = Side::Player,
            Look::Ghost => {
                properties.side = Side::Player;
                properties.collider = Collider::Absent;
            }
            Look::Raider | Look::Phantom | Look::Station => properties.side = Side::Enemy,
            Look::Start | Look::Camera => properties.collider = Collider::Absent,
            Look::Hitbox => properties.collider = Collider::Invisible,
            Look::Brick | Look::Ship => properties.health = Health::ShownElsewhere,
            Look::Wall => properties.edge = Edge::Merged,
            Look::Glass
            | Look::Crate
            | Look::Plant
            | Look::Bush
            | Look::Steel
            | Look::Figure
            | Look::OtherFigure
            | Look::Exit
            | Look::Loot
            | Look::Repair
            | Look::RapidFire
            | Look::ExtraLife
            | Look::DronePod
            | Look::Guard
            | Look::ScoutTank
            | Look::GunnerTank
            | Look::HeavyTank
            | Look::Shot
            | Look::EnemyShot
            | Look::Drone
            | Look::EnemyDrone
            | Look::Planet
            | Look::Rock => {}
        }
        properties
    }
}
