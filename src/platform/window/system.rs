//! Opening the window, and what is asked of it once it is open.

use anyhow::{Result, bail};
use macroquad::miniquad;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

/// In one draw call. Past 65,536, triangles silently vanish.
pub const MOST_VERTICES: usize = 30_000;

/// egui's binding divides the wheel by 90, which suits only Windows' notch of 120.
pub const EGUI_SCROLL_CORRECTION: f32 = if cfg!(windows) { 1.0 } else { 90.0 };

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// Opens the window, and keeps it open until `main_loop` ends. That must await [`next_frame`]
/// after each frame, and heed [`is_close_requested`].
pub fn open(main_loop: impl Future<Output = ()> + 'static) -> Result<()> {
    // With no display or no OpenGL, the window library panics. That is an ordinary error, and must
    // read as one.
    silence_panics_until_open();
    let ended = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(configuration(), async move {
            HAS_OPENED.store(true, Ordering::Relaxed);
            macroquad::input::prevent_quit();
            main_loop.await;
        });
    }));
    match ended {
        Ok(()) => Ok(()),
        Err(cause) if HAS_OPENED.load(Ordering::Relaxed) => panic::resume_unwind(cause),
        Err(_) => bail!(
            "cannot open a window: there is no display with OpenGL; run it on a desktop (on Linux, \
             DISPLAY must name an X11 or XWayland server)"
        ),
    }
}

fn silence_panics_until_open() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
}

fn configuration() -> macroquad::conf::Conf {
    let window = miniquad::conf::Conf {
        window_title: "conewatch".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        // Edges are smoothed in the mesh, which costs far less than multisampling.
        sample_count: 1,
        ..Default::default()
    };
    macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: MOST_VERTICES + 1,
        draw_call_index_capacity: MOST_VERTICES * 3 + 1,
        ..Default::default()
    }
}

/// Shows what has been drawn, and waits until it is time for the next frame.
pub async fn next_frame() {
    macroquad::window::next_frame().await;
}

/// Width and height.
pub fn size_in_pixels() -> [f32; 2] {
    miniquad::window::screen_size().into()
}

/// Whether the window's close button was pressed since the last frame.
pub fn is_close_requested() -> bool {
    macroquad::input::is_quit_requested()
}

pub fn set_full_screen(is_full: bool) {
    macroquad::window::set_fullscreen(is_full);
}
