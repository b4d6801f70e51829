//! The card that says how a run ended, with its medals and what to do next. Sizes are in points.

use super::action::Action;
use super::results::{Results, can_play_on, leads_to_finale, next_level};
use crate::app::context::AppContext;
use crate::app::generated::EndlessRun;
use crate::app::ui::{Button, ButtonStyle, Focus, MedalState, draw_medal, paint};
use crate::frame::Banner;
use crate::geometry::DVec2;
use crate::replay::Session;
use crate::scene::{Medal, Outcome};
use crate::view::{Align2, Area, Canvas, Font, Pos2, Vec2, Viewport, pos2, theme, vec2};

const WIDTH: f32 = 580.0;
const PADDING: f32 = 22.0;
const TITLE_HEIGHT: f32 = 48.0;
const LINE_HEIGHT: f32 = 23.0;
const MEDALS_HEIGHT: f32 = 112.0;
const MEDAL_PITCH: f32 = 190.0;
const BUTTON_HEIGHT: f32 = 42.0;
const BUTTON_GAP: f32 = 10.0;
/// Between a card that keeps clear of something and the edge of the window.
const EDGE_MARGIN: f32 = 48.0;
/// A thing whose middle is this near to a card counts as covered.
const CLEARANCE: f32 = 36.0;

// In seconds.
const ARRIVAL: f64 = 0.25;
const BETWEEN_MEDALS: f64 = 0.2;
/// By now all has arrived.
pub const SETTLED: f64 = 1.0;

pub struct ResultsCard<'a> {
    pub area: Area,
    banner: &'a Banner,
    remark: Option<String>,
    medals: Vec<(Medal, MedalState)>,
    choices: [(Action, &'static str); 3],
    /// A card that is not in the middle leaves the scene undimmed, to be studied.
    is_in_middle: bool,
}

impl<'a> ResultsCard<'a> {
    /// `None` until the run is over.
    pub fn new(
        app: &AppContext,
        session: &'a Session,
        results: &Results,
        threats: &[DVec2],
        viewport: &Viewport,
    ) -> Option<Self> {
        let outcome = session.scene().outcome()?;
        let has_won = outcome.won()?;
        let banner = session.now().hud.banner.as_ref()?;
        let mut card = Self {
            area: Area::ZERO,
            banner,
            remark: results.remark(outcome, &app.progress),
            medals: results.medals(session),
            choices: match results.endless_run() {
                Some(run) => endless_choices(run, has_won),
                None => choices(session, has_won),
            },
            is_in_middle: matches!(outcome, Outcome::Escaped { .. } | Outcome::Scored { .. }),
        };
        let size = vec2(WIDTH, card.height());
        card.area = match banner.keep_clear {
            Some(at) if !card.is_in_middle => clear_of(viewport.point(at), threats, viewport, size),
            _ => Area::from_center_size(viewport.area.center(), size),
        };
        Some(card)
    }

    fn height(&self) -> f32 {
        let lines = self.banner.lines.len() + self.remark.iter().len();
        let medals = if self.medals.is_empty() {
            0.0
        } else {
            MEDALS_HEIGHT
        };
        3.0 * PADDING + TITLE_HEIGHT + LINE_HEIGHT * lines as f32 + medals + BUTTON_HEIGHT
    }

    pub fn buttons(&self) -> Vec<Button<Action>> {
        let inner = self.area.shrink(PADDING);
        let count = self.choices.len() as f32;
        let width = (inner.width() - BUTTON_GAP * (count - 1.0)) / count;
        let mut corner = pos2(inner.left(), inner.bottom() - BUTTON_HEIGHT);
        let mut buttons = Vec::new();
        for (action, label) in self.choices {
            let area = Area::from_min_size(corner, vec2(width, BUTTON_HEIGHT));
            buttons.push(action.button(label, ButtonStyle::Raised, area));
            corner.x += width + BUTTON_GAP;
        }
        buttons
    }

    pub fn draw(mut self, app: &AppContext, canvas: &mut Canvas, focus: &Focus<Action>) {
        let arrival = app.arrival(focus.age, ARRIVAL);
        if self.is_in_middle {
            canvas.block(canvas.screen, paint::shade(0.5 * arrival));
        }
        self.area = self.area.translate(vec2(0.0, 24.0 * (1.0 - arrival)));
        let accent = theme::ink(self.banner.ink);
        paint::card(canvas, self.area, accent);

        let anchor = Align2::CENTER_TOP;
        let mut top = self.area.center_top() + vec2(0.0, PADDING);
        canvas.text(top, anchor, &self.banner.title, Font::Banner, accent);
        top.y += TITLE_HEIGHT;
        for line in &self.banner.lines {
            canvas.text(top, anchor, line, Font::Body, theme::TEXT);
            top.y += LINE_HEIGHT;
        }
        if let Some(remark) = &self.remark {
            canvas.text(top, anchor, remark, Font::Strong, theme::GOLD);
            top.y += LINE_HEIGHT;
        }
        draw_medals(app, canvas, top + vec2(0.0, 50.0), &self.medals, focus.age);
        focus.draw(canvas, &self.buttons(), &app.legend());
    }
}

fn choices(session: &Session, has_won: bool) -> [(Action, &'static str); 3] {
    let menu = (Action::Pause, "Menu");
    if !has_won {
        return [
            (Action::GoOn, "Try again"),
            (Action::Rewind, "Rewind"),
            menu,
        ];
    }
    let onward = if next_level(session).is_some() {
        "Next level"
    } else if leads_to_finale(session) {
        "Fly away"
    } else if can_play_on(session) {
        "Endless"
    } else {
        "Done"
    };
    [
        (Action::GoOn, onward),
        (Action::Restart, "Play again"),
        menu,
    ]
}

fn endless_choices(run: EndlessRun, has_won: bool) -> [(Action, &'static str); 3] {
    let (onward, look_back) = if has_won {
        ("Next floor", (Action::Timeline, "Timeline"))
    } else if run.lives > 1 {
        ("Try again", (Action::Rewind, "Rewind"))
    } else {
        ("New run", (Action::Rewind, "Rewind"))
    };
    [(Action::GoOn, onward), look_back, (Action::Pause, "Menu")]
}

/// The place for a card along the top or the bottom of the scene that is clear of a point, and
/// covers the fewest threats. Among equals, it is in the middle of the edge further from the point.
pub fn clear_of(point: Pos2, threats: &[DVec2], view: &Viewport, size: Vec2) -> Area {
    let centers = view.area.shrink2(size / 2.0 + Vec2::splat(EDGE_MARGIN));
    let rows = if point.y < centers.center().y {
        [centers.bottom(), centers.top()]
    } else {
        [centers.top(), centers.bottom()]
    };
    let hidden_by = |card: Area| {
        let covers = |at: Pos2| card.expand(CLEARANCE).contains(at);
        let covered = threats.iter().filter(|at| covers(view.point(**at)));
        (covers(point), covered.count())
    };
    let mut best = Area::from_center_size(pos2(centers.center().x, rows[0]), size);
    for y in rows {
        for x in [centers.center().x, centers.right(), centers.left()] {
            let card = Area::from_center_size(pos2(x, y), size);
            if hidden_by(card) < hidden_by(best) {
                best = card;
            }
        }
    }
    best
}

/// A row with their names beneath. Those that are held drop into their sockets one by one.
pub fn draw_medals(
    app: &AppContext,
    canvas: &mut Canvas,
    center: Pos2,
    medals: &[(Medal, MedalState)],
    age: f64,
) {
    const RADIUS: f32 = 28.0;
    let mut at = center - vec2(MEDAL_PITCH * (medals.len() as f32 - 1.0) / 2.0, 0.0);
    let mut age = age;
    for &(medal, state) in medals {
        age -= BETWEEN_MEDALS;
        let arrival = app.arrival(age, ARRIVAL);
        let state = if arrival > 0.0 {
            state
        } else {
            MedalState::Missing
        };
        let (radius, colour) = match state {
            MedalState::Missing => (RADIUS, theme::dim(theme::FAINT, 0.7)),
            MedalState::Held => (RADIUS * (1.3 - 0.3 * arrival), theme::TEXT),
            MedalState::New => (RADIUS * (1.7 - 0.7 * arrival), theme::GOLD),
        };
        draw_medal(canvas, at, radius, medal, state);
        let below = at + vec2(0.0, RADIUS + 9.0);
        canvas.text(
            below,
            Align2::CENTER_TOP,
            medal.title(),
            Font::Strong,
            colour,
        );
        at.x += MEDAL_PITCH;
    }
}
