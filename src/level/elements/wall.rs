//! `[[wall]]`

use super::blocks::BlockCutter;
use super::element::{Element, GridDrag, Make, Origin, Template};
use super::line::Line;
use super::material::{Material, Style};
use super::painter::ElementPainter;
use super::wall_shape::{CIRCLE, LINE, POLYGON, RECT, THICKNESS, WallShape};
use crate::frame::{DrawLayer, Look, Opacity};
use crate::geometry::{DVec2, Rect, Shape, xy};
use crate::level::fields::field::Field;
use crate::level::fields::reader::Format;
use crate::level::fields::schema::Schema;
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::Table;
use crate::text::nearest;

/// Each piece of a wall counts as one.
pub const MOST_WALLS: usize = 20_000;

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
        (Template::new("Wall", xy(5.0, 2.0)), new_block),
        (Template::new("Pillar", xy(3.0, 3.0)), new_pillar),
        (Template::new("Polygon", xy(5.0, 5.0)), new_triangle),
        (Template::new("Line", xy(5.0, 5.0)), new_line),
        (Template::new("Glass", xy(5.0, 2.0)), new_pane),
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

    fn shift(&mut self, by: DVec2) {
        self.shape.shift(by);
    }

    fn show(&self, painter: &mut ElementPainter) {
        for block in self.shown_blocks(painter.block_cutter) {
            let thing = painter.body_part(self.look(), self.layer(), block, self.position());
            thing.opacity = self.opacity();
        }
        if painter.is_selected {
            for piece in self.pieces() {
                painter.trace(piece.clone());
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

fn new_block(at: DVec2) -> Option<Wall> {
    let rect = Rect::around(at, xy(4.0, 1.0));
    Some(Wall::new(WallShape::Filled(rect.into())))
}

fn new_pillar(at: DVec2) -> Option<Wall> {
    Some(Wall::new(WallShape::Filled(Shape::disc(at, 1.0))))
}

fn new_triangle(at: DVec2) -> Option<Wall> {
    let corners = vec![at + xy(-2.0, -1.0), at + xy(2.0, -1.0), at + xy(0.0, 2.0)];
    WallShape::polygon(corners).map(Wall::new)
}

fn new_line(at: DVec2) -> Option<Wall> {
    let points = vec![at + xy(-2.0, -1.0), at + xy(2.0, -1.0), at + xy(2.0, 2.0)];
    WallShape::line(points, Line::DEFAULT_THICKNESS).map(Wall::new)
}

fn new_pane(at: DVec2) -> Option<Wall> {
    let rect = Rect::spanning(at - xy(2.0, 0.0), at + xy(2.0, 0.5));
    Some(Wall {
        material: Material::Glass,
        ..Wall::new(WallShape::Filled(rect.into()))
    })
}
