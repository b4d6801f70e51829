//! Why did that hit, and why is that seen? The figures come from the code that decides.

use super::picking;
use super::things::{Properties, Side};
use super::viewport::Viewport;
use crate::collision::{Lit, Space, Tag, Walls};
use crate::frame::{Cone, Frame, HitMark, Note, Thing};
use crate::geometry::{DVec2, Shape, hits};

/// Explanations of more than this many things in one cone would hide each other.
const MOST_SIGHTINGS: usize = 3;

/// What has been clicked. It is kept by its tags, so it can be followed from tick to tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Hit([Tag; 2]),
    Cone(Tag),
    Reason(Tag),
}

/// An explanation, and the place that it is about.
pub struct Finding {
    pub at: DVec2,
    pub is_hit: bool,
    pub text: String,
}

impl Subject {
    /// A hit's mark, or else a shape in a hit, or else a reason, or else the cone with the nearest eye.
    pub fn at(frame: &Frame, view: &Viewport, at: DVec2) -> Option<Self> {
        Self::near(frame, at, picking::reach(view))
    }

    /// The same, with no view. `reach` is in world units.
    pub fn near(frame: &Frame, at: DVec2, reach: f64) -> Option<Self> {
        if let Some(mark) = nearest_hit(frame, at, reach) {
            return Some(Self::Hit(mark.tags));
        }
        for note in &frame.notes {
            if let Note::Reason(tag, place, _) = note
                && place.distance(at) < reach * 2.0
            {
                return Some(Self::Reason(*tag));
            }
        }
        let cone = nearest_cone(frame, at, reach)?;
        Some(Self::Cone(cone.tag))
    }

    pub fn findings(self, frame: &Frame) -> Vec<Finding> {
        self.findings_among(frame, &frame.walls())
    }

    /// [`findings`](Self::findings), for a caller that already has the frame's walls.
    pub(super) fn findings_among(self, frame: &Frame, walls: &Walls) -> Vec<Finding> {
        match self {
            Self::Hit(tags) => explain_hit(frame, tags),
            Self::Reason(tag) => explain_reason(frame, tag),
            Self::Cone(tag) => match frame.cone(tag) {
                Some(cone) => explain_cone(frame, cone, walls),
                None => Vec::new(),
            },
        }
    }
}

fn explain_reason(frame: &Frame, wanted: Tag) -> Vec<Finding> {
    let mut findings = Vec::new();
    for note in &frame.notes {
        if let Note::Reason(tag, at, text) = note
            && *tag == wanted
        {
            findings.push(Finding {
                at: *at,
                is_hit: true,
                text: text.clone(),
            });
        }
    }
    findings
}

fn nearest_hit(frame: &Frame, at: DVec2, reach: f64) -> Option<&HitMark> {
    let space = frame.floor.space();
    let pointer = Shape::disc(at, reach / 2.0);
    let mut nearest = None;
    let mut nearest_distance = f64::INFINITY;
    for mark in &frame.hits {
        let distance = space.offset(at, mark.point).length();
        let is_on_mark = distance < reach * 1.5;
        let is_on_shape = mark.shapes.iter().any(|shape| hits(shape, &pointer));
        if (is_on_mark || is_on_shape) && distance < nearest_distance {
            nearest = Some(mark);
            nearest_distance = distance;
        }
    }
    nearest
}

fn nearest_cone(frame: &Frame, at: DVec2, reach: f64) -> Option<&Cone> {
    let space = frame.floor.space();
    let pointer = Shape::disc(at, reach / 2.0);
    let mut nearest = None;
    let mut nearest_distance = f64::INFINITY;
    for cone in &frame.cones {
        let distance = cone.sector.apex().distance(at);
        let is_in_cone = space.hitting_copy(&pointer, &cone.sector.into()).is_some();
        if is_in_cone && distance < nearest_distance {
            nearest = Some(cone);
            nearest_distance = distance;
        }
    }
    nearest
}

fn explain_hit(frame: &Frame, tags: [Tag; 2]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for mark in &frame.hits {
        if mark.tags == tags {
            findings.push(Finding {
                at: frame.floor.space().wrap(mark.point),
                is_hit: true,
                text: format!("Hit, {}", mark.explain()),
            });
        }
    }
    findings
}

/// Why a cone sees what it does or, if it sees nothing, why it misses its likeliest target.
fn explain_cone(frame: &Frame, cone: &Cone, walls: &Walls) -> Vec<Finding> {
    let mut targets = Vec::new();
    for sighting in &cone.seen {
        if let Some(thing) = frame.thing(sighting.target) {
            targets.push(thing);
        }
    }
    targets.truncate(MOST_SIGHTINGS);
    if cone.seen.is_empty()
        && let Some(thing) = likeliest_target(frame, cone)
    {
        targets.push(thing);
    }
    if targets.is_empty() {
        return vec![Finding {
            at: cone.sector.apex(),
            is_hit: false,
            text: "There is nobody for this cone to see".to_owned(),
        }];
    }

    let space = frame.floor.space();
    let lit = walls.lit(&cone.sector);
    targets
        .into_iter()
        .map(|thing| explain_sight(space, &lit, thing))
        .collect()
}

/// A guess at what the user is asking about: the player, or else the nearest enemy.
fn likeliest_target<'a>(frame: &'a Frame, cone: &Cone) -> Option<&'a Thing> {
    let space = frame.floor.space();
    let mut nearest = None;
    let mut nearest_distance = f64::INFINITY;
    for thing in &frame.things {
        if thing.tag == cone.tag {
            continue;
        }
        match Properties::of(thing.look).side {
            Side::Player => return Some(thing),
            Side::Enemy => {
                let distance = space.offset(cone.sector.apex(), thing.at).length();
                if distance < nearest_distance {
                    nearest = Some(thing);
                    nearest_distance = distance;
                }
            }
            Side::Bystander => {}
        }
    }
    nearest
}

fn explain_sight(space: Space, lit: &Lit, thing: &Thing) -> Finding {
    let shape = copy_to_explain(space, lit, thing);
    let working = lit.explain(&shape);
    let is_hit = working.is_hit();
    let verdict = if is_hit { "Sees" } else { "Does not see" };
    let at = match lit.sees(&shape) {
        Some(lit_point) => space.wrap(lit_point),
        None => thing.at,
    };
    Finding {
        at,
        is_hit,
        text: format!("{verdict} {}: {working}", thing.look.name()),
    }
}

/// In a world that wraps, the copy of a thing that is in the cone, or else the nearest to its eye.
fn copy_to_explain(space: Space, lit: &Lit, thing: &Thing) -> Shape {
    let sector = *lit.cone();
    if let Some(copy) = space.hitting_copy(&sector.into(), &thing.shape) {
        return copy;
    }
    let eye = sector.apex();
    let nearest = space.copy_near(eye, thing.at);
    thing.shape.moved(nearest - thing.at)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::{ConeKind, Floor, Ground, Look, Opacity};
    use crate::geometry::xy;
    use crate::lens::Lens;

    #[test]
    fn only_an_opaque_thing_hides_the_player_whatever_it_looks_like() {
        let lens = Lens::fixed(20.0, 0.0, 60.0);
        let mut frame = Frame {
            floor: Floor::new(xy(20.0, 10.0), Ground::Room),
            cones: vec![Cone::of(Tag(1), ConeKind::Camera, &lens, xy(1.0, 5.0), 0.0)],
            things: vec![
                Thing::new(Tag(2), Look::Wall, Shape::disc(xy(5.0, 5.0), 2.0)),
                Thing::new(Tag(3), Look::Thief, Shape::disc(xy(10.0, 5.0), 0.5)),
            ],
            ..Frame::default()
        };
        let camera = Subject::Cone(Tag(1));
        assert!(camera.findings(&frame)[0].text.starts_with("Sees player"));

        frame.things[0].look = Look::Glass;
        frame.things[0].opacity = Opacity::Opaque;
        let text = &camera.findings(&frame)[0].text;
        assert!(text.starts_with("Does not see player"), "{text}");
    }
}
