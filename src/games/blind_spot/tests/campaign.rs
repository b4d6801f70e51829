//! What makes a room a good one.

use super::built_in::{fly, has_won, is_breakable, rooms, start};
use crate::games::blind_spot::advice::dead_end;
use crate::games::blind_spot::bodies::{Role, SOLID, TANKS};
use crate::games::blind_spot::scene::BlindSpot;
use crate::games::plan_pilot::Sloppiness;
use crate::input::Input;
use crate::level::{Chassis, Level, Rock};
use crate::navigation::{NavPath, Traveller};
use crate::scene::{Medal, Scene};
use crate::time::TICK_RATE;

/// Whether it wins by waiting so many seconds, and then running the shortest way.
fn dash_wins(level: &Level, delay: u32) -> bool {
    let mut game = start(level);
    let mut path = NavPath::default();
    for tick in 0..(delay + 45) * TICK_RATE {
        let room = &game.room;
        let thief = room.world.get(room.thief).unwrap();
        let traveller = Traveller::new(room.world.bodies(), thief, SOLID | TANKS);
        if tick.is_multiple_of(TICK_RATE / 2) {
            let core = room.world.actors().find(|actor| actor.role == Role::Core);
            path = NavPath::find(&traveller, core.map_or(level.exit, |core| core.position()));
        }
        let mut input = Input::default();
        if tick >= delay * TICK_RATE
            && let Some(next) = path.next(&traveller)
        {
            input = Input::steered((next - traveller.at).normalize_or_zero());
        }
        game.step(&input);
        if game.outcome().is_some() {
            break;
        }
    }
    has_won(&game)
}

#[test]
fn the_pilot_wins_every_room_within_par() {
    for level in rooms() {
        let mut game = start(&level);
        let log = fly(&mut game);
        println!("{}: {:?}\n{log}", level.name, game.medals());
        assert!(level.mission.par.is_some(), "{}", level.name);
        assert!(game.medals().contains(&Medal::WithinPar), "{}", level.name);
    }
}

#[test]
fn every_plan_still_wins_when_it_is_early_or_late_and_its_aim_is_off() {
    for level in rooms() {
        for (seconds, degrees) in [(-0.2, -5.0), (-0.2, 5.0), (0.2, -5.0), (0.2, 5.0)] {
            let sloppiness = Sloppiness { seconds, degrees };
            let mut game = start(&level).with_sloppy_pilot(sloppiness);
            let log = fly(&mut game);
            assert!(has_won(&game), "{} {sloppiness:?}\n{log}", level.name);
        }
    }
}

#[test]
fn running_the_shortest_way_loses_at_once_and_nearly_always() {
    let mut bare = rooms().remove(0);
    bare.cameras.clear();
    bare.tanks.clear();
    bare.doors.clear();
    bare.walls.clear();
    bare.rocks.clear();
    assert!(dash_wins(&bare, 0));
    for level in rooms() {
        let lucky: Vec<u32> = (0..12).filter(|delay| dash_wins(&level, *delay)).collect();
        let is_lazy = lucky.contains(&0) || lucky.len() > 3;
        assert!(!is_lazy, "{} is won after waiting {lucky:?} s", level.name);
    }
}

/// No shell breaks anything, and no tank can be lured.
fn without_baiting(level: &Level) -> BlindSpot {
    let mut game = start(level);
    let room = &mut game.room;
    for tank in &mut room.tanks {
        tank.chassis = Chassis::Turret;
    }
    let can_break = |role| is_breakable(role) || matches!(role, Role::Tank(_));
    for tag in room.world.tags_where(can_break) {
        room.world.get_mut(tag).unwrap().role = Role::Wreck;
    }
    game
}

#[test]
fn the_pilot_fails_when_a_rooms_idea_is_taken_from_it() {
    for level in rooms() {
        let plan = &level.mission.plan;
        let mut poorer = level.clone();
        let mut game = if plan.iter().any(|step| step.echo.is_some()) {
            poorer.mission.echoes = 0;
            start(&poorer)
        } else if plan.iter().any(|step| step.tether.is_some()) {
            poorer.mission.charges = 0;
            start(&poorer)
        } else if level.name.starts_with("1-") {
            poorer.rocks.clear();
            start(&poorer)
        } else {
            without_baiting(&level)
        };
        let log = fly(&mut game);
        assert!(!has_won(&game), "{}\n{log}", level.name);
    }
}

#[test]
fn the_pilot_is_never_told_that_it_is_stuck() {
    for level in rooms() {
        let mut game = start(&level);
        while game.outcome().is_none() {
            assert_eq!(dead_end(&game.room), None, "{}", level.name);
            assert!(game.room.time() < 120.0, "{}", level.name);
            let input = game.pilot();
            game.step(&input);
        }
    }
}

#[test]
fn a_missed_shadow_comes_again_in_under_seven_seconds() {
    for level in rooms() {
        for rock in &level.rocks {
            let Some(lap) = rock.lap_seconds() else {
                continue;
            };
            // Whether it is soon where this one starts, and going the same way.
            let follows = |other: &Rock| {
                (50..700).any(|hundredths| {
                    let later = f64::from(hundredths) / 100.0;
                    let gap = |time| {
                        other
                            .position_at(time + later)
                            .distance(rock.position_at(time))
                    };
                    gap(0.0) < 0.2 && gap(lap / 4.0) < 0.2
                })
            };
            assert!(level.rocks.iter().any(follows), "{} {rock:?}", level.name);
        }
    }
}
