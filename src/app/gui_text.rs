//! Text in any script, in egui's panels. egui cannot set it, so our shaper does.

use crate::view::{Shaper, left_to_right};
use egui::epaint::text::Row;
use egui::epaint::{ClippedShape, TextShape};
use egui::layers::ShapeIdx;
use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::text_edit::TextEditOutput;
use egui::{Context, Id, LayerId, Pos2, Shape, TextEdit, TextStyle, Ui, Vec2, vec2};

const FIELD_MARGIN: Vec2 = vec2(6.0, 3.0);

fn shaper_of(context: &Context) -> Shaper {
    context.data_mut(|data| data.get_temp_mut_or_default::<Shaper>(Id::NULL).clone())
}

/// Call it after a frame's panels. Wherever they have drawn boxes for letters, it sets the text
/// again, so no label needs to ask for it.
pub fn shape_all(context: &Context) {
    let shaper = shaper_of(context);
    shaper.begin_pass();
    let fonts = context.fonts(Clone::clone);
    let mut layers: Vec<LayerId> = context.memory(|memory| memory.layer_ids().collect());
    layers.push(LayerId::background());
    let shape_text = |clipped: &mut ClippedShape| {
        if let Shape::Text(text) = &mut clipped.shape
            && Shaper::is_needed(&fonts, &text.galley.job)
            && !is_shaped(text)
        {
            let galley = shaper.lay_out(&fonts, job_of(text));
            let align = text.galley.job.halign;
            let room = text.galley.rect.x_range();
            text.pos.x += align.align_size_within_range(galley.size().x, room).min;
            text.galley = galley;
        }
    };
    context.graphics_mut(|graphics| {
        for layer in layers {
            let shapes = graphics.entry(layer);
            for index in 0..shapes.next_idx().0 {
                shapes.mutate_shape(ShapeIdx(index), shape_text);
            }
        }
    });
}

fn job_of(text: &TextShape) -> LayoutJob {
    let mut job = LayoutJob::clone(&text.galley.job);
    // The icon before a file's name stays on the left, whichever way the name runs.
    if !job.text.starts_with(char::is_alphanumeric) {
        job.text = left_to_right(&job.text);
    }
    job
}

/// The shaper's galleys have no image for any single character.
fn is_shaped(text: &TextShape) -> bool {
    let mut characters = text.galley.rows.iter().flat_map(|row| &row.glyphs);
    characters.all(|character| character.uv_rect.is_nothing())
}

/// One line of text, whose caret and selection follow the letters in any script.
pub fn text_field(ui: &mut Ui, text: &mut String, width: f32) {
    let shaper = shaper_of(ui.ctx());
    let mut lay_out = |ui: &Ui, text: &str, _wrap_width: f32| {
        let font = TextStyle::Body.resolve(ui.style());
        let job = LayoutJob::simple_singleline(text.to_owned(), font, ui.visuals().text_color());
        ui.fonts(|fonts| shaper.lay_out(fonts, job))
    };
    let field = TextEdit::singleline(text)
        .layouter(&mut lay_out)
        .margin(FIELD_MARGIN)
        .desired_width(width - FIELD_MARGIN.x * 2.0)
        .show(ui);
    select_in_right_to_left_text(ui, field);
}

/// egui's own search for the letter under the pointer takes it that letters run to the right.
fn select_in_right_to_left_text(ui: &Ui, mut field: TextEditOutput) {
    let Some(row) = field.galley.rows.first() else {
        return;
    };
    if row.glyphs.iter().all(|glyph| glyph.advance_width >= 0.0) {
        return;
    }
    let Some(pointer) = field.response.interact_pointer_pos() else {
        return;
    };
    let caret_at = |at: Pos2| nearest_caret(row, at.x - field.galley_pos.x);
    let range = if field.response.double_clicked() || field.response.triple_clicked() {
        CCursorRange::two(CCursor::new(0), CCursor::new(row.glyphs.len()))
    } else if let Some(pressed_at) = ui.input(|input| input.pointer.press_origin()) {
        CCursorRange::two(caret_at(pressed_at), caret_at(pointer))
    } else if field.response.clicked() {
        CCursorRange::one(caret_at(pointer))
    } else {
        return;
    };
    field.state.cursor.set_char_range(Some(range));
    field.state.store(ui.ctx(), field.response.id);
}

fn nearest_caret(row: &Row, x: f32) -> CCursor {
    let distance = |column: &usize| (row.x_offset(*column) - x).abs();
    let columns = 0..=row.glyphs.len();
    let nearest = columns.min_by(|one, other| distance(one).total_cmp(&distance(other)));
    CCursor::new(nearest.unwrap_or_default())
}
