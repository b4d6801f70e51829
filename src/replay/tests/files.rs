//! Writing a replay, reading it, and verifying it.

use super::helpers::{fill_draft, open_sample, play_demo, sample, write, write_and_open};
use crate::catalogue::CATALOGUE;
use crate::frame::{Frame, Hint, Look, Note, Offer, Prop};
use crate::input::Button;
use crate::platform::{Progress, run_to_end};
use crate::replay::file::Mismatch;
use crate::replay::recording::{RoundOutcome, Standing};
use crate::replay::{Footage, Replay};
use crate::time::TICK_RATE;
use std::mem::discriminant;

fn counts_of_items(frame: &Frame) -> [usize; 6] {
    [
        frame.things.len(),
        frame.cones.len(),
        frame.hits.len(),
        frame.effects.len(),
        frame.notes.len(),
        frame.handles.len(),
    ]
}

#[track_caller]
fn assert_shows_the_same(stored: &Frame, live: &Frame) {
    assert_eq!(stored.tick, live.tick);
    assert_eq!(counts_of_items(stored), counts_of_items(live));
    assert_eq!(stored.hud.stats, live.hud.stats);
    assert_eq!(stored.hud.hints, live.hud.hints);
    assert_eq!(stored.hud.tip_time, live.hud.tip_time);
    for (stored, live) in stored.things.iter().zip(&live.things) {
        assert_eq!(stored.look, live.look);
        assert_eq!(stored.layer, live.layer);
        assert_eq!(stored.opacity, live.opacity);
        assert_eq!(stored.mood, live.mood);
        assert!(stored.at.distance(live.at) < 0.001);
        assert!((stored.progress - live.progress).abs() < 0.001);
        assert!((stored.gait.distance - live.gait.distance).abs() < 0.02);
        assert!(stored.gait.velocity.distance(live.gait.velocity) < 0.02);
    }
    assert_eq!(stored.floor.setting, live.floor.setting);
    assert_eq!(stored.props.len(), live.props.len());
    for (stored, live) in stored.props.iter().zip(&live.props) {
        assert!(stored.area.max().distance(live.area.max()) < 0.001);
        let area = live.area;
        assert_eq!(Prop { area, ..*stored }, *live);
    }
    for notes in stored.notes.iter().zip(&live.notes) {
        assert_eq!(discriminant(notes.0), discriminant(notes.1));
        if let (Note::Reason(_, _, stored), Note::Reason(_, _, live)) = notes {
            assert_eq!(stored, live);
        }
    }
    for (stored, live) in stored.hits.iter().zip(&live.hits) {
        assert_eq!(stored.explain(), live.explain());
    }
}

#[test]
fn every_scene_survives_the_file_and_verifies() {
    for entry in CATALOGUE.iter() {
        println!("{}", entry.name);
        let steps = play_demo(&entry.name, 380);
        let mut replay = write_and_open(&entry.name, &steps);
        assert_eq!(replay.resume(380).unwrap().err(), None);
        // On, back, and to each side of the end of the first block.
        for step in [370, 3, 359, 360, 360, 359, 0, 380] {
            assert_shows_the_same(&replay.frame(step).unwrap(), &steps[step as usize].frame);
        }
        assert!(replay.frame(381).is_err());
    }
}

#[test]
fn a_minute_of_any_game_keeps_to_its_size() {
    for (name, most_bytes) in [
        ("stealth/vault", 250_000),
        ("tanks/6", 250_000),
        ("asteroids", 350_000),
    ] {
        let size = write(name, &play_demo(name, 60 * TICK_RATE)).len();
        println!("{name}: {size} bytes");
        assert!(size < most_bytes);
    }
}

#[test]
fn cards_on_offer_and_the_goal_are_shown_from_the_file() {
    let steps = play_demo("asteroids", 45 * TICK_RATE);
    let mut replay = write_and_open("asteroids", &steps);
    let mut offers = 0;
    for step in (1..45 * TICK_RATE).step_by(30) {
        let shown = replay.frame(step).unwrap().hud;
        let played = steps[step as usize].frame.hud.clone();
        let words = |offer: Offer| (offer.selected, offer.title, offer.cards[2].name.clone());
        offers += u32::from(played.offer.is_some());
        assert_eq!(shown.offer.map(words), played.offer.map(words));
        assert_eq!(
            shown.goal.map(|it| it.label),
            played.goal.map(|it| it.label)
        );
    }
    assert!(offers > 0);
}

#[test]
fn verifying_names_the_first_tick_that_differs_or_the_other_rules() {
    let mut steps = play_demo("asteroids", 60);
    for step in &mut steps[40..] {
        let held = &mut step.log.input.held;
        *held = held.with(Button::Up, !held.has(Button::Up));
    }
    let mut replay = write_and_open("asteroids", &steps);
    let differs = Mismatch::Differs { tick: 40, step: 40 };
    assert_eq!(replay.resume(60).unwrap().err(), Some(differs));

    replay.rules = 0;
    assert_eq!(replay.resume(60).unwrap().err(), Some(Mismatch::Rules(0)));
    assert_eq!(replay.frame(60).unwrap().tick, 60);
}

#[test]
fn a_replay_from_a_release_with_other_words_and_looks_verifies() {
    let mut steps = play_demo("tanks", 60);
    for step in &mut steps {
        step.frame.hud.hints = vec![Hint::named("Q", "an older wording")];
        step.frame.effects.clear();
        for thing in &mut step.frame.things {
            thing.look = Look::Plant;
        }
    }
    let mut replay = write_and_open("tanks", &steps);
    assert_eq!(replay.frame(60).unwrap().things[0].look, Look::Plant);
    assert_eq!(replay.resume(60).unwrap().err(), None);
}

fn standing(outcome: RoundOutcome, score: u32) -> Standing {
    Standing {
        outcome: Some(outcome),
        score: Some(score),
    }
}

fn copy_up_to(replay: Replay, last: u32) -> Replay {
    let job = replay.saver(last).unwrap();
    let bytes = fill_draft(|draft| run_to_end(job(draft, Progress::default())).unwrap());
    Replay::parse(bytes).unwrap()
}

#[test]
fn the_summary_is_of_the_first_round_to_end_or_else_of_the_last_step() {
    let standings = [
        standing(RoundOutcome::Running, 0),
        standing(RoundOutcome::Running, 10),
        standing(RoundOutcome::Lost, 20),
        standing(RoundOutcome::Won, 30),
    ];
    let mut steps = play_demo("tanks", 3);
    for (step, standing) in steps.iter_mut().zip(standings) {
        step.log.standing = standing;
    }
    let mut replay = write_and_open("tanks", &steps);
    assert_eq!(replay.summary().unwrap(), standings[2]);

    replay.rules = 0;
    assert_eq!(copy_up_to(replay, 1).summary().unwrap(), standings[1]);
}

#[test]
fn a_copy_of_a_format_one_replay_keeps_its_rules_inputs_and_frames() {
    for name in ["replay-1", "replay-1-caught", "replay-1-specimen"] {
        let mut old = open_sample(name);
        let mut new = copy_up_to(open_sample(name), u32::MAX);
        assert_eq!(new.format, 2);
        assert_eq!(new.rules, 1);
        assert_eq!(new.setup, old.setup);
        assert_eq!(new.game, old.game);
        assert_eq!(new.steps(), old.steps());
        assert_eq!(new.summary().unwrap(), old.summary().unwrap());
        for step in old.steps() {
            assert_eq!(new.log(step).unwrap(), old.log(step).unwrap());
            assert_eq!(new.frame(step).unwrap(), old.frame(step).unwrap());
        }
    }
}

#[test]
fn any_cut_or_changed_byte_is_an_error() {
    for name in ["replay-1-specimen", "replay-2-specimen"] {
        let bytes = sample(name);
        assert!(Replay::parse(bytes.clone()).is_ok());
        for index in 0..bytes.len() {
            assert!(Replay::parse(bytes[..index].to_vec()).is_err());
            let mut damaged = bytes.clone();
            damaged[index] ^= 0x10;
            assert!(Replay::parse(damaged).is_err());
        }
    }
}
