//! The sandbox as a scene, with its demonstration.

use super::bodies::Role;
use super::game::{SIZE, Sandbox};
use super::show;
use crate::collision::Tag;
use crate::drag::{Grip, Part};
use crate::frame::Frame;
use crate::geometry::{deg, xy};
use crate::input::Input;
use crate::scene::{Scene, ScriptAction, StateHasher, script_input};

impl Scene for Sandbox {
    fn step(&mut self, input: &Input) {
        self.tick(input);
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.world);
        hasher.add(&self.reloaded_at);
    }

    fn frame(&self) -> Frame {
        show::frame(self)
    }

    fn is_eventful(&self) -> bool {
        self.world.is_eventful()
    }

    /// Tunes the first camera while the player strolls round the room.
    fn pilot(&mut self) -> Input {
        let tick = self.world.tick;
        let mut input = match self.world.tags_where(|role| role == Role::Camera).first() {
            Some(&camera) => script_input(&tuning_script(camera), tick, &self.frame()),
            None => Input::default(),
        };
        let round = deg(200.0 + f64::from(tick) * 0.3).direction();
        let goal = SIZE / 2.0 + round * xy(11.0, 6.0);
        if let Some(at) = self.world.position(self.player) {
            input.stick = Some((goal - at).clamp_length_max(0.7).into());
        }
        input
    }

    fn memory_bytes(&self) -> usize {
        self.world.memory_bytes()
    }
}

fn tuning_script(owner: Tag) -> [ScriptAction; 8] {
    let drag = |part, to, seconds| ScriptAction::Drag(Grip { owner, part }, to, seconds);
    [
        ScriptAction::Wait(0.5),
        drag(Part::Facing, xy(11.0, 16.0), 1.2),
        drag(Part::Fov, xy(8.0, 10.0), 1.2),
        drag(Part::Position, xy(9.0, 12.0), 1.4),
        ScriptAction::Wait(1.0),
        drag(Part::Fov, xy(15.0, 15.5), 1.2),
        drag(Part::Position, xy(6.0, 16.0), 1.4),
        drag(Part::Facing, xy(10.0, 12.0), 1.2),
    ]
}
