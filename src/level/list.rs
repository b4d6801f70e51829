//! A level's elements of one kind, handled without knowing their type.

use super::elements::element::{Element, GridDrag, Origin, list_bytes};
use super::elements::isometry::Isometry;
use super::elements::painter::ElementPainter;
use super::elements::template::{Sketch, Template};
use super::fields::reader::{Format, Reader};
use super::fields::schema;
use super::fields::sheet::PropertySheet;
use super::game::Game;
use super::model::Level;
use super::syntax::patch::{TableEdit, patch_tables};
use super::syntax::problem::Problem;
use super::syntax::table::{Table, TableEntry};
use crate::geometry::{Angle, DVec2};
use toml_edit::DocumentMut;

/// What the editor can do with things of one kind. An `index` must be below `count`.
pub trait List {
    /// What the editor calls one of them.
    fn title(&self, index: usize) -> String;

    fn count(&self, level: &Level) -> usize;

    /// The point of one that snaps to the grid.
    fn position(&self, level: &Level, index: usize) -> DVec2;

    /// Moves one alone. A camera slides along its rail.
    fn shift(&self, level: &mut Level, index: usize, by: DVec2);

    /// Moves, turns or mirrors all of one.
    fn transform(&self, level: &mut Level, index: usize, by: &Isometry);

    /// Those of one's places that must lie on the floor.
    fn floor_places(&self, level: &Level, index: usize) -> Vec<DVec2>;

    /// Makes one what dragging a handle other than its body makes of it as it was in `start`.
    fn drag(&self, _level: &mut Level, _start: &Level, _index: usize, _drag: &GridDrag) {}

    fn show(&self, level: &Level, index: usize, painter: &mut ElementPainter);

    /// Adds one's rows to the properties panel.
    fn edit(&self, level: &mut Level, index: usize, sheet: &mut PropertySheet);

    /// Which way one faces, if it can be turned.
    fn facing_mut<'a>(&self, _level: &'a mut Level, _index: usize) -> Option<&'a mut Angle> {
        None
    }

    /// How far an arrow key moves one, if not by a grid step.
    fn nudge(&self) -> Option<f64> {
        None
    }

    /// Whether a level has just one, which is never added, copied or removed.
    fn is_single(&self) -> bool {
        false
    }

    /// Whether a game has any use for them.
    fn is_for(&self, game: Game) -> bool;

    fn templates(&self) -> Vec<Template>;

    /// Adds one at the end, made by one of [`templates`](Self::templates), and otherwise `like`
    /// the one with that index. Returns whether the sketch would do.
    fn add(&self, level: &mut Level, template: usize, sketch: &Sketch, like: Option<usize>)
    -> bool;

    /// Adds a copy of one of `from`'s at the end of `to`'s, unless it is single.
    fn copy(&self, from: &Level, index: usize, to: &mut Level);

    fn remove(&self, level: &mut Level, index: usize);

    /// Whether there are more than a file may hold.
    fn is_overfull(&self, level: &Level) -> bool;

    /// How they are stored, unless that is among the level's own fields.
    fn tables(&self) -> Option<&dyn TableList> {
        None
    }
}

/// Things of one kind that are stored as a `[[table]]` each.
pub trait TableList: List {
    fn key(&self) -> &'static str;

    /// Adds those in `top` to any that the level has.
    fn read(&self, top: &Table, reader: &mut Reader, level: &mut Level) -> Result<(), Problem>;

    /// Changes a document that holds those of `old` to hold those of `new`.
    fn write(&self, document: &mut DocumentMut, old: &Level, new: &Level);

    fn format_needed(&self, level: &Level) -> Format;

    fn visit_floor_places(&self, level: &mut Level, visit: &mut dyn FnMut(&mut DVec2));

    fn heap_bytes(&self, level: &Level) -> usize;
}

/// Where a level keeps its elements of type `E`.
pub struct Elements<E> {
    pub of: fn(&Level) -> &Vec<E>,
    pub of_mut: fn(&mut Level) -> &mut Vec<E>,
}

impl<E: Element> List for Elements<E> {
    fn title(&self, index: usize) -> String {
        format!("{} {}", E::TITLE, index + 1)
    }

    fn count(&self, level: &Level) -> usize {
        (self.of)(level).len()
    }

    fn position(&self, level: &Level, index: usize) -> DVec2 {
        (self.of)(level)[index].position()
    }

    fn shift(&self, level: &mut Level, index: usize, by: DVec2) {
        let element = &mut (self.of_mut)(level)[index];
        let before = element.clone();
        element.shift(by);
        element.settle(&before);
    }

    fn transform(&self, level: &mut Level, index: usize, by: &Isometry) {
        let keeps_facing = !(E::FACES_IN)(level.game);
        let element = &mut (self.of_mut)(level)[index];
        let facing_before = element.facing_mut().copied();
        element.transform(by);
        if keeps_facing
            && let Some(before) = facing_before
            && let Some(facing) = element.facing_mut()
        {
            *facing = before;
        }
    }

    fn floor_places(&self, level: &Level, index: usize) -> Vec<DVec2> {
        let mut places = Vec::new();
        let mut element = (self.of)(level)[index].clone();
        schema::visit_floor_places(&mut element, &mut |at| places.push(*at));
        places
    }

    fn drag(&self, level: &mut Level, start: &Level, index: usize, drag: &GridDrag) {
        let original = &(self.of)(start)[index];
        let element = &mut (self.of_mut)(level)[index];
        if let Some(dragged) = original.dragged(drag) {
            *element = dragged;
        }
        element.settle(original);
    }

    fn show(&self, level: &Level, index: usize, painter: &mut ElementPainter) {
        (self.of)(level)[index].show(painter);
    }

    fn edit(&self, level: &mut Level, index: usize, sheet: &mut PropertySheet) {
        let element = &mut (self.of_mut)(level)[index];
        let before = element.clone();
        schema::edit(element, sheet);
        element.settle(&before);
    }

    fn facing_mut<'a>(&self, level: &'a mut Level, index: usize) -> Option<&'a mut Angle> {
        if !(E::FACES_IN)(level.game) {
            return None;
        }
        (self.of_mut)(level)[index].facing_mut()
    }

    fn nudge(&self) -> Option<f64> {
        E::NUDGE
    }

    fn is_for(&self, game: Game) -> bool {
        (E::IS_FOR)(game)
    }

    fn templates(&self) -> Vec<Template> {
        E::TEMPLATES.iter().map(|(template, _)| *template).collect()
    }

    fn add(
        &self,
        level: &mut Level,
        template: usize,
        sketch: &Sketch,
        like: Option<usize>,
    ) -> bool {
        let elements = (self.of_mut)(level);
        let model = like.map_or_else(E::defaults, |index| elements[index].clone());
        let (_, make) = E::TEMPLATES[template];
        let Some(mut element) = make(model, sketch) else {
            return false;
        };
        *element.origin_mut() = Origin::default();
        elements.push(element);
        true
    }

    fn copy(&self, from: &Level, index: usize, to: &mut Level) {
        let mut copy = (self.of)(from)[index].clone();
        *copy.origin_mut() = Origin::default();
        (self.of_mut)(to).push(copy);
    }

    fn remove(&self, level: &mut Level, index: usize) {
        (self.of_mut)(level).remove(index);
    }

    fn is_overfull(&self, level: &Level) -> bool {
        let weight: usize = (self.of)(level).iter().map(E::weight).sum();
        weight > E::MOST
    }

    fn tables(&self) -> Option<&dyn TableList> {
        Some(self)
    }
}

impl<E: Element> TableList for Elements<E> {
    fn key(&self) -> &'static str {
        E::KEY
    }

    fn read(&self, top: &Table, reader: &mut Reader, level: &mut Level) -> Result<(), Problem> {
        let Some(entry) = top.entry(E::KEY) else {
            return Ok(());
        };
        let result = read_elements(&entry, reader);
        let read: Vec<E> = if E::FORMAT <= reader.format {
            result?
        } else {
            let forgiven = reader.forgive(&entry, E::FORMAT, result);
            forgiven.unwrap_or_default()
        };
        let elements = (self.of_mut)(level);
        for mut element in read {
            element.origin_mut().table = Some(elements.len());
            elements.push(element);
        }
        Ok(())
    }

    fn write(&self, document: &mut DocumentMut, old: &Level, new: &Level) {
        let old = (self.of)(old);
        let new = (self.of)(new);
        if old.is_empty() && new.is_empty() {
            return;
        }
        let edits: Vec<TableEdit> = new.iter().map(|element| table_edit(element, old)).collect();
        patch_tables(document, E::KEY, &edits);
    }

    fn format_needed(&self, level: &Level) -> Format {
        let mut format = Format::One;
        for element in (self.of)(level) {
            let for_fields = schema::format_needed(element, E::defaults());
            format = format.max(E::FORMAT).max(for_fields);
        }
        format
    }

    fn visit_floor_places(&self, level: &mut Level, visit: &mut dyn FnMut(&mut DVec2)) {
        for element in (self.of_mut)(level) {
            schema::visit_floor_places(element, visit);
        }
    }

    fn heap_bytes(&self, level: &Level) -> usize {
        let elements = (self.of)(level);
        let owned: usize = elements.iter().map(E::heap_bytes).sum();
        list_bytes(elements) + owned
    }
}

fn read_elements<E: Element>(entry: &TableEntry, reader: &mut Reader) -> Result<Vec<E>, Problem> {
    let key = E::KEY;
    let most = E::MOST;
    let title = format!("this {key}");
    let tables = entry.tables(&title)?;
    let count = tables.len();
    if let Some(one_too_many) = tables.get(most) {
        let message = format!("there are {count} {key}s, over the limit of {most}");
        return Err(one_too_many.problem(message));
    }

    let mut elements = Vec::with_capacity(count);
    let mut weight = 0;
    for table in &tables {
        let element: E = schema::read(table, reader)?;
        weight += element.weight();
        if weight > most {
            let message =
                format!("the {key}s so far have {weight} pieces, over the limit of {most}");
            return Err(table.problem(message));
        }
        elements.push(element);
    }
    Ok(elements)
}

/// `old` is the list that was read from the document.
fn table_edit<E: Element>(element: &E, old: &[E]) -> TableEdit {
    let origin = element.origin().table;
    let mut edit = TableEdit {
        origin,
        before: Vec::new(),
        after: Vec::new(),
    };
    let original = origin.and_then(|index| old.get(index));
    if original == Some(element) {
        return edit;
    }
    if let Some(original) = original {
        edit.before = schema::written(original, E::defaults());
    }
    edit.after = schema::written(element, E::defaults());
    edit
}
