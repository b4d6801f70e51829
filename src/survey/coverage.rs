//! How much of the floor is seen: exact lit regions, measured along many horizontal lines.

use crate::collision::Walls;
use crate::geometry::{DVec2, Form, Sector, Shape, deg};
use crate::level::{Level, Patrol};

/// Evenly spaced lines. More are added at every corner, so straight walls are measured exactly.
const ROWS: f64 = 1200.0;
/// Edges times the lines that they cross. Past it there are fewer lines.
const MOST_CROSSINGS: f64 = 8e6;
/// Seconds between the poses of a patrol that count as seen.
const PATROL_STEP: f64 = 0.1;
const MOST_POSES: f64 = 4000.0;

#[derive(Clone, Debug, Default)]
pub struct Coverage {
    /// The floor less its walls, glass included.
    pub floor_area: f64,
    /// Percentages of it.
    pub seen_at_start: f64,
    pub seen_ever: f64,
    /// The cameras, then the guards.
    pub watchers: Vec<Share>,
    /// Fewer lines were measured than usual.
    pub coarse: bool,
}

/// One watcher's percentages of the floor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub sees: f64,
    /// What nothing else ever sees.
    pub adds: f64,
    /// What no other fixed camera watches all the time.
    pub matters: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Wall,
    AtStart,
    Ever(u32),
}

/// Every cone that a level's watchers ever have, each with its watcher's place.
pub(super) fn all_cones(level: &Level) -> Vec<(usize, Sector)> {
    let patrols: Vec<Patrol> = level.guards.iter().map(Patrol::of).collect();
    let step = PATROL_STEP.max(patrols.iter().map(Patrol::period).sum::<f64>() / MOST_POSES);
    let guards = (level.cameras.len()..)
        .zip(level.guards.iter().zip(&patrols))
        .flat_map(|(place, (guard, patrol))| {
            (0..=(patrol.period() / step) as u32).map(move |pose| {
                let (at, facing) = patrol.pose(f64::from(pose) * step);
                (place, guard.lens(facing).sector(at, 0.0))
            })
        });
    level
        .cameras
        .iter()
        .map(|camera| camera.lens.swept(camera.at))
        .enumerate()
        .chain(guards)
        .collect()
}

/// The cones at t = 0: the cameras', then the guards'.
pub(super) fn first_cones(level: &Level) -> impl Iterator<Item = Sector> + '_ {
    let guards = level
        .guards
        .iter()
        .map(|guard| (Patrol::of(guard).pose(0.0), guard))
        .map(|((at, facing), guard)| guard.lens(facing).sector(at, 0.0));
    level
        .cameras
        .iter()
        .map(|camera| camera.lens.sector(camera.at, 0.0))
        .chain(guards)
}

fn lit_outline(walls: &Walls, cone: &Sector, level: &Level) -> Vec<DVec2> {
    walls
        .lit(cone)
        .outline(cone.range().min(level.size.length()) * 4e-5)
}

fn wall_outline(wall: &Shape) -> Vec<DVec2> {
    const SIDES: f64 = 120.0;
    match Form::of(wall) {
        Some(Form::Disc { center, radius }) => {
            // A little wider than the circle, so that its area is the same.
            let radius =
                radius * (std::f64::consts::TAU / SIDES / deg(360.0 / SIDES).direction().y).sqrt();
            (0..SIDES as u32)
                .map(|corner| center + deg(f64::from(corner) * 360.0 / SIDES).direction() * radius)
                .collect()
        }
        form => form
            .into_iter()
            .flat_map(Form::edges)
            .map(|edge| edge.start())
            .collect(),
    }
}

impl Coverage {
    pub async fn of(level: &Level) -> Self {
        let walls = level.opaque();
        let mut outlines: Vec<(Layer, Vec<DVec2>)> = level
            .walls
            .iter()
            .flat_map(|wall| wall.pieces())
            .map(|piece| (Layer::Wall, wall_outline(piece)))
            .collect();
        outlines.extend(
            first_cones(level).map(|cone| (Layer::AtStart, lit_outline(&walls, &cone, level))),
        );
        outlines.extend(
            all_cones(level).iter().map(|(place, cone)| {
                (Layer::Ever(*place as u32), lit_outline(&walls, cone, level))
            }),
        );
        let edges = || {
            outlines.iter().flat_map(|(layer, points)| {
                (0..points.len()).map(move |i| (*layer, points[i], points[(i + 1) % points.len()]))
            })
        };

        let height = level.size.y;
        let crossings_a_row: f64 = edges()
            .map(|(_, from, to)| {
                (to.y.clamp(0.0, height) - from.y.clamp(0.0, height)).abs() / height
            })
            .sum();
        let affordable = MOST_CROSSINGS / crossings_a_row.max(1.0);
        let rows = ROWS.min(affordable).max(20.0).floor();
        let mut cuts: Vec<f64> = level
            .walls
            .iter()
            .flat_map(|wall| wall.pieces())
            .flat_map(|piece| [piece.bounds().min().y, piece.bounds().max().y])
            .collect();
        cuts.extend(
            edges()
                .filter(|(_, from, to)| from.y == to.y)
                .map(|(_, from, _)| from.y),
        );
        let sorted = |cuts: &mut Vec<f64>| {
            cuts.retain(|y| (0.0..=height).contains(y));
            cuts.sort_by(f64::total_cmp);
            cuts.dedup_by(|a, b| *a - *b < 1e-9);
        };
        sorted(&mut cuts);
        let coarse = cuts.len() as f64 + ROWS > affordable;
        cuts.retain(|_| !coarse);
        cuts.extend((0..=rows as u32).map(|row| height * (f64::from(row) / rows)));
        sorted(&mut cuts);

        let lines: Vec<f64> = cuts
            .windows(2)
            .map(|pair| (pair[0] + pair[1]) / 2.0)
            .collect();
        let mut crossings: Vec<Vec<(f64, Layer, i8)>> = vec![Vec::new(); lines.len()];
        for (layer, from, to) in edges() {
            for row in lines.partition_point(|y| *y < from.y.min(to.y))
                ..lines.partition_point(|y| *y < from.y.max(to.y))
            {
                let x = from.x + (to.x - from.x) * (lines[row] - from.y) / (to.y - from.y);
                // Outlines run anticlockwise, so a falling edge is a way in.
                crossings[row].push((
                    x.clamp(0.0, level.size.x),
                    layer,
                    if to.y < from.y { 1 } else { -1 },
                ));
            }
        }
        let mut tally = Tally::new(level);
        for (row, band) in crossings.iter_mut().zip(cuts.windows(2)) {
            row.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            tally.walk(row, level.size.x, band[1] - band[0]);
        }
        let percent = |area: f64| {
            if tally.floor > 0.0 {
                (area / tally.floor * 100.0).max(0.0)
            } else {
                0.0
            }
        };
        let watchers = tally.areas.iter().map(|area| Share {
            sees: percent(area.sees),
            adds: percent(area.adds),
            matters: percent(area.matters),
        });
        Self {
            floor_area: tally.floor,
            seen_at_start: percent(tally.at_start),
            seen_ever: percent(tally.ever),
            watchers: watchers.collect(),
            coarse,
        }
    }
}

/// Running areas. A watcher's own are differences of these, taken as its light begins and ends.
#[derive(Default)]
struct Tally {
    floor: f64,
    at_start: f64,
    ever: f64,
    seen_by_one: f64,
    /// Watched by no fixed camera, and by just one.
    by_fixed: [f64; 2],
    fixed: Vec<bool>,
    depths: Vec<i32>,
    areas: Vec<Share>,
}

impl Tally {
    fn new(level: &Level) -> Self {
        let fixed: Vec<bool> = level
            .cameras
            .iter()
            .map(|camera| !camera.lens.sweeps())
            .chain(level.guards.iter().map(|_| false))
            .collect();
        Self {
            depths: vec![0; fixed.len()],
            areas: vec![Share::default(); fixed.len()],
            fixed,
            ..Self::default()
        }
    }

    fn walk(&mut self, crossings: &[(f64, Layer, i8)], width: f64, height: f64) {
        let (mut x, mut walls, mut at_start, mut watchers, mut fixed) = (0.0, 0, 0, 0, 0_i32);
        for &(next, layer, step) in crossings.iter().chain([&(width, Layer::Wall, 0)]) {
            let area = if walls > 0 { 0.0 } else { (next - x) * height };
            let share = |counts: bool| if counts { area } else { 0.0 };
            self.floor += area;
            self.at_start += share(at_start > 0);
            self.ever += share(watchers > 0);
            self.seen_by_one += share(watchers == 1);
            self.by_fixed = [
                self.by_fixed[0] + share(fixed == 0),
                self.by_fixed[1] + share(fixed == 1),
            ];
            x = next;
            match layer {
                Layer::Wall => walls += i32::from(step),
                Layer::AtStart => at_start += i32::from(step),
                Layer::Ever(place) => {
                    let (place, depth) = (place as usize, self.depths[place as usize]);
                    self.depths[place] += i32::from(step);
                    let change = i32::from(self.depths[place] > 0) - i32::from(depth > 0);
                    watchers += change;
                    fixed += change * i32::from(self.fixed[place]);
                    let (area, sign) = (&mut self.areas[place], f64::from(-change));
                    area.sees += sign * self.floor;
                    area.adds += sign * self.seen_by_one;
                    area.matters += sign * self.by_fixed[usize::from(self.fixed[place])];
                }
            }
        }
    }
}
