//! The pause menu: the run, the tools, and the controls of this game. Sizes are in points.

use super::action::Action;
use crate::app::context::AppContext;
use crate::app::input_mode::InputMode;
use crate::app::ui::{Button, ButtonStyle, Focus, paint};
use crate::frame::{Hint, Hud};
use crate::view::{Align2, Area, Canvas, Font, Legend, Pos2, Vec2, theme, vec2};

const SIZE: Vec2 = vec2(930.0, 470.0);
const LEAST_MARGIN: f32 = 12.0;
const COLUMN_WIDTH: f32 = 290.0;
const COLUMN_GAP: f32 = 30.0;
/// From the top of the menu to the top of its columns.
const HEADING_HEIGHT: f32 = 128.0;
const MAJOR_ROW: f32 = 46.0;
const MINOR_ROW: f32 = 33.0;
const ARRIVAL_SECONDS: f64 = 0.2;

pub struct PauseMenu {
    pub focus: Focus<Action>,
}

/// What the menu needs to know of the run.
pub struct PauseOptions {
    /// The one that its list of controls is for.
    pub mode: InputMode,
    pub is_slow: bool,
    /// `None` in a game with no hint.
    pub shows_the_way: Option<bool>,
    /// `None` in a game with no practice.
    pub is_practice: Option<bool>,
    pub can_edit: bool,
    pub leave_label: &'static str,
}

impl PauseMenu {
    pub fn new() -> Self {
        Self {
            focus: Focus::on(Action::Resume),
        }
    }

    pub fn buttons(app: &AppContext, screen: Area, options: &PauseOptions) -> Vec<Button<Action>> {
        let mut buttons = Vec::new();
        let mut row = first_row(screen, 0, MAJOR_ROW);
        for (action, label) in [
            (Action::Resume, "Resume"),
            (Action::Rewind, "Rewind"),
            (Action::Timeline, "Timeline"),
            (Action::Direct, "Direct a clip"),
            (Action::Restart, "Restart"),
            (Action::Settings, "Settings"),
            (Action::Leave, options.leave_label),
        ] {
            buttons.push(action.button(label, ButtonStyle::Major, row));
            row = row.translate(vec2(0.0, MAJOR_ROW));
        }
        let mut row = first_row(screen, 1, MINOR_ROW).translate(vec2(0.0, MINOR_ROW));
        for (action, label, style) in tools(app, options) {
            buttons.push(action.button(label, style, row));
            row = row.translate(vec2(0.0, MINOR_ROW));
        }
        buttons
    }

    pub fn draw(&self, app: &AppContext, canvas: &mut Canvas, options: &PauseOptions, hud: &Hud) {
        let arrival = app.arrival(self.focus.age, ARRIVAL_SECONDS);
        let dark = 0.5 + 0.5 * arrival;
        let left = paint::shade(0.94 * dark);
        let right = paint::shade(0.8 * dark);
        paint::gradient_across(canvas, canvas.screen, left, right);

        let screen = canvas.screen.translate(vec2(0.0, 14.0 * (1.0 - arrival)));
        draw_heading(canvas, menu_area(screen), hud);
        self.focus
            .draw(canvas, &Self::buttons(app, screen, options), &app.legend());
        draw_column_title(canvas, first_row(screen, 1, MINOR_ROW), "TOOLS");
        let legend = app.legend_in(options.mode);
        draw_controls(canvas, first_row(screen, 2, MINOR_ROW), &hud.hints, &legend);
    }
}

fn tools(app: &AppContext, options: &PauseOptions) -> Vec<(Action, &'static str, ButtonStyle)> {
    let switch = |is_on| ButtonStyle::Switch { is_on };
    let mut tools = vec![
        (
            Action::Hitboxes,
            "Hitboxes",
            switch(app.options.overlays.hitboxes),
        ),
        (Action::SlowMotion, "Slow motion", switch(options.is_slow)),
    ];
    if let Some(is_on) = options.shows_the_way {
        tools.push((Action::ShowTheWay, "Show the way", switch(is_on)));
    }
    if let Some(is_on) = options.is_practice {
        tools.push((Action::Practise, "Practice: free cameras", switch(is_on)));
    }
    tools.extend([
        (Action::SavePicture, "Save a picture", ButtonStyle::Minor),
        (
            Action::SaveGif,
            "Save 15 seconds as a GIF",
            ButtonStyle::Minor,
        ),
        (
            Action::SaveHighlight,
            "Save the best moment",
            ButtonStyle::Minor,
        ),
        (Action::SaveReplay, "Save a replay", ButtonStyle::Minor),
    ]);
    if options.can_edit {
        tools.push((Action::Edit, "Edit this level", ButtonStyle::Minor));
    }
    tools
}

fn menu_area(screen: Area) -> Area {
    let room = screen.shrink(LEAST_MARGIN).size();
    Area::from_center_size(screen.center(), SIZE.min(room))
}

/// On a narrow screen the gaps and the first column, whose words are shortest, give way.
fn first_row(screen: Area, column: u8, height: f32) -> Area {
    let menu = menu_area(screen);
    let gap = (COLUMN_GAP - (SIZE.x - menu.width()) / 4.0).max(0.0);
    let columns_to_the_right = f32::from(2 - column);
    let right = menu.right() - (COLUMN_WIDTH + gap) * columns_to_the_right;
    let left = (right - COLUMN_WIDTH).max(menu.left());
    let top = menu.top() + HEADING_HEIGHT;
    Area::from_x_y_ranges(left..=right, top..=top + height)
}

fn draw_heading(canvas: &mut Canvas, menu: Area, hud: &Hud) {
    let left = |down: f32| -> Pos2 { menu.min + vec2(16.0, down) };
    let width = menu.width() - 32.0;
    canvas.clipped(left(8.0), width, "PAUSED", Font::Strong, theme::AMBER);
    canvas.clipped(left(42.0), width, &hud.title, Font::Banner, theme::TEXT);
    canvas.clipped(left(80.0), width, &hud.tip, Font::Body, theme::FAINT);
}

fn draw_column_title(canvas: &mut Canvas, row: Area, title: &str) {
    let left = row.left_center() + vec2(16.0, -2.0);
    let text = canvas.text(left, Align2::LEFT_CENTER, title, Font::Small, theme::FAINT);
    let from = text.right_center() + vec2(10.0, 0.0);
    let to = row.right_center() + vec2(-8.0, -2.0);
    canvas.line(from, to, 1.0, theme::fade(theme::FAINT, 0.25));
}

fn draw_controls(canvas: &mut Canvas, mut row: Area, of_game: &[Hint], legend: &Legend) {
    draw_column_title(canvas, row, "CONTROLS");
    let of_window = [
        Hint::named("F1", "hide the HUD"),
        Hint::named("F11", "full screen"),
        Hint::named("M", "mute"),
    ];
    let all = of_game.iter().chain(&of_window);
    let hints: Vec<&Hint> = all.filter(|hint| legend.has(hint)).collect();
    let room = canvas.screen.bottom() - row.bottom();
    let pitch = MINOR_ROW.min(room / hints.len() as f32);
    for hint in hints {
        row = row.translate(vec2(0.0, pitch));
        let left = row.left_center() + vec2(16.0, 0.0);
        let colour = paint::label_colour(false);
        canvas.text(
            left,
            Align2::LEFT_CENTER,
            &capitalised(&hint.does),
            Font::Body,
            colour,
        );
        let mut right = row.right_center() - vec2(8.0, 0.0);
        for name in legend.cap_names(hint).iter().rev() {
            right.x = paint::key_cap(canvas, right, Align2::RIGHT_CENTER, name, 0.8).left() - 4.0;
        }
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().map(|letter| letter.to_ascii_uppercase());
    first.into_iter().chain(letters).collect()
}
