use super::{file, link};
use crate::app::context::AppContext;
use crate::app::transition::{Destination, Origin};
use crate::level::level_as_line;
use crate::platform::run_to_end;
use std::fs;

const LEVEL: &str = "format = 1\nname = \"Shed\"\nsize = [8, 6]\nstart = [1, 1]\nexit = [7, 5]\n";

fn refusal_of(fragment: &str) -> String {
    let followed = link::follow(fragment, &mut AppContext::new(None));
    format!("{:#}", followed.err().unwrap())
}

#[test]
fn a_link_opens_a_scene() {
    let followed = link::follow("Lab/Cones", &mut AppContext::new(None));
    assert!(
        matches!(followed, Ok(Destination::Play(session, _)) if session.setup.name == "lab/cones")
    );
}

#[test]
fn a_links_level_is_played_even_if_it_cannot_be_kept() {
    let line = level_as_line(LEVEL).unwrap();
    let followed = link::follow(&line, &mut AppContext::new(None));
    let Ok(Destination::Play(session, Origin::Named { file: None, .. })) = followed else {
        panic!("it was not played");
    };
    assert_eq!(session.setup.text, LEVEL);
}

#[test]
fn a_damaged_link_says_what_is_wrong_and_briefly() {
    let line = level_as_line(LEVEL).unwrap();
    assert!(refusal_of(&line[..line.len() - 9]).contains("cut short"));
    assert!(refusal_of(&line.replace("-1-", "-1-AAAA")).contains("damaged"));
    let unknown = refusal_of(&"x".repeat(100_000));
    assert!(unknown.contains("neither a scene nor a level") && unknown.len() < 200);
}

#[test]
fn of_files_opened_together_the_one_that_names_the_others_is_opened() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    };
    let tileset = write("a.tsx", "<tileset tilewidth='8'/>");
    let map = write("b.tmx", "<map tilewidth='8'/>");
    let notes = write("notes.txt", "Hello");
    let together = vec![notes.clone(), tileset, map.clone()];
    assert_eq!(file::main_one(together), Some(map));

    let refusal = run_to_end(file::open(notes)).err().unwrap().to_string();
    assert!(refusal.starts_with("notes.txt is not a level"), "{refusal}");
}
