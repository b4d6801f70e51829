//! Each camera's number, and a padlock if it is locked.

use super::state::Editor;
use crate::frame::{Frame, Ink, Note, Stroke};
use crate::geometry::{DVec2, Rect, deg, xy};
use crate::level::Level;

// In points.
const NUMBER_OFFSET: f64 = 26.0;
/// From the number.
const PADLOCK_OFFSET: f64 = 22.0;
const PADLOCK_SIZE: DVec2 = DVec2::new(11.0, 8.0);
const SHACKLE_RADIUS: f64 = 3.2;

impl Editor {
    /// They are beside their camera, on the side toward the floor's middle.
    pub(super) fn add_camera_marks(&self, frame: &mut Frame, level: &Level) {
        for (index, camera) in level.cameras.iter().enumerate() {
            let ahead = camera.lens.facing.direction();
            let side = ahead.perp() * ahead.perp_dot(level.size / 2.0 - camera.at).signum();
            let at = camera.at + (side + ahead * 0.4) * NUMBER_OFFSET * self.point_size;
            let number = Note::Badge(at, (index + 1).to_string(), Ink::Light);
            frame.notes.push(number);
            if camera.locked {
                self.add_padlock(frame, at + ahead * PADLOCK_OFFSET * self.point_size);
            }
        }
    }

    fn add_padlock(&self, frame: &mut Frame, at: DVec2) {
        let place = |offset: DVec2| at + offset * self.point_size;
        let mut shackle = vec![place(xy(SHACKLE_RADIUS, 0.0))];
        for degrees in (0..=180).step_by(30) {
            let on_arc = deg(f64::from(degrees)).direction() * SHACKLE_RADIUS;
            shackle.push(place(on_arc + xy(0.0, SHACKLE_RADIUS)));
        }
        shackle.push(place(xy(-SHACKLE_RADIUS, 0.0)));
        frame
            .notes
            .push(Note::Path(shackle, Stroke::Solid, Ink::Plain));
        let middle = place(xy(0.0, 1.0 - PADLOCK_SIZE.y / 2.0));
        let body = Rect::around(middle, PADLOCK_SIZE * self.point_size);
        frame.notes.push(Note::Filled(body.into(), Ink::Plain));
    }
}
