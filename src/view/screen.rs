//! Positions, rectangles and colours on the screen. They are in points, with y down.

use crate::geometry::{Angle, DVec2};

pub use egui::Align2;
pub use egui::Rect as Area;
pub use egui::epaint::{Color32, Mesh, Pos2, Vec2, Vertex, pos2, vec2};

/// A vector of the world, where y is up, with y down. Its length stays the same.
pub fn flip_y(vector: DVec2) -> Vec2 {
    vec2(vector.x as f32, -vector.y as f32)
}

/// The unit vector on the screen of a heading in the world.
pub fn direction(heading: Angle) -> Vec2 {
    flip_y(heading.direction())
}

/// The parts of `within` that are above, below, left and right of `area`. Some may be empty.
pub fn outside(area: Area, within: Area) -> [Area; 4] {
    let area = area.intersect(within);
    let level_with = within.with_min_y(area.top()).with_max_y(area.bottom());
    [
        within.with_max_y(area.top()),
        within.with_min_y(area.bottom()),
        level_with.with_max_x(area.left()),
        level_with.with_min_x(area.right()),
    ]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proportions {
    /// Like a phone held upright.
    Tall,
    /// Up to 4:3.
    Square,
    Wide,
}

impl Proportions {
    pub fn of(screen: Area) -> Self {
        match screen.aspect_ratio() {
            ..0.85 => Self::Tall,
            0.85..1.4 => Self::Square,
            _ => Self::Wide,
        }
    }
}

/// Whether it has too few points across for things to go side by side. A window never is, but a
/// clip for a phone has few and large ones.
pub fn is_narrow(screen: Area) -> bool {
    screen.width() < 800.0
}
