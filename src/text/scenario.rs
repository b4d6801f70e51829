//! The text that `see` reads: a player, a count, and that many cameras.

use super::{Field, Row, Rows, comma_advice, quoted};
use crate::geometry::{DVec2, Sector};
use anyhow::{Result, anyhow, bail};

/// Reads a scenario one camera at a time, so that the count reserves nothing.
pub struct Scenario<'a> {
    rows: Rows<'a>,
    pub player: DVec2,
    count: u64,
    read: u64,
}

fn fields<'a, const N: usize>(row: &'a Row, form: &str) -> Result<[Field<'a>; N]> {
    row.fields()
        .collect::<Vec<_>>()
        .try_into()
        .map_err(|found: Vec<Field>| {
            let commas = comma_advice(found.len(), N);
            anyhow!(
                "expected {form}, but the line has {} field{}{commas}",
                found.len(),
                if found.len() == 1 { "" } else { "s" }
            )
        })
}

impl<'a> Scenario<'a> {
    pub fn open(mut rows: Rows<'a>) -> Result<Self> {
        let mut line = |missing: &str| {
            rows.next(|| Ok(()))?
                .ok_or_else(|| rows.locate(format!("the input ends before {missing}")))
        };
        let player = line("the player's `x y`")?;
        let player = fields(&player, "the player's `x y`").and_then(|[x, y]| {
            Ok(DVec2::new(
                x.number("the player's x")?,
                y.number("the player's y")?,
            ))
        });
        let player = player.map_err(|problem| rows.locate(problem))?;
        let count = rows
            .next(|| Ok(()))?
            .ok_or_else(|| rows.locate("the input ends before the number of cameras"))?;
        let count = fields(&count, "only the number of cameras").and_then(|[count]| {
            match count.0.parse::<f64>() {
                Ok(number) if number >= 0.0 && number.fract() == 0.0 => Ok(number as u64),
                _ => bail!(
                    "the number of cameras is {}; it must be a whole number, 0 or more",
                    quoted(count.0)
                ),
            }
        });
        Ok(Self {
            player,
            count: count.map_err(|problem| rows.locate(problem))?,
            rows,
            read: 0,
        })
    }

    /// The next camera, or `None` after the last. See [`Rows::next`] for `before_waiting`.
    pub fn next(
        &mut self,
        before_waiting: impl FnMut() -> std::io::Result<()>,
    ) -> Result<Option<Sector>> {
        let (count, read) = (self.count, self.read);
        self.read += 1;
        let camera = match self.rows.next(before_waiting)? {
            None if read == count => return Ok(None),
            None => Err(anyhow!(
                "too few cameras: the count is {count}, but the input ends after {read}; add the rest, or \
                 lower the count"
            )),
            Some(_) if read == count => Err(anyhow!(
                "too many cameras: the count is {count}, but here is another; remove it, or raise the count"
            )),
            Some(row) => fields(&row, "a camera's `x y range facing fov`").and_then(
                |[x, y, range, facing, fov]| {
                    let apex = DVec2::new(x.number("x")?, y.number("y")?);
                    Ok(Sector::new(
                        apex,
                        range.number("range")?,
                        facing.direction("facing")?,
                        fov.angle("fov")?,
                    )?)
                },
            ),
        };
        camera
            .map(Some)
            .map_err(|problem| self.rows.locate(problem))
    }

    /// Whether every camera that was counted has been read.
    pub fn is_complete(&self) -> bool {
        self.read >= self.count
    }

    pub fn text(player: DVec2, cameras: &[Sector]) -> String {
        let line = |cone: &Sector| {
            format!(
                "{} {} {} {} {}\n",
                cone.apex().x,
                cone.apex().y,
                cone.range(),
                cone.facing().degrees(),
                cone.fov().degrees()
            )
        };
        format!(
            "{} {}\n{}\n{}",
            player.x,
            player.y,
            cameras.len(),
            cameras.iter().map(line).collect::<String>()
        )
    }
}
