//! Whether the floor and its rooms are seen as much as was asked.

use super::measure::Coverage;
use crate::geometry::{round_to, short};
use crate::level::Level;

/// Of percentages, which are compared as they are reported: to three decimals.
pub fn falls_short(seen: f64, wanted: f64) -> bool {
    round_to(seen, 1000.0) < round_to(wanted, 1000.0)
}

/// A room's percentage, to one decimal. It is never rounded up to its `cover`, or to 100%.
pub fn seen_text(seen: f64, cover: f64) -> String {
    let mut shown = round_to(seen, 10.0);
    for mark in [cover, 100.0] {
        if falls_short(seen, mark) && !falls_short(shown, mark) {
            shown = (seen * 10.0).floor() / 10.0;
        }
    }
    format!("{shown:.1}%")
}

/// A clause for the floor if under `floor_cover` percent of it is seen, and one for each room that
/// is seen less than its `cover`.
pub fn shortfalls(level: &Level, coverage: &Coverage, floor_cover: f64) -> Vec<String> {
    let mut clauses = Vec::new();
    if falls_short(coverage.seen_ever, floor_cover) {
        clauses.push(clause("the floor", coverage.seen_ever, floor_cover));
    }
    for (index, (room, measured)) in level.rooms.iter().zip(&coverage.rooms).enumerate() {
        if !falls_short(measured.seen_ever, room.cover) {
            continue;
        }
        let title = room.title(index);
        if measured.floor_area > 0.0 {
            clauses.push(clause(&title, measured.seen_ever, room.cover));
        } else {
            clauses.push(format!("{title} has no floor to see"));
        }
    }
    clauses
}

fn clause(place: &str, seen: f64, wanted: f64) -> String {
    let seen = short(seen, 3);
    let wanted = short(wanted, 3);
    format!("{seen}% of {place} is seen, not {wanted}%")
}

#[cfg(test)]
mod tests {
    use super::seen_text;

    #[test]
    fn a_room_never_seems_to_reach_what_it_misses() {
        assert_eq!(seen_text(79.97, 80.0), "79.9%");
        assert_eq!(seen_text(79.97, 50.0), "80.0%");
        assert_eq!(seen_text(99.977, 80.0), "99.9%");
        assert_eq!(seen_text(99.9999, 100.0), "100.0%");
    }
}
