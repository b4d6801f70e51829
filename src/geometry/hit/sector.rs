//! Sectors against everything. A sector includes its boundary.

use crate::geometry::form::Form;
use crate::geometry::shapes::Wedge;
use crate::geometry::working::{Notes, Silent};
use glam::DVec2;

/// A shape meets the sector if it holds the apex, if one of its parts is nearest to the apex
/// inside the sector, or if it touches a straight edge. There is no other way in.
pub(super) fn sector_meets_form(
    wedge: &Wedge,
    form: &Form,
    slack: f64,
    notes: &mut impl Notes,
) -> Option<DVec2> {
    if let Form::Disc { center, radius } = *form
        && radius == 0.0
    {
        let is_held = wedge.holds_within(center, slack, notes);
        return if is_held { Some(center) } else { None };
    }
    let nearest = form.nearest(wedge.apex());
    if nearest.distance <= slack {
        notes.say(|| "it covers the apex".to_owned());
        return Some(wedge.apex());
    }
    notes.say(|| "at its nearest point".to_owned());
    let candidate = near_point_inside(wedge, form, nearest.point, slack).unwrap_or(nearest.point);
    if wedge.holds_within(candidate, slack, notes) {
        return Some(candidate);
    }
    let point = point_on_edges(wedge, form, slack);
    notes.either(
        point.is_some(),
        "but it touches an edge of the sector",
        "and it touches neither edge",
    );
    point
}

/// The form's nearest point to the apex, or else that of one of its edges, if the sector holds it.
fn near_point_inside(wedge: &Wedge, form: &Form, nearest: DVec2, slack: f64) -> Option<DVec2> {
    if wedge.holds_within(nearest, slack, &mut Silent) {
        return Some(nearest);
    }
    form.edges()
        .map(|edge| edge.nearest(wedge.apex()))
        .find(|point| wedge.holds_within(*point, slack, &mut Silent))
}

/// Where the form touches one of the sector's straight edges.
fn point_on_edges(wedge: &Wedge, form: &Form, slack: f64) -> Option<DVec2> {
    for edge in wedge.edges() {
        let gap = form.gap_to_line(&edge, slack);
        if gap.distance <= slack {
            return Some(gap.point);
        }
    }
    None
}

pub(super) fn sectors_meet(
    a: &Wedge,
    b: &Wedge,
    slack: f64,
    notes: &mut impl Notes,
) -> Option<DVec2> {
    let by_edge = edge_reaches(a, b, slack).or_else(|| edge_reaches(b, a, slack));
    if by_edge.is_some() {
        notes.say(|| "an edge of one reaches the other".to_owned());
        return by_edge;
    }
    notes.say(|| "no edge of either reaches the other".to_owned());
    let by_arcs = arcs_meet(a, b, slack);
    notes.either(
        by_arcs.is_some(),
        "but their arcs meet",
        "and their arcs do not meet",
    );
    by_arcs
}

/// Where a straight edge of `a` meets `b`.
fn edge_reaches(a: &Wedge, b: &Wedge, slack: f64) -> Option<DVec2> {
    a.edges()
        .into_iter()
        .find_map(|edge| sector_meets_form(b, &Form::line(edge), slack, &mut Silent))
}

/// Tries the middle and the ends of the chord that their circles share.
fn arcs_meet(a: &Wedge, b: &Wedge, slack: f64) -> Option<DVec2> {
    let apart = a.apex().distance(b.apex());
    let toward = (b.apex() - a.apex()).normalize_or(DVec2::X);
    let squares_differ_by = (a.range() - b.range()) * (a.range() + b.range());
    let to_chord = (apart * apart + squares_differ_by) / (2.0 * apart);
    let to_chord = to_chord.clamp(-a.range(), a.range());
    let half_chord = ((a.range() - to_chord) * (a.range() + to_chord)).sqrt();
    for aside in [0.0, half_chord, -half_chord] {
        let point = a.apex() + toward * to_chord + toward.perp() * aside;
        if a.holds_within(point, slack, &mut Silent) && b.holds_within(point, slack, &mut Silent) {
            return Some(point);
        }
    }
    None
}
