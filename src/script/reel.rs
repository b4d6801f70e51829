//! A script whose scenes have been played: footage, with what to show of it.

use super::cue::Action;
use super::performer::Performer;
use super::schedule::Schedule;
use super::shot::{LONGEST_SECONDS, Shot, Source};
use crate::catalogue::{Entry, Group, SceneSetup};
use crate::geometry::short;
use crate::level::{self, Problem};
use crate::platform::yield_now;
use crate::replay::{Demo, Footage, Replay, Session};
use crate::time::{TICK, TICK_RATE, seconds};
use anyhow::{Result, bail};
use std::path::Path;

/// Of a scene for which no length is given.
pub const USUAL_SECONDS: f64 = 15.0;

#[derive(Clone)]
pub struct Reel {
    /// One after another. There is at least one.
    pub takes: Vec<Take>,
}

pub struct Take {
    /// It has an end.
    pub shot: Shot,
    pub footage: Box<dyn Footage>,
    pub group: Option<Group>,
    /// Whether or not that is asked for.
    pub shows_pointer: bool,
}

impl Take {
    pub fn new(shot: Shot, footage: Box<dyn Footage>, group: Option<Group>) -> Self {
        let is_played_by_dragging = matches!(
            group,
            Some(Group::BlindSpot | Group::Lockdown | Group::Sandbox | Group::Lab)
        );
        let mut actions = shot.cues.iter().map(|cue| &cue.action);
        let has_drag = actions.any(|action| matches!(action, Action::Drag(_)));
        Self {
            shot,
            footage,
            group,
            shows_pointer: is_played_by_dragging || has_drag,
        }
    }
}

impl Clone for Take {
    fn clone(&self) -> Self {
        Self {
            shot: self.shot.clone(),
            footage: self.footage.copy(),
            ..*self
        }
    }
}

impl From<Take> for Reel {
    fn from(take: Take) -> Self {
        Self { takes: vec![take] }
    }
}

impl Reel {
    /// Plays each shot's scene. Its errors begin with their lines.
    pub async fn shoot(shots: &[Shot], warnings: &mut Vec<Problem>) -> Result<Self> {
        // All is checked first, since playing takes time.
        let mut opened = Vec::new();
        let mut length = 0.0;
        for shot in shots {
            let found = Opened::of(shot, warnings);
            let found = found.map_err(|error| Problem::on(shot.line, format!("{error:#}")))?;
            let shot = found.fit(shot)?;
            length += shot.schedule().length();
            if length > LONGEST_SECONDS {
                bail!(too_long(&shot, length));
            }
            opened.push((shot, found));
        }
        let mut takes = Vec::new();
        for (shot, found) in opened {
            takes.push(found.into_take(shot, warnings).await?);
        }
        Ok(Self { takes })
    }

    /// In seconds of the clip.
    pub fn length(&self) -> f64 {
        let lengths = self.takes.iter().map(|take| take.shot.schedule().length());
        lengths.sum()
    }

    /// All of its captions and titles.
    pub fn words(&self) -> String {
        let mut words = String::new();
        for cue in self.takes.iter().flat_map(|take| &take.shot.cues) {
            if let Action::Caption(text) | Action::Title(text) = &cue.action {
                words += text;
            }
        }
        words
    }
}

impl Shot {
    /// In seconds of the game.
    pub fn end(&self) -> f64 {
        self.to.unwrap_or(self.from + USUAL_SECONDS)
    }

    pub fn schedule(&self) -> Schedule {
        Schedule::new(self.from, self.end(), &self.cues)
    }
}

fn too_long(shot: &Shot, length: f64) -> Problem {
    let length = short(length, 1);
    let message = format!(
        "with its stops and slow motion the clip would last {length} s, over the limit of \
         {LONGEST_SECONDS}; shorten it"
    );
    Problem::on(shot.line, message)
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
        let source = level::Source::load(path)?;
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
        if let Some(late) = shot.cues.iter().find(|cue| cue.at > end + TICK / 2.0) {
            let [at, end] = [late.at, end].map(|time| short(time, 2));
            let message = format!(
                "this cue is at {at} s, but the scene ends at {end} s; lower its `at`, or raise \
                 the scene's `seconds`"
            );
            return Err(Problem::on(late.line, message));
        }
        Ok(shot)
    }

    /// Plays it, unless it has been played already.
    pub async fn into_take(self, shot: Shot, warnings: &mut Vec<Problem>) -> Result<Take> {
        let (group, footage): (_, Box<dyn Footage>) = match self {
            Self::Replay(replay) => (replay.group(), Box::new(replay)),
            Self::Scene(setup) => (setup.group(), Box::new(play(setup, &shot, warnings).await?)),
        };
        Ok(Take::new(shot, footage, group))
    }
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
    Ok(())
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
    let steps = (shot.end() * f64::from(TICK_RATE) - 1e-6).ceil() as u32;
    for step in 0..steps {
        yield_now().await;
        let answer = demo.answer_due().await;
        let mut input = demo.next_input(answer);
        performer.amend(&mut input, &*demo.scene, step)?;
        demo.play(&input);
        session.play(input);
    }
    warnings.extend(performer.finish());
    if seconds(*session.steps().start()) > shot.from {
        let message = "this scene is too large to keep so much of; lower its `seconds`";
        bail!(Problem::on(shot.line, message));
    }
    Ok(session)
}
