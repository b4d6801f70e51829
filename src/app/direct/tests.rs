//! Directing a run, through the real screen's update.

use super::DirectScreen;
use super::areas::Areas;
use super::tools::{MarkTool, PictureTool, Tool};
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::project::Project;
use crate::app::screen::Screen;
use crate::catalogue::Entry;
use crate::platform::window::{Event, InputEvent, Key, Modifiers};
use crate::replay::{Demo, Session};
use crate::script::{Action, Presentation, Shot, Take};
use crate::view::{Area, MeshBuilder, Pointer, Pos2, pos2, vec2};

struct Harness {
    app: AppContext,
    screen: DirectScreen,
    mesh_builder: MeshBuilder,
}

fn window() -> Area {
    Area::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0))
}

impl Harness {
    /// Ten seconds of tanks, paused at their start.
    fn new() -> Self {
        let setup = Entry::find("tanks").unwrap().setup(1);
        let mut demo = Demo::new(setup.build().unwrap());
        let group = setup.group();
        let mut session = Session::new(setup).unwrap();
        for _ in 0..600 {
            session.play(demo.advance());
        }
        let project = Project {
            reel: Take::new(Shot::plain(0.0, 10.0), session, group).into(),
            presentation: Presentation::default(),
            name: "tanks".to_owned(),
        };
        let mut harness = Self {
            app: AppContext::new(None),
            screen: DirectScreen::new(project),
            mesh_builder: MeshBuilder::new(),
        };
        harness.send(&[Event::KeyDown(Key::Space)]);
        harness
    }

    /// Returns whether the screen asks to be left.
    fn update(&mut self, events: &[Event], pointer: Pointer) -> bool {
        let modifiers = Modifiers::default();
        let events = events.iter().map(|&event| InputEvent { event, modifiers });
        let frame = FrameContext {
            seconds: 0.0,
            events: events.collect(),
            pointer,
            screen: window(),
            pixels_per_point: 1.0,
            text: self.mesh_builder.measurer(),
        };
        self.screen.update(&mut self.app, &frame).is_some()
    }

    fn send(&mut self, events: &[Event]) -> bool {
        self.update(events, Pointer::default())
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        for (at, just_pressed) in [(from, true), (to, false)] {
            let pointer = Pointer {
                at: Some(at),
                held_from: Some(from),
                just_pressed,
            };
            self.update(&[], pointer);
        }
        self.send(&[]);
    }

    fn click(&mut self, tool: Tool) {
        let panel = self.screen.panel(
            &Areas::of(window(), self.screen.marks.shot()),
            &self.app.legend(),
        );
        let button = panel.buttons.iter().find(|button| button.action == tool);
        let at = button.unwrap().area.center();
        self.drag(at, at);
    }

    /// In the lane of captions.
    fn point_at(&self, game_time: f32) -> Pos2 {
        let lanes = Areas::of(window(), self.screen.marks.shot()).lanes;
        let x = lanes.track.left() + lanes.track.width() * game_time / 10.0;
        pos2(x, lanes.track.top() + 10.0)
    }

    fn add_at(&mut self, game_time: f32, tool: MarkTool) {
        let at = self.point_at(game_time);
        self.drag(at, at);
        self.click(Tool::Mark(tool));
    }

    fn cues(&self) -> Vec<(f64, Action)> {
        let cues = self.screen.marks.shot().cues.iter();
        cues.map(|cue| (cue.at, cue.action.clone())).collect()
    }
}

#[test]
fn marks_go_where_the_playhead_is_and_lengthen_the_clip() {
    let mut harness = Harness::new();
    harness.add_at(2.0, MarkTool::AddSlowMotion);
    harness.click(Tool::Mark(MarkTool::Factor(0.5)));
    harness.add_at(8.0, MarkTool::AddExplanation);
    assert_eq!(harness.cues()[0], (2.0, Action::Speed(0.5)));
    assert_eq!(harness.cues()[1].0, 8.0);
    assert_eq!(harness.screen.marks.reel.length(), 14.0);
}

#[test]
fn a_caption_is_typed_dragged_and_undone_a_step_at_a_time() {
    let mut harness = Harness::new();
    harness.add_at(1.0, MarkTool::AddCaption);
    // The keys that would play and go back are only letters.
    let typing = [Event::Text('r'), Event::KeyDown(Key::R), Event::Text('é')];
    harness.send(&typing);
    assert!(!harness.send(&[Event::KeyDown(Key::Escape)]));
    let caption = Action::Caption("ré".to_owned());
    assert_eq!(harness.cues(), [(1.0, caption.clone())]);

    harness.drag(harness.point_at(2.0), harness.point_at(6.5));
    assert_eq!(harness.cues(), [(5.5, caption.clone())]);
    harness.send(&[Event::Shortcut(Key::Z)]);
    assert_eq!(harness.cues(), [(1.0, caption)]);
    harness.send(&[Event::Shortcut(Key::Z)]);
    assert_eq!(harness.cues(), []);
}

#[test]
fn a_caption_with_no_words_is_not_kept() {
    let mut harness = Harness::new();
    harness.add_at(1.0, MarkTool::AddCaption);
    harness.send(&[Event::KeyDown(Key::Enter)]);
    assert_eq!(harness.cues(), []);
}

#[test]
fn a_second_zoom_goes_back_out() {
    let mut harness = Harness::new();
    harness.add_at(1.0, MarkTool::AddZoom);
    harness.add_at(4.0, MarkTool::AddZoom);
    let cues = harness.cues();
    assert!(matches!(
        cues[..],
        [(_, Action::Zoom(2.0, _)), (_, Action::Zoom(1.0, _))]
    ));
}

#[test]
fn one_slip_of_escape_loses_no_marks() {
    let escape = [Event::KeyDown(Key::Escape)];
    assert!(Harness::new().send(&escape));

    let mut harness = Harness::new();
    harness.add_at(1.0, MarkTool::AddZoom);
    // It is only queued, so it may yet fail or be cancelled.
    harness.click(Tool::SaveScript);
    assert!(!harness.send(&escape));
    assert!(harness.send(&escape));
}

#[test]
fn a_shape_and_a_size_give_the_pixels() {
    let mut harness = Harness::new();
    assert_eq!(harness.screen.size.in_script(), None);
    harness.click(Tool::Picture(PictureTool::Shape([9, 16])));
    assert_eq!(harness.screen.size.in_script(), Some([720, 1280]));
    harness.click(Tool::Picture(PictureTool::ShortSide(Some(1080))));
    assert_eq!(harness.screen.size.in_script(), Some([1080, 1920]));
}
