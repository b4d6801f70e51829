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
const WINDOW_HEIGHT: f64 = 720.0;
const HEADER: f64 = 58.0;
const FOOTER: f64 = 66.0;
const BORDER: f64 = 18.0;

/// Where a point of the floor is drawn, in a scene that is `width` pixels wide.
pub fn pixel(width: f64, x: f64, y: f64) -> Pixel {
    let height = WINDOW_HEIGHT - HEADER - FOOTER;
    let zoom = f64::min(
        (width - 2.0 * BORDER) / 20.0,
        (height - 2.0 * BORDER) / 10.0,
    );
    [
        width / 2.0 + (x - 10.0) * zoom,
        HEADER + height / 2.0 - (y - 5.0) * zoom,
    ]
}
