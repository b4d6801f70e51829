//! Gathering a frame's input from the keyboard, the mouse and any gamepad.

use super::context::AppContext;
use super::frame_context::FrameContext;
use super::input_mode::InputMode;
use super::pad::PadContext;
use crate::platform::gamepad::Gamepads;
use crate::platform::window::{
    self, Event, EventQueue, InputEvent, KeyReading, KeyboardLayout, Modifiers, MouseButton,
};
use crate::view::{Area, MeshBuilder, Pointer, Pos2, Vec2};

pub struct InputReader {
    queue: EventQueue,
    gamepads: Gamepads,
    pointer: Pointer,
    is_left_button_down: bool,
}

impl InputReader {
    pub fn new() -> Self {
        Self {
            queue: EventQueue::new(),
            gamepads: Gamepads::open(),
            pointer: Pointer::default(),
            is_left_button_down: false,
        }
    }

    pub fn layout(&mut self) -> &mut KeyboardLayout {
        self.queue.layout()
    }

    pub fn read<'a>(
        &mut self,
        seconds: f64,
        mesh_builder: &'a MeshBuilder,
        app: &mut AppContext,
    ) -> FrameContext<'a> {
        let pixels = window::size_in_pixels();
        let pixels_per_point = mesh_builder.scale_for(pixels);
        let screen = Area::from_min_size(Pos2::ZERO, Vec2::from(pixels) / pixels_per_point);
        let reading = match app.input_mode {
            InputMode::Tools => KeyReading::Letters,
            InputMode::Rebinding => KeyReading::Positions,
            _ => KeyReading::Controls(app.settings.keys.keys()),
        };
        let mut events = self.queue.take(pixels_per_point, reading);
        app.keyboard_layout.clone_from(self.queue.layout());
        if events
            .iter()
            .any(|input| is_by_keyboard_or_mouse(input.event))
        {
            app.pad.is_in_use = false;
        }
        for event in self.read_pad(seconds, screen, app) {
            let modifiers = Modifiers::default();
            events.push(InputEvent { event, modifiers });
        }
        self.track_pointer(&events);
        FrameContext {
            seconds,
            events,
            pointer: self.pointer,
            screen,
            pixels_per_point,
            text: mesh_builder.measurer(),
        }
    }

    fn read_pad(&mut self, seconds: f64, screen: Area, app: &mut AppContext) -> Vec<Event> {
        let reported = self.gamepads.take_events();
        let context = PadContext {
            mode: app.input_mode,
            bindings: &app.settings.keys,
            seconds,
            pointer: self.pointer.at,
            screen,
        };
        // A pad's events come to every program, even while another is being played.
        if !self.queue.has_focus() {
            return app.pad.let_go(&context);
        }
        app.pad.translate(&reported, &context)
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

fn is_by_keyboard_or_mouse(event: Event) -> bool {
    matches!(
        event,
        Event::KeyDown(_) | Event::MouseDown(..) | Event::MouseMove(_)
    )
}
