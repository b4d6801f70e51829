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

/// In pixels.
const ARROW_LENGTH: f64 = 9.0;
/// How far a rock is followed to see which way it sets off, in seconds.
const MOMENT: f64 = 1e-3;

pub fn has_rocks(level: &Level) -> bool {
    level.is_puzzle_with_rocks() || (level.game.is_blind_spot() && !level.rocks.is_empty())
}

pub fn draw_pieces(sheet: &mut Sheet, level: &Level) {
    sheet.add(r#"<g clip-path="url(#floor)">"#);
    if level.game.is_blind_spot() {
        draw_fittings(sheet, level);
        draw_tanks(sheet, level);
    }
    if has_rocks(level) {
        draw_rocks(sheet, level);
    }
    sheet.add("</g>");
}

/// In grey they would look alike.
pub fn name_pieces(sheet: &mut Sheet, level: &Level) {
    if !level.game.is_blind_spot() {
        return;
    }
    for door in &level.doors {
        sheet.label(door.area.center(), "Door");
    }
    for generator in &level.generators {
        sheet.label(generator.at, "Generator");
    }
    for drum in &level.drums {
        sheet.label(drum.at, "Drum");
    }
    for tank in &level.tanks {
        let is_great = tank.chassis == Chassis::Great;
        sheet.label(tank.at, if is_great { "Great tank" } else { "Tank" });
    }
}

fn draw_fittings(sheet: &mut Sheet, level: &Level) {
    for door in &level.doors {
        sheet.shape("shutter", &door.area.into());
    }
    for generator in &level.generators {
        sheet.shape("generator", &generator.shape());
    }
    for drum in &level.drums {
        sheet.shape("drum", &drum.shape());
    }
}

fn draw_tanks(sheet: &mut Sheet, level: &Level) {
    for tank in &level.tanks {
        if let Some(end) = tank.patrol
            && !stands_still(tank)
        {
            sheet.polyline("patrol", &[tank.at, end]);
        }
        sheet.shape("tank", &Shape::disc(tank.at, tank.chassis.radius()));
    }
}

/// Each with its lane, and an arrow for the way that it sets off.
fn draw_rocks(sheet: &mut Sheet, level: &Level) {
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
