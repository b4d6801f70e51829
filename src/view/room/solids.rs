//! All that stands on a floor and stays put. Every side is drawn, then every rim, then every top,
//! so walls that touch read as one. A top is exactly the collider, and its side hangs below it.

use super::{furniture, ornaments};
use crate::frame::{Look, Surface, Thing};
use crate::geometry::{Rect, Shape};
use crate::view::art::Art;
use crate::view::canvas::Canvas;
use crate::view::footprint::Footprint;
use crate::view::moment::Moment;
use crate::view::palettes::Colours;
use crate::view::screen::{Area, Color32, Mesh, outside, vec2};
use crate::view::theme::{self, hex, pale, shade};
use crate::view::things::{Properties, Structure};
use crate::view::tiled::Tiled;
use crate::view::viewport::Viewport;

// In world units.
/// Furniture may overhang the floor's edge by this much.
const OVERHANG: f64 = 0.5;
const RIM: f64 = 0.055;
const SHADOW_BLUR: f64 = 0.5;
/// With fewer points than this to the unit, shadows and details are too small to see.
const LEAST_DETAILED_ZOOM: f64 = 9.0;

pub struct Solids<'a> {
    solids: Vec<Solid<'a>>,
    /// The outer wall goes on over these, to the edge of the view.
    surroundings: [Area; 4],
    wall_colour: Color32,
}

struct Solid<'a> {
    /// The outer wall is not a thing.
    thing: Option<&'a Thing>,
    footprint: Footprint,
    build: Build,
}

#[derive(Clone, Copy)]
struct Build {
    top: Top,
    /// In full light.
    colour: Color32,
    /// Of its side as drawn, in world units.
    height: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Top {
    Masonry,
    Brick,
    /// A hedge that is not round.
    Leaves,
    /// Steel that is neither a rect nor round.
    Plating,
    /// One colour, under its details.
    Painted,
    /// A round plant, which is all details.
    Bare,
}

impl Build {
    fn of(thing: &Thing, wall: Color32) -> Self {
        let is_round = matches!(thing.shape, Shape::Circle(_));
        let (top, colour, height) = match thing.look {
            Look::Brick => (Top::Brick, hex(0xB86448), 0.26),
            Look::Plant | Look::Bush if is_round => (Top::Bare, hex(0x306040), 0.0),
            Look::Plant | Look::Bush => (Top::Leaves, hex(0x306040), 0.2),
            Look::Steel if matches!(thing.shape, Shape::Polygon(_)) => {
                (Top::Plating, hex(0x848C9C), 0.28)
            }
            Look::Steel => (Top::Painted, hex(0x848C9C), 0.28),
            Look::Crate => (Top::Painted, hex(0xB08450), 0.28),
            Look::Desk => (Top::Painted, hex(0x9C6038), 0.22),
            Look::Bench => (Top::Painted, hex(0x684028), 0.14),
            Look::Shelf | Look::Case => (Top::Painted, hex(0x7C5030), 0.28),
            Look::Machine => (Top::Painted, hex(0x688488), 0.28),
            Look::Column => (Top::Painted, hex(0xC8C4BC), 0.42),
            Look::Statue => (Top::Painted, hex(0x989490), 0.24),
            Look::Barrel => (Top::Painted, hex(0xC44C40), 0.3),
            Look::Cog => (Top::Painted, hex(0x54442C), 0.22),
            _ => return Self::wall(wall),
        };
        Self {
            top,
            colour,
            height,
        }
    }

    fn wall(colour: Color32) -> Self {
        Self {
            top: Top::Masonry,
            colour,
            height: 0.36,
        }
    }
}

impl<'a> Solids<'a> {
    pub fn in_view(moment: &Moment<'a>, colours: Colours) -> Self {
        let Moment { frame, view, .. } = moment;
        let visible = view.visible().grown(1.5);
        let mut solids = Vec::new();
        for thing in &frame.things {
            let structure = Properties::of(thing.look).structure;
            if matches!(structure, Structure::Wall | Structure::Furniture)
                && thing.shape.bounds().meets(&visible)
                && let Some(solid) = Solid::of(thing, view, colours.wall)
            {
                solids.push(solid);
            }
        }
        for edge in frame.floor.edges() {
            solids.push(outer_wall(view, edge.bounds(), colours.wall));
        }
        let outer = frame.floor.area.grown(OVERHANG);
        Self {
            solids,
            surroundings: outside(view.rect(&outer), view.area),
            wall_colour: colours.wall,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, moment: &Moment) {
        let view = &moment.view;
        self.draw_sides(canvas, view);
        self.draw_textured(canvas, view, Top::Masonry);
        self.draw_textured(canvas, view, Top::Brick);
        self.draw_textured(canvas, view, Top::Leaves);
        self.draw_textured(canvas, view, Top::Plating);
        for solid in &self.solids {
            solid.draw_own_top(canvas, moment);
        }
        // Apart from the rest, since they share textures.
        for solid in self.with_top(Top::Bare) {
            if let Some(thing) = solid.thing {
                ornaments::plant(canvas, view, thing);
            }
        }
        let roof = Tiled::surface(Art::Masonry, view);
        for area in self.surroundings {
            roof.fill_area(canvas, area, self.wall_colour);
        }
    }

    /// For the shade. Where two shadows overlap, it is no darker.
    pub fn draw_shadows(&self, canvas: &mut Canvas, view: &Viewport, colour: Color32) {
        if view.zoom < LEAST_DETAILED_ZOOM {
            return;
        }
        let blur = view.length(SHADOW_BLUR);
        let mut mesh = Mesh::default();
        for solid in &self.solids {
            let offset = vec2(0.25, 0.9) * view.length(solid.build.height.max(0.12));
            solid.footprint.add_blurred(&mut mesh, offset, blur, colour);
        }
        canvas.triangles(&mesh);
    }

    /// For the shade.
    pub fn light_tops(&self, canvas: &mut Canvas, view: &Viewport, light: Color32) {
        let rim_width = 2.0 * view.length(RIM);
        let mut mesh = Mesh::default();
        for solid in &self.solids {
            if solid.build.top == Top::Masonry {
                canvas.outline(solid.footprint.corners.clone(), rim_width, light);
            }
            solid.footprint.add_top(&mut mesh, light);
        }
        canvas.triangles(&mesh);
        for area in self.surroundings {
            canvas.block(area, light);
        }
    }

    fn with_top(&self, top: Top) -> impl Iterator<Item = &Solid<'a>> {
        self.solids
            .iter()
            .filter(move |solid| solid.build.top == top)
    }

    /// They lie in shadow until a cone strikes them, so they are paler than the tops.
    fn draw_sides(&self, canvas: &mut Canvas, view: &Viewport) {
        let mut mesh = Mesh::default();
        for Solid {
            footprint, build, ..
        } in &self.solids
        {
            let colour = match build.top {
                Top::Masonry => shade(pale(build.colour, 0.3), 2.0),
                _ => shade(build.colour, 1.1),
            };
            let colours = [colour, shade(colour, 0.62)];
            footprint.add_sides(&mut mesh, view.length(build.height), colours);
        }
        canvas.triangles(&mesh);
    }

    fn draw_textured(&self, canvas: &mut Canvas, view: &Viewport, top: Top) {
        let (art, rim_colour, tint) = match top {
            Top::Brick => (Art::Brick, hex(0xFFB890), Color32::WHITE),
            Top::Plating => (Art::Floor(Surface::Plates), Color32::WHITE, Color32::WHITE),
            Top::Leaves => (Art::Floor(Surface::Grass), hex(0x90D080), hex(0xB0E0C0)),
            _ => (
                Art::Masonry,
                shade(pale(self.wall_colour, 0.35), 1.75),
                self.wall_colour,
            ),
        };
        // The top then covers the inner half of the rim.
        let rim_width = 2.0 * view.length(RIM);
        let mut mesh = Mesh::default();
        for solid in self.with_top(top) {
            canvas.outline(solid.footprint.corners.clone(), rim_width, rim_colour);
            solid.footprint.add_top(&mut mesh, tint);
        }
        Tiled::surface(art, view).fill(canvas, mesh);
    }
}

impl<'a> Solid<'a> {
    fn of(thing: &'a Thing, view: &Viewport, wall_colour: Color32) -> Option<Self> {
        let build = Build::of(thing, wall_colour);
        let footprint = match &thing.shape {
            // The floor shows between its outer leaves, and must not be lit as a top.
            Shape::Circle(plant) if build.top == Top::Bare => {
                Footprint::of(view, &Shape::disc(plant.center(), plant.radius() * 0.9))
            }
            shape => Footprint::of(view, shape),
        };
        Some(Self {
            thing: Some(thing),
            footprint: footprint?,
            build,
        })
    }

    fn draw_own_top(&self, canvas: &mut Canvas, moment: &Moment) {
        let Some(thing) = self.thing else { return };
        if self.build.top == Top::Painted {
            let mut mesh = Mesh::default();
            self.footprint.add_top(&mut mesh, self.build.colour);
            canvas.triangles(&mesh);
            let width = moment.view.length(RIM);
            canvas.outline(self.footprint.corners.clone(), width, theme::OUTLINE);
        }
        if moment.view.zoom < LEAST_DETAILED_ZOOM {
            return;
        }
        match &thing.shape {
            Shape::Rect(rect) => furniture::draw(canvas, moment, thing, rect, self.build.colour),
            Shape::Circle(_) => ornaments::draw(canvas, moment, thing, self.build.colour),
            _ => {}
        }
    }
}

fn outer_wall<'a>(view: &Viewport, wall: Rect, colour: Color32) -> Solid<'a> {
    Solid {
        thing: None,
        footprint: Footprint::convex(view.points(&wall.corners())),
        build: Build::wall(colour),
    }
}
