//! rapier2d, with one solver iteration.

use super::arena::{Arena, Ball};
use super::contender::{BallState, Contender, STEP_SECONDS};
use anyhow::Result;
use conewatch::geometry::{DVec2, Rect};
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, Vector};

pub struct Rapier {
    world: PhysicsWorld,
    balls: Vec<RigidBodyHandle>,
}

impl Contender for Rapier {
    const NAME: &str = "rapier2d";

    fn new(arena: &Arena) -> Result<Self> {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::ZERO;
        world.integration_parameters.dt = STEP_SECONDS as f32;
        world.integration_parameters.num_solver_iterations = 1;

        for wall in &arena.walls {
            add_wall(&mut world, wall);
        }
        let mut balls = Vec::new();
        for ball in &arena.balls {
            balls.push(add_ball(&mut world, ball));
        }
        Ok(Self { world, balls })
    }

    fn step(&mut self) -> Result<()> {
        self.world.step();
        Ok(())
    }

    fn balls(&mut self) -> Result<Vec<BallState>> {
        let mut states = Vec::new();
        for &handle in &self.balls {
            let body = &self.world.bodies[handle];
            states.push(BallState {
                center: from_rapier(body.translation()),
                velocity: from_rapier(body.linvel()),
            });
        }
        Ok(states)
    }
}

/// A wall is a collider with no body, which rapier treats as fixed.
fn add_wall(world: &mut PhysicsWorld, wall: &Rect) {
    let half_size = to_rapier(wall.size() / 2.0);
    let center = to_rapier(wall.center());
    let collider = ColliderBuilder::cuboid(half_size.x, half_size.y).translation(center);
    world.insert_collider(bouncy(collider), None);
}

fn add_ball(world: &mut PhysicsWorld, ball: &Ball) -> RigidBodyHandle {
    let body = RigidBodyBuilder::dynamic()
        .translation(to_rapier(ball.circle.center()))
        .linvel(to_rapier(ball.velocity))
        .lock_rotations()
        .can_sleep(false);
    let collider = ColliderBuilder::ball(ball.circle.radius() as f32);
    let (handle, _) = world.insert(body, bouncy(collider));
    handle
}

fn bouncy(collider: ColliderBuilder) -> ColliderBuilder {
    collider.friction(0.0).restitution(1.0)
}

fn to_rapier(vector: DVec2) -> Vector {
    Vector::new(vector.x as f32, vector.y as f32)
}

fn from_rapier(vector: Vector) -> DVec2 {
    DVec2::new(vector.x.into(), vector.y.into())
}
