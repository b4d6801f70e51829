use super::blocks;
use super::delta_decoder::Decoder;
use super::frame::frame;
use super::input::input;
use super::words::Words;
use crate::replay::tests::helpers::sample;
use crate::replay::tests::specimen;
use crate::scene::Rng;
use rand::{RngExt, SeedableRng};

fn read_all(bytes: Vec<u8>) -> Option<()> {
    let mut decoder = Decoder::new(bytes);
    for _ in 0..=specimen::LAST_STEP {
        decoder.advance()?;
        let mut words = Words::new(decoder.words());
        frame(&mut words)?;
        input(&mut words)?;
    }
    Some(())
}

#[test]
fn damage_that_gets_past_the_checksums_never_panics() {
    const ROUNDS: u32 = 5000;
    let file = sample("replay-1-specimen");
    let contents = blocks::contents(&file).unwrap();
    let whole = contents.step_blocks[0].inflate(&file).unwrap();
    let mut rng = Rng::seed_from_u64(1);
    let mut caught = 0;
    for _ in 0..ROUNDS {
        let mut bytes = whole.clone();
        for _ in 0..rng.random_range(1..4) {
            bytes[rng.random_range(0..whole.len())] = rng.random();
        }
        if read_all(bytes).is_none() {
            caught += 1;
        }
    }
    assert!((1..ROUNDS).contains(&caught), "some damage is harmless");
}
