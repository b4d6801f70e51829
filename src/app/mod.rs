//! The window: its loop, screens, sound and settings. Start reading at `main_loop`.
//!
//! Each file uses only those in the groups before it.

// Parts that know nothing of screens.
mod exports;
mod frame_context;
mod frame_limiter;
mod frame_meter;
mod generated;
mod gpu;
mod gui;
mod gui_input;
mod gui_text;
mod held_keys;
mod input_mode;
mod lesson;
mod pad;
mod project;
mod reveal;
mod saved;
mod speaker;
mod tank_rule;
mod tick_timer;
mod toast;
mod transition;
mod ui;
mod worker;

// What screens share.
mod close_up;
mod context;
mod exporting;
mod incoming;
mod playback;
mod route_search;
mod screen;

// The screens. None knows another.
mod direct;
mod editor;
mod finale;
mod generating;
mod menu;
mod play;
mod replay;
mod settings_screen;

// What runs them.
mod input_reader;
mod main_loop;
mod screen_stack;
mod seal_search;

pub use main_loop::run;
pub use project::Project;
pub use transition::Start;
