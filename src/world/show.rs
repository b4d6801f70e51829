//! A world as a frame.

use super::access::EntityRef;
use super::entity::OPAQUE;
use super::state::World;
use crate::frame::{Cone, Frame, Look, Opacity, Thing};

impl<R: Copy> World<R> {
    /// Its things, cones, hits and effects. The game adds its own words.
    pub fn frame(&self) -> Frame {
        let cones = self.actors().filter_map(|actor| self.cone(actor));
        Frame {
            tick: self.tick,
            floor: self.floor,
            things: self.things(),
            cones: cones.collect(),
            hits: self.traces.marks.all().to_vec(),
            effects: self.traces.effects.clone(),
            input: self.traces.input,
            counts: self.traces.counts,
            ..Frame::default()
        }
    }

    /// The actors and the scenery, merged in order of tags.
    fn things(&self) -> Vec<Thing> {
        // One more, for a ghost.
        let mut things = Vec::with_capacity(self.actors.len() + self.scenery.len() + 1);
        let mut actors = self.actors().peekable();
        for wall in self.scenery.iter().filter_map(|wall| self.with_body(wall)) {
            while let Some(actor) = actors.next_if(|actor| actor.tag < wall.tag) {
                things.extend(self.thing(actor));
            }
            things.extend(self.thing(wall));
        }
        things.extend(actors.filter_map(|actor| self.thing(actor)));
        things
    }

    /// `None` if it is not drawn.
    fn thing(&self, entity: EntityRef<R>) -> Option<Thing> {
        let aim = match entity.eye {
            Some(eye) if entity.appearance.look == Look::Camera => eye.lens.facing_at(self.time()),
            _ => entity.aim,
        };
        let opacity = if entity.is_on(OPAQUE) {
            Opacity::Opaque
        } else {
            Opacity::Clear
        };
        Some(Thing {
            tag: entity.tag,
            look: entity.appearance.look,
            mood: entity.appearance.mood,
            layer: entity.appearance.layer?,
            opacity,
            at: entity.position(),
            shape: entity.body.shape.clone(),
            heading: self.world_heading(&entity),
            aim,
            health: entity.health,
            progress: 0.0,
            gait: entity.appearance.gait,
        })
    }

    fn cone(&self, watcher: EntityRef<R>) -> Option<Cone> {
        let eye = watcher.eye?;
        let at = watcher.position();
        let mut cone = Cone::of(watcher.tag, eye.kind, &eye.lens, at, self.time());
        for sighting in self.seen_by(watcher.tag) {
            // The rules may have removed what was seen.
            if self.get(sighting.target).is_some() {
                cone.seen.push(sighting);
            }
        }
        Some(cone)
    }
}
