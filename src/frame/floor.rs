//! The extent of a scene, and what lies under it.

use super::decor::Setting;
use crate::collision::Space;
use crate::geometry::{DVec2, Rect, Shape, xy};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Floor {
    pub area: Rect,
    pub ground: Ground,
    /// The part of the world to show.
    pub focus: Rect,
    /// With none it is drawn as a diagram, bright and flat, for people to measure.
    pub setting: Option<Setting>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum Ground {
    /// A walled floor.
    #[default]
    Room = 0,
    /// Stars, with opposite edges joined.
    Space = 1,
    /// Squared paper with no edge.
    Paper = 2,
}

impl Floor {
    pub fn new(size: DVec2, ground: Ground) -> Self {
        let area = Rect::spanning(DVec2::ZERO, size);
        Self {
            area,
            ground,
            focus: area,
            setting: None,
        }
    }

    pub fn dressed(self, setting: Setting) -> Self {
        Self {
            setting: Some(setting),
            ..self
        }
    }

    pub fn space(&self) -> Space {
        match self.ground {
            Ground::Space => Space::Wrapping(self.area.max().max(DVec2::ONE)),
            Ground::Room | Ground::Paper => Space::Open,
        }
    }

    /// The four walls just outside a room.
    pub fn edges(&self) -> Vec<Shape> {
        if self.ground != Ground::Room {
            return Vec::new();
        }
        let inner = self.area;
        let outer = inner.grown(1.0);
        vec![
            Rect::spanning(outer.min(), xy(outer.max().x, inner.min().y)).into(),
            Rect::spanning(outer.min(), xy(inner.min().x, outer.max().y)).into(),
            Rect::spanning(outer.max(), xy(outer.min().x, inner.max().y)).into(),
            Rect::spanning(outer.max(), xy(inner.max().x, outer.min().y)).into(),
        ]
    }
}
