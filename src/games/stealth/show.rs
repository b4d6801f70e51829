//! What a heist shows: the view, the HUD, and why it ended.

use super::game::{Capture, Ending, Stealth};
use crate::frame::{Banner, Frame, Hint, Hud, Ink, Meter, Note, Stat, Stroke};
use crate::geometry::{DVec2, Rect, xy};

/// On a floor larger than this, even a GIF or a paused game shows only the part round the thief.
const WIDEST_VIEW: DVec2 = xy(72.0, 44.0);

impl Stealth {
    pub fn frame(&self) -> Frame {
        let mut frame = self.world.frame();
        frame.tick += self.ticks_since_ending;
        frame.floor.focus = self.focus();
        frame.hud = self.hud();
        self.level.decorate(&mut frame);
        self.dragging.add_handles(&self.world, &mut frame);
        if let Some(Ending::Caught(capture)) = self.ending {
            frame.notes.extend(self.capture_notes(capture));
        }
        frame
    }

    fn focus(&self) -> Rect {
        let size = WIDEST_VIEW.min(self.level.size);
        let centers = Rect::spanning(size / 2.0, self.level.size - size / 2.0);
        Rect::around(centers.nearest(self.thief_at()), size)
    }

    fn hud(&self) -> Hud {
        let mut stats = Vec::new();
        let loot = self.level.loot.len();
        if loot > 0 {
            let taken = loot - self.loot_left();
            stats.push(Stat::loot(taken as u32, loot as u32));
        }
        stats.push(Stat::clock("time", self.time()).headline());
        Hud {
            title: self.level.name.clone(),
            tip: self.level.tip.clone(),
            stats,
            meter: Some(Meter {
                label: "suspicion".into(),
                level: self.suspicion,
                ink: Ink::Alarm,
            }),
            hints: vec![
                Hint::directions("sneak"),
                Hint::named("Drag", "move a camera"),
            ],
            banner: self.ending.map(|ending| match ending {
                Ending::Escaped => self.escape_banner(),
                Ending::Caught(capture) => self.capture_banner(capture),
            }),
            ..Hud::default()
        }
    }

    fn escape_banner(&self) -> Banner {
        let time = format!("{:.2} s", self.time());
        let (title, line) = if self.was_seen() {
            ("Got away", format!("{time}  ·  Seen on the way"))
        } else {
            ("Clean getaway", time)
        };
        let mut banner = Banner::new(title, Ink::Good, [line]);
        if self.revision() > 0 {
            let unfair = "A camera was moved, so this sets no best";
            banner.lines.push(unfair.to_owned());
        }
        banner.keep_clear = Some(self.thief_at());
        banner
    }

    fn capture_banner(&self, capture: Capture) -> Banner {
        let name = self.watcher_name(capture);
        let distance = capture.eye.distance(capture.point);
        let why = format!("Seen by {name} from {distance:.1} away");
        let mut banner = Banner::new("Caught", Ink::Alarm, [why]);
        banner.keep_clear = Some(self.thief_at().lerp(capture.eye, 0.4));
        banner
    }

    /// An arrow along the line of sight, and the watcher's name on the floor's side of it.
    fn capture_notes(&self, capture: Capture) -> [Note; 2] {
        let across = (capture.point - capture.eye).normalize_or(DVec2::Y).perp();
        let inward = across * across.dot(self.level.size / 2.0 - capture.eye).signum();
        let inside = self.world.floor.area.grown(-0.6);
        let label_at = inside.nearest(capture.eye + inward * xy(2.2, 1.2));
        [
            Note::line(capture.eye, capture.point, Stroke::Arrow, Ink::Alarm),
            Note::label(label_at, self.watcher_name(capture), Ink::Alarm),
        ]
    }

    /// Such as "camera 2".
    fn watcher_name(&self, capture: Capture) -> String {
        let Some(watcher) = self.world.get(capture.watcher) else {
            return String::new();
        };
        let of_its_kind = self.world.tags_where(|role| role == watcher.role);
        let number = of_its_kind.partition_point(|tag| *tag <= watcher.tag);
        format!("{} {number}", watcher.appearance.look.name())
    }
}
