//! What `aim` changed, for a person or for a script.

use crate::aim::Aimed;
use crate::cli::check::{place, room_table, rooms_json, rounded};
use crate::drag::Part;
use crate::geometry::short;
use crate::level::{Camera, Level};
use crate::survey::Coverage;
use serde_json::json;

pub struct Change<'a> {
    /// As it was.
    pub level: &'a Level,
    pub before: Coverage,
    pub after: Aimed,
    pub is_sealed: bool,
}

impl Change<'_> {
    pub fn added(&self) -> usize {
        self.after.cameras.len() - self.level.cameras.len()
    }

    pub fn as_text(&self) -> String {
        let coverage = &self.after.coverage;
        let mut lines = vec![format!(
            "Seen at some time   {:.1}%, from {:.1}%",
            coverage.seen_ever, self.before.seen_ever
        )];
        if self.is_sealed {
            lines.push("Route               none: the thief is shut out".to_owned());
        }
        lines.extend(room_table(self.level, coverage));
        lines.push(String::new());
        for (index, camera) in self.after.cameras.iter().enumerate() {
            if let Some(deed) = self.deed(index) {
                let name = format!("camera {}", index + 1);
                lines.push(format!("{name:<11} {deed:<7} {}", setting(camera)));
            }
        }
        if self.after.cameras == self.level.cameras {
            lines.push("No camera was changed.".to_owned());
        }
        lines.join("\n")
    }

    /// One line. Scripts rely on its keys.
    pub fn as_json(&self, is_met: bool) -> String {
        let mut cameras = Vec::new();
        for (index, camera) in self.after.cameras.iter().enumerate() {
            cameras.push(json!({
                "at": [camera.typed_at.x, camera.typed_at.y],
                "facing": camera.lens.facing.degrees(),
                "change": self.deed(index),
            }));
        }
        let mut report = json!({
            "seen_ever": rounded(self.after.coverage.seen_ever),
            "seen_before": rounded(self.before.seen_ever),
            "rooms": rooms_json(self.level, &self.after.coverage),
            "added": self.added(),
            "cameras": cameras,
            "met": is_met,
        });
        if self.is_sealed {
            report["sealed"] = json!(true);
        }
        report.to_string()
    }

    /// What was done to a camera, if anything was.
    fn deed(&self, index: usize) -> Option<&'static str> {
        let new = &self.after.cameras[index];
        let Some(old) = self.level.cameras.get(index) else {
            return Some("added");
        };
        if old == new {
            None
        } else if self.level.is_for_sale(old) {
            Some("bought")
        } else if self.level.is_for_sale(new) {
            Some("sold")
        } else if old.typed_at == new.typed_at {
            Some("turned")
        } else {
            Some("slid")
        }
    }
}

fn setting(camera: &Camera) -> String {
    let facing = short(camera.lens.facing.degrees(), 1);
    let mut text = format!("at {}, facing {facing}°", place(camera.typed_at));
    if camera.may_change(Part::Range) {
        text += &format!(", with a range of {}", short(camera.lens.range, 2));
    }
    if camera.may_change(Part::Phase) && camera.lens.phase != 0.0 {
        text += &format!(", at phase {}", short(camera.lens.phase, 3));
    }
    text
}
