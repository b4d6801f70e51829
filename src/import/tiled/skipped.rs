//! What a map has that its level does not.

/// Of different kinds. A page of them is enough.
const MOST_NOTES: usize = 30;

#[derive(Default)]
pub struct Skipped {
    /// Each kind of thing, in the order met, and how many times it was.
    counts: Vec<(String, usize)>,
    unlisted: usize,
}

impl Skipped {
    pub fn add(&mut self, what: impl Into<String>) {
        let what = what.into();
        if let Some((_, count)) = self.counts.iter_mut().find(|(known, _)| *known == what) {
            *count += 1;
        } else if self.counts.len() < MOST_NOTES {
            self.counts.push((what, 1));
        } else {
            self.unlisted += 1;
        }
    }

    pub fn notes(self) -> Vec<String> {
        let mut notes = Vec::new();
        for (what, count) in self.counts {
            notes.push(match count {
                1 => format!("skipped {what}"),
                _ => format!("skipped {what} ({count} times)"),
            });
        }
        if self.unlisted > 0 {
            notes.push(format!("skipped {} more things", self.unlisted));
        }
        notes
    }
}
