//! The hint, followed by a hand that always misses a little.

use super::small_puzzle::{answer_search, camera, drag, frame_after, puzzle, send, setting};
use crate::aim::seal_for_hint;
use crate::catalogue::Entry;
use crate::drag::Part;
use crate::games::lockdown::Lockdown;
use crate::geometry::{deg, xy};
use crate::input::{Button, Buttons, Command, Input};
use crate::lens::{CameraSetting, Lens};
use crate::level::Source;
use crate::platform::run_to_end;
use crate::scene::{Medal, Scene};
use std::sync::Arc;

fn ask_for_hint(game: &mut Lockdown) -> Arc<[CameraSetting]> {
    assert!(game.seal_job().is_none());
    send(game, Command::ToggleHint);
    assert_eq!(game.frame().hud.tip, "Thinking of a hint…");
    let settings = run_to_end(seal_for_hint(game.seal_job().unwrap()));
    send(game, Command::Sealed(settings.clone()));
    assert!(game.seal_job().is_none());
    settings
}

/// Makes the move that is on show, and returns whether there was one.
fn follow_hint(game: &mut Lockdown, settings: &[CameraSetting]) -> bool {
    let Some(next) = game.cameras.advice.next_move(setting(game)) else {
        return false;
    };
    let CameraSetting {
        at,
        facing,
        range,
        phase,
        ..
    } = settings[next.index];
    let to = match next.part {
        Part::Price => {
            game.step(&Input {
                held: Buttons::default().with(Button::Click, true),
                pointer: Some(super::small_puzzle::handle_at(game, next.index, Part::Price).into()),
                ..Input::default()
            });
            game.step(&Input::default());
            return true;
        }
        Part::Position => at + xy(0.2, 0.2),
        Part::Facing => at + (facing + deg(3.0)).direction() * 3.0,
        Part::Range => at + facing.direction() * (range - 0.2),
        _ => Lens::on_dial(at, phase + 0.03),
    };
    drag(game, next.index, next.part, to);
    true
}

#[test]
fn following_the_hint_roughly_wins_but_earns_only_the_first_medal() {
    for name in ["island", "petty-cash", "broadside", "pas-de-deux"] {
        let entry = Entry::find(&format!("lockdown/{name}")).unwrap();
        let level = Source::parse(entry.text.as_bytes()).unwrap().level;
        let mut game = Lockdown::new(Arc::new(level));
        let settings = ask_for_hint(&mut game);
        let mut moves = 0;
        while follow_hint(&mut game, &settings) {
            moves += 1;
            assert!(moves <= 3 * settings.len(), "{name}");
        }
        answer_search(&mut game);
        assert_eq!(game.medals(), [Medal::Secured], "{name}");
    }
}

#[test]
fn a_puzzle_that_cannot_be_sealed_has_no_hint() {
    let mut game = puzzle(&camera("at = [10, 0]"));
    assert!(ask_for_hint(&mut game).is_empty());
    assert!(frame_after(&mut game, 1).hud.tip.starts_with("No hint"));
}
