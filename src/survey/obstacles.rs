//! A level's walls in one collision set, and all that the survey asks about them.

use super::fixtures::{always_under_tanks, fixtures, standing_tanks};
use crate::collision::{Body, BodySet, Layers, Lit, Tag};
use crate::geometry::{DVec2, Form, Rect, Sector, Shape};
use crate::level::Level;

const BLOCKS_BODIES: Layers = Layers::bit(0);
const BLOCKS_SIGHT: Layers = Layers::bit(1);

/// Every piece of every wall, a room's fixtures, and the four edges of the floor.
pub struct Obstacles {
    /// A body's tag is its index in `owners`. Fixtures have none.
    bodies: BodySet,
    owners: Vec<Owner>,
}

/// What a piece is part of. Walls sort first, in the level's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// By its index in the level.
    Wall(usize),
    /// One of the four.
    FloorEdge(usize),
}

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub owner: Owner,
    pub shape: &'a Shape,
}

impl Obstacles {
    pub fn of(level: &Level) -> Self {
        let mut obstacles = Self {
            bodies: BodySet::new(),
            owners: Vec::new(),
        };
        for (index, wall) in level.walls.iter().enumerate() {
            let layers = wall.material.layers(BLOCKS_BODIES, BLOCKS_SIGHT);
            for piece in wall.pieces() {
                obstacles.add(piece.clone(), layers, Owner::Wall(index));
            }
        }
        for (index, edge) in level.floor().edges().into_iter().enumerate() {
            obstacles.add(edge, BLOCKS_BODIES | BLOCKS_SIGHT, Owner::FloorEdge(index));
        }
        for shape in fixtures(level) {
            let body = Body::new(shape).on(BLOCKS_BODIES | BLOCKS_SIGHT);
            obstacles.bodies.insert(body);
        }
        let lines = always_under_tanks(level, |tank, to| {
            obstacles.can_walk(tank.at, to, tank.chassis.radius())
        });
        for hull in standing_tanks(level).into_iter().chain(lines) {
            obstacles.bodies.insert(Body::new(hull).on(BLOCKS_BODIES));
        }
        obstacles.bodies.index_still_bodies();
        obstacles
    }

    fn add(&mut self, shape: Shape, layers: Layers, owner: Owner) {
        let tag = Tag(self.owners.len() as u32);
        self.owners.push(owner);
        self.bodies.insert(Body::new(shape).on(layers).tagged(tag));
    }

    /// The part of a cone that the walls leave lit.
    pub fn lit(&self, cone: &Sector) -> Lit {
        self.bodies.lit(cone, BLOCKS_SIGHT)
    }

    /// Whether a round body can stand there. With no radius, it is a point.
    pub fn has_room_for(&self, center: DVec2, radius: f64) -> bool {
        let body = Shape::disc(center, radius);
        !self.bodies.overlaps_any(&body, BLOCKS_BODIES)
    }

    /// Whether a round body can go straight from one place to another.
    pub fn can_walk(&self, from: DVec2, to: DVec2, radius: f64) -> bool {
        let body = Shape::disc(from, radius);
        !self.bodies.is_blocked(&body, to - from, BLOCKS_BODIES)
    }

    /// Whether a body of any shape would be in a wall, or over the floor's edge.
    pub fn obstructs(&self, body: &Shape) -> bool {
        self.bodies.overlaps_any(body, BLOCKS_BODIES)
    }

    /// Whether a shape touches a wall of any material.
    pub fn touches_any(&self, shape: &Shape) -> bool {
        self.bodies.overlaps_any(shape, Layers::ALL)
    }

    /// The pieces that block bodies, and whose bounds meet an area.
    pub fn solids_near(&self, area: &Rect) -> Vec<Form<'_>> {
        let mut solids = Vec::new();
        self.bodies.near(area, BLOCKS_BODIES, |_, body| {
            solids.extend(Form::of(&body.shape));
        });
        solids
    }

    /// The pieces of walls and edges whose bounds meet an area, in order of their owners.
    pub fn pieces_near(&self, area: &Rect) -> Vec<Piece<'_>> {
        let mut pieces = Vec::new();
        self.bodies.near(area, Layers::ALL, |_, body| {
            if let Some(Tag(index)) = body.tag() {
                pieces.push(Piece {
                    owner: self.owners[index as usize],
                    shape: &body.shape,
                });
            }
        });
        pieces.sort_by_key(|piece| piece.owner);
        pieces
    }
}
