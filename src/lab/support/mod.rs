//! What the exhibits share. An [`Exhibit`] is run by an [`ExhibitScene`], and shows itself on a
//! [`Diagram`].

mod camera;
mod choice;
mod diagram;
mod disc;
mod exhibit;
mod scene;
mod script;

pub use camera::Camera;
pub use choice::Choice;
pub use diagram::Diagram;
pub use disc::Disc;
pub use exhibit::{Exhibit, SeenPair, TestedPair};
pub use scene::ExhibitScene;
pub use script::{choose, drag_body, drag_part};
