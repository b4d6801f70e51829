use super::bodies::{Role, SOLID, fire};
use super::game::Tanks;
use super::model::Model;
use crate::collision::Tag;
use crate::frame::{EffectKind, Look, Mood};
use crate::geometry::{DVec2, deg, xy};
use crate::input::{Button, Buttons, Input};
use crate::level::{Level, Source, Tank, TankModel};
use crate::navigation::{NavPath, Traveller};
use crate::scene::{Outcome, Scene};
use crate::time::TICK_RATE;
use std::path::Path;
use std::sync::Arc;

const SCOUT: Model = Model::Enemy(TankModel::Scout);

fn arena(rest: &str) -> Tanks {
    let text = format!("format = 2\ngame = 'tanks'\nsize = [38, 14]\nstart = [5, 5]\n{rest}");
    let level = Source::parse(text.as_bytes()).unwrap().level;
    Tanks::new([level].into(), 0, 1)
}

/// Read from their files, since the catalogue lies below the games.
fn built_in_arenas() -> Arc<[Level]> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/tanks");
    let files = folder.read_dir().unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    assert!(paths.len() >= 6);
    paths
        .iter()
        .map(|path| Source::load(path).unwrap().level)
        .collect()
}

/// The player at (5, 5) facing +x, with no shield, and an enemy at (12, 5) that faces back.
fn duel(model: &str, walls: &str) -> (Tanks, Tag) {
    let mut game = arena(&format!(
        "tank = [{{ at = [12, 5], model = '{model}' }}]\n{walls}"
    ));
    game.player.shielded_until = 0;
    let enemy = game.enemies[0].tag;
    game.world.get_mut(enemy).unwrap().look_toward(deg(180.0));
    (game, enemy)
}

fn screen_of(material: &str) -> String {
    format!("wall = [{{ rect = [8.5, 2.5, 1, 5], material = '{material}' }}]")
}

fn play(game: &mut Tanks, button: Option<Button>, ticks: u32) {
    let mut input = Input::default();
    if let Some(button) = button {
        input.held = Buttons::default().with(button, true);
    }
    for _ in 0..ticks {
        game.step(&input);
    }
}

fn remove_player(game: &mut Tanks) {
    game.world.remove(game.player.tank.take().unwrap());
    game.player.respawn_at = u32::MAX;
}

fn shell_velocities(game: &Tanks) -> Vec<DVec2> {
    let actors = game.world.actors();
    let shells = actors.filter(|actor| matches!(actor.role, Role::Shell { .. }));
    shells.map(|shell| shell.velocity()).collect()
}

fn health_of_bricks(game: &Tanks) -> Vec<f64> {
    let things = game.frame().things.into_iter();
    let bricks = things.filter(|thing| thing.look == Look::Brick);
    bricks.map(|brick| brick.health).collect()
}

#[test]
fn one_brick_of_a_wall_crumbles_at_the_second_shell() {
    let mut game = arena(&screen_of("brick"));
    play(&mut game, Some(Button::Fire), 20);
    assert_eq!(health_of_bricks(&game), [1.0, 1.0, 0.5, 1.0, 1.0]);
    play(&mut game, Some(Button::Fire), 25);
    assert_eq!(health_of_bricks(&game), [1.0; 4]);
}

#[test]
fn a_vast_wall_is_cut_into_a_bounded_number_of_bricks() {
    let game = arena("wall = [{ rect = [10, 0, 1e6, 1e6], material = 'brick' }]");
    assert!((10_000..=40_001).contains(&health_of_bricks(&game).len()));
}

#[test]
fn a_shell_ricochets_off_steel() {
    let mut game = arena(&screen_of("steel"));
    play(&mut game, Some(Button::Fire), 15);
    let velocities = shell_velocities(&game);
    assert_eq!(velocities.len(), 1);
    assert!(velocities[0].distance(xy(-17.0, 0.0)) < 1e-9);
}

#[test]
fn a_bush_blocks_sight_but_not_shells() {
    let (mut open, _) = duel("heavy", "");
    open.step(&Input::still(Vec::new()));
    assert_eq!(open.world.sightings().len(), 1);
    let (mut game, enemy) = duel("heavy", &screen_of("bush"));
    game.step(&Input::still(Vec::new()));
    assert!(game.world.sightings().is_empty());
    play(&mut game, Some(Button::Fire), 24);
    assert!(game.world.get(enemy).unwrap().health < 1.0);
}

#[test]
fn an_enemy_hunts_where_it_last_saw_the_player() {
    let (mut game, enemy) = duel("scout", "");
    play(&mut game, None, 3);
    remove_player(&mut game);
    play(&mut game, None, 150);
    let hunter = game.world.get(enemy).unwrap();
    assert!(hunter.position().distance(xy(5.0, 5.0)) < 0.5);
    assert_eq!(hunter.appearance.mood, Mood::Curious);
}

#[test]
fn shells_meet_shells_and_hulls_block_hulls() {
    let (mut game, enemy) = duel("scout", "");
    game.enemies.clear();
    fire(&mut game.world, enemy, SCOUT);
    play(&mut game, Some(Button::Fire), 20);
    assert_eq!(shell_velocities(&game), []);
    assert!(game.world.actors().all(|tank| tank.health == 1.0));
    play(&mut game, Some(Button::Right), 120);
    assert!((game.player_position().unwrap().x - (12.0 - Tank::HULL)).abs() < 1e-4);
    assert_eq!(game.world.position(enemy), Some(xy(12.0, 5.0)));
}

#[test]
fn an_arena_of_its_own_is_won_by_beating_its_tanks_and_reserves() {
    let mut game = arena("reserves = ['scout']\ntank = [{ at = [30, 5], model = 'scout' }]");
    for _ in 0..60 * TICK_RATE {
        let input = game.pilot();
        game.step(&input);
    }
    let won = Outcome::Scored {
        points: 700,
        stage: 1,
        won: Some(true),
    };
    assert_eq!(game.outcome(), Some(won));
}

#[test]
fn every_post_can_be_driven_to_without_breaking_a_wall() {
    let arenas = built_in_arenas();
    for (index, level) in arenas.iter().enumerate() {
        let game = Tanks::new(arenas.clone(), index, 0);
        let tank = game.world.get(game.player.tank.unwrap()).unwrap();
        for post in &level.tanks {
            let mut traveller = Traveller::new(game.world.bodies(), tank, SOLID);
            let mut path = NavPath::find(&traveller, post.at);
            while let Some(next) = path.next(&traveller) {
                traveller.at = next;
            }
            assert!(
                traveller.at.distance(post.at) < 0.5,
                "{} in {}",
                post.at,
                level.name
            );
        }
    }
}

#[test]
fn enemies_do_not_jam() {
    let arenas = built_in_arenas();
    for (index, level) in arenas.iter().enumerate() {
        let mut game = Tanks::new(arenas.clone(), index, 3);
        remove_player(&mut game);
        for _ in 0..60 * TICK_RATE {
            game.step(&Input::default());
            let longest = game.enemies.iter().map(|enemy| enemy.ticks_stuck).max();
            assert!(longest.unwrap() < 4 * TICK_RATE, "in {}", level.name);
        }
    }
}

#[test]
fn a_kill_leaves_a_wreck_that_stays_and_stops_nothing() {
    let (mut game, enemy) = duel("scout", "");
    let player = game.player.tank.unwrap();
    game.world.get_mut(enemy).unwrap().health = 0.1;
    fire(&mut game.world, player, Model::Player);
    let eastward = Input::steered(DVec2::X);
    for _ in 0..20 * TICK_RATE {
        game.step(&eastward);
    }
    let frame = game.frame();
    let effects = frame.effects.iter();
    let wrecks: Vec<_> = effects
        .filter(|effect| effect.kind == EffectKind::Wreck)
        .collect();
    assert_eq!(wrecks.len(), 1);
    assert!(game.world.position(player).unwrap().x > wrecks[0].at.x + 5.0);
}
