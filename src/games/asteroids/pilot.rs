//! The demo pilot: shoot whatever will arrive first, and keep the radar on any phantom.

use super::*;
use crate::games::{closest_approach, lead};

pub(super) fn fly(game: &Asteroids) -> Input {
    let Some(ship) = game.ship() else {
        return Input::default();
    };
    let relative = |entity: &Entity<Role>| {
        (
            game.offset(ship.at, entity.position()),
            entity.body.velocity - ship.body.velocity,
        )
    };
    let radius = |entity: &Entity<Role>| entity.hull.bounds().max().x;
    let on_course = |entity: &Entity<Role>, within: f64| {
        let (offset, velocity) = relative(entity);
        let (time, miss) = closest_approach(offset, velocity);
        (time > 0.0 && time < within && miss.length() < radius(entity) + 1.3).then_some(miss)
    };
    let urgency = |entity: &Entity<Role>| {
        let offset = relative(entity).0;
        let turn = ship.heading.turn_to(Angle::of(offset)).degrees().abs() / 22.0;
        let bonus = match entity.role {
            _ if on_course(entity, 2.0).is_some() => 14.0,
            Role::Foe { .. } => 9.0,
            Role::Station => -4.0,
            _ => 0.0,
        };
        offset.length() - radius(entity) + turn - bonus
    };
    let targets = game.world.all().filter(|entity| {
        matches!(
            entity.role,
            Role::Rock(_) | Role::Foe { .. } | Role::Station
        )
    });
    let target = targets.min_by(|a, b| urgency(a).total_cmp(&urgency(b)));
    let unbreakable = |entity: &&Entity<Role>| {
        matches!(
            entity.role,
            Role::Planet
                | Role::Station
                | Role::Sentry
                | Role::Shot {
                    side: Side::Enemy,
                    ..
                }
        )
    };
    let escape = game.world.all().filter(unbreakable).find_map(|entity| {
        let (offset, velocity) = relative(entity);
        if entity.role == Role::Planet && offset.length() < 8.5 {
            return Some(-offset);
        }
        on_course(entity, 1.1).map(|miss| (-miss).normalize_or(velocity.perp()))
    });
    let pod = game
        .world
        .all()
        .find(|entity| entity.role == Role::Pod)
        .map(relative)
        .filter(|_| target.is_none_or(|target| urgency(target) > 3.0));
    let aim = target.map(|target| {
        lead(
            relative(target).0,
            target.body.velocity - ship.body.velocity * 0.5,
            SHOT_SPEED,
        )
    });
    let travel = escape.or(pod.map(|(offset, velocity)| offset + velocity * 0.8));

    let off = |way: DVec2| ship.heading.turn_to(Angle::of(way)).degrees();
    let turn = travel.or(aim).map_or(0.0, off);
    let speed = ship.body.velocity.length();
    let thrust = match travel {
        Some(_) => turn.abs() < 50.0 && speed < 7.0,
        None => aim.is_some_and(|aim| aim.length() > 12.0) && turn.abs() < 15.0 && speed < 4.5,
    };
    let phantom = game
        .world
        .all()
        .find(|entity| {
            matches!(
                entity.role,
                Role::Foe {
                    kind: Foe::Phantom,
                    ..
                }
            )
        })
        .map(|phantom| relative(phantom).0);
    let radar_turn = game
        .radar
        .0
        .turn_to(deg(phantom.map_or(0.0, off)))
        .degrees();
    let wanted_range = phantom.map_or(12.5, |offset| offset.length() + 2.5);
    let buttons = [
        (Button::Left, turn > TURN / 2.0),
        (Button::Right, turn < -TURN / 2.0),
        (Button::Up, thrust),
        (Button::Down, !thrust && speed > 5.0),
        (
            Button::Fire,
            aim.is_some_and(|aim| off(aim).abs() < 9.0 && aim.length() < 20.0),
        ),
        (Button::AimLeft, radar_turn > 6.0),
        (Button::AimRight, radar_turn < -6.0),
        (
            Button::Narrower,
            radar_range(game.radar.1) < wanted_range - 1.0,
        ),
        (
            Button::Wider,
            radar_range(game.radar.1) > wanted_range + 1.0,
        ),
    ];
    Input {
        held: buttons
            .into_iter()
            .fold(Buttons::default(), |held, (button, down)| {
                held.with(button, down)
            }),
        ..Input::default()
    }
}
