//! These need no system font: they use our own emoji, and Latin letters that are forced to run from
//! right to left. `tests/cli/fonts.rs` has real scripts.

use super::*;
use crate::view::font::{self, Font};
use crate::view::{Align2, Color32, MeshBuilder, Pos2};
use egui::epaint::Galley;
use egui::epaint::text::{Fonts, LayoutJob, TextWrapping};
use proptest::prelude::*;
use std::sync::Arc;

const CAT: char = '🐈';
const RIGHT_TO_LEFT: char = '\u{202E}';
/// Unicode will never assign it.
const NO_CHARACTER: char = '\u{FDD0}';

fn fonts() -> Fonts {
    Fonts::new(1.0, 2048, font::definitions())
}

fn job(text: &str, wrap: TextWrapping) -> LayoutJob {
    let plain = LayoutJob::simple_singleline(text.to_owned(), Font::Body.id(), Color32::WHITE);
    LayoutJob {
        wrap,
        break_on_newline: true,
        ..plain
    }
}

fn set(text: &str, wrap: TextWrapping) -> Arc<Galley> {
    Shaper::default().lay_out(&fonts(), job(text, wrap))
}

#[test]
fn what_inter_covers_is_left_to_epaint() {
    let fonts = fonts();
    let job = job("Who? Καμέρα 45° — Камера\n…", TextWrapping::no_max_width());
    let galley = Shaper::default().lay_out(&fonts, job.clone());
    assert!(Arc::ptr_eq(&galley, &fonts.layout_job(job)));
}

#[test]
fn shaped_text_has_the_height_and_baseline_of_plain_text() {
    let plain = set("Hall\nH", TextWrapping::no_max_width());
    let shaped = set(&format!("Hall\nH{CAT}"), TextWrapping::no_max_width());
    assert_eq!(shaped.size().y, plain.size().y);
    let foot_of_h = |galley: &Galley| galley.rows[1].visuals.mesh.vertices[3].pos.y;
    assert_eq!(foot_of_h(&shaped), foot_of_h(&plain));
}

#[test]
fn carets_run_leftward_through_right_to_left_text() {
    let text = format!("\u{200F}{RIGHT_TO_LEFT}abc{CAT}");
    let galley = set(&text, TextWrapping::no_max_width());
    let carets: Vec<f32> = (2..=6).map(|at| galley.rows[0].x_offset(at)).collect();
    assert!(carets.is_sorted_by(|one, next| one > next), "{carets:?}");
    assert!(carets[4].abs() < 0.01, "{carets:?}");
}

#[test]
fn text_with_no_spaces_wraps_or_is_cut_short() {
    let text = CAT.to_string().repeat(30);
    let wrapped = set(&text, TextWrapping::wrap_at_width(100.0));
    let kept: String = wrapped.rows.iter().map(|row| row.text()).collect();
    assert_eq!(kept, text);
    let cut = set(&text, TextWrapping::truncate_at_width(100.0));
    assert_eq!(cut.rows.len(), 1);
    for galley in [wrapped, cut] {
        assert!((70.0..=100.0).contains(&galley.size().x));
    }
}

#[test]
fn letters_that_join_or_carry_marks_are_not_spaced_out() {
    assert_eq!(spaced_out("Я1"), "Я\u{2009}1\u{2009}");
    for name in ["قاعة 1", "कक्ष", "CAFE\u{301}"] {
        assert_eq!(spaced_out(name), name);
    }
}

#[test]
fn a_message_that_begins_with_a_hebrew_name_ends_on_the_right() {
    let galley = set(
        &left_to_right("אב was saved."),
        TextWrapping::no_max_width(),
    );
    let last_caret = galley.rows[0].rect.right();
    assert!(last_caret > galley.size().x - 1.0);
}

#[test]
fn a_wrapped_line_that_begins_in_english_keeps_its_hebrew_paragraphs_direction() {
    let builder = MeshBuilder::new();
    let lines = builder
        .measurer()
        .wrapped_lines("אבגד Blindspots!", Font::Body, 90.0);
    assert_eq!(lines.len(), 2);
    let galley = set(&lines[1], TextWrapping::no_max_width());
    let after_the_exclamation_mark = galley.rows[0].rect.right();
    assert!(after_the_exclamation_mark < 1.0);
}

#[test]
fn only_characters_that_show_can_be_missing() {
    let text = format!("a{NO_CHARACTER}\n{CAT}\u{FE0F}\u{200D}\u{3000}{NO_CHARACTER}");
    assert_eq!(missing_characters(&text), [NO_CHARACTER]);
    assert_eq!(missing_characters_warning(&[]), None);
    let many: Vec<char> = "אבגדהוזח".chars().collect();
    let warning = missing_characters_warning(&many).unwrap();
    for words in ["א (U+05D0)", "or 2 more", "Noto Sans Hebrew"] {
        assert!(warning.contains(words), "{warning}");
    }
}

#[test]
fn measuring_agrees_with_drawing_and_takes_no_room_in_the_atlas() {
    let fonts = fonts();
    let shaper = Shaper::default();
    let job = job("🌰🌱🌲🌳🌴🌵", TextWrapping::wrap_at_width(50.0));
    shaper.measure(&fonts, job.clone());
    fonts.font_image_delta();

    let other = LayoutJob {
        text: job.text.replace('🌰', "🍻"),
        ..job
    };
    let measured = shaper.measure(&fonts, other.clone());
    assert!(fonts.font_image_delta().is_none());
    assert_eq!(shaper.lay_out(&fonts, other).size(), measured.size());
    assert!(fonts.font_image_delta().is_some());
}

#[test]
fn a_full_atlas_is_replaced_and_its_glyphs_are_drawn_again() {
    let mut builder = MeshBuilder::new();
    let mut ink_of = |character: char| {
        let picture = builder.picture([5120.0, 2880.0], true, |canvas| {
            let text = character.to_string();
            canvas.text(
                Pos2::ZERO,
                Align2::LEFT_TOP,
                &text,
                Font::Logo,
                Color32::WHITE,
            );
        });
        let layer = &picture.over[0];
        let [width, height] = layer.texture.size;
        assert!(width * height <= 2048 * 4224);
        let corners = &layer.mesh.vertices;
        let row = (corners[0].uv.y * height as f32).round() as usize + 100;
        let left = (corners[0].uv.x * width as f32).round() as usize;
        layer.texture.pixels[row * width + left..][..150].to_vec()
    };
    let first = ink_of(CAT);
    assert!(first.contains(&Color32::WHITE));
    // These would fill the atlas one and a half times.
    for character in '🌰'..='🍻' {
        ink_of(character);
    }
    assert_eq!(ink_of(CAT), first);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    /// egui needs a caret for each character of a field.
    #[test]
    fn any_mixture_can_be_set(
        mixture in "[a1 (.\n\r\t\u{1c}\u{85}\u{2029}\u{200d}\u{202e}\u{2067}\u{301}لاבि्कก死の]{0,12}",
        width in 1.0_f32..80.0,
    ) {
        let text = format!("{CAT}{mixture}");
        let mut field = job(&text, TextWrapping::no_max_width());
        field.break_on_newline = false;
        let galley = Shaper::default().lay_out(&fonts(), field);
        prop_assert_eq!(galley.end().ccursor.index, text.chars().count());
        for wrap in [TextWrapping::wrap_at_width(width), TextWrapping::truncate_at_width(width)] {
            prop_assert!(set(&text, wrap).rect.is_finite());
        }
    }
}
