use super::*;
use crate::drag::{Part, Snap};
use crate::geometry::deg;
use crate::input::{Button, Buttons, Command};
use crate::level::Source;

fn game(rest: &str) -> Stealth {
    let text = format!("format = 1\nsize = [20, 10]\nstart = [2, 5]\nexit = [18, 5]\n{rest}");
    Stealth::new(Arc::new(Source::parse(text.as_bytes()).unwrap().level))
}

fn hold(game: &mut Stealth, buttons: &[Button], ticks: u32) {
    let held = buttons
        .iter()
        .fold(Buttons::default(), |held, button| held.with(*button, true));
    (0..ticks).for_each(|_| {
        game.step(&Input {
            held,
            ..Input::default()
        })
    });
}

fn camera(range: u32) -> String {
    format!("[[camera]]\nat = [7, 5]\nrange = {range}\nfacing = 180\nfov = 40\n")
}

#[test]
fn the_exit_opens_only_after_the_loot() {
    let mut without = game("loot = [[10, 9]]");
    hold(&mut without, &[Button::Right], 300);
    assert_eq!(without.outcome(), None);
    let mut with = game("loot = [[10, 5.9]]");
    hold(&mut with, &[Button::Right], 300);
    assert!(matches!(
        with.outcome(),
        Some(Outcome::Escaped {
            ticks: 225 | 226,
            unseen: true,
            fair: true
        })
    ));
}

#[test]
fn the_thief_slides_along_a_wall() {
    let mut game = game("[[wall]]\nrect = [3, 0, 1, 10]");
    hold(&mut game, &[Button::Right, Button::Up], 60);
    assert!(game.thief_at().distance(xy(2.6, 5.0 + 8.0_f64.sqrt())) < 1e-4);
}

#[test]
fn suspicion_fills_faster_up_close_and_glass_hides_nothing() {
    let caught_after = |rest: &str| {
        let mut game = game(rest);
        hold(&mut game, &[], 200);
        game.outcome().map(|_| game.world.tick)
    };
    assert!(caught_after(&camera(50)).unwrap() < caught_after(&camera(5)).unwrap());
    assert_eq!(
        caught_after(&(camera(9) + "[[wall]]\nrect = [4, 0, 1, 10]")),
        None
    );
    assert!(caught_after(&(camera(9) + "[[wall]]\nrect = [4, 0, 1, 10]\nglass = true")).is_some());
}

#[test]
fn a_drag_changes_the_verdict_at_once_and_can_be_undone_but_sets_no_best() {
    let mut game = game(&camera(9));
    let grip = game
        .frame()
        .handles
        .iter()
        .find(|handle| handle.grip.part == Part::Facing)
        .unwrap()
        .grip;
    let turn_away = || {
        vec![
            Command::Grab(grip, xy(4.0, 5.0).into()),
            Command::DragTo(xy(7.1, 9.0).into(), Snap::Coarse),
            Command::Release,
        ]
    };
    let cone = |game: &Stealth| {
        (
            game.frame().cones[0].sector.facing(),
            game.frame().cones[0].seen.len(),
        )
    };
    game.step(&Input::still(turn_away()));
    assert_eq!(cone(&game), (deg(90.0), 0));
    game.step(&Input::still(vec![Command::Undo]));
    assert_eq!(cone(&game), (deg(180.0), 1));
    game.step(&Input::still(turn_away()));
    hold(&mut game, &[Button::Down], 40);
    hold(&mut game, &[Button::Right], 240);
    hold(&mut game, &[Button::Up], 60);
    assert!(matches!(
        game.outcome(),
        Some(Outcome::Escaped { fair: false, .. })
    ));
}

#[test]
fn a_guard_goes_to_look_and_then_goes_back() {
    let mut game = game(
        "[[guard]]\npath = [[9, 5]]\nfacing = 180\nrange = 6.7\nfov = 20\n[[wall]]\nrect = [0, 6.5, 1, 0.1]",
    );
    let guard = |game: &Stealth| {
        game.world
            .all()
            .find(|entity| entity.role == Role::Guard)
            .map(|guard| (guard.at, guard.mood))
            .unwrap()
    };
    hold(&mut game, &[], 2);
    // Out of the way, to watch the guard alone.
    game.world.put(game.thief, xy(19.0, 1.0));
    hold(&mut game, &[], 170);
    assert!(guard(&game).0.distance(xy(2.4, 5.0)) < 0.3 && guard(&game).1 == Mood::Curious);
    hold(&mut game, &[], 400);
    assert!(guard(&game).0.distance(xy(9.0, 5.0)) < 1e-6 && guard(&game).1 == Mood::Calm);
}
