use super::Status;
use crate::catalogue::SceneSetup;
use crate::geometry::{round_to, short};
use crate::input::{Command, Input};
use crate::level::{Level, Source};
use crate::platform::files::{self, Draft};
use crate::platform::run_to_end;
use crate::replay::ReplayWriter;
use crate::route::Verdict;
use crate::survey::{Route, Survey, plan};
use crate::time::TICK_RATE;
use anyhow::{Result, bail};
use serde_json::json;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};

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
    /// Write a labelled plan
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Save the thief's route as a replay
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

impl Check {
    pub fn run(self) -> Result<Status> {
        let source = match super::built_in(&self.level)? {
            Some(entry) => Source::parse(entry.level_to("check")?.as_bytes())?,
            None => super::level_file(&self.level)?,
        };
        self.svg
            .iter()
            .chain(&self.replay)
            .try_for_each(|output| files::ensure_distinct(&self.level, output))?;
        let is_level = |output: &&PathBuf| {
            output
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        };
        if let Some(output) = self.svg.iter().chain(&self.replay).find(is_level) {
            bail!(
                "{} is named as a level is, so it was not written over; end it in .svg or .replay",
                output.display()
            );
        }
        let survey = run_to_end(Survey::of(&source.level));
        if let Some(path) = &self.svg {
            files::save(path, plan(&source.level, &survey).as_bytes())?;
        }
        match &self.replay {
            Some(path) if survey.route.verdict == Verdict::Found => {
                save_route(&source, &survey.route, path)?
            }
            Some(path) => super::complain(format_args!(
                "there is no route, so {} was not written",
                path.display()
            )),
            None => {}
        }
        let printed = writeln!(
            std::io::stdout(),
            "{}",
            if self.json {
                as_json(&source, &survey)
            } else {
                report(&source, &survey)?
            }
        );
        let expected = match self.expect {
            Some(Expectation::Route) if survey.route.verdict != Verdict::Found => "a route",
            Some(Expectation::Secure) if !survey.route.verdict.is_secure() => "it to be secure",
            _ => return Ok(printed.map(|()| Status::Done)?),
        };
        Ok(Status::Refuted(format!(
            "{}: expected {expected}, but the route is {}",
            self.level.display(),
            survey.route.summary()
        )))
    }
}

fn save_route(source: &Source, route: &Route, path: &Path) -> Result<()> {
    let setup = SceneSetup::level(crate::level::Game::Heist, source.text.clone(), 0);
    let mut scene = setup.build()?;
    let mut writer = ReplayWriter::new(Draft::new(path)?, &setup, &*scene)?;
    // The thief is handed the route before the clock starts, so it is not searched for again.
    let (mut input, mut after_the_end) = (Input::still(vec![Command::Found(route.finding(0))]), 0);
    while after_the_end < TICK_RATE {
        scene.step(&input);
        writer.add(&input, &*scene)?;
        after_the_end += u32::from(scene.outcome().is_some());
        input = scene.pilot();
    }
    writer.finish()?.replace().map(drop)
}

fn coarsened(survey: &Survey) -> Vec<&str> {
    survey
        .route
        .coarsened
        .iter()
        .map(String::as_str)
        .chain(
            survey
                .coverage
                .coarse
                .then_some("coverage was measured along fewer lines than usual"),
        )
        .collect()
}

fn warnings(source: &Source, survey: &Survey) -> Vec<String> {
    source
        .warnings
        .iter()
        .map(ToString::to_string)
        .chain(survey.warnings.iter().map(|warning| warning.text.clone()))
        .collect()
}

fn as_json(source: &Source, survey: &Survey) -> String {
    let (coverage, route, figure) = (&survey.coverage, &survey.route, |value: f64| {
        round_to(value, 1000.0)
    });
    let shares: Vec<_> = coverage
        .watchers
        .iter()
        .map(|share| json!({"sees": figure(share.sees), "adds": figure(share.adds)}))
        .collect();
    let (cameras, guards) = shares.split_at(source.level.cameras.len());
    let mut report = json!({
        "name": source.level.name,
        "floor_area": figure(coverage.floor_area),
        "seen_at_start": figure(coverage.seen_at_start),
        "seen_ever": figure(coverage.seen_ever),
        "largest_blind_spot": survey.shading.largest_blind_spot.map(|(area, at)| {
            json!({"area": round_to(area, 10.0), "at": at.map(figure).to_array()})
        }),
        "cameras": cameras,
        "guards": guards,
        "route": route.verdict,
        "grid": round_to(route.grid, 1e6),
        "horizon": route.horizon,
        "coarsened": coarsened(survey),
        "warnings": warnings(source, survey),
    });
    if route.verdict == Verdict::Found {
        report["path"] = route
            .path
            .iter()
            .map(|waypoint| json!([waypoint.time, waypoint.at.x, waypoint.at.y]))
            .collect();
    }
    report.to_string()
}

fn report(source: &Source, survey: &Survey) -> Result<String> {
    let (
        Level {
            name,
            size,
            cameras,
            guards,
            ..
        },
        coverage,
    ) = (&source.level, &survey.coverage);
    let place = |at: crate::geometry::DVec2| format!("({}, {})", short(at.x, 2), short(at.y, 2));
    let name: String = name.chars().filter(|letter| !letter.is_control()).collect();
    let mut text = format!(
        "{name}: {} × {}, with a floor area of {}\n\n",
        short(size.x, 2),
        short(size.y, 2),
        short(coverage.floor_area, 1)
    );
    writeln!(
        text,
        "Seen at the start   {:.1}%\nSeen at some time   {:.1}%",
        coverage.seen_at_start, coverage.seen_ever
    )?;
    let blind = survey
        .shading
        .largest_blind_spot
        .map_or("none".to_owned(), |(area, at)| {
            format!("area {area:.0}, round {}", place(at.round()))
        });
    writeln!(
        text,
        "Largest blind spot  {blind}\nRoute               {}",
        survey.route.summary()
    )?;
    let cameras = (1..)
        .zip(cameras)
        .map(|(number, camera)| (format!("camera {number}"), camera.at, camera.lens));
    let guards = (1..).zip(guards).map(|(number, guard)| {
        (
            format!("guard {number}"),
            guard.path[0],
            guard.lens(crate::level::Patrol::of(guard).pose(0.0).1),
        )
    });
    for (row, ((name, at, lens), share)) in
        cameras.chain(guards).zip(&coverage.watchers).enumerate()
    {
        if row == 0 {
            writeln!(
                text,
                "\n{:<11} {:<16} {:>6} {:>7} {:>5} {:>6} {:>7} {:>7}",
                "", "at", "range", "facing", "fov", "sweep", "sees", "adds"
            )?;
        }
        let [range, facing, fov, sweep] = [
            lens.range,
            lens.facing.degrees(),
            lens.fov.degrees(),
            lens.sweep.degrees(),
        ]
        .map(|value| short(value, 1));
        writeln!(
            text,
            "{name:<11} {:<16} {range:>6} {facing:>6}° {fov:>4}° {sweep:>5}° {:>6.1}% {:>6.1}%",
            place(at),
            share.sees,
            share.adds
        )?;
    }
    let notes = coarsened(survey)
        .into_iter()
        .map(|what| format!("\nCoarsened: {what}"));
    text.extend(
        notes.chain(
            survey
                .warnings
                .iter()
                .map(|warning| format!("\nWarning: {}", warning.text)),
        ),
    );
    Ok(text.trim_end().to_owned())
}
