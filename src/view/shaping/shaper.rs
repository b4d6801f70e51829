//! Choosing who sets a piece of text, and keeping what was slow to set.

use super::galley::shaped_galley;
use super::glyphs::GlyphCache;
use super::typography::RIGHT_TO_LEFT_MARK;
use egui::epaint::text::{Fonts, LayoutJob};
use egui::epaint::{Galley, util};
use egui::mutex::Mutex;
use rustc_hash::FxHashMap;
use std::mem;
use std::sync::Arc;

/// One serves one [`Fonts`]. Its clones share what it keeps.
#[derive(Clone, Default)]
pub struct Shaper {
    cache: Arc<Mutex<Option<Cache>>>,
}

/// It holds for one atlas. Galleys are found by the hash of their job and purpose.
struct Cache {
    glyphs: GlyphCache,
    this_pass: FxHashMap<u64, Arc<Galley>>,
    last_pass: FxHashMap<u64, Arc<Galley>>,
}

#[derive(Clone, Copy, Hash)]
enum Purpose {
    Drawing,
    Measuring,
}

impl Shaper {
    /// Whether the text has a character that `fonts` lacks, or is marked as running to the left.
    pub fn is_needed(fonts: &Fonts, job: &LayoutJob) -> bool {
        if job.text.is_ascii() {
            return false;
        }
        let Some(section) = job.sections.first() else {
            return false;
        };
        let font = &section.format.font_id;
        let is_lacking =
            |character: char| !character.is_ascii() && !fonts.has_glyph(font, character);
        job.text.starts_with(RIGHT_TO_LEFT_MARK) || job.text.chars().any(is_lacking)
    }

    /// Call it once a picture. It forgets the text that is no longer on show.
    pub fn begin_pass(&self) {
        if let Some(cache) = &mut *self.cache.lock() {
            cache.last_pass = mem::take(&mut cache.this_pass);
        }
    }

    /// As [`Fonts::layout_job`], to which it leaves all the text that it can.
    pub fn lay_out(&self, fonts: &Fonts, job: LayoutJob) -> Arc<Galley> {
        self.galley(fonts, job, Purpose::Drawing)
    }

    /// The same, but not fit to draw. Trying many sizes and widths takes no room in the atlas.
    pub fn measure(&self, fonts: &Fonts, job: LayoutJob) -> Arc<Galley> {
        self.galley(fonts, job, Purpose::Measuring)
    }

    fn galley(&self, fonts: &Fonts, job: LayoutJob, purpose: Purpose) -> Arc<Galley> {
        if !Self::is_needed(fonts, &job) {
            return fonts.layout_job(job);
        }
        let atlas = fonts.texture_atlas();
        let mut cache = self.cache.lock();
        cache.take_if(|cache| !cache.glyphs.is_for(&atlas));
        let cache = cache.get_or_insert_with(|| Cache {
            glyphs: GlyphCache::new(atlas),
            this_pass: FxHashMap::default(),
            last_pass: FxHashMap::default(),
        });
        cache.galley(fonts, job, purpose)
    }
}

impl Cache {
    fn galley(&mut self, fonts: &Fonts, job: LayoutJob, purpose: Purpose) -> Arc<Galley> {
        let hash = util::hash((&job, purpose));
        if let Some(galley) = self.last_pass.remove(&hash) {
            self.this_pass.insert(hash, galley);
        }
        let galley = self.this_pass.entry(hash).or_insert_with(|| {
            let format = job.sections[0].format.clone();
            let glyphs = match purpose {
                Purpose::Drawing => Some(&mut self.glyphs),
                Purpose::Measuring => None,
            };
            Arc::new(shaped_galley(job, &format, fonts, glyphs))
        });
        galley.clone()
    }
}
