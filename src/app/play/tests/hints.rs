use super::harness::Harness;
use crate::app::lesson::Lesson;
use crate::app::tank_rule::TankRule;
use crate::platform::window::{Event, Key};

#[test]
fn a_hint_goes_once_it_is_used_or_has_had_its_time_and_does_not_come_back() {
    let mut harness = Harness::playing("tanks");
    harness.wait(1.0);
    let all = [Lesson::Drive, Lesson::Aim, Lesson::FireShell];
    assert_eq!(harness.screen.hints.shown(), all);
    harness.tap(&[Key::Left, Key::Space]);
    harness.wait(1.0);
    assert_eq!(harness.screen.hints.shown(), [Lesson::Aim]);
    harness.wait(8.0);
    assert_eq!(harness.screen.hints.shown(), []);
    harness.tap(&[Key::R]);
    harness.wait(1.0);
    assert_eq!(harness.screen.hints.shown(), []);
}

#[test]
fn a_rule_of_tanks_is_told_when_it_is_first_met_and_one_at_a_time() {
    let mut harness = Harness::playing("tanks");
    harness.app.lessons_learnt = vec![Lesson::Drive, Lesson::Aim, Lesson::FireShell];
    harness.wait(1.0);
    assert_eq!(harness.screen.hints.shown(), []);
    harness.update(0.1, &[Event::KeyDown(Key::Space)]);
    harness.wait(2.0);
    let flash = Lesson::Tanks(TankRule::MuzzleFlash);
    assert_eq!(harness.screen.hints.shown(), [flash]);
    harness.wait(9.0);
    let shown = harness.screen.hints.shown();
    assert!(matches!(shown[..], [next @ Lesson::Tanks(_)] if next != flash));
}

#[test]
fn the_radar_is_not_mentioned_before_it_is_needed() {
    let mut harness = Harness::playing("asteroids");
    harness.wait(1.0);
    assert_eq!(
        harness.screen.hints.shown(),
        [Lesson::Fly, Lesson::FireShot]
    );
}

#[test]
fn a_puzzle_hints_only_at_the_controls_that_it_has() {
    for (name, first) in [
        ("two-doors", Lesson::DragCamera),
        ("petty-cash", Lesson::BuyCamera),
        ("broadside", Lesson::BuyRange),
        ("pas-de-deux", Lesson::TimeSweep),
    ] {
        let mut harness = Harness::playing(&format!("lockdown/{name}"));
        harness.wait(1.0);
        let mut expected = vec![first, Lesson::DragCamera];
        expected.dedup();
        assert_eq!(harness.screen.hints.shown(), expected, "{name}");
    }
}
