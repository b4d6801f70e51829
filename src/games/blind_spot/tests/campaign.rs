//! What makes a room a good one. Rooms are read as the tests run, so tuning one needs no build.

use crate::games::blind_spot::bodies::{Role, SOLID, TANKS};
use crate::games::blind_spot::pilot::Sloppiness;
use crate::games::blind_spot::scene::BlindSpot;
use crate::input::Input;
use crate::level::{Chassis, Level, Source};
use crate::navigation::{NavPath, Traveller};
use crate::scene::{Medal, Outcome, Scene};
use crate::time::TICK_RATE;
use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

const LONGEST_RUN: u32 = 120 * TICK_RATE;

fn rooms() -> Vec<Level> {
    let files = Path::new("assets/blind-spot").read_dir().unwrap();
    let mut rooms = Vec::new();
    for file in files {
        let source = Source::load(&file.unwrap().path()).unwrap();
        assert_eq!(source.warnings, [], "{}", source.level.name);
        rooms.push(source.level);
    }
    assert!(!rooms.is_empty());
    rooms.sort_by(|a, b| a.name.cmp(&b.name));
    rooms
}

fn start(level: &Level) -> BlindSpot {
    BlindSpot::new(Arc::new(level.clone()))
}

fn has_won(game: &BlindSpot) -> bool {
    matches!(game.outcome(), Some(Outcome::Escaped { .. }))
}

/// Plays to the end, and returns a line for each change in what matters.
fn fly(game: &mut BlindSpot) -> String {
    let mut log = String::new();
    let mut last_state = String::new();
    for _ in 0..LONGEST_RUN {
        let input = game.pilot();
        game.step(&input);
        let room = &game.room;
        let state = format!(
            "seen {}, marked {}, shells {}, tanks {}, breakables {}, cores {}",
            room.cameras
                .iter()
                .any(|camera| camera.lock.is_some_and(|lock| lock.target == room.thief)),
            room.is_dazzled(),
            room.world.count(|role| matches!(role, Role::Shell(_))),
            room.tanks.len(),
            room.world.count(is_breakable),
            room.cores_left()
        );
        if state != last_state {
            writeln!(
                log,
                "{:6.2} s at {:.1}: {state}",
                room.time(),
                room.thief_at()
            )
            .unwrap();
            last_state = state;
        }
        if game.outcome().is_some() {
            break;
        }
    }
    let room = &game.room;
    writeln!(
        log,
        "{:6.2} s at {:.1}: {:?}",
        room.time(),
        room.thief_at(),
        room.ending
    )
    .unwrap();
    log
}

fn is_breakable(role: Role) -> bool {
    matches!(
        role,
        Role::CrackedWall | Role::Drum | Role::Generator(_) | Role::Rock
    )
}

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
