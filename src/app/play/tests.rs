//! The real screen's update, with no window.

use super::PlayScreen;
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::screen::Screen;
use crate::app::transition::{Origin, Transition};
use crate::catalogue::Entry;
use crate::frame::Frame;
use crate::platform::window::{Event, InputEvent, Key, Modifiers};
use crate::replay::Session;
use crate::scene::Outcome;
use crate::time::{TICK, TICK_RATE};
use crate::view::{Area, MeshBuilder, Pointer, Pos2, pos2, vec2};

struct Harness {
    app: AppContext,
    screen: PlayScreen,
    mesh_builder: MeshBuilder,
    pointer: Pointer,
}

impl Harness {
    fn playing(scene: &str) -> Self {
        Self::playing_seed(scene, 1)
    }

    fn playing_seed(scene: &str, seed: u64) -> Self {
        let app = AppContext::new(None);
        let session = Session::new(Entry::find(scene).unwrap().setup(seed)).unwrap();
        let mut screen = PlayScreen::new(session, Origin::Menu, &app);
        // A busy computer must not cost the test a tick.
        screen.runner.tick_budget = f64::INFINITY;
        Self {
            app,
            screen,
            mesh_builder: MeshBuilder::new(),
            pointer: Pointer::default(),
        }
    }

    fn update(&mut self, seconds: f64, events: &[Event]) {
        assert!(self.update_and_leave(seconds, events).is_none());
    }

    fn update_and_leave(&mut self, seconds: f64, events: &[Event]) -> Option<Transition> {
        let modifiers = Modifiers::default();
        let frame = FrameContext {
            seconds,
            events: events
                .iter()
                .map(|&event| InputEvent { event, modifiers })
                .collect(),
            pointer: self.pointer,
            screen: Area::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)),
            pixels_per_point: 1.0,
            text: self.mesh_builder.measurer(),
        };
        self.screen.update(&mut self.app, &frame)
    }

    fn click(&mut self, at: Pos2) {
        self.pointer = Pointer {
            at: Some(at),
            held_from: Some(at),
            just_pressed: true,
        };
        self.update(TICK, &[]);
        self.pointer = Pointer::default();
    }

    fn session(&self) -> &Session {
        &self.screen.runner.session
    }
}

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

/// Spins and fires until a second after the game is lost. Returns each score that the card showed,
/// having checked that the line under it agrees.
fn scores_on_the_card_of_asteroids(seed: u64) -> Vec<u32> {
    let mut harness = Harness::playing_seed("asteroids", seed);
    harness.update(
        TICK,
        &[Event::KeyDown(Key::Left), Event::KeyDown(Key::Space)],
    );
    let mut scores = Vec::new();
    while scores.len() < TICK_RATE as usize {
        harness.update(TICK, &[]);
        let session = harness.session();
        if let Some(Outcome::Scored {
            points,
            won: Some(_),
            ..
        }) = session.scene().outcome()
        {
            let results = &harness.screen.runner.results;
            let prompt = results.prompt(session, &harness.app.progress);
            assert!(
                prompt.starts_with(&format!("New best: {points} ")),
                "{prompt}"
            );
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

#[test]
fn opening_an_arena_in_the_editor_keeps_the_run() {
    let mut harness = Harness::playing("tanks");
    let transition = harness.update_and_leave(TICK, &[Event::KeyDown(Key::F2)]);
    assert!(matches!(transition, Some(Transition::Push(_))));
    assert!(harness.screen.playback.is_paused);
}
