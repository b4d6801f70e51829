//! A level's elements, in few words.

use crate::frame::{self, Hue, PropKind, Surface};
use crate::geometry::{DVec2, Rect, Shape, round_to};
use crate::lens::Lens;
use crate::level::{Camera, Material, Prop, Style, Wall, WallShape};

/// To a twentieth of a unit, so that the file is easy to read and to edit.
pub fn snapped(at: DVec2) -> DVec2 {
    at.map(|value| round_to(value, 20.0))
}

pub fn snapped_rect(rect: Rect) -> Rect {
    Rect::spanning(snapped(rect.min()), snapped(rect.max()))
}

pub fn block(style: Style, rect: Rect) -> Wall {
    Wall {
        style,
        ..Wall::new(WallShape::Filled(snapped_rect(rect).into()))
    }
}

pub fn glass(rect: Rect) -> Wall {
    Wall {
        material: Material::Glass,
        ..block(Style::Wall, rect)
    }
}

pub fn round(style: Style, at: DVec2, radius: f64) -> Wall {
    Wall {
        style,
        ..Wall::new(WallShape::Filled(Shape::disc(snapped(at), radius)))
    }
}

pub fn polygon(corners: &[DVec2]) -> Option<Wall> {
    let corners = corners.iter().copied().map(snapped).collect();
    WallShape::polygon(corners).map(Wall::new)
}

pub fn prop(kind: PropKind, area: Rect, hue: Hue) -> Prop {
    Prop {
        shown: frame::Prop {
            kind,
            area: snapped_rect(area),
            hue,
            ..frame::Prop::default()
        },
        ..Prop::default()
    }
}

/// A prop as wide as it is high.
pub fn round_prop(kind: PropKind, at: DVec2, width: f64, hue: Hue) -> Prop {
    prop(kind, Rect::around(at, DVec2::splat(width)), hue)
}

pub fn paving(area: Rect, surface: Surface) -> Prop {
    let mut paving = prop(PropKind::Paving, area, Hue::default());
    paving.shown.surface = surface;
    paving
}

pub fn camera(at: DVec2, lens: Lens) -> Camera {
    Camera {
        typed_at: snapped(at),
        at: snapped(at),
        lens,
        ..Camera::default()
    }
}
