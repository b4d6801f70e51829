//! What stands along a room's walls and in its corners, and its light.

use super::axes::Axes;
use super::chance::tenths;
use super::cover::{AISLE, CRACK};
use super::parts::{block, polygon, prop, round, round_prop};
use super::site::Site;
use super::theme::{RoomStyle, Trim};
use crate::frame::{Hue, PropKind};
use crate::geometry::{DVec2, Rect, xy};
use crate::level::{Style, Wall};
use crate::scene::Rng;
use rand::RngExt;

pub fn add_trim(site: &mut Site, style: &RoomStyle, rng: &mut Rng) {
    let axes = site.long_axes(rng);
    match style.trim {
        Trim::Plants => plants(site, axes),
        Trim::Benches => {
            along_walls(site, axes, Style::Bench, [2.6, 0.8]);
            plants(site, axes);
        }
        Trim::Shelves => along_walls(site, axes, Style::Shelf, [3.2, 1.0]),
        Trim::Cabinets => along_walls(site, axes, Style::Case, [2.4, 1.0]),
        Trim::Engines => along_walls(site, axes, Style::Machine, [2.8, 1.1]),
        Trim::Barrels => heaps(site, axes, rng),
    }
    if site.is_outpost() || matches!(style.trim, Trim::Cabinets) {
        cut_corners(site, axes);
    }
}

pub fn add_lights(site: &mut Site, style: &RoomStyle) {
    let floor = site.floor();
    let pool = Rect::around(floor.center(), floor.size().min(DVec2::splat(10.0)));
    site.level.props.push(prop(PropKind::Lamp, pool, style.hue));
    if let Some(gem) = site.gem {
        let ring = round_prop(PropKind::Ring, gem, 3.0, Hue::Gold);
        site.level.props.push(ring);
    }
    let top_middle = xy(floor.center().x, floor.max().y);
    if site.is_outpost() || !site.is_on_outer_wall(top_middle) {
        return;
    }
    let count = (floor.size().x / 5.5).floor();
    for index in 0..count as u32 {
        let x = floor.size().x * (f64::from(index) + 0.5) / count;
        let panes = Rect::around(xy(x, top_middle.y - 2.0), xy(2.6, 3.2));
        site.level
            .props
            .push(prop(PropKind::Window, panes, Hue::White));
    }
}

fn plants(site: &mut Site, axes: Axes) {
    for at in axes.corners(1.0) {
        site.try_add(round(Style::Plant, at, 0.65), 0.4);
    }
}

/// The same number against each of the two long walls.
fn along_walls(site: &mut Site, axes: Axes, style: Style, size: [f64; 2]) {
    let count = (axes.length / 6.0).max(1.0) as usize;
    for side in [axes, axes.opposite()] {
        for along in side.spread(count) {
            let area = side.rect([along, size[1] / 2.0], size);
            site.try_add(block(style, area), AISLE);
        }
    }
}

/// A crate in some corners, with barrels beside it.
fn heaps(site: &mut Site, axes: Axes, rng: &mut Rng) {
    let middle = axes.middle();
    for corner in axes.corners(0.0) {
        let inward = (middle - corner).signum();
        let side = tenths(rng, 1.1, 1.5);
        let area = Rect::around(corner + inward * (side / 2.0 + 0.25), DVec2::splat(side));
        if rng.random_bool(0.2) || !site.try_add(block(Style::Crate, area), 1.0) {
            continue;
        }
        for offset in [xy(side + 0.95, 0.7), xy(0.7, side + 0.95)] {
            if rng.random_bool(0.6) {
                site.try_add(round(Style::Barrel, corner + inward * offset, 0.45), CRACK);
            }
        }
    }
}

/// Fills each corner that is empty with a triangle of wall.
fn cut_corners(site: &mut Site, axes: Axes) {
    const SIDE: f64 = 1.2;
    let middle = axes.middle();
    for corner in axes.corners(0.0) {
        let reach = (middle - corner).signum() * SIDE;
        let triangle: Option<Wall> = polygon(&[
            corner,
            corner + reach.with_y(0.0),
            corner + reach.with_x(0.0),
        ]);
        if let Some(triangle) = triangle {
            site.try_add(triangle, 0.3);
        }
    }
}
