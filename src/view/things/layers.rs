//! Which things are drawn, and which go over which.

use super::pen::Pen;
use super::properties::{Edge, Properties};
use super::{looks, scenery, status};
use crate::frame::{DrawLayer, Frame, Thing};
use crate::view::canvas::Canvas;
use crate::view::viewport::Viewport;

/// How far outside the view a thing may be and still glow into it, in world units.
const VIEW_MARGIN: f64 = 2.0;
/// How near a wrapping world's edge a thing is also drawn at the opposite edge, in world units.
const WRAP_MARGIN: f64 = 0.5;

/// Draws every layer but the overhead one. `now` is in ticks.
pub fn draw(canvas: &mut Canvas, view: &Viewport, frame: &Frame, now: f64) {
    let mut things = things_in_view(view, frame, |layer| layer != DrawLayer::Overhead);
    // The sort is stable, so each layer stays in order of tags.
    things.sort_by_key(|thing| thing.layer);

    for thing in &things {
        if Properties::of(thing.look).edge == Edge::Merged {
            scenery::wall_edge(canvas, view, thing);
        }
    }
    for thing in things {
        draw_thing(canvas, view, frame, thing, now);
    }
}

/// This layer is drawn apart, over the floor's edge, since many cameras sit on that edge.
pub fn draw_overhead(canvas: &mut Canvas, view: &Viewport, frame: &Frame, now: f64) {
    for thing in things_in_view(view, frame, |layer| layer == DrawLayer::Overhead) {
        draw_thing(canvas, view, frame, thing, now);
    }
}

fn things_in_view<'a>(
    view: &Viewport,
    frame: &'a Frame,
    wants_layer: impl Fn(DrawLayer) -> bool,
) -> Vec<&'a Thing> {
    let space = frame.floor.space();
    let visible = view.visible().grown(VIEW_MARGIN);
    let mut things = Vec::new();
    for thing in &frame.things {
        if !wants_layer(thing.layer) {
            continue;
        }
        let bounds = thing.shape.bounds();
        let mut shifts = space.copies(bounds);
        if shifts.any(|shift| bounds.moved(shift).meets(&visible)) {
            things.push(thing);
        }
    }
    things
}

fn draw_thing(canvas: &mut Canvas, view: &Viewport, frame: &Frame, thing: &Thing, now: f64) {
    let bounds = thing.shape.bounds();
    let radius = view.length(bounds.size().min_element() / 2.0);
    for shift in frame.floor.space().copies(bounds.grown(WRAP_MARGIN)) {
        let mut pen = Pen::new(canvas, view, thing.at + shift, thing.heading, radius);
        looks::draw(&mut pen, frame, thing, now);
        status::draw(&mut pen, thing, now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collision::Tag;
    use crate::frame::{Floor, Ground, Look};
    use crate::geometry::{Shape, xy};
    use crate::view::mesh_builder::MeshBuilder;
    use crate::view::screen::Color32;

    /// The colour of every vertex, in the order drawn, of things that are given in order of tags.
    fn colours_drawn(things: &[(Look, DrawLayer)]) -> Vec<Color32> {
        let mut frame = Frame {
            floor: Floor::new(xy(10.0, 10.0), Ground::Room),
            ..Frame::default()
        };
        for (index, (look, layer)) in things.iter().enumerate() {
            let thing = Thing::new(Tag(index as u32), *look, Shape::disc(xy(5.0, 5.0), 1.0));
            frame.things.push(thing.on(*layer));
        }
        let mesh = MeshBuilder::new().picture([640.0, 360.0], true, |canvas| {
            let view = Viewport::fitting(canvas.screen, frame.floor.focus);
            draw(canvas, &view, &frame, 0.0);
        });
        assert!(!mesh.layers.is_empty());
        mesh.vertices().map(|vertex| vertex.color).collect()
    }

    #[test]
    fn layers_and_then_tags_decide_the_order_and_looks_do_not() {
        let thief = colours_drawn(&[(Look::Thief, DrawLayer::Bodies)]);
        let glass = colours_drawn(&[(Look::Glass, DrawLayer::Bodies)]);
        let thief_then_glass = [thief, glass].concat();

        let by_layer = colours_drawn(&[
            (Look::Glass, DrawLayer::Shots),
            (Look::Thief, DrawLayer::Floor),
        ]);
        let by_tag = colours_drawn(&[
            (Look::Thief, DrawLayer::Bodies),
            (Look::Glass, DrawLayer::Bodies),
        ]);
        assert_eq!(by_layer, thief_then_glass);
        assert_eq!(by_tag, thief_then_glass);
    }
}
