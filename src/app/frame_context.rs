//! All that an update knows of the outside.

use crate::drag::Snap;
use crate::platform::window::{self, Event, EventQueue, InputEvent, Modifiers, MouseButton};
use crate::view::{Area, MeshBuilder, Pointer, Pos2, TextMeasurer, Vec2};

/// One drawn frame's input.
pub struct FrameContext<'a> {
    /// Since the last frame.
    pub seconds: f64,
    pub events: Vec<InputEvent>,
    /// As the events have left it.
    pub pointer: Pointer,
    /// The whole window, in points.
    pub screen: Area,
    pub pixels_per_point: f32,
    /// For laying out buttons.
    pub text: TextMeasurer<'a>,
}

pub struct InputReader {
    queue: EventQueue,
    pointer: Pointer,
    is_left_button_down: bool,
}

impl InputReader {
    pub fn new() -> Self {
        Self {
            queue: EventQueue::new(),
            pointer: Pointer::default(),
            is_left_button_down: false,
        }
    }

    pub fn read<'a>(&mut self, seconds: f64, mesh_builder: &'a MeshBuilder) -> FrameContext<'a> {
        let pixels = window::size_in_pixels();
        let pixels_per_point = mesh_builder.scale_for(pixels);
        let events = self.queue.take(pixels_per_point);
        self.track_pointer(&events);
        FrameContext {
            seconds,
            events,
            pointer: self.pointer,
            screen: Area::from_min_size(Pos2::ZERO, Vec2::from(pixels) / pixels_per_point),
            pixels_per_point,
            text: mesh_builder.measurer(),
        }
    }

    fn track_pointer(&mut self, events: &[InputEvent]) {
        self.pointer.just_pressed = false;
        if !self.is_left_button_down {
            self.pointer.held_from = None;
        }
        for input in events {
            match input.event {
                Event::MouseMove(at) => self.pointer.at = Some(at),
                Event::MouseDown(MouseButton::Left, at) => {
                    self.is_left_button_down = true;
                    self.pointer = Pointer {
                        at: Some(at),
                        held_from: Some(at),
                        just_pressed: true,
                    };
                }
                Event::MouseUp(MouseButton::Left) | Event::FocusLost => {
                    self.is_left_button_down = false;
                }
                _ => {}
            }
        }
    }
}

/// Shift makes a drag coarse.
pub fn snap_for(modifiers: Modifiers) -> Snap {
    if modifiers.shift {
        Snap::Coarse
    } else {
        Snap::Fine
    }
}
