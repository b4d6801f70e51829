//! A whole level, room by room. It has yet to be proved.

use super::cells::cut_up;
use super::chance::{pick, whole};
use super::parts::{paving, snapped, snapped_rect};
use super::request::{Difficulty, LevelKind, Request};
use super::shell::Shell;
use super::site::Site;
use super::theme::{EPITHETS, RoomStyle, Theme, theme_for};
use super::tour::{Tour, TourPlanner, TourRoom};
use super::trial::Trial;
use super::trim::add_lights;
use super::watchers::add_backup;
use super::yards::add_craters;
use crate::frame::Setting;
use crate::geometry::{DVec2, Rect, round_to, xy};
use crate::level::{Challenge, Level, Room};
use crate::scene::Rng;
use rand::RngExt;
use rand::seq::SliceRandom;

/// How much of everything a level has. Lengths are in world units.
struct Extent {
    size: DVec2,
    cells: usize,
    least_side: f64,
    side_rooms: usize,
    gems: usize,
    half_wall: f64,
    door_width: f64,
}

impl Extent {
    fn of(kind: LevelKind, difficulty: Difficulty, rng: &mut Rng) -> Self {
        let size = |easiest: DVec2, hardest: DVec2, rng: &mut Rng| {
            let width = difficulty.between(easiest.x, hardest.x);
            let height = difficulty.between(easiest.y, hardest.y);
            xy(whole(rng, width - 1.0, width + 1.0), height.round())
        };
        match kind {
            LevelKind::Heist => Self {
                size: size(xy(29.0, 15.0), xy(43.0, 23.0), rng),
                cells: difficulty.count_between(4, 8),
                least_side: 7.0,
                side_rooms: rng.random_range(0..=difficulty.count_between(0, 2)),
                gems: difficulty.count_between(1, 3),
                half_wall: 0.3,
                door_width: round_to(difficulty.between(3.0, 2.4), 5.0),
            },
            LevelKind::BlindSpot => Self {
                size: size(xy(26.0, 14.0), xy(46.0, 24.0), rng),
                cells: difficulty.count_between(2, 6),
                least_side: 10.0,
                side_rooms: 0,
                gems: 1,
                half_wall: 0.5,
                door_width: 3.0,
            },
        }
    }
}

/// `None` if this throw of the dice came to nothing.
pub async fn build(request: Request, rng: &mut Rng) -> Option<Level> {
    let extent = Extent::of(request.kind, request.difficulty, rng);
    let theme = theme_for(request);
    let tour = plan_tour(&extent, rng)?;
    let has_gem = rooms_with_gems(&tour, extent.gems);
    let styles = styles_of_rooms(theme, &has_gem, rng);

    let mut level = empty_level(request, &extent, theme, rng);
    let shell = Shell {
        floor: level.floor().area,
        half_wall: extent.half_wall,
    };
    for (room, style) in tour.rooms.iter().zip(&styles) {
        level.props.push(paving(room.cell, style.floor));
    }
    shell.add_to(&mut level, &tour, theme.roof, rng);
    let mut used = Vec::new();
    for (index, room) in tour.rooms.iter().enumerate() {
        let mut bare = Site::new(room, shell.inside(&room.cell), &level, rng);
        if has_gem[index] {
            bare.add_gem(rng);
        }
        let trial = Trial::new(bare, &styles[index], request.difficulty, rng).await?;
        let mut site = match trial.watched(&used, rng).await {
            Some(tried) => {
                used.push(tried.scheme);
                tried.site
            }
            // One room of a large floor may be a rest, but not one with a gem.
            None if used.len() == index && !has_gem[index] && tour.rooms.len() > 3 => {
                trial.unwatched(rng)
            }
            None => return None,
        };
        // Every other room, so that an alarm brings somebody from nearby.
        if request.kind == LevelKind::Heist && index % 2 == 1 {
            add_backup(&mut site, rng);
        }
        add_room(&mut level, room, site, &styles[index], rng);
    }
    let lacks_rocks = level.game.is_blind_spot() && level.rocks.is_empty();
    (!lacks_rocks).then_some(level)
}

fn plan_tour(extent: &Extent, rng: &mut Rng) -> Option<Tour> {
    // One more cell, filled in, gives some floors another outline than a box.
    let solid_cells = usize::from(extent.cells > 3 && rng.random_bool(0.4));
    let cells = cut_up(
        extent.size,
        extent.cells + solid_cells,
        extent.least_side,
        rng,
    );
    if cells.len() < extent.cells + solid_cells {
        return None;
    }
    let planner = TourPlanner {
        cells: &cells,
        side_rooms: extent.side_rooms,
        solid_cells,
        door_width: extent.door_width,
    };
    let tour = planner.plan(rng)?;
    let smallest = cells.iter().map(area_of).fold(f64::INFINITY, f64::min);
    let is_little_lost = tour.solid.iter().all(|cell| area_of(cell) < smallest * 1.3);
    is_little_lost.then_some(tour)
}

fn area_of(cell: &Rect) -> f64 {
    cell.size().element_product()
}

/// Every side room has one, and the rest are spread along the way.
fn rooms_with_gems(tour: &Tour, gems: usize) -> Vec<bool> {
    let mut has_gem: Vec<bool> = tour.rooms.iter().map(|room| room.is_side_room).collect();
    let side_rooms = has_gem.iter().filter(|has| **has).count();
    let main_rooms = tour.rooms.len() - side_rooms;
    let left = gems.saturating_sub(side_rooms);
    for gem in 1..=left {
        has_gem[(main_rooms * gem / (left + 1)).max(1)] = true;
    }
    has_gem
}

fn styles_of_rooms(theme: &Theme, has_gem: &[bool], rng: &mut Rng) -> Vec<RoomStyle> {
    let mut styles = theme.rooms.to_vec();
    styles[2..].shuffle(rng);
    if let Some(last_gem) = has_gem.iter().rposition(|has| *has) {
        styles.swap(1, last_gem);
    }
    styles.truncate(has_gem.len());
    styles
}

/// What every level of a kind and difficulty has, whatever its seed.
pub fn with_mission(request: Request) -> Level {
    let mut level = Level {
        game: request.kind.game(),
        ..Level::default()
    };
    let tip = match request.kind {
        LevelKind::Heist => "Cameras never see the doorways. Wait in one, and watch.",
        LevelKind::BlindSpot => "Wait for a rock's shadow, and cross the light in it.",
    };
    tip.clone_into(&mut level.tip);
    if request.difficulty.number() > 3 {
        level.mission.charges = 1;
        if request.kind == LevelKind::BlindSpot {
            level.mission.challenge = Challenge::NoTether;
        }
    }
    level
}

fn empty_level(request: Request, extent: &Extent, theme: &Theme, rng: &mut Rng) -> Level {
    Level {
        name: format!("The {} {}", pick(rng, &EPITHETS), theme.name),
        size: extent.size,
        setting: Setting {
            palette: theme.palette,
            ..Setting::default()
        },
        ..with_mission(request)
    }
}

fn add_room(level: &mut Level, room: &TourRoom, mut site: Site, style: &RoomStyle, rng: &mut Rng) {
    if style.is_open_ground() {
        add_craters(&mut site, rng);
    }
    add_lights(&mut site, style);
    let corner = site.area.min();
    if room.way_in.is_none() {
        level.start = snapped(site.level.start + corner);
    }
    if room.way_out.is_none() && !room.is_side_room {
        level.exit = snapped(site.level.exit + corner);
    }
    site.level.loot = site.gem.into_iter().collect();
    level.paste(&site.level, corner);
    level.rooms.push(Room {
        area: snapped_rect(site.area),
        name: style.name.to_owned(),
        ..Room::default()
    });
}
