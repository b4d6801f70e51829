//! The part of a tick that every game shares: move, collide, sense.

use super::access::EntityRef;
use super::entity::OPAQUE;
use super::state::{Watch, World};
use crate::collision::{BodyHandle, Event, Filter, Tag};
use crate::frame::{Counts, DrawLayer, HitCause, HitMark, ShownInput, Sighting};
use crate::geometry::{DVec2, Impact, Shape, contact};
use crate::input::Input;
use crate::time::TICK;

/// How much of the way to its true velocity a gait's goes in a tick.
const GAIT_EASING: f64 = 0.07;

/// A hit, from the side of one of the two entities.
#[derive(Clone, Copy, Debug)]
pub struct Hit<R> {
    pub tag: Tag,
    pub role: R,
    pub other: Tag,
    pub other_role: R,
    pub point: DVec2,
    /// From this one into the other.
    pub normal: DVec2,
    /// They were not hitting in the step before.
    pub began: bool,
}

impl<R> Hit<R> {
    fn flipped(self) -> Self {
        Self {
            tag: self.other,
            role: self.other_role,
            other: self.tag,
            other_role: self.role,
            normal: -self.normal,
            ..self
        }
    }
}

/// Where a body stood as the tick began, and how far it was to go: what explains an impact.
#[derive(Clone)]
struct Sweep {
    shape: Shape,
    motion: DVec2,
}

/// Two entities that hit, the lower tag first. With no impact, they overlap.
struct Pair {
    tags: [Tag; 2],
    impact: Option<Impact>,
}

impl<R: Copy> World<R> {
    /// Runs a tick, or a step of no time. Each hit is returned from both sides.
    pub fn step(&mut self, input: &Input) -> Vec<Hit<R>> {
        self.step_slowed(input, 1.0)
    }

    /// As [`step`](Self::step), but a tick covers only `speed` of its usual time.
    pub fn step_slowed(&mut self, input: &Input, speed: f64) -> Vec<Hit<R>> {
        let whole = if input.ticks() { TICK } else { 0.0 };
        let seconds = whole * speed;
        self.seconds_lost += whole - seconds;
        let sightings_before = self.sightings.len();
        self.advance_clock(input);
        self.turn_hulls();
        self.steer_children(seconds);
        let sweeps = self.sweeps(seconds);
        self.bodies.advance(seconds);
        self.place_children();
        self.update_gaits(&sweeps, seconds);
        self.bodies.sense();
        self.look();
        let hits = self.gather_hits(&sweeps);
        self.tally(input, hits.len() / 2, sightings_before);
        hits
    }

    fn advance_clock(&mut self, input: &Input) {
        self.tick += u32::from(input.ticks());
        let traces = &mut self.traces;
        traces.input = ShownInput::of(input, None);
        traces.marks.drop_faded(self.tick);
        traces
            .effects
            .retain(|effect| self.tick - effect.born < effect.kind.lifetime());
    }

    fn turn_hulls(&mut self) {
        for index in 0..self.actors.len() {
            self.actor_mut(index).turn_hull();
        }
    }

    /// Gives each child the velocity that carries it to where its parent is taking it, so that
    /// sweeps see an orbit as motion.
    fn steer_children(&mut self, seconds: f64) {
        if seconds == 0.0 {
            return;
        }
        let space = self.floor.space();
        for index in 0..self.actors.len() {
            if let Some(attachment) = self.actors[index].attachment
                && let Some(parent) = self.get(attachment.parent)
                && let Some(place) = self.place_on_parent(index)
            {
                let carried = parent.velocity();
                let mut child = self.actor_mut(index);
                let orbited = space.offset(child.position(), place);
                child.set_velocity(orbited / seconds + carried);
            }
        }
    }

    /// Children ride on where their parents really ended up.
    fn place_children(&mut self) {
        for index in 0..self.actors.len() {
            if let Some(place) = self.place_on_parent(index) {
                self.actor_mut(index).set_position(place);
            }
        }
    }

    /// From how far each steered actor really went, so that feet stop at a wall.
    fn update_gaits(&mut self, sweeps: &[(Tag, Sweep)], seconds: f64) {
        if seconds == 0.0 {
            return;
        }
        let space = self.floor.space();
        for index in 0..self.actors.len() {
            if self.actors[index].appearance.layer == Some(DrawLayer::Actors)
                && let Some(actor) = self.with_body(&self.actors[index])
            {
                let from = sweep_of(actor, sweeps).shape.bounds().center();
                let moved = space.offset(from, actor.body.shape.bounds().center());
                let gait = &mut self.actors[index].appearance.gait;
                gait.distance += moved.length();
                gait.velocity = gait.velocity.lerp(moved / seconds, GAIT_EASING);
            }
        }
    }

    /// In order of tags. Cameras and their like are left out, since they strike nothing.
    fn sweeps(&self, seconds: f64) -> Vec<(Tag, Sweep)> {
        let mut sweeps = Vec::new();
        for actor in self.actors() {
            if !actor.body.is_still() {
                let sweep = Sweep {
                    shape: actor.body.shape.clone(),
                    motion: actor.velocity() * seconds,
                };
                sweeps.push((actor.tag, sweep));
            }
        }
        sweeps
    }

    /// Finds what every eye sees.
    fn look(&mut self) {
        let mut sightings = std::mem::take(&mut self.sightings);
        sightings.clear();
        for watcher in self.actors() {
            let Some(eye) = watcher.eye else { continue };
            let cone = eye.lens.sector(watcher.position(), self.time());
            let targets = Filter::on(eye.watches).without(watcher.handle);
            for seen in self.bodies.seen(&cone, OPAQUE, targets) {
                if let Some(target) = self.owner_of(seen.body) {
                    sightings.push(Watch {
                        watcher: watcher.tag,
                        sighting: Sighting {
                            target: target.tag,
                            point: seen.point,
                        },
                    });
                }
            }
        }
        sightings.sort_unstable_by_key(|seen| (seen.watcher, seen.sighting.target));
        self.sightings = sightings;
    }

    /// Lists the hits for the rules, and marks them for the view.
    fn gather_hits(&mut self, sweeps: &[(Tag, Sweep)]) -> Vec<Hit<R>> {
        let began = self.pairs_that_began();
        let mut hits = Vec::new();
        for pair in self.pairs_that_hit() {
            let [Some(a), Some(b)] = pair.tags.map(|tag| self.get(tag)) else {
                continue;
            };
            let Some(mark) = self.mark_of([a, b], pair.impact, sweeps) else {
                continue;
            };
            let hit = Hit {
                tag: a.tag,
                role: a.role,
                other: b.tag,
                other_role: b.role,
                point: self.floor.space().wrap(mark.point),
                normal: mark.normal,
                began: began.binary_search(&pair.tags).is_ok(),
            };
            hits.extend([hit, hit.flipped()]);
            self.traces.marks.add(mark);
        }
        hits
    }

    /// In order of tags.
    fn pairs_that_began(&self) -> Vec<[Tag; 2]> {
        let mut pairs = Vec::new();
        for event in self.bodies.events() {
            if let Event::Began(a, b) = *event {
                pairs.push([a, b]);
            }
        }
        pairs
    }

    /// The strikes in the order that they happened, then the overlaps in order of tags. So no game
    /// depends on how the collision set orders its bodies.
    fn pairs_that_hit(&self) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for strike in self.bodies.strikes() {
            pairs.extend(self.pair(strike.bodies, Some(strike.impact)));
        }
        let first_overlap = pairs.len();
        for overlap in self.bodies.overlaps() {
            pairs.extend(self.pair(overlap.bodies, None));
        }
        pairs[first_overlap..].sort_unstable_by_key(|pair| pair.tags);
        pairs
    }

    fn pair(&self, [a, b]: [BodyHandle; 2], impact: Option<Impact>) -> Option<Pair> {
        let a = self.bodies.get(a)?.tag()?;
        let b = self.bodies.get(b)?.tag()?;
        Some(Pair {
            tags: [a.min(b), a.max(b)],
            impact: if a < b {
                impact
            } else {
                impact.map(Impact::flipped)
            },
        })
    }

    fn mark_of(
        &self,
        [a, b]: [EntityRef<R>; 2],
        impact: Option<Impact>,
        sweeps: &[(Tag, Sweep)],
    ) -> Option<HitMark> {
        // Across a joined edge, the second is shown beside the first.
        let apart = b.position() - a.position();
        let shift = self.floor.space().offset(DVec2::ZERO, apart) - apart;
        let shapes = [a.body.shape.clone(), b.body.shape.moved(shift)];
        let (point, normal, cause) = if let Some(impact) = impact {
            let [a_sweep, b_sweep] = [a, b].map(|entity| sweep_of(entity, sweeps));
            let cause = HitCause::Impact {
                starts: [a_sweep.shape, b_sweep.shape.moved(shift)],
                motions: [a_sweep.motion, b_sweep.motion],
                time: impact.time,
            };
            (impact.point, impact.normal, cause)
        } else {
            let contact = contact(&shapes[0], &shapes[1])?;
            (contact.point, contact.normal, HitCause::Overlap)
        };
        Some(HitMark {
            tags: [a.tag, b.tag],
            looks: Some([a.appearance.look, b.appearance.look]),
            shapes,
            point,
            normal,
            began: self.tick,
            latest: self.tick,
            cause,
        })
    }

    fn tally(&mut self, input: &Input, hits: usize, sightings_before: usize) {
        let cones = self.actors.iter().filter(|actor| actor.eye.is_some());
        self.traces.counts = Counts {
            tests: (self.bodies.tests() + cones.count()) as u32,
            hits: (hits + self.sightings.len()) as u32,
        };
        let hit_began = input.ticks() && self.traces.marks.any_began_at(self.tick);
        self.traces.eventful = hit_began || self.sightings.len() > sightings_before;
    }
}

fn sweep_of<R>(entity: EntityRef<R>, sweeps: &[(Tag, Sweep)]) -> Sweep {
    match sweeps.binary_search_by_key(&entity.tag, |(tag, _)| *tag) {
        Ok(index) => sweeps[index].1.clone(),
        Err(_) => Sweep {
            shape: entity.body.shape.clone(),
            motion: DVec2::ZERO,
        },
    }
}
