//! What the format does not store, told from what it does. The words here are those that release
//! 0.1 showed, which no later rewording changes.

use crate::frame::Hud;
use crate::replay::recording::{RoundOutcome, Standing};

/// The game of a scene, by its name. A level file could only be a heist.
pub(super) fn game_of(scene_name: &str) -> Option<&str> {
    let group = scene_name.split('/').next()?;
    match group {
        "level" | "stealth" => Some("heist"),
        "lockdown" | "tanks" | "asteroids" | "sandbox" | "lab" => Some(group),
        _ => None,
    }
}

/// It goes by banners, since the effect of a win was also shown after each wave and arena.
pub(super) fn standing_shown_by(hud: &Hud) -> Standing {
    let banner_title = hud.banner.as_ref().map(|banner| banner.title.as_str());
    let outcome = match banner_title {
        None | Some("Arena cleared" | "Wave cleared") => Some(RoundOutcome::Running),
        Some("Clean getaway" | "Locked down") => Some(RoundOutcome::Won),
        Some("The citadel is yours" | "The belt is clear") => Some(RoundOutcome::Won),
        Some("Caught" | "Knocked out" | "Lost in space") => Some(RoundOutcome::Lost),
        Some(_) => None,
    };
    let score_stat = hud.stats.iter().find(|stat| stat.label == "score");
    Standing {
        outcome,
        score: score_stat.and_then(|stat| stat.value.parse().ok()),
    }
}
