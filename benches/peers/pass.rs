//! From bodies that have just moved to the list of hits: index, pairs, masks and the exact test.

use crate::swarm::Swarm;
use crate::{Heat, Round, Score};
use conewatch::collision::{Body, Layers, Overlap, Pass};
use conewatch::geometry::hits;
use parry2d_f64::bounding_volume::Aabb;
use parry2d_f64::math::Vector;
use parry2d_f64::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};

/// A multiple of every K that parry is tried with.
const FRAMES: u32 = 24;

/// Plays the frames, after one that is not timed. `find` times its work and notes its pairs.
fn play(swarm: &Swarm, mut find: impl FnMut(u32, &[Body], &mut Score)) -> Round {
    let (mut swarm, mut score) = (swarm.clone(), Score::default());
    find(0, &swarm.bodies, &mut Score::default());
    for frame in 1..=FRAMES {
        swarm.advance();
        find(frame, &swarm.bodies, &mut score);
    }
    score.round()
}

/// The peers get our exact test, behind a layer mask.
fn test(bodies: &[Body], a: u32, b: u32, found: &mut Vec<(u32, u32)>) {
    let (first, second) = (&bodies[a as usize], &bodies[b as usize]);
    if (first.layers() | second.layers()).meets(Layers::ALL) && hits(&first.shape, &second.shape) {
        found.push((a, b));
    }
}

fn note(score: &mut Score, found: &mut Vec<(u32, u32)>) {
    score.note(found.drain(..).map(|(a, b)| (a as usize, b as usize)));
}

fn ours(swarm: &Swarm) -> Round {
    let mut pass = Pass::new();
    play(swarm, |_, bodies, score| {
        let overlaps = score.lap(|| pass.sense(bodies));
        score.note(overlaps.iter().map(Overlap::bodies));
    })
}

fn parry(swarm: &Swarm, rebuild_every: u32) -> Round {
    let aabb = |body: &Body| {
        let (min, max) = (body.shape.bounds().min(), body.shape.bounds().max());
        Aabb::new(Vector::new(min.x, min.y), Vector::new(max.x, max.y))
    };
    let mut tree = Bvh::from_leaves(
        BvhBuildStrategy::Binned,
        &swarm.bodies.iter().map(aabb).collect::<Vec<_>>(),
    );
    let (mut workspace, mut found) = (BvhWorkspace::default(), Vec::new());
    play(swarm, |frame, bodies, score| {
        score.lap(|| {
            (0..).zip(bodies).for_each(|(index, body)| {
                _ = tree.insert_or_update_partially(aabb(body), index, 0.0)
            });
            if frame % rebuild_every == 0 {
                tree.rebuild(&mut workspace, BvhBuildStrategy::Binned);
            }
            tree.refit(&mut workspace);
            tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |a, b| {
                test(bodies, a, b, &mut found)
            });
        });
        note(score, &mut found);
    })
}

/// With bounds of either width, since ours are `f32`.
fn broccoli<N: broccoli::aabb::Num>(swarm: &Swarm, narrow: impl Fn(f64) -> N) -> Round {
    let (mut boxes, mut found) = (Vec::new(), Vec::new());
    play(swarm, |_, bodies, score| {
        score.lap(|| {
            boxes.clear();
            boxes.extend((0_u32..).zip(bodies).map(|(index, body)| {
                let bounds = body.shape.bounds();
                broccoli::aabb::ManySwappable((
                    broccoli::rect(
                        narrow(bounds.min().x),
                        narrow(bounds.max().x),
                        narrow(bounds.min().y),
                        narrow(bounds.max().y),
                    ),
                    index,
                ))
            }));
            broccoli::Tree::new(&mut boxes)
                .find_colliding_pairs(|a, b| test(bodies, a.0.1, b.0.1, &mut found));
        });
        note(score, &mut found);
    })
}

pub fn heat(swarm: &Swarm) -> Heat {
    let mut heat = vec![
        ("ours".into(), ours(swarm)),
        ("broccoli f64".into(), broccoli(swarm, |number| number)),
        (
            "broccoli f32".into(),
            broccoli(swarm, |number| number as f32),
        ),
    ];
    heat.extend([4, 8, 12, 24].map(|every| (format!("parry2d K={every}"), parry(swarm, every))));
    heat
}
