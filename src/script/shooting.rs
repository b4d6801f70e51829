//! Opening and playing the scenes that a script names.

use super::file::Script;
use super::performer::Performer;
use super::reel::{Reel, Take};
use super::shot::{LONGEST_SECONDS, Shot, Source};
use crate::catalogue::{Entry, SceneSetup};
use crate::geometry::short;
use crate::level::{self, Problem};
use crate::platform::yield_now;
use crate::replay::{Demo, Footage, Replay, Session};
use crate::time::{nearest_tick, seconds};
use anyhow::{Result, bail};
use std::path::Path;

impl Reel {
    /// Plays each shot's scene. Its errors begin with their lines.
    pub async fn shoot(shots: &[Shot], warnings: &mut Vec<Problem>) -> Result<Self> {
        // All is checked first, since playing takes time.
        let mut opened = Vec::new();
        let mut length = 0.0;
        let mut played = 0.0;
        for shot in shots {
            let found = Opened::of(shot, warnings);
            let found = found.map_err(|error| Problem::on(shot.line, format!("{error:#}")))?;
            let shot = found.fit(shot)?;
            length += shot.schedule().length();
            if matches!(found, Opened::Scene(_)) {
                played += shot.end();
            }
            check_length(
                &shot,
                "with its stops and slow motion, the clip would last",
                length,
            )?;
            check_length(
                &shot,
                "from their starts, the scenes would be played for",
                played,
            )?;
            opened.push((shot, found));
        }
        let mut takes = Vec::new();
        for (shot, found) in opened {
            takes.push(found.into_take(shot, warnings).await?);
        }
        Ok(Self { takes })
    }
}

fn check_length(shot: &Shot, what: &str, seconds: f64) -> Result<(), Problem> {
    if seconds <= LONGEST_SECONDS {
        return Ok(());
    }
    let seconds = short(seconds, 1);
    let message = format!("{what} {seconds} s, over the limit of {LONGEST_SECONDS}; shorten it");
    Err(Problem::on(shot.line, message))
}

/// What a shot's `scene` names.
pub enum Opened {
    Scene(SceneSetup),
    Replay(Replay),
}

impl Opened {
    fn of(shot: &Shot, warnings: &mut Vec<Problem>) -> Result<Self> {
        match &shot.source {
            Source::Scene(name) => {
                let entry = Entry::find(name).ok_or_else(|| Entry::unknown(name))?;
                Ok(Self::Scene(entry.setup(shot.seed)))
            }
            Source::File(path) if Replay::is_in(path) => {
                Ok(Self::Replay(Replay::load(path)?.with_marks()?))
            }
            Source::File(path) => Self::level(path, shot, warnings),
            Source::Unsaved => bail!("this shot names no scene"),
        }
    }

    fn level(path: &Path, shot: &Shot, warnings: &mut Vec<Problem>) -> Result<Self> {
        let loaded = level::Source::load(path);
        if loaded.is_err() && Script::load(path).is_ok() {
            bail!(
                "{} is a script, which another cannot direct; copy it here, under a [[then]]",
                path.display()
            );
        }
        let source = loaded?;
        for warning in &source.warnings {
            let message = format!("{}, {warning}", path.display());
            warnings.push(Problem::on(shot.line, message));
        }
        let setup = SceneSetup::level(source.level.game, source.text, shot.seed);
        Ok(Self::Scene(setup))
    }

    /// The shot with its end, unless it asks for what this cannot give.
    fn fit(&self, shot: &Shot) -> Result<Shot, Problem> {
        let mut shot = shot.clone();
        if let Self::Replay(replay) = self {
            fit_to_replay(&mut shot, seconds(replay.last_step()))?;
        }
        let end = shot.end();
        shot.to = Some(end);
        check_cues_by(
            &shot,
            end,
            "the scene",
            "lower its `at`, or raise the scene's `seconds`",
        )?;
        Ok(shot)
    }

    /// Plays it, unless it has been played already.
    pub async fn into_take(self, shot: Shot, warnings: &mut Vec<Problem>) -> Result<Take> {
        match self {
            Self::Replay(replay) => {
                let group = replay.group();
                Ok(Take::new(shot, replay, group))
            }
            Self::Scene(setup) => {
                let group = setup.group();
                let session = play(setup, &shot, warnings).await?;
                Ok(Take::new(shot, session, group))
            }
        }
    }
}

fn check_cues_by(shot: &Shot, end: f64, what: &str, mend: &str) -> Result<(), Problem> {
    let Some(late) = shot.cues.iter().find(|cue| cue.step() > nearest_tick(end)) else {
        return Ok(());
    };
    let [at, end] = [late.at, end].map(|time| short(time, 2));
    let message = format!("this cue is at {at} s, but {what} ends at {end} s; {mend}");
    Err(Problem::on(late.line, message))
}

/// `whole` is the replay's length.
fn fit_to_replay(shot: &mut Shot, whole: f64) -> Result<(), Problem> {
    if let Some(cue) = shot.cues.iter().find(|cue| cue.action.is_played()) {
        let message = "a replay has been played already, so it takes no `camera`, `hold`, `press` \
            or `hint`; remove this cue, or make `scene` a scene or a level";
        return Err(Problem::on(cue.line, message));
    }
    if shot.from > whole {
        let whole = short(whole, 2);
        let message = format!("`from` is past the end of the replay, which lasts {whole} s");
        return Err(Problem::on(shot.line, message));
    }
    shot.to.get_or_insert(whole);
    check_cues_by(shot, whole, "the replay", "lower its `at`")
}

async fn play(setup: SceneSetup, shot: &Shot, warnings: &mut Vec<Problem>) -> Result<Session> {
    let group = setup.group();
    let mut demo = if shot.has_pilot {
        Demo::new(setup.build()?)
    } else {
        Demo::idle(setup.build()?)
    };
    let mut session = Session::new(setup)?;
    let mut performer = Performer::new(shot, group, session.now());
    let last_step = nearest_tick(shot.end());
    for step in 0..last_step {
        yield_now().await;
        let answer = demo.answer_due().await;
        let mut input = demo.next_input(answer);
        performer.amend(&mut input, &*demo.scene, step)?;
        demo.play(&input);
        session.play(input);
        if *session.steps().start() > nearest_tick(shot.from) {
            let message = "this scene is too large for its history to hold all that is to be \
                shown; record it with no script, or show less of it";
            bail!(Problem::on(shot.line, message));
        }
    }
    warnings.extend(performer.finish(&*demo.scene, last_step)?);
    Ok(session)
}
