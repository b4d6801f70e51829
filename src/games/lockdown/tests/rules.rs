use super::small_puzzle::{
    answer_search, camera, drag, find, frame_after, hold, puzzle, send, setting,
};
use crate::drag::{Part, Snap};
use crate::frame::{EffectKind, Look};
use crate::games::lockdown::Lockdown;
use crate::geometry::{DVec2, deg, xy};
use crate::input::{Command, Input};
use crate::level::{Camera, Purchase};
use crate::route::{RouteAnswer, Verdict, Waypoint};
use crate::scene::{Medal, Outcome, Scene};

const GUARD: &str = "[[guard]]\npath = [[4, 8], [16, 8]]\n";
/// It shuts the floor once it is turned to face up.
const LONG_BEAM: &str = "[[camera]]\nat = [10, 0]\nrange = 10.5\nfacing = 30\nfov = 20\n";

#[test]
fn guards_are_shown_on_their_patrols() {
    let frame = frame_after(&mut puzzle(GUARD), 120);
    let guard = find(&frame, Look::Guard);
    // Two seconds of play are three for the ghost.
    assert!(guard.at.distance(xy(10.0, 8.0)) < 1e-9);
    assert!(
        frame
            .cone(guard.tag)
            .unwrap()
            .sector
            .apex()
            .distance(guard.at)
            < 1e-9
    );
}

#[test]
fn cones_and_guards_keep_the_time_of_the_ghost() {
    let sweeping = camera("at = [10, 0]\nsweep = 80\nperiod = 6");
    let mut game = puzzle(&format!("{GUARD}{sweeping}"));
    let waypoint = |time, x| Waypoint {
        time,
        at: xy(x, 5.0),
    };
    game.step(&Input::still(vec![Command::Found(RouteAnswer {
        serial: 0,
        verdict: Verdict::Found,
        path: [waypoint(0.0, 1.0), waypoint(4.5, 19.0)].into(),
    })]));

    // A second of play is 1.5 s for the ghost, which is a quarter of the sweep's period.
    let frame = frame_after(&mut game, 60);
    assert!(find(&frame, Look::Ghost).at.distance(xy(7.0, 5.0)) < 1e-6);
    assert!(find(&frame, Look::Guard).at.distance(xy(7.0, 8.0)) < 1e-6);
    let camera = find(&frame, Look::Camera);
    for facing in [camera.aim, frame.cone(camera.tag).unwrap().sector.facing()] {
        assert!(facing.turn_to(deg(130.0)).degrees().abs() < 1e-6);
    }
    assert!(frame.things.is_sorted_by_key(|thing| thing.tag));
}

#[test]
fn the_first_search_has_the_cameras_on_their_rails() {
    let game = puzzle(&camera("at = [14.5, 0]\nmount = [[1, 0], [2, 0]]"));
    assert_eq!(game.search_job().unwrap().level.cameras[0].at, xy(2.0, 0.0));
}

#[test]
fn a_camera_whose_rail_runs_just_inside_a_slope_stands_on_the_slope() {
    let slope = "[[wall]]\npolygon = [[6, 0], [15, 0], [15, 1]]";
    let camera = camera("at = [9, 0.33]\nmount = [[9, 0.33], [12, 0.66]]");
    let mut game = puzzle(&format!("{camera}{slope}"));
    let place = |game: &Lockdown| game.search_job().unwrap().level.cameras[0].at;
    let height_over_slope = |at: DVec2| at.y - (at.x - 6.0) / 9.0;
    assert!(height_over_slope(place(&game)).abs() < 1e-12);

    let handle = game.frame().handles[0];
    game.step(&Input::still(vec![
        Command::Grab(handle.grip, handle.at.into()),
        Command::DragTo(xy(11.0, 0.6).into(), Snap::Fine),
        Command::Release,
    ]));
    let dragged = place(&game);
    assert!((dragged.x - 11.0).abs() < 0.02 && height_over_slope(dragged).abs() < 1e-12);
    frame_after(&mut game, 60);
    assert_eq!(place(&game), dragged);
}

#[test]
fn a_win_waits_for_the_camera_to_be_let_go_and_then_for_the_last_try() {
    let mut game = puzzle(LONG_BEAM);
    answer_search(&mut game);
    hold(&mut game, 0, Part::Facing, xy(10.0, 5.0));
    answer_search(&mut game);
    let frame = frame_after(&mut game, 300);
    assert!(frame.things.iter().all(|thing| thing.look != Look::Thief));
    assert_eq!(game.outcome(), None);

    send(&mut game, Command::Release);
    let mut frame = game.frame();
    assert!(find(&frame, Look::Thief).at.x < 5.0);
    while frame.effects.is_empty() {
        assert_eq!(game.outcome(), None);
        frame = frame_after(&mut game, 1);
    }
    assert_eq!(frame.effects[0].kind, EffectKind::Caught);
    assert_eq!(frame.cones[0].seen[0].target, find(&frame, Look::Thief).tag);

    send(&mut game, Command::Undo);
    frame_after(&mut game, 60);
    assert_eq!(setting(&game)[0].lens.facing, deg(90.0));
    assert_eq!(game.outcome(), Some(Outcome::Secured));
}

#[test]
fn a_slow_and_fussy_win_earns_only_the_first_medal() {
    let mut game = puzzle(&format!("{LONG_BEAM}mount = [[5, 0], [15, 0]]"));
    frame_after(&mut game, 61 * 60);
    drag(&mut game, 0, Part::Facing, xy(12.0, 5.0));
    drag(&mut game, 0, Part::Position, xy(12.0, 0.0));
    drag(&mut game, 0, Part::Facing, xy(12.0, 5.0));
    answer_search(&mut game);
    assert_eq!(game.medals(), [Medal::Secured]);
}

#[test]
fn a_camera_sees_nothing_until_it_is_bought_and_wins_nothing_over_budget() {
    let shut = LONG_BEAM.replace("facing = 30", "facing = 90");
    for (budget, purchase, outcome) in [
        (50, "for-sale", None),
        (49, "bought", None),
        (50, "bought", Some(Outcome::Secured)),
    ] {
        let mut game = puzzle(&format!(
            "budget = {budget}\n{shut}price = 50\npurchase = '{purchase}'"
        ));
        answer_search(&mut game);
        assert_eq!(game.outcome(), outcome, "{budget}, {purchase}");
    }
}

#[test]
fn a_level_allows_only_the_changes_that_it_offers() {
    let free = camera("at = [5, 0]");
    let priced =
        camera("at = [9, 0]\nmount = [[9, 0], [12, 0]]\nsweep = 40\nprice = 10\nrange_price = 5");
    let level = puzzle(&format!("budget = 40\n{free}{priced}")).level;
    let allows = |index: usize, change: fn(&mut Camera)| {
        let mut setting = level.cameras.clone();
        setting[1].pricing.purchase = Purchase::Bought;
        change(&mut setting[index]);
        level.allows(&setting)
    };
    assert!(allows(0, |camera| camera.lens.facing = deg(10.0)));
    assert!(allows(1, |camera| camera.at.x = 12.0));
    assert!(allows(1, |camera| camera.lens.phase = 0.3));
    assert!(allows(1, |camera| camera.lens.range = 6.0));

    assert!(!allows(0, |camera| camera.at.x = 6.0));
    assert!(!allows(0, |camera| camera.lens.range = 5.0));
    assert!(!allows(1, |camera| camera.at.x = 12.5));
    assert!(!allows(1, |camera| camera.lens.range = 6.2));
    assert!(!allows(1, |camera| camera.lens.range = 1.0));
    assert!(!allows(1, |camera| camera.lens.fov = deg(90.0)));
    assert!(!allows(1, |camera| camera.pricing.price = 0));
    assert!(!allows(1, |camera| camera.mount = None));
    assert!(!level.allows(&level.cameras[..1]));
}
