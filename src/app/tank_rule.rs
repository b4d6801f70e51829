//! The rules of tanks, each told when the player first meets it.

use crate::frame::{EffectKind, Frame, Hint, Look, PipShape, Stat, StatStyle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TankRule {
    Bomb,
    Heavy,
    Armour,
    Ricochet,
    MuzzleFlash,
    ShellCap,
}

impl TankRule {
    pub fn hint(self) -> Hint {
        let (name, advice) = match self {
            Self::Bomb => ("Mortar", "It aims where you last fired. Leave the red ring"),
            Self::Heavy => ("Heavy", "Its gold plate throws shells back. Drive round it"),
            Self::Armour => ("Armour", "Hit a tank from outside its cone for ×10 damage"),
            Self::Ricochet => ("Ricochet", "Once it bounces, your shell can hit you too"),
            Self::MuzzleFlash => ("Flash", "They aim at the gold outline. Fire, then move"),
            Self::ShellCap => ("Shells", "All are in flight. One must land before the next"),
        };
        Hint::named(name, advice)
    }

    pub fn is_at_work_in(self, frame: &Frame) -> bool {
        let has_thing = |look| frame.things.iter().any(|thing| thing.look == look);
        let has_effect = |kind| frame.effects.iter().any(|effect| effect.kind == kind);
        match self {
            Self::Bomb => has_thing(Look::Landing),
            Self::Heavy => has_thing(Look::HeavyTank),
            Self::Armour => has_effect(EffectKind::Glance),
            Self::Ricochet => has_effect(EffectKind::Sparks),
            Self::MuzzleFlash => has_thing(Look::LastFlash),
            Self::ShellCap => frame.hud.stats.iter().any(shows_no_shells),
        }
    }
}

fn shows_no_shells(stat: &Stat) -> bool {
    matches!(stat.style, StatStyle::Pips(pips) if pips.shape == PipShape::Shell && pips.filled == 0)
}
