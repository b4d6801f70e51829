//! `[[wall]]`

use super::blocks::BlockCutter;
use super::element::{Element, GridDrag, Origin};
use super::isometry::Isometry;
use super::line::Line;
use super::material::{Material, Style};
use super::painter::ElementPainter;
use super::template::{Gesture, Make, Sketch, Template};
use super::wall_shape::{CIRCLE, LINE, POLYGON, RECT, THICKNESS, WallShape};
use crate::frame::{DrawLayer, Look, Opacity};
use crate::geometry::{DVec2, Shape, round_to};
use crate::level::fields::field::Field;
use crate::level::fields::reader::Format;
use crate::level::fields::schema::Schema;
use crate::level::game::Game;
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::Table;
use crate::text::nearest;

/// Each piece of a wall counts as one.
pub const MOST_WALLS: usize = 20_000;
/// Of a run of wall that is drawn in the editor, in world units.
const DRAWN_THICKNESS: f64 = 0.4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wall {
    pub shape: WallShape,
    pub material: Material,
    pub style: Style,
    pub origin: Origin,
}

impl Wall {
    pub fn new(shape: WallShape) -> Self {
        Self {
            shape,
            ..Self::default()
        }
    }

    fn of(material: Material) -> Self {
        Self {
            material,
            ..Self::default()
        }
    }

    /// The rects, circles and polygons that it is made of. They may overlap.
    pub fn pieces(&self) -> &[Shape] {
        self.shape.pieces()
    }

    pub fn look(&self) -> Look {
        match self.material {
            Material::Solid => self.style.look(),
            Material::Glass => Look::Glass,
            Material::Brick => Look::Brick,
            Material::Steel => Look::Steel,
            Material::Bush => Look::Bush,
        }
    }

    pub fn layer(&self) -> DrawLayer {
        if self.material == Material::Solid && self.style == Style::Wall {
            DrawLayer::Walls
        } else {
            DrawLayer::Furniture
        }
    }

    pub fn opacity(&self) -> Opacity {
        if self.material.blocks_sight() {
            Opacity::Opaque
        } else {
            Opacity::Clear
        }
    }

    /// Its pieces as the game cuts them or, if that makes too many to show, whole.
    fn shown_blocks(&self, cutter: Option<BlockCutter>) -> Vec<Shape> {
        if let Some(cutter) = cutter {
            let blocks = cutter.cut(self.pieces(), self.material);
            if blocks.len() <= ElementPainter::MOST_THINGS as usize {
                return blocks;
            }
        }
        self.pieces().to_vec()
    }
}

impl Schema for Wall {
    const FIELDS: &'static [Field<Self>] = &[
        // One label serves whichever shape it has.
        Field::<Self>::new(RECT, |wall| &mut wall.shape).label("Shape"),
        Field::<Self>::new(CIRCLE, |wall| &mut wall.shape),
        Field::<Self>::new(POLYGON, |wall| &mut wall.shape),
        Field::<Self>::new(LINE, |wall| &mut wall.shape).since(Format::Two),
        Field::<Self>::new(THICKNESS, |wall| &mut wall.shape).since(Format::Two),
        Field::<Self>::new(Material::GLASS_KEY, |wall| &mut wall.material),
        Field::<Self>::new("material", |wall| &mut wall.material)
            .label("Material")
            .since(Format::Two),
        Field::<Self>::new("style", |wall| &mut wall.style)
            .label("Style")
            .matters_if(|wall| wall.material == Material::Solid),
    ];

    fn check(&self, table: &Table) -> Result<(), Problem> {
        if !self.pieces().is_empty() {
            return Ok(());
        }
        let shapes = [RECT, CIRCLE, POLYGON, LINE];
        let meant = table.keys().find_map(|key| nearest(key, shapes));
        Err(table.missing(meant.unwrap_or(RECT), "[10, 0, 1, 15]"))
    }
}

impl Element for Wall {
    const KEY: &'static str = "wall";
    const TITLE: &'static str = "Wall";
    const MOST: usize = MOST_WALLS;
    const TEMPLATES: &'static [(Template, Make<Self>)] = &[
        (Template::new("Wall", Gesture::Run).key('W'), new_run),
        (Template::new("Block", Gesture::Box).key('B'), new_block),
        (
            Template::new("Pillar", Gesture::Circle).key('O'),
            new_pillar,
        ),
        (
            Template::new("Polygon", Gesture::Outline).key('Y'),
            new_polygon,
        ),
        (Template::new("Glass", Gesture::Run).key('I'), new_pane),
        (arena_block("Brick"), |_, sketch| {
            new_block(Self::of(Material::Brick), sketch)
        }),
        (arena_block("Steel"), |_, sketch| {
            new_block(Self::of(Material::Steel), sketch)
        }),
        (arena_block("Bush"), |_, sketch| {
            new_block(Self::of(Material::Bush), sketch)
        }),
    ];

    fn origin(&self) -> Origin {
        self.origin
    }

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    fn position(&self) -> DVec2 {
        self.shape.position()
    }

    fn transform(&mut self, by: &Isometry) {
        if let Some(shape) = self.shape.transformed(by) {
            self.shape = shape;
        }
    }

    fn show(&self, painter: &mut ElementPainter) {
        for block in self.shown_blocks(painter.block_cutter) {
            let thing = painter.body_part(self.look(), self.layer(), block, self.position());
            thing.opacity = self.opacity();
        }
        if painter.is_selected {
            // A diagram outlines plain walls as a whole, which shows no joints.
            if self.look() != Look::Wall || painter.frame.floor.setting.is_some() {
                for piece in self.pieces() {
                    painter.trace(piece.clone());
                }
            }
            self.shape.add_handles(painter);
        }
    }

    fn heap_bytes(&self) -> usize {
        self.shape.heap_bytes()
    }

    fn dragged(&self, drag: &GridDrag) -> Option<Self> {
        Some(Self {
            shape: self.shape.dragged(drag)?,
            ..*self
        })
    }

    /// Each piece of a line costs a game as much as any other wall.
    fn weight(&self) -> usize {
        self.pieces().len()
    }
}

const fn arena_block(label: &'static str) -> Template {
    Template::new(label, Gesture::Box).only_for(Game::is_arena)
}

fn new_run(like: Wall, sketch: &Sketch) -> Option<Wall> {
    let thickness = match &like.shape {
        WallShape::Line(line) if !line.points().is_empty() => line.thickness(),
        _ => DRAWN_THICKNESS,
    };
    let shape = WallShape::line(sketch.points.clone(), thickness)?;
    Some(Wall { shape, ..like })
}

fn new_block(like: Wall, sketch: &Sketch) -> Option<Wall> {
    let shape = WallShape::Filled(sketch.area()?.into());
    Some(Wall { shape, ..like })
}

fn new_pillar(like: Wall, sketch: &Sketch) -> Option<Wall> {
    let radius = round_to(sketch.stroke()?.length(), 20.0);
    let shape = WallShape::Filled(Shape::disc(sketch.first(), radius));
    Some(Wall { shape, ..like })
}

fn new_polygon(like: Wall, sketch: &Sketch) -> Option<Wall> {
    let shape = WallShape::polygon(sketch.points.clone())?;
    Some(Wall { shape, ..like })
}

fn new_pane(_: Wall, sketch: &Sketch) -> Option<Wall> {
    let shape = WallShape::line(sketch.points.clone(), Line::DEFAULT_THICKNESS)?;
    Some(Wall {
        shape,
        ..Wall::of(Material::Glass)
    })
}
