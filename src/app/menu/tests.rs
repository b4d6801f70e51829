//! The real screen's update, with no window.

use super::MenuScreen;
use super::layout::{MenuItem, MenuLayout};
use super::shelf::all_shelves;
use crate::app::context::AppContext;
use crate::app::frame_context::FrameContext;
use crate::app::screen::Screen;
use crate::app::transition::{Destination, Origin, Transition};
use crate::catalogue::Group;
use crate::platform::clock;
use crate::platform::window::{Event, InputEvent, Key, Modifiers, MouseButton};
use crate::scene::Medal;
use crate::view::{Area, MeshBuilder, Pointer, Pos2, Vec2, vec2};

const USUAL_SIZE: Vec2 = vec2(1280.0, 720.0);

fn layout(size: Vec2) -> MenuLayout {
    MenuLayout::new(Area::from_min_size(Pos2::ZERO, size), all_shelves().len())
}

/// In a frame of its own.
fn send(menu: &mut MenuScreen, app: &mut AppContext, event: Event) -> Option<Transition> {
    app.settings.reduced_motion = true;
    let mesh_builder = MeshBuilder::new();
    let modifiers = Modifiers::default();
    let frame = FrameContext {
        seconds: 0.1,
        events: vec![InputEvent { event, modifiers }],
        pointer: Pointer::default(),
        screen: Area::from_min_size(Pos2::ZERO, USUAL_SIZE),
        pixels_per_point: 1.0,
        text: mesh_builder.measurer(),
    };
    menu.update(app, &frame)
}

/// The name of the scene that these events start.
fn started_by(events: &[Event], app: &mut AppContext) -> Option<String> {
    let mut menu = MenuScreen::new();
    for &event in events {
        if let Some(Transition::Push(Destination::Play(session, _))) = send(&mut menu, app, event) {
            return Some(session.setup.name);
        }
    }
    None
}

fn click(area: Area) -> Event {
    Event::MouseDown(MouseButton::Left, area.center())
}

#[test]
fn enter_starts_the_first_level_that_has_not_been_won() {
    let mut app = AppContext::new(None);
    let enter = [Event::KeyDown(Key::Enter)];
    assert_eq!(started_by(&enter, &mut app).unwrap(), "blind-spot/escort");
    app.progress.add_medal("blind-spot/escort", Medal::Escaped);
    let second = Group::BlindSpot.entries().nth(1).unwrap();
    assert_eq!(started_by(&enter, &mut app).unwrap(), second.name);
}

#[test]
fn keys_choose_a_game_and_go_round_its_levels() {
    let keys = [Key::S, Key::S, Key::Left, Key::Space].map(Event::KeyDown);
    let started = started_by(&keys, &mut AppContext::new(None));
    assert_eq!(started.unwrap(), "tanks/6");
}

#[test]
fn the_mouse_alone_reaches_a_card_that_is_off_the_strip() {
    let layout = layout(USUAL_SIZE);
    let (_, tanks) = layout.items[2];
    let (_, crossed) = layout.items[4];
    let events = [
        click(tanks),
        Event::MouseMove(crossed.center()),
        click(layout.arrows()[1]),
        click(layout.card(layout.cards_on_show() - 1, 0.0)),
    ];
    let started = started_by(&events, &mut AppContext::new(None));
    assert_eq!(started.unwrap(), "tanks/6");
}

#[test]
fn the_list_has_room_for_another_shelf_in_any_shape_of_window() {
    for size in [vec2(1000.0, 560.0), USUAL_SIZE, vec2(1028.0, 1828.0)] {
        let screen = Area::from_min_size(Pos2::ZERO, size);
        let layout = MenuLayout::new(screen, all_shelves().len() + 1);
        assert_eq!(layout.items.last().unwrap().0, MenuItem::Quit);
        for (item, area) in layout.items {
            assert!(screen.contains_rect(area), "{item:?} in {size}");
            assert!(area.height() >= 32.0, "{item:?} in {size}");
            assert!(!area.intersects(layout.heading.union(layout.strip)));
        }
    }
}

const OWN_LEVEL: &str =
    "format = 1\nname = \"Shed\"\nsize = [9, 9]\nstart = [1, 1]\nexit = [8, 8]\n";

/// The menu, with the player's own levels read and selected.
fn on_own_shelf(app: &mut AppContext) -> MenuScreen {
    let mut menu = MenuScreen::new();
    menu.enter(app);
    while !menu.has_read_own_levels() {
        clock::sleep(0.002);
        send(&mut menu, app, Event::FocusLost);
    }
    for _ in 0..4 {
        send(&mut menu, app, Event::KeyDown(Key::Up));
    }
    menu
}

fn text_played(transition: Option<Transition>) -> String {
    match transition {
        Some(Transition::Push(Destination::Play(session, _))) => session.setup.text,
        _ => panic!("nothing is played"),
    }
}

#[test]
fn a_level_goes_from_one_players_shelf_to_anothers_as_a_line_of_text() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("shed.toml");
    std::fs::write(&file, OWN_LEVEL).unwrap();
    let mut maker = AppContext::new(Some(&folder.path().join("maker")));
    maker.remember_level(&file);
    maker.remember_level(&folder.path().join("gone.toml"));
    let mut menu = on_own_shelf(&mut maker);
    send(&mut menu, &mut maker, Event::Shortcut(Key::C));

    let mut friend = AppContext::new(Some(&folder.path().join("friend")));
    friend.clipboard.set_text(maker.clipboard.text());
    let pasted = send(&mut MenuScreen::new(), &mut friend, Event::Shortcut(Key::V));
    let Some(Transition::Push(Destination::Play(session, origin))) = pasted else {
        panic!("nothing is played");
    };
    assert_eq!(session.setup.text, OWN_LEVEL);
    assert!(matches!(origin, Origin::Named { file: Some(_), .. }));
}

#[test]
fn an_own_level_is_played_and_taken_off_the_shelf() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("shed.toml");
    std::fs::write(&file, OWN_LEVEL).unwrap();
    let mut app = AppContext::new(Some(folder.path()));
    app.remember_level(&file);
    let mut menu = on_own_shelf(&mut app);
    let played = send(&mut menu, &mut app, Event::KeyDown(Key::Enter));
    assert_eq!(text_played(played), OWN_LEVEL);

    send(&mut menu, &mut app, Event::KeyDown(Key::Delete));
    assert!(app.recent_levels.files().unwrap().is_empty());
    assert!(file.exists());
}
