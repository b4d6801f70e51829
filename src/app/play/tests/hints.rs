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
