//! Windows, through winsafe.

use super::devices::{Devices, Symbols};
use crate::platform::window::layout::POSITIONS;
use macroquad::miniquad::window;
use std::cell::Cell;
use winsafe::co::{MAPVK, SM, VK};

#[derive(Default)]
pub struct Native {
    symbols: Symbols,
}

impl Native {
    pub fn open() -> Self {
        Self::default()
    }
}

impl Devices for Native {
    fn new_symbols(&mut self) -> Option<Symbols> {
        let mut symbols = Symbols::new();
        for (position, _, scan_code) in POSITIONS {
            let virtual_key = winsafe::MapVirtualKey(scan_code.into(), MAPVK::VSC_TO_VK);
            // The top bit marks a dead key, which is then no character.
            let character = char::from_u32(winsafe::MapVirtualKey(virtual_key, MAPVK::VK_TO_CHAR));
            if let Some(character) = character.filter(|character| !character.is_control()) {
                symbols.push((position, vec![character]));
            }
        }
        if symbols == self.symbols {
            return None;
        }
        self.symbols.clone_from(&symbols);
        Some(symbols)
    }

    fn are_all_buttons_up(&self) -> bool {
        let buttons = [VK::LBUTTON, VK::MBUTTON, VK::RBUTTON];
        !buttons.into_iter().any(winsafe::GetAsyncKeyState)
    }
}

pub fn refuse_drops() {
    let _ = winsafe::EnumThreadWindows(winsafe::GetCurrentThreadId(), |window| {
        window.DragAcceptFiles(false);
        true
    });
}

pub fn screen_pixels() -> Option<[u32; 2]> {
    let side = |metric| u32::try_from(winsafe::GetSystemMetrics(metric)).ok();
    Some([side(SM::CXSCREEN)?, side(SM::CYSCREEN)?])
}

/// In pixels.
#[derive(Clone, Copy)]
struct Place {
    corner: (u32, u32),
    size: (f32, f32),
}

thread_local! {
    static BEFORE_FULL_SCREEN: Cell<Option<Place>> = const { Cell::new(None) };
}

/// Call it on asking for full screen, or for the end of it. The window library would leave the
/// window as large as the screen.
pub fn keep_window_place(is_full_screen: bool) {
    if is_full_screen {
        BEFORE_FULL_SCREEN.set(Some(Place {
            corner: window::get_window_position(),
            size: window::screen_size(),
        }));
    } else if let Some(Place { corner, size }) = BEFORE_FULL_SCREEN.take() {
        window::set_window_size(size.0 as u32, size.1 as u32);
        window::set_window_position(corner.0, corner.1);
    }
}
