//! Cutting a doorway through walls of any shape.

mod cutting;
mod opening;
mod placing;
mod subtract;

pub use opening::Doorway;
