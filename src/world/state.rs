//! The world, and the part of a tick that every game shares: move, collide, sense.

use super::{
    Cone, Counts, Dice, Effect, EffectKind, Entity, Floor, Frame, Hand, Input, Look, Marks, Sighting, TICK,
    Thing, seconds,
};
use crate::collision::{Body, Event, Layers, Lit, Pass, Response, Tag, Walls};
use crate::geometry::{Angle, DVec2, Shape, contact, explain, explain_sweep};
use rand::SeedableRng;
use std::sync::Arc;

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

/// A pass whose copies leave its working memory behind, since history keeps many of them.
#[derive(Debug)]
pub struct LeanPass(pub Pass);

impl Clone for LeanPass {
    fn clone(&self) -> Self {
        Self(self.0.lean_copy())
    }
}

#[derive(Clone, Debug)]
pub struct World<R> {
    pub floor: Floor,
    pub tick: u32,
    pub dice: Dice,
    /// In order of their tags, so a parent comes before its children.
    entities: Vec<Entity<R>>,
    next_tag: u32,
    pass: LeanPass,
    /// What blocks sight; `None` after any of it has changed.
    walls: Option<Arc<Walls>>,
    /// Each with the tag of the entity that sees it, in order of that.
    sightings: Vec<(Tag, Sighting)>,
    marks: Marks,
    effects: Vec<Effect>,
    counts: Counts,
    hand: Hand,
}

impl<R: Copy> World<R> {
    /// An empty world. A room's four edges are entities with the given role and layer.
    pub fn new(floor: Floor, seed: u64, edge: R, edge_layer: Layers) -> Self {
        let mut world = Self {
            floor,
            tick: 0,
            dice: Dice::seed_from_u64(seed),
            entities: Vec::new(),
            next_tag: 0,
            pass: LeanPass(Pass::over(floor.space())),
            walls: None,
            sightings: Vec::new(),
            marks: Marks::default(),
            effects: Vec::new(),
            counts: Counts::default(),
            hand: Hand::default(),
        };
        for side in floor.edges() {
            world.spawn(Entity::new(edge, Look::Edge, edge_layer, side, DVec2::ZERO));
        }
        world
    }

    pub fn time(&self) -> f64 {
        seconds(self.tick)
    }

    pub fn spawn(&mut self, mut entity: Entity<R>) -> Tag {
        let tag = Tag(self.next_tag);
        self.next_tag += 1;
        (entity.tag, entity.body) = (tag, entity.body.tagged(tag));
        entity.place(entity.parent.and_then(|parent| self.get(parent)).map(|parent| parent.placed));
        self.walls.take_if(|_| entity.look.blocks_sight());
        self.entities.push(entity);
        tag
    }

    /// Takes an entity, and its children, out of play. Returns it if it was still in.
    pub fn remove(&mut self, tag: Tag) -> Option<Entity<R>> {
        let entity = self.get_mut(tag)?;
        entity.gone = true;
        let entity = entity.clone();
        let children: Vec<Tag> =
            self.all().filter(|child| child.parent == Some(tag)).map(|child| child.tag).collect();
        children.into_iter().for_each(|child| drop(self.remove(child)));
        self.walls.take_if(|_| entity.look.blocks_sight());
        Some(entity)
    }

    fn place_of(&self, tag: Tag) -> Option<usize> {
        self.entities
            .binary_search_by_key(&tag, |entity| entity.tag)
            .ok()
            .filter(|place| !self.entities[*place].gone)
    }

    pub fn get(&self, tag: Tag) -> Option<&Entity<R>> {
        self.place_of(tag).map(|place| &self.entities[place])
    }

    /// To move something that blocks sight, use [`put`](Self::put).
    pub fn get_mut(&mut self, tag: Tag) -> Option<&mut Entity<R>> {
        self.place_of(tag).map(|place| &mut self.entities[place])
    }

    pub fn put(&mut self, tag: Tag, at: DVec2) {
        let Some(place) = self.place_of(tag) else { return };
        self.entities[place].at = at;
        self.walls.take_if(|_| self.entities[place].look.blocks_sight());
    }

    pub fn all(&self) -> impl Iterator<Item = &Entity<R>> + Clone {
        self.entities.iter().filter(|entity| !entity.gone)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Entity<R>> {
        self.entities.iter_mut().filter(|entity| !entity.gone)
    }

    pub fn tags_where(&self, wanted: impl Fn(&Entity<R>) -> bool) -> Vec<Tag> {
        self.all().filter(|entity| wanted(entity)).map(|entity| entity.tag).collect()
    }

    /// The colliders on some layers, indexed for finding a way among them.
    pub fn obstacles(&self, layers: Layers) -> Walls {
        Walls::new(
            self.all()
                .filter(|entity| entity.body.layers().meets(layers))
                .map(|entity| entity.body.shape.clone()),
        )
    }

    /// Every sighting, with the tag of the entity that sees it.
    pub fn sightings(&self) -> &[(Tag, Sighting)] {
        &self.sightings
    }

    pub fn seen_by(&self, watcher: Tag) -> impl Iterator<Item = Sighting> + '_ {
        let from = self.sightings.partition_point(|(tag, _)| *tag < watcher);
        self.sightings[from..]
            .iter()
            .take_while(move |(tag, _)| *tag == watcher)
            .map(|(_, sighting)| *sighting)
    }

    pub fn show(&mut self, kind: EffectKind, at: DVec2, heading: Angle, size: f64) {
        self.effects.push(Effect { kind, at, heading, size, born: self.tick });
    }

    /// Runs the collision pass, for a tick or for no time. Each hit is returned from both sides.
    pub fn step(&mut self, input: &Input) -> Vec<Hit<R>> {
        let elapsed = if input.ticks() { TICK } else { 0.0 };
        self.tick += u32::from(input.ticks());
        self.hand = Hand::of(input, None);
        self.entities.retain(|entity| !entity.gone);
        self.effects.retain(|effect| self.tick - effect.born < effect.kind.lifetime());
        self.marks.fade(self.tick);
        self.aim_children(elapsed);

        let time = self.time();
        let watchers: Vec<usize> =
            (0..self.entities.len()).filter(|place| self.entities[*place].eye.is_some()).collect();
        let before: Vec<Body> = self.entities.iter().map(|entity| entity.body.clone()).collect();
        let mut bodies = before.clone();
        let entities = &mut self.entities;
        self.pass.0.advance(&mut bodies, elapsed);
        for (entity, body) in entities.iter_mut().zip(&bodies).filter(|(entity, _)| entity.parent.is_none()) {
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
                let orbited = space.way(stood, entity.position());
                entity.body.shape.translate(-orbited);
                entity.body.velocity = orbited / elapsed + carried;
            }
        }
    }

    /// Keeps the cones' overlaps that no wall hides.
    fn look(&mut self, bodies: &[Body], watchers: &[usize]) {
        let count = self.entities.len();
        let in_cones =
            self.pass.0.overlaps().iter().map(|overlap| overlap.bodies()).filter(|(_, cone)| *cone >= count);
        let mut in_cones: Vec<(usize, usize)> = in_cones.map(|(target, cone)| (cone, target)).collect();
        in_cones.sort_unstable();
        self.sightings.clear();
        let entities = &self.entities;
        for targets in in_cones.chunk_by(|a, b| a.0 == b.0) {
            let (cone, watcher) = (&bodies[targets[0].0].shape, watchers[targets[0].0 - count]);
            let Shape::Sector(sector) = cone else { continue };
            let opaque = entities
                .iter()
                .filter(|entity| entity.look.blocks_sight())
                .map(|entity| entity.body.shape.clone());
            let lit: Lit = self.walls.get_or_insert_with(|| Arc::new(Walls::new(opaque))).lit(sector);
            for &(_, target) in targets.iter().filter(|(_, target)| *target != watcher) {
                let copy = self.floor.space().hitting_copy(cone, &bodies[target].shape);
                if let Some(point) = copy.and_then(|copy| lit.sees(&copy)) {
                    self.sightings
                        .push((entities[watcher].tag, Sighting { target: entities[target].tag, point }));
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
            .filter_map(|event| if let Event::Began(a, b) = *event { Some([a, b]) } else { None })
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
        let struck = pass.strikes().iter().map(|strike| (strike.bodies(), Some(strike.impact())));
        let mut hits = Vec::new();
        for ((a, b), impact) in struck.chain(overlaps.into_iter().map(|pair| (pair, None))) {
            let (first, second) = (&entities[a], &entities[b]);
            let apart = second.body.shape.bounds().center() - first.body.shape.bounds().center();
            let shift = space.way(DVec2::ZERO, apart) - apart;
            let shapes = [first.body.shape.clone(), second.body.shape.moved(shift)];
            let overlap = || contact(&shapes[0], &shapes[1]).map(|contact| (contact.point, contact.normal));
            let Some((point, normal)) = impact.map(|impact| (impact.point, impact.normal)).or_else(overlap)
            else {
                continue;
            };
            let tags = [first.tag, second.tag];
            self.marks.note(self.tick, tags, shapes.clone(), (point, normal), || {
                let (a, b) = (&before[a], &before[b]);
                let swept = explain_sweep(
                    &a.shape,
                    a.velocity * elapsed,
                    &b.shape.moved(shift),
                    b.velocity * elapsed,
                );
                let working = match (impact, swept) {
                    (None, _) => explain(&shapes[0], &shapes[1]).to_string(),
                    (Some(_), Ok(working)) if working.is_hit() => working.to_string(),
                    (Some(impact), _) => {
                        format!("they met {:.0}% of the way through the tick", impact.time * 100.0)
                    }
                };
                format!("{} and {}: {working}", first.look.name(), second.look.name())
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

    pub fn frame(&self) -> Frame {
        let time = self.time();
        let things =
            self.all().filter(|entity| !matches!(entity.look, Look::Edge | Look::Middle)).map(|entity| {
                let Entity { tag, look, mood, health, .. } = *entity;
                let heading = if entity.parent.is_some() {
                    Angle::of(entity.placed.columns()[0])
                } else {
                    entity.heading
                };
                let aim = entity
                    .eye
                    .filter(|_| look == Look::Camera)
                    .map_or(entity.aim, |eye| eye.lens.facing_at(time));
                Thing {
                    tag,
                    look,
                    mood,
                    at: entity.position(),
                    shape: entity.body.shape.clone(),
                    heading,
                    aim,
                    health,
                }
            });
        let cones = self.all().filter_map(|entity| {
            let (eye, at) = (entity.eye?, entity.position());
            let seen =
                self.seen_by(entity.tag).filter(|sighting| self.get(sighting.target).is_some()).collect();
            let swept = eye.lens.sweeps().then(|| eye.lens.swept(at));
            Some(Cone { tag: entity.tag, kind: eye.kind, sector: eye.lens.sector(at, time), swept, seen })
        });
        Frame {
            tick: self.tick,
            floor: self.floor,
            things: things.collect(),
            cones: cones.collect(),
            hits: self.marks.0.clone(),
            effects: self.effects.clone(),
            hand: self.hand,
            counts: self.counts,
            ..Frame::default()
        }
    }

    /// Roughly the bytes that a copy takes.
    pub fn weight(&self) -> usize {
        self.entities.len() * size_of::<Entity<R>>()
            + self.effects.len() * size_of::<Effect>()
            + self.marks.0.len() * 400
            + 2048
    }
}

fn place_all<R>(entities: &mut [Entity<R>]) {
    for place in 0..entities.len() {
        let parent = entities[place]
            .parent
            .and_then(|parent| entities.binary_search_by_key(&parent, |entity| entity.tag).ok());
        let parent = parent.map(|parent| entities[parent].placed);
        entities[place].place(parent);
    }
}
