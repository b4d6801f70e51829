//! What the mouse does on the editor's floor.

use crate::app::frame_context::snap_for;
use crate::drag::Part;
use crate::editor::{Editor, Item};
use crate::frame::Frame;
use crate::geometry::DVec2;
use crate::platform::window::{Event, InputEvent, Modifiers, MouseButton};
use crate::view::{self, Area, Pos2, Viewport};

const ZOOM_PER_NOTCH: f64 = 1.15;
/// In one event.
const MOST_NOTCHES: i32 = 20;
/// A hand that is clicking or working the wheel may shake the pointer this far, in points.
const SHAKE: f32 = 6.0;

#[derive(Default)]
pub struct EditorMouse {
    at: Option<Pos2>,
    pan: Option<Pan>,
    wheel: Option<WheelUse>,
}

/// A drag with the right or the middle button.
struct Pan {
    pressed_at: Pos2,
    has_moved: bool,
}

/// What the wheel is doing. It goes on with that until the pointer moves, since zooming and turning
/// both slide handles under the pointer and away again.
#[derive(Clone, Copy)]
struct WheelUse {
    began_at: Pos2,
    /// With none, it zooms.
    camera: Option<Item>,
    /// The editor's, after the last notch.
    revision: u32,
}

/// What the pointer is over.
pub struct FloorView<'a> {
    pub shown: &'a Frame,
    pub area: Area,
}

impl EditorMouse {
    pub fn handle_event(&mut self, input: InputEvent, editor: &mut Editor, floor: &FloorView) {
        // An earlier event in this frame may have panned or zoomed.
        let viewport = Viewport::fitting(floor.area, editor.focus);
        editor.point_size = viewport.zoom.recip();
        match input.event {
            Event::MouseDown(MouseButton::Left, at) if floor.area.contains(at) => {
                self.at = Some(at);
                let world_at = viewport.world(at);
                let grip = view::pick(floor.shown, &viewport, world_at).map(|handle| handle.grip);
                editor.press(world_at, snap_for(input.modifiers), grip);
            }
            Event::MouseDown(_, at) if floor.area.contains(at) => {
                self.at = Some(at);
                self.pan = Some(Pan {
                    pressed_at: at,
                    has_moved: false,
                });
            }
            Event::MouseUp(MouseButton::Left) => editor.lift(),
            Event::MouseUp(button) => {
                let was_click = self.pan.take().is_some_and(|pan| !pan.has_moved);
                if was_click && button == MouseButton::Right {
                    editor.cancel();
                }
            }
            Event::MouseMove(at) => {
                self.move_to(at, editor, &viewport);
                self.point(input.modifiers, editor, floor.area);
            }
            Event::Wheel(notches) => {
                self.wheel(notches, input.modifiers, editor, floor.shown, &viewport);
                self.point(input.modifiers, editor, floor.area);
            }
            _ => {}
        }
    }

    /// For when the buttons' release may never be heard.
    pub fn let_go(&mut self, editor: &mut Editor) {
        editor.let_go();
        self.pan = None;
    }

    fn move_to(&mut self, at: Pos2, editor: &mut Editor, viewport: &Viewport) {
        let from = self.at.replace(at).unwrap_or(at);
        if let Some(wheel) = self.wheel
            && wheel.began_at.distance(at) > SHAKE
        {
            self.wheel = None;
        }
        if let Some(pan) = &mut self.pan {
            pan.has_moved |= pan.pressed_at.distance(at) > SHAKE;
            editor.pan(viewport.world(from) - viewport.world(at));
        }
    }

    /// A drag goes on over the panels, but nothing hovers there.
    fn point(&self, modifiers: Modifiers, editor: &mut Editor, area: Area) {
        let viewport = Viewport::fitting(area, editor.focus);
        let at = self
            .at
            .filter(|at| area.contains(*at) || editor.is_pressed());
        editor.point_at(at.map(|at| viewport.world(at)), snap_for(modifiers));
    }

    /// On a camera's handle it turns that, as in the game. Elsewhere, or with Ctrl, it zooms.
    fn wheel(
        &mut self,
        notches: i32,
        modifiers: Modifiers,
        editor: &mut Editor,
        shown: &Frame,
        viewport: &Viewport,
    ) {
        let Some(at) = self.at.filter(|at| viewport.area.contains(*at)) else {
            return;
        };
        let world_at = viewport.world(at);
        if let Some(wheel) = self.wheel
            && wheel.revision != editor.revision()
        {
            self.wheel = None;
        }
        let wheel = self.wheel.get_or_insert_with(|| WheelUse {
            began_at: at,
            camera: camera_at(world_at, shown, viewport),
            revision: 0,
        });
        if modifiers.control {
            wheel.camera = None;
        }
        if let Some(camera) = wheel.camera {
            editor.turn(camera, notches, snap_for(modifiers));
        } else {
            let notches = notches.clamp(-MOST_NOTCHES, MOST_NOTCHES);
            editor.zoom(world_at, ZOOM_PER_NOTCH.powi(notches));
        }
        wheel.revision = editor.revision();
    }
}

/// The camera that has a handle there.
fn camera_at(at: DVec2, shown: &Frame, viewport: &Viewport) -> Option<Item> {
    let grip = view::pick(shown, viewport, at)?.grip;
    match Item::of(grip.owner)? {
        item if item.is_camera() && grip.part != Part::Body => Some(item),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::Findings;
    use crate::geometry::xy;
    use crate::level::{Kind, Level, Source};
    use crate::view::{pos2, vec2};

    /// The floor of the editor in a window of the usual size.
    struct Desk {
        editor: Editor,
        mouse: EditorMouse,
    }

    const AREA: Area = Area::from_min_max(pos2(148.0, 100.0), pos2(988.0, 654.0));

    impl Desk {
        fn new() -> Self {
            let text = include_bytes!("../../../tests/cases/faults/loot-under-handle.toml");
            Self {
                editor: Editor::new(Source::parse(text).unwrap()),
                mouse: EditorMouse::default(),
            }
        }

        fn send(&mut self, event: Event) {
            let shown = &self.editor.frame(&Findings::default());
            let input = InputEvent {
                event,
                modifiers: Modifiers::default(),
            };
            self.mouse
                .handle_event(input, &mut self.editor, &FloorView { shown, area: AREA });
        }

        fn point(&self, at: DVec2) -> Pos2 {
            Viewport::fitting(AREA, self.editor.focus).point(at)
        }

        fn drag(&mut self, from: DVec2, to: DVec2) {
            self.send(Event::MouseDown(MouseButton::Left, self.point(from)));
            self.send(Event::MouseMove(self.point(to)));
            self.send(Event::MouseUp(MouseButton::Left));
        }

        /// Where the first camera's arrow is.
        fn arrow(&self) -> Pos2 {
            let handles = self.editor.frame(&Findings::default()).handles;
            self.point(
                handles
                    .iter()
                    .find(|it| it.grip.part == Part::Facing)
                    .unwrap()
                    .at,
            )
        }
    }

    #[test]
    fn the_selected_gem_is_dragged_and_not_the_handle_over_it() {
        for step in 0..25 {
            let mut desk = Desk::new();
            let mut expected = Level::clone(desk.editor.level());
            expected.loot[0] = xy(20.0, 9.0);
            desk.editor.select([Item::new(Kind::Loot, 0)]);
            let off_center = (xy(f64::from(step % 5), f64::from(step / 5)) - 2.0) * 0.3;
            desk.drag(xy(16.0, 10.0) + off_center, xy(20.0, 9.0) + off_center);
            assert_eq!(**desk.editor.level(), expected, "{off_center}");
        }
    }

    #[test]
    fn with_nothing_selected_the_nearest_wins_and_a_selected_wall_hides_no_camera() {
        let mut desk = Desk::new();
        desk.drag(xy(16.0, 10.0), xy(20.0, 9.0));
        assert_eq!(desk.editor.level().loot, [xy(20.0, 9.0)]);

        desk.editor.select([Item::new(Kind::Wall, 1)]);
        desk.drag(xy(15.5, 16.0), xy(12.0, 16.0));
        assert_eq!(desk.editor.level().cameras[0].at, xy(12.0, 16.0));
    }

    #[test]
    fn a_zoom_stays_a_zoom_when_an_arrow_slides_under_the_pointer() {
        let mut desk = Desk::new();
        let beside = desk.arrow() + vec2(16.0, 0.0);
        desk.send(Event::MouseMove(beside));
        for _ in 0..6 {
            desk.send(Event::Wheel(-1));
        }
        assert!(desk.arrow().distance(beside) < 10.0);
        assert_eq!(desk.editor.revision(), 0);
    }

    #[test]
    fn a_turn_stays_a_turn_when_the_arrow_slides_away() {
        let mut desk = Desk::new();
        let focus = desk.editor.focus;
        desk.send(Event::MouseMove(desk.arrow()));
        for _ in 0..6 {
            desk.send(Event::Wheel(1));
        }
        assert_eq!(desk.editor.level().cameras[0].lens.facing.degrees(), 276.8);
        assert_eq!(desk.editor.focus, focus);
    }

    #[test]
    fn the_right_button_cancels_with_a_click_and_pans_with_a_drag() {
        let mut desk = Desk::new();
        desk.editor.choose_tool(crate::editor::Tool::Doorway);
        let focus = desk.editor.focus;
        for (to, tool) in [
            (pos2(440.0, 300.0), "Doorway"),
            (pos2(400.0, 300.0), "Select"),
        ] {
            desk.send(Event::MouseDown(MouseButton::Right, pos2(400.0, 300.0)));
            desk.send(Event::MouseMove(to));
            desk.send(Event::MouseUp(MouseButton::Right));
            assert_eq!(desk.editor.tool().label(), tool);
        }
        assert_ne!(desk.editor.focus, focus);
    }
}
