//! The header and the summary. Each is a JSON object, so its keys are its tags.

use crate::catalogue::SceneSetup;
use crate::replay::recording::{Header, RoundOutcome, Standing};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredHeader {
    rules: u32,
    game: Option<String>,
    scene: String,
    seed: u64,
    level: String,
}

pub(super) fn encode_header(header: &Header) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&StoredHeader {
        rules: header.rules,
        game: header.game.clone(),
        scene: header.setup.name.clone(),
        seed: header.setup.seed,
        level: header.setup.text.clone(),
    })
}

pub(super) fn decode_header(json: &[u8]) -> Option<Header> {
    let stored: StoredHeader = serde_json::from_slice(json).ok()?;
    Some(Header {
        rules: stored.rules,
        game: stored.game,
        setup: SceneSetup {
            name: stored.scene,
            seed: stored.seed,
            text: stored.level,
        },
    })
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredSummary {
    /// The run's length: the number of its last step.
    steps: u32,
    outcome: Option<u16>,
    score: Option<u32>,
}

pub(super) fn encode_summary(standing: Standing, last_step: u32) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&StoredSummary {
        steps: last_step,
        outcome: standing.outcome.map(|outcome| outcome as u16),
        score: standing.score,
    })
}

/// `None` also if it is of another length than the steps that were found, since a block is missing.
pub(super) fn decode_summary(json: &[u8], last_step: u32) -> Option<Standing> {
    let stored: StoredSummary = serde_json::from_slice(json).ok()?;
    if stored.steps != last_step {
        return None;
    }
    Some(Standing {
        outcome: stored.outcome.and_then(RoundOutcome::from_repr),
        score: stored.score,
    })
}
