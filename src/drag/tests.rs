use super::{Drag, Draggable, Dragger, Edit, Grip, Part, Snap};
use crate::collision::Tag;
use crate::geometry::{DVec2, deg, xy};
use crate::lens::Lens;

const OWNER: Tag = Tag(1);
const POSITION: Grip = Grip {
    owner: OWNER,
    part: Part::Position,
};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Camera {
    at: DVec2,
    lens: Lens,
}

const CAMERA: Camera = Camera {
    at: DVec2::ZERO,
    lens: Lens::fixed(8.0, 0.0, 60.0),
};

impl Draggable for Camera {
    type Snapshot = Self;

    fn snapshot(&self, owner: Tag) -> Option<Self> {
        (owner == OWNER).then_some(*self)
    }

    fn restore(&mut self, _: Tag, snapshot: Self) {
        *self = snapshot;
    }

    fn drag(&mut self, start: &Self, drag: &Drag) -> Edit {
        (self.at, self.lens) = drag.camera(start.at, start.lens);
        Edit::Changed
    }

    fn turn(&mut self, _: Tag, notches: i32, snap: Snap) -> Edit {
        self.lens = self.lens.turned(notches, snap);
        Edit::Changed
    }
}

#[test]
fn a_whole_drag_is_one_step_even_if_the_wheel_turns_during_it() {
    let mut camera = CAMERA;
    let mut dragger = Dragger::new(1024);
    dragger.grab(&camera, POSITION, DVec2::ZERO);
    dragger.drag_to(&mut camera, xy(1.0, 0.0), Snap::Fine);
    dragger.turn(&mut camera, OWNER, 2, Snap::Fine);
    dragger.drag_to(&mut camera, xy(3.0, 1.0), Snap::Fine);
    dragger.release();
    let dragged = camera;
    assert_eq!(dragged.at, xy(3.0, 1.0));
    assert_eq!(dragged.lens.facing, deg(10.0));

    dragger.undo(&mut camera);
    assert_eq!(camera, CAMERA);
    dragger.redo(&mut camera);
    assert_eq!(camera, dragged);
}

#[test]
fn a_click_leaves_nothing_to_undo() {
    let mut camera = CAMERA;
    let mut dragger = Dragger::new(1024);
    dragger.turn(&mut camera, OWNER, 1, Snap::Fine);
    dragger.grab(&camera, POSITION, DVec2::ZERO);
    dragger.release();
    dragger.undo(&mut camera);
    assert_eq!(camera, CAMERA);
}

#[test]
fn the_oldest_steps_go_once_memory_is_full() {
    let mut camera = CAMERA;
    let mut dragger = Dragger::new(3 * size_of::<Camera>());
    for _ in 0..10 {
        dragger.turn(&mut camera, OWNER, 1, Snap::Fine);
    }
    for _ in 0..10 {
        dragger.undo(&mut camera);
    }
    assert_eq!(camera.lens.facing, deg(35.0));
}
