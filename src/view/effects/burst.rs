//! An effect at one moment, and the particles that it is made of.

use crate::frame::Effect;
use crate::view::moment::Moment;
use crate::view::noise::noise;
use crate::view::options::Motion;
use crate::view::pen::Pen;
use crate::view::screen::{Color32, Vec2};
use crate::view::theme::fade;

/// It is drawn with a pen whose radius is the effect's size.
pub struct Burst {
    /// In ticks.
    pub age: f32,
    seed: u32,
    pub motion: Motion,
}

/// How far through a part of an effect is.
#[derive(Clone, Copy)]
pub struct Phase {
    /// From 1 down to 0, evenly.
    pub life: f32,
    /// From 0 up to 1, fast at first.
    pub spread: f32,
}

impl Phase {
    pub fn fade(self, colour: Color32, strength: f32) -> Color32 {
        fade(colour, f64::from(self.life * strength))
    }
}

impl Burst {
    pub fn of(effect: &Effect, moment: &Moment) -> Self {
        // Rounded, so that it is the same in a replay.
        let place = (effect.at.x * 1000.0).round() as u32;
        Self {
            age: (moment.now - f64::from(effect.born)).max(0.0) as f32,
            seed: effect.born ^ place << 8,
            motion: moment.motion,
        }
    }

    /// Of a part that lasts so many ticks, unless it is over.
    pub fn phase(&self, ticks: f32) -> Option<Phase> {
        let life = 1.0 - self.age / ticks;
        if life <= 0.0 {
            return None;
        }
        Some(Phase {
            life,
            spread: 1.0 - life * life * life,
        })
    }

    /// From 0 to 1, and fixed for each particle and each of its properties.
    pub fn random(&self, particle: u32, property: u32) -> f32 {
        noise(self.seed, particle * 16 + property)
    }

    /// A unit vector, within `arc` radians about the heading.
    pub fn direction(&self, particle: u32, arc: f32) -> Vec2 {
        Vec2::angled((self.random(particle, 0) - 0.5) * arc)
    }

    /// Bright lines that fly out over `arc` radians about the heading.
    pub fn streaks(&self, pen: &mut Pen, count: u32, arc: f32, colour: Color32) {
        if self.motion == Motion::Reduced {
            return;
        }
        let width = pen.view.length(0.055).min(3.0);
        for spark in 0..count {
            let Some(phase) = self.phase(14.0 + 20.0 * self.random(spark, 1)) else {
                continue;
            };
            let reach = (0.5 + self.random(spark, 2)) * phase.spread;
            let tip = self.direction(spark, arc) * reach;
            let tail = tip * (1.0 - 0.32 * phase.life);
            let ends = [tail, tip].map(|end| pen.point(end.into()));
            pen.canvas
                .line(ends[0], ends[1], width, phase.fade(colour, 2.0));
        }
    }
}
