//! The column of buttons beside the preview. Sizes are in points.

use super::marks::Marks;
use super::picture_size::{PictureSize, SHAPES, SHORT_SIDES};
use super::tools::{MarkTool, PictureTool, Tool};
use crate::clip::Format;
use crate::geometry::short;
use crate::platform::System;
use crate::script::{Action, Cue, Presentation, Target};
use crate::view::{
    Align2, Area, Canvas, Color32, Font, Legend, Pointer, Pos2, Slider, TextButton, pos2, theme,
    vec2,
};

pub const WIDTH: f32 = 304.0;
const ROW: f32 = 25.0;
const GAP: f32 = 4.0;
/// Of the part about the selected mark. It is fixed, so that the buttons under it stay put.
const MARK_HEIGHT: f32 = 4.0 * (ROW + GAP) + 12.0;
/// Of the slider for a mark's length, in seconds.
const SHORTEST: f64 = 0.1;
const LONGEST: f64 = 8.0;

const NO_MARK: &str = "A mark goes where the playhead is. Drag it along its lane to move it.\n\n\
    Click a hit or a cone in the picture to stop there and explain it.";

/// What the panel shows.
pub struct PanelState<'a> {
    pub legend: &'a Legend,
    pub marks: &'a Marks,
    pub presentation: &'a Presentation,
    pub size: PictureSize,
    pub is_typing: bool,
    pub can_save_script: bool,
    /// Why the selected mark shows nothing, if it does not.
    pub warning: Option<&'a str>,
}

pub struct Panel {
    area: Area,
    pub buttons: Vec<TextButton<Tool>>,
    /// For the selected mark's words.
    pub field: Option<Area>,
    field_text: String,
    length: Option<Slider>,
    labels: Vec<(Pos2, String, Font, Color32)>,
    mark_box: Area,
    note: Option<(Area, String, Color32)>,
    /// The top of the next row.
    y: f32,
    /// Above a heading. It is less in a short window.
    section_gap: f32,
}

impl Panel {
    pub fn new(area: Area, state: &PanelState) -> Self {
        let mut panel = Self {
            area,
            buttons: Vec::new(),
            field: None,
            field_text: String::new(),
            length: None,
            labels: Vec::new(),
            mark_box: Area::NOTHING,
            note: None,
            y: area.top() + 10.0,
            section_gap: ((area.height() - 470.0) / 8.0).clamp(2.0, 18.0),
        };
        panel.add_title(state.legend);
        panel.add_marks_section(state);
        panel.add_picture_section(state);
        panel.add_save_section(state);
        panel
    }

    fn next_row(&mut self) -> Area {
        let left = self.area.left() + theme::MARGIN;
        let width = self.area.width() - 2.0 * theme::MARGIN;
        let row = Area::from_min_size(pos2(left, self.y), vec2(width, ROW));
        self.y += ROW + GAP;
        row
    }

    fn add_label(&mut self, left: Pos2, text: &str, font: Font, colour: Color32) {
        self.labels.push((left, text.to_owned(), font, colour));
    }

    fn add_heading(&mut self, text: &str) {
        self.y += self.section_gap;
        let left = pos2(self.area.left() + theme::MARGIN, self.y + 9.0);
        self.add_label(left, text, Font::Small, theme::FAINT);
        self.y += 21.0;
    }

    /// Each has a label, a tool and whether it is lit. They share the row equally.
    fn add_row<Label: AsRef<str>>(
        &mut self,
        buttons: impl IntoIterator<Item = (Label, Tool, bool)>,
    ) {
        let buttons = Vec::from_iter(buttons);
        let row = self.next_row();
        let pitch = (row.width() + GAP) / buttons.len() as f32;
        for (index, (label, tool, is_lit)) in buttons.into_iter().enumerate() {
            let corner = row.min + vec2(pitch * index as f32, 0.0);
            let area = Area::from_min_size(corner, vec2(pitch - GAP, ROW));
            let button = TextButton::new(area, label.as_ref(), tool);
            self.buttons.push(button.lit_if(is_lit));
        }
    }

    /// Words at the left, and perhaps a button at the right.
    fn add_named_row(&mut self, name: &str, font: Font, button: Option<(&str, Tool)>) {
        let row = self.next_row();
        self.add_label(row.left_center(), name, font, theme::TEXT);
        if let Some((label, tool)) = button {
            let area = row.with_min_x(row.right() - 84.0);
            self.buttons.push(TextButton::new(area, label, tool));
        }
    }

    fn add_title(&mut self, legend: &Legend) {
        let label = legend.label("Back (Esc)");
        let back = Some((label.as_str(), Tool::Back));
        self.add_named_row("Direct a clip", Font::Heading, back);
    }

    fn add_marks_section(&mut self, state: &PanelState) {
        self.add_heading("ADD A MARK");
        let tools = [
            ("Caption", MarkTool::AddCaption),
            ("Zoom", MarkTool::AddZoom),
            ("Slow", MarkTool::AddSlowMotion),
            ("Explain", MarkTool::AddExplanation),
        ];
        self.add_row(tools.map(|(label, tool)| (label, Tool::Mark(tool), false)));
        let top = self.y + 4.0;
        let across = self.area.shrink2(vec2(8.0, 0.0));
        self.mark_box = across.with_min_y(top).with_max_y(top + MARK_HEIGHT);
        self.y = top + 8.0;
        match state.marks.selected_cue() {
            Some(cue) => self.add_selected(cue, state),
            None => self.add_note(NO_MARK, theme::FAINT),
        }
        self.y = self.mark_box.bottom() + 2.0;
    }

    fn add_note(&mut self, text: &str, colour: Color32) {
        self.note = Some((self.next_row(), text.to_owned(), colour));
    }

    fn add_selected(&mut self, cue: &Cue, state: &PanelState) {
        let name = format!("{} at {:.2} s", name_of(&cue.action), cue.at);
        if cue.action.is_played() {
            self.add_named_row(&name, Font::Strong, None);
            let note = format!(
                "It is played. To change it, edit line {} of the script.",
                cue.line
            );
            return self.add_note(&note, theme::FAINT);
        }
        let delete = Some(("Delete", Tool::Mark(MarkTool::Delete)));
        self.add_named_row(&name, Font::Strong, delete);
        self.add_length(cue);
        match &cue.action {
            Action::Caption(words) | Action::Title(words) => self.add_field(words, state.is_typing),
            Action::Zoom(factor, target) => self.add_zoom(*factor, *target),
            Action::Speed(speed) => self.add_factors([0.1, 0.25, 0.5, 2.0], *speed),
            _ => match state.warning {
                Some(warning) => self.add_note(warning, theme::AMBER),
                None => self.add_note("Click another hit or cone to explain that.", theme::FAINT),
            },
        }
    }

    fn add_length(&mut self, cue: &Cue) {
        let row = self.next_row();
        let verb = match cue.action {
            Action::Zoom(..) => "Takes",
            _ => "Lasts",
        };
        let label = format!("{verb} {} s", short(cue.seconds, 1));
        self.add_label(row.left_center(), &label, Font::Small, theme::TEXT);
        self.length = Some(Slider {
            area: row.with_min_x(row.left() + 92.0).shrink2(vec2(6.0, 0.0)),
            fraction: (cue.seconds - SHORTEST) / (LONGEST - SHORTEST),
        });
    }

    /// In seconds, while the slider is dragged.
    pub fn length_asked(&self, pointer: Pointer) -> Option<f64> {
        let fraction = self.length.as_ref()?.dragged_to(pointer)?;
        Some(((SHORTEST + (LONGEST - SHORTEST) * fraction) * 10.0).round() / 10.0)
    }

    fn add_field(&mut self, words: &str, is_typing: bool) {
        self.field = Some(self.next_row().union(self.next_row()));
        self.field_text = match words {
            "" => "Type, then press Enter".to_owned(),
            _ if is_typing => format!("{}|", last_letters(words)),
            _ => last_letters(words),
        };
    }

    fn add_factors<const N: usize>(&mut self, factors: [f64; N], chosen: f64) {
        self.add_row(factors.map(|factor| {
            let tool = Tool::Mark(MarkTool::Factor(factor));
            (format!("{factor}×"), tool, factor == chosen)
        }));
    }

    fn add_zoom(&mut self, factor: f64, target: Option<Target>) {
        self.add_factors([1.0, 1.5, 2.0, 3.0, 4.0], factor);
        let row = self.next_row();
        for (index, (label, own)) in [("On player", Target::Player), ("On hit", Target::Hit)]
            .into_iter()
            .enumerate()
        {
            let corner = row.min + vec2(78.0 * index as f32, 0.0);
            let area = Area::from_min_size(corner, vec2(78.0 - GAP, ROW));
            let button = TextButton::new(area, label, Tool::Mark(MarkTool::ZoomOn(own)));
            self.buttons.push(button.lit_if(target == Some(own)));
        }
        let (other, colour) = match target {
            Some(Target::Place(at)) => (format!("on {:.1}, {:.1}", at.x, at.y), theme::CYAN),
            Some(Target::Camera(camera)) => (format!("on camera {}", camera.0), theme::CYAN),
            _ => ("or click a place".to_owned(), theme::FAINT),
        };
        let left = row.left_center() + vec2(162.0, 0.0);
        self.add_label(left, &other, Font::Small, colour);
    }

    fn add_picture_section(&mut self, state: &PanelState) {
        let size = state.size;
        let [gif, video] = [Format::Gif, Format::Mp4].map(|format| size.pixels(format));
        let mut heading = format!("PICTURE   {} × {}", video[0], video[1]);
        if size.short_side.is_none() {
            heading += &format!(", a GIF {} × {}", gif[0], gif[1]);
        }
        self.add_heading(&heading);
        self.add_row(SHAPES.map(|(label, shape)| {
            let tool = Tool::Picture(PictureTool::Shape(shape));
            (label, tool, size.has_shape(shape))
        }));
        let [small, medium, large] = SHORT_SIDES.map(Some);
        self.add_row([None, small, medium, large].map(|side| {
            let label = side.map_or("Auto".to_owned(), |side| format!("{side}p"));
            let tool = Tool::Picture(PictureTool::ShortSide(side));
            (label, tool, size.short_side == side)
        }));
        let shows_pointer = state.marks.current().shows_pointer();
        let switches = [
            ("HUD", PictureTool::Hud, !state.presentation.bare),
            (
                "Hitboxes",
                PictureTool::Hitboxes,
                state.presentation.hitboxes,
            ),
            ("Keys", PictureTool::Keys, state.presentation.keys),
            ("Pointer", PictureTool::Pointer, shows_pointer),
        ];
        self.add_row(switches.map(|(label, tool, is_on)| (label, Tool::Picture(tool), is_on)));
    }

    fn add_save_section(&mut self, state: &PanelState) {
        self.add_heading("SAVE");
        let mut row = vec![("GIF", Tool::Export(Format::Gif), false)];
        if !System::is_web() {
            row.push(("MP4", Tool::Export(Format::Mp4), false));
        }
        row.push(("PNG", Tool::Export(Format::Png), false));
        if state.can_save_script {
            row.push(("Script", Tool::SaveScript, false));
        }
        self.add_row(row);
    }

    pub fn draw(&self, canvas: &mut Canvas, pointer: Pointer, is_typing: bool) {
        canvas.block(self.area, theme::PLATE);
        canvas.plate(self.mark_box, theme::fade(theme::NIGHT, 0.55));
        for (left, text, font, colour) in &self.labels {
            canvas.text(*left, Align2::LEFT_CENTER, text, *font, *colour);
        }
        for button in &self.buttons {
            button.draw(canvas, pointer);
        }
        if let Some(slider) = &self.length {
            slider.draw(canvas, pointer);
        }
        if let Some((row, text, colour)) = &self.note {
            canvas.paragraph(row.min, row.width(), text, Font::Small, *colour);
        }
        if let Some(field) = self.field {
            canvas.plate(field, theme::NIGHT);
            canvas.border(field, if is_typing { theme::CYAN } else { theme::HOVER });
            let inner = field.shrink2(vec2(7.0, 3.0));
            let text = &self.field_text;
            canvas.paragraph(inner.min, inner.width(), text, Font::Small, theme::TEXT);
        }
    }
}

fn name_of(action: &Action) -> &'static str {
    match action {
        Action::Caption(_) => "Caption",
        Action::Title(_) => "Title",
        Action::Zoom(..) => "Zoom",
        Action::Speed(_) => "Speed",
        Action::Explain(_) => "Explanation",
        Action::Drag(_) => "Drag",
        Action::Hold(_) => "Keys",
        Action::Press(_) => "Button",
        Action::Hint => "Hint",
    }
}

/// As many as the field has room for, in any script. The picture shows them all.
fn last_letters(words: &str) -> String {
    const ROOM: usize = 56;
    let surplus = words.chars().count().saturating_sub(ROOM);
    if surplus == 0 {
        return words.to_owned();
    }
    let kept: String = words.chars().skip(surplus).collect();
    format!("…{kept}")
}
