//! The card that shows how far an export has got.

use super::queue::RunningExport;
use crate::view::{Align2, Area, Canvas, Font, Pointer, TextButton, pos2, theme, vec2};

pub struct ExportCard {
    area: Area,
    cancel_button: TextButton<()>,
}

impl ExportCard {
    pub fn new(screen: Area) -> Self {
        let center = screen.center_bottom() - vec2(0.0, 142.0);
        let area = Area::from_center_size(center, vec2(440.0, 54.0));
        let button_area = Area::from_min_size(area.min + vec2(338.0, 13.0), vec2(90.0, 28.0));
        Self {
            area,
            cancel_button: TextButton::new(button_area, "Cancel", ()),
        }
    }

    pub fn is_cancel_clicked(&self, pointer: Pointer) -> bool {
        pointer.clicks(self.cancel_button.area)
    }

    pub fn draw(&self, canvas: &mut Canvas, pointer: Pointer, export: &RunningExport) {
        canvas.plate(self.area, theme::PLATE);
        canvas.border(self.area, theme::HOVER);

        let done = export.progress.fraction() as f32;
        let bar = Area::from_min_size(self.area.min + vec2(14.0, 35.0), vec2(310.0, 6.0));
        let text_y = self.area.top() + 18.0;
        let name_at = pos2(bar.left(), text_y);
        canvas.clipped(name_at, 265.0, &export.file_name, Font::Small, theme::TEXT);
        canvas.text(
            pos2(bar.right(), text_y),
            Align2::RIGHT_CENTER,
            &format!("{}%", (done * 100.0) as u32),
            Font::Small,
            theme::FAINT,
        );
        canvas.plate(bar, theme::RAISED);
        canvas.plate(bar.with_max_x(bar.left() + bar.width() * done), theme::CYAN);
        self.cancel_button.draw(canvas, pointer);
    }
}
