//! Up to 100,000 bodies through the games' own pass, against testing every pair.

use super::{Board, Drag, Exhibit, grip};
use crate::collision::{Body, Layers, Pass, Response};
use crate::drag::{Part, Snap};
use crate::frame::{Control, Counts, CrowdBody, Floor, Ground, Ink, Note, Stroke};
use crate::geometry::{DVec2, Rect, Shape, deg, hits, xy};
use crate::input::Input;
use crate::lens::Lens;
use crate::scene::{Rng, ScriptAction};
use crate::time::TICK;
use crate::world::LeanPass;
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

const SIZE: DVec2 = xy(96.0, 64.0);
const WALLS: Layers = Layers::bit(0);
const BODIES: Layers = Layers::bit(1);
/// The slider's ends, as powers of ten.
const COUNTS: [f64; 2] = [2.0, 5.0];
/// All pairs of this many is two million tests, or about a frame's time.
const MOST_FOR_ALL_PAIRS: usize = 2000;
const PLOTTED: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Search {
    Grid,
    AllPairs,
}

#[derive(Clone)]
pub struct Swarm {
    search: Search,
    asked: usize,
    cameras: [(DVec2, Lens); 2],
    /// The swarm, then the walls, then the cones.
    bodies: Arc<Vec<Body>>,
    inks: Vec<Ink>,
    pass: LeanPass,
    grid: Option<(DVec2, f64)>,
    counts: Counts,
    plot: Vec<u32>,
}

impl Default for Swarm {
    fn default() -> Self {
        let cameras = [
            (xy(14.0, 14.0), Lens::fixed(36.0, 35.0, 45.0)),
            (xy(84.0, 52.0), Lens::fixed(28.0, 220.0, 70.0)),
        ];
        let (bodies, inks, counts, plot) = Default::default();
        let mut swarm = Self {
            search: Search::Grid,
            asked: 1000,
            cameras,
            bodies,
            inks,
            pass: LeanPass(Pass::new()),
            grid: None,
            counts,
            plot,
        };
        swarm.populate();
        swarm
    }
}

impl Swarm {
    fn count(&self) -> usize {
        if self.search == Search::Grid {
            self.asked
        } else {
            self.asked.min(MOST_FOR_ALL_PAIRS)
        }
    }

    /// Bodies shrink as they multiply, so that they always cover about an eighth of the floor.
    fn populate(&mut self) {
        let (mut rng, count) = (Rng::seed_from_u64(1), self.count());
        let unit = (SIZE.element_product() / 8.0 / count as f64 / 14.3).sqrt();
        let swarm = (0..count).map(|_| {
            let at =
                DVec2::splat(3.0 * unit) + (SIZE - 6.0 * unit) * xy(rng.random(), rng.random());
            let half = xy(rng.random_range(1.0..3.0), rng.random_range(1.0..3.0)) * unit;
            let shape = if rng.random_bool(0.7) {
                Shape::disc(at, half.x)
            } else {
                Rect::around(at, half * 2.0).into()
            };
            let velocity =
                deg(rng.random_range(0.0..360.0)).direction() * rng.random_range(6.0..20.0) * unit;
            Body::new(shape)
                .on(BODIES)
                .moving(velocity)
                .with(Response::Bounce, WALLS)
                .with(Response::Sense, BODIES)
        });
        let cones = self.cameras.map(|(at, lens)| {
            Body::new(lens.swept(at))
                .on(Layers::NONE)
                .with(Response::Sense, BODIES)
        });
        self.bodies = Arc::new(
            swarm
                .chain(
                    Floor::new(SIZE, Ground::Room)
                        .edges()
                        .into_iter()
                        .map(Body::new),
                )
                .chain(cones)
                .collect(),
        );
        self.collide(0.0);
    }

    fn collide(&mut self, seconds: f64) {
        let (count, bodies, pass) = (
            self.count(),
            Arc::make_mut(&mut self.bodies),
            &mut self.pass.0,
        );
        let first_cone = bodies.len() - self.cameras.len();
        bodies[first_cone..]
            .iter_mut()
            .zip(self.cameras)
            .for_each(|(body, (at, lens))| body.shape = lens.swept(at).into());
        self.inks = vec![Ink::Faint; count];
        self.counts = Counts::default();
        let mut mark = |(a, b): (usize, usize)| {
            self.counts.hits += 1;
            // Light wins over a hit, whichever is found first.
            for body in [a, b].into_iter().filter(|body| *body < count) {
                self.inks[body] = if b >= count || self.inks[body] == Ink::Light {
                    Ink::Light
                } else {
                    Ink::Alarm
                };
            }
        };
        let tests = match self.search {
            Search::Grid => {
                pass.step(bodies, seconds);
                pass.overlaps()
                    .iter()
                    .for_each(|overlap| mark(overlap.bodies()));
                pass.tests()
            }
            Search::AllPairs => {
                pass.advance(bodies, seconds);
                let pairs = (0..count).flat_map(|a| {
                    (a + 1..count)
                        .chain(first_cone..bodies.len())
                        .map(move |b| (a, b))
                });
                pairs
                    .filter(|&(a, b)| hits(&bodies[a].shape, &bodies[b].shape))
                    .for_each(mark);
                count * (count - 1) / 2 + count * self.cameras.len()
            }
        };
        self.counts.tests = tests as u32;
        self.grid = pass.finest_cell().filter(|_| self.search == Search::Grid);
    }
}

impl Exhibit for Swarm {
    const TITLE: &str = "Swarm";
    const ADVICE: &str = "Add bodies, and watch the tests grow only in step with them. Then switch to all \
        pairs, which grows with their square.";

    fn show(&self, board: &mut Board) {
        board.frame.floor = Floor::new(SIZE, Ground::Room);
        (0..)
            .zip(self.cameras)
            .for_each(|(owner, camera)| board.camera(owner, camera, Vec::new()));
        if let Some((corner, cell)) = self.grid {
            // A fine grid would be a grey wash, so only every few lines are drawn.
            let every = (1.0 / cell).ceil();
            for axis in 0..2 {
                let lines = (0..)
                    .map(|line| {
                        corner[axis].rem_euclid(cell * every) + f64::from(line) * cell * every
                    })
                    .take_while(|at| *at < SIZE[axis]);
                let ends = |at: f64| {
                    if axis == 0 {
                        (xy(at, 0.0), xy(at, SIZE.y))
                    } else {
                        (xy(0.0, at), xy(SIZE.x, at))
                    }
                };
                lines.map(ends).for_each(|(from, to)| {
                    board.note(Note::line(from, to, Stroke::Hair, Ink::Faint))
                });
            }
            board.say(
                Ink::Faint,
                format!(
                    "Grid cells {cell:.2} wide{}",
                    if every > 1.0 {
                        format!(", 1 line in {every} drawn")
                    } else {
                        String::new()
                    }
                ),
            );
        }
        let speck = |(body, ink): (&Body, &Ink)| CrowdBody {
            bounds: body.shape.bounds(),
            round: matches!(body.shape, Shape::Circle(_)),
            ink: *ink,
        };
        board.note(Note::Crowd(
            self.bodies.iter().zip(&self.inks).map(speck).collect(),
        ));
        let count = self.count();
        board.frame.counts = self.counts;
        board.say(
            Ink::Plain,
            format!(
                "{} tests for {} hits, of n(n − 1)/2 = {} pairs",
                self.counts.tests,
                self.counts.hits,
                count as u64 * (count as u64 - 1) / 2
            ),
        );
        if count < self.asked {
            board.say(
                Ink::Alarm,
                format!("All pairs is capped at {MOST_FOR_ALL_PAIRS} bodies"),
            );
        }
        board.panel.plot.clone_from(&self.plot);
        board.panel.controls = vec![
            Control::slider(
                "Bodies",
                libm::log10(self.asked as f64),
                COUNTS,
                count.to_string(),
            ),
            Control::choice("Search", &["Grid", "All pairs"], self.search as usize),
        ];
    }

    fn drag(&mut self, before: &Self, drag: &Drag) {
        self.cameras[drag.owner.min(1)] = drag.camera(before.cameras[drag.owner.min(1)]);
        self.collide(0.0);
    }

    fn set(&mut self, control: u8, value: u32) {
        let before = self.count();
        match control {
            0 => {
                self.asked = (libm::pow(10.0, Control::slider_value(value, COUNTS)) / 10.0).round()
                    as usize
                    * 10
            }
            _ => {
                self.search = if value == 0 {
                    Search::Grid
                } else {
                    Search::AllPairs
                }
            }
        }
        if self.count() == before {
            self.collide(0.0)
        } else {
            self.populate()
        }
    }

    fn turn(&mut self, owner: usize, notches: i32, snap: Snap) {
        let (_, lens) = &mut self.cameras[owner.min(1)];
        *lens = lens.turned(notches, snap);
        self.collide(0.0);
    }

    fn tick(&mut self, _: &Input) -> bool {
        self.collide(TICK);
        self.plot
            .drain(..self.plot.len().saturating_sub(PLOTTED - 1));
        self.plot.push(self.counts.tests);
        true
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let aim = |x, y| ScriptAction::Drag(grip(0, Part::Facing), xy(x, y), 1.5);
        vec![
            aim(20.0, 40.0),
            aim(36.0, 20.0),
            ScriptAction::Set(1, 1),
            ScriptAction::Wait(1.2),
            ScriptAction::Set(1, 0),
            ScriptAction::Wait(0.8),
            ScriptAction::Set(0, 667),
            aim(20.0, 40.0),
            aim(30.0, 25.0),
            ScriptAction::Set(0, 333),
        ]
    }

    fn memory_bytes(&self) -> usize {
        self.bodies.len() * (size_of::<Body>() + size_of::<CrowdBody>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_pairs_finds_the_same_hits_with_far_more_tests_and_is_capped() {
        let mut swarm = Swarm::default();
        let grid = swarm.counts;
        swarm.set(1, 1);
        assert!(
            swarm.counts.hits == grid.hits
                && grid.hits > 100
                && swarm.counts.tests > grid.tests * 100
        );
        swarm.set(0, 1000);
        assert_eq!(
            (swarm.asked, swarm.inks.len()),
            (100_000, MOST_FOR_ALL_PAIRS)
        );
    }
}
