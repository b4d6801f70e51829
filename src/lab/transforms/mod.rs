//! Rotate, scale, shear and translate: the order matters, and the collider follows.

mod exhibit;
mod magnifier;
mod operation;

pub use exhibit::Transforms;
