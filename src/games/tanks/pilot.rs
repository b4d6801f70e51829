//! The demo pilot: dodge, shoot what can be hit, and otherwise close in.

use super::{Model, Role, SHELL_RADIUS, STEEL, Tanks};
use crate::games::{closest_approach, lead};
use crate::geometry::{Angle, DVec2, Shape};
use crate::input::{Button, Input};
use crate::navigation::NavPath;
use crate::world::Entity;

pub(super) fn fly(game: &Tanks, way: &mut NavPath) -> Input {
    let world = &game.world;
    let Some(me) = game.player.and_then(|tag| world.get(tag)) else {
        return Input::default();
    };
    let nearest = |wanted: &dyn Fn(&Entity<Role>) -> bool| {
        world
            .all()
            .filter(|entity| wanted(entity))
            .min_by(|a, b| a.at.distance(me.at).total_cmp(&b.at.distance(me.at)))
    };
    let is_enemy =
        |entity: &Entity<Role>| matches!(entity.role, Role::Tank(model) if model != Model::Player);
    let shell = Shape::disc(me.at, SHELL_RADIUS * 1.5);
    let exposed = nearest(&|enemy| {
        is_enemy(enemy)
            && enemy.at.distance(me.at) < 13.0
            && !game.walls.stop(&shell, enemy.at - me.at)
    });
    let target = exposed.or_else(|| nearest(&is_enemy));
    let prize = nearest(&|entity| {
        matches!(entity.role, Role::Pickup(..)) && entity.at.distance(me.at) < 12.0
    });

    if let Some(goal) = prize.or(target).filter(|_| world.tick.is_multiple_of(30)) {
        *way = NavPath::find(&game.walls, &me.hull, me.at, goal.at);
    }
    let onward = way
        .next(&game.walls, &me.hull, me.at)
        .map_or(DVec2::ZERO, |next| (next - me.at) * 8.0);
    let circling = exposed
        .filter(|enemy| prize.is_none() && enemy.at.distance(me.at) < 9.0)
        .map(|enemy| {
            let toward = (enemy.at - me.at).normalize_or_zero();
            let side = if (world.tick / 70).is_multiple_of(2) {
                1.0
            } else {
                -1.0
            };
            toward.perp() * side * 0.7 + toward * (enemy.at.distance(me.at) - 7.0) * 0.3
        });
    let dodge = world
        .all()
        .filter(|shell| matches!(shell.role, Role::Shell { by, .. } if by != Model::Player))
        .find_map(|shell| {
            let (time, miss) = closest_approach(shell.at - me.at, shell.body.velocity);
            let aside = (-miss).normalize_or(shell.body.velocity.perp().normalize_or_zero());
            let walled = game.walls.stop(&me.body.shape, aside * 0.8);
            (time > 0.0 && time < 0.7 && miss.length() < 1.35).then_some(if walled {
                -aside
            } else {
                aside
            })
        });

    let mut input = Input {
        stick: Some(dodge.or(circling).unwrap_or(onward).into()),
        ..Input::default()
    };
    if let Some(enemy) = target {
        let aim = lead(
            enemy.at - me.at,
            enemy.body.velocity,
            Model::Player.spec().shell_speed,
        );
        let steel_between = || {
            world.all().any(|wall| {
                wall.body.layers().meets(STEEL)
                    && crate::geometry::hits(&wall.body.shape, &Shape::line(me.at, enemy.at))
            })
        };
        let worth_it = exposed.is_some() || (aim.length() < 9.0 && !steel_between());
        input.pointer = Some((me.at + aim).into());
        input.held = input.held.with(
            Button::Fire,
            worth_it && me.aim.turn_to(Angle::of(aim)).degrees().abs() < 6.0,
        );
    }
    input
}
