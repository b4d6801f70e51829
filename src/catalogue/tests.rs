use super::{CATALOGUE, Entry, Group, SceneSetup};
use crate::input::Input;
use crate::level::{Level, Source};
use crate::survey::Warning;

fn level(entry: &Entry) -> Level {
    let source = Source::parse(entry.text.as_bytes()).unwrap();
    assert_eq!(source.warnings, []);
    source.level
}

#[test]
fn each_built_in_level_plays_as_the_same_game_from_its_file() {
    let with_levels: Vec<&Entry> = CATALOGUE
        .iter()
        .filter(|entry| !entry.text.is_empty())
        .collect();
    assert_eq!(with_levels.len(), 46);
    for entry in with_levels {
        let from_file = SceneSetup::level(level(entry).game, entry.text.to_owned(), 1);
        assert_eq!(from_file.group(), Some(entry.group), "{}", entry.name);
        let [built_in, from_file] = [entry.setup(1), from_file].map(|setup| {
            let mut scene = setup.build().unwrap();
            scene.step(&Input::still(Vec::new()));
            scene.frame()
        });
        assert_eq!(built_in.things, from_file.things, "{}", entry.name);
        assert_eq!(built_in.hud.hints, from_file.hud.hints, "{}", entry.name);
    }
}

#[test]
fn no_arena_has_a_warning() {
    for entry in Group::Tanks.entries() {
        assert_eq!(Warning::of_arena(&level(entry)), [], "{}", entry.name);
    }
}
