//! What watchers light, region by region, for whoever needs the whole floor and not one place.

use super::window::Window;
use crate::collision::Lit;
use crate::lens::Lens;

pub struct Look<'a> {
    pub lit: &'a Lit,
    pub when: When,
}

/// When the places in a region are seen.
pub enum When {
    Always,
    /// Each while this lens, at the region's apex, points at it.
    Swept(Lens),
    During(Window),
}
