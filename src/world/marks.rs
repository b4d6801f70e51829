//! The hits that are on show.

use super::HitMark;
use crate::collision::Tag;
use crate::geometry::{DVec2, Shape, contact, explain};

/// Past this many, more marks would only hide each other.
const MOST: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Marks(pub Vec<HitMark>);

impl Marks {
    pub fn fade(&mut self, tick: u32) {
        self.0
            .retain(|mark| tick.saturating_sub(mark.latest) < HitMark::LINGERS);
    }

    /// Marks a hit, or keeps its mark up to date. `why` is asked for only if it is shown.
    pub fn note(
        &mut self,
        tick: u32,
        tags: [Tag; 2],
        shapes: [Shape; 2],
        (point, normal): (DVec2, DVec2),
        why: impl FnOnce() -> String,
    ) {
        let earlier = self.0.iter().position(|mark| mark.tags == tags);
        if earlier.is_some() || self.0.len() < MOST {
            let ongoing = earlier
                .map(|place| self.0.remove(place))
                .filter(|mark| tick <= mark.latest + 1);
            let began = ongoing.map_or(tick, |mark| mark.began);
            self.0.push(HitMark {
                tags,
                shapes,
                point,
                normal,
                began,
                latest: tick,
                why: why(),
            });
        }
    }

    /// Marks two shapes if they overlap.
    pub fn test(&mut self, tick: u32, tags: [Tag; 2], a: &Shape, b: &Shape) {
        let Some(contact) = contact(a, b) else { return };
        self.note(
            tick,
            tags,
            [a.clone(), b.clone()],
            (contact.point, contact.normal),
            || explain(a, b).to_string(),
        );
    }
}
