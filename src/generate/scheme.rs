//! Which ways to watch a room are tried, and in what order.

use super::request::Difficulty;
use super::site::Site;
use super::theme::RoomStyle;
use super::watchers::Watch;
use super::yards::Yard;
use crate::scene::Rng;
use rand::seq::SliceRandom;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scheme {
    Watch(Watch),
    Yard(Yard),
}

impl Scheme {
    /// Those that suit a room. What the floor has least of so far comes first.
    pub fn all_for(
        site: &Site,
        style: &RoomStyle,
        difficulty: Difficulty,
        used: &[Self],
        rng: &mut Rng,
    ) -> Vec<Self> {
        // A guard in the first room would come upon a thief who had not yet moved.
        let may_have_guards = !site.is_outpost() && !site.is_first_room;
        let mut schemes = Vec::new();
        for &watch in Watch::all_for(difficulty) {
            if may_have_guards || !watch.has_guards() {
                schemes.push(Self::Watch(watch));
            }
        }
        if site.is_outpost() && style.is_rough() {
            schemes.extend(Yard::ALL.map(Self::Yard));
        }
        schemes.shuffle(rng);
        schemes.sort_by_key(|scheme| scheme.staleness(site, used));
        // It fits almost any room, so it is the last resort.
        schemes.push(Self::Watch(Watch::Aimed));
        schemes
    }

    fn staleness(self, site: &Site, used: &[Self]) -> usize {
        let mut staleness = 0;
        for &earlier in used {
            if earlier == self {
                staleness += 2;
            } else if earlier.has_guards() && self.has_guards() {
                staleness += 1;
            }
        }
        // An outpost is mostly rocks.
        if site.is_outpost() && matches!(self, Self::Watch(_)) {
            staleness += 1;
        }
        staleness
    }

    fn has_guards(self) -> bool {
        matches!(self, Self::Watch(watch) if watch.has_guards())
    }
}
