//! What stands out in a room, for a thief to hide behind, and what lies under it.

use super::axes::Axes;
use super::chance::{pick, tenths};
use super::parts::{block, glass, prop, round, round_prop};
use super::site::Site;
use super::theme::{Cover, RoomStyle};
use crate::frame::{Hue, PropKind};
use crate::geometry::{DVec2, Rect, xy};
use crate::level::Style;
use crate::scene::Rng;
use rand::RngExt;

/// The least space between two pieces that a thief is meant to pass between, in world units.
pub const AISLE: f64 = 1.5;
/// Between the pieces of a heap. `check` warns of a smaller gap.
pub const CRACK: f64 = 0.14;
/// A room this wide has two rows of things, and not one.
const WIDE: f64 = 9.5;

pub fn add_cover(site: &mut Site, style: &RoomStyle, rng: &mut Rng) {
    let axes = site.long_axes(rng);
    match style.cover {
        Cover::Columns => columns(site, axes, style.hue),
        Cover::Statue => statue(site, axes, style.hue),
        Cover::Cases => cases(site, axes, style.hue),
        Cover::Table => table(site, axes, style.hue),
        Cover::Desks => desks(site, axes, rng),
        Cover::Stacks => stacks(site, axes),
        Cover::Crates => crates(site, axes, rng),
        Cover::Machines => machines(site, axes),
        Cover::Garden => garden(site, axes, style.hue),
    }
}

/// Some, wherever there is still room.
pub fn add_crates(site: &mut Site, rng: &mut Rng) {
    let axes = site.long_axes(rng);
    crates(site, axes, rng);
}

/// How far across each row of things lies.
fn rows(axes: Axes) -> Vec<f64> {
    let middle = axes.width / 2.0;
    if axes.width < WIDE {
        return vec![middle];
    }
    let offset = axes.width * 0.19;
    vec![middle - offset, middle + offset]
}

/// A rect about the room's middle.
fn centered(axes: Axes, size: [f64; 2]) -> Rect {
    axes.rect([axes.length / 2.0, axes.width / 2.0], size)
}

fn columns(site: &mut Site, axes: Axes, hue: Hue) {
    if axes.width >= WIDE && !site.is_outpost() {
        let runner = centered(axes, [axes.length * 0.6, 1.9]);
        site.try_lay(prop(PropKind::Rug, runner, hue));
    }
    for along in axes.posts(3.8) {
        for across in rows(axes) {
            site.try_add(round(Style::Column, axes.point(along, across), 0.65), AISLE);
        }
    }
}

fn statue(site: &mut Site, axes: Axes, hue: Hue) {
    let middle = axes.middle();
    let width = (axes.width * 0.55).min(5.0);
    let medallion = round_prop(PropKind::Medallion, middle, width, hue);
    site.try_lay(medallion);
    site.try_add(round(Style::Statue, middle, 0.95), AISLE);
    if axes.length < 12.0 {
        return;
    }
    for side in [-1.0, 1.0] {
        let along = axes.length / 2.0 + side * (width / 2.0 + 1.2);
        let bench = axes.rect([along, axes.width / 2.0], [0.9, 2.6]);
        site.try_add(block(Style::Bench, bench), AISLE);
    }
}

/// Glass and solid in turn, so that some hide a thief and some only seem to.
fn cases(site: &mut Site, axes: Axes, hue: Hue) {
    let rug = centered(axes, [axes.length * 0.7, axes.width * 0.62]);
    site.try_lay(prop(PropKind::Rug, rug, hue));
    for (column, along) in axes.posts(3.9).enumerate() {
        for (row, across) in rows(axes).into_iter().enumerate() {
            let area = axes.rect([along, across], [1.5, 1.5]);
            let case = if (column + row) % 2 == 0 {
                block(Style::Case, area)
            } else {
                glass(area)
            };
            site.try_add(case, AISLE);
        }
    }
}

fn table(site: &mut Site, axes: Axes, hue: Hue) {
    let length = (axes.length * 0.36).clamp(2.6, 6.0);
    let rug = centered(axes, [length + 2.2, 3.9]);
    site.try_lay(prop(PropKind::Rug, rug, hue));
    site.try_add(block(Style::Desk, centered(axes, [length, 1.5])), AISLE);
}

fn desks(site: &mut Site, axes: Axes, rng: &mut Rng) {
    for along in axes.posts(4.4) {
        for across in rows(axes) {
            let desk = axes.rect([along, across], [2.4, 1.3]);
            if site.try_add(block(Style::Desk, desk), AISLE) && rng.random_bool(0.5) {
                let spilt = axes.rect([along + 0.6, across + 1.3], [2.2, 1.5]);
                let papers = prop(PropKind::Papers, spilt, Hue::White);
                site.try_lay(papers);
            }
        }
    }
}

fn stacks(site: &mut Site, axes: Axes) {
    let length = (axes.width - 5.2).clamp(2.2, 6.0);
    for along in axes.posts(3.6) {
        let shelf = axes.rect([along, axes.width / 2.0], [1.1, length]);
        site.try_add(block(Style::Shelf, shelf), AISLE);
    }
}

fn crates(site: &mut Site, axes: Axes, rng: &mut Rng) {
    let across_rows = [axes.width * 0.38, axes.width * 0.62];
    for (index, along) in axes.posts(4.4).enumerate() {
        let at = axes.point(along + tenths(rng, -0.5, 0.5), across_rows[index % 2]);
        let side = tenths(rng, 1.5, 2.0);
        let large = Rect::around(at, DVec2::splat(side));
        if !site.try_add(block(Style::Crate, large), AISLE) {
            continue;
        }
        let way = pick(rng, &[DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y]);
        let beside = at + way * (side / 2.0 + 0.75) + way.perp() * 0.25;
        let small = if rng.random_bool(0.6) {
            block(Style::Crate, Rect::around(beside, DVec2::splat(1.1)))
        } else {
            round(Style::Barrel, beside, 0.5)
        };
        site.try_add(small, CRACK);
    }
    let spill = axes.point(axes.length * 0.5, axes.width * 0.2);
    let puddle = prop(
        PropKind::Puddle,
        Rect::around(spill, xy(2.6, 1.5)),
        Hue::White,
    );
    site.try_lay(puddle);
}

fn machines(site: &mut Site, axes: Axes) {
    for (index, along) in axes.posts(4.2).enumerate() {
        for across in rows(axes) {
            if index % 2 == 0 {
                let machine = axes.rect([along, across], [2.4, 1.4]);
                site.try_add(block(Style::Machine, machine), AISLE);
            } else {
                site.try_add(round(Style::Cog, axes.point(along, across), 0.8), AISLE);
            }
        }
    }
    for along in axes.spread(2) {
        let grate = axes.rect([along, 1.3], [1.9, 1.2]);
        site.try_lay(prop(PropKind::Grate, grate, Hue::White));
    }
}

fn garden(site: &mut Site, axes: Axes, hue: Hue) {
    let beds = centered(axes, [axes.length * 0.75, axes.width * 0.7]);
    site.try_lay(prop(PropKind::Flowers, beds, hue));
    let pond = centered(axes, [3.4, 2.4]);
    site.try_lay(prop(PropKind::Puddle, pond, Hue::White));
    for share in [0.28, 0.72] {
        for across in rows(axes) {
            let at = axes.point(axes.length * share, across);
            site.try_add(round(Style::Plant, at, 0.95), AISLE);
        }
    }
}
