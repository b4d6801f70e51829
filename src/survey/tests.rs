use super::*;
use crate::geometry::{deg, xy};
use crate::level::Source;
use crate::platform::run_to_end;
use crate::route::Verdict;

fn level(size: &str, rest: &str) -> Level {
    let text = format!("format = 1\nsize = {size}\nstart = [2, 5]\nexit = [18, 5]\n{rest}");
    Source::parse(text.as_bytes()).unwrap().level
}

fn camera(at: &str, range: f64, facing: f64, fov: f64) -> String {
    format!("[[camera]]\nat = {at}\nrange = {range}\nfacing = {facing}\nfov = {fov}\n")
}

fn route(level: &Level) -> Route {
    run_to_end(Route::search(level))
}

#[test]
fn a_gap_of_one_and_a_quarter_widths_is_found_at_any_angle_and_offset() {
    for case in 0..24 {
        let (way, middle) = (
            deg(f64::from(case) * 3.7 - 44.0).direction(),
            xy(10.0, 5.0 + f64::from(case) * 0.013),
        );
        let wall = |side: f64| {
            let corner =
                |along: f64, out: f64| (middle + way * along + way.perp() * side * out).to_array();
            format!(
                "[[wall]]\npolygon = {:?}\n",
                [corner(-1.5, 0.5), corner(1.5, 0.5), corner(0.0, 30.0)]
            )
        };
        let mut level = level("[20, 10]", &(wall(1.0) + &wall(-1.0)));
        assert_eq!(route(&level).verdict, Verdict::Found, "case {case}");
        level.thief.radius = 0.56;
        assert_eq!(route(&level).verdict, Verdict::Blocked, "case {case}");
    }
}

#[test]
fn an_open_floor_is_crossed_in_one_straight_line() {
    let path = route(&level("[20, 10]", "")).path;
    assert_eq!(path.len(), 2);
    assert!((3.75..3.85).contains(&path[1].time));
}

#[test]
fn a_floor_that_is_all_watched_at_some_time_can_still_be_crossed() {
    let survey = run_to_end(Survey::of(&level(
        "[20, 10]",
        &(camera("[10, 5]", 30.0, 90.0, 30.0) + "sweep = 360\nperiod = 30"),
    )));
    assert!(survey.coverage.seen_ever > 99.99);
    assert_eq!(survey.route.verdict, Verdict::Found);
    assert!(survey.shading.largest_blind_spot.is_none());
}

#[test]
fn a_coarsened_search_never_calls_a_level_secure() {
    let wall = "[[wall]]\nrect = [10, 0, 1, 9000]";
    let coarse = route(&level("[9000, 9000]", wall));
    assert_eq!(
        (coarse.verdict, coarse.coarsened.len()),
        (Verdict::Unknown, 1)
    );
    assert_eq!(route(&level("[20, 10]", wall)).verdict, Verdict::Blocked);
}

#[test]
fn much_loot_is_still_all_fetched() {
    let loot: Vec<[u32; 2]> = (0..20)
        .map(|item| [1 + item * 7 % 18, 1 + item * 5 % 9])
        .collect();
    assert_eq!(
        route(&level("[20, 10]", &format!("loot = {loot:?}"))).verdict,
        Verdict::Found
    );
}

#[test]
fn each_camera_is_credited_with_what_only_it_sees() {
    let survey = run_to_end(Survey::of(&level(
        "[20, 10]",
        &(camera("[10, 5]", 4.0, 0.0, 180.0) + &camera("[10, 5]", 4.0, 90.0, 180.0)),
    )));
    let quarter = std::f64::consts::PI * 4.0 / 2.0;
    for share in &survey.coverage.watchers {
        assert!(
            (share.sees - 2.0 * quarter).abs() < 0.01 && (share.adds - quarter).abs() < 0.01,
            "{share:?}"
        );
    }
    let (area, _) = survey.shading.largest_blind_spot.unwrap();
    assert!((area - (200.0 - 6.0 * quarter)).abs() < 1.0, "{area}");
}

#[test]
fn every_kind_of_warning_is_given() {
    let walls = "loot = [[19, 9]]\n[[wall]]\nrect = [16, 7, 1, 3]\n[[wall]]\nrect = [17.05, 7, 2.95, 0.5]\n";
    let cameras = camera("[16.5, 8]", 3.0, 0.0, 90.0)
        + &camera("[6, 5]", 6.0, 180.0, 90.0)
        + &camera("[5, 5]", 2.0, 180.0, 20.0);
    let warnings: Vec<String> = run_to_end(Survey::of(&level(
        "[20, 10]",
        &(walls.to_owned() + &cameras),
    )))
    .warnings
    .into_iter()
    .map(|warning| warning.text)
    .collect();
    let expected = [
        "camera 1 at (16.5, 8) is inside a wall, and sees nothing",
        "camera 3 at (5, 5) adds nothing: other cameras already watch all that it sees",
        "the start at (2, 5) is watched from the first moment",
        "a hairline gap of 0.05 at (17.02, 7) lies between wall 1 and wall 2",
        "loot 1 at (19, 9) cannot be reached",
    ];
    assert_eq!(warnings, expected);
}

#[test]
fn a_sweep_inside_another_adds_nothing_only_while_they_keep_time() {
    let warned = |inner_phase: f64| {
        let inner =
            camera("[10, 9]", 4.0, 275.0, 20.0) + &format!("sweep = 60\nphase = {inner_phase}\n");
        let level = level(
            "[20, 10]",
            &(inner + &camera("[10, 9]", 5.0, 270.0, 40.0) + "sweep = 60"),
        );
        Warning::of_layout(&level, &run_to_end(Coverage::of(&level)))
    };
    assert!(
        matches!(&warned(0.0)[..], [only] if only.text.starts_with("camera 1 at (10, 9) adds nothing"))
    );
    assert_eq!(warned(0.5), []);
}

#[test]
fn a_name_stays_text_in_the_plan() {
    let level = level("[20, 10]", "name = \"<b>R&D</b>\"");
    let plan = plan(&level, &run_to_end(Survey::of(&level)));
    assert!(plan.contains("&lt;b&gt;R&amp;D&lt;/b&gt;") && !plan.contains("<b>"));
}

#[test]
fn loot_that_can_only_just_be_reached_is_fetched() {
    for case in [
        "rect = [9.6, 6.6, 1, 1]",
        "rect = [9.55, 6.55, 1.1, 1.1]",
        "circle = [10.1, 7.1, 0.58]",
    ] {
        assert_eq!(
            route(&level(
                "[20, 10]",
                &format!("loot = [[10.1, 7.1]]\n[[wall]]\n{case}")
            ))
            .verdict,
            Verdict::Found,
            "{case}"
        );
    }
    assert_eq!(
        route(&level(
            "[20, 10]",
            "loot = [[10.1, 7.1]]\n[[wall]]\ncircle = [10.1, 7.1, 0.7]"
        ))
        .verdict,
        Verdict::Blocked
    );
}

#[test]
fn a_gap_too_tight_for_the_grid_is_never_called_blocked() {
    let through = |gap: f64| {
        run_to_end(Survey::of(&level(
            "[20, 10]",
            &format!(
                "[[wall]]\nrect = [10, 0, 1, 4.45]\n[[wall]]\nrect = [10, {}, 1, 9]",
                4.45 + gap
            ),
        )))
    };
    assert_eq!(through(0.7).route.verdict, Verdict::Blocked);
    let tight = through(0.81);
    assert!(tight.route.verdict == Verdict::None && tight.warnings[0].text.contains("too tight"));
}

#[test]
fn loot_that_can_be_reached_but_not_left_with_is_ruled_out_on_a_busy_floor() {
    let route = route(
        &Source::parse(include_bytes!("../../tests/cases/busy-floor.toml"))
            .unwrap()
            .level,
    );
    assert_eq!((route.verdict, route.coarsened.len()), (Verdict::None, 0));
}

#[test]
fn the_horizon_grows_while_the_thief_is_still_getting_further() {
    let route = route(
        &Source::parse(include_bytes!("../../tests/cases/many-doors.toml"))
            .unwrap()
            .level,
    );
    assert!(route.verdict == Verdict::Found && route.path.last().unwrap().time > 120.0);
}
