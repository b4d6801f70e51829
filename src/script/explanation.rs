//! What a stop explains.

use super::cameras::Cameras;
use super::cue::{Cue, Topic};
use super::incident::Incident;
use crate::frame::Frame;
use crate::geometry::{DVec2, round_to, short};
use crate::level::Problem;
use crate::replay::Footage;
use crate::time::seconds;
use crate::view::Subject;
use anyhow::Result;

/// How near a place must be to what it picks, in world units. A click's reach depends on the zoom.
const REACH: f64 = 0.4;

pub struct Explanation {
    /// Of the cue or, if what it explains has faded by then, of that.
    pub frame: Frame,
    /// How long before the cue that frame is.
    pub seconds_earlier: f64,
    pub subject: Subject,
    /// It has to be in the picture.
    pub at: DVec2,
}

impl Explanation {
    /// `None`, with a warning, if there is nothing to explain.
    pub fn find(
        cue: &Cue,
        topic: Topic,
        footage: &mut dyn Footage,
        cameras: &mut Cameras,
        warnings: &mut Vec<Problem>,
    ) -> Result<Option<Self>> {
        let now = cue.step().min(*footage.steps().end());
        let mut step = now;
        let frame = footage.frame(now)?;
        let subject = match topic {
            Topic::Camera(number) => Some(Subject::Cone(cameras.find(number, &frame, cue)?)),
            Topic::Place(at) => Subject::near(&frame, at, REACH),
            Topic::Latest => match Incident::latest(footage, now)? {
                Some(incident) => {
                    if !incident.is_on_show(&frame) {
                        step = incident.step;
                    }
                    Some(incident.subject)
                }
                None => {
                    warnings.push(nothing_yet(cue, footage)?);
                    return Ok(None);
                }
            },
        };
        let frame = footage.frame(step)?;
        if let Some(subject) = subject
            && let Some(finding) = subject.findings(&frame).first()
        {
            return Ok(Some(Self {
                at: finding.at,
                frame,
                seconds_earlier: seconds(now - step),
                subject,
            }));
        }
        let message = "there is no hit or cone there to explain, so time only stops";
        warnings.push(Problem::on(cue.line, message));
        Ok(None)
    }
}

fn nothing_yet(cue: &Cue, footage: &mut dyn Footage) -> Result<Problem> {
    let mend = match Incident::next(footage, cue.step())? {
        Some(first) => format!(
            "for the first, write `at = {}`",
            short(seconds(first.step), 3)
        ),
        None => "to say why a camera sees nobody, write `explain = \"camera 1\"`".to_owned(),
    };
    let at = short(cue.at, 2);
    let message = format!("nothing has been hit or seen by {at} s, so time only stops; {mend}");
    Ok(Problem::on(cue.line, message))
}

impl Topic {
    /// That of a place, if there is anything there to explain.
    pub fn at(frame: &Frame, place: DVec2) -> Option<Self> {
        let subject = Subject::near(frame, place, REACH)?;
        Some(Self::of_click(frame, subject, place))
    }

    /// The one that means what a click at a place has picked.
    pub fn of_click(frame: &Frame, subject: Subject, clicked: DVec2) -> Self {
        let mut places: Vec<DVec2> = subject.findings(frame).iter().map(|it| it.at).collect();
        places.push(clicked);
        if let Subject::Cone(tag) = subject
            && let Some(cone) = frame.cone(tag)
        {
            places.push(cone.sector.apex());
        }
        for place in places {
            // As a file will have it.
            let place = place.map(|value| round_to(value, 1000.0));
            if Subject::near(frame, place, REACH) == Some(subject) {
                return Self::Place(place);
            }
        }
        Self::Place(clicked)
    }
}
