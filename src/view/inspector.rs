//! The cards that explain a clicked hit or cone.

use super::canvas::Canvas;
use super::font::Font;
use super::moment::Moment;
use super::options::Options;
use super::screen::{Align2, Area, Pos2, Vec2, is_narrow, vec2};
use super::shapes::trace;
use super::subject::Subject;
use super::theme::{self, fade};

/// In points, of the ring round the place that a card is about.
const RING_RADIUS: f32 = 9.0;
/// From that place to its card, in points. It grows by steps until the card covers nothing.
const LEAST_GAP: f32 = 40.0;
const CLOSE_UP_GAP: f32 = 110.0;
const MOST_GAP: f32 = 400.0;
const GAP_STEP: f32 = 12.0;
/// About that of a tank or a person, in world units.
const SUBJECT_SIZE: f64 = 1.0;
/// In points. With less clear of the HUD than this, the cards may lie over it.
const LEAST_ROOM: f32 = 150.0;
/// In bytes. A longer clause may be broken across lines.
const LONGEST_UNBROKEN_CLAUSE: usize = 39;

/// `clear` is the part of the view that the HUD and the caption leave.
pub fn draw(
    canvas: &mut Canvas,
    moment: &Moment,
    subject: Subject,
    clear: Area,
    options: &Options,
) {
    let Moment { frame, view, .. } = moment;
    let eye = trace_subject(canvas, moment, subject);
    // A narrow clip's text is large already.
    let font = if options.has_large_explanations && !is_narrow(canvas.screen) {
        Font::Large
    } else {
        Font::Body
    };
    let within = if clear.height() < LEAST_ROOM {
        view.area.shrink(6.0)
    } else {
        clear.shrink(6.0)
    };

    let findings = subject.findings_among(frame, &moment.walls);
    let mut taken = Vec::new();
    for finding in &findings {
        let at = view.point(moment.on_field(finding.at));
        taken.push(Area::from_center_size(at, Vec2::splat(24.0)));
        if !finding.is_hit
            && let Some(eye) = eye
        {
            canvas.dashes(&[eye, at], 1.0, theme::TEXT);
        }
        canvas.ring(at, RING_RADIUS, 2.0, theme::GOLD);
    }
    // In a close-up, a card must stand farther off to leave its subject in sight.
    let gap = view.length(SUBJECT_SIZE).clamp(LEAST_GAP, CLOSE_UP_GAP);
    for finding in &findings {
        let at = view.point(moment.on_field(finding.at));
        let text = keep_clauses_whole(&finding.text);
        let size = canvas.tag_size(&text, font, within);
        let card = place_card(size, at, gap, eye, within, &taken);
        let anchor = Align2::LEFT_TOP;
        canvas.tag(card.min, anchor, within, &text, font, theme::GOLD);
        draw_leader_line(canvas, at, card);
        taken.push(card.expand(4.0));
    }
}

/// Outlines the shapes that the words are about. For a cone, it returns where the eye is.
fn trace_subject(canvas: &mut Canvas, moment: &Moment, subject: Subject) -> Option<Pos2> {
    let Moment { frame, view, .. } = moment;
    let view_of = |place| view.moved(place - moment.on_field(place));
    match subject {
        Subject::Cone(tag) => {
            let sector = frame.cone(tag)?.sector;
            let view = view_of(sector.apex());
            trace(canvas, &view, &sector.into(), 1.0, fade(theme::TEXT, 0.6));
            Some(view.point(sector.apex()))
        }
        Subject::Hit(tags) => {
            let mark = frame.hits.iter().find(|mark| mark.tags == tags)?;
            let view = view_of(mark.point);
            for shape in &mark.shapes {
                // The dark edge shows over a blast.
                trace(canvas, &view, shape, 4.0, fade(theme::NIGHT, 0.7));
                trace(canvas, &view, shape, theme::LINE, theme::TEXT);
            }
            None
        }
        Subject::Reason(_) => None,
    }
}

/// The nearest room above or below its place, and for choice on the far side from the eye.
fn place_card(
    size: Vec2,
    at: Pos2,
    best_gap: f32,
    eye: Option<Pos2>,
    within: Area,
    taken: &[Area],
) -> Area {
    let eye_is_below = eye.is_some_and(|eye| eye.y > at.y);
    let sides = if eye_is_below {
        [-1.0, 1.0]
    } else {
        [1.0, -1.0]
    };
    let card_at = |side: f32, gap: f32| {
        let wanted = at + vec2(0.0, side * (gap + size.y / 2.0)) - size / 2.0;
        Area::from_min_size(wanted.min(within.max - size).max(within.min), size)
    };
    let mut gap = best_gap;
    while gap <= MOST_GAP {
        for side in sides {
            let card = card_at(side, gap);
            let is_clear_of_place = card.distance_to_pos(at) > LEAST_GAP / 2.0;
            if is_clear_of_place && !taken.iter().any(|other| other.intersects(card)) {
                return card;
            }
        }
        gap += GAP_STEP;
    }
    card_at(sides[0], best_gap)
}

fn draw_leader_line(canvas: &mut Canvas, ring_center: Pos2, card: Area) {
    let end = card.clamp(ring_center);
    let start = ring_center + (end - ring_center).normalized() * RING_RADIUS;
    canvas.line(start, end, 1.0, theme::GOLD);
}

/// Puts no-break spaces in short clauses, so that a line never ends inside a comparison or a pair of
/// coordinates.
fn keep_clauses_whole(text: &str) -> String {
    let mut clauses = Vec::new();
    for clause in keep_brackets_whole(text).split(", ") {
        if clause.len() <= LONGEST_UNBROKEN_CLAUSE {
            clauses.push(clause.replace(' ', "\u{A0}"));
        } else {
            clauses.push(clause.to_owned());
        }
    }
    clauses.join(", ")
}

fn keep_brackets_whole(text: &str) -> String {
    let mut kept = String::new();
    let mut is_in_brackets = false;
    for character in text.chars() {
        if character == '(' || character == ')' {
            is_in_brackets = character == '(';
        }
        let is_unbroken = is_in_brackets && character == ' ';
        kept.push(if is_unbroken { '\u{A0}' } else { character });
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::screen::pos2;

    #[test]
    fn cards_stay_in_the_clear_and_cover_neither_their_place_nor_each_other() {
        let within = Area::from_min_max(pos2(6.0, 110.0), pos2(444.0, 640.0));
        let size = vec2(420.0, 100.0);
        for y in (0..800).step_by(50) {
            let at = pos2(430.0, y as f32);
            let first = place_card(size, at, LEAST_GAP, None, within, &[]);
            let second = place_card(size, at, LEAST_GAP, None, within, &[first]);
            assert!(!first.intersects(second), "{y}");
            for card in [first, second] {
                assert!(within.contains_rect(card), "{y}");
                assert!(card.distance_to_pos(at) > RING_RADIUS, "{y}");
            }
        }
    }

    #[test]
    fn a_line_cannot_end_inside_coordinates() {
        let text =
            keep_clauses_whole("they meet at (15.732, 13.5) after 0.1096 of the 0.2167 moved");
        assert!(text.contains("at (15.732,\u{A0}13.5) after"), "{text}");
    }
}
