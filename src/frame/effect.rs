//! Things to show and hear that play no part in the rules.

use crate::geometry::{Angle, DVec2};

/// The view makes an effect's sparks from its age, so it rewinds for free.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub kind: EffectKind,
    pub at: DVec2,
    pub heading: Angle,
    /// In world units; for a score, the points.
    pub size: f64,
    /// The tick at which it began.
    pub born: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum EffectKind {
    Blast = 0,
    Debris = 1,
    Sparks = 2,
    Muzzle = 3,
    Tread = 4,
    Hurt = 5,
    Chime = 6,
    Spotted = 7,
    Score = 8,
    Won = 9,
    Lost = 10,
    /// What is left of a tank. Others drive over it.
    Wreck = 11,
    Scorch = 12,
    Rubble = 13,
    /// Electricity.
    Zap = 14,
    /// A shell strikes a tank from outside its cone. The size is how many times its damage it does.
    Ambush = 20,
    /// A shell strikes the armour that faces a tank's cone.
    Glance = 21,
    /// A mortar fires.
    Lob = 22,
    /// Its bomb bursts.
    Bombshell = 23,
    /// One wail of a heist's alarm.
    Siren = 25,
    AllClear = 26,
    /// A coin leaves the hand.
    Toss = 27,
    /// It lands. The size is its earshot.
    Clink = 28,
    /// The radar has found something.
    Ping = 30,
    /// A ring that spreads evenly to its size, and sweeps space clear.
    Shock = 31,
    /// A ship jumps in or out.
    Warp = 32,
    /// Another card is selected. It is only heard.
    Select = 33,
    /// A comet or a boss's volley is coming. It is only heard.
    Warning = 34,
    /// The end of a thief's last try at a Lockdown puzzle.
    Caught = 35,
    /// Money has changed hands.
    Paid = 36,
    /// There was not enough of it.
    Refused = 37,
}

impl EffectKind {
    /// In ticks.
    pub fn lifetime(self) -> u32 {
        match self {
            Self::Muzzle | Self::Lob => 30,
            Self::Sparks | Self::Glance => 34,
            Self::Hurt | Self::Spotted | Self::Zap => 26,
            Self::Chime | Self::Ambush => 40,
            Self::Paid | Self::Refused => 24,
            Self::Caught => 70,
            Self::Toss => 20,
            Self::Siren | Self::AllClear | Self::Clink => 50,
            Self::Score | Self::Won | Self::Lost => 60,
            Self::Blast | Self::Bombshell | Self::Debris => 80,
            Self::Ping | Self::Warp | Self::Select | Self::Warning => 36,
            Self::Shock => 100,
            Self::Tread => 900,
            Self::Wreck | Self::Scorch | Self::Rubble => u32::MAX,
        }
    }

    /// Past this many at once the oldest goes, so that a long fight costs no more than a short one.
    pub fn most_kept(self) -> usize {
        match self {
            Self::Wreck | Self::Scorch | Self::Rubble => 32,
            _ => 220,
        }
    }
}

/// A new score takes in those this near, in world units, since their figures would overprint.
const SCORE_MERGING_DISTANCE: f64 = 3.0;

impl Effect {
    /// Whether it is the end of a tank, a ship or the like, and not just a shell's own burst.
    pub fn is_kill(&self) -> bool {
        self.kind == EffectKind::Blast && self.size > 1.5
    }

    /// Adds it to those on show, which are in order of birth.
    pub fn add_to(mut self, effects: &mut Vec<Self>) {
        let kind = self.kind;
        let at = self.at;
        if kind == EffectKind::Score {
            let is_near =
                |old: &mut Self| old.kind == kind && old.at.distance(at) < SCORE_MERGING_DISTANCE;
            for old in effects.extract_if(.., is_near) {
                self.size += old.size;
            }
        }
        let is_alike = |old: &Self| old.kind == kind;
        if effects.iter().filter(|old| is_alike(old)).count() >= kind.most_kept()
            && let Some(oldest) = effects.iter().position(is_alike)
        {
            effects.remove(oldest);
        }
        effects.push(self);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::xy;

    fn effect(kind: EffectKind, x: f64, size: f64) -> Effect {
        Effect {
            kind,
            at: xy(x, 0.0),
            heading: Angle::ZERO,
            size,
            born: 0,
        }
    }

    #[test]
    fn scores_that_would_overprint_are_summed() {
        let mut effects = Vec::new();
        for (x, points) in [(0.0, 20.0), (10.0, 100.0), (1.0, 50.0)] {
            effect(EffectKind::Score, x, points).add_to(&mut effects);
        }
        let far = effect(EffectKind::Score, 10.0, 100.0);
        assert_eq!(effects, [far, effect(EffectKind::Score, 1.0, 70.0)]);
    }

    #[test]
    fn too_many_marks_push_out_only_the_oldest_of_their_own_kind() {
        let wreck = effect(EffectKind::Wreck, 0.0, 1.0);
        let mut effects = vec![wreck];
        let most = EffectKind::Scorch.most_kept();
        for index in 0..most + 2 {
            effect(EffectKind::Scorch, index as f64, 1.0).add_to(&mut effects);
        }
        assert_eq!(effects.len(), most + 1);
        assert_eq!(effects[..2], [wreck, effect(EffectKind::Scorch, 2.0, 1.0)]);
    }
}
