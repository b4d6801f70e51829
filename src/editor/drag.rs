//! Dragging handles, and what they snap to.

use super::item::tidy;
use super::{Editor, Item};
use crate::drag::{Grip, Part, Snap};
use crate::geometry::{DVec2, Form, Rect, Shape, hits, round_to};
use crate::level::Level;

impl Editor {
    pub fn grab(&mut self, grip: Grip, at: DVec2) {
        self.release();
        self.selection = Item::of(grip.owner);
        self.held = Some((grip, at, self.level().clone()));
    }

    pub fn release(&mut self) {
        self.held = None;
        self.seal();
    }

    pub fn grip(&self) -> Option<Grip> {
        self.held.as_ref().map(|(grip, ..)| *grip)
    }

    /// `magnet` is how near, in world units, a camera must come to a wall to snap to it.
    pub fn drag_to(&mut self, to: DVec2, snap: Snap, magnet: f64) {
        let Some((grip, grabbed, before)) = self.held.clone() else {
            return;
        };
        let Some((item, was_at)) =
            Item::of(grip.owner).and_then(|item| Some((item, item.position(&before)?)))
        else {
            return;
        };
        let lines = if snap == Snap::Coarse { 1.0 } else { self.grid };
        let on_grid = |at: DVec2| at.map(|value| round_to(value, lines));
        let limit = before.floor().area.grown(before.size.max_element());
        let to = limit.nearest(to);
        self.change(|level| match (item, grip.part) {
            (Item::Camera(place), part) => {
                let (at, lens) = crate::drag::Drag {
                    grip,
                    grabbed,
                    to,
                    snap,
                }
                .camera(was_at, before.cameras[place].lens);
                let mounted = (part == Part::Position)
                    .then(|| on_a_wall(&before, was_at + to - grabbed, magnet, on_grid))
                    .flatten();
                (level.cameras[place].at, level.cameras[place].lens) =
                    (mounted.unwrap_or(at), lens);
            }
            (_, Part::Corner(corner)) => match (item, item.corners(level)) {
                (_, Some(mut corners)) => {
                    corners
                        .get_mut(usize::from(corner))
                        .into_iter()
                        .for_each(|corner| *corner = on_grid(to));
                    item.set_corners(level, corners);
                }
                (Item::Wall(place), None) => {
                    let resized = Rect::spanning(
                        before.walls[place].shape.bounds().corners()[(usize::from(corner) + 2) % 4],
                        on_grid(to),
                    );
                    if resized.size().min_element() > 1e-6 {
                        level.walls[place].shape = resized.into();
                    }
                }
                _ => {}
            },
            (Item::Wall(place), Part::Radius) => {
                level.walls[place].shape = Shape::disc(
                    was_at,
                    round_to(to.distance(was_at), lines * 2.0).max(0.5 / lines),
                )
            }
            _ => {
                level.clone_from(&before);
                item.shift(level, on_grid(was_at + to - grabbed) - was_at);
            }
        });
    }
}

/// The nearest wall corner within `magnet`, or else the nearest place on a face.
fn on_a_wall(
    level: &Level,
    at: DVec2,
    magnet: f64,
    on_grid: impl Fn(DVec2) -> DVec2,
) -> Option<DVec2> {
    let area = Shape::disc(at, magnet).bounds();
    let edges = level.floor().edges();
    let near: Vec<&Shape> = level
        .walls
        .iter()
        .map(|wall| &wall.shape)
        .chain(&edges)
        .filter(|wall| wall.bounds().meets(&area))
        .collect();
    let forms = || near.iter().filter_map(|wall| Form::of(wall));
    let nearest = |places: &mut dyn Iterator<Item = DVec2>| {
        let in_the_open = places.filter(|place| {
            place.distance(at) <= magnet
                && level.floor().area.covers(*place)
                && !near.iter().any(|wall| hits(wall, &Shape::dot(*place)))
        });
        in_the_open.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
    };
    let mut faces = forms().map(|form| {
        let face = form.nearest(at);
        match form.nearest(on_grid(at)) {
            along
                if face.outward.abs().max_element() == 1.0
                    && along.outward.abs() == face.outward.abs()
                    && along.point.distance(at) <= magnet =>
            {
                tidy(along.point)
            }
            _ if face.outward.abs().max_element() == 1.0 => {
                tidy(form.nearest(Snap::Fine.place(at)).point)
            }
            // A slanted or round face has no short numbers on it, so take some just outside.
            _ => (face.point + face.outward * 0.001).map(|value| round_to(value, 1000.0)),
        }
    });
    nearest(
        &mut forms()
            .flat_map(Form::edges)
            .map(|edge| tidy(edge.start()))
            .chain(level.floor().area.corners()),
    )
    .or_else(|| nearest(&mut faces))
}
