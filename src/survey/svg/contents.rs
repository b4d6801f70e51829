//! What the plan shows, from the floor up.

use super::room;
use super::sheet::{MARGIN, Sheet};
use crate::geometry::{DVec2, short, short_size, xy};
use crate::level::{Level, Material, Wall};
use crate::route::Waypoint;
use crate::survey::cones::{cones_at_start, cones_ever, sleeps};
use crate::survey::coverage::wall_corners;
use crate::survey::full_survey::Survey;
use crate::survey::obstacles::Obstacles;

const STYLE: &str = "\
    text{font-family:Inter,Helvetica,Arial,sans-serif;font-size:13px;fill:#16203a}\
    .tag{text-anchor:middle;font-weight:600;stroke:#fff;stroke-width:4px;paint-order:stroke;\
    stroke-linejoin:round}\
    .title{font-size:26px;font-weight:700}\
    .blind{fill:url(#blind)}\
    .ever{fill:#fdf0cf}\
    .cone{fill:#f5b63c;fill-opacity:.5;stroke:#b97b00}\
    .wall{fill:#2b3550}\
    .glass{fill:#d4eef8;stroke:#3a8fb0}\
    .route{fill:none;stroke:#007c99;stroke-width:3;stroke-linejoin:round}\
    .patrol{fill:none;stroke:#a8332c;stroke-width:1.5;stroke-dasharray:6 4}\
    .camera{fill:#16203a;stroke:#fff}\
    .guard{fill:#a8332c}\
    .loot{fill:#e6a700;stroke:#16203a}\
    .door{fill:#fff;stroke:#007c99;stroke-width:3}\
    .edge{fill:none;stroke:#2b3550;stroke-width:3}";
/// Only a plan that has a bush gets this, and a bush in its legend.
const BUSH_STYLE: &str = ".bush{fill:#b5d8a6;stroke:#4c7f3a}";

/// Each class, and what it means.
const LEGEND: [(&str, &str); 6] = [
    ("cone", "Seen at the start"),
    ("ever", "Seen at some time"),
    ("blind", "Blind spot"),
    ("wall", "Wall"),
    ("glass", "Glass"),
    ("route", "Thief's route"),
];

/// How far a lit region's polygon may stray from its curves, in pixels.
const CURVE_ERROR: f64 = 0.2;
/// A wait no longer than this, in seconds, is not marked.
const SHORT_WAIT: f64 = 0.5;

/// The text of an SVG file.
pub fn plan(level: &Level, survey: &Survey) -> String {
    let mut sheet = Sheet::for_floor(level.size);
    let floor = level.floor().area.corners();
    sheet.polygon("blind", &floor);
    draw_light(&mut sheet, level);
    draw_walls(&mut sheet, level);
    if level.game.is_blind_spot() {
        room::draw_pieces(&mut sheet, level);
    } else if level.is_puzzle_with_rocks() {
        room::draw_rocks(&mut sheet, level);
    }
    sheet.polygon("edge", &floor);
    draw_paths(&mut sheet, level, &survey.route.path);
    draw_markers(&mut sheet, level);
    draw_waits(&mut sheet, &survey.route.path);
    if let Some(spot) = survey.shading.largest_blind_spot {
        sheet.label(
            spot.at,
            &format!("Largest blind spot: {}", short_size(spot.area, 0)),
        );
    }
    draw_heading(&mut sheet, level, survey);

    let mut style = STYLE.to_owned();
    let mut legend = LEGEND.to_vec();
    if level
        .walls
        .iter()
        .any(|wall| wall.material == Material::Bush)
    {
        style += BUSH_STYLE;
        legend.push(("bush", "Bush"));
    }
    if level.is_puzzle_with_rocks() {
        style += room::STYLE;
        legend.push(("rock", "Rock"));
    }
    let mut legend_baseline = sheet.floor_bottom() + 34.0;
    draw_legend(&mut sheet, &legend, legend_baseline);
    if level.game.is_blind_spot() {
        style += room::STYLE;
        legend_baseline += 26.0;
        draw_legend(&mut sheet, &room::LEGEND, legend_baseline);
    }
    sheet.finish(&level.name, &style, legend_baseline + 30.0)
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
    sheet.add("</g>");
}

fn class_of(wall: &Wall, level: &Level) -> &'static str {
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
    for (index, camera) in level.cameras.iter().enumerate() {
        let when = if level.is_for_sale(camera) {
            ", for sale"
        } else if sleeps(camera, level) {
            ", on alarm"
        } else {
            ""
        };
        add("camera", camera.at, format!("Camera {}{when}", index + 1));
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

fn draw_heading(sheet: &mut Sheet, level: &Level, survey: &Survey) {
    let figures = format!(
        "{} × {} units. {:.1}% seen at the start, {:.1}% at some time. Route {}.",
        short(level.size.x, 2),
        short(level.size.y, 2),
        survey.coverage.seen_at_start,
        survey.coverage.seen_ever,
        survey.route.summary()
    );
    sheet.text("title", xy(MARGIN, 42.0), &level.name);
    sheet.text("", xy(MARGIN, 66.0), &figures);
}

fn draw_legend(sheet: &mut Sheet, legend: &[(&str, &str)], baseline: f64) {
    // In pixels. A longer legend is closed up to fit the page.
    let spacing = if legend.len() > LEGEND.len() {
        158.0
    } else {
        165.0
    };
    let top = baseline - 12.0;
    for (index, (class, meaning)) in legend.iter().enumerate() {
        let x = MARGIN + index as f64 * spacing;
        sheet.add(&format!(
            r#"<rect class="{class}" x="{x}" y="{top:.1}" width="24" height="14"/>"#
        ));
        sheet.text("", xy(x + 32.0, baseline), meaning);
    }
}
