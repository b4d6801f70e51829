//! The faces of the walls that block sight, and putting cameras on them.
//!
//! Few points of a slanted or round face can be typed exactly, and a camera that is the least bit
//! inside a wall sees nothing.

use super::model::Level;
use crate::geometry::{DVec2, Form, Rect, Shape, deg, hits, size_of_point, slack};

/// A camera within 0.02 world units of a face is on it, however that rounds.
const FACE_REACH: f64 = 0.02 + 1e-9;
/// Only this many of the nearest faces are tried, and the inner corners among fewer still.
const MOST_FACES: usize = 256;
const MOST_CORNER_FACES: usize = 12;
/// Open floor is looked for this far from a place, in world units, in this many directions.
const PROBE_DISTANCE: f64 = 1e-5;
const PROBES: u32 = 24;

pub struct Faces<'a> {
    floor: Rect,
    /// The opaque pieces of every wall, with their bounds.
    pieces: Vec<(Rect, &'a Shape)>,
}

impl Level {
    /// Works out where each camera stands. Call it after reading or editing.
    pub fn place_cameras(&mut self) {
        let faces = Faces::of(self);
        let places: Vec<DVec2> = self
            .cameras
            .iter()
            .map(|camera| faces.camera_place(camera.typed_at))
            .collect();
        for (camera, at) in self.cameras.iter_mut().zip(places) {
            camera.at = at;
        }
    }
}

impl<'a> Faces<'a> {
    pub fn of(level: &'a Level) -> Self {
        let mut pieces = Vec::new();
        for wall in &level.walls {
            if wall.material.blocks_sight() {
                pieces.extend(wall.pieces().iter().map(|piece| (piece.bounds(), piece)));
            }
        }
        Self {
            floor: level.floor().area,
            pieces,
        }
    }

    /// Where a camera that is put at `at` stands: on a face, if one is within reach.
    pub fn camera_place(&self, at: DVec2) -> DVec2 {
        match self.open_face_within(at, FACE_REACH) {
            Some(place) if place.distance(at) > slack(size_of_point(at), 0.0) / 2.0 => place,
            _ => at,
        }
    }

    /// The nearest place from which a camera that is inside a wall would see the floor.
    pub fn nearest_open_face(&self, at: DVec2) -> Option<DVec2> {
        let mut reach = 1.0;
        loop {
            let place = self.open_face_within(at, reach);
            if place.is_some() || reach > self.floor.size().length() {
                return place;
            }
            reach *= 4.0;
        }
    }

    /// The nearest point of a face that no other wall covers.
    fn open_face_within(&self, at: DVec2, reach: f64) -> Option<DVec2> {
        let area = Shape::disc(at, reach + PROBE_DISTANCE).bounds();
        let mut near = Vec::new();
        for (bounds, piece) in &self.pieces {
            if bounds.meets(&area) {
                near.push(*piece);
            }
        }
        let mut places = places_on(&nearest_faces(&near, at, reach), at);
        places.retain(|place| place.distance(at) <= reach && self.floor.covers(*place));
        places.sort_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        places.into_iter().find(|place| self.is_open(*place, &near))
    }

    /// Whether a place is in no wall, and has floor beside it, as one on a seam has not.
    fn is_open(&self, place: DVec2, walls: &[&Shape]) -> bool {
        let is_in_wall = |point| walls.iter().any(|wall| hits(wall, &Shape::dot(point)));
        if is_in_wall(place) {
            return false;
        }
        // Half a step round, so that no probe runs along a level or upright seam.
        (0..PROBES).any(|probe| {
            let direction = deg((f64::from(probe) + 0.5) * 360.0 / f64::from(PROBES)).direction();
            let beside = place + direction * PROBE_DISTANCE;
            self.floor.covers(beside) && !is_in_wall(beside)
        })
    }
}

/// Straight edges and whole circles, the nearest first.
fn nearest_faces<'a>(pieces: &[&'a Shape], at: DVec2, reach: f64) -> Vec<Form<'a>> {
    let distance = |face: &Form| face.nearest(at).distance.abs();
    let mut faces = Vec::new();
    for form in pieces.iter().filter_map(|piece| Form::of(piece)) {
        if let Form::Disc { .. } = form {
            faces.push(form);
        }
        faces.extend(form.edges().map(Form::Line));
    }
    faces.retain(|face| distance(face) <= reach);
    faces.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    faces.truncate(MOST_FACES);
    faces
}

/// Each face's nearest point and, in case that is covered, its ends and where it meets others.
fn places_on(faces: &[Form], at: DVec2) -> Vec<DVec2> {
    let mut places = Vec::new();
    for (index, face) in faces.iter().enumerate() {
        places.push(face.nearest(at).point);
        if let Form::Line(edge) = face {
            places.extend([edge.start(), edge.end()]);
        }
        for other in faces.iter().take(MOST_CORNER_FACES).skip(index + 1) {
            places.extend(inner_corner(face, other, at));
        }
    }
    places
}

/// Where two faces cross, near `at`.
fn inner_corner(first: &Form, second: &Form, at: DVec2) -> Option<DVec2> {
    if let Form::Line(first) = first
        && let Form::Line(second) = second
    {
        return first.crossing(second, 0.0);
    }
    // Going to and fro between them closes in on it. If not, the place is still on a face.
    let mut place = at;
    for _ in 0..200 {
        place = second.nearest(first.nearest(place).point).point;
    }
    Some(place)
}
