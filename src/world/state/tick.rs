//! The part of a tick that every game shares: move, collide, sense.

use super::*;

impl<R: Copy> World<R> {
    /// Runs the collision pass, for a tick or for no time. Each hit is returned from both sides.
    pub fn step(&mut self, input: &Input) -> Vec<Hit<R>> {
        let elapsed = if input.ticks() { TICK } else { 0.0 };
        self.tick += u32::from(input.ticks());
        self.input = ShownInput::of(input, None);
        self.entities.retain(|entity| !entity.gone);
        self.effects
            .retain(|effect| self.tick - effect.born < effect.kind.lifetime());
        self.marks.drop_faded(self.tick);
        self.aim_children(elapsed);

        let time = self.time();
        let watchers: Vec<usize> = (0..self.entities.len())
            .filter(|place| self.entities[*place].eye.is_some())
            .collect();
        let before: Vec<Body> = self
            .entities
            .iter()
            .map(|entity| entity.body.clone())
            .collect();
        let mut bodies = before.clone();
        let entities = &mut self.entities;
        self.pass.0.advance(&mut bodies, elapsed);
        for (entity, body) in entities
            .iter_mut()
            .zip(&bodies)
            .filter(|(entity, _)| entity.parent.is_none())
        {
            entity.at += body.shape.bounds().min() - entity.body.shape.bounds().min();
            entity.body.velocity = body.velocity;
        }
        // Children and eyes ride on where their owners really ended up.
        place_all(entities);
        bodies.clear();
        bodies.extend(entities.iter().map(|entity| entity.body.clone()));
        bodies.extend(watchers.iter().filter_map(|&place| {
            let (entity, eye) = (&entities[place], entities[place].eye?);
            Some(
                Body::new(eye.lens.sector(entity.position(), time))
                    .on(Layers::NONE)
                    .with(Response::Sense, eye.watches),
            )
        }));
        self.pass.0.settle(&bodies);

        self.look(&bodies, &watchers);
        let hits = self.gather_hits(&before, elapsed);
        self.counts = Counts {
            tests: self.pass.0.tests() as u32,
            hits: (hits.len() / 2 + self.sightings.len()) as u32,
        };
        hits
    }

    /// Places everything, and gives each child the velocity that carries it to where its parent
    /// is taking it, so that sweeps see an orbit as motion.
    fn aim_children(&mut self, elapsed: f64) {
        let space = self.floor.space();
        for place in 0..self.entities.len() {
            let parent = self.entities[place]
                .parent
                .and_then(|parent| self.get(parent))
                .map(|parent| (parent.placed, parent.body.velocity));
            let entity = &mut self.entities[place];
            let stood = entity.position();
            entity.place(parent.map(|(placed, _)| placed));
            if let Some((_, carried)) = parent.filter(|_| elapsed > 0.0) {
                let orbited = space.offset(stood, entity.position());
                entity.body.shape.translate(-orbited);
                entity.body.velocity = orbited / elapsed + carried;
            }
        }
    }

    /// Keeps the cones' overlaps that no wall hides.
    fn look(&mut self, bodies: &[Body], watchers: &[usize]) {
        let count = self.entities.len();
        let in_cones = self
            .pass
            .0
            .overlaps()
            .iter()
            .map(|overlap| overlap.bodies())
            .filter(|(_, cone)| *cone >= count);
        let mut in_cones: Vec<(usize, usize)> =
            in_cones.map(|(target, cone)| (cone, target)).collect();
        in_cones.sort_unstable();
        self.sightings.clear();
        let entities = &self.entities;
        for targets in in_cones.chunk_by(|a, b| a.0 == b.0) {
            let (cone, watcher) = (&bodies[targets[0].0].shape, watchers[targets[0].0 - count]);
            let Shape::Sector(sector) = cone else {
                continue;
            };
            let opaque = entities
                .iter()
                .filter(|entity| entity.look.blocks_sight())
                .map(|entity| entity.body.shape.clone());
            let lit: Lit = self
                .walls
                .get_or_insert_with(|| Arc::new(Walls::new(opaque)))
                .lit(sector);
            for &(_, target) in targets.iter().filter(|(_, target)| *target != watcher) {
                let copy = self.floor.space().hitting_copy(cone, &bodies[target].shape);
                if let Some(point) = copy.and_then(|copy| lit.sees(&copy)) {
                    self.sightings.push((
                        entities[watcher].tag,
                        Sighting {
                            target: entities[target].tag,
                            point,
                        },
                    ));
                }
            }
        }
    }

    /// Lists the strikes and overlaps between entities, and marks them for the view.
    fn gather_hits(&mut self, before: &[Body], elapsed: f64) -> Vec<Hit<R>> {
        let (space, pass, entities) = (self.floor.space(), &self.pass.0, &self.entities);
        let mut began: Vec<[Tag; 2]> = pass
            .events()
            .iter()
            .filter_map(|event| {
                if let Event::Began(a, b) = *event {
                    Some([a, b])
                } else {
                    None
                }
            })
            .collect();
        began.sort_unstable();
        let mut overlaps: Vec<(usize, usize)> = pass
            .overlaps()
            .iter()
            .map(|overlap| overlap.bodies())
            .filter(|(_, b)| *b < entities.len())
            .collect();
        // The grid's order is its own affair: a faster one must not change any game.
        overlaps.sort_unstable();
        let struck = pass
            .strikes()
            .iter()
            .map(|strike| (strike.bodies(), Some(strike.impact())));
        let mut hits = Vec::new();
        for ((a, b), impact) in struck.chain(overlaps.into_iter().map(|pair| (pair, None))) {
            let (first, second) = (&entities[a], &entities[b]);
            let apart = second.body.shape.bounds().center() - first.body.shape.bounds().center();
            let shift = space.offset(DVec2::ZERO, apart) - apart;
            let shapes = [first.body.shape.clone(), second.body.shape.moved(shift)];
            let overlap =
                || contact(&shapes[0], &shapes[1]).map(|contact| (contact.point, contact.normal));
            let Some((point, normal)) = impact
                .map(|impact| (impact.point, impact.normal))
                .or_else(overlap)
            else {
                continue;
            };
            let tags = [first.tag, second.tag];
            self.marks.add(crate::frame::HitMark {
                tags,
                looks: Some([first.look, second.look]),
                shapes: shapes.clone(),
                point,
                normal,
                began: self.tick,
                latest: self.tick,
                cause: match impact {
                    None => crate::frame::HitCause::Overlap,
                    Some(impact) => crate::frame::HitCause::Impact {
                        starts: [before[a].shape.clone(), before[b].shape.moved(shift)],
                        motions: [before[a].velocity * elapsed, before[b].velocity * elapsed],
                        time: impact.time,
                    },
                },
            });
            let began = began.binary_search(&tags).is_ok();
            let point = space.wrap(point);
            let side = |this: &Entity<R>, other: &Entity<R>, normal| Hit {
                tag: this.tag,
                role: this.role,
                other: other.tag,
                other_role: other.role,
                point,
                normal,
                began,
            };
            hits.extend([side(first, second, normal), side(second, first, -normal)]);
        }
        hits
    }
}

fn place_all<R>(entities: &mut [Entity<R>]) {
    for place in 0..entities.len() {
        let parent = entities[place].parent.and_then(|parent| {
            entities
                .binary_search_by_key(&parent, |entity| entity.tag)
                .ok()
        });
        let parent = parent.map(|parent| entities[parent].placed);
        entities[place].place(parent);
    }
}
