use super::{Pad, PadContext, pad_legend};
use crate::app::input_mode::InputMode;
use crate::app::lesson::Lesson;
use crate::app::saved::Bindings;
use crate::catalogue::Group;
use crate::platform::gamepad::PadEvent::{Down, Moved, Unplugged, Up};
use crate::platform::gamepad::{PadAxis, PadButton, PadEvent};
use crate::platform::window::Event::{self, KeyDown, KeyRepeat, KeyUp};
use crate::platform::window::{Key, MouseButton};
use crate::view::{Area, Pos2, pos2, vec2};

#[derive(Default)]
struct Player {
    pad: Pad,
    mode: InputMode,
    bindings: Bindings,
}

impl Player {
    fn in_mode(mode: InputMode) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }

    fn after(&mut self, seconds: f64, events: &[PadEvent]) -> Vec<Event> {
        let context = PadContext {
            mode: self.mode,
            bindings: &self.bindings,
            seconds,
            pointer: None,
            screen: Area::from_min_size(Pos2::ZERO, vec2(200.0, 100.0)),
        };
        self.pad.translate(events, &context)
    }
}

#[test]
fn a_stick_moves_through_a_menu_once_and_then_repeats() {
    let mut player = Player::in_mode(InputMode::Menu);
    let wobble = [-0.1, -0.55, -0.45, -0.6].map(|tilt| Moved(PadAxis::LeftY, tilt));
    assert_eq!(player.after(0.1, &wobble), [KeyDown(Key::Down)]);
    assert_eq!(player.after(0.3, &[]), []);
    assert_eq!(player.after(0.2, &[]), [KeyRepeat(Key::Down)]);
    assert_eq!(
        player.after(0.0, &[Moved(PadAxis::LeftY, 0.0)]),
        [KeyUp(Key::Down)]
    );
}

#[test]
fn a_drifting_stick_is_no_use_of_the_pad() {
    let mut player = Player::in_mode(InputMode::Tools);
    assert_eq!(player.after(0.1, &[Moved(PadAxis::LeftX, 0.15)]), []);
    assert!(!player.pad.is_in_use);
}

#[test]
fn firing_follows_the_players_keys_and_goes_on_while_either_button_is_down() {
    let mut player = Player::in_mode(InputMode::Playing);
    player.bindings.bind(4, Key::F);
    let both = [
        Down(PadButton::A),
        Down(PadButton::RightTrigger),
        Up(PadButton::A),
    ];
    assert_eq!(player.after(0.0, &both), [KeyDown(Key::F)]);
    player.mode = InputMode::Menu;
    assert_eq!(
        player.after(0.0, &[Up(PadButton::RightTrigger)]),
        [KeyUp(Key::F)]
    );
}

#[test]
fn hammering_fire_does_not_press_on_through_the_results() {
    let mut player = Player::in_mode(InputMode::Playing);
    player.after(0.1, &[Down(PadButton::A)]);
    player.after(0.1, &[Up(PadButton::A)]);
    player.mode = InputMode::Menu;
    let tap = [Down(PadButton::A), Up(PadButton::A)];
    for _ in 0..10 {
        assert_eq!(player.after(0.2, &tap), []);
    }
    assert_eq!(
        player.after(0.5, &tap),
        [KeyDown(Key::Enter), KeyUp(Key::Enter)]
    );
}

#[test]
fn in_the_editor_a_stick_moves_the_pointer_and_unplugging_lets_go() {
    let mut player = Player::in_mode(InputMode::Tools);
    let drag = [Down(PadButton::A), Moved(PadAxis::LeftX, 1.0)];
    let expected = [
        Event::MouseDown(MouseButton::Left, pos2(100.0, 50.0)),
        Event::MouseMove(pos2(140.0, 50.0)),
    ];
    assert_eq!(player.after(0.05, &drag), expected);
    let let_go = [Event::MouseUp(MouseButton::Left), Event::FocusLost];
    assert_eq!(player.after(0.05, &[Unplugged]), let_go);
    assert!(!player.pad.is_in_use);
}

#[test]
fn every_lesson_has_a_pads_button_but_the_wheels() {
    for group in Group::ALL {
        let mode = match group {
            Group::Lockdown | Group::Sandbox => InputMode::PlayingWithPointer,
            _ => InputMode::Playing,
        };
        for lesson in Lesson::all_of(group) {
            let is_exempt = matches!(lesson, Lesson::Tanks(_) | Lesson::TurnCamera);
            assert_eq!(
                pad_legend(mode).has(&lesson.hint()),
                !is_exempt,
                "{lesson:?}"
            );
        }
    }
    let legend = pad_legend(InputMode::Playing);
    assert_eq!(legend.cap_names(&Lesson::Tether.hint()), ["A or RT"]);
    let in_tools = pad_legend(InputMode::Tools);
    assert_eq!(in_tools.label("Save (Enter)"), "Save (Y)");
    assert_eq!(in_tools.label("Direct (F8)"), "Direct");
    assert_eq!(legend.cap_names(&Lesson::Pause.hint()), ["Start"]);
}
