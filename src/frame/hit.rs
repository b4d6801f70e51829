//! The hits that are on show, with what it takes to explain one when it is clicked.

use super::thing::Look;
use crate::collision::Tag;
use crate::geometry::{DVec2, Shape, contact, explain, explain_sweep};

/// Past this many, more marks would only hide each other.
const MOST_MARKS: usize = 200;

/// A hit, kept for a moment after it ends so that it can be seen.
#[derive(Clone, Debug, PartialEq)]
pub struct HitMark {
    pub tags: [Tag; 2],
    /// What the explanation calls the two, if it names them.
    pub looks: Option<[Look; 2]>,
    /// Where they stood at the end of the latest tick in which they hit.
    pub shapes: [Shape; 2],
    pub point: DVec2,
    pub normal: DVec2,
    /// The first and the latest tick in which they hit.
    pub began: u32,
    pub latest: u32,
    pub cause: HitCause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HitCause {
    /// The mark's shapes overlap.
    Overlap,
    /// They met on their way through the tick.
    Impact {
        /// Where they stood as the tick began, and how far they were to go in it.
        starts: [Shape; 2],
        motions: [DVec2; 2],
        /// The fraction of the tick.
        time: f64,
    },
    /// A replay holds the words, since its shapes are rounded.
    Recorded(String),
}

impl HitMark {
    /// How long a mark outlives its hit, in ticks: ten frames of a GIF.
    pub const LINGERS: u32 = 24;

    /// The mark of two shapes, if they overlap.
    pub fn of_overlap(tick: u32, tags: [Tag; 2], shapes: [Shape; 2]) -> Option<Self> {
        let contact = contact(&shapes[0], &shapes[1])?;
        Some(Self {
            tags,
            looks: None,
            shapes,
            point: contact.point,
            normal: contact.normal,
            began: tick,
            latest: tick,
            cause: HitCause::Overlap,
        })
    }

    /// Why they hit, in the words of the code that decided it.
    pub fn explain(&self) -> String {
        let working = match &self.cause {
            HitCause::Recorded(words) => return words.clone(),
            HitCause::Overlap => explain(&self.shapes[0], &self.shapes[1]).to_string(),
            HitCause::Impact {
                starts,
                motions,
                time,
            } => match explain_sweep(&starts[0], motions[0], &starts[1], motions[1]) {
                Ok(working) if working.is_hit() => working.to_string(),
                // An earlier impact had turned one of them.
                _ => format!("they met {:.0}% of the way through the tick", time * 100.0),
            },
        };
        match self.looks {
            Some([a, b]) => format!("{} and {}: {working}", a.name(), b.name()),
            None => working,
        }
    }
}

/// The marks of the latest hits.
#[derive(Clone, Debug, Default)]
pub struct HitMarks {
    marks: Vec<HitMark>,
}

impl HitMarks {
    pub fn all(&self) -> &[HitMark] {
        &self.marks
    }

    pub fn drop_faded(&mut self, tick: u32) {
        self.marks
            .retain(|mark| tick.saturating_sub(mark.latest) < HitMark::LINGERS);
    }

    /// Marks a hit, or brings the mark of one that goes on up to date.
    pub fn add(&mut self, mut mark: HitMark) {
        if let Some(index) = self.marks.iter().position(|old| old.tags == mark.tags) {
            let old = self.marks.remove(index);
            if mark.latest <= old.latest + 1 {
                mark.began = old.began;
            }
        }
        if self.marks.len() < MOST_MARKS {
            self.marks.push(mark);
        }
    }

    pub fn any_began_at(&self, tick: u32) -> bool {
        self.marks.iter().any(|mark| mark.began == tick)
    }
}

/// What the last collision step did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub tests: u32,
    pub hits: u32,
}
