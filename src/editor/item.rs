//! The things in a level that can be selected, and what can be done to any of them.

use crate::collision::Tag;
use crate::geometry::{DVec2, Polygon, Rect, Segment, Shape, round_to, xy};
use crate::lens::Lens;
use crate::level::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Start,
    Exit,
    Loot(usize),
    Wall(usize),
    Camera(usize),
    Guard(usize),
}

/// Sums of decimals, without their rounding dust.
pub(super) fn tidy(at: DVec2) -> DVec2 {
    at.map(|value| round_to(value, 1e9))
}

impl Item {
    /// Tags rise in the order of the variants, as a frame needs.
    pub fn tag(self) -> Tag {
        let (kind, place) = match self {
            Self::Start => (0, 0),
            Self::Exit => (1, 0),
            Self::Loot(place) => (2, place),
            Self::Wall(place) => (3, place),
            Self::Camera(place) => (4, place),
            Self::Guard(place) => (5, place),
        };
        Tag(kind << 16 | place as u32)
    }

    pub fn of(Tag(tag): Tag) -> Option<Self> {
        let place = (tag & 0xFFFF) as usize;
        [
            Self::Start,
            Self::Exit,
            Self::Loot(place),
            Self::Wall(place),
            Self::Camera(place),
            Self::Guard(place),
        ]
        .get((tag >> 16) as usize)
        .copied()
    }

    pub fn title(self) -> String {
        match self {
            Self::Start => "Start".to_owned(),
            Self::Exit => "Exit".to_owned(),
            Self::Loot(place) => format!("Loot {}", place + 1),
            Self::Wall(place) => format!("Wall {}", place + 1),
            Self::Camera(place) => format!("Camera {}", place + 1),
            Self::Guard(place) => format!("Guard {}", place + 1),
        }
    }

    /// The point of it that snaps to the grid; `None` if it is not in the level.
    pub fn position(self, level: &Level) -> Option<DVec2> {
        match self {
            Self::Start => Some(level.start),
            Self::Exit => Some(level.exit),
            Self::Loot(place) => level.loot.get(place).copied(),
            Self::Wall(place) => level.walls.get(place).map(|wall| {
                if let Shape::Circle(circle) = &wall.shape {
                    circle.center()
                } else {
                    wall.shape.bounds().min()
                }
            }),
            Self::Camera(place) => level.cameras.get(place).map(|camera| camera.at),
            Self::Guard(place) => level.guards.get(place)?.path.first().copied(),
        }
    }

    pub fn shift(self, level: &mut Level, by: DVec2) {
        let shift = |at: &mut DVec2| *at = tidy(*at + by);
        match self {
            Self::Start => shift(&mut level.start),
            Self::Exit => shift(&mut level.exit),
            Self::Loot(place) => level.loot.get_mut(place).into_iter().for_each(shift),
            Self::Wall(place) => level
                .walls
                .get_mut(place)
                .into_iter()
                .for_each(|wall| wall.shape.translate(by)),
            Self::Camera(place) => level
                .cameras
                .get_mut(place)
                .into_iter()
                .for_each(|camera| shift(&mut camera.at)),
            Self::Guard(place) => level
                .guards
                .get_mut(place)
                .into_iter()
                .flat_map(|guard| &mut guard.path)
                .for_each(shift),
        }
    }

    /// A polygon's corners, or a guard's path.
    pub fn corners(self, level: &Level) -> Option<Vec<DVec2>> {
        match self {
            Self::Wall(place) => {
                if let Shape::Polygon(polygon) = &level.walls.get(place)?.shape {
                    Some(polygon.corners_as_given())
                } else {
                    None
                }
            }
            Self::Guard(place) => level.guards.get(place).map(|guard| guard.path.clone()),
            _ => None,
        }
    }

    /// Corners that would make a polygon cross itself, or leave a guard with none, change nothing.
    pub fn set_corners(self, level: &mut Level, corners: Vec<DVec2>) {
        match self {
            Self::Wall(place) => {
                let count = corners.len();
                let polygon = Polygon::new(corners)
                    .ok()
                    .filter(|polygon| polygon.corner_count() == count);
                level
                    .walls
                    .get_mut(place)
                    .zip(polygon)
                    .into_iter()
                    .for_each(|(wall, polygon)| wall.shape = polygon.into());
            }
            Self::Guard(place) if (1..=MOST_PLACES).contains(&corners.len()) => level
                .guards
                .get_mut(place)
                .into_iter()
                .for_each(|guard| guard.path.clone_from(&corners)),
            _ => {}
        }
    }

    /// Adds a corner halfway along the edge that follows corner `after`.
    pub fn add_corner(self, level: &mut Level, after: usize) {
        let Some(mut corners) = self.corners(level).filter(|corners| after < corners.len()) else {
            return;
        };
        let edge = Segment::between(corners[after], corners[(after + 1) % corners.len()]);
        // A path that only goes there and back needs its new corner off the line.
        corners.insert(
            after + 1,
            tidy(
                edge.at(0.5)
                    + if corners.len() < 3 {
                        (edge.normal() * 2.0).round()
                    } else {
                        DVec2::ZERO
                    },
            ),
        );
        self.set_corners(level, corners);
    }

    pub(super) fn duplicate(self, level: &mut Level) -> Option<Self> {
        let origin = Origin(None);
        let copy = match self {
            Self::Start | Self::Exit => None,
            Self::Loot(place) => level
                .loot
                .get(place)
                .copied()
                .and_then(|at| push(&mut level.loot, at, MOST_PLACES))
                .map(Self::Loot),
            Self::Wall(place) => level
                .walls
                .get(place)
                .cloned()
                .and_then(|wall| push(&mut level.walls, Wall { origin, ..wall }, MOST_WALLS))
                .map(Self::Wall),
            Self::Camera(place) => level
                .cameras
                .get(place)
                .copied()
                .and_then(|camera| {
                    push(
                        &mut level.cameras,
                        Camera { origin, ..camera },
                        MOST_CAMERAS,
                    )
                })
                .map(Self::Camera),
            Self::Guard(place) => level
                .guards
                .get(place)
                .cloned()
                .and_then(|guard| push(&mut level.guards, Guard { origin, ..guard }, MOST_GUARDS))
                .map(Self::Guard),
        }?;
        copy.shift(level, (level.size / 2.0 - self.position(level)?).signum());
        Some(copy)
    }

    pub(super) fn delete(self, level: &mut Level) {
        match self {
            Self::Start | Self::Exit => {}
            Self::Loot(place) => drop(level.loot.drain(place..=place)),
            Self::Wall(place) => drop(level.walls.drain(place..=place)),
            Self::Camera(place) => drop(level.cameras.drain(place..=place)),
            Self::Guard(place) => drop(level.guards.drain(place..=place)),
        }
    }
}

/// Adds to a list unless it is at its limit, and returns the new place.
fn push<T>(list: &mut Vec<T>, item: T, most: usize) -> Option<usize> {
    (list.len() < most)
        .then(|| list.push(item))
        .map(|()| list.len() - 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewItem {
    Camera,
    Rect,
    Circle,
    Polygon,
    Glass,
    Guard,
    Loot,
}

impl NewItem {
    pub const ALL: [(Self, &str); 7] = [
        (Self::Camera, "Camera"),
        (Self::Rect, "Wall"),
        (Self::Circle, "Pillar"),
        (Self::Polygon, "Polygon"),
        (Self::Glass, "Glass"),
        (Self::Guard, "Guard"),
        (Self::Loot, "Loot"),
    ];

    /// The floor that it wants to itself when it is added.
    pub(super) fn footprint(self) -> DVec2 {
        match self {
            Self::Camera | Self::Loot => xy(1.0, 1.0),
            Self::Guard => xy(7.0, 1.0),
            Self::Rect | Self::Glass => xy(5.0, 2.0),
            Self::Circle => xy(3.0, 3.0),
            Self::Polygon => xy(5.0, 5.0),
        }
    }

    pub(super) fn add_to(self, level: &mut Level, at: DVec2) -> Option<Item> {
        let origin = Origin(None);
        let shape = match self {
            Self::Camera => {
                return push(
                    &mut level.cameras,
                    Camera {
                        at,
                        lens: Lens::fixed(8.0, 0.0, 60.0),
                        mount: None,
                        solution: None,
                        origin,
                    },
                    MOST_CAMERAS,
                )
                .map(Item::Camera);
            }
            Self::Guard => {
                return push(
                    &mut level.guards,
                    Guard::walking(vec![at - xy(3.0, 0.0), at + xy(3.0, 0.0)]),
                    MOST_GUARDS,
                )
                .map(Item::Guard);
            }
            Self::Loot => return push(&mut level.loot, at, MOST_PLACES).map(Item::Loot),
            Self::Rect => Rect::around(at, xy(4.0, 1.0)).into(),
            Self::Glass => Rect::spanning(at - xy(2.0, 0.0), at + xy(2.0, 0.5)).into(),
            Self::Circle => Shape::disc(at, 1.0),
            Self::Polygon => {
                Polygon::new([at + xy(-2.0, -1.0), at + xy(2.0, -1.0), at + xy(0.0, 2.0)])
                    .ok()?
                    .into()
            }
        };
        push(
            &mut level.walls,
            Wall {
                shape,
                glass: self == Self::Glass,
                line: None,
                material: Material::Solid,
                style: Style::Wall,
                origin,
            },
            MOST_WALLS,
        )
        .map(Item::Wall)
    }
}

/// The file format refuses places that are off the floor. So they stop at its edge, and a floor
/// that was `size_before` shrinks only as far as the last of them.
pub(super) fn keep_on_floor(level: &mut Level, size_before: DVec2) {
    if level.size != size_before {
        let cameras = level.cameras.iter().flat_map(|camera| {
            camera
                .mount
                .into_iter()
                .flat_map(|rail| [rail.start(), rail.end()])
                .chain([camera.at])
        });
        let paths = level.guards.iter().flat_map(|guard| &guard.path);
        level.size = level
            .loot
            .iter()
            .chain(paths)
            .copied()
            .chain(cameras)
            .chain([level.start, level.exit])
            .fold(level.size, DVec2::max);
    }
    let floor = level.floor().area;
    let paths = level.guards.iter_mut().flat_map(|guard| &mut guard.path);
    let places = [&mut level.start, &mut level.exit]
        .into_iter()
        .chain(&mut level.loot)
        .chain(paths);
    places.for_each(|at| *at = floor.nearest(*at));
    for camera in &mut level.cameras {
        camera.at = floor.nearest(camera.at);
        camera.mount = camera
            .mount
            .map(|rail| Segment::between(floor.nearest(rail.start()), floor.nearest(rail.end())));
    }
}
