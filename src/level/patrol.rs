//! Where an undisturbed guard is at any time. The game and the route search both ask this.

use super::Guard;
use crate::geometry::{Angle, DVec2};

/// Degrees a second.
const TURN_RATE: f64 = 180.0;

#[derive(Clone, Debug)]
pub struct Patrol {
    /// Times, places and facings, with even change between them.
    keys: Vec<(f64, DVec2, Angle)>,
}

impl Patrol {
    pub fn of(guard: &Guard) -> Self {
        let mut path = guard.path.clone();
        path.extend(guard.path.first());
        path.dedup();
        let heading =
            |leg: usize| Angle::of(path[leg % (path.len() - 1) + 1] - path[leg % (path.len() - 1)]);
        let (mut time, mut facing) = (
            0.0,
            if path.len() > 1 {
                heading(0)
            } else {
                guard.facing
            },
        );
        let mut keys = vec![(time, path.first().copied().unwrap_or_default(), facing)];
        for (leg, ends) in path.windows(2).enumerate() {
            let turn = facing.turn_to(heading(leg + 1));
            let walk = ends[0].distance(ends[1]) / guard.speed;
            for (seconds, turn) in [
                (walk, Angle::ZERO),
                (guard.pause, Angle::ZERO),
                (turn.degrees().abs() / TURN_RATE, turn),
            ] {
                (time, facing) = (time + seconds, facing + turn);
                keys.push((time, ends[1], facing));
            }
        }
        Self { keys }
    }

    /// Seconds for one round; zero for a guard who stands still.
    pub fn period(&self) -> f64 {
        self.keys[self.keys.len() - 1].0
    }

    pub fn pose(&self, time: f64) -> (DVec2, Angle) {
        let time = if self.period() > 0.0 {
            time.rem_euclid(self.period())
        } else {
            0.0
        };
        let next = self.keys.partition_point(|key| key.0 <= time);
        let (from_time, from, from_facing) = self.keys[next.saturating_sub(1)];
        self.keys
            .get(next)
            .map_or((from, from_facing), |&(to_time, to, to_facing)| {
                let fraction = (time - from_time) / (to_time - from_time);
                (
                    from.lerp(to, fraction),
                    from_facing + (to_facing - from_facing) * fraction,
                )
            })
    }
}
