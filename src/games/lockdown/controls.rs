//! From the mouse and the keys to changes of the cameras.

use super::cameras::{Cameras, price_tag_place, tag_of};
use crate::drag::{Dragger, Edit, Grip, Part};
use crate::geometry::{DVec2, deg};
use crate::input::{Button, Buttons, Command, Input};
use crate::level::Camera;
use crate::time::TICK;

/// About 200 steps. Every checkpoint copies them.
pub(super) const MOST_UNDO_BYTES: usize = 200 * size_of::<Camera>();
/// How near to a price tag's middle a click must be, each way, in world units.
const TAG_REACH: DVec2 = DVec2::new(1.0, 0.5);
/// A shorter press of Fire chooses the next camera, and this one buys or sells.
const TICKS_TO_TRADE: u32 = 24;

// What a key changes in a second, at full speed.
const SLIDE_UNITS: f64 = 8.0;
const TURN_DEGREES: f64 = 140.0;
const PHASE_TURNS: f64 = 0.5;
const RANGE_UNITS: f64 = 5.0;
/// A key starts at this share of full speed, so that a tap is a fine adjustment.
const FIRST_SPEED: f64 = 0.12;
const TICKS_TO_FULL_SPEED: f64 = 45.0;

/// An attempt to buy or sell the camera at this index.
#[derive(Clone, Copy)]
pub(super) enum Trade {
    Made(usize),
    Refused(usize),
}

#[derive(Clone)]
pub(super) struct Controls {
    dragger: Dragger<Camera>,
    /// The index of the camera that the keys work, once one has been pressed.
    pub chosen: Option<usize>,
    /// Changes to one handle, with no other between them, are one move.
    pub moves: u32,
    last_moved: Option<Grip>,
    held_before: Buttons,
    ticks_adjusting: u32,
    ticks_fire_held: u32,
}

impl Controls {
    pub fn new() -> Self {
        Self {
            dragger: Dragger::new(MOST_UNDO_BYTES),
            chosen: None,
            moves: 0,
            last_moved: None,
            held_before: Buttons::default(),
            ticks_adjusting: 0,
            ticks_fire_held: 0,
        }
    }

    pub fn grip(&self) -> Option<Grip> {
        self.dragger.grip()
    }

    /// Goes up with every change.
    pub fn revision(&self) -> u32 {
        self.dragger.revision()
    }

    /// Whether a camera is still held, by the mouse or by a key.
    pub fn is_busy(&self) -> bool {
        self.grip().is_some() || self.ticks_adjusting > 0
    }

    /// Whether a sweep's timing is being shifted.
    pub fn is_timing(&self) -> bool {
        self.is_busy() && self.last_moved.is_some_and(|grip| grip.part == Part::Phase)
    }

    pub fn obey(&mut self, cameras: &mut Cameras, input: &Input) -> Option<Trade> {
        for command in &input.commands {
            self.obey_command(cameras, command);
        }
        if !input.ticks() || cameras.all.is_empty() {
            return None;
        }
        self.obey_adjusting_keys(cameras, input);
        let held_down = self.obey_fire(cameras, input.held);
        let clicked = self.tag_clicked(cameras, input);
        self.held_before = input.held;
        Some(self.trade(cameras, clicked.or(held_down)?))
    }

    fn obey_command(&mut self, cameras: &mut Cameras, command: &Command) {
        let before = self.revision();
        command.apply_drag(&mut self.dragger, cameras);
        let moved = match command {
            Command::DragTo(..) => self.grip(),
            Command::Turn(grip, ..) => Some(*grip),
            _ => None,
        };
        if let Some(grip) = moved
            && self.revision() != before
        {
            self.count_move(grip);
        }
    }

    fn count_move(&mut self, grip: Grip) {
        if self.last_moved != Some(grip) {
            self.moves += 1;
        }
        self.last_moved = Some(grip);
    }

    fn change(
        &mut self,
        cameras: &mut Cameras,
        grip: Grip,
        edit: impl FnOnce(&mut Cameras) -> Edit,
    ) -> Edit {
        let before = self.revision();
        self.dragger.change(cameras, grip.owner, edit);
        if self.revision() == before {
            return Edit::Unchanged;
        }
        self.count_move(grip);
        Edit::Changed
    }

    fn trade(&mut self, cameras: &mut Cameras, index: usize) -> Trade {
        let grip = Grip {
            owner: tag_of(index),
            part: Part::Price,
        };
        self.dragger.release();
        let edit = self.change(cameras, grip, |cameras| cameras.trade(index));
        self.dragger.close_step();
        match edit {
            Edit::Changed => Trade::Made(index),
            Edit::Unchanged => Trade::Refused(index),
        }
    }

    fn tag_clicked(&self, cameras: &Cameras, input: &Input) -> Option<usize> {
        let is_click = input.held.has(Button::Click) && !self.held_before.has(Button::Click);
        let is_on_other_handle = self.grip().is_some_and(|grip| grip.part != Part::Price);
        if !is_click || is_on_other_handle {
            return None;
        }
        let pointer = input.pointer?.at();
        cameras.all.iter().position(|camera| {
            let offset = (pointer - price_tag_place(camera)).abs();
            camera.may_change(Part::Price) && offset.cmplt(TAG_REACH).all()
        })
    }

    /// Returns the camera to buy or sell, once the key has been held for long enough.
    fn obey_fire(&mut self, cameras: &Cameras, held: Buttons) -> Option<usize> {
        if !held.has(Button::Fire) {
            if (1..TICKS_TO_TRADE).contains(&self.ticks_fire_held) {
                let next = self.chosen.map_or(0, |index| index + 1);
                self.chosen = Some(next % cameras.all.len());
                self.dragger.close_step();
            }
            self.ticks_fire_held = 0;
            return None;
        }
        self.ticks_fire_held += 1;
        if self.ticks_fire_held != TICKS_TO_TRADE {
            return None;
        }
        let index = *self.chosen.get_or_insert(0);
        cameras.all[index].may_change(Part::Price).then_some(index)
    }

    fn obey_adjusting_keys(&mut self, cameras: &mut Cameras, input: &Input) {
        let slide = input.steering();
        let turn = input.held.axis(Button::AimRight, Button::AimLeft);
        let more = input.held.axis(Button::Narrower, Button::Wider);
        if (slide == DVec2::ZERO && turn == 0.0 && more == 0.0) || self.grip().is_some() {
            self.ticks_adjusting = 0;
            self.dragger.close_step();
            return;
        }
        let speed = FIRST_SPEED + f64::from(self.ticks_adjusting) / TICKS_TO_FULL_SPEED;
        let seconds = TICK * speed.min(1.0);
        self.ticks_adjusting += 1;

        let index = *self.chosen.get_or_insert(0);
        let mut wanted = cameras.all[index];
        let part = if slide != DVec2::ZERO {
            wanted.at += slide * SLIDE_UNITS * seconds;
            Part::Position
        } else if turn != 0.0 {
            let turned = wanted.lens.facing + deg(turn * TURN_DEGREES * seconds);
            wanted.lens.facing = turned.wrapped();
            Part::Facing
        } else if wanted.lens.sweeps() {
            wanted.lens.phase = (wanted.lens.phase + more * PHASE_TURNS * seconds).rem_euclid(1.0);
            Part::Phase
        } else {
            wanted.lens.range += more * RANGE_UNITS * seconds;
            Part::Range
        };
        if wanted.may_change(part) {
            let owner = tag_of(index);
            let grip = Grip { owner, part };
            self.change(cameras, grip, |cameras| cameras.adjust(index, wanted));
        }
    }
}
