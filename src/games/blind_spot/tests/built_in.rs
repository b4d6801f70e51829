//! The built-in rooms, and ways to play them. They are read as the tests run, so tuning one needs
//! no build.

use crate::games::blind_spot::bodies::Role;
use crate::games::blind_spot::scene::BlindSpot;
use crate::geometry::{deg, xy};
use crate::level::{Level, PlanStep, Source};
use crate::scene::{Outcome, Scene};
use crate::time::TICK_RATE;
use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

const FOLDER: &str = "assets/blind-spot";
const LONGEST_RUN: u32 = 70 * TICK_RATE;

pub fn rooms() -> Vec<Level> {
    let files = Path::new(FOLDER).read_dir().unwrap();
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

/// A room whose pilot plays the first `kept` steps of its plan, and then others.
pub fn replanned(name: &str, kept: usize, steps: &[PlanStep]) -> Level {
    let file = Path::new(FOLDER).join(name).with_extension("toml");
    let mut level = Source::load(&file).unwrap().level;
    level.mission.plan.truncate(kept);
    level.mission.plan.extend(steps);
    level
}

pub fn go(x: f64, y: f64) -> PlanStep {
    PlanStep {
        go: Some(xy(x, y)),
        ..PlanStep::default()
    }
}

pub fn wait(seconds: f64) -> PlanStep {
    PlanStep {
        wait: Some(seconds),
        ..PlanStep::default()
    }
}

pub fn tether(camera: u32, facing: f64) -> PlanStep {
    PlanStep {
        tether: Some(camera),
        facing: Some(deg(facing)),
        ..PlanStep::default()
    }
}

pub fn echo(heading: f64) -> PlanStep {
    PlanStep {
        echo: Some(deg(heading)),
        ..PlanStep::default()
    }
}

pub fn start(level: &Level) -> BlindSpot {
    BlindSpot::new(Arc::new(level.clone()))
}

pub fn has_won(game: &BlindSpot) -> bool {
    matches!(game.outcome(), Some(Outcome::Escaped { .. }))
}

/// Plays to the end, and returns a line for each change in what matters.
pub fn fly(game: &mut BlindSpot) -> String {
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
        "{:6.2} s at {:.1}: {:?}, {:?}",
        room.time(),
        room.thief_at(),
        room.ending,
        room.stats
    )
    .unwrap();
    log
}

pub fn is_breakable(role: Role) -> bool {
    matches!(
        role,
        Role::CrackedWall | Role::Drum | Role::Generator(_) | Role::Rock
    )
}
