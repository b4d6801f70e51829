//! A Blind Spot room's alarm, which wakes some cameras as the first core is taken.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Quiet,
    Sounded,
}

impl Alarm {
    pub fn sounded_if(has_sounded: bool) -> Self {
        if has_sounded {
            Self::Sounded
        } else {
            Self::Quiet
        }
    }
}
