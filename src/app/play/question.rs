//! Asking before an action throws a long run away, or its chance of a best.

use super::action::Action;
use crate::app::context::AppContext;
use crate::app::generated::EndlessRun;
use crate::app::ui::{Button, ButtonStyle, Focus, MenuAction, paint};
use crate::platform::log;
use crate::platform::window::Event;
use crate::time::TICK_RATE;
use crate::view::{Align2, Area, Canvas, Font, Vec2, theme, vec2};

/// In points.
const SIZE: Vec2 = vec2(480.0, 184.0);

pub struct Question {
    pub action: Action,
    stake: Stake,
    pub focus: Focus<Answer>,
}

/// What would be lost.
#[derive(Clone, Copy)]
pub enum Stake {
    /// A run of this length.
    Steps(u32),
    Endless(EndlessRun),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

impl Question {
    pub fn new(action: Action, stake: Stake) -> Self {
        let question = Self {
            action,
            stake,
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
            Action::Practise => "Free the cameras?",
            _ => "Leave this run?",
        }
    }

    fn warning(&self) -> String {
        match (self.action, self.stake) {
            (Action::SlowMotion, _) => "Slowed runs set no records.".to_owned(),
            (Action::Rewind, _) => "Rewound runs set no records.".to_owned(),
            (Action::Practise, _) => "This run becomes practice, and earns nothing.".to_owned(),
            (Action::Restart, Stake::Endless(run)) if run.lives == 1 => {
                "This is your last life, so a new run begins.".to_owned()
            }
            (Action::Restart, Stake::Endless(_)) => "It costs a life.".to_owned(),
            (_, Stake::Endless(run)) => format!("You are on floor {} of this run.", run.floor),
            (_, Stake::Steps(steps)) => {
                let minutes = steps / TICK_RATE / 60;
                let seconds = steps / TICK_RATE % 60;
                format!("You are {minutes}:{seconds:02} into this run.")
            }
        }
    }

    fn buttons(&self, screen: Area) -> [Button<Answer>; 2] {
        let card = Area::from_center_size(screen.center(), SIZE).shrink(24.0);
        let row = card.with_min_y(card.bottom() - 42.0);
        let yes = match self.action {
            Action::Restart => "Restart",
            Action::SlowMotion => "Slow down",
            Action::Rewind => "Rewind",
            Action::Practise => "Practise",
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

    pub fn draw(&self, app: &AppContext, canvas: &mut Canvas) {
        let screen = canvas.screen;
        canvas.block(screen, paint::shade(0.6));
        let card = Area::from_center_size(screen.center(), SIZE);
        paint::card(canvas, card, theme::AMBER);
        let anchor = Align2::CENTER_CENTER;
        let at = card.center_top() + vec2(0.0, 44.0);
        canvas.text(at, anchor, self.title(), Font::Banner, theme::TEXT);
        let at = at + vec2(0.0, 42.0);
        canvas.text(at, anchor, &self.warning(), Font::Body, theme::FAINT);
        self.focus
            .draw(canvas, &self.buttons(screen), &app.legend());
    }
}
