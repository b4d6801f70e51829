//! The command line: one file a subcommand.

mod aim;
mod arguments;
mod check;
mod dispatch;
mod edit;
mod export;
mod generate;
mod hit;
mod import;
mod list;
mod missing_fonts;
mod numbers;
mod play;
mod record;
mod replay;
mod see;
mod shooting;
mod spinner;
mod status;
mod targets;
mod wrong_command;

pub use dispatch::run;
