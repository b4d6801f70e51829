//! A lit floor. All that stays put is drawn in its own colours, and then multiplied by the light.

mod damage;
mod draw;
mod furniture;
mod glass;
mod lighting;
mod ornaments;
mod props;
mod solids;

pub use draw::draw;
