//! The lab: one exhibit a file, each running the real geometry. The deliberately wrong methods
//! live here and nowhere else.

mod bat;
mod boxes;
mod bullets;
mod circles;
mod cones;
mod hitboxes;
mod orbits;
mod outlines;
mod stand;
mod swarm;
mod transforms;

pub use cones::{MOST_CAMERAS, open_scenario};

use crate::scene::Scene;
use stand::{Board, Drag, Exhibit, Stand, grip};

pub struct Listing {
    pub name: &'static str,
    pub title: &'static str,
    pub open: fn() -> Box<dyn Scene>,
}

const fn list<E: Exhibit + Default>(name: &'static str) -> Listing {
    Listing {
        name,
        title: E::TITLE,
        open: || Box::new(Stand::new(E::default())),
    }
}

pub const EXHIBITS: [Listing; 10] = [
    list::<cones::Cones>("cones"),
    list::<boxes::Lane>("boxes"),
    list::<circles::Circles>("circles"),
    list::<bullets::Bullets>("bullets"),
    list::<hitboxes::Hitboxes>("hitboxes"),
    list::<bat::Bat>("bat"),
    list::<outlines::Outlines>("outlines"),
    list::<transforms::Transforms>("transforms"),
    list::<orbits::Orbits>("orbits"),
    list::<swarm::Swarm>("swarm"),
];
