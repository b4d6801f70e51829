//! What the plan shows, from the floor up.

use super::measures::area_text;
use super::sheet::Sheet;
use super::text::clipped;
use super::{cameras, room};
use crate::geometry::DVec2;
use crate::level::{Level, Material, Wall};
use crate::route::Waypoint;
use crate::survey::cones::{cones_at_start, cones_ever};
use crate::survey::coverage::{Coverage, seen_text, wall_corners};
use crate::survey::full_survey::Survey;
use crate::survey::obstacles::Obstacles;

/// No two differ by colour alone.
pub const STYLE: &str = "\
    .blind{fill:url(#blind)}\
    .ever{fill:#fdf3d9}\
    .cone{fill:#e8a020;fill-opacity:.45;stroke:#8a5c00;stroke-width:.7}\
    .wall{fill:#2b3550}\
    .glass{fill:url(#glass);stroke:#2a7594}\
    .bush{fill:url(#bush);stroke:#3b6a2b}\
    .room{fill:none;stroke:#000;stroke-width:1;stroke-dasharray:9 3 2 3}\
    .route{fill:none;stroke:#00627a;stroke-width:3;stroke-linecap:round;stroke-dasharray:.1 6}\
    .patrol{fill:none;stroke:#a8332c;stroke-width:1.5;stroke-dasharray:6 4}\
    .camera{fill:#000;stroke:#fff}\
    .aim{fill:none;stroke:#000;stroke-width:2;stroke-linecap:round}\
    .guard{fill:#a8332c}\
    .loot{fill:#e6a700;stroke:#000}\
    .door{fill:#fff;stroke:#00627a;stroke-width:3}\
    .edge{fill:none;stroke:#2b3550;stroke-width:3}";

/// How far a lit region's polygon may stray from its curves, in pixels.
const CURVE_ERROR: f64 = 0.2;
/// A wait no longer than this, in seconds, is not marked.
const SHORT_WAIT: f64 = 0.5;

pub fn draw_floor(sheet: &mut Sheet, level: &Level, survey: &Survey) {
    let floor = level.floor().area.corners();
    sheet.polygon("blind", &floor);
    draw_light(sheet, level);
    draw_walls(sheet, level);
    room::draw_pieces(sheet, level);
    sheet.polygon("edge", &floor);
    draw_paths(sheet, level, &survey.route.path);
    cameras::draw(sheet, level);
    draw_markers(sheet, level);
    name_rooms(sheet, level, &survey.coverage);
    room::name_pieces(sheet, level);
    draw_waits(sheet, &survey.route.path);
    if let Some(spot) = survey.shading.largest_blind_spot {
        let area = area_text(spot.area, level);
        sheet.label(spot.at, &format!("Largest blind spot: {area}"));
    }
}

fn name_rooms(sheet: &mut Sheet, level: &Level, coverage: &Coverage) {
    for (index, (room, measured)) in level.rooms.iter().zip(&coverage.rooms).enumerate() {
        let name = clipped(&room.title(index), 20);
        let seen = seen_text(measured.seen_ever, room.cover);
        sheet.label_within(room.area, &format!("{name}: {seen}"));
    }
}

fn draw_light(sheet: &mut Sheet, level: &Level) {
    let obstacles = Obstacles::of(level);
    let error = CURVE_ERROR / sheet.scale();
    for seen in cones_ever(level) {
        sheet.polygon("ever", &obstacles.lit(&seen.cone).outline(error));
    }
    for cone in cones_at_start(level) {
        sheet.polygon("cone", &obstacles.lit(&cone).outline(error));
    }
}

fn draw_walls(sheet: &mut Sheet, level: &Level) {
    sheet.add(r#"<g clip-path="url(#floor)">"#);
    for wall in &level.walls {
        let class = class_of(wall, level);
        match wall.pieces() {
            [piece] => sheet.shape(class, piece),
            pieces => {
                let polygons: Vec<Vec<DVec2>> = pieces.iter().map(wall_corners).collect();
                sheet.merged_polygons(class, &polygons);
            }
        }
    }
    for room in &level.rooms {
        sheet.polygon("room", &room.area.corners());
    }
    sheet.add("</g>");
}

pub fn class_of(wall: &Wall, level: &Level) -> &'static str {
    if level.game.is_blind_spot() && wall.material == Material::Brick {
        return "cracked";
    }
    if !wall.material.blocks_sight() {
        return "glass";
    }
    if !wall.material.blocks_bodies() {
        return "bush";
    }
    "wall"
}

fn draw_paths(sheet: &mut Sheet, level: &Level, route: &[Waypoint]) {
    let points: Vec<DVec2> = route.iter().map(|waypoint| waypoint.at).collect();
    sheet.polyline("route", &points);
    for guard in &level.guards {
        sheet.polygon("patrol", &guard.path);
    }
}

struct Marker {
    class: &'static str,
    at: DVec2,
    name: String,
}

fn draw_markers(sheet: &mut Sheet, level: &Level) {
    let mut markers = Vec::new();
    let mut add = |class, at, name| markers.push(Marker { class, at, name });
    add("door", level.start, "Start".to_owned());
    add("door", level.exit, "Exit".to_owned());
    for (index, &at) in level.loot.iter().enumerate() {
        add("loot", at, format!("Loot {}", index + 1));
    }
    for (index, guard) in level.guards.iter().enumerate() {
        if let Some(&at) = guard.path.first() {
            add("guard", at, format!("Guard {}", index + 1));
        }
    }

    // All the dots come first, so that no label hides one.
    for marker in &markers {
        sheet.marker(marker.class, marker.at);
    }
    for marker in &markers {
        sheet.label(marker.at, &marker.name);
    }
}

fn draw_waits(sheet: &mut Sheet, route: &[Waypoint]) {
    for leg in route.windows(2) {
        let seconds = leg[1].time - leg[0].time;
        if leg[0].at == leg[1].at && seconds > SHORT_WAIT {
            sheet.circle("door", leg[0].at, 3.0);
            sheet.label(leg[0].at, &format!("wait {seconds:.1} s"));
        }
    }
}
