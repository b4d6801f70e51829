//! The cards that explain a clicked hit or cone.

use super::canvas::Canvas;
use super::font::Font;
use super::screen::{Align2, Area, Pos2, Vec2, pos2};
use super::shapes::trace;
use super::subject::Subject;
use super::theme::{self, fade};
use super::viewport::Viewport;
use crate::collision::Walls;
use crate::frame::Frame;

/// In points, of the ring round the place that a card is about.
const RING_RADIUS: f32 = 9.0;
/// In points. With less than this between its place and the screen's edge, a card changes sides.
const CARD_ROOM: f32 = 110.0;
/// In bytes. A longer clause may be broken across lines.
const LONGEST_UNBROKEN_CLAUSE: usize = 39;

pub fn draw(canvas: &mut Canvas, view: &Viewport, frame: &Frame, walls: &Walls, subject: Subject) {
    let mut eye = None;
    if let Subject::Cone(tag) = subject
        && let Some(cone) = frame.cone(tag)
    {
        let colour = fade(theme::TEXT, 0.6);
        trace(canvas, view, &cone.sector.into(), 1.0, colour);
        eye = Some(view.point(cone.sector.apex()));
    }

    // From the top down, so that each card can go below the last.
    let mut findings = subject.findings_among(frame, walls);
    findings.sort_by(|a, b| b.at.y.total_cmp(&a.at.y));
    let rings: Vec<Area> = findings
        .iter()
        .map(|finding| Area::from_center_size(view.point(finding.at), Vec2::splat(24.0)))
        .collect();

    let mut first_free_y = f32::MIN;
    for finding in findings {
        let at = view.point(finding.at);
        if !finding.is_hit
            && let Some(eye) = eye
        {
            canvas.dashes(&[eye, at], 1.0, theme::TEXT);
        }
        canvas.ring(at, RING_RADIUS, 2.0, theme::GOLD);
        let top = card_top(view, at, eye).max(first_free_y);
        let card = draw_card(canvas, view, pos2(at.x, top), &finding.text, &rings);
        draw_leader_line(canvas, at, card);
        first_free_y = card.bottom() + 4.0;
    }
}

/// A card goes on the far side of its place from the eye, if there is room.
fn card_top(view: &Viewport, at: Pos2, eye: Option<Pos2>) -> f32 {
    let eye_is_below = eye.is_some_and(|eye| eye.y > at.y);
    let fits_above = at.y > view.area.top() + CARD_ROOM;
    let fits_below = at.y <= view.area.bottom() - CARD_ROOM;
    if !fits_below || (eye_is_below && fits_above) {
        at.y - 90.0
    } else {
        at.y + 40.0
    }
}

/// It moves down a little if it would cover one of the `rings`.
fn draw_card(canvas: &mut Canvas, view: &Viewport, top: Pos2, text: &str, rings: &[Area]) -> Area {
    let text = keep_clauses_whole(text);
    let within = view.area.shrink(6.0);
    let anchor = Align2::CENTER_TOP;
    let candidates = [0.0, 14.0, 28.0, 42.0, 56.0].map(|down| pos2(top.x, top.y + down));
    let at = canvas.free_spot_for_tag(candidates, anchor, within, &text, rings);
    canvas.tag(at, anchor, within, &text, Font::Body, theme::GOLD)
}

fn draw_leader_line(canvas: &mut Canvas, ring_center: Pos2, card: Area) {
    let end = card.clamp(ring_center);
    let start = ring_center + (end - ring_center).normalized() * RING_RADIUS;
    canvas.line(start, end, 1.0, theme::GOLD);
}

/// Puts no-break spaces in short clauses, so that a line never ends inside a comparison.
fn keep_clauses_whole(text: &str) -> String {
    let mut clauses = Vec::new();
    for clause in text.split(", ") {
        if clause.len() <= LONGEST_UNBROKEN_CLAUSE {
            clauses.push(clause.replace(' ', "\u{A0}"));
        } else {
            clauses.push(clause.to_owned());
        }
    }
    clauses.join(", ")
}
