//! X11, through a connection of our own beside the window library's.

use super::devices::{Devices, Symbols, WINDOW_CLASS};
use crate::platform::window::event::Key;
use crate::platform::window::layout::POSITIONS;
use anyhow::Result;
use x11rb::connection::Connection;
use x11rb::properties::WmClass;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, KeyButMask, Screen, Window};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

/// An X11 key code is so much more than the scan code.
const KEY_CODE_OFFSET: u8 = 8;
/// A window manager may put a window in a frame, and that in another.
const MOST_FRAMES: u32 = 2;

pub struct Native {
    /// `None` if it refused us. Keys then go by their letters.
    server: Option<Server>,
    is_layout_known: bool,
}

struct Server {
    connection: RustConnection,
    screen: Screen,
}

impl Native {
    pub fn open() -> Self {
        Self {
            server: Server::connect(),
            is_layout_known: false,
        }
    }
}

impl Devices for Native {
    fn new_symbols(&mut self) -> Option<Symbols> {
        let server = self.server.as_ref()?;
        while let Ok(Some(event)) = server.connection.poll_for_event() {
            self.is_layout_known &= !matches!(event, Event::MappingNotify(_));
        }
        if self.is_layout_known {
            return None;
        }
        self.is_layout_known = true;
        server.symbols().ok()
    }

    fn positions_down(&self) -> Vec<Key> {
        let answer = self.server.as_ref().map(Server::positions_down);
        answer.and_then(Result::ok).unwrap_or_default()
    }

    fn are_all_buttons_up(&self) -> bool {
        let answer = self.server.as_ref().map(Server::are_all_buttons_up);
        matches!(answer, Some(Ok(true)))
    }
}

pub fn refuse_drops() {
    if let Some(server) = Server::connect() {
        let _ = server.refuse_drops_within(server.screen.root, MOST_FRAMES);
    }
}

pub fn screen_pixels() -> Option<[u32; 2]> {
    let screen = Server::connect()?.screen;
    Some([screen.width_in_pixels, screen.height_in_pixels].map(u32::from))
}

impl Server {
    fn connect() -> Option<Self> {
        let (connection, number) = RustConnection::connect(None).ok()?;
        let screen = connection.setup().roots.get(number)?.clone();
        Some(Self { connection, screen })
    }

    fn symbols(&self) -> Result<Symbols> {
        let (.., last_scan_code) = POSITIONS[POSITIONS.len() - 1];
        let request = self
            .connection
            .get_keyboard_mapping(KEY_CODE_OFFSET, last_scan_code + 1)?;
        let mapping = request.reply()?;
        let per_key = usize::from(mapping.keysyms_per_keycode);
        let mut symbols = Symbols::new();
        for (position, _, scan_code) in POSITIONS {
            let own = mapping
                .keysyms
                .iter()
                .skip(per_key * usize::from(scan_code));
            // A dead key has no character, but keeps its place in the list.
            let characters = own.take(per_key).map(|symbol| {
                let character = Keysym::new(*symbol).key_char();
                character.unwrap_or(char::REPLACEMENT_CHARACTER)
            });
            symbols.push((position, characters.collect()));
        }
        Ok(symbols)
    }

    fn positions_down(&self) -> Result<Vec<Key>> {
        let bits = self.connection.query_keymap()?.reply()?.keys;
        let mut down = Vec::new();
        for (position, _, scan_code) in POSITIONS {
            let code = scan_code + KEY_CODE_OFFSET;
            if bits[usize::from(code / 8)] & (1 << (code % 8)) != 0 {
                down.push(position);
            }
        }
        Ok(down)
    }

    fn are_all_buttons_up(&self) -> Result<bool> {
        let pointer = self.connection.query_pointer(self.screen.root)?.reply()?;
        let buttons = KeyButMask::BUTTON1 | KeyButMask::BUTTON2 | KeyButMask::BUTTON3;
        Ok(!pointer.mask.intersects(buttons))
    }

    /// The window library does not say which window is its own, so it is known by its class.
    fn refuse_drops_within(&self, parent: Window, frames_left: u32) -> Result<()> {
        for window in self.connection.query_tree(parent)?.reply()?.children {
            // A window may close at any moment.
            match WmClass::get(&self.connection, window)?.reply() {
                Ok(Some(class)) if class.class() == WINDOW_CLASS.as_bytes() => {
                    let takes_drops = self.connection.intern_atom(false, b"XdndAware")?.reply()?;
                    let request = self.connection.delete_property(window, takes_drops.atom)?;
                    request.check()?;
                }
                Ok(None) if frames_left > 0 => {
                    let _ = self.refuse_drops_within(window, frames_left - 1);
                }
                _ => {}
            }
        }
        Ok(())
    }
}
