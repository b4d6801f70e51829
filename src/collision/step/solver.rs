//! The stages of a step, and the memory that they reuse.

use super::bodies::StepBodies;
use super::overruns::Overruns;
use super::progress::{GAP, MOST_IMPACTS, POINT_RADIUS, Progress, swept_bounds};
use super::push_apart::{need_parting, push_apart};
use super::queue::{Forecast, ImpactQueue};
use super::response::{Responses, contact_speed, motion_after, responses};
use super::strike::Strike;
use crate::collision::body::{Body, Layers, Response};
use crate::collision::broad::{Index, PassAll, Proxy};
use crate::collision::space::Space;
use crate::geometry::{DVec2, Shape, sweep};

#[derive(Clone, Debug, Default)]
pub(in crate::collision) struct Solver {
    seconds: f64,
    /// For each moving body.
    progress: Vec<Progress>,
    /// All that each moving body could reach at the speed with which it began.
    moving_index: Index,
    overruns: Overruns,
    /// The pairs that are worth sweeping, the lower number first.
    close_pairs: Vec<[u32; 2]>,
    overlapping_pairs: Vec<[u32; 2]>,
    nearby: Vec<u32>,
    queue: ImpactQueue,
    strikes: Vec<Strike>,
    tests: usize,
}

impl Solver {
    pub fn advance(&mut self, bodies: &mut StepBodies, seconds: f64) {
        self.seconds = seconds;
        self.tests = 0;
        self.strikes.clear();
        self.start(bodies);
        let can_be_blocked = |body: &Body| body.blockers() != Layers::NONE;
        if bodies.moving.iter().any(can_be_blocked) {
            self.find_close_pairs(bodies);
            if self.part_overlapping_solids(bodies) {
                self.start(bodies);
                self.find_close_pairs(bodies);
            }
            self.play_impacts(bodies);
        }
        self.finish(bodies);
    }

    pub fn strikes(&self) -> &[Strike] {
        &self.strikes
    }

    pub fn tests(&self) -> usize {
        self.tests
    }

    fn start(&mut self, bodies: &StepBodies) {
        let at_start = |body| Progress::at_start(body, self.seconds);
        self.progress.clear();
        self.progress.extend(bodies.moving.iter().map(at_start));
    }

    fn finish(&self, bodies: &mut StepBodies) {
        for (body, progress) in bodies.moving.iter_mut().zip(&self.progress) {
            body.shape.translate(progress.motion_left());
            bodies.space.wrap_shape(&mut body.shape);
        }
    }

    fn find_close_pairs(&mut self, bodies: &StepBodies) {
        let seconds = self.seconds;
        self.moving_index
            .rebuild(bodies.space, bodies.moving, |body| {
                reach_proxy(body, seconds)
            });
        self.overruns.reset(self.moving_index.cell_width());
        self.moving_index.pairs(&mut self.close_pairs, PassAll);
        self.drop_distant_pairs(bodies.space, 0);
        for number in 0..bodies.moving.len() {
            self.add_still_neighbours(bodies, number);
        }
    }

    /// Adds a pair for each still body in the way of a moving one.
    #[inline]
    fn add_still_neighbours(&mut self, bodies: &StepBodies, number: usize) {
        let Some(still_index) = bodies.still_index else {
            return;
        };
        let body = &bodies.moving[number];
        let path = swept_bounds(&body.shape, self.progress[number].motion_left());
        still_index.query(&path, body.blockers(), |item| {
            if body.response_to(&bodies.still[item]).is_some() {
                let other = bodies.moving.len() + item;
                self.close_pairs.push([number as u32, other as u32]);
            }
        });
    }

    /// Adds a pair for each other moving body in the way of one.
    fn add_moving_neighbours(&mut self, bodies: &StepBodies, number: u32) {
        let body = &bodies.moving[number as usize];
        let path = swept_bounds(&body.shape, self.progress[number as usize].motion_left());
        let proxy = Proxy::area(
            path.grown(self.overruns.margin()),
            body.layers(),
            body.blockers(),
        );
        self.moving_index.collect(&proxy, &mut self.nearby);
        self.nearby.extend(self.overruns.runaways());
        let first = self.close_pairs.len();
        self.close_pairs
            .extend(self.nearby.iter().map(|&other| [number, other]));
        self.drop_distant_pairs(bodies.space, first);
    }

    /// Of the pairs of moving bodies from `first` on, keeps those that may meet. Each is written
    /// and then counted or not, so there is no branch to mispredict.
    #[inline]
    fn drop_distant_pairs(&mut self, space: Space, first: usize) {
        let pairs = &mut self.close_pairs[..];
        let mut kept = first;
        for index in first..pairs.len() {
            let [a, b] = pairs[index];
            pairs[kept] = [a.min(b), a.max(b)];
            let may_meet = self.progress[a as usize].may_meet(&self.progress[b as usize]);
            // The quick test knows nothing of joined edges, so there it rules nothing out.
            kept += usize::from((a != b) & (may_meet | (space != Space::Open)));
        }
        self.close_pairs.truncate(kept);
    }

    /// Returns whether there were any.
    fn part_overlapping_solids(&mut self, bodies: &mut StepBodies) -> bool {
        self.overlapping_pairs.clear();
        for &pair in &self.close_pairs {
            if need_parting(bodies, pair) {
                self.overlapping_pairs.push(pair);
            }
        }
        // One push affects the next, so their order must not be the grid's.
        self.overlapping_pairs.sort_unstable();
        for &pair in &self.overlapping_pairs {
            push_apart(bodies, &self.moving_index, pair);
        }
        !self.overlapping_pairs.is_empty()
    }

    fn play_impacts(&mut self, bodies: &mut StepBodies) {
        self.forecast_close_pairs(bodies);
        while let Some(forecast) = self.queue.pop() {
            let impacts_now = forecast.pair.map(|number| self.progress_of(number).impacts);
            if impacts_now != forecast.impacts_then {
                continue;
            }
            let responses = self.resolve(bodies, &forecast);
            for (number, response) in forecast.pair.into_iter().zip(responses) {
                if response.is_some() {
                    self.add_moving_neighbours(bodies, number);
                    self.add_still_neighbours(bodies, number as usize);
                }
            }
            self.forecast_close_pairs(bodies);
        }
    }

    /// A still body is for ever at the start of the step.
    #[inline]
    fn progress_of(&self, number: u32) -> Progress {
        let moving = self.progress.get(number as usize);
        moving.copied().unwrap_or_default()
    }

    fn forecast_close_pairs(&mut self, bodies: &StepBodies) {
        while let Some(pair) = self.close_pairs.pop() {
            self.forecast(bodies, pair);
        }
    }

    /// Queues the pair's next impact, if they have one in this step.
    fn forecast(&mut self, bodies: &StepBodies, pair: [u32; 2]) {
        let [a, b] = pair.map(|number| bodies.get(number as usize));
        let [a_progress, b_progress] = pair.map(|number| self.progress_of(number));
        let responses = responses([a, b], [&a_progress, &b_progress]);
        if responses == [None; 2] {
            return;
        }
        let now = a_progress.clock.max(b_progress.clock);
        let a_shape = shape_at(a, &a_progress, now);
        let b_shape = shape_at(b, &b_progress, now);
        let a_motion = a_progress.motion * (1.0 - now);
        let b_motion = b_progress.motion * (1.0 - now);
        let closing = a_motion - b_motion;
        let path = swept_bounds(&a_shape, closing);
        for shift in bodies.space.shifts(path, b_shape.bounds()) {
            let target = b_shape.moved(shift);
            if !path.meets(&target.bounds()) {
                continue;
            }
            self.tests += 1;
            let Ok(Some(mut impact)) = sweep(&a_shape, a_motion, &target, b_motion) else {
                continue;
            };
            // Solids that overlap but are already parting are left to it.
            let presses_in = closing.dot(impact.normal) > closing.length() * 1e-12;
            if presses_in || responses.contains(&Some(Response::Stop)) {
                impact.time = now + impact.time * (1.0 - now);
                self.queue.push(Forecast {
                    pair,
                    impacts_then: [a_progress.impacts, b_progress.impacts],
                    impact,
                });
            }
        }
    }

    /// Brings the bodies that yield to just short of the impact, and changes their motion.
    fn resolve(&mut self, bodies: &mut StepBodies, forecast: &Forecast) -> Responses {
        let Forecast { pair, impact, .. } = *forecast;
        let both = pair.map(|number| bodies.get(number as usize));
        let [a, b] = pair.map(|number| self.progress_of(number));
        let responses = responses(both, [&a, &b]);
        let speeds = [a.motion.dot(impact.normal), b.motion.dot(impact.normal)];
        let shared_speed = contact_speed(responses, speeds, both);
        let closing = speeds[0] - speeds[1];
        self.strikes.push(Strike {
            pair,
            impact,
            closing_speed: if self.seconds > 0.0 {
                closing / self.seconds
            } else {
                0.0
            },
        });

        let early = if closing > 0.0 { GAP / closing } else { 0.0 };
        let now = (impact.time - early).max(a.clock).max(b.clock);
        for side in 0..2 {
            if let Some(response) = responses[side] {
                let number = pair[side] as usize;
                let to_contact = impact.normal * (shared_speed - speeds[side]);
                let body = &mut bodies.moving[number];
                self.turn(body, number, now, response, to_contact);
            }
        }
        responses
    }

    fn turn(
        &mut self,
        body: &mut Body,
        number: usize,
        now: f64,
        response: Response,
        to_contact: DVec2,
    ) {
        let progress = &mut self.progress[number];
        let travelled = progress.motion * (now - progress.clock);
        body.shape.translate(travelled);
        progress.center += travelled;
        progress.clock = now;
        let motion = motion_after(response, progress.motion, to_contact);
        progress.overrun += ((motion.length() - progress.motion.length()) * (1.0 - now)) as f32;
        self.overruns.note(number as u32, progress.overrun.into());
        progress.motion = motion;
        progress.impacts += 1;
        progress.stopped = response == Response::Stop;
        if self.seconds > 0.0 {
            body.velocity = progress.motion / self.seconds;
        }
        if progress.impacts >= MOST_IMPACTS {
            // A ball in a closing vice would otherwise gain speed without end.
            body.velocity = body.velocity.clamp_length_max(progress.first_speed);
            progress.motion = DVec2::ZERO;
        }
    }
}

/// A body may be turned any way, so it claims its whole reach on every side.
#[inline]
fn reach_proxy(body: &Body, seconds: f64) -> Proxy {
    let travel = body.velocity.length() * seconds.abs() + GAP;
    let bounds = body.shape.bounds().grown(travel);
    let mut proxy = Proxy::area(bounds, body.layers(), body.blockers());
    if let Shape::Circle(circle) = &body.shape {
        proxy.radius = circle.radius() + travel;
    }
    proxy
}

/// What is swept for a body, at a fraction of the step.
#[inline]
fn shape_at(body: &Body, progress: &Progress, time: f64) -> Shape {
    let travelled = progress.motion * (time - progress.clock);
    match &body.shape {
        Shape::Point(point) => Shape::disc(point.at() + travelled, POINT_RADIUS),
        shape => shape.moved(travelled),
    }
}
