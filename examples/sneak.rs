//! A game in a terminal: get the `@` to the `$` and stay out of the light. A crate slides to and
//! fro, and its shadow is the only way across. Run it with `cargo run --example sneak`.

use conewatch::collision::{Body, BodySet, Layers, Response, Tag};
use conewatch::geometry::{Angle, Circle, DVec2, Point, Rect, Sector, ShapeError};

const WALLS: Layers = Layers::bit(0);
const THIEF: Layers = Layers::bit(1);
const LOOT: Layers = Layers::bit(2);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut bodies = BodySet::new();
    for [x, y, width, height] in [[0, 0, 32, 1], [0, 9, 32, 1], [0, 0, 1, 9], [31, 0, 1, 9]] {
        let wall = Rect::new(at(x, y), at(width, height))?;
        bodies.insert(Body::new(wall).on(WALLS).tagged(Tag('#'.into())));
    }
    let cover = Body::new(Rect::new(at(2, 4), at(4, 1))?).tagged(Tag('='.into()));
    let cover = cover.on(WALLS).with(Response::Bounce, WALLS);
    bodies.insert(cover.moving(at(1, 0) * 0.7));
    let loot = Body::new(Circle::new(at(28, 2) + 0.5, 0.4)?).tagged(Tag('$'.into()));
    bodies.insert(loot.on(LOOT).with(Response::Sense, THIEF));
    let thief = Body::new(Circle::new(at(2, 2) + 0.5, 0.4)?).tagged(Tag('@'.into()));
    let thief = bodies.insert(thief.on(THIEF).with(Response::Slide, WALLS));
    let down = Angle::from_degrees(270.0);
    let camera = Sector::new(at(16, 9), 12.0, down, Angle::from_degrees(90.0))?;

    draw(&bodies, &camera)?;
    for line in std::io::stdin().lines() {
        for key in line?.chars() {
            bodies.set_velocity(thief, velocity_for(key))?;
            bodies.step(1.0);
            if !bodies.seen(&camera, WALLS, THIEF).is_empty() {
                println!("Seen!");
                return Ok(());
            } else if !bodies.overlaps().is_empty() {
                println!("You got the loot.");
                return Ok(());
            }
        }
        draw(&bodies, &camera)?;
    }
    Ok(())
}

fn at(x: i32, y: i32) -> DVec2 {
    DVec2::new(x.into(), y.into())
}

fn velocity_for(key: char) -> DVec2 {
    match key {
        'w' => at(0, 1),
        'a' => at(-1, 0),
        's' => at(0, -1),
        'd' => at(1, 0),
        _ => at(0, 0),
    }
}

/// Each body's tag is its letter.
fn draw(bodies: &BodySet, camera: &Sector) -> Result<(), ShapeError> {
    let lit = bodies.lit(camera, WALLS);
    for y in (0..10).rev() {
        for x in 0..32 {
            let cell = Point::new(at(x, y) + 0.5)?.into();
            let here = bodies.overlapping(&cell, Layers::ALL);
            let tag = here.first().and_then(|body| bodies.get(*body)?.tag());
            let floor = if lit.sees(&cell).is_some() { ':' } else { ' ' };
            print!("{}", tag.map_or(floor, |tag| char::from(tag.0 as u8)));
        }
        println!();
    }
    println!("Type some moves (w a s d, or . to wait), then Enter.");
    Ok(())
}
