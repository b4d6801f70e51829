//! Finding the hit or the sighting that a cue means.

use crate::frame::Frame;
use crate::geometry::DVec2;
use crate::replay::Footage;
use crate::view::Subject;
use anyhow::Result;

/// So many of the footage's marks are tried, since a few are for what has no explanation.
const MOST_TRIES: usize = 20;

/// The beginning of a hit or a sighting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Incident {
    pub step: u32,
    pub subject: Subject,
    pub at: DVec2,
}

impl Incident {
    /// The latest that is not after `step`.
    pub fn latest(footage: &mut dyn Footage, step: u32) -> Result<Option<Self>> {
        let marks = footage.hit_steps().iter().rev().copied();
        let steps = marks
            .filter(|mark| *mark <= step)
            .take(MOST_TRIES)
            .collect();
        if let Some(incident) = Self::first_among(footage, steps)? {
            return Ok(Some(incident));
        }
        // What was so from the very start has no mark.
        let frame = footage.frame(step)?;
        Ok(Self::in_frame(&frame, &Frame::default(), step))
    }

    /// The first that is after `step`.
    pub fn next(footage: &mut dyn Footage, step: u32) -> Result<Option<Self>> {
        let marks = footage.hit_steps().iter().copied();
        let steps = marks.filter(|mark| *mark > step).take(MOST_TRIES).collect();
        Self::first_among(footage, steps)
    }

    fn first_among(footage: &mut dyn Footage, steps: Vec<u32>) -> Result<Option<Self>> {
        for step in steps {
            let before = footage.frame(step.saturating_sub(1))?;
            if let Some(incident) = Self::in_frame(&footage.frame(step)?, &before, step) {
                return Ok(Some(incident));
            }
        }
        Ok(None)
    }

    /// A hit that is new since `before`, or else a sighting that is.
    fn in_frame(frame: &Frame, before: &Frame, step: u32) -> Option<Self> {
        let incident = |subject, at| Some(Self { step, subject, at });
        for mark in &frame.hits {
            let mut old_marks = before.hits.iter();
            if !old_marks.any(|old| old.tags == mark.tags && old.began == mark.began) {
                let at = frame.floor.space().wrap(mark.point);
                return incident(Subject::Hit(mark.tags), at);
            }
        }
        for cone in &frame.cones {
            let seen_before = before.cone(cone.tag).map_or(&[][..], |old| &old.seen);
            for sighting in &cone.seen {
                if !seen_before.iter().any(|old| old.target == sighting.target) {
                    return incident(Subject::Cone(cone.tag), sighting.point);
                }
            }
        }
        None
    }

    /// Whether a later frame still has it to explain.
    pub fn is_on_show(&self, frame: &Frame) -> bool {
        match self.subject {
            Subject::Hit(tags) => frame.hits.iter().any(|mark| mark.tags == tags),
            Subject::Cone(tag) => frame.cone(tag).is_some_and(|cone| !cone.seen.is_empty()),
            Subject::Reason(_) => false,
        }
    }
}
