//! One search for better cameras, in the background.

use crate::aim::{Aimed, Extra, Task, aim, seal};
use crate::level::{Camera, Level};
use crate::platform::{Job, JobState};
use crate::survey::{Coverage, shortfalls};
use anyhow::{Result, anyhow};
use std::sync::mpsc::{Receiver, Sender, channel};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AimGoal {
    See(Task),
    Seal,
}

/// Cameras that might take the place of the level's.
pub struct Proposal {
    pub cameras: Vec<Camera>,
    /// A try at sealing is not measured.
    pub coverage: Option<Coverage>,
}

impl From<Aimed> for Proposal {
    fn from(aimed: Aimed) -> Self {
        Self {
            cameras: aimed.cameras,
            coverage: Some(aimed.coverage),
        }
    }
}

pub struct Ending {
    pub answer: Option<Proposal>,
    /// What to tell the user. It is an error if the goal was not met, even with an answer.
    pub news: Result<String>,
}

impl Ending {
    fn failure(reason: &'static str) -> Self {
        Self {
            answer: None,
            news: Err(anyhow!(reason)),
        }
    }
}

/// Dropping it cancels it.
pub struct Search {
    goal: AimGoal,
    job: Job<Ending>,
    proposals: Receiver<Proposal>,
    /// The first is the level as it was.
    proposal_count: usize,
    pub latest: Option<Proposal>,
    seconds: f64,
}

impl Search {
    pub fn start(level: Level, goal: AimGoal) -> Self {
        let (sender, proposals) = channel();
        let job = match goal {
            AimGoal::See(task) => Job::start(see_most(level, task, sender)),
            AimGoal::Seal => Job::start(shut_thief_out(level, sender)),
        };
        Self {
            goal,
            job,
            proposals,
            proposal_count: 0,
            latest: None,
            seconds: 0.0,
        }
    }

    /// Call it every frame, until it returns an ending. It never waits.
    pub fn poll(&mut self, seconds: f64) -> Option<Ending> {
        self.seconds += seconds;
        for proposal in self.proposals.try_iter() {
            self.latest = Some(proposal);
            self.proposal_count += 1;
        }
        match self.job.poll() {
            JobState::Running => None,
            JobState::Done(ending) => Some(ending),
            JobState::Cancelled | JobState::Failed => {
                Some(Ending::failure("The search failed, so nothing was changed"))
            }
        }
    }

    pub fn activity(&self) -> String {
        let doing = match self.goal {
            AimGoal::Seal => "Sealing",
            AimGoal::See(_) => "Aiming",
        };
        match self.seconds as u32 {
            0 => doing.to_owned(),
            seconds => format!("{doing} for {seconds} s"),
        }
    }

    /// How long a search will take cannot be known, so this says how far it has come.
    pub fn progress(&self) -> String {
        match (self.goal, &self.latest) {
            (AimGoal::Seal, _) => {
                format!(
                    "Try {} at shutting the thief out",
                    self.proposal_count.max(1)
                )
            }
            (AimGoal::See(_), Some(latest)) if self.proposal_count > 1 => {
                format!("The best so far, with {}", count(latest.cameras.len()))
            }
            (AimGoal::See(_), _) => "Looking for a first answer".to_owned(),
        }
    }
}

async fn see_most(level: Level, task: Task, proposals: Sender<Proposal>) -> Ending {
    let tell = |aimed: &Aimed| {
        // Nobody listens once it is cancelled.
        let _ = proposals.send(aimed.clone().into());
    };
    let before = Aimed::measure(&level, level.cameras.clone()).await;
    tell(&before);
    let aimed = aim(&level, task, tell).await;
    if matches!(task.extra, Extra::Exactly { .. }) && aimed.cameras.len() == level.cameras.len() {
        return Ending::failure("No wall has open floor beside it, so no camera was added");
    }
    let summary = summary(&level, &aimed, before.coverage.seen_ever);
    let news = match &shortfalls(&level, &aimed.coverage, task.extra.floor_cover())[..] {
        [] => Ok(summary),
        [only] => Err(anyhow!("{summary}. It falls short: {only}")),
        [first, rest @ ..] => Err(anyhow!(
            "{summary}. It falls short: {first}, and {} more",
            rest.len()
        )),
    };
    Ending {
        answer: Some(aimed.into()),
        news,
    }
}

async fn shut_thief_out(level: Level, proposals: Sender<Proposal>) -> Ending {
    let tell = |cameras: &[Camera]| {
        let _ = proposals.send(Proposal {
            cameras: cameras.to_vec(),
            coverage: None,
        });
    };
    let Some(cameras) = seal(&level, tell).await else {
        return Ending::failure("No way was found to shut the thief out, so nothing was changed");
    };
    let news = if cameras == level.cameras {
        "It is sealed already"
    } else {
        "Sealed: the thief has no route"
    };
    Ending {
        answer: Some(Aimed::measure(&level, cameras).await.into()),
        news: Ok(news.to_owned()),
    }
}

fn summary(level: &Level, aimed: &Aimed, seen_before: f64) -> String {
    let pairs = level.cameras.iter().zip(&aimed.cameras);
    let turned = pairs.filter(|(old, new)| old != new).count();
    let added = aimed.cameras.len() - level.cameras.len();
    let seen = aimed.coverage.seen_ever;
    let deed = match (added, turned) {
        (0, 0) => return format!("No camera was changed: {seen:.1}% seen"),
        (0, _) => format!("Turned {}", count(turned)),
        (_, 0) => format!("Added {}", count(added)),
        _ => format!("Added {} and turned {turned}", count(added)),
    };
    format!("{deed}: {seen:.1}% seen, from {seen_before:.1}%")
}

fn count(cameras: usize) -> String {
    match cameras {
        1 => "1 camera".to_owned(),
        _ => format!("{cameras} cameras"),
    }
}
