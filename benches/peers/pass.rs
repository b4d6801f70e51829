//! From bodies that have just moved to the list of hits: index, pairs, masks and the exact test.

use crate::round::Round;
use crate::score::{self, Score};
use crate::swarm::{Spread, Swarm};
use anyhow::Result;
use broccoli::aabb::{ManySwappable, Num};
use conewatch::collision::{Body, Layers, Pass};
use conewatch::geometry::hits;
use parry2d_f64::bounding_volume::Aabb;
use parry2d_f64::math::Vector;
use parry2d_f64::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};

/// parry is tried with each of these numbers of frames between rebuilds of its tree.
const REBUILD_INTERVALS: [u32; 4] = [4, 8, 12, 24];
/// A multiple of every rebuild interval.
const FRAMES: u32 = 24;

pub fn run_round(spread: Spread, count: usize) -> Result<Round> {
    let swarm = Swarm::new(spread, count)?;
    let ours = run_ours(&swarm);
    // broccoli gets bounds of either width, since ours are `f32`.
    let mut peers = vec![
        run_broccoli("broccoli f64", &swarm, |number| number),
        run_broccoli("broccoli f32", &swarm, |number| number as f32),
    ];
    for interval in REBUILD_INTERVALS {
        peers.push(run_parry(&swarm, interval));
    }
    score::compare(ours, peers)
}

/// Plays the frames, after one that does not count. `find_hits` is given the frame's number; it
/// times its work and records its pairs.
fn play(
    contender: &str,
    swarm: &Swarm,
    mut find_hits: impl FnMut(u32, &[Body], &mut Score),
) -> Score {
    let mut swarm = swarm.clone();
    let mut warm_up = Score::new(contender);
    find_hits(0, &swarm.bodies, &mut warm_up);

    let mut score = Score::new(contender);
    for frame in 1..=FRAMES {
        swarm.advance();
        find_hits(frame, &swarm.bodies, &mut score);
    }
    score
}

fn run_ours(swarm: &Swarm) -> Score {
    let mut pass = Pass::new();
    play("ours", swarm, |_, bodies, score| {
        let overlaps = score.lap(|| pass.sense(bodies));
        for overlap in overlaps {
            let (first, second) = overlap.bodies();
            score.record_pair(first, second);
        }
    })
}

/// The narrow phase that the peers are given: our exact test, behind a layer mask.
#[derive(Default)]
struct NarrowPhase {
    hits: Vec<(u32, u32)>,
}

impl NarrowPhase {
    fn test(&mut self, bodies: &[Body], first_index: u32, second_index: u32) {
        let first = &bodies[first_index as usize];
        let second = &bodies[second_index as usize];
        let layers = first.layers() | second.layers();
        if layers.meets(Layers::ALL) && hits(&first.shape, &second.shape) {
            self.hits.push((first_index, second_index));
        }
    }

    fn move_hits_to(&mut self, score: &mut Score) {
        for (first, second) in self.hits.drain(..) {
            score.record_pair(first as usize, second as usize);
        }
    }
}

fn run_parry(swarm: &Swarm, rebuild_interval: u32) -> Score {
    let leaves: Vec<Aabb> = swarm.bodies.iter().map(parry_bounds).collect();
    let mut tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &leaves);
    let mut workspace = BvhWorkspace::default();
    let mut narrow_phase = NarrowPhase::default();
    let name = format!("parry2d K={rebuild_interval}");
    play(&name, swarm, |frame, bodies, score| {
        score.lap(|| {
            for (index, body) in bodies.iter().enumerate() {
                tree.insert_or_update_partially(parry_bounds(body), index as u32, 0.0);
            }
            if frame % rebuild_interval == 0 {
                tree.rebuild(&mut workspace, BvhBuildStrategy::Binned);
            }
            tree.refit(&mut workspace);
            tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |first, second| {
                narrow_phase.test(bodies, first, second);
            });
        });
        narrow_phase.move_hits_to(score);
    })
}

fn parry_bounds(body: &Body) -> Aabb {
    let bounds = body.shape.bounds();
    let min = Vector::new(bounds.min().x, bounds.min().y);
    let max = Vector::new(bounds.max().x, bounds.max().y);
    Aabb::new(min, max)
}

/// A body's bounds and its index, in the form that broccoli sorts fastest.
type BroccoliLeaf<N> = ManySwappable<(broccoli::axgeom::Rect<N>, u32)>;

fn run_broccoli<N: Num>(name: &str, swarm: &Swarm, convert: impl Fn(f64) -> N) -> Score {
    let mut leaves = Vec::new();
    let mut narrow_phase = NarrowPhase::default();
    play(name, swarm, |_, bodies, score| {
        score.lap(|| {
            leaves.clear();
            let numbered = bodies.iter().enumerate();
            leaves.extend(numbered.map(|(index, body)| broccoli_leaf(index, body, &convert)));
            let mut tree = broccoli::Tree::new(&mut leaves);
            tree.find_colliding_pairs(|first, second| {
                narrow_phase.test(bodies, body_index(&first), body_index(&second));
            });
        });
        narrow_phase.move_hits_to(score);
    })
}

fn broccoli_leaf<N>(index: usize, body: &Body, convert: impl Fn(f64) -> N) -> BroccoliLeaf<N> {
    let bounds = body.shape.bounds();
    let rect = broccoli::rect(
        convert(bounds.min().x),
        convert(bounds.max().x),
        convert(bounds.min().y),
        convert(bounds.max().y),
    );
    ManySwappable((rect, index as u32))
}

fn body_index<N>(leaf: &BroccoliLeaf<N>) -> u32 {
    let ManySwappable((_, index)) = leaf;
    *index
}
