//! A task laid out for the search: which cameras move, where each may stand, and what is left to see.

use super::goals::{Goal, goals_of};
use super::task::Task;
use crate::aim::track::Track;
use crate::geometry::{Angle, DVec2, Sector, round_to};
use crate::level::{Camera, Faces, Level, RAIL_TOLERANCE};
use crate::survey::{Coverage, Obstacles, SliceTimer, UnseenLine, unseen_lines};
use std::ops::Range;

/// Sites in the length of [`Problem::scale`].
const SITES_A_SCALE: f64 = 8.0;
/// On the walls, and on all the rails together. Past it they are further apart.
const MOST_SITES: usize = 6000;
/// A longer range is cut short by the floor's size, as a share of the side of a square as large.
const LONGEST_SCALE: f64 = 0.6;
/// How far a lit region's polygon may stray from its curves, as a fraction of the cone's range.
const CURVE_ERROR: f64 = 1e-4;

pub struct Problem<'a> {
    pub level: &'a Level,
    pub goals: Vec<Goal>,
    /// What the watchers that stay as they are leave for the others to see.
    pub lines: Vec<UnseenLine>,
    /// The level's own cameras that may move, and then the pattern for new ones, if there are to be any.
    pub movers: Vec<Mover>,
    pub sites: Vec<Site>,
    /// How far a usual camera sees, in world units. The search's spacings are fractions of it.
    pub scale: f64,
    pub obstacles: Obstacles,
    faces: Faces<'a>,
    tracks: Vec<Track>,
}

pub struct Mover {
    pub camera: Camera,
    /// In the level. The pattern has none.
    pub index: Option<usize>,
    /// For one of the level's own, the first is where it was found.
    pub sites: Range<usize>,
}

pub struct Site {
    pub mover: usize,
    pub at: DVec2,
    typed_at: DVec2,
    /// The track that it is on, and how far along.
    on_track: Option<(usize, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub site: usize,
    /// From the site along its track, in world units.
    pub slide: f64,
    pub facing: Angle,
}

impl<'a> Problem<'a> {
    pub async fn new(level: &'a Level, task: Task) -> Self {
        let moves = |camera: &Camera| task.turns && !camera.locked && !level.is_for_sale(camera);
        let mut fixed = level.clone();
        fixed.cameras.retain(|camera| !moves(camera));
        let coverage = Coverage::of(&fixed).await;

        let mut movers = Vec::new();
        for (index, camera) in level.cameras.iter().enumerate() {
            if moves(camera) {
                movers.push(Mover::new(*camera, Some(index)));
            }
        }
        if let Some(lens) = task.extra.lens() {
            movers.push(Mover::new(
                Camera {
                    lens,
                    ..Camera::default()
                },
                None,
            ));
        }

        let mut problem = Self {
            level,
            goals: goals_of(level, &coverage, task.extra.floor_cover()),
            lines: unseen_lines(&fixed).await,
            scale: scale_of(&movers, level),
            movers,
            sites: Vec::new(),
            obstacles: Obstacles::of(level),
            faces: Faces::of(level),
            tracks: Vec::new(),
        };
        for mover in 0..problem.movers.len() {
            let first = problem.sites.len();
            match problem.movers[mover].index {
                Some(_) => problem.add_own_sites(mover).await,
                None => problem.add_wall_sites(mover).await,
            }
            problem.movers[mover].sites = first..problem.sites.len();
        }
        problem
    }

    pub fn site_spacing(&self) -> f64 {
        self.scale / SITES_A_SCALE
    }

    async fn add_own_sites(&mut self, mover: usize) {
        let camera = self.movers[mover].camera;
        let track = self.tracks.len();
        let own_rail = camera
            .mount
            .filter(|rail| rail.distance(camera.at) <= RAIL_TOLERANCE);
        self.sites.push(Site {
            mover,
            at: camera.at,
            typed_at: camera.typed_at,
            on_track: own_rail.map(|rail| (track, rail.start().distance(camera.at))),
        });
        if let Some(rail) = camera.mount {
            self.tracks.push(Track::Rail(rail));
            let most = MOST_SITES / self.movers.len();
            self.add_sites_along(mover, track..track + 1, most).await;
        }
    }

    async fn add_wall_sites(&mut self, mover: usize) {
        let first = self.tracks.len();
        self.tracks.extend(Track::walls_of(self.level));
        self.add_sites_along(mover, first..self.tracks.len(), MOST_SITES)
            .await;
    }

    async fn add_sites_along(&mut self, mover: usize, tracks: Range<usize>, most: usize) {
        let length: f64 = self.tracks[tracks.clone()].iter().map(Track::length).sum();
        let spacing = self.site_spacing().max(length / most as f64);
        let mut stops = Vec::new();
        for track in tracks {
            for along in self.tracks[track].stops(spacing) {
                stops.push((track, along));
            }
        }
        // Every corner is a stop, so there may still be far too many.
        let stride = (stops.len() / most).max(1);
        let mut timer = SliceTimer::for_slow_steps();
        for (track, along) in stops.into_iter().step_by(stride) {
            timer.step().await;
            if let Some(site) = self.site_on(mover, track, along)
                && !self.outline(&self.all_round(&site)).is_empty()
            {
                self.sites.push(site);
            }
        }
    }

    /// `None` off the floor, or where another wall covers the face. A rail may pass over glass.
    fn site_on(&self, mover: usize, track: usize, along: f64) -> Option<Site> {
        let typed_at = self.tracks[track].place(along);
        let at = self.faces.camera_place(typed_at);
        let is_rail = matches!(self.tracks[track], Track::Rail(_));
        let is_open = is_rail || self.obstacles.has_room_for(at, 0.0);
        (is_open && self.level.floor().area.covers(typed_at)).then_some(Site {
            mover,
            at,
            typed_at,
            on_track: Some((track, along)),
        })
    }

    pub fn mover_at(&self, site: usize) -> &Mover {
        &self.movers[self.sites[site].mover]
    }

    /// The sites for a new camera.
    pub fn wall_sites(&self) -> Range<usize> {
        match self.movers.last() {
            Some(pattern) if pattern.index.is_none() => pattern.sites.clone(),
            _ => 0..0,
        }
    }

    /// Those of the level's own cameras, as they were found.
    pub fn first_poses(&self) -> Vec<Pose> {
        self.movers.iter().filter_map(Mover::first_pose).collect()
    }

    /// `None` if it has slid to where no camera can be.
    pub fn camera(&self, pose: Pose) -> Option<Camera> {
        let mover = self.mover_at(pose.site);
        let mut site = &self.sites[pose.site];
        let slid;
        if pose.slide != 0.0 {
            let (track, along) = site.on_track?;
            slid = self.site_on(site.mover, track, along + pose.slide)?;
            site = &slid;
        }
        let mut camera = mover.camera;
        camera.at = site.at;
        camera.typed_at = site.typed_at;
        if mover.index.is_none() || pose.facing != camera.lens.facing {
            let degrees = round_to(pose.facing.degrees().rem_euclid(360.0), 10.0);
            camera.lens.facing = Angle::from_degrees(degrees % 360.0);
        }
        Some(camera)
    }

    /// All the level's cameras, with these posed or added.
    pub fn cameras(&self, poses: &[Pose]) -> Vec<Camera> {
        let mut cameras = self.level.cameras.clone();
        for &pose in poses {
            if let Some(camera) = self.camera(pose) {
                match self.mover_at(pose.site).index {
                    Some(index) => cameras[index] = camera,
                    None => cameras.push(camera),
                }
            }
        }
        cameras
    }

    /// All that a camera at a site could be turned to.
    pub fn all_round(&self, site: &Site) -> Sector {
        let range = self.movers[site.mover].camera.lens.range;
        Sector::clamped(site.at, range, Angle::ZERO, Angle::FULL_TURN)
    }

    /// What the walls leave of a cone, anticlockwise.
    pub fn outline(&self, cone: &Sector) -> Vec<DVec2> {
        let range = cone.range().min(self.level.size.length());
        self.obstacles.lit(cone).outline(range * CURVE_ERROR)
    }
}

impl Mover {
    fn new(camera: Camera, index: Option<usize>) -> Self {
        Self {
            camera,
            index,
            sites: 0..0,
        }
    }

    /// As it was found, if it is one of the level's own.
    pub fn first_pose(&self) -> Option<Pose> {
        self.index.map(|_| Pose {
            site: self.sites.start,
            slide: 0.0,
            facing: self.camera.lens.facing,
        })
    }
}

fn scale_of(movers: &[Mover], level: &Level) -> f64 {
    let longest = (level.size.x * level.size.y).sqrt() * LONGEST_SCALE;
    let mut ranges: Vec<f64> = movers.iter().map(|mover| mover.camera.lens.range).collect();
    ranges.sort_by(f64::total_cmp);
    ranges
        .get(ranges.len() / 2)
        .map_or(longest, |median| median.min(longest))
}
