//! Ways to play a whole arena, lazy and otherwise, and what comes of them.

use crate::games::tanks::bodies::{Role, SOLID, is_ambush};
use crate::games::tanks::flight::is_clear;
use crate::games::tanks::game::{Phase, Tanks};
use crate::geometry::{Angle, DVec2, deg, xy};
use crate::input::{Button, Input};
use crate::level::{Level, Material, Source};
use crate::navigation::{NavPath, Traveller};
use crate::scene::Scene;
use crate::time::TICK_RATE;
use crate::world::EntityRef;
use std::collections::VecDeque;
use std::path::Path;

const LONGEST_RUN: u32 = 240 * TICK_RATE;
/// A person's quarter of a second.
const REACTION_TICKS: usize = 15;
/// How far a person's pointer is from its mark, in world units.
const AIM_WOBBLE: f64 = 0.5;

/// Read from their files, since the catalogue lies below the games.
pub fn built_in_arenas() -> Vec<Level> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/tanks");
    let files = folder.read_dir().unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    assert_eq!(paths.len(), 6);
    let levels = paths.iter().map(|path| Source::load(path).unwrap().level);
    levels.collect()
}

/// All but the pilots aim at the nearest enemy and, unless it says otherwise, hold fire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    Pilot,
    /// The pilot, with late dodges and an unsteady aim.
    SlowPilot,
    /// It stands where it starts.
    Turret,
    InCorner,
    InBush,
    /// It sits in a bush, and fires only for an ambush.
    Lurker,
    /// It sits beside the place where the last tank comes in.
    AtPost,
    /// It drives round a small circle.
    Circling,
    /// It drives round the edge of the arena, anticlockwise.
    Lapping,
    LappingClockwise,
    /// It drives at the nearest enemy.
    Charging,
}

pub struct Run {
    pub game: Tanks,
    /// Of the player's hull, at each tick.
    pub headings: Vec<Angle>,
    /// Of its turret.
    pub aims: Vec<Angle>,
    path: NavPath,
    steering: VecDeque<DVec2>,
}

impl Run {
    /// Plays until the arena is won or lost, or for four minutes.
    pub fn of(bot: Bot, arena: &Level, seed: u64) -> Self {
        let mut run = Self {
            game: Tanks::new([arena.clone()].into(), 0, seed),
            headings: Vec::new(),
            aims: Vec::new(),
            path: NavPath::default(),
            steering: vec![DVec2::ZERO; REACTION_TICKS].into(),
        };
        while run.game.phase == Phase::Fighting && run.game.world.tick < LONGEST_RUN {
            let input = match bot {
                Bot::Pilot => run.game.pilot(),
                Bot::SlowPilot => run.late_input(),
                _ => run.lazy_input(bot).unwrap_or_default(),
            };
            run.game.step(&input);
            if let Some(tank) = run.game.player_tank() {
                run.headings.push(tank.heading);
                run.aims.push(tank.aim);
            }
        }
        run
    }

    fn late_input(&mut self) -> Input {
        let mut input = self.game.pilot();
        // Only a dodge is a reaction: a person steers round walls with foresight.
        let is_dodging = self.game.pilot.is_dodging(self.game.world.tick);
        let late = self.steering.pop_front().unwrap();
        self.steering.push_back(input.steering());
        if is_dodging {
            input.stick = Some(late.into());
        }
        let wobble = deg(f64::from(self.game.world.tick) * 3.0).direction() * AIM_WOBBLE;
        input.pointer = input.pointer.map(|at| (at.at() + wobble).into());
        input
    }

    fn lazy_input(&mut self, bot: Bot) -> Option<Input> {
        let game = &self.game;
        let tank = game.player_tank()?;
        let traveller = Traveller::new(game.world.bodies(), tank, SOLID);
        let enemy = nearest_enemy(game, traveller.at);
        if game.world.tick.is_multiple_of(30)
            && let Some(goal) = goal_of(bot, game, enemy)
        {
            self.path = NavPath::find(&traveller, goal);
        }
        let steering = match self.path.next(&traveller) {
            _ if bot == Bot::Circling => deg(f64::from(game.world.tick) * 2.0).direction(),
            Some(next) => (next - traveller.at) * 8.0,
            None => DVec2::ZERO,
        };
        let mut input = Input::steered(steering);
        if let Some(enemy) = enemy {
            let at = enemy.position();
            let has_ambush = is_ambush(&enemy, Angle::of(at - traveller.at))
                && is_clear(&game.world, traveller.at, at);
            let fires = bot != Bot::Lurker || has_ambush;
            input.pointer = Some(at.into());
            input.held = input.held.with(Button::Click, fires);
        }
        Some(input)
    }
}

/// How often an angle, taken at each tick, swung one way and within a fifth of a second the other.
pub fn reversals(angles: &[Angle]) -> u32 {
    let mut reversals = 0;
    let mut last_swing = (0, 0.0);
    for (tick, pair) in angles.windows(2).enumerate() {
        let swing = pair[0].turn_to(pair[1]).degrees();
        if swing.abs() >= 3.0 {
            let (last_tick, last) = last_swing;
            reversals += u32::from(tick - last_tick <= 12 && swing * last < 0.0);
            last_swing = (tick, swing);
        }
    }
    reversals
}

fn nearest_enemy(game: &Tanks, from: DVec2) -> Option<EntityRef<'_, Role>> {
    let tanks = game.enemies.iter().filter_map(|it| game.world.get(it.tag));
    let distance = |tank: &EntityRef<Role>| tank.position().distance(from);
    tanks.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn goal_of(bot: Bot, game: &Tanks, enemy: Option<EntityRef<Role>>) -> Option<DVec2> {
    let arena = game.arena();
    match bot {
        Bot::InCorner => Some(xy(1.0, 1.0)),
        Bot::InBush | Bot::Lurker => {
            let bush = arena
                .walls
                .iter()
                .find(|it| it.material == Material::Bush)?;
            Some(bush.pieces()[0].bounds().center())
        }
        Bot::AtPost => Some(arena.tanks.last()?.at - xy(2.0, 0.0)),
        Bot::Lapping => along_edge(game, deg(40.0)),
        Bot::LappingClockwise => along_edge(game, deg(-40.0)),
        Bot::Charging => Some(enemy?.position()),
        Bot::Pilot | Bot::SlowPilot | Bot::Turret | Bot::Circling => None,
    }
}

/// A place near the edge, so far round the arena from the player.
fn along_edge(game: &Tanks, turn: Angle) -> Option<DVec2> {
    let area = game.world.floor.area;
    let outward = game.player_position()? - area.center();
    let ahead = Angle::of(outward / area.size()) + turn;
    Some(area.center() + ahead.direction() * area.size() * 0.45)
}
