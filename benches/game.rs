//! What the games cost: ticks, drawing, route searches and a drag in a large level.
//!
//! `cargo bench --features bench --bench game`

fn main() -> anyhow::Result<()> {
    for timing in conewatch::bench::measure()? {
        println!("{:<58} {:>9.4} ms", timing.name, timing.milliseconds);
    }
    Ok(())
}
