//! Random levels that are built round a walk, which the real game shows to win unseen.

use super::levels::{camera, parse, route, wall};
use crate::games::stealth::Stealth;
use crate::geometry::{Angle, DVec2, xy};
use crate::level::Level;
use crate::route::{Verdict, Waypoint, position_at};
use crate::scene::{Outcome, Rng};
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

const LEVELS: u64 = 24;
/// Each is kept unless it spoils the walk.
const HAZARDS_TRIED: u32 = 60;
const FLOOR: DVec2 = DVec2::new(10.0, 4.0);
const RADIUS: f64 = 0.4;
const SPEED: f64 = 4.0;

struct Planter {
    random: Rng,
    walk: Vec<Waypoint>,
}

impl Planter {
    /// The walk goes from left to right at full speed, with some waits.
    fn new(seed: u64) -> Self {
        let mut random = Rng::seed_from_u64(seed);
        let mut last = Waypoint {
            time: 0.0,
            at: xy(0.7, 2.0),
        };
        let mut walk = vec![last];
        for x in [3.0, 5.0, 7.0, 9.3] {
            if random.random_bool(0.3) {
                last.time += random.random_range(0.1..1.0);
                walk.push(last);
            }
            let at = xy(x, random.random_range(0.6..3.4));
            last.time += at.distance(last.at) / SPEED;
            last.at = at;
            walk.push(last);
        }
        Self { random, walk }
    }

    fn end(&self) -> Waypoint {
        self.walk[self.walk.len() - 1]
    }

    fn level(&mut self) -> Level {
        let mut text = format!(
            "format = 2\nsize = {:?}\nstart = {:?}\nexit = {:?}\n",
            FLOOR.to_array(),
            self.walk[0].at.to_array(),
            self.end().at.to_array()
        );
        for _ in 0..HAZARDS_TRIED {
            let with_hazard = format!("{text}{}\n", self.hazard());
            if self.wins_unseen(parse(&with_hazard)) {
                text = with_hazard;
            }
        }
        parse(&text)
    }

    /// A pillar or a cone that all but touches the walk, or a sweep or a guard that may cross it.
    fn hazard(&mut self) -> String {
        let at = self.anywhere();
        let nearest = self.nearest_on_walk(at);
        let room = at.distance(nearest) - RADIUS * self.random.random_range(1.0..1.05);
        let room = room.max(0.01);
        let facing = Angle::of(nearest - at).degrees();
        let fov = self.random.random_range(5.0..60.0);
        let range = self.random.random_range(1.0..5.0);
        match self.random.random_range(0..6) {
            0 => wall(&format!("circle = [{}, {}, {room}]", at.x, at.y)),
            1 => camera(at.to_array(), room, facing, fov * 3.0),
            2 => format!(
                "[[guard]]\npath = {:?}\nrange = {range}\nfov = {fov}",
                [at.to_array(), self.anywhere().to_array()]
            ),
            _ => format!(
                "{}\nsweep = {}\nperiod = {}\nphase = {}",
                camera(at.to_array(), range, facing, fov),
                self.random.random_range(40..300),
                self.random.random_range(2..5),
                self.random.random_range(0.0..1.0)
            ),
        }
    }

    fn anywhere(&mut self) -> DVec2 {
        xy(self.random.random(), self.random.random()) * FLOOR
    }

    fn nearest_on_walk(&self, to: DVec2) -> DVec2 {
        let mut nearest = self.walk[0].at;
        for step in 0..=500 {
            let time = self.end().time * f64::from(step) / 500.0;
            let at = position_at(&self.walk, time).unwrap();
            if at.distance(to) < nearest.distance(to) {
                nearest = at;
            }
        }
        nearest
    }

    fn wins_unseen(&self, level: Level) -> bool {
        let mut game = Stealth::until_alarm(Arc::new(level));
        while game.time() < self.end().time && game.outcome().is_none() && !game.was_seen() {
            game.step(&game.follow(&self.walk));
        }
        matches!(game.outcome(), Some(Outcome::Escaped { unseen: true, .. }))
    }
}

#[test]
fn a_level_with_a_way_planted_in_it_is_never_called_secure() {
    let mut too_close_to_call = 0;
    for seed in 0..LEVELS {
        let mut planter = Planter::new(seed);
        let level = planter.level();
        let route = route(&level);
        assert!(planter.wins_unseen(level), "seed {seed}");
        assert!(!route.verdict.is_secure(), "seed {seed}");
        if route.verdict == Verdict::Unknown {
            too_close_to_call += 1;
        }
    }
    // Otherwise the levels are too easy to show that the favoured thief is favoured enough.
    assert!(too_close_to_call > 0);
}
