//! From TOML to a script.

use super::cues::read_cues;
use super::values::{TIMES, is_on, number_in, optional, unknown_key, whole_number};
use super::{FORMAT, Script};
use crate::catalogue::Entry;
use crate::level::{Problem, Table, TableEntry, with_table};
use crate::platform::files;
use crate::script::cue::Cue;
use crate::script::shot::{Presentation, Shot, Source};
use crate::text::{Encoding, LARGEST_NUMBER, parse_size, tidy_toml};
use crate::time::{TICK, on_tick};
use crate::view::TextSize;
use anyhow::anyhow;
use std::path::Path;

const MOST_MEGABYTES: u64 = 1;
const MOST_SHOTS: usize = 20;
/// In one shot.
const MOST_CUES: usize = 1000;

const SHOT_KEYS: [&str; 8] = [
    "scene", "seconds", "from", "seed", "pilot", "pointer", "cues", "cue",
];
const SCRIPT_KEYS: [&str; 8] = [
    "format",
    "then",
    "size",
    "fps",
    "text_size",
    "hitboxes",
    "keys",
    "bare",
];

impl Script {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let bytes = files::read(path, "script", MOST_MEGABYTES)?;
        Self::parse(&bytes, path).map_err(|problem| anyhow!("{}, {problem}", path.display()))
    }

    /// The files that it names are looked for beside its own `path`.
    pub fn parse(bytes: &[u8], path: &Path) -> Result<Self, Problem> {
        let (typed, encoding) = Encoding::decode(bytes);
        let mut script = with_table(&tidy_toml(&typed), |top| {
            let mut top = *top;
            top.title = "the script";
            read_script(&top, path)
        })?;
        if let Some(warning) = encoding.warning() {
            script.warnings.push(Problem::on(1, warning));
        }
        Ok(script)
    }
}

fn read_script(top: &Table, path: &Path) -> Result<Script, Problem> {
    check_format(top)?;
    if let Some(problem) = unknown_key(top, &[&SHOT_KEYS[..], &SCRIPT_KEYS].concat()) {
        return Err(problem);
    }
    let mut shots = vec![read_shot(top, path)?];
    let later = optional(top, "then", |entry| entry.tables("this [[then]]"))?;
    for table in later.unwrap_or_default() {
        if shots.len() == MOST_SHOTS {
            let message = format!("this is over the limit of {MOST_SHOTS} scenes in a script");
            return Err(table.problem(message));
        }
        check_later_shot(&table)?;
        shots.push(read_shot(&table, path)?);
    }
    Ok(Script {
        shots,
        presentation: read_presentation(top)?,
        warnings: Vec::new(),
    })
}

fn check_format(top: &Table) -> Result<(), Problem> {
    let entry = top.entry("format");
    let entry = entry.ok_or_else(|| top.missing("format", "1"))?;
    let format = entry.number()?;
    if format == f64::from(FORMAT) {
        return Ok(());
    }
    Err(entry.problem(format!(
        "this is script format {format}, but this release reads format {FORMAT}; write `format = \
         {FORMAT}`, or get a newer conewatch"
    )))
}

fn check_later_shot(table: &Table) -> Result<(), Problem> {
    if let Some(key) = table.keys().find(|key| SCRIPT_KEYS.contains(key)) {
        let message = format!("`{key}` is for the whole script; move it above the first [[then]]");
        return Err(table.problem_with(key, message));
    }
    unknown_key(table, &SHOT_KEYS).map_or(Ok(()), Err)
}

fn read_shot(table: &Table, path: &Path) -> Result<Shot, Problem> {
    let scene = table.entry("scene");
    let scene = scene.ok_or_else(|| table.missing("scene", "\"sandbox\""))?;
    let from = optional(table, "from", |entry| number_in(entry, TIMES))?;
    let from = on_tick(from.unwrap_or(0.0));
    let seconds = optional(table, "seconds", read_length)?;
    let seeds = 0..=LARGEST_NUMBER as u32;
    let seed = optional(table, "seed", |entry| whole_number(entry, seeds))?;
    Ok(Shot {
        source: read_source(&scene, path)?,
        seed: seed.unwrap_or(1).into(),
        has_pilot: is_on(table, "pilot")?,
        shows_pointer: optional(table, "pointer", TableEntry::flag)?,
        from,
        to: seconds.map(|seconds| on_tick(from + seconds.max(TICK))),
        cues: read_cue_lists(table)?,
        line: scene.line(),
    })
}

fn read_length(entry: &TableEntry) -> Result<f64, Problem> {
    if entry.number()? <= 0.0 {
        return Err(entry.must_be("above 0"));
    }
    number_in(entry, TIMES)
}

/// A scene's name wins over a file's, as on the command line.
fn read_source(entry: &TableEntry, path: &Path) -> Result<Source, Problem> {
    let name = entry.text()?.trim();
    if Entry::find(name).is_some() {
        return Ok(Source::Scene(name.to_owned()));
    }
    let file = files::linked_from(path, name);
    if files::is_file(&file) || Path::new(name).extension().is_some() {
        return Ok(Source::File(file));
    }
    Err(entry.problem(Entry::unknown(name).to_string()))
}

/// `cues = [...]`, or `[[cue]]` tables.
fn read_cue_lists(table: &Table) -> Result<Vec<Cue>, Problem> {
    let mut cues = Vec::new();
    for key in ["cues", "cue"] {
        let Some(entry) = table.entry(key) else {
            continue;
        };
        let form = "a list of cues in braces, such as [{ at = 2, zoom = 2 }]";
        for cue in entry.tables("this cue").map_err(|_| entry.must_be(form))? {
            cues.extend(read_cues(&cue)?);
            if cues.len() > MOST_CUES {
                let message = format!("this is over the limit of {MOST_CUES} cues in a scene");
                return Err(cue.problem(message));
            }
        }
    }
    Ok(cues)
}

fn read_presentation(top: &Table) -> Result<Presentation, Problem> {
    Ok(Presentation {
        size: optional(top, "size", read_size)?,
        fps: optional(top, "fps", |entry| {
            whole_number(entry, 1..=Presentation::HIGHEST_FPS)
        })?,
        text_size: optional(top, "text_size", read_text_size)?,
        hitboxes: is_on(top, "hitboxes")?,
        keys: is_on(top, "keys")?,
        bare: is_on(top, "bare")?,
    })
}

fn read_text_size(entry: &TableEntry) -> Result<TextSize, Problem> {
    let factors = TextSize::USUAL.factor()..=TextSize::LARGEST.factor();
    number_in(entry, factors).map(TextSize::nearest)
}

fn read_size(entry: &TableEntry) -> Result<[u32; 2], Problem> {
    let size = match entry.text() {
        Ok(text) => parse_size(text),
        Err(_) => {
            let [width, height] = entry.numbers("[width, height]")?;
            parse_size(&format!("{width}x{height}"))
        }
    };
    let sides = Presentation::SIDES;
    let is_allowed = |size: &[u32; 2]| size.iter().all(|side| sides.contains(side));
    size.filter(is_allowed).ok_or_else(|| {
        entry.must_be(&format!(
            "a width and a height in pixels, each from {} to {}, such as \"720x1280\"",
            sides.start(),
            sides.end()
        ))
    })
}
