//! Opening the window, and what is asked of it once it is open.

use super::{icon, native};
use anyhow::{Result, bail};
use macroquad::miniquad::{self, CursorIcon};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

/// In one draw call. Past 65,536, triangles silently vanish.
pub const MOST_VERTICES: usize = 30_000;

/// In points, which are larger than pixels on a dense screen.
const FIRST_SIZE: [u32; 2] = [1280, 720];
/// The most of a screen's width and height that the window takes at first.
const MOST_OF_SCREEN: f32 = 0.9;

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
            // The window library reads all of whatever is dropped, and dies of a folder or a vast file.
            native::refuse_drops();
            fit_to_screen().await;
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
        window_width: FIRST_SIZE[0] as i32,
        window_height: FIRST_SIZE[1] as i32,
        icon: icon::for_window(),
        platform: miniquad::conf::Platform {
            linux_wm_class: native::WINDOW_CLASS,
            ..Default::default()
        },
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

/// X11 and Windows take a window's size in pixels, which leaves it tiny on a dense screen.
async fn fit_to_screen() {
    let density = miniquad::window::dpi_scale();
    if density > 1.0
        && let Some(screen) = native::screen_pixels()
    {
        let [width, height] = size_on(screen, density);
        miniquad::window::set_window_size(width, height);
        next_frame().await;
    }
}

/// In pixels.
pub(super) fn size_on(screen: [u32; 2], density: f32) -> [u32; 2] {
    let room = |side: usize| screen[side] as f32 * MOST_OF_SCREEN / FIRST_SIZE[side] as f32;
    let scale = density.min(room(0)).min(room(1));
    FIRST_SIZE.map(|side| (side as f32 * scale).round() as u32)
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
    #[cfg(windows)]
    native::keep_window_place(is_full);
}

pub fn set_cursor(cursor: egui::CursorIcon) {
    miniquad::window::set_mouse_cursor(match cursor {
        egui::CursorIcon::Text => CursorIcon::Text,
        egui::CursorIcon::PointingHand => CursorIcon::Pointer,
        egui::CursorIcon::ResizeHorizontal => CursorIcon::EWResize,
        egui::CursorIcon::ResizeVertical => CursorIcon::NSResize,
        egui::CursorIcon::ResizeNeSw => CursorIcon::NESWResize,
        egui::CursorIcon::ResizeNwSe => CursorIcon::NWSEResize,
        _ => CursorIcon::Default,
    });
}
