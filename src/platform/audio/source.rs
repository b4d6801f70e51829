//! What a sound device asks of the game.

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;

pub trait AudioSource: Send + 'static {
    /// Writes the next samples, in mono, from -1 to 1. It is called on the device's thread.
    fn fill(&mut self, samples: &mut [f32]);
}
