//! A large level for the tests and the benchmark.

use crate::geometry::{DVec2, xy};
use crate::scene::Rng;
use glam::IVec2;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

/// The text of a square level of `rooms` × `rooms`, with one winding way between any two. It starts
/// in the first room, and its exit is in the last.
pub fn maze(side: f64, rooms: i32, corridor_width: f64) -> String {
    let pitch = side / f64::from(rooms);
    let thickness = pitch - corridor_width;
    let start = [pitch / 2.0; 2];
    let exit = [side - pitch / 2.0; 2];
    let mut text =
        format!("format = 1\nsize = [{side}, {side}]\nstart = {start:?}\nexit = {exit:?}\n");

    let doors = doors(rooms);
    let walls = [
        (IVec2::X, xy(thickness, pitch + thickness)),
        (IVec2::Y, xy(pitch + thickness, thickness)),
    ];
    for index in 0..rooms * rooms {
        let room = IVec2::new(index % rooms, index / rooms);
        for (step, size) in walls {
            let next = room + step;
            if next.max_element() < rooms && !doors.contains(&(room + next)) {
                let corner: DVec2 = next.as_dvec2() * pitch - thickness / 2.0;
                let rect = [corner.x, corner.y, size.x, size.y];
                text += &format!("[[wall]]\nrect = {rect:?}\n");
            }
        }
    }
    text
}

/// Found by a random walk that backs out of dead ends. Each is the sum of the rooms that it joins.
fn doors(rooms: i32) -> FxHashSet<IVec2> {
    let mut random = Rng::seed_from_u64(1);
    let mut doors = FxHashSet::default();
    let mut visited = FxHashSet::from_iter([IVec2::ZERO]);
    let mut trail = vec![IVec2::ZERO];
    while let Some(&room) = trail.last() {
        let mut choices = vec![IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
        choices.retain(|step| {
            let next = room + step;
            next.min_element() >= 0 && next.max_element() < rooms && !visited.contains(&next)
        });
        let Some(step) = choices.choose(&mut random) else {
            trail.pop();
            continue;
        };
        let next = room + step;
        doors.insert(room + next);
        visited.insert(next);
        trail.push(next);
    }
    doors
}
