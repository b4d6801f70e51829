//! A labelled plan of a level, in ink on white, fit to print.

use super::Survey;
use super::coverage::{all_cones, first_cones};
use crate::geometry::{DVec2, Rect, Shape, short, xy};
use crate::level::Level;
use std::fmt::Write;

const WIDTH: f64 = 1100.0;
const MARGIN: f64 = 50.0;
const HEADER: f64 = 100.0;
/// Past this many markers and labels, a plan is too crowded for it to be worth keeping them apart.
const MOST_SPACED: usize = 1000;
const STYLE: &str = "text{font-family:Inter,Helvetica,Arial,sans-serif;font-size:13px;fill:#16203a}\
.tag{text-anchor:middle;font-weight:600;stroke:#fff;stroke-width:4px;paint-order:stroke;stroke-linejoin:round}\
.title{font-size:26px;font-weight:700}.blind{fill:url(#blind)}.ever{fill:#fdf0cf}\
.cone{fill:#f5b63c;fill-opacity:.5;stroke:#b97b00}.wall{fill:#2b3550}.glass{fill:#d4eef8;stroke:#3a8fb0}\
.route{fill:none;stroke:#007c99;stroke-width:3;stroke-linejoin:round}.patrol{fill:none;stroke:#a8332c;stroke-width:1.5;stroke-dasharray:6 4}\
.camera{fill:#16203a;stroke:#fff}.guard{fill:#a8332c}.loot{fill:#e6a700;stroke:#16203a}.door{fill:#fff;stroke:#007c99;stroke-width:3}\
.edge{fill:none;stroke:#2b3550;stroke-width:3}";

/// Text as XML character data. Characters that XML cannot hold become spaces.
fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        _ if letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}') => " ".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}

struct Sheet {
    body: String,
    scale: f64,
    /// The floor's bottom right corner, in pixels.
    corner: DVec2,
    /// The markers and labels so far, in pixels.
    taken: Vec<Rect>,
}

impl Sheet {
    fn place(&self, at: DVec2) -> DVec2 {
        xy(
            MARGIN + at.x * self.scale,
            self.corner.y - at.y * self.scale,
        )
    }

    fn add(&mut self, element: std::fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.body, "{element}");
    }

    fn points(&mut self, element: &str, class: &str, points: impl IntoIterator<Item = DVec2>) {
        let points: Vec<String> = points
            .into_iter()
            .map(|at| self.place(at))
            .map(|at| format!("{:.1},{:.1}", at.x, at.y))
            .collect();
        self.add(format_args!(
            r#"<{element} class="{class}" points="{}"/>"#,
            points.join(" ")
        ));
    }

    fn dot(&mut self, class: &str, at: DVec2, pixels: f64) {
        let at = self.place(at);
        self.add(format_args!(
            r#"<circle class="{class}" cx="{:.1}" cy="{:.1}" r="{pixels:.1}"/>"#,
            at.x, at.y
        ));
    }

    fn text(&mut self, class: &str, at: DVec2, text: &str) {
        self.add(format_args!(
            r#"<text class="{class}" x="{:.1}" y="{:.1}">{}</text>"#,
            at.x,
            at.y,
            escaped(text)
        ));
    }

    fn marker(&mut self, class: &str, at: DVec2) {
        self.dot(class, at, 7.0);
        self.taken
            .push(Rect::around(self.place(at), DVec2::splat(14.0)));
    }

    /// Writes beside a place, on the first side that is free.
    fn label(&mut self, at: DVec2, text: &str) {
        let (at, size) = (self.place(at), xy(text.len() as f64 * 7.6, 15.0));
        let beside = |(x, y)| Rect::around(at + xy(x, y) * (size / 2.0 + 9.0), size);
        let sides = [
            (0.0, -1.0),
            (0.0, 1.0),
            (1.0, 0.0),
            (-1.0, 0.0),
            (1.0, -1.0),
            (-1.0, -1.0),
            (1.0, 1.0),
            (-1.0, 1.0),
        ]
        .map(beside);
        let is_free = |side: &&Rect| {
            let on_floor =
                side.min().cmpgt(xy(MARGIN, HEADER)).all() && side.max().cmplt(self.corner).all();
            on_floor
                && self.taken.len() < MOST_SPACED
                && !self.taken.iter().any(|taken| taken.meets(side))
        };
        let side = *sides.iter().find(is_free).unwrap_or(&sides[0]);
        self.taken.push(side);
        self.text("tag", side.center() + xy(0.0, 4.5), text);
    }
}

fn add_markers(sheet: &mut Sheet, level: &Level, survey: &Survey) {
    let mut markers = vec![
        ("door", level.start, "Start".to_owned()),
        ("door", level.exit, "Exit".to_owned()),
    ];
    markers.extend(
        (1..)
            .zip(&level.loot)
            .map(|(number, at)| ("loot", *at, format!("Loot {number}"))),
    );
    markers.extend(
        (1..)
            .zip(&level.cameras)
            .map(|(number, camera)| ("camera", camera.at, format!("Camera {number}"))),
    );
    markers.extend((1..).zip(&level.guards).filter_map(|(number, guard)| {
        Some(("guard", *guard.path.first()?, format!("Guard {number}")))
    }));
    markers
        .iter()
        .for_each(|(class, at, _)| sheet.marker(class, *at));
    markers
        .iter()
        .for_each(|(_, at, name)| sheet.label(*at, name));
    for leg in survey.route.path.windows(2) {
        let seconds = leg[1].time - leg[0].time;
        if leg[0].at == leg[1].at && seconds > 0.5 {
            sheet.dot("door", leg[0].at, 3.0);
            sheet.label(leg[0].at, &format!("wait {seconds:.1} s"));
        }
    }
    if let Some((area, at)) = survey.shading.largest_blind_spot {
        sheet.label(at, &format!("Largest blind spot: {area:.0}"));
    }
}

pub fn plan(level: &Level, survey: &Survey) -> String {
    let scale = (WIDTH - 2.0 * MARGIN) / level.size.max_element();
    let mut sheet = Sheet {
        body: String::new(),
        scale,
        corner: xy(MARGIN, HEADER) + level.size * scale,
        taken: Vec::new(),
    };
    let (walls, floor, coverage) = (level.opaque(), level.floor().area, &survey.coverage);
    sheet.points("polygon", "blind", floor.corners());
    for (class, cone) in all_cones(level)
        .into_iter()
        .map(|(_, cone)| ("ever", cone))
        .chain(first_cones(level).map(|cone| ("cone", cone)))
    {
        sheet.points("polygon", class, walls.lit(&cone).outline(0.2 / scale));
    }
    sheet.add(format_args!(r#"<g clip-path="url(#floor)">"#));
    for (wall, piece) in level
        .walls
        .iter()
        .flat_map(|wall| wall.pieces().iter().map(move |piece| (wall, piece)))
    {
        let class = if wall.material().blocks_sight() {
            "wall"
        } else {
            "glass"
        };
        match piece {
            Shape::Circle(circle) => sheet.dot(class, circle.center(), circle.radius() * scale),
            Shape::Polygon(polygon) => sheet.points("polygon", class, polygon.corners()),
            shape => sheet.points("polygon", class, shape.bounds().corners()),
        }
    }
    sheet.add(format_args!("</g>"));
    sheet.points("polygon", "edge", floor.corners());
    sheet.points(
        "polyline",
        "route",
        survey.route.path.iter().map(|waypoint| waypoint.at),
    );
    level
        .guards
        .iter()
        .for_each(|guard| sheet.points("polygon", "patrol", guard.path.iter().copied()));
    add_markers(&mut sheet, level, survey);

    sheet.text("title", xy(MARGIN, 42.0), &level.name);
    let (size, seen) = (
        level.size.to_array().map(|side| short(side, 2)),
        [coverage.seen_at_start, coverage.seen_ever],
    );
    let figures = format!(
        "{} × {} units. {:.1}% seen at the start, {:.1}% at some time. Route {}.",
        size[0],
        size[1],
        seen[0],
        seen[1],
        survey.route.summary()
    );
    sheet.text("", xy(MARGIN, 66.0), &figures);
    let bottom = HEADER + level.size.y * scale + 34.0;
    let legend = [
        ("cone", "Seen at the start"),
        ("ever", "Seen at some time"),
        ("blind", "Blind spot"),
        ("wall", "Wall"),
        ("glass", "Glass"),
        ("route", "Thief's route"),
    ];
    for (place, (class, label)) in (0..).zip(legend) {
        let x = MARGIN + f64::from(place) * 165.0;
        sheet.add(format_args!(
            r#"<rect class="{class}" x="{x}" y="{:.1}" width="24" height="14"/>"#,
            bottom - 12.0
        ));
        sheet.text("", xy(x + 32.0, bottom), label);
    }
    let (height, size) = (bottom + 30.0, level.size * scale);
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height:.0}" viewBox="0 0 {WIDTH} {height:.0}">
<title>{}</title>
<style>{STYLE}</style>
<defs>
<pattern id="blind" width="8" height="8" patternUnits="userSpaceOnUse"><rect width="8" height="8" fill="#f3f1fb"/><path d="M0 8L8 0" stroke="#b9b0e0"/></pattern>
<clipPath id="floor"><rect x="{MARGIN}" y="{HEADER}" width="{:.1}" height="{:.1}"/></clipPath>
</defs>
<rect width="100%" height="100%" fill="#fff"/>
{}</svg>
"##,
        escaped(&level.name),
        size.x,
        size.y,
        sheet.body
    )
}
