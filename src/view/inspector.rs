//! Why did that hit, and why is that seen? The figures come from the code that decides.

use super::theme::*;
use super::things::trace;
use super::{Align2, Area, Canvas, Font, Vec2, Viewport, pos2};
use crate::collision::Tag;
use crate::frame::{Frame, HitMark, Look, Thing};
use crate::geometry::{DVec2, Shape, hits};

/// What has been clicked. It is kept by name, so it can be followed from tick to tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Hit([Tag; 2]),
    Cone(Tag),
}

impl Subject {
    /// A hit's mark, or else a shape in a hit, or else the cone with the nearest eye.
    pub fn at(frame: &Frame, view: &Viewport, at: DVec2) -> Option<Self> {
        let (reach, space) = (f64::from(GRAB) / view.zoom, frame.floor.space());
        let spot = Shape::disc(at, reach / 2.0);
        let distance = |mark: &HitMark| space.offset(at, mark.point).length();
        let marks = frame.hits.iter().filter(|mark| {
            distance(mark) < reach * 1.5 || mark.shapes.iter().any(|shape| hits(shape, &spot))
        });
        let cones = frame
            .cones
            .iter()
            .filter(|cone| space.hitting_copy(&spot, &cone.sector.into()).is_some());
        let cone = || {
            cones
                .min_by(|a, b| {
                    a.sector
                        .apex()
                        .distance(at)
                        .total_cmp(&b.sector.apex().distance(at))
                })
                .map(|cone| Self::Cone(cone.tag))
        };
        marks
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .map(|mark| Self::Hit(mark.tags))
            .or_else(cone)
    }

    /// Each place that has something to say, with whether it is a hit, and the words.
    pub fn findings(self, frame: &Frame) -> Vec<(DVec2, bool, String)> {
        let space = frame.floor.space();
        match self {
            Self::Hit(tags) => frame
                .hits
                .iter()
                .filter(|mark| mark.tags == tags)
                .map(|mark| {
                    (
                        space.wrap(mark.point),
                        true,
                        format!("Hit, {}", mark.explain()),
                    )
                })
                .collect(),
            Self::Cone(tag) => {
                let Some(cone) = frame.cones.iter().find(|cone| cone.tag == tag) else {
                    return Vec::new();
                };
                let (lit, eye) = (frame.walls().lit(&cone.sector), cone.sector.apex());
                let others = frame.things.iter().filter(|thing| thing.tag != tag);
                let rank = |thing: &Thing| match thing.look {
                    Look::Thief | Look::PlayerTank | Look::Ghost => Some(0.0),
                    Look::Raider | Look::Phantom | Look::Station => {
                        Some(1.0 + space.offset(eye, thing.at).length())
                    }
                    _ => None,
                };
                let quarry = others
                    .filter_map(|thing| Some((rank(thing)?, thing)))
                    .min_by(|a, b| a.0.total_cmp(&b.0))
                    .map(|(_, thing)| thing);
                let seen = cone
                    .seen
                    .iter()
                    .filter_map(|sighting| frame.thing(sighting.target))
                    .take(3);
                let findings = seen
                    .chain(quarry.filter(|_| cone.seen.is_empty()))
                    .map(|thing| {
                        let nearest_copy = || {
                            thing
                                .shape
                                .moved(eye + space.offset(eye, thing.at) - thing.at)
                        };
                        let shape = space
                            .hitting_copy(&cone.sector.into(), &thing.shape)
                            .unwrap_or_else(nearest_copy);
                        let working = lit.explain(&shape);
                        let verdict = if working.is_hit() {
                            "Sees"
                        } else {
                            "Does not see"
                        };
                        (
                            lit.sees(&shape).map_or(thing.at, |point| space.wrap(point)),
                            working.is_hit(),
                            format!("{verdict} {}: {working}", thing.look.name()),
                        )
                    });
                let findings: Vec<_> = findings.collect();
                if findings.is_empty() {
                    vec![(
                        eye,
                        false,
                        "There is nobody for this cone to see".to_owned(),
                    )]
                } else {
                    findings
                }
            }
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, view: &Viewport, frame: &Frame, subject: Subject) {
    let cone = frame
        .cones
        .iter()
        .find(|cone| subject == Subject::Cone(cone.tag));
    cone.into_iter()
        .for_each(|cone| trace(canvas, view, &cone.sector.into(), 1.0, fade(TEXT, 0.6)));
    let mut findings = subject.findings(frame);
    findings.sort_by(|a, b| b.0.y.total_cmp(&a.0.y));
    let marks: Vec<Area> = findings
        .iter()
        .map(|(point, ..)| Area::from_center_size(view.point(*point), Vec2::splat(24.0)))
        .collect();
    let (within, mut below) = (view.area.shrink(6.0), f32::MIN);
    for (point, hit, words) in findings {
        let at = view.point(point);
        cone.filter(|_| !hit)
            .into_iter()
            .for_each(|cone| canvas.dashes(&[view.point(cone.sector.apex()), at], 1.0, TEXT));
        canvas.ring(at, 9.0, 2.0, GOLD);
        // It goes on the far side from the eye, if there is room, and never breaks a comparison.
        let eye_is_below = cone.is_some_and(|cone| view.point(cone.sector.apex()).y > at.y);
        let above =
            at.y > view.area.bottom() - 110.0 || (eye_is_below && at.y > view.area.top() + 110.0);
        let top = (at.y + if above { -90.0 } else { 40.0 }).max(below);
        let words = words
            .split(", ")
            .map(|step| {
                if step.len() < 40 {
                    step.replace(' ', "\u{A0}")
                } else {
                    step.to_owned()
                }
            })
            .collect::<Vec<_>>()
            .join(", ");
        let places = [0.0, 1.0, 2.0, 3.0, 4.0].map(|lower| pos2(at.x, top + lower * 14.0));
        let place = canvas.clear_place(places, Align2::CENTER_TOP, within, &words, &marks);
        let card = canvas.tag(place, Align2::CENTER_TOP, within, &words, Font::Body, GOLD);
        canvas.line(
            at + (card.clamp(at) - at).normalized() * 9.0,
            card.clamp(at),
            1.0,
            GOLD,
        );
        below = card.bottom() + 4.0;
    }
}
