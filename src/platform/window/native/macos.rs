//! macOS, through AppKit.

use super::devices::Devices;
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSPasteboard};
use objc2_foundation::NSString;

const PLAIN_TEXT: &str = "public.utf8-plain-text";

pub struct Native;

impl Native {
    pub fn open() -> Self {
        Self
    }
}

impl Devices for Native {
    /// The window library reports moving the window as losing the focus, and never gives it back.
    fn is_active(&self) -> bool {
        MainThreadMarker::new()
            .is_some_and(|thread| NSApplication::sharedApplication(thread).isActive())
    }
}

pub fn refuse_drops() {
    let Some(main_thread) = MainThreadMarker::new() else {
        return;
    };
    let windows = NSApplication::sharedApplication(main_thread).windows();
    for window in windows.to_vec() {
        if let Some(view) = window.contentView() {
            view.unregisterDraggedTypes();
        }
    }
}

/// It is not needed, since a window's size is in points here.
pub fn screen_pixels() -> Option<[u32; 2]> {
    None
}

/// The window library's clipboard does nothing here.
pub fn clipboard_get() -> Option<String> {
    let text = NSPasteboard::generalPasteboard().stringForType(&NSString::from_str(PLAIN_TEXT))?;
    Some(text.to_string())
}

pub fn clipboard_set(text: &str) {
    let pasteboard = NSPasteboard::generalPasteboard();
    pasteboard.clearContents();
    pasteboard.setString_forType(&NSString::from_str(text), &NSString::from_str(PLAIN_TEXT));
}
