//! Writing an edited level back into its text, touching only what changed.

use super::{Camera, Guard, Level, Origin, Style, Wall};
use crate::geometry::{DVec2, Shape, short};
use crate::lens::Lens;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

/// A value as the file holds it. Numbers are kept as their short text, so that two that differ
/// only by rounding are the same.
#[derive(Clone, PartialEq)]
enum Written {
    Number(String),
    Text(String),
    Flag(bool),
    List(Vec<Written>),
}

/// A table's keys with their values; `None` where the default holds.
type Entries = Vec<(&'static str, Option<Written>)>;

fn number(value: f64) -> Written {
    let rounded = short(value, 9);
    Written::Number(if rounded == "0" && value != 0.0 && value.abs() > 1e-12 {
        value.to_string()
    } else {
        rounded
    })
}

fn numbers(values: &[f64]) -> Written {
    Written::List(values.iter().copied().map(number).collect())
}

fn place(at: DVec2) -> Written {
    numbers(&at.to_array())
}

fn places(all: impl IntoIterator<Item = DVec2>) -> Written {
    Written::List(all.into_iter().map(place).collect())
}

fn level_entries(level: &Level) -> Entries {
    vec![
        ("name", Some(Written::Text(level.name.clone()))),
        ("tip", Some(Written::Text(level.tip.clone()))),
        ("size", Some(place(level.size))),
        ("start", Some(place(level.start))),
        ("exit", Some(place(level.exit))),
        ("loot", Some(places(level.loot.iter().copied()))),
    ]
}

fn thief_entries(level: &Level) -> Entries {
    vec![
        ("radius", Some(number(level.thief.radius))),
        ("speed", Some(number(level.thief.speed))),
    ]
}

fn wall_entries(wall: &Wall) -> Entries {
    let (min, size) = (wall.shape.bounds().min(), wall.shape.bounds().size());
    let shape = match &wall.shape {
        Shape::Circle(circle) => (
            "circle",
            Some(numbers(&[
                circle.center().x,
                circle.center().y,
                circle.radius(),
            ])),
        ),
        Shape::Polygon(polygon) => ("polygon", Some(places(polygon.corners_as_given()))),
        _ => ("rect", Some(numbers(&[min.x, min.y, size.x, size.y]))),
    };
    let style = (wall.style != Style::Wall).then(|| Written::Text(wall.style.name().to_owned()));
    vec![
        shape,
        ("glass", wall.glass.then_some(Written::Flag(true))),
        ("style", style),
    ]
}

fn camera_entries(
    &Camera {
        at, lens, mount, ..
    }: &Camera,
) -> Entries {
    let unless = |value: f64, default: f64| (value != default).then(|| number(value));
    vec![
        ("at", Some(place(at))),
        ("range", Some(number(lens.range))),
        ("facing", Some(number(lens.facing.degrees()))),
        ("fov", Some(number(lens.fov.degrees()))),
        ("sweep", unless(lens.sweep.degrees(), 0.0)),
        (
            "period",
            (lens.sweeps() || lens.period != Lens::DEFAULT_PERIOD).then(|| number(lens.period)),
        ),
        ("phase", unless(lens.phase, 0.0)),
        (
            "mount",
            mount.map(|rail| places([rail.start(), rail.end()])),
        ),
    ]
}

fn guard_entries(guard: &Guard) -> Entries {
    vec![
        ("path", Some(places(guard.path.iter().copied()))),
        ("speed", Some(number(guard.speed))),
        ("pause", Some(number(guard.pause))),
        ("range", Some(number(guard.range))),
        ("fov", Some(number(guard.fov.degrees()))),
        (
            "facing",
            (guard.facing.degrees() != 0.0).then(|| number(guard.facing.degrees())),
        ),
    ]
}

/// The value of a key that has gone back to its default. It is written out, not removed, because
/// its line may carry a comment.
fn default_of(key: &str) -> Option<Written> {
    match key {
        "glass" => Some(Written::Flag(false)),
        "style" => Some(Written::Text(Style::Wall.name().to_owned())),
        "period" => Some(number(Lens::DEFAULT_PERIOD)),
        "sweep" | "phase" | "facing" => Some(number(0.0)),
        _ => None,
    }
}

/// `text`, which holds `old`, changed to hold `new`.
pub(super) fn merge(text: &str, old: &Level, new: &Level) -> String {
    let Ok(mut document) = text.parse::<DocumentMut>() else {
        return text.to_owned();
    };
    update(
        document.as_table_mut(),
        &level_entries(old),
        level_entries(new),
    );
    if old.thief != new.thief
        && let Some(thief) = document
            .entry("thief")
            .or_insert_with(toml_edit::table)
            .as_table_like_mut()
    {
        update(thief, &thief_entries(old), thief_entries(new));
    }
    update_all(&mut document, "wall", &old.walls, &new.walls, |wall| {
        (wall.origin, wall_entries(wall))
    });
    update_all(
        &mut document,
        "camera",
        &old.cameras,
        &new.cameras,
        |camera| (camera.origin, camera_entries(camera)),
    );
    update_all(&mut document, "guard", &old.guards, &new.guards, |guard| {
        (guard.origin, guard_entries(guard))
    });
    document.to_string()
}

fn update_all<T>(
    document: &mut DocumentMut,
    key: &str,
    old: &[T],
    new: &[T],
    describe: impl Fn(&T) -> (Origin, Entries),
) {
    let described = new.iter().map(&describe).map(|(Origin(origin), entries)| {
        (
            origin,
            origin
                .and_then(|place| old.get(place))
                .map(|item| describe(item).1)
                .unwrap_or_default(),
            entries,
        )
    });
    if new.is_empty() && old.is_empty() {
        return;
    }
    // Comments that a blank line parts from a deleted table were not about it, and move on.
    let mut loose = String::new();
    match document
        .entry(key)
        .or_insert_with(|| Item::ArrayOfTables(ArrayOfTables::new()))
    {
        Item::ArrayOfTables(tables) => {
            let mut earlier = std::mem::take(tables);
            let mut kept = vec![false; earlier.len()];
            described
                .clone()
                .filter_map(|(origin, ..)| origin)
                .for_each(|place| kept[place] = true);
            for (table, kept) in earlier.iter_mut().zip(kept) {
                let prefix = table
                    .decor()
                    .prefix()
                    .and_then(|prefix| prefix.as_str())
                    .unwrap_or_default()
                    .to_owned();
                if kept {
                    table
                        .decor_mut()
                        .set_prefix(std::mem::take(&mut loose) + &prefix);
                } else {
                    loose += prefix.rfind("\n\n").map_or("", |blank| &prefix[..=blank]);
                }
            }
            for (origin, before, after) in described {
                let mut table = origin
                    .and_then(|place| earlier.get(place))
                    .cloned()
                    .unwrap_or_else(Table::new);
                update(&mut table, &before, after);
                tables.push(table);
            }
        }
        Item::Value(Value::Array(items)) => {
            let earlier: Vec<Value> = items.iter().cloned().collect();
            items.clear();
            for (origin, before, after) in described {
                let mut item = origin
                    .and_then(|place| earlier.get(place))
                    .cloned()
                    .unwrap_or_else(|| InlineTable::new().into());
                item.as_inline_table_mut()
                    .into_iter()
                    .for_each(|table| update(table, &before, after.clone()));
                items.push_formatted(item);
            }
        }
        _ => {}
    }
    let trailing = loose + document.trailing().as_str().unwrap_or_default();
    document.set_trailing(trailing);
}

fn update(table: &mut dyn TableLike, before: &Entries, after: Entries) {
    for (key, new) in after {
        let old = before
            .iter()
            .find(|(known, _)| *known == key)
            .and_then(|(_, old)| old.as_ref());
        if old == new.as_ref() {
            continue;
        }
        match (
            table.get_mut(key).and_then(Item::as_value_mut),
            new.or_else(|| default_of(key)),
        ) {
            (Some(value), Some(new)) => overwrite(value, old, &new),
            (None, Some(new)) => drop(table.insert(key, Item::Value(fresh(&new)))),
            (_, None) => drop(table.remove(key)),
        }
    }
}

/// Changes a value but keeps the spaces and comments round it, and within it if it is a list.
fn overwrite(value: &mut Value, old: Option<&Written>, new: &Written) {
    match (value, old, new) {
        (_, Some(old), new) if old == new => {}
        (Value::Array(items), Some(Written::List(old)), Written::List(new))
            if items.len() == old.len() =>
        {
            let same = old
                .iter()
                .zip(new)
                .take_while(|(old, new)| old == new)
                .count();
            let mut old = old.clone();
            while old.len() > new.len() {
                old.remove(same);
                let removed = items.remove(same);
                if let Some(first) = items.get_mut(0).filter(|first| {
                    same == 0
                        && first.decor().prefix().and_then(|prefix| prefix.as_str()) == Some(" ")
                }) {
                    *first.decor_mut() = removed.decor().clone();
                }
            }
            while old.len() < new.len() {
                let place = (same..new.len())
                    .find(|place| old.get(*place) != Some(&new[*place]))
                    .unwrap_or(old.len());
                old.insert(place, new[place].clone());
                items.insert(place, fresh(&new[place]));
            }
            items
                .iter_mut()
                .zip(old.iter().zip(new))
                .for_each(|(item, (old, new))| overwrite(item, Some(old), new));
        }
        (value, ..) => {
            let decor = value.decor().clone();
            *value = fresh(new);
            *value.decor_mut() = decor;
        }
    }
}

fn fresh(written: &Written) -> Value {
    match written {
        Written::Number(text) => text.parse::<i64>().map_or_else(
            |_| text.parse::<f64>().unwrap_or_default().into(),
            Value::from,
        ),
        Written::Text(text) => text.into(),
        Written::Flag(flag) => (*flag).into(),
        Written::List(items) => Value::Array(items.iter().map(fresh).collect::<Array>()),
    }
}
