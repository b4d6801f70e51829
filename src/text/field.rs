//! One word or number of a row.

use super::messages::quoted;
use crate::geometry::Angle;
use anyhow::{Result, bail};

/// The largest number that any input may hold.
pub const LARGEST_NUMBER: f64 = 1e9;

/// One word or number. Each way of reading it takes `what`, its name in a complaint.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub text: &'a str,
}

impl Field<'_> {
    pub fn number(self, what: &str) -> Result<f64> {
        let Ok(number) = self.text.parse::<f64>() else {
            let shown = quoted(self.text);
            if self.text.ends_with('°') {
                bail!("{what} is {shown}, but it is not an angle; check the order of the fields");
            }
            bail!("{what} is {shown}, which is not a number");
        };
        if number.abs() <= LARGEST_NUMBER {
            return Ok(number);
        }
        if number.is_nan() {
            bail!("{what} is NaN; it must be a number");
        }
        if self.text.contains("inf") {
            bail!("{what} is infinite; the limit is ±1e9");
        }
        bail!("{what} is {}, past the limit of ±1e9", quoted(self.text))
    }

    /// Degrees, with or without a `°`.
    pub fn angle(self, what: &str) -> Result<Angle> {
        let text = self.text.strip_suffix('°').unwrap_or(self.text);
        let degrees = Field { text }.number(what)?;
        Ok(Angle::from_degrees(degrees))
    }

    /// An angle of any number of turns. They are taken off in decimal, because in binary
    /// 720000045.1 has already lost the digits that make it 45.1.
    pub fn direction(self, what: &str) -> Result<Angle> {
        let degrees = self.angle(what)?.degrees();
        if degrees.abs() < 720.0 {
            return Ok(Angle::from_degrees(degrees));
        }
        let whole = degrees.trunc() % 360.0;
        let fraction = decimal_fraction(degrees).copysign(degrees);
        Ok(Angle::from_degrees(whole + fraction))
    }
}

/// What follows the point when a number is written out: 0.1 for 720000045.1.
fn decimal_fraction(number: f64) -> f64 {
    let written = number.to_string();
    let Some((_, digits)) = written.split_once('.') else {
        return 0.0;
    };
    format!("0.{digits}").parse().unwrap_or(0.0)
}
