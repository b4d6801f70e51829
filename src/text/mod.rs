//! Text as people really save and type it.

mod encoding;
mod field;
mod messages;
mod question;
mod row;
mod rows;
mod scenario;
mod size;
mod spaces;
mod toml;

pub use encoding::Encoding;
pub use field::LARGEST_NUMBER;
pub use messages::{comma_advice, nearest, quoted};
pub use question::Question;
pub use rows::Rows;
pub use scenario::Scenario;
pub use size::parse_size;
pub use spaces::is_space;
pub use toml::{line_at, tidy_toml};
