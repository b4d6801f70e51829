//! Our fonts and the system's, which are found when some text first needs them.

use super::fallback::{EMOJI_FAMILY, FallbackOrder, ICON_FAMILY, TEXT_FAMILY};
use crate::platform::fonts;
use crate::view::font;
use cosmic_text::fontdb::{Database, FaceInfo, ID, Language, Source};
use cosmic_text::skrifa::{FontRef, MetadataProvider, Tag};
use cosmic_text::{FontSystem, Stretch, Style, Weight};
use egui::mutex::{Mutex, MutexGuard};
use epaint_default_fonts::{EMOJI_ICON, NOTO_EMOJI_REGULAR};
use rustc_hash::FxHashMap;
use std::sync::{Arc, LazyLock};

pub struct Typefaces {
    pub system: FontSystem,
    /// Whether any font has a character, for those asked about so far.
    coverage: FxHashMap<char, bool>,
    /// The font that had the last new character. It is likely to have the next.
    last_found: Option<ID>,
}

impl Typefaces {
    /// The window and its exports share them, so that the system is searched only once.
    pub fn shared() -> MutexGuard<'static, Self> {
        static SHARED: LazyLock<Mutex<Typefaces>> = LazyLock::new(|| Mutex::new(Typefaces::load()));
        SHARED.lock()
    }

    fn load() -> Self {
        let mut database = Database::new();
        // Few system fonts have a medium weight, so ours stands in for the normal one.
        for (weight, inter) in [(Weight::NORMAL, font::MEDIUM), (Weight::BOLD, font::BOLD)] {
            database.push_face_info(bundled(TEXT_FAMILY, weight, inter));
            database.push_face_info(bundled(EMOJI_FAMILY, weight, NOTO_EMOJI_REGULAR));
            database.push_face_info(bundled(ICON_FAMILY, weight, EMOJI_ICON));
        }
        let installed = fonts::installed();
        for face in installed.faces() {
            if holds_for(&installed, face.id, is_plain_outlines) {
                database.push_face_info(face.clone());
            }
        }
        let locale = fonts::locale();
        let order = FallbackOrder::new();
        Self {
            system: FontSystem::new_with_locale_and_db_and_fallback(locale, database, order),
            coverage: FxHashMap::default(),
            last_found: None,
        }
    }

    /// Whether any of them has the character.
    pub fn cover(&mut self, character: char) -> bool {
        let database = self.system.db();
        *self.coverage.entry(character).or_insert_with(|| {
            let has_it = |font: &FontRef| has_character(font, character);
            let all = database.faces().map(|face| face.id);
            let mut candidates = self.last_found.into_iter().chain(all);
            self.last_found = candidates.find(|&face| holds_for(database, face, has_it));
            self.last_found.is_some()
        })
    }
}

/// It needs no search of the system.
pub fn inter_covers(character: char) -> bool {
    FontRef::new(font::MEDIUM).is_ok_and(|inter| has_character(&inter, character))
}

fn has_character(font: &FontRef, character: char) -> bool {
    let glyph = font.charmap().map(character);
    glyph.is_some_and(|glyph| glyph.to_u32() != 0)
}

/// Glyphs are drawn in one colour. A font of coloured emoji would claim them, and leave blanks.
fn is_plain_outlines(font: &FontRef) -> bool {
    let has_table = |name| font.table_data(Tag::new(name)).is_some();
    let has_outlines = [b"glyf", b"CFF ", b"CFF2"].into_iter().any(has_table);
    let has_colours = [b"COLR", b"CBDT", b"sbix", b"SVG "]
        .into_iter()
        .any(has_table);
    has_outlines && !has_colours
}

/// False for a font that cannot be read.
fn holds_for(database: &Database, face: ID, test: impl Fn(&FontRef) -> bool) -> bool {
    let answer = database.with_face_data(face, |bytes, index| {
        FontRef::from_index(bytes, index).is_ok_and(|font| test(&font))
    });
    answer == Some(true)
}

fn bundled(family: &str, weight: Weight, bytes: &'static [u8]) -> FaceInfo {
    FaceInfo {
        id: ID::dummy(),
        source: Source::Binary(Arc::new(bytes)),
        index: 0,
        families: vec![(family.to_owned(), Language::English_UnitedStates)],
        post_script_name: family.to_owned(),
        style: Style::Normal,
        weight,
        stretch: Stretch::Normal,
        monospaced: false,
    }
}
