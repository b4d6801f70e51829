//! `conewatch hit`: whether two shapes hit, or when.

use crate::geometry::{DVec2, Shape, explain, explain_sweep, hits, short, sweep};
use crate::text::Question;
use anyhow::Result;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

const FORMAT: &str =
    "Each line is `SHAPE vs SHAPE`, or `SHAPE moving DX DY vs SHAPE`. The shapes are:
  point X Y              circle X Y R     polygon X1 Y1 X2 Y2 X3 Y3 ...
  segment X1 Y1 X2 Y2    rect X Y W H     sector X Y RANGE FACING FOV
  outline W SHAPE

Example:
  echo 'point 0 0 moving 100 0 vs circle 50 0 5' | conewatch hit";

#[derive(clap::Args)]
#[command(after_help = FORMAT)]
pub(super) struct Hit {
    /// The questions [default: standard input]
    file: Option<PathBuf>,
    /// Add the figures behind each answer
    #[arg(long)]
    explain: bool,
}

impl Hit {
    pub fn run(self) -> Result<()> {
        let mut rows = super::targets::rows(self.file.as_ref())?;
        let mut out = BufWriter::new(io::stdout().lock());
        while let Some(row) = rows.next(|| out.flush())? {
            let answer = Question::parse(&row)
                .and_then(|question| self.answer(&question))
                .map_err(|problem| rows.locate(problem))?;
            writeln!(out, "{answer}")?;
        }
        out.flush()?;
        Ok(())
    }

    fn answer(&self, question: &Question) -> Result<String> {
        match question.motion {
            Some(motion) => self.answer_moving(&question.first, motion, &question.second),
            None => Ok(self.answer_still(&question.first, &question.second)),
        }
    }

    fn answer_still(&self, first: &Shape, second: &Shape) -> String {
        let answer = if hits(first, second) { "hit" } else { "miss" };
        if !self.explain {
            return answer.to_owned();
        }
        format!("{answer}: {}", explain(first, second))
    }

    fn answer_moving(&self, mover: &Shape, motion: DVec2, target: &Shape) -> Result<String> {
        let answer = match sweep(mover, motion, target, DVec2::ZERO)? {
            Some(impact) => format!("hit at {}", short(impact.time, 9)),
            None => "miss".to_owned(),
        };
        if !self.explain {
            return Ok(answer);
        }
        let working = explain_sweep(mover, motion, target, DVec2::ZERO)?;
        Ok(format!("{answer}: {working}"))
    }
}
