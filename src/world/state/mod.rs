//! The world: its entities, and the frame that shows them.

mod tick;

use super::Entity;
use crate::collision::{Body, Event, Layers, Lit, Pass, Response, Tag, Walls};
use crate::frame::{
    Cone, Counts, Effect, EffectKind, Floor, Frame, HitMarks, Look, ShownInput, Sighting, Thing,
};
use crate::geometry::{Angle, DVec2, Shape, contact};
use crate::input::Input;
use crate::scene::Rng;
use crate::time::{TICK, seconds};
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
    pub rng: Rng,
    /// In order of their tags, so a parent comes before its children.
    entities: Vec<Entity<R>>,
    next_tag: u32,
    pass: LeanPass,
    /// What blocks sight; `None` after any of it has changed.
    walls: Option<Arc<Walls>>,
    /// Each with the tag of the entity that sees it, in order of that.
    sightings: Vec<(Tag, Sighting)>,
    marks: HitMarks,
    effects: Vec<Effect>,
    counts: Counts,
    input: ShownInput,
}

impl<R: Copy> World<R> {
    /// An empty world. A room's four edges are entities with the given role and layer.
    pub fn new(floor: Floor, seed: u64, edge: R, edge_layer: Layers) -> Self {
        let mut world = Self {
            floor,
            tick: 0,
            rng: Rng::seed_from_u64(seed),
            entities: Vec::new(),
            next_tag: 0,
            pass: LeanPass(Pass::over(floor.space())),
            walls: None,
            sightings: Vec::new(),
            marks: HitMarks::default(),
            effects: Vec::new(),
            counts: Counts::default(),
            input: ShownInput::default(),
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
        entity.place(
            entity
                .parent
                .and_then(|parent| self.get(parent))
                .map(|parent| parent.placed),
        );
        self.walls.take_if(|_| entity.look.blocks_sight());
        self.entities.push(entity);
        tag
    }

    /// Takes an entity, and its children, out of play. Returns it if it was still in.
    pub fn remove(&mut self, tag: Tag) -> Option<Entity<R>> {
        let entity = self.get_mut(tag)?;
        entity.gone = true;
        let entity = entity.clone();
        let children: Vec<Tag> = self
            .all()
            .filter(|child| child.parent == Some(tag))
            .map(|child| child.tag)
            .collect();
        children
            .into_iter()
            .for_each(|child| drop(self.remove(child)));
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
        let Some(place) = self.place_of(tag) else {
            return;
        };
        self.entities[place].at = at;
        self.walls
            .take_if(|_| self.entities[place].look.blocks_sight());
    }

    pub fn all(&self) -> impl Iterator<Item = &Entity<R>> + Clone {
        self.entities.iter().filter(|entity| !entity.gone)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Entity<R>> {
        self.entities.iter_mut().filter(|entity| !entity.gone)
    }

    pub fn tags_where(&self, wanted: impl Fn(&Entity<R>) -> bool) -> Vec<Tag> {
        self.all()
            .filter(|entity| wanted(entity))
            .map(|entity| entity.tag)
            .collect()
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
        self.effects.push(Effect {
            kind,
            at,
            heading,
            size,
            born: self.tick,
        });
    }

    pub fn frame(&self) -> Frame {
        let time = self.time();
        let things = self
            .all()
            .filter(|entity| !matches!(entity.look, Look::Edge | Look::Middle))
            .map(|entity| {
                let Entity {
                    tag,
                    look,
                    mood,
                    health,
                    ..
                } = *entity;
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
                    layer: look.interim_layer(),
                    opacity: look.interim_opacity(),
                    at: entity.position(),
                    shape: entity.body.shape.clone(),
                    heading,
                    aim,
                    health,
                }
            });
        let cones = self.all().filter_map(|entity| {
            let (eye, at) = (entity.eye?, entity.position());
            let seen = self
                .seen_by(entity.tag)
                .filter(|sighting| self.get(sighting.target).is_some())
                .collect();
            let swept = eye.lens.sweeps().then(|| eye.lens.swept(at));
            Some(Cone {
                tag: entity.tag,
                kind: eye.kind,
                sector: eye.lens.sector(at, time),
                swept,
                seen,
            })
        });
        Frame {
            tick: self.tick,
            floor: self.floor,
            things: things.collect(),
            cones: cones.collect(),
            hits: self.marks.all().to_vec(),
            effects: self.effects.clone(),
            input: self.input,
            counts: self.counts,
            ..Frame::default()
        }
    }

    /// Roughly the bytes that a copy takes.
    pub fn memory_bytes(&self) -> usize {
        self.entities.len() * size_of::<Entity<R>>()
            + self.effects.len() * size_of::<Effect>()
            + self.marks.all().len() * 400
            + 2048
    }
}
