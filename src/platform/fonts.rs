//! The fonts that are installed on this computer.

use cosmic_text::fontdb::Database;

/// It opens every font file, so it is slow. A browser has none.
pub fn installed() -> Database {
    let mut database = Database::new();
    database.load_system_fonts();
    database
}

/// The user's language, such as `ja-JP`. It may be empty.
pub fn locale() -> String {
    sys_locale::get_locale().unwrap_or_default()
}
