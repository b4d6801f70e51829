//! The controls and rules that a player is told of during play, and how to tell that one has been found.

use super::saved::Bindings;
use super::tank_rule::TankRule;
use crate::catalogue::Group;
use crate::drag::Part;
use crate::frame::{EffectKind, Frame, Hint, KeyCap};
use crate::input::Button;
use crate::platform::window::{Event, Key, MouseButton};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Sneak,
    ShowTheWay,
    Tether,
    NarrowTethered,
    SendEcho,
    ThrowCoin,
    Drive,
    Aim,
    FireShell,
    Tanks(TankRule),
    Fly,
    Brake,
    FireShot,
    TurnRadar,
    NarrowRadar,
    WidenRadar,
    DragCamera,
    TurnCamera,
    BuyCamera,
    BuyRange,
    TimeSweep,
    CameraByKeys,
    Undo,
    Pause,
    BackToEditor,
}

impl Lesson {
    /// A game's own, in the order to show them.
    pub fn all_of(group: Group) -> &'static [Self] {
        match group {
            Group::BlindSpot => &[
                Self::Sneak,
                Self::Tether,
                Self::NarrowTethered,
                Self::SendEcho,
                Self::ShowTheWay,
            ],
            Group::Stealth => &[Self::Sneak, Self::Tether, Self::ThrowCoin, Self::ShowTheWay],
            Group::Tanks => &[
                Self::Drive,
                Self::Aim,
                Self::FireShell,
                Self::Tanks(TankRule::Bomb),
                Self::Tanks(TankRule::Heavy),
                Self::Tanks(TankRule::Armour),
                Self::Tanks(TankRule::Ricochet),
                Self::Tanks(TankRule::MuzzleFlash),
                Self::Tanks(TankRule::ShellCap),
            ],
            Group::Asteroids => &[
                Self::Fly,
                Self::FireShot,
                Self::Brake,
                Self::TurnRadar,
                Self::NarrowRadar,
                Self::WidenRadar,
            ],
            Group::Lockdown => &[
                Self::BuyCamera,
                Self::BuyRange,
                Self::TimeSweep,
                Self::DragCamera,
                Self::TurnCamera,
                Self::CameraByKeys,
                Self::Undo,
                Self::ShowTheWay,
            ],
            Group::Sandbox => &[Self::DragCamera, Self::Sneak, Self::FireShot],
            Group::Lab => &[],
        }
    }

    pub fn hint(self) -> Hint {
        match self {
            Self::Sneak => Hint::directions("Sneak"),
            Self::ShowTheWay => Hint::named("G", "Stuck? Show the way"),
            Self::Tether => Hint {
                caps: vec![KeyCap::Named("Drag".into()), KeyCap::Button(Button::Fire)],
                does: "Tether a ringed camera, and turn it".into(),
            },
            Self::NarrowTethered => Hint {
                caps: vec![
                    KeyCap::Named("Wheel".into()),
                    KeyCap::Button(Button::Narrower),
                    KeyCap::Button(Button::Wider),
                ],
                does: "A narrow cone reaches further".into(),
            },
            Self::SendEcho => Hint::buttons(&[Button::AimRight], "Send an echo the way you face"),
            Self::ThrowCoin => Hint {
                caps: vec![
                    KeyCap::Named("Drag".into()),
                    KeyCap::Button(Button::AimRight),
                ],
                does: "Hold to aim a coin that draws a guard".into(),
            },
            Self::Drive => Hint::directions("Drive"),
            Self::Aim => Hint::named("Mouse", "Aim"),
            Self::FireShell => Hint::buttons(&[Button::Click, Button::Fire], "Fire"),
            Self::Tanks(rule) => rule.hint(),
            Self::Fly => Hint::directions("Fly"),
            Self::Brake => Hint::buttons(&[Button::Down], "Brake"),
            Self::FireShot => Hint::buttons(&[Button::Fire], "Fire"),
            Self::TurnRadar => Hint::buttons(
                &[Button::AimLeft, Button::AimRight, Button::Click],
                "Turn the radar",
            )
            .or_right_stick(),
            Self::NarrowRadar => Hint::buttons(&[Button::Narrower], "Narrow the radar"),
            Self::WidenRadar => Hint::buttons(&[Button::Wider], "Widen the radar"),
            Self::DragCamera => Hint::named("Drag", "Slide a camera, or turn it by its arrow"),
            Self::TurnCamera => Hint::named("Wheel", "Turn the camera under the pointer"),
            Self::BuyCamera => Hint::named("Click", "Buy a camera by its tag, or sell it back"),
            Self::BuyRange => Hint::named("Drag", "The bar at a beam's end buys range"),
            Self::TimeSweep => Hint::named("Drag", "Move a clock round its dial to time a sweep"),
            Self::CameraByKeys => Hint::buttons(
                &[Button::Fire],
                "Next camera. Pause to see the other controls",
            ),
            Self::Undo => Hint::named("Ctrl+Z", "Undo"),
            Self::Pause => Hint::named("Esc", "Pause, rewind and save clips"),
            Self::BackToEditor => Hint::named("Esc", "Back to the editor"),
        }
    }

    /// The handle that it is about, if only some puzzles have that.
    pub fn handle(self) -> Option<Part> {
        match self {
            Self::BuyCamera => Some(Part::Price),
            Self::BuyRange => Some(Part::Range),
            Self::TimeSweep => Some(Part::Phase),
            _ => None,
        }
    }

    /// Whether a frame shows the control in use, as it does a drag or a purchase.
    pub fn is_used_in(self, frame: &Frame) -> bool {
        let held = frame.input.grip.map(|grip| grip.part);
        let mut effects = frame.effects.iter();
        match self {
            Self::DragCamera => held.is_some(),
            // Where there are handles, a grip is a drag.
            Self::Tether => held.is_some() && frame.handles.is_empty(),
            Self::ThrowCoin => effects.any(|effect| effect.kind == EffectKind::Toss),
            Self::BuyRange | Self::TimeSweep => held == self.handle(),
            Self::BuyCamera => effects.any(|effect| effect.kind == EffectKind::Paid),
            _ => false,
        }
    }

    /// Whether this event is a use of the control. A drag is not one event, so it never is.
    pub fn is_used_by(self, event: Event, bindings: &Bindings) -> bool {
        let presses = |buttons: &[Button]| match event {
            Event::KeyDown(key) => bindings
                .button(key)
                .is_some_and(|button| buttons.contains(&button)),
            _ => false,
        };
        let aims = presses(&[Button::AimLeft, Button::AimRight]);
        match self {
            Self::Sneak | Self::Drive | Self::Fly => {
                presses(&[Button::Up, Button::Down, Button::Left, Button::Right])
            }
            Self::ShowTheWay => event == Event::KeyDown(Key::G),
            Self::Aim => aims || matches!(event, Event::MouseMove(_)),
            Self::FireShell => {
                presses(&[Button::Fire]) || matches!(event, Event::MouseDown(MouseButton::Left, _))
            }
            Self::Tanks(_) => false,
            Self::FireShot | Self::CameraByKeys => presses(&[Button::Fire]),
            Self::TurnRadar => aims,
            Self::Brake => presses(&[Button::Down]),
            Self::NarrowRadar => presses(&[Button::Narrower]),
            Self::WidenRadar => presses(&[Button::Wider]),
            Self::TurnCamera => matches!(event, Event::Wheel(_)),
            Self::Undo => event == Event::Shortcut(Key::Z),
            Self::Pause | Self::BackToEditor => event == Event::KeyDown(Key::Escape),
            Self::NarrowTethered => {
                presses(&[Button::Narrower, Button::Wider]) || matches!(event, Event::Wheel(_))
            }
            Self::SendEcho => presses(&[Button::AimRight]),
            Self::DragCamera | Self::Tether | Self::ThrowCoin => false,
            Self::BuyCamera | Self::BuyRange | Self::TimeSweep => false,
        }
    }
}
