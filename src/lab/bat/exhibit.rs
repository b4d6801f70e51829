//! Serving, steering the bat, and showing how each rebound went.

use super::court::{
    BALL_RADIUS, Ball, COURT_SIZE, Court, LEAN_AT_TIP, LEAN_BY_SPEED, Method, Rebound,
};
use crate::collision::Tag;
use crate::drag::{Drag, Edit};
use crate::frame::{Control, DrawLayer, Floor, Hint, Ink, Look, Note, Stroke};
use crate::geometry::{DVec2, Shape, xy};
use crate::input::{Button, Buttons, Input};
use crate::lab::support::{Choice, Diagram, Exhibit, TestedPair, choose};
use crate::scene::{ScriptAction, StateHasher};

const BAT: Tag = Tag(0);
const BALL: Tag = Tag(1);

const METHOD_CHOICE: u8 = 0;
const SERVE_BUTTONS: u8 = 1;

const BAT_START: DVec2 = xy(12.0, 2.0);
const BALL_FROM_ABOVE: Ball = Ball {
    at: xy(7.0, 12.0),
    velocity: xy(4.5, -9.0),
};
/// It goes into the bat's end, where reversing dy does not get it out.
const BALL_AT_THE_END: Ball = Ball {
    at: xy(6.0, 4.4),
    velocity: xy(3.4, -2.0),
};

/// In points, one a tick.
const LONGEST_TRAIL: usize = 71;
/// The demonstration moves the bat once the ball is this far to one side, in world units.
const DEMONSTRATION_SLACK: f64 = 1.2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Serve {
    FromAbove,
    AtTheEnd,
}

impl Choice for Serve {
    const ALL: &[Self] = &[Self::FromAbove, Self::AtTheEnd];

    fn name(self) -> &'static str {
        match self {
            Self::FromAbove => "Serve",
            Self::AtTheEnd => "Serve at the bat's end",
        }
    }
}

#[derive(Clone)]
pub struct BatAndBall {
    court: Court,
    /// The x that a drag is taking the bat to.
    dragged_goal: Option<f64>,

    // The rest is only shown.
    trail: Vec<DVec2>,
    last_rebound: Option<Rebound>,
    rebounded_this_tick: bool,
    /// In how many ticks running the ball rebounded, when it last met the bat.
    rebounds_in_a_row: u32,
}

impl Default for BatAndBall {
    fn default() -> Self {
        Self {
            court: Court {
                method: Method::Reverse,
                bat: BAT_START,
                ball: BALL_FROM_ABOVE,
            },
            dragged_goal: None,
            trail: Vec::new(),
            last_rebound: None,
            rebounded_this_tick: false,
            rebounds_in_a_row: 0,
        }
    }
}

impl BatAndBall {
    fn put_ball(&mut self, ball: Ball) {
        self.court.ball = ball;
        self.trail.clear();
    }

    fn serve(&mut self, serve: Serve) {
        match serve {
            Serve::FromAbove => self.put_ball(BALL_FROM_ABOVE),
            Serve::AtTheEnd => {
                self.court.bat = BAT_START;
                self.dragged_goal = None;
                self.put_ball(BALL_AT_THE_END);
            }
        }
    }

    fn switch_to(&mut self, method: Method) {
        self.court.method = method;
        self.last_rebound = None;
        self.rebounds_in_a_row = 0;
    }

    fn record_rebound(&mut self, rebound: Option<Rebound>) {
        if rebound.is_some() {
            if !self.rebounded_this_tick {
                self.rebounds_in_a_row = 0;
            }
            self.rebounds_in_a_row += 1;
            self.last_rebound = rebound;
        }
        self.rebounded_this_tick = rebound.is_some();
    }

    fn extend_trail(&mut self) {
        if self.trail.len() == LONGEST_TRAIL {
            self.trail.remove(0);
        }
        self.trail.push(self.court.ball.at);
    }
}

impl Exhibit for BatAndBall {
    const TITLE: &str = "Bat and ball";
    const ADVICE: &str = "Keep the ball up with each method. \
        Then catch it with the end of the bat, and see which one lets it go.";

    fn floor(&self) -> Floor {
        Court::floor()
    }

    fn drag(&mut self, start: &Self, drag: &Drag) {
        match drag.grip.owner {
            BAT => self.dragged_goal = Some(drag.moved(start.court.bat).x),
            BALL => {
                let clear_of_walls = Court::floor().area.grown(-BALL_RADIUS);
                self.put_ball(Ball {
                    at: clear_of_walls.nearest(drag.to),
                    velocity: start.court.ball.velocity,
                });
            }
            _ => {}
        }
    }

    fn set(&mut self, control: u8, setting: u32) {
        if control == METHOD_CHOICE
            && let Some(method) = Method::from_setting(setting)
        {
            self.switch_to(method);
        }
        if control == SERVE_BUTTONS
            && let Some(serve) = Serve::from_setting(setting)
        {
            self.serve(serve);
        }
    }

    fn tick(&mut self, input: &Input) -> Edit {
        let steering = input.held.axis(Button::Left, Button::Right);
        if steering != 0.0 {
            self.dragged_goal = None;
        }
        let steered_goal = self.court.bat.x + steering * COURT_SIZE.x;
        let rebound = self.court.tick(self.dragged_goal.unwrap_or(steered_goal));
        self.record_rebound(rebound);
        self.extend_trail();
        if self.court.ball.at.y < -BALL_RADIUS {
            self.serve(Serve::FromAbove);
        }
        Edit::Changed
    }

    fn tested_pairs(&self) -> Vec<TestedPair> {
        if !self.rebounded_this_tick {
            return Vec::new();
        }
        // The ball may have left the bat within the tick, so it is grown until it hits again.
        let bat = self.court.bat_rect();
        let ball_at = self.court.ball.at;
        let gap = bat.nearest(ball_at).distance(ball_at);
        let ball = Shape::disc(ball_at, BALL_RADIUS.max(gap + 0.01));
        vec![TestedPair {
            tags: [BAT, BALL],
            shapes: [bat.into(), ball],
        }]
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        self.court.hash_state(hasher);
        hasher.add(&self.dragged_goal);
    }

    fn show(&self, diagram: &mut Diagram) {
        let court = &self.court;
        let steering_hint = Hint::buttons(&[Button::Left, Button::Right], "move the bat");
        diagram.frame.hud.hints.insert(0, steering_hint);
        diagram.note(Note::Path(self.trail.clone(), Stroke::Solid, Ink::Faint));
        diagram.thing(BAT, Look::Figure, DrawLayer::Bodies, court.bat_rect());
        diagram.thing(
            BALL,
            Look::OtherFigure,
            DrawLayer::Items,
            court.ball_shape(),
        );

        diagram.panel_line(formula(court.method), Ink::Plain);
        let working = self.last_rebound.map(working).unwrap_or_default();
        diagram.panel_line(working, Ink::Faint);
        match self.rebounds_in_a_row {
            0 => {}
            1 => diagram.panel_line("One bounce, and clear", Ink::Good),
            count => {
                let warning = format!("✗ Stuck: reversed {count} times in a row");
                diagram.panel_line(warning, Ink::Alarm);
            }
        }
    }

    fn controls(&self) -> Vec<Control> {
        vec![self.court.method.control("Rebound"), Serve::buttons()]
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        vec![
            choose(METHOD_CHOICE, Method::Reverse),
            choose(SERVE_BUTTONS, Serve::AtTheEnd),
            ScriptAction::Wait(3.2),
            choose(METHOD_CHOICE, Method::ReverseAndMoveOut),
            choose(SERVE_BUTTONS, Serve::AtTheEnd),
            ScriptAction::Wait(2.8),
            choose(METHOD_CHOICE, Method::Steered),
            choose(SERVE_BUTTONS, Serve::FromAbove),
            ScriptAction::Wait(9.0),
        ]
    }

    fn demonstration_buttons(&self) -> Buttons {
        if self.court.method != Method::Steered {
            return Buttons::default();
        }
        let to_ball = self.court.ball.at.x - self.court.bat.x;
        Buttons::default()
            .with(Button::Right, to_ball > DEMONSTRATION_SLACK)
            .with(Button::Left, to_ball < -DEMONSTRATION_SLACK)
    }
}

fn formula(method: Method) -> String {
    match method {
        Method::Reverse => "If they overlap: dy = −dy".to_owned(),
        Method::ReverseAndMoveOut => {
            "If they overlap: dy = −dy, and move out by the overlap's height".to_owned()
        }
        Method::Steered => {
            format!("Lean = {LEAN_AT_TIP}° × where it lands + {LEAN_BY_SPEED}° × the bat's speed")
        }
    }
}

fn working(rebound: Rebound) -> String {
    match rebound {
        Rebound::Reversed {
            dy_before,
            overlap_height,
        } => format!(
            "dy {dy_before:.1} becomes {:.1}; the overlap is {overlap_height:.2} high",
            -dy_before
        ),
        Rebound::Steered {
            landing,
            bat_speed,
            lean,
        } => {
            format!(
                "{LEAN_AT_TIP}° × {landing:.2} + {LEAN_BY_SPEED}° × {bat_speed:.0} = {lean:.0}°"
            )
        }
        Rebound::OffTheEnd => "off the bat's end, by its normal".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(method: Method, ball: Ball, ticks: u32) -> BatAndBall {
        let mut exhibit = BatAndBall::default();
        exhibit.switch_to(method);
        exhibit.put_ball(ball);
        for _ in 0..ticks {
            exhibit.tick(&Input::default());
        }
        exhibit
    }

    fn rebounds_off_the_end(method: Method) -> u32 {
        played(method, BALL_AT_THE_END, 100).rebounds_in_a_row
    }

    #[test]
    fn only_reversing_alone_sticks() {
        assert!(rebounds_off_the_end(Method::Reverse) >= 20);
        assert_eq!(rebounds_off_the_end(Method::ReverseAndMoveOut), 1);
        assert_eq!(rebounds_off_the_end(Method::Steered), 1);
    }

    fn velocity_after_a_drop_at(x: f64) -> DVec2 {
        let ball = Ball {
            at: xy(x, 4.0),
            velocity: xy(0.0, -9.0),
        };
        played(Method::Steered, ball, 20).court.ball.velocity
    }

    #[test]
    fn a_steered_ball_leaves_by_where_it_lands() {
        assert!(velocity_after_a_drop_at(10.5).x < -5.0);
        assert!(velocity_after_a_drop_at(13.5).x > 5.0);
        let off_the_middle = velocity_after_a_drop_at(12.0);
        assert!(off_the_middle.x.abs() < 1e-6);
        assert!(off_the_middle.y > 0.0);
    }
}
