use super::*;
use crate::geometry::Shape;
use crate::geometry::xy;
use crate::input::Buttons;

/// The first arena with nothing in it but the player, at (5, 5) and facing +x.
fn range() -> Tanks {
    let mut game = Tanks::new(1, 0);
    for tag in game.world.tags_where(|entity| entity.role != Role::Edge) {
        game.world.remove(tag);
    }
    (game.crews, game.reinforce_at) = (Vec::new(), u32::MAX);
    game.walls = Arc::new(game.world.obstacles(SOLID));
    game.deploy(Model::Player, xy(5.0, 5.0));
    game.shielded_until = 0;
    game
}

fn block(game: &mut Tanks, role: Role, look: Look, layer: Layers) -> Tag {
    game.world.spawn(Entity::new(
        role,
        look,
        layer,
        Rect::around(DVec2::ZERO, xy(1.0, 6.0)),
        xy(9.0, 5.0),
    ))
}

fn play(game: &mut Tanks, button: Option<Button>, ticks: u32) {
    let held = button.map_or(Buttons::default(), |button| {
        Buttons::default().with(button, true)
    });
    (0..ticks).for_each(|_| {
        game.step(&Input {
            held,
            ..Input::default()
        })
    });
}

fn shells(game: &Tanks) -> Vec<DVec2> {
    game.world
        .all()
        .filter(|entity| matches!(entity.role, Role::Shell { .. }))
        .map(|shell| shell.body.velocity)
        .collect()
}

#[test]
fn brick_crumbles_at_the_second_shell() {
    let mut game = range();
    let brick = block(&mut game, Role::Brick, Look::Brick, BRICK);
    play(&mut game, Some(Button::Fire), 20);
    assert_eq!(game.world.get(brick).map(|brick| brick.health), Some(0.5));
    play(&mut game, Some(Button::Fire), 25);
    assert!(game.world.get(brick).is_none());
}

#[test]
fn a_shell_ricochets_off_steel() {
    let mut game = range();
    block(&mut game, Role::Steel, Look::Steel, STEEL);
    play(&mut game, Some(Button::Fire), 15);
    assert!(matches!(shells(&game)[..], [velocity] if velocity.distance(xy(-17.0, 0.0)) < 1e-9));
}

#[test]
fn a_bush_blocks_sight_but_not_shells() {
    let mut game = range();
    block(&mut game, Role::Bush, Look::Bush, Layers::NONE);
    game.deploy(Model::Heavy, xy(12.0, 5.0));
    let enemy = game.crews[0].tag;
    game.world.get_mut(enemy).unwrap().look_toward(deg(180.0));
    game.step(&Input::still(Vec::new()));
    assert!(game.world.sightings().is_empty());
    play(&mut game, Some(Button::Fire), 24);
    assert!(
        game.world
            .get(enemy)
            .is_some_and(|enemy| enemy.health < 1.0)
    );
}

#[test]
fn an_enemy_hunts_where_it_last_saw_the_player() {
    let mut game = range();
    game.deploy(Model::Scout, xy(12.0, 5.0));
    let enemy = game.crews[0].tag;
    game.world.get_mut(enemy).unwrap().look_toward(deg(180.0));
    play(&mut game, None, 3);
    game.player.take().map(|tag| game.world.remove(tag));
    game.respawn_at = u32::MAX;
    play(&mut game, None, 150);
    let hunter = game.world.get(enemy).unwrap();
    assert!(hunter.at.distance(xy(5.0, 5.0)) < 0.5 && hunter.mood == Mood::Curious);
}

#[test]
fn shells_meet_shells_and_hulls_block_hulls() {
    let mut game = range();
    game.deploy(Model::Scout, xy(12.0, 5.0));
    let enemy = game.crews.remove(0).tag;
    game.world.get_mut(enemy).unwrap().aim = deg(180.0);
    game.fire(enemy, Model::Scout);
    play(&mut game, Some(Button::Fire), 20);
    assert!(shells(&game).is_empty() && game.world.all().all(|entity| entity.health == 1.0));
    play(&mut game, Some(Button::Right), 120);
    let places: Vec<f64> = game
        .world
        .all()
        .filter(|tank| matches!(tank.role, Role::Tank(_)))
        .map(|tank| tank.at.x)
        .collect();
    assert!((places[0] - (12.0 - HULL)).abs() < 1e-4 && places[1] == 12.0);
}

#[test]
fn every_start_can_be_driven_to_without_breaking_a_wall() {
    for arena in 0..ARENA_COUNT {
        let game = Tanks::new(0, arena);
        let hull = Shape::from(Rect::around(DVec2::ZERO, DVec2::splat(HULL)));
        for (_, goal) in game.starts() {
            let (mut at, mut way) = (
                game.home(),
                NavPath::find(&game.walls, &hull, game.home(), goal),
            );
            while let Some(next) = way.next(&game.walls, &hull, at) {
                at = next;
            }
            assert!(at.distance(goal) < 0.5, "{goal} in {}", arena_name(arena));
        }
    }
}

#[test]
fn enemies_do_not_jam() {
    for arena in 0..ARENA_COUNT {
        let mut game = Tanks::new(3, arena);
        game.player.take().map(|tag| game.world.remove(tag));
        game.respawn_at = u32::MAX;
        for _ in 0..3600 {
            game.step(&Input::default());
            assert!(
                game.crews.iter().all(|crew| crew.stuck < 4 * TICK_RATE),
                "in {}",
                arena_name(arena)
            );
        }
    }
}
