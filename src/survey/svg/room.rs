//! What the plan of a Blind Spot room shows besides.

use super::sheet::Sheet;
use crate::geometry::{Shape, xy};
use crate::level::{Chassis, Level};
use crate::survey::fixtures::stands_still;

pub const STYLE: &str = "\
    .rock{fill:#9a8f86;fill-opacity:.85;stroke:#574d45}\
    .lane{fill:none;stroke:#574d45;stroke-width:1.5;stroke-dasharray:2 4}\
    .cracked{fill:#b9714f;stroke:#2b3550;stroke-dasharray:4 3}\
    .shutter{fill:#5fbf8a;stroke:#2b3550}\
    .generator{fill:#8a6fd1;stroke:#2b3550}\
    .drum{fill:#e8642c;stroke:#2b3550}\
    .tank{fill:#a8332c;stroke:#2b3550}";

pub const LEGEND: [(&str, &str); 6] = [
    ("rock", "Rock, at the start"),
    ("tank", "Tank"),
    ("cracked", "Cracked wall"),
    ("shutter", "Door"),
    ("generator", "Generator"),
    ("drum", "Drum"),
];

/// In pixels.
const ARROW_LENGTH: f64 = 9.0;
/// How far a rock is followed to see which way it sets off, in seconds.
const MOMENT: f64 = 1e-3;

pub fn draw_pieces(sheet: &mut Sheet, level: &Level) {
    sheet.add(r#"<g clip-path="url(#floor)">"#);
    for door in &level.doors {
        sheet.shape("shutter", &door.area.into());
    }
    for generator in &level.generators {
        sheet.shape("generator", &generator.shape());
    }
    for drum in &level.drums {
        sheet.shape("drum", &drum.shape());
    }
    draw_tanks(sheet, level);
    draw_rocks(sheet, level);
    sheet.add("</g>");
}

fn draw_tanks(sheet: &mut Sheet, level: &Level) {
    for tank in &level.tanks {
        if let Some(end) = tank.patrol
            && !stands_still(tank)
        {
            sheet.polyline("patrol", &[tank.at, end]);
        }
        sheet.shape("tank", &Shape::disc(tank.at, tank.chassis.radius()));
        if tank.chassis == Chassis::Great {
            sheet.label(tank.at, "Great tank");
        }
    }
}

/// Each with its lane, and an arrow for the way that it sets off.
pub fn draw_rocks(sheet: &mut Sheet, level: &Level) {
    for rock in &level.rocks {
        let at = rock.position_at(0.0);
        sheet.polyline("lane", &rock.lane());
        sheet.shape("rock", &Shape::disc(at, rock.radius));
        if let Some(direction) = (rock.position_at(MOMENT) - at).try_normalize() {
            let ahead = direction * ARROW_LENGTH / sheet.scale();
            let corners = [xy(1.0, 0.0), xy(-0.5, 0.6), xy(-0.5, -0.6)];
            sheet.polygon("camera", &corners.map(|corner| at + ahead.rotate(corner)));
        }
    }
}
