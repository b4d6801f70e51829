//! Our own step, through the public API.

use super::arena::Arena;
use super::contender::{BallState, Contender, STEP_SECONDS};
use anyhow::{Context, Result};
use conewatch::collision::{Body, BodyHandle, BodySet, Layers, Response};

pub struct Ours {
    bodies: BodySet,
    balls: Vec<BodyHandle>,
}

impl Contender for Ours {
    const NAME: &str = "ours";

    fn new(arena: &Arena) -> Result<Self> {
        let mut bodies = BodySet::new();
        for &wall in &arena.walls {
            bodies.insert(Body::new(wall));
        }
        let mut balls = Vec::new();
        for ball in &arena.balls {
            let body = Body::new(ball.circle)
                .moving(ball.velocity)
                .with(Response::Bounce, Layers::ALL);
            balls.push(bodies.insert(body));
        }
        Ok(Self { bodies, balls })
    }

    fn step(&mut self) -> Result<()> {
        self.bodies.step(STEP_SECONDS);
        Ok(())
    }

    fn balls(&mut self) -> Result<Vec<BallState>> {
        let mut states = Vec::new();
        for &handle in &self.balls {
            let body = self.bodies.get(handle).context("a ball has left the set")?;
            states.push(BallState {
                center: body.shape.bounds().center(),
                velocity: body.velocity,
            });
        }
        Ok(states)
    }
}
