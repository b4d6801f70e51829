//! Edits that have to do with the picture under the floor.

use super::state::Editor;
use crate::geometry::{DVec2, round_to};
use crate::level::{LONGEST_SIDE, Level, Underlay, Wall};

impl Editor {
    /// Lays a picture across the floor or, in place of an earlier one, at that one's scale.
    pub fn lay_picture(&mut self, picture: String) {
        self.step(|level| {
            let width = level
                .underlay
                .as_ref()
                .map_or(level.size.x, |old| old.width);
            level.underlay = Some(Underlay { picture, width });
        });
    }

    pub fn remove_picture(&mut self) {
        self.step(|level| level.underlay = None);
    }

    /// Makes the picture so many times as large. A floor that has the picture's size was made from
    /// it, and so grows with it. `aspect` is the picture's height over its width.
    pub fn scale_picture(&mut self, factor: f64, aspect: f64) {
        let level = self.level();
        let Some(old_width) = level.underlay.as_ref().map(|underlay| underlay.width) else {
            return;
        };
        let width = round_to(old_width * factor, 100.0);
        if [width, width * aspect]
            .iter()
            .any(|side| !(1.0..=LONGEST_SIDE).contains(side))
        {
            self.remark = Some(format!(
                "Not scaled: the picture's sides must be from 1 to {LONGEST_SIDE} units."
            ));
            return;
        }
        let has_its_size =
            level.size.x == old_width && (level.size.y / (old_width * aspect) - 1.0).abs() < 0.01;
        let mut scaled = Level::clone(level);
        if has_its_size {
            scaled.scale(width / old_width);
        }
        if let Some(underlay) = &mut scaled.underlay {
            underlay.width = width;
        }
        self.release();
        self.change(|level| level.clone_from(&scaled));
        // A floor that shrinks brings these in from its edges, but they have been moved already.
        self.change(|level| (level.start, level.exit) = (scaled.start, scaled.exit));
        self.seal();
        self.remark = Some(format!("The picture is now {width} units wide."));
        self.fit();
    }

    /// Adds the walls that tracing the picture gave, but none twice. A floor that was bare takes its
    /// start and exit too, unless the user has placed them.
    pub fn add_traced(&mut self, traced: &Level) {
        let count_before = self.level().walls.len();
        let takes_start = count_before == 0 && self.is_unmoved(|level| level.start);
        let takes_exit = count_before == 0 && self.is_unmoved(|level| level.exit);
        self.step(|level| {
            let mut added = Level::default();
            let is_new = |wall: &&Wall| !level.walls.contains(*wall);
            added
                .walls
                .extend(traced.walls.iter().filter(is_new).cloned());
            if takes_start {
                level.start = traced.start;
            }
            if takes_exit {
                level.exit = traced.exit;
            }
            level.paste(&added, DVec2::ZERO);
        });
        let remark = match self.level().walls.len() - count_before {
            0 => "Its walls are here already.".to_owned(),
            1 => "Traced 1 wall.".to_owned(),
            count => format!("Traced {count} walls."),
        };
        self.remark.get_or_insert(remark);
    }

    /// Whether a place is as it was opened, apart from any scaling of the floor.
    fn is_unmoved(&self, place: fn(&Level) -> DVec2) -> bool {
        let share_of_floor = |level: &Level| place(level) / level.size;
        let opened = share_of_floor(&self.edition().source.level);
        share_of_floor(self.level()).abs_diff_eq(opened, 0.001)
    }
}
