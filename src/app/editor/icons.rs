//! A small picture for each tool. One that has none of its own shows its gesture.

use crate::editor::Tool;
use crate::level::{Gesture, Kind};
use crate::view::theme::{self, fade};
use crate::view::{Color32, Pos2, vec2};
use egui::{Painter, Shape, Stroke};

/// In points from the icon's middle, with y down. An icon reaches 8 each way.
type Points = &'static [[f32; 2]];

const ARROW: Points = &[[-4.0, -7.0], [6.0, 1.0], [1.0, 2.0], [-3.0, 6.0]];
const CORNER: Points = &[[-6.0, 7.0], [-6.0, -4.0], [7.0, -4.0]];
const BLOCK: Points = &[[-7.0, -5.0], [7.0, -5.0], [7.0, 5.0], [-7.0, 5.0]];
const SQUARE: Points = &[[-5.5, -5.5], [5.5, -5.5], [5.5, 5.5], [-5.5, 5.5]];
const PENTAGON: Points = &[
    [-1.0, -7.0],
    [7.0, -2.0],
    [4.0, 6.0],
    [-5.0, 6.0],
    [-7.0, -2.0],
];
const CONE: Points = &[[-6.0, 0.0], [6.0, -6.0], [7.5, 0.0], [6.0, 6.0]];
const GEM: Points = &[[0.0, -7.0], [5.0, 0.0], [0.0, 7.0], [-5.0, 0.0]];

pub fn draw(painter: &Painter, middle: Pos2, tool: Tool) {
    let pen = Pen {
        painter,
        middle,
        colour: colour_of(tool),
    };
    match (tool, tool.gesture()) {
        (Tool::Select, _) => pen.shape(ARROW),
        (Tool::Doorway, _) => {
            pen.line(&[[-8.0, 0.0], [-3.0, 0.0]], 3.5);
            pen.line(&[[3.0, 0.0], [8.0, 0.0]], 3.5);
            pen.line(&[[0.0, -6.0], [0.0, 6.0]], 1.0);
        }
        (Tool::Add(Kind::Camera, _), Some(Gesture::Span)) => {
            pen.line(&[[-8.0, -5.0], [8.0, -5.0]], 2.0);
            pen.shape(&[[0.0, -4.0], [5.0, 6.0], [-5.0, 6.0]]);
        }
        (Tool::Add(Kind::Camera, _), _) => {
            pen.shape(CONE);
            pen.dot([-6.0, 0.0], 2.5);
        }
        (Tool::Add(Kind::Tank, _), _) => {
            pen.shape(&[[-7.0, -5.0], [4.0, -5.0], [4.0, 5.0], [-7.0, 5.0]]);
            pen.line(&[[-1.5, 0.0], [8.0, 0.0]], 2.0);
            pen.dot([-1.5, 0.0], 2.5);
        }
        (Tool::Add(Kind::Rock, _), Some(Gesture::Circle)) => {
            pen.ring(6.0);
            pen.dot([4.2, -4.2], 3.0);
        }
        (Tool::Add(Kind::Rock, _), _) | (_, Some(Gesture::Outline)) => pen.shape(PENTAGON),
        (Tool::Add(Kind::Generator, _), _) => {
            pen.shape(SQUARE);
            pen.line(&[[1.5, -3.5], [-1.5, 0.0], [1.5, 0.0], [-1.5, 3.5]], 1.2);
        }
        (Tool::Add(Kind::Loot, _), _) => pen.shape(GEM),
        (Tool::Add(Kind::Room, _), _) => {
            pen.shape(BLOCK);
            pen.line(&[[-3.5, 0.0], [3.5, 0.0]], 1.5);
        }
        (_, gesture) => draw_gesture(&pen, gesture),
    }
}

fn draw_gesture(pen: &Pen, gesture: Option<Gesture>) {
    match gesture {
        Some(Gesture::Run) => pen.line(CORNER, 3.0),
        Some(Gesture::Box) => pen.shape(BLOCK),
        Some(Gesture::Circle) => pen.ring(6.0),
        Some(Gesture::Round) => {
            pen.line(&[[-4.0, 4.0], [1.0, -5.0], [7.0, 5.0]], 1.2);
            pen.dot([-4.5, 4.0], 3.3);
        }
        _ => {
            pen.ring(6.0);
            pen.dot([0.0, 0.0], 2.5);
        }
    }
}

/// That of what it makes.
fn colour_of(tool: Tool) -> Color32 {
    match (tool, tool.label()) {
        (Tool::Select, _) => theme::TEXT,
        (_, "Glass") => theme::GLASS,
        (_, "Brick") => theme::BRICK,
        (_, "Bush") => theme::LEAF,
        (_, "Steel") | (Tool::Add(Kind::Rock, _), _) => theme::STEEL,
        (Tool::Doorway | Tool::Add(Kind::Wall, _), _) => theme::WALL_EDGE,
        (Tool::Add(Kind::Camera | Kind::Guard, _), _) => theme::AMBER,
        (Tool::Add(Kind::Exit | Kind::Generator | Kind::Door, _), _) => theme::GREEN,
        (Tool::Add(Kind::Start, _), _) => theme::CYAN,
        (Tool::Add(Kind::Loot, _), _) => theme::VIOLET,
        (Tool::Add(Kind::Room, _), _) => theme::FAINT,
        (Tool::Add(Kind::Prop, _), _) => theme::WOOD,
        (Tool::Add(..), _) => theme::RED,
    }
}

struct Pen<'a> {
    painter: &'a Painter,
    middle: Pos2,
    colour: Color32,
}

impl Pen<'_> {
    fn points(&self, points: Points) -> Vec<Pos2> {
        points
            .iter()
            .map(|&[x, y]| self.middle + vec2(x, y))
            .collect()
    }

    fn line(&self, points: Points, width: f32) {
        self.painter.add(Shape::line(
            self.points(points),
            Stroke::new(width, self.colour),
        ));
    }

    /// It must be convex.
    fn shape(&self, corners: Points) {
        let stroke = Stroke::new(1.3, self.colour);
        self.painter.add(Shape::convex_polygon(
            self.points(corners),
            fade(self.colour, 0.25),
            stroke,
        ));
    }

    fn ring(&self, radius: f32) {
        self.painter.circle(
            self.middle,
            radius,
            fade(self.colour, 0.2),
            Stroke::new(1.3, self.colour),
        );
    }

    fn dot(&self, [x, y]: [f32; 2], radius: f32) {
        self.painter
            .circle_filled(self.middle + vec2(x, y), radius, self.colour);
    }
}
