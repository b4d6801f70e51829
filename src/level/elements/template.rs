//! How the editor's tools make new elements.

use super::tidying::area_between;
use crate::geometry::{DVec2, Rect};
use crate::level::game::Game;

/// A tool in the editor that adds something.
#[derive(Clone, Copy, Debug)]
pub struct Template {
    pub label: &'static str,
    pub gesture: Gesture,
    /// The letter that chooses it. With none it gets a digit.
    pub key: Option<char>,
    /// Which of the games that have its element offer it.
    pub is_for: fn(Game) -> bool,
}

impl Template {
    pub const fn new(label: &'static str, gesture: Gesture) -> Self {
        Self {
            label,
            gesture,
            key: None,
            is_for: |_| true,
        }
    }

    pub const fn key(mut self, key: char) -> Self {
        self.key = Some(key);
        self
    }

    pub const fn only_for(mut self, games: fn(Game) -> bool) -> Self {
        self.is_for = games;
        self
    }
}

/// What is drawn to make something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// One place.
    Place,
    /// A place and then, if it is dragged, what it looks at.
    Aim,
    /// Two opposite corners.
    Box,
    /// A centre, and a place on the rim.
    Circle,
    /// Two ends.
    Span,
    /// An open line, which ends with its first point again if it is closed.
    Run,
    /// A loop to go round. One place will do.
    Round,
    /// The corners of a polygon.
    Outline,
}

/// Makes a new element from a sketch. It is otherwise like the one that it is given.
pub type Make<E> = fn(E, &Sketch) -> Option<E>;

/// The places of a gesture, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    pub points: Vec<DVec2>,
}

impl Sketch {
    pub fn first(&self) -> DVec2 {
        self.points.first().copied().unwrap_or_default()
    }

    pub fn last(&self) -> DVec2 {
        self.points.last().copied().unwrap_or_default()
    }

    /// Whether it has gone round to where it began.
    pub fn is_closed(&self) -> bool {
        self.points.len() > 2 && self.stroke().is_none()
    }

    /// From its first place to its last. `None` if they are one.
    pub fn stroke(&self) -> Option<DVec2> {
        Some(self.last() - self.first()).filter(|stroke| *stroke != DVec2::ZERO)
    }

    /// `None` if it has no area.
    pub fn area(&self) -> Option<Rect> {
        area_between(self.first(), self.last())
    }
}
