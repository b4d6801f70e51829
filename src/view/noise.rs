//! Randomness that is the same in every frame, so that stars, crags and sparks stay put.

/// A fixed number from 0 to 1 for each seed and index.
pub fn noise(seed: u32, index: u32) -> f32 {
    let mut bits = seed.wrapping_mul(0x9E37_79B1) ^ index.wrapping_add(1).wrapping_mul(0x85EB_CA6B);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    }
    // An `f32` holds the top 24 bits exactly.
    (bits >> 8) as f32 / 16_777_216.0
}
