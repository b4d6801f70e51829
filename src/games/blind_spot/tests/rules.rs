//! Cameras, tanks and what their shells break, in a bare room.

use super::bare_room::{
    CAMERA, TURRET, bait, cause_of_death, count, leave_mark, play, room, stand,
};
use crate::frame::{Look, Opacity};
use crate::games::blind_spot::bodies::Role;
use crate::games::blind_spot::cameras::Power;
use crate::games::blind_spot::room::Cause;
use crate::games::blind_spot::show;
use crate::geometry::{DVec2, xy};
use crate::input::Input;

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
    leave_mark(&mut room);
    stand(&mut room, 5.0);
    assert_eq!((room.ending, room.tanks.len()), (None, 0));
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

#[test]
fn taking_the_core_wakes_what_waits_for_the_alarm() {
    let asleep = "awake = 'on-alarm'\n";
    let mut room = room("loot = [[14.1, 8]]", &[CAMERA, asleep, TURRET, asleep]);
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
