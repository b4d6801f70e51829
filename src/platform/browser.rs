//! The functions that the web page lends to the program. `web/bridge.js` has the other side.
//!
//! Each is called with bytes, as a pointer and a length. One that answers with bytes returns their
//! length, or -1 for none, and `copy_answer` then fetches them. They are safe only as they are called
//! here, with pointers to enough memory, so they stay private.

use super::audio::Stereo;

#[expect(unsafe_code, reason = "only the page can reach the browser")]
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn copy_answer(to: *mut u8);
    safe fn elapsed_milliseconds() -> f64;
    safe fn epoch_milliseconds() -> f64;
    safe fn logs() -> bool;
    safe fn write_log(line: *const u8, length: usize);
    safe fn read_address() -> i32;
    safe fn set_fragment(fragment: *const u8, length: usize);
    safe fn set_leaving_warning(is_wanted: bool);
    safe fn take_message() -> i32;
    safe fn take_file() -> i32;
    safe fn open_file_picker(accepted: *const u8, length: usize);
    safe fn start_download(name: *const u8, length: usize, bytes: *const u8, count: usize);
    safe fn read_item(key: *const u8, length: usize) -> i32;
    safe fn write_item(key: *const u8, length: usize, bytes: *const u8, count: usize) -> i32;
    safe fn remove_item(key: *const u8, length: usize);
    safe fn count_samples_wanted() -> usize;
    safe fn queue_samples(left_and_right: *const f32, count: usize);
    safe fn take_gamepad_changes() -> i32;
}

fn answer(length: i32) -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(length).ok()?];
    copy_answer(bytes.as_mut_ptr());
    Some(bytes)
}

fn text_answer(length: i32) -> Option<String> {
    String::from_utf8(answer(length)?).ok()
}

/// Since the page was opened.
pub fn seconds() -> f64 {
    elapsed_milliseconds() / 1000.0
}

pub fn seconds_since_1970() -> f64 {
    epoch_milliseconds() / 1000.0
}

pub fn is_logging() -> bool {
    logs()
}

pub fn log(line: &str) {
    write_log(line.as_ptr(), line.len());
}

/// The page's own, up to any `?` or `#`.
pub fn address() -> String {
    text_answer(read_address()).unwrap_or_default()
}

/// After the `#` in the address. It adds nothing to the history.
pub fn show_link(fragment: &str) {
    set_fragment(fragment.as_ptr(), fragment.len());
}

/// Whether the browser is to ask before it closes the page.
pub fn warn_on_leaving(is_wanted: bool) {
    set_leaving_warning(is_wanted);
}

/// As JSON.
pub fn next_message() -> Option<String> {
    text_answer(take_message())
}

/// The content of the next file that a message has named.
pub fn next_file() -> Vec<u8> {
    answer(take_file()).unwrap_or_default()
}

/// `accepted` is a list such as `.png,.jpg`.
pub fn choose_files(accepted: &str) {
    open_file_picker(accepted.as_ptr(), accepted.len());
}

pub fn download(name: &str, bytes: &[u8]) {
    start_download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}

pub fn stored(key: &str) -> Option<Vec<u8>> {
    answer(read_item(key.as_ptr(), key.len()))
}

/// It is stored whole or not at all. The error says why not.
pub fn store(key: &str, bytes: &[u8]) -> Result<(), String> {
    let refusal = write_item(key.as_ptr(), key.len(), bytes.as_ptr(), bytes.len());
    text_answer(refusal).map_or(Ok(()), Err)
}

pub fn forget(key: &str) {
    remove_item(key.as_ptr(), key.len());
}

/// None are, until the first key or click lets the page make a sound.
pub fn samples_wanted() -> usize {
    count_samples_wanted()
}

pub fn play(samples: &[Stereo]) {
    let mut ears = Vec::with_capacity(samples.len() * 2);
    for sample in samples {
        ears.extend([sample.left, sample.right]);
    }
    queue_samples(ears.as_ptr(), samples.len());
}

/// As JSON, if there are any.
pub fn gamepad_changes() -> Option<String> {
    text_answer(take_gamepad_changes())
}
