//! How much of the past is kept.

use crate::time::TICK_RATE;

/// Past this, a history forgets its oldest part.
pub(super) const MOST_HISTORY_BYTES: usize = 128 << 20;

/// Four hours, or about 50 MB of inputs. A longer run can still be rewound, but not saved whole.
pub(super) const MOST_STEPS: u32 = 4 * 3600 * TICK_RATE;

pub(super) const MOST_FILE_MEGABYTES: u64 = 512;
