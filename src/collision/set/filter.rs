//! Which bodies a query looks at.

use super::handle::BodyHandle;
use crate::collision::body::{Body, Layers};

/// Which bodies a query looks at. Plain [`Layers`] will do wherever one is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    pub(super) layers: Layers,
    left_out: Option<BodyHandle>,
}

impl Filter {
    /// The bodies on any of these layers.
    pub fn on(layers: Layers) -> Self {
        Self {
            layers,
            left_out: None,
        }
    }

    /// The same, but for one body, such as the one that is asking.
    #[must_use]
    pub fn without(self, body: BodyHandle) -> Self {
        Self {
            left_out: Some(body),
            ..self
        }
    }

    #[inline]
    pub(super) fn admits(&self, handle: BodyHandle, body: &Body) -> bool {
        self.layers.meets(body.layers()) && self.left_out != Some(handle)
    }
}

impl From<Layers> for Filter {
    fn from(layers: Layers) -> Self {
        Self::on(layers)
    }
}
