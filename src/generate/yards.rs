//! Ways to light a yard so that it can be crossed only in a rock's shadow, and the guns that cover it.

use super::axes::Axes;
use super::chance::{pick, tenths, whole};
use super::parts::{camera, polygon, prop, round_prop, snapped};
use super::request::Difficulty;
use super::site::Site;
use crate::frame::{Hue, PropKind};
use crate::geometry::{Angle, DVec2, Rect, Shape, deg, round_to};
use crate::lens::Lens;
use crate::level::{Chassis, Rock, Tank};
use crate::scene::Rng;
use rand::RngExt;

/// From a camera to the middle of a rock that passes it, in world units.
const ORBIT: f64 = 2.3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Yard {
    /// A camera on a pier, with rocks in orbit round it.
    Beacon,
    /// The same, with rocks on a long loop.
    Escort,
    /// A camera in the middle, which sees all round.
    Carousel,
}

impl Yard {
    pub const ALL: [Self; 3] = [Self::Beacon, Self::Escort, Self::Carousel];

    pub fn add_to(self, site: &mut Site, difficulty: Difficulty, rng: &mut Rng) {
        let axes = site.travel_axes(rng);
        let largest = difficulty.between(1.3, 1.05);
        let radius = tenths(rng, largest - 0.2, largest);
        if self == Self::Carousel {
            return add_carousel(site, axes, radius, rng);
        }
        let along = axes.length * tenths(rng, 0.4, 0.6);
        // Rocks may drift off the floor, but not into the next room, nor under the words at the top.
        let foot = axes.point(along, 0.0);
        let is_at_top = foot.y > site.level.size.y - 0.1;
        let pier = if site.is_on_outer_wall(foot) && !is_at_top {
            tenths(rng, 1.0, 2.0)
        } else {
            ORBIT + radius
        };
        add_pier(site, axes, [along, pier], rng);
        if self == Self::Beacon {
            add_orbit(site, axes.point(along, pier), radius, rng);
        } else {
            add_loop(site, axes, [along, pier], radius, rng);
        }
    }
}

/// It stands out from a wall, with a camera on its end that lights the floor to the far wall.
fn add_pier(site: &mut Site, axes: Axes, [along, length]: [f64; 2], rng: &mut Rng) {
    let outline = [
        (-1.3, 0.0),
        (1.3, 0.0),
        (0.7, 0.6),
        (0.7, length),
        (-0.7, length),
        (-0.7, 0.6),
    ];
    let corners = outline.map(|(aside, across)| axes.point(along + aside, across));
    site.level.walls.extend(polygon(&corners));

    let fov = whole(rng, 56.0, 104.0);
    let range = (axes.width - length) / deg(fov / 2.0).direction().x;
    let lens = Lens {
        facing: axes.heading(90.0),
        ..Lens::fixed(range.ceil(), 0.0, fov)
    };
    site.level
        .cameras
        .push(camera(axes.point(along, length), lens));
}

fn add_carousel(site: &mut Site, axes: Axes, radius: f64, rng: &mut Rng) {
    let middle = axes.middle();
    let range = round_to(axes.width / 2.0 + 0.2, 10.0);
    site.level
        .cameras
        .push(camera(middle, Lens::fixed(range, 0.0, 360.0)));
    site.level
        .props
        .push(round_prop(PropKind::Crater, middle, 6.4, Hue::White));
    site.level
        .props
        .push(round_prop(PropKind::Gear, middle, 1.8, Hue::Gold));
    add_orbit(site, middle, radius.min(1.1), rng);
}

fn add_orbit(site: &mut Site, center: DVec2, radius: f64, rng: &mut Rng) {
    let count = pick(rng, &[2.0, 3.0, 3.0]);
    // A shadow comes by every five to seven seconds.
    let period = (count * tenths(rng, 5.0, 7.0)).round() * pick(rng, &[-1.0, 1.0]);
    let first = whole(rng, 0.0, 360.0);
    for index in 0..count as u32 {
        let bearing = deg(first + 360.0 * f64::from(index) / count);
        site.level.rocks.push(Rock {
            radius,
            at: Some(snapped(center + bearing.direction() * ORBIT)),
            orbit: Some(center),
            period,
            ..Rock::default()
        });
    }
    site.reserve(Rect::around(center, DVec2::splat(2.0 * (ORBIT + radius))));
}

/// Four rocks, on a loop that passes before the camera and goes back behind it.
fn add_loop(site: &mut Site, axes: Axes, [along, pier]: [f64; 2], radius: f64, rng: &mut Rng) {
    /// With these, its eight sides are nearly equal, so rocks that start on corners are evenly spaced.
    const HALF_STRAIGHT: f64 = 3.0;
    const END: f64 = HALF_STRAIGHT + 1.9;
    let outline = [
        (0.0, ORBIT),
        (HALF_STRAIGHT, ORBIT),
        (END, 0.0),
        (HALF_STRAIGHT, -ORBIT),
        (0.0, -ORBIT),
        (-HALF_STRAIGHT, -ORBIT),
        (-END, 0.0),
        (-HALF_STRAIGHT, ORBIT),
    ];
    let mut path = outline
        .map(|(aside, out)| axes.point(along + aside, pier + out))
        .to_vec();
    path.rotate_left(usize::from(rng.random_bool(0.5)));
    let speed = tenths(rng, 0.9, 1.2);
    site.reserve(Rect::holding(path.iter().copied()).grown(radius));
    for _ in 0..4 {
        site.level.rocks.push(Rock {
            radius,
            path: path.clone(),
            speed,
            ..Rock::default()
        });
        path.rotate_left(2);
    }
}

/// Up to two, in corners or against the middle of a wall, as far apart as may be.
pub fn add_turrets(site: &mut Site, rng: &mut Rng) {
    const INSET: f64 = 1.1;
    let axes = site.travel_axes(rng).opposite();
    let [first, second, third, fourth] = axes.corners(INSET + 0.4);
    let by_wall = |side: Axes| side.point(side.length / 2.0, INSET);
    let places = [
        first,
        third,
        second,
        fourth,
        by_wall(axes),
        by_wall(axes.opposite()),
    ];
    for at in places {
        let footprint = Rect::around(at, DVec2::splat(2.0));
        if site.level.tanks.len() == 2 || !site.has_room_for(&Shape::from(footprint), 0.3) {
            continue;
        }
        let facing = Angle::of(axes.middle() - at).wrapped();
        site.level.tanks.push(Tank {
            at,
            chassis: Chassis::Turret,
            facing: deg(facing.degrees().round()),
            ..Tank::default()
        });
        site.level
            .props
            .push(prop(PropKind::Lamp, footprint.grown(0.8), Hue::Red));
        site.reserve(footprint);
    }
}

/// They lie under all else.
pub fn add_craters(site: &mut Site, rng: &mut Rng) {
    let floor = site.floor().grown(-1.6);
    for _ in 0..4 {
        let at = DVec2::new(
            tenths(rng, floor.min().x, floor.max().x),
            tenths(rng, floor.min().y, floor.max().y),
        );
        let crater = round_prop(PropKind::Crater, at, tenths(rng, 1.2, 2.4), Hue::White);
        site.level.props.insert(0, crater);
    }
}
