//! Asking before an action throws a long run away, or its chance of a best.

use super::action::Action;
use crate::app::context::AppContext;
use crate::app::ui::{Button, ButtonStyle, Focus, MenuAction, paint};
use crate::platform::log;
use crate::platform::window::Event;
use crate::time::TICK_RATE;
use crate::view::{Align2, Area, Canvas, Font, Vec2, theme, vec2};

/// In points.
const SIZE: Vec2 = vec2(480.0, 184.0);

pub struct Question {
    pub action: Action,
    /// How long the run is.
    steps: u32,
    pub focus: Focus<Answer>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

impl Question {
    pub fn new(action: Action, steps: u32) -> Self {
        let question = Self {
            action,
            steps,
            focus: Focus::on(Answer::Yes),
        };
        log::line(format_args!("dialog {}", question.title()));
        question
    }

    pub fn handle_event(
        &mut self,
        event: Event,
        app: &mut AppContext,
        screen: Area,
    ) -> Option<Answer> {
        let keys = &app.settings.keys;
        if MenuAction::of(event, keys) == Some(MenuAction::Back) {
            return Some(Answer::No);
        }
        let buttons = self.buttons(screen);
        self.focus
            .handle_card_event(event, keys, &mut app.speaker, &buttons)
    }

    fn title(&self) -> &'static str {
        match self.action {
            Action::Restart => "Start again?",
            Action::SlowMotion => "Slow the game down?",
            Action::Rewind => "Rewind three seconds?",
            _ => "Leave this run?",
        }
    }

    fn warning(&self) -> String {
        let minutes = self.steps / TICK_RATE / 60;
        let seconds = self.steps / TICK_RATE % 60;
        match self.action {
            Action::SlowMotion => "Slowed runs set no records.".to_owned(),
            Action::Rewind => "Rewound runs set no records.".to_owned(),
            _ => format!("You are {minutes}:{seconds:02} into this run."),
        }
    }

    fn buttons(&self, screen: Area) -> [Button<Answer>; 2] {
        let card = Area::from_center_size(screen.center(), SIZE).shrink(24.0);
        let row = card.with_min_y(card.bottom() - 42.0);
        let yes = match self.action {
            Action::Restart => "Restart",
            Action::SlowMotion => "Slow down",
            Action::Rewind => "Rewind",
            _ => "Leave",
        };
        let button = |area, label, key, action| Button {
            area,
            style: ButtonStyle::Raised,
            label,
            key,
            action,
        };
        let middle = row.center().x;
        [
            button(row.with_max_x(middle - 5.0), yes, "", Answer::Yes),
            button(
                row.with_min_x(middle + 5.0),
                "Keep playing",
                "Esc",
                Answer::No,
            ),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.screen;
        canvas.block(screen, paint::shade(0.6));
        let card = Area::from_center_size(screen.center(), SIZE);
        paint::card(canvas, card, theme::AMBER);
        let anchor = Align2::CENTER_CENTER;
        let at = card.center_top() + vec2(0.0, 44.0);
        canvas.text(at, anchor, self.title(), Font::Banner, theme::TEXT);
        let at = at + vec2(0.0, 42.0);
        canvas.text(at, anchor, &self.warning(), Font::Body, theme::FAINT);
        self.focus.draw(canvas, &self.buttons(screen));
    }
}
