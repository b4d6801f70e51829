use super::{Blueprint, OPAQUE, World};
use crate::collision::{Layers, Response, Tag};
use crate::frame::{DrawLayer, Floor, Ground, Look, Mood, Opacity};
use crate::geometry::{DVec2, Shape, deg, xy};
use crate::input::Input;
use crate::lens::Lens;
use crate::scene::StateHasher;
use crate::time::TICK;

const SOLID: Layers = Layers::bit(0);
const TARGETS: Layers = Layers::bit(1);

fn room() -> World<u32> {
    World::new(Floor::new(xy(20.0, 10.0), Ground::Room), 1)
}

fn disc(look: Look, x: f64) -> Blueprint<u32> {
    Blueprint::new(0, look, DrawLayer::Bodies, Shape::disc(xy(x, 5.0), 1.0))
}

fn hash(world: &World<u32>) -> u32 {
    let mut hasher = StateHasher::default();
    hasher.add(world);
    hasher.finish()
}

#[test]
fn the_layer_and_not_the_look_blocks_sight_even_in_motion() {
    for (look, layers, opacity) in [
        (Look::Wall, SOLID, Opacity::Clear),
        (Look::Loot, OPAQUE, Opacity::Opaque),
    ] {
        let mut world = room();
        let lens = Lens::fixed(15.0, 0.0, 90.0);
        world.spawn(Blueprint::camera(0, xy(1.0, 5.0), lens, TARGETS));
        world.spawn(disc(look, 4.0).on(layers).moving(xy(0.0, 3.0)));
        world.spawn(disc(Look::Thief, 12.0).on(TARGETS));
        world.step(&Input::default());
        assert_eq!(world.frame().things[1].opacity, opacity);
        assert_eq!(world.sightings().is_empty(), opacity == Opacity::Opaque);
        for _ in 0..60 {
            world.step(&Input::default());
        }
        assert_eq!(world.sightings().len(), 1);
    }
}

#[test]
fn the_hash_follows_the_state_and_not_what_is_shown() {
    let mut world = room();
    let tag = world.spawn(disc(Look::Rock, 4.0));
    let before = hash(&world);
    let mut rock = world.get_mut(tag).unwrap();
    rock.appearance.look = Look::Planet;
    rock.appearance.mood = Mood::Alarmed;
    assert_eq!(hash(&world), before);
    world.get_mut(tag).unwrap().set_position(xy(4.0, 5.000_001));
    assert_ne!(hash(&world), before);
}

#[test]
fn a_hit_comes_from_both_sides_and_is_explained_when_asked() {
    let mut world = room();
    world.add_scenery(disc(Look::Rock, 10.0).on(SOLID));
    let shot = disc(Look::Shot, 7.0).moving(xy(120.0, 0.0));
    world.spawn(shot.with(Response::Stop, SOLID));
    let hits = world.step(&Input::default());
    let sides: Vec<_> = hits.iter().map(|hit| (hit.tag, hit.normal)).collect();
    assert_eq!(sides, [(Tag(0), DVec2::NEG_X), (Tag(1), DVec2::X)]);
    assert!(world.is_eventful());
    let words = world.frame().hits[0].explain();
    assert!(words.starts_with("rock and shot: "), "{words}");
    assert!(
        words.ends_with("at (9, 5) after 1 of the 2 moved"),
        "{words}"
    );
}

#[test]
fn children_go_with_their_parent() {
    let mut world = room();
    let parent = world.spawn(disc(Look::Planet, 4.0));
    let child = world.spawn(disc(Look::Station, 0.0).attached_to(parent, xy(2.0, 0.0)));
    let grandchild = world.spawn(disc(Look::Drone, 0.0).attached_to(child, xy(0.0, 1.0)));
    assert_eq!(world.position(grandchild), Some(xy(6.0, 6.0)));
    assert_eq!(world.remove(parent), Some(xy(4.0, 5.0)));
    assert!(world.bodies().is_empty());
}

#[test]
fn a_grandchild_strikes_at_the_speed_that_it_really_moves() {
    let mut world = room();
    let planet = world.spawn(disc(Look::Planet, 8.0).moving(xy(1.0, 0.0)));
    let station = world.spawn(disc(Look::Station, 0.0).attached_to(planet, xy(3.0, 0.0)));
    let drone = world.spawn(disc(Look::Drone, 0.0).attached_to(station, xy(2.0, 0.0)));
    let before = world.position(drone).unwrap();
    world.get_mut(planet).unwrap().heading = deg(2.0);
    world.get_mut(station).unwrap().heading = deg(5.0);
    world.step(&Input::default());
    let drone = world.get(drone).unwrap();
    assert!((drone.velocity() * TICK).distance(drone.position() - before) < 1e-12);
}
