//! Moving bodies through one step, an impact at a time, so that nothing tunnels.

use super::{Body, Claim, Index, Layers, Response, Space};
use crate::geometry::{Contact, DVec2, Impact, Rect, Shape, sweep};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How far short of a contact a body stops, in world units, so that rounding never leaves it
/// inside. It must stay well above the tolerance, which it does within 1e6 of the origin.
const GAP: f64 = 1e-6;

/// How many impacts one body may have in a step. After that it is wedged or pinned, and waits
/// where it is for the next step. More would only spend longer on the same corner.
const MOST_IMPACTS: u32 = 16;

/// The radius that a moving point is given, so that it cannot run along the seam of two tiles.
const HAIR: f64 = GAP / 4.0;

/// An impact that changed a body's motion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    pair: [u32; 2],
    impact: Impact,
    closing_speed: f64,
}

impl Strike {
    /// Their places in the slice of bodies.
    pub fn bodies(&self) -> (usize, usize) {
        (self.pair[0] as usize, self.pair[1] as usize)
    }

    /// When, as a fraction of the step; where; and the normal from the first into the second.
    pub fn impact(&self) -> Impact {
        self.impact
    }

    /// How fast they were closing along the normal, in units a second.
    pub fn closing_speed(&self) -> f64 {
        self.closing_speed
    }
}

/// How far one body has got through the step.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    /// The fraction of the step at which its shape stands.
    clock: f64,
    /// How far it would go in a whole step.
    motion: DVec2,
    first_speed: f64,
    impacts: u32,
    /// It stopped at something, and meets nothing more.
    spent: bool,
}

/// An impact that will happen unless either body has another first.
#[derive(Clone, Copy, Debug)]
struct Forecast {
    pair: [usize; 2],
    impacts_then: [u32; 2],
    impact: Impact,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Mover {
    space: Space,
    index: Index,
    pairs: Vec<[u32; 2]>,
    nearby: Vec<usize>,
    progress: Vec<Progress>,
    forecasts: Vec<Forecast>,
    /// Each forecast's time, pair and place. The bits of a positive float sort as it does, and the
    /// pair settles ties, so that the order in which the grid finds things changes nothing.
    soonest: BinaryHeap<Reverse<(u64, [usize; 2], usize)>>,
    pub strikes: Vec<Strike>,
    pub tests: usize,
}

impl Mover {
    pub fn advance(&mut self, space: Space, bodies: &mut [Body], seconds: f64) {
        (self.space, self.tests) = (space, 0);
        self.strikes.clear();
        self.progress.clear();
        self.progress.extend(bodies.iter().map(|body| Progress {
            motion: body.velocity * seconds,
            first_speed: body.velocity.length(),
            ..Progress::default()
        }));
        if bodies.iter().any(|body| body.blockers() != Layers::NONE) {
            self.find_solid_pairs(bodies, seconds);
            if self.push_apart(bodies) {
                self.find_solid_pairs(bodies, seconds);
            }
            self.play_impacts(bodies, seconds);
        }
        for (body, progress) in bodies.iter_mut().zip(&self.progress) {
            body.shape
                .translate(progress.motion * (1.0 - progress.clock));
            if space != Space::Open {
                let center = body.shape.bounds().center();
                // A sector's bounds swing as it turns, so it goes by its apex.
                let anchor = if let Shape::Sector(sector) = &body.shape {
                    sector.apex()
                } else {
                    center
                };
                body.shape.translate(space.wrap(anchor) - anchor);
            }
        }
    }

    fn find_solid_pairs(&mut self, bodies: &[Body], seconds: f64) {
        // A body may be turned any way, so it claims its whole reach on every side.
        self.index.rebuild(self.space, bodies, |body| {
            Claim::area(
                body.shape
                    .bounds()
                    .grown(body.velocity.length() * seconds.abs() + GAP),
                body.layers,
                body.blockers(),
            )
        });
        self.index.sorted_pairs(&mut self.pairs);
    }

    /// Parts solids that overlap, as after a drag or a pinch. Returns whether any did.
    fn push_apart(&mut self, bodies: &mut [Body]) -> bool {
        let mut pushed = false;
        for place in 0..self.pairs.len() {
            let [a, b] = self.pairs[place].map(|body| body as usize);
            let responses = [
                bodies[a].yields_to(&bodies[b]),
                bodies[b].yields_to(&bodies[a]),
            ];
            if responses.contains(&Some(Response::Stop)) {
                continue;
            }
            let copy = self.space.hitting_copy(&bodies[a].shape, &bodies[b].shape);
            let Some((normal, depth)) =
                copy.and_then(|copy| Contact::escape(&bodies[a].shape, &copy))
            else {
                continue;
            };
            let push = normal * (depth + GAP) / responses.iter().flatten().count() as f64;
            for (body, from, push, response) in
                [(a, b, -push, responses[0]), (b, a, push, responses[1])]
            {
                if response.is_some() {
                    let free = self.free_fraction(bodies, [body, from], push);
                    bodies[body].shape.translate(push * free);
                }
            }
            pushed = true;
        }
        pushed
    }

    /// How much of `push` a body can take before something is in the way, besides what it is leaving.
    fn free_fraction(&self, bodies: &[Body], [pushed, from]: [usize; 2], push: DVec2) -> f64 {
        let (body, mut free) = (&bodies[pushed], 1.0_f64);
        let area = swept_bounds(&body.shape, push);
        self.index.query(&area, |other| {
            if other == pushed
                || other == from
                || !matches!(
                    body.yields_to(&bodies[other]),
                    Some(Response::Slide | Response::Bounce)
                )
            {
                return;
            }
            for shift in self.space.shifts(area, bodies[other].shape.bounds()) {
                if let Ok(Some(impact)) = sweep(
                    &body.shape,
                    push,
                    &bodies[other].shape.moved(shift),
                    DVec2::ZERO,
                ) && impact.normal.dot(push) > 0.0
                {
                    free = free.min((impact.time - GAP / impact.normal.dot(push)).max(0.0));
                }
            }
        });
        free
    }

    fn play_impacts(&mut self, bodies: &mut [Body], seconds: f64) {
        self.forecasts.clear();
        for place in 0..self.pairs.len() {
            self.forecast(bodies, self.pairs[place].map(|body| body as usize));
        }
        while let Some(Reverse((.., place))) = self.soonest.pop() {
            let Forecast {
                pair,
                impacts_then,
                impact,
            } = self.forecasts[place];
            if pair.map(|body| self.progress[body].impacts) != impacts_then {
                continue;
            }
            let responses = self.resolve(bodies, pair, impact, seconds);
            for (body, _) in pair
                .into_iter()
                .zip(responses)
                .filter(|(_, response)| response.is_some())
            {
                let progress = self.progress[body];
                self.nearby.clear();
                let area = swept_bounds(
                    &bodies[body].shape,
                    progress.motion * (1.0 - progress.clock),
                );
                self.index.query(&area, |other| self.nearby.push(other));
                for place in 0..self.nearby.len() {
                    let other = self.nearby[place];
                    if other != body {
                        self.forecast(bodies, [body.min(other), body.max(other)]);
                    }
                }
            }
        }
    }

    fn responses(&self, bodies: &[Body], [a, b]: [usize; 2]) -> [Option<Response>; 2] {
        if self.progress[a].spent || self.progress[b].spent {
            return [None; 2];
        }
        let of = |body: usize, other: usize| {
            bodies[body].yields_to(&bodies[other]).filter(|response| {
                *response == Response::Stop || self.progress[body].impacts < MOST_IMPACTS
            })
        };
        match [of(a, b), of(b, a)] {
            // A bullet does not turn what it stops at.
            [Some(Response::Stop), other] => [
                Some(Response::Stop),
                other.filter(|other| *other == Response::Stop),
            ],
            [_, Some(Response::Stop)] => [None, Some(Response::Stop)],
            responses => responses,
        }
    }

    /// Queues the pair's next impact, if they have one in this step.
    fn forecast(&mut self, bodies: &[Body], pair: [usize; 2]) {
        let responses = self.responses(bodies, pair);
        if responses == [None; 2] {
            return;
        }
        let progress = pair.map(|body| self.progress[body]);
        let now = progress[0].clock.max(progress[1].clock);
        let [(a, a_motion), (b, b_motion)] = [0, 1].map(|side| {
            let Progress { clock, motion, .. } = progress[side];
            let shape = match &bodies[pair[side]].shape {
                Shape::Point(point) => &Shape::disc(point.at(), HAIR),
                shape => shape,
            };
            (shape.moved(motion * (now - clock)), motion * (1.0 - now))
        });
        let closing = a_motion - b_motion;
        let (path, target) = (swept_bounds(&a, closing), b.bounds());
        for shift in self
            .space
            .shifts(path, target)
            .filter(|shift| path.meets(&target.moved(*shift)))
        {
            self.tests += 1;
            let Ok(Some(mut impact)) = sweep(&a, a_motion, &b.moved(shift), b_motion) else {
                continue;
            };
            // Solids that overlap but are already parting are left to it.
            if responses.contains(&Some(Response::Stop))
                || closing.dot(impact.normal) > closing.length() * 1e-12
            {
                impact.time = now + impact.time * (1.0 - now);
                self.soonest.push(Reverse((
                    impact.order().to_bits(),
                    pair,
                    self.forecasts.len(),
                )));
                self.forecasts.push(Forecast {
                    pair,
                    impacts_then: progress.map(|body| body.impacts),
                    impact,
                });
            }
        }
    }

    /// Brings the bodies that yield to just short of the impact, and changes their motion.
    fn resolve(
        &mut self,
        bodies: &mut [Body],
        pair: [usize; 2],
        impact: Impact,
        seconds: f64,
    ) -> [Option<Response>; 2] {
        let responses = self.responses(bodies, pair);
        let [a, b] = pair.map(|body| self.progress[body]);
        let speeds = [a.motion.dot(impact.normal), b.motion.dot(impact.normal)];
        let closing_speed = if seconds > 0.0 {
            (speeds[0] - speeds[1]) / seconds
        } else {
            0.0
        };
        self.strikes.push(Strike {
            pair: pair.map(|body| body as u32),
            impact,
            closing_speed,
        });

        let early = if speeds[0] > speeds[1] {
            GAP / (speeds[0] - speeds[1])
        } else {
            0.0
        };
        let now = (impact.time - early).max(a.clock).max(b.clock);
        let shared = shared_speed(
            responses,
            speeds,
            pair.map(|body| bodies[body].shape.bounds().size().element_product()),
        );
        for side in 0..2 {
            let Some(response) = responses[side] else {
                continue;
            };
            let (body, progress) = (&mut bodies[pair[side]], &mut self.progress[pair[side]]);
            body.shape
                .translate(progress.motion * (now - progress.clock));
            let change = impact.normal * (shared - speeds[side]);
            let motion = match response {
                Response::Slide => progress.motion + change,
                Response::Bounce => progress.motion + change * 2.0,
                Response::Stop | Response::Sense => DVec2::ZERO,
            };
            *progress = Progress {
                clock: now,
                motion,
                impacts: progress.impacts + 1,
                spent: response == Response::Stop,
                ..*progress
            };
            if seconds > 0.0 {
                body.velocity = motion / seconds;
            }
            if progress.impacts >= MOST_IMPACTS {
                // A ball in a closing vice would otherwise gain speed without end.
                body.velocity = body.velocity.clamp_length_max(progress.first_speed);
                progress.motion = DVec2::ZERO;
            }
        }
        responses
    }
}

/// The speed along the normal at which the contact itself moves. A sliding body takes that speed,
/// and a bouncing one rebounds from it.
fn shared_speed(
    responses: [Option<Response>; 2],
    [a, b]: [f64; 2],
    [a_mass, b_mass]: [f64; 2],
) -> f64 {
    match responses {
        [None, _] => a,
        [_, None] => b,
        [Some(Response::Bounce), Some(Response::Bounce)] if a_mass + b_mass > 0.0 => {
            (a * a_mass + b * b_mass) / (a_mass + b_mass)
        }
        [Some(Response::Bounce), Some(Response::Bounce)] => (a + b) / 2.0,
        // Sliding bodies block each other, but neither pushes the other along.
        _ => 0.0_f64.max(b).min(a),
    }
}

fn swept_bounds(shape: &Shape, motion: DVec2) -> Rect {
    let bounds = shape.bounds();
    bounds.union(&bounds.moved(motion)).grown(GAP)
}
