use super::harness::Harness;
use crate::app::lesson::Lesson;
use crate::platform::window::Key;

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
