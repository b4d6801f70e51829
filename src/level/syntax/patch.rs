//! Changing a TOML document only where its values differ, so that comments and layout stay.

use super::written::{Written, WrittenKey};
use toml_edit::{
    Array, ArrayOfTables, Decor, DocumentMut, InlineTable, Item, RawString, Table, TableLike, Value,
};

/// One table of a list such as `[[wall]]`, as it is to be.
pub struct TableEdit {
    /// Which of the document's tables it was. A new one has none.
    pub origin: Option<usize>,
    pub before: Vec<WrittenKey>,
    pub after: Vec<WrittenKey>,
}

/// Changes a table that holds `before` to hold `after`.
pub fn patch_table(table: &mut dyn TableLike, before: &[WrittenKey], after: &[WrittenKey]) {
    for new in after {
        let old = before.iter().find(|old| old.key == new.key);
        if old == Some(new) {
            continue;
        }
        let Some(value) = &new.value else {
            table.remove(new.key);
            continue;
        };
        // A key that goes back to its default is kept, because its line may carry a comment.
        if let Some(item) = table.get_mut(new.key) {
            patch_item(item, old.and_then(|old| old.value.as_ref()), value);
        } else if !new.implied {
            table.insert(new.key, new_item(value));
        }
    }
}

fn patch_item(item: &mut Item, old: Option<&Written>, new: &Written) {
    if let Some(table) = item.as_table_like_mut()
        && !new.keys().is_empty()
    {
        patch_table(table, old.map_or(&[], Written::keys), new.keys());
    } else if let Some(value) = item.as_value_mut() {
        patch_value(value, old, new);
    } else {
        *item = new_item(new);
    }
}

/// Keeps the spaces and comments round a value, and within it if it is a list.
fn patch_value(value: &mut Value, old: Option<&Written>, new: &Written) {
    if old == Some(new) {
        return;
    }
    if let Value::Array(items) = value
        && let Some(Written::List(old)) = old
        && let Written::List(new) = new
        && items.len() == old.len()
    {
        patch_list(items, old.clone(), new);
        return;
    }
    let decor = value.decor().clone();
    *value = new_value(new);
    *value.decor_mut() = decor;
}

/// Removes or inserts items from the first that differs, and then patches each.
fn patch_list(items: &mut Array, mut old: Vec<Written>, new: &[Written]) {
    while old.len() > new.len() {
        let index = first_difference(&old, new);
        old.remove(index);
        let removed = items.remove(index);
        // A new first item would leave a space after the bracket.
        if index == 0
            && let Some(first) = items.get_mut(0)
            && prefix_of(first.decor()) == " "
        {
            *first.decor_mut() = removed.decor().clone();
        }
    }
    while old.len() < new.len() {
        let index = first_difference(&old, new);
        old.insert(index, new[index].clone());
        // The old first item would have no space before it.
        if index == 0
            && let Some(first) = items.get_mut(0)
            && prefix_of(first.decor()).is_empty()
        {
            first.decor_mut().set_prefix(" ");
        }
        items.insert(index, new_value(&new[index]));
    }
    for (index, item) in items.iter_mut().enumerate() {
        patch_value(item, Some(&old[index]), &new[index]);
    }
}

fn first_difference(old: &[Written], new: &[Written]) -> usize {
    let pairs = old.iter().zip(new);
    pairs.take_while(|(old, new)| old == new).count()
}

fn new_item(written: &Written) -> Item {
    let Written::Table(keys) = written else {
        return Item::Value(new_value(written));
    };
    let mut table = Table::new();
    patch_table(&mut table, &[], keys);
    Item::Table(table)
}

fn new_value(written: &Written) -> Value {
    match written {
        Written::Number(text) => match text.parse::<i64>() {
            Ok(whole) => whole.into(),
            Err(_) => text.parse::<f64>().unwrap_or_default().into(),
        },
        Written::Text(text) => text.into(),
        Written::Flag(flag) => (*flag).into(),
        Written::List(items) => Value::Array(items.iter().map(new_value).collect()),
        Written::Table(keys) | Written::InlineTable(keys) => {
            let mut table = InlineTable::new();
            patch_table(&mut table, &[], keys);
            table.into()
        }
    }
}

/// Makes the tables under `key` those of `edits`. One that no edit came from is deleted.
pub fn patch_tables(document: &mut DocumentMut, key: &str, edits: &[TableEdit]) {
    let item = document.entry(key).or_insert(Item::None);
    if let Some(items) = item.as_array_mut() {
        patch_inline_tables(items, edits);
        return;
    }
    let earlier = std::mem::take(item).into_array_of_tables();
    let mut earlier = earlier.unwrap_or_default();
    let left_over = pass_on_headings(&mut earlier, edits);
    let mut tables = ArrayOfTables::new();
    for edit in edits {
        let original = edit.origin.and_then(|index| earlier.get(index));
        let mut table = original.cloned().unwrap_or_default();
        patch_table(&mut table, &edit.before, &edit.after);
        tables.push(table);
    }
    *item = Item::ArrayOfTables(tables);
    let trailing = left_over + text_of(document.trailing());
    document.set_trailing(trailing);
}

/// Comments that a blank line parts from a deleted table were not about it, and move to the next
/// one that is kept. Returns those that have no next.
fn pass_on_headings(tables: &mut ArrayOfTables, edits: &[TableEdit]) -> String {
    let mut kept = vec![false; tables.len()];
    for index in edits.iter().filter_map(|edit| edit.origin) {
        if let Some(is_kept) = kept.get_mut(index) {
            *is_kept = true;
        }
    }
    let mut headings = String::new();
    for (table, is_kept) in tables.iter_mut().zip(kept) {
        let prefix = prefix_of(table.decor());
        if is_kept {
            let joined = std::mem::take(&mut headings) + prefix;
            table.decor_mut().set_prefix(joined);
        } else if let Some(blank_line) = prefix.rfind("\n\n") {
            headings += &prefix[..=blank_line];
        }
    }
    headings
}

/// A comment after an item's comma is stored before the next item, but goes with its own line.
fn patch_inline_tables(items: &mut Array, edits: &[TableEdit]) {
    let earlier = items.clone();
    let gap_before = |index: usize| match earlier.get(index) {
        Some(item) => Gap::of(prefix_of(item.decor())),
        None => Gap::of(text_of(earlier.trailing())),
    };
    let last_indent = gap_before(earlier.len().saturating_sub(1)).indent();
    let mut line_end = gap_before(0).line_end;
    items.clear();
    for edit in edits {
        let mut item = Value::from(InlineTable::new());
        let mut lead = last_indent;
        let mut own_line_end = "";
        if let Some(index) = edit.origin
            && let Some(original) = earlier.get(index)
        {
            item = original.clone();
            lead = gap_before(index).lead;
            own_line_end = gap_before(index + 1).line_end;
        }
        if let Some(table) = item.as_inline_table_mut() {
            patch_inline_table(table, edit);
        }
        item.decor_mut().set_prefix(join_gap(line_end, lead));
        items.push_formatted(item);
        line_end = own_line_end;
    }
    items.set_trailing(join_gap(line_end, gap_before(earlier.len()).lead));
}

fn patch_inline_table(table: &mut InlineTable, edit: &TableEdit) {
    let count = table.len();
    patch_table(table, &edit.before, &edit.after);
    // The space before the closing brace belongs to the last value, and would now precede a comma.
    if table.len() > count
        && let Some((_, last)) = table.iter_mut().take(count).last()
        && last.decor().suffix().map(text_of) == Some(" ")
    {
        last.decor_mut().set_suffix("");
    }
}

/// The spaces and comments between two items of a list.
struct Gap<'a> {
    /// What ends the earlier item's line, without the newline.
    line_end: &'a str,
    /// The rest, which leads up to the later item.
    lead: &'a str,
}

impl<'a> Gap<'a> {
    fn of(text: &'a str) -> Self {
        let (line_end, lead) = text.split_at(text.find('\n').unwrap_or(0));
        Self { line_end, lead }
    }

    /// What would put a new item in line with the later one.
    fn indent(&self) -> &'a str {
        match self.lead.rfind('\n') {
            Some(newline) => &self.lead[newline..],
            None => " ",
        }
    }
}

fn join_gap(line_end: &str, lead: &str) -> String {
    if line_end.is_empty() || lead.starts_with('\n') {
        format!("{line_end}{lead}")
    } else {
        format!("{line_end}\n{lead}")
    }
}

fn prefix_of(decor: &Decor) -> &str {
    decor.prefix().map_or("", text_of)
}

fn text_of(raw: &RawString) -> &str {
    raw.as_str().unwrap_or_default()
}
