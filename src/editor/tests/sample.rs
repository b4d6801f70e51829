//! A level, and ways to edit it as a user would.

use crate::drag::{Part, Snap};
use crate::editor::{Editor, Findings, Item, Tool};
use crate::geometry::{DVec2, xy};
use crate::level::{Game, Gesture, Level, Source, Widget};

pub const LEVEL: &str = "# mine\nformat = 1\nsize = [20, 10]\nstart = [1, 1]\nexit = [19, 9]\n\n\
    [[wall]]\nrect = [10.2, 2, 1, 4.3]\n\n[[wall]]\ncircle = [16, 5, 1]\n\n\
    [[camera]]\nat = [4, 5]\nrange = 4\nfacing = 0 # east\nfov = 60\n";

pub const GAMES: [Game; 4] = [Game::BlindSpot, Game::Heist, Game::Lockdown, Game::Tanks];

pub const EMPTY: &str = "format = 2\nsize = [20, 10]\nstart = [1, 1]\nexit = [19, 9]\n";

pub fn editing(text: &str) -> Editor {
    Editor::new(Source::parse(text.as_bytes()).unwrap())
}

/// The level that saving and opening again would give.
pub fn reopened(editor: &Editor) -> Level {
    let text = editor.edition().text();
    let source = Source::parse(text.as_bytes()).expect(&text);
    assert_eq!(source.warnings, [], "{text}");
    source.level
}

/// Takes an item's last handle for `part` through some places, and lets go.
pub fn drag(editor: &mut Editor, item: Item, part: Part, through: &[DVec2]) {
    editor.select([item]);
    let mut handles = editor.frame(&Findings::default()).handles;
    handles.retain(|handle| handle.grip.part == part && Item::of(handle.grip.owner) == Some(item));
    let handle = handles.last().unwrap();
    editor.grab(handle.grip, handle.at);
    for to in through {
        editor.drag_to(*to, Snap::Fine);
        editor.seal();
    }
    editor.release();
}

/// Changes the row of the panel that has this label.
pub fn set(editor: &mut Editor, label: &str, change: impl FnOnce(&mut Widget)) {
    let rows = editor.properties();
    let row = rows.iter().position(|row| row.label == label).unwrap();
    let mut widget = rows[row].widget.clone();
    change(&mut widget);
    editor.set_property(row, widget);
    editor.seal();
}

pub fn type_number(editor: &mut Editor, label: &str, typed: f64) {
    set(editor, label, |widget| match widget {
        Widget::Number { value, .. } => *value = typed,
        other => panic!("{other:?} is not a number"),
    });
}

pub fn choose(editor: &mut Editor, label: &str, name: &str) {
    set(editor, label, |widget| match widget {
        Widget::Choice { chosen, names } => {
            *chosen = names.iter().position(|known| *known == name).unwrap();
        }
        other => panic!("{other:?} is not a choice"),
    });
}

pub fn take_up(editor: &mut Editor, label: &str) {
    let mut tools = Tool::all_for(editor.level().game).into_iter();
    let (tool, _) = tools.find(|(tool, _)| tool.label() == label).unwrap();
    editor.choose_tool(tool);
}

/// Presses on the bare floor at the first place, goes through the rest, and lets go.
pub fn stroke(editor: &mut Editor, places: &[[f64; 2]]) {
    editor.press(places[0].into(), Snap::Fine, None);
    for &[x, y] in places {
        editor.point_at(Some(xy(x, y)), Snap::Fine);
    }
    editor.lift();
}

pub fn clicks(editor: &mut Editor, places: &[[f64; 2]]) {
    for &place in places {
        stroke(editor, &[place]);
    }
}

/// Makes one thing with a tool, of no symmetry where the tool allows.
pub fn draw_with(editor: &mut Editor, tool: Tool) {
    editor.choose_tool(tool);
    match tool.gesture().unwrap() {
        Gesture::Run | Gesture::Round | Gesture::Outline => {
            clicks(editor, &[[8.0, 4.0], [11.0, 4.0], [9.0, 6.0], [9.0, 6.0]]);
        }
        _ => stroke(editor, &[[8.0, 4.0], [11.0, 6.0]]),
    }
}

/// An empty level of each game, with one thing drawn by each of its tools.
pub fn one_of_everything() -> Vec<Editor> {
    let mut editors = Vec::new();
    for game in GAMES {
        for (tool, _) in Tool::all_for(game) {
            if tool.gesture().is_some() {
                let mut editor = editing(EMPTY);
                editor.set_game(game);
                draw_with(&mut editor, tool);
                editors.push(editor);
            }
        }
    }
    editors
}
