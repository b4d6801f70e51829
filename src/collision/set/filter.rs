//! Which bodies a query looks at.

use super::handle::BodyHandle;
use crate::collision::body::{Body, Layers};

/// The bodies on some layers, but for one. Plain [`Layers`] will do wherever one is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    pub(super) layers: Layers,
    except: Option<BodyHandle>,
}

impl Filter {
    #[inline]
    pub(super) fn admits(&self, handle: BodyHandle, body: &Body) -> bool {
        self.layers.meets(body.layers()) && self.except != Some(handle)
    }
}

impl From<Layers> for Filter {
    fn from(layers: Layers) -> Self {
        Self {
            layers,
            except: None,
        }
    }
}

impl Layers {
    /// A filter for these layers that leaves out one body, such as the one that is asking.
    pub fn except(self, body: BodyHandle) -> Filter {
        Filter {
            layers: self,
            except: Some(body),
        }
    }
}
