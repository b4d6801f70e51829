//! The same inputs must lead to the same state for as long as `RULES` stays the same.

use super::helpers::demo;
use crate::catalogue::{CATALOGUE, Entry, Group};
use crate::platform::files::checksum;
use crate::replay::recording::{RULES, state_hash};
use crate::time::TICK_RATE;

/// Scenes, and their [`hash_of_demo`].
const PINNED: [(&str, u32); 17] = [
    ("blind-spot/knock-knock", 388_461_129),
    ("blind-spot/friendly-fire", 742_952_280),
    ("stealth/vault", 2_824_272_763),
    ("tanks", 550_741_215),
    ("asteroids", 1_225_222_172),
    ("lockdown", 1_930_283_809),
    ("sandbox", 2_030_634_439),
    ("lab/cones", 3_975_855_837),
    ("lab/boxes", 3_995_402_632),
    ("lab/circles", 2_818_385_611),
    ("lab/bullets", 1_136_297_032),
    ("lab/hitboxes", 1_294_582_278),
    ("lab/bat", 232_271_266),
    ("lab/outlines", 2_827_571_324),
    ("lab/transforms", 2_602_349_201),
    ("lab/orbits", 526_330_809),
    ("lab/swarm", 3_929_259_827),
];

/// Of the state at each second, since a demonstration may put back all that it has moved.
fn hash_of_demo(name: &str) -> u32 {
    let mut demo = demo(name);
    let mut hashes = Vec::new();
    for _ in 0..10 {
        for _ in 0..TICK_RATE {
            demo.advance();
        }
        hashes.extend(state_hash(&*demo.scene).to_le_bytes());
    }
    checksum(&hashes)
}

/// If this fails, the rules have changed: raise `RULES`, and pin the new hashes.
#[test]
fn each_scene_goes_through_its_pinned_states() {
    assert_eq!(RULES, 2);
    assert_eq!(PINNED.map(|(name, _)| (name, hash_of_demo(name))), PINNED);
}

#[test]
fn every_game_and_every_exhibit_is_pinned() {
    let pinned = PINNED.map(|(name, _)| Entry::find(name).unwrap());
    for entry in CATALOGUE.iter() {
        let is_covered = match entry.group {
            Group::Lab => pinned.iter().any(|scene| scene.name == entry.name),
            group => pinned.iter().any(|scene| scene.group == group),
        };
        assert!(is_covered, "{}", entry.name);
    }
}
