use super::small_puzzle::{camera, drag, frame_after, handle_at, hold, puzzle, send, setting};
use crate::drag::Part;
use crate::frame::EffectKind;
use crate::games::lockdown::Lockdown;
use crate::geometry::{DVec2, xy};
use crate::input::{Button, Buttons, Command, Input};
use crate::lens::Lens;
use crate::scene::Scene;

/// There is money for one of its two cameras.
fn shop() -> Lockdown {
    let first = camera("at = [5, 5]\nprice = 30");
    let second = camera("at = [15, 5]\nprice = 30\nsweep = 40\nmount = [[12, 5], [18, 5]]");
    puzzle(&format!("budget = 50\n{first}{second}"))
}

fn press(game: &mut Lockdown, button: Button, ticks: u32, pointer: Option<DVec2>) {
    for _ in 0..ticks {
        game.step(&Input {
            held: Buttons::default().with(button, true),
            pointer: pointer.map(Into::into),
            ..Input::default()
        });
    }
    game.step(&Input::default());
}

/// Returns what the click sounded like.
fn click_tag(game: &mut Lockdown, index: usize) -> EffectKind {
    let at = handle_at(game, index, Part::Price);
    press(game, Button::Click, 5, Some(at));
    game.frame().effects.last().unwrap().kind
}

fn costs(game: &Lockdown) -> Vec<u64> {
    setting(game).iter().map(|camera| camera.cost()).collect()
}

#[test]
fn a_tag_buys_what_can_be_afforded_and_sells_it_back() {
    let mut game = shop();
    assert_eq!(click_tag(&mut game, 0), EffectKind::Paid);
    assert_eq!(click_tag(&mut game, 1), EffectKind::Refused);
    assert_eq!(costs(&game), [30, 0]);
    click_tag(&mut game, 0);
    click_tag(&mut game, 1);
    for before in [[0, 30], [0, 0], [30, 0], [0, 0]] {
        assert_eq!(costs(&game), before);
        send(&mut game, Command::Undo);
    }
}

#[test]
fn a_click_on_the_rim_of_a_camera_does_not_buy_it() {
    let mut game = shop();
    press(&mut game, Button::Click, 1, Some(xy(5.0, 4.5)));
    assert_eq!(costs(&game), [0, 0]);
}

#[test]
fn a_range_stops_where_the_money_does() {
    let first = camera("at = [5, 0]\nrange_price = 10");
    let second = camera("at = [15, 0]\nrange_price = 10");
    let mut game = puzzle(&format!("budget = 100\n{first}{second}"));
    drag(&mut game, 0, Part::Range, xy(5.0, 9.0));
    assert_eq!(costs(&game), [60, 40]);
    drag(&mut game, 1, Part::Range, xy(15.0, 0.1));
    drag(&mut game, 0, Part::Range, xy(5.0, 9.0));
    assert_eq!(costs(&game), [80, 20]);
}

#[test]
fn all_stands_still_while_a_dial_is_held() {
    let mut game = shop();
    click_tag(&mut game, 1);
    hold(
        &mut game,
        1,
        Part::Phase,
        Lens::on_dial(xy(15.0, 5.0), 0.25),
    );
    assert_eq!(setting(&game)[1].lens.phase, 0.25);
    let cones = game.frame().cones;
    assert_eq!(frame_after(&mut game, 30).cones, cones);
    send(&mut game, Command::Undo);
    assert_eq!(setting(&game)[1].lens.phase, 0.0);
    assert_ne!(frame_after(&mut game, 30).cones, cones);
}

#[test]
fn the_keys_choose_buy_slide_turn_and_time_a_camera() {
    let mut game = shop();
    let given = setting(&game).to_vec();
    press(&mut game, Button::Fire, 2, None);
    press(&mut game, Button::Fire, 2, None);
    for button in [Button::Fire, Button::Right, Button::AimLeft, Button::Wider] {
        press(&mut game, button, 30, None);
    }
    let set = setting(&game)[1];
    assert_eq!(costs(&game), [0, 30]);
    assert!(set.at.x > 16.0 && set.lens.facing.degrees() > 100.0 && set.lens.phase > 0.05);
    for _ in 0..4 {
        assert_ne!(setting(&game), given);
        send(&mut game, Command::Undo);
    }
    assert_eq!(setting(&game), given);
}
