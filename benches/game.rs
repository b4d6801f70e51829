//! What the games cost: ticks, drawing, route searches and a drag in a large level.
//!
//! `cargo bench --features bench --bench game`

fn main() -> anyhow::Result<()> {
    for (what, milliseconds) in conewatch::bench::measure()? {
        println!("{what:<58} {milliseconds:>9.3} ms");
    }
    Ok(())
}
