//! What the keys and the pointer do to the settings.

use super::form::{Choice, Form, Volume};
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::input_mode::InputMode;
use crate::app::saved::{ACTIONS, Bindings, Rebinding, Settings, key_label};
use crate::app::screen::Screen;
use crate::app::transition::Transition;
use crate::app::ui::{Focus, MenuAction};
use crate::platform::window::{Event, Key, MouseButton};
use crate::view::{Canvas, Pointer, TextSize};

const VOLUME_STEPS: f64 = 20.0;

pub struct SettingsScreen {
    focus: Focus<Choice>,
    /// The index of the action that is waiting for its new key.
    rebinding: Option<usize>,
    /// What became of the last key pressed for one.
    remark: Option<String>,
}

impl Screen for SettingsScreen {
    fn name(&self) -> String {
        "settings".to_owned()
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        app.speaker.stop_ducking();
        self.focus.age += frame.seconds;
        let form = Form::new(frame.screen, &app.settings);
        for input in &frame.events {
            if let Some(transition) = self.handle_event(input.event, app, &form) {
                return Some(transition);
            }
        }
        for (volume, slider) in &form.sliders {
            if let Some(fraction) = slider.dragged_to(frame.pointer) {
                set_volume(app, *volume, fraction);
            }
        }
        None
    }

    fn draw(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        let form = Form::new(canvas.screen, &app.settings);
        let legend = app.legend();
        form.draw_card(canvas, self.remark.as_deref(), &legend);
        self.focus.draw(canvas, &form.buttons, &legend);
        form.draw_sliders(canvas, pointer);
        form.draw_text_size(canvas, &app.settings);
        form.draw_keys(canvas, app, self.rebinding);
    }

    fn input_mode(&self) -> InputMode {
        match self.rebinding {
            Some(_) => InputMode::Rebinding,
            None => InputMode::Menu,
        }
    }

    fn is_still(&self) -> bool {
        true
    }
}

impl SettingsScreen {
    pub fn new() -> Self {
        Self {
            focus: Focus::on(Choice::Volume(Volume::Main)),
            rebinding: None,
            remark: None,
        }
    }

    fn handle_event(
        &mut self,
        event: Event,
        app: &mut AppContext,
        form: &Form,
    ) -> Option<Transition> {
        if let Some(action) = self.rebinding {
            app.is_typing = true;
            match event {
                Event::KeyDown(key) => self.rebind(action, key, app),
                Event::MouseDown(MouseButton::Left, _) => self.rebinding = None,
                _ => {}
            }
            return None;
        }
        let bindings = &app.settings.keys;
        let text_size = &mut app.settings.text_size;
        match (MenuAction::of(event, bindings), self.focus.selected) {
            (Some(MenuAction::Back), _) => return Some(Transition::Back),
            (Some(MenuAction::Left), Choice::Volume(volume)) => step_volume(app, volume, -1.0),
            (Some(MenuAction::Right), Choice::Volume(volume)) => step_volume(app, volume, 1.0),
            (Some(MenuAction::Left), Choice::TextSize) => *text_size = text_size.smaller(),
            (Some(MenuAction::Right), Choice::TextSize) => *text_size = text_size.larger(),
            _ => {
                let choice =
                    self.focus
                        .handle_event(event, bindings, &mut app.speaker, &form.buttons)?;
                if choice == Choice::TextSize {
                    *text_size = text_size_after(event, *text_size, form);
                }
                return self.choose(choice, &mut app.settings);
            }
        }
        None
    }

    fn rebind(&mut self, action: usize, key: Key, app: &mut AppContext) {
        let bindings = &mut app.settings.keys;
        self.rebinding = None;
        self.remark = None;
        if key == Key::Escape {
            return;
        }
        match bindings.bind(action, key) {
            Rebinding::Done => {}
            Rebinding::SwappedWith(other) => {
                let label = ACTIONS[other].label;
                let name = key_label(bindings.key(other), &app.keyboard_layout);
                self.remark = Some(format!("Swapped: “{label}” is now {name}"));
            }
            Rebinding::Refused => {
                let name = key_label(key, &app.keyboard_layout);
                self.remark = Some(format!(
                    "{name} is one of the game's fixed keys; press another"
                ));
                self.rebinding = Some(action);
            }
        }
    }

    fn choose(&mut self, choice: Choice, settings: &mut Settings) -> Option<Transition> {
        match choice {
            Choice::Volume(_) | Choice::TextSize => {}
            Choice::Mute => settings.muted = !settings.muted,
            Choice::FullScreen => settings.toggle_full_screen(),
            Choice::AntiAliasing => settings.anti_aliasing = !settings.anti_aliasing,
            Choice::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
            Choice::Rebind(action) => self.rebinding = Some(action),
            Choice::ResetKeys => settings.keys = Bindings::default(),
            Choice::Back => return Some(Transition::Back),
        }
        None
    }
}

/// A click goes the way of the nearer arrow, and Enter goes round all the sizes.
fn text_size_after(press: Event, size: TextSize, form: &Form) -> TextSize {
    match press {
        Event::MouseDown(_, at) if form.is_on_smaller(at) => size.smaller(),
        Event::KeyDown(_) if size == TextSize::LARGEST => TextSize::USUAL,
        _ => size.larger(),
    }
}

fn step_volume(app: &mut AppContext, volume: Volume, steps: f64) {
    set_volume(app, volume, volume.of(&app.settings) + steps / VOLUME_STEPS);
}

fn set_volume(app: &mut AppContext, volume: Volume, fraction: f64) {
    let level = (fraction.clamp(0.0, 1.0) * VOLUME_STEPS).round() / VOLUME_STEPS;
    match volume {
        Volume::Main if level == app.settings.volume => {}
        Volume::Main => {
            app.settings.volume = level;
            app.speaker.chime();
        }
        Volume::Music => app.settings.music_volume = level,
    }
}
