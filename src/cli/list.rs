//! `conewatch list`: the built-in scenes.

use crate::catalogue::Group;
use anyhow::Result;
use std::io::{self, Write};

pub(super) fn run() -> Result<()> {
    let mut out = io::stdout().lock();
    for group in Group::ALL {
        if group != Group::Lab {
            writeln!(out, "{:<23} {}", group.name(), group.summary())?;
        }
        for entry in group.entries() {
            if entry.name != group.name() {
                writeln!(out, "{:<23} {}", entry.name, entry.title)?;
            }
        }
    }
    Ok(())
}
