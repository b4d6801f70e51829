//! The bat, the ball, and how one comes off the other.

use crate::collision::{Body, Layers, Pass, Response};
use crate::frame::{Floor, Ground};
use crate::geometry::{DVec2, Rect, Shape, deg, hits, xy};
use crate::lab::support::Choice;
use crate::scene::StateHasher;
use crate::time::TICK;

pub const COURT_SIZE: DVec2 = xy(24.0, 16.0);
pub const BAT_SIZE: DVec2 = xy(4.5, 1.2);
pub const BALL_RADIUS: f64 = 0.4;

/// In units a second.
const BAT_SPEED: f64 = 16.0;
const STEERED_BALL_SPEED: f64 = 12.0;
const MOST_BALL_SPEED: f64 = 24.0;

/// A steered ball's lean from straight up, in degrees: for landing on the bat's very tip, for each
/// unit a second of the bat's speed, and at most.
pub const LEAN_AT_TIP: f64 = 50.0;
pub const LEAN_BY_SPEED: f64 = 1.2;
const MOST_LEAN: f64 = 65.0;

const WALL_LAYER: Layers = Layers::bit(0);
const BAT_LAYER: Layers = Layers::bit(1);

/// Indices into the bodies that the pass is given.
const BAT_BODY: usize = 0;
const BALL_BODY: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Reverse,
    ReverseAndMoveOut,
    Steered,
}

impl Choice for Method {
    const ALL: &[Self] = &[Self::Reverse, Self::ReverseAndMoveOut, Self::Steered];

    fn name(self) -> &'static str {
        match self {
            Self::Reverse => "Reverse dy",
            Self::ReverseAndMoveOut => "And move out",
            Self::Steered => "Steered",
        }
    }
}

/// The figures of one rebound.
#[derive(Clone, Copy)]
pub enum Rebound {
    Reversed {
        dy_before: f64,
        overlap_height: f64,
    },
    Steered {
        /// From -1 at the bat's left tip to 1 at its right.
        landing: f64,
        bat_speed: f64,
        lean: f64,
    },
    OffTheEnd,
}

#[derive(Clone, Copy)]
pub struct Ball {
    pub at: DVec2,
    pub velocity: DVec2,
}

#[derive(Clone)]
pub struct Court {
    pub method: Method,
    /// Its centre.
    pub bat: DVec2,
    pub ball: Ball,
}

impl Court {
    pub fn floor() -> Floor {
        Floor::new(COURT_SIZE, Ground::Room)
    }

    pub fn bat_rect(&self) -> Rect {
        Rect::around(self.bat, BAT_SIZE)
    }

    pub fn ball_shape(&self) -> Shape {
        Shape::disc(self.ball.at, BALL_RADIUS)
    }

    /// Plays a tick in which the bat makes for `goal_x`, and returns the ball's rebound, if any.
    pub fn tick(&mut self, goal_x: f64) -> Option<Rebound> {
        let half_bat = BAT_SIZE.x / 2.0;
        let goal_x = goal_x.clamp(half_bat, COURT_SIZE.x - half_bat);
        let bat_speed = ((goal_x - self.bat.x) / TICK).clamp(-BAT_SPEED, BAT_SPEED);
        let bat_normal = self.move_bodies(bat_speed);
        match self.method {
            Method::Reverse | Method::ReverseAndMoveOut => self.reverse(),
            Method::Steered => Some(self.steer(bat_normal?, bat_speed)),
        }
    }

    /// The simple way: test for an overlap after moving. Unless the ball is also moved out, it may
    /// still overlap in the next tick, and be reversed again.
    fn reverse(&mut self) -> Option<Rebound> {
        let bat = self.bat_rect();
        let ball = self.ball_shape();
        if !hits(&bat.into(), &ball) {
            return None;
        }
        let overlap = bat.overlap(&ball.bounds());
        let overlap_height = overlap.map_or(0.0, |overlap| overlap.size().y);
        let dy_before = self.ball.velocity.y;
        self.ball.velocity.y = -dy_before;
        if self.method == Method::ReverseAndMoveOut {
            self.ball.at.y += overlap_height.copysign(self.ball.velocity.y);
        }
        Some(Rebound::Reversed {
            dy_before,
            overlap_height,
        })
    }

    /// The pass has bounced the ball already. Off the bat's top, the player gets to aim it.
    fn steer(&mut self, bat_normal: DVec2, bat_speed: f64) -> Rebound {
        let is_on_top = bat_normal.y > 0.5;
        if !is_on_top {
            return Rebound::OffTheEnd;
        }
        let landing = ((self.ball.at.x - self.bat.x) / (BAT_SIZE.x / 2.0)).clamp(-1.0, 1.0);
        let lean = LEAN_AT_TIP * landing + LEAN_BY_SPEED * bat_speed;
        let lean = lean.clamp(-MOST_LEAN, MOST_LEAN);
        self.ball.velocity = deg(90.0 - lean).direction() * STEERED_BALL_SPEED;
        Rebound::Steered {
            landing,
            bat_speed,
            lean,
        }
    }

    /// Moves the bat and the ball. If the ball strikes the bat, returns the bat's normal there.
    fn move_bodies(&mut self, bat_speed: f64) -> Option<DVec2> {
        let mut bodies = self.bodies(bat_speed);
        let mut pass = Pass::new();
        pass.step(&mut bodies, TICK);

        self.bat = bodies[BAT_BODY].shape.bounds().center();
        self.ball.at = bodies[BALL_BODY].shape.bounds().center();
        self.ball.velocity = bodies[BALL_BODY].velocity.clamp_length_max(MOST_BALL_SPEED);

        for strike in pass.strikes() {
            if strike.bodies() == (BAT_BODY, BALL_BODY) {
                return Some(strike.impact().normal);
            }
        }
        None
    }

    fn bodies(&self, bat_speed: f64) -> Vec<Body> {
        // The simple methods let the ball into the bat, and find it there afterwards.
        let solid = match self.method {
            Method::Reverse | Method::ReverseAndMoveOut => WALL_LAYER,
            Method::Steered => WALL_LAYER | BAT_LAYER,
        };
        let bat = Body::new(self.bat_rect())
            .on(BAT_LAYER)
            .moving(DVec2::X * bat_speed);
        let ball = Body::new(self.ball_shape())
            .on(Layers::NONE)
            .moving(self.ball.velocity)
            .with(Response::Bounce, solid);

        let mut bodies = vec![bat, ball];
        for edge in Self::floor().edges() {
            let is_bottom = edge.bounds().center().y < 0.0;
            if !is_bottom {
                bodies.push(Body::new(edge).on(WALL_LAYER));
            }
        }
        bodies
    }

    pub fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.method.setting());
        hasher.add(&self.bat);
        hasher.add(&self.ball.at);
        hasher.add(&self.ball.velocity);
    }
}
