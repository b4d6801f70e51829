//! Sessions, and going back in them.

use super::helpers::{fill_draft, setup};
use crate::frame::Frame;
use crate::input::{Button, Buttons, Command, Input};
use crate::platform::{Progress, run_to_end};
use crate::replay::{Footage, FrameHistory, Replay, Session};

fn firing() -> Input {
    Input {
        held: Buttons::default().with(Button::Fire, true),
        ..Input::default()
    }
}

#[test]
fn rewinding_gives_the_very_same_frames_and_play_goes_on_from_there() {
    let mut session = Session::new(setup("tanks")).unwrap();
    let mut frames = vec![session.now().clone()];
    for _ in 0..200 {
        session.play(firing());
        frames.push(session.now().clone());
    }
    for step in [199, 61, 60, 0, 130, 200, 90] {
        assert_eq!(session.frame(step).unwrap(), frames[step as usize]);
    }
    assert!(session.hit_steps().iter().any(|mark| *mark > 91));
    session.play(Input::default());
    assert_eq!(session.steps(), 0..=91);
    assert!(session.hit_steps().iter().all(|mark| *mark <= 91));
}

#[test]
fn the_frame_before_is_there_only_if_it_was_looked_at() {
    let mut session = Session::new(setup("tanks")).unwrap();
    session.play(firing());
    assert_eq!(session.before(), None);

    let looked_at = session.now().clone();
    session.play(firing());
    assert_eq!(session.before(), Some(&looked_at));
    assert_eq!(session.now().tick, 2);

    session.seek(1);
    assert_eq!(session.before(), None);
    assert_eq!(session.now(), &looked_at);
}

#[test]
fn a_saved_session_verifies_and_has_the_same_marks() {
    let mut session = Session::new(setup("tanks")).unwrap();
    for _ in 0..200 {
        session.play(firing());
    }
    let job = session.saver(u32::MAX).unwrap();
    let bytes = fill_draft(|draft| run_to_end(job(draft, Progress::default())).unwrap());
    let mut replay = Replay::parse(bytes).unwrap().with_marks().unwrap();
    assert!(!session.hit_steps().is_empty());
    assert_eq!(replay.hit_steps(), session.hit_steps());
    assert_eq!(replay.resume(200).unwrap().unwrap().now(), session.now());
}

#[test]
fn a_huge_scene_keeps_no_history() {
    let mut session = Session::new(setup("lab/swarm")).unwrap();
    session.play(Input::still(vec![Command::Set(0, 1000)]));
    session.play(Input::default());
    assert_eq!(session.steps(), 2..=2);
}

#[test]
fn a_history_of_frames_forgets_its_oldest_and_keeps_their_numbers() {
    let mut history = FrameHistory::default();
    for tick in 0..=5000 {
        history.push(Frame {
            tick,
            ..Frame::default()
        });
    }
    let first = *history.steps().start();
    assert!((1..4000).contains(&first));
    assert_eq!(history.frame(first).unwrap().tick, first);
    assert_eq!(history.frame(5000).unwrap().tick, 5000);
}
