use super::harness::Harness;
use crate::app::generated::{EndlessRun, GeneratedFloor};
use crate::app::saved::{Best, RunKind};
use crate::app::transition::{Destination, Origin, Transition};
use crate::catalogue::Entry;
use crate::generate::LevelKind;
use crate::platform::window::Key;

const NAME: &str = "endless/blind-spot";

fn on_third_floor() -> Harness {
    let run = EndlessRun::new(LevelKind::BlindSpot, 7);
    playing(GeneratedFloor::Endless(run.on_next_floor().on_next_floor()))
}

/// Any room will do for the floor.
fn playing(floor: GeneratedFloor) -> Harness {
    let setup = Entry::find("blind-spot/escort").unwrap().setup(1);
    Harness::from(setup, Origin::Generated(floor))
}

fn run_after(transition: Option<Transition>) -> EndlessRun {
    match transition {
        Some(Transition::Replace(Destination::Generating(GeneratedFloor::Endless(run)))) => run,
        _ => panic!("no floor is being generated"),
    }
}

#[test]
fn a_cleared_floor_leads_to_a_harder_one_and_counts_for_the_run_alone() {
    let mut harness = on_third_floor();
    harness.let_pilot_play();
    let next = run_after(harness.tap(&[Key::Enter]));
    assert_eq!((next.floor, next.lives), (4, 3));
    let request = GeneratedFloor::Endless(next).request();
    assert_eq!(request.difficulty.number(), 4);
    assert_eq!(harness.app.progress.best(NAME), Some(Best::Score(3)));
    assert!(!harness.app.progress.has_won("blind-spot/escort"));
}

#[test]
fn a_restart_is_asked_about_and_costs_a_life_and_the_last_begins_a_new_run() {
    let mut harness = on_third_floor();
    for lives in [3, 2, 1] {
        assert_eq!(harness.screen.run_at_stake().unwrap().lives, lives);
        harness.tap(&[Key::R]);
        assert!(harness.screen.question.is_some());
        harness.wait(1.0);
        if lives > 1 {
            assert!(harness.tap(&[Key::Enter]).is_none());
        }
    }
    let next = run_after(harness.tap(&[Key::Enter]));
    assert_eq!((next.floor, next.lives), (1, 3));
}

#[test]
fn one_assisted_floor_keeps_the_rest_of_the_run_from_setting_a_best() {
    let mut harness = on_third_floor();
    harness.screen.runner.results.kind = RunKind::Assisted;
    harness.let_pilot_play();
    let next = run_after(harness.tap(&[Key::Enter]));
    let mut harness = playing(GeneratedFloor::Endless(next));
    harness.let_pilot_play();
    assert_eq!(harness.app.progress.best(NAME), None);
}

#[test]
fn a_floor_of_the_day_keeps_its_best_under_its_day() {
    let mut harness = playing(GeneratedFloor::Daily {
        kind: LevelKind::BlindSpot,
        day: 20_000,
    });
    harness.let_pilot_play();
    let best = harness.app.progress.best("daily/blind-spot/20000");
    assert!(matches!(best, Some(Best::Ticks(_))));
}
