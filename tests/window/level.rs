//! The level that the tests use, and where the window shows it.

/// In the window's pixels.
pub type Pixel = [f64; 2];

pub const LEVEL: &str = "\
# A test
format = 1
size = [20, 10]
start = [2, 5]
exit = [2, 9]

[[camera]]
at = [10, 5]
range = 4 # short
facing = 0
fov = 60
";

// In pixels.
const WINDOW_WIDTH: f64 = 1280.0;
const WINDOW_HEIGHT: f64 = 720.0;
const TOP_BAR: f64 = 42.0;
const PALETTE: f64 = 148.0;
const PANEL: f64 = 292.0;
const HEADER: f64 = 58.0;
const HUD_BAND: f64 = 40.0;
pub const FOOTER: f64 = 66.0;
const BORDER: f64 = 18.0;

/// Where a point of the floor is drawn in the editor.
pub fn pixel_in_editor(x: f64, y: f64) -> Pixel {
    let width = WINDOW_WIDTH - PALETTE - PANEL;
    let height = WINDOW_HEIGHT - TOP_BAR - HEADER - FOOTER;
    let zoom = f64::min(
        (width - 2.0 * BORDER) / 20.0,
        (height - 2.0 * BORDER) / 10.0,
    );
    [
        PALETTE + width / 2.0 + (x - 10.0) * zoom,
        TOP_BAR + HEADER + height / 2.0 - (y - 5.0) * zoom,
    ]
}

/// Where it is drawn in play, above a footer of some height. Half a unit of wall shows round it.
pub fn pixel_in_play(footer: f64, x: f64, y: f64) -> Pixel {
    let height = WINDOW_HEIGHT - footer;
    let zoom = f64::min(WINDOW_WIDTH / 21.0, (height - HUD_BAND) / 10.5);
    let top = f64::max(HUD_BAND, (height - 10.0 * zoom) / 2.0);
    [
        WINDOW_WIDTH / 2.0 + (x - 10.0) * zoom,
        top + (10.0 - y) * zoom,
    ]
}
