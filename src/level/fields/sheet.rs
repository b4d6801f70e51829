//! The editor's properties panel as plain data.

use super::limits::Limits;
use crate::geometry::{DVec2, Segment, round_to};
use crate::level::game::Game;

/// One row of the panel.
#[derive(Clone, Debug, PartialEq)]
pub struct Property {
    pub label: String,
    pub widget: Widget,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Number {
        value: f64,
        limits: Limits,
    },
    Pair(DVec2),
    Switch(bool),
    Text(String),
    Choice {
        chosen: usize,
        names: Vec<&'static str>,
    },
    Points {
        points: Vec<DVec2>,
        /// Whether the last point leads back to the first.
        is_loop: bool,
    },
}

/// Collects a row for each value that it is shown. If it carries the user's change to one row, it
/// also makes that change, so one function serves both to show a value and to set it.
#[derive(Default)]
pub struct PropertySheet {
    pub rows: Vec<Property>,
    /// That of the level. Some rows are only for one game.
    pub game: Game,
    change: Option<(usize, Widget)>,
}

impl PropertySheet {
    pub fn changing(row: usize, widget: Widget) -> Self {
        Self {
            change: Some((row, widget)),
            ..Self::default()
        }
    }

    /// Adds a row, and returns what the user has changed it to.
    fn row(&mut self, label: &str, widget: Widget) -> Option<Widget> {
        let index = self.rows.len();
        self.rows.push(Property {
            label: label.to_owned(),
            widget,
        });
        let (_, changed) = self.change.take_if(|(row, _)| *row == index)?;
        Some(changed)
    }

    pub fn number(&mut self, label: &str, number: &mut f64, limits: &Limits) {
        let widget = Widget::Number {
            value: *number,
            limits: limits.clone(),
        };
        if let Some(Widget::Number { value, .. }) = self.row(label, widget) {
            *number = accepted(*number, value, limits);
        }
    }

    pub fn pair(&mut self, label: &str, pair: &mut DVec2, limits: &Limits) {
        if let Some(Widget::Pair(typed)) = self.row(label, Widget::Pair(*pair)) {
            *pair = accepted_pair(*pair, typed, limits);
        }
    }

    pub fn switch(&mut self, label: &str, is_on: &mut bool) {
        if let Some(Widget::Switch(switched)) = self.row(label, Widget::Switch(*is_on)) {
            *is_on = switched;
        }
    }

    /// Switching it on gives it a value from `make`.
    pub fn presence<T>(&mut self, label: &str, value: &mut Option<T>, make: impl FnOnce() -> T) {
        let mut is_on = value.is_some();
        self.switch(label, &mut is_on);
        if is_on {
            value.get_or_insert_with(make);
        } else {
            *value = None;
        }
    }

    pub fn text(&mut self, label: &str, text: &mut String) {
        if let Some(Widget::Text(typed)) = self.row(label, Widget::Text(text.clone())) {
            *text = typed;
        }
    }

    pub fn choice<T>(&mut self, label: &str, value: &mut T, choices: &[(&'static str, T)])
    where
        T: Copy + PartialEq,
    {
        let chosen = choices.iter().position(|(_, choice)| choice == value);
        let widget = Widget::Choice {
            chosen: chosen.unwrap_or_default(),
            names: choices.iter().map(|(name, _)| *name).collect(),
        };
        if let Some(Widget::Choice { chosen, .. }) = self.row(label, widget)
            && let Some((_, choice)) = choices.get(chosen)
        {
            *value = *choice;
        }
    }

    /// Returns the new points, if the user has changed them.
    pub fn points(&mut self, label: &str, old: &[DVec2], is_loop: bool) -> Option<Vec<DVec2>> {
        let widget = Widget::Points {
            points: old.to_vec(),
            is_loop,
        };
        let Some(Widget::Points { mut points, .. }) = self.row(label, widget) else {
            return None;
        };
        // Otherwise one was added or removed, and none typed.
        if points.len() == old.len() {
            for (point, old) in points.iter_mut().zip(old) {
                *point = accepted_pair(*old, *point, &Limits::COORDINATE);
            }
        }
        Some(points)
    }
}

/// A number that was typed is rounded and clamped. One that was only shown never is.
fn accepted(old: f64, typed: f64, limits: &Limits) -> f64 {
    if typed == old || !typed.is_finite() {
        return old;
    }
    round_to(typed, 1000.0).clamp(*limits.typed.start(), *limits.typed.end())
}

fn accepted_pair(old: DVec2, typed: DVec2, limits: &Limits) -> DVec2 {
    DVec2::new(
        accepted(old.x, typed.x, limits),
        accepted(old.y, typed.y, limits),
    )
}

/// Adds a point halfway along the stretch that follows point `after`, or beyond an open end.
pub fn insert_point(points: &mut Vec<DVec2>, after: usize, is_loop: bool) {
    let Some(&from) = points.get(after) else {
        return;
    };
    let stretch = Segment::between(from, points[(after + 1) % points.len()]);
    let added = if !is_loop && after + 1 == points.len() {
        let onward = (from - points[after.saturating_sub(1)]).normalize_or_zero();
        from + (onward * 2.0).round()
    } else if is_loop && points.len() < 3 {
        // A path that only goes there and back needs its new corner off the line.
        stretch.at(0.5) + (stretch.normal() * 2.0).round()
    } else {
        stretch.at(0.5)
    };
    points.insert(after + 1, added.map(|value| round_to(value, 1e9)));
}
