//! The order in which a thief goes through the cells, and the doors between them.

use super::cells::Border;
use super::chance::pick;
use crate::geometry::{DVec2, Rect};
use crate::scene::Rng;
use rand::RngExt;

/// The least wall beside a door, from the middle of the wall that it meets, in world units.
const JAMB: f64 = 1.6;

pub struct Tour {
    /// Those from the start to the exit in order, and then the side rooms.
    pub rooms: Vec<TourRoom>,
    /// Cells that are filled in.
    pub solid: Vec<Rect>,
}

#[derive(Clone)]
pub struct TourRoom {
    pub cell: Rect,
    /// The first room has none.
    pub way_in: Option<Doorway>,
    /// The last room has none, and nor has a side room.
    pub way_out: Option<Doorway>,
    pub side_doors: Vec<Doorway>,
    pub is_side_room: bool,
}

#[derive(Clone, Copy)]
pub struct Doorway {
    /// On the border between two cells.
    pub middle: DVec2,
    /// A unit vector along the wall.
    pub along: DVec2,
    pub width: f64,
}

impl Doorway {
    /// The gap, reaching so far to each side of the border.
    pub fn area(&self, depth: f64) -> Rect {
        let size = self.along * self.width + self.along.perp().abs() * 2.0 * depth;
        Rect::around(self.middle, size)
    }
}

impl TourRoom {
    fn new(cell: Rect) -> Self {
        Self {
            cell,
            way_in: None,
            way_out: None,
            side_doors: Vec::new(),
            is_side_room: false,
        }
    }

    pub fn doorways(&self) -> impl Iterator<Item = &Doorway> {
        let main = self.way_in.iter().chain(&self.way_out);
        main.chain(&self.side_doors)
    }
}

pub struct TourPlanner<'a> {
    pub cells: &'a [Rect],
    pub side_rooms: usize,
    pub solid_cells: usize,
    pub door_width: f64,
}

impl TourPlanner<'_> {
    /// `None` if these cells have no such tour.
    pub fn plan(&self, rng: &mut Rng) -> Option<Tour> {
        let mut ways = Vec::new();
        for first in 0..self.cells.len() {
            self.add_ways(&mut vec![first], &mut ways);
        }
        if ways.is_empty() {
            return None;
        }
        let way = &ways[rng.random_range(0..ways.len())];
        let mut tour = Tour {
            rooms: self.main_rooms(way, rng)?,
            solid: Vec::new(),
        };
        for (index, &cell) in self.cells.iter().enumerate() {
            if way.contains(&index) {
                continue;
            }
            let needs_more = tour.rooms.len() < way.len() + self.side_rooms;
            if !(needs_more && self.add_side_room(cell, &mut tour.rooms, rng)) {
                tour.solid.push(cell);
            }
        }
        (tour.solid.len() == self.solid_cells).then_some(tour)
    }

    /// Adds every way of the right length that begins with these cells, and enters none twice.
    fn add_ways(&self, so_far: &mut Vec<usize>, ways: &mut Vec<Vec<usize>>) {
        if so_far.len() + self.side_rooms + self.solid_cells >= self.cells.len() {
            ways.push(so_far.clone());
            return;
        }
        let last = &self.cells[so_far[so_far.len() - 1]];
        for (next, cell) in self.cells.iter().enumerate() {
            if !so_far.contains(&next) && self.border_for_door(last, cell).is_some() {
                so_far.push(next);
                self.add_ways(so_far, ways);
                so_far.pop();
            }
        }
    }

    fn main_rooms(&self, way: &[usize], rng: &mut Rng) -> Option<Vec<TourRoom>> {
        let mut rooms: Vec<TourRoom> = Vec::new();
        for (position, &index) in way.iter().enumerate() {
            let mut room = TourRoom::new(self.cells[index]);
            if let Some(previous) = rooms.last_mut() {
                let mut avoided: Vec<DVec2> = previous.doorways().map(|door| door.middle).collect();
                if let Some(&next) = way.get(position + 1) {
                    let onward = self.border_for_door(&room.cell, &self.cells[next])?;
                    avoided.push(onward.from.midpoint(onward.to));
                }
                let border = self.border_for_door(&previous.cell, &room.cell)?;
                let door = self.door_on(border, &avoided, rng);
                previous.way_out = Some(door);
                room.way_in = Some(door);
            }
            rooms.push(room);
        }
        Some(rooms)
    }

    /// Returns whether some room could take its door. The first room never does.
    fn add_side_room(&self, cell: Rect, rooms: &mut Vec<TourRoom>, rng: &mut Rng) -> bool {
        for host in rooms.iter_mut().skip(1) {
            if host.is_side_room || !host.side_doors.is_empty() {
                continue;
            }
            let Some(border) = self.border_for_door(&host.cell, &cell) else {
                continue;
            };
            let avoided: Vec<DVec2> = host.doorways().map(|door| door.middle).collect();
            let door = self.door_on(border, &avoided, rng);
            host.side_doors.push(door);
            rooms.push(TourRoom {
                way_in: Some(door),
                is_side_room: true,
                ..TourRoom::new(cell)
            });
            return true;
        }
        false
    }

    fn border_for_door(&self, first: &Rect, second: &Rect) -> Option<Border> {
        Border::between(first, second)
            .filter(|border| border.length() >= self.door_width + 2.0 * JAMB)
    }

    /// In the middle or at one end: whichever is furthest from the places to be avoided, so that a
    /// room must be crossed and not just stepped through.
    fn door_on(&self, border: Border, avoided: &[DVec2], rng: &mut Rng) -> Doorway {
        let along = border.direction();
        let inset = along * (JAMB + self.door_width / 2.0);
        let places = [
            border.from.midpoint(border.to),
            border.from + inset,
            border.to - inset,
        ];
        let middle = if avoided.is_empty() {
            pick(rng, &places)
        } else {
            furthest_from(avoided, &places)
        };
        Doorway {
            middle,
            along,
            width: self.door_width,
        }
    }
}

/// The place whose nearest avoided one is furthest off. An earlier place wins a near tie.
pub fn furthest_from(avoided: &[DVec2], places: &[DVec2]) -> DVec2 {
    const NEAR_TIE: f64 = 0.8;
    let mut furthest = DVec2::ZERO;
    let mut to_beat = f64::NEG_INFINITY;
    for &place in places {
        let distances = avoided.iter().map(|other| other.distance(place));
        let distance = distances.fold(f64::INFINITY, f64::min);
        if distance > to_beat {
            furthest = place;
            to_beat = distance + NEAR_TIE;
        }
    }
    furthest
}
