use super::game::Lockdown;
use crate::drag::Snap;
use crate::frame::{Frame, Look, Thing};
use crate::geometry::{DVec2, deg, xy};
use crate::input::{Command, Input};
use crate::level::Source;
use crate::route::{RouteAnswer, Verdict, Waypoint};
use crate::scene::Scene;
use std::sync::Arc;

const GUARD: &str = "[[guard]]\npath = [[4, 8], [16, 8]]\n";

fn puzzle(rest: &str) -> Lockdown {
    let head = "format = 2\ngame = 'lockdown'\nsize = [20, 10]\nstart = [1, 5]\nexit = [19, 5]";
    let source = Source::parse(format!("{head}\n{rest}").as_bytes()).unwrap();
    Lockdown::new(Arc::new(source.level))
}

fn camera(rest: &str) -> String {
    format!("[[camera]]\nrange = 4\nfacing = 90\nfov = 30\n{rest}\n")
}

fn frame_after(game: &mut Lockdown, ticks: u32) -> Frame {
    for _ in 0..ticks {
        game.step(&Input::default());
    }
    game.frame()
}

fn find(frame: &Frame, look: Look) -> &Thing {
    frame
        .things
        .iter()
        .find(|thing| thing.look == look)
        .unwrap()
}

#[test]
fn guards_are_shown_on_their_patrols() {
    let frame = frame_after(&mut puzzle(GUARD), 120);
    let guard = find(&frame, Look::Guard);
    assert!(guard.at.distance(xy(8.0, 8.0)) < 1e-9);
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
