use super::harness::Harness;
use crate::app::lesson::Lesson;
use crate::app::tank_rule::TankRule;
use crate::platform::clock::sleep;
use crate::platform::files::Draft;
use crate::platform::window::{Event, Key};
use crate::platform::{Progress, run_to_end};
use crate::replay::Footage;
use crate::replay::Replay;
use crate::time::TICK;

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

#[test]
fn a_puzzles_hint_comes_from_the_background_and_is_in_its_replay() {
    let mut harness = Harness::playing("lockdown/island");
    harness.tap(&[Key::G]);
    for _ in 0..30_000 {
        harness.update(TICK, &[]);
        if harness.session().now().hud.tip.starts_with("Hint") {
            break;
        }
        sleep(0.002);
    }
    let shown = harness.session().now();
    assert!(shown.hud.tip.starts_with("Hint"), "{}", shown.hud.tip);

    let saver = harness.session().saver(u32::MAX).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let draft = Draft::new(&folder.path().join("hinted.replay")).unwrap();
    let written = run_to_end(saver(draft, Progress::default())).unwrap();
    let mut replay = Replay::load(&written.replace().unwrap()).unwrap();
    let resumed = replay.resume(replay.last_step()).unwrap().ok().unwrap();
    assert_eq!(resumed.now().notes, shown.notes);
}
