//! The swarm's bodies, and the two ways to find which of them hit.

use crate::collision::{Body, Layers, Pass, Response};
use crate::frame::{Counts, Floor, Ground};
use crate::geometry::{DVec2, Rect, Shape, deg, hits, xy};
use crate::lab::support::{Camera, Choice};
use crate::scene::{Rng, StateHasher};
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

pub const ROOM_SIZE: DVec2 = xy(96.0, 64.0);

const WALL_LAYER: Layers = Layers::bit(0);
const MEMBER_LAYER: Layers = Layers::bit(1);

/// Members shrink as they multiply, so that they always cover about this share of the floor.
const FLOOR_SHARE: f64 = 1.0 / 8.0;
/// A member's half-width at scale 1, and the mean area which that gives it.
const LEAST_HALF_WIDTH: f64 = 1.0;
const MOST_HALF_WIDTH: f64 = 3.0;
const MEAN_AREA: f64 = 14.3;
const SHARE_OF_CIRCLES: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    Grid,
    AllPairs,
}

impl Choice for Search {
    const ALL: &[Self] = &[Self::Grid, Self::AllPairs];

    fn name(self) -> &'static str {
        match self {
            Self::Grid => "Grid",
            Self::AllPairs => "All pairs",
        }
    }
}

/// What the latest search found of one member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Alone,
    HitsAnother,
    /// In a cone, whether or not it also hits another.
    Seen,
}

/// One cell of the pass's finest grid.
#[derive(Clone, Copy)]
pub struct GridCell {
    pub corner: DVec2,
    pub width: f64,
}

/// All that one search found.
#[derive(Clone, Default)]
pub struct Findings {
    /// One for each member.
    pub statuses: Vec<Status>,
    pub counts: Counts,
    /// `None` if the search used no grid.
    pub cell: Option<GridCell>,
}

impl Findings {
    fn new(member_count: usize) -> Self {
        Self {
            statuses: vec![Status::Alone; member_count],
            ..Self::default()
        }
    }

    /// Takes the indices of a member and of a later body, which is another member or a cone.
    fn add_hit(&mut self, member: usize, other: usize) {
        self.counts.hits += 1;
        let other_is_cone = other >= self.statuses.len();
        if other_is_cone {
            self.statuses[member] = Status::Seen;
            return;
        }
        for index in [member, other] {
            if self.statuses[index] == Status::Alone {
                self.statuses[index] = Status::HitsAnother;
            }
        }
    }
}

/// A pass whose clone leaves its working memory behind. Nothing is lost: with no tagged bodies, a
/// pass carries nothing from one step to the next.
#[derive(Default)]
struct ScratchPass {
    pass: Pass,
}

impl Clone for ScratchPass {
    fn clone(&self) -> Self {
        Self { pass: Pass::new() }
    }
}

#[derive(Clone)]
pub struct Crowd {
    /// The members, then the walls, then the cones. Clones share them until one moves.
    bodies: Arc<Vec<Body>>,
    member_count: usize,
    scratch: ScratchPass,
}

impl Crowd {
    pub fn floor() -> Floor {
        Floor::new(ROOM_SIZE, Ground::Room)
    }

    /// The same count always gives the same members.
    pub fn new(member_count: usize, cameras: &[Camera]) -> Self {
        let mut rng = Rng::seed_from_u64(1);
        let area_each = ROOM_SIZE.element_product() * FLOOR_SHARE / member_count as f64;
        let scale = (area_each / MEAN_AREA).sqrt();

        let walls = Self::floor().edges();
        let mut bodies = Vec::with_capacity(member_count + walls.len() + cameras.len());
        for _ in 0..member_count {
            bodies.push(random_member(&mut rng, scale));
        }
        for wall in walls {
            bodies.push(Body::new(wall).on(WALL_LAYER));
        }
        for camera in cameras {
            let cone = Body::new(camera.sector()).on(Layers::NONE);
            bodies.push(cone.with(Response::Sense, MEMBER_LAYER));
        }
        Self {
            bodies: Arc::new(bodies),
            member_count,
            scratch: ScratchPass::default(),
        }
    }

    pub fn members(&self) -> &[Body] {
        &self.bodies[..self.member_count]
    }

    /// Moves the members on, and finds what hits. There must be as many cameras as at the start.
    pub fn step(&mut self, cameras: &[Camera], search: Search, seconds: f64) -> Findings {
        let pass = &mut self.scratch.pass;
        let bodies = Arc::make_mut(&mut self.bodies);
        let first_cone = bodies.len() - cameras.len();
        for (index, camera) in cameras.iter().enumerate() {
            bodies[first_cone + index].shape = camera.sector().into();
        }
        match search {
            Search::Grid => {
                pass.step(bodies, seconds);
                findings_of_pass(pass, self.member_count)
            }
            Search::AllPairs => {
                pass.advance(bodies, seconds);
                test_all_pairs(bodies, self.member_count, first_cone)
            }
        }
    }

    pub fn hash_state(&self, hasher: &mut StateHasher) {
        for member in self.members() {
            hasher.add(&member.shape);
            hasher.add(&member.velocity);
        }
    }
}

/// Members bounce off the walls, and pass through each other.
fn random_member(rng: &mut Rng, scale: f64) -> Body {
    let margin = MOST_HALF_WIDTH * scale;
    let at = margin + (ROOM_SIZE - 2.0 * margin) * xy(rng.random(), rng.random());
    let half_width = rng.random_range(LEAST_HALF_WIDTH..MOST_HALF_WIDTH) * scale;
    let half_height = rng.random_range(LEAST_HALF_WIDTH..MOST_HALF_WIDTH) * scale;
    let shape = if rng.random_bool(SHARE_OF_CIRCLES) {
        Shape::disc(at, half_width)
    } else {
        Rect::around(at, xy(half_width, half_height) * 2.0).into()
    };
    let heading = deg(rng.random_range(0.0..360.0));
    let speed: f64 = rng.random_range(6.0..20.0);
    Body::new(shape)
        .on(MEMBER_LAYER)
        .moving(heading.direction() * speed * scale)
        .with(Response::Bounce, WALL_LAYER)
        .with(Response::Sense, MEMBER_LAYER)
}

fn findings_of_pass(pass: &Pass, member_count: usize) -> Findings {
    let mut findings = Findings::new(member_count);
    for overlap in pass.overlaps() {
        let (member, other) = overlap.bodies();
        findings.add_hit(member, other);
    }
    findings.counts.tests = pass.tests() as u32;
    if let Some((corner, width)) = pass.finest_cell() {
        findings.cell = Some(GridCell { corner, width });
    }
    findings
}

/// The slow way: each member against every later one, and against every cone.
fn test_all_pairs(bodies: &[Body], member_count: usize, first_cone: usize) -> Findings {
    let mut findings = Findings::new(member_count);
    for member in 0..member_count {
        let later_members = member + 1..member_count;
        let cones = first_cone..bodies.len();
        for other in later_members.chain(cones) {
            findings.counts.tests += 1;
            if hits(&bodies[member].shape, &bodies[other].shape) {
                findings.add_hit(member, other);
            }
        }
    }
    findings
}
