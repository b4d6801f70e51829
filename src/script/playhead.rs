//! Reading footage by time, which may fall between two steps.

use crate::frame::Frame;
use crate::platform::yield_now;
use crate::replay::Footage;
use crate::time::TICK_RATE;
use anyhow::Result;

/// A long seek yields after every so many steps.
const STEPS_PER_SLICE: u32 = 600;
/// A time within this fraction of a step is taken to be on it.
const ROUNDING: f64 = 1e-6;

/// It keeps the last two frames that it read, since footage may not be able to go back.
pub struct Playhead {
    footage: Box<dyn Footage>,
    /// That of `current`, once a frame has been read.
    step: Option<u32>,
    /// The time that was last asked for.
    seconds: f64,
    current: Frame,
    previous: Frame,
}

pub struct Moment {
    pub frame: Frame,
    /// How far it is before the frame's own tick, as a fraction of a tick.
    pub lag: f64,
}

impl Playhead {
    pub fn new(footage: Box<dyn Footage>) -> Self {
        Self {
            footage,
            step: None,
            seconds: 0.0,
            current: Frame::default(),
            previous: Frame::default(),
        }
    }

    /// `seconds` may go down only if the footage can go back. Past the end, the last frame holds.
    pub async fn moment_at(&mut self, seconds: f64) -> Result<Moment> {
        let last_step = *self.footage.steps().end();
        let exact_step = (seconds * f64::from(TICK_RATE)).min(f64::from(last_step));
        let step = (exact_step - ROUNDING).ceil().max(0.0) as u32;
        let lag = f64::from(step) - exact_step;
        if seconds < self.seconds {
            self.read(step.saturating_sub(1))?;
        }
        self.seconds = seconds;
        if lag <= ROUNDING {
            self.advance_to(step).await?;
            return Ok(Moment {
                frame: self.current.clone(),
                lag: 0.0,
            });
        }
        self.advance_to(step - 1).await?;
        self.advance_to(step).await?;
        Ok(Moment {
            frame: self.current.eased_from(&self.previous, lag),
            lag,
        })
    }

    async fn advance_to(&mut self, step: u32) -> Result<()> {
        let mut reached = match self.step {
            Some(current) if current >= step => return Ok(()),
            Some(current) => current,
            None => *self.footage.steps().start(),
        };
        while step.saturating_sub(reached) > STEPS_PER_SLICE {
            reached += STEPS_PER_SLICE;
            self.read(reached)?;
            yield_now().await;
        }
        self.read(step)
    }

    fn read(&mut self, step: u32) -> Result<()> {
        let frame = self.footage.frame(step)?;
        self.previous = std::mem::replace(&mut self.current, frame);
        self.step = Some(step);
        Ok(())
    }
}
