use super::harness::Harness;
use crate::frame::{EffectKind, Frame};
use crate::platform::window::{Event, Key};
use crate::replay::Demo;
use crate::scene::Outcome;
use crate::time::{TICK, TICK_RATE};
use crate::view::pos2;

/// Events, each with when it happens in sixths of a second, which all the rates tried share.
type Script = [(u32, Event)];

const DRIVE_AND_FIRE: &Script = &[
    (1, Event::KeyDown(Key::Up)),
    (4, Event::KeyDown(Key::Space)),
    (4, Event::KeyUp(Key::Space)),
    (7, Event::KeyUp(Key::Up)),
    (9, Event::KeyDown(Key::D)),
];

fn three_seconds_of_tanks(script: &Script, frame_rate: u32) -> Frame {
    let mut harness = Harness::playing("tanks");
    for frame in 0..3 * frame_rate {
        let mut events = Vec::new();
        for &(sixths, event) in script {
            if sixths * frame_rate == frame * 6 {
                events.push(event);
            }
        }
        harness.update(1.0 / f64::from(frame_rate), &events);
    }
    harness.session().now().clone()
}

#[test]
fn the_same_keys_give_the_same_run_at_any_frame_rate() {
    let usual = three_seconds_of_tanks(DRIVE_AND_FIRE, 60);
    assert_eq!(usual.tick, 180);
    let untouched = three_seconds_of_tanks(&[], 60);
    assert!(usual.things != untouched.things, "the keys did nothing");
    for frame_rate in [30, 144] {
        let other = three_seconds_of_tanks(DRIVE_AND_FIRE, frame_rate);
        assert!(other == usual, "it differs at {frame_rate} frames a second");
    }
}

#[test]
fn a_frame_of_several_ticks_is_drawn_between_the_last_two() {
    let mut harness = Harness::playing("tanks");
    harness.update(4.0 * TICK, &[]);
    assert_eq!(harness.session().before().unwrap().tick, 3);
    assert_eq!(harness.session().now().tick, 4);
}

#[test]
fn every_step_key_within_one_frame_counts() {
    let back = Event::KeyDown(Key::Comma);
    let forward = Event::KeyDown(Key::Period);
    let mut harness = Harness::playing("tanks");
    harness.update(5.0 * TICK, &[]);
    harness.update(TICK, &[back, back, forward, back]);
    assert_eq!(harness.session().now().tick, 3);
}

#[test]
fn the_timeline_and_the_toolbar_work_with_nothing_drawn() {
    let start_of_timeline = pos2(95.0, 671.0);
    let end_of_timeline = pos2(1155.0, 671.0);
    let play_button = pos2(40.0, 700.0);
    let mut harness = Harness::playing("tanks");
    harness.update(5.0 * TICK, &[]);
    harness.update(TICK, &[Event::KeyDown(Key::P)]);

    harness.click(start_of_timeline);
    assert_eq!(harness.session().step(), 0);
    harness.click(end_of_timeline);
    assert_eq!(harness.session().step(), 5);
    harness.click(play_button);
    assert_eq!(harness.session().step(), 6);
}

/// Flies straight and fires until a second after the game is lost. Returns each score that the card showed,
/// having checked that the line under it agrees.
fn scores_on_the_card_of_asteroids(seed: u64) -> Vec<u32> {
    let mut harness = Harness::playing_seed("asteroids", seed);
    harness.update(TICK, &[Event::KeyDown(Key::Up), Event::KeyDown(Key::Space)]);
    let mut scores = Vec::new();
    while scores.len() < TICK_RATE as usize {
        harness.update(TICK, &[]);
        if harness.session().now().hud.offer.is_some() {
            harness.tap(&[Key::Enter]);
        }
        let session = harness.session();
        if let Some(Outcome::Scored {
            points,
            won: Some(_),
            ..
        }) = session.scene().outcome()
        {
            let results = &harness.screen.runner.results;
            let outcome = session.scene().outcome().unwrap();
            let remark = results.remark(outcome, &harness.app.progress);
            assert_eq!(remark, Some(format!("New best: {points}")));
            scores.push(points);
        }
    }
    scores.dedup();
    scores
}

#[test]
fn the_new_best_is_the_score_on_the_card_though_a_shot_scores_after_the_end() {
    for seed in 1..100 {
        let scores = scores_on_the_card_of_asteroids(seed);
        if scores.len() > 1 {
            println!("seed {seed}: {scores:?}");
            return;
        }
    }
    panic!("no shot scored after the end");
}

/// Plays the pilot's inputs up to just before its first kill, and then half a second of real time.
/// Returns the steps that were played in that.
fn steps_in_half_a_second_with_a_kill(mut harness: Harness) -> u32 {
    let mut demo = Demo::new(harness.session().setup.build().unwrap());
    loop {
        let input = demo.advance();
        let effects = demo.scene.frame().effects;
        if effects
            .iter()
            .any(|effect| effect.kind == EffectKind::Score)
        {
            break;
        }
        harness.screen.runner.session.play(input);
    }
    let before = harness.session().step();
    harness.wait(0.5);
    harness.session().step() - before
}

#[test]
fn a_kill_freezes_the_game_for_a_moment_unless_motion_is_reduced() {
    let steps = steps_in_half_a_second_with_a_kill(Harness::playing("tanks"));
    assert!((24..=27).contains(&steps), "{steps}");
    let mut calm = Harness::playing("tanks");
    calm.app.settings.reduced_motion = true;
    assert_eq!(steps_in_half_a_second_with_a_kill(calm), 30);
}
