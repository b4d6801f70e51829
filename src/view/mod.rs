//! Drawing a [`Frame`]. It knows no game's rules, and makes only triangles, so the window and the
//! clips show the very same picture.

mod atlas;
mod canvas;
mod cones;
mod effects;
mod floor;
mod font;
mod handles;
mod hits;
mod hud;
mod inspector;
mod keys;
mod mesh_builder;
mod noise;
mod notes;
mod panel;
mod picking;
mod screen;
mod shapes;
mod subject;
mod text;
pub mod theme;
mod things;
mod viewport;
mod widgets;

pub use atlas::Atlas;
pub use canvas::Canvas;
pub use font::Font;
pub use keys::{Legend, hint_row};
pub use mesh_builder::MeshBuilder;
pub use picking::{camera_under, pick};
pub use screen::{Align2, Area, Color32, Mesh, Pos2, Vec2, pos2, vec2};
pub use subject::Subject;
pub use viewport::Viewport;
pub use widgets::{Pointer, Widgets};

use crate::frame::Frame;
use crate::input::Command;
use theme::{FOOTER, HEADER, PANEL};

/// What to draw besides the scene itself.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub hitboxes: bool,
    /// Hides the bars and the panel.
    pub bare: bool,
    pub caption: String,
    pub show_keys: bool,
    pub show_pointer: bool,
    pub reduced_motion: bool,
    /// No screen shake, even with full motion.
    pub steady: bool,
    pub inspected: Option<Subject>,
    pub legend: Legend,
    /// What the player can press next, under the banner.
    pub prompt: String,
    /// Milliseconds for each of the latest ticks. Only the window knows them.
    pub timings: Vec<f64>,
}

/// How the screen is shared out.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub header: Option<Area>,
    pub panel: Option<Area>,
    pub footer: Area,
    pub viewport: Viewport,
}

impl Layout {
    /// `footer_rows` is how many rows of text to leave room for at the bottom.
    pub fn new(screen: Area, frame: &Frame, bare: bool, footer_rows: u8) -> Self {
        let (rest, footer) = screen.split_top_bottom_at_y(
            screen.bottom()
                - if bare {
                    0.0
                } else {
                    FOOTER * f32::from(footer_rows)
                },
        );
        let (header, rest) =
            rest.split_top_bottom_at_y(rest.top() + if bare { 0.0 } else { HEADER });
        let has_panel = frame.panel.is_some() && !bare;
        let (scene, panel) =
            rest.split_left_right_at_x(rest.right() - if has_panel { PANEL } else { 0.0 });
        Self {
            header: (!bare).then_some(header),
            panel: has_panel.then_some(panel),
            footer,
            viewport: Viewport::fitting(scene, frame.floor.focus),
        }
    }
}

/// Draws a frame as it was `lag` of a tick ago, and returns what the pointer did to its panel.
pub fn draw(
    canvas: &mut Canvas,
    frame: &Frame,
    lag: f64,
    layout: &Layout,
    options: &Options,
    pointer: Pointer,
) -> Vec<Command> {
    let now = f64::from(frame.tick) - lag;
    let view = if options.reduced_motion || options.steady {
        layout.viewport
    } else {
        layout.viewport.shaken(effects::shake(frame, now))
    };
    let walls = if frame.cones.is_empty() {
        Default::default()
    } else {
        frame.walls()
    };
    floor::draw_ground(canvas, &view, frame);
    notes::draw_on_floor(canvas, &view, frame);
    effects::draw_tracks(canvas, &view, frame, now);
    cones::draw_light(canvas, &view, frame, &walls);
    things::draw(canvas, &view, frame, now);
    cones::draw_sightlines(canvas, &view, frame);
    hits::draw_flashes(canvas, &view, frame, now);
    effects::draw_bursts(canvas, &view, frame, now, options.reduced_motion);
    floor::draw_edge(canvas, &view, frame);
    notes::draw_over_things(canvas, &view, frame);
    things::draw_overhead(canvas, &view, frame, now);
    notes::draw_labels(canvas, &view, frame);
    if options.hitboxes {
        hits::draw_hitboxes(canvas, &view, frame);
    }
    canvas.mask_outside(layout.viewport.area);
    hud::draw(canvas, frame, layout, options);
    let commands = layout.panel.zip(frame.panel.as_ref()).map(|(area, panel)| {
        panel::draw(
            &mut Widgets { canvas, pointer },
            area,
            panel,
            &options.timings,
        )
    });
    handles::draw(canvas, &view, frame);
    if let Some(subject) = options.inspected {
        inspector::draw(canvas, &view, frame, &walls, subject);
    }
    hud::draw_caption(canvas, &options.caption);
    if options.show_pointer {
        handles::draw_pointer(canvas, &view, frame);
    }
    commands.unwrap_or_default()
}
