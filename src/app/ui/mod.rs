//! What the title screen, the pause menu and the cards are made of.

mod button;
mod focus;
mod medal;
mod menu_action;
pub mod paint;

pub use button::{Button, ButtonStyle};
pub use focus::Focus;
pub use medal::{MedalState, draw_medal};
pub use menu_action::{MenuAction, wrapped};
