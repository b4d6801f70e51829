//! `conewatch aim`: writes a level again, with better cameras.

mod report;

use super::numbers::{parse_fov, parse_percentage, parse_range};
use super::spinner::Spinner;
use super::status::{Status, complain};
use super::targets::level_with_thief;
use crate::aim::{Aimed, Extra, Task, aim, seal};
use crate::geometry::deg;
use crate::level::{Camera, Level, MOST_CAMERAS};
use crate::platform::files::Draft;
use crate::platform::interrupt;
use crate::survey::{Coverage, shortfalls};
use anyhow::{Result, bail, ensure};
use report::Change;
use serde_json::json;
use std::cell::Cell;
use std::io::Write;
use std::path::PathBuf;

const EXAMPLES: &str = "Examples:
  conewatch aim shop.toml -o shop.toml                             turn its cameras to see the most
  conewatch aim shop.toml -o more.toml --add 4 --fov 90 --range 12
  conewatch aim shop.toml -o fewest.toml --cover 95 --fov 90 --range 12
  conewatch aim lockdown/island -o solved.toml --seal";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Aim {
    /// A level file, or a built-in level
    level: PathBuf,
    /// The level file to write, which may be the same one
    #[arg(short, long, value_name = "LEVEL")]
    output: PathBuf,
    /// Add this many cameras, on walls or the floor's edge
    #[arg(long, value_name = "N", group = "job")]
    add: Option<usize>,
    /// Add as few cameras as will see this much of the floor, and each room's `cover`
    #[arg(long, value_name = "PERCENT", group = "job")]
    #[arg(value_parser = parse_percentage, allow_negative_numbers = true)]
    cover: Option<f64>,
    /// Turn and slide the cameras until the thief has no route
    #[arg(long, group = "job")]
    seal: bool,
    /// The field of view of added cameras, in degrees [default: 60]
    #[arg(long, value_name = "F", value_parser = parse_fov, allow_negative_numbers = true)]
    fov: Option<f64>,
    /// The range of added cameras [default: 8]
    #[arg(long, value_name = "R", value_parser = parse_range, allow_negative_numbers = true)]
    range: Option<f64>,
    /// With --add or --cover, turn and slide the level's own cameras too
    #[arg(long)]
    turn: bool,
    /// Print JSON instead of a report
    #[arg(long)]
    json: bool,
}

impl Aim {
    pub fn run(self) -> Result<Status> {
        self.refuse_name_of_plan()?;
        let source = level_with_thief(&self.level)?;
        let level = source.level.as_played();
        let task = self.task(&level)?;
        let interrupt = interrupt::catch()?;
        // Made first, so that a path which cannot be written is refused before the long work.
        let draft = Draft::new(&self.output)?;

        let output = self.output.display();
        let Some(found) = interrupt.run(self.search(&level, task)) else {
            bail!("interrupted; {output} was not written");
        };
        let Some(change) = found else {
            if self.json {
                // A closed pipe must not hide the failure.
                let _ = writeln!(std::io::stdout(), "{}", json!({"sealed": false}));
            }
            return Ok(Status::Refuted(format!(
                "no way was found to shut the thief out, so {output} was not written"
            )));
        };
        let edited = Level {
            cameras: change.after.cameras.clone(),
            ..source.level.clone()
        };
        draft.write(&source.bytes_for(&edited))?.replace()?;
        self.report(&change)
    }

    fn refuse_name_of_plan(&self) -> Result<()> {
        let extension = self.output.extension().unwrap_or_default();
        let is_named_so = |kind: &&str| extension.eq_ignore_ascii_case(kind);
        ensure!(
            !["svg", "pdf", "png"].iter().any(is_named_so),
            "aim writes a level, so {} would not open; write a .toml, and draw its plan with `check --svg`",
            self.output.display()
        );
        Ok(())
    }

    fn report(&self, change: &Change) -> Result<Status> {
        let floor_cover = self.cover.unwrap_or(0.0);
        let shortfalls = shortfalls(change.level, &change.after.coverage, floor_cover);
        let text = if self.json {
            change.as_json(shortfalls.is_empty())
        } else {
            format!("{}\nwrote {}", change.as_text(), self.output.display())
        };
        let printed = writeln!(std::io::stdout(), "{text}");
        // A closed pipe must not hide what was not done.
        let added = change.added();
        if self.add.is_some_and(|count| added < count) {
            return Ok(Status::Refuted(
                "no wall has open floor beside it, so no camera was added".to_owned(),
            ));
        }
        if !shortfalls.is_empty() && !self.seal {
            let complaint = format!(
                "the best that was found falls short: {}",
                shortfalls.join("; ")
            );
            if self.cover.is_some() {
                return Ok(Status::Refuted(complaint));
            }
            complain(complaint);
        }
        printed?;
        Ok(Status::Done)
    }

    fn task(&self, level: &Level) -> Result<Task> {
        let mut lens = Camera::default().lens;
        lens.fov = self.fov.map_or(lens.fov, deg);
        lens.range = self.range.unwrap_or(lens.range);
        let extra = match (self.add, self.cover) {
            (Some(count), _) => {
                let own = level.cameras.len();
                ensure!(
                    count <= MOST_CAMERAS.saturating_sub(own),
                    "a level can hold {MOST_CAMERAS} cameras, and this one has {own}, so {count} cannot be added"
                );
                Extra::Exactly { count, lens }
            }
            (None, Some(cover)) => Extra::Fewest { cover, lens },
            (None, None) => {
                if self.fov.is_some() || self.range.is_some() {
                    complain("warning: --fov and --range are ignored without --add or --cover");
                }
                return Ok(Task::TURN);
            }
        };
        Ok(Task {
            turns: self.turn,
            extra,
        })
    }

    /// `None` if it was to be sealed, and could not be.
    async fn search<'a>(&self, level: &'a Level, task: Task) -> Option<Change<'a>> {
        let spinner = Spinner::new("Aiming");
        let before = spinner.during(Coverage::of(level)).await;
        let after = if self.seal {
            spinner.during(seal_aloud(level, &spinner)).await?
        } else {
            let tell = |aimed: &Aimed| {
                let seen = aimed.coverage.seen_ever;
                let count = aimed.cameras.len();
                spinner.say(format!("Aiming, with {seen:.1}% seen by {count} so far"));
            };
            spinner.during(aim(level, task, tell)).await
        };
        Some(Change {
            level,
            before,
            after,
            is_sealed: self.seal,
        })
    }
}

async fn seal_aloud(level: &Level, spinner: &Spinner) -> Option<Aimed> {
    let tries = Cell::new(0);
    let tell = |_: &[Camera]| {
        tries.set(tries.get() + 1);
        spinner.say(format!("Sealing, at try {}", tries.get()));
    };
    let cameras = seal(level, tell).await?;
    Some(Aimed::measure(level, cameras).await)
}
