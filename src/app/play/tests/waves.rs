use super::harness::Harness;
use crate::platform::window::Key;
use crate::replay::Session;
use crate::scene::Outcome;

fn asteroids_flown_until(is_there: impl Fn(&Session) -> bool) -> Harness {
    let mut harness = Harness::playing("asteroids");
    let session = &mut harness.screen.runner.session;
    let mut scene = session.scene().boxed();
    while !is_there(session) {
        assert_ne!(session.has_won(), Some(false));
        let input = scene.pilot();
        scene.step(&input);
        session.play(input);
    }
    harness
}

fn wave(harness: &Harness) -> u32 {
    match harness.session().scene().outcome() {
        Some(Outcome::Scored { stage, .. }) => stage,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_card_that_is_taken_by_a_digit_is_given_back_by_a_rewind() {
    let mut harness = asteroids_flown_until(|session| session.now().hud.offer.is_some());
    let dealt_at = harness.session().step();
    let offer = harness.session().now().hud.offer.clone();
    harness.tap(&[Key::Key4]);
    harness.wait(0.1);
    assert_eq!(wave(&harness), 1);
    harness.tap(&[Key::Key3]);
    harness.wait(0.1);
    assert_eq!(wave(&harness), 2);

    let last_step = harness.session().step();
    let last_frame = harness.session().now().clone();
    harness.screen.runner.seek(dealt_at);
    assert_eq!(harness.session().now().hud.offer, offer);
    harness.screen.runner.seek(last_step);
    assert!(*harness.session().now() == last_frame);
}

#[test]
fn enter_leads_from_the_win_to_endless_waves_and_the_win_is_kept() {
    let mut harness = asteroids_flown_until(|session| session.has_won().is_some());
    harness.wait(4.0);
    for wave_after in [8, 9] {
        assert!(harness.tap(&[Key::Enter]).is_none());
        harness.wait(0.5);
        assert_eq!(wave(&harness), wave_after);
        assert_eq!(harness.session().has_won(), None);
    }
    assert!(harness.screen.ending.is_none());
    assert!(harness.app.progress.has_won("asteroids"));
}
