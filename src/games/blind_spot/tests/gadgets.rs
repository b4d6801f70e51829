//! The tether and the echo, in a bare room.

use super::bare_room::{CAMERA, TURRET, count, play, pressing, room, stand};
use crate::frame::{ConeKind, Ink, Note};
use crate::games::blind_spot::bodies::Role;
use crate::games::blind_spot::cameras::Power;
use crate::games::blind_spot::show;
use crate::geometry::{Shape, hits, xy};
use crate::input::{Button, Input};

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

#[test]
fn a_narrowed_cone_springs_back_as_its_hack_ends() {
    let mut room = room("charges = 1", &[NEAR_CAMERA]);
    let before = show::frame(&room).cones[0].sector;
    let mut keys = pressing(Button::Fire, None);
    keys.held = keys.held.with(Button::Narrower, true);
    play(&mut room, &keys, 2.0);
    stand(&mut room, 3.9);
    assert!(show::frame(&room).cones[0].sector.fov().degrees() < 11.0);
    stand(&mut room, 0.2);
    assert_eq!(show::frame(&room).cones[0].sector, before);
}

#[test]
fn an_echo_stops_where_it_was_shown_that_it_would() {
    for walls in [
        "",
        "[[wall]]\nrect = [15, 2, 1, 12]\n",
        "[[wall]]\nline = [[13, 6], [19, 12]]\n",
        "[[wall]]\nline = [[13.5, 7.5], [15, 8.5]]\n",
        "[[wall]]\ncircle = [15, 7.4, 1]\n",
    ] {
        let mut room = room("echoes = 1", &[walls]);
        let notes = show::frame(&room).notes;
        let shown = notes.iter().find_map(|note| match note {
            Note::Filled(figure, Ink::Other) => Some(figure.bounds().center()),
            _ => None,
        });
        room.step(&pressing(Button::AimRight, None));
        stand(&mut room, 2.0);
        let stopped = room.world.position(room.echo.unwrap().tag).unwrap();
        assert!(
            stopped.distance(shown.unwrap()) < 0.2,
            "{walls} {stopped} {shown:?}"
        );
    }
}
