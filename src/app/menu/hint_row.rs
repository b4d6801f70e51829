//! The line under the cards: how to move about, and the tools, which can be clicked too.

use super::level_tools::LevelTool;
use crate::app::ui::paint;
use crate::frame::Hint;
use crate::view::{Area, Canvas, Legend, Pointer, TextMeasurer};

/// In points.
const GAP: f32 = 24.0;

pub struct HintRow<'a> {
    pub area: Area,
    pub tools: &'static [LevelTool],
    pub legend: &'a Legend,
}

impl HintRow<'_> {
    /// They stand at the right.
    pub fn tool_areas(&self, text: TextMeasurer) -> Vec<(LevelTool, Area)> {
        let mut areas = Vec::new();
        let mut right = self.area.right();
        for &tool in self.tools.iter().rev() {
            if !self.legend.has(&tool.hint()) {
                continue;
            }
            let left = right - paint::hint_width(text, &tool.hint(), self.legend);
            areas.push((tool, self.area.with_min_x(left).with_max_x(right)));
            right = left - GAP;
        }
        areas
    }

    /// `enter` is what that key does. Hints for which the tools leave no room are left out.
    pub fn draw(&self, canvas: &mut Canvas, pointer: Pointer, enter: &str) {
        let mut limit = self.area.right();
        for (tool, area) in self.tool_areas(canvas.measurer()) {
            let opacity = if pointer.hovers(area) { 1.0 } else { 0.6 };
            paint::hint(
                canvas,
                area.left_center(),
                &tool.hint(),
                self.legend,
                opacity,
            );
            limit = area.left() - GAP;
        }
        let mut left = self.area.left_center();
        for (key, does) in [("Enter", enter), ("↑ ↓", "Game"), ("← →", "Level")] {
            let hint = Hint::named(key, does);
            let width = paint::hint_width(canvas.measurer(), &hint, self.legend);
            if left.x + width > limit {
                return;
            }
            paint::hint(canvas, left, &hint, self.legend, 0.6);
            left.x += width + GAP;
        }
    }
}
