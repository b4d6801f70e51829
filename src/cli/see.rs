use crate::app::{self, Start};
use crate::catalogue::SceneSetup;
use crate::geometry::{Shape, explain, hits};
use crate::lab::MOST_CAMERAS;
use crate::replay::Session;
use crate::text::Scenario;
use anyhow::{Result, ensure};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

const FORMAT: &str =
    "The input is the player's `x y`, the number of cameras, then `x y range facing fov` for each.
Angles are in degrees, anticlockwise from +x.

Example:
  printf '10 10\\n1\\n10 16 8 270 120\\n' | conewatch see --explain";

#[derive(clap::Args)]
#[command(after_help = FORMAT)]
pub(super) struct See {
    /// The scenario [default: standard input]
    file: Option<PathBuf>,
    /// Add the figures behind each answer
    #[arg(long)]
    explain: bool,
    /// Then open the scenario in the lab, to tune it
    #[arg(long)]
    show: bool,
}

impl See {
    pub fn run(self) -> Result<()> {
        let typed = self.file.is_none() && io::stdin().is_terminal();
        let (mut scenario, mut out) = (
            Scenario::open(super::rows(self.file.as_ref())?)?,
            BufWriter::new(io::stdout().lock()),
        );
        let (player, mut shown) = (Shape::dot(scenario.player), Vec::new());
        // Somebody who is typing is not kept waiting after the last camera.
        while !(typed && scenario.is_complete())
            && let Some(camera) = scenario.next(|| out.flush())?
        {
            let answer = if hits(&camera.into(), &player) {
                "visible"
            } else {
                "not visible"
            };
            if self.explain {
                writeln!(out, "{answer}: {}", explain(&camera.into(), &player))?;
            } else {
                writeln!(out, "{answer}")?;
            }
            shown.extend(self.show.then_some(camera));
            ensure!(
                shown.len() <= MOST_CAMERAS,
                "--show has a limit of {MOST_CAMERAS} cameras"
            );
        }
        out.flush()?;
        if self.show {
            let session = Session::new(SceneSetup::scenario(Scenario::text(
                scenario.player,
                &shown,
            )))?;
            app::run(Start::Play {
                session: Box::new(session),
                file: None,
                seeded: true,
            })?;
        }
        Ok(())
    }
}
