//! Three ways for a ball to come off a bat, from the one that sticks to the one that plays well.

use super::{Board, Drag, Exhibit};
use crate::collision::{Body, Layers, Pass, Response};
use crate::frame::{Control, Floor, Ground, Hint, Ink, Look, Note, Stroke};
use crate::geometry::{DVec2, Rect, Shape, deg, hits, xy};
use crate::input::{Button, Buttons, Input};
use crate::scene::ScriptAction;
use crate::time::TICK;

const COURT: DVec2 = xy(24.0, 16.0);
const BAT: DVec2 = xy(4.5, 1.2);
const RADIUS: f64 = 0.4;
/// Units a second.
const BAT_SPEED: f64 = 16.0;
const BALL_SPEED: f64 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rebound {
    Reverse,
    ReverseAndLift,
    Steered,
}

const REBOUNDS: [Rebound; 3] = [Rebound::Reverse, Rebound::ReverseAndLift, Rebound::Steered];

#[derive(Clone)]
pub struct Bat {
    rebound: Rebound,
    bat: DVec2,
    /// Where a drag is taking the bat.
    bat_goal: Option<f64>,
    ball: DVec2,
    velocity: DVec2,
    trail: Vec<DVec2>,
    /// How many ticks in a row the ball has come off the bat, and the figures of the last.
    contacts: u32,
    touching: bool,
    working: String,
}

impl Default for Bat {
    fn default() -> Self {
        let (bat, ball, velocity) = (xy(12.0, 2.0), xy(7.0, 12.0), xy(4.5, -9.0));
        Self {
            rebound: Rebound::Reverse,
            bat,
            bat_goal: None,
            ball,
            velocity,
            trail: Vec::new(),
            contacts: 0,
            touching: false,
            working: String::new(),
        }
    }
}

impl Bat {
    fn shapes(&self) -> [Shape; 2] {
        [
            Rect::around(self.bat, BAT).into(),
            Shape::disc(self.ball, RADIUS),
        ]
    }

    fn serve(&mut self, ball: DVec2, velocity: DVec2) {
        (self.ball, self.velocity, self.trail) = (ball, velocity, Vec::new());
    }

    /// Sends the ball into the bat's end, where reversing dy does not get it out.
    fn serve_at_the_side(&mut self) {
        (self.bat, self.bat_goal) = (xy(12.0, 2.0), None);
        self.serve(xy(6.0, 4.4), xy(3.4, -2.0));
    }

    /// Comes off the bat by the chosen method, and says whether it did.
    fn come_off(&mut self, struck: Option<DVec2>, bat_speed: f64) -> bool {
        let [bat, ball] = self.shapes();
        match (self.rebound, struck) {
            (Rebound::Steered, Some(normal)) if normal.y > 0.5 => {
                let landing = ((self.ball.x - self.bat.x) / (BAT.x / 2.0)).clamp(-1.0, 1.0);
                let lean = (50.0 * landing + 1.2 * bat_speed).clamp(-65.0, 65.0);
                self.velocity = deg(90.0 - lean).direction() * BALL_SPEED;
                self.working = format!("50° × {landing:.2} + 1.2° × {bat_speed:.0} = {lean:.0}°");
            }
            (Rebound::Steered, Some(_)) => self.working = "off the bat's end, by its normal".into(),
            (Rebound::Reverse | Rebound::ReverseAndLift, _) if hits(&bat, &ball) => {
                let height = bat
                    .bounds()
                    .overlap(&ball.bounds())
                    .map_or(0.0, |overlap| overlap.size().y);
                self.working = format!(
                    "dy {:.1} becomes {:.1}; the overlap is {height:.2} high",
                    self.velocity.y, -self.velocity.y
                );
                self.velocity.y = -self.velocity.y;
                self.ball.y += if self.rebound == Rebound::ReverseAndLift {
                    height.copysign(self.velocity.y)
                } else {
                    0.0
                };
            }
            _ => return false,
        }
        true
    }
}

impl Exhibit for Bat {
    const TITLE: &str = "Bat and ball";
    const ADVICE: &str = "Keep the ball up with each method. Then catch it with the end of the bat, and \
        see which one lets it go.";

    fn show(&self, board: &mut Board) {
        board.frame.floor = Floor::new(COURT, Ground::Room);
        board.frame.hud.hints.insert(
            0,
            Hint::buttons(&[Button::Left, Button::Right], "move the bat"),
        );
        let [bat, ball] = self.shapes();
        board.note(Note::Path(self.trail.clone(), Stroke::Solid, Ink::Faint));
        board.thing(0, Look::Figure, bat.clone());
        board.thing(1, Look::OtherFigure, ball);
        if self.touching {
            let nearest = bat.bounds().nearest(self.ball);
            board.test(
                [0, 1],
                &bat,
                &Shape::disc(self.ball, RADIUS.max(nearest.distance(self.ball) + 0.01)),
            );
        }
        board.say(
            Ink::Plain,
            match self.rebound {
                Rebound::Reverse => "If they overlap: dy = −dy",
                Rebound::ReverseAndLift => {
                    "If they overlap: dy = −dy, and move out by the overlap's height"
                }
                Rebound::Steered => "Lean = 50° × where it lands + 1.2° × the bat's speed",
            },
        );
        board.say(Ink::Faint, self.working.clone());
        match self.contacts {
            0 => {}
            1 => board.say(Ink::Good, "One bounce, and clear"),
            contacts => board.say(
                Ink::Alarm,
                format!("✗ Stuck: reversed {contacts} times in a row"),
            ),
        }
        board.panel.controls = vec![
            Control::choice(
                "Rebound",
                &["Reverse dy", "And move out", "Steered"],
                self.rebound as usize,
            ),
            Control::actions("", &["Serve", "Serve at the bat's end"]),
        ];
    }

    fn drag(&mut self, before: &Self, drag: &Drag) {
        match drag.owner {
            0 => self.bat_goal = Some(drag.moved(before.bat).x),
            _ => self.serve(
                Rect::spanning(DVec2::ZERO, COURT)
                    .grown(-RADIUS)
                    .nearest(drag.to),
                before.velocity,
            ),
        }
    }

    fn set(&mut self, control: u8, value: u32) {
        match (control, value) {
            (0, _) => {
                (self.rebound, self.contacts, self.working) =
                    (REBOUNDS[value as usize % REBOUNDS.len()], 0, String::new())
            }
            (_, 0) => self.serve(Self::default().ball, Self::default().velocity),
            _ => self.serve_at_the_side(),
        }
    }

    fn tick(&mut self, input: &Input) -> bool {
        let (walls, bats) = (Layers::bit(0), Layers::bit(1));
        let pressed = input.held.axis(Button::Left, Button::Right);
        self.bat_goal = self.bat_goal.filter(|_| pressed == 0.0);
        let goal = self
            .bat_goal
            .unwrap_or(self.bat.x + pressed * COURT.x)
            .clamp(BAT.x / 2.0, COURT.x - BAT.x / 2.0);
        let bat_speed = ((goal - self.bat.x) / TICK).clamp(-BAT_SPEED, BAT_SPEED);
        let [bat, ball] = self.shapes();
        let solid = if self.rebound == Rebound::Steered {
            walls | bats
        } else {
            walls
        };
        let mut bodies = vec![
            Body::new(bat).on(bats).moving(DVec2::X * bat_speed),
            Body::new(ball)
                .on(Layers::NONE)
                .moving(self.velocity)
                .with(Response::Bounce, solid),
        ];
        // Every edge but the bottom.
        bodies.extend(
            Floor::new(COURT, Ground::Room)
                .edges()
                .into_iter()
                .skip(1)
                .map(Body::new),
        );
        let mut pass = Pass::new();
        pass.step(&mut bodies, TICK);
        (self.bat, self.ball) = (
            bodies[0].shape.bounds().center(),
            bodies[1].shape.bounds().center(),
        );
        self.velocity = bodies[1].velocity.clamp_length_max(BALL_SPEED * 2.0);
        let struck = pass
            .strikes()
            .iter()
            .find(|strike| strike.bodies().0 == 0)
            .map(|strike| strike.impact().normal);
        let touching = self.come_off(struck, bat_speed);
        self.contacts = if touching {
            if self.touching { self.contacts + 1 } else { 1 }
        } else {
            self.contacts
        };
        self.touching = touching;
        self.trail.drain(..self.trail.len().saturating_sub(70));
        self.trail.push(self.ball);
        if self.ball.y < -RADIUS {
            self.serve(Self::default().ball, Self::default().velocity);
        }
        true
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let method = |rebound, serve, seconds| {
            [
                ScriptAction::Set(0, rebound),
                ScriptAction::Set(1, serve),
                ScriptAction::Wait(seconds),
            ]
        };
        [method(0, 1, 3.2), method(1, 1, 2.8), method(2, 0, 9.0)].concat()
    }

    fn demonstration_buttons(&self) -> Buttons {
        let away = if self.rebound == Rebound::Steered {
            self.ball.x - self.bat.x
        } else {
            0.0
        };
        Buttons::default()
            .with(Button::Right, away > 1.2)
            .with(Button::Left, away < -1.2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(ticks: u32, mut bat: Bat) -> Bat {
        (0..ticks).for_each(|_| assert!(bat.tick(&Input::default())));
        bat
    }

    #[test]
    fn only_reversing_alone_sticks() {
        let contacts = REBOUNDS.map(|rebound| {
            let mut bat = Bat {
                rebound,
                ..Bat::default()
            };
            bat.serve_at_the_side();
            after(100, bat).contacts
        });
        assert!(matches!(contacts, [(20..), 1, 1]), "{contacts:?}");
    }

    #[test]
    fn a_steered_ball_leaves_by_where_it_lands() {
        let leaves = |x| {
            after(
                20,
                Bat {
                    rebound: Rebound::Steered,
                    ball: xy(x, 4.0),
                    velocity: xy(0.0, -9.0),
                    ..Bat::default()
                },
            )
            .velocity
        };
        assert!(leaves(10.5).x < -5.0 && leaves(12.0).x.abs() < 1e-6 && leaves(13.5).x > 5.0);
    }
}
