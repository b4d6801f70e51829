//! Walls, furniture and the lab's figures: all that is drawn as its own collider.

use super::pen::{LocalPoint, Pen};
use crate::frame::Thing;
use crate::geometry::{DVec2, Form, Shape};
use crate::view::canvas::Canvas;
use crate::view::noise::noise;
use crate::view::screen::{Color32, Vec2};
use crate::view::shapes::{fill, trace};
use crate::view::theme::{self, dim, fade};
use crate::view::viewport::Viewport;
use std::f32::consts::TAU;
use std::f64::consts::SQRT_2;

/// In points. Anything smaller is left plain.
const LEAST_DETAILED_RADIUS: f32 = 4.0;

const CRACK: [LocalPoint; 5] = [
    [-0.9, 0.7],
    [-0.2, 0.3],
    [-0.35, -0.2],
    [0.3, -0.4],
    [0.6, -0.95],
];
const RIVETS: [LocalPoint; 4] = [[-0.8, -0.8], [0.8, -0.8], [0.8, 0.8], [-0.8, 0.8]];

struct LeafRing {
    leaves: u32,
    distance: f32,
    leaf_radius: f32,
    brightness: f32,
}

/// From the outside in.
const LEAF_RINGS: [LeafRing; 3] = [
    LeafRing {
        leaves: 8,
        distance: 0.66,
        leaf_radius: 0.33,
        brightness: 0.42,
    },
    LeafRing {
        leaves: 5,
        distance: 0.34,
        leaf_radius: 0.3,
        brightness: 0.62,
    },
    LeafRing {
        leaves: 1,
        distance: 0.0,
        leaf_radius: 0.22,
        brightness: 0.85,
    },
];

/// The wall itself then covers the inner half of this stroke.
pub fn wall_edge(canvas: &mut Canvas, view: &Viewport, thing: &Thing) {
    trace(canvas, view, &thing.shape, 3.0, theme::WALL_EDGE);
}

pub fn wall(pen: &mut Pen, thing: &Thing) {
    fill(pen.canvas, pen.view, &thing.shape, theme::WALL);
}

pub fn glass(pen: &mut Pen, thing: &Thing) {
    solid(
        pen,
        thing,
        fade(theme::GLASS, 0.16),
        fade(theme::GLASS, 0.85),
    );
}

pub fn wooden_crate(pen: &mut Pen, thing: &Thing) {
    solid(pen, thing, dim(theme::WOOD, 0.32), dim(theme::WOOD, 0.9));
    if let Shape::Rect(rect) = &thing.shape
        && has_room_for_detail(pen)
    {
        let lid = pen.view.rect(rect).shrink((pen.radius * 0.22).min(6.0));
        let colour = dim(theme::WOOD, 0.55);
        let canvas = &mut *pen.canvas;
        canvas.frame(lid, 1.0, colour);
        canvas.line(lid.left_top(), lid.right_bottom(), 1.0, colour);
        canvas.line(lid.right_top(), lid.left_bottom(), 1.0, colour);
    }
}

pub fn plant(pen: &mut Pen, thing: &Thing) {
    solid(pen, thing, dim(theme::LEAF, 0.25), dim(theme::LEAF, 0.55));
    let is_round = matches!(thing.shape, Shape::Circle(_));
    if !is_round || !has_room_for_detail(pen) {
        return;
    }
    let seed = thing.tag.0;
    for ring in LEAF_RINGS {
        let twist = noise(seed, ring.leaves);
        for leaf in 0..ring.leaves {
            let angle = TAU * (leaf as f32 + twist) / ring.leaves as f32;
            let center = Vec2::angled(angle) * ring.distance;
            let colour = dim(theme::LEAF, ring.brightness + 0.12 * noise(seed, leaf));
            pen.disc(center.into(), ring.leaf_radius, colour);
        }
    }
}

/// It darkens and cracks as it is damaged.
pub fn brick(pen: &mut Pen, thing: &Thing) {
    let inside = dim(theme::BRICK, 0.3 + 0.35 * thing.health as f32);
    solid(pen, thing, inside, theme::NIGHT);
    fit_pen_inside(pen, &thing.shape);
    if !has_room_for_detail(pen) {
        return;
    }
    let mortar = dim(theme::BRICK, 0.16);
    pen.line([-1.0, 0.0], [1.0, 0.0], 1.2, mortar);
    pen.line([-0.3, 0.0], [-0.3, 1.0], 1.2, mortar);
    pen.line([0.4, 0.0], [0.4, -1.0], 1.2, mortar);
    if thing.health < 1.0 {
        pen.canvas.path(pen.points(&CRACK), 2.0, theme::NIGHT);
    }
}

pub fn steel(pen: &mut Pen, thing: &Thing) {
    solid(pen, thing, dim(theme::STEEL, 0.3), dim(theme::STEEL, 0.85));
    fit_pen_inside(pen, &thing.shape);
    if !has_room_for_detail(pen) {
        return;
    }
    pen.rect([-0.6, 0.6], [-0.6, 0.6], dim(theme::STEEL, 0.42));
    for rivet in RIVETS {
        pen.disc(rivet, 0.06, theme::STEEL);
    }
}

pub fn figure(pen: &mut Pen, thing: &Thing) {
    let is_point = matches!(thing.shape, Shape::Point(_));
    let opacity = if is_point { 1.0 } else { 0.24 };
    solid(pen, thing, fade(theme::CYAN, opacity), theme::CYAN);
}

pub fn other_figure(pen: &mut Pen, thing: &Thing) {
    solid(pen, thing, fade(theme::VIOLET, 0.2), theme::VIOLET);
}

/// Fills and traces the collider, and leaves the pen upright in its middle, ready for details.
fn solid(pen: &mut Pen, thing: &Thing, inside: Color32, edge: Color32) {
    fill(pen.canvas, pen.view, &thing.shape, inside);
    trace(pen.canvas, pen.view, &thing.shape, theme::LINE, edge);
    pen.at = pen.view.rect(&thing.shape.bounds()).center();
    pen.forward = Vec2::X;
}

/// Makes the pen's square, from -1 to 1, lie within a shape. It already does within a rect.
fn fit_pen_inside(pen: &mut Pen, shape: &Shape) {
    if matches!(shape, Shape::Rect(_)) {
        return;
    }
    let Some(form) = Form::of(shape) else {
        return;
    };
    let corners = (0..form.corner_count()).map(|index| form.corner(index));
    let middle = corners.sum::<DVec2>() / form.corner_count() as f64;
    // The middle of a concave shape may be outside it, and then there is no room.
    let depth = (-form.nearest(middle).distance).max(0.0);
    pen.at = pen.view.point(middle);
    pen.radius = pen.view.length(depth / SQRT_2);
}

fn has_room_for_detail(pen: &Pen) -> bool {
    pen.radius >= LEAST_DETAILED_RADIUS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collision::Tag;
    use crate::frame::Look;
    use crate::geometry::{Angle, Polygon, Rect, xy};
    use crate::view::mesh_builder::MeshBuilder;

    /// How far outside its shape the drawing of a damaged thing reaches, in world units.
    fn overhang(shape: &Shape, draw: fn(&mut Pen, &Thing)) -> f64 {
        let mut thing = Thing::new(Tag(0), Look::Steel, shape.clone());
        thing.health = 0.5;
        let mut viewport = None;
        // At this size a point is a pixel.
        let mesh = MeshBuilder::new().picture([1280.0, 720.0], true, |canvas| {
            let view =
                Viewport::fitting(canvas.screen, Rect::spanning(DVec2::ZERO, xy(10.0, 10.0)));
            let radius = view.length(shape.bounds().size().min_element() / 2.0);
            draw(
                &mut Pen::new(canvas, &view, thing.at, Angle::ZERO, radius),
                &thing,
            );
            viewport = Some(view);
        });
        let view = viewport.unwrap();
        let form = Form::of(shape).unwrap();
        let places = mesh.vertices().map(|vertex| view.world(vertex.pos));
        places
            .map(|at| form.nearest(at).distance)
            .reduce(f64::max)
            .unwrap()
    }

    #[test]
    fn steel_and_brick_stay_within_any_shape() {
        let triangle = Polygon::new([xy(1.0, 1.0), xy(9.0, 1.0), xy(1.0, 9.0)]).unwrap();
        let slant = Polygon::new([xy(1.0, 2.0), xy(2.0, 1.0), xy(9.0, 8.0), xy(8.0, 9.0)]).unwrap();
        for shape in [
            Shape::disc(xy(5.0, 5.0), 4.0),
            triangle.into(),
            slant.into(),
        ] {
            // The outline's own stroke is centred on the edge.
            assert!(overhang(&shape, steel) < 0.2, "{shape:?}");
            assert!(overhang(&shape, brick) < 0.2, "{shape:?}");
        }
    }
}
