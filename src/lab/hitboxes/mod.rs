//! How well does a hitbox fit its sprite? Each is judged against the sprite's own pixels.

mod exhibit;
mod fit;
mod sprites;

pub use exhibit::Hitboxes;
