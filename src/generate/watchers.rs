//! Ways to watch a room with sweeping cameras, and with guards.

use super::axes::Axes;
use super::chance::{pick, tenths, whole};
use super::parts::camera;
use super::request::Difficulty;
use super::site::Site;
use crate::geometry::{Angle, DVec2, Shape, deg, round_to, xy};
use crate::lens::Lens;
use crate::level::{Backup, Guard};
use crate::route::Waypoint;
use crate::scene::Rng;
use rand::RngExt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Watch {
    /// One still camera, to be gone round.
    Stare,
    /// One camera, from a wall to the wall opposite.
    Sweep,
    /// One camera, from anywhere on a wall, across the shortest way.
    Aimed,
    /// From a corner, over the whole room.
    CornerSweep,
    /// Several, from one wall and the other in turn, each a little behind the last.
    Wave,
    /// Beams like spokes, from the middle of the room.
    Spokes,
    /// A guard, or two, who go round the room.
    Round,
    /// Guards who cross the thief's way, and come back.
    Crossing,
}

impl Watch {
    /// Those that suit a difficulty.
    pub fn all_for(difficulty: Difficulty) -> &'static [Self] {
        match difficulty.number() {
            1 => &[Self::Sweep, Self::CornerSweep, Self::Stare],
            2..=3 => &[
                Self::Stare,
                Self::Sweep,
                Self::CornerSweep,
                Self::Round,
                Self::Crossing,
            ],
            _ => &[
                Self::Sweep,
                Self::CornerSweep,
                Self::Wave,
                Self::Spokes,
                Self::Round,
                Self::Crossing,
            ],
        }
    }

    pub fn has_guards(self) -> bool {
        matches!(self, Self::Round | Self::Crossing)
    }

    /// `direct` is the shortest way through the room.
    pub fn add_to(
        self,
        site: &mut Site,
        direct: &[Waypoint],
        difficulty: Difficulty,
        rng: &mut Rng,
    ) {
        let axes = site.travel_axes(rng);
        let mut posting = Posting {
            site,
            axes,
            difficulty,
            period: tenths(rng, 4.0, 7.5),
            rng,
        };
        match self {
            Self::Stare => posting.stare(),
            Self::Sweep => posting.wave(1),
            Self::Aimed => posting.aimed(direct),
            Self::CornerSweep => posting.corner_sweep(),
            Self::Wave => posting.wave(if axes.length > 13.0 { 3 } else { 2 }),
            Self::Spokes => posting.spokes(),
            Self::Round => posting.round(),
            Self::Crossing => posting.crossing(),
        }
    }
}

/// A guard in reserve, under a hatch on any open floor near a corner or a wall.
pub fn add_backup(site: &mut Site, rng: &mut Rng) {
    let axes = site.long_axes(rng);
    let mut places = axes.corners(2.3).to_vec();
    for side in [axes, axes.opposite()] {
        places.extend(side.spread(3).map(|along| side.point(along, 1.3)));
    }
    let is_open = |at: &DVec2| site.has_room_for(&Shape::disc(*at, 0.7), 0.2);
    if let Some(at) = places.into_iter().find(is_open) {
        let mut backup = Backup::walking(vec![at]);
        backup.guard.facing = deg(Angle::of(axes.middle() - at).degrees().round()).wrapped();
        site.level.backups.push(backup);
    }
}

struct Posting<'a> {
    site: &'a mut Site,
    axes: Axes,
    difficulty: Difficulty,
    /// A room's cameras share one, so that their pattern can be learnt. In seconds.
    period: f64,
    rng: &'a mut Rng,
}

impl Posting<'_> {
    fn stare(&mut self) {
        let along = self.axes.length * tenths(self.rng, 0.4, 0.6);
        let range = round_to(self.axes.width - tenths(self.rng, 2.0, 2.8), 10.0);
        let lens = Lens {
            facing: self.axes.heading(90.0),
            ..Lens::fixed(range, 0.0, whole(self.rng, 50.0, 80.0))
        };
        self.add_camera(self.axes.point(along, 0.0), lens);
    }

    fn wave(&mut self, count: usize) {
        let lag = pick(self.rng, &[0.25, 0.5, 0.75]);
        let mut phase = tenths(self.rng, 0.0, 0.9);
        let spacing = self.axes.length * tenths(self.rng, 0.5, 0.7) / count as f64;
        let middle = self.axes.length * tenths(self.rng, 0.4, 0.6);
        let sweep = whole(self.rng, 36.0, 90.0);
        let fov = self.fov();
        let mut side = self.axes;
        for index in 0..count {
            let along = middle + spacing * (index as f64 - (count - 1) as f64 / 2.0);
            let lens = Lens {
                phase: round_to(phase, 100.0),
                ..self.sweeping(side.width + 0.4, side.heading(90.0), fov, sweep)
            };
            self.add_camera(side.point(along, 0.0), lens);
            side = side.opposite();
            phase = (phase + lag).fract();
        }
    }

    fn aimed(&mut self, direct: &[Waypoint]) {
        let share = tenths(self.rng, 0.3, 0.7);
        let target = direct[(direct.len() as f64 * share) as usize].at;
        let side = self.site.any_axes(self.rng);
        let at = side.point(side.length * tenths(self.rng, 0.2, 0.8), 0.0);
        let facing = deg(Angle::of(target - at).degrees().round()).wrapped();
        let range = at.distance(target) + tenths(self.rng, 2.0, 4.0);
        let fov = self.fov();
        let sweep = whole(self.rng, 30.0, 80.0);
        let lens = self.sweeping(range.max(5.0), facing, fov, sweep);
        self.add_camera(at, lens);
    }

    fn corner_sweep(&mut self) {
        let Axes { length, width, .. } = self.axes;
        let range = (xy(length, width).length() * tenths(self.rng, 0.6, 0.9)).min(13.0);
        let fov = self.fov();
        let sweep = whole(self.rng, 60.0, 86.0) - fov;
        let facing = whole(self.rng, 38.0, 52.0);
        let lens = self.sweeping(range, self.axes.heading(facing), fov, sweep);
        // Clear of whatever stands in the corner.
        let inset = pick(self.rng, &[0.0, 0.7]);
        self.add_camera(self.axes.point(inset, inset), lens);
        if self.wants_a_second() {
            let facing = self.axes.heading(facing + 180.0);
            let at = self.axes.point(length - inset, width - inset);
            self.add_camera(at, Lens { facing, ..lens });
        }
    }

    fn spokes(&mut self) {
        let count = pick(self.rng, &[2.0, 3.0, 4.0]);
        let range = self.axes.width / 2.0 + tenths(self.rng, 0.2, 0.8);
        let fov = self.fov() + 6.0;
        let sweep = whole(self.rng, 90.0, 150.0);
        let lens = self.sweeping(range, Angle::ZERO, fov, sweep);
        for index in 0..count as u32 {
            let facing = self.axes.heading(90.0 + 360.0 * f64::from(index) / count);
            self.add_camera(self.axes.middle(), Lens { facing, ..lens });
        }
    }

    fn round(&mut self) {
        let mut corners = self.axes.corners(tenths(self.rng, 1.7, 2.4)).to_vec();
        let guard = self.guard(corners.clone());
        self.site.level.guards.push(guard.clone());
        if self.wants_a_second() {
            corners.rotate_left(2);
            self.site.level.guards.push(Guard {
                path: corners,
                ..guard
            });
        }
    }

    fn crossing(&mut self) {
        let shares: &[f64] = if self.wants_a_second() {
            &[0.36, 0.64]
        } else {
            &[0.5]
        };
        let shift = tenths(self.rng, -1.5, 1.5);
        let guard = self.guard(Vec::new());
        let mut side = self.axes;
        for share in shares {
            let along = side.length * share + shift;
            let path = vec![side.point(along, 1.7), side.point(along, side.width - 1.7)];
            self.site.level.guards.push(Guard {
                path,
                ..guard.clone()
            });
            side = side.opposite();
        }
    }

    fn wants_a_second(&mut self) -> bool {
        self.rng.random_bool(self.difficulty.between(0.0, 0.85))
    }

    /// In degrees.
    fn fov(&mut self) -> f64 {
        let usual = self.difficulty.between(26.0, 36.0);
        whole(self.rng, usual - 5.0, usual + 5.0)
    }

    /// `fov` and `sweep` are in degrees.
    fn sweeping(&mut self, range: f64, facing: Angle, fov: f64, sweep: f64) -> Lens {
        Lens {
            range: round_to(range, 10.0),
            facing,
            fov: deg(fov),
            sweep: deg(sweep),
            period: self.period,
            phase: tenths(self.rng, 0.0, 0.9),
        }
    }

    fn guard(&mut self, path: Vec<DVec2>) -> Guard {
        let speed = self.difficulty.between(1.7, 2.3);
        let range = self.difficulty.between(4.2, 5.6);
        Guard {
            speed: tenths(self.rng, speed - 0.2, speed + 0.2),
            pause: tenths(self.rng, 0.3, 1.0),
            range: tenths(self.rng, range - 0.5, range + 0.5),
            ..Guard::walking(path)
        }
    }

    fn add_camera(&mut self, at: DVec2, lens: Lens) {
        self.site.level.cameras.push(camera(at, lens));
    }
}
