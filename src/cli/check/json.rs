//! A survey as one line of JSON. Scripts rely on its keys.

use crate::geometry::round_to;
use crate::level::{Level, Source};
use crate::route::Verdict;
use crate::survey::{Coverage, Rush, Survey};
use serde_json::{Value, json};

pub fn describe(source: &Source, survey: &Survey) -> String {
    let coverage = &survey.coverage;
    let route = &survey.route;
    let mut shares = Vec::new();
    for share in &coverage.watchers {
        shares.push(json!({"sees": rounded(share.sees), "adds": rounded(share.adds)}));
    }
    let (cameras, guards) = shares.split_at(source.level.cameras.len());

    let mut report = json!({
        "name": source.level.name,
        "floor_area": rounded(coverage.floor_area),
        "seen_at_start": rounded(coverage.seen_at_start),
        "seen_ever": rounded(coverage.seen_ever),
        "largest_blind_spot": blind_spot(survey),
        "cameras": cameras,
        "guards": guards,
        "rooms": rooms_json(&source.level, coverage),
        "route": route.verdict,
        "rush": rush(route.rush),
        "grid": round_to(route.grid, 1e6),
        "horizon": route.horizon,
        "coarsened": survey.coarsened(),
        "warnings": warnings(source, survey),
    });
    if route.verdict == Verdict::Found {
        let mut path = Vec::new();
        for waypoint in route.path.iter() {
            path.push(json!([waypoint.time, waypoint.at.x, waypoint.at.y]));
        }
        report["path"] = Value::Array(path);
    }
    report.to_string()
}

/// To three decimals.
pub fn rounded(value: f64) -> f64 {
    round_to(value, 1000.0)
}

pub fn rooms_json(level: &Level, coverage: &Coverage) -> Vec<Value> {
    let mut rooms = Vec::new();
    for (room, measured) in level.rooms.iter().zip(&coverage.rooms) {
        let mut entry = json!({"name": room.name, "seen_ever": rounded(measured.seen_ever)});
        if room.cover > 0.0 {
            entry["cover"] = json!(room.cover);
        }
        rooms.push(entry);
    }
    rooms
}

fn rush(rush: Option<Rush>) -> Value {
    match rush {
        Some(Rush::Possible { .. }) => Value::Bool(true),
        Some(Rush::Impossible) => Value::Bool(false),
        Some(Rush::Unknown) | None => Value::Null,
    }
}

fn blind_spot(survey: &Survey) -> Value {
    let Some(spot) = survey.shading.largest_blind_spot else {
        return Value::Null;
    };
    json!({
        "area": round_to(spot.area, 10.0),
        "at": [rounded(spot.at.x), rounded(spot.at.y)],
    })
}

/// Those about the file's text, and then those about the level.
fn warnings(source: &Source, survey: &Survey) -> Vec<String> {
    let mut warnings = Vec::new();
    for warning in &source.warnings {
        warnings.push(warning.to_string());
    }
    for warning in &survey.warnings {
        warnings.push(warning.text.clone());
    }
    warnings
}
