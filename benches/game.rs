//! What the games cost: ticks, drawing, route searches, aiming and a drag in a large level.
//!
//! `cargo bench --features bench --bench game [NAME]`

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let wanted = arguments.find(|argument| !argument.starts_with('-'));
    for timing in conewatch::bench::measure(&wanted.unwrap_or_default())? {
        println!("{:<58} {:>9.4} ms", timing.name, timing.milliseconds);
    }
    Ok(())
}
