//! The moments of a run that are worth going back to: its best, and its mistake.

use super::footage::Footage;
use crate::frame::{EffectKind, Frame, Look, Thing};
use crate::geometry::{DVec2, Segment};
use crate::platform::yield_now;
use crate::time::TICK_RATE;
use std::ops::RangeInclusive;

/// In steps. Only one frame in so many is looked at.
const STRIDE: u32 = 3;
/// In world units. Light that stays further from the thief is no close call.
const WIDEST_CLOSE_CALL: f64 = 2.5;
/// In world units: how far a cone's outline may stray from its arc.
const OUTLINE_ERROR: f64 = 0.02;
/// In steps. A sighting that began longer than this before a mistake did not lead to it.
const LONGEST_LEAD_UP: u32 = 4 * TICK_RATE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BestMoment {
    pub step: u32,
    /// Where to look.
    pub at: DVec2,
    pub kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MomentKind {
    /// The thief was so far from the light, or at 0 was in it.
    CloseCall { gap: f64 },
    /// The last of so many within a second.
    Kills { count: usize },
    /// The thief's last try at a Lockdown puzzle came to an end.
    Caught,
}

impl MomentKind {
    /// Any kill is above any close call.
    fn interest(self) -> f64 {
        match self {
            Self::CloseCall { gap } => -gap,
            Self::Kills { count } => count as f64,
            Self::Caught => f64::INFINITY,
        }
    }
}

/// A thief's capture among some steps, or else the longest chain of kills, or else the closest
/// call. Of equals, the last.
pub async fn best_moment(
    footage: &mut dyn Footage,
    steps: RangeInclusive<u32>,
) -> Option<BestMoment> {
    let (first, last) = steps.into_inner();
    // So that the stride lands on the last step, where a run's final kill is.
    let first = first + last.checked_sub(first)? % STRIDE;
    let mut best: Option<BestMoment> = None;
    for step in (first..=last).step_by(STRIDE as usize) {
        yield_now().await;
        let frame = footage.frame(step).ok()?;
        let event = capture(&frame, step).or_else(|| kill(&frame, step));
        if let Some(moment) = event.or_else(|| close_call(&frame, step))
            && best.is_none_or(|best| moment.kind.interest() >= best.kind.interest())
        {
            best = Some(moment);
        }
    }
    best
}

fn capture(frame: &Frame, step: u32) -> Option<BestMoment> {
    let mut effects = frame.effects.iter();
    let effect = effects.find(|effect| effect.kind == EffectKind::Caught)?;
    Some(BestMoment {
        step: step.saturating_sub(frame.tick.saturating_sub(effect.born)),
        at: effect.at,
        kind: MomentKind::Caught,
    })
}

/// Each kill leaves its score or its blast on show for a second, so a frame holds the whole chain.
fn kill(frame: &Frame, step: u32) -> Option<BestMoment> {
    let mut scores = 0;
    let mut blasts = 0;
    let mut newest = None;
    for effect in &frame.effects {
        let is_score = effect.kind == EffectKind::Score;
        let is_recent = frame.tick.saturating_sub(effect.born) < TICK_RATE;
        if is_recent && (is_score || effect.is_kill()) {
            scores += usize::from(is_score);
            blasts += usize::from(!is_score);
            newest = Some(effect);
        }
    }
    let newest = newest?;
    let age = frame.tick.saturating_sub(newest.born);
    (age < STRIDE).then_some(BestMoment {
        step: step.saturating_sub(age),
        at: newest.at,
        kind: MomentKind::Kills {
            count: scores.max(blasts),
        },
    })
}

fn close_call(frame: &Frame, step: u32) -> Option<BestMoment> {
    let thief = thief(frame)?;
    let gap = gap_to_light(frame, thief);
    (gap < WIDEST_CLOSE_CALL).then_some(BestMoment {
        step,
        at: thief.at,
        kind: MomentKind::CloseCall { gap },
    })
}

fn gap_to_light(frame: &Frame, thief: &Thing) -> f64 {
    if is_seen(frame, thief) {
        return 0.0;
    }
    let walls = frame.walls();
    let mut distance = f64::INFINITY;
    for cone in frame.cones.iter().filter(|cone| cone.kind.is_hostile()) {
        let outline = walls.lit(&cone.sector).outline(OUTLINE_ERROR);
        for (index, &corner) in outline.iter().enumerate() {
            let edge = Segment::between(corner, outline[(index + 1) % outline.len()]);
            distance = distance.min(edge.distance(thief.at));
        }
    }
    let radius = thief.shape.bounds().size().x / 2.0;
    (distance - radius).max(0.0)
}

/// The step at which a run that was lost at `ending` went wrong. For a thief that is the first of
/// the sightings that led to the capture, or to the alarm that it came in. For anybody else it is the fatal hit.
pub fn mistake(footage: &mut dyn Footage, ending: u32) -> u32 {
    let marks = footage.hit_steps().to_vec();
    let mut mistake = before_alarm(footage, ending);
    for mark in marks.into_iter().rev() {
        if mark + LONGEST_LEAD_UP < mistake {
            break;
        }
        if mark < mistake
            && let Ok(frame) = footage.frame(mark)
            && thief(&frame).is_some_and(|thief| is_seen(&frame, thief))
        {
            mistake = mark;
        }
    }
    mistake
}

/// A step just before the alarm that sounds at `step`, or that step if there is none.
fn before_alarm(footage: &mut dyn Footage, mut step: u32) -> u32 {
    let first = *footage.steps().start();
    while step > first && footage.frame(step).is_ok_and(|frame| frame.has_siren()) {
        step = step.saturating_sub(TICK_RATE / 2).max(first);
    }
    step
}

fn thief(frame: &Frame) -> Option<&Thing> {
    frame.things.iter().find(|thing| thing.look == Look::Thief)
}

fn is_seen(frame: &Frame, thing: &Thing) -> bool {
    let mut sightings = frame.cones.iter().flat_map(|cone| &cone.seen);
    sightings.any(|sighting| sighting.target == thing.tag)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::SceneSetup;
    use crate::frame::Effect;
    use crate::geometry::{Angle, xy};
    use crate::input::Input;
    use crate::level::Game;
    use crate::platform::run_to_end;
    use crate::replay::{FrameHistory, Session};
    use crate::scene::Outcome;

    /// A thief who walks along y = 2 at 5 units a second, under cameras that look straight down.
    /// Each is given as its x, its range from y = 8, and its field of view.
    fn walk_under(cameras: &[(f64, f64, f64)]) -> Session {
        let mut text = "format = 1\nsize = [80, 10]\nstart = [2, 2]\nexit = [78, 2]\n".to_owned();
        text += "[thief]\nspeed = 5\nradius = 0.4\n";
        for (x, range, fov) in cameras {
            text += &format!("[[camera]]\nat = [{x}, 8]\nrange = {range}\n");
            text += &format!("facing = 270\nfov = {fov}\n");
        }
        let mut session = Session::new(SceneSetup::level(Game::Heist, text, 0)).unwrap();
        while session.ended_at().is_none() {
            session.play(Input::steered(DVec2::X));
        }
        session
    }

    fn best_of(footage: &mut dyn Footage) -> Option<BestMoment> {
        let steps = footage.steps();
        run_to_end(best_moment(footage, steps))
    }

    /// Ten seconds with a kill at each of these ticks, and at that x.
    fn with_kills(ticks: &[u32]) -> FrameHistory {
        let mut history = FrameHistory::default();
        for tick in 0..=600 {
            let mut frame = Frame {
                tick,
                ..Frame::default()
            };
            for &born in ticks {
                if (born..born + EffectKind::Score.lifetime()).contains(&tick) {
                    frame.effects.push(Effect {
                        kind: EffectKind::Score,
                        at: xy(born.into(), 0.0),
                        heading: Angle::ZERO,
                        size: 100.0,
                        born,
                    });
                }
            }
            history.push(frame);
        }
        history
    }

    #[test]
    fn the_best_moment_of_a_heist_is_its_closest_call() {
        let cameras = [(20.0, 4.5, 40.0), (40.0, 5.4, 40.0), (60.0, 5.0, 40.0)];
        let moment = best_of(&mut walk_under(&cameras)).unwrap();
        assert!((moment.at.x - 40.0).abs() < 0.5, "{moment:?}");
        let MomentKind::CloseCall { gap } = moment.kind else {
            panic!("{moment:?}");
        };
        assert!((gap - 0.2).abs() < 0.05, "{gap}");
    }

    #[test]
    fn a_walk_far_from_any_light_has_no_best_moment() {
        assert_eq!(best_of(&mut walk_under(&[(40.0, 2.0, 40.0)])), None);
    }

    #[test]
    fn the_last_kill_is_best_unless_there_is_a_chain() {
        let last = best_of(&mut with_kills(&[100, 301, 599])).unwrap();
        assert_eq!((last.step, last.at.x), (599, 599.0));
        assert_eq!(last.kind, MomentKind::Kills { count: 1 });

        let chain = best_of(&mut with_kills(&[100, 120, 142, 400, 410, 599])).unwrap();
        assert_eq!(chain.step, 142);
        assert_eq!(chain.kind, MomentKind::Kills { count: 3 });
    }

    #[test]
    fn the_mistake_is_the_first_of_the_sightings_that_led_to_the_capture() {
        // A glimpse that is long forgotten, a glimpse that is not, and the capture.
        let mut run = walk_under(&[(10.0, 7.0, 2.0), (50.0, 7.0, 2.0), (62.0, 7.0, 60.0)]);
        assert_eq!(run.scene().outcome(), Some(Outcome::Caught));
        let ending = run.step();
        assert!(thief(run.now()).unwrap().at.x > 58.0);
        let step = mistake(&mut run, ending);
        let x = thief(&run.frame(step).unwrap()).unwrap().at.x;
        assert!((49.4..49.7).contains(&x), "{x}");
    }
}
