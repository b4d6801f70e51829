//! The world: spawning, finding and removing its entities.

use super::access::{EntityMut, EntityRef};
use super::blueprint::Blueprint;
use super::entity::{Entity, OPAQUE};
use crate::collision::{Body, BodyHandle, BodySet, Layers, Tag};
use crate::frame::{
    Counts, DrawLayer, Effect, EffectKind, Floor, HitMarks, Look, ShownInput, Sighting,
};
use crate::geometry::{Angle, DVec2};
use crate::scene::Rng;
use crate::time::seconds;
use rand::SeedableRng;
use std::sync::Arc;

/// `R` is an entity's part in the game's rules.
#[derive(Clone, Debug)]
pub struct World<R> {
    pub floor: Floor,
    pub tick: u32,
    /// To slow ticks.
    pub(super) seconds_lost: f64,
    pub rng: Rng,
    pub(super) bodies: BodySet,
    /// What a tick has to look at. Both lists are in order of tags, so parents come first.
    pub(super) actors: Vec<Entity<R>>,
    /// Walls, which may be many. No tick goes through them, and checkpoints share them.
    pub(super) scenery: Arc<Vec<Entity<R>>>,
    /// Once any is damaged or removed, checkpoints stop sharing it.
    scenery_has_changed: bool,
    pub(super) next_tag: u32,
    /// In order of watcher, then of target.
    pub(super) sightings: Vec<Watch>,
    pub(super) traces: Traces,
}

/// One entity seeing another.
#[derive(Clone, Copy, Debug)]
pub struct Watch {
    pub watcher: Tag,
    pub sighting: Sighting,
}

/// What the latest ticks have left to be shown. It is not state: no rule reads it.
#[derive(Clone, Debug, Default)]
pub(super) struct Traces {
    pub marks: HitMarks,
    pub effects: Vec<Effect>,
    pub counts: Counts,
    pub input: ShownInput,
    /// A hit or a sighting began in the latest step.
    pub eventful: bool,
}

impl<R: Copy> World<R> {
    /// An empty world.
    pub fn new(floor: Floor, seed: u64) -> Self {
        Self {
            floor,
            tick: 0,
            seconds_lost: 0.0,
            rng: Rng::seed_from_u64(seed),
            bodies: BodySet::in_space(floor.space()),
            actors: Vec::new(),
            scenery: Arc::default(),
            scenery_has_changed: false,
            next_tag: 0,
            sightings: Vec::new(),
            traces: Traces::default(),
        }
    }

    /// Adds the four walls round a room. The floor draws them.
    pub fn add_edges(&mut self, role: R, layers: Layers) {
        for edge in self.floor.edges() {
            let wall = Blueprint::new(role, Look::Wall, DrawLayer::Walls, edge);
            self.add_scenery(wall.on(layers | OPAQUE).hidden());
        }
    }

    pub fn time(&self) -> f64 {
        seconds(self.tick) - self.seconds_lost
    }

    /// For queries: rays, overlaps, the nearest body.
    pub fn bodies(&self) -> &BodySet {
        &self.bodies
    }

    pub fn spawn(&mut self, blueprint: Blueprint<R>) -> Tag {
        let entity = self.build(blueprint);
        let tag = entity.tag;
        self.actors.push(entity);
        let index = self.actors.len() - 1;
        self.actor_mut(index).turn_hull();
        if let Some(place) = self.place_on_parent(index) {
            self.actor_mut(index).set_position(place);
        }
        tag
    }

    /// Spawns something that never moves, sees or is steered. It can be hit and removed.
    pub fn add_scenery(&mut self, blueprint: Blueprint<R>) -> Tag {
        let entity = self.build(blueprint);
        Arc::make_mut(&mut self.scenery).push_mut(entity).tag
    }

    fn build(&mut self, blueprint: Blueprint<R>) -> Entity<R> {
        let tag = Tag(self.next_tag);
        self.next_tag += 1;
        Entity {
            tag,
            role: blueprint.role,
            handle: self.bodies.insert(blueprint.body.tagged(tag)),
            heading: blueprint.heading,
            aim: blueprint.heading,
            health: 1.0,
            eye: blueprint.eye,
            attachment: blueprint.attachment,
            appearance: blueprint.appearance,
            turning_hull: blueprint.turning_hull,
            handles: blueprint.handles,
        }
    }

    /// Takes an entity, and its children, out of play. Returns where it stood, if it was still in.
    pub fn remove(&mut self, tag: Tag) -> Option<DVec2> {
        let entity = match index_of(&self.actors, tag) {
            Some(index) => self.actors.remove(index),
            None => {
                let index = index_of(&self.scenery, tag)?;
                self.scenery_has_changed = true;
                Arc::make_mut(&mut self.scenery).remove(index)
            }
        };
        let is_child = |child: &Entity<R>| child.attachment.is_some_and(|on| on.parent == tag);
        while let Some(child) = self.actors.iter().find(|actor| is_child(actor)) {
            self.remove(child.tag);
        }
        let body = self.bodies.remove(entity.handle)?;
        Some(entity.position_with(&body))
    }

    /// Takes away a fraction of something's health, and removes it if none is left. Returns where
    /// it stood, if so.
    pub fn damage(&mut self, tag: Tag, fraction: f64) -> Option<DVec2> {
        let mut entity = self.get_mut(tag)?;
        entity.health -= fraction;
        // Thirds and sevenths do not add up to exactly one.
        if entity.health < 0.01 {
            self.remove(tag)
        } else {
            None
        }
    }

    pub fn get(&self, tag: Tag) -> Option<EntityRef<'_, R>> {
        let entity = match index_of(&self.actors, tag) {
            Some(index) => &self.actors[index],
            None => &self.scenery[index_of(&self.scenery, tag)?],
        };
        self.with_body(entity)
    }

    pub fn get_mut(&mut self, tag: Tag) -> Option<EntityMut<'_, R>> {
        if let Some(index) = index_of(&self.actors, tag) {
            return Some(self.actor_mut(index));
        }
        let index = index_of(&self.scenery, tag)?;
        self.scenery_has_changed = true;
        Some(EntityMut {
            entity: &mut Arc::make_mut(&mut self.scenery)[index],
            bodies: &mut self.bodies,
        })
    }

    pub fn position(&self, tag: Tag) -> Option<DVec2> {
        Some(self.get(tag)?.position())
    }

    /// All but the scenery, in order of tags.
    pub fn actors(&self) -> impl Iterator<Item = EntityRef<'_, R>> {
        self.actors.iter().filter_map(|actor| self.with_body(actor))
    }

    /// A list that outlasts changes to the world.
    pub fn actor_tags(&self) -> Vec<Tag> {
        self.actors.iter().map(|actor| actor.tag).collect()
    }

    /// The tags of the actors whose roles are wanted.
    pub fn tags_where(&self, wanted: impl Fn(R) -> bool) -> Vec<Tag> {
        let chosen = self.actors.iter().filter(|actor| wanted(actor.role));
        chosen.map(|actor| actor.tag).collect()
    }

    /// How many actors have roles that are wanted.
    pub fn count(&self, wanted: impl Fn(R) -> bool) -> usize {
        let chosen = self.actors.iter().filter(|actor| wanted(actor.role));
        chosen.count()
    }

    /// All that was seen in the latest step.
    pub fn sightings(&self) -> &[Watch] {
        &self.sightings
    }

    pub fn seen_by(&self, watcher: Tag) -> impl Iterator<Item = Sighting> + '_ {
        let first = self
            .sightings
            .partition_point(|seen| seen.watcher < watcher);
        self.sightings[first..]
            .iter()
            .take_while(move |seen| seen.watcher == watcher)
            .map(|seen| seen.sighting)
    }

    pub fn add_effect(&mut self, kind: EffectKind, at: DVec2, heading: Angle, size: f64) {
        let effect = Effect {
            kind,
            at,
            heading,
            size,
            born: self.tick,
        };
        effect.add_to(&mut self.traces.effects);
    }

    /// Whether a hit or a sighting began in the latest step.
    pub fn is_eventful(&self) -> bool {
        self.traces.eventful
    }

    /// Roughly the bytes that a copy takes, not counting what it shares with others.
    pub fn memory_bytes(&self) -> usize {
        // A body's place in the set's table and index takes about as much again as it does.
        let entity_bytes = size_of::<Entity<R>>() + 2 * size_of::<Body>();
        let mut entities = self.actors.len();
        if self.scenery_has_changed {
            entities += self.scenery.len();
        }
        size_of::<Self>()
            + entities * entity_bytes
            + size_of_val(&self.traces.effects[..])
            + size_of_val(self.traces.marks.all())
    }

    pub(super) fn with_body<'a>(&'a self, entity: &'a Entity<R>) -> Option<EntityRef<'a, R>> {
        let body = self.bodies.get(entity.handle)?;
        Some(EntityRef { entity, body })
    }

    pub(super) fn owner_of(&self, handle: BodyHandle) -> Option<EntityRef<'_, R>> {
        self.get(self.bodies.get(handle)?.tag()?)
    }

    pub(super) fn actor_mut(&mut self, index: usize) -> EntityMut<'_, R> {
        EntityMut {
            entity: &mut self.actors[index],
            bodies: &mut self.bodies,
        }
    }

    /// Its own heading, and those of all its parents.
    pub(super) fn world_heading(&self, entity: &Entity<R>) -> Angle {
        match entity.attachment.and_then(|on| self.get(on.parent)) {
            Some(parent) => self.world_heading(&parent) + entity.heading,
            None => entity.heading,
        }
    }

    /// Where an actor belongs, if it is a child.
    pub(super) fn place_on_parent(&self, index: usize) -> Option<DVec2> {
        let attachment = self.actors[index].attachment?;
        let parent = self.get(attachment.parent)?;
        let forward = self.world_heading(&parent).direction();
        Some(parent.position() + forward.rotate(attachment.offset))
    }
}

fn index_of<R>(entities: &[Entity<R>], tag: Tag) -> Option<usize> {
    let found = entities.binary_search_by_key(&tag, |entity| entity.tag);
    found.ok()
}
