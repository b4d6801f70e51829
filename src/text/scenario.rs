//! The text that `see` reads: a player, a count, and that many cameras.

use super::field::Field;
use super::messages::{comma_advice, quoted};
use super::row::Row;
use super::rows::Rows;
use crate::geometry::{DVec2, Sector, in_full};
use anyhow::{Result, bail};
use std::io;

/// Reads a scenario one camera at a time, so that the count reserves nothing.
pub struct Scenario<'a> {
    rows: Rows<'a>,
    pub player: DVec2,
    camera_count: u64,
    cameras_read: u64,
}

impl<'a> Scenario<'a> {
    /// Reads as far as the first camera.
    pub fn open(mut rows: Rows<'a>) -> Result<Self> {
        let row = required_row(&mut rows, "the player's `x y`")?;
        let player = parse_player(&row).map_err(|problem| rows.locate(problem))?;
        let row = required_row(&mut rows, "the number of cameras")?;
        let camera_count = parse_count(&row).map_err(|problem| rows.locate(problem))?;
        Ok(Self {
            rows,
            player,
            camera_count,
            cameras_read: 0,
        })
    }

    /// The next camera, or `None` after the last. See [`Rows::next`] for `before_waiting`.
    pub fn next(
        &mut self,
        before_waiting: impl FnMut() -> io::Result<()>,
    ) -> Result<Option<Sector>> {
        let row = self.rows.next(before_waiting)?;
        self.camera_in(row)
            .map_err(|problem| self.rows.locate(problem))
    }

    /// `row` is `None` at the end of the input.
    fn camera_in(&mut self, row: Option<Row>) -> Result<Option<Sector>> {
        let count = self.camera_count;
        let Some(row) = row else {
            if self.is_complete() {
                return Ok(None);
            }
            bail!(
                "too few cameras: the count is {count}, but the input ends after {}; add the \
                 rest, or lower the count",
                self.cameras_read
            );
        };
        if self.is_complete() {
            bail!(
                "too many cameras: the count is {count}, but here is another; remove it, or raise \
                 the count"
            );
        }
        self.cameras_read += 1;
        Ok(Some(parse_camera(&row)?))
    }

    /// Whether every camera that was counted has been read.
    pub fn is_complete(&self) -> bool {
        self.cameras_read >= self.camera_count
    }

    /// The text that reads back as this player and these cameras.
    pub fn text(player: DVec2, cameras: &[Sector]) -> String {
        let [x, y] = player.to_array().map(in_full);
        let mut text = format!("{x} {y}\n{}\n", cameras.len());
        for camera in cameras {
            let DVec2 { x, y } = camera.apex();
            let facing = camera.facing().degrees();
            let fov = camera.fov().degrees();
            text += &[x, y, camera.range(), facing, fov].map(in_full).join(" ");
            text.push('\n');
        }
        text
    }
}

fn required_row(rows: &mut Rows, what: &str) -> Result<Row> {
    match rows.next(|| Ok(()))? {
        Some(row) => Ok(row),
        None => Err(rows.locate(format!("the input ends before {what}"))),
    }
}

fn parse_player(row: &Row) -> Result<DVec2> {
    let [x, y] = exact_fields(row, "the player's `x y`")?;
    let x = x.number("the player's x")?;
    let y = y.number("the player's y")?;
    Ok(DVec2::new(x, y))
}

fn parse_count(row: &Row) -> Result<u64> {
    let [count] = exact_fields(row, "only the number of cameras")?;
    match count.text.parse::<f64>() {
        Ok(number) if number >= 0.0 && number.fract() == 0.0 => Ok(number as u64),
        _ => bail!(
            "the number of cameras is {}; it must be a whole number, 0 or more",
            quoted(count.text)
        ),
    }
}

fn parse_camera(row: &Row) -> Result<Sector> {
    let [x, y, range, facing, fov] = exact_fields(row, "a camera's `x y range facing fov`")?;
    let apex = DVec2::new(x.number("x")?, y.number("y")?);
    let range = range.number("range")?;
    let facing = facing.direction("facing")?;
    let fov = fov.angle("fov")?;
    Ok(Sector::new(apex, range, facing, fov)?)
}

/// The row's fields, if there are just `N`.
fn exact_fields<'a, const N: usize>(row: &'a Row, expected: &str) -> Result<[Field<'a>; N]> {
    let fields = row.fields();
    let found = fields.len();
    let Ok(fields) = fields.try_into() else {
        let plural = if found == 1 { "" } else { "s" };
        let advice = comma_advice(found, N);
        bail!("expected {expected}, but the line has {found} field{plural}{advice}");
    };
    Ok(fields)
}
