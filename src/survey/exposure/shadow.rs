//! What one thing hides from a camera over a span of time. Directions are in degrees.

use crate::geometry::{Angle, DVec2};
use crate::lens::Lens;
use crate::level::Rock;
use std::f64::consts::TAU;
use std::ops::Range;

const HALF_TURN: f64 = 180.0;
/// Added to a direction, to be surely past it.
const JUST_PAST: f64 = 1e-9;

/// The directions in which a circle is hidden, if it is deeper than this is.
#[derive(Clone, Copy)]
pub struct Cover {
    middle: f64,
    /// Below 0, it hides nothing.
    half_width: f64,
    depth: f64,
}

/// The truth lies between these two.
#[derive(Clone, Copy)]
pub struct Shadow {
    /// Hidden at every moment of the span.
    pub sure: Cover,
    /// Nothing else is hidden at any moment.
    pub possible: Cover,
}

/// A circle as a camera would see it with no rocks, and with its cone all over its sweep.
pub struct Target {
    pub lit_directions: Vec<Range<f64>>,
    pub depth: f64,
}

/// The square of the tangent's length from the eye. Of two circles that do not overlap, the one
/// with less is the nearer along every ray that meets both.
pub fn depth_of(distance: f64, radius: f64) -> f64 {
    distance * distance - radius * radius
}

impl Shadow {
    pub fn of_rock(rock: &Rock, eye: DVec2, span: &Range<f64>) -> Self {
        let offset = rock.position_at(span.start.midpoint(span.end)) - eye;
        let drift = rock.drift_speed() * (span.end - span.start) / 2.0;
        let distance = offset.length();
        let middle = Angle::of(offset).degrees();
        Self {
            sure: Cover {
                middle,
                half_width: half_width_of(distance, rock.radius - drift),
                depth: depth_of(distance + drift, rock.radius),
            },
            possible: Cover {
                middle,
                half_width: half_width_of(distance, rock.radius + drift),
                depth: depth_of((distance - drift).max(0.0), rock.radius),
            },
        }
    }

    /// All the directions in which a sweeping lens is not looking.
    pub fn behind_lens(lens: &Lens, span: &Range<f64>) -> Self {
        let facing = lens.facing_at(span.start.midpoint(span.end));
        let top_speed = lens.half_sweep().degrees() * TAU / lens.period;
        let drift = top_speed * (span.end - span.start) / 2.0;
        let cover = |extra_width: f64| Cover {
            middle: facing.degrees() + HALF_TURN,
            half_width: HALF_TURN - lens.fov.degrees() / 2.0 + extra_width,
            depth: f64::NEG_INFINITY,
        };
        Self {
            sure: cover(-drift),
            possible: cover(drift),
        }
    }

    /// Over both spans of time.
    pub fn joined(self, other: Self) -> Self {
        Self {
            sure: self.sure.shared_with(other.sure),
            possible: self.possible.grown_to_hold(other.possible),
        }
    }
}

/// A camera that is inside a rock sees nothing.
fn half_width_of(distance: f64, radius: f64) -> f64 {
    if radius <= 0.0 {
        return -HALF_TURN;
    }
    if distance <= radius {
        return HALF_TURN;
    }
    libm::asin(radius / distance).to_degrees()
}

impl Cover {
    fn shared_with(self, other: Self) -> Self {
        let apart = self.turn_to(other.middle);
        let from = (-self.half_width).max(apart - other.half_width);
        let to = self.half_width.min(apart + other.half_width);
        self.spanning(from..to, self.depth.max(other.depth))
    }

    fn grown_to_hold(self, other: Self) -> Self {
        let apart = self.turn_to(other.middle);
        let from = (-self.half_width).min(apart - other.half_width);
        let to = self.half_width.max(apart + other.half_width);
        self.spanning(from..to, self.depth.min(other.depth))
    }

    /// `turns` are from its own middle.
    fn spanning(self, turns: Range<f64>, depth: f64) -> Self {
        Self {
            middle: self.middle + turns.start.midpoint(turns.end),
            half_width: (turns.end - turns.start) / 2.0,
            depth,
        }
    }

    /// The shorter way round. This is the innermost loop, where `rem_euclid` is too slow.
    #[inline]
    fn turn_to(self, direction: f64) -> f64 {
        let turn = direction - self.middle;
        let whole_turns = (turn / 360.0 + 0.5_f64.copysign(turn)) as i64;
        turn - 360.0 * whole_turns as f64
    }

    /// Going anticlockwise, the first direction in which it does not hide something so deep.
    #[inline]
    fn first_open_from(self, direction: f64, depth: f64) -> f64 {
        let turn = self.turn_to(direction);
        if self.depth < depth && turn.abs() <= self.half_width {
            return direction + self.half_width - turn + JUST_PAST;
        }
        direction
    }

    pub fn hides_some_of(self, target: &Target) -> bool {
        let meets = |lit: &Range<f64>| {
            let apart = self.turn_to(lit.start.midpoint(lit.end)).abs();
            apart <= self.half_width + (lit.end - lit.start) / 2.0
        };
        self.depth < target.depth && target.lit_directions.iter().any(meets)
    }
}

impl Target {
    /// Whether shadows hide all of it between them. `cover_of` says what each is taken to hide.
    #[inline]
    pub fn is_hidden_by(&self, shadows: &[Shadow], cover_of: impl Fn(&Shadow) -> Cover) -> bool {
        for lit in &self.lit_directions {
            let mut first_open = lit.start;
            while first_open <= lit.end {
                let before = first_open;
                for shadow in shadows {
                    first_open = cover_of(shadow).first_open_from(first_open, self.depth);
                }
                if first_open == before {
                    return false;
                }
            }
        }
        true
    }
}
