//! The function that draws each look.

use super::pen::Pen;
use super::{cameras, items, people, scenery, space, tanks};
use crate::frame::{Frame, Look, Thing};
use crate::view::theme;

/// `now` is in ticks.
pub fn draw(pen: &mut Pen, frame: &Frame, thing: &Thing, now: f64) {
    match thing.look {
        Look::Hitbox => {}

        Look::Wall => scenery::wall(pen, thing),
        Look::Glass => scenery::glass(pen, thing),
        Look::Crate => scenery::wooden_crate(pen, thing),
        Look::Plant | Look::Bush => scenery::plant(pen, thing),
        Look::Brick => scenery::brick(pen, thing),
        Look::Steel => scenery::steel(pen, thing),
        Look::Figure => scenery::figure(pen, thing),
        Look::OtherFigure => scenery::other_figure(pen, thing),

        Look::Start => items::start(pen),
        Look::Exit => items::exit(pen, thing, now),
        Look::Loot => items::loot(pen, thing, now),
        Look::Repair => items::repair(pen, thing, now),
        Look::RapidFire => items::rapid_fire(pen, thing, now),
        Look::ExtraLife => items::extra_life(pen, thing, now),
        Look::DronePod => items::drone_pod(pen, thing, now),

        Look::Thief => people::thief(pen, thing, now),
        Look::Ghost => people::ghost(pen, thing, now),
        Look::Guard => people::guard(pen, thing, now),
        Look::Camera => cameras::camera(pen, frame, thing),

        Look::PlayerTank => tanks::player(pen, thing, now),
        Look::ScoutTank => tanks::scout(pen, thing, now),
        Look::GunnerTank => tanks::gunner(pen, thing, now),
        Look::HeavyTank => tanks::heavy(pen, thing, now),
        Look::Shot => tanks::shot(pen, theme::CYAN),
        Look::EnemyShot => tanks::shot(pen, theme::RED),

        Look::Ship => space::ship(pen, thing, now),
        Look::Raider => space::raider(pen),
        Look::Phantom => space::phantom(pen, thing, now),
        Look::Drone => space::drone(pen, theme::CYAN),
        Look::EnemyDrone => space::drone(pen, theme::ORANGE),
        Look::Station => space::station(pen),
        Look::Planet => space::planet(pen),
        Look::Rock => space::rock(pen, thing),
    }
}
