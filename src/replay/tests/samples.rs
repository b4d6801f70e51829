//! The files in `tests/formats` must mean the same in every release. None need verify, since rules
//! change.

use super::helpers::open_sample;
use super::specimen;
use crate::replay::Footage;

#[test]
fn the_specimen_of_each_format_reads_as_it_was_written() {
    for name in ["replay-1-specimen", "replay-2-specimen"] {
        let mut replay = open_sample(name);
        assert_eq!(replay.setup, specimen::setup());
        assert_eq!(replay.game.as_deref(), Some("tanks"));
        assert_eq!(replay.steps(), 0..=specimen::LAST_STEP);
        for step in replay.steps() {
            assert_eq!(replay.frame(step).unwrap(), specimen::frame(step));
            assert_eq!(replay.log(step).unwrap().input, specimen::input(step));
        }
    }
}

#[test]
fn format_two_also_stores_hashes_marks_and_standings() {
    let mut replay = open_sample("replay-2-specimen");
    assert_eq!(replay.rules, 2);
    for step in replay.steps() {
        assert_eq!(replay.log(step).unwrap(), specimen::log(step));
    }
    assert_eq!(replay.summary().unwrap(), specimen::log(1).standing);
}

/// Over all of a replay's steps.
#[derive(Debug, PartialEq)]
struct Totals {
    things: usize,
    hits: usize,
    marks: usize,
}

#[test]
fn every_step_of_the_recorded_games_is_read() {
    let totals = |things, hits, marks| Totals {
        things,
        hits,
        marks,
    };
    assert_eq!(totals_of("replay-1"), totals(3329, 445, 22));
    assert_eq!(totals_of("replay-1-other-rules"), totals(28779, 145, 8));
    assert_eq!(totals_of("replay-1-asteroids"), totals(2092, 192, 8));
    assert_eq!(totals_of("replay-1-caught"), totals(724, 0, 1));
    assert_eq!(totals_of("replay-1-lab"), totals(242, 90, 2));
    assert_eq!(totals_of("replay-1-lockdown"), totals(6469, 0, 0));
    assert_eq!(totals_of("replay-2"), totals(31874, 176, 7));
}

fn totals_of(name: &str) -> Totals {
    let mut replay = open_sample(name).with_marks().unwrap();
    let mut totals = Totals {
        things: 0,
        hits: 0,
        marks: replay.hit_steps().len(),
    };
    for step in replay.steps() {
        let frame = replay.frame(step).unwrap();
        totals.things += frame.things.len();
        totals.hits += frame.hits.len();
    }
    totals
}
