//! One room while it is being built: a small level, with its lower left corner at the origin.

use super::axes::Axes;
use super::parts::snapped;
use super::tour::{Doorway, TourRoom, furthest_from};
use crate::frame::PropKind;
use crate::geometry::{DVec2, Rect, Shape, hits};
use crate::level::{Game, Level, Prop, Wall};
use crate::scene::Rng;
use rand::RngExt;

/// How far into a room a doorway is kept clear and unwatched, in world units.
const APRON: f64 = 1.0;
/// The side of the square that is kept clear round the start, the exit and each gem.
const CLEARING: f64 = 2.6;

#[derive(Clone)]
pub struct Site {
    /// It runs from the way in to the way out. Its `loot` has each side door too.
    pub level: Level,
    /// Where the room lies on the whole floor.
    pub area: Rect,
    pub gem: Option<DVec2>,
    pub is_first_room: bool,
    /// The floor round the start, the exit and the gem, if they are in this room.
    pub landmarks: Vec<Rect>,
    /// No camera may ever see these.
    pub refuges: Vec<Rect>,
    /// Nothing may stand on these.
    clearings: Vec<Rect>,
    whole_floor: Rect,
}

impl Site {
    /// `area` is its cell less the walls.
    pub fn new(room: &TourRoom, area: Rect, whole: &Level, rng: &mut Rng) -> Self {
        let mut site = Self {
            level: Level {
                game: whole.game,
                size: snapped(area.size()),
                ..Level::default()
            },
            area,
            gem: None,
            is_first_room: room.way_in.is_none(),
            landmarks: Vec::new(),
            refuges: Vec::new(),
            clearings: Vec::new(),
            whole_floor: whole.floor().area,
        };
        let way_in = room.way_in.map(|door| site.add_doorway(&door));
        let way_out = room.way_out.map(|door| site.add_doorway(&door));
        for door in &room.side_doors {
            let inside = site.add_doorway(door);
            site.level.loot.push(inside);
        }
        site.level.start = way_in.unwrap_or_else(|| site.add_far_corner(rng));
        site.level.exit = match way_out {
            Some(inside) => inside,
            None if room.is_side_room => site.level.start,
            None => site.add_far_corner(rng),
        };
        site
    }

    /// Returns a place just inside it.
    fn add_doorway(&mut self, door: &Doorway) -> DVec2 {
        let threshold = self.area.nearest(door.middle) - self.area.min();
        let door = Doorway {
            middle: threshold,
            ..*door
        };
        self.refuges.push(door.area(APRON));
        self.clearings.push(door.area(APRON + 0.9).grown(0.2));
        self.floor().grown(-0.7).nearest(threshold)
    }

    fn add_far_corner(&mut self, rng: &mut Rng) -> DVec2 {
        let at = furthest_from(&self.taken_places(), &self.long_axes(rng).corners(2.0));
        self.refuges.push(Rect::around(at, DVec2::splat(1.8)));
        self.add_landmark(at);
        at
    }

    fn add_landmark(&mut self, at: DVec2) {
        let area = Rect::around(at, DVec2::splat(CLEARING));
        self.clearings.push(area);
        self.landmarks.push(area);
    }

    /// In the middle of the room or before the middle of a wall, well away from the doors.
    pub fn add_gem(&mut self, rng: &mut Rng) {
        const FROM_WALL: f64 = 2.2;
        let axes = self.long_axes(rng);
        let Axes { length, width, .. } = axes;
        let places = [
            axes.middle(),
            axes.point(FROM_WALL, width / 2.0),
            axes.point(length - FROM_WALL, width / 2.0),
            axes.point(length / 2.0, FROM_WALL),
            axes.point(length / 2.0, width - FROM_WALL),
        ];
        let at = furthest_from(&self.taken_places(), &places);
        self.add_landmark(at);
        self.level.loot.push(at);
        self.gem = Some(at);
    }

    fn taken_places(&self) -> Vec<DVec2> {
        self.clearings.iter().map(Rect::center).collect()
    }

    pub fn floor(&self) -> Rect {
        self.level.floor().area
    }

    pub fn is_outpost(&self) -> bool {
        self.level.game == Game::BlindSpot
    }

    /// Whether a place on the room's edge is on the edge of the whole floor too.
    pub fn is_on_outer_wall(&self, at: DVec2) -> bool {
        !self.whole_floor.grown(-0.1).covers(at + self.area.min())
    }

    pub fn long_axes(&self, rng: &mut Rng) -> Axes {
        Axes::new(self.level.size, self.level.size.max_position(), rng)
    }

    /// Along any of its four walls.
    pub fn any_axes(&self, rng: &mut Rng) -> Axes {
        Axes::new(self.level.size, rng.random_range(0..2), rng)
    }

    /// Where the thief must go, in order.
    pub fn stops(&self) -> Vec<DVec2> {
        [
            &[self.level.start],
            &self.level.loot[..],
            &[self.level.exit],
        ]
        .concat()
    }

    /// They run the way that the thief has furthest to go.
    pub fn travel_axes(&self, rng: &mut Rng) -> Axes {
        let extent = Rect::holding(self.stops()).size();
        Axes::new(self.level.size, extent.max_position(), rng)
    }

    /// Whether a shape is on no clearing, and `gap` from all that stands already.
    pub fn has_room_for(&self, shape: &Shape, gap: f64) -> bool {
        let reach = Shape::from(shape.bounds().grown(gap));
        let mut standing = self.level.walls.iter().flat_map(Wall::pieces);
        let is_on_clearing = self
            .clearings
            .iter()
            .any(|area| hits(&Shape::from(*area), shape));
        !is_on_clearing && !standing.any(|piece| hits(piece, &reach))
    }

    /// Adds a piece if there is room for it, and returns whether there was.
    pub fn try_add(&mut self, wall: Wall, gap: f64) -> bool {
        let fits = wall
            .pieces()
            .iter()
            .all(|piece| self.has_room_for(piece, gap));
        if fits {
            self.level.walls.push(wall);
        }
        fits
    }

    /// Lays a prop on the floor, unless it would be half under a landmark. Only a rug may be
    /// wholly under one.
    pub fn try_lay(&mut self, prop: Prop) {
        let area = prop.shown.area;
        for landmark in &self.landmarks {
            let holds_it = area.covers(landmark.min()) && area.covers(landmark.max());
            if area.meets(landmark) && !(holds_it && prop.shown.kind == PropKind::Rug) {
                return;
            }
        }
        self.level.props.push(prop);
    }

    /// Keeps all that is added later off an area.
    pub fn reserve(&mut self, area: Rect) {
        self.clearings.push(area);
    }
}
