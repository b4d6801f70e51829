//! Which things are drawn, and which go over which.

use super::properties::{Properties, Structure};
use super::{flat, looks, status};
use crate::frame::{DrawLayer, Ground, HitMark, Look, Thing};
use crate::view::canvas::Canvas;
use crate::view::moment::Moment;
use crate::view::pen::Pen;

/// How far outside the view a thing may be and still glow into it, in world units.
const VIEW_MARGIN: f64 = 2.0;
/// How near a wrapping world's edge a thing is also drawn at the opposite edge, in world units.
const WRAP_MARGIN: f64 = 0.5;

/// Draws every layer but the overhead one.
pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    let mut things = things_in_view(moment, |layer| layer != DrawLayer::Overhead);
    // The sort is stable, so each layer stays in order of tags.
    things.sort_by_key(|thing| thing.layer);

    for thing in &things {
        if Properties::of(thing.look).structure == Structure::Wall {
            flat::wall_edge(canvas, &moment.view, thing);
        }
    }
    for thing in things {
        draw_thing(canvas, moment, thing);
    }
}

/// This layer is drawn apart, over the floor's edge, since many cameras sit on that edge.
pub fn draw_overhead(canvas: &mut Canvas, moment: &Moment) {
    for thing in things_in_view(moment, |layer| layer == DrawLayer::Overhead) {
        draw_thing(canvas, moment, thing);
    }
}

fn things_in_view<'a>(
    moment: &Moment<'a>,
    wants_layer: impl Fn(DrawLayer) -> bool,
) -> Vec<&'a Thing> {
    let floor = &moment.frame.floor;
    let visible = moment.view.visible().grown(VIEW_MARGIN);
    let mut things = Vec::new();
    for thing in &moment.frame.things {
        let is_scenery = Properties::of(thing.look).structure != Structure::Loose;
        let is_drawn_already = is_scenery && floor.setting.is_some();
        if is_drawn_already || !wants_layer(thing.layer) {
            continue;
        }
        let bounds = thing.shape.bounds();
        let mut shifts = moment.copies(bounds);
        if shifts.any(|shift| bounds.moved(shift).meets(&visible)) {
            things.push(thing);
        }
    }
    things
}

fn draw_thing(canvas: &mut Canvas, moment: &Moment, thing: &Thing) {
    let bounds = thing.shape.bounds();
    let radius = bounds.size().min_element() / 2.0;
    let flash = flash_of(moment, thing);
    for shift in moment.copies(bounds.grown(WRAP_MARGIN)) {
        let at = thing.at + shift;
        canvas.flashed(flash, |canvas| {
            let mut pen = Pen::new(canvas, &moment.view, at, thing.heading, radius);
            looks::draw(&mut pen, thing, moment);
        });
        let mut pen = Pen::new(canvas, &moment.view, at, thing.heading, radius);
        status::draw(&mut pen, thing, moment.now);
    }
}

/// How white its silhouette is from its latest hit, from 0 to 1. A diagram flashes shapes instead.
fn flash_of(moment: &Moment, thing: &Thing) -> f32 {
    let mut flash = 0.0_f64;
    if moment.frame.floor.setting.is_some() {
        for mark in &moment.frame.hits {
            if mark.tags.contains(&thing.tag) {
                let mut strength = if is_against_scenery(mark) { 0.3 } else { 0.8 };
                if moment.frame.floor.ground == Ground::Space {
                    strength *= softening_in_space(thing, mark);
                }
                flash = flash.max(moment.highlight(mark).flash.powi(3) * strength);
            }
        }
    }
    flash as f32
}

/// Rocks jostle all the time, and a boss under fire must still be seen.
fn softening_in_space(thing: &Thing, mark: &HitMark) -> f64 {
    if mark.looks.is_some_and(|[first, second]| first == second) {
        return 0.25;
    }
    let radius = thing.shape.bounds().size().max_element() / 2.0;
    radius.max(1.0).powf(-1.5)
}

/// Brushing a wall is a hit too, but happens all the time.
fn is_against_scenery(mark: &HitMark) -> bool {
    let is_scenery = |look: &Look| Properties::of(*look).structure != Structure::Loose;
    mark.looks.is_some_and(|looks| looks.iter().any(is_scenery))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collision::Tag;
    use crate::frame::{Floor, Frame};
    use crate::geometry::{Shape, xy};
    use crate::view::mesh_builder::MeshBuilder;
    use crate::view::options::Motion;
    use crate::view::picture::Picture;
    use crate::view::screen::Color32;
    use crate::view::viewport::Viewport;

    /// Of things that are given in order of tags.
    fn picture_of(things: &[(Look, DrawLayer)]) -> Picture {
        let mut frame = Frame {
            floor: Floor::new(xy(10.0, 10.0), Ground::Room),
            ..Frame::default()
        };
        for (index, (look, layer)) in things.iter().enumerate() {
            let thing = Thing::new(Tag(index as u32), *look, Shape::disc(xy(5.0, 5.0), 1.0));
            frame.things.push(thing.on(*layer));
        }
        MeshBuilder::new().picture([640.0, 360.0], true, |canvas| {
            let view = Viewport::fitting(canvas.screen, frame.floor.focus);
            draw(canvas, &Moment::new(&frame, view, 0.0, Motion::Full));
        })
    }

    /// The colour of every vertex, in the order drawn.
    fn colours_drawn(things: &[(Look, DrawLayer)]) -> Vec<Color32> {
        picture_of(things).over[0]
            .mesh
            .vertices
            .iter()
            .map(|vertex| vertex.color)
            .collect()
    }

    #[test]
    fn every_look_but_a_hitbox_draws_something() {
        for look in (0..=u16::MAX).filter_map(Look::from_repr) {
            let picture = picture_of(&[(look, DrawLayer::Bodies)]);
            assert_eq!(picture.over.is_empty(), look == Look::Hitbox, "{look:?}");
        }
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
