//! Box2D 3, with one sub-step.

use super::arena::{Arena, Ball};
use super::contender::{BallState, Contender, STEP_SECONDS};
use anyhow::Result;
use boxdd::{
    BodyBuilder, BodyId, BodyType, Circle, Foundation, MotionLocks, Polygon, ShapeDef,
    ShapeDefBuilder, SurfaceMaterial, Transform, Vec2, WorkerCount, World, WorldBuilder,
};
use conewatch::geometry::{DVec2, Rect};

const SUB_STEPS: i32 = 1;
const NO_ROTATION: MotionLocks = MotionLocks {
    linear_x: false,
    linear_y: false,
    angular_z: true,
};

pub struct Box2d {
    world: World,
    balls: Vec<BodyId>,
}

impl Contender for Box2d {
    const NAME: &str = "Box2D";

    fn new(arena: &Arena) -> Result<Self> {
        let foundation = Foundation::initialize_default()?;
        let world_def = WorldBuilder::from(foundation.world_def())
            .gravity(Vec2::ZERO)
            .restitution_threshold(0.0)
            .enable_sleep(false)
            .worker_count(WorkerCount::new(1)?)
            .build()?;
        let mut world = foundation.create_world(world_def)?;

        add_walls(foundation, &mut world, &arena.walls)?;
        let mut balls = Vec::new();
        for ball in &arena.balls {
            balls.push(add_ball(foundation, &mut world, ball)?);
        }
        Ok(Self { world, balls })
    }

    fn step(&mut self) -> Result<()> {
        let completed = self.world.step(STEP_SECONDS as f32, SUB_STEPS)?;
        match completed.post_step_error() {
            Some(error) => Err(error.into()),
            None => Ok(()),
        }
    }

    fn balls(&mut self) -> Result<Vec<BallState>> {
        let mut states = Vec::new();
        for &id in &self.balls {
            let body = self.world.body(id)?;
            let center = body.position()?;
            let velocity = body.linear_velocity()?;
            states.push(BallState {
                center: DVec2::new(center.x.into(), center.y.into()),
                velocity: DVec2::new(velocity.x.into(), velocity.y.into()),
            });
        }
        Ok(states)
    }
}

/// The walls are the shapes of one static body.
fn add_walls(foundation: &Foundation, world: &mut World, walls: &[Rect]) -> Result<()> {
    let body_def = BodyBuilder::from(foundation.body_def())
        .body_type(BodyType::Static)
        .build()?;
    let id = world.create_body(body_def)?;
    let mut body = world.body(id)?;

    // A static body needs no mass, and updating it would visit every earlier shape.
    let shape_def = bouncy_shape()?.update_body_mass(false).build()?;
    for wall in walls {
        let half_size = to_box2d(wall.size() / 2.0);
        let transform = Transform::from_pos_angle(to_box2d(wall.center()), 0.0)?;
        let polygon = Polygon::offset_box_polygon(half_size.x, half_size.y, transform)?;
        body.create_polygon(&shape_def, &polygon)?;
    }
    Ok(())
}

fn add_ball(foundation: &Foundation, world: &mut World, ball: &Ball) -> Result<BodyId> {
    let body_def = BodyBuilder::from(foundation.body_def())
        .body_type(BodyType::Dynamic)
        .position(to_box2d(ball.circle.center()))
        .linear_velocity(to_box2d(ball.velocity))
        .motion_locks(NO_ROTATION)
        .build()?;
    let id = world.create_body(body_def)?;

    let shape_def = bouncy_shape()?.build()?;
    let circle = Circle::new(Vec2::ZERO, ball.circle.radius() as f32)?;
    world.body(id)?.create_circle(&shape_def, &circle)?;
    Ok(id)
}

fn bouncy_shape() -> Result<ShapeDefBuilder> {
    let material = SurfaceMaterial::new()
        .with_friction(0.0)?
        .with_restitution(1.0)?;
    Ok(ShapeDef::builder().material(material))
}

fn to_box2d(vector: DVec2) -> Vec2 {
    Vec2::new(vector.x as f32, vector.y as f32)
}
