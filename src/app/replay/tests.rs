//! Taking over, through the real screen's update.

use super::ReplayScreen;
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Transition};
use crate::catalogue::Entry;
use crate::input::Input;
use crate::platform::clock::{self, Stopwatch};
use crate::platform::files::Draft;
use crate::platform::window::{Event, InputEvent, Key, Modifiers};
use crate::replay::{Replay, ReplayWriter};
use crate::time::TICK;
use crate::view::{Area, MeshBuilder, Pointer, Pos2, vec2};

fn second_of_tanks() -> Replay {
    let folder = tempfile::tempdir().unwrap();
    let draft = Draft::new(&folder.path().join("tanks.replay")).unwrap();
    let setup = Entry::find("tanks").unwrap().setup(1);
    let mut scene = setup.build().unwrap();
    let mut writer = ReplayWriter::new(draft, &setup, &*scene).unwrap();
    for _ in 0..60 {
        scene.step(&Input::default());
        writer.add(&Input::default(), &*scene).unwrap();
    }
    Replay::load(&writer.finish().unwrap().replace().unwrap()).unwrap()
}

struct Harness {
    app: AppContext,
    screen: ReplayScreen,
    mesh_builder: MeshBuilder,
}

impl Harness {
    /// Five steps into the replay, with Enter just pressed.
    fn taking_over(replay: Replay) -> Self {
        let mut harness = Self {
            app: AppContext::new(None),
            screen: ReplayScreen::new(replay),
            mesh_builder: MeshBuilder::new(),
        };
        assert!(harness.update(&[]).is_none());
        assert!(harness.update(&[Key::Enter]).is_none());
        assert!(!harness.screen.is_still());
        harness
    }

    /// A frame of five ticks.
    fn update(&mut self, keys: &[Key]) -> Option<Transition> {
        let mut events = Vec::new();
        for &key in keys {
            events.push(InputEvent {
                event: Event::KeyDown(key),
                modifiers: Modifiers::default(),
            });
        }
        let frame = FrameContext {
            seconds: 5.0 * TICK,
            events,
            pointer: Pointer::default(),
            screen: Area::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)),
            pixels_per_point: 1.0,
            text: self.mesh_builder.measurer(),
        };
        self.screen.update(&mut self.app, &frame)
    }

    fn wait_for_takeover(&mut self) -> Option<Transition> {
        let stopwatch = Stopwatch::start();
        loop {
            let transition = self.update(&[]);
            if self.screen.is_still() {
                return transition;
            }
            assert!(stopwatch.seconds() < 120.0, "it never ended");
            clock::sleep(0.001);
        }
    }
}

#[test]
fn play_goes_on_from_the_step_at_which_enter_was_pressed() {
    let transition = Harness::taking_over(second_of_tanks()).wait_for_takeover();
    let Some(Transition::Replace(Destination::Play(session, _))) = transition else {
        panic!("it was not taken over");
    };
    assert_eq!(session.step(), 5);
}

#[test]
fn escape_cancels_a_takeover_and_only_then_goes_back() {
    let mut harness = Harness::taking_over(second_of_tanks());
    assert!(harness.update(&[Key::Escape]).is_none());
    assert!(harness.screen.is_still());
    let transition = harness.update(&[Key::Escape]);
    assert!(matches!(transition, Some(Transition::Back)));
}

#[test]
fn a_replay_under_other_rules_stays_on_show() {
    let mut replay = second_of_tanks();
    replay.rules = 1;
    assert!(Harness::taking_over(replay).wait_for_takeover().is_none());
}
