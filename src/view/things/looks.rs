//! The function that draws each look.

use super::{
    arena, cameras, deep_space, flat, foes, heist, items, outpost, people, rocks, ships, tanks,
};
use crate::frame::{Look, Thing};
use crate::view::moment::Moment;
use crate::view::pen::Pen;
use crate::view::theme;

pub fn draw(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    let now = moment.now;
    match thing.look {
        Look::Hitbox => {}

        Look::Wall | Look::Column => flat::wall(pen, thing),
        Look::Glass => flat::clear(pen, thing, theme::GLASS),
        Look::Crate | Look::Desk | Look::Bench => flat::opaque(pen, thing, theme::WOOD),
        Look::Shelf | Look::Case | Look::Barrel => flat::opaque(pen, thing, theme::WOOD),
        Look::Plant | Look::Bush => flat::opaque(pen, thing, theme::LEAF),
        Look::Brick => flat::opaque(pen, thing, theme::BRICK),
        Look::Steel | Look::Machine => flat::opaque(pen, thing, theme::STEEL),
        Look::Statue | Look::Cog => flat::opaque(pen, thing, theme::FAINT),
        Look::Figure => flat::clear(pen, thing, theme::CYAN),
        Look::OtherFigure => flat::clear(pen, thing, theme::VIOLET),
        Look::PropMark => flat::clear(pen, thing, theme::fade(theme::FAINT, 0.5)),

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
        Look::Hatch | Look::Coin | Look::LastSeen => heist::draw(pen, thing, moment),
        Look::Camera => cameras::camera(pen, thing, moment),

        Look::PlayerTank => tanks::player(pen, thing, moment),
        Look::ScoutTank => tanks::scout(pen, thing, moment),
        Look::GunnerTank => tanks::gunner(pen, thing, moment),
        Look::HeavyTank => tanks::heavy(pen, thing, moment),
        Look::MortarTank => tanks::mortar(pen, thing, moment),
        Look::Bomb => arena::bomb(pen, thing),
        Look::Landing => arena::landing(pen, thing),
        Look::LastFlash => arena::last_flash(pen, thing),
        Look::Arrival => arena::arrival(pen, thing),
        Look::Shot => tanks::shot(pen, theme::CYAN),
        Look::EnemyShot => tanks::shot(pen, theme::RED),

        Look::BlindTank => tanks::blind(pen, thing, moment),
        Look::Turret => tanks::turret(pen, thing, moment),
        Look::GreatTank => tanks::great(pen, thing, moment),
        Look::Wreck => outpost::wreck(pen, thing, now),
        Look::Door => outpost::door(pen, thing, now),
        Look::Generator => outpost::generator(pen, now),
        Look::Drum => outpost::drum(pen),
        Look::Mark | Look::Lock => outpost::mark(pen, thing),
        Look::Echo => people::echo(pen, thing, now),

        _ => draw_in_space(pen, thing, moment),
    }
}

fn draw_in_space(pen: &mut Pen, thing: &Thing, moment: &Moment) {
    let now = moment.now;
    match thing.look {
        Look::Ship => ships::ship(pen, thing, now),
        Look::Drone => ships::drone(pen, theme::CYAN, now),
        Look::EnemyDrone => ships::drone(pen, theme::ORANGE, now),
        Look::Station => ships::station(pen, now),
        Look::Raider => foes::raider(pen, thing, now),
        Look::Phantom => foes::phantom(pen, thing, now),
        Look::Mine => foes::mine(pen, thing, now),
        Look::Wraith => foes::wraith(pen, thing, now),
        Look::Warden => foes::warden(pen, thing, now),
        Look::Relay => foes::relay(pen, thing, now),
        Look::Planet => rocks::planet(pen),
        Look::Rock | Look::Ice | Look::Sandstone | Look::Geode | Look::Magma | Look::Chalk => {
            rocks::rock(pen, thing, moment);
        }
        Look::GasGiant => deep_space::gas_giant(pen),
        Look::BlackHole => deep_space::black_hole(pen, moment.backdrop_time()),
        Look::Hulk => deep_space::hulk(pen, thing, now),
        Look::Comet => deep_space::comet(pen, now),
        Look::Crystal => deep_space::crystal(pen, now),
        Look::JumpPoint => deep_space::jump_point(pen, thing),
        look => debug_assert!(false, "nothing draws {look:?}"),
    }
}
