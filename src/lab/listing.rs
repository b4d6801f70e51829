//! The list of exhibits.

use super::bat::BatAndBall;
use super::boxes::Boxes;
use super::bullets::Bullets;
use super::circles::Circles;
use super::cones::Cones;
use super::hitboxes::Hitboxes;
use super::orbits::Orbits;
use super::outlines::Outlines;
use super::support::{Exhibit, ExhibitScene};
use super::swarm::Swarm;
use super::transforms::Transforms;
use crate::scene::Scene;

pub const EXHIBITS: [Listing; 10] = [
    Listing::of::<Cones>("cones"),
    Listing::of::<Boxes>("boxes"),
    Listing::of::<Circles>("circles"),
    Listing::of::<Bullets>("bullets"),
    Listing::of::<Hitboxes>("hitboxes"),
    Listing::of::<BatAndBall>("bat"),
    Listing::of::<Outlines>("outlines"),
    Listing::of::<Transforms>("transforms"),
    Listing::of::<Orbits>("orbits"),
    Listing::of::<Swarm>("swarm"),
];

pub struct Listing {
    /// What follows `lab/` on the command line.
    pub name: &'static str,
    pub title: &'static str,
    pub open: fn() -> Box<dyn Scene>,
}

impl Listing {
    const fn of<E: Exhibit + Default>(name: &'static str) -> Self {
        Self {
            name,
            title: E::TITLE,
            open: || Box::new(ExhibitScene::new(E::default())),
        }
    }
}
