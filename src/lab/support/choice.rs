//! Enums as rows of buttons in the panel.

use crate::frame::Control;

/// An enum whose values are the options or the actions of one control.
pub trait Choice: Copy + PartialEq + 'static {
    /// Every value, in the panel's order. Replays store indices into this, so a new one goes last.
    const ALL: &[Self];

    /// What its button says.
    fn name(self) -> &'static str;

    /// The setting that its button sends.
    fn setting(self) -> u32 {
        let index = Self::ALL.iter().position(|&option| option == self);
        index.expect("`ALL` lists every value") as u32
    }

    fn from_setting(setting: u32) -> Option<Self> {
        Self::ALL.get(setting as usize).copied()
    }

    /// A control that offers every value, with this one chosen.
    fn control(self, label: &str) -> Control {
        Control::choice(label, &names::<Self>(), self.setting() as usize)
    }

    /// A row with a button for every value.
    fn buttons() -> Control {
        Control::actions("", &names::<Self>())
    }
}

fn names<C: Choice>() -> Vec<&'static str> {
    C::ALL.iter().map(|option| option.name()).collect()
}
