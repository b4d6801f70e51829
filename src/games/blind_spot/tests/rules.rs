//! Each piece, in a bare room.

use crate::frame::{ConeKind, Look, Opacity};
use crate::games::blind_spot::bodies::Role;
use crate::games::blind_spot::cameras::Power;
use crate::games::blind_spot::room::{Cause, Ending, Room};
use crate::games::blind_spot::show;
use crate::geometry::{DVec2, Shape, hits, xy};
use crate::input::{Button, Buttons, Input};
use crate::level::Source;
use crate::time::TICK_RATE;
use std::sync::Arc;

/// It looks down on (12, 8), which is a unit inside the end of its range.
const CAMERA: &str = "[[camera]]\nat = [12, 16]\nrange = 9\nfacing = 270\nfov = 40\n";
const TURRET: &str = "[[tank]]\nat = [2, 8]\nchassis = 'turret'\n";

/// The thief starts at (12, 8).
fn room(own_keys: &str, elements: &[&str]) -> Room {
    let text = format!(
        "format = 2\ngame = 'blind-spot'\nsize = [30, 16]\nstart = [12, 8]\nexit = [29, 1]\n\
         {own_keys}\n{}",
        elements.concat()
    );
    let source = Source::parse(text.as_bytes()).unwrap();
    assert_eq!(source.warnings, []);
    Room::new(Arc::new(source.level))
}

fn play(room: &mut Room, input: &Input, seconds: f64) {
    for _ in 0..(seconds * f64::from(TICK_RATE)).round() as u32 {
        room.step(input);
    }
}

fn stand(room: &mut Room, seconds: f64) {
    play(room, &Input::default(), seconds);
}

/// Is marked, and steps out of the light toward the bottom. The mark is left at about (12, 6.6).
fn bait(room: &mut Room) {
    stand(room, 0.35);
    play(room, &Input::steered(DVec2::NEG_Y), 1.4);
    stand(room, 2.5);
}

fn pressing(button: Button, pointer: Option<DVec2>) -> Input {
    Input {
        held: Buttons::default().with(button, true),
        pointer: pointer.map(Into::into),
        ..Input::default()
    }
}

fn count(room: &Room, wanted: Role) -> usize {
    room.world.count(|role| role == wanted)
}

fn cause_of_death(room: &Room) -> Option<Cause> {
    match room.ending? {
        Ending::Killed(death) => Some(death.cause),
        Ending::Escaped => None,
    }
}

#[test]
fn a_camera_marks_after_three_tenths_and_the_mark_stays_and_fades() {
    let mut room = room("", &[CAMERA]);
    stand(&mut room, 0.25);
    assert_eq!(room.cameras[0].mark, None);
    stand(&mut room, 0.1);
    assert!(room.is_dazzled());

    play(&mut room, &Input::steered(DVec2::NEG_Y), 1.5);
    let mark = room.cameras[0].mark.unwrap();
    assert!(!mark.is_live && mark.at.distance(xy(12.0, 6.6)) < 0.1);
    let frame = show::frame(&room);
    assert!(frame.things.iter().any(|thing| thing.look == Look::Mark));
    stand(&mut room, 2.3);
    assert_eq!(room.cameras[0].mark, None);
}

#[test]
fn a_tank_is_blind_until_a_camera_marks() {
    let mut unwatched = room("", &[TURRET]);
    stand(&mut unwatched, 5.0);
    assert_eq!(unwatched.ending, None);

    let mut watched = room("", &[TURRET, CAMERA]);
    stand(&mut watched, 0.85);
    assert_eq!(
        watched.world.count(|role| matches!(role, Role::Shell(_))),
        0
    );
    stand(&mut watched, 0.9);
    assert_eq!(cause_of_death(&watched), Some(Cause::Shell));
}

#[test]
fn a_shell_follows_a_thief_who_dodges_within_the_light() {
    let mut room = room("", &[TURRET, CAMERA]);
    stand(&mut room, 0.95);
    play(&mut room, &Input::steered(DVec2::Y), 1.0);
    assert_eq!(cause_of_death(&room), Some(Cause::Shell));
}

#[test]
fn a_shell_goes_on_past_its_mark_and_breaks_what_is_there() {
    let wall = "[[wall]]\nrect = [20, 2, 1, 8]\nmaterial = 'brick'\n";
    let mut room = room("", &[TURRET, CAMERA, wall]);
    bait(&mut room);
    assert_eq!((room.ending, count(&room, Role::CrackedWall)), (None, 0));
}

#[test]
fn a_tank_with_no_line_of_fire_drives_to_get_one() {
    let tank = "[[tank]]\nat = [3, 3]\n";
    let wall = "[[wall]]\nrect = [6, 0, 1, 9]\n";
    let mut room = room("", &[tank, CAMERA, wall]);
    stand(&mut room, 6.0);
    assert_eq!(cause_of_death(&room), Some(Cause::Shell));
    assert!(room.world.position(room.tanks[0].tag).unwrap().y > 8.0);
}

#[test]
fn a_wreck_stays_and_stops_sight_and_shells() {
    let between = "[[tank]]\nat = [7, 8]\nawake = 'on-alarm'\n";
    let mut room = room("", &[TURRET, between, CAMERA]);
    stand(&mut room, 8.0);
    assert_eq!((room.ending, count(&room, Role::Wreck)), (None, 1));
    assert!(room.stats.wasted_shells >= 2);
    let things = show::frame(&room).things;
    let wreck = things.iter().find(|thing| thing.look == Look::Wreck);
    assert_eq!(wreck.unwrap().opacity, Opacity::Opaque);
}

#[test]
fn a_shell_ricochets_once_off_steel() {
    let steel = "[[wall]]\nrect = [16, 0, 1, 16]\nmaterial = 'steel'\n";
    let low_turret = "[[tank]]\nat = [2, 6.6]\nchassis = 'turret'\n";
    let mut room = room("", &[low_turret, CAMERA, steel]);
    stand(&mut room, 0.35);
    play(&mut room, &Input::steered(DVec2::NEG_Y), 1.4);
    stand(&mut room, 5.0);
    assert_eq!((room.ending, room.tanks.len()), (None, 0));
}

fn crumbling_rocks(room: &Room) -> usize {
    let things = show::frame(room).things;
    let rocks = things.iter().filter(|thing| thing.look == Look::Rock);
    rocks.filter(|rock| rock.progress > 0.0).count()
}

#[test]
fn a_large_rock_splits_a_small_one_turns_to_dust_and_the_lane_sends_another() {
    for (radius, pieces) in [(1.5, 2), (0.9, 0)] {
        let rock = format!("[[rock]]\nradius = {radius}\nat = [20, 5.8]\n");
        let mut room = room("", &[TURRET, CAMERA, &rock]);
        stand(&mut room, 0.35);
        play(&mut room, &Input::steered(DVec2::NEG_Y), 1.4);
        stand(&mut room, 1.0);
        assert_eq!(count(&room, Role::Rock), pieces);
        assert_eq!(crumbling_rocks(&room), 0);
        stand(&mut room, 17.5);
        assert_eq!(crumbling_rocks(&room), pieces);
        stand(&mut room, 7.5);
        assert_eq!(count(&room, Role::Rock), 1);
    }
}

#[test]
fn a_rock_hides_the_thief() {
    let mut room = room(
        "",
        &[TURRET, CAMERA, "[[rock]]\nradius = 1\nat = [12, 11]\n"],
    );
    stand(&mut room, 3.0);
    assert!(!room.stats.was_marked);
}

#[test]
fn a_rock_shoves_the_thief_but_never_into_a_wall() {
    let wall = "[[wall]]\nrect = [15, 0, 0.2, 16]\n";
    for y in [8.0, 8.01, 8.6] {
        let rock = format!("[[rock]]\nradius = 1.5\npath = [[8, {y}], [22, {y}]]\nspeed = 3\n");
        let mut room = room("", &[wall, &rock]);
        let mut farthest = 0.0_f64;
        for _ in 0..4 * TICK_RATE {
            room.step(&Input::default());
            farthest = farthest.max(room.thief_at().x);
        }
        assert!((12.2..14.65).contains(&farthest), "{y}: {farthest}");
        assert_eq!(room.ending, None);
    }
}

#[test]
fn drums_set_each_other_off_and_a_lost_generator_cuts_its_circuit() {
    let rest = "[[drum]]\nat = [18, 6]\n[[drum]]\nat = [20.5, 6]\n[[generator]]\nat = [23, 7]\n\
                [[door]]\nrect = [27, 10, 0.5, 3]\n";
    let mut room = room("", &[TURRET, CAMERA, "circuit = 'green'\n", rest]);
    bait(&mut room);
    assert_eq!((room.ending, count(&room, Role::Drum)), (None, 0));
    assert_eq!(room.world.count(|role| matches!(role, Role::Door(_))), 0);
    assert_eq!(room.cameras[0].power, Power::Off);
}

const NEAR_CAMERA: &str = "[[camera]]\nat = [12, 13]\nrange = 12\nfacing = 90\nfov = 30\n";

#[test]
fn the_tether_slows_time_and_turns_tanks_on_each_other() {
    let other = "[[tank]]\nat = [20, 13]\nchassis = 'turret'\n";
    let mut room = room("charges = 1", &[NEAR_CAMERA, TURRET, other]);
    play(
        &mut room,
        &pressing(Button::Click, Some(xy(12.5, 13.0))),
        0.5,
    );
    play(
        &mut room,
        &pressing(Button::Click, Some(xy(16.0, 13.0))),
        0.5,
    );
    assert!((room.time() - 0.2).abs() < 1e-9);
    assert_eq!(show::frame(&room).cones[0].kind, ConeKind::Hacked);

    stand(&mut room, 3.5);
    assert_eq!((room.tanks.len(), room.charges_left()), (1, 0));
    stand(&mut room, 1.0);
    let cone = &show::frame(&room).cones[0];
    assert_eq!(cone.kind, ConeKind::Camera);
    assert!(hits(&cone.sector.into(), &Shape::dot(xy(18.0, 13.0))));
}

#[test]
fn the_tether_needs_a_charge_and_a_near_camera_in_plain_view() {
    let screen = "[[wall]]\nrect = [10, 10, 4, 0.5]\n";
    let cases: [(&str, &[&str], bool); 4] = [
        ("charges = 1", &[NEAR_CAMERA], true),
        ("charges = 0", &[NEAR_CAMERA], false),
        ("charges = 1", &[CAMERA], false),
        ("charges = 1", &[NEAR_CAMERA, screen], false),
    ];
    for (keys, elements, takes_hold) in cases {
        let mut room = room(keys, elements);
        room.step(&pressing(Button::Fire, None));
        assert_eq!(room.tether.is_some(), takes_hold, "{keys} {elements:?}");
    }
}

#[test]
fn keys_alone_turn_and_narrow_a_camera_and_it_cannot_be_held_for_ever() {
    let mut room = room("charges = 2", &[NEAR_CAMERA]);
    let mut keys = pressing(Button::Fire, None);
    keys.held = keys
        .held
        .with(Button::Left, true)
        .with(Button::Narrower, true);
    play(&mut room, &keys, 2.0);
    let cone = show::frame(&room).cones[0].sector;
    assert!((cone.facing().degrees() - 180.0).abs() < 1e-6);
    assert!(cone.fov().degrees() < 20.0 && cone.range() > 14.0);
    assert_eq!(room.thief_at(), xy(12.0, 8.0));

    play(&mut room, &pressing(Button::Fire, None), 7.0);
    assert!(room.tether.is_none());
    assert_eq!(room.charges_left(), 1);
}

#[test]
fn a_camera_that_follows_an_echo_ignores_the_thief() {
    let camera = "[[camera]]\nat = [18, 16]\nrange = 12\nfacing = 270\nfov = 50\n";
    let mut room = room("echoes = 1", &[camera]);
    room.step(&pressing(Button::AimRight, None));
    stand(&mut room, 1.0);
    play(&mut room, &Input::steered(xy(1.0, 0.2)), 3.0);
    assert!(room.thief_at().x > 22.0 && !room.stats.was_marked);
    assert!(room.cameras[0].mark.unwrap().is_live);
}

#[test]
fn a_new_echo_replaces_one_that_has_stopped_but_not_one_that_is_running() {
    let mut room = room("echoes = 3", &[]);
    for left in [2, 2, 1] {
        room.step(&pressing(Button::AimRight, None));
        stand(&mut room, 1.0);
        assert_eq!((room.echoes_left(), count(&room, Role::Echo)), (left, 1));
    }
}

#[test]
fn taking_the_core_wakes_what_waits_for_the_alarm() {
    let asleep = "awake = 'on-alarm'\n";
    let mut room = room("loot = [[13.5, 8]]", &[CAMERA, asleep, TURRET, asleep]);
    stand(&mut room, 3.0);
    assert!(!room.stats.was_marked);
    play(&mut room, &Input::steered(DVec2::X), 0.2);
    stand(&mut room, 3.0);
    assert_eq!(cause_of_death(&room), Some(Cause::Shell));
}

#[test]
fn only_the_loss_of_its_generators_wrecks_a_great_tank() {
    let great = "[[tank]]\nat = [24, 12]\nchassis = 'great'\nfacing = 90\ncircuit = 'green'\n\
                 awake = 'on-alarm'\n[[generator]]\nat = [17, 6]\n";
    let mut room = room("", &[TURRET, CAMERA, great]);
    assert_eq!(room.world.count(|role| role == Role::Camera), 4);
    bait(&mut room);
    assert_eq!(count(&room, Role::Wreck), 1);
    assert_eq!(room.world.count(|role| role == Role::Camera), 1);
}

#[test]
fn a_patrol_goes_to_and_fro_however_short_and_whatever_stands_in_it() {
    let short = "[[tank]]\nat = [4, 3]\npatrol = [5.2, 3]\n";
    let blocked = "[[tank]]\nat = [4, 13]\npatrol = [12, 13]\n\
                   [[tank]]\nat = [8, 13]\nchassis = 'turret'\n";
    for (tanks, far_end) in [(short, 4.85), (blocked, 11.6)] {
        let mut room = room("", &[tanks]);
        stand(&mut room, 15.0);
        let mut xs = Vec::new();
        for _ in 0..300 {
            stand(&mut room, 0.05);
            xs.push(room.world.position(room.tanks[0].tag).unwrap().x);
        }
        assert!(xs.iter().any(|x| *x > far_end) && xs.iter().any(|x| *x < 4.4));
    }
}

#[test]
fn a_tap_costs_nothing_and_a_hacked_camera_is_taken_again_for_nothing_but_no_longer() {
    let mut room = room("charges = 1", &[NEAR_CAMERA]);
    let before = show::frame(&room).cones;
    let in_its_cone = pressing(Button::Click, Some(xy(12.5, 15.5)));
    play(&mut room, &in_its_cone, 0.1);
    assert!(room.tether.is_some());
    stand(&mut room, 0.1);
    assert_eq!((room.charges_left(), show::frame(&room).cones), (1, before));

    play(&mut room, &in_its_cone, 0.5);
    stand(&mut room, 3.0);
    play(&mut room, &in_its_cone, 0.5);
    assert!(room.tether.is_some());
    stand(&mut room, 1.0);
    assert_eq!(room.cameras[0].power, Power::Hostile);
    room.step(&in_its_cone);
    assert!(room.tether.is_none());
}

#[test]
fn tapping_does_not_keep_a_camera_from_marking() {
    let overhead = "[[camera]]\nat = [12, 13]\nrange = 9\nfacing = 270\nfov = 40\n";
    let mut room = room("charges = 1", &[overhead]);
    for _ in 0..10 {
        room.step(&pressing(Button::Fire, None));
        stand(&mut room, 0.1);
    }
    assert!(room.stats.was_marked);
}
