//! Random rooms in which a rock keeps between each camera and a walk, which the real game shows to
//! win unseen.

use super::levels::{camera, parse, route};
use crate::games::blind_spot::Room;
use crate::geometry::{Angle, DVec2, xy};
use crate::level::Level;
use crate::route::{Verdict, Waypoint};
use crate::scene::Rng;
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

const ROOMS: u64 = 10;
const THIEF_RADIUS: f64 = 0.4;
/// How many times as wide as the thief a shadow is. The first is too close to call.
const SHADOW_WIDTHS: [f64; 5] = [1.01, 1.3, 1.6, 2.0, 2.5];

/// It sees all of the walk, even if it sweeps.
fn camera_with_rock(eye: DVec2, walk: &[Waypoint; 2], width: f64, random: &mut Rng) -> String {
    let [from, to] = walk.map(|waypoint| waypoint.at);
    let facing = Angle::of(from.midpoint(to) - eye).degrees();
    let sweep = random.random_range(0..2) * 20;
    let share = random.random_range(0.3..0.6);
    let path = [from, to].map(|at| eye.lerp(at, share).to_array());
    format!(
        "{}\nsweep = {sweep}\n[[rock]]\nradius = {}\npath = {path:?}\nspeed = {}\n",
        camera(eye.to_array(), 9.0, facing, 150.0),
        THIEF_RADIUS * share * width,
        from.distance(to) / walk[1].time * share,
    )
}

fn room_and_walk(seed: u64) -> (Level, [Waypoint; 2]) {
    let mut random = Rng::seed_from_u64(seed);
    let walk = [
        Waypoint {
            time: 0.0,
            at: xy(0.6, random.random_range(2.0..3.0)),
        },
        Waypoint {
            time: random.random_range(1.3..4.0),
            at: xy(5.4, random.random_range(2.0..3.0)),
        },
    ];
    let mut text = format!(
        "format = 2\ngame = 'blind-spot'\nsize = [6, 5]\nstart = {:?}\nexit = {:?}\n",
        walk[0].at.to_array(),
        walk[1].at.to_array()
    );
    let width = SHADOW_WIDTHS[seed as usize % SHADOW_WIDTHS.len()];
    for y in [0.0, 5.0].into_iter().take(random.random_range(1..=2)) {
        let eye = xy(random.random_range(2.0..4.0), y);
        text += &camera_with_rock(eye, &walk, width, &mut random);
    }
    (parse(&text), walk)
}

fn wins_unseen(level: Level, walk: &[Waypoint; 2]) -> bool {
    let mut room = Room::new(Arc::new(level));
    while room.time() < walk[1].time && room.outcome().is_none() && !room.is_thief_in_sight() {
        room.step(&room.follow(walk));
    }
    room.outcome().is_some() && !room.is_thief_in_sight() && !room.has_thief_touched_rock()
}

#[test]
fn a_room_with_a_shadow_planted_in_it_is_never_called_secure() {
    let mut found = 0;
    for seed in 0..ROOMS {
        let (level, walk) = room_and_walk(seed);
        let verdict = route(&level).verdict;
        assert!(wins_unseen(level, &walk), "seed {seed}");
        assert!(!verdict.is_secure(), "seed {seed}");
        found += u64::from(verdict == Verdict::Found);
    }
    assert!(found > ROOMS / 2, "{found}");
}
