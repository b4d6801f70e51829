//! `conewatch see`: which cameras see the player.

use crate::app::{self, Start};
use crate::catalogue::SceneSetup;
use crate::geometry::{DVec2, Sector, Shape, explain, hits};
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
        let is_typed = self.file.is_none() && io::stdin().is_terminal();
        let mut scenario = Scenario::open(super::targets::rows(self.file.as_ref())?)?;
        let mut out = BufWriter::new(io::stdout().lock());
        let mut shown = Vec::new();
        // Somebody who is typing is not kept waiting after the last camera.
        while !(is_typed && scenario.is_complete()) {
            let Some(camera) = scenario.next(|| out.flush())? else {
                break;
            };
            self.write_answer(&mut out, camera, scenario.player)?;
            if self.show {
                ensure!(
                    shown.len() < MOST_CAMERAS,
                    "--show has a limit of {MOST_CAMERAS} cameras"
                );
                shown.push(camera);
            }
        }
        out.flush()?;
        if self.show {
            open_in_lab(scenario.player, &shown)?;
        }
        Ok(())
    }

    fn write_answer(&self, out: &mut impl Write, camera: Sector, player: DVec2) -> io::Result<()> {
        let camera = Shape::from(camera);
        let player = Shape::dot(player);
        let answer = if hits(&camera, &player) {
            "visible"
        } else {
            "not visible"
        };
        if self.explain {
            writeln!(out, "{answer}: {}", explain(&camera, &player))
        } else {
            writeln!(out, "{answer}")
        }
    }
}

fn open_in_lab(player: DVec2, cameras: &[Sector]) -> Result<()> {
    let setup = SceneSetup::scenario(Scenario::text(player, cameras));
    app::run(Start::Play {
        session: Box::new(Session::new(setup)?),
        file: None,
        seeded: true,
    })
}
