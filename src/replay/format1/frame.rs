//! A frame. Each struct's fields are read in the order that they are written here.

use super::hud::{hud, panel};
use super::input::{buttons, grip};
use super::notes::note;
use super::shapes::{sector, shape};
use super::things::thing;
use super::words::Words;
use crate::drag::Handle;
use crate::frame::{
    Cone, ConeKind, Counts, Effect, EffectKind, Floor, Frame, Ground, HitCause, HitMark, Setting,
    ShownInput, Sighting,
};

const GROUNDS: [Ground; 3] = [Ground::Room, Ground::Space, Ground::Paper];
const CONE_KINDS: [ConeKind; 3] = [ConeKind::Camera, ConeKind::Patrol, ConeKind::Radar];
const EFFECT_KINDS: [EffectKind; 11] = [
    EffectKind::Blast,
    EffectKind::Debris,
    EffectKind::Sparks,
    EffectKind::Muzzle,
    EffectKind::Tread,
    EffectKind::Hurt,
    EffectKind::Chime,
    EffectKind::Spotted,
    EffectKind::Score,
    EffectKind::Won,
    EffectKind::Lost,
];

pub(super) fn frame(words: &mut Words) -> Option<Frame> {
    let mut frame = Frame {
        tick: words.whole()?,
        floor: floor(words)?,
        props: Vec::new(),
        things: words.list(thing)?,
        cones: words.list(cone)?,
        hits: words.list(hit)?,
        effects: words.list(effect)?,
        notes: words.list(note)?,
        handles: words.list(handle)?,
        hud: hud(words)?,
        panel: words.optional(panel)?,
        input: shown_input(words)?,
        counts: counts(words)?,
    };
    // The format has no settings. Games get the plainest, and the lab stays a diagram.
    if frame.panel.is_none() {
        frame.floor.setting = Some(Setting::default());
    }
    Some(frame)
}

fn floor(words: &mut Words) -> Option<Floor> {
    Some(Floor {
        area: words.rect()?,
        ground: words.one_of(&GROUNDS)?,
        focus: words.rect()?,
        setting: None,
    })
}

fn cone(words: &mut Words) -> Option<Cone> {
    Some(Cone {
        tag: words.tag()?,
        kind: words.one_of(&CONE_KINDS)?,
        sector: sector(words)?,
        swept: words.optional(sector)?,
        seen: words.list(sighting)?,
    })
}

fn sighting(words: &mut Words) -> Option<Sighting> {
    Some(Sighting {
        target: words.tag()?,
        point: words.point()?,
    })
}

fn hit(words: &mut Words) -> Option<HitMark> {
    Some(HitMark {
        tags: [words.tag()?, words.tag()?],
        began: words.whole()?,
        latest: words.whole()?,
        point: words.point()?,
        normal: words.point()?,
        shapes: [shape(words)?, shape(words)?],
        cause: HitCause::Recorded(words.text()?),
        looks: None,
    })
}

fn effect(words: &mut Words) -> Option<Effect> {
    Some(Effect {
        kind: words.one_of(&EFFECT_KINDS)?,
        at: words.point()?,
        heading: words.angle()?,
        size: words.real()?,
        born: words.whole()?,
    })
}

fn handle(words: &mut Words) -> Option<Handle> {
    Some(Handle {
        grip: grip(words)?,
        at: words.point()?,
        value: words.real()?,
    })
}

fn shown_input(words: &mut Words) -> Option<ShownInput> {
    Some(ShownInput {
        held: buttons(words)?,
        grip: words.optional(grip)?,
        pointer: words.optional(Words::point)?,
    })
}

fn counts(words: &mut Words) -> Option<Counts> {
    Some(Counts {
        tests: words.whole()?,
        hits: words.whole()?,
    })
}
