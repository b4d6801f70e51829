//! Why a set refused a call.

use crate::geometry::{DVec2, Point};

/// Why a [`BodySet`](super::BodySet) refused a call. It is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetError {
    /// The handle's body is not in the set.
    #[error("the body has been removed")]
    StaleHandle,
    /// An offset, a velocity or a motion is NaN, infinite or past ±1e15.
    #[error("a number is NaN, infinite or past ±1e15")]
    BadNumber,
    /// A sector or an outline was cast.
    #[error("a sector or an outline cannot be swept")]
    Unsweepable,
}

pub(super) fn finite(vector: DVec2) -> Result<DVec2, SetError> {
    match Point::new(vector) {
        Ok(_) => Ok(vector),
        Err(_) => Err(SetError::BadNumber),
    }
}
