//! `conewatch check`: surveys a level, and prints or saves what was found.

mod json;
mod report;

pub(super) use json::{rooms_json, rounded};
pub(super) use report::{place, room_table};

use super::numbers::parse_percentage;
use super::spinner::Spinner;
use super::status::{Status, complain};
use super::targets::level_with_thief;
use crate::catalogue::SceneSetup;
use crate::games::blind_spot::Room;
use crate::input::{Command, Input};
use crate::level::{Game, Level, Source};
use crate::platform::files::{self, Draft};
use crate::platform::run_to_end;
use crate::replay::ReplayWriter;
use crate::route::Verdict;
use crate::survey::{Route, Survey, plan, shortfalls};
use crate::time::TICK_RATE;
use anyhow::{Result, bail};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A plan may have any other ending, or none.
const OTHER_KINDS: [&str; 24] = [
    "pdf", "png", "jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff", "heic", "eps", "ps", "ai",
    "svgz", "dxf", "dwg", "doc", "docx", "odt", "xlsx", "csv", "json", "mp4", "replay",
];

#[derive(Clone, Copy, clap::ValueEnum)]
enum Expectation {
    /// A thief can get through unseen
    Route,
    /// No thief can
    Secure,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  conewatch check museum.toml --svg plan.svg
  conewatch check museum.toml --expect secure
  conewatch check shop.toml --cover 90
  conewatch check stealth/vault --json")]
pub(super) struct Check {
    /// A level file, or a built-in level
    level: PathBuf,
    /// Print JSON instead of a report
    #[arg(long)]
    json: bool,
    /// Exit with 1 unless this holds
    #[arg(long)]
    expect: Option<Expectation>,
    /// Exit with 1 if less of the floor is seen, or less of a room than its `cover`
    #[arg(long, value_name = "PERCENT", value_parser = parse_percentage, allow_negative_numbers = true)]
    cover: Option<f64>,
    /// Write a plan to print, with a table of the cameras
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Save the thief's route as a replay
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

impl Check {
    pub fn run(self) -> Result<Status> {
        let mut source = level_with_thief(&self.level)?;
        source.level = source.level.as_played();
        self.refuse_to_write_over_levels()?;
        self.refuse_other_kinds_of_plan()?;
        if let (Some(svg), Some(replay)) = (&self.svg, &self.replay) {
            files::ensure_separate_outputs(svg, replay)?;
        }
        let survey = survey_with_progress(&source.level);
        self.save_files(&source, &survey)?;

        let text = if self.json {
            json::describe(&source, &survey)
        } else {
            report::describe(&source.level, &survey)
        };
        let printed = writeln!(std::io::stdout(), "{text}");
        // A closed pipe must not hide an expectation that failed.
        let mut complaints = Vec::from_iter(self.unmet_expectation(&survey.route));
        if let Some(cover) = self.cover {
            complaints.extend(shortfalls(&source.level, &survey.coverage, cover));
        }
        if !complaints.is_empty() {
            let level = self.level.display();
            return Ok(Status::Refuted(format!(
                "{level}: {}",
                complaints.join("; ")
            )));
        }
        printed?;
        Ok(Status::Done)
    }

    fn refuse_to_write_over_levels(&self) -> Result<()> {
        let outputs: Vec<&PathBuf> = self.svg.iter().chain(&self.replay).collect();
        for output in &outputs {
            files::ensure_distinct(&self.level, output)?;
        }
        for output in &outputs {
            let extension = output.extension().unwrap_or_default();
            if extension.eq_ignore_ascii_case("toml") {
                bail!(
                    "{} is named as a level is, so it was not written over; \
                     end it in .svg or .replay",
                    output.display()
                );
            }
        }
        Ok(())
    }

    fn refuse_other_kinds_of_plan(&self) -> Result<()> {
        if let Some(path) = &self.svg
            && let Some(extension) = path.extension()
            && OTHER_KINDS
                .iter()
                .any(|other| extension.eq_ignore_ascii_case(other))
        {
            bail!(
                "a plan is an SVG, so {} would not open; write {}, which a browser can print",
                path.display(),
                path.with_extension("svg").display()
            );
        }
        Ok(())
    }

    fn save_files(&self, source: &Source, survey: &Survey) -> Result<()> {
        if let Some(path) = &self.svg {
            files::save(path, plan(&source.level, survey).as_bytes())?;
        }
        if let Some(path) = &self.replay {
            if survey.route.verdict == Verdict::Found {
                save_replay(source, &survey.route, path)?;
            } else {
                let path = path.display();
                complain(format_args!("there is no route, so {path} was not written"));
            }
        }
        Ok(())
    }

    fn unmet_expectation(&self, route: &Route) -> Option<String> {
        let expected = match self.expect? {
            Expectation::Route if route.verdict != Verdict::Found => "a route",
            Expectation::Secure if !route.verdict.is_secure() => "it to be secure",
            Expectation::Route | Expectation::Secure => return None,
        };
        Some(format!(
            "expected {expected}, but the route is {}",
            route.summary()
        ))
    }
}

fn survey_with_progress(level: &Level) -> Survey {
    let spinner = Spinner::new("Checking");
    run_to_end(spinner.during(Survey::of(level, |stage| spinner.say(stage.doing()))))
}

/// Records the thief following the route, and one second more.
fn save_replay(source: &Source, route: &Route, path: &Path) -> Result<()> {
    if source.level.game == Game::Lockdown && !source.level.plays_as_heist() {
        return save_ghost(source, route, path);
    }
    let (game, mut room) = match source.level.game {
        // Its pilot would play the room's own plan, so a copy of the room follows the route.
        Game::BlindSpot => (
            Game::BlindSpot,
            Some(Room::new(Arc::new(source.level.clone()))),
        ),
        // A Lockdown puzzle is recorded as a heist too, since the route is the thief's.
        _ => (Game::Heist, None),
    };
    let setup = SceneSetup::level(game, source.text.clone(), 0);
    let mut scene = setup.build()?;
    let mut writer = ReplayWriter::new(Draft::new(path)?, &setup, &*scene)?;
    // The thief is handed the route before the clock starts, so it is not searched for again.
    let mut input = Input::still(vec![Command::Found(route.finding(0))]);
    let mut ticks_since_the_end = 0;
    while ticks_since_the_end < TICK_RATE {
        scene.step(&input);
        writer.add(&input, &*scene)?;
        if scene.outcome().is_some() {
            ticks_since_the_end += 1;
        }
        input = match &mut room {
            Some(room) => {
                room.step(&input);
                room.follow(&route.path)
            }
            None => scene.pilot(),
        };
    }
    writer.finish()?.replace()?;
    Ok(())
}

/// Records a puzzle's ghost on the route, since no heist has rocks or cameras for sale.
fn save_ghost(source: &Source, route: &Route, path: &Path) -> Result<()> {
    let setup = SceneSetup::level(Game::Lockdown, source.text.clone(), 0);
    let mut scene = setup.build()?;
    let mut writer = ReplayWriter::new(Draft::new(path)?, &setup, &*scene)?;
    let seconds = route.path.last().map_or(0.0, |last| last.time);
    let mut input = Input::still(vec![Command::Found(route.finding(0))]);
    for _ in 0..=(seconds * f64::from(TICK_RATE)) as u32 {
        scene.step(&input);
        writer.add(&input, &*scene)?;
        input = Input::default();
    }
    writer.finish()?.replace()?;
    Ok(())
}
