//! From a request to the text of a level that has been proved.

use super::building::{build, with_mission};
use super::proof::prove;
use super::request::Request;
use crate::geometry::xy;
use crate::level::{Level, Source};
use crate::platform::files::checksum;
use crate::scene::Rng;
use anyhow::{Result, bail};
use rand::SeedableRng;

/// Most tries end at once, with cells that have no tour.
const MOST_TRIES: u32 = 2000;
const BLANK: &str = "format = 2\nname = \"\"\nsize = [1, 1]\nstart = [0, 0]\nexit = [0, 0]\n";
/// A room's par is its route's time and so much more.
const PAR_ALLOWANCE: f64 = 1.25;

pub async fn generate(request: Request) -> Result<String> {
    let Request {
        kind,
        seed,
        difficulty,
    } = request;
    let variant = u64::from(difficulty.number()) * 2 + kind as u64;
    let mut rng = Rng::seed_from_u64(seed ^ variant.rotate_right(8));
    // The route must take so many times as long as the shortest way.
    let least_slowing = difficulty.between(1.0, 1.3);
    // In seconds. So any floor of the hardest takes over twice as long as any of the easiest.
    let route_seconds = difficulty.between(7.0, 33.0)..difficulty.between(16.0, 70.0);
    for _ in 0..MOST_TRIES {
        let Some(mut level) = build(request, &mut rng).await else {
            continue;
        };
        // What is proved is what was written, to the last decimal.
        let written = Source::parse(text_of(&level)?.as_bytes())?.level;
        let Some(timings) = prove(&written).await else {
            continue;
        };
        if timings.route < least_slowing * timings.direct || !route_seconds.contains(&timings.route)
        {
            continue;
        }
        if level.game.is_blind_spot() {
            level.mission.par = Some((timings.route * PAR_ALLOWANCE).ceil());
        }
        let number = difficulty.number();
        let command = format!("conewatch generate {kind} --seed {seed} --difficulty {number}");
        let text = format!("# {command}\n{}", text_of(&level)?);
        return Ok(format!("{}\n{text}", seal_of(&text)));
    }
    bail!("no level came of seed {seed}; try another")
}

/// A level with no rooms, but with the medals of the one that would be generated. It takes no time.
pub fn outline(request: Request) -> String {
    let level = Level {
        size: xy(8.0, 8.0),
        start: xy(1.0, 1.0),
        exit: xy(7.0, 7.0),
        ..with_mission(request)
    };
    text_of(&level).unwrap_or_default()
}

/// Whether this is a generated file that nobody has changed, so that nothing is lost with it.
pub fn is_untouched(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let (first_line, rest) = text.split_once('\n').unwrap_or_default();
    first_line == seal_of(rest)
}

fn seal_of(text: &str) -> String {
    format!(
        "# Generated, with checksum {:08x}, by",
        checksum(text.as_bytes())
    )
}

fn text_of(level: &Level) -> Result<String> {
    Ok(Source::parse(BLANK.as_bytes())?.text_for(level))
}
