//! Who hears each event: a question, an overlay, the ending, the timeline or the game.

use super::action::Action;
use super::ending::Phase;
use super::pause_menu::PauseMenu;
use super::question::Answer;
use super::scene_input::SceneView;
use super::state::{Overlay, PlayScreen, position};
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::playback::Response;
use crate::app::transition::{Origin, Transition};
use crate::app::ui::MenuAction;
use crate::frame::ControlKind;
use crate::input::Command;
use crate::platform::window::{Event, InputEvent, Key, MouseButton};
use crate::view::{Area, Layout, Pointer};

/// They choose among cards on offer, or the options of the panel's first control.
const DIGIT_KEYS: [Key; 5] = [Key::Key1, Key::Key2, Key::Key3, Key::Key4, Key::Key5];

/// What an ending made of an event.
enum Heard {
    Ignored,
    Used,
    Asks(Action),
}

impl PlayScreen {
    pub(super) fn handle_event(
        &mut self,
        input: InputEvent,
        app: &mut AppContext,
        frame: &FrameContext,
        layout: &Layout,
    ) -> Option<Transition> {
        let event = input.event;
        app.held_keys.handle_event(event);
        if let Some(question) = &mut self.question {
            let answer = question.handle_event(event, app, frame.screen)?;
            let action = self.question.take()?.action;
            app.held_keys.forget_taps();
            return match answer {
                Answer::Yes => self.perform(action, app),
                Answer::No => None,
            };
        }
        let action = match self.overlay {
            Some(Overlay::Menu(_)) => self.handle_menu_event(event, app, frame.screen),
            Some(Overlay::Rewind(_)) => self.handle_rewind_event(event, app),
            None => self.handle_play_event(input, app, frame.pointer, layout),
        };
        self.request(action?, app)
    }

    fn handle_menu_event(
        &mut self,
        event: Event,
        app: &mut AppContext,
        screen: Area,
    ) -> Option<Action> {
        let buttons = PauseMenu::buttons(app, screen, &self.pause_options());
        let Some(Overlay::Menu(menu)) = &mut self.overlay else {
            return None;
        };
        if event == Event::KeyDown(Key::F1) {
            app.options.bare = !app.options.bare;
        }
        let keys = &app.settings.keys;
        if MenuAction::of(event, keys) == Some(MenuAction::Back) {
            return Some(Action::Resume);
        }
        let pressed = menu
            .focus
            .handle_event(event, keys, &mut app.speaker, &buttons);
        pressed.or(Action::of_shortcut(event))
    }

    /// Any of the game's own keys takes the run on from where the rewind has stopped.
    fn handle_rewind_event(&mut self, event: Event, app: &AppContext) -> Option<Action> {
        let Some(Overlay::Rewind(rewind)) = &self.overlay else {
            return None;
        };
        let menu_action = MenuAction::of(event, &app.settings.keys);
        if menu_action == Some(MenuAction::Back) {
            self.runner.seek(rewind.left_at);
            self.overlay = None;
            return self.session().has_won().is_none().then_some(Action::Pause);
        }
        let is_go = match event {
            Event::MouseDown(MouseButton::Left, _) => true,
            Event::KeyDown(key) => menu_action.is_some() || app.settings.keys.button(key).is_some(),
            _ => false,
        };
        if is_go && rewind.has_arrived(self.session()) {
            self.runner.pacing.ease_in();
            self.ending = None;
            return Some(Action::Resume);
        }
        Action::of_shortcut(event)
    }

    fn handle_play_event(
        &mut self,
        input: InputEvent,
        app: &mut AppContext,
        pointer: Pointer,
        layout: &Layout,
    ) -> Option<Action> {
        let event = input.event;
        let tick = self.session().now().tick;
        self.hints.handle_event(event, app, tick);
        match self.offer_to_ending(event, app, layout) {
            Heard::Asks(action) => return Some(action),
            Heard::Used => return None,
            Heard::Ignored => {}
        }
        if !self.keeps_from_playback(event) {
            let position = position(&self.runner.session);
            match self.playback.handle_event(event, app, position) {
                Response::Ignored => {}
                Response::Handled => return None,
                Response::Request(request) => {
                    self.carry_out(request, app);
                    return None;
                }
            }
        }
        match event {
            Event::KeyDown(key) => self.choose_by_digit(key),
            Event::Shortcut(Key::Z) | Event::ShiftShortcut(Key::Z) => {
                self.runner.input.commands.push(Command::Undo);
            }
            _ => self.handle_mouse(input, pointer, layout),
        }
        self.action_in_play(event, app)
    }

    /// In a running game Esc pauses even during an export, and a slip must not spoil a long run.
    fn keeps_from_playback(&self, event: Event) -> bool {
        if self.is_exhibit() || self.playback.is_paused {
            return false;
        }
        match event {
            Event::KeyDown(Key::Escape) => true,
            Event::KeyDown(Key::T | Key::Comma) => self.has_much_to_lose(),
            _ => false,
        }
    }

    fn action_in_play(&self, event: Event, app: &AppContext) -> Option<Action> {
        let is_over = self.session().has_won().is_some();
        if event == Event::FocusLost {
            let is_running = !self.is_exhibit() && !self.playback.is_paused && !is_over;
            return is_running.then_some(Action::Pause);
        }
        match MenuAction::of(event, &app.settings.keys) {
            Some(MenuAction::Confirm) => Some(Action::GoOn),
            Some(MenuAction::Back) if self.is_exhibit() => Some(Action::Leave),
            // A try from the editor is over in one key, unless it has become a run.
            Some(MenuAction::Back) if self.origin == Origin::Editor && !self.has_much_to_lose() => {
                Some(Action::Leave)
            }
            Some(MenuAction::Back) => Some(Action::Pause),
            _ => Action::of_shortcut(event)
                .filter(|action| *action != Action::Rewind || !self.is_exhibit()),
        }
    }

    fn offer_to_ending(&mut self, event: Event, app: &mut AppContext, layout: &Layout) -> Heard {
        if self.playback.is_paused || self.ending.is_none() {
            return Heard::Ignored;
        }
        let card = self.results_card(app, layout);
        let card = card.map(|card| (card.area, card.buttons()));
        let Some(ending) = &mut self.ending else {
            return Heard::Ignored;
        };
        match (&mut ending.phase, event) {
            (Phase::Highlight(_), Event::KeyDown(Key::Escape) | Event::MouseDown(..)) => {
                ending.skip_highlight(app);
                return Heard::Used;
            }
            (Phase::Highlight(highlight), Event::KeyDown(Key::F6)) => {
                highlight.save(app, position(&self.runner.session));
                return Heard::Used;
            }
            (Phase::Highlight(_), Event::KeyDown(_)) => ending.skip_highlight(app),
            (Phase::Card(focus), _) => {
                let Some((area, buttons)) = card else {
                    return Heard::Ignored;
                };
                let keys = &app.settings.keys;
                let pressed = focus.handle_card_event(event, keys, &mut app.speaker, &buttons);
                if let Some(action) = pressed {
                    return Heard::Asks(action);
                }
                if matches!(event, Event::MouseDown(_, at) if area.contains(at)) {
                    return Heard::Used;
                }
            }
            _ => {}
        }
        Heard::Ignored
    }

    fn handle_mouse(&mut self, input: InputEvent, pointer: Pointer, layout: &Layout) {
        let scene = SceneView {
            shown: self.runner.session.now(),
            viewport: &layout.viewport,
            pointer,
            is_paused: self.playback.is_paused,
        };
        self.runner.input.handle_event(input, &scene);
        if let Event::MouseDown(MouseButton::Left, at) = input.event
            && scene.viewport.area.contains(at)
        {
            let position = position(&self.runner.session);
            self.playback
                .inspect(scene.shown, scene.viewport, at, position);
        }
    }

    fn choose_by_digit(&mut self, key: Key) {
        let Some(option) = DIGIT_KEYS.iter().position(|digit| *digit == key) else {
            return;
        };
        let frame = self.runner.session.now();
        if frame.hud.offer.is_some() {
            self.runner
                .input
                .commands
                .push(Command::Choose(option as u8));
        } else if let Some(panel) = &frame.panel
            && let Some(first) = panel.controls.first()
            && !matches!(first.kind, ControlKind::Slider(..))
        {
            let command = Command::Set(0, option as u32);
            self.runner.input.commands.push(command);
        }
    }
}
