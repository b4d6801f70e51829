use crate::catalogue::Group;
use std::io::Write;

pub(super) fn run() -> anyhow::Result<()> {
    let mut out = std::io::stdout().lock();
    for group in Group::ALL {
        let [name, _, about] = group.words();
        if group != Group::Lab {
            writeln!(out, "{name:<24}{about}")?;
        }
        for entry in group.entries().filter(|entry| entry.name != name) {
            writeln!(out, "{:<24}{}", entry.name, entry.title)?;
        }
    }
    Ok(())
}
