//! Blind Spot rooms: shadows, bumps, fixtures and the alarm.

use super::levels::{camera, room, route, survey, texts, wall};
use crate::geometry::{DVec2, xy};
use crate::level::Level;
use crate::route::{Verdict, position_at};
use crate::survey::plan;

/// It lights the floor from bottom to top, so there is no way round.
const CAMERA: &str = "[[camera]]\nat = [10, 0]\nrange = 14\nfacing = 90\nfov = 60";
const DOOR: &str = "[[door]]\nrect = [9, 0, 1, 10]";

fn blind_spot(parts: &[&str]) -> Level {
    room(&["game = 'blind-spot'", &parts.join("\n")])
}

fn verdict(parts: &[&str]) -> Verdict {
    route(&blind_spot(parts)).verdict
}

fn drifting(radius: f64, from: DVec2, to: DVec2) -> String {
    let path = [from.to_array(), to.to_array()];
    format!("[[rock]]\nradius = {radius}\npath = {path:?}")
}

fn escort(y: f64) -> String {
    drifting(0.9, xy(4.0, y), xy(16.0, y))
}

#[test]
fn a_rock_hides_only_what_is_behind_it() {
    assert_eq!(verdict(&[CAMERA, &escort(2.0)]), Verdict::Found);
    assert_eq!(verdict(&[CAMERA, &escort(9.5)]), Verdict::None);
    assert_eq!(route(&room(&[CAMERA, &escort(2.0)])).verdict, Verdict::None);
}

#[test]
fn a_way_is_found_under_two_cameras_of_which_one_sweeps() {
    let above = camera([10.0, 10.0], 14.0, 270.0, 70.0) + "\nsweep = 20\nperiod = 3.7";
    let both = [CAMERA, &above, &escort(2.0), &escort(8.0)];
    assert_eq!(verdict(&both), Verdict::Found);
    assert_eq!(verdict(&both[..3]), Verdict::None);
}

#[test]
fn two_rocks_hide_together_what_neither_could_alone() {
    let first = drifting(0.07, xy(8.0, 1.0), xy(12.0, 1.0)) + "\nspeed = 0.2";
    let second = drifting(0.07, xy(8.12, 1.0), xy(12.12, 1.0)) + "\nspeed = 0.2";
    let low_ceiling = wall("rect = [4, 4.8, 12, 5.2]");
    let both = [CAMERA, &low_ceiling, &first, &second];
    assert_eq!(verdict(&both), Verdict::Found);
    assert_eq!(verdict(&both[..3]), Verdict::None);
}

#[test]
fn a_route_never_touches_a_rock() {
    let level = blind_spot(&[
        &drifting(1.5, xy(22.0, 5.0), xy(-4.0, 5.0)),
        "[[rock]]\nradius = 1\nat = [6, 5]",
        "[[rock]]\nradius = 1\nat = [12, 8]\norbit = [12, 5]\nperiod = -5",
    ]);
    let path = route(&level).path;
    for step in 0..=1000 {
        let time = path.last().unwrap().time * f64::from(step) / 1000.0;
        let at = position_at(&path, time).unwrap();
        for rock in &level.rocks {
            assert!(rock.position_at(time).distance(at) > rock.radius + level.thief.radius);
        }
    }
}

#[test]
fn a_slow_rock_is_waited_for() {
    let far_off = drifting(0.9, xy(-150.0, 2.0), xy(16.0, 2.0));
    let route = route(&blind_spot(&[CAMERA, &far_off]));
    assert!(route.path.last().unwrap().time > 100.0);
}

#[test]
fn a_sleeping_camera_counts_only_once_a_core_is_taken() {
    let asleep = format!("{CAMERA}\nawake = 'on-alarm'");
    assert_eq!(verdict(&["loot = [[18, 8]]", &asleep]), Verdict::Found);
    assert_eq!(verdict(&["loot = [[2, 8]]", &asleep]), Verdict::None);
    let on_both_sides = "loot = [[17, 5], [2, 8]]";
    assert_eq!(verdict(&[on_both_sides, &asleep]), Verdict::None);
    let seen_at_start = survey(&blind_spot(&[&asleep])).coverage.seen_at_start;
    assert_eq!(seen_at_start, 0.0);
}

#[test]
fn guards_are_not_in_the_game() {
    let guard = "[[guard]]\npath = [[10, 5]]\nrange = 20\nfov = 360";
    assert_eq!(verdict(&[guard]), Verdict::Found);
}

#[test]
fn what_shells_could_open_blocks_a_route_but_is_no_mistake() {
    let cracked = wall("rect = [9, 0, 1, 10]\nmaterial = 'brick'");
    let sides = wall("rect = [9, 0, 1, 4]") + "\n" + &wall("rect = [9, 6, 1, 4]");
    let tank = format!("{sides}\n[[tank]]\nat = [9.5, 5]");
    let drum = format!("{sides}\n[[drum]]\nat = [9.5, 5]");
    for barrier in [DOOR, &cracked, &tank, &drum] {
        let survey = survey(&blind_spot(&[barrier]));
        assert_eq!(survey.route.verdict, Verdict::Blocked, "{barrier}");
        assert!(survey.route.may_need_baiting());
        assert_eq!(survey.route.rush, None);
        assert_eq!(survey.warnings, []);
    }
    let walled = survey(&blind_spot(&[&wall("rect = [9, 0, 1, 10]")]));
    assert!(!walled.route.may_need_baiting());
    assert!(texts(&walled.warnings)[0].contains("cannot be reached"));
}

#[test]
fn a_tank_that_paces_in_a_doorway_shuts_it_only_if_there_is_no_room_beside_it() {
    let tank = "[[tank]]\nat = [9.5, 5]\npatrol = [10.5, 5]";
    let below = wall("rect = [8, 0, 4, 3.9]");
    let narrow = wall("rect = [8, 6.1, 4, 3.9]");
    let wide = wall("rect = [8, 8, 4, 2]");
    assert_eq!(verdict(&[tank, &below, &narrow]), Verdict::Blocked);
    assert_eq!(verdict(&[tank, &below, &wide]), Verdict::Found);
}

#[test]
fn the_plan_shows_rocks_lanes_and_doors() {
    let level = blind_spot(&[DOOR, &escort(2.0)]);
    let plan = plan(&level, &survey(&level));
    assert!(plan.contains(r#"<circle class="rock""#));
    assert!(plan.contains(r#"<polyline class="lane""#));
    assert!(plan.contains(r#"<polygon class="shutter""#));
}
