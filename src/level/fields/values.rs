//! The ordinary types of field. One that only a single element has is in that element's file.

use super::field::FieldValue;
use super::limits::{Limits, MOST_PLACES};
use super::reader::Reader;
use super::sheet::PropertySheet;
use crate::geometry::{Angle, DVec2, Rect, Segment, deg, in_full, xy};
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::TableEntry;
use crate::level::syntax::written::Written;

impl FieldValue for f64 {
    fn read(&mut self, entry: &TableEntry, limits: &Limits, _: &mut Reader) -> Result<(), Problem> {
        let number = entry.number()?;
        if !limits.valid.contains(&number) {
            let number = in_full(number);
            let message = format!("`{}` is {number}, but must be {}", entry.key, limits.rule);
            return Err(entry.problem(message));
        }
        *self = number;
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        Some(Written::number(*self))
    }

    fn edit(&mut self, label: &str, limits: &Limits, sheet: &mut PropertySheet) {
        sheet.number(label, self, limits);
    }

    fn reset(&mut self, limits: &Limits) {
        *self = *limits.slider.end();
    }
}

/// A count. Its limits must keep it from being negative.
impl FieldValue for u32 {
    fn read(
        &mut self,
        entry: &TableEntry,
        limits: &Limits,
        reader: &mut Reader,
    ) -> Result<(), Problem> {
        let mut number = 0.0;
        number.read(entry, limits, reader)?;
        if number != number.round() {
            return Err(entry.must_be("a whole number"));
        }
        *self = number as u32;
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        Some(Written::number(f64::from(*self)))
    }

    fn edit(&mut self, label: &str, limits: &Limits, sheet: &mut PropertySheet) {
        let mut number = f64::from(*self);
        sheet.number(label, &mut number, limits);
        // Away from what it was, or a slow drag would never change it.
        if number > f64::from(*self) {
            *self = number.ceil() as u32;
        } else {
            *self = number as u32;
        }
    }
}

/// In degrees.
impl FieldValue for Angle {
    fn read(
        &mut self,
        entry: &TableEntry,
        limits: &Limits,
        reader: &mut Reader,
    ) -> Result<(), Problem> {
        let mut degrees = 0.0;
        degrees.read(entry, limits, reader)?;
        *self = deg(degrees);
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        Some(Written::number(self.degrees()))
    }

    fn edit(&mut self, label: &str, limits: &Limits, sheet: &mut PropertySheet) {
        let mut degrees = self.degrees();
        sheet.number(label, &mut degrees, limits);
        *self = deg(degrees);
    }
}

impl FieldValue for bool {
    fn read(&mut self, entry: &TableEntry, _: &Limits, _: &mut Reader) -> Result<(), Problem> {
        *self = entry.flag()?;
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        Some(Written::Flag(*self))
    }

    fn edit(&mut self, label: &str, _: &Limits, sheet: &mut PropertySheet) {
        sheet.choice(label, self, &[("no", false), ("yes", true)]);
    }
}

impl FieldValue for String {
    fn read(&mut self, entry: &TableEntry, _: &Limits, _: &mut Reader) -> Result<(), Problem> {
        *self = entry.text()?.to_owned();
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        Some(Written::text(self))
    }

    fn edit(&mut self, label: &str, _: &Limits, sheet: &mut PropertySheet) {
        sheet.text(label, self);
    }
}

/// `[x, y]`
impl FieldValue for DVec2 {
    fn read(&mut self, entry: &TableEntry, _: &Limits, _: &mut Reader) -> Result<(), Problem> {
        *self = entry.place()?;
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        Some(Written::place(*self))
    }

    fn edit(&mut self, label: &str, limits: &Limits, sheet: &mut PropertySheet) {
        sheet.pair(label, self, limits);
    }

    fn visit_places(&mut self, visit: &mut dyn FnMut(&mut DVec2)) {
        visit(self);
    }
}

/// `[[x, y], ...]`. The panel shows it as a loop, and never empties it.
impl FieldValue for Vec<DVec2> {
    fn read(&mut self, entry: &TableEntry, _: &Limits, _: &mut Reader) -> Result<(), Problem> {
        *self = entry.places(MOST_PLACES)?;
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        Some(Written::places(self))
    }

    fn edit(&mut self, label: &str, _: &Limits, sheet: &mut PropertySheet) {
        if let Some(points) = sheet.points(label, self, true)
            && (1..=MOST_PLACES).contains(&points.len())
        {
            *self = points;
        }
    }

    fn visit_places(&mut self, visit: &mut dyn FnMut(&mut DVec2)) {
        for place in self {
            visit(place);
        }
    }
}

/// `[x, y, width, height]`
impl FieldValue for Rect {
    fn read(&mut self, entry: &TableEntry, _: &Limits, _: &mut Reader) -> Result<(), Problem> {
        let [x, y, width, height] = entry.numbers("[x, y, width, height]")?;
        *self = Rect::new(xy(x, y), xy(width, height)).map_err(|error| entry.refused(error))?;
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        let corner = self.min();
        let size = self.size();
        Some(Written::numbers(&[corner.x, corner.y, size.x, size.y]))
    }

    fn edit(&mut self, _: &str, _: &Limits, sheet: &mut PropertySheet) {
        let mut corner = self.min();
        let mut size = self.size();
        sheet.pair("Corner", &mut corner, &Limits::COORDINATE);
        sheet.pair("Size", &mut size, &Limits::positive(0.1..=40.0));
        if corner != self.min() || size != self.size() {
            *self = Rect::spanning(corner, corner + size);
        }
    }
}

/// A rail: `[[x, y], [x, y]]`
impl FieldValue for Option<Segment> {
    fn read(&mut self, entry: &TableEntry, _: &Limits, _: &mut Reader) -> Result<(), Problem> {
        let [from, to] = entry.places(MOST_PLACES)?[..] else {
            return Err(entry.must_be("a rail's two ends, [[x, y], [x, y]]"));
        };
        *self = Some(Segment::between(from, to));
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        self.map(|rail| Written::places(&[rail.start(), rail.end()]))
    }

    /// Its owner must then put it somewhere.
    fn switch(&mut self, label: &str, _: &Limits, sheet: &mut PropertySheet) {
        sheet.presence(label, self, || Segment::between(DVec2::ZERO, DVec2::ZERO));
    }

    fn edit(&mut self, label: &str, limits: &Limits, sheet: &mut PropertySheet) {
        if let Some(rail) = self {
            let mut from = rail.start();
            let mut to = rail.end();
            sheet.pair(&format!("{label} from"), &mut from, limits);
            sheet.pair(&format!("{label} to"), &mut to, limits);
            *rail = Segment::between(from, to);
        }
    }

    fn visit_places(&mut self, visit: &mut dyn FnMut(&mut DVec2)) {
        if let Some(rail) = self {
            let mut from = rail.start();
            let mut to = rail.end();
            visit(&mut from);
            visit(&mut to);
            *rail = Segment::between(from, to);
        }
    }
}

/// A value whose absence means something other than a default.
impl<T: FieldValue + Default> FieldValue for Option<T> {
    fn read(
        &mut self,
        entry: &TableEntry,
        limits: &Limits,
        reader: &mut Reader,
    ) -> Result<(), Problem> {
        self.get_or_insert_default().read(entry, limits, reader)
    }

    fn written(&self, key: &str) -> Option<Written> {
        self.as_ref()?.written(key)
    }

    fn switch(&mut self, label: &str, limits: &Limits, sheet: &mut PropertySheet) {
        sheet.presence(label, self, || {
            let mut value = T::default();
            value.reset(limits);
            value
        });
    }

    fn edit(&mut self, label: &str, limits: &Limits, sheet: &mut PropertySheet) {
        if let Some(value) = self {
            value.edit(label, limits, sheet);
        }
    }

    fn visit_places(&mut self, visit: &mut dyn FnMut(&mut DVec2)) {
        if let Some(value) = self {
            value.visit_places(visit);
        }
    }
}
