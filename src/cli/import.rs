//! `conewatch import`: a level from a Tiled map, or from a picture of a plan.

use super::status::complain;
use crate::geometry::short;
use crate::import::{Imported, Request, Tracing, import};
use crate::level::{Level, MOST_MEGABYTES};
use crate::platform::{files, run_to_end};
use anyhow::{Result, ensure};
use std::io::Write;
use std::path::PathBuf;

const EXAMPLES: &str = "Examples:
  conewatch import dungeon.tmx -o dungeon.toml
  conewatch import town.tmj --walls Houses --walls Fences -o town.toml
  conewatch import plan.jpg --width 24 -o shop.toml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Import {
    /// A Tiled map (XML or JSON), or a picture (PNG, JPEG or PGM)
    #[arg(value_name = "MAP|PICTURE")]
    input: PathBuf,
    /// The level file to write
    #[arg(short, long, value_name = "LEVEL")]
    output: PathBuf,
    /// A layer or group of the map that is all solid; then no other is
    #[arg(long, value_name = "LAYER")]
    walls: Vec<String>,
    /// The whole picture's width in units; a thief is 0.8 wide
    #[arg(long, value_name = "UNITS", allow_negative_numbers = true)]
    width: Option<f64>,
    /// Replace a file that is already there
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn run(self) -> Result<()> {
        files::ensure_distinct(&self.input, &self.output)?;
        let Imported { source, notes } = run_to_end(import(Request {
            input: self.input,
            output: Some(self.output.clone()),
            wall_layers: self.walls,
            width: self.width,
            tracing: Tracing::On,
        }))?;
        let bytes = source.text.as_bytes();
        let output = self.output.display();
        let earlier = files::read_start(&self.output, MOST_MEGABYTES << 20);
        let loses_nothing = !files::exists(&self.output)
            || earlier.is_some_and(|earlier| earlier.is_empty() || earlier == bytes);
        ensure!(
            self.force || loses_nothing,
            "{output} is already there; write to another file, or add --force"
        );
        files::save(&self.output, bytes)?;
        for note in notes {
            complain(note);
        }
        for warning in &source.warnings {
            complain(format_args!("warning: {output}, {warning}"));
        }
        writeln!(
            std::io::stdout(),
            "wrote {output}: {}",
            contents(&source.level)
        )?;
        Ok(())
    }
}

fn contents(level: &Level) -> String {
    let mut parts = vec![format!(
        "{} × {}",
        short(level.size.x, 2),
        short(level.size.y, 2)
    )];
    for (count, one, many) in [
        (level.walls.len(), "wall", "walls"),
        (level.cameras.len(), "camera", "cameras"),
        (level.guards.len(), "guard", "guards"),
        (level.loot.len(), "piece of loot", "pieces of loot"),
    ] {
        match count {
            0 => {}
            1 => parts.push(format!("1 {one}")),
            _ => parts.push(format!("{count} {many}")),
        }
    }
    parts.join(", ")
}
