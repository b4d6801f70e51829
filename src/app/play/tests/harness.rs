use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::play::PlayScreen;
use crate::app::screen::Screen;
use crate::app::transition::{Origin, Transition};
use crate::catalogue::{Entry, SceneSetup};
use crate::platform::window::{Event, InputEvent, Key, Modifiers};
use crate::replay::{Demo, Session};
use crate::time::TICK;
use crate::view::{Area, MeshBuilder, Pointer, Pos2, vec2};

pub struct Harness {
    pub app: AppContext,
    pub screen: PlayScreen,
    mesh_builder: MeshBuilder,
    pointer: Pointer,
}

impl Harness {
    pub fn playing(scene: &str) -> Self {
        Self::playing_seed(scene, 1)
    }

    pub fn playing_seed(scene: &str, seed: u64) -> Self {
        Self::of(Entry::find(scene).unwrap().setup(seed))
    }

    pub fn of(setup: SceneSetup) -> Self {
        Self::from(setup, Origin::Menu)
    }

    pub fn from(setup: SceneSetup, origin: Origin) -> Self {
        let app = AppContext::new(None);
        let session = Session::new(setup).unwrap();
        let mut screen = PlayScreen::new(session, origin, &app);
        // A busy computer must not cost the test a tick.
        screen.runner.tick_budget = f64::INFINITY;
        Self {
            app,
            screen,
            mesh_builder: MeshBuilder::new(),
            pointer: Pointer::default(),
        }
    }

    pub fn update(&mut self, seconds: f64, events: &[Event]) {
        assert!(self.update_and_leave(seconds, events).is_none());
    }

    pub fn update_and_leave(&mut self, seconds: f64, events: &[Event]) -> Option<Transition> {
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

    pub fn click(&mut self, at: Pos2) {
        self.pointer = Pointer {
            at: Some(at),
            held_from: Some(at),
            just_pressed: true,
        };
        self.update(TICK, &[]);
        self.pointer = Pointer::default();
    }

    /// Taps each key in a frame of its own, which takes no time.
    pub fn tap(&mut self, keys: &[Key]) -> Option<Transition> {
        for &key in keys {
            let events = [Event::KeyDown(key), Event::KeyUp(key)];
            if let Some(transition) = self.update_and_leave(0.0, &events) {
                return Some(transition);
            }
        }
        None
    }

    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / TICK).round() as u32 {
            self.update(TICK, &[]);
        }
    }

    /// Lets the demo pilot play, past the screen, until the run is over or has earned a medal.
    pub fn let_pilot_play(&mut self) {
        let runner = &mut self.screen.runner;
        let mut demo = Demo::new(runner.session.setup.build().unwrap());
        while runner.session.has_won().is_none() && runner.session.scene().medals().is_empty() {
            runner.session.play(demo.advance());
            runner
                .results
                .record_milestone(&mut self.app, &runner.session);
        }
    }

    pub fn session(&self) -> &Session {
        &self.screen.runner.session
    }
}
